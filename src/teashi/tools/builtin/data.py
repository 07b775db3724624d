"""The tools that a model is offered once there is a value. Small models read these schemas, so they are terse."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Literal

from teashi.core.model import ToolKind
from teashi.data.documents.document import Document
from teashi.data.frame.cells import cell_text
from teashi.data.table import Table
from teashi.data.values.row_pages import browse_rows, find_rows
from teashi.errors import DataError
from teashi.tools.builtin.query_schema import GroupBy, Measures, OrderBy, Select, Where
from teashi.tools.context import Context
from teashi.tools.function import tool
from teashi.tools.tool import Tool


def _data_tool(kind: ToolKind) -> Callable[[Callable[..., Any]], Tool]:
    def make(function: Callable[..., Any]) -> Tool:
        made = tool(function)
        return replace(made, kind=kind, parameters=_terse(made.parameters))

    return make


def _terse(schema: dict[str, Any]) -> dict[str, Any]:
    """Without what leaving an argument out already says. The signature still does the validating."""
    options = [option for option in schema.get("anyOf", ()) if option != {"type": "null"}]
    dropped = ("default", "additionalProperties", "anyOf" if len(options) == 1 else "")
    kept = {key: value for key, value in schema.items() if key not in dropped}
    if "items" in kept:
        kept["items"] = _terse(kept["items"])
    if "properties" in kept:
        kept["properties"] = {name: _terse(value) for name, value in kept["properties"].items()}
    return kept | options[0] if len(options) == 1 else kept


def _content(ctx: Context, ref: str, *, records: bool = False) -> Table | Document:
    value = ctx.scope.values.pick(ref, ("table", "json", "text"))
    if records and value.problem:
        raise DataError(value.problem)
    content = value.content
    assert isinstance(content, Table | Document)
    return content


@_data_tool("browse")
def browse(ctx: Context, ref: str, path: str = "", offset: int = 0) -> str:
    """Show one level of JSON, a page of rows, or lines of text.

    Args:
        ref: A value's name, such as v1
        path: JSON Pointer, such as /items/0
    """
    content = _content(ctx, ref)
    if isinstance(content, Table):
        return browse_rows(content, path, offset, ctx.scope.page)
    return content.browse(path, offset, size=ctx.scope.page)


@_data_tool("find")
def find(ctx: Context, ref: str, text: str) -> str:
    """Search a value's keys, names and values. Gives the best matches with their paths.

    Args:
        text: A few words, such as a place and a property
    """
    content = _content(ctx, ref)
    if isinstance(content, Table):
        return find_rows(content, text, ctx.scope.page)
    return str(content.find(text, size=ctx.scope.page))


@_data_tool("query")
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
    content = _content(ctx, ref, records=True)
    arguments: dict[str, Any] = {"where": where, "group_by": group_by, "measures": measures, "select": select}
    arguments |= {"order_by": order_by, "limit": limit}
    return content.query(**arguments) if isinstance(content, Table) else content.query(path, **arguments)


@_data_tool("join")
def join(
    ctx: Context, left: str, right: str, on: str = "", right_on: str = "", how: Literal["left", "inner"] = "left"
) -> Table:
    """Add the columns of one table to the matching rows of another. Makes a new table.

    Args:
        left: A table's name, such as v1
        on: The key column; by default, the columns that both have
        right_on: Its name in right, if that differs
    """
    tables = [_content(ctx, ref, records=True) for ref in (left, right)]
    first, second = (each if isinstance(each, Table) else each.query() for each in tables)
    if right_on and not on:
        raise DataError("Give `on` too: the column of left that right_on must equal.")
    return first.join(second, {on: right_on or on} if on else None, how=how)


@_data_tool("calculate")
def calculate(expression: str) -> str:
    """Do exact arithmetic, such as (1200 - 950) / 950 * 100."""
    from teashi.data.engine.calculator import evaluate

    return cell_text(evaluate(expression))
