"""Which chart suits a table, if any. Nothing is added up or left out: every mark is one of its cells."""

import math
import re
from collections.abc import Sequence
from datetime import UTC, date
from decimal import Decimal
from typing import Any, TypeAlias

from teashi.console.spelling import cell
from teashi.data.frame.cells import Cell, cell_text, midnight
from teashi.data.render.markdown import is_quantity
from teashi.data.table import Table
from teashi.text.labels import names_identifier, names_year

Column: TypeAlias = Sequence[Cell]

_MOST_POINTS = 5000
_MOST_BARS = 50
_MOST_COLUMNS = 60
_MOST_SERIES = 8
_MOST_MEASURES = 12
_PERIOD = re.compile(r"\d{4}-(\d\d|Q\d|W\d\d)")


def chart(table: Table) -> dict[str, Any] | None:
    if not 2 <= len(table) <= _MOST_POINTS:
        return None
    measures: dict[str, Column] = {}
    keys: dict[str, Column] = {}
    for name, kind, cells in zip(table.columns, table.types, zip(*table.rows, strict=True), strict=True):
        if not is_quantity(name, kind):
            keys |= {name: cells} if len(set(cells)) > 1 else {}
        elif _can_be_drawn(cells) and len(measures) < _MOST_MEASURES:
            measures[name] = cells
    return (_over_time(keys, measures) or _by_group(keys, measures)) if measures and keys else None


def _over_time(keys: dict[str, Column], measures: dict[str, Column]) -> dict[str, Any] | None:
    axis = next((name for name, cells in keys.items() if _is_time(name, cells)), None)
    if axis is None:
        return None
    times, others = keys[axis], [cells for name, cells in keys.items() if name != axis]
    groups: Column = others[0] if len(others) == 1 and len(set(others[0])) < len(times) else [None] * len(times)
    rows = {place: row for row, place in enumerate(zip(groups, times, strict=True))}
    names = list(dict.fromkeys(groups))
    if len(rows) < len(times) or len(names) > _MOST_SERIES:
        return None
    ticks = sorted(set(times), key=_position)
    series = {cell_text(name): [rows.get((name, tick)) for tick in ticks] for name in names}
    few = len(ticks) < 3 or (len(names) > 1 and len(ticks) * len(names) <= _MOST_COLUMNS)
    spec = _spec("columns" if few else "line", axis, list(map(cell_text, ticks)), series, measures)
    return {**spec, "positions": [_position(tick) for tick in ticks]}


def _by_group(keys: dict[str, Column], measures: dict[str, Column]) -> dict[str, Any] | None:
    """Rows told apart only by an id among other columns are records, not totals."""
    named = [name for name in keys if not names_identifier(name)] or list(keys)
    for chosen in [*([name] for name in named), *([named] if len(named) == 2 else [])]:
        labels = [
            " / ".join(cell(c, False) or "–" for c in row) for row in zip(*map(keys.__getitem__, chosen), strict=True)
        ]
        if len(set(labels)) == len(labels) <= _MOST_BARS:
            return _spec("bars", " / ".join(chosen), labels, {"": range(len(labels))}, measures)
    return None


def _spec(
    kind: str, axis: str, labels: list[str], series: dict[str, Any], measures: dict[str, Column]
) -> dict[str, Any]:
    """`series` gives the row at each label. A point is its height, which may be rounded, and its exact text."""

    def point(value: Cell) -> list[Any] | None:
        return [float(value), cell(value, True)] if isinstance(value, int | Decimal) else None

    drawn = [
        {
            "name": measure,
            "series": [
                {"name": name, "points": [None if row is None else point(cells[row]) for row in rows]}
                for name, rows in series.items()
            ],
        }
        for measure, cells in measures.items()
    ]
    return {"kind": kind, "axis": axis, "labels": labels, "measures": drawn}


def _can_be_drawn(cells: Column) -> bool:
    numbers = [Decimal(number) for number in cells if isinstance(number, int | Decimal)]
    return bool(numbers) and all(math.isfinite(float(number) * 100) for number in numbers)


def _is_time(name: str, cells: Column) -> bool:
    return all(
        isinstance(value, date)
        or (isinstance(value, str) and _PERIOD.fullmatch(value) is not None)
        or (type(value) is int and 0 < value < 10_000 and names_year(name))
        for value in cells
    )


def _position(time: Cell) -> float:
    if isinstance(time, date):
        moment = midnight(time)
        return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()
    year, _, part = str(time).partition("-")
    return int(year) + (int(part.lstrip("QW") or 1) - 1) / {"Q": 4, "W": 53}.get(part[:1], 12)
