"""What a chart shows. Nothing is added up or filled in: every mark is one cell of a table."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal, NamedTuple, TypeAlias

from teashi.data.charts.axis import Axis, axis_of, label_of
from teashi.data.frame.cells import NUMERIC, Cell, Row, cell_text
from teashi.data.frame.frame import Frame, with_traits
from teashi.data.reading.totals import is_total_label
from teashi.data.render.export import heading_of
from teashi.errors import DataError
from teashi.text.labels import column_index, quote, some

ChartKind: TypeAlias = Literal["bar", "line", "scatter", "pie"]

MOST_MARKS: dict[ChartKind, int] = {"bar": 400, "line": 5000, "scatter": 5000, "pie": 12}
MOST_SERIES = 12
MOST_NAMED_BARS = 100
_LARGEST = 10**100


class Series(NamedTuple):
    """One series: its cell at each slot of the axis where it has a row. None is an empty cell."""

    name: str
    cells: dict[int, Decimal | None]


@dataclass(frozen=True)
class Chart:
    kind: ChartKind
    x: str
    y: tuple[str, ...]
    series: str
    """The column whose values tell the traces apart, or empty."""
    title: str
    table: Frame
    """The columns and rows that are drawn."""
    axis: Axis
    traces: tuple[Series, ...]
    totals: int = 0
    """How many total rows were left out."""
    unplaced: int = 0
    """How many rows were left out because their x is empty."""

    def omissions(self, japanese: bool) -> list[str]:
        totals = (f"Total rows are left out: {self.totals:,}.", f"合計行{self.totals:,}行は描いていません。")
        unplaced = (
            f"Rows with no {quote(self.x)} are left out: {self.unplaced:,}.",
            f"{quote(self.x)} が空の{self.unplaced:,}行は描いていません。",
        )
        return [totals[japanese]] * bool(self.totals) + [unplaced[japanese]] * bool(self.unplaced)

    def caption(self, japanese: bool) -> str:
        """The title, or else one made of the headings."""
        groups = [self.x, self.series] if self.series else [self.x]
        if japanese:
            measures = "・".join(self.y)
            made = f"{self.x}と{measures}" if self.kind == "scatter" else f"{'・'.join(groups)}別の{measures}"
        else:
            measures = ", ".join(self.y)
            made = f"{measures} against {self.x}" if self.kind == "scatter" else f"{measures} by {' and '.join(groups)}"
        return self.title or (made[0].upper() + made[1:] if made.partition(" ")[0].islower() else made)

    @property
    def marks(self) -> list[tuple[int, int, Decimal]]:
        """The trace, slot and cell of everything that is drawn."""
        return [
            (number, slot, cell)
            for number, trace in enumerate(self.traces)
            for slot, cell in trace.cells.items()
            if cell is not None
        ]


def make_chart(table: Frame, kind: ChartKind, x: str, y: Sequence[str], series: str = "", title: str = "") -> Chart:
    """A DataError says why the table cannot be drawn so, and what to do instead."""
    x, *y = (table.columns[column_index(table.columns, name)] for name in (x, *y))
    series = series and table.columns[column_index(table.columns, series)]
    # Models name the x column as the series too, to ask for a colour for each bar or slice.
    series, y = "" if series == x else series, list(dict.fromkeys(y))
    _check_columns(table, kind, x, y, series)
    if len(table) > MOST_MARKS["line"]:
        raise _too_many(kind, len(table))
    names = list(dict.fromkeys([x, *filter(None, [series]), *y]))
    indexes = [table.columns.index(name) for name in names]
    rows = _without_totals(table, indexes[: 1 + bool(series)], table.columns.index(y[0]))
    drawn = Frame(names, ([row[index] for index in indexes] for row in rows))
    drawn = with_traits(drawn, table, dict(zip(names, names, strict=True)))
    columns = {name: [row[index] for row in drawn.rows] for index, name in enumerate(names)}
    axis, slots = axis_of(x, columns[x], kind)
    traces = _traces(columns, slots, x, {name: heading_of(table, name) for name in y}, series)
    title, left_out = " ".join(title.split())[:200], (len(table) - len(rows), slots.count(None))
    chart = Chart(kind, x, tuple(y), series, title, drawn, axis, traces, *left_out)
    _check_marks(chart)
    return chart


def _check_columns(table: Frame, kind: ChartKind, x: str, y: Sequence[str], series: str) -> None:
    types = dict(zip(table.columns, table.types, strict=True))
    if not len(table):
        raise DataError("The table has no rows to draw.")
    numeric = some((quote(name) for name in table.columns if types[name] in NUMERIC), 10) or "none"
    if not y:
        raise DataError(f"Name a column of numbers as y. Those are: {numeric}.")
    for name in y:
        if name in table.faults:
            raise DataError(table.faults[name])
        if types[name] not in NUMERIC:
            raise DataError(f"y must hold numbers, but {quote(name)} is {types[name]}. Columns of numbers: {numeric}.")
    if kind == "scatter" and types[x] not in (*NUMERIC, "date", "datetime"):
        raise DataError(f"A scatter chart's x must hold numbers or dates, but {quote(x)} is {types[x]}. Use bar.")
    if kind == "pie" and (series or len(y) > 1):
        raise DataError("A pie shows one column of numbers, with no series. Use bar to compare several.")


def _without_totals(table: Frame, keys: Sequence[int], measure: int) -> list[Row]:
    """A total beside its parts would flatten the bars, and take half of a pie."""

    def is_recognised(row: Row) -> bool:
        cells = {name: None if cell is None else cell_text(cell) for name, cell in zip(table.columns, row, strict=True)}
        return any(total.sure and total.cells and total.cells.items() <= cells.items() for total in table.totals)

    def may_be_total(row: Row) -> bool:
        return any(row[key] is None or is_total_label(cell_text(row[key])) for key in keys)

    rows = [row for row in table.rows if not (table.totals and is_recognised(row))]
    # ROLLUP or UNION can add a total that is not marked. It is known by its label and by being the others' sum.
    parts = [row for row in rows if not may_be_total(row)]
    if len(parts) > 1 and (whole := sum(_number(row[measure]) or 0 for row in parts)):
        rows = [row for row in rows if not (may_be_total(row) and row[measure] == whole)]
    return rows


def _traces(
    columns: dict[str, list[Cell]], slots: Sequence[int | None], x: str, y: dict[str, str], series: str
) -> tuple[Series, ...]:
    groups: Sequence[Cell] = columns[series] if series else [None] * len(slots)
    if (count := len(set(groups)) * len(y)) > MOST_SERIES:
        raise DataError(f"That would be {count:,} series, and a chart shows {MOST_SERIES}. Keep the largest ones.")
    traces: dict[tuple[Cell, str], Series] = {}
    for row, (slot, group) in enumerate(zip(slots, groups, strict=True)):
        if slot is None:
            continue
        for measure in y:
            name = " / ".join([label_of(group)] * bool(series) + [y[measure]] * (len(y) > 1 or not series))
            cells = traces.setdefault((group, measure), Series(name, {})).cells
            if slot in cells:
                place = f"{quote(x)} {quote(label_of(columns[x][row]))}"
                place += f" and {quote(series)} {quote(label_of(group))}" if series else ""
                raise DataError(
                    f"Several rows have {place}, and a chart adds nothing up. Group the table first"
                    + ("." if series else ", or name the column that tells them apart as series.")
                )
            cells[slot] = _number(columns[measure][row])
    return tuple(Series(name, dict(sorted(cells.items()))) for name, cells in traces.values())


def _number(cell: Cell) -> Decimal | None:
    return Decimal(cell) if isinstance(cell, int | Decimal) else None


def _check_marks(chart: Chart) -> None:
    cells = [cell for _, _, cell in chart.marks]
    if not cells:
        raise DataError(f"There is nothing to draw: {quote(chart.y[0])} is empty.")
    if max(map(abs, cells)) > _LARGEST:
        raise DataError("These numbers are too large to draw.")
    if len(cells) > MOST_MARKS[chart.kind]:
        raise _too_many(chart.kind, len(cells))
    if chart.kind == "bar" and chart.axis.scale == "category" and len(chart.axis.labels) > MOST_NAMED_BARS:
        raise DataError(f"A bar chart has room for {MOST_NAMED_BARS} names. Keep the largest rows, or group them.")
    if chart.kind == "pie" and (min(cells) < 0 or not any(cells)):
        raise DataError("A pie cannot show negative numbers, or only zeros. Use bar.")


def _too_many(kind: ChartKind, count: int) -> DataError:
    return DataError(
        f"That would be {count:,} marks, and a {kind} chart shows {MOST_MARKS[kind]:,}. "
        "Group the table or keep its largest rows first."
    )
