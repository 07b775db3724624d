"""The Layout of attached tables, whose keys are found in their data, or of a database, which declares them."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial
from itertools import permutations
from pathlib import PurePath

from sqlglot import exp

from teashi.core.catalog import Catalog, CatalogColumn
from teashi.data.render.profile import ColumnProfile, profile
from teashi.data.table import Table
from teashi.data.values.value import Value
from teashi.models.guided.tables.namesakes import find_namesakes
from teashi.models.guided.tables.schema import MONTH, ColumnKind, Key, Relation, SchemaField, TableLayout
from teashi.text import labels

_MOST_VALUES = 20_000
_MOST_PARTS = 24
_OTHER_DATE = re.compile(r"\d{4}(?:[/年]\d\d?[/月]\d\d?|-\d-\d\d?|-\d\d-\d)日?(?: [\d:]+)?", re.ASCII)
_KINDS: dict[str, ColumnKind] = {
    "date": "date",
    "datetime": "datetime",
    "boolean": "boolean",
    "integer": "number",
    "decimal": "number",
}
_DECLARED_KINDS: dict[str, ColumnKind] = {
    "timestamp|datetime": "datetime",
    "date": "date",
    "bool": "boolean",
    r"int(?!erval)|num|dec|real|floa|doub|money|serial": "number",
}


def of_values(values: Sequence[tuple[int, Value]], *, joined: bool = True) -> TableLayout:
    """Each value comes with the number of the message that brought it. Without `joined`, every table stands alone.

    Of tables with the same headings, the latest message's count. If it brought several, such as a sheet for each
    month, they are one table, with a column that says where each row came from.
    """
    alike: dict[tuple[str, ...], list[tuple[int, Relation, Table]]] = {}
    for message, value in values:
        for title, source, table in _tables(value):
            relation = Relation(title, source, [_field(table, column) for column in profile(table).columns])
            group = alike.setdefault(tuple(f"{each.heading} {each.kind}" for each in relation.fields), [])
            group[:] = [*(each for each in group if each[0] == message >= 0), (message, relation, table)]
    if not joined:
        return TableLayout([relation for group in alike.values() for _, relation, _ in group])
    tables = {_stacked([relation for _, relation, _ in group]): group[0][2] for group in alike.values()}
    keys: list[Key] = []
    # Where two tables match row for row, the one with fewer rows is the master.
    pairs = list(permutations(sorted(tables, key=lambda each: -len(tables[each])), 2))
    # An identifier says more than a heading that two tables share, such as a year.
    for many, one in sorted(pairs, key=lambda pair: not _named_keys(*pair)):
        if not any(key.many is one and key.one is many for key in keys):
            keys += _keys(many, one, tables[many], tables[one])
    for relation in tables:
        find_namesakes(relation, keys, partial(_distinct, tables[relation]))
        for each in relation.fields:
            _read_as_months(each)
    return TableLayout(list(tables), keys)


def of_catalog(catalog: Catalog) -> TableLayout:
    relations: dict[str, Relation] = {}
    # The catalog is ordered by the question, but a server reads the tables only once if their order is always the same.
    tables = sorted(catalog.tables, key=lambda table: table.name)
    for table in tables:
        sole = sum(column.key for column in table.columns) == 1
        fields = [_declared(each, sole and each.key, catalog.dialect) for each in table.columns]
        schema, _, name = table.name.rpartition(".")
        relations[table.name] = Relation(table.name, exp.table_(name, schema or None, quoted=True), fields)
    keys = []
    for table in tables:
        many = relations[table.name]
        pairs: dict[Relation, list[tuple[SchemaField, SchemaField]]] = {}
        for column, own in zip(table.columns, many.fields, strict=True):
            target, _, heading = column.references.rpartition(".")
            if (one := relations.get(target)) and one is not many and heading:
                pairs.setdefault(one, []).extend((own, f) for f in one.fields if f.heading.lower() == heading.lower())
        for one, found in pairs.items():
            is_composite = len({other for _, other in found}) == len(found)
            keys += [Key(many, one, tuple(found))] if is_composite else [Key(many, one, (pair,)) for pair in found]
    for many, one in permutations(relations.values(), 2):
        if not any({key.many, key.one} == {many, one} for key in keys):
            keys += [Key(many, one, (pair,)) for pair in _named_keys(many, one)[:1]]
    for relation in relations.values():
        find_namesakes(relation, keys)
    return TableLayout(list(relations.values()), keys, catalog.dialect)


def _tables(value: Value) -> Iterator[tuple[str, exp.Expr, Table]]:
    parts = {name: part for name, part in value.parts.items() if value.opened.parts[name].holds_data}
    if len(parts) > 1 or value.kind == "text":
        for name, part in list(parts.items())[:_MOST_PARTS]:
            if not part.problem:
                yield name, exp.table_(exp.to_identifier(name, quoted=True), value.name), part.table()
    else:
        yield PurePath(value.label).stem or "data", exp.table_(value.name), value.table()


def _field(table: Table, column: ColumnProfile) -> SchemaField:
    kind = _KINDS.get(column.type, "text")
    values = [value for value, _ in column.common if isinstance(value, str)]
    is_listed = kind == "text" and column.distinct <= _MOST_VALUES
    if is_listed and column.distinct > len(values):
        values = list(dict.fromkeys([*values, *sorted(row[0] for row in _distinct(table, [column.name]) if row[0])]))
    unique = column.distinct == len(table) > 1
    return SchemaField(column.name, kind, values, is_listed, column.min, column.max, unique, column.missing > 0)


def _read_as_months(column: SchemaField) -> None:
    months = [date(int(found[1]), int(found[2]), 1) for found in map(MONTH.match, column.values) if found]
    is_seasons = all(each.month == (each.year + 1) % 100 for each in months)  # 2010-11, 2011-12
    if (
        column.is_listed
        and len(months) == len(column.values)
        and not is_seasons
        and not labels.names_identifier(column.heading)
    ):
        column.kind, column.is_month, column.values = "date", True, ()
        column.low, column.high = min(months), max(months)


def _distinct(table: Table, headings: list[str]) -> set[tuple[str, ...]]:
    rows = table.query(group_by=headings, measures=["count"]).rows
    return {tuple("" if cell is None else str(cell) for cell in row[:-1]) for row in rows}


def _stacked(relations: list[Relation]) -> Relation:
    if len(relations) == 1:
        return relations[0]
    heading = labels.unique_names([*(each.heading for each in relations[0].fields), "sheet"])[-1]
    titles = labels.unique_names(relation.title for relation in relations)
    fields = [SchemaField(heading, "text", titles, is_listed=True, has_blanks=False)]
    for same in zip(*(relation.fields for relation in relations), strict=True):
        values = list(dict.fromkeys(value for each in same for value in each.values))
        ends = [end for each in same for end in (each.low, each.high) if end is not None]
        ends = sorted(ends, key=str if same[0].is_calendar else None) or [None]
        is_listed, blanks = all(each.is_listed for each in same), any(each.has_blanks for each in same)
        fields.append(
            SchemaField(same[0].heading, same[0].kind, values, is_listed, ends[0], ends[-1], has_blanks=blanks)
        )
    selects = [
        exp.select(exp.Literal.string(title).as_(heading, quoted=True), "*").from_(relation.source)
        for title, relation in zip(titles, relations, strict=True)
    ]
    return Relation(labels.some(titles, 12), exp.union(*selects, distinct=False).subquery("sheets"), fields, "sheets")


def _keys(many: Relation, one: Relation, rows: Table, master: Table) -> list[Key]:
    def matches(own: SchemaField, other: SchemaField) -> bool:
        named = _refers_to(own, other, one) or (labels.words(own.heading) == labels.words(other.heading) != "id")
        if own.kind != other.kind or other.kind == "boolean" or (other.is_quantity and not _refers_to(own, other, one)):
            return False
        if own.unique and len(rows) > len(master):  # complaints refer to some of the orders, and not the other way
            return False
        if not (own.is_listed and other.is_listed):
            return named and not (other.is_calendar and len(rows) < len(master))
        shared = len(set(own.values) & set(other.values))
        return shared > 0 and shared >= len(own.values) * (0.3 if named else 0.8)

    single = [(own, other) for other in one.fields if other.unique for own in many.fields if matches(own, other)]
    # Where rows have an identifier, a name or a date that happens to be unique too is no second key.
    single = [pair for pair in single if not pair[1].is_calendar] or single
    single.sort(key=lambda pair: not _refers_to(pair[0], pair[1], one))
    if single:
        return [Key(many, one, (pair,)) for pair in single if pair[1] is single[0][1]]
    shared = [(a, b) for a in many.fields for b in one.fields if a.heading == b.heading and matches(a, b)]
    headings = [other.heading for _, other in shared]
    if len(shared) > 1 and set(headings) <= set(master.columns) and len(_distinct(master, headings)) == len(master):
        return [Key(many, one, tuple(shared))]
    # A master may number its rows under any heading, such as 号車, if that is its first column.
    first = one.fields[0]
    own = next((each for each in many.fields if each.heading == first.heading and not each.unique), None)
    if (
        own
        and first.unique
        and first.kind == own.kind == "number"
        and first.heading in {*rows.columns} & {*master.columns}
    ):
        used, known = (_distinct(each, [first.heading]) - {("",)} for each in (rows, master))
        return [Key(many, one, ((own, first),))] if used and used <= known else []
    return []


def _named_keys(many: Relation, one: Relation) -> list[tuple[SchemaField, SchemaField]]:
    return [(a, b) for a in many.fields for b in one.fields if b.unique and _refers_to(a, b, one)]


def _refers_to(own: SchemaField, other: SchemaField, one: Relation) -> bool:
    """Whether the names alone say so, as `customer_id` does of `customers.id` or `customers.customer_id`."""
    if not labels.names_identifier(own.heading) or not labels.names_identifier(other.heading):
        return False
    ours, theirs = labels.words(own.heading), labels.words(other.heading)
    if ours == theirs:
        return theirs not in ("id", "no", "code", "番号", "コード")
    # The table's name may be cut short, as in `dept_id`.
    owner = ours.removesuffix(theirs).strip().rpartition(" ")[2].removesuffix("y")
    is_named = owner and re.search(r"(?<![a-z])" + "[a-z]*?".join(map(re.escape, owner)), labels.words(one.title))
    return ours.endswith(theirs) and (" " in theirs or bool(is_named))


def _declared(column: CatalogColumn, unique: bool, dialect: str) -> SchemaField:
    if dialect == "sqlite" and column.values and all(map(_OTHER_DATE.fullmatch, column.values)):
        return SchemaField(column.name, "date", is_spelt_otherwise=True)
    kinds = [kind for words, kind in _DECLARED_KINDS.items() if re.search(words, column.type.lower())]
    kind: ColumnKind = kinds[0] if kinds else "text"
    if kind == "text" and column.values and all(re.match(r"\d{4}-\d\d-\d\d", each) for each in column.values):
        kind = "datetime"  # as SQLite keeps them
    return SchemaField(column.name, kind, column.values if kind == "text" else (), unique=unique)
