"""What the cells of one column mean.

A column is given as its distinct cells, each with its count, so that the same rules serve a file of any size.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from itertools import islice
from typing import Any

from teashi.data.frame.cells import Cell, ColumnType, midnight
from teashi.data.reading.headings import names_amount, names_date, names_month, names_text, names_yen
from teashi.data.reading.totals import is_total_label
from teashi.text.dates import ORDERS, read_date
from teashi.text.decimals import places
from teashi.text.labels import clean, fold, merge_labels, names_identifier, quote, some
from teashi.text.numbers import Written, read_number

DASHES = "-－−‐–—―ー"
_BLANK = {"", *DASHES, "--"}
# In a column of text these may be words: NA is Namibia.
_NO_VALUE = {"n/a", "#n/a", "na", "n.a.", "nan", "nat", "null", "none", "nil", "\\n", "...", "..", "---", "///"}
_BOOLEANS = {"true": True, "false": False}
_SAMPLE = 200


@dataclass(frozen=True)
class Rules:
    """The caller's options, and what the rest of the file suggests."""

    decimal: str | None = None
    date_order: str | None = None
    types: Mapping[str, str] = field(default_factory=dict)
    usual_mark: str = "."  # how to take 1,234 when its column does not tell; "" if the file does not either
    strict: bool = True


@dataclass(frozen=True)
class Column:
    type: ColumnType
    values: dict[str, Cell]  # for each cell as written
    notes: list[str]
    doubt: "CellFault | None" = None  # why a column that is mostly numbers or dates is text
    fault: "CellFault | None" = None  # why nothing can be computed on this column of text
    strays: tuple[str, ...] = ()  # the few codes that are not numeric as all others are
    unit: str = ""
    clock: str = ""  # "time" or "duration"
    bracketed: str = ""  # a cell that is read as negative only for its brackets, in a column that may not be money
    date_order: str = ""  # set if its cells allow only one, so that other columns can follow it


class CellFault(Exception):
    """A cell that cannot be read. The caller knows its line.

    `remedy` is for a caller whose table is refused, and `settlement` for one who has it with this column as text.
    """

    def __init__(self, cell: str, problem: str, remedy: str = "", settlement: str = "") -> None:
        self.cell, self.problem, self.remedy, self.settlement = cell, problem, remedy, settlement


class OpenOrder(CellFault):
    """A date that reads in more than one order."""


def _misfit(name: str, cell: str, kind: str, problem: str) -> CellFault:
    remedy = f'Correct it, or pass types={{{quote(name)}: "text"}}.'
    return CellFault(cell, problem, remedy, f'Pass types={{{quote(name)}: "{kind}"}} to read such cells as missing.')


def is_blank(cell: str) -> bool:
    return cell in _BLANK


def is_missing(cell: str) -> bool:
    return cell in _BLANK or (len(cell) < 5 and fold(cell) in _NO_VALUE)


