"""Reads a table again with options that the model chose."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from teashi.data.frame.cells import NUMERIC
from teashi.data.frame.files import File
from teashi.data.frame.frame import Origin, amended, scan, with_origin
from teashi.data.reading.json_rows import record_sheet
from teashi.data.reading.options import Options
from teashi.data.reading.sheet import read_sheet
from teashi.data.table import Table, table_of
from teashi.data.values.formats import DATABASES, DOCUMENTS
from teashi.data.values.intake import from_file, from_table
from teashi.data.values.opening import read_file
from teashi.data.values.value import Value, Values
from teashi.errors import DataError
from teashi.plumbing.decode import decode_noting

_OF_CELLS = {"types", "decimal", "date_order"}


def read_again(values: Values, value: Value, given: dict[str, Any]) -> Value:
    """A new value. If `value` was itself made here, the options that made it still hold."""
    earlier = value.details.get("options", {})
    chosen = {**earlier, **given, "types": {**earlier.get("types", {}), **given.get("types", {})}}
    file = _file_of(values, value)
    if given.keys() == {"encoding"} and (source := value.file) and value.kind != "table":
        return _decoded(source, given["encoding"])
    details: dict[str, Any] = {"part": value.part}
    if file is None:
        table = _retyped(value.table(), scan(value.table()), given)
    else:
        if "sheet" in given and not file.problem and file.opened.parts:
            chosen = {**given, "sheet": file.pick_part(given["sheet"]).part}  # what suited another sheet is dropped
        name = chosen.get("sheet") or value.part
        table = _from_file(file, name, chosen)
        details = {"part": name, "file": file.blob.digest, "options": chosen}
    named = f"{value.label} ({details['part']})" if details["part"] else value.label
    origin = Origin("read", {"ref": value.name, **given}, sources=(named,) if named else ())
    return from_table(with_origin(table, origin), label=value.label, details=details)


def _decoded(file: File, encoding: str) -> Value:
    """A text, JSON or HTML file decoded anew, or a file that was kept as bytes because it could not be decoded."""
    again = from_file(replace(file, data=decode_noting(file.data, encoding).text.encode(errors="replace")))
    if again.kind == "table":
        return from_table(again.table(), label=file.name)
    # The media type is dropped so that the answer does not return this copy as a file.
    return again if "format" in again.details else Value(again.kind, again.blob, again.content, label=file.name)


def _file_of(values: Values, value: Value) -> Value | None:
    """A value's name changes when it is sent to a worker, so a file is remembered by its digest."""
    if digest := value.details.get("file"):
        return next((each for each in values.values() if each.media_type and each.blob.digest == digest), None)
    whole = values[value.name.partition(".")[0]]
    return whole if whole.media_type else None


def _from_file(file: Value, name: str, chosen: dict[str, Any]) -> Table:
    part = file.opened.parts.get(name) if name and not file.problem else None
    if file.details.get("format") in DATABASES:
        part = part or file.opened.parts[file.opened.main]
        assert part.stored
        return _retyped(part.load(), part.stored(), {key: chosen[key] for key in chosen.keys() - {"sheet"}})
    options = Options(strict=False, **chosen)
    if part and part.grid:
        return part.grid.read(replace(options, sheet=None))
    if file.details.get("format") in DOCUMENTS:
        raise DataError(file.problem or f"{file.name} is a document. Name one of its tables, such as {file.name}.t1.")
    if part:
        # The header that is asked for may lie outside the range where the table was thought to be.
        cells = options.cells or (None if options.header else part.options.get("cells"))
        options = replace(options, sheet=part.options.get("sheet"), cells=cells)
    source = file.file
    assert source
    return read_file(source, options)


def _retyped(table: Table, stored: Iterable[Sequence[Any]], given: dict[str, Any]) -> Table:
    """For cells that have types of their own. The options say how text is spelled, so a number stays that number."""
    if unfit := given.keys() - _OF_CELLS:
        raise DataError(f"This table has no file of text or sheets, so {min(unfit)} cannot change. Only types can.")
    rows = [list(row) for row in stored]
    kept = {}
    for i, (name, kind) in enumerate(zip(table.columns, table.types, strict=True)):
        if kind in NUMERIC and not any(isinstance(row[i], str) for row in rows):
            kept[name] = "number"
        elif kind == "text" and name not in table.faults and given.keys() <= {"types"}:
            kept[name] = "text"
    options = Options(strict=False, **{**given, "types": kept | given.get("types", {})})
    sheet = record_sheet([list(table.columns), *rows], range(len(rows) + 1))
    again = read_sheet(replace(sheet, layout=replace(sheet.layout, unit="row")), options.rules)
    units = {name: unit for name, unit in table.units.items() if options.types.get(name) == "number"}
    return table_of(amended(again, units={**units, **again.units}))
