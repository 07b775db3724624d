"""From a model's arguments to an HTTP request. No I/O.

Arguments fill declared slots only. Nothing they hold can reach the host, a header, or another path segment.
"""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias
from urllib.parse import quote, unquote_plus, urlencode, urlsplit

from teashi.errors import ConfigError, ToolError
from teashi.tools.http.headers import Headers

Place: TypeAlias = Literal["path", "query", "body", "whole body"]

PLACEHOLDER = re.compile(r"\{([^{}/]+)\}")
READING = ("GET", "HEAD", "OPTIONS")
METHODS = (*READING, "POST", "PUT", "PATCH", "DELETE")
FORM = "application/x-www-form-urlencoded"
_URL_SYNTAX = "!$&'()*+,/:;=?@[]%{}"
_SEPARATORS = {"spaceDelimited": " ", "pipeDelimited": "|"}


@dataclass(frozen=True, slots=True)
class Slot:
    """Where one argument goes. `style` and `explode` are OpenAPI's; the place "path" is any {name} in the URL."""

    name: str
    place: Place
    style: str = "form"
    explode: bool = True
    slashes: bool = False
    default: Any = None
    fields: Mapping[str, "Slot"] = field(default_factory=dict)
    """For a form body, the fields that say how they are encoded."""


@dataclass(frozen=True, slots=True)
class Endpoint:
    method: str
    url: str = field(repr=False)
    slots: Mapping[str, Slot]
    """By argument name."""
    headers: Headers = field(default_factory=dict, repr=False)
    query: Mapping[str, Any] = field(default_factory=dict, repr=False)
    media_type: str | None = None
    """Of the body; None when there is none."""

    def __post_init__(self) -> None:
        check_url(self.url)
        if self.method not in METHODS:
            raise ConfigError(f"{self.method!r} is not an HTTP method; use one of {', '.join(METHODS)}.")

    def request(self, arguments: Mapping[str, Any]) -> tuple[str, bytes | None]:
        """The encoded URL and the body."""
        given = [
            (slot, arguments.get(key, slot.default))
            for key, slot in self.slots.items()
            if key in arguments or slot.default is not None
        ]
        try:
            return self._url(given), self._body(given)
        except UnicodeEncodeError:
            raise ToolError("An argument holds a broken character (a lone surrogate).") from None

    def arguments_for(self, query: Mapping[str, str]) -> dict[str, str]:
        """The arguments that set those of these query parameters that the model can set."""
        keys = {slot.name: key for key, slot in self.slots.items() if slot.place != "body"}
        return {keys[name]: value for name, value in query.items() if name in keys}

    def _url(self, given: list[tuple[Slot, Any]]) -> str:
        filling = {slot.name: (slot, value) for slot, value in given if slot.place == "path" and value is not None}
        if missing := [name for name in PLACEHOLDER.findall(self.url) if name not in filling]:
            raise ToolError(f"{missing[0]} is required.")
        parts = urlsplit(self.url)
        path = "".join(
            _segment(*filling[piece]) if index % 2 else quote(piece, _URL_SYNTAX)
            for index, piece in enumerate(PLACEHOLDER.split(parts.path))
        )
        written = "".join(
            quote(_text(filling[piece][1]), "") if index % 2 else quote(piece, _URL_SYNTAX)
            for index, piece in enumerate(PLACEHOLDER.split(parts.query))
        )
        fixed = [pair for name, value in self.query.items() for pair in _pairs(Slot(name, "query"), value)]
        chosen = [pair for slot, value in given if slot.place == "query" for pair in _pairs(slot, value)]
        taken = {name.lower() for name in (*self.query, *map(unquote_plus, re.findall(r"([^&=]+)=[^&]*", written)))}
        if clash := [name for name, _ in chosen if name.lower() in taken]:
            raise ToolError(f"{clash[0]} is fixed and cannot be set.")
        query = "&".join(filter(None, [written, urlencode(fixed + chosen, safe=",", quote_via=quote)]))
        return f"{parts.scheme}://{parts.netloc}{path or '/'}{'?' if query else ''}{query}"

    def _body(self, given: list[tuple[Slot, Any]]) -> bytes | None:
        if self.media_type is None:
            return None
        body: Any = {slot.name: value for slot, value in given if slot.place == "body"}
        if any(slot.place == "whole body" for slot in self.slots.values()):
            body = next((value for slot, value in given if slot.place == "whole body"), None)
            if body is None:
                return None
        if self.media_type == FORM and isinstance(body, dict):
            declared = {name: inner for slot in self.slots.values() for name, inner in slot.fields.items()}
            slots = [(declared.get(name) or _form_field(name, value), value) for name, value in body.items()]
            return urlencode([pair for slot, value in slots for pair in _pairs(slot, value)]).encode()
        if isinstance(body, str) and "json" not in self.media_type:
            return body.encode()
        return json.dumps(body, ensure_ascii=False, default=str).encode()


def check_url(url: str) -> None:
    try:
        parts = urlsplit(url)
        if "{" in parts.netloc:
            raise ConfigError("A parameter cannot be part of the URL's host: the model must not choose the server.")
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid or re.search(r"\s", parts.netloc):
        shown = url.partition("?")[0].rpartition("@")[2]
        raise ConfigError(f"{shown!r} is not a full URL such as https://api.example.com/items.")
    if "@" in parts.netloc:
        raise ConfigError("Put the credentials in an Authorization header, not in the URL.")


def origin(url: str) -> str:
    parts = urlsplit(url)
    default = ":443" if parts.scheme == "https" else ":80"
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2].lower().removesuffix(default)}"


def _segment(slot: Slot, value: Any) -> str:
    text = _text(value)
    pieces = text.split("/") if slot.slashes else [text]
    # Encoding is not enough: many servers and proxies decode %2F and resolve dots before they route.
    if any(
        not piece.partition(";")[0].strip(". ") or re.search(r"(?i)[/\\\x00-\x1f]|%(2e|2f|5c)", piece)
        for piece in pieces
    ):
        shape = "a relative path without empty parts, dot parts or backslashes"
        raise ToolError(
            f"{slot.name} must be {shape if slot.slashes else 'one path segment: no slashes, not . or ..'}."
        )
    return "/".join(quote(piece, ",") for piece in pieces)


def _form_field(name: str, value: Any) -> Slot:
    return Slot(name, "body", "deepObject" if isinstance(value, dict) else "form")


def _pairs(slot: Slot, value: Any) -> Iterator[tuple[str, str]]:
    if value is None:
        return
    if isinstance(value, dict | list) and slot.style == "deepObject":
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _pairs(Slot(f"{slot.name}[{key}]", slot.place, slot.style), item)
    elif slot.style == "json":
        yield slot.name, json.dumps(value, ensure_ascii=False, default=str)
    elif isinstance(value, dict):
        pairs = [(key, _text(item)) for key, item in value.items() if item is not None]
        yield from pairs if slot.explode else [(slot.name, ",".join(text for pair in pairs for text in pair))]
    elif isinstance(value, list) and slot.explode:
        yield from ((slot.name, _text(item)) for item in value)
    else:
        yield slot.name, _text(value, _SEPARATORS.get(slot.style, ","))


def _text(value: Any, separator: str = ",") -> str:
    if isinstance(value, list):
        return separator.join(map(_text, value))
    if isinstance(value, float) and value.is_integer():
        # JSON Schema counts 7.0 as an integer, but a server that parses /items/7.0 does not.
        return str(int(value))
    return json.dumps(value, ensure_ascii=False, default=str) if isinstance(value, (bool, dict)) else str(value)
