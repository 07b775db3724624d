"""Rows that look like totals. They are kept, and pointed out.

SQL leaves out the sure ones, so a row is sure only if its label says so plainly or its amounts bear the label out.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from functools import reduce
from itertools import accumulate
from typing import Any, NamedTuple

from teashi.data.frame.cells import NUMERIC, Row, cell_text
from teashi.data.frame.frame import Frame, Total, page, store_of
from teashi.data.render.markdown import is_quantity
from teashi.text.decimals import EXACT
from teashi.text.labels import fold, quote, some

HINT = r"(?i)tota[al]|t o t|sum|gesamt|[計全総]"  # a cheap test that every label below passes
ADVICE = "It is kept as a row, so a sum that includes it counts twice."
MAX_ADDED_ROWS = 5000  # in a longer table, only the first and last rows are checked by adding up the others

_PLAIN = re.compile(
    r"(?:grand |sub-? ?)?totals?(?:[:(] ?.*| \(.*| (?:all|for|of) .*| amount| sales| g[eé]n[eé]ral|\d[\d, ]*)?"
    r"|.{1,30} (?:sub-?)?total[\d, ]*|(?:grand |sub-? ?)totals? .*"
    r"|sum|summa|totale|totaal|sous-total|(?:gesamt|zwischen|end)?summe|(?:ins)?gesamt(?:ergebnis|betrag)?"
    r"|(?:(?:.{0,20}[合小総 ])?計(?:額|金額)?|総数|総額|全国計?|全体|全社計?)"
    r"(?: ?\(.*\)| ?\d\)| ?※\d?| ?[a-z][a-z .-]+)?"
)
# 東京計 is a subtotal, but 時計, 温度計 and 会計 are things.
_SUFFIXED = re.compile(
    r".{0,20}年度計|.{1,20}(?<![時度温重圧量音速力流歩数会設統家生余主推集肪成素糖位針脈拍電波差照])"
    r"計(?:額|金額| ?\(.*\)| [a-z .-]+)?"
)
_GRAND = re.compile(r"合計|[総全]|計$|(?:grand )?totals?$|$")
_SUGGESTIVE = re.compile(r"\b(?:total|all|overall|sum|combined)\b|^[全総]|計")
_STATISTIC = re.compile(
    r"(?:\w+ )?(?:average|avg\.?|mean|median)|(?:%|percent(?:age)?) change.*|.{0,6}(?:平均値?|中央値)"
)
_PADDING = re.compile(r"(?<=[^\0-\x7f]) (?=[^\0-\x7f])|(?<=\b[a-z]) (?=[a-z]\b)")
_HINT = re.compile(HINT)


class Labelled(NamedTuple):
    """The rows that have one total label in one column."""

    column: str
    label: str
    place: str  # of the first
    rows: int
    blanks: Sequence[str]  # these identify the row when its label, standing among numbers or dates, could not be kept


def has_total_hint(text: str) -> bool:
    text = text.lower()
    return any(hint in text for hint in ("tota", "t o t", "sum", "gesamt", "計", "全", "総"))


def is_total_label(cell: str) -> bool:
    if len(cell) >= 60 or not _HINT.search(cell):
        return False
    return _is_plain(cell) or bool(_SUFFIXED.fullmatch(_bare(cell)))


def _bare(cell: str) -> str:
    bare = re.sub(r"[【】\[\]<>《》〈〉]", "", fold(cell)).strip("*=-:.■●◆ ")
    return _PADDING.sub("", bare[1:-1] if bare.startswith("(") and bare.endswith(")") else bare)


def _is_plain(cell: str) -> bool:
    return bool(_PLAIN.fullmatch(_bare(cell)) or re.search(r"\S\S 計$", fold(cell)))


def find_totals(table: Frame, labelled: Sequence[Labelled], strays: Mapping[str, Sequence[str]]) -> list[Total]:
    """`strays` are each column's few codes that are not numeric."""
    if not any(map(is_quantity, table.columns, table.types)) and not labelled:
        return []
    sums = _Sums(table, page(table, 0, MAX_ADDED_ROWS) if len(table) <= MAX_ADDED_ROWS else [])
    found = [(mark, dict.fromkeys(mark.blanks) if mark.blanks else {mark.column: mark.label}) for mark in labelled]
    matches = [sums.matching(cells) for _, cells in found]
    sums.leave_out({r for (mark, _), rows in zip(found, matches, strict=True) if len(rows) == mark.rows for r in rows})
    totals = [_labelled(mark, cells, rows, sums) for (mark, cells), rows in zip(found, matches, strict=True)]
    if totals:
        for column, codes in strays.items():
            totals += _strays(column, codes, sums)
    elif len(table) > 2 and (end := _summing_end(table)):
        totals = [end]
        sums.leave_out(set(sums.matching(end.cells)))
    return [*totals, *_unlabelled(sums), *_statistics(table), *_mismatch(totals, sums)]


