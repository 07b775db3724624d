"""Reading tables as people save them.

Every format becomes a Sheet: numbered rows of text. `layout` finds its header, `columns` says what its cells mean.
A large file takes the same steps, with DuckDB holding the rows (`bulk`).
"""

import io
import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from teashi.data.frame.files import File
from teashi.data.frame.frame import Frame
from teashi.data.reading.columns import CellFault, Rules, read_column
from teashi.data.reading.delimited import delimited_sheet
from teashi.data.reading.json_rows import json_sheet, looks_like_json
from teashi.data.reading.layout import HEAD, find_layout
from teashi.data.reading.options import Options
from teashi.data.reading.sheet import Sheet, read_sheet
from teashi.errors import DataError
from teashi.plumbing.decode import decode
from teashi.text.labels import unique_names

MAX_BYTES = 4 << 30  # for CSV and Parquet, which DuckDB holds
MAX_LOADED_BYTES = 512 << 20  # for JSON and workbooks, which Python holds
BULK_BYTES = 1 << 20

_WORKBOOK = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_NOT_TABLES = {b"%PDF-": "a PDF", b"\x89PNG": "an image", b"\xff\xd8\xff": "an image", b"\x1f\x8b": "compressed"}


def read_frame(source: str | os.PathLike[str] | bytes | File, name: str | None, options: Options) -> Frame:
    if isinstance(source, File):
        name, source = name or source.name, source.data
    content = bytes(source) if isinstance(source, bytes | bytearray | memoryview) else Path(source).expanduser()
    name = name or (str(content) if isinstance(content, Path) else "")
    if "\n" in name:
        raise DataError("read_table takes a string as a path. For the table's own text, pass text.encode().")
    try:
        return _read(content, name, options)
    except OSError as error:
        raise DataError(f"Cannot read {name or 'the table'}: {error.strerror}.") from None
    except DataError as error:
        raise DataError(f"Cannot read {name or 'the table'}. {error}") from None


class Part(NamedTuple):
    """One table of a file, or why it cannot be read."""

    name: str  # the sheet's; its further tables are name_2, name_3, ...
    frame: Frame | None
    problem: str = ""
    title: str = ""  # what is written above the table
    main: bool = False  # whether it is the one that `read_frame` gives


def read_parts(data: bytes, name: str, options: Options) -> list[Part]:
    """Every table of a workbook, in order. Empty sheets are left out."""
    from teashi.data.reading.workbook import sheet_names

    parts = []
    for sheet in sheet_names(data):
        try:
            frame = read_frame(data, name, replace(options, sheet=sheet))
            parts.append(Part(sheet, frame, main=not any(part.main for part in parts)))
        except DataError as error:
            parts.append(Part(sheet, None, str(error)))
    return parts


def read_grid(rows: Sequence[Sequence[str]], options: Options) -> Frame:
    """A document's table, from the text of its cells. Its header, types and totals are found as in a sheet."""
    width = max(map(len, rows), default=0)
    records = [(number, [*row, *[""] * (width - len(row))]) for number, row in enumerate(rows, 1)]
    return read_sheet(Sheet(lambda: records, find_layout(records[:HEAD], "row", options.header)), options.rules)


def _read(source: Path | bytes, name: str, options: Options) -> Frame:
    sheet, header, separator, rules = options.sheet, options.header, options.separator, options.rules
    if isinstance(source, Path) and not source.is_file():  # a pipe can be read only once
        with source.open("rb") as stream:
            source = stream.read(MAX_LOADED_BYTES + 1)
        _check_size(len(source), MAX_LOADED_BYTES)
    size = len(source) if isinstance(source, bytes) else source.stat().st_size
    _check_size(size, MAX_BYTES)
    start = _load(source, 4096)
    if start.startswith(_WORKBOOK):
        from teashi.data.reading.workbook import workbook_sheet

        _check_size(size, MAX_LOADED_BYTES)
        return read_sheet(workbook_sheet(_load(source), sheet, header), rules)
    if start.startswith(b"PAR1\x15"):
        from teashi.data.reading.bulk import read_parquet

        return read_parquet(source, rules)
    for magic, what in _NOT_TABLES.items():
        if start.startswith(magic):
            raise DataError(f"It is {what}, not a table. Give CSV, xlsx, JSON or Parquet.")
    # JSON's first characters are ASCII in every encoding, apart from UTF-16's zero bytes.
    opening = start.replace(b"\0", b"").decode("ascii", "ignore")
    if looks_like_json(opening) or name.lower().endswith((".json", ".jsonl", ".ndjson")):
        _check_size(size, MAX_LOADED_BYTES)
        return read_sheet(json_sheet(decode(_load(source))), rules)
    if opening.lstrip().lower().startswith(("<!doctype", "<html", "<?xml", "<table")):
        raise DataError("It is an HTML or XML page, not a table. Give CSV, xlsx, JSON or Parquet.")
    if size > BULK_BYTES:
        from teashi.data.reading.bulk import read_delimited

        return read_delimited(source, separator, header, rules)
    text = decode(_load(source))
    return read_sheet(delimited_sheet(lambda: io.StringIO(text, newline=""), separator, header), rules)


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise DataError(f"It is larger than {limit >> 20:,} MiB, the limit for its format. Split it.")


def _load(source: Path | bytes, count: int | None = None) -> bytes:
    if isinstance(source, bytes):
        return source[:count]
    with source.open("rb") as stream:
        return stream.read(count)


def read_cells(header: Sequence[str], rows: Sequence[Sequence[str]]) -> Frame:
    """A table that was written to be shown. A column is typed only if that loses nothing, so this cannot fail."""
    names = unique_names([*header, *[""] * (max(map(len, rows), default=0) - len(header))])
    columns: list[Sequence[Any]] = []
    for i, name in enumerate(names):
        cells = [row[i] if i < len(row) else "" for row in rows]
        try:
            column = read_column(name, Counter(cells), Rules())
            lossless = column.type != "text" and not column.notes
            lossless = lossless and all(len(cell) < 2 for cell, value in column.values.items() if value is None)
        except CellFault:
            lossless = False
        columns.append([column.values[cell] if lossless else cell or None for cell in cells])
    return Frame(names, zip(*columns, strict=True))
