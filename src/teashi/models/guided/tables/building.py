"""Turns the model's one-table statement into the one that runs: real headings, joins, and named result columns."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce

from sqlglot import exp, parse_one

from teashi.models.guided.tables.doubts import Doubt
from teashi.models.guided.tables.parsing import own, tables_of
from teashi.models.guided.tables.schema import MONTH, Key, Relation, SchemaField, TableLayout, bare
from teashi.models.guided.tables.shaping import stated_groups


def build(plain: exp.Query, layout: TableLayout, headings: Sequence[str]) -> str:
    tree = plain.copy()
    first = tree.find(exp.Select, bfs=False)
    assert first is not None
    for select in reversed(list(tree.find_all(exp.Select))):
        _join(select, layout)
    named = zip(first.expressions, headings, strict=True)
    first.set(
        "expressions",
        [item if item.is_star or item.output_name == name else item.as_(_name(name, layout)) for item, name in named],
    )
    if isinstance(tree, exp.Select):
        tree = _ordered(tree, layout)
    for index, inner in enumerate(each for each in tree.find_all(exp.Subquery) if isinstance(each.parent, exp.From)):
        inner.set("alias", inner.args.get("alias") or exp.TableAlias(this=exp.to_identifier(f"rows{index}")))
    return tree.sql(layout.dialect)


def _join(select: exp.Select, layout: TableLayout) -> None:
    tables = tables_of(select, layout)
    if not tables:
        if own(select, exp.Column):
            raise Doubt("unreadable")
        return
    paths: dict[Relation, tuple[Key, ...]] = dict.fromkeys(tables, ())
    for table in tables:
        paths = paths | layout.paths(table) | paths
    fields = {each.name: each for relation in reversed(paths) for each in relation.fields}
    columns = own(select, exp.Column)
    if missing := sorted({column.name for column in columns} - fields.keys()):
        raise Doubt("apart", ", ".join(missing))
    needed = [each for column in columns for each in fields[column.name].factors or [fields[column.name]]]
    keys = list(dict.fromkeys(key for each in needed for key in paths[layout.owner(each)]))
    is_joined = bool(keys or tables[1:])

    present = [*tables, *(key.one for key in keys)]
    uses = Counter(each.heading.casefold() for relation in present for each in relation.fields if not each.factors)

    def label(relation: Relation) -> exp.Identifier:
        """A table's own name if it has a plain one, which keeps the statement short enough to read."""
        is_plain = isinstance(relation.source, exp.Table) and not relation.source.db
        return relation.source.this.copy() if is_plain else _name(relation.name, layout)

    def real(each: SchemaField) -> exp.Expr:
        if each.factors:
            return reduce(lambda left, right: exp.Mul(this=left, expression=right), map(real, each.factors))
        # A database may have more columns than it has listed.
        is_clear = not is_joined or (layout.dialect == "duckdb" and uses[each.heading.casefold()] == 1)
        return exp.column(_name(each.heading, layout), None if is_clear else label(layout.owner(each)))

    def source(relation: Relation) -> exp.Expr:
        copied = relation.source.copy()
        if is_joined and (not isinstance(copied, exp.Table) or copied.db):
            copied.set("alias", exp.TableAlias(this=label(relation)))
        return copied

    for equal in own(select, exp.EQ, exp.NEQ):
        # A database's labels are not all known, and the user may have typed one in another case.
        each, given = fields.get(equal.this.name), equal.expression
        is_label = each and each.kind == "text" and not each.is_listed and given.name not in each.values
        if is_label and given.is_string and given.name.isascii() and given.name.lower() != given.name.upper():
            equal.set("expression", exp.Literal.string(given.name.lower()))
            equal.set("this", exp.Lower(this=equal.this))
    # Rows that name no customer are not the best customer. Those whose customer the master lacks still compete.
    is_contest = (select.args.get("having") or select.args.get("limit")) and not select.find(exp.Window)
    grouped = [fields[each.name] for each in stated_groups(select) if isinstance(each, exp.Column)]
    naming = [route[0].pairs[0][0] if (route := paths[layout.owner(each)]) else each for each in grouped]
    for column in columns:
        meant = real(fields[column.name])
        if fields[column.name].is_month:
            meant = _month(meant, column)
        elif fields[column.name].is_spelt_otherwise:
            meant = _day(meant)
        column.replace(exp.paren(meant) if isinstance(meant, exp.Mul) and isinstance(column.parent, exp.Div) else meant)
    if is_contest and naming and naming[0].has_blanks is not False:
        select.where(real(naming[0]).is_(exp.null()).not_(), copy=False)
    for node, relation in zip(own(select, exp.Table), tables, strict=True):
        node.replace(source(relation))
    for key in keys:
        # A row whose key is missing from the master still counts.
        on = exp.and_(*(real(ours).eq(real(theirs)) for ours, theirs in key.pairs))
        select.append("joins", exp.Join(this=source(key.one), on=on, side="LEFT"))
    for star in [item for item in select.expressions if isinstance(item, exp.Star) and keys]:
        star.replace(exp.Column(this=exp.Star(), table=label(tables[0])))
    listed = select.expressions[0]
    if isinstance(listed, exp.Column) and select.find_ancestor(exp.In) and select.find_ancestor(exp.Not):
        select.where(listed.copy().is_(exp.null()).not_(), copy=False)  # NOT IN is never true of a list with a NULL


