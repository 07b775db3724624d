"""HTTP to a worker. Every request passes here, so this is where credentials, redirects and sizes are controlled."""

import asyncio
import codecs
import logging
from collections.abc import AsyncIterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import aiohttp
from pydantic_core import from_json
from yarl import URL

from teashi.core import tracing
from teashi.errors import ToolError
from teashi.plumbing import net
from teashi.plumbing.redact import mask, wire
from teashi.tools.results import LOST_BY_GATEWAY

LARGEST_REPLY = 256 * 2**20
_LOGGED = 20_000
_REDIRECTS = 5
# The delegation has one deadline of its own; a worker may be silent for as long as that allows.
_TIMEOUT = aiohttp.ClientTimeout(total=None, sock_connect=10)


class Unreachable(ToolError):
    """The connection could not be made, or broke. Trying again may work."""


class WorkerRefused(ToolError):
    """The worker answered with an error."""

    def __init__(self, message: str, status: int = 0) -> None:
        super().__init__(message)
        self.status = status


def may_have_arrived(error: ToolError) -> bool:
    """Whether the worker may have got the request that failed in this way."""
    if isinstance(error, WorkerRefused):
        return error.status in LOST_BY_GATEWAY
    unsent = isinstance(error.__cause__, aiohttp.ClientConnectorError | aiohttp.ConnectionTimeoutError)
    return isinstance(error, Unreachable) and not unsent


def origin(url: str | URL) -> tuple[str, str | None, int | None]:
    url = URL(url)
    return url.scheme, url.host, url.port


def is_nearby(url: str | URL) -> bool:
    return net.is_loopback(URL(url).host or "")


@dataclass(frozen=True)
class WorkerAccess:
    """The address that the user gave, and the credentials that go to its origin and nowhere else."""

    url: str
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)

    def headers_for(self, url: str | URL) -> dict[str, str]:
        return dict(self.headers) if origin(url) == origin(self.url) else {}


async def send(
    access: WorkerAccess, method: str, url: str, body: bytes = b"", headers: Mapping[str, str] | None = None
) -> aiohttp.ClientResponse:
    """A successful response, to be read with `chunks`. Raises Unreachable or WorkerRefused."""
    target = URL(url)
    for _ in range(_REDIRECTS):
        response = await _request(method, target, body, {**(headers or {}), **access.headers_for(target)})
        if response.status < 300:
            return response
        if response.status >= 400 or "Location" not in response.headers:
            raise await _refusal(access, response)
        response.close()
        following = _redirected(target, response.headers["Location"])
        # A card may move anywhere, without the credentials. A message carries the user's data, so it may not.
        if origin(following) != origin(target) and (body or (is_nearby(following) and not is_nearby(target))):
            raise WorkerRefused(f"{target} redirects to {following}, another origin. Use that address if you trust it.")
        target = following
    raise WorkerRefused(f"{url} redirects more than {_REDIRECTS} times.")


async def chunks(response: aiohttp.ClientResponse, limit: int | None = None) -> AsyncIterator[bytes]:
    limit = limit or LARGEST_REPLY
    size = 0
    try:
        async for chunk in response.content.iter_any():
            size += len(chunk)
            if size > limit:
                raise WorkerRefused(f"The reply from {response.url} is larger than {limit / 2**20:g} MB.")
            _log("<", chunk)
            yield chunk
    except (aiohttp.ClientError, OSError) as error:
        raise Unreachable(f"The connection to {response.url.origin()} broke ({_cause(error)}).") from error
    finally:
        response.release()


async def read_json(response: aiohttp.ClientResponse, limit: int | None = None) -> Any:
    body = b"".join([chunk async for chunk in chunks(response, limit)])
    try:
        # Unlike json.loads, this refuses half a surrogate pair, which no later step could encode.
        return from_json(body.removeprefix(codecs.BOM_UTF8))
    except ValueError:
        raise WorkerRefused(f"The reply from {response.url} is not JSON.") from None


async def _request(method: str, url: URL, body: bytes, headers: dict[str, str]) -> aiohttp.ClientResponse:
    headers |= tracing.inject()
    _log(f"> {method} {url}", body)
    attempt = 0
    while True:
        attempt += 1
        try:
            response = await net.session().request(
                method, url, data=body or None, headers=headers, allow_redirects=False, timeout=_TIMEOUT
            )
        except (aiohttp.ClientError, OSError) as error:
            # A kept connection that the worker closed while it was idle fails in this way, with nothing delivered.
            stale = isinstance(error, aiohttp.ServerDisconnectedError | ConnectionResetError | aiohttp.ClientOSError)
            if stale and attempt == 1 and not isinstance(error, aiohttp.ClientConnectorError):
                continue
            raise Unreachable(f"Cannot reach {url.origin()} ({_cause(error)}). Is the agent running?") from error
        _log(f"< {response.status} {url}", b"")
        if response.status not in (429, 503) or attempt > 3:
            return response
        response.close()
        asked = response.headers.get("Retry-After", "")
        await asyncio.sleep(min(int(asked[:6]), 30) if asked.isdecimal() else 0.25 * attempt)


def _redirected(url: URL, location: str) -> URL:
    try:
        return url.join(URL(location)).with_user(None)
    except ValueError:
        raise WorkerRefused(f"{url} redirects to {location[:200]!r}, which is not a URL.") from None


async def _refusal(access: WorkerAccess, response: aiohttp.ClientResponse) -> ToolError:
    try:
        detail = f": {str((await read_json(response, 2**16))['error']['message'])[:500]}"
    except (ToolError, KeyError, TypeError):
        detail = ""
    text = mask(f"{response.url} answered HTTP {response.status}{detail}".rstrip(".") + ".")
    if response.status in (502, 503, 504):
        return Unreachable(text)
    if response.status in (401, 403):
        if not access.headers:
            text += " It needs a token: token=, or --agent-token on the command line."
        elif access.headers_for(response.url):
            text += " It did not accept the token."
        else:
            text += f" The token was not sent, as it is for {access.url}. Use the new address if you trust it."
    return WorkerRefused(text, response.status)


def _cause(error: Exception) -> str:
    if isinstance(error, aiohttp.ClientConnectorError):
        error = error.os_error
    return "connection refused" if isinstance(error, ConnectionRefusedError) else str(error) or type(error).__name__


def _log(head: str, body: bytes) -> None:
    if wire.isEnabledFor(logging.DEBUG):
        text = mask(body.decode(errors="replace").strip())
        rest = f"... ({len(body):,} bytes)" if len(text) > _LOGGED else ""
        wire.debug("%s %s%s", mask(head), text[:_LOGGED], rest)
