"""Sends an HTTP tool's request and reads the reply."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from teashi.data.frame.files import File, suffix_for
from teashi.errors import DataError, ToolError
from teashi.plumbing.redact import mask, wire
from teashi.plumbing.threads import in_thread
from teashi.tools.context import Context
from teashi.tools.http.endpoint import READING, Endpoint, origin
from teashi.tools.http.headers import headers_for
from teashi.tools.results import LOST_BY_GATEWAY, MAY_HAVE_ACTED
from teashi.tools.schema import exact_number

if TYPE_CHECKING:
    from aiohttp import ClientResponse

MAX_REPLY_BYTES = 64 * 2**20
"""After decompression."""
_MOST_REDIRECTS = 5
_ERROR_CHARACTERS = 600
# No context inlines more than this, and a value is parsed from its text anyway.
_LARGEST_INLINE = 400_000
_TEXT = re.compile(r"^text/|json$|xml$|yaml$|javascript$")
_DELIMITED = ("text/csv", "text/tab-separated-values")


async def exchange(endpoint: Endpoint, arguments: Mapping[str, Any], context: Context) -> Any:
    import aiohttp
    from yarl import URL

    from teashi.plumbing.net import session

    address, body = endpoint.request(arguments)
    method, url, home = endpoint.method, URL(address, encoded=True), origin(address)
    # Messages name no query string, which is where some services want their key.
    shown = mask(f"{method} {home}{urlsplit(address).path}")
    usual = {"Accept": "application/json, */*;q=0.5"}
    if method in ("POST", "PATCH"):
        usual["Idempotency-Key"] = context.idempotency_key
    if body is not None and endpoint.media_type:
        usual["Content-Type"] = endpoint.media_type
    own = await headers_for(endpoint.headers, context)
    given = {name.lower() for name in own}
    headers = {name: value for name, value in usual.items() if name.lower() not in given} | dict(own)
    try:
        for _ in range(_MOST_REDIRECTS + 1):
            async with session().request(method, url, data=body, headers=headers, allow_redirects=False) as reply:
                wire.debug("%s -> %s", shown, reply.status)
                if reply.status not in (301, 302, 303, 307, 308) or "Location" not in reply.headers:
                    data = await _read(reply, shown)
                    context.scope.remark = _more_pages(reply, endpoint)
                    return await in_thread(lambda: _interpret(reply, data, shown))  # noqa: B023
                url = url.join(URL(reply.headers["Location"]))
                if origin(str(url)) != home:
                    raise ToolError(mask(f"{shown} redirects to {origin(str(url))}, and other servers are not asked."))
                if reply.status in (301, 302) and method not in READING:
                    # A browser would go on with GET, and the listing it got would pass for a successful write.
                    raise ToolError(
                        mask(f"{shown} answered {reply.status}, pointing to {url.path}; it may not have acted.")
                    )
                if reply.status == 303:
                    method, body = "GET", None
    except aiohttp.ClientConnectorError as error:
        raise ToolError(f"{shown} could not connect: {error.os_error.strerror or error.os_error}.") from None
    except (aiohttp.ClientError, ValueError) as error:
        # Not the error's own text, which quotes the whole URL.
        effect = "" if endpoint.method in READING else f" It {MAY_HAVE_ACTED}."
        raise ToolError(f"{shown} got no complete reply ({type(error).__name__}).{effect}") from None
    raise ToolError(f"{shown} redirects more than {_MOST_REDIRECTS} times.")


def parsed(text: str) -> Any:
    """A small JSON object or array as data, free of indentation and \\u escapes. Anything else as it is."""
    if len(text) <= _LARGEST_INLINE and text.lstrip()[:1] in ("{", "["):
        with suppress(ValueError, RecursionError, ArithmeticError):
            return json.loads(text, parse_float=exact_number)
    return text


def _more_pages(reply: "ClientResponse", endpoint: Endpoint) -> str:
    """GitHub, GitLab and others say only in the Link header (RFC 8288) that a list goes on."""
    try:
        links = [link for link in reply.links.values() if "next" in str(link.get("rel", "")).lower().split()]
    except ValueError:
        return ""
    if not links or reply.status >= 300:
        return ""
    following = reply.url.join(links[0]["url"])  # type: ignore[arg-type]
    changed = {name: value for name, value in following.query.items() if reply.url.query.get(name) != value}
    if arguments := endpoint.arguments_for(changed):
        return f"[This is not the whole list. For the next page, call again with {json.dumps(arguments)[:1000]}.]"
    return "[This is not the whole list, and this tool cannot ask for the next page. Say so in your answer.]"


async def _read(reply: "ClientResponse", shown: str) -> bytes:
    data = bytearray()
    async for chunk in reply.content.iter_chunked(2**16):
        data += chunk
        if max(len(data), reply.content_length or 0) > MAX_REPLY_BYTES:
            reply.close()
            raise ToolError(f"{shown} answered with more than {MAX_REPLY_BYTES // 2**20} MB. Ask for less.")
    return bytes(data)


def _interpret(reply: "ClientResponse", data: bytes, shown: str) -> Any:
    status = f"{reply.status} {reply.reason or ''}".strip()
    kind = reply.content_type if "Content-Type" in reply.headers else "text/plain"
    text = _decoded(data, reply.charset) if data and _TEXT.search(kind) else None
    if reply.status >= 300:
        body = parsed(text or "")
        detail = " ".join(mask(body if isinstance(body, str) else json.dumps(body, ensure_ascii=False)).split())
        wait = f" (retry after {reply.headers['Retry-After'][:40]})" if "Retry-After" in reply.headers else ""
        effect = f" It {MAY_HAVE_ACTED}." if reply.status in LOST_BY_GATEWAY and reply.method not in READING else ""
        raise ToolError(mask(f"{shown} answered {status}{wait}.{effect} {detail[:_ERROR_CHARACTERS]}".strip()))
    if not data:
        return status
    if text is not None and kind not in _DELIMITED:
        return parsed(mask(text))
    name = (reply.content_disposition and reply.content_disposition.filename) or reply.url.name
    return File(mask(name or f"reply{suffix_for(kind)}"), data if text is None else mask(text).encode(), kind)


def _decoded(data: bytes, charset: str | None) -> str | None:
    from teashi.plumbing.decode import decode

    with suppress(LookupError, UnicodeError):
        return data.decode(charset or "utf-8").removeprefix("\ufeff")
    try:
        return decode(data)
    except DataError:
        return None
