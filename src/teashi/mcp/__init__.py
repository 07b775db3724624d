"""The Model Context Protocol: use its servers as tools, or serve an agent as one."""

from typing import TYPE_CHECKING

from teashi.plumbing.lazy import lazy_names

if TYPE_CHECKING:
    from teashi.mcp.tools import MCPTools

__all__ = ["MCPTools"]

__getattr__ = lazy_names(__name__, {"tools": ["MCPTools"]})
