"""Mends a statement's conditions where the question, or the tables, leave one meaning."""

import re
from decimal import Decimal

from sqlglot import exp

from teashi.models.guided.tables.bounds import bounds
from teashi.models.guided.tables.doubts import Doubt
from teashi.models.guided.tables.links import Links
from teashi.models.guided.tables.parsing import COMPARISONS, conditions, field_of, own, tables_of
from teashi.models.guided.tables.schema import TableLayout
from teashi.text import labels

_KINDS = {op: kind for kind, op in COMPARISONS.items()}


def mend_conditions(select: exp.Select, links: Links, layout: TableLayout) -> None:
    _sort_conditions(select, links, layout)
    if links.has_alternatives and len(both := conditions(select, "where")) == 2 and not select.find(exp.Or, exp.In):
        select.set("where", exp.Where(this=exp.or_(*both)))
    _bracket_alternatives(select, links)
    _take_bounds_as_asked(select, links, layout)
    _rank_by_extreme(select, links)
    _use_own_dates(select, layout)
    _look_for_masters(select, layout)


def _sort_conditions(select: exp.Select, links: Links, layout: TableLayout) -> None:
    """One with an aggregate belongs in HAVING, and one without in WHERE. "Cancelled ones too" is no condition."""
    too = {link.value for link in links.included}
    found = [*conditions(select, "where"), *conditions(select, "having")]
    found = [each for each in found if not _lists(each, too, layout) and not _lists_all(each, layout)]
    on_groups = [each for each in found if any(total.parent_select is select for total in each.find_all(exp.AggFunc))]
    on_rows = [each for each in found if each not in on_groups]
    if on_groups and not select.args.get("group") and all(item.find(exp.AggFunc) for item in select.expressions):
        raise Doubt("no groups")
    select.set("where", exp.Where(this=exp.and_(*on_rows)) if on_rows else None)
    select.set("having", exp.Having(this=exp.and_(*on_groups)) if on_groups else None)


def _lists(condition: exp.Expr, values: set[str], layout: TableLayout) -> bool:
    """With "motorways too", a list of some other values and that one may be just what is meant."""
    if isinstance(condition, exp.In) and (column := field_of(condition.this, layout)):
        listed = {each.name for each in condition.expressions}
        if listed - values and listed != set(column.values):
            return False
    names = {column.name for column in condition.find_all(exp.Column)}
    return len(names) == 1 and any(each.name in values for each in condition.find_all(exp.Literal))


def _lists_all(condition: exp.Expr, layout: TableLayout) -> bool:
    column = field_of(condition.this, layout) if isinstance(condition, exp.In) else None
    is_code = column and column.is_listed and labels.names_identifier(column.heading)
    return bool(column and is_code and {each.name for each in condition.expressions} == set(column.values))


def _bracket_alternatives(select: exp.Select, links: Links) -> None:
    """The model forgets that AND binds first."""
    either = select.args["where"].this if select.args.get("where") else None
    if not isinstance(either, exp.Or) or re.search(r"\band\b|かつ|且つ", links.text):
        return
    left, right = (
        list(side.flatten(unnest=False)) if isinstance(side, exp.And) else [side]
        for side in (either.this, either.expression)
    )
    if bool(left[1:]) != bool(right[1:]):
        select.set("where", exp.Where(this=exp.and_(*left[:-1], exp.or_(left[-1], right[0]), *right[1:])))


def _take_bounds_as_asked(select: exp.Select, links: Links, layout: TableLayout) -> None:
    """The model writes > for 以上, and compares hours with a column of minutes."""
    for node in own(select, exp.Literal):
        test = node.parent
        if not (node.is_number and isinstance(test, exp.GT | exp.GTE | exp.LT | exp.LTE | exp.Between)):
            continue
        written = Decimal(node.name)
        found = {link: bounds(link, test.this, layout) for link in links.numbers}
        meant = [link for link in found if written in found[link]] or [link for link in found if written in link.values]
        if len(meant) != 1 or node is test.this:
            continue
        if written not in (values := found[meant[0]]) and len(values) == 1:
            node.set("this", f"{values.pop().normalize():f}")
        if (op := meant[0].op) and op[0] == COMPARISONS.get(type(test), " ")[0]:
            test.replace(_KINDS[op](this=test.this, expression=node))


def _rank_by_extreme(select: exp.Select, links: Links) -> None:
    """`x = (SELECT MAX(x) ...)` seldom repeats the conditions that stand beside it, and then matches no row."""
    if not links.ranks or any(link.op for link in links.numbers) or own(select, exp.AggFunc, exp.Group):
        return
    found = conditions(select, "where")
    for each in found:
        inner = each.expression.this if isinstance(each.expression, exp.Subquery) else None
        extreme = inner.expressions[0] if isinstance(inner, exp.Select) else None
        if inner and isinstance(extreme, exp.Min | exp.Max) and extreme.this == each.this:
            kept = list(dict.fromkeys(other for other in (*found, *conditions(inner, "where")) if other is not each))
            select.set("where", exp.Where(this=exp.and_(*kept)) if kept else None)
            select.order_by(exp.Ordered(this=each.this, desc=isinstance(extreme, exp.Max)), append=False, copy=False)
            select.limit(int(links.top.values[0]) if links.top else 1, copy=False)
            return


def _use_own_dates(select: exp.Select, layout: TableLayout) -> None:
    """The model dates one table's rows by the date of another that it saw last."""
    tables = tables_of(select, layout)
    if len(tables) != 1:
        return
    view = {each.name: each for each in layout.view(tables[0])}
    dates = [each for each in view.values() if each.is_calendar]
    used = {each for node in own(select, exp.Column) if (each := field_of(node, layout))}
    strays = [each for each in used if each.name not in view]
    has_own_figure = any(each.is_quantity and each in tables[0].fields for each in used)
    if len(dates) == len(strays) == 1 and has_own_figure and strays[0].is_calendar and dates[0] not in used:
        for node in own(select, exp.Column):
            if node.name == strays[0].name:
                node.replace(exp.column(dates[0].name))


def _look_for_masters(select: exp.Select, layout: TableLayout) -> None:
    """What never occurs among a table's rows is to be found in its master, and by their key."""
    for member in own(select, exp.In):
        inner = member.args["query"].this if member.args.get("query") else None
        if not (isinstance(inner, exp.Select) and isinstance(member.parent, exp.Not)):
            continue
        outer, within = tables_of(select, layout), tables_of(inner, layout)
        for key in layout.keys:
            name = key.pairs[0][0].name
            if within == [key.many] and not key.pairs[1:] and name in (member.this.name, inner.expressions[0].name):
                used = {column.name for column in own(select, exp.Column)}
                if outer in ([key.one], [key.many]) and used <= {each.name for each in layout.view(key.one)}:
                    select.args["from_"].set("this", exp.table_(key.one.name))
                    member.set("this", exp.column(name))
                    inner.set("expressions", [exp.column(name)])
