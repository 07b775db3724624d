"""HTML pages: the text that a reader sees under each heading, and the tables."""

import re
from collections.abc import Container
from typing import Any

from lxml import etree

from teashi.data.documents.formats.extracted import Box, Extracted, Grid, check_amount
from teashi.data.documents.sections import Section
from teashi.errors import DataError

_UNSEEN = {"script", "style", "template", "head", "svg", "del", "rt", "rp"}
_HIDDEN = re.compile(r"display\s*:\s*none", re.IGNORECASE)
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_INLINE = {"a", "abbr", "b", "bdi", "big", "cite", "code", "data", "em", "font", "i", "ins", "kbd", "label", "mark"}
_INLINE |= {"nobr", "q", "rb", "ruby", "s", "small", "span", "strike", "strong", "sub", "sup", "time", "tt", "u", "wbr"}
# Without these marks, 1,200 with footnote 3 would read as 1,2003, and a price that is struck out as still valid.
_MARKS = {"sup": ("^", ""), "s": ("~~", "~~"), "strike": ("~~", "~~")}
_SPACE = re.compile(r"[ \t\r\n\f]+")
_MOST_SPANNED = 1000


def read_html(text: str) -> Extracted:
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    root = etree.fromstring(text.encode(errors="replace") or b" ", parser)
    if any(error.level_name == "FATAL" for error in parser.error_log):
        raise DataError("Its elements are nested too deeply to read it whole.")
    page = _Page()
    if root is not None:
        page.walk(root)
    page.end_section()
    return page.found


class _Page:
    def __init__(self) -> None:
        self.found = Extracted()
        self.lines: list[str] = []
        self._heading = ""
        self._pieces: list[str] = []

    def walk(self, root: Any, *, plain: bool = False, skipped: Container[Any] = ()) -> None:
        """With `plain`, headings and tables are only text."""
        walker: Any = etree.iterwalk(root, events=("start", "end"))
        taken, preformatted = None, 0
        for event, element in walker:
            tag = element.tag
            if event == "end":
                preformatted -= tag == "pre" and element is not taken
                if element is not taken:
                    self._pieces.append(_MARKS.get(tag, ("", ""))[1])
                    self._boundary(tag)
                self._add(element.tail if element is not root else "", preformatted)
            elif _is_unseen(element) or element in skipped or (not plain and self._take_whole(element)):
                taken = element
                walker.skip_subtree()
            else:
                self._boundary(tag)
                preformatted += tag == "pre"
                self._pieces.append(_MARKS.get(tag, ("", ""))[0])
                self._add(element.text, preformatted)
        self._end_line()

    def end_section(self) -> None:
        self._end_line()
        if self.lines:
            self.found.sections.append(Section("heading", self._heading, "\n".join(self.lines)))
        self.lines = []

    def _take_whole(self, element: Any) -> bool:
        """Read a heading or a table with all that is inside it, and return whether the element was one."""
        if element.tag in _HEADINGS and (heading := " ".join(_lines(element))):
            self.end_section()
            self._heading, self.lines = heading, [heading]
            return True
        # A table that holds tables or headings is only the page's layout, so it is read as text.
        if element.tag != "table" or next(element.iterdescendants("table", "h1", "h2"), None) is not None:
            return False
        self._end_line()
        # The caption, and any stray text, which a browser also shows above the table.
        self.lines += _lines(element, {cell for row in element.iter("tr") for cell in row.iter("td", "th")})
        self.lines += self.found.add_grid(_grid(element), self._heading, self.lines)
        return True

    def _add(self, text: str | None, preformatted: int) -> None:
        if text:
            self._pieces.append(text if preformatted else _SPACE.sub(" ", text))

    def _boundary(self, tag: str) -> None:
        if tag not in _INLINE:
            self._end_line()

    def _end_line(self) -> None:
        text, self._pieces = "".join(self._pieces), []
        self.lines += [line.strip() for line in text.split("\n") if line.strip()]


def _is_unseen(element: Any) -> bool:
    hidden = element.get("hidden") is not None or _HIDDEN.search(element.get("style") or "")
    return element.tag in _UNSEEN or bool(hidden)


def _lines(element: Any, skipped: Container[Any] = ()) -> list[str]:
    page = _Page()
    page.walk(element, plain=True, skipped=skipped)
    return page.lines


def _grid(table: Any) -> Grid:
    boxes: list[Box] = []
    taken_until: dict[int, int] = {}  # by column: the first row that a cell from above does not cover
    rows = [row for row in table.iter("tr") if not _is_unseen(row)]
    rows.sort(key=lambda row: row.getparent().tag == "tfoot")  # it is shown last wherever it is written
    for number, row in enumerate(rows):
        column = 0
        for cell in row.iter("td", "th"):
            if _is_unseen(cell):
                continue
            while taken_until.get(column, 0) > number:
                column += 1
            box = Box(number, column, "\n".join(_lines(cell)), _span(cell, "rowspan"), _span(cell, "colspan"))
            boxes.append(box)
            if box.height > 1:
                taken_until.update(dict.fromkeys(range(column, column + box.width), number + box.height))
            # A footer often spans "100" columns of a table that has five, so the last cell's width does not count.
            check_amount(column * len(rows), 0)
            column += box.width
    grid = Grid.of(boxes)
    # Rows of a heading and a value, as in a company's profile, have no header above them.
    tags = [[cell.tag for cell in row.iter("td", "th")] for row in rows]
    if all(row == ["th", "td"] for row in tags if len(row) > 1):
        grid.header_rows = 0
    return grid


def _span(cell: Any, name: str) -> int:
    digits = re.match(r"\s*([0-9]{1,9})", cell.get(name) or "")
    return max(1, min(int(digits[1]), _MOST_SPANNED)) if digits else 1
