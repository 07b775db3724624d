"""Reads a Chat Completions request. Sampling options and `tools` are ignored, since the agent has its own."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from teashi.core import tracing
from teashi.data.frame.files import File
from teashi.doors.chat import Chat, Said, inline_file
from teashi.doors.visitor import Visitor
from teashi.errors import DataError


class _TextPart(BaseModel):
    type: Literal["text", "refusal"]
    text: str = ""


class _ImageUrl(BaseModel):
    url: str


class _ImagePart(BaseModel):
    type: Literal["image_url"]
    image_url: _ImageUrl


class _FileData(BaseModel):
    filename: str | None = None
    file_data: str | None = None


class _FilePart(BaseModel):
    type: Literal["file"]
    file: _FileData


class _ChatMessage(BaseModel):
    role: Literal["system", "developer", "user", "assistant", "tool", "function"]
    content: str | list[Annotated[_TextPart | _ImagePart | _FilePart, Field(discriminator="type")]] | None = None

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return "\n\n".join(part.text for part in self.content if isinstance(part, _TextPart))
        return self.content or ""

    def files(self) -> Iterator[File]:
        for part in self.content if isinstance(self.content, list) else ():
            if isinstance(part, _ImagePart):
                yield inline_file("image", part.image_url.url)
            elif isinstance(part, _FilePart):
                if part.file.file_data is None:
                    raise DataError("This server has no uploads for a file_id to name. Send the file as file_data.")
                yield inline_file(part.file.filename or "", part.file.file_data)


class CompletionRequest(BaseModel):
    messages: list[_ChatMessage] = Field(min_length=1)
    stream: bool | None = None
    stream_options: dict[str, Any] | None = None
    n: Literal[1] | None = None
    tool_choice: Any = None
    response_format: dict[str, Any] | None = None
    user: str | None = None
    safety_identifier: str | None = None

    def check(self, *, structured: bool) -> None:
        """Refuse what a client would rely on and not get."""
        if self.tool_choice not in (None, "auto", "none"):
            raise DataError("tool_choice: the agent calls only its own tools, never the client's.")
        if (self.response_format or {}).get("type", "text") != "text" and not structured:
            raise DataError("response_format: this agent answers in text. For JSON, give the Agent an `output` type.")
        if self.messages[-1].role in ("tool", "function"):
            raise DataError("The last message must be the user's. A tool message cannot approve or answer anything.")

    def chat(self, visitor: Visitor, headers: Mapping[str, str]) -> Chat:
        said = [
            Said("user", message.text, tuple(message.files()))
            if message.role == "user"
            else Said("assistant", message.text)
            for message in self.messages
            if message.role in ("user", "assistant")
        ]
        return Chat(
            visitor,
            said,
            name=headers.get("x-conversation-id") or headers.get("x-openwebui-chat-id", ""),
            briefing="\n\n".join(m.text for m in self.messages if m.role in ("system", "developer")).strip(),
            idempotency_key=headers.get("idempotency-key", ""),
            retried=headers.get("x-stainless-retry-count", "0") != "0",
            trace=tracing.extract(dict(headers)),
        )
