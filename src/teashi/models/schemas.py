"""Tools and schemas in the form that providers accept. Arguments are still validated against the original."""

import json
from collections.abc import Callable, Iterator
from typing import Any

from teashi.core.model import ToolSpec

_EXAMPLES_SHOWN = 5
_COMBINERS = ("allOf", "anyOf", "oneOf")
_HOLD_NAMED = ("properties", "$defs", "definitions", "patternProperties")
_HOLD_SCHEMAS = ("items", "prefixItems", "additionalProperties", "not", *_COMBINERS)


def description(tool: ToolSpec) -> str:
    """The tool's description, then its examples."""
    shown = list(tool.examples.items())[:_EXAMPLES_SHOWN]
    if all(not arguments or (tool.kind == "agent" and len(arguments) == 1) for _, arguments in shown):
        # There are no arguments to learn, since a worker is just sent the request.
        listed = f"Examples: {' | '.join(request for request, _ in shown)}"
    else:
        calls = (f"- {request} -> {json.dumps(dict(each), ensure_ascii=False, default=str)}" for request, each in shown)
        listed = "\n".join(["Examples:", *calls])
    return f"{tool.description}\n{listed}".lstrip() if shown else tool.description


def parameters(tool: ToolSpec) -> dict[str, Any]:
    """An object with `properties` and no combinator at the top: OpenAI and Anthropic refuse anything else."""
    schema: dict[str, Any] = _changed(tool.parameters, _complete)
    schema.update(_target(schema, schema))
    for key in ("$schema", "$ref", "not", "enum"):
        schema.pop(key, None)
    properties = dict(schema.get("properties") or {})
    for combiner in _COMBINERS:
        for branch in schema.pop(combiner, ()):
            branch = _target(branch, schema)
            for name, shape in (branch.get("properties") or {}).items():
                known = properties.setdefault(name, shape)
                if known != shape and combiner != "allOf":
                    properties[name] = {"anyOf": [known, shape]}
            if combiner == "allOf" and branch.get("required"):
                schema["required"] = list(dict.fromkeys([*schema.get("required", ()), *branch["required"]]))
    if not properties and schema.get("additionalProperties") is False:  # with no arguments, this only costs tokens
        del schema["additionalProperties"]
    return {**schema, "type": "object", "properties": properties}


def has_free_keys(schema: dict[str, Any]) -> bool:
    """Whether some object in it is a mapping rather than a record."""
    return any(not node.get("properties") or node.get("additionalProperties") for node in _objects(schema))


def is_strict(schema: dict[str, Any]) -> bool:
    """Whether OpenAI's strict mode takes it as it is: every object closed, and every property required."""
    return schema.get("type") == "object" and all(
        node.get("additionalProperties") is False and set(node.get("required", ())) == set(node.get("properties", ()))
        for node in _objects(schema)
    )


def _objects(schema: Any) -> Iterator[dict[str, Any]]:
    if isinstance(schema, list):
        for each in schema:
            yield from _objects(each)
    elif isinstance(schema, dict):
        if schema.get("type") == "object":
            yield schema
        for key, value in schema.items():
            if key in _HOLD_NAMED or key in _HOLD_SCHEMAS:
                yield from _objects(list(value.values()) if key in _HOLD_NAMED else value)


def _target(schema: Any, root: dict[str, Any]) -> dict[str, Any]:
    """The schema itself, or the definition that it refers to."""
    if not isinstance(schema, dict):
        return {}
    place, _, name = str(schema.get("$ref", "")).removeprefix("#/").partition("/")
    found = root.get(place, {}).get(name) if place in ("$defs", "definitions") else None
    return found if isinstance(found, dict) else schema


def with_enums_in_words(schema: dict[str, Any]) -> dict[str, Any]:
    """Gemini's own schemas have enums of strings only, so any other goes into the description."""

    def reword(node: dict[str, Any]) -> None:
        allowed = node.get("enum", [node["const"]] if "const" in node else ())
        if not all(isinstance(value, str) for value in allowed):
            node.pop("enum", None)
            node.pop("const", None)
            node["description"] = f"{node.get('description', '')} One of {json.dumps(allowed, default=str)}.".lstrip()

    changed: dict[str, Any] = _changed(schema, reword)
    return changed


def _complete(node: dict[str, Any]) -> None:
    """OpenAI and Gemini refuse the whole request if one array has no `items`."""
    kind = node.get("type")
    if kind == "array" or (isinstance(kind, list) and "array" in kind):
        node.setdefault("items", {})


def _changed(schema: Any, change: Callable[[dict[str, Any]], None]) -> Any:
    """A copy, with `change` applied to the schema and to each one inside it."""
    if isinstance(schema, list):
        return [_changed(each, change) for each in schema]
    if not isinstance(schema, dict):
        return schema
    copy = dict(schema)
    for key, value in schema.items():
        if key in _HOLD_NAMED and isinstance(value, dict):
            copy[key] = {name: _changed(each, change) for name, each in value.items()}
        elif key in _HOLD_SCHEMAS:
            copy[key] = _changed(value, change)
    change(copy)
    return copy
