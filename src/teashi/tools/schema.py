"""pydantic's JSON Schemas, trimmed for a prompt."""

from typing import Any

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
