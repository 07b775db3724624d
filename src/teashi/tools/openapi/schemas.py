"""The schemas of an OpenAPI 3 document, as JSON Schemas for a model."""

import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import unquote

from teashi.errors import ConfigError

LONGEST_DESCRIPTION = 1000
_MOST_SUBSCHEMAS = 400
"""Per parameter. Past this, or round a cycle, a reference stays unexpanded and its server does the checking."""
_SCHEMAS = "#/components/schemas/"
_ONE_SCHEMA = ("items", "additionalProperties", "not")
MANY_SCHEMAS = ("allOf", "anyOf", "oneOf", "prefixItems")
_KEPT = {
    *("type", "enum", "const", "default", "description", "format", "pattern", "multipleOf", "uniqueItems"),
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "minLength", "maxLength", "minItems", "maxItems"),
}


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


class SchemaConverter:
    """An OpenAPI 3.0 or 3.1 schema as self-contained JSON Schema, less what only costs tokens."""

    def __init__(self, document: Mapping[str, Any]) -> None:
        self._document = document
        self._left = _MOST_SUBSCHEMAS

    def convert(self, given: Any, trail: tuple[Any, ...], *, inherited: bool = False) -> dict[str, Any]:
        """`inherited` says that a child schema is taking this one's fields, so its other children do not apply."""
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
        for key in MANY_SCHEMAS:
            if source.get(key):
                # Branches told apart by a discriminator or by a cut-off part overlap, which oneOf would refuse.
                extends = key == "allOf" and (inherited or len(source[key]) > 1 or "properties" in source)
                branches = [self.convert(branch, trail, inherited=extends) for branch in source[key]]
                schema["anyOf" if key == "oneOf" else key] = branches
        fields = source.get("properties") or {}
        skipped = [name for name, field in fields.items() if self._is_read_only(field)]
        if fields:
            schema["properties"] = {name: self.convert(f, trail) for name, f in fields.items() if name not in skipped}
        if isinstance(source.get("required"), list):
            schema["required"] = [name for name in source["required"] if name not in skipped]
        schema = _merged(schema)
        if isinstance(source.get("discriminator"), dict) and not inherited:
            self._discriminate(schema, source, trail)
        return _modernised(schema, source)

    def _discriminate(self, schema: dict[str, Any], source: Mapping[str, Any], trail: tuple[Any, ...]) -> None:
        """Show each kind that a discriminator stands for, with the value that names it."""
        tag, values = source["discriminator"].get("propertyName"), dict[str, list[str]]()
        for value, target in (source["discriminator"].get("mapping") or {}).items():
            values.setdefault(target if "/" in target else f"{_SCHEMAS}{target}", []).append(value)
        if listed := source.get("oneOf") or source.get("anyOf"):
            pairs = zip(listed, schema["anyOf"], strict=True)
            schema["anyOf"] = [_tagged(branch, tag, values.get(given.get("$ref"))) for given, branch in pairs]
            return
        parent, is_mapped = trail[-1], bool(values)
        for name, other in ((self._document.get("components") or {}).get("schemas") or {}).items():
            if isinstance(other, dict) and parent in [part.get("$ref", "") for part in other.get("allOf") or ()]:
                values.setdefault(f"{_SCHEMAS}{name}", [name])
        if not values or not all(ref.startswith("#/") for ref in values):
            return
        if not is_mapped:
            values[parent] = [parent.rpartition("/")[2]]
        # The parent is on the trail, so each branch has only the fields that its kind adds.
        expand = self._left > 0
        schema["anyOf"] = [
            _tagged(self._kind(ref, trail) if expand and ref not in trail else {}, tag, named)
            for ref, named in values.items()
        ]
        schema |= _tagged(schema, tag, [value for named in values.values() for value in named])

    def _kind(self, ref: str, trail: tuple[Any, ...]) -> dict[str, Any]:
        try:
            child = resolve(self._document, {"$ref": ref})
        except ConfigError:  # a mapping that has outlived its schema is no reason to refuse the document
            return {}
        return self.convert(child, (*trail, ref), inherited=True)

    def _is_read_only(self, field: Any) -> bool:
        field = resolve(self._document, field)
        return isinstance(field, dict) and field.get("readOnly") is True


def _tagged(schema: dict[str, Any], tag: str, values: list[str] | None) -> dict[str, Any]:
    fields = schema.get("properties", {})
    field = {"type": "string", **fields.get(tag, {})}
    if not values or field["type"] != "string" or field.keys() & {"enum", "const"}:
        return schema
    return {**schema, "properties": {**fields, tag: {**field, "enum": values}}}


def _merged(schema: dict[str, Any]) -> dict[str, Any]:
    """An allOf of plain records as one record, which models fill far better."""
    parts = [*schema.get("allOf", ()), {key: value for key, value in schema.items() if key != "allOf"}]
    if len(parts) == 1 or any(key in part for part in parts for key in MANY_SCHEMAS):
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
        schema["description"] = str(schema["description"])[:LONGEST_DESCRIPTION]
    if "pattern" in schema:
        try:
            re.compile(schema["pattern"])
        except (re.error, TypeError):
            del schema["pattern"]  # JavaScript syntax such as \p{L}, which the validator could not run.
    return schema
