"""Makes a statement treat empty cells as a person does, where SQL would silently drop their rows."""

import re
from collections.abc import Iterator
from typing import Literal, TypeAlias

from sqlglot import exp

from teashi.models.guided.tables.links import Links
from teashi.models.guided.tables.parsing import COMPARISONS, conditions, field_of, groups_of, tables_of
from teashi.models.guided.tables.schema import SchemaField, TableLayout

Treatment: TypeAlias = tuple[Literal["blank kept", "blank dropped", "blank zero", "no rows"], str]

_OCCASIONAL = re.compile(
    r"(?:値引き?|割引|返[品金]|[入出][金庫]|支払済|[借貸]方|送料|手数料|手当|残業)(?:金?額|[率数代]|時間)?$"
    r"|\b(?:discount|refund|return|paid|deposit|withdrawal|debit|credit|fee|tip|bonus|overtime)(?:ed|e?s)?"
    r"(?: (?:amount|qty|hours|pct|%))?$"
)
"""Amounts that are left empty when there was none. An empty cost or meter reading is unknown instead."""
_ARITHMETIC: tuple[type[exp.Expr], ...] = (exp.Add, exp.Sub, *COMPARISONS)


def allow_for_blanks(tree: exp.Query, links: Links, layout: TableLayout) -> list[Treatment]:
    """Changes `tree`, and returns what the answer should say about it."""
    uses = [(node, column) for node in tree.find_all(exp.Column) if (column := field_of(node, layout))]
    subjects = {column for node, column in uses if not _exclusion(node)}.union(*links.columns.values())
    named = {each.name for each in tree.find_all(exp.Literal)}
    found = list(_missing_masters(tree, layout))
    for node, column in uses:
        if column.factors or (has_blanks := _has_blanks(node, column, layout)) is False:
            continue
        test = _exclusion(node)
        is_flag = test and [each.sql() for each in test.iter_expressions()][1:] in (["1"], ["TRUE"])
        if test and (is_flag or column.kind == "text"):
            # "Leave out the cancelled" keeps the rows with no status. "Complaints other than noise" are complaints.
            keeps = is_flag or column not in subjects or (column.is_listed and named.issuperset(column.values))
            # A lot that has no buyer did not go to a buyer outside the UK.
            if keeps := keeps and column.has_blanks is not False:
                _keep_blanks(test, node)
            if has_blanks:
                found.append(("blank kept" if keeps else "blank dropped", column.heading))
        elif column.is_quantity and _is_zero(node, column):
            node.replace(exp.Coalesce(this=node.copy(), expressions=[exp.Literal.number(0)]))
            found.append(("blank zero", column.heading))
        elif column.is_quantity and has_blanks and _is_term(node) and not node.find_ancestor(exp.Case, exp.Or):
            found.append(("blank dropped", column.heading))
    return list(dict.fromkeys(found))


def _missing_masters(tree: exp.Query, layout: TableLayout) -> Iterator[Treatment]:
    """The customer with the fewest orders is looked for among those who have one."""
    for select in tree.find_all(exp.Select):
        lows = [each.this for each in conditions(select, "having") if isinstance(each, exp.LT | exp.LTE)]
        if select.args.get("limit") and (order := select.args.get("order")):
            lows += (each.this for each in order.expressions[:1] if not each.args.get("desc"))
        grouped = {each.name for each in groups_of(select)}
        for root in tables_of(select, layout)[:1]:
            theirs = {each.name for master in [*layout.paths(root)][1:] for each in master.fields}
            if grouped & theirs and any(isinstance(each, exp.Count | exp.Sum) for each in lows):
                yield "no rows", root.title


def _has_blanks(node: exp.Column, column: SchemaField, layout: TableLayout) -> bool | None:
    """A master's column is empty, too, for a row that refers to nobody."""
    roots = tables_of(node.parent_select, layout) if node.parent_select else []
    keys = [key for root in roots for key in layout.paths(root).get(layout.owner(column), ())]
    return any(own.has_blanks for key in keys for own, _ in key.pairs) or column.has_blanks


def _exclusion(column: exp.Column) -> exp.Expr | None:
    """The column's comparison with some labels, if the rows that have them are to be left out."""
    test = column.parent
    if test is None or not all(isinstance(each, exp.Literal | exp.Boolean) for each in [*test.iter_expressions()][1:]):
        return None
    is_denied = isinstance(_beyond(test, exp.Paren, exp.Or), exp.Not)
    return test if isinstance(test, exp.EQ | exp.In | exp.Like if is_denied else exp.NEQ) else None


def _keep_blanks(test: exp.Expr, column: exp.Column) -> None:
    is_empty = column.copy().is_(exp.null())
    if isinstance(test, exp.NEQ) or isinstance(test.parent, exp.Not):
        whole = test.parent if isinstance(test.parent, exp.Not) else test
        whole.replace(exp.paren(exp.or_(whole.copy(), is_empty)))
    else:  # within NOT (...), which is true only of what is false
        test.replace(exp.paren(exp.and_(test.copy(), is_empty.not_())))


def _is_zero(node: exp.Column, column: SchemaField) -> bool:
    """A total of several columns is the sum of their totals, whatever they hold."""
    if isinstance(node.parent, exp.Add) and isinstance(_beyond(node, exp.Add, exp.Paren), exp.Sum):
        return True
    operation = _beyond(node, exp.Mul, exp.Div, exp.Paren, exp.Sum)
    is_moot = isinstance(operation, exp.GT | exp.GTE | exp.NEQ) and isinstance(operation.expression, exp.Literal)
    return column.is_named(_OCCASIONAL) and isinstance(operation, _ARITHMETIC) and not is_moot


def _is_term(node: exp.Column) -> bool:
    """Whether a row's value is added, subtracted, or compared with another column's."""
    operation = _beyond(node, exp.Mul, exp.Div, exp.Paren)
    return isinstance(operation, _ARITHMETIC) and len(list(operation.find_all(exp.Column))) > 1


def _beyond(node: exp.Expr, *kinds: type[exp.Expr]) -> exp.Expr | None:
    """The nearest ancestor that is of none of these kinds."""
    while isinstance(node.parent, kinds):
        node = node.parent
    return node.parent
