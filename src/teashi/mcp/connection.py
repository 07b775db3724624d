"""A lasting connection to an MCP server, usable from any event loop.

Sessions live on one background loop. `run_sync` makes a new loop for each run, and a server should neither restart nor
lose its state between them.
"""

import asyncio
import atexit
import contextvars
import threading
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any, TypeVar

from teashi.errors import ConfigError, ToolError
from teashi.mcp.servers import Server
from teashi.plumbing.threads import in_thread
from teashi.tools.results import MAY_HAVE_ACTED

if TYPE_CHECKING:
    from teashi.mcp.link import ServerLink

T = TypeVar("T")

INSTALL = 'MCP needs the mcp package. Run `pip install ".[mcp]"` in the teashi checkout.'
START_SECONDS = 120.0
"""`npx` and `uvx` download a server on first use."""

_starting = threading.Lock()
_loop: asyncio.AbstractEventLoop | None = None
_live: set["ServerLink"] = set()


class ServerConnection:
    def __init__(self, server: Server) -> None:
        self.server = server
        self._link: ServerLink | None = None

    async def describe(self) -> tuple[list[dict[str, Any]], dict[str, Any]]:
        loop = _loop or await in_thread(_background)
        from teashi.mcp.link import Broken, ServerRefused

        try:
            async with asyncio.timeout(START_SECONDS):
                return await self._on(loop, lambda link: link.describe(), repeatable=True)
        except TimeoutError:
            self.abandon()
            reason = f"it did not answer in {START_SECONDS:g} s. Is it an MCP server?"
        except (Broken, ServerRefused) as error:
            reason = str(error)
        raise ConfigError(f"Cannot use the MCP server {self.server.name}: {reason}")

    async def call(self, name: str, arguments: dict[str, Any], repeatable: bool) -> dict[str, Any]:
        loop = _loop or await in_thread(_background)
        from teashi.mcp.link import Broken, ServerRefused

        try:
            return await self._on(loop, lambda link: link.call(name, arguments), repeatable)
        except ServerRefused as error:
            raise ToolError(f"The MCP server {self.server.name} failed the call: {error}") from None
        except Broken as error:
            effect = MAY_HAVE_ACTED if error.delivered else "was not made"
            raise ToolError(f"The call {effect}, as the MCP server {self.server.name} was lost: {error}") from None

    def abandon(self) -> None:
        """Hang up without waiting, so that the garbage collector may call it on any thread."""
        if _loop and self._link and not self._link.over:
            _loop.call_soon_threadsafe(self._link.end)

    __del__ = abandon

    def close(self) -> None:
        if self._link:
            _wait_for_end([self._link])

    def _on(
        self, loop: asyncio.AbstractEventLoop, request: Callable[["ServerLink"], Awaitable[T]], repeatable: bool
    ) -> Awaitable[T]:
        return asyncio.wrap_future(asyncio.run_coroutine_threadsafe(self._send(request, repeatable), loop))

    async def _send(self, request: Callable[["ServerLink"], Awaitable[T]], repeatable: bool) -> T:
        from teashi.mcp.link import Broken

        earlier, link = self._link, self._current()
        try:
            return await request(link)
        except Broken as error:
            # Only a session that had been open can have gone stale; a new one would fail the same way again.
            if link is not earlier or (error.delivered and not repeatable):
                raise
        return await request(self._current())

    def _current(self) -> "ServerLink":
        from teashi.mcp.link import ServerLink

        if self._link is None or self._link.over:
            # An empty context, or the session would belong for ever to the trace of the run that opened it.
            link = self._link = contextvars.Context().run(ServerLink, self.server)
            _live.add(link)
            link.task.add_done_callback(lambda _: _live.discard(link))
        return self._link


def close_all() -> None:
    """End every session and wait for the child processes. Runs at exit."""
    _wait_for_end(list(_live))


def _wait_for_end(links: list["ServerLink"]) -> None:
    async def end() -> None:
        for link in links:
            link.end()
        await asyncio.wait([link.task for link in links], timeout=10)

    if _loop and links:
        asyncio.run_coroutine_threadsafe(end(), _loop).result(15)


def _background() -> asyncio.AbstractEventLoop:
    global _loop
    with _starting:
        if _loop is None:
            try:
                import teashi.mcp.link  # noqa: F401
            except ImportError as error:
                raise ConfigError(f"{INSTALL} ({error})") from None
            _loop = asyncio.new_event_loop()
            threading.Thread(target=_loop.run_forever, name="teashi-mcp", daemon=True).start()
            atexit.register(close_all)
    return _loop
