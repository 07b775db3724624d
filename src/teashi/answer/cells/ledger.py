"""A table or a list of records as the check sees it: rows known by their labels, and columns of numbers."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from decimal import Decimal
from functools import cached_property
from typing import Any, NamedTuple

from teashi.answer.cells.durations import seconds_in
from teashi.answer.cells.terms import WEEKDAYS, Period, implied_unit, lowered, periods_in, spaced, terms_in
from teashi.answer.cells.units import CLOCK, NO_UNIT, Unit, noted_in, split_heading, unit_named
from teashi.text.labels import names_identifier, names_year
from teashi.text.numbers import read_number

LONGEST_LABEL = 60
TOTAL = re.compile(r"合計|総計|小計|全体|全社|全国|平均|^計$|\b(?:(?:sub|grand )?total|overall|all|average|combined)\b")
_CALENDAR = {"month": r"(?:month|mm|月度?)", "quarter": "quarter|qtr|四半期", "day": "day|日", "hour": "hour|時|時間帯"}
_SIGNED = {"@change", "@yoy", "@mom", "@profit"}
# A column that measures a fall holds it as a positive number.
_FALLS = re.compile(
    r"減(?!率|額)|(?<!増)減|下落|不足|損失|残|割引|\b(?:drop|declin|decreas|loss|short|gap|remain|discount|churn"
    r"|saving)"
)


class LedgerRow(NamedTuple):
    cells: Sequence[Any]
    source: str
    """A call's id, or "user"."""
    value: str | None
    position: int | None
    """Its place in its table or list. None for a lone object."""
    paths: Mapping[str, str] | None = None
    """For a record, the JSON Pointer of each of its fields."""


class Quantity(NamedTuple):
    """A column of numbers."""

    heading: str
    numbers: dict[int, Decimal]
    """By row."""
    unit: Unit
    terms: frozenset[str]
    is_change: bool
    """Its signs say which way something went."""
    by_size: list[tuple[Decimal, int]]
    """Each number without its sign, and its row, in order."""
    divided: Collection[int] = ()
    """The scales that its numbers may be in because SQL divided them, as powers of ten: 3 for `sales / 1000`."""
    headed_power: int = 0
    """The multiple that its heading declares, rightly or not."""

    @property
    def holds_fractions(self) -> bool:
        return self.by_size[-1][0] <= 1


@dataclass(eq=False)
class LabelAxis:
    """A column whose cells name rows."""

    heading: str
    labels: dict[str, set[int]] = field(default_factory=dict)
    periods: dict[str, Period] = field(default_factory=dict)
    """For the labels that are dates, months and the like."""

    def label_of(self, row: int) -> str:
        return self._by_row.get(row, "")

    @cached_property
    def _by_row(self) -> dict[int, str]:
        return {row: label for label, rows in self.labels.items() for row in rows}


