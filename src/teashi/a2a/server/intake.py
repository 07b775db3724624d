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
from teashi.a2a.parts import TABLE, Incoming, own, read_answers, read_request, text_of
from teashi.a2a.server.calls import Asked
from teashi.core import tracing
from teashi.core.result import Pending
from teashi.data.values.value import Value
from teashi.gate.access import Access
from teashi.plumbing.redact import mask
from teashi.plumbing.threads import in_thread
from teashi.run.turn import MAX_FILES
from teashi.tasks.approvals import may_decide, not_theirs
from teashi.tasks.types import Arrival, Snapshot, Submission, storable
from teashi.tools.agents import MAX_DEPTH, TOO_DEEP

MAX_ID_LENGTH = 200
# A file is stored once, as a value. The history, which every reply repeats, keeps only small ones.
_ECHOED_BYTES = 16_384


def check_id(name: str, value: str) -> None:
    if len(value) > MAX_ID_LENGTH or not value.isprintable():
        raise InvalidParamsError(f"{name} must be at most {MAX_ID_LENGTH} printable characters.")


@dataclass(frozen=True, slots=True)
class Received:
    """A message, and who sent it."""

    message: pb.Message
    asked: Asked
    user: str
    digest: str
    """Equal for a resent message. The id alone will not do, since some clients send the same one every time."""
    has_links: bool
    retry: bool
    webhooks: dict[str, bytes]


@dataclass(frozen=True, slots=True)
class Intake:
    access: Access
    max_bytes: int
    allow_private: bool

    async def open(self, message: pb.Message, asked: Asked, webhooks: dict[str, bytes]) -> Received:
        def read() -> Received:
            content, ours = hashlib.sha256(message.SerializeToString(deterministic=True)), own(message.metadata)
            digest = hashlib.sha256(f"{content.hexdigest()}{asked.caller}".encode()).hexdigest()
            user, links = self.access.person(asked.caller, ours.get("user")), (p.HasField("url") for p in message.parts)
            return Received(message, asked, user, digest, any(links), ours.get("retry") is True, webhooks)

        return await asked.read(read)

    async def new_task(self, received: Received) -> Arrival:
        message = received.message
        check_id("contextId", message.context_id)
        incoming, kept = await received.asked.read(lambda: (read_request(message), envelope(message)))
        if incoming.depth > MAX_DEPTH:
            raise InvalidParamsError(TOO_DEEP)
        files = await self._files(incoming)
        if not files and (not incoming.text or incoming.text.isspace()):
            raise InvalidParamsError("The message is empty. Send some text, a file or data.")
        if files and received.retry:
            raise InvalidParamsError("A retry goes on with the files that were sent before. Send new ones without it.")
        trace = tracing.extract(received.asked.headers)
        sent = Submission(incoming.text, files, depth=incoming.depth, trace=trace, retry=received.retry)
        return _arrival(received, str(uuid.uuid4()), message.context_id or str(uuid.uuid4()), 0, kept, sent)

    async def answer(self, received: Received, waiting: Snapshot) -> Arrival:
        message, run = received.message, waiting.run
        if message.context_id not in ("", run.context_id):
            raise InvalidParamsError(f"Task {run.id} is not in that context. Send its own contextId, or none.")
        if run.ended:
            raise UnsupportedOperationError(
                f"Task {run.id} is {run.state}. To go on with the conversation, send its contextId without a taskId."
            )
        if run.active or waiting.result is None:
            raise UnsupportedOperationError(f"Task {run.id} is still working. Wait until it ends or asks for input.")
        pending = waiting.result.pending
        theirs = [p for p in pending if not p.approvers or may_decide(received.user, run.requester, p.approvers)]
        if pending and not theirs:
            raise not_theirs(run.requester, pending[0].approvers)
        answers, incoming, kept = await received.asked.read(lambda: (*_read_answer(message, theirs), envelope(message)))
        sent = Submission("", await self._files(incoming), answers, trace=tracing.extract(received.asked.headers))
        return _arrival(received, run.id, run.context_id, run.turn + 1, kept, sent)

    async def _files(self, incoming: Incoming) -> tuple[Value, ...]:
        if len(incoming.files) + len(incoming.links) > MAX_FILES:
            raise InvalidParamsError(f"A message may have at most {MAX_FILES} file and data parts.")
        files, room = list(incoming.files), self.max_bytes
        for link in incoming.links:
            file = await download(link, allow_private=self.allow_private, limit=room)
            room -= len(file.data)
            files.append(file)
        return await in_thread(lambda: tuple(map(storable, files))) if files else ()


def _arrival(received: Received, task_id: str, context_id: str, turn: int, kept: bytes, sent: Submission) -> Arrival:
    caller = received.asked.caller
    return Arrival(
        caller, task_id, context_id, turn, received.digest, kept, sent, received.webhooks, user=received.user
    )


def _read_answer(message: pb.Message, pending: list[Pending]) -> tuple[dict[str, bool | str], Incoming]:
    """Files may come with the answer to a question. With an approval they may not: it is for exactly what was shown."""
    ids = {item.id for item in pending}
    attached = pb.Message(parts=[part for part in message.parts if _is_attachment(part, ids)])
    if attached.parts and any(item.kind == "question" for item in pending):
        rest = pb.Message(parts=[part for part in message.parts if not _is_attachment(part, ids)])
        if not (text_of(rest).strip() or any(part.HasField("data") for part in rest.parts)):
            rest.parts.add(text="See the attached files.")
        answers = read_answers(rest, pending)
        if any(isinstance(answer, str) for answer in answers.values()):
            return answers, read_request(attached)
    return read_answers(message, pending), Incoming("")


def _is_attachment(part: pb.Part, ids: set[str]) -> bool:
    if not part.HasField("data"):
        return part.HasField("raw") or part.HasField("url")
    # A client may answer by echoing the data part that asked, which also bears teashi's metadata.
    fields = part.data.struct_value.fields
    return (part.media_type == TABLE or bool(own(part.metadata))) and not (
        "id" in fields and fields["id"].string_value in ids
    )


def envelope(message: pb.Message) -> bytes:
    """The message as the history keeps it."""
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
