"""PDF files: the text of each page, and the tables that are drawn with lines."""

import re
from contextlib import closing
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

import pypdfium2
from pypdfium2 import raw

from teashi.data.documents.formats.extracted import Extracted, Grid
from teashi.data.documents.formats.pdf_page import Letter, page_letters, page_rules, picture_share
from teashi.data.documents.formats.pdf_tables import Ruled, TooManyRules, find_frames, read_frames
from teashi.data.documents.sections import Section
from teashi.errors import DataError
from teashi.text.labels import some

MAX_PAGES = 10_000

_UNMAPPED = re.compile("[\x00-\x08\x0e-\x1f\x80-\x9f\ue000-\uf8ff\ufffd]")
# Some files write vertical Japanese a character at a time, and each comes out as a line.
_DOWNWARD = re.compile(r"(?m)^(?:[^\x00-\x7f\d][^\n\w]{0,3}\n){5,}[^\x00-\x7f\d]")
_FURNITURE = re.compile(r"(?:[\d\W]|page|of|ページ|頁)*|.*(?:continued|cont'd|続き|つづき).*", re.IGNORECASE)
_SCANNED = "no text, only a picture, as a scan does"
_GARBLED = "a font whose characters cannot be told, so the text is garbled"
_DENSE = "too many lines to look for tables"


@dataclass
class _Page:
    number: int
    text: str
    tables: list[Ruled]
    pieces: list[str | int]
    """Its text, with numbers standing for its tables."""
    names: list[int] = field(default_factory=list)
    """For each of its tables, the number in the whole document: 3 for t3."""
    trouble: str = ""


def read_pdf(data: bytes) -> Extracted:
    try:
        document = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise DataError("It is encrypted. Save a copy without the password.") from None
        raise DataError("It is damaged or cut short. Save it again.") from None
    with closing(document):
        if len(document) > MAX_PAGES:
            raise DataError(f"It has more than {MAX_PAGES:,} pages, the limit. Split it.")
        pages = [_read_page(document, index) for index in range(len(document))]
    if all(page.trouble == _SCANNED or not page.text for page in pages):
        raise DataError("It is scanned: its pages are pictures, with no text. Use OCR software to add the text.")
    grids = _joined(pages)
    found = Extracted([Section("page", str(page.number), _written(page)) for page in pages], grids)
    for trouble in (_SCANNED, _GARBLED, _DENSE):
        if numbers := [str(page.number) for page in pages if page.trouble == trouble]:
            subject = f"Page {numbers[0]} has" if len(numbers) == 1 else f"Pages {some(numbers, 20)} have"
            found.warnings.append(f"{subject} {trouble}.")
    return found


def _read_page(document: Any, index: int) -> _Page:
    with closing(document[index]) as page, closing(page.get_textpage()) as text_page:
        text = _text(text_page)
        read = _Page(index + 1, text, [], [text])
        if len(text) < 100 and picture_share(page) > (0.7 if text else 0.1):
            read.trouble = _SCANNED
        elif text.count("\ufffd") > max(20, len(text) // 10):
            read.trouble = _GARBLED
        elif text:
            try:
                if frames := find_frames(page_rules(page)):
                    read.tables = read_frames(frames, letters := page_letters(page, text_page))
                    read.pieces = _around_tables(text_page, letters, read.tables)
            except TooManyRules:
                read.trouble = _DENSE
    return read


def _text(text_page: Any, start: int = 0, count: int = -1) -> str:
    # PDFium joins a word that is hyphenated at a line's end, and leaves a mark where the hyphen was.
    whole = text_page.get_text_range(start, count, errors="replace").replace("\ufffe", "-").replace("\x02", "-")
    text = "\n".join(line.strip() for line in whole.splitlines() if line.strip())
    return _UNMAPPED.sub("\ufffd", _DOWNWARD.sub(lambda run: run[0].replace("\n", ""), text))


def _around_tables(text_page: Any, letters: list[Letter], tables: list[Ruled]) -> list[str | int]:
    """The page's text, with each table's position in place of its letters, which a file may hold in any order."""

    def table_at(letter: Letter) -> int | None:
        x, y = (letter.left + letter.right) / 2, letter.middle
        for position, table in enumerate(tables):
            if table.box.top <= y < table.box.bottom and table.box.left <= x < table.box.right:
                return position
        return None

    pieces: list[str | int] = []
    for position, run in groupby(letters, table_at):
        if position is None:
            orders = [letter.order for letter in run]
            pieces.append(_text(text_page, orders[0], orders[-1] - orders[0] + 1))
        elif position not in pieces:
            pieces.append(position)
    return pieces + [position for position in range(len(tables)) if position not in pieces]


def _written(page: _Page) -> str:
    lines = []
    for piece in page.pieces:
        lines += [piece] if isinstance(piece, str) else [f"[table t{page.names[piece]}]", *page.tables[piece].lines]
    return "\n".join(filter(None, lines))


def _joined(pages: list[_Page]) -> list[Grid]:
    """The tables in order. One that runs over several pages is put together, since half of it gives half the sum."""
    grids: list[Grid] = []
    last: Ruled | None = None
    first_page = last_page = 0
    for page in pages:
        for table in page.tables:
            grid = table.grid
            follows = last is not None and last_page == page.number - 1 and table is page.tables[0]
            if last and follows and _continues(last, table, pages[last_page - 1].text, page.text):
                _extend(grids[-1], grid, f"pages {first_page} to {page.number}")
            else:
                first_page = page.number
                grid.set_place(f"page {page.number}", table.above)
                if last and follows and len(grid.rows[0]) == len(grids[-1].rows[0]):
                    grids[-1].notes.append(f"It may go on in t{len(grids) + 1}, on the next page.")
                    grid.notes.append(f"It may be the rest of t{len(grids)}, on the page before.")
                grids.append(grid)
            page.names.append(len(grids))
            last, last_page = table, page.number
    return grids


def _continues(before: Ruled, after: Ruled, page_before: str, page_after: str) -> bool:
    """Whether both tables have the same columns, with only page headers and footers between them."""
    same = len(before.widths) == len(after.widths) and all(
        abs(one - other) < 4 for one, other in zip(before.widths, after.widths, strict=True)
    )
    return same and _is_furniture(before.below, page_after) and _is_furniture(after.above, page_before)


def _is_furniture(lines: list[str], other_page: str) -> bool:
    """Whether each line is a page number, says "continued", or is on the other page too."""
    others = {"".join(line.split()) for line in other_page.split("\n")}
    return all(line in others or _FURNITURE.fullmatch(line) for line in ("".join(line.split()) for line in lines))


def _extend(grid: Grid, more: Grid, place: str) -> None:
    repeated = 0
    while repeated < min(len(grid.rows), len(more.rows), 6) and more.rows[repeated] == grid.rows[repeated]:
        repeated += 1
    grid.rows += more.rows[repeated:]
    grid.place = place
    grid.notes = list(dict.fromkeys([*grid.notes, *more.notes, "Its pages were joined into one table."]))
