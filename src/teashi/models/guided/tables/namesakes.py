"""Keeps apart two customers who have the same name, which a statement that goes by names would take for one."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise

from sqlglot import exp

from teashi.models.guided.tables.doubts import Doubt
from teashi.models.guided.tables.links import Links
from teashi.models.guided.tables.parsing import conditions, groups_of, own, tables_of
from teashi.models.guided.tables.schema import PERSON, Key, Relation, SchemaField, TableLayout
from teashi.text import labels

_NAME = re.compile(r"(?:full|氏|(.*?)) ?(?:name|名|名前|名称)")
_CODE = re.compile(r" ?(?:id|code|cd|no|number|コード|番号)$")


def find_namesakes(
    relation: Relation, keys: Sequence[Key], distinct: Callable[[list[str]], set[tuple[str, ...]]] | None = None
) -> None:
    """`distinct` gives the table's different rows under some headings.

    Without it, as in a database, any name in a master may recur. One that lists its labels holds kinds of things.
    """
    for name in relation.fields:
        if name.unique or not (identifier := _identifier_of(name, relation, keys)):
            continue
        if distinct is None:
            name.identifier = identifier if identifier.unique and not name.values else None
            continue
        pairs = [pair for pair in distinct([identifier.heading, name.heading]) if pair[1]]
        counts, codes = Counter(label for _, label in pairs), {labels.fold(code) for code, _ in pairs if code}
        # Where names recur often they name kinds of things, as a shirt's name does for all its sizes.
        if len(codes) == len(pairs) > len(counts) >= len(pairs) * 2 / 3:
            name.identifier, name.namesakes = identifier, {label for label in counts if counts[label] > 1}


def _identifier_of(name: SchemaField, relation: Relation, keys: Sequence[Key]) -> SchemaField | None:
    """商品名 names what 商品コード identifies, and 分類名 does not."""
    if name.kind != "text" or not (match := _NAME.fullmatch(labels.words(name.heading))):
        return None
    subject = match[1] or ""
    found = [key.pairs[0][1] for key in keys if key.one is relation and not key.pairs[1:]]
    found = [each for each in found if subject in labels.words(f"{relation.title} {each.heading}")]
    for before, each in pairwise(relation.fields):  # an export may repeat both on every row
        heading = labels.words(before.heading)
        is_about = _CODE.sub("", heading) == subject if subject else PERSON.search(before.heading)
        found += [before] * bool(each is name and is_about and labels.names_identifier(heading) and not before.unique)
    return next((each for each in found if each is not name), None)


def tell_namesakes_apart(tree: exp.Query, links: Links, layout: TableLayout) -> None:
    for select in list(tree.find_all(exp.Select)):
        for root in tables_of(select, layout)[:1]:
            for column in layout.view(root):
                is_named = any(column in each for each in links.columns.values())
                if not (key := column.identifier) or (is_named and not column.namesakes):
                    continue
                for member in own(select, exp.In):  # who has never ordered
                    inner = member.args["query"].this.selects if member.args.get("query") else []
                    if [member.this] == inner == [exp.column(column.name)] and not member.find(exp.Group):
                        for node in (member.this, inner[0]):
                            node.replace(exp.column(key.name))
                # Asked of the master alone, a question that groups by names is about the names.
                if not (key.unique and column in root.fields):
                    _by_identifier(select, column, key, layout, is_named=is_named)


def _by_identifier(
    select: exp.Select, column: SchemaField, key: SchemaField, layout: TableLayout, *, is_named: bool
) -> None:
    name, identifier, groups = exp.column(column.name), exp.column(key.name), groups_of(select)
    if name in groups and identifier not in groups:
        select.group_by(identifier.copy(), copy=False)
    is_listed = name in select.expressions and (name in groups or select.args.get("distinct"))
    if is_listed and not select.parent and identifier not in select.expressions:
        select.set("expressions", [identifier.copy(), *select.expressions])
    for distinct in own(select, exp.Distinct):
        if distinct.expressions == [name] and not is_named:
            distinct.set("expressions", [identifier.copy()])
    tests = conditions(select, "where")
    telling = {each.name for each in (layout.owner(column).fields if key.unique else [key])} - {column.name}
    is_told = any(each.name in telling for test in tests for each in test.find_all(exp.Column))
    if own(select, exp.AggFunc) and name not in groups and not is_told:
        picks = [test for test in tests if isinstance(test, exp.EQ | exp.In) and test.this == name]
        for label in (each for test in picks for each in test.find_all(exp.Literal)):
            if label.name in column.namesakes:
                raise Doubt("namesakes", label.name, key.heading)
