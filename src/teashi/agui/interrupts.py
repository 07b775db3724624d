"""Approvals and questions as AG-UI's interrupts, and the `resume` that answers them."""

from collections.abc import Sequence

from ag_ui import core as ag

from teashi.core.result import Pending
from teashi.doors.chat import Chat
from teashi.doors.desk import Desk, Exchange, interrupt_id
from teashi.errors import DataError
from teashi.run.approvals import describe_pending
from teashi.tasks.approvals import not_theirs
from teashi.tasks.types import TaskRecord, WrongState

_DECISION = {"type": "object", "properties": {"approved": {"type": "boolean"}}, "required": ["approved"]}
_ANSWER = {"type": "object", "properties": {"answer": {"type": "string"}}, "required": ["answer"]}
_UNKNOWN = "This thread has no such interrupt."


def interrupt(run: TaskRecord, item: Pending, japanese: bool) -> ag.Interrupt:
    id, message = interrupt_id(run, item, run.turn), describe_pending([item], japanese)
    if item.kind == "question":
        return ag.Interrupt(id=id, reason="input_required", message=message, response_schema=_ANSWER)
    about = {"teashi": {"tool": item.tool, "arguments": item.arguments, "approvers": list(item.approvers)}}
    # A client offers buttons for a `tool_call`, which would be of no use where someone else decides.
    reason, schema = ("teashi:approver", None) if item.approvers else ("tool_call", _DECISION)
    return ag.Interrupt(
        id=id, reason=reason, message=message, tool_call_id=item.id, response_schema=schema, metadata=about
    )


async def resume(desk: Desk, chat: Chat, entries: Sequence[ag.ResumeEntry]) -> tuple[Exchange, list[Pending]]:
    """Pass on the answers to a task's interrupts. Returns the exchange, and what had been waiting."""
    task_id, _, rest = entries[0].interrupt_id.partition("/")
    run = await desk.service.store.run(chat.visitor.person, task_id)
    turn = next((n for n in range(run.turn + 1) if rest.startswith(f"{n}/")), None) if run else None
    if run is None or turn is None or run.context_id != chat.name:
        raise DataError(_UNKNOWN)
    pending = await desk.pending(run, turn)
    items = {interrupt_id(run, item, turn): item for item in pending}
    if any(entry.interrupt_id not in items for entry in entries):
        raise DataError(_UNKNOWN)
    if sorted(entry.interrupt_id for entry in entries) != sorted(items):
        raise DataError(f"`resume` must have one entry for each of: {', '.join(items)}.")
    given = [(items[entry.interrupt_id], _answer(items[entry.interrupt_id], entry)) for entry in entries]
    answers = {item.id: answer for item, answer in given if answer is not None and not item.approvers}
    withdraws = any(item.approvers and answer is False for item, answer in given)
    repeated = await _taken(desk, run, turn, answers)
    if run.state == "input_required":
        if theirs := next((item for item, answer in given if item.approvers and answer), None):
            raise not_theirs(run.requester, theirs.approvers)
        if withdraws:
            return await desk.withdraw(run), pending
        # The task may be at a later turn, if an approver has decided their part meanwhile.
        if answers and not repeated:
            has_files = chat.request and len(chat.messages) > 1 and any(isinstance(a, str) for a in answers.values())
            return await desk.answer(chat, run, answers, chat.messages[-1].files if has_files else ()), pending
    if withdraws:
        exchange = await desk.show(run, ignored=run.state != "canceled")
    else:
        exchange = await desk.go_on(chat, run)
    exchange.withdrawn = withdraws
    # After a RUN_ERROR the official client keeps its interrupts, and will send nothing but this resume again.
    exchange.closing = exchange.snapshot.run.state in ("failed", "canceled")
    return exchange, pending


async def _taken(desk: Desk, run: TaskRecord, turn: int, answers: dict[str, bool | str]) -> bool:
    """Whether this resume has come before. Raises WrongState if it then said otherwise."""
    later = (await desk.service.store.history(run))[turn + 1 :] if run.turn > turn else []
    first = {id: answer for each in reversed(later) for id, answer in each.submission.answers.items() if id in answers}
    if any(answers[id] != answer for id, answer in first.items()):
        raise WrongState("This interrupt has already been answered otherwise.")
    return bool(first)


def _answer(item: Pending, entry: ag.ResumeEntry) -> bool | str | None:
    """The entry as an answer. False denies or declines. None means that the client is only polling for an approver."""
    match item.kind, entry.status, entry.payload:
        case _, "cancelled", _:
            return False
        case "question", _, str(text) | {"answer": str(text)} if text.strip():
            return text
        case "question", _, _:
            raise DataError('The payload for a question must be {"answer": TEXT}.')
        case _, _, {"editedArgs": _}:
            raise DataError("An approval cannot change the call's arguments. Deny it, and ask again.")
        case _, _, bool(approved) | {"approved": bool(approved)}:
            return approved
    if item.approvers:
        return None
    raise DataError('The payload for an approval must be {"approved": true} or {"approved": false}.')
