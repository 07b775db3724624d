"""Places in an answer: its numbers, and the values that code wrote into it. Offsets index the final text."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Span:
    """A number, date, time or quotation that could not be verified: `answer[start:end] == text`."""

    text: str
    start: int
    end: int
    reason: str = ""
    """One sentence of plain text, in the user's language. Empty in a Result that was stored without reasons."""


@dataclass(frozen=True, slots=True)
class Sourced:
    """A number or a quotation in the answer, and where the model was shown it."""

    text: str
    start: int
    end: int
    source: str
    """A call's id, "user" or "instructions"."""
    value: str | None = None
    """The name of the table, JSON, document or image that holds it. JSON that was shown whole may have no name."""
    row: int | None = None
    """From 0, so that the cell is in `table.rows[row]`. None unless the number is bound to one cell."""
    column: str | None = None
    path: str | None = None
    """For a cell of JSON records, the JSON Pointer of the number itself."""
    page: str | None = None
    """For a quotation, where it is in its document, such as "p. 3"."""
    others: tuple[str, ...] = ()
    """Further sources that hold the same number, the best first."""


@dataclass(frozen=True, slots=True)
class Placed:
    """Where code wrote a value into the answer, with the notes under it."""

    name: str
    start: int
    end: int
