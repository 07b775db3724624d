"""What the model sees of a table."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from teashi.data.frame.cells import Cell, ColumnType, Row, cell_text
from teashi.data.frame.frame import Frame, is_left_out, page
from teashi.text.labels import shorten

COMMON = 50  # values kept per column
_WHOLE_ROWS = 50
_HANDFUL = 5
_HEAD_ROWS = 3
# Those of SQL's reserved words that are likely as headings.
_SQL_WORDS = {
    "all", "case", "check", "column", "default", "desc", "end", "from", "full", "group", "in", "left", "limit",
    "offset", "on", "order", "right", "select", "table", "to", "union", "values", "when", "where", "window",
}  # fmt: skip


@dataclass(frozen=True)
class ColumnProfile:
    name: str
    type: ColumnType
    missing: int
    min: Cell
    max: Cell
    distinct: int
    common: tuple[tuple[Cell, int], ...]  # values and their counts, commonest first


@dataclass(frozen=True)
class Profile:
    rows: int
    columns: tuple[ColumnProfile, ...]


def profile(table: Frame) -> Profile:
    body = table.body
    if body.profile is None:
        columns = []
        for i, (name, kind) in enumerate(zip(table.columns, table.types, strict=True)):
            if body.rows is None and body.store is not None:
                facts = body.store.describe(i, COMMON)
            else:
                facts = _describe(Counter(row[i] for row in table.rows), kind)
            columns.append(ColumnProfile(name, kind, *facts))
        body.profile = Profile(len(table), tuple(columns))
    result: Profile = body.profile
    return result


def _describe(counts: Counter[Any], kind: str) -> tuple[int, Cell, Cell, int, tuple[tuple[Cell, int], ...]]:
    missing = counts.pop(None, 0)
    # Times with and without a zone do not compare.
    key: Any = (lambda t: t.replace(tzinfo=None) - (t.utcoffset() or t.resolution * 0)) if kind == "datetime" else None
    low, high = min(counts, default=None, key=key), max(counts, default=None, key=key)
    return missing, low, high, len(counts), tuple(counts.most_common(COMMON))


def preview(table: Frame, limit: int, *, whole: bool = True, name: str = "", sql: bool = True) -> str:
    """At most `limit` characters: a small table whole, or else its columns' profiles and first rows.

    The model quotes from a result, but should query a user's data. Without `whole`, only a handful of rows is listed.
    """
    size = f"Table of {len(table)} rows and {len(table.columns)} columns"
    notes = _notes(table, name, limit // 3, sql=sql)
    if len(table) <= (_WHOLE_ROWS if whole else _HANDFUL):
        by_sql = bool(table.origin and table.origin.statement)
        lines = _lines([table.columns, *page(table, 0, _WHOLE_ROWS)], limit, "NULL" * by_sql)
        # Whoever wrote a statement knows the types of its result.
        types = (
            []
            if by_sql and not table.units
            else ["Types: " + " | ".join(_type(table, i) for i in range(len(table.columns)))]
        )
        listed = "\n".join([f"{size}:", *lines, *types, *notes])
        if len(listed) <= limit:
            return listed
    columns = profile(table).columns
    head = ["First rows:", *_lines([table.columns, *page(table, 0, _HEAD_ROWS)], 40)]
    for values, rows in ((12, head), (5, head), (12, []), (5, []), (2, [])):
        text = "\n".join([f"{size}:", *(_column_line(table, i, values) for i in range(len(columns))), *notes, *rows])
        if len(text) <= limit:
            return text
    # Too wide to profile: as many names as fit, since a query's reply suggests the others.
    room = limit - len("\n".join([size, *notes])) - 2
    names = ", ".join(f"{_heading(column.name, 60)} ({_type(table, i)})" for i, column in enumerate(columns))
    if len(names) > room:
        names = ", ".join(_heading(name, 60) for name in sorted(table.columns, key=lambda name: name.count(" ")))
    return shorten("\n".join([f"{size}: {shorten(names, max(0, room))}", *notes]), limit)


def _notes(table: Frame, name: str, room: int, *, sql: bool) -> list[str]:
    """Notes on total rows come first: they change what a sum means."""
    totals = {total.note for total in table.totals}
    notes = sorted(table.notes, key=lambda note: note not in totals)
    queried = table.origin and table.origin.rows_matched is not None  # by `query`, which has counted them
    left_out = [total.note for total in table.totals if is_left_out(table, total) and not queried]
    if left_out and sql:
        first, others = left_out[0].partition(". It is kept")[0].rstrip("."), len(set(left_out)) - 1
        more = f", and so do {others:,} more" if others else ""
        way = f"so sql leaves total rows out. with_totals({name or 'table'}) has them."
        notes = [f"{first}{more}. A sum that includes it counts twice, {way}", *(n for n in notes if n not in left_out)]
    text = "\n".join(f"Note: {note}" for note in notes)
    return [shorten(text, room)] if text else []


def _heading(name: str, width: int) -> str:
    """As SQL needs it written."""
    plain = name.isidentifier() and name.lower() not in _SQL_WORDS and len(name) <= width
    return name if plain else '"' + _flat(name, width).replace('"', '""') + '"'


def _type(table: Frame, i: int) -> str:
    name = table.columns[i]
    return table.clocks.get(name) or table.types[i] + (f" in {table.units[name]}" if name in table.units else "")


def _lines(rows: list[Row], width: int, empty: str = "") -> list[str]:
    return [
        " | ".join(empty if cell is None else _flat(cell, width).replace("|", "\\|") for cell in row) for row in rows
    ]


def _flat(cell: Cell, width: int) -> str:
    return " ".join(shorten(cell_text(cell), width).splitlines())


def _column_line(table: Frame, i: int, values: int) -> str:
    column, facts = profile(table).columns[i], [_type(table, i)]
    if column.missing and not column.distinct:
        return f"- {_heading(column.name, 80)}: empty"
    if column.type in ("text", "boolean"):
        shown = values if column.distinct <= values or column.common[0][1] > 1 else 2
        texts = [_flat(value, 40) for value, _ in column.common[:shown]]
        common = ", ".join(f"'{text}'" if "," in text else text for text in texts)
        facts.append(f"{column.distinct} distinct: {common}{', …' if column.distinct > shown else ''}".rstrip(": "))
    elif column.distinct:
        facts.append(f"{cell_text(column.min)} to {cell_text(column.max)}")
    if column.missing:
        facts.append(f"{column.missing} missing")
    return f"- {_heading(column.name, 80)}: {'; '.join(facts)}"
