"""A filter as an SQL condition."""

import math
import operator
import re
from collections.abc import Callable, Collection
from datetime import date, datetime, timedelta
from decimal import Decimal
from fractions import Fraction
from typing import Any

from teashi.data.engine.literals import half_width, plain_number
from teashi.data.engine.query import Filter
from teashi.data.engine.source import DATED, Source
from teashi.data.frame.cells import NUMERIC, cell_text, clock_seconds, midnight, to_cell
from teashi.data.frame.duck import sql
from teashi.errors import DataError
from teashi.text.dates import read_date, read_period
from teashi.text.labels import clean, fold, holds_identifiers, nearest, quote, some

MAX_VALUES = 10_000

_OPPOSITE = {"!=": "=", "not in": "in", "not contains": "contains", "not missing": "missing"}
_ORDER: dict[str, Callable[[Any, Any], bool]] = {
    ">": operator.gt,
    ">=": operator.ge,
    "<": operator.lt,
    "<=": operator.le,
}
_SEARCH: dict[str, Callable[[str, str], bool]] = {
    "contains": operator.contains,
    "starts with": str.startswith,
    "ends with": str.endswith,
}
_BOOLEANS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def condition(source: Source, test: Filter) -> str:
    """Never NULL. A missing cell fails every test, and so passes its opposite."""
    i, op = source.index(test.column), _OPPOSITE.get(test.op, test.op)
    values = _values(test, source.store.fields[i].type == "text")
    if op == "missing":
        passed = f"c{i} IS {'NOT ' if test.value is False else ''}NULL"
    elif op == "between":
        if len(values) != 2:
            raise DataError(f"between on {source.name(i)} takes a list of two values: the lowest and the highest.")
        ends = [_compare(source, i, side, value) for side, value in zip((">=", "<="), values, strict=True) if value]
        passed = " AND ".join(ends) or "true"
    elif op in _ORDER:
        if len(values) != 1 or not values[0]:
            raise DataError(f"{op} on {source.name(i)} takes one value.")
        passed = _compare(source, i, op, values[0])
    elif op in _SEARCH:
        if not values or not all(values):
            raise DataError(f"{test.op} on {source.name(i)} takes the text to look for.")
        passed = " OR ".join(_search(source, i, op, value) for value in values)
    else:
        passed = _among(source, i, [value for value in values if value], excluding=test.op in _OPPOSITE)
        passed += f" OR c{i} IS NULL" if "" in values else ""
    return f"{'NOT ' if test.op in _OPPOSITE else ''}coalesce({passed}, false)"


def _values(test: Filter, textual: bool) -> list[str]:
    """The filter's values as text, which is then read as its column's cells were."""
    given = test.value
    if test.op == "between" and isinstance(given, str):
        given = re.split(r"\.\.|[~〜～]| (?:and|to) |, " + ("" if textual else r"|,(?=\d{4}|\d\d?$)"), given)
    values = list(given) if isinstance(given, list | tuple | set | frozenset) else [given]
    if len(values) > MAX_VALUES:
        raise DataError(f"A filter takes at most {MAX_VALUES:,} values. Join with a table of them instead.")
    return [clean(cell_text(to_cell(value))).encode(errors="replace").decode() for value in values]


def _among(source: Source, i: int, values: list[str], *, excluding: bool) -> str:
    kind = source.store.fields[i].type
    if not values:
        return "false"
    if source.is_clock(i):
        return " OR ".join(_compare(source, i, "=", value) for value in values)
    if kind == "text":
        return _is_one_of(source, i, _spellings(source, i, values, excluding=excluding))
    if kind == "boolean":
        if unknown := [value for value in values if value.lower() not in _BOOLEANS]:
            raise DataError(f"Column {source.name(i)} holds true and false, not {quote(unknown[0])}.")
        return f"c{i} IN ({', '.join(str(_BOOLEANS[value.lower()]) for value in values)})"
    spans = [_span(source, i, value) for value in values]
    if kind in DATED:
        return " OR ".join(f"c{i} BETWEEN {first} AND {last}" for first, last in spans)
    return f"c{i} IN ({', '.join([first for first, last in spans if first == last] or ['NULL'])})"


