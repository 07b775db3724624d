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

from teashi.data.frame.cells import NUMERIC, Cell, cell_text
from teashi.data.frame.frame import Frame, page, scan
from teashi.data.render.markdown import is_quantity
from teashi.errors import DataError
from teashi.text.decimals import EXACT, places
from teashi.text.labels import fold, quote
from teashi.text.lexicon import KANJI_SCALES
from teashi.text.numbers import UNIT

HEADING = {"bold": True, "bg_color": "#eef1f7", "bottom": 1, "bottom_color": "#9aa5bd"}

# Text that a spreadsheet would run as a formula. A cell of dashes alone means "none", and is harmless.
_FORMULA = re.compile(r"[\t\r]|(?![-－ ]+\Z)[\s\x00]*[-=+@－＝＋＠]")
# The heading "weight" does not name the unit t, and 売上（千円） does not name 円.
_WORD = re.compile(rf"[a-z]+|[{''.join(KANJI_SCALES)}]*\S")
_SCALED_YEN = re.compile(rf"[{''.join(KANJI_SCALES)}]円")
_XLSX_ROWS, _XLSX_COLUMNS, XLSX_TEXT, _XLSX_DIGITS = 1_048_575, 16_384, 32_767, 15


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


def heading_of(table: Frame, name: str) -> str:
    """A column's name for a reader, with its unit unless the name has it."""
    unit = table.units.get(name, "")
    wanted, present = (" ".join(["", *_WORD.findall(fold(text)), ""]) for text in (unit, name))
    if not unit or wanted in present:
        return name
    return f"{name} ({unit})" if (name + unit).isascii() else f"{name}（{unit}）"


def headings_of(table: Frame) -> list[str]:
    """Programs find columns by their headings, so a sign that the cells had, such as ¥, does not change one."""
    return [name if _is_plain(table.units.get(name, ""), name) else heading_of(table, name) for name in table.columns]


def _is_plain(unit: str, name: str) -> bool:
    """The cells of 売上(千円) are in 円 if each had its own 千, and then the heading must say so."""
    return bool(re.fullmatch(UNIT, unit, re.IGNORECASE)) and not _SCALED_YEN.search(f"{name} {unit}")


def to_csv(table: Frame, separator: str = ",") -> bytes:
    """UTF-8 with a byte order mark, without which Excel assumes the local code page."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(
        map(_inert, row) for row in chain([headings_of(table)], scan(table))
    )
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _inert(cell: Cell) -> str:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell_text(cell)


def to_xlsx(table: Frame) -> bytes:
    import xlsxwriter

    output = io.BytesIO()
    with xlsxwriter.Workbook(output, {"constant_memory": True}) as book:
        write_sheet(book, book.add_worksheet(), table)
    return output.getvalue()


def write_sheet(book: Any, sheet: Any, table: Frame) -> None:
    """The headings in the first row of an xlsxwriter worksheet, and the cells below them."""
    if len(table) > _XLSX_ROWS or len(table.columns) > _XLSX_COLUMNS:
        raise DataError(f"A worksheet holds {_XLSX_ROWS:,} rows and {_XLSX_COLUMNS:,} columns. Save this table as CSV.")
    sheet.freeze_panes(1, 0)
    sheet.repeat_rows(0)
    sheet.fit_to_pages(1, 0)
    styles = []
    for j, (name, kind, (digits, width)) in enumerate(zip(table.columns, table.types, _extents(table), strict=True)):
        side = {"align": "right"} if is_quantity(name, kind) else {"align": "left", "indent": 1}
        styles.append(book.add_format({"num_format": _number_format(table, j, digits), **side}))
        sheet.set_column(j, j, min(60, 4 + max(width + _width(table.units.get(name)), _width(name))))
        write_cell(sheet, 0, j, name, book.add_format(HEADING | side))
    for i, row in enumerate(scan(table), 1):
        for j, cell in enumerate(row):
            if isinstance(cell, str) and len(cell) > XLSX_TEXT:
                place = f"Row {i}, column {quote(table.columns[j])}"
                raise DataError(f"{place} is longer than the {XLSX_TEXT:,} characters of a cell. Save as CSV.")
            write_cell(sheet, i, j, cell, styles[j])


def _extents(table: Frame) -> list[tuple[int, int]]:
    """Each column's decimal places and width. Every number counts, or a late one would show rounded or as ###."""
    numeric = [j for j, kind in enumerate(table.types) if kind in NUMERIC]
    digits = dict.fromkeys(numeric, 0)
    largest: dict[int, int | Decimal] = dict.fromkeys(numeric, 0)
    for row in scan(table) if numeric else ():
        for j in numeric:
            if isinstance(cell := row[j], int | Decimal):
                largest[j] = max(largest[j], cell, -cell)
                digits[j] = max(digits[j], places(cell) if isinstance(cell, Decimal) else 0)
    head = page(table, 0, 100)
    return [
        (digits[j], len(f"{int(largest[j]):,}") + digits[j] + 1)
        if j in digits
        else (0, max((_width(row[j]) for row in head), default=0))
        for j in range(len(table.columns))
    ]


def write_cell(sheet: Any, i: int, j: int, cell: Cell, style: Any) -> None:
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
            sheet.write_rich_string(i, j, text[:1], text[1:2], text[2:], style)
        else:
            sheet.write_string(i, j, text, style)


def _fits(number: Decimal) -> bool:
    return len(number.normalize(EXACT).as_tuple().digits) <= _XLSX_DIGITS and -300 < number.adjusted() < _XLSX_DIGITS


def _number_format(table: Frame, j: int, digits: int) -> str:
    name, kind = table.columns[j], table.types[j]
    if not is_quantity(name, kind):
        return {"date": "yyyy-mm-dd", "datetime": "yyyy-mm-dd hh:mm:ss", "integer": "0"}.get(kind, "General")
    fraction = "0" * digits if digits <= 4 else "0".ljust(min(digits, 30), "#")
    unit = re.sub(r"[^\w%$¥€£/]", "", table.units.get(name, ""))[:20]
    return f"#,##0.{fraction}".rstrip(".") + (f'"{unit}"' if unit else "")


def _width(cell: Cell) -> int:
    return sum(1 + (unicodedata.east_asian_width(character) in "WF") for character in cell_text(cell)[:60])
