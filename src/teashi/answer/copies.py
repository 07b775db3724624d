"""Recognises a table that the model retyped, however badly, among the tables in its draft."""

import csv
import html
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple, TypeAlias

from teashi.answer.code import Code
from teashi.answer.mentions import Moment, Number, blank
from teashi.answer.scanning import facts_in
from teashi.data.frame.cells import cell_text
from teashi.data.frame.frame import page
from teashi.data.render.markdown import find_tables
from teashi.data.table import Table
from teashi.data.values.pasted import split_pasted

_COMPARED_ROWS = 200
Key: TypeAlias = Decimal | Moment | str


class Typed(NamedTuple):
    """A table in the draft, at draft[start:end]."""

    start: int
    end: int
    rows: list[list[str]]
    """The header first."""


class TypedGrid:
    """A table's cells with their spelling taken away: ¥1,800 and 1800 are one key."""

    def __init__(self, rows: Sequence[Sequence[str]], length: int) -> None:
        self.length = length
        self.texts = [cell for row in rows[1 : _COMPARED_ROWS + 1] for cell in row]
        self.header = [_name(cell) for cell in rows[0]]
        self.rows = [[_key(cell) for cell in row] for row in rows[1 : _COMPARED_ROWS + 1]]
        self.has_percent = any(mark in text for text in (*rows[0], *self.texts) for mark in "%％率比")
        self.keys = [key for row in self.rows for key in row]
        self.numbers = {key for key in self.keys if isinstance(key, Decimal)}
        self.labels = {key for key in self.keys if key and not isinstance(key, Decimal)}

    @classmethod
    def of(cls, table: Table) -> "TypedGrid":
        rows = [[cell_text(cell) for cell in row] for row in page(table, 0, _COMPARED_ROWS)]
        return cls([table.columns, *rows], len(table))


def typed_tables(draft: str, code: list[Code]) -> Iterator[Typed]:
    """Markdown, CSV, TSV and HTML tables, and fences that hold nothing else."""
    fences = [block for block in code if block.language is not None]
    yield from _tables(blank(draft, [(fence.start, fence.end) for fence in fences]))
    for fence in fences:
        inside = list(_tables(fence.body)) if fence.holds_data or fence.language in ("", "html") else []
        if len(inside) == 1 and not (fence.body[: inside[0].start] + fence.body[inside[0].end :]).strip():
            yield Typed(fence.start, fence.end, inside[0].rows)
        elif fence.holds_data:  # columns lined up with spaces or box lines
            lines = (re.split(r"[|│\t]|  +", line) for line in fence.body.splitlines() if re.search(r"[^\W_]", line))
            rows = [[cell.strip() for cell in line if cell.strip()] for line in lines]
            if len(rows) > 1 and min(map(len, rows)) > 1:
                yield Typed(fence.start, fence.end, rows)


def likeness(typed: TypedGrid, real: TypedGrid, is_sourced: Callable[[str], bool]) -> float:
    """Zero for a table about something else. Otherwise higher the more of the real table it has."""
    width = len(typed.header)
    named = len(set(typed.header) & set(real.header))
    labels = _share(typed.labels, real.labels)
    numbers = _share(typed.numbers, real.numbers)
    score = named / width + labels + numbers
    if set(typed.header) == set(real.header):
        return 1 + score
    transposed = len(set(real.header) & {*typed.labels, *typed.header}) == len(real.header) > named
    if not transposed and (width > len(real.header) + 1 + (named > 1) or typed.length > real.length * 1.25 + 1):
        return 0
    if not typed.numbers:
        return score if labels >= 0.6 and (named == width or not real.numbers) else 0
    foreign = {
        t for t, key in zip(typed.texts, typed.keys, strict=True) if key in typed.numbers and key not in real.numbers
    }
    if numbers <= 0.6 and all(map(is_sourced, foreign)):
        return 0  # true figures from elsewhere, perhaps set beside these
    same_shape = width == len(real.header) and typed.length == real.length
    alike = _alike(typed, real)
    is_copy = (
        (named >= 2 and (named * 3 >= width * 2 or named == len(real.header)) and labels >= 0.5)
        or (labels >= 0.5 and (numbers >= 0.3 or alike >= 0.6 or (width == len(real.header) and not named)))
        or (same_shape and labels == 1 and typed.has_percent <= real.has_percent)
        or (numbers > 0.5 and (len(typed.numbers) > 1 or same_shape))
        or (same_shape and alike >= 0.75 and (numbers > 0 or alike == 1) and len(typed.numbers) > 1)
    )
    return score + alike if is_copy else 0


