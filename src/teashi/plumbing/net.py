"""The HTTP client that models and HTTP tools share: one per event loop, closed with it."""

import asyncio
import atexit
import ipaddress
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeVar
from urllib.request import getproxies, proxy_bypass

import aiohttp
from yarl import URL

from teashi.errors import ConfigError

T = TypeVar("T")

NO_SOCKS = (
    "A proxy variable such as ALL_PROXY names a SOCKS proxy, which teashi cannot use. Name an HTTP proxy instead."
)

_open: dict[tuple[asyncio.AbstractEventLoop, object], tuple[Any, AsyncGenerator[None, None]]] = {}


def session() -> aiohttp.ClientSession:
    """The running loop's client. It keeps no cookies and has no timeout of its own. Do not close it."""
    return per_loop(_new_session, aiohttp.ClientSession.close)


def per_loop(make: Callable[[], T], close: Callable[[T], Awaitable[None]]) -> T:
    """What `make` gives, made once for the running loop and closed with it."""
    key = asyncio.get_running_loop(), make
    if (found := _open.get(key)) is None:
        for stale in [other for other in list(_open) if other[0].is_closed()]:
            _open.pop(stale, None)
        client = make()

        async def until_shutdown() -> AsyncGenerator[None, None]:
            try:
                yield
            finally:
                _open.pop(key, None)
                await close(client)

        # A loop has no shutdown hook, but it does close every async generator that was started on it.
        closer = until_shutdown()
        with suppress(StopIteration):
            closer.asend(None).send(None)
        found = _open[key] = client, closer
    made: T = found[0]
    return made


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


@atexit.register
def _close_on_abandoned_loops() -> None:
    for (loop, _), (_, closer) in list(_open.items()):
        if not loop.is_closed() and not loop.is_running():
            loop.run_until_complete(closer.aclose())


def _new_session() -> aiohttp.ClientSession:
    # asyncio takes 256 KiB for each read from a socket. glibc maps and unmaps a block of that size every time, which
    # costs a tenth of a step, until the process has once freed a larger one (see M_MMAP_THRESHOLD in mallopt(3)).
    bytes(2**20)
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0),
        cookie_jar=aiohttp.DummyCookieJar(),
        timeout=aiohttp.ClientTimeout(),
        request_class=_request_class(),
    )


def _request_class() -> type[aiohttp.ClientRequest]:
    """Honours the proxy variables. aiohttp's `trust_env` costs two thread switches a request, and sends ~/.netrc."""
    proxies = getproxies()
    if not proxies.keys() & {"http", "https", "all"}:
        return aiohttp.ClientRequest

    @lru_cache(maxsize=256)
    def proxy_for(scheme: str, host: str, port: int | None) -> URL | None:
        proxy = proxies.get(scheme) or proxies.get("all")
        if not proxy or is_loopback(host) or proxy_bypass(f"{host}:{port}"):
            return None
        if proxy.lower().startswith("socks"):
            raise ConfigError(NO_SOCKS)
        return URL(proxy if "://" in proxy else f"http://{proxy}")

    class Proxied(aiohttp.ClientRequest):
        def __init__(self, method: str, url: URL, *, proxy: URL | None = None, **options: Any) -> None:
            super().__init__(method, url, proxy=proxy or proxy_for(url.scheme, url.host or "", url.port), **options)

    return Proxied