def read_column(name: str, counts: Mapping[str, int], rules: Rules) -> Column:
    """Type a column and read its cells, or raise CellFault."""
    wanted = rules.types.get(name)
    cells = {raw: cell for raw in counts if not is_missing(cell := clean(raw)) and not is_total_label(cell)}
    if wanted == "text" or not (cells or wanted):
        return read_text(name, counts)
    dated = wanted == "date" or names_date(name)
    readers: dict[str, Callable[[str], Any]] = {
        "date": lambda cell: read_date(cell, expected=dated) or (_serial(cell) if dated else None),
        "number": read_number,
        "boolean": lambda cell: _BOOLEANS.get(cell.lower()),
    }
    sample = list(islice(cells.values(), _SAMPLE))
    hits = {kind: sum(read(cell) is not None for cell in sample) for kind, read in readers.items()}
    kind = wanted or max(hits, key=hits.__getitem__)
    if not wanted and not hits[kind]:
        spoiled = names_amount(name) and all(re.search(r"\d", cell) for cell in sample)
        return replace(read_text(name, counts), doubt=CellFault(sample[0], "is not a number") if spoiled else None)
    parsed = {raw: readers[kind](cell) for raw, cell in cells.items()}
    if kind == "number" and not wanted and _are_codes(name, parsed):
        return _as_codes(name, counts, parsed)
    if kind == "number":  # in a column that must be numbers, 007 is 7
        parsed = {raw: read_number(cells[raw].lstrip("0０") or "0") if n and n.code else n for raw, n in parsed.items()}
    bad = [raw for raw, value in parsed.items() if not _fits(value, rules if wanted and not rules.strict else Rules())]
    if bad and (rules.strict or not wanted):
        share = 1 - sum(counts[raw] for raw in bad) / sum(counts[raw] for raw in cells)
        fault = _misfit(name, bad[0], kind, f"is not a {kind}")
        named = dated if kind == "date" else kind == "number" and names_amount(name)
        free = kind == "boolean" or names_text(name) or names_identifier(name)
        free = free or (kind == "number" and share < 0.9 and _are_lettered(cells[raw] for raw in bad))
        free = free or (kind == "number" and 2 * sum(cell.endswith(".") for cell in sample) > len(sample))  # 1. 2. 3.
        if wanted or (named and share >= 0.25) or (share > 0.6 and not free):
            raise fault
        return replace(read_text(name, counts), doubt=fault if share >= 0.5 or named else None)
    for raw in bad:
        del parsed[raw]
    if kind == "number":
        column = _numbers(name, parsed, counts, rules)
    else:
        column = _dates(name, parsed, rules) if kind == "date" else Column("boolean", parsed, [])
    absent = [raw for raw in counts if raw not in cells]
    if spelled := sorted({cell for cell in map(clean, absent) if is_missing(cell) and not is_blank(cell)}):
        column.notes.append(f"Column {quote(name)}: {some(map(quote, spelled))} read as missing.")
    if bad:
        count, examples = sum(counts[raw] for raw in bad), some(quote(cells[raw]) for raw in bad)
        column.notes.append(
            f"Column {quote(name)}: cells that are not {kind}s read as missing: {count:,} ({examples})."
        )
    column.values.update(dict.fromkeys([*absent, *bad]))
    return column


def _fits(value: Written | dict[str, date] | bool | None, rules: Rules) -> bool:
    if isinstance(value, Written):
        return not value.code and (
            not rules.decimal or (value.point if rules.decimal == "." else value.comma) is not None
        )
    if isinstance(value, dict):
        return not rules.date_order or rules.date_order in value
    return value is not None


def _are_lettered(cells: Iterable[str]) -> bool:
    """Whether most of these cells are codes such as PC 17599, and not remarks such as "see memo"."""
    found = [bool(re.match(r"[A-Z][ -~]*[0-9]", cell)) for cell in cells]
    return 10 * sum(found) >= 8 * len(found)


def read_text(name: str, counts: Mapping[str, int], *, merge: bool = True) -> Column:
    cleaned = {raw: _unwrapped(clean(raw)) for raw in counts}
    labels: dict[str, int] = {}
    for raw, cell in cleaned.items():
        if not is_blank(cell):
            labels[cell] = labels.get(cell, 0) + counts[raw]
    merged, notes = merge_labels(name, labels) if merge else ({}, [])
    if merge and (
        padded := sorted(raw for raw, cell in cleaned.items() if raw.lstrip(" ") != cell and cell in counts and cell)
    ):
        changes = some(f"{quote(raw)} into {quote(cleaned[raw])}" for raw in padded)
        notes.append(f"Column {quote(name)}: merged {changes}.")
    return Column("text", {raw: None if is_blank(c) else merged.get(c, c) for raw, c in cleaned.items()}, notes)


