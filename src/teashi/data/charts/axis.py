"""A chart's x axis: which slot each row has, and where the slots lie."""

import math
import re
from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from itertools import pairwise
from statistics import median_low
from typing import Literal, NamedTuple

from teashi.data.frame.cells import Cell, cell_text, clock_seconds, midnight
from teashi.errors import DataError
from teashi.text.dates import read_period
from teashi.text.labels import names_year, quote, words

_MOST_SLOTS = 400
_MONTH_NAME = re.compile(r"(?:^| )(?:month|mon|mm)(?: no| num| number)?$|^(?:[売計]上|対象)?月度?$")
_STEP_NAME = re.compile(r"^(?:quarter|week|day|hour|四半期|週|日|時|時間帯)$")
_WEEK = re.compile(r"(\d{4})-W(\d\d)")
_MONTH = re.compile(r"(\d\d?)月")


class Axis(NamedTuple):
    scale: Literal["category", "time", "number"]
    labels: tuple[str, ...]
    """One for each slot. A period that has no row is a slot with an empty label."""
    positions: tuple[float, ...]

    def runs(self, cells: dict[int, Decimal | None]) -> list[list[int]]:
        """The slots that a line may join. It breaks at an empty cell, and where rows are missing."""
        steps = [self.positions[later] - self.positions[slot] for slot, later in pairwise(cells)]
        # A gap is judged by the series' usual step, so a store that reports every other day has none.
        usual = median_low(steps) if self.scale == "time" and len(steps) > 1 else 1
        longest = math.inf if self.scale == "number" else 1.5 * usual
        runs: list[list[int]] = [[]]
        for (slot, cell), step in zip(cells.items(), [0, *steps], strict=True):
            if cell is None or step > longest:
                runs.append([])
            if cell is not None:
                runs[-1].append(slot)
        return [run for run in runs if run]


def label_of(cell: Cell) -> str:
    return cell_text(cell) or "–"


def axis_of(name: str, cells: Sequence[Cell], kind: str) -> tuple[Axis, list[int | None]]:
    """The axis, and each row's slot on it. A row whose x is empty has no place in time or among numbers."""
    present = [cell for cell in dict.fromkeys(cells) if cell is not None]
    times = None if kind == "pie" else time_steps(name, present)
    numbers = [Decimal(cell) for cell in present if isinstance(cell, int | Decimal) and not isinstance(cell, bool)]
    if any(abs(number) > 10**100 for number in numbers):
        raise DataError(f"The numbers in {quote(name)} are too large to draw.")
    if kind == "scatter":
        places: dict[Cell, float] = {**times} if times else {number: float(number) for number in numbers}
        rows = [row for row, cell in enumerate(cells) if cell is not None]
        labels, positions = (label_of(cells[row]) for row in rows), (places[cells[row]] for row in rows)
        order = {row: slot for slot, row in enumerate(rows)}
        axis = Axis("time" if times else "number", tuple(labels), tuple(positions))
        return axis, [order.get(row) for row in range(len(cells))]
    if times and (timed := _time_axis(times, must_be_even=kind == "bar")):
        axis, slots = timed
    elif numbers and kind == "line":
        slots = {number: slot for slot, number in enumerate(sorted(numbers))}
        axis = Axis("number", tuple(map(label_of, slots)), tuple(map(float, sorted(numbers))))
    else:
        slots = {cell: slot for slot, cell in enumerate(dict.fromkeys(cells))}
        axis = Axis("category", tuple(map(label_of, slots)), tuple(range(len(slots))))
    return axis, [slots.get(cell) for cell in cells]


def _time_axis(times: dict[Cell, int], *, must_be_even: bool) -> tuple[Axis, dict[Cell, int]] | None:
    """Evenly spaced slots, with empty ones for the periods between, unless those would be far too many."""
    ordered = sorted(times, key=times.__getitem__)
    first = times[ordered[0]]
    step = math.gcd(*(time - first for time in times.values())) or 1
    even = {cell: (times[cell] - first) // step for cell in ordered}
    if (count := even[ordered[-1]] + 1) <= max(_MOST_SLOTS, 0 if must_be_even else 2 * len(times)):
        labels = {slot: label_of(cell) for cell, slot in even.items()}
        return Axis("time", tuple(labels.get(slot, "") for slot in range(count)), tuple(range(count))), even
    if must_be_even:
        return None
    axis = Axis("time", tuple(map(label_of, ordered)), tuple(even.values()))
    return axis, {cell: slot for slot, cell in enumerate(ordered)}


def time_steps(name: str, cells: Sequence[Cell]) -> dict[Cell, int] | None:
    """Each of these different cells as a count of some unit of time, or None if they are not times."""
    counts = _counts(name, cells) if cells else None
    return dict(zip(cells, counts, strict=True)) if counts and len(set(counts)) == len(cells) else None


def _counts(name: str, cells: Sequence[Cell]) -> list[int] | None:
    if len(integers := [cell for cell in cells if type(cell) is int]) == len(cells):
        if _MONTH_NAME.search(words(name)) and all(1 <= month <= 12 for month in integers):
            return _months_in_order(integers)
        # A heading alone proves nothing: `units_last_year` holds 800 and 1200.
        is_year = names_year(name) and all(1800 <= year <= 2200 for year in integers)
        return integers if is_year or _STEP_NAME.search(words(name)) else None
    if len(days := [cell for cell in cells if isinstance(cell, date)]) == len(cells):
        return _date_counts(days)
    texts = [cell if isinstance(cell, str) else "" for cell in cells]
    if len(months := [int(found[1]) for text in texts if (found := _MONTH.fullmatch(text))]) == len(cells):
        return _months_in_order(months)
    if len(weeks := [found for text in texts if (found := _WEEK.fullmatch(text))]) == len(cells):
        return [(date(int(w[1]) or 1, 1, 4).toordinal() - 1) // 7 + int(w[2]) for w in weeks]
    if len(clocks := [s for text in texts if (s := clock_seconds(text)) is not None]) == len(cells):
        return [int(seconds * 1_000_000) for seconds in clocks]
    starts = [period[0] for text in texts if (period := read_period(text)) and 1800 <= period[0].year <= 2200]
    return _date_counts(starts) if len(starts) == len(cells) else None


def _months_in_order(months: list[int]) -> list[int]:
    """A financial year that the table lists from April to March stays in that order."""
    from_first = [(month - months[0]) % 12 for month in months]
    return from_first if from_first == sorted(from_first) and from_first[-1] <= max(months) - min(months) else months


def _date_counts(days: Sequence[date]) -> list[int]:
    moments = [midnight(day) for day in days]
    if any(moment.time() != datetime.min.time() for moment in moments):
        epoch = datetime(1970, 1, 1, tzinfo=UTC)
        return [(m.replace(tzinfo=m.tzinfo or UTC) - epoch) // timedelta(microseconds=1) for m in moments]
    # Months differ in length, so dates that each stand for a month are counted in months.
    ends = all(day.year < 9999 and (day + timedelta(1)).day == 1 for day in days)
    if ends or len({day.day for day in days}) == 1:
        return [12 * day.year + day.month for day in days]
    return [day.toordinal() for day in days]
