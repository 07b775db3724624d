"""What the loop asks of a model."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, Protocol, TypeAlias

from pydantic_core import to_json

from teashi.core.budget import tokens
from teashi.core.messages import AssistantMessage, Message, Usage

if TYPE_CHECKING:
    from teashi.data.values.value import Value

ToolKind: TypeAlias = Literal[
    "function",
    "agent",
    "browse",
    "find",
    "query",
    "join",
    "calculate",
    "search",
    "sql",
    "read",
    "chart",
    "db_schema",
    "db_sql",
]


@dataclass(frozen=True, eq=False)
class ToolSpec:
    """A tool as the model sees it. The same object is offered on every step, so encodings can be cached by identity."""

    name: str
    description: str
    parameters: dict[str, Any]
    examples: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """Requests, each with the arguments that answer it."""
    kind: ToolKind = "function"
    """An "agent" takes `request` and optional `refs`. The kinds after it are teashi's own tools."""

    @cached_property
    def size(self) -> int:
        """An estimate of the tokens that offering it takes."""
        return tokens(to_json([self.name, self.description, self.parameters, self.examples]).decode())


@dataclass(slots=True)
class Request:
    instructions: str
    messages: Sequence[Message]
    tools: Sequence[ToolSpec] = ()
    tool_choice: str = "auto"
    """"auto", "required" or a tool's name. To force an answer, `tools` is left empty."""
    output_schema: dict[str, Any] | None = None
    """The answer must be JSON of this schema. `instructions` says so too; enforce it where the server can."""
    words: str = ""
    """The user's latest message, without pasted data or notes on values."""
    values: Mapping[str, "Value"] = field(default_factory=dict)
    fallback: str | None = None
    """The worker that gets the request if this step calls no tool, so that an answer need not be written."""
    today: str = ""
    """The date, such as "2026-12-26 (Sat)". It is apart from `instructions`, so that recordings can ignore it."""
    unavailable: Sequence[str] = ()
    """The workers and servers of tools that could not be reached."""
    grammar: str | None = None
    """GBNF for the answer. A server that takes none may ignore it, so the caller still checks the text."""
    guidance: Sequence[str] = ()
    """What MCP servers say about using their tools."""

    @property
    def system(self) -> str:
        """The system prompt. What changes comes last, so that a provider's cache keeps all that is before it."""
        text = self.instructions
        if self.guidance:
            text = "\n\n".join([text, *self.guidance])
        if self.today:
            text = f"{text}\n\nToday is {self.today}."
        if self.unavailable:
            text += f"\n\nThese are down just now. Say so if the request needs one: {', '.join(self.unavailable)}"
        return text if self.instructions else text.lstrip()


@dataclass(frozen=True, slots=True)
class Reply:
    message: AssistantMessage
    usage: Usage = field(default_factory=Usage)
    repairs: tuple[str, ...] = ()
    """What had to be mended to read the reply. Each becomes an event."""
    retry: str | None = None
    """Set when the reply is neither an answer nor a call: nothing runs, and the model is told this."""
    notices: tuple[str, ...] = ()
    """What the user should know, such as that a fallback model answered."""
    final: bool = False
    """Asking again cannot improve this answer (code wrote it, say), so no correction is tried."""
    odds: tuple[tuple[str, float], ...] = ()
    """Under a grammar, each token's text and log probability, if the server reports them."""


OnDelta: TypeAlias = Callable[[Literal["text", "reasoning", "discard"], str], None]
"""Receives a reply as it streams. "discard" withdraws the text so far, as when a broken stream is retried."""


class Model(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def context_tokens(self) -> int: ...

    async def complete(self, request: Request, on_delta: OnDelta | None = None) -> Reply:
        """One model step. Raises ContextTooLong when the prompt does not fit, and ModelError for other faults."""
        ...
