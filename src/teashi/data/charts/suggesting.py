"""Which charts suit a table that nobody asked to have drawn. When in doubt, none does."""

from collections.abc import Sequence
from contextlib import suppress

from teashi.data.charts.axis import label_of, time_steps
from teashi.data.charts.chart import MOST_MARKS, Chart, ChartKind, make_chart
from teashi.data.frame.cells import NUMERIC, Cell
from teashi.data.frame.frame import Frame
from teashi.errors import DataError
from teashi.text.labels import names_identifier

_MOST_BARS = 50
_MOST_COLUMNS = 60
_MOST_GROUPS = 8
_MOST_MEASURES = 12


def suggest_charts(table: Frame) -> list[Chart]:
    """One chart for each column of quantities."""
    if not 2 <= len(table) <= MOST_MARKS["line"]:
        return []
    columns: dict[str, Sequence[Cell]] = dict(zip(table.columns, zip(*table.rows, strict=True), strict=True))
    times = [name for name, cells in columns.items() if time_steps(name, list(dict.fromkeys(cells)))]
    numeric = [name for name, kind in zip(table.columns, table.types, strict=True) if kind in NUMERIC]
    measures = [name for name in numeric if name not in times and not names_identifier(name)]
    keys = {name: cells for name, cells in columns.items() if name not in measures and len(set(cells)) > 1}
    # Rows that are told apart only by an id among other columns are records, not totals.
    keys = {name: cells for name, cells in keys.items() if not names_identifier(name) or _repeats(cells)} or keys
    if (plan := _plan(keys, [name for name in times if name in keys], len(table))) is None:
        return []
    kind, x, series = plan
    if x not in columns:
        labels = [" / ".join(map(label_of, cells)) for cells in zip(*keys.values(), strict=True)]
        table = Frame([x, *measures], zip(labels, *(columns[name] for name in measures), strict=True))
    charts = []
    for measure in measures[:_MOST_MEASURES]:
        with suppress(DataError):
            charts.append(make_chart(table, kind, x, [measure], series))
    return charts


def _plan(keys: dict[str, Sequence[Cell]], times: list[str], rows: int) -> tuple[ChartKind, str, str] | None:
    """The kind, the x column and the series column."""
    names = [name for name in keys if name not in times and not _repeats(keys[name])]
    if names and rows <= _MOST_BARS:
        return "bar", names[0], ""
    if times:
        x = max(times, key=lambda name: len(set(keys[name])))
        # A column that repeats may tell series apart. One line through them all would join different things.
        groups = [name for name in keys if name != x and _repeats(keys[name])]
        if not _repeats(keys[x]):
            groups = [name for name in groups if name not in times or not _runs_forward(keys[x])]
        series = max(groups, key=lambda name: len(set(keys[name])), default="")
        count = len(set(keys[series])) if series else 1
        if count <= _MOST_GROUPS and len(set(zip(*(keys[name] for name in groups), strict=True))) <= count:
            ticks = len(set(keys[x]))
            few = ticks < 3 or (count > 1 and ticks * count <= _MOST_COLUMNS)
            return "bar" if few else "line", x, series
    return ("bar", " / ".join(keys), "") if len(keys) == 2 and rows <= _MOST_BARS else None


def _repeats(cells: Sequence[Cell]) -> bool:
    return len(set(cells)) < len(cells)


def _runs_forward(cells: Sequence[Cell]) -> bool:
    """Dates need no other column to be in order. Month numbers do: 11, 12, 1 are in two years."""
    return not isinstance(cells[0], int)
