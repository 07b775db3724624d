"""From what a server sent to the Reply that the loop acts on. Every provider's replies pass through here."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from teashi.core.messages import AssistantMessage, Replay, ToolCall, Usage
from teashi.core.model import Reply, Request, ToolSpec
from teashi.errors import ModelError
from teashi.models.recovery.calls import RawCall, mend_call
from teashi.models.recovery.literals import Unreadable, read_whole
from teashi.models.recovery.tags import may_hold_markup

Stop: TypeAlias = Literal["done", "cut", "malformed", "refused", "blocked"]

CUT_CALL = "Not run: the reply was cut off by the token limit, so the call may be incomplete. Call again, more briefly."
CUT_ANSWER = "The reply was cut off by the token limit (max_tokens), so it is incomplete. Give a shorter, whole answer."
_UNREADABLE = (
    "Nothing was run: the reply looks like a tool call, but {problem}. To call a tool, make the call again, whole and "
    "with nothing around it. To show one, say that it is an example and put it in a code block."
)
_ONLY_REASONING = "The reply held only reasoning, and a call written there is not run. Make the call, or answer."


@dataclass(slots=True)
class RawReply:
    text: str
    calls: list[RawCall]
    stop: Stop = "done"
    reasoning: str = ""
    usage: Usage = field(default_factory=lambda: Usage(1))
    replay: Replay | None = None
    """Its "calls", if it has that key, has one item for each of `calls`."""
    odds: tuple[tuple[str, float], ...] = ()
    fingerprint: str = ""


def recover(raw: RawReply, request: Request, *, written: bool = False) -> Reply:
    """`written` says that calls were asked for as text. Raises ModelError only if the provider withheld the reply."""
    if raw.stop == "blocked":
        raise ModelError("The provider's content filter stopped the reply. Reword the request, or use another model.")
    if raw.stop == "refused":
        return Reply(AssistantMessage(raw.text or "The model declined to answer."), raw.usage, final=True)
    tools = {tool.name: tool for tool in request.tools}
    text, reasoning, found, replay = raw.text, raw.reasoning, raw.calls, raw.replay
    repairs: list[str] = []
    problem = "the server could not parse it" if raw.stop == "malformed" else None
    if text and found and _copies_arguments(text, found):
        text = ""  # as gpt-oss does on Sakura AI Engine
    elif text and may_hold_markup(text, named := tools or called_earlier(request)):
        from teashi.models.recovery.text import read_text

        # A structured answer may have the very shape of a call.
        reading = read_text(text, {} if request.output_schema and not tools else named)
        if reading.calls and not found:
            found = reading.calls
            if not written:
                repairs.append(f"read {', '.join(call.name[:64] for call in found[:8])} from the reply's text")
        elif reading.prose != text and not reading.thought and (found or not reading.problem):
            repairs.append("removed markup from the reply's text")
        text, reasoning, problem = reading.prose, reasoning or reading.thought, problem or reading.problem
    calls: list[ToolCall] = []
    origins: dict[int, int] = {}
    for index, call in enumerate(found):
        origins[len(calls)] = index
        calls += mend_call(call, tools, repairs)
    if replay and len(calls) > len(found) and (signed := replay.data.get("calls")):
        # Of calls that came as one, the first keeps the signature.
        signed = [signed[origins[at]] if at in origins else {} for at in range(len(calls))]
        replay = Replay(replay.provider, {**replay.data, "calls": signed})
    retry = None
    if raw.stop == "cut":
        # Even calls that look whole are held back: they may be half of a batch that belongs together.
        calls = [replace(call, arguments={}, fault=CUT_CALL) for call in calls]
        retry = None if calls else CUT_CALL if problem else CUT_ANSWER
    elif not calls:
        if problem:
            retry = _UNREADABLE.format(problem=problem.replace("they ", "its arguments ", 1))
        elif reasoning and not text.strip():
            retry = _ONLY_REASONING
    return Reply(
        AssistantMessage(text, tuple(calls), reasoning, replay), raw.usage, tuple(repairs), retry, odds=raw.odds
    )


def _copies_arguments(text: str, calls: list[RawCall]) -> bool:
    if text.lstrip().startswith("{"):
        with suppress(Unreadable):
            copy = read_whole(text)
            return any(
                copy == (read_whole(call.arguments) if isinstance(call.arguments, str) else call.arguments)
                for call in calls
            )
    return False


def called_earlier(request: Request) -> Mapping[str, ToolSpec]:
    """Once tools are withdrawn, a model may go on writing the calls that it made before."""
    return {
        call.name: ToolSpec(call.name, "", {})
        for message in request.messages
        if isinstance(message, AssistantMessage)
        for call in message.calls
    }