def _is_one_of(source: Source, i: int, cells: Collection[str]) -> str:
    if len(cells) > 20:
        return f"c{i} IN (SELECT unnest({source.bound(list(cells))}::VARCHAR[]))"
    return f"c{i} IN ({', '.join(map(source.bound, cells)) or 'NULL'})"


def _spellings(source: Source, i: int, values: list[str], *, excluding: bool) -> list[str]:
    """The cells that the values mean. A value that matches none is probably misspelt, so it gets an error or a note."""
    cells = source.store.labels(i)
    identifiers = cells is None or holds_identifiers(source.table.columns[i], cells)
    if cells is None:
        forms = source.bound([*values, *map(half_width, values)])
        cells = source.store.counts(i, f"c{i} IN (SELECT unnest({forms}::VARCHAR[]))", source.bound)
    spellings: dict[str, list[str]] = {}
    for cell in cells:
        spellings.setdefault(fold(cell), []).append(cell)
    found, unknown = [], []
    for value in values:
        same = spellings.get(fold(value), [])
        if identifiers:
            same = [cell for cell in same if clean(cell) == value] or [
                c for c in same if half_width(c) == half_width(value)
            ]
        if not same and (days := set(read_date(value).values())) and len(days) == 1:
            same = [cell for cell in cells if set(read_date(cell).values()) == days]
        found += same
        unknown += [] if same else [value]
    if unknown and source.store.count:
        near = _nearest(source, i, unknown[0])
        problem = f"No row has {some(map(quote, unknown))} in column {source.name(i)}."
        problem += f" The nearest values are: {some(map(quote, near), 8) or 'none'}."
        if not (found or excluding) or (not identifiers and nearest(unknown[0], set(near) - set(found), 1, 0.75)):
            raise DataError(problem)
        source.notes.append(problem)
    return found


def _nearest(source: Source, i: int, value: str) -> list[str]:
    cells: Collection[str] | None = source.store.labels(i)
    if cells is None:
        likeness = f"jaro_winkler_similarity(lower(c{i}), {source.bound(fold(value)[:100])})"
        closest = f"SELECT c{i} FROM {source.store.rows} WHERE c{i} IS NOT NULL ORDER BY {likeness} DESC LIMIT 200"
        cells = dict.fromkeys(cell for (cell,) in sql(closest, source.bound))
    return nearest(value, cells, 8)


def _search(source: Source, i: int, op: str, value: str) -> str:
    kind, function = source.store.fields[i].type, op.replace(" ", "_")
    if kind in DATED and (read_period(value) or read_date(value)):
        return _among(source, i, [value], excluding=False)
    if kind == "decimal":
        raise DataError(f"{op} is for text, and column {source.name(i)} holds numbers. Use =, <, > or between.")
    wanted = fold(value)
    if kind != "text" or (cells := source.store.labels(i)) is None:
        forms = {value.lower(), wanted}
        return " OR ".join(f"{function}(lower(c{i}::VARCHAR), {source.bound(form)})" for form in forms)
    found = [cell for cell in cells if _SEARCH[op](fold(cell), wanted)]
    if cells and not found:
        near = some(map(quote, nearest(value, cells)))
        source.notes.append(f"No value in column {source.name(i)} {op} {quote(value)}. The nearest are: {near}.")
    return _is_one_of(source, i, found)


