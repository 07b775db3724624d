"""Rows that look like totals. They are kept, and pointed out."""

import re
from collections.abc import Sequence
from decimal import Decimal
from functools import reduce
from typing import Any

from teashi.data.frame.cells import NUMERIC, cell_text
from teashi.data.frame.frame import Frame, Total, page, store_of
from teashi.data.render.markdown import is_quantity
from teashi.text.decimals import EXACT
from teashi.text.labels import fold, quote, some

HINT = r"(?i)tota[al]|sum|gesamt|[計全総]"  # a cheap test that every label below passes
_LABEL = re.compile(
    r"(?:grand |sub-? ?)?totals?(?:[:(] ?.*| \(.*| (?:all|for|of) .*| amount| sales| g[eé]n[eé]ral)?"
    r"|.{1,30} (?:sub-?)?total"
    r"|sum|summa|totale|totaal|sous-total|(?:gesamt|zwischen|end)?summe|(?:ins)?gesamt(?:ergebnis|betrag)?"
    # 東京計 is a subtotal, but 時計, 温度計 and 会計 are things.
    r"|.{1,20}(?<![時度温重圧量音速力流歩数会設統家生余主推集肪成素糖位針脈拍電波差照])計(?:額|金額| ?\(.*\))?"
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


def summing_row(table: Frame) -> Total | None:
    """The last or first row, if its amounts are the sums of all others. With a label missing, one amount will do."""
    columns = table.columns
    amounts = [i for i, kind in enumerate(table.types) if is_quantity(columns[i], kind)]
    labels = [i for i, kind in enumerate(table.types) if kind not in NUMERIC]
    middle = page(table, 1, min(len(table) - 2, 50))
    for place, [row] in (("last", page(table, len(table) - 1, 1)), ("first", page(table, 0, 1))):
        blanks = [i for i in labels if row[i] is None]
        filled = [i for i in amounts if row[i]]
        sums = [i for i in filled if _is_sum(table, i, row[i], [other[i] for other in middle])]
        # Two rows, or small numbers, often add up to another by chance.
        telling = len(table) > 3 and sums == filled and any(len(cell_text(row[i])) > 2 for i in sums)
        if sums and (blanks or (labels and telling)):
            note = (
                f"The {place} row looks like a total: its {quote(columns[sums[0]])} is the sum of the others. {ADVICE}"
            )
            return Total(note, {columns[i]: None if blanks else cell_text(row[i]) for i in blanks or labels})
    return None


def _is_sum(table: Frame, i: int, cell: Any, sample: list[Any]) -> bool:
    if table.body.rows is not None:
        return bool(reduce(EXACT.add, (row[i] for row in table.rows if row[i]), Decimal(0)) == EXACT.add(cell, cell))  # type: ignore[arg-type]
    if min(filter(None, sample), default=0) > 0 and 0 < cell < sum(filter(None, sample)) / 2:
        return False  # which spares a large table the query
    return bool(store_of(table).sum(i) == EXACT.add(cell, cell))
