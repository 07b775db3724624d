"""Test agents offline, with a model that follows a script."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from teashi.core.budget import tokens
from teashi.core.messages import AssistantMessage, ToolCall, Usage
from teashi.core.model import OnDelta, Reply, Request
from teashi.errors import ModelError
from teashi.models.recording import Recorded

__all__ = ["Recorded", "ScriptedModel", "call"]

Move: TypeAlias = str | ToolCall | Sequence[ToolCall] | Reply | Exception
Step: TypeAlias = Move | Callable[[Request], Move]


def call(tool: str, /, **arguments: Any) -> ToolCall:
    """A step in which the model calls a tool."""
    return ToolCall("", tool, arguments)


class ScriptedModel:
    """Gives one step for each request, in order.

    A step is the answer's text, a `call`, a list of calls made at once, an exception to raise, or a function that
    takes the request and returns one of these.

    Attributes:
        requests: What the model was sent, each with `instructions`, `messages` and `tools`.
    """

    name = "scripted"

    def __init__(self, *steps: Step, context_tokens: int = 128_000) -> None:
        self.context_tokens = context_tokens
        self.requests: list[Request] = []
        self._steps = steps

    async def complete(self, request: Request, on_delta: OnDelta | None = None) -> Reply:
        self.requests.append(request)
        if len(self.requests) > len(self._steps):
            last = request.messages[-1].text[:500]
            raise ModelError(f"The script has {len(self._steps)} steps, but the agent asked again, after: {last}")
        step = self._steps[len(self.requests) - 1]
        move = step(request) if callable(step) else step
        if isinstance(move, Exception):
            raise move
        if isinstance(move, Reply):
            return move
        if isinstance(move, str):
            message = AssistantMessage(move)
            if on_delta and move:
                on_delta("text", move)
        else:
            message = AssistantMessage(calls=(move,) if isinstance(move, ToolCall) else tuple(move))
        read = tokens(request.instructions) + sum(tokens(item.text) for item in request.messages)
        return Reply(message, Usage(1, read, tokens(message.text)))
