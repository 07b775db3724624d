"""The tables that a PDF page draws with lines. pdfplumber finds the cells that the lines enclose."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from pdfplumber.table import edges_to_intersections, intersections_to_cells, merge_edges

from teashi.data.documents.formats.extracted import Box, Grid
from teashi.data.documents.formats.pdf_page import THIN, Letter, Rule
from teashi.text.numbers import read_number

_MOST_RULES = 50_000
_MOST_CROSSINGS = 10_000
_LEAST_FILLED = 0.2  # the grid of a chart or a form is emptier
_WRAPPED_JAPANESE = re.compile(r"(?<=[^\x00-\x7f\d])\n|\n(?=[^\x00-\x7f\d])")


class TooManyRules(Exception):
    """The page is a map or a drawing, where finding cells would take minutes."""


@dataclass
class Ruled:
    grid: Grid
    widths: list[float]
    above: list[str]
    """The page's lines of text between the table before and this one."""
    below: list[str]


def find_frames(rules: list[Rule]) -> list[list[Rule]]:
    """For each set of lines that cross each other, from the top down, the cells that they enclose."""
    if len(rules) > _MOST_RULES:
        raise TooManyRules
    edges = [e for e in merge_edges(list(map(_edge, rules)), THIN, THIN, THIN, THIN) if e["width"] + e["height"] > 5]
    upright = sum(edge["orientation"] == "v" for edge in edges)
    if upright * (len(edges) - upright) > 100 * _MOST_CROSSINGS:
        raise TooManyRules
    crossings = edges_to_intersections(edges, THIN, THIN)
    if len(crossings) > _MOST_CROSSINGS:
        raise TooManyRules
    frames = []
    for group in _connected(crossing["v"] + crossing["h"] for crossing in crossings.values()):
        # Many tables have no line down either side, and their first and last columns would be lost.
        left, right = min(edge["x0"] for edge in group), max(edge["x1"] for edge in group)
        top, bottom = min(edge["top"] for edge in group), max(edge["bottom"] for edge in group)
        sides = [Rule(x, top, x, bottom) for x in (left, right)] + [Rule(left, y, right, y) for y in (top, bottom)]
        closed = merge_edges([*group, *map(_edge, sides)], THIN, THIN, THIN, THIN)
        cells = intersections_to_cells(edges_to_intersections(closed, THIN, THIN))
        if len(cells) > 1:
            frames.append([Rule(*cell) for cell in cells])
    return sorted(frames, key=lambda cells: min((cell.top, cell.left) for cell in cells))


def _edge(rule: Rule) -> dict[str, Any]:
    width, height = rule.right - rule.left, rule.bottom - rule.top
    sides = {"x0": rule.left, "x1": rule.right, "top": rule.top, "bottom": rule.bottom}
    return {**sides, "width": width, "height": height, "orientation": "h" if width > height else "v"}


def _connected(crossings: Iterable[list[dict[str, Any]]]) -> list[list[dict[str, Any]]]:
    groups: dict[int, list[dict[str, Any]]] = {}  # by the identity of each edge
    for first, *others in crossings:
        group = groups.setdefault(id(first), [first])
        for edge in others:
            if (other := groups.get(id(edge), [edge])) is not group:
                group, other = (group, other) if len(group) >= len(other) else (other, group)
                group += other
                groups.update(dict.fromkeys(map(id, other), group))
                groups[id(edge)] = group
    return list({id(group): group for group in groups.values()}.values())


def read_frames(frames: list[list[Rule]], letters: list[Letter]) -> list[Ruled]:
    tables, floor = [], float("-inf")
    for cells in frames:
        xs = sorted({x for cell in cells for x in (cell.left, cell.right)})
        ys = sorted({y for cell in cells for y in (cell.top, cell.bottom)})
        grid, widths = _grid(cells, xs, ys, letters)
        filled = sum(len(row) - row.count("") for row in grid.rows)
        if grid.is_table and filled >= _LEAST_FILLED * len(grid.rows) * len(widths):
            above = _lines([letter for letter in letters if floor < letter.middle < ys[0]])
            below = _lines([letter for letter in letters if letter.middle > ys[-1]])
            tables.append(Ruled(grid, widths, list(map(_spelled, above)), list(map(_spelled, below))))
            floor = ys[-1]
    return tables


