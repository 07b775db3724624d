"""Follows a remote task until it ends or waits for a person, through broken streams and restarts."""

import asyncio
from collections.abc import AsyncIterator, Callable

from a2a.types import a2a_pb2 as pb

from teashi.a2a.client.connection import Connection
from teashi.a2a.client.http import Refused, Unreachable

_BUSY = (pb.TASK_STATE_UNSPECIFIED, pb.TASK_STATE_SUBMITTED, pb.TASK_STATE_WORKING)
_FIRST_WAIT, _LONGEST_WAIT = 0.005, 2.0
OUTAGE = 60.0
"""Seconds that a worker holding our task may be unreachable, which is time enough to restart."""
# A stream that is read to its end leaves a connection to reuse, but some servers keep theirs open.
_LINGER = 0.25


class Progress:
    """A task as its events have built it so far."""

    def __init__(self, on_status: Callable[[pb.Task], None], task_id: str = "", context_id: str = "") -> None:
        self.task = pb.Task(id=task_id, context_id=context_id)
        self._on_status = on_status

    @property
    def settled(self) -> bool:
        return self.task.status.state not in _BUSY

    def apply(self, event: pb.StreamResponse) -> None:
        task = self.task
        match event.WhichOneof("payload"):
            case "task":
                # Some servers end a stream with a task that leaves out the artifacts they have sent.
                artifacts = [] if event.task.artifacts else list(task.artifacts)
                self.task = event.task
                self.task.artifacts.extend(artifacts)
            case "message":
                task.context_id = task.context_id or event.message.context_id
                task.status.message.CopyFrom(event.message)
                # Without a task, a message is the whole answer. Within one, it is the last word only if none follows.
                if task.status.state == pb.TASK_STATE_UNSPECIFIED:
                    task.status.state = pb.TASK_STATE_COMPLETED
            case "status_update":
                self._identify(event.status_update)
                task.status.CopyFrom(event.status_update.status)
                task.metadata.MergeFrom(event.status_update.metadata)
            case "artifact_update":
                self._identify(event.artifact_update)
                self._add(event.artifact_update.artifact, event.artifact_update.append)
        self._on_status(self.task)

    def _identify(self, event: pb.TaskStatusUpdateEvent | pb.TaskArtifactUpdateEvent) -> None:
        self.task.id = self.task.id or event.task_id
        self.task.context_id = self.task.context_id or event.context_id

    def _add(self, artifact: pb.Artifact, append: bool) -> None:
        known = next((each for each in self.task.artifacts if each.artifact_id == artifact.artifact_id), None)
        if known is None:
            self.task.artifacts.append(artifact)
        elif append:
            for part in artifact.parts:
                if part.HasField("text") and known.parts and known.parts[-1].HasField("text"):
                    known.parts[-1].text += part.text
                else:
                    known.parts.append(part)
            known.metadata.MergeFrom(artifact.metadata)
        else:
            known.CopyFrom(artifact)


async def listen(events: AsyncIterator[pb.StreamResponse], progress: Progress) -> None:
    """Apply events until the stream ends."""
    try:
        async with asyncio.timeout(None) as lingering:
            async for event in events:
                progress.apply(event)
                # The stream of a follow-up may open with the task as it was, still waiting.
                stale = event.HasField("task") and event.task.status.state == pb.TASK_STATE_INPUT_REQUIRED
                wait = _LINGER * 20 if stale else _LINGER
                lingering.reschedule(asyncio.get_running_loop().time() + wait if progress.settled else None)
    except TimeoutError:
        if not lingering.expired():
            raise


async def catch_up(connection: Connection, progress: Progress) -> None:
    """Follow a task that has no open stream: subscribe if the worker can, else poll with backoff."""
    clock = asyncio.get_running_loop().time
    wait, reached, streams = _FIRST_WAIT, clock(), connection.streams
    while True:
        try:
            # Also after a subscription, since a 0.3 server does not repeat the chunks that were missed.
            progress.apply(pb.StreamResponse(task=await connection.get(progress.task.id)))
            if progress.settled:
                return
            if streams:
                try:
                    await listen(connection.subscribe(progress.task.id), progress)
                except Refused:  # The task has just ended, or the server cannot resubscribe.
                    streams = False
                finally:
                    reached = clock()
                if progress.settled:
                    continue
            reached = clock()
        except Unreachable:
            if clock() - reached > OUTAGE:
                raise
        await asyncio.sleep(wait)
        wait = min(wait * 1.5, _LONGEST_WAIT)