def _compare(source: Source, i: int, op: str, value: str) -> str:
    kind = source.store.fields[i].type
    if kind == "boolean":
        raise DataError(f"Column {source.name(i)} holds true and false, which have no order. Use =.")
    if source.is_clock(i):
        if (seconds := clock_seconds(half_width(value))) is None:
            raise DataError(f"Column {source.name(i)} holds times, and {quote(value)} is not one. Write H:MM.")
        return f"{source.sort_key(i)} {op} to_microseconds({int(seconds * 10**6):d})"
    if kind == "text":
        source.check_fault(i)
        some_cells = source.store.counts(i, "n < 100")
        if (read_date(value) or read_period(value)) and any(map(read_date, some_cells)):
            source.require(i, "date", f"{op} {value}")
        elif (number := plain_number(value)) is not None:
            return _compare_codes(source, i, op, number)
        else:
            return f"c{i} {op} {source.bound(value)}"
    first, last = _span(source, i, value)
    return f"c{i} {op} {first if op in ('>=', '<') else last}"


def _compare_codes(source: Source, i: int, op: str, limit: Decimal) -> str:
    """Text compared with a number is compared as a number: code 5 is below code 47."""
    numbers = {cell: plain_number(cell) for cell in source.store.counts(i)}
    if others := [cell for cell, number in numbers.items() if number is None]:
        if len(others) == len(numbers):
            source.require(i, "number", f"{op} {limit}")
        source.notes.append(f"Column {source.name(i)}: left out {some(map(quote, others))}, which are not numbers.")
    return _is_one_of(
        source, i, [c for c, number in numbers.items() if number is not None and _ORDER[op](number, limit)]
    )


def _span(source: Source, i: int, value: str) -> tuple[str, str]:
    """SQL for the first kept value that is not below this one, and the last that is not above it."""
    field = source.store.fields[i]
    if field.type in NUMERIC:
        if (number := plain_number(value)) is None:
            raise DataError(f"Column {source.name(i)} holds numbers, and {quote(value)} is not one.")
        scaled = Fraction(number) * 10**field.scale
        ends = [math.ceil(scaled), math.floor(scaled)]
        if field.sql_type == "BIGINT":
            ends = [max(-(10**18), min(10**18, end)) for end in ends]
        return f"'{ends[0]:d}'::{field.sql_type}", f"'{ends[1]:d}'::{field.sql_type}"
    first, last = _moments(source, i, value)
    return f"{source.bound(field.text(first))}::TIMESTAMP", f"{source.bound(field.text(last))}::TIMESTAMP"


def _moments(source: Source, i: int, value: str) -> tuple[datetime, datetime]:
    """The first and last instant of a time, a day, a month, a quarter or a year."""
    if period := read_period(value):
        return midnight(period[0]), midnight(period[1]) - timedelta.resolution
    readings: set[date] = set(read_date(value, expected=True).values())
    if len(readings) != 1:
        problem = "could be more than one" if readings else "is not one"
        raise DataError(
            f"Column {source.name(i)} holds dates, and {quote(value)} {problem}. Write YYYY-MM-DD or YYYY-MM."
        )
    moment = readings.pop()
    if isinstance(moment, datetime):
        return moment, moment
    return midnight(moment), datetime.combine(moment, datetime.max.time())


def explain_no_match(source: Source, test: Filter) -> None:
    """Note the values on either side of a number or date that occurs nowhere."""
    i = source.index(test.column)
    field, values = source.store.fields[i], _values(test, textual=False)
    if test.op in ("=", "in") and field.type in (*NUMERIC, *DATED) and values and values[0]:
        first, last = _span(source, i, values[0])
        [(present, *around)] = sql(
            f"SELECT bool_or(c{i} BETWEEN {first} AND {last}), max(c{i}) FILTER (c{i} < {first}), "
            f"min(c{i}) FILTER (c{i} > {last}) FROM {source.store.rows}",
            source.bound,
        )
        if not present and (near := [cell_text(field.cell(kept)) for kept in around if kept is not None]):
            problem = f"No row has {quote(values[0])} in column {source.name(i)}."
            source.notes.append(f"{problem} The nearest values are: {', '.join(near)}.")
