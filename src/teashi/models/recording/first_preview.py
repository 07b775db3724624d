"""A value as teashi 0.1 showed it to a model. That version's recordings are keyed on this text, so it never changes."""

from teashi.data.documents.document import Document
from teashi.data.frame.cells import Cell, Row, cell_text
from teashi.data.frame.frame import Frame, page
from teashi.data.read import read_table
from teashi.data.render.profile import ColumnProfile, profile
from teashi.data.values.value import Value
from teashi.errors import DataError
from teashi.text.labels import shorten


def first_kind(value: Value) -> str:
    """Of the formats that are opened today, that version knew only workbooks. It took HTML for plain text."""
    form = value.details.get("format", "workbook")
    return value.kind if form == "workbook" else "text" if form == "html" else "binary"


def first_preview(value: Value, limit: int, whole: bool) -> tuple[str, str]:
    """The value's kind, and what was shown of it."""
    kind, file, problem = first_kind(value), value.file, ""
    if kind == "table":
        try:
            return kind, _table(read_table(file) if file else value.table(), limit, whole)
        except DataError as error:  # a table with an odd cell was not opened
            kind, problem = "binary" if "format" in value.details else "text", f"{error}\n"
    if kind == "binary":
        return kind, f"{problem}{value.media_type}, {value.blob.size:,} bytes"
    if problem or "format" in value.details:
        return kind, problem + Document.parse(value.blob.read()).browse(size=limit)
    return kind, value.preview(limit, whole=whole)


def _table(table: Frame, limit: int, whole: bool) -> str:
    size = f"Table of {len(table)} rows and {len(table.columns)} columns"
    totals = {total.note for total in table.totals}
    noted = "\n".join(f"Note: {note}" for note in sorted(table.notes, key=lambda note: note not in totals))
    notes = [shorten(noted, limit // 3)] if noted else []
    if len(table) <= (50 if whole else 5):
        listed = "\n".join([f"{size}:", *_lines([table.columns, *page(table, 0, 50)], limit), *notes])
        if len(listed) <= limit:
            return listed
    columns = profile(table).columns
    head = ["First rows:", *_lines([table.columns, *page(table, 0, 3)], 40)]
    for values, rows in ((12, head), (5, head), (12, []), (5, []), (2, [])):
        text = "\n".join([f"{size}:", *(_column_line(column, values) for column in columns), *notes, *rows])
        if len(text) <= limit:
            return text
    room = limit - len("\n".join([size, *notes])) - 2
    names = ", ".join(f"{_flat(column.name, 60)} ({column.type})" for column in columns)
    if len(names) > room:
        names = ", ".join(_flat(name, 60) for name in sorted(table.columns, key=lambda name: name.count(" ")))
    return shorten("\n".join([f"{size}: {shorten(names, max(0, room))}", *notes]), limit)


def _lines(rows: list[Row], width: int) -> list[str]:
    return [" | ".join(_flat(cell, width).replace("|", "\\|") for cell in row) for row in rows]


def _flat(cell: Cell, width: int) -> str:
    return " ".join(shorten(cell_text(cell), width).splitlines())


def _column_line(column: ColumnProfile, values: int) -> str:
    facts: list[str] = [column.type]
    if column.type in ("text", "boolean"):
        shown = values if column.distinct <= values or column.common[0][1] > 1 else 2
        common = ", ".join(_flat(value, 40) for value, _ in column.common[:shown])
        facts.append(f"{column.distinct} distinct: {common}{', …' if column.distinct > shown else ''}".rstrip(": "))
    elif column.distinct:
        facts.append(f"{cell_text(column.min)} to {cell_text(column.max)}")
    if column.missing:
        facts.append(f"{column.missing} missing")
    return f"- {_flat(column.name, 80)}: {'; '.join(facts)}"
