"""One call as the server gave it, made into calls that can run, or into one that says why it cannot."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pydantic_core import from_json

from teashi.core.messages import ToolCall
from teashi.core.model import ToolSpec
from teashi.models.recovery.literals import Unreadable, read_value, read_whole

ARGUMENT_KEYS = ("arguments", "parameters", "args", "input", "params", "tool_input", "action_input")

_NAME = re.compile(r"[\s\"'`]*+(?:to=)?(?:(?:functions?|tools?|default_api)[.:/])?([\w.-]*+)(?:$|[\s<:(\"'`=])")
_PADDING = re.compile(r"(?>(?:[\s,;]++|```(?:json)?|</?[\w|｜▁:]{1,40}>)*)")
_LEAKED = re.compile(r"</arg_key>|</arg_value>|</parameter>\s*+<parameter")
_EXACT = frozenset((str, int, bool, type(None)))
_ENCODINGS = 3
_IN_A_ROW = 64


class Untyped(str):
    """A value from an XML call. Only the tool's schema tells 3 from "3"."""


@dataclass(slots=True)
class RawCall:
    id: str
    name: str
    arguments: Any
    """Text, or whatever the server has already parsed."""


def mend_call(raw: RawCall, tools: Mapping[str, ToolSpec], repairs: list[str]) -> list[ToolCall]:
    """Usually one call; several if the server ran them together. What was mended is added to `repairs`."""
    name = raw.name if raw.name in tools else known_name(raw.name or raw.id, tools)
    if name is None:
        # The name goes back to the server, which is strict about its characters. The loop answers that it is unknown.
        safe = re.sub(r"[^A-Za-z0-9_-]", "_", raw.name)[:64] or "unnamed"
        fault = None if safe == raw.name else f"There is no tool named {raw.name[:80]!r}, so nothing was run."
        if fault and tools:
            fault += f" The tools are: {', '.join(tools)}."
        try:
            return [ToolCall(raw.id, safe, {} if fault else _objects(raw.arguments, [])[0], fault)]
        except Unreadable:
            return [ToolCall(raw.id, safe, {}, fault)]
    notes = [] if name == raw.name else [f"read the name {raw.name[:80]!r} as {name}"]
    try:
        first, *more = _objects(raw.arguments, notes)
        calls = [ToolCall(raw.id, name, _fitted(first, tools[name], notes))]
        if more:
            calls += [ToolCall("", name, _fitted(each, tools[name], notes)) for each in more]
            _check_separate([call.arguments for call in calls], tools[name], tools)
            notes.append(f"split {len(calls)} calls that came as one")
    except Unreadable as problem:
        fault = f"Not run: the arguments cannot be read, as {problem}. Call {name} again with one whole JSON object."
        return [ToolCall(raw.id, name, {}, fault)]
    if notes:
        repairs.extend(f"{name}: {note}" for note in dict.fromkeys(notes))
    return calls


def known_name(written: str, tools: Mapping[str, Any]) -> str | None:
    """The tool that this names, once namespaces and leaked tokens are off. A near miss is not guessed at."""
    if written in tools:
        return written
    if not (match := _NAME.match(written)):
        return None
    if match[1] in tools:
        return match[1]
    bare = match[1].lower()
    spellings = {bare, bare.removesuffix("json").removesuffix("commentary"), bare[: (bare + bare).find(bare, 1)]}
    found = [name for name in tools if name.lower() in spellings]
    return found[0] if len(found) == 1 else None