def _strays(column: str, codes: Sequence[str], sums: "_Sums") -> list[Total]:
    """Where statistics mix in totals, subtotals have codes of another kind. They are sure if the totals need none."""
    labelled = sums.left_out
    sums.leave_out(labelled | {r for code in codes for r in sums.matching({column: code})})
    sure = bool(labelled) and all(sums.run_of(r, rounded=True) for r in sorted(labelled)[-3:])
    if not sure:
        sums.leave_out(labelled)
    note = f"Rows with {some(map(quote, codes))} among the numeric codes of column {quote(column)} may be subtotals."
    return [Total(note, {column: code}, sure) for code in codes]


def _mismatch(totals: Sequence[Total], sums: "_Sums") -> list[Total]:
    """Published tables restate some rows, as in "of which 65 and over". Then the rows exceed the grand total."""
    sure = [sums.matching(total.cells) for total in totals if total.sure]
    labels = [_bare(" ".join(filter(None, total.cells.values()))) for total in totals if total.sure]
    grands = [rows[0] for rows, label in zip(sure, labels, strict=True) if len(rows) == 1 and _GRAND.match(label)]
    if not sums.amounts or not grands:
        return []
    amounts: list[Any] = [row[sums.amounts[0]] or 0 for row in sums.rows]
    grand = max(amounts[r] for r in grands)
    rest = sum(amounts) - sum(amounts[r] for r in set().union(*sure))
    if not 0 < max(amounts) <= grand < 10**20 or not 200 * (rest - grand) > max(400, grand) or rest > 10**20:
        return []
    note = (
        f"Without its total rows, column {quote(sums.table.columns[sums.amounts[0]])} adds up to {round(rest, 4)}, "
        f"which is more than its total of {round(grand, 4)}. Some rows may overlap."
    )
    return [Total(note, {}, sure=False)]  # which rows is unknown, so the note follows every result


def _labelled(mark: Labelled, cells: dict[str, Any], rows: list[int], sums: "_Sums") -> Total:
    more = f", the first of {mark.rows:,} such rows" if mark.rows > 1 else ""
    lost = f" Its {quote(mark.column)} is missing." if mark.blanks else ""
    note = f"{mark.place} looks like a total ({quote(mark.label)} in column {quote(mark.column)}){more}. {ADVICE}{lost}"
    if len(rows) > mark.rows:
        return Total(note, cells, sure=False)  # other rows have the same blanks
    if any(sums.run_of(r, rounded=True) for r in rows[:20]):
        return Total(note, cells)
    # Among companies, one row may well be Total.
    lone = mark.label.isascii() and len(rows) == 1 and 0 < rows[0] < len(sums.rows) - 1
    return Total(note, cells, sure=_is_plain(mark.label) and not (lone and sums.is_exceeded(rows[0])))


def _unlabelled(sums: "_Sums") -> Iterator[Total]:
    """Rows that add up their neighbours. Gross profit does, and is still a row that people ask for."""
    table, doubted = sums.table, []
    labels = [i for i in range(len(table.columns)) if i not in sums.amounts]
    naming = [i for i in labels if i < min(sums.amounts, default=0)] or labels
    for r, row in enumerate(sums.rows if labels else ()):
        name = " ".join(str(row[i]) for i in naming if isinstance(row[i], str))
        suggestive = bool(_SUGGESTIVE.search(_bare(name[:200])))
        if r in sums.left_out or not (run := sums.run_of(r, rounded=suggestive)):
            continue
        # Small or round numbers often add up by chance, and more often in a long table.
        if run.digits >= (2 if suggestive else 4 + len(str(len(sums.rows)))) and (suggestive or run.columns > 1):
            cells = {table.columns[i]: None if row[i] is None else cell_text(row[i]) for i in labels}
            doubted.append((name or f"row {r + 1}", cells))
            if len(doubted) == 100:
                break
    names = some(dict.fromkeys(quote(name) for name, _ in doubted), 8)
    note = f"These rows add up the rows next to them, so a sum that includes them may count twice: {names}."
    return (Total(note, cells, sure=False) for _, cells in doubted)


def _statistics(table: Frame) -> Iterator[Total]:
    """An average among the last rows. Where it is a grade, as in Good, Average, Poor, it is not the only one."""
    if len(table) < 4 or table.types[0] != "text":
        return
    above = {row[0] for row in page(table, 0, min(len(table) - 3, 50))}
    for label in dict.fromkeys(str(row[0]) for row in page(table, len(table) - 3, 3) if row[0] not in above):
        if _STATISTIC.fullmatch(_bare(label[:80])):
            note = f"The row {quote(label)} may summarise the others. It is kept, and counts in sums and averages."
            yield Total(note, {table.columns[0]: label}, sure=False)


class _Run(NamedTuple):
    columns: int  # that add up, less those that are in proportion to another
    digits: int  # in their sums, without zeros at the end


