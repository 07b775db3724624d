"""What teashi's own data tools share. Small models read their schemas, so those are terse."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from teashi.core.lineage import Lineage
from teashi.core.model import ToolKind
from teashi.data.documents.document import Document
from teashi.data.table import Table
from teashi.errors import DataError
from teashi.tools.context import Context
from teashi.tools.function import tool
from teashi.tools.tool import Tool

_READER = Lineage("reader")


def data_tool(kind: ToolKind, lineage: Lineage = _READER) -> Callable[[Callable[..., Any]], Tool]:
    def make(function: Callable[..., Any]) -> Tool:
        made = tool(function)
        return replace(made, kind=kind, lineage=lineage, parameters=_terse(made.parameters))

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


def content_of(ctx: Context, ref: str, *, records: bool = False) -> Table | Document:
    value = ctx.scope.values.pick(ref, ("table", "json", "text"))
    if records and value.problem:
        raise DataError(value.problem)
    content = value.content
    assert isinstance(content, Table | Document)
    return content
