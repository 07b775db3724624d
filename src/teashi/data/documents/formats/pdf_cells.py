"""The grid of a PDF's table, from the cells that its lines enclose and the letters in them.

Printed tables leave out many lines, so a cell is also split where the positions of its numbers show rows or columns.
"""

from bisect import bisect_right
from collections import defaultdict
from itertools import pairwise
from typing import TypeAlias

from teashi.data.documents.formats.extracted import Box, Grid
from teashi.data.documents.formats.pdf_page import Letter, Rule
from teashi.data.documents.formats.pdf_text import Line, is_figure, joined, lines_of, phrases_of

Cells: TypeAlias = dict[Rule, list[Line]]

_PARTED = "Lines do not part all its rows and columns, so some were told by the places of the text."
_CROWDED = "Some cells hold several numbers that could not be parted. Read those in the page's text."
_JOINED = "Some cells hold many lines, which were joined. If they are separate rows, read them in the page's text."


def fill_cells(frame: list[Rule], letters: list[Letter]) -> tuple[Grid, list[float]]:
    """The grid, and the width of each of its columns."""
    ruled = _sorted_into(frame, letters)
    cells = _part_columns(_part_rows(ruled))
    if not cells:
        return Grid([]), []
    xs, ys = sorted({cell.left for cell in cells}), sorted({cell.top for cell in cells})
    column_at, row_at = {x: j for j, x in enumerate(xs)}, {y: i for i, y in enumerate(ys)}
    boxes = []
    for cell, lines in cells.items():
        height = bisect_right(ys, cell.bottom - 0.01) - row_at[cell.top]
        width = bisect_right(xs, cell.right - 0.01) - column_at[cell.left]
        boxes.append(Box(row_at[cell.top], column_at[cell.left], joined(lines), height, width))
    grid = Grid.of(boxes)
    if len(cells) > len(ruled):
        grid.notes.append(_PARTED)
    if any(map(_holds_figures, cells.values())):
        grid.notes.append(_CROWDED)
    elif any(len(lines) > 2 and cell.top > ys[0] for cell, lines in cells.items()):
        grid.notes.append(_JOINED)
    return grid, [right - left for left, right in pairwise([*xs, max(cell.right for cell in frame)])]


def _sorted_into(frame: list[Rule], letters: list[Letter]) -> Cells:
    """The cells that hold text. A space that no cell covers is a cell of its own, so that no letter is lost."""
    xs = sorted({x for cell in frame for x in (cell.left, cell.right)})
    ys = sorted({y for cell in frame for y in (cell.top, cell.bottom)})
    owner = {
        (i, j): Rule(left, top, right, bottom)
        for i, (top, bottom) in enumerate(pairwise(ys), 1)
        for j, (left, right) in enumerate(pairwise(xs), 1)
    }
    for cell in sorted(frame, key=lambda cell: (cell.left - cell.right) * (cell.bottom - cell.top)):
        columns = range(bisect_right(xs, cell.left), bisect_right(xs, cell.right))
        for i in range(bisect_right(ys, cell.top), bisect_right(ys, cell.bottom)):
            owner.update({(i, j): cell for j in columns})
    held: dict[Rule, list[Letter]] = defaultdict(list)
    for letter in letters:
        if cell_of := owner.get((bisect_right(ys, letter.middle), bisect_right(xs, (letter.left + letter.right) / 2))):
            held[cell_of].append(letter)
    return {cell: lines_of(inside) for cell, inside in held.items()}


def _holds_figures(lines: list[Line]) -> bool:
    """Whether a cell holds several numbers and little else."""
    phrases = [phrase for line in lines for phrase in phrases_of(line)]
    return len(phrases) > 1 and sum(map(is_figure, phrases)) >= max(2, len(phrases) * 0.6)


def _part_rows(cells: Cells) -> Cells:
    """Split a row whose cells hold a stack of labels and stacks of numbers: those are rows with no lines between."""
    bands: dict[tuple[float, float], Cells] = defaultdict(dict)
    for cell, lines in cells.items():
        bands[cell.top, cell.bottom][cell] = lines
    parted: Cells = {}
    for (top, bottom), band in bands.items():
        labels, *others = (band[cell] for cell in sorted(band))
        if not any(len(lines) > 1 and 2 * len(labels) > len(lines) and _holds_figures(lines) for lines in others):
            parted |= band
            continue
        tops: list[float] = []
        floor = top
        for line in sorted((line for lines in band.values() for line in lines), key=lambda line: line[0].middle):
            if line[0].middle > floor or not tops:
                tops.append(line[0].middle - 0.1 if tops else top)
                floor = line[0].middle + line[0].height / 2
        for cell, lines in band.items():
            for line in lines:
                at = max(1, bisect_right(tops, line[0].middle))
                parted.setdefault(cell._replace(top=tops[at - 1], bottom=[*tops, bottom][at]), []).append(line)
    return parted


