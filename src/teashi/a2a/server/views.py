"""Stored tasks as A2A objects."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from datetime import UTC, datetime
from typing import Any

from a2a.types import a2a_pb2 as pb

from teashi.a2a.answers import how_to_answer
from teashi.a2a.parts import answer_part, data_part, to_artifact, to_status_message
from teashi.a2a.server.offload import LARGE_BYTES
from teashi.core.result import Pending, Result
from teashi.run.approvals import describe_pending
from teashi.tasks.failures import why_stopped
from teashi.tasks.types import Referral, Snapshot, TaskProgress, TaskRecord, TurnRecord, now

STATES = {
    "submitted": pb.TASK_STATE_SUBMITTED,
    "working": pb.TASK_STATE_WORKING,
    "input_required": pb.TASK_STATE_INPUT_REQUIRED,
    "completed": pb.TASK_STATE_COMPLETED,
    "failed": pb.TASK_STATE_FAILED,
    "canceled": pb.TASK_STATE_CANCELED,
}


def is_heavy(snapshot: Snapshot, history: Sequence[TurnRecord]) -> bool:
    """Whether the task's view may take long to build."""
    if len(history) > 1 or (history and not 0 < len(history[0].envelope) <= LARGE_BYTES):
        return True
    result = snapshot.result
    if result is None:
        return False
    state = result.state
    return bool(state.fresh or state.tables or result.pending or result.output) or len(result.text) > LARGE_BYTES


def task(snapshot: Snapshot, history: Sequence[TurnRecord], model: str, *, with_artifacts: bool = True) -> pb.Task:
    run, asked = snapshot.run, dict[str, Pending]()
    view = pb.Task(id=run.id, context_id=run.context_id, status=_status(snapshot))
    if with_artifacts and has_artifact(snapshot):
        view.artifacts.append(_artifact(snapshot, model))
    decisions = []
    for turn in history:
        view.history.append(_sent(run, turn))
        decisions += [
            _decision(asked[id], answer, turn.sender, turn.created)
            for id, answer in turn.submission.answers.items()
            if id in asked and asked[id].kind == "approval"
        ]
        if turn.result:
            asked = {item.id: item for item in turn.result.pending}
            view.history.append(to_status_message(turn.result, f"{run.id}-{turn.turn}", run.id, run.context_id))
    if decisions:
        view.metadata.update({"teashi": {"decisions": decisions}})
    return view


def referral(referral: Referral) -> pb.Task:
    """The task as an approver sees it. The task's id stands in for the context id, which is private too."""
    id, about = referral.task_id, {"requester": referral.requester, "request": referral.request}
    view = pb.Task(id=id, context_id=id)
    view.status.state = STATES["working" if referral.state == "submitted" else referral.state]
    view.status.timestamp.FromMicroseconds(referral.updated)
    decided = [_decision(a.pending, a.approved, "", a.decided) for a in referral.approvals if a.decided]
    view.metadata.update({"teashi": {**about, "decisions": decided}})
    pending = referral.pending if referral.state == "input_required" else []
    message = view.status.message
    message.message_id, message.role, message.task_id = f"{id}-{referral.updated}", pb.ROLE_AGENT, id
    # On one line and in quotes, so that a request cannot pass for the call that is shown below it.
    lines = [f"{referral.requester} asked: {referral.request!r}", describe_pending(pending, False)]
    message.parts.add(text="\n\n".join([*lines, how_to_answer(pending)]) if pending else "Nothing waits for you.")
    message.parts.extend(data_part(asdict(item) | about) for item in pending)
    message.metadata.update({"teashi": {"version": 1}})
    return view


def has_artifact(snapshot: Snapshot) -> bool:
    """A task that stopped short has one too, if its finished calls made tables or files."""
    run, result = snapshot.run, snapshot.result
    if result is None or not run.ended:
        return False
    made = (value for value in result.state.values if value.name in result.state.fresh)
    return run.state == "completed" or bool(result.state.tables) or any(value.media_type for value in made)


