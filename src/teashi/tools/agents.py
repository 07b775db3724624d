"""What local and remote agents share when they are used as tools."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Any

from teashi.core.journal import Diverged
from teashi.core.lineage import Lineage
from teashi.data.values.value import Value
from teashi.errors import ToolError
from teashi.tools.context import Context
from teashi.tools.tool import Tool

MAX_DEPTH = 8
"""Delegations in one chain, so that a cycle of agents ends."""
TOO_DEEP = f"This request has been delegated {MAX_DEPTH} times, which is the depth limit. Do the agents form a cycle?"

_PARAMETERS = {
    "type": "object",
    "properties": {
        "request": {"type": "string", "description": "Self-contained, in the user's language."},
        "refs": {
            "type": "array",
            "items": {"type": "string"},
            "description": "Values to send, such as v1. By default, the user's latest files.",
        },
    },
    "required": ["request"],
}


class TooDeep(Diverged):
    """Fails a run without its model being asked again, and so each run above it up to the one that a person started.

    A depth limit alone would not end a cycle: if the model at each level tried again, the tasks would multiply.
    """


def agent_tool(
    name: str,
    description: str,
    examples: Iterable[str],
    send: Callable[[str, list[Value], Context], Awaitable[Any]],
) -> Tool:
    """`send(request, values, context)` returns a WorkerResult, or raises Pause or ToolError."""

    async def call(arguments: dict[str, Any], context: Context) -> Any:
        scope = context.scope
        if scope.depth >= MAX_DEPTH:
            raise TooDeep(TOO_DEEP)
        refs = arguments.get("refs")
        values = [scope.values.pick(ref) for ref in dict.fromkeys(scope.attachments if refs is None else refs)]
        return await send(arguments["request"], values, context)

    shown = {example: {"request": example} for example in examples}
    return Tool(
        name,
        description,
        _PARAMETERS,
        call,
        examples=shown,
        kind="agent",
        lineage=Lineage("worker"),
        validator=_validate,
    )


def _validate(arguments: dict[str, Any]) -> dict[str, Any]:
    request, refs = arguments.get("request"), arguments.get("refs")
    if not isinstance(request, str) or not request.strip():
        raise ToolError("request: say in words what the agent should do")
    if refs is None:
        return {"request": request}
    if not isinstance(refs, list) or not all(isinstance(ref, str) and ref for ref in refs):
        raise ToolError('refs: give a list of value names, such as ["v1"]')
    return {"request": request, "refs": refs}
