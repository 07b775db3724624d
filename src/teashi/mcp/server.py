"""An agent as an MCP server, on stdio or over HTTP. The SDK is imported only once it is needed."""

import asyncio
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cached_property
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from teashi.errors import ConfigError
from teashi.mcp.connection import INSTALL

if TYPE_CHECKING:
    from mcp.server import Server
    from starlette.types import Message, Receive, Scope, Send

    from teashi.agent import Agent
    from teashi.doors.desk import Desk


def serve_stdio(load: Callable[[], "Agent"]) -> None:
    """Serve until standard input closes. Whatever the agent's code prints, even while loading, goes to stderr."""
    if not find_spec("mcp"):
        raise ConfigError(INSTALL)
    from mcp.server.stdio import stdio_server

    from teashi.mcp.served import build_server

    with redirect_stdout(sys.stderr):
        server = build_server(load())

    async def serve() -> None:
        async with stdio_server() as (incoming, outgoing):
            # The SDK diverts the descriptor, but text left in sys.stdout's buffer would reach the client at exit.
            with redirect_stdout(sys.stderr):
                await server.run(incoming, outgoing, server.create_initialization_options())

    asyncio.run(serve())


class MCPEndpoint:
    """Stateless streamable HTTP for one route. Checking credentials, Host and Origin is up to the enclosing app."""

    def __init__(self, desk: "Desk") -> None:
        self._desk = desk

    @cached_property
    def _server(self) -> "Server[Any]":
        from teashi.mcp.served import build_server

        return build_server(self._desk.service.agent, self._desk)

    async def __call__(self, scope: "Scope", receive: "Receive", send: "Send") -> None:
        if not find_spec("mcp"):
            from starlette.responses import PlainTextResponse

            await PlainTextResponse(INSTALL, 501)(scope, receive, send)
            return
        # The import takes most of a second, for which other callers should not wait.
        server = self._server if "_server" in vars(self) else await asyncio.to_thread(lambda: self._server)
        from mcp.server.streamable_http_manager import StreamableHTTPSessionManager

        # With no sessions to keep, a manager for each request spares the enclosing app a lifespan.
        manager = StreamableHTTPSessionManager(server, stateless=True)
        async with manager.run():
            reply = scope.setdefault("state", {})["reply"] = _HeldReply(send)
            await manager.handle_request(scope, receive, reply.send)


class _HeldReply:
    """The SDK starts a 200 stream before it calls the tool. Holding that back lets a limit still answer 429 or 503."""

    def __init__(self, send: "Send") -> None:
        self._send, self._released, self._sending = send, False, asyncio.Lock()
        self._start: Message | None = None

    async def send(self, message: "Message") -> None:
        if message["type"] == "http.response.start" and not self._released:
            self._start = message
            return
        await self.release()
        await self._send(message)

    async def release(self) -> None:
        async with self._sending:
            start, self._start, self._released = self._start, None, True
            if start:
                await self._send(start)
