"""An immutable table of exact values."""

from __future__ import annotations

import dataclasses
import os
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal

from teashi.data.frame.cells import FROM_TEXT, cell_text
from teashi.data.frame.frame import TRAITS, Body, Frame, Origin, Total, amended, assemble, scan
from teashi.errors import DataError

if TYPE_CHECKING:
    from teashi.data.engine.statement.messages import Reference

PACKED_AS_JSON = 20_000  # cells at most


class Table(Frame):
    """Named columns and rows of str, int, Decimal, date, datetime, bool or None. Floats become Decimals."""

    def __repr__(self) -> str:
        return f"<Table of {len(self):,} rows: {', '.join(self.columns)}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Table.from_json, (self.to_json(),)

    def query(
        self,
        *,
        where: Any = None,
        group_by: Any = None,
        measures: Any = None,
        select: Any = None,
        order_by: Any = None,
        limit: int | None = None,
    ) -> Table:
        """Filter, group and sort. The result holds the groups, sorted, and then the measures."""
        from teashi.data.engine.query import Query
        from teashi.data.engine.run import run_query

        return table_of(run_query(self, Query.of(where, group_by, measures, select, order_by, limit)))

    def join(
        self,
        other: Table,
        on: str | Sequence[str] | Mapping[str, str] | None = None,
        *,
        how: Literal["left", "inner"] = "left",
    ) -> Table:
        """Add the columns of `other`. `on` names shared key columns, or maps this table's to the other's."""
        from teashi.data.engine.join import run_join

        return table_of(run_join(self, other, on, how))

    def to_markdown(self, max_rows: int | None = None) -> str:
        from teashi.data.render.export import headings_of
        from teashi.data.render.markdown import render

        return render(self, len(self) if max_rows is None else max_rows, headings_of(self))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a .csv, .tsv or .xlsx file in which no cell is a formula."""
        from teashi.data.render.export import save

        save(self, path)

    def to_json(self) -> dict[str, Any]:
        """Plain JSON data. Numbers are strings, since many JSON readers would round them."""
        data = {
            "columns": list(self.columns),
            "types": list(self.types),
            "rows": [[c if c is None or isinstance(c, bool) else cell_text(c) for c in row] for row in scan(self)],
            "notes": list(self.notes),
            "origin": self.origin and _origin_json(self.origin),
        }
        data |= {trait: dict(getattr(self, trait)) for trait in TRAITS if getattr(self, trait)}
        totals = [{"note": t.note, "cells": t.cells} | ({} if t.sure else {"sure": False}) for t in self.totals]
        return data | {"totals": totals} if totals else data

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Table:
        try:
            rows, types = data["rows"], data.get("types")
            if types:
                readers = [FROM_TEXT[kind] for kind in types]
                rows = [
                    [read(c) if isinstance(c, str) else c for read, c in zip(readers, row, strict=True)] for row in rows
                ]
            table = cls(data["columns"], rows, notes=map(str, data.get("notes") or ()))
            totals = [
                Total(str(t["note"]), dict(t["cells"]), bool(t.get("sure", True))) for t in data.get("totals") or ()
            ]
            origin = _origin(data["origin"]) if data.get("origin") else None
            traits = {t: {str(k): str(v) for k, v in (data.get(t) or {}).items() if k in table.columns} for t in TRAITS}
            if types:  # a column with no values cannot show its type
                empty = [all(row[i] is None for row in table.rows) for i in range(len(table.columns))]
                types = [told if e else seen for told, seen, e in zip(types, table.types, empty, strict=True)]
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
            raise DataError(f"This is not a table as Table.to_json writes it: {error!r}") from error
        frame = assemble(table.columns, types or table.types, table.body, table.notes, totals, origin)
        return table_of(amended(frame, **traits))

    @classmethod
    def from_records(cls, records: Iterable[Mapping[str, Any]]) -> Table:
        """One row per mapping, with columns in the order in which their keys first appear."""
        records = list(records)
        for number, record in enumerate(records, 1):
            if not isinstance(record, Mapping):
                raise DataError(f"Record {number} is a {type(record).__name__}, not a mapping of names to values.")
        keys = list(dict.fromkeys(key for record in records for key in record))
        return cls(keys, ([record.get(key) for key in keys] for record in records))


def _origin(data: Mapping[str, Any]) -> Origin:
    # A2A's data parts turn integers into doubles.
    read, matched = (None if data.get(key) is None else int(data[key]) for key in ("rows_read", "rows_matched"))
    arguments = dict(data.get("arguments") or {})
    tool, agent, statement = (str(data.get(key) or "") for key in ("tool", "agent", "statement"))
    sources = tuple(map(str, data.get("sources") or ()))
    return Origin(tool, arguments, read, matched, agent, statement, sources, int(data.get("totals_left_out") or 0))


def _origin_json(origin: Origin) -> dict[str, Any]:
    """The fields of a statement are written only where there was one."""
    data = dataclasses.asdict(origin) | {"sources": list(origin.sources)}
    return {key: item for key, item in data.items() if item or key not in ("statement", "sources", "totals_left_out")}


def table_of(frame: Frame) -> Table:
    """The frame with a Table's methods. The two share their rows."""
    table = object.__new__(Table)
    vars(table).update(vars(frame))
    return table


