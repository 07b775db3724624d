"""The operations of an OpenAPI 3 document, as JSON Schemas and slots. No I/O."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote

from teashi.errors import ConfigError
from teashi.tools.http.endpoint import FORM, METHODS, PLACEHOLDER, Slot

_LONGEST_DESCRIPTION = 1000
_MOST_SUBSCHEMAS = 400
"""Per parameter. Past this, or round a cycle, a reference stays unexpanded and its server does the checking."""
_ONE_SCHEMA = ("items", "additionalProperties", "not")
_MANY_SCHEMAS = ("allOf", "anyOf", "oneOf", "prefixItems")
_KEPT = {
    *("type", "enum", "const", "default", "description", "format", "pattern", "multipleOf", "uniqueItems"),
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "minLength", "maxLength", "minItems", "maxItems"),
}


class Unsupported(Exception):
    """This operation cannot become a tool."""


@dataclass(frozen=True)
class Operation:
    document: Mapping[str, Any]
    method: str
    path: str
    spec: Mapping[str, Any]
    shared: Mapping[str, Any]
    """The path item, whose parameters and servers its operations inherit."""

    @property
    def name(self) -> str:
        return str(self.spec.get("operationId") or re.sub(r"\W+", "_", f"{self.method.lower()} {self.path}").strip("_"))

    @property
    def labels(self) -> tuple[str, ...]:
        return self.name, f"{self.method} {self.path}", *(f"tag:{tag}" for tag in self.spec.get("tags") or ())

    @property
    def description(self) -> str:
        texts = dict.fromkeys(str(self.spec.get(key) or "").strip() for key in ("summary", "description"))
        return "\n".join(filter(None, texts))[:_LONGEST_DESCRIPTION] or f"{self.method} {self.path}"

    @property
    def server(self) -> str:
        return server_url(self.spec.get("servers") or self.shared.get("servers") or self.document.get("servers"))

    def inputs(self, fixed: Collection[str]) -> tuple[dict[str, Any], dict[str, Slot], str | None]:
        """The arguments' schema, their slots, and the body's media type. Query parameters in `fixed` are left out."""
        fields = list(self._parameters(fixed))
        media_type, body = self._body({_argument(slot.name) for slot, _, _ in fields})
        properties, required, slots = dict[str, Any](), list[str](), dict[str, Slot]()
        for slot, schema, needed in fields + body:
            key = _argument(slot.name)
            while key in slots:
                key += "_"
            properties[key], slots[key] = schema, slot
            required += [key] if needed else []
        schema = {"type": "object", "properties": properties, "required": required, "additionalProperties": False}
        return schema, slots, media_type

    def _parameters(self, fixed: Collection[str]) -> Iterator[tuple[Slot, Any, bool]]:
        listed = [*(self.shared.get("parameters") or ()), *(self.spec.get("parameters") or ())]
        declared = {(p["in"], p["name"]): p for p in (resolve(self.document, item) for item in listed)}
        for name in PLACEHOLDER.findall(self.path):
            declared.setdefault(("path", name), {"schema": {"type": "string"}})
        schemes = (self.document.get("components") or {}).get("securitySchemes") or {}
        keys = [scheme.get("name", "") for scheme in schemes.values() if scheme.get("in") == "query"]
        hidden = {name.lower() for name in (*fixed, *keys)}
        for (place, name), parameter in declared.items():
            if place not in ("path", "query") or (place == "query" and name.lower() in hidden):
                continue
            content = next(iter((parameter.get("content") or {}).values()), None)
            schema = self._schema((content or parameter).get("schema"))
            if parameter.get("description"):
                schema["description"] = str(parameter["description"])[:_LONGEST_DESCRIPTION]
            style = "json" if content else parameter.get("style", "form")
            if style in ("label", "matrix"):
                raise Unsupported(f"its parameter {name} has the {style} style")
            slashes = bool(parameter.get("x-multi-segment") or parameter.get("allowReserved"))
            slot = Slot(name, place, style, parameter.get("explode", style == "form"), slashes)
            yield slot, schema, place == "path" or bool(parameter.get("required"))

    def _body(self, taken: set[str]) -> tuple[str | None, list[tuple[Slot, Any, bool]]]:
        body = resolve(self.document, self.spec.get("requestBody") or {})
        content = {kind.partition(";")[0].strip(): media for kind, media in (body.get("content") or {}).items()}
        usable = [kind for kind in content if kind.endswith("json") or kind in (FORM, "text/plain", "*/*")]
        if not usable:
            if content and (body.get("required") or self.method not in ("GET", "DELETE")):
                raise Unsupported(f"its body is {', '.join(content)}")
            return None, []
        kind = min(usable, key=lambda kind: (kind != "application/json", not kind.endswith("json")))
        schema = self._schema((content[kind] or {}).get("schema"))
        media_type = "application/json" if "*" in kind else kind
        fields, needed = schema.get("properties"), schema.get("required", ())
        is_record = fields and not schema.get("additionalProperties") and not any(k in schema for k in _MANY_SCHEMAS)
        if is_record and fields and taken.isdisjoint(map(_argument, fields)):
            return media_type, [(Slot(name, "body"), field, name in needed) for name, field in fields.items()]
        return media_type, [(Slot("body", "whole body"), schema, bool(body.get("required")))]

    def _schema(self, schema: Any) -> dict[str, Any]:
        return _Converter(self.document).convert(schema, ())


def operations(document: Mapping[str, Any]) -> Iterator[Operation]:
    for path, item in (document.get("paths") or {}).items():
        if path.startswith("/"):
            shared = resolve(document, item or {})
            for method, spec in shared.items():
                if method.upper() in METHODS:
                    yield Operation(document, method.upper(), path, spec, shared)


def server_url(servers: Any) -> str:
    server = servers[0] if servers else {}
    variables = server.get("variables") or {}
    return PLACEHOLDER.sub(
        lambda found: str(variables.get(found[1], {}).get("default", found[0])), server.get("url", "/")
    )


def resolve(document: Mapping[str, Any], item: Any) -> Any:
    """Follow `$ref`s. Only those inside the document: it must not make us read files or fetch addresses."""
    seen = set()
    while isinstance(item, dict) and isinstance(ref := item.get("$ref"), str):
        if not ref.startswith("#/"):
            raise ConfigError(f"$ref {ref!r} points outside the document; bundle it into one file first")
        if ref in seen:
            raise ConfigError(f"$ref {ref!r} leads back to itself")
        seen.add(ref)
        target: Any = document
        try:
            for step in unquote(ref[2:]).split("/"):
                target = target[int(step) if isinstance(target, list) else step.replace("~1", "/").replace("~0", "~")]
        except (LookupError, TypeError, ValueError):
            raise ConfigError(f"$ref {ref!r} points at nothing") from None
        beside = {key: value for key, value in item.items() if key != "$ref"}
        item = target | beside if beside and isinstance(target, dict) else target
    return item


class _Converter:
    """An OpenAPI 3.0 or 3.1 schema as self-contained JSON Schema, less what only costs tokens."""

    def __init__(self, document: Mapping[str, Any]) -> None:
        self._document = document
        self._left = _MOST_SUBSCHEMAS

    def convert(self, given: Any, trail: tuple[Any, ...]) -> dict[str, Any]:
        source = resolve(self._document, given)
        if not isinstance(source, dict):
            return {}
        self._left -= 1
        ref = given.get("$ref")
        schema = {key: value for key, value in source.items() if key in _KEPT}
        if len(trail) >= 24 or (ref and (ref in trail or self._left < 0)):
            return _modernised(schema, source)
        trail = (*trail, ref)
        for key in _ONE_SCHEMA:
            if key in source:
                schema[key] = source[key] if isinstance(source[key], bool) else self.convert(source[key], trail)
        for key in _MANY_SCHEMAS:
            if source.get(key):
                # Branches told apart by a discriminator or by a cut-off part overlap, which oneOf would refuse.
                schema["anyOf" if key == "oneOf" else key] = [self.convert(branch, trail) for branch in source[key]]
        fields = source.get("properties") or {}
        skipped = [name for name, field in fields.items() if self._is_read_only(field)]
        if fields:
            schema["properties"] = {name: self.convert(f, trail) for name, f in fields.items() if name not in skipped}
        if isinstance(source.get("required"), list):
            schema["required"] = [name for name in source["required"] if name not in skipped]
        return _modernised(_merged(schema), source)

    def _is_read_only(self, field: Any) -> bool:
        field = resolve(self._document, field)
        return isinstance(field, dict) and field.get("readOnly") is True


def _merged(schema: dict[str, Any]) -> dict[str, Any]:
    """An allOf of plain records as one record, which models fill far better."""
    parts = [*schema.get("allOf", ()), {key: value for key, value in schema.items() if key != "allOf"}]
    if len(parts) == 1 or any(key in part for part in parts for key in _MANY_SCHEMAS):
        return schema
    merged = {key: value for part in parts for key, value in part.items()}
    if "properties" in merged:
        merged["properties"] = {name: field for part in parts for name, field in part.get("properties", {}).items()}
        required = dict.fromkeys(name for part in parts for name in part.get("required", ()))
        merged["required"] = [name for name in required if name in merged["properties"]]
    return merged


def _modernised(schema: dict[str, Any], source: Mapping[str, Any]) -> dict[str, Any]:
    if source.get("nullable") is True and isinstance(schema.get("type"), str):
        schema["type"] = [schema["type"], "null"]
        if "enum" in schema and None not in schema["enum"]:
            schema["enum"] = [*schema["enum"], None]
    for exclusive, bound in (("exclusiveMinimum", "minimum"), ("exclusiveMaximum", "maximum")):
        if isinstance(schema.get(exclusive), bool) and schema.pop(exclusive) and bound in schema:
            schema[exclusive] = schema.pop(bound)
    if "description" in schema:
        schema["description"] = str(schema["description"])[:_LONGEST_DESCRIPTION]
    if "pattern" in schema:
        try:
            re.compile(schema["pattern"])
        except (re.error, TypeError):
            del schema["pattern"]  # JavaScript syntax such as \p{L}, which the validator could not run.
    return schema


def _argument(name: str) -> str:
    # Anthropic and Gemini refuse a whole request over one property name such as `page[size]` or `$top`.
    return re.sub(r"[^\w.-]+", "_", name).strip("_")[:60] if re.search(r"[^\w.-]|.{61}", name) else name
