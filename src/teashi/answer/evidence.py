"""What goes into composing an answer, and what comes out. Offsets index the answer's final text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from teashi.core.spans import Placed, Sourced, Span

if TYPE_CHECKING:
    from teashi.core.messages import Message
    from teashi.core.model import ToolKind
    from teashi.data.values.value import Value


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
