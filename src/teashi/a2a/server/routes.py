"""The HTTP routes."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from email.utils import formatdate
from functools import lru_cache

from a2a.server.context import ServerCallContext
from a2a.server.routes import create_agent_card_routes, create_jsonrpc_routes, create_rest_routes
from a2a.server.routes.common import ServerCallContextBuilder
from a2a.utils.constants import A2A_JSON_MEDIA_TYPE
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route
from starlette.types import Message, Receive, Scope, Send

from teashi.a2a.server.card import Cards
from teashi.a2a.server.handler import Handler, call_context
from teashi.a2a.server.polling import polling_routes
from teashi.tasks.service import Service

GRACE_SECONDS = 10
"""How long running turns get to finish when the server is stopped."""


class _Contexts(ServerCallContextBuilder):
    def __init__(self, url: str | None) -> None:
        self._url = url

    def url(self, request: Request) -> str:
        """Unless told, the address at which the caller reached us, which is one that works for them."""
        return self._url or f"{request.scope['scheme']}://{request.headers['host']}{request.scope.get('root_path', '')}"

    def build(self, request: Request) -> ServerCallContext:
        headers = dict(request.headers)
        # A person's first curl names no version, but its method or path belongs to only one.
        implied = request.scope["state"].get("version", "")
        headers["a2a-version"] = headers.get("a2a-version") or request.query_params.get("A2A-Version") or implied
        return call_context(request.scope["state"], headers, self.url(request))


class _RestEndpoint:
    """One of the SDK's. Its reply stays `application/a2a+json` only for clients that use that type."""

    def __init__(self, route: Route) -> None:
        self._app, self._version = route.app, "0.3" if route.path.startswith("/v1/") else "1.0"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def relabel(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                if headers.get("content-type") == A2A_JSON_MEDIA_TYPE:
                    headers["content-type"] = "application/json"
            await send(message)

        scope["state"]["version"] = self._version
        asked = Headers(scope=scope)
        knows = A2A_JSON_MEDIA_TYPE in asked.get("accept", "") + asked.get("content-type", "")
        await self._app(scope, receive, send if knows else relabel)


def a2a_routes(service: Service, handler: Handler, cards: Cards, url: str | None, model: str) -> list[BaseRoute]:
    contexts, started = _Contexts(url), formatdate(usegmt=True)

    @lru_cache(16)
    def card_endpoint(url: str) -> Callable[[Request], Awaitable[Response]]:
        return create_agent_card_routes(cards.public(url), cache_control="max-age=60")[0].endpoint

    async def card(request: Request) -> Response:
        response = await card_endpoint(contexts.url(request))(request)
        response.headers["Last-Modified"] = started
        return response

    async def health(request: Request) -> Response:
        return JSONResponse({"status": "ok"})

    async def readiness(request: Request) -> Response:
        return JSONResponse({"status": "ok"}) if await service.ready() else JSONResponse({"status": "unavailable"}, 503)

    # The SDK would cut streams at the signal. We end them ourselves, once their turns have had their time.
    grace = GRACE_SECONDS + 2
    (jsonrpc,) = create_jsonrpc_routes(handler, "/", contexts, enable_v0_3_compat=True, shutdown_grace_period=grace)

    async def call(request: Request) -> Response:
        # The request keeps what it parsed. Reporting a fault in it is left to the SDK.
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            request.state.version = "0.3" if "/" in (await request.json())["method"] else "1.0"
        response: Response = await jsonrpc.endpoint(request)
        return response

    rest = create_rest_routes(handler, contexts, enable_v0_3_compat=True, shutdown_grace_period=grace)
    return [
        Route("/", call, methods=["POST"]),
        Route("/.well-known/agent-card.json", card),
        Route("/.well-known/agent.json", card),
        Route("/healthz", health),
        Route("/readyz", readiness),
        *polling_routes(handler, service.store, contexts.build, model),
        # Without the SDK's mount for tenants, which would repeat these under any prefix, public ones included.
        *(Route(r.path, _RestEndpoint(r), methods=r.methods) for r in rest if isinstance(r, Route)),
    ]
