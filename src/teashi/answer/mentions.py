"""A number, date or time as someone wrote it, with each way in which it can be read."""

from decimal import Decimal
from typing import NamedTuple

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
    """Each way to read it: 8/1/2026 is in August or in January. It is borne out if any one of them is."""
    parts: tuple["Mention", ...] = ()
    """The separate numbers that it may be instead, as in `[100,200]` or 3/4. Then all of them must be borne out."""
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
