"""The tools with which a model computes."""

from typing import Any, Literal

from teashi.core.lineage import Lineage
from teashi.data.documents.document import Document
from teashi.data.frame.cells import cell_text
from teashi.data.table import Table
from teashi.data.values.value import Kind
from teashi.errors import DataError
from teashi.tools.builtin.defining import data_tool, table_for_model
from teashi.tools.builtin.query_schema import GroupBy, Measures, OrderBy, Select, Where
from teashi.tools.context import Context

_QUERIED: tuple[Kind, ...] = ("table", "json", "text")


@data_tool("query")
def query(
    ctx: Context,
    ref: str,
    path: str = "",
    where: Where = [],  # noqa: B006 (never changed)
    group_by: GroupBy = [],  # noqa: B006
    measures: Measures = [],  # noqa: B006
    select: Select = [],  # noqa: B006
    order_by: OrderBy = [],  # noqa: B006
    limit: int | None = None,
) -> Table:
    """Filter, group, total and sort a table or JSON records, exactly. Makes a new table.

    Args:
        path: For JSON, where the records are; * stands for every key. Nested fields are columns such as a.b
    """
    value = ctx.scope.values.pick(ref, _QUERIED)
    ctx.scope.lineage = Lineage("reader", aggregated=bool(measures))
    arguments: dict[str, Any] = {"where": where, "group_by": group_by, "measures": measures, "select": select}
    arguments |= {"order_by": order_by, "limit": limit}
    if value.problem or value.parts or not isinstance(value.content, Document):
        result = table_for_model(value).query(**arguments)
    else:
        result = value.content.query(path, **arguments)
    ctx.scope.notices += ctx.scope.values.unread_notices([value])
    return result


@data_tool("join")
def join(
    ctx: Context, left: str, right: str, on: str = "", right_on: str = "", how: Literal["left", "inner"] = "left"
) -> Table:
    """Add the columns of one table to the matching rows of another. Makes a new table.

    Args:
        left: A table's name, such as v1
        on: The key column; by default, the columns that both have
        right_on: Its name in right, if that differs
    """
    values = [ctx.scope.values.pick(ref, _QUERIED) for ref in (left, right)]
    first, second = map(table_for_model, values)
    if right_on and not on:
        raise DataError("Give `on` too: the column of left that right_on must equal.")
    result = first.join(second, {on: right_on or on} if on else None, how=how)
    ctx.scope.notices += ctx.scope.values.unread_notices(values)
    return result


@data_tool("calculate", Lineage("formula"))
def calculate(expression: str) -> str:
    """Do exact arithmetic, such as (12 - 9) / 9."""
    from teashi.data.engine.calculator import evaluate

    return cell_text(evaluate(expression))
