"""What a run returns."""

import os
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Generic, Literal

from pydantic_core import from_json, to_json
from typing_extensions import TypeVar

from teashi.core.messages import Message, Usage
from teashi.core.spans import Placed, Sourced, Span
from teashi.data.frame.files import File
from teashi.data.values.value import Value, Values
from teashi.errors import DataError
from teashi.plumbing import codec

if TYPE_CHECKING:
    from teashi.data.table import Table

OutputT = TypeVar("OutputT", default=Any)
CallStatus = Literal["completed", "failed", "denied", "input_required"]

VERSION = 1


@dataclass(frozen=True, slots=True)
class Call:
    """One tool call. It has a `result` (JSON, or the failure's message), or the name of the `value` that it made."""

    id: str
    tool: str
    arguments: dict[str, Any]
    status: CallStatus
    result: Any = None
    value: str | None = None


@dataclass(frozen=True, slots=True)
class Pending:
    """An approval or a question that waits for a person."""

    id: str
    tool: str
    arguments: dict[str, Any]
    agents: tuple[str, ...] = ()
    """From the agent that the person talks to, down to the one whose tool it is."""
    kind: Literal["approval", "question"] = "approval"
    text: str = ""
    """The question, or what is unusual about the approval."""
    approvers: tuple[str, ...] = ()
    """On a server, only these callers may decide. If there are none, the person who asked decides."""


@dataclass(frozen=True, slots=True)
class Waiting:
    """A call of the last step that has no result yet."""

    call_id: str
    fingerprint: str
    pending: tuple[Pending, ...]
    started: bool = False
    """The tool itself paused, and gets `state` back. Otherwise it has not been allowed to start."""
    state: Any = None
    idempotency_key: str = ""
    source: int | None = None
    """Which of the agent's tool sources the tool came from, if any."""


@dataclass(frozen=True, slots=True)
class WorkerContext:
    """Where a conversation with one worker stands, so that the next request to it goes on from there."""

    context_id: str = ""
    """A remote worker's A2A context."""
    state: "ConversationState | None" = None
    """A local worker's own conversation."""
    sent: tuple[str, ...] = ()
    """Names of the values that a local worker was sent last."""


@dataclass(frozen=True, slots=True)
class ConversationState:
    """Everything that a later turn needs."""

    messages: tuple[Message, ...] = ()
    values: tuple[Value, ...] = ()
    attachments: tuple[str, ...] = ()
    """Names of the values that the user sent last."""
    message: str = ""
    words: str = ""
    waiting: tuple[Waiting, ...] = ()
    fresh: tuple[str, ...] = ()
    """Names of the values that tools made for the latest request."""
    interim: tuple[str, ...] = ()
    """Those of them that were only a step on the way to another."""
    tables: tuple[str, ...] = ()
    placed: tuple[Placed, ...] = ()
    shrunk: int = 0
    dropped: int = 0
    fell_back: bool = False
    failure: str = ""
    """Why the turn failed: a ModelError's kind, "model", "canceled", "refused", "limit", "cycle" or "internal"."""
    workers: dict[str, WorkerContext] = field(default_factory=dict)
    invented: tuple[str, ...] | None = None
    """Numbers inside the fresh values that some model made up. None if no answer was checked."""


@dataclass(frozen=True)
class Result(Generic[OutputT]):
    """The outcome of a request. After a pause, `calls` and `usage` go on counting from the paused Result's."""

    status: Literal["completed", "input_required", "failed"]
    text: str = ""
    output: OutputT | None = None
    error: str | None = None
    usage: Usage = field(default_factory=Usage)
    calls: list[Call] = field(default_factory=list)
    unverified: list[Span] = field(default_factory=list)
    sourced: list[Sourced] = field(default_factory=list)
    pending: list[Pending] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    state: ConversationState = field(default_factory=ConversationState, repr=False)
    """Opaque: what `after=` continues from."""
    version: Literal[1] = field(default=1, repr=False)
    type: Literal["result"] = field(default="result", repr=False)

    @property
    def tables(self) -> "list[Table]":
        """The tables that tools and workers returned, whole, however much of them `text` shows."""
        values = Values(self.state.values)
        return [values[name].table() for name in self.state.tables]

    @property
    def files(self) -> list[File]:
        """The files that tools and workers returned."""
        return [file for value in self.state.values if value.name in self.state.fresh and (file := value.file)]

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a report (.html), a workbook (.xlsx) or this Result (.json)."""
        from teashi.core.reports.saving import save

        save(self, path)

    def to_json(self) -> str:
        """Self-contained, values included, so that another process can go on from it."""
        return codec.encode(Result, self).decode()

    @classmethod
    def from_json(cls, data: str | bytes, output: Any = None) -> "Result[Any]":
        """Read what `to_json` wrote. Give the agent's `output` type to get an instance of it back, not plain JSON."""
        from pydantic import TypeAdapter

        from teashi.plumbing.hints import for_pydantic

        try:
            version = from_json(data)["version"]
            if version > VERSION:
                raise DataError(f"This Result has format {version}, from a newer teashi. Upgrade teashi to read it.")
            result = codec.decode(Result, data)
            if output is None or isinstance(output, dict) or result.output is None:
                return result
            adapter = TypeAdapter(for_pydantic(output))
            return replace(result, output=adapter.validate_json(to_json(result.output), by_name=True))
        except DataError:
            raise
        except (ValueError, KeyError, TypeError) as error:
            raise DataError(f"This is not the JSON of a Result: {error}") from None
