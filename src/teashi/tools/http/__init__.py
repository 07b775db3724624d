"""An HTTP endpoint as a tool, declared without code."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from teashi.errors import ConfigError, ToolError
from teashi.plumbing.variables import conceal_settings
from teashi.tools.arguments import validate
from teashi.tools.http.endpoint import PLACEHOLDER, READING, Endpoint, Slot, check_url
from teashi.tools.http.headers import Headers, declared_headers
from teashi.tools.http.sending import exchange
from teashi.tools.schema import check_schema
from teashi.tools.tool import Tool

__all__ = ["http_tool"]


def http_tool(
    name: str,
    description: str,
    url: str,
    *,
    method: str = "GET",
    parameters: Mapping[str, str | Mapping[str, Any]] | None = None,
    headers: Headers | None = None,
    query: Mapping[str, Any] | None = None,
    examples: Mapping[str, Mapping[str, Any]] | None = None,
    approval: bool | Callable[..., bool] | None = None,
    timeout: float | None = None,
) -> Tool:
    """A tool that sends one kind of request. The model fills `parameters` and sees nothing else.

    Args:
        url: Each `{name}` in it is a parameter, a string unless `parameters` says otherwise.
        parameters: For each, a type's name or a JSON Schema. It is required unless it has a `default` or
            `required: False`. It goes in the query of a GET or DELETE and in the JSON body of other methods, unless
            `in` says "query" or "body".
        headers: Sent with every request, like `query`. The place for credentials. A function of the Context
            gives each person's own.
        approval: By default, needed unless the method only reads.
    """
    method = method.upper()
    check_url(url)
    in_url = PLACEHOLDER.findall(url)
    properties, required, slots = dict[str, Any](), list[str](), dict[str, Slot]()
    for key, declared in {**dict.fromkeys(in_url, "string"), **(parameters or {})}.items():
        try:
            slots[key], properties[key], needed = _parameter(key, declared, key in in_url, method)
        except ConfigError as error:
            raise ConfigError(f"The parameter {key!r} of {name}: {error}") from None
        required += [key] if needed else []
    conceal_settings({**{k: v for k, v in parse_qsl(urlsplit(url).query) if "{" not in v}, **(query or {})})
    has_body = any(slot.place == "body" for slot in slots.values())
    endpoint = Endpoint(
        method, url, slots, declared_headers(headers), dict(query or {}), "application/json" if has_body else None
    )
    made: Tool = Tool(
        name,
        description,
        {"type": "object", "properties": properties, "required": required, "additionalProperties": False},
        partial(exchange, endpoint),
        examples=examples or {},
        approval=method not in READING if approval is None else approval,
        timeout=timeout,
        idempotent=True if method in READING else None,
    )
    for request, arguments in made.examples.items():
        try:
            validate(made, dict(arguments))
        except ToolError as error:
            raise ConfigError(f"The example {request!r} of {name} does not fit its parameters: {error}") from None
    return made


def _parameter(name: str, declared: str | Mapping[str, Any], in_url: bool, method: str) -> tuple[Slot, Any, bool]:
    schema: dict[str, Any] = {"type": declared} if isinstance(declared, str) else dict(declared)
    usual = "path" if in_url else "query" if method in (*READING, "DELETE") else "body"
    place = schema.pop("in", usual)
    if place not in (("path", "query") if in_url else ("query", "body")):
        reason = f"the URL has no {{{name}}}" if place == "path" else "the model fills the URL, query and body only"
        raise ConfigError(f"it cannot be in {place!r}, as {reason}.")
    needed = schema.pop("required") if isinstance(schema.get("required"), bool) else "default" not in schema
    if in_url and not needed and schema.get("default") is None:
        raise ConfigError("it is in the URL, so it needs a default to be optional.")
    slashes = bool(schema.pop("slashes", False))
    if not schema.keys() & {"type", "enum", "const", "anyOf", "oneOf", "default", "properties", "items"}:
        schema["type"] = "string"
    check_schema(schema)
    return Slot(name, "path" if in_url else place, slashes=slashes, default=schema.get("default")), schema, needed
