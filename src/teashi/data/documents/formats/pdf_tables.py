"""The tables that a PDF page draws with lines. pdfplumber finds the cells that the lines enclose."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from pdfplumber.table import edges_to_intersections, intersections_to_cells, merge_edges

from teashi.data.documents.formats.extracted import Grid
from teashi.data.documents.formats.pdf_cells import fill_cells
from teashi.data.documents.formats.pdf_page import THIN, Letter, Rule
from teashi.data.documents.formats.pdf_text import Line, is_figure, lines_of, phrases_of, spelled
from teashi.data.reading.rows import count_filled

_MOST_RULES = 50_000
_MOST_CROSSINGS = 10_000
_LEAST_FILLED = 0.2  # the grid of a chart or a form is emptier


class TooManyRules(Exception):
    """The page is a map or a drawing, where finding cells would take minutes."""


@dataclass
class Ruled:
    grid: Grid
    widths: list[float]
    above: list[str]
    """The page's lines of text between the table before and this one."""
    below: list[str]
    box: Rule
    lines: list[str]
    """Its rows on this page, as text."""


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
    for frame in frames:
        grid, widths = fill_cells(frame, letters)
        filled = sum(map(count_filled, grid.rows))
        if grid.is_table and filled >= _LEAST_FILLED * max(len(frame), len(grid.rows) * len(widths)):
            top, bottom = min(cell.top for cell in frame), max(cell.bottom for cell in frame)
            above = lines_of([letter for letter in letters if floor < letter.middle < top])
            below = lines_of([letter for letter in letters if letter.middle > bottom])
            others = [cell for other in frames if other is not frame for cell in other]
            # If a row of numbers lies just outside the frame, a sum would miss it, so the frame stays plain text.
            if not any(_is_row(line, frame, len(widths), others) for line in (*above[-1:], *below[:1])):
                box = Rule(min(cell.left for cell in frame), top, max(cell.right for cell in frame), bottom)
                around = list(map(spelled, above)), list(map(spelled, below))
                tables.append(Ruled(grid, widths, *around, box, grid.lines()))
                floor = bottom
    return tables


def _is_row(line: Line, frame: list[Rule], width: int, others: list[Rule]) -> bool:
    """Whether a line just outside the frame, and in no other, has a number for most of its columns."""
    middle, reach = line[0].middle, 1.5 * line[0].height
    if not any(cell.top - reach < middle < cell.bottom + reach for cell in frame):
        return False
    left, right = min(cell.left for cell in frame), max(cell.right for cell in frame)
    figures = [phrase[0] for phrase in phrases_of(line) if left <= phrase[0].left < right and is_figure(phrase)]
    free = [f for f in figures if not any(c.top < middle < c.bottom and c.left <= f.left < c.right for c in others)]
    return len(free) >= max(2, width / 2)
