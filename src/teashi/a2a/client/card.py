"""Finds a worker's Agent Card and reads it leniently: informal servers promise nothing but a name."""

import asyncio
import re
from dataclasses import dataclass, replace
from typing import Any

from yarl import URL

from teashi.a2a.client.http import Unreachable, WorkerAccess, WorkerRefused, is_nearby, read_json, send

POLLING = "polling"
"""The binding of the informal dialect that has `POST /tasks` and `GET /tasks/ID`."""

_PATHS = (".well-known/agent-card.json", ".well-known/agent.json")
_BINDINGS = ("JSONRPC", "HTTP+JSON", "GRPC")
_WILDCARDS = ("0.0.0.0", "::")
_REST_ROUTE = re.compile(r"(/v1)?/message:(send|stream)/?$")
_LARGEST_CARD = 2**20
_PATIENCE = 15.0


@dataclass(frozen=True)
class Route:
    binding: str
    url: str
    version: str = ""
    tenant: str = ""
    streaming: bool = False


@dataclass(frozen=True)
class Card:
    """What teashi uses of a card, its text capped."""

    name: str
    description: str
    examples: tuple[str, ...]
    routes: tuple[Route, ...]
    """Ways to reach the agent, the likeliest first."""
    input_modes: tuple[str, ...] = ()
    extended: bool = False
    key_header: str = ""
    """Where the token goes, if the card asks for an API key and not for a bearer token."""


async def fetch_card(access: WorkerAccess, timeout: float) -> Card:
    patience = min(timeout, _PATIENCE)
    try:
        async with asyncio.timeout(patience):
            return await _first_card(access)
    except TimeoutError:
        raise Unreachable(f"{access.url} did not send its Agent Card within {patience:g} s.") from None


async def _first_card(access: WorkerAccess) -> Card:
    given = URL(access.url)
    is_card = given.path.endswith(".json")
    candidates = [given] if is_card else [(given / path).with_query(given.query) for path in _PATHS]
    if not is_card and given.path.strip("/"):
        # The address may be a card under any name, or an endpoint whose card is at the root.
        candidates += [given, *(given.origin() / path for path in _PATHS)]
    denied: WorkerRefused | None = None
    for candidate in candidates:
        try:
            response = await send(access, "GET", str(candidate), headers={"A2A-Version": "1.0"})
            raw = await read_json(response, _LARGEST_CARD)
        except WorkerRefused as error:
            denied = denied or (error if error.status not in (404, 405) else None)
            continue
        if isinstance(raw, dict) and _text(raw.get("name"), 1):
            card = read_card(raw, response.url)
            # A card at the root that leads elsewhere is another agent's.
            if candidate.path.startswith(given.path.rstrip("/")) or _leads_to(card, given):
                return card
    tried = " and ".join(str(candidate) for candidate in candidates[:2])
    raise WorkerRefused(
        f"Found no Agent Card at {tried}. {denied or 'Give the address of an A2A agent or of its card.'}"
    )


def _leads_to(card: Card, url: URL) -> bool:
    return any(URL(route.url).path.rstrip("/") == url.path.rstrip("/") for route in card.routes)


def read_card(raw: dict[str, Any], source: URL) -> Card:
    skills = [skill if isinstance(skill, dict) else {"name": skill} for skill in _items(raw.get("skills"))[:50]]
    capabilities = _mapping(raw.get("capabilities"))
    modes = [*_items(raw.get("defaultInputModes")), *(m for skill in skills for m in _items(skill.get("inputModes")))]
    examples = [_text(example, 200) for skill in skills for example in _items(skill.get("examples"))]
    return Card(
        name=_text(raw.get("name"), 100),
        description=_describe(_text(raw.get("description"), 600), skills),
        examples=tuple(dict.fromkeys(filter(None, examples)))[:8],
        routes=_routes(raw, source, streaming=capabilities.get("streaming") is True),
        input_modes=tuple(dict.fromkeys(_text(mode, 100).lower().partition(";")[0] for mode in modes))[:50],
        extended=True in (capabilities.get("extendedAgentCard"), raw.get("supportsAuthenticatedExtendedCard")),
        key_header=_key_header(_mapping(raw.get("securitySchemes"))),
    )


