"""A statement as the arguments of `query`, for an agent that is offered no SQL."""

from decimal import Decimal
from typing import Any

from sqlglot import exp

from teashi.models.guided.narrowing import json_number
from teashi.models.guided.tables.doubts import Doubt
from teashi.models.guided.tables.parsing import COMPARISONS, field_of, tables_of
from teashi.models.guided.tables.schema import TableLayout

_FUNCTIONS: dict[type[exp.Expr], str] = {
    exp.Sum: "sum",
    exp.Avg: "avg",
    exp.Min: "min",
    exp.Max: "max",
    exp.Median: "median",
    exp.Count: "count",
}
_PERIODS = {"%Y": "year", "%Y-%m": "month", "%Y-%m-%d": "day"}
_NEGATED = {"in": "not in", "missing": "not missing", "contains": "not contains"}


def query_arguments(tree: exp.Query, layout: TableLayout) -> dict[str, Any]:
    """Raises a Doubt if `query` cannot compute the same."""
    tables = tables_of(tree, layout) if isinstance(tree, exp.Select) else []
    if len(tables) != 1 or not isinstance(source := tables[0].source, exp.Table) or tree.find(exp.Having, exp.Offset):
        raise Doubt("beyond query")
    if any(field_of(column, layout) is None for column in tree.find_all(exp.Column)):
        raise Doubt("beyond query")
    headings = {each.name: each.heading for each in tables[0].fields if not each.factors}

    def column(node: exp.Expr) -> str:
        if isinstance(node, exp.TimeToStr) and node.text("format") in _PERIODS:
            return f"{_PERIODS[node.text('format')]}({column(node.this)})"
        if isinstance(node, exp.Column) and node.name in headings:
            return headings[node.name]
        raise Doubt("beyond query")

    def measure(node: exp.Expr) -> dict[str, str]:
        if isinstance(node, exp.Div) and (part := _share(node)):
            return measure(part) | {"fn": "share"}
        if type(node) not in _FUNCTIONS:
            raise Doubt("beyond query")
        if isinstance(node.this, exp.Distinct) and isinstance(node, exp.Count):
            return {"fn": "count_distinct", "column": column(node.this.expressions[0])}
        return {"fn": _FUNCTIONS[type(node)]} | ({} if node.this.is_star else {"column": column(node.this)})

    def sorted_by(node: exp.Expr) -> str:
        if not node.find(exp.AggFunc):
            return column(node)
        found = measure(node)
        return f"{found['fn']}({found['column']})" if "column" in found else found["fn"]

    def filters(node: exp.Expr) -> list[dict[str, Any]]:
        node = node.unnest()
        if isinstance(node, exp.And):
            return filters(node.this) + filters(node.expression)
        if isinstance(node, exp.Not) and len(inner := filters(node.this)) == 1 and inner[0]["op"] in _NEGATED:
            return [inner[0] | {"op": _NEGATED[inner[0]["op"]]}]
        if isinstance(node, exp.Is):
            return [{"column": column(node.this), "op": "missing"}]
        op = (COMPARISONS | {exp.In: "in", exp.Between: "between"}).get(type(node))
        if op is None:
            raise Doubt("beyond query")
        values = [_value(each) for each in node.iter_expressions() if each is not node.this]
        return [{"column": column(node.this), "op": op, "value": values[0] if type(node) in COMPARISONS else values}]

    where, group, order, limit = map(tree.args.get, ("where", "group", "order", "limit"))
    plain = [] if tree.is_star else [column(item) for item in tree.selects if not item.find(exp.AggFunc)]
    measures = [measure(item) for item in tree.selects if item.find(exp.AggFunc)]
    is_grouped = group or measures or tree.args.get("distinct")
    arguments = {
        "ref": ".".join(part.name for part in source.parts),
        "where": where and filters(where.this),
        "group_by": [column(each) for each in group.expressions] if group else plain * bool(is_grouped),
        "measures": measures or [{"fn": "count"}] * bool(is_grouped),
        "select": None if is_grouped else plain,
        "order_by": order
        and [f"{sorted_by(o.this)} {'desc' if o.args.get('desc') else 'asc'}" for o in order.expressions],
        "limit": limit and int(limit.expression.name),
    }
    return {name: value for name, value in arguments.items() if value}


def _share(node: exp.Div) -> exp.Expr | None:
    """Of `100 * SUM(x) / SUM(SUM(x)) OVER ()`, the sum."""
    parts = [
        each for each in (node.this.flatten() if isinstance(node.this, exp.Mul) else [node.this]) if not each.is_number
    ]
    whole = node.expression.unnest()
    if len(parts) != 1 or not isinstance(whole, exp.Window) or whole.args.get("partition_by"):
        return None
    return parts[0] if whole.this == exp.Sum(this=parts[0].copy()) else None


def _value(node: exp.Expr) -> Any:
    if node.is_number:
        return json_number(Decimal(node.sql()))
    if isinstance(node, exp.Literal | exp.Boolean):
        return node.this
    raise Doubt("beyond query")