def _objects(arguments: Any, notes: list[str], layer: int = 0) -> list[dict[str, Any]]:
    if isinstance(arguments, dict):
        return [arguments]
    if arguments is None or arguments == [] or (isinstance(arguments, str) and not arguments.strip()):
        return [{}]
    if isinstance(arguments, list) and len(arguments) == 1 and isinstance(arguments[0], dict):
        notes.append("took the arguments out of a list")
        return arguments
    if not isinstance(arguments, str) or layer == _ENCODINGS:
        raise Unreadable("they are not a JSON object")
    if layer:
        notes.append("decoded arguments that were encoded twice")
    try:
        value = from_json(arguments)
        # The fast parser hides a repeated key and rounds a long fraction. Most calls plainly have neither.
        if type(value) is dict and arguments.count(":") == len(value) and _EXACT.issuperset(map(type, value.values())):
            return [value]
    except ValueError:
        notes.append("read arguments that were not plain JSON")
    value, at = read_value(arguments, 0 if arguments[0] == "{" else _past_padding(arguments, 0))
    values = [value]
    end = len(arguments.rstrip('}" \n'))
    while at < end and (at := _past_padding(arguments, at)) < end:
        value, at = read_value(arguments, at)
        if not isinstance(value, dict) or len(values) > _IN_A_ROW:
            raise Unreadable("other text follows them")
        values.append(value)
    if len(values) == 1:
        return _objects(value, notes, layer + 1)
    # Streams put {} before or after the real arguments, and send the whole again at the end.
    real = [value for index, value in enumerate(values) if value and value not in values[:index]] or [None]
    return [each for value in real for each in _objects(value, notes, layer + 1)]


def _past_padding(text: str, at: int) -> int:
    match = _PADDING.match(text, at)
    return match.end() if match else at


def _check_separate(objects: list[dict[str, Any]], tool: ToolSpec, tools: Mapping[str, ToolSpec]) -> None:
    """Objects in a row are separate calls only if they have the same keys, and those fit this tool and no other."""
    keys = objects[0].keys()
    fitting = [
        other
        for other in tools.values()
        if set(other.parameters.get("required", ())) <= keys <= other.parameters.get("properties", {}).keys()
    ]
    if fitting != [tool] or any(each.keys() != keys for each in objects):
        raise Unreadable("they are several objects in a row")


def _fitted(arguments: dict[str, Any], tool: ToolSpec, notes: list[str]) -> dict[str, Any]:
    """Arguments with the envelopes and encodings removed that the tool's schema shows to be mistakes."""
    properties = tool.parameters.get("properties") or {}
    if arguments and properties.keys().isdisjoint(arguments) and not tool.parameters.get("additionalProperties"):
        inner = [value for key, value in arguments.items() if (key, value) != ("name", tool.name)]
        if len(inner) == 1 and any(key in arguments for key in (*ARGUMENT_KEYS, "properties", "")):
            notes.append("took the arguments out of an envelope")
            arguments, *more = _objects(inner[0], notes)
            if more:
                raise Unreadable("they are several objects in a row")
    fitted = arguments
    for key, value in arguments.items():
        if not isinstance(value, str):
            continue
        if "<" in value and _LEAKED.search(value):
            raise Unreadable(f"call markup has leaked into {key[:80]!r}")
        if isinstance(value, Untyped) or value[:1] in ("[", "{"):
            fitted = dict(arguments) if fitted is arguments else fitted
            fitted[key] = _typed(value, _types(properties.get(key), tool.parameters))
            if not isinstance(value, Untyped) and not isinstance(fitted[key], str):
                notes.append(f"decoded {key}, which came as text")
    return fitted


def _typed(text: str, types: set[str]) -> Any:
    if isinstance(text, Untyped) and "null" in types and text in ("null", "None"):
        return None
    if "string" in types or not (types or isinstance(text, Untyped)):
        return str(text)
    try:
        return read_whole(text)
    except Unreadable:
        return str(text)


def _types(schema: Any, root: dict[str, Any], depth: int = 0) -> set[str]:
    """The JSON types that a schema allows. Empty if it does not say."""
    if not isinstance(schema, dict) or depth > 4:
        return set()
    kind = schema.get("type") or []
    types = {kind} if isinstance(kind, str) else set(kind)
    if any(isinstance(choice, str) for choice in (*schema.get("enum", ()), schema.get("const"))):
        types.add("string")
    place, _, name = str(schema.get("$ref", "")).removeprefix("#/").partition("/")
    branches = [branch for key in ("anyOf", "oneOf", "allOf") for branch in schema.get(key, ())]
    for branch in [*branches, root.get(place, {}).get(name) if place in ("$defs", "definitions") else None]:
        types |= _types(branch, root, depth + 1)
    return types
