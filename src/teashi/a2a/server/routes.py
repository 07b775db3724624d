"""The HTTP routes."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from email.utils import formatdate
from functools import lru_cache
from typing import Any, cast

from a2a.server.context import ServerCallContext
from a2a.server.request_handlers.response_helpers import build_error_response
from a2a.server.routes import create_agent_card_routes, create_jsonrpc_routes, create_rest_routes
from a2a.server.routes.common import ServerCallContextBuilder
from a2a.utils.constants import A2A_JSON_MEDIA_TYPE
from a2a.utils.error_handlers import build_rest_error_payload
from a2a.utils.errors import ContentTypeNotSupportedError
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route

from teashi.a2a.server.calls import Asked
from teashi.a2a.server.card import Cards
from teashi.a2a.server.handler import Handler
from teashi.a2a.server.offload import Offload
from teashi.a2a.server.polling import polling_routes
from teashi.tasks.service import Service

GRACE_SECONDS = 10
"""How long running turns get to finish when the server is stopped."""

Endpoint = Callable[[Request], Awaitable[Response]]
# What curl and HTTP libraries send when they are told nothing.
_UNLABELLED = ("", "application/x-www-form-urlencoded", "application/octet-stream")


class _Contexts(ServerCallContextBuilder):
    def __init__(self, url: str | None) -> None:
        self._url = url

    def url(self, request: Request) -> str:
        """The public URL if one was given, or else the address that the caller used, which works for them."""
        return self._url or f"{request.scope['scheme']}://{request.headers['host']}{request.scope.get('root_path', '')}"

    def build(self, request: Request) -> ServerCallContext:
        headers, notes = dict(request.headers), request.scope["state"]
        # A request typed by hand often names no version. Its method or path, such as `message/send`, then implies one.
        implied = notes.get("version", "")
        headers["a2a-version"] = headers.get("a2a-version") or request.query_params.get("A2A-Version") or implied
        return Asked(notes, headers, self.url(request), notes["offload"]).context()


async def _offloaded(endpoint: Endpoint, request: Request) -> Response:
    offload = request.state.offload = Offload(len(await request.body()))
    response: Any = await offload.run(endpoint(request))
    if hasattr(response, "body_iterator"):
        response.body_iterator = offload.each(response.body_iterator)
    return cast(Response, response)


def _check_content_type(request: Request) -> None:
    """Checked only for a client that names its A2A version, since a request typed by hand is often mislabelled."""
    kind = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    if "a2a-version" in request.headers and kind not in _UNLABELLED and not kind.endswith(("/json", "+json")):
        raise ContentTypeNotSupportedError("The request's Content-Type must be application/json.")


def _rest_route(route: Route) -> Route:
    """Wrap one of the SDK's routes. Its reply stays `application/a2a+json` only for clients that use that type."""

    async def serve(request: Request) -> Response:
        request.state.version = "0.3" if route.path.startswith("/v1/") else "1.0"
        try:
            if await request.body():
                _check_content_type(request)
        except ContentTypeNotSupportedError as error:
            # The specification's status. The SDK's own is 400.
            return JSONResponse({"error": build_rest_error_payload(error)["error"] | {"code": 415}}, 415)
        response = await _offloaded(route.endpoint, request)
        knows = A2A_JSON_MEDIA_TYPE in request.headers.get("accept", "") + request.headers.get("content-type", "")
        if not knows and response.headers.get("content-type") == A2A_JSON_MEDIA_TYPE:
            response.headers["content-type"] = "application/json"
        return response

    return Route(route.path, serve, methods=route.methods)


def a2a_routes(service: Service, handler: Handler, cards: Cards, url: str | None, model: str) -> list[BaseRoute]:
    contexts, started = _Contexts(url), formatdate(usegmt=True)

    @lru_cache(16)
    def card_endpoint(url: str) -> Endpoint:
        return create_agent_card_routes(cards.public(url), cache_control="max-age=60")[0].endpoint

    async def card(request: Request) -> Response:
        response = await card_endpoint(contexts.url(request))(request)
        response.headers["Last-Modified"] = started
        return response

    # The SDK would cut streams at the signal. We end them ourselves, once their turns have had their time.
    grace = GRACE_SECONDS + 2
    (jsonrpc,) = create_jsonrpc_routes(handler, "/", contexts, enable_v0_3_compat=True, shutdown_grace_period=grace)

    async def call(request: Request) -> Response:
        try:
            _check_content_type(request)
        except ContentTypeNotSupportedError as error:
            return JSONResponse(build_error_response(None, error))
        return await _offloaded(dispatch, request)

    async def dispatch(request: Request) -> Response:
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
        *polling_routes(handler, service.store, contexts.build, model),
        # Without the SDK's mount for tenants, which would repeat these under any prefix, public ones included.
        *(_rest_route(route) for route in rest if isinstance(route, Route)),
    ]
