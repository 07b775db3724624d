"""One session with an MCP server, from connecting to hanging up. The only client module that imports the SDK."""

import asyncio
import logging
import os
import threading
from collections import deque
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from importlib.metadata import version
from typing import Any, TextIO

import anyio
import httpx2
from mcp import Client, StdioServerParameters, types
from mcp.client.sse import sse_client
from mcp.client.stdio import stdio_client
from mcp.client.streamable_http import streamable_http_client
from mcp.shared.exceptions import ConnectionClosedError, MCPError

from teashi.mcp.servers import Server
from teashi.plumbing.redact import mask

logger = logging.getLogger("teashi.mcp")
# Without a handler, a banner on a server's stdout would print one of the SDK's tracebacks on the user's terminal.
logging.getLogger("mcp.client").addHandler(logging.NullHandler())

_MOST_PAGES = 1000
_LARGEST_EVENT = 64 * 2**20
# The SDK passes on little more than PATH and HOME. npx and uvx need these too; none of them is a model's key.
_INHERITED = {
    *("HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY", "SSL_CERT_FILE", "SSL_CERT_DIR", "NODE_EXTRA_CA_CERTS"),
    *("NPM_CONFIG_REGISTRY", "LANG", "LC_ALL", "TZ", "TMPDIR"),
}


class Broken(Exception):
    """The session is over. `delivered` says whether the server may have acted on the request."""

    def __init__(self, reason: str, delivered: bool) -> None:
        super().__init__(reason)
        self.delivered = delivered


class ServerRefused(Exception):
    """The server answered with an error, or with something that is not MCP."""


