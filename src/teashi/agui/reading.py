"""An AG-UI run's input as a chat."""

from collections.abc import Iterator, Mapping, Sequence

from ag_ui import core as ag

from teashi.core import tracing
from teashi.data.frame.files import File
from teashi.doors.chat import Chat, Said, inline_file
from teashi.doors.visitor import Visitor
from teashi.errors import DataError


def chat_of(asked: ag.RunAgentInput, visitor: Visitor, headers: Mapping[str, str]) -> Chat:
    """The client's `tools` and `state` are ignored, and so are the tool calls and results among its messages."""
    if not asked.thread_id:
        raise DataError("threadId must not be empty.")
    said, briefing = [], []
    for message in asked.messages:
        if isinstance(message, ag.UserMessage):
            parts = [ag.TextPart(text=message.content)] if isinstance(message.content, str) else message.content
            text = "\n\n".join(part.text for part in parts if isinstance(part, ag.TextPart))
            said.append(Said("user", text, tuple(_files(parts)), message.id))
        elif isinstance(message, ag.AssistantMessage):
            said.append(Said("assistant", message.content or "", id=message.id))
        elif isinstance(message, ag.SystemMessage | ag.DeveloperMessage):
            briefing.append(message.content)
    briefing += (f"{item.description}: {item.value}" for item in asked.context or ())
    # A repeated resume may have a new run id, so it is recognised by its answers instead.
    key = "" if asked.resume else asked.run_id
    trace = tracing.extract(dict(headers))
    return Chat(visitor, said, asked.thread_id, "\n\n".join(briefing).strip(), idempotency_key=key, trace=trace)


def _files(parts: Sequence[ag.ContentPart]) -> Iterator[File]:
    for part in parts:
        if isinstance(part, ag.TextPart):
            continue
        if isinstance(part.source, ag.FileSource):
            raise DataError("This server has no uploads for a file source to name. Send the file as a data source.")
        about = part.metadata if isinstance(part.metadata, dict) else {}
        name = about.get("filename") or about.get("name") or part.type
        yield inline_file(str(name), part.source.value, part.source.mime_type or "")