def sql(query: str, /, **tables: Any) -> Table:
    """Run one SELECT, in DuckDB's dialect and with exact decimals, over tables that are named by the keywords.

    Each is a Table, a pandas or polars frame, a list of records, or a Document, for `records('name', '/path')`.
    """
    from teashi.data.engine.statement.calling import Named, run_statement
    from teashi.text.labels import quote, some

    def resolve(named: Reference) -> Named:
        name = named.name if named.name in tables else next((n for n in tables if n.lower() == named.name.lower()), "")
        if not name or named.part:
            raise DataError(f"There is no table {quote(str(named))}. The tables are: {some(tables, 20) or 'none'}.")
        given = tables[name]
        if (table := as_table(given)) is None and isinstance(given, list | tuple):
            table = _from_nested(given)
        elif table is None and hasattr(given, "browse"):  # a Document, which is built on this module
            table = given.query(named.path or "")
        elif table is None:
            raise DataError(f"{name} is a {type(given).__name__}. Give a Table, a data frame, records or a Document.")
        return Named(table, (table.origin and table.origin.sources) or (name,), unseen=hasattr(given, "browse"))

    likely = [table for name, table in tables.items() if isinstance(table, Table) and name in query]
    return table_of(run_statement(query, resolve, likely)[0])


def _from_nested(records: Sequence[Any]) -> Table:
    """A nested field is a column such as "price.net", as it is in `records()`."""
    if not any(isinstance(cell, Mapping) for each in records if isinstance(each, Mapping) for cell in each.values()):
        return Table.from_records(records)
    from teashi.data.reading.columns import Rules
    from teashi.data.reading.json_rows import record_sheet
    from teashi.data.reading.sheet import read_sheet

    return table_of(read_sheet(record_sheet(records), Rules()))


def packed(table: Table) -> bytes:
    """The table with all that is known of it: as JSON, or as Parquet if it is large."""
    from pydantic_core import to_json

    if len(table) * len(table.columns) <= PACKED_AS_JSON:
        return to_json(table.to_json())
    from teashi.data.frame.parquet import to_parquet

    return to_parquet(table, amended(table, body=Body(())).to_json())


def unpacked(data: bytes) -> Table | None:
    """The table that `packed` wrote, or None for a Parquet file that something else did."""
    from pydantic_core import from_json

    if not data.startswith(b"PAR1"):
        return Table.from_json(from_json(data))
    from teashi.data.frame.parquet import from_parquet

    if (found := from_parquet(data)) is None:
        return None
    empty = Table.from_json(found[1] | {"rows": []})
    if list(empty.types) != [field.type for field in found[0].fields]:
        raise DataError("This Parquet file's columns are not those that its metadata names.")
    return amended(empty, body=Body(store=found[0]))


def as_table(value: Any) -> Table | None:
    """A Table for a Table or a pandas or polars frame, and None for anything else."""
    if isinstance(value, Table):
        return value
    kinds = {(kind.__module__.partition(".")[0], kind.__name__) for kind in type(value).__mro__}
    if ("polars", "LazyFrame") in kinds:
        return as_table(value.collect())
    if ("polars", "DataFrame") in kinds:
        narrow = [str(kind) == "Float32" for kind in value.dtypes]  # widened, float32's 0.1 is 0.10000000149
        series = [s.cast(str).cast(float) if n else s for s, n in zip(value.get_columns(), narrow, strict=True)]
        return Table(value.columns, zip(*(s.to_list() for s in series), strict=True))
    if ("pandas", "Series") in kinds:
        return as_table(value.to_frame("value" if value.name is None else value.name))
    if ("pandas", "DataFrame") in kinds:
        # An index holds data, such as the keys of a groupby, unless it only numbers the rows.
        if any(name is not None for name in value.index.names) or value.index.dtype.kind not in "iu":
            value = value.reset_index(allow_duplicates=True)
        names = [" ".join(map(str, name)).strip() if isinstance(name, tuple) else name for name in value.columns]
        return Table(names, zip(*(column.array for _, column in value.items()), strict=True))
    return None
