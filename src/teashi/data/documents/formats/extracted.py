"""What every document format gives: sections of text, and its tables as grids of text."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from teashi.data.documents.sections import Section
from teashi.errors import DataError
from teashi.text.numbers import read_number

MAX_CELLS = 5_000_000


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
    above: str = ""
    """The caption or the lines just before the table, which often give its unit."""
    notes: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, boxes: Sequence[Box]) -> "Grid":
        """As in a workbook, a label merged down several rows is the label of each, and an amount counts once."""
        height = max((box.row + 1 for box in boxes), default=0)
        width = max((box.column + 1 for box in boxes), default=0)
        if height * width > MAX_CELLS:
            raise DataError(f"It has a table of more than {MAX_CELLS:,} cells, the limit. Save the table as CSV.")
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
        return grid

    @property
    def is_table(self) -> bool:
        """A frame around a paragraph, or a row of boxes, is not one."""
        return sum(len(row) - row.count("") > 1 for row in self.rows) > 1


@dataclass
class Extracted:
    sections: list[Section] = field(default_factory=list)
    grids: list[Grid] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    """What could not be read, each as a sentence about "it"."""

    def add_grid(self, grid: Grid, place: str, before: Sequence[str]) -> list[str]:
        """Keep the grid if it is a table, and return the lines that stand for it in the text."""
        lines = [" | ".join(" ".join(cell.split()) for cell in row).strip(" |") for row in grid.rows if any(row)]
        if not grid.is_table:
            return lines
        grid.place, grid.above = place, caption(before[-2:])
        self.grids.append(grid)
        return [f"[table t{len(self.grids)}]", *lines]


def caption(lines: Iterable[str]) -> str:
    """Of the lines before a table, those short enough to be its title or unit."""
    return " ".join(" ".join(line for line in lines if len(line) <= 100 and " | " not in line).split())
