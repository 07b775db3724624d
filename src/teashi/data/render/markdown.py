"""Markdown (GFM) tables: writing them, and finding them in text."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal

from teashi.data.frame.cells import NUMERIC, Cell, cell_text
from teashi.data.frame.frame import Frame, page
from teashi.text.fences import find_fences
from teashi.text.labels import names_identifier, names_year

_MARKUP = re.compile(r"[\\|*`\[\]<~]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])|(?<=\{)\{")
_LINE_BREAK = re.compile(r"\r\n|[\r\n\x85\u2028\u2029]")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])|<br ?/?>")
_EMPHASIS = re.compile(r"(\*\*|__|\*|`)([^*`]+)\1")
_RULE_CELL = re.compile(r":?-+:?")
_CELL = re.compile(r"((?>(?:[^\\|]++|\\.?)*))\|")
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")


def escape(text: str) -> str:
    """Text that stays text in a table's cell, in a page and in a terminal."""
    return _CONTROL.sub(" ", _LINE_BREAK.sub("<br>", _MARKUP.sub(r"\\\g<0>", text)))


def is_quantity(name: str, kind: str) -> bool:
    """Whether a column's numbers count or measure something, unlike years, codes and ids."""
    name = extreme[1] if (extreme := re.fullmatch(r"(?:min|max|median)\((.*)\)", name)) else name
    return kind in NUMERIC and not names_identifier(name) and not names_year(name)


def render(table: Frame, max_rows: int, headings: Sequence[str] = ()) -> str:
    """Without `headings`, the columns have their own names, by which a teashi caller knows a table in an answer."""
    if not table.columns:
        return ""
    quantities = list(map(is_quantity, table.columns, table.types))
    lines: list[Iterable[str]] = [
        map(escape, headings or table.columns),
        ("---:" if quantity else "---" for quantity in quantities),
    ]
    lines += (map(_shown, row, quantities) for row in page(table, 0, max_rows))
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _shown(cell: Cell, quantity: bool) -> str:
    if quantity and isinstance(cell, int | Decimal):
        return format(Decimal(cell), ",f")
    return escape(cell_text(cell))


@dataclass(frozen=True)
class FoundTable:
    """A table at text[start:end], its last line break excluded. Its rows may differ in length."""

    start: int
    end: int
    header: list[str]
    cells: list[list[str]]


def find_tables(text: str) -> list[FoundTable]:
    """The tables outside code fences."""
    if "|" not in text:
        return []
    edges = [0, *(edge for fence in find_fences(text) for edge in (fence.start, fence.end)), len(text)]
    return [table for start, end in zip(edges[::2], edges[1::2], strict=True) for table in _tables(text, start, end)]


def _tables(text: str, start: int, end: int) -> list[FoundTable]:
    lines = [(match.start(), match[0].rstrip("\r\n")) for match in _LINE.finditer(text, start, end)]
    found, i = [], 0
    while i < len(lines):
        start, line = lines[i]
        i += 1
        if "|" in line and i < len(lines) and is_rule(lines[i][1]):
            header = split_row(line)
            if len(header) != len(split_row(lines[i][1])):
                continue
            first = i = i + 1
            while i < len(lines) and _continues(lines[i][1], line, len(header)):
                i += 1
            end = lines[i - 1][0] + len(lines[i - 1][1])
            found.append(FoundTable(start, end, header, [split_row(row) for _, row in lines[first:i]]))
    return found


def _continues(line: str, header: str, width: int) -> bool:
    # Prose straight after a table may hold a pipe too.
    fenced = header.lstrip().startswith("|")
    return "|" in line and (not fenced or line.lstrip().startswith("|") or len(split_row(line)) == width)


def is_rule(line: str) -> bool:
    """Whether this is the line of dashes below a table's header."""
    return "|" in line and "-" in line and all(_RULE_CELL.fullmatch(cell) for cell in split_row(line))


def split_row(line: str) -> list[str]:
    cells = _CELL.findall(line.strip().removeprefix("|") + " |")
    if len(cells) > 1 and not cells[-1].strip():
        cells.pop()
    return [_plain(cell.strip()) for cell in cells]


def _plain(cell: str) -> str:
    if (emphasis := _EMPHASIS.fullmatch(cell)) and not emphasis[2].endswith("\\"):
        cell = emphasis[2]
    return _ESCAPE.sub(lambda match: match[1] or "\n", cell)
