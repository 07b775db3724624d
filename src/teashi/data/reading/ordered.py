"""Columns of times and incomplete dates. They stay text, but as plain text 10:00 would sort before 9:05."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from itertools import islice, pairwise

from teashi.data.frame.cells import Cell
from teashi.data.reading.columns import CellFault, Column, Rules, is_missing, read_text, settle_order
from teashi.data.reading.totals import is_total_label
from teashi.text.clocks import read_clock
from teashi.text.dates import ORDERS, read_date, read_partial_date
from teashi.text.labels import clean, names_identifier, quote, some

_SAMPLE = 50


def with_order(name: str, column: Column, counts: Mapping[str, int], *, strict: bool) -> Column:
    """Mark a text column of times or durations. Keep one of incomplete dates from being sorted as text."""
    sample = [str(value) for value in islice(filter(None, column.values.values()), _SAMPLE)]
    if column.type != "text" or names_identifier(name):
        return column
    if 2 * sum(map(bool, map(read_clock, sample))) >= len(sample) > 0:
        return _with_clock(name, column, counts, strict)
    if 2 * sum(bool(_partial(cell)) for cell in sample) >= len(sample) > 0:
        return _incomplete_dates(name, column)
    return column


def _present(column: Column) -> dict[str, str]:
    cells = ((raw, str(value)) for raw, value in column.values.items() if value is not None)
    return {raw: cell for raw, cell in cells if not is_missing(cell) and not is_total_label(cell)}


def _with_clock(name: str, column: Column, counts: Mapping[str, int], strict: bool) -> Column:
    advice = f'Pass types={{{quote(name)}: "time"}} to read'
    try:
        clocks = read_clocks(name, counts, strict=True)
    except CellFault as fault:
        fault.settlement = "" if strict else f"{advice} such cells as missing."
        return replace(column, fault=fault)
    changed = next((raw for raw, value in column.values.items() if clocks.values[raw] != value), None)
    if changed is None or not strict:
        return clocks
    # Strict reading rewrites no cell unasked, so 9:30 PM stays as it is, and sorting the column raises.
    problem = "is not written as H:MM, and as text the column would sort wrongly"
    return replace(column, fault=CellFault(changed, problem, "", f"{advice} it as times."))


def read_clocks(name: str, counts: Mapping[str, int], *, strict: bool) -> Column:
    """Times of day or durations, as H:MM or H:MM:SS."""
    column = read_text(name, counts, merge=False)
    cells = _present(column)
    clocks = {raw: clock for raw, cell in cells.items() if (clock := read_clock(cell))}
    if strict and (odd := next((raw for raw in cells if raw not in clocks), None)):
        raise CellFault(odd, "is not a time", f'Correct it, or pass types={{{quote(name)}: "text"}}.')
    texts = {raw: text for raw, (text, _) in clocks.items()}
    short = [raw for raw, text in texts.items() if text.count(":") == 1 and cells[raw].count(":") == 1]
    longest = max((abs(int(text.partition(":")[0])) for text in texts.values() if text.count(":") == 2), default=None)
    notes = []
    if short and longest is not None:
        # Beside 1:02:03, 59:30 is minutes. Beside 9:00:30, 9:05 is hours.
        if all(0 <= int(texts[raw].partition(":")[0]) < 60 for raw in short) and longest < 3:
            texts |= {raw: "0:" + texts[raw].zfill(5) for raw in short}
        else:
            notes.append(f"Column {quote(name)}: {quote(cells[short[0]])} is read as hours and minutes.")
    if changed := next((raw for raw in texts if texts[raw] != cells[raw]), None):
        notes.append(f"Column {quote(name)}: {quote(cells[changed])} is read as {texts[changed]}.")
    if lost := [quote(str(value)) for raw, value in column.values.items() if value and raw not in texts]:
        notes.append(f"Column {quote(name)}: {some(lost)} read as missing.")
    kind = "duration" if any(duration for _, duration in clocks.values()) else "time"
    return Column("text", dict.fromkeys(column.values) | texts, notes, clock=kind)


def _partial(cell: str) -> dict[str, str]:
    """Like `read_partial_date`, but also reads 1-8-26, which stays text unless its heading names a date."""
    whole = read_date(cell, expected=True) if cell.count("-") == 2 else {}
    return {order: str(day) for order, day in whole.items()} or read_partial_date(cell)


def _incomplete_dates(name: str, column: Column) -> Column:
    cells = _present(column)
    readings = {cell: found for cell in cells.values() if (found := _partial(cell))}
    if 10 * len(readings) < 8 * len(set(cells.values())):
        return column
    as_text = [readings[cell] for cell in sorted(readings)]
    orders = [order for order in ORDERS if all(order in found for found in as_text)]
    in_order = any(all(a[order] <= b[order] for a, b in pairwise(as_text)) for order in orders)
    if in_order and not any(re.search(r"(?<!\d)\d(?!\d)|[A-Za-z]{3}", cell) for cell in readings):
        return column  # such as 2026-04
    remedy = f'Pass types={{{quote(name)}: "date"}} to make it sortable.'
    lengths = {len(key) for found in as_text for key in found.values()}
    if lengths == {len("08")} or (in_order and lengths == {len("2026-08")}):
        # Months are mostly labels, and whether April comes after March depends on the fiscal year.
        note = f"Column {quote(name)} holds months as text, which may not sort or compare in calendar order. {remedy}"
        return replace(column, notes=[*column.notes, note])
    first = next(raw for raw, cell in cells.items() if cell in readings)
    problem = "is not a whole date, and as text the column would sort wrongly"
    return replace(column, fault=CellFault(first, problem, remedy, remedy))


def read_incomplete_dates(name: str, counts: Mapping[str, int], rules: Rules) -> Column | None:
    """A month of a year becomes its first day. With no year, a day becomes text that sorts: 04-01, or 04 for April."""
    cells = {raw: cell for raw in counts if not is_missing(cell := clean(raw)) and not is_total_label(cell)}
    readings = {raw: found for raw, cell in cells.items() if (found := read_partial_date(cell))}
    if 2 * len(readings) <= len(cells) or (rules.strict and len(readings) < len(cells)):
        return None
    order, _ = settle_order(readings, rules.date_order)
    keys = {raw: found[order] for raw, found in readings.items()}
    [(usual, _)] = Counter(map(len, keys.values())).most_common(1)
    if rules.strict and any(len(key) != usual for key in keys.values()):
        return None
    keys = {raw: key for raw, key in keys.items() if len(key) == usual}
    dated = usual == len("2026-08")
    values: dict[str, Cell] = {raw: date.fromisoformat(f"{key}-01") if dated else key for raw, key in keys.items()}
    first = next(iter(keys))
    note = f"Column {quote(name)} holds incomplete dates: {quote(cells[first])} is read as {values[first]}."
    if lost := [quote(cell) for raw, cell in cells.items() if raw not in keys]:
        note += f" These were read as missing: {some(lost)}."
    return Column("date" if dated else "text", dict.fromkeys(counts) | values, [note])
