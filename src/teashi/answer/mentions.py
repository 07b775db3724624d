"""A number, date or time as someone wrote it, with each way in which it can be read."""

from decimal import MAX_EMAX, MAX_PREC, MIN_EMIN, Context, Decimal
from typing import NamedTuple

EXACT = Context(prec=MAX_PREC, Emax=MAX_EMAX, Emin=MIN_EMIN)
"""Adds and multiplies without rounding, whatever context the application has set. Never divide in it."""

BLANK = "\0"
"""Stands in for text that has been read already, so that offsets stay as they are."""


class Number(NamedTuple):
    value: Decimal
    step: Decimal
    """The last place written: 0.1 in 12.3, 10,000 in 128万."""
    percent: bool = False


class Moment(NamedTuple):
    """A date or a time of day, as far as it was spelled out."""

    year: int | None = None
    month: int | None = None
    day: int | None = None
    hour: int | None = None
    minute: int | None = None
    second: int | None = None


class Mention(NamedTuple):
    start: int
    end: int
    readings: tuple[Number | Moment, ...]
    """It is right if any one of these is."""
    parts: tuple["Mention", ...] = ()
    """Or if all of these are: `[100,200]` may be two numbers, and 3/4 a fraction."""
    before: str = ""
    after: str = ""
    """The words on either side, which may say "about" or "fell by"."""
    rule: str = ""
    """How the whole text says that its figures are rounded, such as 切捨て."""


def blank(text: str, ranges: list[tuple[int, int]]) -> str:
    """The text with each of the ranges, which are in order and apart, blanked."""
    pieces, at = [], 0
    for start, end in ranges:
        pieces += [text[at:start], BLANK * (end - start)]
        at = end
    return "".join(pieces) + text[at:]
