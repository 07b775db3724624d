"""Other names for the arguments that a provider would refuse, such as `商品名`, `page[size]` and `$filter`."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any
from weakref import WeakKeyDictionary

from teashi.core.messages import AssistantMessage
from teashi.core.model import Reply, Request, ToolSpec
from teashi.models import schemas
from teashi.text.names import wire_name

_ACCEPTED = re.compile(r"[A-Za-z0-9_.-]{1,64}")
_known: WeakKeyDictionary[ToolSpec, tuple[ToolSpec, dict[str, str]] | None] = WeakKeyDictionary()


def aliased(request: Request) -> Request:
    """The request with an alias for each such argument, in the tools and in the calls that were made to them."""
    found = {tool.name: renamed for tool in request.tools if (renamed := _aliases(tool))}
    if not found:
        return request
    names = {name: aliases for name, (_, aliases) in found.items()}
    return replace(
        request,
        tools=[found[tool.name][0] if tool.name in found else tool for tool in request.tools],
        messages=[_calls_renamed(m, names) if m.role == "assistant" else m for m in request.messages],
    )


def restored(reply: Reply, request: Request) -> Reply:
    """The reply to `aliased(request)`, with the arguments' real names."""
    found = {tool.name: renamed[1] for tool in request.tools if (renamed := _aliases(tool))}
    names = {tool: {alias: name for name, alias in aliases.items()} for tool, aliases in found.items()}
    return replace(reply, message=_calls_renamed(reply.message, names)) if names else reply


def _aliases(tool: ToolSpec) -> tuple[ToolSpec, dict[str, str]] | None:
    if tool not in _known:
        schema = schemas.parameters(tool)
        fields, aliases = dict(schema["properties"]), dict[str, str]()
        for name, field in schema["properties"].items():
            if not _ACCEPTED.fullmatch(name):
                aliases[name] = wire_name(name, {*fields, *aliases.values()}, "argument")
                # The real name often says all that there is to say, and errors will use it.
                field = field if isinstance(field, dict) else {}
                fields[name] = {**field, "description": f"{name}: {field.get('description', '')}".removesuffix(": ")}
        schema["properties"] = _renamed(fields, aliases)
        if "required" in schema:
            schema["required"] = [aliases.get(name, name) for name in schema["required"]]
        examples = {words: _renamed(arguments, aliases) for words, arguments in tool.examples.items()}
        _known[tool] = (replace(tool, parameters=schema, examples=examples), aliases) if aliases else None
    return _known[tool]


def _calls_renamed(message: AssistantMessage, names: Mapping[str, Mapping[str, str]]) -> AssistantMessage:
    calls = (replace(call, arguments=_renamed(call.arguments, names.get(call.name, {}))) for call in message.calls)
    return replace(message, calls=tuple(calls))


def _renamed(fields: Mapping[str, Any], names: Mapping[str, str]) -> dict[str, Any]:
    return {names.get(name, name): value for name, value in fields.items()}
