"""Rows that look like totals. They are kept, and pointed out.

SQL leaves out the rows that are marked `sure`. So a row is sure only if its label is unmistakable, as 合計 is, or if
its amounts really are the sum of other rows.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from functools import reduce
from typing import Any, NamedTuple

from teashi.data.frame.cells import NUMERIC, cell_text
from teashi.data.frame.frame import Frame, Total, assemble, page, store_of
from teashi.data.reading.sums import Sums, significant_digits
from teashi.data.reading.units import takes_unit
from teashi.data.render.markdown import is_quantity
from teashi.text.clocks import read_clock
from teashi.text.decimals import EXACT
from teashi.text.labels import fold, quote, some
from teashi.text.numbers import read_number

# Every total label contains one of these, so a cell with none is spared the slow patterns below.
_HINTS = ("tota", "ｔｏｔａ", "t o t", "sum", "gesamt", "計", "全", "総")
HINT = f"(?i){'|'.join(_HINTS)}"
ADVICE = "It is kept as a row, so a sum that includes it counts twice."
MAX_LABELLED = 200  # different total labels in one table
MAX_TOTAL_NOTES = 20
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
    # A label in a column of numbers or dates is read as missing. The row is then identified by these empty columns.
    blanks: Sequence[str]


def has_total_hint(text: str) -> bool:
    """The same test as `HINT`, but much faster on a whole column's text."""
    text = text.lower()
    return any(hint in text for hint in _HINTS)


def is_total_label(cell: str) -> bool:
    if len(cell) >= 60 or not _HINT.search(cell):
        return False
    return _is_plain(cell) or bool(_SUFFIXED.fullmatch(_bare(cell)))


def _bare(cell: str) -> str:
    bare = re.sub(r"[【】\[\]<>《》〈〉]", "", fold(cell)).strip("*=-:.■●◆ ")
    return _PADDING.sub("", bare[1:-1] if bare.startswith("(") and bare.endswith(")") else bare)


def _is_plain(cell: str) -> bool:
    return bool(_PLAIN.fullmatch(_bare(cell)) or re.search(r"\S\S 計$", fold(cell)))


def with_totals(table: Frame) -> Frame:
    """The table with its total rows pointed out, for a table that was not read from a sheet."""
    labelled: list[Labelled] = []
    # SQL also adds up amounts and durations that were kept as text.
    head = (cell_text(cell) for row in page(table, 0, 50) for cell in row)
    summable = any(kind in NUMERIC for kind in table.types) or any(read_number(t) or read_clock(t) for t in head)
    for i, name in enumerate(table.columns if summable else ()):
        cells = [row[i] for row in table.rows]
        for label, count in Counter(cells).items():
            if isinstance(label, str) and count < len(cells) and len(labelled) < MAX_LABELLED and is_total_label(label):
                labelled.append(Labelled(name, label, f"Row {cells.index(label) + 1}", count, ()))
    totals = find_totals(table, labelled, {})
    return assemble(table.columns, table.types, table.body, total_notes(totals), totals)


def total_notes(totals: Sequence[Total]) -> list[str]:
    """The last is always kept, since it may say that the rows do not add up."""
    notes = list(dict.fromkeys(total.note for total in totals))
    return notes if len(notes) <= MAX_TOTAL_NOTES else [*notes[: MAX_TOTAL_NOTES - 1], notes[-1]]


def find_totals(table: Frame, labelled: Sequence[Labelled], strays: Mapping[str, Sequence[str]]) -> list[Total]:
    """`labelled` are the rows with a total label. `strays` are the odd cells in each column of numeric codes."""
    if not any(map(is_quantity, table.columns, table.types)) and not labelled:
        return []
    sums = Sums(table, page(table, 0, MAX_ADDED_ROWS) if len(table) <= MAX_ADDED_ROWS else [])
    found = [(mark, dict.fromkeys(mark.blanks) if mark.blanks else {mark.column: mark.label}) for mark in labelled]
    matches = [sums.matching(cells) for _, cells in found]
    # Among dates, 1月計 and 2月計 both lose their labels, and are then known by the same blanks.
    claimed = Counter[tuple[int, ...]]()
    for mark, rows in zip(labelled, matches, strict=True):
        claimed[tuple(rows)] += mark.rows
    sums.leave_out({r for rows, count in claimed.items() if len(rows) == count for r in rows})
    statistics = list(_statistics(sums))
    sums.leave_out(sums.left_out | {r for total in statistics if total.sure for r in sums.matching(total.cells)})
    totals = [
        _labelled(mark, cells, rows, sums, shared=len(rows) > claimed[tuple(rows)])
        for (mark, cells), rows in zip(found, matches, strict=True)
    ]
    if totals:
        for column, codes in strays.items():
            totals += _strays(column, codes, sums)
    elif len(table) > 2 and not sums.left_out and (end := _summing_end(table)):
        totals = [end]
        sums.leave_out(set(sums.matching(end.cells)))
    return [*totals, *_unlabelled(sums), *statistics, *_mismatch([*totals, *statistics], sums)]


def _strays(column: str, codes: Sequence[str], sums: Sums) -> list[Total]:
    """Official statistics give subtotals a code of another kind, such as 00A among 01 to 47.

    Those rows are sure if the labelled totals add up without them.
    """
    labelled = sums.left_out
    sums.leave_out(labelled | {r for code in codes for r in sums.matching({column: code})})
    sure = bool(labelled) and all(sums.sum_evidence(r, rounded=True) for r in sorted(labelled)[-3:])
    if not sure:
        sums.leave_out(labelled)
    note = f"Rows with {some(map(quote, codes))} among the numeric codes of column {quote(column)} may be subtotals."
    return [Total(note, {column: code}, sure) for code in codes]


