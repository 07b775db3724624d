"""The operations of an OpenAPI 3 document, as JSON Schemas and slots. No I/O."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from teashi.tools.http.endpoint import FORM, METHODS, PLACEHOLDER, Slot
from teashi.tools.openapi.schemas import LONGEST_DESCRIPTION, MANY_SCHEMAS, SchemaConverter, resolve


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
        return "\n".join(filter(None, texts))[:LONGEST_DESCRIPTION] or f"{self.method} {self.path}"

    @property
    def server(self) -> str:
        return server_url(self.spec.get("servers") or self.shared.get("servers") or self.document.get("servers"))

    def inputs(self, fixed: Collection[str]) -> tuple[dict[str, Any], dict[str, Slot], str | None]:
        """The arguments' schema, their slots, and the body's media type. Query parameters in `fixed` are left out."""
        fields = list(self._parameters(fixed))
        media_type, body = self._body({_argument(slot.name) for slot, _, _ in fields})
        properties, required, slots = dict[str, Any](), list[str](), dict[str, Slot]()
        spellings = Counter(_argument(name) for name in {slot.name for slot, _, _ in fields + body})
        for slot, schema, needed in fields + body:
            key = _argument(slot.name)
            # Twilio's DateSent< and DateSent> have one description, so only the real name tells them apart.
            if spellings[key] > 1 or re.search("[<>=!~]", slot.name):
                schema = {**schema, "description": f"Sent as `{slot.name}`. {schema.get('description', '')}".strip()}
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
                schema["description"] = str(parameter["description"])[:LONGEST_DESCRIPTION]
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
        is_record = fields and not schema.get("additionalProperties") and not any(k in schema for k in MANY_SCHEMAS)
        encoded = {name: _form_slot(name, how) for name, how in ((content[kind] or {}).get("encoding") or {}).items()}
        styled = {name: slot for name, slot in encoded.items() if slot}
        if is_record and fields and taken.isdisjoint(map(_argument, fields)):
            slots = {name: Slot(name, "body", fields=styled) for name in fields}
            return media_type, [(slots[name], field, name in needed) for name, field in fields.items()]
        return media_type, [(Slot("body", "whole body", fields=styled), schema, bool(body.get("required")))]

    def _schema(self, schema: Any) -> dict[str, Any]:
        return SchemaConverter(self.document).convert(schema, ())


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


def _form_slot(name: str, encoding: Mapping[str, Any]) -> Slot | None:
    if "style" in encoding or "explode" in encoding:
        style = encoding.get("style", "form")
        return Slot(name, "body", style, encoding.get("explode", style == "form"))
    return Slot(name, "body", "json") if "json" in encoding.get("contentType", "") else None


def _argument(name: str) -> str:
    # Anthropic and Gemini refuse a whole request over one property name such as `page[size]` or `$top`.
    return re.sub(r"[^\w.-]+", "_", name).strip("_")[:60] if re.search(r"[^\w.-]|.{61}", name) else name
