"""What every HTTP request passes through first: Host, Origin, credentials, rate and size."""

import ipaddress
import logging
import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from http import HTTPStatus
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from teashi.gate.access import Access, Refusal
from teashi.plumbing.net import is_loopback
from teashi.plumbing.redact import mask, wire

_PUBLIC = re.compile(r"/(healthz|readyz|\.well-known/agent(-card)?\.json|console(/(?!api(/|$)).*)?)")
_HOST = re.compile(r"(?P<name>[\w.-]+|\[[0-9a-f:.]+\])(:\d{1,5})?", re.ASCII | re.IGNORECASE)
_STATUS_NAMES = {401: "UNAUTHENTICATED", 403: "PERMISSION_DENIED", 429: "RESOURCE_EXHAUSTED", 503: "UNAVAILABLE"}
_WEBHOOK_SECRET = re.compile(r'("(?:token|credentials)"\s*:\s*)"(?:[^"\\]|\\.)*"?')
_WIRE_CHARACTERS = 4000


class Guard:
    """Puts the caller's name in `scope["state"]["caller"]`.

    A protocol's library may have no way to answer 429 or 503. A Refusal that a handler leaves in
    `scope["state"]["refusal"]` is therefore sent in place of the library's reply.
    """

    def __init__(
        self,
        app: ASGIApp,
        access: Access,
        *,
        url: str | None,
        origins: Iterable[str],
        no_auth: bool,
        max_body: int,
        on_refusal: Callable[[int], None],
    ) -> None:
        self._app, self._access, self._max_body = app, access, max_body
        self._on_refusal = on_refusal
        self._open_to_network = no_auth or access.required
        self._origins = {origin.lower().rstrip("/") for origin in origins}
        self._own_name = None
        if url:
            parts = urlsplit(url.lower())
            self._own_name = parts.hostname
            self._origins.add(f"{parts.scheme}://{parts.netloc}")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        state = scope["state"] = dict(scope.get("state", {}))
        try:
            self._check_host_and_origin(scope, headers)
            public = scope["method"] in ("GET", "HEAD") and _PUBLIC.fullmatch(_route_path(scope))
            if not public:
                state["caller"] = await self._access.admit(headers, (scope.get("client") or [""])[0])
            unread = [b"" if public else await self._read(headers, receive)]
        except Refusal as refusal:
            self._on_refusal(refusal.status)
            await refusal_response(refusal)(scope, receive, send)
            return
        except ClientDisconnect:
            return
        if tracing := wire.isEnabledFor(logging.DEBUG):
            _show(f"<- {scope['method']} {scope['path']}", unread[0])
        replaced = False

        async def replay() -> Message:
            return {"type": "http.request", "body": unread.pop()} if unread else await receive()

        async def reply(message: Message) -> None:
            nonlocal replaced
            if message["type"] == "http.response.start" and "refusal" in state:
                replaced = True
                self._on_refusal(state["refusal"].status)
                await refusal_response(state["refusal"])(scope, receive, send)
            elif not replaced:
                if tracing and message.get("body"):
                    _show("->", message["body"])
                await send(message)

        await self._app(scope, replay, reply)

    def _check_host_and_origin(self, scope: Scope, headers: Headers) -> None:
        host = headers.get("host", "").lower()
        if (found := _HOST.fullmatch(host)) is None:
            raise Refusal(400, "The Host header is missing or malformed.")
        reached = (scope.get("server") or [""])[0]
        on_loopback = is_loopback(_address(reached) or reached)
        # DNS rebinding: a web page reaches this machine under the page's own name, which no real caller would use.
        name = found["name"]
        if on_loopback and not (_address(name) or name == self._own_name or f".{name}".endswith(".localhost")):
            raise Refusal(403, f"This server does not answer to {name}. Behind a proxy, give its public URL as --url.")
        if _address(reached) and not on_loopback and not self._open_to_network:
            raise Refusal(403, "This agent has no authentication, so it answers on loopback only.")
        origin = headers.get("origin")
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}", *self._origins):
            raise Refusal(403, "Web pages of another origin may not call this agent.")

    async def _read(self, headers: Headers, receive: Receive) -> bytes:
        length = headers.get("content-length", "")
        declared = float(length) if length.isdecimal() else 0
        body = bytearray()
        while max(declared, len(body)) <= self._max_body:
            message = await receive()
            if message["type"] == "http.disconnect":
                raise ClientDisconnect
            body += message.get("body", b"")
            if not message.get("more_body") and len(body) <= self._max_body:
                return bytes(body)
        raise Refusal(
            413, f"The request is over this server's limit of {self._max_body / 2**20:.4g} MiB.", limit=self._max_body
        )


def _route_path(scope: Scope) -> str:
    """The path below wherever the app is mounted."""
    path: str = scope["path"]
    root = scope.get("root_path", "")
    return path[len(root) :] if f"{path}/".startswith(f"{root}/") else path


def refusal_response(refusal: Refusal) -> Response:
    headers = {"WWW-Authenticate": "Bearer"} if refusal.status == HTTPStatus.UNAUTHORIZED else {}
    if refusal.retry_after:
        headers["Retry-After"] = str(refusal.retry_after)
    status = _STATUS_NAMES.get(refusal.status, "INVALID_ARGUMENT")
    error = {"code": refusal.status, "status": status, "message": str(refusal), **refusal.details}
    return JSONResponse({"error": error}, refusal.status, headers)


def _show(heading: str, body: bytes) -> None:
    # Masked before it is cut, or half of a secret could get through.
    text = mask(body[: _WIRE_CHARACTERS * 8].decode(errors="replace"))
    text = _WEBHOOK_SECRET.sub(r'\1"***"', text)
    wire.debug("%s %s", heading, text[:_WIRE_CHARACTERS].strip())


@lru_cache(256)
def _address(host: str) -> str | None:
    """The IP address that `host` spells, as IPv4 if it is one. None for a name."""
    try:
        address = ipaddress.ip_address(host.strip("[]"))
    except ValueError:
        return None
    return str(getattr(address, "ipv4_mapped", None) or address)