class ServerLink:
    """Connects as soon as it is made. One task holds the session, since the SDK must open and close it in one task."""

    def __init__(self, server: Server) -> None:
        self._server = server
        self._client: Client | None = None
        self._settled = asyncio.Event()
        self._scope = anyio.CancelScope()
        self._reason = "the connection closed"
        self._stderr = deque[str](maxlen=8)
        self._status = 0
        self._session_unknown = False
        self.over = False
        self.task = asyncio.create_task(self._hold())

    def end(self) -> None:
        self.over = True
        self._scope.cancel()

    async def ready(self) -> Client:
        await self._settled.wait()
        if self._client is None or self.over:
            raise Broken(self._explained(), delivered=False)
        return self._client

    async def _list_tools(self) -> list[dict[str, Any]]:
        tools: dict[str, dict[str, Any]] = {}
        cursors: list[str | None] = [None]
        async with self._exchange() as client:
            if client.server_capabilities.tools is None:
                return []
            while len(cursors) <= _MOST_PAGES:
                page = await client.list_tools(cursor=cursors[-1])
                for tool in page.tools:
                    # Such a tool can be run only through the tasks extension, so every call to it would fail.
                    if tool.execution and tool.execution.task_support == "required":
                        continue
                    tools.setdefault(tool.name, tool.model_dump(mode="json", by_alias=True, exclude_none=True))
                if page.next_cursor in cursors:
                    return list(tools.values())
                cursors.append(page.next_cursor)
        raise ServerRefused(f"its tool list has more than {_MOST_PAGES} pages")

    async def describe(self) -> tuple[list[dict[str, Any]], dict[str, Any]]:
        """The tools, and what the server said of itself when the session began."""
        client = await self.ready()
        offer = client.server_capabilities.tools
        about = {"instructions": client.instructions or "", "changes": bool(offer and offer.list_changed)}
        return await self._list_tools(), about

    async def call(self, name: str, arguments: dict[str, Any]) -> dict[str, Any]:
        async with self._exchange() as client:
            result = await client.call_tool(name, arguments)
        return result.model_dump(mode="json", by_alias=True)

    @asynccontextmanager
    async def _exchange(self) -> AsyncIterator[Client]:
        client = await self.ready()
        try:
            yield client
        except ConnectionClosedError as error:
            unsent = isinstance(error.__cause__, (httpx2.ConnectError, httpx2.ConnectTimeout))
            self.end()
            await asyncio.wait([self.task])
            raise Broken(self._explained(), delivered=not unsent) from None
        except MCPError as error:
            if self._session_unknown:
                self.end()
                raise Broken(self._explained(), delivered=False) from None
            raise ServerRefused(mask(self._http_fault() or error.message)) from None
        except (ValueError, RuntimeError) as error:
            raise ServerRefused(mask(f"its reply could not be read: {error}")[:500]) from None

    async def _hold(self) -> None:
        try:
            with self._scope:
                async with AsyncExitStack() as stack:
                    client = Client(
                        self._watched(await self._transport(stack)),
                        client_info=types.Implementation(name="teashi", version=version("teashi")),
                        cache=None,
                        # A reply that strays from its output schema is still the only answer there is.
                        validate_tool_results=False,
                    )
                    self._client = await stack.enter_async_context(client)
                    self._settled.set()
                    await anyio.sleep_forever()
        except Exception as error:
            self._reason = _cause(error)
        finally:
            self.over = True
            self._settled.set()

    async def _transport(self, stack: AsyncExitStack) -> Any:
        server = self._server
        if server.sse:
            return sse_client(server.url, dict(server.headers))
        if server.url:
            http = httpx2.AsyncClient(
                headers=dict(server.headers),
                timeout=httpx2.Timeout(30, read=None),
                event_hooks={"response": [self._note_status]},
            )
            await stack.enter_async_context(http)
            return streamable_http_client(
                server.url, http_client=http, keep_open_on_network_error=True, max_sse_event_size=_LARGEST_EVENT
            )
        env = {name: value for name, value in os.environ.items() if name.upper() in _INHERITED}
        # On Windows a Python server would otherwise write its pipes in the ANSI code page.
        env |= {"PYTHONUTF8": "1", **server.env}
        cwd = os.fspath(server.cwd) if server.cwd else None
        parameters = StdioServerParameters(command=server.command[0], args=list(server.command[1:]), env=env, cwd=cwd)
        return stdio_client(parameters, self._error_pipe(stack))

    def _error_pipe(self, stack: AsyncExitStack) -> TextIO:
        """The child's stderr goes to the log, and its last lines explain a failure."""
        reading, writing = os.pipe()

        def drain() -> None:
            with open(reading, encoding="utf-8", errors="replace") as lines:
                while line := lines.readline(2000):
                    if text := mask(line.rstrip()):
                        self._stderr.append(text)
                        logger.debug("%s: %s", self._server.name, text)

        reader = threading.Thread(target=drain, name="teashi-mcp-stderr", daemon=True)
        reader.start()
        stack.callback(reader.join, 0.2)
        return stack.enter_context(open(writing, "w", encoding="utf-8"))

    @asynccontextmanager
    async def _watched(self, transport: Any) -> AsyncIterator[Any]:
        """Notices a server that dies while idle, which the SDK reports like a death in mid-call."""
        async with transport as (incoming, outgoing), anyio.create_task_group() as tasks:
            send, receive = anyio.create_memory_object_stream[Any]()

            async def relay() -> None:
                with send:
                    try:
                        async for message in incoming:
                            await send.send(message)
                    except (anyio.BrokenResourceError, anyio.ClosedResourceError):
                        pass
                self.end()

            tasks.start_soon(relay)
            with receive:
                yield receive, outgoing
            tasks.cancel_scope.cancel()

    async def _note_status(self, response: httpx2.Response) -> None:
        if response.request.method == "POST":
            self._status = response.status_code
            # A restarted server should say 404 to an old session; the npm reference servers say 400.
            self._session_unknown |= self._status in (400, 404) and "mcp-session-id" in response.request.headers

    def _http_fault(self) -> str:
        if self._status in (401, 403):
            return f"it answered HTTP {self._status}; check the credentials in its headers"
        if self._status in (404, 405) and self._client is None:
            return f"it answered HTTP {self._status}; check the URL's path, which is often /mcp"
        return f"it answered HTTP {self._status}" if self._status == 429 or self._status >= 500 else ""

    def _explained(self) -> str:
        printed = "".join(f"\n  {line}" for line in list(self._stderr))
        return mask(self._http_fault() or self._reason) + (f". It printed:{printed}" if printed else ".")


def _cause(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, ConnectionClosedError):
        return str(error.__cause__ or "") or "the connection closed"
    if isinstance(error, FileNotFoundError):
        return f"{error.filename or 'the command'} was not found; install it or give its full path"
    return (str(error) or type(error).__name__).rstrip(".")