def adds_to(typed: TypedGrid, real: TypedGrid, verdicts: Sequence[tuple[str, bool]]) -> bool:
    """Whether the model correctly rescaled or extended the table, so that its version should be kept.

    `verdicts` has each number that it typed, and whether that has a source.
    """
    wrong = sum(not stands for _, stands in verdicts)
    new = sum(
        stands and isinstance(key := _key(text), Decimal) and key not in real.numbers for text, stands in verdicts
    )
    if wrong:
        return new > wrong and new * 2 >= typed.length
    return new > 0 or (
        len(typed.header) > len(real.header)
        and typed.length <= real.length
        and len(set(real.header) & typed.labels) < 2
        and bool(typed.labels & real.labels)
    )


def _alike(typed: TypedGrid, real: TypedGrid) -> float:
    """The share of numbers that are near, or a shuffle of, one in the row that they stand for."""
    by_label = {tuple(key for key in row if not isinstance(key, Decimal)): row for row in reversed(real.rows)}
    near = []
    for position, row in enumerate(typed.rows):
        label = tuple(key for key in row if not isinstance(key, Decimal))
        other = (label and by_label.get(label)) or (real.rows[position] if position < len(real.rows) else [])
        truths = [key for key in other if isinstance(key, Decimal)]
        near += [any(_is_slip(key, truth) for truth in truths) for key in row if isinstance(key, Decimal)]
    return sum(near) / len(near)


def _is_slip(typed: Decimal, truth: Decimal) -> bool:
    close = abs(float(typed) - float(truth)) <= abs(float(truth)) * 0.25
    return close or sorted(str(typed).replace("0", "")) == sorted(str(truth).replace("0", ""))


def _share(some: set[Key] | set[Decimal] | set[Moment | str], of: set[Decimal] | set[Moment | str]) -> float:
    return len(some & of) / len(some) if some else 0


def _name(cell: str) -> str:
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", cell).casefold())


def _key(cell: str) -> Key:
    found = facts_in(cell) if len(cell) < 40 and any(map(str.isdigit, cell)) else []
    found = sorted(found, key=lambda mention: mention.start - mention.end)
    if found and len(_name(cell[: found[0].start] + cell[found[0].end :])) <= 3:
        reading = found[0].readings[0]
        if isinstance(reading, Number):
            return reading.value
        return reading._replace(year=None) if reading.day else reading
    return _name(cell)


def _tables(text: str) -> Iterator[Typed]:
    found = [Typed(table.start, table.end, [table.header, *table.cells]) for table in find_tables(text)]
    text = blank(text, [(table.start, table.end) for table in found])
    tagged = [
        Typed(*table.span(), [_html_cells(row) for row in re.split(r"<tr\b", table[0])[1:]])
        for table in re.finditer(r"<table\b(?>(?:[^<]++|<(?!/?table\b))*)</table>", text)
    ]
    text = blank(text, [(table.start, table.end) for table in tagged])
    yield from (table for table in (*found, *tagged) if table.rows and table.rows[0])
    at = 0
    for block in split_pasted(text)[1]:
        start = text.find(block, at)
        at = start + len(block)
        lines = [line.strip().strip("|") for line in block.splitlines() if line.strip("-+=|: ")]
        if start >= 0 and lines and "\0" not in block and max(map(len, lines)) < 100_000:
            separator = max("\t,;|", key=lines[0].count)
            yield Typed(start, at, [next(csv.reader([line], delimiter=separator), []) for line in lines])


def _html_cells(row: str) -> list[str]:
    return [html.unescape(re.sub(r"<[^<>]*>", "", "<" + cell)).strip() for cell in re.split(r"<t[dh]\b", row)[1:]]
