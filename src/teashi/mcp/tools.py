"""The tools of MCP servers."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, Self

from teashi.mcp.connection import ServerConnection
from teashi.mcp.results import read_result
from teashi.mcp.servers import Target, find_servers
from teashi.plumbing.redact import mask
from teashi.plumbing.threads import in_thread, together
from teashi.tools.context import Context
from teashi.tools.results import ToolResult
from teashi.tools.selection import Selection
from teashi.tools.tool import Tool

_LONGEST_DESCRIPTION = 4000


class MCPTools:
    """Put it in an agent's `tools`. It connects on first use, and stays connected until closed, dropped or exit.

    Args:
        server: A command, as a list or one line; a streamable HTTP URL; or an `mcpServers` JSON file.
        headers: For a URL. The place for credentials.
        env: For a command, which otherwise gets only basics such as PATH, never your keys.
        include: Names or patterns such as "read_*". So are `exclude` and `approval`.
        prefix: Put before every name, to tell apart two servers with the same tools.
        timeout: Seconds for a call, in place of the agent's `tool_timeout`.
    """

    def __init__(
        self,
        server: Target,
        *,
        headers: Mapping[str, str] | None = None,
        env: Mapping[str, str] | None = None,
        cwd: str | os.PathLike[str] | None = None,
        include: Sequence[str] | None = None,
        exclude: Sequence[str] = (),
        approval: bool | Sequence[str] = False,
        prefix: str = "",
        timeout: float | None = None,
    ) -> None:
        self._connections = {found.name: ServerConnection(found) for found in find_servers(server, headers, env, cwd)}
        self._selection = Selection(include, exclude, approval)
        self._prefix = prefix
        self._timeout = timeout
        self._bound: tuple[Any, list[Tool]] = None, []

    def __repr__(self) -> str:
        return f"MCPTools({', '.join(self._connections)})"

    async def discover(self) -> dict[str, list[dict[str, Any]]]:
        """Each server's tools, and under an empty name what the servers say of themselves."""
        described = await together(connection.describe() for connection in self._connections.values())
        found = {server: tools for server, (tools, _) in zip(self._connections, described, strict=True)}
        self._selection.check({x for s, tools in found.items() for t in tools for x in self._labels(s, t)}, repr(self))
        offered = {
            server: [_essentials(tool) for tool in tools if self._selection.offers(*self._labels(server, tool))]
            for server, tools in found.items()
        }
        abouts = [{"name": name, **about} for name, (_, about) in zip(found, described, strict=True) if offered[name]]
        return {**offered, "": abouts}

    def guidance(self, found: Any) -> list[str]:
        return [
            f"The MCP server {about['name']} says of its tools:\n{mask(about['instructions'])[:_LONGEST_DESCRIPTION]}"
            for about in found.get("", ())
            if about["instructions"]
        ]

    def may_change(self, found: Any) -> bool:
        return any(about["changes"] for about in found.get("", ()))

    def bind(self, found: Any) -> Sequence[Tool]:
        known, tools = self._bound
        # The same objects as last run, as validators and encodings are cached by identity.
        if found != known:
            listed = [(server, tool) for server in self._connections for tool in found.get(server, ())]
            counts = Counter(tool["name"] for _, tool in listed)
            tools = [self._tool(server, tool, clashes=counts[tool["name"]] > 1) for server, tool in listed]
            self._bound = found, tools
        return tools

    def close(self) -> None:
        """Hang up and wait for child processes to end. A later run connects again."""
        for connection in self._connections.values():
            connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _labels(self, server: str, tool: Mapping[str, Any]) -> tuple[str, ...]:
        qualified = [f"{server}_{tool['name']}"] if len(self._connections) > 1 else []
        return tool["name"], self._prefix + tool["name"], *qualified

    def _tool(self, server: str, tool: Mapping[str, Any], clashes: bool) -> Tool:
        return Tool(
            self._prefix + (f"{server}_{tool['name']}" if clashes else tool["name"]),
            tool["description"],
            tool["parameters"],
            partial(_call, self._connections[server], tool["name"], tool["repeatable"]),
            approval=self._selection.needs_approval(*self._labels(server, tool)),
            timeout=self._timeout,
        )


def _essentials(tool: Mapping[str, Any]) -> dict[str, Any]:
    hints = tool.get("annotations", {})
    return {
        "name": tool["name"],
        "description": (tool.get("description") or tool.get("title") or "")[:_LONGEST_DESCRIPTION],
        "parameters": tool["inputSchema"],
        "repeatable": bool(hints.get("readOnlyHint") or hints.get("idempotentHint")),
    }


async def _call(
    connection: ServerConnection, name: str, repeatable: bool, arguments: dict[str, Any], context: Context
) -> ToolResult:
    result = await connection.call(name, arguments, repeatable)
    return await in_thread(partial(read_result, result))