class _Sums:
    """Running sums down each column of amounts, which tell whether a row adds up a run of its neighbours."""

    def __init__(self, table: Frame, rows: Sequence[Row]) -> None:
        self.table, self.rows = table, rows
        self.amounts = [i for i, kind in enumerate(table.types) if is_quantity(table.columns[i], kind)]
        self.leave_out(set())

    def matching(self, cells: Mapping[str, str | None]) -> list[int]:
        found = list(range(len(self.rows)))
        for name, text in cells.items():
            i = self.table.columns.index(name)
            found = [r for r in found if cell_text(self.rows[r][i]) == (text or "")]
        return found

    def leave_out(self, rows: set[int]) -> None:
        self.left_out = rows
        counted: list[Any] = [() if r in rows else row for r, row in enumerate(self.rows)]
        self._running = {i: [0, *accumulate((row and row[i]) or 0 for row in counted)] for i in self.amounts[:12]}
        self._ends = {
            i: {round(v, 4): r for r, v in enumerate(self._running[i]) if abs(v) < 1e20} for i in self.amounts[:3]
        }

    def is_exceeded(self, r: int) -> bool:
        """Whether some row above it and some row below are larger, so that it is the total of neither side."""
        i = self.amounts[0] if self.amounts else None
        sizes: list[Any] = [0 if i is None else row[i] or 0 for row in self.rows]
        return bool(sizes[r - 1] > sizes[r] or max(sizes[:r]) > sizes[r] < max(sizes[r + 1 :]))

    def run_of(self, r: int, *, rounded: bool) -> _Run | None:
        """The evidence that row r is the sum of a run just above or below it. `rounded` allows for rounded parts."""
        row: Sequence[Any] = self.rows[r]
        for i, ends in self._ends.items():
            running = self._running[i]
            if not row[i] or abs(row[i]) + abs(running[r]) >= 1e20:
                continue
            for error in (0, 1, -1, 2, -2) if rounded and abs(row[i]) > 500 else (0,):
                above, below = (
                    ends.get(round(running[r] - row[i] + error, 4)),
                    ends.get(round(running[r + 1] + row[i] + error, 4)),
                )
                for start, end in ((above, r), (r + 1, below)):
                    if start is not None and end is not None and (run := self._evidence(row, start, end, rounded)):
                        return run
        return None

    def _evidence(self, row: Sequence[Any], start: int, end: int, rounded: bool) -> _Run | None:
        filled = [i for i in self._running if row[i]]
        if end - start < 2:
            return None
        slack = Decimal("0.004") if rounded else Decimal("1e-9")
        adding = [
            i for i in filled if abs(self._running[i][end] - self._running[i][start] - row[i]) <= slack * abs(row[i])
        ]
        parts = [part for part in self.rows[start : min(end, start + 20)] if adding and part[adding[0]]]
        if (
            2 * len(adding) < min(len(filled), 6)
            or len({part[adding[0]] for part in parts}) < 2 - rounded
            or len(parts) < 2
        ):
            return None
        first: Sequence[Any] = parts[0]
        distinct = {f"{(Decimal(first[i] or 0) / row[i]).normalize():.3g}": row[i] for i in adding}
        return _Run(len(distinct), sum(map(_digits, set(distinct.values()))))


def _digits(amount: Any) -> int:
    return len(cell_text(amount).replace(".", "").strip("-0"))


def _summing_end(table: Frame) -> Total | None:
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
            cells = {columns[i]: None if blanks else cell_text(row[i]) for i in blanks or labels}
            nameless = labels[0] in blanks and all(other[labels[0]] is not None for other in middle)
            sure = nameless or (telling and sum(_digits(row[i]) for i in sums) > 4)
            return Total(note, cells, sure and _is_only_one(table, cells))
    return None


def _is_only_one(table: Frame, cells: Mapping[str, str | None]) -> bool:
    places = {table.columns.index(name): text for name, text in cells.items()}
    if table.body.rows is not None or len(table) <= MAX_ADDED_ROWS:
        rows = table.body.rows or page(table, 0, len(table))
        return sum(all(cell_text(row[i]) == (text or "") for i, text in places.items()) for row in rows) == 1
    return any(text is None and store_of(table).describe(i, 0)[0] == 1 for i, text in places.items())


def _is_sum(table: Frame, i: int, cell: Any, sample: list[Any]) -> bool:
    if min(filter(None, sample), default=0) > 0 and 0 < cell < sum(filter(None, sample)) / 2 and len(table) > 1000:
        return False  # which spares a large table the addition
    if table.body.rows is not None:
        return bool(reduce(EXACT.add, (row[i] for row in table.rows if row[i]), Decimal(0)) == EXACT.add(cell, cell))  # type: ignore[arg-type]
    return bool(store_of(table).sum(i) == EXACT.add(cell, cell))