def _mismatch(totals: Sequence[Total], sums: Sums) -> list[Total]:
    """A note with both figures, if the rows do not add up to the grand total. It may be wrong, or rows may overlap."""
    sure = [sums.matching(total.cells) for total in totals if total.sure]
    labels = [_bare(" ".join(filter(None, total.cells.values()))) for total in totals if total.sure]
    grands = [rows[0] for rows, label in zip(sure, labels, strict=True) if len(rows) == 1 and _GRAND.match(label)]
    if not sums.amounts or not grands:
        return []
    left_out, figures = set[int]().union(*sure), []
    for i in sums.amounts[:12]:
        amounts: list[Any] = [row[i] or 0 for row in sums.rows]
        grand = max((amounts[r] for r in grands), key=abs)
        if grand and takes_unit(name := sums.table.columns[i], "") and sum(map(abs, amounts)) < 10**20:
            figures.append(
                (name, round(sum(a for r, a in enumerate(amounts) if r not in left_out), 4), round(grand, 4))
            )
    # If one column adds up, another that is over 10% off its total probably holds prices or averages, so it is skipped.
    adds_up = any(rest == grand for _, rest, grand in figures)
    wrong = [each for each in figures if each[1] != each[2] and not (adds_up and 10 * abs(each[1] - each[2]) > each[2])]
    if not wrong or len(left_out) == len(sums.rows):
        return []
    name, rest, grand = wrong[0]
    overlap = " Some rows may overlap." * (200 * (rest - grand) > max(400, grand))
    note = (
        f"Without its total rows, column {quote(name)} adds up to {rest}, "
        f"which is {'more' if rest > grand else 'less'} than its total of {grand}.{overlap}"
    )
    return [Total(note, {}, sure=False)]  # which rows is unknown, so the note follows every result


def _labelled(mark: Labelled, cells: dict[str, Any], rows: list[int], sums: Sums, *, shared: bool) -> Total:
    more = f", the first of {mark.rows:,} such rows" if mark.rows > 1 else ""
    lost = f" Its {quote(mark.column)} is missing." if mark.blanks else ""
    note = f"{mark.place} looks like a total ({quote(mark.label)} in column {quote(mark.column)}){more}. {ADVICE}{lost}"
    if shared:
        return Total(note, cells, sure=False)  # other rows have the same blanks
    if any(sums.sum_evidence(r, rounded=True) or _totals_one_row(mark.label, r, sums) for r in rows[:20]):
        return Total(note, cells)
    # A single "Total" in the middle of a table may be the company of that name.
    lone = mark.label.isascii() and len(rows) == 1 and 0 < rows[0] < len(sums.rows) - 1
    return Total(note, cells, sure=_is_plain(mark.label) and not (lone and sums.is_exceeded(rows[0])))


def _totals_one_row(label: str, r: int, sums: Sums) -> bool:
    """Whether row r is the subtotal of a single row, whose amounts it repeats.

    Its label must start with that row's name, as 沖縄計 does after 沖縄, or the other totals must all add up.
    """
    if not sums.repeats(r):
        return False
    if any(isinstance(cell, str) and cell != label and label.startswith(cell) for cell in sums.rows[r - 1]):
        return True
    others = [other for other in sorted(sums.left_out)[-20:] if not sums.repeats(other)]
    return bool(others) and all(sums.sum_evidence(other, rounded=True) for other in others)


def _unlabelled(sums: Sums) -> Iterator[Total]:
    """Rows with no total label that add up their neighbours. They are never sure, as gross profit is such a row."""
    table, doubted = sums.table, []
    labels = [i for i in range(len(table.columns)) if i not in sums.amounts]
    naming = [i for i in labels if i < min(sums.amounts, default=0)] or labels
    for r, row in enumerate(sums.rows if labels else ()):
        name = " ".join(str(row[i]) for i in naming if isinstance(row[i], str))
        suggestive = bool(_SUGGESTIVE.search(_bare(name[:200])))
        if r in sums.left_out or not (run := sums.sum_evidence(r, rounded=suggestive)):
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


def _statistics(sums: Sums) -> Iterator[Total]:
    """A row such as Average among the last three. If earlier rows have that label too, it is a grade, and skipped."""
    table = sums.table
    if len(table) < 3 or table.types[0] != "text":
        return
    above = {row[0] for row in page(table, 0, min(len(table) - 3, 50))}
    last = {str(row[0]): r for r, row in enumerate(page(table, len(table) - 3, 3), len(table) - 3)}
    found = {label: r for label, r in last.items() if label not in above and _STATISTIC.fullmatch(_bare(label[:80]))}
    data = [r for r in range(len(sums.rows)) if r not in sums.left_out and r not in found.values()]
    for label, r in found.items():
        if len(data) > 1 and r > data[-1] and sums.is_average(r, data):
            yield Total(f"The row {quote(label)} is the average of the others. {ADVICE}", {table.columns[0]: label})
        elif len(table) > 3:
            note = f"The row {quote(label)} may summarise the others. It is kept, and counts in sums and averages."
            yield Total(note, {table.columns[0]: label}, sure=False)


def _summing_end(table: Frame) -> Total | None:
    """The last or first row, if each of its amounts is the sum of the others. If it lacks a label, one is enough."""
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
            sure = nameless or (telling and sum(significant_digits(row[i]) for i in sums) > 4)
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
        return False  # it is less than the first rows alone, so a large table need not be added up
    if table.body.rows is not None:
        return bool(reduce(EXACT.add, (row[i] for row in table.rows if row[i]), Decimal(0)) == EXACT.add(cell, cell))  # type: ignore[arg-type]
    return bool(store_of(table).sum(i) == EXACT.add(cell, cell))
