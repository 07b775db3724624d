"""The HTTP client that models and HTTP tools share: one per event loop, closed with it."""

import asyncio
import atexit
import ipaddress
from collections.abc import AsyncGenerator
from contextlib import suppress
from functools import lru_cache
from typing import Any
from urllib.request import getproxies, proxy_bypass

import aiohttp
from yarl import URL

_sessions: dict[asyncio.AbstractEventLoop, tuple[aiohttp.ClientSession, AsyncGenerator[None, None]]] = {}


def session() -> aiohttp.ClientSession:
    """The running loop's client. It keeps no cookies and has no timeout of its own. Do not close it."""
    loop = asyncio.get_running_loop()
    if entry := _sessions.get(loop):
        return entry[0]
    for stale in [other for other in list(_sessions) if other.is_closed()]:
        _sessions.pop(stale, None)
    client = aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0),
        cookie_jar=aiohttp.DummyCookieJar(),
        timeout=aiohttp.ClientTimeout(),
        request_class=_request_class(),
    )
    # A loop has no shutdown hook, but it does close every async generator that was started on it.
    closer = _close_with_loop(loop, client)
    with suppress(StopIteration):
        closer.asend(None).send(None)
    _sessions[loop] = client, closer
    return client


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


async def _close_with_loop(
    loop: asyncio.AbstractEventLoop, client: aiohttp.ClientSession
) -> AsyncGenerator[None, None]:
    try:
        yield
    finally:
        _sessions.pop(loop, None)
        await client.close()


@atexit.register
def _close_on_abandoned_loops() -> None:
    for loop, (_, closer) in list(_sessions.items()):
        if not loop.is_closed() and not loop.is_running():
            loop.run_until_complete(closer.aclose())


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
        return URL(proxy if "://" in proxy else f"http://{proxy}")

    class Proxied(aiohttp.ClientRequest):
        def __init__(self, method: str, url: URL, *, proxy: URL | None = None, **options: Any) -> None:
            super().__init__(method, url, proxy=proxy or proxy_for(url.scheme, url.host or "", url.port), **options)

    return Proxied
