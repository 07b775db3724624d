"""The tools with which a model looks inside a value."""

from teashi.data.documents.document import Document
from teashi.data.table import Table
from teashi.data.values.part_search import find_in_parts
from teashi.data.values.previews import PARTS, list_parts
from teashi.data.values.row_pages import browse_rows, find_rows
from teashi.data.values.value import Kind, Value
from teashi.tools.builtin.defining import data_tool
from teashi.tools.context import Context

_READABLE: tuple[Kind, ...] = ("table", "json", "text")


@data_tool("browse")
def browse(ctx: Context, ref: str, path: str = "", offset: int = 0) -> str:
    """Show a page of a value such as v1: rows, lines or one level of JSON.

    Args:
        path: JSON Pointer
    """
    value = ctx.scope.values.pick(ref, _READABLE)
    if path.strip("/") == PARTS and value.parts:
        return list_parts(value.name, value.opened, offset, ctx.scope.page)
    content = _content(value)
    if isinstance(content, Table):
        return browse_rows(content, path, offset, ctx.scope.page)
    return content.browse(path, offset, size=ctx.scope.page)


@data_tool("find")
def find(ctx: Context, ref: str, text: str) -> str:
    """Search a value for a few words. Gives matches and their paths."""
    value = ctx.scope.values.pick(ref, _READABLE)
    if value.kind == "table" and len(value.parts) > 1:
        return find_in_parts(value, text, ctx.scope.page)
    content = _content(value)
    if isinstance(content, Table):
        return find_rows(content, text, ctx.scope.page)
    return str(content.find(text, size=ctx.scope.page))


def _content(value: Value) -> Table | Document:
    content = value.table() if value.kind == "table" else value.content
    assert isinstance(content, Table | Document)
    return content
