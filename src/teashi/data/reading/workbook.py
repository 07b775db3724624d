"""Spreadsheet workbooks: xlsx, and xls, xlsb and ods as far as calamine reads them."""

import io
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Any
from xml.etree import ElementTree

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from teashi.data.frame.cells import cell_text
from teashi.data.reading.grid import TextRows
from teashi.data.reading.layout import MAX_CELLS, check_width
from teashi.data.reading.xlsx import Package, check_extent, lost_cells
from teashi.errors import DataError
from teashi.text.labels import find_column, quote, some


class Workbook:
    def __init__(self, data: bytes) -> None:
        with _opening():
            self._package = Package(data)
            self._book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        self.names = self._book.sheet_names
        sheets = [sheet for sheet in self._book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        self.worksheets = [sheet.name for sheet in sheets]
        self.visible = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible] or self.names

    def find(self, wanted: str | int) -> str:
        names = self.names
        index = find_column(names, str(wanted)) if isinstance(wanted, str) or wanted >= len(names) else wanted
        if index is None or index < -len(names):
            raise DataError(f"There is no sheet {quote(str(wanted))}. The workbook has {some(map(quote, names), 20)}.")
        return names[index]

    def grid(self, name: str) -> TextRows:
        with _opening():
            xml = self._package.sheet_xml(name)
            sheet = self._book.get_sheet_by_name(name)
            bottom, right = sheet.end or (0, 0)
            check_extent(bottom + 1, right + 1, MAX_CELLS if xml else sheet.height * sheet.width)
            check_width(right + 1)
            rows, numbers = _rows(sheet, xml)
            return TextRows(list(enumerate(rows, 1)), "row", name, numbers=numbers, shown=self._package.formats(xml))


@contextmanager
def _opening() -> Iterator[None]:
    try:
        yield
    except (
        CalamineError,
        zipfile.BadZipFile,
        zlib.error,
        ElementTree.ParseError,
        EOFError,
        LookupError,
        RuntimeError,
    ) as error:
        raise DataError(
            f"It is not a workbook that can be opened ({error}). Save it as xlsx, with no password."
        ) from None


def _rows(sheet: Any, xml: bytes) -> tuple[list[list[str]], frozenset[int]]:
    """The cells as text, and the columns that store a number with a fraction, whose decimal mark is thus a point."""
    cells = sheet.to_python(skip_empty_area=False)
    columns = [_texts(column) for column in zip(*cells, strict=True)]
    rows = list(map(list, zip(*(texts for texts, _ in columns), strict=True)))
    lost = list(lost_cells(xml))
    height, width = max((i + 1 for i, _, _ in lost), default=0), max((j + 1 for _, j, _ in lost), default=0)
    if height > len(rows) or width > len(columns):
        rows = [row + [""] * (max(width, len(columns)) - len(row)) for row in rows + [[]] * (height - len(rows))]
    for i, j, text in lost:
        rows[i][j] = text
    # A label merged down several rows is the label of each. An amount merged in that way counts once.
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        if top < len(cells) and left < len(cells[top]) and (left == 0 or not isinstance(cells[top][left], int | float)):
            for row in rows[top + 1 : bottom + 1]:
                row[left] = rows[top][left] if any(row) else ""
    return rows, frozenset(j for j, (_, fractions) in enumerate(columns) if fractions)


def _texts(column: Sequence[Any]) -> tuple[Sequence[str], bool]:
    """A column's cells as text, and whether it has a number with a fraction."""
    kinds = set(map(type, column))
    if kinds == {str}:
        return column, False
    if bool in kinds:  # as a key, True is the same as 1.0
        return list(map(_text, column)), any(type(cell) is float and cell % 1 for cell in column)
    texts = {cell: _text(cell) for cell in set(column)}
    return list(map(texts.__getitem__, column)), any(type(cell) is float and cell % 1 for cell in texts)


def _text(cell: Any) -> str:
    if type(cell) is float:
        if cell.is_integer() and abs(cell) <= 2**53:
            return str(int(cell))
        # A spreadsheet shows 15 digits. The rest is binary noise: its 0.1 + 0.2 is 0.3.
        shown = f"{cell:.15g}"
        return cell_text(Decimal(shown)) if "e" in shown else shown
    if type(cell) in (str, date, datetime):
        return str(cell)
    if isinstance(cell, timedelta):
        minutes, seconds = divmod(round(abs(cell.total_seconds())), 60)
        return f"{'-' * (cell.days < 0)}{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return cell_text(cell)
