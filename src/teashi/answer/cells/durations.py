"""Lengths of time, in cells and in sentences, as their seconds: 00:01:45, 1h 15m, 2時間15分."""

import re
from decimal import Decimal
from typing import NamedTuple

from teashi.text.decimals import EXACT

_COLONS = re.compile(r"(\d{1,3}):([0-5]\d)(?::([0-5]\d))?")
_AMOUNT = r"(?<![\d.,])(\d{1,6}(?:\.\d{1,6})?) ?"
_AND = r"(?![a-z])(?:,? (?:and )?(?=\d))?"
_WORDS = re.compile(
    rf"(?=\d)(?:{_AMOUNT}(?:時間(半)?|h(?:ours?|rs?)?){_AND})?(?:{_AMOUNT}(?:分|m(?:in(?:ute)?s?)?){_AND})?"
    rf"(?:{_AMOUNT}(?:秒|s(?:ec(?:ond)?s?)?)(?![a-z]))?"
)


class Duration(NamedTuple):
    start: int
    end: int
    seconds: Decimal
    unit: int
    """The seconds in its smallest unit."""
    is_simple: bool
    """It has one number only, which may as well be a cell of a column of minutes."""


def durations_in(text: str) -> list[Duration]:
    """The text is in lower case."""
    found = []
    for match in _COLONS.finditer(text):
        seconds = int(match[1]) * 3600 + int(match[2]) * 60 + int(match[3] or 0)
        found.append(Duration(*match.span(), Decimal(seconds), 1 if match[3] else 60, False))
    for match in _WORDS.finditer(text):
        written = ((match[1], 3600), (match[2] and "30", 60), (match[3], 60), (match[4], 1))
        if parts := [(Decimal(number), unit) for number, unit in written if number]:
            total = Decimal(0)
            for number, unit in parts:
                total = number.fma(unit, total, EXACT)
            found.append(Duration(*match.span(), total, parts[-1][1], len(parts) == 1))
    return found


def seconds_in(cell: object) -> Decimal | None:
    """For a cell that is a length of time and nothing else."""
    text = cell.strip().lower() if isinstance(cell, str) and len(cell) < 30 else ""
    return next((found.seconds for found in durations_in(text) if found[:2] == (0, len(text))), None)
