"""Stands in for the model of a worker that needs none, so that it runs in the same loop as any other."""

from contextlib import suppress
from typing import Any

from pydantic_core import from_json, to_json

from teashi.core.messages import AssistantMessage, ToolCall
from teashi.core.model import OnDelta, Reply, Request, ToolSpec

_VALUE_FORMATS = ("table", "document", "file")


class Direct:
    name = "none"
    context_tokens = 10_000_000

    async def complete(self, request: Request, on_delta: OnDelta | None = None) -> Reply:
        last = request.messages[-1]
        if last.role == "tool":
            return Reply(AssistantMessage(last.display or last.text), final=True)
        spec = request.tools[0]
        arguments = _arguments(spec, request)
        fault = None
        if arguments is None:
            fault = f"{spec.name} has no model. Send its arguments as JSON: {to_json(spec.parameters).decode()}"
        return Reply(AssistantMessage(calls=(ToolCall("", spec.name, arguments or {}, fault),)))


def _arguments(spec: ToolSpec, request: Request) -> dict[str, Any] | None:
    """From a JSON object in the text or attached to it; else the text, if one string is all that is needed."""
    if spec.kind == "agent":
        return {"request": request.words or "See the attached data."}
    properties = {
        name: schema
        for name, schema in spec.parameters["properties"].items()
        if schema.get("format") not in _VALUE_FORMATS
    }
    # Only what came with this message: an earlier one's arguments must not be taken for it.
    sent = request.messages[-1].text.removeprefix(request.words)
    attached = [v.blob.read() for name, v in request.values.items() if v.kind == "json" and f"[{name}: " in sent]
    candidates: list[str | bytes] = [request.words, *attached[-1:]] if properties else []
    for candidate in candidates:
        with suppress(ValueError):
            if isinstance(given := from_json(candidate), dict) and given.keys() & properties.keys():
                return given
    required = spec.parameters.get("required", [])
    if not required:
        return {}
    if len(required) == 1 and properties[required[0]].get("type") != "object":
        return {required[0]: request.words}
    return None
