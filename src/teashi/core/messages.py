"""The transcript: what the model is shown and what it says, in no provider's format."""

from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from teashi.core.lineage import Lineage


@dataclass(frozen=True, slots=True)
class Usage:
    """Model calls and tokens, those of workers included."""

    requests: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cached_tokens: int = 0

    @property
    def total_tokens(self) -> int:
        return self.input_tokens + self.output_tokens

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            self.requests + other.requests,
            self.input_tokens + other.input_tokens,
            self.output_tokens + other.output_tokens,
            self.cached_tokens + other.cached_tokens,
        )


@dataclass(frozen=True, slots=True)
class Image:
    media_type: str
    base64: str


@dataclass(frozen=True, slots=True)
class ToolCall:
    id: str
    name: str
    arguments: dict[str, Any]
    fault: str | None = None
    """Why the call must not run, such as cut-off arguments. The model gets this as the call's result."""


@dataclass(frozen=True, slots=True)
class Replay:
    """Reasoning and signatures that a provider wants back unchanged, and that no other provider may be sent."""

    provider: str
    data: dict[str, Any]


@dataclass(frozen=True, slots=True)
class UserMessage:
    text: str
    images: tuple[Image, ...] = ()
    correction: bool = False
    """Written by teashi to put the model right, so neither the user's words nor a source of numbers."""
    role: Literal["user"] = "user"


@dataclass(frozen=True, slots=True)
class AssistantMessage:
    text: str = ""
    calls: tuple[ToolCall, ...] = ()
    reasoning: str = ""
    replay: Replay | None = None
    role: Literal["assistant"] = "assistant"


@dataclass(frozen=True, slots=True)
class ToolMessage:
    call_id: str
    name: str
    text: str
    failed: bool = False
    values: tuple[str, ...] = ()
    """Names of the values that the call made."""
    display: str | None = None
    """The result as Markdown for a person, with `{{v2}}` for each value, when that differs from `text`."""
    doubted: tuple[str, ...] = ()
    """Numbers in `text` that the worker behind the call could not verify."""
    role: Literal["tool"] = "tool"
    lineage: Lineage | None = None
    """None in a conversation that was stored before calls declared it."""


Message: TypeAlias = UserMessage | AssistantMessage | ToolMessage


def well_formed(text: str) -> str:
    """Text that UTF-8 can hold. File names and command lines can bring lone surrogates, which no JSON takes."""
    if not text.isascii():
        try:
            text.encode()
        except UnicodeEncodeError:
            return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
    return text
