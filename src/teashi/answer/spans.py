"""What goes into composing an answer, and what comes out. Offsets index the answer's final text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from teashi.data.values import Value
    from teashi.messages import Message
    from teashi.models.base import ToolKind


@dataclass(frozen=True, slots=True)
class Span:
    """A number, date or time in the answer: `answer[start:end] == text`."""

    text: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Sourced:
    """A number in the answer, and where the model was shown it."""

    text: str
    start: int
    end: int
    source: str
    """A call's id, "user" or "instructions"."""


@dataclass(frozen=True, slots=True)
class Placed:
    """Where code wrote a value into the answer, with the notes under it."""

    name: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Evidence:
    """Everything the model was shown."""

    instructions: str
    messages: Sequence["Message"]
    """The whole conversation, without the draft."""
    values: Mapping[str, "Value"]
    fresh: Sequence[str]
    """Names of the values that tools made in this turn, in order."""
    kinds: Mapping[str, "ToolKind"]
    japanese: bool


@dataclass(frozen=True, slots=True)
class Answer:
    text: str
    placed: tuple[Placed, ...] = ()
    unverified: tuple[Span, ...] = ()
    sourced: tuple[Sourced, ...] = ()
    correction: str | None = None
    """What to tell the model so that it can do better. `text` can be delivered either way."""