def _grid(cells: list[Rule], xs: list[float], ys: list[float], letters: list[Letter]) -> tuple[Grid, list[float]]:
    """The cells' text, and the width of each column."""
    column_at, row_at = {x: j for j, x in enumerate(xs)}, {y: i for i, y in enumerate(ys)}
    # A space that no cell covers is a cell of its own, so that no letter is lost.
    owner = {(i, j): Box(i, j, "") for i in range(len(ys) - 1) for j in range(len(xs) - 1)}
    for cell in sorted(cells, key=lambda cell: (cell.left - cell.right) * (cell.bottom - cell.top)):
        top, left, bottom, right = row_at[cell.top], column_at[cell.left], row_at[cell.bottom], column_at[cell.right]
        box = Box(top, left, "", bottom - top, right - left)
        owner.update({(i, j): box for i in range(top, bottom) for j in range(left, right)})
    held: dict[Box, list[Letter]] = defaultdict(list)
    for letter in letters:
        slot = bisect_right(ys, letter.middle) - 1, bisect_right(xs, (letter.left + letter.right) / 2) - 1
        if slot in owner:
            held[owner[slot]].append(letter)
    by_row: dict[int, dict[Box, list[list[Letter]]]] = defaultdict(dict)
    for box, inside in held.items():
        by_row[box.row][box] = _lines(inside)
    boxes, starts, count, split = [], [], 0, False
    for row in range(len(ys) - 1):
        starts.append(count)
        rows = _unruled_rows(by_row[row]) or [by_row[row]]
        split = split or len(rows) > 1
        for offset, cut in enumerate(rows):
            boxes += [(box, offset, len(rows) > 1, _text(lines)) for box, lines in cut.items()]
        count += len(rows)
    starts.append(count)
    used = sorted({box.column for box in held})
    placed = [
        Box(
            starts[box.row] + offset,
            used.index(box.column),
            text,
            1 if cut and box.height == 1 else starts[box.row + box.height] - starts[box.row] - offset,
        )
        for box, offset, cut, text in boxes
    ]
    grid = Grid.of(placed)
    grid.rows = [row for row in grid.rows if any(row)]
    if split:
        grid.notes.append("Where no line parts its rows, each line of text was taken for a row.")
    return grid, [right - left for left, right in pairwise([*(xs[j] for j in used), xs[-1]])]


def _unruled_rows(cells: dict[Box, list[list[Letter]]]) -> list[dict[Box, list[list[Letter]]]]:
    """Numbers stacked in a cell, beside other stacks, are rows with no lines between them."""
    stacks = [lines for box, lines in cells.items() if len(lines) > 1 and box.height == 1]
    if len(stacks) < 2 or not any(sum(bool(read_number(_spelled(line))) for line in lines) > 1 for lines in stacks):
        return []
    rows: list[dict[Box, list[list[Letter]]]] = []
    floor = float("-inf")
    single = [(line, box) for box, lines in cells.items() if box.height == 1 for line in lines]
    for line, box in sorted(single, key=lambda entry: entry[0][0].middle):
        if line[0].middle > floor:
            rows.append({})
            floor = line[0].middle + line[0].height / 2
        rows[-1].setdefault(box, []).append(line)
    rows[0].update({box: lines for box, lines in cells.items() if box.height > 1})
    return rows


def _lines(letters: list[Letter]) -> list[list[Letter]]:
    lines: list[list[Letter]] = []
    last = None
    for letter in sorted(letters, key=lambda letter: letter.middle):
        if last is None or letter.middle - last.middle > max(letter.height, last.height) / 2:
            lines.append([])
            last = letter
        lines[-1].append(letter)
    return [sorted(line, key=lambda letter: letter.left) for line in lines]


def _spelled(line: list[Letter]) -> str:
    text = line[0].text
    for before, letter in pairwise(line):
        gap, digits = letter.left - before.right, before.text.isdigit() and letter.text.isdigit()
        if digits and letter.height < 0.85 * before.height and letter.middle < before.middle:
            text += "^"  # a footnote's number, which would otherwise be one more digit
        elif digits and gap > 0.6 * letter.height:
            text += "\n"  # two numbers, which a space would join as in 12 345
        elif gap > 0.25 * letter.height or (letter.spaced and gap > 0.05 * letter.height):
            text += " "
        text += letter.text
    # PDFium gives a rare kanji as two halves.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _text(lines: list[list[Letter]]) -> str:
    return _WRAPPED_JAPANESE.sub("", "\n".join(map(_spelled, lines)))