@dataclass(eq=False)
class Ledger:
    headings: list[str]
    rows: list[LedgerRow]
    units: Mapping[str, str] = field(default_factory=dict)
    notes: str = ""
    made_by: str = ""
    """The arguments of the call, which may say what all the rows have in common."""
    extremes: Mapping[str, Sequence[Any]] | None = None
    """If these are only some of a table's rows, the least and greatest of each column, where they are known."""
    arguments: int = 0
    """How many of the first columns are arguments of the calls that returned the rows."""
    sizes: Sequence[int | None] = ()
    """The whole table's length, and the rows that were read and matched to make it."""
    aliases: Collection[str] = ()
    """Headings that the model chose. If one says 円 but its data is in 千円, the data's unit wins."""
    divided: Mapping[str, Collection[int]] = field(default_factory=dict)
    """Each column's `Quantity.divided`."""
    unasked: int = 0
    """How many of the last rows are empty, and stand for labels that the call's condition left out."""

    @cached_property
    def counts(self) -> set[int | None]:
        """The numbers that an answer can get by counting."""
        rows = len(self.rows) - self.unasked
        return {rows, rows - len(self.totals), *self.sizes, *(len(axis.labels) for axis in self.axes)}

    @cached_property
    def shared_powers(self) -> set[int]:
        return {self.shared_unit(row).power for row in range(len(self.rows) if self._unit_columns else 1)}

    @cached_property
    def measures(self) -> list[Quantity]:
        return [measure for column in range(len(self.headings)) if (measure := self._measure(column))]

    @cached_property
    def axes(self) -> list[LabelAxis]:
        measured = {measure.heading for measure in self.measures}
        axes = (self._axis(column) for column, heading in enumerate(self.headings) if heading not in measured)
        return [axis for axis in axes if axis.labels]

    @cached_property
    def totals(self) -> set[int]:
        labelled = (pair for axis in self.axes[:2] for pair in axis.labels.items())
        return {row for label, rows in labelled if len(label) < 12 and TOTAL.search(lowered(label)) for row in rows}

    def shared_unit(self, row: int) -> Unit:
        """The unit in the row's currency cell, or in a note such as 単位：千円. It may not apply to every column."""
        for column in self._unit_columns:
            if isinstance(cell := self.rows[row].cells[column], str) and (unit := unit_named(lowered(cell))).kind:
                return unit
        return self._noted_unit

    def name_of(self, row: int) -> str:
        """The fewest labels that tell the row from the others."""
        labels, left = [], set(range(len(self.rows)))
        for axis in self.axes:
            label = axis.label_of(row)
            if label and not left <= axis.labels[label]:
                labels.append(label)
                left &= axis.labels[label]
        return " / ".join(labels[:3])

    @cached_property
    def _clocks(self) -> list[int]:
        """Columns of times that are measured. One column of hours and minutes, or the first column, names rows."""
        found: dict[int, bool] = {}
        for at in range(1, len(self.headings)):
            cells = [row.cells[at] for row in self.rows[:20] if seconds_in(row.cells[at]) is not None]
            may_be_metres = all(re.fullmatch(r"[\d.]+ ?m", cell.lower()) for cell in cells)
            if cells and (found or not may_be_metres):
                found[at] = ":" not in cells[0] or (cells[0].count(":") == 2 and cells[0].startswith("0"))
            elif cells and re.search("time|wait|reply|response|duration", spaced(self.headings[at])):
                found[at] = True
        return [at for at, is_duration in found.items() if is_duration or len(found) > 1]

    @cached_property
    def _unit_columns(self) -> list[int]:
        return [
            n for n, name in enumerate(self.headings) if re.search(r"(?:\bunits?|currency|単位|通貨)\Z", spaced(name))
        ]

    @cached_property
    def _noted_unit(self) -> Unit:
        declared = {unit for _, unit in self._noted}
        declared = declared if len(declared) < 2 else {unit for unit in declared if unit.kind == "money"}
        return declared.pop() if len(declared) == 1 else NO_UNIT

    @cached_property
    def _noted(self) -> list[tuple[str, Unit]]:
        return noted_in(lowered(self.notes))

    def _measure(self, column: int) -> Quantity | None:
        heading, numbers, written = self.headings[column], {}, set()
        for at, row in enumerate(self.rows):
            cell = row.cells[column]
            if isinstance(cell, int | Decimal | float) and not isinstance(cell, bool):
                numbers[at] = Decimal(str(cell))
            elif isinstance(cell, str) and len(cell) < 30 and (read := read_number(cell)) and read.point is not None:
                numbers[at] = read.point
                written.add(read.unit)
            elif column in self._clocks and (seconds := seconds_in(cell)) is not None:
                numbers[at] = seconds
        filled = sum(row.cells[column] not in (None, "") for row in self.rows)
        if len(numbers) * 2 <= filled or not all(number.is_finite() for number in numbers.values()):
            return None
        if names_identifier(heading) or _calendar_field(heading, list(numbers.values())):
            return None
        name, unit = split_heading(spaced(heading))
        implied, headed_power = implied_unit(name.strip()), unit.power
        traced = unit_named(lowered(self.units.get(heading, ""))) if heading in self.aliases else NO_UNIT
        if NO_UNIT not in (unit, traced):
            unit = traced if traced.kind else unit._replace(power=traced.power)
        if unit == NO_UNIT:
            unit = unit_named(lowered(self.units.get(heading) or (written.pop() if len(written) == 1 else "")))
            if unit.kind == "money" and implied.kind in ("count", "ratio"):  # a sheet's 単位：千円 is not for these
                unit = NO_UNIT
        if unit == NO_UNIT and len(self._noted) > 1:  # 売上は百万円、利益は千円
            unit = next((noted for clause, noted in self._noted if name.strip() in clause), NO_UNIT)
        if unit.name == "m" and (implied.kind == "money" or re.search("sales|profit|income|budget|value", name)):
            unit = Unit(power=6)
        if column in self._clocks:
            unit = CLOCK
        elif not unit.kind:
            unit = implied._replace(power=unit.power)
        periods = (f"{key}={part}" for *_, readings in periods_in(name) for key, part in readings[0].items())
        terms = frozenset([*(term.key for term in terms_in(name)), *(p.replace("fiscal", "year") for p in periods)])
        signed = bool(terms & _SIGNED) or min(numbers.values()) < 0
        is_change = signed and not _FALLS.search(name.replace("増減", ""))
        by_size = sorted((n.copy_abs(), at) for at, n in numbers.items())
        divided = () if unit.power else self.divided.get(heading, ())
        return Quantity(heading, numbers, unit, terms, is_change, by_size, divided, headed_power)

    def _axis(self, column: int) -> LabelAxis:
        axis = LabelAxis(self.headings[column])
        cells = [row.cells[column] for row in self.rows]
        calendar = _calendar_field(axis.heading, [cell for cell in cells if cell is not None])
        is_week = len(set(map(str, cells))) > 2 and all(str(cell).lower() in WEEKDAYS for cell in cells)
        for at, cell in enumerate(cells):
            if cell is None or isinstance(cell, bool) or not 0 < len(label := str(cell).strip()) <= LONGEST_LABEL:
                continue
            if label not in axis.labels and (period := _period_of(cell, label, calendar)):
                axis.periods[label] = period
            if is_week:
                axis.periods[label] = {"weekday": WEEKDAYS[label.lower()]}
            axis.labels.setdefault(label, set()).add(at)
        return axis


