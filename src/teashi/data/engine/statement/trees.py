"""Small questions about a parsed statement, in any dialect."""

from sqlglot import exp

from teashi.data.engine.statement.allowed import AGGREGATES

CALL_WRAPPERS = (exp.Window, exp.Filter, exp.WithinGroup, exp.IgnoreNulls, exp.RespectNulls)
COMPARISONS = (exp.EQ, exp.NEQ, exp.GT, exp.GTE, exp.LT, exp.LTE, exp.NullSafeEQ, exp.NullSafeNEQ, exp.Between, exp.In)


def call_name(node: exp.Expr | None) -> str:
    """The lower-case name of the function that a node calls, or an empty string."""
    if isinstance(node, exp.Anonymous):
        return node.name.lower()
    return node.sql_name().lower() if isinstance(node, exp.Func) else ""


def called(node: exp.Expr) -> exp.Expr:
    """The call inside `f(x) FILTER (...) OVER (...)`."""
    while isinstance(node, CALL_WRAPPERS):
        node = node.this
    return node


def whole_call(node: exp.Expr) -> exp.Expr:
    """The reverse of `called`: from a call to the node that holds it with its FILTER and OVER."""
    while isinstance(node.parent, CALL_WRAPPERS) and node.arg_key == "this":
        node = node.parent
    return node


def arguments(call: exp.Expr) -> list[exp.Expr]:
    """A call's arguments, without DISTINCT, ORDER BY and IGNORE NULLS."""
    found: list[exp.Expr] = []
    for node in call.expressions if isinstance(call, exp.Anonymous) else call.iter_expressions():
        while isinstance(node, exp.Order | exp.IgnoreNulls | exp.RespectNulls) and node.this:
            node = node.this
        found += node.expressions if isinstance(node, exp.Distinct) else [node]
    return found


def operands(comparison: exp.Expr) -> list[exp.Expr]:
    """The single values that it compares, unlike the subquery of an IN or an ANY."""
    parts = comparison.iter_expressions()
    return [part for part in parts if not isinstance(part, exp.Any | exp.All) and part.arg_key != "query"]


def compared(node: exp.Expr) -> list[exp.Expr]:
    """The operands of a comparison, or the x, a and b of `CASE x WHEN a ... WHEN b`."""
    return [node.this, *(branch.this for branch in node.args["ifs"])] if isinstance(node, exp.Case) else operands(node)


def recalled(node: exp.Expr, name: str, first: exp.Expr, *rest: exp.Expr) -> exp.Expr:
    """Another aggregate over the same rows: with the same DISTINCT, FILTER and OVER."""
    holder = exp.Paren(this=node.copy())
    call = called(holder.this)
    argument = (
        exp.Distinct(expressions=[first.copy()]) if isinstance(call.expressions[0], exp.Distinct) else first.copy()
    )
    call.replace(exp.Anonymous(this=name, expressions=[argument, *(part.copy() for part in rest)]))
    for part in holder.walk(prune=lambda part: isinstance(part, exp.Anonymous)):
        part.meta.pop("kind", None)
    return holder


def is_aggregate(node: exp.Expr) -> bool:
    """Whether this call makes one value of a group's rows. With OVER it does not."""
    named = isinstance(node, exp.AggFunc) or call_name(node) in AGGREGATES
    return named and not isinstance(whole_call(node), exp.Window)


def bare(node: exp.Expr) -> exp.Expr:
    """Without brackets around it."""
    while isinstance(node, exp.Paren):
        node = node.this
    return node


def conjuncts(condition: exp.Expr | None) -> list[exp.Expr]:
    """The conditions that AND joins."""
    if condition is None:
        return []
    node = bare(condition)
    return [*conjuncts(node.this), *conjuncts(node.expression)] if isinstance(node, exp.And) else [node]


def cte_of(table: exp.Table) -> exp.CTE | None:
    """The WITH query that a table's name means, if any does."""
    if table.db or not isinstance(table.this, exp.Identifier):
        return None
    node: exp.Expr = table
    while (parent := node.parent) is not None:
        if isinstance(parent, exp.With):
            visible = parent.expressions[: (node.index or 0) + bool(parent.args.get("recursive"))]
        else:
            defined = parent.args.get("with_")
            visible = defined.expressions if defined and defined is not node else []
        for cte in reversed(visible):
            if isinstance(cte, exp.CTE) and cte.meta.get("name", cte.alias).lower() == table.name.lower():
                return cte
        node = parent
    return None


def swap(node: exp.Expr, other: exp.Expr) -> exp.Expr:
    """sqlglot's `replace` takes as long as the node has siblings, even if nothing changes."""
    return node if other is node else node.replace(other)


def literal(text: str) -> str:
    """SQL for a string."""
    return "'" + text.replace("'", "''").replace("\0", "' || chr(0) || '") + "'"


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
