"""Agents in which the model decides, code computes, and data does not pass through the model."""

from typing import TYPE_CHECKING

from teashi.plumbing.lazy import lazy_names

if TYPE_CHECKING:
    from teashi.agent import Agent
    from teashi.core.result import Result
    from teashi.data.frame.files import File
    from teashi.data.table import Table
    from teashi.errors import ConfigError, DataError, ModelError, TeashiError, ToolError
    from teashi.tools.context import Context
    from teashi.tools.function import tool
    from teashi.tools.results import ToolResult
    from teashi.tools.tool import Tool

__all__ = [
    "Agent",
    "ConfigError",
    "Context",
    "DataError",
    "File",
    "ModelError",
    "Result",
    "Table",
    "TeashiError",
    "Tool",
    "ToolError",
    "ToolResult",
    "tool",
]

__getattr__ = lazy_names(
    __name__,
    {
        "agent": ["Agent"],
        "data.frame.files": ["File"],
        "data.table": ["Table"],
        "errors": ["ConfigError", "DataError", "ModelError", "TeashiError", "ToolError"],
        "core.result": ["Result"],
        "tools.context": ["Context"],
        "tools.function": ["tool"],
        "tools.results": ["ToolResult"],
        "tools.tool": ["Tool"],
    },
)
