"""Rows that look like totals. They are kept, and pointed out."""

import re
from collections.abc import Callable, Sequence

from teashi.data.cells import NUMERIC, Cell, Row
from teashi.data.labels import fold, names_identifier, quote, some
from teashi.data.table import Total

HINT = r"(?i)total|sum|gesamt|[計全総]"  # a cheap test that every label below passes
_LABEL = re.compile(
    r"(?:grand |sub-? ?)?totals?(?:[:(] ?.*| \(.*| (?:all|for|of) .*| amount| sales)?|.{1,30} (?:sub-?)?total"
    r"|sum|summe|gesamt|.{0,20}(?:合 ?計|小 ?計|総 ?計|累計|[ 月週年期日]計)(?:額|金額| ?\(.*\))?"
    r"|計|総数|総額|全国計?|全体|全社計?"
)
_HINT = re.compile(HINT)
ADVICE = "It is kept as a row, so a sum that includes it counts twice."


def is_total_label(cell: str) -> bool:
    return len(cell) < 60 and bool(_HINT.search(cell) and _LABEL.fullmatch(fold(cell).strip("*【】[]<>=-: ")))


def labelled_total(column: str, label: str, place: str, count: int, blanks: Sequence[str]) -> Total:
    """`blanks` identify the row when its label, standing among numbers or dates, could not be kept."""
    more = f", the first of {count:,} such rows" if count > 1 else ""
    lost = f" Its {quote(column)} is missing." if blanks else ""
    note = f"{place} looks like a total ({quote(label)} in column {quote(column)}){more}. {ADVICE}{lost}"
    return Total(note, dict.fromkeys(blanks) if blanks else {column: label})


def stray_totals(column: str, codes: Sequence[str]) -> list[Total]:
    """Where statistics mix in total rows, their subtotals have codes of another kind."""
    note = f"Rows with {some(map(quote, codes))} among the numeric codes of column {quote(column)} may be subtotals."
    return [Total(note, {column: code}) for code in codes]


def unlabelled_total(
    columns: Sequence[str], types: Sequence[str], last: Row, column_sum: Callable[[int], Cell]
) -> Total | None:
    """The last row, if it lacks a label and one of its amounts is the sum of all those above."""
    blanks = [
        name for name, kind, cell in zip(columns, types, last, strict=True) if cell is None and kind not in NUMERIC
    ]
    for i, cell in enumerate(last if blanks else ()):
        if types[i] in NUMERIC and cell and not names_identifier(columns[i]) and column_sum(i) == cell + cell:  # type: ignore[operator]
            note = f"The last row looks like a total: its {quote(columns[i])} is the sum of those above. {ADVICE}"
            return Total(note, dict.fromkeys(blanks))
    return None
