"""The ways in which files and text become Tables."""

import os
from collections.abc import Mapping, Sequence
from typing import Any, Literal

from teashi.data.frame.files import File
from teashi.data.reading import read_cells, read_frame
from teashi.data.reading.columns import Rules
from teashi.data.reading.json_rows import record_sheet
from teashi.data.reading.options import Options
from teashi.data.reading.sheet import read_sheet
from teashi.data.reading.totals import with_totals
from teashi.data.render.markdown import FoundTable
from teashi.data.table import Table, table_of


def read_table(
    source: str | os.PathLike[str] | bytes | File,
    *,
    name: str | None = None,
    sheet: str | int | None = None,
    header: int | None = None,
    separator: str | None = None,
    decimal: Literal[".", ","] | None = None,
    date_order: Literal["dmy", "mdy", "ymd"] | None = None,
    types: Mapping[str, Literal["text", "number", "date", "time"]] | None = None,
    encoding: str | None = None,
    cells: str | None = None,
    strict: bool = True,
) -> Table:
    """Read CSV, TSV, Markdown, xlsx, JSON records, JSON Lines or Parquet. The format is told by the content.

    The options are for what a file leaves open, and the DataError that says so names the one to pass.

    Args:
        source: A path, a file's bytes, or a File.
        name: What messages call the file.
        sheet: A workbook's sheet, by name or by position from 0.
        header: The line of the header, from 1, or 0 if there is none.
        separator: The character between cells.
        decimal: The decimal mark.
        date_order: How to read 01/02/2026.
        types: Columns to read as "text", "number", "date" or "time", whatever they look like.
        encoding: The encoding of a text file, such as "cp932". Unless it is Unicode, it is otherwise guessed.
        cells: The range that holds the table, such as "B4:H60".
        strict: If False, a column with cells that do not fit is kept as text, and only computing on it raises.
    """
    options = Options(sheet, header, separator, decimal, date_order, types or {}, strict, encoding, cells)
    return table_of(read_frame(source, name, options))


def read_records(records: Sequence[Mapping[str, Any]]) -> Table:
    """Parsed JSON records, read as `read_table` would read them from a file."""
    return table_of(read_sheet(record_sheet(records), Rules()))


def read_found(found: FoundTable) -> Table:
    """A Markdown table's cells as typed values. A column that does not read as one type stays text."""
    return table_of(with_totals(read_cells(found.header, found.cells)))
