"""Places in an answer: its numbers, and the values that code wrote into it. Offsets index the final text."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Span:
    """A number, date, time or quotation that could not be verified: `answer[start:end] == text`."""

    text: str
    start: int
    end: int
    reason: str = field(default="", compare=False)
    """One sentence of plain text, in the user's language. Empty in a Result that was stored without reasons."""
    wordings: tuple[str, ...] = field(default=(), compare=False, repr=False)
    """The reason in English and in Japanese, for a reader who is not that user."""


def explain(span: Span, japanese: bool) -> str:
    """Why the span is unverified, in the reader's language."""
    return span.wordings[japanese] if len(span.wordings) == 2 else span.reason


@dataclass(frozen=True, slots=True)
class Sourced:
    """A number or a quotation in the answer, and where the model was shown it."""

    text: str
    start: int
    end: int
    source: str
    """A call's id, "user" or "instructions"."""
    value: str | None = field(default=None, compare=False)
    """The name of the table, JSON, document or image that holds it. JSON that was shown whole may have no name."""
    row: int | None = field(default=None, compare=False)
    """From 0, so that the cell is in `table.rows[row]`. None unless the number is bound to one cell."""
    column: str | None = field(default=None, compare=False)
    path: str | None = field(default=None, compare=False)
    """For a cell of JSON records, the JSON Pointer of the number itself."""
    page: str | None = field(default=None, compare=False)
    """For a quotation, where it is in its document, such as "p. 3"."""
    others: tuple[str, ...] = field(default=(), compare=False)
    """Further sources that hold the same number, the best first."""
    echoes: tuple[str, ...] = field(default=(), compare=False)
    """Calls whose result has the number only because their arguments did."""


@dataclass(frozen=True, slots=True)
class Placed:
    """Where code wrote a value into the answer, with the notes under it."""

    name: str
    start: int
    end: int
