"""Stored tasks as A2A objects."""

from collections.abc import Sequence

from a2a.types import a2a_pb2 as pb

from teashi.a2a.parts import to_artifact, to_status_message
from teashi.core.result import Result
from teashi.tasks.types import Snapshot, TaskProgress, TaskRecord, now

STATES = {
    "submitted": pb.TASK_STATE_SUBMITTED,
    "working": pb.TASK_STATE_WORKING,
    "input_required": pb.TASK_STATE_INPUT_REQUIRED,
    "completed": pb.TASK_STATE_COMPLETED,
    "failed": pb.TASK_STATE_FAILED,
    "canceled": pb.TASK_STATE_CANCELED,
}
History = Sequence[tuple[bytes, Result | None]]


def task(snapshot: Snapshot, history: History, model: str) -> pb.Task:
    run = snapshot.run
    view = pb.Task(id=run.id, context_id=run.context_id, status=status(snapshot), artifacts=artifacts(snapshot, model))
    for turn, (envelope, result) in enumerate(history):
        view.history.add(task_id=run.id, context_id=run.context_id).MergeFromString(envelope)
        if result:
            view.history.append(_question_or_error(run, turn, result))
    return view


def artifacts(snapshot: Snapshot, model: str) -> list[pb.Artifact]:
    run, result = snapshot.run, snapshot.result
    if result is None or run.state != "completed":
        return []
    return [to_artifact(result, f"{run.id}-answer", model if result.usage.requests else "")]


def status(snapshot: Snapshot) -> pb.TaskStatus:
    run = snapshot.run
    # A task that has been answered does not go back to "submitted".
    view = pb.TaskStatus(state=STATES["working" if run.active and run.turn else run.state])
    view.timestamp.FromMicroseconds(run.updated)
    if run.state in ("input_required", "failed"):
        result = snapshot.result or Result("failed", error=run.summary)
        view.message.CopyFrom(_question_or_error(run, run.turn, result))
    return view


def status_update(run: TaskRecord, view: pb.TaskStatus) -> pb.TaskStatusUpdateEvent:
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
    return status_update(run, view)


def _question_or_error(run: TaskRecord, turn: int, result: Result) -> pb.Message:
    return to_status_message(result, f"{run.id}-{turn}", run.id, run.context_id)
