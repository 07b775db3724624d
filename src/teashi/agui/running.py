"""One AG-UI run: a turn of a stored task, as events."""

import uuid
from collections.abc import AsyncIterator, Iterator, Sequence
from typing import Any

from ag_ui import core as ag
from ag_ui.encoder import EventEncoder
from pydantic_core import to_json, to_jsonable_python
from starlette.requests import Request
from starlette.responses import Response

from teashi.agui.interrupts import interrupt, resume
from teashi.agui.reading import chat_of
from teashi.core.result import Pending, Result
from teashi.doors.chat import Chat, Said
from teashi.doors.desk import Desk, Exchange
from teashi.doors.showing import as_markdown, attachments, failure_in, findings
from teashi.doors.visitor import identify
from teashi.doors.wire import event_stream, read_body, refusal_for
from teashi.errors import DataError
from teashi.gate.access import Refusal
from teashi.gate.guard import refusal_response
from teashi.plumbing.threads import in_thread
from teashi.tasks.shelf import sized
from teashi.tasks.types import NotAllowed, WrongState
from teashi.text.language import is_japanese

_ENCODER = EventEncoder()


async def run_agent(desk: Desk, request: Request) -> Response:
    """Input that cannot be read, and a limit, get an HTTP status. Any other fault is the run's, and is an event."""
    body = await request.body()

    def read() -> tuple[ag.RunAgentInput, Chat]:
        asked = read_body(ag.RunAgentInput, body)
        return asked, chat_of(asked, identify(request, desk.access), request.headers)

    try:
        asked, chat = await sized(len(body), read)
    except DataError as error:
        return refusal_response(Refusal(400, str(error)))
    try:
        if asked.resume:
            exchange, waited = await resume(desk, chat, asked.resume)
        else:
            exchange, waited = await desk.converse(chat, typed_answers=False), []
    except (DataError, NotAllowed, WrongState) as error:
        return event_stream(_refused(asked, error))
    return event_stream(_run(desk, asked, chat, exchange, waited))


async def _refused(asked: ag.RunAgentInput, error: Exception) -> AsyncIterator[bytes]:
    yield _encoded(_started(asked), _error(error))


async def _run(
    desk: Desk, asked: ag.RunAgentInput, chat: Chat, exchange: Exchange, waited: Sequence[Pending]
) -> AsyncIterator[bytes]:
    yield _encoded(_started(asked))
    step_end: list[ag.BaseEvent] = []
    try:
        async for note in exchange.notes():
            yield _encoded(*step_end, ag.StepStartedEvent(step_name=note))
            step_end = [ag.StepFinishedEvent(step_name=note)]
        if failure := failure_in(exchange):
            yield _encoded(*step_end, ag.RunErrorEvent(message=failure[1], code=failure[0]))
            return

        def build() -> tuple[Said, bytes]:
            reply = Said("assistant", as_markdown(exchange, typed_answers=False), id=str(uuid.uuid4()))
            return reply, _encoded(*step_end, *_outcome(asked, exchange, reply, waited))

        reply, events = await in_thread(build)
        await desk.remember(chat, reply, exchange.snapshot.run)
        yield events
    except Exception as error:
        yield _encoded(_error(error))


def _outcome(
    asked: ag.RunAgentInput, exchange: Exchange, reply: Said, waited: Sequence[Pending]
) -> Iterator[ag.BaseEvent]:
    run, result = exchange.snapshot.run, exchange.snapshot.result or Result("failed")
    pending = result.pending if run.state == "input_required" else []
    proposed = {call.id for m in asked.messages if isinstance(m, ag.AssistantMessage) for call in m.tool_calls or ()}
    closed = {m.tool_call_id for m in asked.messages if isinstance(m, ag.ToolMessage)} | {item.id for item in pending}
    for item in waited:
        if item.kind == "approval" and item.id not in closed:
            content = to_json({"status": _status(item, result)}).decode()
            yield ag.ToolCallResultEvent(message_id=str(uuid.uuid4()), tool_call_id=item.id, content=content)
    yield ag.TextMessageStartEvent(message_id=reply.id, role="assistant")
    if reply.text:
        yield ag.TextMessageContentEvent(message_id=reply.id, delta=reply.text)
    yield ag.TextMessageEndEvent(message_id=reply.id)
    for item in pending:
        if item.kind == "approval" and item.id not in proposed:
            yield ag.ToolCallStartEvent(tool_call_id=item.id, tool_call_name=item.tool, parent_message_id=reply.id)
            yield ag.ToolCallArgsEvent(tool_call_id=item.id, delta=to_json(item.arguments).decode())
            yield ag.ToolCallEndEvent(tool_call_id=item.id)
    outcome: Any = ag.RunFinishedCancelledOutcome()
    if pending:
        japanese = is_japanese(result.state.words)
        outcome = ag.RunFinishedInterruptOutcome(interrupts=[interrupt(run, item, japanese) for item in pending])
    elif run.state == "completed":
        outcome = ag.RunFinishedSuccessOutcome()
        yield from _activities(result)
    usage = result.usage
    yield ag.RunFinishedEvent(
        thread_id=asked.thread_id,
        run_id=asked.run_id,
        outcome=outcome,
        result=to_jsonable_python(result.output),
        usage=[ag.TokenUsage(input_tokens=usage.input_tokens, output_tokens=usage.output_tokens)],
        metadata={"teashi": findings(exchange.snapshot)},
    )


def _activities(result: Result[Any]) -> Iterator[ag.BaseEvent]:
    """Tables and files go as activities, which a client keeps among its messages but does not send back."""
    made = attachments(result)
    for kind, contents in (("teashi.table", made["tables"]), ("teashi.file", made["files"])):
        for content in contents:
            yield ag.ActivitySnapshotEvent(message_id=str(uuid.uuid4()), activity_type=kind, content=content)


def _status(item: Pending, result: Result[Any]) -> str:
    """How the call that waited has ended. A worker's calls are not in the Result, so they are only "decided"."""
    own = [call for call in result.calls if (call.tool, call.arguments) == (item.tool, item.arguments)]
    return own[0].status if len(own) == 1 else "decided"


def _started(asked: ag.RunAgentInput) -> ag.BaseEvent:
    return ag.RunStartedEvent(thread_id=asked.thread_id, run_id=asked.run_id, protocol_version=ag.PROTOCOL_VERSION)


def _error(error: Exception) -> ag.BaseEvent:
    return ag.RunErrorEvent(message=str(refusal_for(error)))


def _encoded(*events: ag.BaseEvent) -> bytes:
    return "".join(map(_ENCODER.encode, events)).encode()
