"""PIVOT and UNPIVOT as the plain SELECTs that they stand for, so that all else applies to them too."""

from collections.abc import Callable, Sequence
from itertools import product

from sqlglot import exp

from teashi.data.engine.statement.flow import slot_of
from teashi.data.engine.statement.scope import NameScope
from teashi.data.engine.statement.trees import is_aggregate, whole_call
from teashi.errors import DataError
from teashi.text.labels import quote

MAX_PIVOT_COLUMNS = 1000

DistinctValues = Callable[[exp.Expr], Sequence[str | None]]
"""Gives the different values of an expression over the source, in order, as text."""


def pivoted(
    pivot: exp.Pivot, scope: NameScope, values: DistinctValues, heading: Callable[[exp.Expr], str]
) -> exp.Select:
    """`scope` has the source's columns. The SELECT has no FROM yet."""
    keys = pivot.fields or pivot.expressions
    measures = (pivot.expressions if pivot.fields else pivot.args.get("using")) or [_call("count", exp.Star())]
    if group := pivot.args.get("group"):
        groups = list(group.expressions)
    else:
        named = [column for node in (*keys, *measures) for column in node.find_all(exp.Column)]
        used = {scope.find(column.table, column.name, aggregated=True) for column in named}
        groups = [column.use() for column in scope.columns if column not in used and not column.slot.hidden]
    choices = [_choices(key, values) for key in keys]
    items = [key.copy() for key in groups]
    for choice in product(*choices):
        for measure in measures:
            suffix = [measure.alias or heading(measure)] if measure.alias or len(measures) > 1 else []
            name = "_".join([*(label for label, _ in choice), *suffix]) or heading(measure)
            items.append(_named(_filtered(measure.unalias(), [test for _, test in choice]), name))
            if len(items) > MAX_PIVOT_COLUMNS:
                raise DataError(f"This PIVOT would have over {MAX_PIVOT_COLUMNS:,} columns. Use GROUP BY.")
    by = exp.Group(expressions=[exp.Literal.number(i + 1) for i in range(len(groups))])
    order = exp.Order(expressions=[exp.Ordered(this=key.copy()) for key in by.expressions])
    return exp.Select(expressions=items, group=by if groups else None, order=order if groups else None)


def _choices(key: exp.Expr, values: DistinctValues) -> list[tuple[str, exp.Expr]]:
    """For each column that a key makes, its heading and the test for its rows."""
    if isinstance(key, exp.In) and key.expressions:
        items = [(item.alias, item.this) if isinstance(item, exp.Alias) else ("", item) for item in key.expressions]
        return [(name or item.name, exp.EQ(this=key.this.copy(), expression=_value(item))) for name, item in items]
    if isinstance(key, exp.In):
        raise DataError("In a PIVOT, IN takes a list of values. Leave it out to get them all.")
    text = exp.Cast(this=key.copy(), to=exp.DataType.build("text"))
    return [
        ("NULL", text.is_(exp.Null())) if value is None else (value, text.eq(exp.Literal.string(value)))
        for value in values(text)
    ]


def _value(item: exp.Expr) -> exp.Expr:
    return exp.Literal.string(item.name) if isinstance(item, exp.Column) else item.copy()


def _filtered(measure: exp.Expr, tests: list[exp.Expr]) -> exp.Expr:
    holder = exp.Paren(this=measure.copy())
    for call in [whole_call(node) for node in holder.walk() if is_aggregate(node)] if tests else ():
        own = [call.expression.this] if isinstance(call, exp.Filter) else []
        call.replace(
            exp.Filter(this=(call.this if own else call).copy(), expression=exp.Where(this=exp.and_(*tests, *own)))
        )
    return holder


def unpivoted(pivot: exp.Pivot, scope: NameScope) -> tuple[exp.Select, exp.Select]:
    """The SELECT that reads the source, which has no FROM yet, and the one around it that drops empty values."""
    if pivot.fields:
        items, name, value = pivot.fields[0].expressions, pivot.fields[0].this, pivot.expressions
    else:
        into = pivot.args.get("into")
        items, name, value = pivot.expressions, into and into.this, into.expressions if into else []
    if len(value) > 1 or any(isinstance(node, exp.Tuple) for item in (*items, *value) for node in item.walk()):
        raise DataError("UNPIVOT makes one column of values here. For several, use UNION ALL.")
    columns: list[tuple[exp.Expr, str]] = []
    for item in items:
        node, label = (item.this, item.args["alias"].name) if isinstance(item, exp.Alias) else (item, "")
        if isinstance(node, exp.Column | exp.Literal):
            columns += [(column, label or own) for column, own in scope.star(exp.Array(expressions=[node.copy()]))]
        elif isinstance(node, exp.Star) or node.name.lower() == "columns":
            columns += scope.star(node.expressions[0] if node.expressions else node)
        else:
            raise DataError(f"UNPIVOT takes columns, not {quote(node.sql())}. Compute it in a subquery first.")
    used = {slot_of(column) for column, _ in columns}
    kept = [column.use() for column in scope.columns if column.slot not in used and not column.slot.hidden]
    labels = exp.Array(expressions=[exp.Literal.string(label) for _, label in columns])
    cells = exp.Array(expressions=[column for column, _ in columns])
    value_name = value[0].name if value else "value"
    made = [_named(_call("unnest", labels), name.name if name else "name"), _named(_call("unnest", cells), value_name)]
    inner = exp.Select(expressions=[*kept, *made])
    outer = exp.Select(expressions=[exp.Star()], from_=exp.From(this=exp.Subquery(this=inner)))
    if not pivot.args.get("include_nulls"):
        outer.set("where", exp.Where(this=exp.not_(exp.column(value_name, quoted=True).is_(exp.Null()))))
    return inner, outer


def _call(name: str, argument: exp.Expr) -> exp.Expr:
    return exp.Anonymous(this=name, expressions=[argument])


def _named(node: exp.Expr, name: str) -> exp.Expr:
    return exp.Alias(this=node, alias=exp.to_identifier(name, quoted=True))
