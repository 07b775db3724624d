"""The order and the length of a statement's result."""

from dataclasses import dataclass

from sqlglot import exp

from teashi.data.engine.statement.workspace import Workspace

MAX_ROWS = 10_000_000


@dataclass(frozen=True)
class Ranking:
    """`ORDER BY ... LIMIT n`, which is run for one more row, to see whether that ties with the last."""

    rows: int
    keys: list[int]
    """The columns of the result that it is ordered by."""
    added: int
    """How many of those the statement did not ask for."""

    def cut(self, space: Workspace) -> list[str]:
        """Drop the extra row from the table `result`, and give a note if it was a tie."""
        keys, last = ", ".join(f"c{key}" for key in self.keys), self.rows - 1
        [(rows, different)] = space.rows(
            f"SELECT count(*), count(DISTINCT row({keys})) FROM result WHERE rowid >= {last}"
        )
        space.rows(f"DELETE FROM result WHERE rowid > {last}")
        return ["The last row ties with at least one that LIMIT left out."] if (rows, different) == (2, 1) else []


def arrange(tree: exp.Expr) -> Ranking | None:
    """Groups come sorted, and not in an order that differs from run to run. An endless result is cut short."""
    if tree.args.get("order"):
        return _ranking(tree) if isinstance(tree, exp.Select) else None
    if tree.args.get("group") or tree.args.get("distinct"):
        tree.set("order", exp.Order(expressions=[exp.Ordered(this=exp.var("ALL"))]))
    elif not tree.args.get("limit"):
        tree.set("limit", exp.Limit(expression=exp.Literal.number(MAX_ROWS + 1)))
    return None


def _ranking(select: exp.Select) -> Ranking | None:
    limit, group = select.args.get("limit"), select.args.get("group")
    if not isinstance(limit, exp.Limit) or limit.args.get("limit_options") or not limit.expression.is_int:
        return None
    if not 0 < (rows := limit.expression.to_py()) <= 1000:
        return None
    columns = [item.this for item in select.expressions]
    keys = [ordered.this for ordered in select.args["order"].expressions]
    others = [key for key in keys if not key.is_int and key not in columns]
    everything = any(key.name == "ALL" and isinstance(key, exp.Var) for key in keys)
    # One more column would change what DISTINCT and GROUP BY ALL mean.
    if everything or (others and (select.args.get("distinct") or (group and group.args.get("all")))):
        return None
    for key in others:
        select.append("expressions", key.copy())
    limit.set("expression", exp.Literal.number(rows + 1))
    return Ranking(
        rows, [key.to_py() - 1 if key.is_int else [*columns, *others].index(key) for key in keys], len(others)
    )
