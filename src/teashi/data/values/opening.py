"""Parses a file that holds tables, the same way when it is attached and when its conversation is reopened.

Workbooks, databases and documents go through native parsers, which a small file can drive to take all memory. They
are parsed in a child process, where a crash or a limit fails only that attachment.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, partial
from typing import Any

from teashi.data import reading
from teashi.data.documents.formats.extracted import Extracted, Grid
from teashi.data.documents.sections import Section
from teashi.data.frame.files import File
from teashi.data.frame.frame import Body, Frame, Origin, Total
from teashi.data.reading.options import Options
from teashi.data.table import Table, table_of, unpacked
from teashi.data.values.blobs import Blob
from teashi.data.values.formats import DATABASES, DOCUMENTS, format_of
from teashi.data.values.parts import Opened, Part
from teashi.errors import DataError
from teashi.plumbing.decode import decode_noting
from teashi.text.labels import quote

SECONDS = 120
MEMORY = 2 << 30

_RETURNED = (Frame, Body, Total, Origin, reading.FileTable, Extracted, Grid, Section)


def open_file(file: File, blob: Blob, details: Mapping[str, Any]) -> Opened:
    """`blob` holds the file's bytes. What is loaded later keeps only that, so that a big file stays on disk."""
    format = details.get("format") or format_of(file)
    options = Options(strict=False)
    if format in DOCUMENTS:
        return _open_document(file, format)
    if format in DATABASES:
        return _open_database(blob, file.name, format)
    if format == "workbook":
        return _open_sheets(_in_child("workbook_parts", file.name, file.data, file.name, options), file.name)
    # A table that another teashi agent sent keeps its notes, totals and origin.
    if file.data.startswith(b"PAR1\x15") and (table := unpacked(file.data)) is not None:
        return Opened(table)
    opened = _open_sheets(reading.read_parts(file.data, file.name, options), file.name)
    return opened if len(opened.parts) > 1 else Opened(opened.content)


def read_file(file: File, options: Options) -> Table:
    """One table of a workbook or a delimited file."""
    if format_of(file) == "workbook":
        return table_of(_in_child("workbook_table", file.name, file.data, file.name, options))
    return table_of(reading.read_frame(file, None, options))


def _in_child(function: str, name: str, *arguments: Any) -> Any:
    from teashi.plumbing.child import ChildFailed, Limits, confined

    target = f"teashi.data.values.parsers:{function}"
    try:
        return confined(target, *arguments, limits=Limits(SECONDS, MEMORY), returns=_RETURNED)
    except ChildFailed as error:
        advice = "Split it into smaller files." if error.reason in ("time", "memory") else "Save it again."
        raise DataError(f"Cannot read {name}. Reading it {error} {advice}") from None
    except DataError as error:
        raise DataError(
            str(error) if str(error).startswith("Cannot read") else f"Cannot read {name}. {error}"
        ) from None


def _open_sheets(found: list[reading.FileTable], name: str) -> Opened:
    parts = {}
    for each in found:
        part = Part.refused(each.problem) if each.frame is None else Part.of(table_of(each.frame))
        parts[each.name] = replace(part, about=each.title, options={"sheet": each.sheet, "cells": each.cells})
    readable = [each.name for each in sorted(found, key=lambda each: not each.main) if each.frame is not None]
    if not readable:
        raise DataError(found[0].problem if found else f"Cannot read {name}. It is empty.")
    return Opened(parts[readable[0]].load(), parts, readable[0])


def _open_database(blob: Blob, name: str, format: str) -> Opened:
    def ask(function: str, *arguments: str) -> Any:
        with blob.on_disk() as path:
            return _in_child(function, name, str(path), format, *arguments)

    def load(table: str) -> Table:
        return table_of(ask("database_table", table))

    parts = {
        table: Part(cache(partial(load, table)), (rows, columns), stored=partial(ask, "database_rows", table))
        for table, rows, columns in ask("database_outline")
    }
    if not parts:
        raise DataError(f"Cannot read {name}. It holds no tables.")
    from teashi.data.values.databases import MAX_CELLS

    # The bare name stands for the first table that is within the limit.
    main = min(parts, key=lambda table: parts[table].rows * len(parts[table].columns) > MAX_CELLS)
    return Opened(parts[main].load(), parts, main)


def _open_document(file: File, format: str) -> Opened:
    from teashi.data.documents.sectioned import SectionedDocument

    source, guess = decode_noting(file.data) if format == "html" else (file.data, "")
    found = _in_child("document", file.name, source, format)
    if not any(section.text for section in found.sections):
        raise DataError(f"Cannot read {file.name}. It holds no text.")
    parts = {}
    for number, grid in enumerate(found.grids, 1):
        place = grid.place if format in ("pdf", "slides") else grid.place and f"under {quote(grid.place)}"
        load = cache(partial(_read_grid, grid, f"the table t{number} of {file.name}"))
        parts[f"t{number}"] = Part(load, place=place, about=" ".join(grid.above), grid=grid)
    warnings = [f"{file.name}: {guess}"] if guess else []
    warnings += [f"Not all of {file.name} could be read. {warning}" for warning in found.warnings]
    return Opened(SectionedDocument(found.sections), parts, warnings=tuple(warnings))


def _read_grid(grid: Grid, name: str) -> Table:
    try:
        return grid.read(Options(strict=False))
    except DataError as error:
        raise DataError(f"Cannot read {name}. {error}") from None
