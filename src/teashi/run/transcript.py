"""The record of a conversation while a turn adds to it, and the Result that it ends as. No I/O."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Literal, cast

from teashi.answer import Answer
from teashi.core.lineage import UNKNOWN
from teashi.core.messages import AssistantMessage, Message, ToolCall, ToolMessage, UserMessage, well_formed
from teashi.core.result import Call, ConversationState, Pending, Result, Waiting, WorkerContext
from teashi.data.values.value import Values
from teashi.plumbing.redact import mask
from teashi.run.approvals import describe_pending
from teashi.run.attempt import Attempt
from teashi.run.opening import Opening
from teashi.run.turn import Turn
from teashi.run.window import Window, latest_request
from teashi.text.language import is_japanese
from teashi.tools.context import Sink
from teashi.tools.record_names import name_records
from teashi.tools.results import MAY_HAVE_ACTED, MAY_STILL_ACT, NO_USAGE, Outcome, slot

_REPEAT_NOTE = "\n[You made this same call before, with the same result. Try something else, or answer now.]"
_MOST_REPEATS = 5
_NEW = ConversationState()
_STOPPED = "(Stopped: "
# Indexed by whether the user writes Japanese.
_ALREADY_RAN = (
    "Before it stopped, {agent} had already run: {tools}.",
    "{agent} は止まる前に、次を実行済みです: {tools}",
)
_MAY_HAVE_RUN = (
    "Before it stopped, {agent} had called these, which may have taken effect: {tools}.",
    "{agent} は止まる前に次を呼び出しており、実行された可能性があります: {tools}",
)


class Transcript:
    def __init__(self, agent: str, turn: Turn, sink: Sink | None) -> None:
        self._agent, self._key, self._sink, after = agent, turn.prefix.rstrip("/"), sink, turn.after
        state = after.state if after else _NEW
        self.messages: list[Message] = list(state.messages)
        sent = bool(turn.prompt.strip() or turn.files or turn.answers)
        self.retrying = not sent and after is not None and after.status == "failed" and _was_stopped(self.messages)
        """The turn goes on with a request that failed, from where it stopped."""
        if self.retrying:
            self.messages.pop()
        self.started = self.retrying
        """The person's message is in the transcript."""
        self.attached: tuple[str, ...] = ()
        """Names of the values that came with a person's answers."""
        self.workers = dict(state.workers)
        self.values = Values(state.values)
        self.window = Window(self.messages, self.values, state.shrunk, state.dropped)
        self.attachments, self.message, self.words = state.attachments, state.message, state.words
        self.waiting: dict[str, Waiting] = {waiting.call_id: waiting for waiting in state.waiting}
        paused = after if self.waiting or self.retrying else None
        self.calls: dict[str, Call] = {call.id: call for call in paused.calls} if paused else {}
        self.usage = paused.usage if paused else NO_USAGE
        self.notices = list(paused.notices) if paused and not self.retrying else []
        self.fresh = list(state.fresh) if paused else []
        self.interim = set(state.interim) if paused else set()
        self.fell_back = state.fell_back if paused else False
        """The model picked no tool, so the fallback worker got the request."""
        self.stuck = False
        """The model keeps making one call for one result."""
        self.record: dict[str, Any] | None = None
        """The JSON object that the last call returned."""
        self._ids = {call.id for m in self.messages if m.role == "assistant" for call in m.calls}
        self._delegated: set[str] = set()
        self._seen: dict[tuple[str, str, str], int] = {}

    @property
    def japanese(self) -> bool:
        return is_japanese(self.words)

    def open(self, prompt: str, opening: Opening) -> None:
        self.started = True
        self.messages.append(opening.message)
        self.message, self.words = prompt, opening.words
        self.attachments = opening.attachments or self.attachments

    def attach(self, opening: Opening | None) -> None:
        """Files that come with an answer join the request, since nothing may stand between a call and its result."""
        self.started = True
        if opening is None:
            return
        index = latest_request(self.messages)
        request, extra = cast(UserMessage, self.messages[index]), opening.message
        self.messages[index] = UserMessage(f"{request.text}\n\n{extra.text}", request.images + extra.images)
        self.attachments = self.attached = opening.attachments

    def tell(self, notices: Iterable[str | None]) -> None:
        for notice in notices:
            if notice and (text := well_formed(mask(notice))) not in self.notices:
                self.notices.append(text)
                if self._sink:
                    from teashi.events import Notice

                    self._sink(Notice(self._agent, self._key, text))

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

    def add_outcome(self, attempt: Attempt, outcome: Outcome, *, sql: bool = False) -> None:
        """Values get their names here, in call order, so a replay gives the same ones. With `sql`, records do too."""
        call, text, display = attempt.call, outcome.text, outcome.display
        names = self._add_values(attempt, outcome) if outcome.values else ()
        for index, name in enumerate(names):
            text, display = text.replace(slot(index), name), display and display.replace(slot(index), name)
        is_data = outcome.status == "completed" and attempt.tool and attempt.tool.kind in ("function", "agent")
        if sql and is_data and (named := name_records(text, attempt.name, self.values)):
            text, display = text + named, display or text
        self.waiting.pop(call.id, None)
        if outcome.waiting:
            self.waiting[call.id] = outcome.waiting
        else:
            same = (call.name, repr(sorted(call.arguments.items())), outcome.text)
            times = self._seen[same] = self._seen.get(same, 0) + 1
            if times > 1:
                text, display = text + _REPEAT_NOTE, display or text
                self.stuck = self.stuck or times >= _MOST_REPEATS
            failed = outcome.status != "completed"
            lineage = outcome.lineage or (attempt.tool.lineage if attempt.tool else UNKNOWN)
            self.messages.append(
                ToolMessage(call.id, call.name, text, failed, names, display, outcome.doubted, lineage=lineage)
            )
            self.record = outcome.record
        if outcome.usage is not NO_USAGE:
            self.usage += outcome.usage
        self.calls[call.id] = attempt.ended(outcome, names[0] if names else None)
        if outcome.notices:
            self.tell(outcome.notices)

    def _add_values(self, attempt: Attempt, outcome: Outcome) -> tuple[str, ...]:
        names = tuple(map(self.values.add, outcome.values))
        self.fresh += names
        if attempt.tool and attempt.tool.kind == "agent":
            self._delegated.update(names)
        elif any(value.kind == "table" for value in outcome.values):
            self.interim |= set(outcome.used) - self._delegated
        return names

    def leave_worker(self, name: str, context: WorkerContext | None) -> None:
        if context:
            self.workers[name] = context
        else:
            self.workers.pop(name, None)

    def restore_order(self) -> None:
        """After a pause, put a step's results back in call order, as Gemini demands."""
        start = max(index for index, message in enumerate(self.messages) if message.role == "assistant")
        order = [call.id for call in getattr(self.messages[start], "calls", ())]
        self.messages[start + 1 :] = sorted(
            self.messages[start + 1 :], key=lambda m: order.index(getattr(m, "call_id", ""))
        )

    @property
    def pending(self) -> list[Pending]:
        return [item for waiting in self.waiting.values() for item in waiting.pending]

    def paused(self, *, ignored: bool = False) -> Result[Any]:
        """`ignored` says that the person's message answered nothing."""
        text = describe_pending(self.pending, self.japanese, ignored=ignored)
        return self._result("input_required", Answer(text), pending=self.pending)

    def failed(self, error: str, failure: str = "") -> Result[Any]:
        """Every call gets its result, so that the conversation can go on from here."""
        if self.waiting:
            for call in self.open_calls():
                self.messages.append(ToolMessage(call.id, call.name, error, failed=True))
                self.calls[call.id] = replace(self.calls[call.id], status="failed", result=error)
            self.waiting.clear()
            self.restore_order()
        if self.messages and self.messages[-1].role != "assistant":
            self.messages.append(AssistantMessage(f"{_STOPPED}{error})"))
        acting = [call for call in self.calls.values() if self._can_act(call)]
        ran = [call.tool for call in acting if call.status == "completed"]
        for notice, tools in ((_ALREADY_RAN, ran), (_MAY_HAVE_RUN, [call.tool for call in acting if _is_lost(call)])):
            if tools:
                self.tell([notice[self.japanese].format(agent=self._agent, tools=", ".join(dict.fromkeys(tools)))])
        return self._result("failed", Answer(error), failure, error=error)

    def withheld(self, reason: str) -> Result[Any]:
        """The answer was refused, so neither it nor its tables and files are shown, now or to a later turn's model."""
        self.messages.pop()
        self.fresh = []
        failed = self.failed(reason, "refused")
        return replace(failed, calls=[replace(call, result=None, value=None) for call in failed.calls])

    def _can_act(self, call: Call) -> bool:
        """Whether the call is not one of those that only read or compute."""
        result = next((m for m in reversed(self.messages) if m.role == "tool" and m.call_id == call.id), None)
        maker = result.lineage.maker if result and result.lineage else "tool"
        return maker in ("tool", "worker")

    def completed(self, message: AssistantMessage, answer: Answer, output: Any) -> Result[Any]:
        self.messages.append(message)
        return self._result("completed", answer, output=output)

    def _result(
        self, status: Literal["completed", "input_required", "failed"], answer: Answer, failure: str = "", **fields: Any
    ) -> Result[Any]:
        placed = [item.name for item in answer.placed]
        shown = dict.fromkeys([name for name in self.fresh if name in placed or name not in self.interim] + placed)
        state = ConversationState(
            messages=tuple(self.messages),
            values=self.values.stored(),
            attachments=self.attachments,
            # Only a turn that may go on needs the original, which may hold a whole pasted table.
            message="" if status == "completed" else self.message,
            words=self.words,
            waiting=tuple(self.waiting.values()),
            fresh=tuple(self.fresh),
            interim=tuple(sorted(self.interim)),
            tables=tuple(name for name in shown if self.values[name].kind == "table"),
            placed=answer.placed,
            shrunk=self.window.shrunk,
            dropped=self.window.dropped,
            fell_back=self.fell_back,
            failure=failure,
            workers=dict(self.workers),
            invented=answer.invented,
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
            **fields,
        )


def _is_lost(call: Call) -> bool:
    return call.status == "failed" and any(words in str(call.result) for words in (MAY_HAVE_ACTED, MAY_STILL_ACT))


def _was_stopped(messages: list[Message]) -> bool:
    return len(messages) > 1 and messages[-1].role == "assistant" and messages[-1].text.startswith(_STOPPED)


def restated(failed: Result[Any], reason: str, failure: str) -> Result[Any]:
    """A failed Result with another reason."""
    messages = list(failed.state.messages)
    if _was_stopped(messages):
        messages[-1] = AssistantMessage(f"{_STOPPED}{reason})")
    state = replace(failed.state, messages=tuple(messages), failure=failure)
    return replace(failed, text=reason, error=reason, state=state)
