"""Reading tables as people save them.

Every format becomes numbered rows of text. `blocks` finds the tables among them, `layout` and `headers` find each one's
header and notes, and `columns` says what its cells mean. A large file takes the same steps as one table, with DuckDB
holding the rows (`bulk`).
"""

import gc
import io
import os
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from teashi.data.frame.files import File
from teashi.data.frame.frame import Frame
from teashi.data.reading.columns import CellFault, Rules, read_column
from teashi.data.reading.delimited import delimited_records
from teashi.data.reading.grid import FileTable as FileTable
from teashi.data.reading.grid import TextRows
from teashi.data.reading.json_rows import json_sheet, looks_like_json
from teashi.data.reading.options import Options
from teashi.data.reading.sheet import read_sheet
from teashi.data.reading.totals import is_total_label
from teashi.errors import DataError
from teashi.plumbing.decode import decode_noting
from teashi.text.labels import quote, some, unique_names

if TYPE_CHECKING:
    from teashi.data.reading.workbook import Workbook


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
    with _reading(name):
        content = _rereadable(content)
        is_workbook = _load(content, 4).startswith(_WORKBOOK)
        if not is_workbook:
            found = _read(content, name, options)
            return found.read(options) if isinstance(found, TextRows) else found
    with _collector_paused():
        return _read_workbook(content, name, options)


def read_parts(data: bytes, name: str, options: Options) -> list[FileTable]:
    """Every table of a file. Of a workbook, those of `options.sheet` or else of all sheets that are not empty."""
    with _reading(name):
        if not data.startswith(_WORKBOOK):
            found = _read(_rereadable(data), name, options)
            parts = found.parts(options) if isinstance(found, TextRows) else [FileTable("t1", found, main=True)]
            return [_with_place(part, name) for part in parts]
        book = _workbook(data)
        sheets = book.worksheets if options.sheet is None else [book.find(options.sheet)]
    parts, filled = [], list[str]()
    for sheet in sheets:
        try:
            with _collector_paused():
                grid = book.grid(sheet)
                parts += [] if grid.is_empty else grid.parts(options)
            filled += [sheet] if grid.holds_table else []
        except DataError as error:
            parts.append(FileTable(sheet, None, str(error), main=True, sheet=sheet))
            filled.append(sheet)
    present = {part.sheet for part in parts}
    candidates = [*(sheet for sheet in book.visible if sheet in filled), *book.visible, *sheets]
    main = next((sheet for sheet in candidates if sheet in present), None)
    # If a sheet is named "a_2", it keeps that name, and the second table of the sheet "a" is renamed.
    order = sorted(range(len(parts)), key=lambda i: not parts[i].main)
    names = dict(zip(order, unique_names(parts[i].name for i in order), strict=True))
    return [
        _with_place(part._replace(name=names[i], main=part.main and part.sheet == main), name)
        for i, part in enumerate(parts)
    ]


def read_grid(rows: Sequence[Sequence[str]], options: Options, above: Sequence[str] = ()) -> Frame:
    """A document's table, from the text of its cells, read as a sheet is. `above` is its caption, for its unit."""
    width = max(map(len, rows), default=0)
    records = [(number, [*row, *[""] * (width - len(row))]) for number, row in enumerate(rows, 1)]
    return TextRows(records, "row", caption=tuple(above)).read(replace(options, cells=options.cells or "A1:"))


def _place(name: str, sheet: str | None = None) -> str:
    return f"Cannot read {name or 'the table'}" + (f", sheet {quote(sheet)}" if sheet else "")


def _with_place(part: FileTable, name: str) -> FileTable:
    return part._replace(problem=f"{_place(name, part.sheet)}. {part.problem}") if part.problem else part


@contextmanager
def _reading(name: str, sheet: str | None = None) -> Iterator[None]:
    """Put the file's and the sheet's name in front of any error."""
    try:
        yield
    except OSError as error:
        raise DataError(f"{_place(name, sheet)}: {error.strerror}.") from None
    except DataError as error:
        raise DataError(f"{_place(name, sheet)}. {error}") from None


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Garbage collection takes a fifth of the time to read a sheet, and finds nothing, as rows form no cycles."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


def _workbook(source: Path | bytes) -> "Workbook":
    from teashi.data.reading.workbook import Workbook

    _check_size(_size(source), MAX_LOADED_BYTES)
    return Workbook(_load(source))


