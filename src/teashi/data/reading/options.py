"""What the caller says about a file."""

import codecs
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from teashi.data.reading.columns import Rules
from teashi.errors import DataError
from teashi.text.dates import ORDERS

_RANGE = re.compile(r"\$?([A-Z]{1,3})?\$?([1-9][0-9]{0,9})?:\$?([A-Z]{1,3})?\$?([1-9][0-9]{0,9})?")


@dataclass(frozen=True)
class Options:
    """The options of `read_table`."""

    sheet: str | int | None = None
    header: int | None = None
    separator: str | None = None
    decimal: str | None = None
    date_order: str | None = None
    types: Mapping[str, str] = field(default_factory=dict)
    strict: bool = True
    encoding: str | None = None
    cells: str | None = None

    def __post_init__(self) -> None:
        allowed: list[tuple[str, Any, Sequence[str]]] = [
            ("decimal", self.decimal, (".", ",")),
            ("date_order", self.date_order, ORDERS),
            *(("types", kind, ("text", "number", "date", "time")) for kind in self.types.values()),
        ]
        for option, value, choices in allowed:
            if value is not None and value not in choices:
                raise DataError(f"{option} takes {' or '.join(map(repr, choices))}, not {value!r}.")
        if self.separator is not None and (len(self.separator) != 1 or self.separator in '"\r\n'):
            raise DataError(
                f"separator takes one character other than a quote or a line break, not {self.separator!r}."
            )
        if self.cells is not None:
            Area.parse(self.cells)
        try:
            codecs.lookup(self.encoding or "utf-8")
        except (LookupError, ValueError):
            raise DataError(f"encoding takes a name such as 'utf-8' or 'cp932', not {self.encoding!r}.") from None

    @property
    def rules(self) -> Rules:
        return Rules(self.decimal, self.date_order, self.types, strict=self.strict)

    @property
    def area(self) -> "Area | None":
        return None if self.cells is None else Area.parse(self.cells)


class Area(NamedTuple):
    """A rectangle of cells. Rows and columns count from 1, and both ends are included. None is an open end."""

    top: int = 1
    left: int = 1
    bottom: int | None = None
    right: int | None = None

    @classmethod
    def parse(cls, text: str) -> Self:
        match = _RANGE.fullmatch(text.upper().replace(" ", ""))
        if match and any(match.groups()):
            left, right = (column_number(letters) if letters else None for letters in match.group(1, 3))
            top, bottom = (int(digits) if digits else None for digits in match.group(2, 4))
            area = cls(top or 1, left or 1, bottom, right)
            if area.top <= (bottom or area.top) and area.left <= (right or area.left):
                return area
        raise DataError(f"cells takes a range from top left to bottom right, such as 'B4:H60', not {text!r}.")

    def __str__(self) -> str:
        return f"{column_letters(self.left)}{self.top}:{column_letters(self.right or 0)}{self.bottom or ''}"


def column_number(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(letters.upper())))


def column_letters(number: int) -> str:
    return column_letters((number - 1) // 26) + chr(65 + (number - 1) % 26) if number else ""
