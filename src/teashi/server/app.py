"""An agent as an ASGI application."""

import hashlib
import os
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route
from starlette.types import ASGIApp, Receive, Scope, Send

from teashi.a2a.server import push, views
from teashi.a2a.server.card import BEARER, Cards
from teashi.a2a.server.handler import Handler
from teashi.a2a.server.intake import Intake
from teashi.a2a.server.routes import GRACE_SECONDS, a2a_routes
from teashi.agent import ToolLike, as_agent
from teashi.agui.routes import agui_routes
from teashi.doors.desk import Desk
from teashi.errors import ConfigError, TeashiError
from teashi.gate.access import Access, Authenticate, Refusal, logger
from teashi.gate.guard import Guard, refusal_response
from teashi.gate.lifetime import Lifetime
from teashi.mcp.server import MCPEndpoint
from teashi.openai.routes import chat_routes
from teashi.server.operations import operation_routes
from teashi.tasks.arrivals import TaskLimits
from teashi.tasks.database import FOLDER
from teashi.tasks.service import Service
from teashi.tasks.types import Busy, Snapshot, Unavailable


def create_app(
    agent: ToolLike,
    *,
    db: str | os.PathLike[str] | None = None,
    temporal: str | None = None,
    retention_days: float | None = None,
    deps: Any = None,
    tokens: Iterable[str] | Mapping[str, str] = (),
    authenticate: Authenticate | None = None,
    security_scheme: Mapping[str, Any] | None = None,
    no_auth: bool = False,
    url: str | None = None,
    origins: Iterable[str] = (),
    allow_private_urls: bool = False,
    max_body_mb: float = 64,
    rate: int = 30_000,
    max_tasks: int = 1000,
    console: bool = False,
    trust: Iterable[str] = (),
    deps_for: Callable[[Any], Any] | None = None,
    daily_tokens: int | None = None,
) -> "App":
    """Serve an agent, or a plain function, over A2A. Nothing is opened until the app starts.

    Args:
        agent: An Agent, or a function to serve as a worker with no model.
        db: A SQLite path, a `postgresql://` URL or "memory". By default a file under `./.teashi/`.
        temporal: The address of Temporal, to run as one of several replicas on Postgres.
        retention_days: Delete tasks this long after they end. By default they are kept.
        deps: Given to tools as `Context.deps`.
        tokens: Bearer tokens, each a caller, or a mapping from each token to its caller's name.
        authenticate: Takes a request's headers and returns the caller's name, or None to refuse. May be async.
        security_scheme: What the card declares for `authenticate`, as A2A JSON. By default a bearer token.
        no_auth: Answer beyond loopback although there is no authentication.
        url: The public URL, behind a proxy. By default the card names the address that each caller used.
        origins: Origins of other web pages that may call the agent.
        allow_private_urls: Let webhooks and file URLs point at private and loopback addresses.
        max_body_mb: The largest request, and the most fetched for one message's file URLs, in MiB.
        rate: Requests a minute for each caller.
        max_tasks: Submitted and working tasks for each caller.
        console: Also serve the web console, at `/console`.
        trust: Callers, such as planners, that are believed when they say which user they act for.
        deps_for: Takes the user's name and returns their `Context.deps`, in the place of `deps`. May be async.
        daily_tokens: Tokens that each user's tasks may use in a day. By default there is no limit.
    """
    agent = as_agent(agent)
    _check_positive(
        retention_days=retention_days,
        max_body_mb=max_body_mb,
        rate=rate,
        max_tasks=max_tasks,
        daily_tokens=daily_tokens,
    )
    if deps_for is not None and (deps is not None or not callable(deps_for)):
        raise ConfigError("deps_for must be a function of the user's name, and takes the place of deps.")
    if url is not None and not re.fullmatch(r"https?://[^/@?#\s]+(/[^?#\s]*)?", url):
        raise ConfigError("The public URL must look like https://agents.example.com/sales.")
    url, max_bytes, model = url and url.rstrip("/"), int(max_body_mb * 2**20), agent.resolved_model.name
    access = Access(tokens, authenticate, rate, trust)
    schemes = {"bearer": BEARER} if access.has_tokens or (authenticate and not security_scheme) else {}
    cards = Cards(agent, {**schemes, "custom": security_scheme} if security_scheme else schemes)

    async def deliver(snapshot: Snapshot, config: bytes) -> None:
        await push.deliver(
            snapshot.run.id, lambda: views.task(snapshot, [], model), config, allow_private=allow_private_urls
        )

    service = Service(
        agent,
        db or _default_database(agent.name),
        deliver=deliver,
        deps=deps,
        deps_for=deps_for,
        temporal=temporal,
        retention_days=retention_days,
        limits=TaskLimits(max_tasks, daily_tokens),
    )
    handler = Handler(service, cards, Intake(access, max_bytes, allow_private_urls), model)
    desk = Desk(service, access)
    routes: list[BaseRoute] = [
        Route("/mcp", MCPEndpoint(desk)),
        *chat_routes(desk),
        *agui_routes(desk),
        *operation_routes(service, access),
    ]
    if console:
        from teashi.console import routes as console_routes

        routes += console_routes(agent, service.store)
    routes += a2a_routes(service, handler, cards, url, model)
    inner = Starlette(routes=routes, exception_handlers={Unavailable: _refused, Busy: _refused})
    guard = Guard(
        inner, access, url=url, origins=origins, no_auth=no_auth, max_body=max_bytes, on_refusal=service.metrics.refused
    )
    return App(guard, Parts(service, Lifetime(service), handler, cards, access, url, max_bytes, no_auth))


@dataclass(frozen=True, slots=True)
class Parts:
    """What a host needs to serve the same agent on another transport."""

    service: Service
    lifetime: Lifetime
    handler: Handler
    cards: Cards
    access: Access
    url: str | None
    max_bytes: int
    no_auth: bool


class App:
    """Starts at the ASGI lifespan, in `async with`, or else at its first request."""

    def __init__(self, http: ASGIApp, parts: Parts) -> None:
        self._http, self.parts, self._lifetime = http, parts, parts.lifetime

    async def __aenter__(self) -> None:
        # Returns nothing, so that the app itself can be its host's lifespan.
        await self._lifetime.start()

    async def __aexit__(self, *exception: object) -> None:
        await self._lifetime.stop(GRACE_SECONDS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._lifetime.lifespan(receive, send, GRACE_SECONDS)
            return
        if scope["type"] != "http":
            await send({"type": "websocket.close"})
            return
        try:
            await self._lifetime.start()
        except TeashiError as error:
            logger.error("%s", error)
            refusal = Refusal(503, "The agent could not start. The server's log has the details.")
            await refusal_response(refusal)(scope, receive, send)
            return
        await self._http(scope, receive, send)


async def _refused(request: Request, error: Any) -> Response:
    request.state.refusal = Refusal.of(error)
    return refusal_response(request.state.refusal)


def _default_database(name: str) -> Path:
    """One file for each agent, so that several can be served from one folder."""
    plain = re.sub(r"[^\w-]+", "_", name)[:60]
    suffix = "" if plain == name else "-" + hashlib.sha256(name.encode()).hexdigest()[:8]
    return FOLDER / f"{plain}{suffix}.db"


def _check_positive(**limits: float | None) -> None:
    for name, limit in limits.items():
        if limit is not None and not 0 < limit < float("inf"):
            raise ConfigError(f"{name} must be a number above zero, not {limit}.")