def _read_workbook(source: Path | bytes, name: str, options: Options) -> Frame:
    with _reading(name):
        book = _workbook(source)
        candidates = book.visible if options.sheet is None else [book.find(options.sheet)]
    chosen = None
    for sheet in candidates:
        with _reading(name, sheet):
            grid = book.grid(sheet)
        chosen = grid if chosen is None or chosen.is_empty or grid.holds_table else chosen
        if grid.holds_table:
            break
    if chosen is None:
        raise DataError(f"{_place(name)}. It is empty: there is no sheet.")
    if options.sheet is None and (others := [quote(other) for other in book.names if other != chosen.name]):
        note = f"Read the sheet {quote(chosen.name)}. The workbook also has {some(others, 10)}; choose with sheet=."
        chosen = replace(chosen, notes=[note])
    with _reading(name, chosen.name):
        return chosen.read(options)


def _rereadable(source: Path | bytes) -> Path | bytes:
    """Check the size, and load a pipe into memory, since it can be read only once."""
    if isinstance(source, Path) and not source.is_file():
        with source.open("rb") as stream:
            source = stream.read(MAX_LOADED_BYTES + 1)
        _check_size(len(source), MAX_LOADED_BYTES)
    _check_size(_size(source), MAX_BYTES)
    return source


def _read(source: Path | bytes, name: str, options: Options) -> Frame | TextRows:
    """The table of a Parquet, JSON or large file. A small text file gives its rows, which may hold several tables."""
    start = _load(source, 4096)
    if start.startswith(b"PAR1\x15"):
        from teashi.data.reading.bulk import read_parquet

        _check_no_cells(options, "Parquet")
        return read_parquet(source, options.rules)
    for magic, what in _NOT_TABLES.items():
        if start.startswith(magic):
            raise DataError(f"It is {what}, not a table. Give CSV, xlsx, JSON or Parquet.")
    # JSON's first characters are ASCII in every encoding, apart from UTF-16's zero bytes.
    opening = start.replace(b"\0", b"").decode("ascii", "ignore")
    is_json = looks_like_json(opening) or name.lower().endswith((".json", ".jsonl", ".ndjson"))
    if is_json:
        _check_size(_size(source), MAX_LOADED_BYTES)
        _check_no_cells(options, "JSON")
    elif opening.lstrip().lower().startswith(("<!doctype", "<html", "<?xml", "<table")):
        raise DataError("It is an HTML or XML page, not a table. Give CSV, xlsx, JSON or Parquet.")
    elif _size(source) > BULK_BYTES:
        from teashi.data.reading.bulk import read_delimited

        return read_delimited(source, options)
    text, note = decode_noting(_load(source), options.encoding)
    notes = [note] if note else []
    if is_json:
        sheet = json_sheet(text, options.header)
        return read_sheet(
            replace(sheet, layout=replace(sheet.layout, strict=options.strict), notes=notes), options.rules
        )
    rows, separator = delimited_records(
        lambda: io.StringIO(text, newline=""), options, notes, backslashes='\\"' in text
    )
    return TextRows(list(rows()), "line", separator=separator, notes=notes)


def _check_no_cells(options: Options, kind: str) -> None:
    if options.cells:
        raise DataError(f"cells is for workbooks and delimited text, and this is {kind}.")


def _size(source: Path | bytes) -> int:
    return len(source) if isinstance(source, bytes) else source.stat().st_size


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise DataError(f"It is larger than {limit >> 20:,} MiB, the limit for its format. Split it.")


def _load(source: Path | bytes, count: int | None = None) -> bytes:
    if isinstance(source, bytes):
        return source[:count]
    with source.open("rb") as stream:
        return stream.read(count)


def read_cells(header: Sequence[str], rows: Sequence[Sequence[str]]) -> Frame:
    """A table from the text of its cells. A column stays text unless every cell converts, so this never raises."""
    names = unique_names([*header, *[""] * (max(map(len, rows), default=0) - len(header))])
    columns: list[Sequence[Any]] = []
    for i, name in enumerate(names):
        cells = [row[i] if i < len(row) else "" for row in rows]
        try:
            column = read_column(name, Counter(cells), Rules())
            lossless = column.type != "text" and not column.notes
            lost = (cell for cell, value in column.values.items() if value is None)
            lossless = lossless and all(len(cell) < 2 and not is_total_label(cell) for cell in lost)
        except CellFault:
            lossless = False
        columns.append([column.values[cell] if lossless else cell or None for cell in cells])
    return Frame(names, zip(*columns, strict=True))
