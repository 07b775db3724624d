"""Places in an answer: its numbers, and the values that code wrote into it. Offsets index the final text."""

from dataclasses import dataclass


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
