"""A table a page at a time, searched, filtered and sorted as a whole."""

import heapq
import operator
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from teashi.console.spelling import cell, excerpt, statement_view
from teashi.data.frame.cells import NUMERIC, Cell, Row, cell_text, clock_seconds
from teashi.data.frame.frame import Frame, page, scan
from teashi.data.render.export import heading_of
from teashi.data.render.markdown import is_quantity
from teashi.errors import DataError
from teashi.text.advice import for_person
from teashi.text.labels import fold

PAGE_ROWS = 50
_COMPARISONS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt, "=": operator.eq}
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3})")


@dataclass(frozen=True)
class RowChoice:
    search: str = ""
    """Words that a row must hold, in any of its cells."""
    filters: Mapping[int, str] = field(default_factory=dict)
    """By column: text to contain, a comparison such as `>100`, or a range such as `10..20`."""
    sort: int | None = None
    descending: bool = False


def rows_view(table: Frame, offset: int, choice: RowChoice) -> dict[str, Any]:
    if any(column >= len(table.columns) for column in [*choice.filters, choice.sort or 0]) and table.columns:
        raise DataError("The table has no such column.")
    quantities = list(map(is_quantity, table.columns, table.types))
    if choice == RowChoice():
        matched, shown = len(table), list(enumerate(page(table, offset, PAGE_ROWS), offset))
    else:
        matched, shown = _choose(table, choice, offset)
    origin = table.origin
    return {
        "columns": table.columns,
        "headings": [heading_of(table, name) for name in table.columns],
        "quantities": quantities,
        "rows": [list(map(cell, row, quantities)) for _, row in shown],
        "indexes": [index for index, _ in shown],
        "size": PAGE_ROWS,
        "matched": matched,
        "total": len(table),
        "notes": [excerpt(for_person(note)) for note in table.notes],
        "origin": origin and {**vars(origin), **statement_view(origin.arguments, origin.statement)},
    }


def _choose(table: Frame, choice: RowChoice, offset: int) -> tuple[int, list[tuple[int, Row]]]:
    """One pass that keeps only the rows up to this page, so a long table takes little memory."""
    words = _THOUSANDS.sub("", fold(choice.search)).split()
    tests = [(column, _test(table, column, text)) for column, text in choice.filters.items() if text.strip()]
    matched = 0

    def matching() -> Iterator[tuple[int, Row]]:
        nonlocal matched
        for index, row in enumerate(scan(table)):
            text = _THOUSANDS.sub("", fold(" ".join(map(cell_text, row)))) if words else ""
            if all(word in text for word in words) and all(test(row[column]) for column, test in tests):
                matched += 1
                yield index, row

    def key(item: tuple[int, Row]) -> Any:
        found = item[0] if choice.sort is None else _ordered(table, choice.sort, item[1][choice.sort])
        return (found is None) != choice.descending, 0 if found is None else found  # empty cells come last

    first = (heapq.nlargest if choice.descending else heapq.nsmallest)(offset + PAGE_ROWS, matching(), key)
    return matched, first[offset:]


def _ordered(table: Frame, column: int, value: Cell) -> Any:
    if value is None or table.types[column] in NUMERIC:
        return value
    return clock_seconds(cell_text(value)) if table.columns[column] in table.clocks else fold(cell_text(value))


def _test(table: Frame, column: int, written: str) -> Callable[[Cell], bool]:
    text = fold(written)
    if compared := re.fullmatch(r"([<>]=?|=) ?(.*)", text):
        bounds = [(_COMPARISONS[compared[1]], compared[2])]
    elif ranged := re.fullmatch(r"(.+?) ?(?:\.\.|[~〜]) ?(.+)", text):
        bounds = [(operator.ge, ranged[1]), (operator.le, ranged[2])]
    else:
        text = _THOUSANDS.sub("", text)
        return lambda value: text in _THOUSANDS.sub("", fold(cell_text(value)))
    if bounds == [(operator.eq, "")]:
        return lambda value: value is None
    limits = [(compare, _bound(table, column, bound)) for compare, bound in bounds if bound]
    # A bound such as 2026-08 stands for the whole month, so a date is compared on as many characters.
    dated = table.types[column] in ("date", "datetime")

    def holds(value: Cell) -> bool:
        found = _ordered(table, column, value)
        return found is not None and all(test(found[: len(to)] if dated else found, to) for test, to in limits)

    return holds


def _bound(table: Frame, column: int, text: str) -> Any:
    name, kind = table.columns[column], table.types[column]
    if kind in NUMERIC:
        bound: Any = Decimal(plain) if re.fullmatch(r"-?[0-9]+\.?[0-9]*", plain := _THOUSANDS.sub("", text)) else None
    elif kind in ("date", "datetime"):
        bound = re.sub(r"(?<!\d)\d(?!\d)", r"0\g<0>", text.replace("/", "-"))
        bound = bound if re.fullmatch(r"\d{4}(-\d\d){0,2}( [\d:]+)?", bound) else None
    else:
        bound = clock_seconds(text) if name in table.clocks else text
    if bound is None:
        raise DataError(f"Cannot compare {name} with {text}.")
    return bound