def _unwrapped(cell: str) -> str:
    """Exports write ="007" to keep Excel from dropping the zeros."""
    return cell[2:-1] if cell.startswith('="') and cell.endswith('"') and cell.count('"') == 2 else cell


def _are_codes(name: str, parsed: Mapping[str, Written | None]) -> bool:
    if names_identifier(name):
        return not all(re.fullmatch(r"(?:-?[1-9]\d*|0)(?:\.0)?", clean(raw)) for raw in parsed)
    if names_month(name) and all(re.fullmatch(r"\d{4}\.\d\d?", clean(raw)) for raw in parsed):
        return True  # as numbers, 2026.1 and 2026.10 would be one month
    lettered = all(re.fullmatch(r"\d+E\d+", raw) for raw in parsed)  # room 1E5
    years = all(re.fullmatch(r"[(（](?:19|20)\d\d[)）]", clean(raw)) for raw in parsed)  # beside 令和7年, not negative
    return not names_amount(name) and (lettered or years or any(number and number.code for number in parsed.values()))


def _as_codes(name: str, counts: Mapping[str, int], parsed: Mapping[str, Written | None]) -> Column:
    column = read_text(name, counts)
    others = sorted(raw for raw, number in parsed.items() if number is None)
    return replace(column, strays=tuple(others) if 10 * len(others) <= len(parsed) else ())


def _numbers(name: str, parsed: Mapping[str, Written], counts: Mapping[str, int], rules: Rules) -> Column:
    units = {number.unit: raw for raw, number in reversed(list(parsed.items()))}
    named = [unit for unit in units if unit]
    if len(named) > 1 or ("%" in units and "" in units and any(n.point and not n.unit for n in parsed.values())):
        rare, usual = sorted(named if len(named) > 1 else units, key=lambda u: _count(parsed, counts, u))[:2]
        remedy = f'Use one unit, or pass types={{{quote(name)}: "text"}}.'
        raise CellFault(units[rare], f"is not in the same unit as {quote(units[usual])}", remedy, "Use one unit.")
    yen = "円" in units or names_yen(name)
    mark = rules.decimal or _decimal_mark(parsed, counts, rules.usual_mark, yen)
    values = {}
    for raw, number in parsed.items():
        value = number.point if mark == "." else number.comma
        if value is None:
            fault = _misfit(name, raw, "number", f'is not a number where the decimal mark is "{mark}"')
            fault.settlement = f'Pass decimal="{mark}" and {fault.settlement.removeprefix("Pass ")}'
            raise fault
        values[raw] = value
    notes = [f"Column {quote(name)} is in {unit}." for unit in named if unit not in fold(name)]
    if bracketed := next((raw for raw, value in values.items() if value < 0 and re.search("[)）]", raw)), ""):
        notes.append(
            f"Column {quote(name)}: {quote(clean(bracketed))} is read as {values[bracketed]}, as in accounts. "
            f'If the brackets mean something else, pass types={{{quote(name)}: "text"}}.'
        )
    unit = "".join(named)
    bracketed = "" if unit or names_amount(name) or any("," in raw for raw in values) else bracketed
    # pandas writes 1800.0 in a column of integers that has a gap.
    if any(places(value) > 1 or value != value.to_integral_value() for value in values.values()):
        return Column("decimal", dict(values), notes, unit=unit, bracketed=bracketed)
    return Column("integer", {raw: int(value) for raw, value in values.items()}, notes, unit=unit, bracketed=bracketed)


def _count(parsed: Mapping[str, Written], counts: Mapping[str, int], unit: str) -> int:
    return sum(counts[raw] for raw, number in parsed.items() if number.unit == unit)


