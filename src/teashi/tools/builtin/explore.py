"""The tools with which a model looks inside a value."""

from teashi.data.table import Table
from teashi.data.values.row_pages import browse_rows, find_rows
from teashi.tools.builtin.defining import content_of, data_tool
from teashi.tools.context import Context


@data_tool("browse")
def browse(ctx: Context, ref: str, path: str = "", offset: int = 0) -> str:
    """Show one level of JSON, a page of rows, or lines of text.

    Args:
        ref: A value's name, such as v1
        path: JSON Pointer, such as /items/0
    """
    content = content_of(ctx, ref)
    if isinstance(content, Table):
        return browse_rows(content, path, offset, ctx.scope.page)
    return content.browse(path, offset, size=ctx.scope.page)


@data_tool("find")
def find(ctx: Context, ref: str, text: str) -> str:
    """Search a value's keys, names and values. Gives the best matches with their paths.

    Args:
        text: A few words, such as a place and a property
    """
    content = content_of(ctx, ref)
    if isinstance(content, Table):
        return find_rows(content, text, ctx.scope.page)
    return str(content.find(text, size=ctx.scope.page))
