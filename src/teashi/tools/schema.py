"""JSON Schemas: pydantic's trimmed for a prompt, and a person's checked for slips."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from teashi.errors import ConfigError

_TYPES = ("string", "integer", "number", "boolean", "array", "object")
_MAPS = ("properties", "patternProperties", "$defs")
_SCHEMAS = ("items", "prefixItems", "additionalProperties", "propertyNames", "anyOf", "oneOf", "allOf", "not")


def tidy(schema: dict[str, Any]) -> dict[str, Any]:
    """Drop titles, which cost tokens, and write out references, which small models and some servers cannot follow."""
    definitions = schema.get("$defs", {})
    recursive = False

    def visit(node: Any, within: tuple[str, ...]) -> Any:
        nonlocal recursive
        if isinstance(node, list):
            return [visit(item, within) for item in node]
        if not isinstance(node, dict):
            return node
        name = node.get("$ref", "").removeprefix("#/$defs/")
        if name in within:
            recursive = True
        elif name in definitions:
            beside = {key: value for key, value in node.items() if key != "$ref"}
            return visit({**definitions[name], **beside}, (*within, name))
        kept = {key: value for key, value in node.items() if key not in ("title", "discriminator", "$defs")}
        for key, value in kept.items():
            if key in _MAPS:
                kept[key] = {field: visit(item, within) for field, item in value.items()}
            elif key in _SCHEMAS:
                kept[key] = visit(value, within)
        return kept

    tidied: dict[str, Any] = visit(schema, ())
    if recursive:
        tidied["$defs"] = {name: visit(item, tuple(definitions)) for name, item in definitions.items()}
    return tidied


def check_schema(schema: Mapping[str, Any]) -> None:
    """Refuse a JSON Schema that a person mistyped. Validators skip an unknown keyword, and its limit with it."""
    from difflib import get_close_matches

    from jsonschema import Draft202012Validator, SchemaError

    try:
        Draft202012Validator.check_schema(dict(schema))
    except SchemaError as error:
        place = ".".join(map(str, error.absolute_path))
        hint = f"use one of {', '.join(_TYPES)}" if place.endswith("type") else error.message
        raise ConfigError(f"{place} cannot be {error.instance!r}: {hint}.") from None
    known = [*Draft202012Validator.VALIDATORS, "description", "default", "title", "examples", "example", "$defs"]
    for key in schema.keys() - known:
        if close := get_close_matches(key, known, n=1, cutoff=0.75):
            raise ConfigError(f"unknown key {key!r}. Did you mean {close[0]!r}?")
    for inner in [*schema.get("properties", {}).values(), schema.get("items")]:
        if isinstance(inner, Mapping):
            check_schema(inner)


def exact_number(digits: str) -> float | str:
    """A JSON fraction as a float, or as its digits if a float would round it."""
    return number if Decimal(repr(number := float(digits))) == Decimal(digits) else digits