def artifact_update(snapshot: Snapshot, model: str) -> pb.TaskArtifactUpdateEvent:
    run, artifact = snapshot.run, _artifact(snapshot, model)
    return pb.TaskArtifactUpdateEvent(task_id=run.id, context_id=run.context_id, artifact=artifact, last_chunk=True)


def settled_update(snapshot: Snapshot) -> pb.TaskStatusUpdateEvent:
    return _update(snapshot.run, _status(snapshot))


def _update(run: TaskRecord, view: pb.TaskStatus) -> pb.TaskStatusUpdateEvent:
    return pb.TaskStatusUpdateEvent(task_id=run.id, context_id=run.context_id, status=view)


def progress_update(run: TaskRecord, progress: TaskProgress) -> pb.TaskStatusUpdateEvent:
    view, time = pb.TaskStatus(state=pb.TASK_STATE_WORKING), now()
    view.timestamp.FromMicroseconds(time)
    if progress.text or progress.kind == "discard":
        message = view.message
        message.message_id, message.role = f"{run.id}-{time}", pb.ROLE_AGENT
        message.task_id, message.context_id = run.id, run.context_id
        message.parts.add(text=progress.text.encode(errors="replace").decode())
        if progress.kind != "note":
            message.metadata.update({"teashi": {progress.kind: True}})
    return _update(run, view)


def _artifact(snapshot: Snapshot, model: str) -> pb.Artifact:
    run, result = snapshot.run, snapshot.result
    assert result
    if run.state == "completed":
        return to_artifact(result, f"{run.id}-answer", model if result.usage.requests else "")
    artifact = to_artifact(_stopped(snapshot), f"{run.id}-unfinished")
    artifact.name = "unfinished"
    return artifact


def _status(snapshot: Snapshot) -> pb.TaskStatus:
    run, result = snapshot.run, snapshot.result
    # A task that has been answered does not go back to "submitted".
    view = pb.TaskStatus(state=STATES["working" if run.active and run.turn else run.state])
    view.timestamp.FromMicroseconds(run.updated)
    place = (f"{run.id}-{run.turn}", run.id, run.context_id)
    if run.state == "input_required" and result:
        view.message.CopyFrom(to_status_message(result, *place))
    elif run.state == "failed" or (run.state == "canceled" and result):
        view.message.CopyFrom(to_status_message(_stopped(snapshot), *place))
        ours = view.message.metadata.fields["teashi"].struct_value
        ours["calls"] = [{"tool": call.tool, "status": call.status} for call in (result.calls if result else ())]
        ours.update({"failure": run.failure} if run.failure else {})
        ours.update({"status": run.failure_status} if run.failure_status else {})
    return view


def _stopped(snapshot: Snapshot) -> Result[Any]:
    """The task's Result, with why it stopped in the place of an answer."""
    text = why_stopped(snapshot)
    return replace(snapshot.result or Result("failed"), text=text, error=text, output=None, unverified=[])


def _sent(run: TaskRecord, turn: TurnRecord) -> pb.Message:
    message, sent = pb.Message.FromString(turn.envelope), turn.submission
    if not turn.envelope:
        message.message_id, message.role = f"{run.id}-{turn.turn}-sent", pb.ROLE_USER
        message.parts.extend([answer_part(*answer) for answer in sent.answers.items()] or [pb.Part(text=sent.prompt)])
    message.task_id, message.context_id = run.id, run.context_id
    return message


def _decision(pending: Pending, approved: object, by: str, at: int) -> dict[str, Any]:
    moment = datetime.fromtimestamp(at / 1e6, UTC).isoformat(timespec="seconds")
    decision = {"id": pending.id, "tool": pending.tool, "approved": approved is True, "at": moment}
    return {**decision, "by": by} if by else decision
