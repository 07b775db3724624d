"""Grouping and measures. DuckDB counts and adds integers; every division is done here, on fractions."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from teashi.data.engine.query import Measure
from teashi.data.engine.source import Source
from teashi.data.frame.cells import Cell, ColumnType, Row, round_to, to_decimal
from teashi.data.frame.duck import sql
from teashi.errors import DataError
from teashi.text.labels import find_column

AVERAGE_PLACES = 10  # beyond the column's own, for an average that has no exact decimal
SHARE_PLACES = 2

_PERIODS: dict[str, tuple[ColumnType, str]] = {
    "day": ("date", "{0}::DATE"),
    "week": ("date", "date_trunc('week', {0})::DATE"),
    "month": ("text", "strftime({0}, '%Y-%m')"),
    "quarter": ("text", "strftime({0}, '%Y-Q') || quarter({0})"),
    "year": ("integer", "year({0})"),
}
_PERIOD = "|".join(["date", *_PERIODS])
_BY_PERIOD = [
    re.compile(rf"(?P<period>{_PERIOD}) ?\((?P<column>.+)\)", re.IGNORECASE),
    re.compile(rf"(?P<column>.+?)(?: by | ?[:.(] ?)(?P<period>{_PERIOD})\)?", re.IGNORECASE),
]


@dataclass(frozen=True)
class Output:
    """A column of the result: what DuckDB computes for it, and how that becomes a cell."""

    name: str
    type: ColumnType
    parts: list[str]
    cell: Callable[..., Cell]
    column: int | None = None
    aliases: tuple[str, ...] = ()  # other names by which select and order_by may mean it
    alike: bool = False  # its cells are of the same kind and unit as `column`'s


def group(source: Source, text: str) -> Output:
    columns = source.table.columns
    match = next(filter(None, (form.fullmatch(text.strip()[:300]) for form in _BY_PERIOD)), None)
    if match is None or find_column(columns, text) is not None:
        i = source.index(text)
        source.merge(i)
        field = source.store.fields[i]
        return Output(columns[i], field.type, [f"c{i}"], field.cell, i, alike=True)
    i, period = source.index(match["column"]), match["period"].lower().replace("date", "day")
    source.require(i, "date", f"Grouping by {period}")
    if zone := source.store.fields[i].zone:
        source.notes.append(f"Times in column {source.name(i)} are grouped in {zone}.")
    kind, expression = _PERIODS[period]
    return Output(f"{period}({columns[i]})", kind, [expression.format(f"c{i}")], lambda key: key, i, (text, columns[i]))


def measure(source: Source, asked: Measure, whole: str) -> Output:
    """`whole` is the condition on the rows that a share is a share of."""
    fn, column = asked.fn, (asked.column or "").strip()
    i = source.index(column) if column in source.table.columns or column not in ("", "*") else None
    if i is None and fn not in ("count", "share"):
        raise DataError(f"The measure {fn} needs a column.")
    if i is not None and fn in ("sum", "avg", "median", "share"):
        source.require(i, "number", fn)
    elif i is not None and fn == "count_distinct":
        source.merge(i)
    elif i is not None and fn != "count":
        source.prefer_typed(i)
    heading = fn if i is None else f"{fn}({source.table.columns[i]})"
    aliases = (heading, fn, f"{fn}(*)") if i is None else (heading, fn, source.table.columns[i], f"{fn} {column}")
    kind, parts, cell = _computation(source, fn, i, whole)
    alike = fn not in ("count", "count_distinct", "share")
    return Output(asked.name or heading + " %" * (fn == "share"), kind, parts, cell, i, aliases, alike)


def _computation(
    source: Source, fn: str, i: int | None, whole: str
) -> tuple[ColumnType, list[str], Callable[..., Cell]]:
    c = "*" if i is None else f"c{i}"
    if fn == "share":
        part = "count(*)" if i is None else f"sum({c})"
        total = int(sql(f"SELECT {part} FROM {source.store.rows} WHERE {whole}", source.bound)[0][0] or 0)
        return (
            "decimal",
            [part],
            lambda x: round_to(Fraction(100 * int(x or 0), total), SHARE_PLACES, 3) if total else None,
        )
    if i is None or fn in ("count", "count_distinct"):
        return "integer", [f"count({'DISTINCT ' * (fn == 'count_distinct')}{c})"], int
    field = source.store.fields[i]
    if fn in ("min", "max") and source.is_clock(i):
        return "text", [f"arg_{fn}({c}, {source.sort_key(i)})"], field.cell
    if fn in ("sum", "min", "max"):
        return field.type, [f"{fn}({c})"], field.cell

    def mean(total: Any, count: int) -> Cell:
        value = Fraction(int(total), count * 10**field.scale) if count else None
        return None if value is None else to_decimal(value, field.scale + AVERAGE_PLACES)

    if fn == "avg":
        return "decimal", [f"sum({c})", f"count({c})"], mean
    ordered = f"list_sort(list({c}) FILTER ({c} IS NOT NULL))"
    middle = f"{ordered}[(count({c}) + 1) // 2 : count({c}) // 2 + 1]"
    return "decimal", [middle], lambda pair: mean(sum(map(int, pair or ())), len(pair or ()))


def aggregate(
    source: Source, groups: Sequence[Output], measures: Sequence[Output], where: str
) -> tuple[list[Row], int]:
    """A row for each group, in order, and the number of rows that matched."""
    outputs = [*groups, *measures]
    measured = list({m.column: None for m in measures if m.column is not None})
    parts = [part for output in outputs for part in output.parts]
    counts = ["count(*)", *(f"count(*) - count(c{i})" for i in measured)]
    keys = ", ".join(str(position + 1) for position in range(len(groups)))
    order = ", ".join(source.sort_key(g.column) if g.alike and g.column is not None else g.parts[0] for g in groups)
    found = sql(
        f"SELECT {', '.join(parts + counts)} FROM {source.store.rows} WHERE {where}"
        + (f" GROUP BY {keys} ORDER BY {order}" if keys else ""),
        source.bound,
    )
    computed = iter(zip(*found, strict=True) if found else [()] * len(parts + counts))
    columns = [list(map(output.cell, *(next(computed) for _ in output.parts))) for output in outputs]
    matched = sum(next(computed))
    for i, missing in zip(measured, map(sum, computed), strict=True):
        if missing:
            source.notes.append(
                f"Column {source.name(i)} has no value in {missing:,} of these rows, which were skipped."
            )
    return list(zip(*columns, strict=True)), matched
