"""Runs an app on a port, under uvicorn."""

import asyncio
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager

import uvicorn

from teashi.errors import ConfigError
from teashi.plumbing.net import is_loopback
from teashi.server.app import App


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Leave signals to whoever called `listening`, so that running turns can finish before the port closes."""
        yield


@asynccontextmanager
async def listening(
    app: App, host: str = "127.0.0.1", port: int = 0, *, grpc_port: int | None = None, grace: float = 0
) -> AsyncIterator[str]:
    """Yield the URL once the app is ready. On exit, running turns get `grace` seconds, then wait to be resumed."""
    parts, host = app.parts, host.strip("[]")
    if not (is_loopback(host) or parts.access.required or parts.no_auth):
        raise ConfigError(
            f"On {host or 'every address'}, anyone who can reach this machine could use the agent. "
            "Give --token, or --no-auth if something else keeps them out."
        )
    async with AsyncExitStack() as stack:
        # The database first: a second server should hear that it is taken, rather than that the port is.
        await parts.lifetime.start()
        stack.push_async_callback(parts.lifetime.stop, 0)
        listener = stack.enter_context(_bind(host, port))
        address, port = listener.getsockname()[:2]
        name = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address)
        url = f"http://{_bracketed(name)}:{port}"
        if grpc_port is not None:
            try:
                from teashi.a2a.server.rpc import grpc_listening
            except ImportError:
                raise ConfigError('gRPC needs its extra: run `pip install ".[grpc]"` in the checkout.') from None
            place = f"{_bracketed(address)}:{grpc_port}"
            grpc = grpc_listening(parts.handler, parts.access, place, parts.url or url, parts.max_bytes)
            parts.cards.grpc_port = await stack.enter_async_context(grpc)
        config = uvicorn.Config(
            app,
            lifespan="off",
            ws="none",
            log_config=None,
            access_log=False,
            # Longer than clients and load balancers keep a connection, so that none is closed as it is being reused.
            timeout_keep_alive=75,
            timeout_graceful_shutdown=2,
        )
        server = _Server(config)
        serving = asyncio.create_task(server.serve([listener]))
        try:
            yield url
        finally:
            try:
                await parts.service.drain(grace)
            finally:
                server.should_exit = True
                await serving


def _bind(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (")[0].rstrip(".")
        raise ConfigError(f"Cannot listen on {host}:{port}: {cause}. Choose another with --host or --port.") from None
    # asyncio sets this only on sockets that it made. Without it, a reply's second write waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _bracketed(address: str) -> str:
    return f"[{address}]" if ":" in address else address
