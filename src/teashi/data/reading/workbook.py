"""Spreadsheet workbooks: xlsx, and xls, xlsb and ods as far as calamine reads them."""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from decimal import Decimal
from typing import Any
from xml.etree import ElementTree

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from teashi.data.frame.cells import cell_text
from teashi.data.reading.json_rows import MAX_CELLS
from teashi.data.reading.layout import HEAD, find_layout
from teashi.data.reading.sheet import Sheet
from teashi.errors import DataError
from teashi.text.labels import find_column, quote, some

MAX_UNPACKED = 1 << 30

_COLUMN = re.compile(rb"""\sr=["']([A-Za-z]{1,7})\d+["'][^>]*(?<!/)>""")
_ROW = re.compile(rb"""\sr=["'][A-Za-z]{1,7}(\d{1,10})["'][^>]*(?<!/)>""")
# What calamine loses: errors and formulas that were never calculated, which it reads as empty, and long integers.
_LOSSY = re.compile(
    rb'<c r="([A-Z]+)(\d+)"([^>/]*)>(?:<f\b[^>]*?(?:/>|>([^<]*)</f>))?'
    rb"(?:<v>(#[^<]*|-?\d{16,99})</v>|<v ?/>|<v></v>)?</c>"
)


def workbook_sheet(data: bytes, wanted: str | int | None, header: int | None) -> Sheet:
    try:
        parts = _sheet_parts(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for name in _candidates(book, wanted):
            xml = parts.get(name, b"")
            _check_extent(name, xml)
            rows, numbers = _rows(book.get_sheet_by_name(name), xml)
            # A cover sheet holds a title or a few lines of text.
            if wanted is not None or sum(len(row) - row.count("") > 1 for row in rows[:HEAD]) > 1:
                break
        else:
            name = _candidates(book, wanted)[0]
            rows, numbers = _rows(book.get_sheet_by_name(name), parts.get(name, b""))
    except (CalamineError, zipfile.BadZipFile, zlib.error, ElementTree.ParseError, LookupError, RuntimeError) as error:
        raise DataError(
            f"It is not a workbook that can be opened ({error}). Save it as xlsx, with no password."
        ) from None
    records = [(number, row) for number, row in enumerate(rows, 1)]
    first = next((i for i, row in enumerate(rows) if any(row)), 0)
    layout = find_layout(records[first : first + HEAD], "row", header)
    if wanted is None and (others := [other for other in book.sheet_names if other != name]):
        note = (
            f"Read the sheet {quote(name)}. The workbook also has {some(map(quote, others), 10)}; choose with sheet=."
        )
        layout = replace(layout, notes=[note, *layout.notes])
    return Sheet(lambda: records, layout, numbers=numbers)


def sheet_names(data: bytes) -> list[str]:
    return CalamineWorkbook.from_filelike(io.BytesIO(data)).sheet_names


def _candidates(book: CalamineWorkbook, wanted: str | int | None) -> list[str]:
    names = book.sheet_names
    if wanted is None:
        sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        return [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible] or names
    index = find_column(names, str(wanted)) if isinstance(wanted, str) or wanted >= len(names) else wanted
    if index is None or index < -len(names):
        raise DataError(f"There is no sheet {quote(str(wanted))}. The workbook has {some(map(quote, names), 20)}.")
    return [names[index]]


def _sheet_parts(data: bytes) -> dict[str, bytes]:
    """The XML of each sheet of an xlsx file."""
    if not data.startswith(b"PK"):
        return {}
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
            raise DataError("It unpacks to more than 1 GiB, the limit for a workbook. Save the sheet as CSV.")
        if damaged := archive.testzip():  # which also holds each member to the size that it declares
            raise zipfile.BadZipFile(f"{damaged} is damaged")
        if "xl/workbook.xml" not in archive.namelist():
            return {}
        links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
        paths = {link.get("Id"): posixpath.join("/xl", link.get("Target", ""))[1:] for link in links}
        return {
            sheet.attrib["name"]: archive.read(paths[value])
            for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")
            for key, value in sheet.attrib.items()
            if key.endswith("}id") and paths.get(value) in archive.namelist()
        }


def _check_extent(name: str, xml: bytes) -> None:
    """calamine allocates the whole rectangle, so one far cell in a tiny file could exhaust memory."""
    width = max(map(_column_number, set(_COLUMN.findall(xml))), default=0)
    height = max(map(int, set(_ROW.findall(xml))), default=0)
    if width * height > MAX_CELLS:
        raise DataError(
            f"The sheet {quote(name)} spans {height:,} rows and {width:,} columns, and the limit is "
            f"{MAX_CELLS:,} cells. Delete stray cells, or save it as CSV."
        )


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**power for power, letter in enumerate(reversed(letters.upper())))


def _rows(sheet: Any, xml: bytes) -> tuple[list[list[str]], frozenset[int]]:
    """The cells as text, and the columns in which a number with a fraction is no text."""
    cells = sheet.to_python(skip_empty_area=False)
    rows = [[_text(cell) for cell in row] for row in cells]
    for i, j, text in _lost_cells(xml):
        width = max(j + 1, len(rows[0]) if rows else 0)
        if i >= len(rows) or width > len(rows[0]):
            rows = [row + [""] * (width - len(row)) for row in rows + [[]] * (i + 1 - len(rows))]
        rows[i][j] = text
    # A label merged down several rows is the label of each. An amount merged in that way counts once.
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        if top < len(cells) and left < len(cells[top]) and (left == 0 or not isinstance(cells[top][left], int | float)):
            for row in rows[top + 1 : bottom + 1]:
                row[left] = rows[top][left] if any(row) else ""
    return rows, frozenset(j for row in cells for j, cell in enumerate(row) if type(cell) is float and cell % 1)


def _lost_cells(xml: bytes) -> Iterator[tuple[int, int, str]]:
    for match in _LOSSY.finditer(xml):
        letters, row, attributes, formula, value = match.groups()
        if b't="s' not in attributes and (value or formula):
            text = value or b"=" + formula + b" (not calculated)"
            yield int(row) - 1, _column_number(letters) - 1, text.decode(errors="replace")


def _text(cell: Any) -> str:
    if isinstance(cell, float):
        # A spreadsheet shows 15 digits. The rest is binary noise: its 0.1 + 0.2 is 0.3.
        exact = cell.is_integer() and abs(cell) <= 2**53
        return str(int(cell)) if exact else cell_text(Decimal(f"{cell:.15g}"))
    if isinstance(cell, timedelta):
        minutes, seconds = divmod(round(abs(cell.total_seconds())), 60)
        return f"{'-' * (cell.days < 0)}{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return cell_text(cell)
