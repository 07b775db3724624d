"""Checks an A2A message and turns it into something to store."""

import hashlib
import uuid
from dataclasses import dataclass

from a2a.types import a2a_pb2 as pb
from a2a.utils.errors import InvalidParamsError, UnsupportedOperationError
from google.protobuf.json_format import Error as JsonFormatError
from google.protobuf.json_format import MessageToDict
from google.protobuf.message import Error as ProtobufError

from teashi.a2a.client.download import download
from teashi.a2a.parts import read_answers, read_request
from teashi.plumbing.redact import mask
from teashi.plumbing.threads import in_thread
from teashi.run.turn import MAX_FILES
from teashi.tasks.types import Arrival, Snapshot, Submission, storable
from teashi.tools.agents import MAX_DEPTH

MAX_ID_LENGTH = 200
# A file is stored once, as a value. The history, which every reply repeats, keeps only small ones.
_ECHOED_BYTES = 16_384


def digest(owner: str, message: pb.Message) -> str:
    """Equal for a resent message. The id alone will not do, since some clients send the same one every time."""
    content = hashlib.sha256(message.SerializeToString(deterministic=True)).hexdigest()
    return hashlib.sha256(f"{content}{owner}".encode()).hexdigest()


def check_id(name: str, value: str) -> None:
    if len(value) > MAX_ID_LENGTH or not value.isprintable():
        raise InvalidParamsError(f"{name} must be at most {MAX_ID_LENGTH} printable characters.")


@dataclass(frozen=True, slots=True)
class Intake:
    max_bytes: int
    allow_private: bool

    async def new_task(
        self, owner: str, message: pb.Message, trace: dict[str, str], webhooks: dict[str, bytes]
    ) -> Arrival:
        check_id("contextId", message.context_id)
        large = message.ByteSize() > _ECHOED_BYTES
        incoming = await in_thread(lambda: read_request(message)) if large else read_request(message)
        if incoming.depth > MAX_DEPTH:
            raise InvalidParamsError(
                f"This request has been delegated {incoming.depth} times, past the depth limit of {MAX_DEPTH}. "
                "Some agents may be calling each other in a cycle."
            )
        if len(incoming.files) + len(incoming.links) > MAX_FILES:
            raise InvalidParamsError(f"A message may have at most {MAX_FILES} file and data parts.")
        files, room = list(incoming.files), self.max_bytes
        for link in incoming.links:
            file = await download(link, allow_private=self.allow_private, limit=room)
            room -= len(file.data)
            files.append(file)
        if not incoming.text.strip() and not files:
            raise InvalidParamsError("The message is empty. Send some text, a file or data.")
        submission = Submission(incoming.text, tuple(map(storable, files)), depth=incoming.depth, trace=trace)
        task_id, context_id = str(uuid.uuid4()), message.context_id or str(uuid.uuid4())
        return Arrival(owner, task_id, context_id, 0, digest(owner, message), _envelope(message), submission, webhooks)

    def answer(
        self, waiting: Snapshot, message: pb.Message, trace: dict[str, str], webhooks: dict[str, bytes]
    ) -> Arrival:
        run = waiting.run
        if message.context_id not in ("", run.context_id):
            raise InvalidParamsError(f"Task {run.id} is not in that context. Send its own contextId, or none.")
        if run.ended:
            raise UnsupportedOperationError(
                f"Task {run.id} is {run.state}. To go on with the conversation, send its contextId without a taskId."
            )
        if run.active or waiting.result is None:
            raise UnsupportedOperationError(f"Task {run.id} is still working. Wait until it ends or asks for input.")
        answers = read_answers(message, waiting.result.pending)
        submission = Submission("", answers=answers, trace=trace)
        envelope = _envelope(message)
        return Arrival(
            run.owner, run.id, run.context_id, run.turn + 1, digest(run.owner, message), envelope, submission, webhooks
        )


def _envelope(message: pb.Message) -> bytes:
    kept = pb.Message()
    kept.CopyFrom(message)
    for part in kept.parts:
        if part.HasField("url"):
            # A signed URL's query is a credential.
            part.url = mask(part.url.partition("?")[0])
        elif not part.HasField("text") and (size := part.ByteSize()) > _ECHOED_BYTES:
            part.raw = b""
            part.metadata.update({"teashi": {"omittedBytes": size}})
    try:
        # A message that cannot be written back, such as one with a NaN, would break every listing of its task.
        MessageToDict(pb.StreamResponse.FromString(pb.StreamResponse(task={"history": [kept]}).SerializeToString()))
    except (JsonFormatError, ProtobufError, ValueError):
        raise InvalidParamsError("The message has a number that JSON cannot hold, or is nested too deeply.") from None
    return kept.SerializeToString()
