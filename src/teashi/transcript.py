"""The record of a conversation while a turn adds to it, and the Result that it ends as. No I/O."""

from collections import Counter
from dataclasses import replace
from typing import Any, Literal

from teashi.answer import Answer
from teashi.approvals import describe_pending
from teashi.calls import Attempt
from teashi.data.values import Values
from teashi.language import is_japanese
from teashi.messages import AssistantMessage, Message, ToolCall, ToolMessage, Usage, UserMessage
from teashi.result import Call, Result, State, Waiting
from teashi.tools.results import Outcome, slot
from teashi.turn import Opening
from teashi.window import Window

_REPEAT_NOTE = "\n[You made this same call before, with the same result. Try something else, or answer now.]"
_MOST_REPEATS = 5


class Transcript:
    def __init__(self, after: Result[Any] | None) -> None:
        state = after.state if after else State()
        self.messages: list[Message] = list(state.messages)
        self.values = Values(state.values)
        self.window = Window(self.messages, self.values, state.shrunk, state.dropped)
        self.attachments, self.message, self.words = state.attachments, state.message, state.words
        self.waiting: dict[str, Waiting] = {waiting.call_id: waiting for waiting in state.waiting}
        paused = after if after and self.waiting else None
        self.calls: dict[str, Call] = {call.id: call for call in paused.calls} if paused else {}
        self.usage = paused.usage if paused else Usage()
        self.notices = list(paused.notices) if paused else []
        self.fresh = list(state.fresh) if paused else []
        self.interim = set(state.interim) if paused else set()
        self.stuck = False
        """The model keeps making one call for one result."""
        self.record: dict[str, Any] | None = None
        """The JSON object that the last call returned."""
        self._ids = {call.id for m in self.messages if m.role == "assistant" for call in m.calls}
        self._delegated: set[str] = set()
        self._seen: Counter[tuple[str, str, str]] = Counter()

    @property
    def japanese(self) -> bool:
        return is_japanese(self.words)

    def open(self, prompt: str, opening: Opening) -> None:
        self.messages.append(opening.message)
        self.message, self.words = prompt, opening.words
        self.attachments = opening.attachments or self.attachments

    def correct(self, text: str, correction: str) -> None:
        # Some servers refuse an empty assistant message, and others two user messages in a row.
        self.messages += [AssistantMessage(text.strip() or "(no answer)"), UserMessage(correction, correction=True)]

    def add_calls(self, message: AssistantMessage) -> tuple[ToolCall, ...]:
        """Servers omit ids, or use one twice, and then refuse the same when it is sent back."""
        calls = []
        for call in message.calls:
            count = len(self._ids)
            while not call.id or call.id in self._ids:
                count += 1
                call = replace(call, id=f"call{count:05}")  # Mistral takes nine letters and digits only
            self._ids.add(call.id)
            calls.append(call)
        if tuple(calls) != message.calls:
            message = replace(message, calls=tuple(calls))
        self.messages.append(message)
        return message.calls

    def open_calls(self) -> list[ToolCall]:
        last = next(message for message in reversed(self.messages) if message.role == "assistant")
        return [call for call in last.calls if call.id in self.waiting]

    def add_outcome(self, attempt: Attempt, outcome: Outcome) -> Call:
        """Values get their names here, in call order, so a replay gives the same ones."""
        call, text, display = attempt.call, outcome.text, outcome.display
        names = tuple(map(self.values.add, outcome.values))
        for index, name in enumerate(names):
            text, display = text.replace(slot(index), name), display and display.replace(slot(index), name)
        self.waiting.pop(call.id, None)
        if outcome.waiting:
            self.waiting[call.id] = outcome.waiting
        else:
            same = (call.name, repr(sorted(call.arguments.items())), outcome.text)
            self._seen[same] += 1
            if self._seen[same] > 1:
                text, display = text + _REPEAT_NOTE, display or text
                self.stuck = self.stuck or self._seen[same] >= _MOST_REPEATS
            failed = outcome.status != "completed"
            self.messages.append(ToolMessage(call.id, call.name, text, failed, names, display, outcome.doubted))
            self.record = outcome.record
        if outcome.usage.requests or outcome.usage.total_tokens:
            self.usage += outcome.usage
        self.fresh += names
        if attempt.tool and attempt.tool.kind == "agent":
            self._delegated.update(names)
        elif any(value.kind == "table" for value in outcome.values):
            self.interim |= set(outcome.used) - self._delegated
        result = outcome.text if outcome.status in ("failed", "denied") and not names else outcome.result
        made = Call(call.id, attempt.name, attempt.shown, outcome.status, result, names[0] if names else None)
        self.calls[call.id] = made
        return made

    def restore_order(self) -> None:
        """After a pause, put a step's results back in call order, as Gemini demands."""
        start = max(index for index, message in enumerate(self.messages) if message.role == "assistant")
        order = [call.id for call in getattr(self.messages[start], "calls", ())]
        self.messages[start + 1 :] = sorted(
            self.messages[start + 1 :], key=lambda m: order.index(getattr(m, "call_id", ""))
        )

    def paused(self) -> Result[Any]:
        pending = [item for waiting in self.waiting.values() for item in waiting.pending]
        return replace(
            self._result("input_required", Answer(describe_pending(pending, self.japanese))), pending=pending
        )

    def failed(self, error: str) -> Result[Any]:
        """Every call gets its result, so that the conversation can go on from here."""
        for call in self.open_calls() if self.waiting else ():
            self.messages.append(ToolMessage(call.id, call.name, error, failed=True))
            self.calls[call.id] = replace(self.calls[call.id], status="failed", result=error)
        self.waiting.clear()
        self.messages.append(AssistantMessage(f"(Stopped: {error})"))
        return replace(self._result("failed", Answer(error)), error=error)

    def completed(self, message: AssistantMessage, answer: Answer, output: Any) -> Result[Any]:
        self.messages.append(message)
        return replace(self._result("completed", answer), output=output)

    def _result(self, status: Literal["completed", "input_required", "failed"], answer: Answer) -> Result[Any]:
        placed = [item.name for item in answer.placed]
        shown = dict.fromkeys([*(name for name in self.fresh if name in placed or name not in self.interim), *placed])
        state = State(
            tuple(self.messages),
            tuple(self.values.values()),
            self.attachments,
            # Only a paused call needs the original, which may hold a whole pasted table.
            self.message if self.waiting else "",
            self.words,
            tuple(self.waiting.values()),
            tuple(self.fresh),
            tuple(sorted(self.interim)),
            tuple(name for name in shown if self.values[name].kind == "table"),
            answer.placed,
            self.window.shrunk,
            self.window.dropped,
        )
        return Result(
            status,
            answer.text,
            usage=self.usage,
            calls=list(self.calls.values()),
            unverified=list(answer.unverified),
            sourced=list(answer.sourced),
            notices=self.notices,
            state=state,
        )