def _calendar_field(heading: str, cells: Sequence[Any]) -> str:
    """Which part of a date a column of whole numbers holds, if any."""
    if not cells or not all(str(cell).isascii() and str(cell).isdigit() and len(str(cell)) < 7 for cell in cells):
        return ""
    low, high = min(map(int, cells)), max(map(int, cells))
    if names_year(heading) and 1800 < low <= high < 2200:
        return "fiscal" if re.search("年度|fy|fiscal", lowered(heading)) else "year"
    if 190001 <= low <= high <= 220012 and re.search("月|month|ym|period", lowered(heading)):
        return "year and month"
    return next((part for part, words in _CALENDAR.items() if high < 32 and re.fullmatch(words, spaced(heading))), "")


def _period_of(cell: Any, label: str, calendar: str) -> Period:
    if isinstance(cell, date):
        day = {"year": cell.year, "month": cell.month, "day": cell.day, "weekday": cell.weekday()}
        return day | {"hour": cell.hour, "minute": cell.minute} if isinstance(cell, datetime) else day
    if calendar == "year and month":
        return {"year": int(label) // 100, "month": int(label) % 100}
    if calendar:
        return {calendar: int(label)}
    if len(label) > 30 or not re.search(r"\d|曜|月|^[A-Za-z]{3,9}$", label):
        return {}
    found = periods_in(label)
    rest = len(re.sub(r"\W", "", label)) - sum(len(re.sub(r"\W", "", label[start:end])) for start, end, _ in found)
    if rest > 2 or (rest and len(found) == 1 and len(found[0][2][0]) == 1 and label.isascii()):
        return {}
    return {key: part for *_, readings in found for key, part in readings[0].items()}
