"""What every document format gives: sections of text, and its tables as grids of text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import NamedTuple

from teashi.data.documents.sections import Section
from teashi.data.frame.frame import with_notes
from teashi.data.reading import read_grid
from teashi.data.reading.options import Options
from teashi.data.reading.rows import count_filled
from teashi.data.table import Table, table_of
from teashi.errors import DataError
from teashi.text.numbers import read_number

MAX_CELLS = 5_000_000
MAX_CHARACTERS = 50_000_000

_MOST_HEADER_ROWS = 6
_WIDEST_HEADER = 500
_CAPTION = 90  # characters
_NO_CAPTION = re.compile(r" \| |[。.]$")
_YEAR = re.compile(r"(?:19|20)\d\d")


class Box(NamedTuple):
    """A cell, which may be merged over several rows and columns."""

    row: int
    column: int
    text: str
    height: int = 1
    width: int = 1


@dataclass
class Grid:
    rows: list[list[str]]
    place: str = ""
    above: list[str] = field(default_factory=list)
    """The caption or the lines just before the table, which often give its unit."""
    notes: list[str] = field(default_factory=list)
    header: list[str] = field(default_factory=list)
    """The columns' names, if merged cells show which rows hold them."""
    header_rows: int | None = None
    """None if the document does not show it, and 0 if it shows that there is no header."""

    @classmethod
    def of(cls, boxes: Sequence[Box]) -> "Grid":
        """As in a workbook, a label merged down several rows is the label of each, and an amount counts once."""
        height = max((box.row + 1 for box in boxes), default=0)
        width = max((box.column + 1 for box in boxes), default=0)
        # A merged cell's text is repeated, so a small file could otherwise make a huge table.
        check_amount(height * width, sum(len(box.text) * box.height * box.width for box in boxes))
        grid = cls([[""] * width for _ in range(height)])
        started = {box.row for box in boxes if box.text}
        for box in boxes:
            grid.rows[box.row][box.column] = box.text
            below = [row for row in range(box.row + 1, min(box.row + box.height, height)) if row in started]
            if below and box.column and box.row and read_number(box.text):
                grid.notes = ["A number in a cell that spans several rows stands in the first of them only."]
            else:
                for row in below:
                    grid.rows[row][box.column] = box.text
        if depth := _header_depth([box for box in boxes if box.row < _MOST_HEADER_ROWS and box.text], height, width):
            heads = sorted(box for box in boxes if box.row < depth and box.text)
            titles = [box for box in heads if not box.column and box.width >= width]
            over: list[list[str]] = [[] for _ in range(width)]
            for box in heads:
                for texts in () if box in titles else over[box.column : box.column + box.width]:
                    texts.append(box.text)
            grid.header, grid.header_rows = [" ".join(" ".join(texts).split()) for texts in over], depth
            grid.above = [" ".join(box.text.split()) for box in titles]
        return grid

    def set_place(self, place: str, before: Sequence[str]) -> None:
        """Of the lines before the table, the last two may be its title and its unit, unless they are prose."""
        short = takewhile(lambda line: len(line) <= _CAPTION and not _NO_CAPTION.search(line), before[:-3:-1])
        self.place, self.above = place, [*(" ".join(line.split()) for line in reversed(list(short))), *self.above]

    def lines(self) -> list[str]:
        """The rows as they stand in the document's text. Empty cells keep their places."""
        return [" | ".join(" ".join(cell.split()) for cell in row).rstrip(" |") for row in self.rows if any(row)]

    def read(self, options: Options) -> Table:
        rows = self.rows
        if (depth := self.header_rows) is not None and options.header is None and options.cells is None:
            # Empty rows stand for those that the header took, so that a message counts rows as the document does.
            rows = [*([""] for _ in range(depth - 1)), self.header, *rows[depth:]] if depth else rows
            options = replace(options, header=depth)
        return table_of(with_notes(read_grid(rows, options, self.above), self.notes))

    @property
    def is_table(self) -> bool:
        """Whether two rows have two cells each. A frame around a paragraph, or a single row of boxes, does not."""
        return sum(count_filled(row) > 1 for row in self.rows) > 1


@dataclass
class Extracted:
    sections: list[Section] = field(default_factory=list)
    grids: list[Grid] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    """What could not be read, each as a sentence."""
    cells: int = 0

    def add_grid(self, grid: Grid, place: str, before: Sequence[str]) -> list[str]:
        """Keep the grid if it is a table, and return the lines that stand for it in the text."""
        self.cells += sum(map(len, grid.rows))
        check_amount(self.cells, 0)
        lines = grid.lines()
        if not grid.is_table:
            return lines
        grid.set_place(place, before)
        self.grids.append(grid)
        return [f"[table t{len(self.grids)}]", *lines]


def check_amount(cells: int, characters: int) -> None:
    if cells > MAX_CELLS:
        raise DataError(f"Its tables have more than {MAX_CELLS:,} cells, the limit. Save them as CSV.")
    if characters > MAX_CHARACTERS:
        raise DataError(f"It has more than {MAX_CHARACTERS:,} characters, the limit. Split it.")


def _header_depth(boxes: list[Box], height: int, width: int) -> int:
    """How many rows the header takes, if it has a heading over several columns; otherwise 0."""
    depth, grouped = 0, False
    if width > _WIDEST_HEADER:
        return 0
    while depth < min(height - 1, _MOST_HEADER_ROWS):
        row = [box for box in boxes if box.row == depth]
        above = [box for box in boxes if box.row < depth]
        divides = any(
            over.row + over.height == depth and sum(0 <= box.column - over.column < over.width for box in row) > 1
            for over in above
        )
        covered = any(over.row + over.height > depth or over.width >= width > len(row) == 1 for over in above)
        if depth and not (divides or covered):
            break
        if any(read_number(box.text) and not _YEAR.fullmatch(box.text) for box in row):
            return depth if grouped and not covered else 0
        depth, grouped = depth + 1, grouped or divides
    return depth if grouped else 0