def _month(stored: exp.Expr, place: exp.Expr) -> exp.Expr:
    """Its first day where it is computed on, and 2025-04 where it is shown, which also sorts rightly."""
    spelled = exp.func("regexp_replace", stored, *map(exp.Literal.string, (MONTH.pattern, r"\1-\2-01")))
    day = exp.cast(spelled, "date")
    is_computed = isinstance(place.parent, exp.Predicate | exp.TimeToStr | exp.DateDiff)
    return day if is_computed else exp.TimeToStr(this=day, format=exp.Literal.string("%Y-%m"))


def _day(stored: exp.Expr) -> exp.Expr:
    """SQLite's printf reads the digits at the start of a text as its number."""
    day = "SUBSTR(:text, CASE WHEN SUBSTR(:text, 7, 1) BETWEEN '0' AND '9' THEN 9 ELSE 8 END)"
    whole = parse_one(f"DATE(PRINTF('%04d-%02d-%02d', :text, SUBSTR(:text, 6), {day}))", read="sqlite")
    return exp.replace_placeholders(whole, text=stored)


def _ordered(select: exp.Select, layout: TableLayout) -> exp.Select:
    """Groups come in order, empty cells last, and all the rows that tie for first place are kept."""
    if not select.args.get("order") and (group := select.args.get("group")):
        select.order_by(*(each.copy() for each in group.expressions), copy=False)
    order, limit = select.args.get("order"), select.args.get("limit")
    for each in order.expressions if order else ():
        each.set("nulls_first", False)
    if not (order and limit and limit.expression.name == "1" and layout.dialect == "duckdb"):
        return select
    if select.args.get("distinct") or select.args.get("offset"):
        return select
    # Exact division cannot stand in a window's ORDER BY, and nor can another window, so such a result is ranked whole.
    if is_computed := order.find(exp.Div, exp.Avg, exp.Window):
        names = {item.this: item.args["alias"] for item in select.expressions if isinstance(item, exp.Alias)}
        if not all(each.this in names for each in order.expressions):
            return select
        for each in order.expressions:
            each.set("this", exp.column(names[each.this].copy()))
    order.pop()
    limit.pop()
    if is_computed:
        select = exp.select("*").from_(select.subquery())
    return select.qualify(exp.Window(this=exp.Rank(), order=order, over="OVER").eq(1), copy=False)


def _name(text: str, layout: TableLayout) -> exp.Identifier:
    return exp.to_identifier(text, quoted=layout.dialect != "duckdb" or bare(text) != text or text.isascii())
