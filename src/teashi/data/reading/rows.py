"""What a row of text looks like, before anything is known of its table."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeAlias

from teashi.data.reading.columns import DASHES, is_missing
from teashi.text.dates import read_date
from teashi.text.labels import SPACES, clean, quote, some
from teashi.text.numbers import read_number

Record: TypeAlias = tuple[int, list[str]]  # a row's line number and cells

HEAD = 200  # rows that decide the layout
FILLER = SPACES + DASHES + "=\x1a"  # what empty rows and ruled lines are made of

_YEAR = re.compile(r"(?:19|20)\d\d|[(（](?:19|20)\d\d[)）]")


def is_empty(row: Sequence[str]) -> bool:
    return not "".join(row).strip(FILLER)


def count_filled(row: Sequence[str]) -> int:
    return len(row) - row.count("")


def kind_of(cell: str) -> str:
    """Whether the cell is a "year", a "number" or a "date". Anything else gives an empty string."""
    return _kind(cell) if 0 < len(cell) <= 60 else ""


@lru_cache(4096)
def _kind(cell: str) -> str:
    return "year" if _YEAR.fullmatch(cell) else "number" if read_number(cell) else "date" if read_date(cell) else ""


def column_kinds(rows: Sequence[Sequence[str]]) -> dict[int, str]:
    """The columns that mostly hold numbers or dates."""
    kinds = {}
    for j in sorted(used_columns(rows)):
        cells = [row[j] for row in rows if j < len(row) and not is_missing(row[j])][:30]
        seen = Counter(map(kind_of, cells))
        if cells and 2 * seen[""] <= len(cells):
            kinds[j] = "date" if seen["date"] > seen["number"] else "number" if seen["number"] else "year"
    return kinds


def used_columns(rows: Iterable[Sequence[str]]) -> set[int]:
    return {j for row in rows for j, cell in enumerate(row) if cell}


def trimmed(row: Sequence[str]) -> tuple[str, ...]:
    cells = [clean(cell) for cell in row]
    while cells and not cells[-1]:
        cells.pop()
    return tuple(cells)


def row_text(row: Sequence[str]) -> str:
    return " ".join(dict.fromkeys(filter(None, row)))


def quoted_rows(rows: Iterable[Sequence[str]]) -> str:
    return some((quote(row_text(row)) for row in rows), 4)