def _decimal_mark(parsed: Mapping[str, Written], counts: Mapping[str, int], usual: str, yen: bool) -> str:
    """The column's decimal mark, or a CellFault if its cells leave that open.

    1.5 needs a point, 1,5 needs a comma, and 1,800 or 1.800 fits either. `usual` is the mark that the rest of the file
    suggests. Yen amounts have no three-place fractions, so in them the mark separates thousands.
    """
    points = sum(counts[raw] for raw, number in parsed.items() if number.comma is None)
    commas = sum(counts[raw] for raw, number in parsed.items() if number.point is None)
    either = [raw for raw, n in parsed.items() if n.point != n.comma and None not in (n.point, n.comma)]
    if not either or points:
        return "," if commas > points else "."
    dotted = [raw for raw in either if places(parsed[raw].point or 0) == 3]
    if commas:
        # One slip, such as 1,80 among many like 1,800, must not divide the column by a thousand.
        if usual == "," or commas >= sum(counts[raw] for raw in either) or len(dotted) == len(either):
            return ","
    elif yen and not dotted:
        return "."
    elif usual == "," or (yen and not usual and len(dotted) == len(either)):
        return ","
    elif usual == ".":
        # Beside a plain 300, 1.800 may well be 1800: a file that pads decimals with zeros would have 300.000.
        whole = any(number.point and number.point == number.comma for number in parsed.values())
        padded = [raw for raw in dotted if str(parsed[raw].point).endswith("0")]
        if not (whole and padded) and len(dotted) in (0, len(either)):
            return "."
        if yen and len(dotted) == len(either):
            return ","
        either = padded or either
    number = parsed[either[0]]
    problem = f"could be {number.point} or {number.comma}"
    remedy = 'Pass decimal="." for the first or decimal="," for the second.'
    raise CellFault(either[0], problem, remedy, remedy)


def _serial(cell: str) -> dict[str, date] | None:
    """A spreadsheet's count of days, from 1954 to 2119, in a column that is named as a date."""
    if not re.fullmatch(r"[2-7][0-9]{4}(?:\.[0-9]{1,20})?", cell):
        return None
    moment = datetime(1899, 12, 30) + timedelta(seconds=round(float(cell) * 86400))
    return dict.fromkeys(ORDERS, moment if float(cell) % 1 else moment.date())


def settle_order(parsed: Mapping[str, Mapping[str, object]], given: str | None) -> tuple[str, bool]:
    """The order of day, month and year that fits every cell, and whether it is the only one that does.

    If several fit and give different dates, as for 01/02/2026, this raises OpenOrder.
    """
    orders = [given] if given else list(ORDERS)
    for raw, readings in parsed.items():
        if not any(order in readings for order in orders):
            problem = f"is not a date in the order {' or '.join(orders)}"
            raise CellFault(
                raw, problem if given else f"{problem}, which earlier rows use", "Correct it.", "Correct it."
            )
        orders = [order for order in orders if order in readings]
    for raw, readings in parsed.items():
        if len({readings[order] for order in orders}) > 1:
            options = "Pass " + " or ".join(f'date_order="{order}"' for order in orders)
            problem = f"could be {' or '.join(str(readings[order]) for order in orders)}"
            raise OpenOrder(raw, problem, f"{options}, or write dates as year-month-day.", f"{options}.")
    return orders[0], len(orders) == 1


def _dates(name: str, parsed: Mapping[str, dict[str, date]], rules: Rules) -> Column:
    order, only = settle_order(parsed, rules.date_order)
    values: dict[str, Any] = {raw: readings[order] for raw, readings in parsed.items()}
    notes = []
    if serial := next((raw for raw in parsed if _serial(clean(raw))), None):
        notes.append(f"Column {quote(name)} holds spreadsheet day numbers: {quote(serial)} is {values[serial]}.")
    timed = any(isinstance(value, datetime) for value in values.values())
    values = {raw: midnight(value) for raw, value in values.items()} if timed else values
    # No country writes 8.1.2026 month first, so that spelling says nothing about 8/1/2026 in another column.
    telling = only and any("/" in raw for raw in islice(parsed, _SAMPLE))
    return Column("datetime" if timed else "date", values, notes, date_order=order if telling else "")
