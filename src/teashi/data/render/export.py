"""Tables as files that a spreadsheet opens with every cell as it was, and none as a formula."""

import csv
import io
import os
import re
import unicodedata
from datetime import date, datetime
from decimal import Decimal
from itertools import chain
from pathlib import Path
from typing import Any

from teashi.data.frame.cells import Cell, cell_text
from teashi.data.frame.frame import Frame, page, scan
from teashi.data.render.markdown import is_quantity
from teashi.errors import DataError
from teashi.text.decimals import EXACT, places
from teashi.text.labels import quote

_FORMULA = re.compile(r"[\t\r]|[\s\x00]*[-=+@－＝＋＠]")
_XLSX_ROWS, _XLSX_COLUMNS, _XLSX_TEXT, _XLSX_DIGITS = 1_048_575, 16_384, 32_767, 15


def save(table: Frame, path: str | os.PathLike[str]) -> None:
    path = Path(path).expanduser()
    suffix = path.suffix.lower()
    if suffix not in (".csv", ".tsv", ".xlsx"):
        raise DataError(f"Cannot tell how to save {path}. End its name in .csv, .tsv or .xlsx.")
    data = to_xlsx(table) if suffix == ".xlsx" else to_csv(table, "\t" if suffix == ".tsv" else ",")
    try:
        path.write_bytes(data)
    except OSError as error:
        raise DataError(f"Cannot save {path}: {error.strerror}.") from None


def to_csv(table: Frame, separator: str = ",") -> bytes:
    """UTF-8 with a byte order mark, without which Excel assumes the local code page."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(map(_inert, row) for row in chain([table.columns], scan(table)))
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _inert(cell: Cell) -> str:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell_text(cell)


def to_xlsx(table: Frame) -> bytes:
    import xlsxwriter

    if len(table) > _XLSX_ROWS or len(table.columns) > _XLSX_COLUMNS:
        raise DataError(f"A worksheet holds {_XLSX_ROWS:,} rows and {_XLSX_COLUMNS:,} columns. Save this table as CSV.")
    output = io.BytesIO()
    with xlsxwriter.Workbook(output, {"constant_memory": True}) as book:
        sheet, bold = book.add_worksheet(), book.add_format({"bold": True})
        sheet.freeze_panes(1, 0)
        head, styles = page(table, 0, 100), []
        for j, (name, kind) in enumerate(zip(table.columns, table.types, strict=True)):
            cells = [row[j] for row in head]
            styles.append(book.add_format({"num_format": _number_format(name, kind, cells)}))
            sheet.set_column(j, j, min(60, 4 + max(map(_width, [name, *cells]))))
            sheet.write_string(0, j, name, bold)
        for i, row in enumerate(scan(table), 1):
            for j, cell in enumerate(row):
                if isinstance(cell, str) and len(cell) > _XLSX_TEXT:
                    place = f"Row {i}, column {quote(table.columns[j])}"
                    raise DataError(f"{place} is longer than the {_XLSX_TEXT:,} characters of a cell. Save as CSV.")
                _write(sheet, i, j, cell, styles[j])
    return output.getvalue()


def _write(sheet: Any, i: int, j: int, cell: Cell, style: Any) -> None:
    """What a spreadsheet would round or shift is written as text."""
    if isinstance(cell, bool):
        sheet.write_boolean(i, j, cell)
    elif isinstance(cell, int | Decimal) and _fits(Decimal(cell)):
        sheet.write_number(i, j, float(cell), style)
    elif (
        isinstance(cell, date)
        and cell.year > 1900
        and not (isinstance(cell, datetime) and (cell.tzinfo or cell.microsecond))
    ):
        sheet.write_datetime(i, j, cell, style)
    elif cell is not None:
        text = cell_text(cell).encode(errors="replace").decode()
        if text.startswith("<r>") and text.endswith("</r>"):  # xlsxwriter would take this for its own markup
            sheet.write_rich_string(i, j, text[:1], text[1:2], text[2:])
        else:
            sheet.write_string(i, j, text)


def _fits(number: Decimal) -> bool:
    return len(number.normalize(EXACT).as_tuple().digits) <= _XLSX_DIGITS and -300 < number.adjusted() < _XLSX_DIGITS


def _number_format(name: str, kind: str, cells: list[Cell]) -> str:
    digits = max((places(cell) for cell in cells if isinstance(cell, Decimal)), default=0)
    if is_quantity(name, kind) and (kind == "integer" or 0 < digits <= 4):
        return f"#,##0.{'0' * digits}".rstrip(".")
    return {"date": "yyyy-mm-dd", "datetime": "yyyy-mm-dd hh:mm:ss", "integer": "0"}.get(kind, "General")


def _width(cell: Cell) -> int:
    return sum(1 + (unicodedata.east_asian_width(character) in "WF") for character in cell_text(cell)[:60])