def _part_columns(cells: Cells) -> Cells:
    """Split a cell that spans columns if one of its lines has text for each. Lines that do not split go to all."""
    gutters = _gutters(cells)
    xs = sorted({cell.left for cell in cells} | gutters)
    parted: Cells = {}
    for cell, lines in cells.items():
        inner = [x for x in xs[bisect_right(xs, cell.left) :] if x < cell.right]
        cuts = [_cut(line, inner) for line in lines] if inner else []
        split = [cut for cut in cuts if cut and len(cut) > 1 and _stands_apart(cut, len(inner) + 1)]
        # A heading that stands over one of the columns that no line marks belongs to that column alone.
        placed = bool(inner) and gutters.issuperset(inner) and all(cuts) and _is_last_heading(cell, cells)
        if not (split or placed):
            parted[cell] = lines
            continue
        # A lone word above other headings is a heading for all of them, wherever it stands.
        grouping = bool(split) and not any(_ends_in_figures(cut) for cut in split)
        for at, (left, right) in enumerate(pairwise([cell.left, *inner, cell.right])):
            own = [
                line if cut is None or (grouping and len(cut) == 1 and number == 0) else cut.get(at)
                for number, (line, cut) in enumerate(zip(lines, cuts, strict=True))
            ]
            if kept := [line for line in own if line]:
                parted[cell._replace(left=left, right=right)] = kept
    return parted


def _is_last_heading(cell: Rule, cells: Cells) -> bool:
    """Whether no further heading is directly under the cell, but only numbers or nothing."""
    under = (lines for other, lines in cells.items() if (other.left, other.top) == (cell.left, cell.bottom))
    return all(any(is_figure(phrases_of(line)[-1]) for line in lines) for lines in under)


def _ends_in_figures(pieces: dict[int, Line]) -> bool:
    return all(map(is_figure, list(pieces.values())[1:]))


def _stands_apart(pieces: dict[int, Line], columns: int) -> bool:
    """Whether the pieces are separate words or numbers, and not the letters of a spaced-out label like 合　計."""
    words = 2 * len(pieces) > columns and any(len(piece) > 1 for piece in pieces.values())
    return words or _ends_in_figures(pieces)


def _cut(line: Line, xs: list[float]) -> dict[int, Line] | None:
    """The line's letters by column, or None if a word runs across the edge of one."""
    pieces: dict[int, Line] = {}
    before, last = None, -1
    for letter in line:
        at = bisect_right(xs, (letter.left + letter.right) / 2)
        if before and at != last and letter.left - before.right < 0.3 * letter.height:
            return None
        pieces.setdefault(at, []).append(letter)
        before, last = letter, at
    return pieces


def _gutters(cells: Cells) -> set[float]:
    """The left edges of columns that have no line. Such an edge is a gap before a number, in most of the rows."""
    columns: dict[tuple[float, float], list[list[Line]]] = defaultdict(list)
    for cell, lines in cells.items():
        columns[cell.left, cell.right].append(lines)
    starts, ruled = set(), {cell.left for cell in cells}
    for column in columns.values():
        rows = [found for lines in column if (found := _lines_to_cut(lines))]
        if len(rows) < 2 or 2 * len(rows) < len(column):
            continue
        first, *others = sorted((phrase for cell in rows for line in cell for phrase in line), key=lambda p: p[0].left)
        reach, worded = first[-1].right, _is_worded(first)
        for phrase in others:
            left = phrase[0].left
            # A currency sign or a minus at a cell's left edge is part of the number at its right.
            if left > reach and worded and is_figure(phrase) and not any(reach - 2 <= x <= left + 2 for x in ruled):
                starts.add(reach + min(2, (left - reach) / 2))
                worded = False
            reach, worded = max(reach, phrase[-1].right), worded or _is_worded(phrase)
    return starts


def _lines_to_cut(lines: list[Line]) -> list[list[Line]]:
    """The phrases of each line that ends in a number set apart from the rest."""
    return [phrases for phrases in map(phrases_of, lines) if len(phrases) > 1 and is_figure(phrases[-1])]


def _is_worded(phrase: Line) -> bool:
    return any(letter.text.isalnum() for letter in phrase)
