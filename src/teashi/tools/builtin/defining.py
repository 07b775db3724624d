"""What teashi's own data tools share. Small models read their schemas, so those are terse."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from teashi.core.lineage import Lineage
from teashi.core.model import ToolKind
from teashi.data.frame.frame import amended
from teashi.data.table import Table
from teashi.data.values.value import Value
from teashi.text.advice import for_model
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
    lists = [option for option in options if option.get("type") == "array" and option.get("items") in options]
    options = lists or options  # of "one, or a list of them", the list
    dropped = ("default", "additionalProperties", "anyOf" if len(options) == 1 else "")
    kept = {key: value for key, value in schema.items() if key not in dropped}
    if "items" in kept:
        kept["items"] = _terse(kept["items"])
    if "properties" in kept:
        kept["properties"] = {name: _terse(value) for name, value in kept["properties"].items()}
    return kept | _terse(options[0]) if len(options) == 1 else kept


def table_for_model(value: Value) -> Table:
    """The value as a table whose faults give advice that the model can follow."""
    table = value.table()
    return amended(table, faults={name: for_model(fault, value.name) for name, fault in table.faults.items()})