def _describe(description: str, skills: list[dict[str, Any]]) -> str:
    lines = [description]
    for skill in skills:
        name, detail = _text(skill.get("name"), 60), _text(skill.get("description"), 200)
        # Many cards repeat the agent's description as its only skill.
        if (detail or name) not in description:
            lines.append(f"- {name}: {detail}" if name and detail else f"- {name or detail}")
    return "\n".join(lines).strip()[:1500]


def _routes(raw: dict[str, Any], source: URL, *, streaming: bool) -> tuple[Route, ...]:
    offered = [
        (item.get("protocolBinding") or item.get("transport"), item, _text(item.get("protocolVersion"), 20) or "1.0")
        for item in map(_mapping, _items(raw.get("supportedInterfaces"))[:20])
    ] or [
        (item.get("preferredTransport") or item.get("transport"), item, _text(raw.get("protocolVersion"), 20) or "0.3")
        for item in map(_mapping, [raw, *_items(raw.get("additionalInterfaces"))[:20]])
    ]
    routes = [route for binding, item, version in offered if (route := _route(binding, item, version, source))]
    # gRPC needs an extra and has a port of its own, to which the token is not sent.
    routes.sort(key=lambda route: (route.binding == "GRPC", route.version != "1.0"))
    if streaming:  # Some cards promise streaming that the server then refuses.
        routes = [each for route in routes for each in (replace(route, streaming=True), route)]
    if source.path.endswith("/agent.json") or not routes:
        base = source.with_path(source.path.rpartition("/")[0].removesuffix("/.well-known"))
        versioned = any(key in raw for key in ("supportedInterfaces", "protocolVersion", "preferredTransport"))
        routes = routes or [Route("JSONRPC", str(base), "0.3")]
        routes.insert(len(routes) if versioned else 0, Route(POLLING, str(base / "tasks")))
    return tuple(routes)


def _route(binding: Any, item: dict[str, Any], version: str, source: URL) -> Route | None:
    address, binding = _text(item.get("url"), 2000), _text(binding, 20).upper()
    # Some cards give the address of the streaming route instead of the service's.
    if binding in ("", "HTTP+JSON") and _REST_ROUTE.search(address):
        address, binding = _REST_ROUTE.sub("", address), "HTTP+JSON"
    binding = binding or "JSONRPC"
    if not address or binding not in _BINDINGS:
        return None
    try:
        url = _reachable(address, source, grpc=binding == "GRPC")
    except ValueError:
        return None
    return Route(binding, str(url), "0.3" if version.startswith("0.") else "1.0", _text(item.get("tenant"), 200))


def _reachable(address: str, source: URL, *, grpc: bool) -> URL:
    """The advertised address, unless it only makes sense on the worker's own machine."""
    if grpc:
        scheme, _, address = address.rpartition("://")
        secure = scheme in ("https", "grpcs") or (not scheme and source.scheme == "https")
        address = f"{'https' if secure else 'http'}://{address.lstrip('/')}"
    url = source.join(URL(address)).with_user(None)
    if url.scheme not in ("http", "https"):
        raise ValueError(address)
    # localhost and 127.0.0.1 on one port are the same server, and the token is for the spelling that the user gave.
    if url.host in _WILDCARDS or (is_nearby(url) and (not is_nearby(source) or url.port == source.port)):
        return url.with_host(source.host or "") if grpc else source.origin().join(url.relative())
    return url


def _key_header(schemes: dict[str, Any]) -> str:
    keys = [_mapping(_mapping(scheme).get("apiKeySecurityScheme", scheme)) for scheme in schemes.values()]
    if keys and all("header" in (key.get("location"), key.get("in")) for key in keys):
        name = _text(keys[0].get("name"), 60)
        return name if re.fullmatch(r"[A-Za-z0-9_-]+", name) else ""
    return ""


def _text(value: Any, limit: int) -> str:
    if not isinstance(value, str):
        return ""
    return " ".join(value[: limit * 4].split())[:limit].encode(errors="replace").decode()


def _items(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
