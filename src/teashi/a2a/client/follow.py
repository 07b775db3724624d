"""Follows a remote task until it ends or waits for a person, through broken streams and restarts."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable

from a2a.types import a2a_pb2 as pb
from google.protobuf.struct_pb2 import Struct

from teashi.a2a.client.connection import WorkerConnection
from teashi.a2a.client.http import Unreachable, WorkerRefused
from teashi.data.render.markdown import find_tables

_BUSY = (pb.TASK_STATE_UNSPECIFIED, pb.TASK_STATE_SUBMITTED, pb.TASK_STATE_WORKING)
_FIRST_WAIT, _LONGEST_WAIT = 0.005, 2.0
OUTAGE = 60.0
"""Seconds that a worker holding our task may be unreachable, which is time enough to restart."""
# A stream that is read to its end leaves a connection to reuse, but some servers keep theirs open.
_LINGER = 0.25
_MOST_ERRORS = 3


class FollowedTask:
    """A task as its events have built it so far."""

    def __init__(self, on_status: Callable[[pb.Task], None], task_id: str = "", context_id: str = "") -> None:
        self.task = pb.Task(id=task_id, context_id=context_id)
        self._on_status = on_status
        # Protobuf keeps every copy of a string that grows, so chunks are joined once, when the task has settled.
        self._chunks: dict[str, list[pb.Part]] = {}
        self._said_meanwhile: list[pb.Part] = []
        self._last_said: tuple[str, list[str]] = ("", [])

    @property
    def settled(self) -> bool:
        return self.task.status.state not in _BUSY

    def apply(self, event: pb.StreamResponse) -> None:
        task = self.task
        _drop_thoughts(event)
        match event.WhichOneof("payload"):
            case "task":
                # Some servers end a stream with a task that leaves out the artifacts they have sent.
                artifacts = [] if event.task.artifacts else list(task.artifacts)
                self._chunks = self._chunks if artifacts else {}
                self.task = event.task
                for artifact in self.task.artifacts:
                    if len(artifact.parts) > 1:
                        stored = list(artifact.parts)
                        del artifact.parts[:]
                        _append(artifact, stored, _continues)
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
        for artifact in self.task.artifacts if self.settled else ():
            _append(artifact, self._chunks.pop(artifact.artifact_id, ()), lambda before, after: True)
        self._keep_words()
        self._on_status(self.task)

    def _keep_words(self) -> None:
        """Some workers answer in their `working` updates, and then complete with nothing."""
        task, message = self.task, self.task.status.message
        if not self.settled:
            said = message.message_id, [part.text for part in message.parts if part.text]
            # Polling shows one update many times. A teashi worker's updates are drafts, which are not yet checked.
            if said != self._last_said and "teashi" not in message.metadata.fields:
                self._last_said = said
                self._said_meanwhile += [pb.Part(text=text) for text in said[1]]
            return
        is_empty = not message.parts and not any(artifact.parts for artifact in task.artifacts)
        if is_empty and self._said_meanwhile and task.status.state == pb.TASK_STATE_COMPLETED:
            _append(task.artifacts.add(), self._said_meanwhile, _is_fragment)

    def _identify(self, event: pb.TaskStatusUpdateEvent | pb.TaskArtifactUpdateEvent) -> None:
        self.task.id = self.task.id or event.task_id
        self.task.context_id = self.task.context_id or event.context_id

    def _add(self, artifact: pb.Artifact, append: bool) -> None:
        known = next((each for each in self.task.artifacts if each.artifact_id == artifact.artifact_id), None)
        if known is None:
            self.task.artifacts.append(artifact)
        elif append:
            self._chunks.setdefault(known.artifact_id, []).extend(artifact.parts)
            known.metadata.MergeFrom(artifact.metadata)
        else:
            known.CopyFrom(artifact)
            self._chunks.pop(known.artifact_id, None)


def _drop_thoughts(event: pb.StreamResponse) -> None:
    """Google's ADK and others send a model's reasoning as parts with a mark. It is no answer, and no source."""
    task = event.task
    holders: list[pb.Message | pb.Artifact] = [
        event.message,
        event.status_update.status.message,
        event.artifact_update.artifact,
    ]
    holders += [task.status.message, *task.history, *task.artifacts]
    for holder in holders:
        for index in reversed(range(len(holder.parts))):
            if _is_thought(holder.metadata) or _is_thought(holder.parts[index].metadata):
                del holder.parts[index]


def _is_thought(metadata: Struct) -> bool:
    return any(key.endswith("thought") and value.bool_value for key, value in metadata.fields.items())


def _is_fragment(before: str, after: str) -> bool:
    """Whether two updates are pieces of one streamed text, and not two remarks."""
    unspaced = not before[-1:].isspace() and not after[:1].isspace()
    return _continues(before, after) and not (unspaced and after[:1].isupper() and " " in after)


def _append(artifact: pb.Artifact, more: Iterable[pb.Part], continues: Callable[[str, str], bool]) -> None:
    runs = [(part, [part.text]) for part in artifact.parts[-1:]]
    for part in more:
        last, texts = runs[-1] if runs else (pb.Part(), [])
        alike = last.HasField("text") and part.HasField("text") and part.media_type in ("", last.media_type)
        if not (alike and continues(texts[-1], part.text)):
            artifact.parts.append(part)
            runs.append((artifact.parts[-1], [part.text]))
        elif part.text:
            texts.append(part.text)
    for part, texts in runs:
        if len(texts) > 1:
            part.text = "".join(texts)


def _continues(before: str, after: str) -> bool:
    """A stored task does not say whether its text parts are paragraphs, or the chunks of one that was streamed."""
    if not before or not after or before[-1].isspace() or after[0].isspace():
        return True
    if before[-1].isdigit() and after[0].isdigit():  # "total 12" and "34 items" must not make 1234
        return len(before.split()) == 1 or len(after.split()) == 1
    if before[-1] in ".!?:。！？：" and not after[0].isdigit() and not after[0].islower():
        return False
    tables = find_tables(before), find_tables(after)
    return not (tables[0] and tables[0][-1].end == len(before)) and not (tables[1] and tables[1][0].start == 0)


async def listen(events: AsyncIterator[pb.StreamResponse], progress: FollowedTask) -> None:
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


async def catch_up(connection: WorkerConnection, progress: FollowedTask) -> None:
    """Follow a task that has no open stream: subscribe if the worker can, else poll with backoff."""
    clock = asyncio.get_running_loop().time
    wait, reached, streams, errors = _FIRST_WAIT, clock(), connection.streams, 0
    while True:
        try:
            # Also after a subscription, since a 0.3 server does not repeat the chunks that were missed.
            progress.apply(pb.StreamResponse(task=await connection.get(progress.task.id)))
            if progress.settled:
                return
            if streams:
                try:
                    await listen(connection.subscribe(progress.task.id), progress)
                except WorkerRefused:  # The task has just ended, or the server cannot resubscribe.
                    streams = False
                finally:
                    reached = clock()
                if progress.settled:
                    continue
            reached, errors = clock(), 0
        except WorkerRefused as error:
            # One bad look at a task that is still running is no reason to give it up.
            if error.status != 500 or (errors := errors + 1) > _MOST_ERRORS:
                raise
        except Unreachable:
            if clock() - reached > OUTAGE:
                raise
        await asyncio.sleep(wait)
        wait = min(wait * 1.5, _LONGEST_WAIT)
