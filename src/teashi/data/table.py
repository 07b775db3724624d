"""An immutable table of exact values."""

from __future__ import annotations

import dataclasses
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from teashi.data.cells import FROM_TEXT, Cell, ColumnType, Row, cell_text, unify
from teashi.data.labels import unique_names
from teashi.errors import DataError

if TYPE_CHECKING:
    from teashi.data.store import Store


@dataclass(frozen=True)
class Origin:
    """How a table was made."""

    tool: str = ""
    arguments: dict[str, Any] = field(default_factory=dict)
    rows_read: int | None = None
    rows_matched: int | None = None
    agent: str = ""


class Total(NamedTuple):
    """Rows that look like totals, known by the text of some of their cells, and the note that points them out."""

    note: str
    cells: dict[str, str | None]


@dataclass(eq=False)
class Body:
    """A table's rows: in Python, in DuckDB, or both. Each is made from the other when first needed."""

    rows: tuple[Row, ...] | None = None
    store: Store | None = None
    profile: Any = None


@dataclass(frozen=True, init=False, eq=False, repr=False)
class Table:
    """Named columns and rows of str, int, Decimal, date, datetime, bool or None. Floats become Decimals."""

    columns: tuple[str, ...]
    types: tuple[ColumnType, ...]
    notes: tuple[str, ...]
    origin: Origin | None
    _totals: tuple[Total, ...]
    _body: Body

    def __init__(self, columns: Iterable[str], rows: Iterable[Iterable[Any]], *, notes: Iterable[str] = ()) -> None:
        if isinstance(columns, str):
            raise DataError("A table's columns are a list of names, not one string.")
        names = unique_names(map(str, columns))
        given = [_checked_row(number, row, len(names)) for number, row in enumerate(rows, 1)]
        typed = [unify([row[i] for row in given]) for i in range(len(names))]
        body = Body(tuple(zip(*(cells for _, cells in typed), strict=True)))
        notes = [notes] if isinstance(notes, str) else notes
        vars(self).update(vars(assemble(names, [kind for kind, _ in typed], body, notes)))

    @property
    def rows(self) -> tuple[Row, ...]:
        if self._body.rows is None:
            self._body.rows = tuple(page(self, 0, len(self)))
        return self._body.rows

    def __len__(self) -> int:
        return len(self._body.rows or ()) if self._body.store is None else self._body.store.count

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Table):
            return NotImplemented
        same_shape = self.columns == other.columns and len(self) == len(other)
        return same_shape and (self._body is other._body or self.rows == other.rows)

    def __hash__(self) -> int:
        return hash((self.columns, len(self)))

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
        from teashi.data.arguments import Query
        from teashi.data.engine.run import run_query

        return run_query(self, Query.of(where, group_by, measures, select, order_by, limit))

    def join(
        self,
        other: Table,
        on: str | Sequence[str] | Mapping[str, str] | None = None,
        *,
        how: Literal["left", "inner"] = "left",
    ) -> Table:
        """Add the columns of `other`. `on` names shared key columns, or maps this table's to the other's."""
        from teashi.data.engine.join import run_join

        return run_join(self, other, on, how)

    def to_markdown(self, max_rows: int | None = None) -> str:
        from teashi.data.markdown import render

        return render(self.columns, self.types, page(self, 0, len(self) if max_rows is None else max_rows))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a .csv, .tsv or .xlsx file in which no cell is a formula."""
        from teashi.data.export import save

        save(self, path)

    def to_json(self) -> dict[str, Any]:
        """Plain JSON data. Numbers are strings, since many JSON readers would round them."""
        data = {
            "columns": list(self.columns),
            "types": list(self.types),
            "rows": [[c if c is None or isinstance(c, bool) else cell_text(c) for c in row] for row in scan(self)],
            "notes": list(self.notes),
            "origin": self.origin and dataclasses.asdict(self.origin),
        }
        return data | {"totals": [total._asdict() for total in self._totals]} if self._totals else data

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
            totals = [Total(str(total["note"]), dict(total["cells"])) for total in data.get("totals") or ()]
            origin = _origin(data["origin"]) if data.get("origin") else None
            if types:  # a column with no values cannot show its type
                empty = [all(row[i] is None for row in table.rows) for i in range(len(table.columns))]
                types = [told if e else seen for told, seen, e in zip(types, table.types, empty, strict=True)]
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
            raise DataError(f"This is not a table as Table.to_json writes it: {error!r}") from error
        return assemble(table.columns, types or table.types, table._body, table.notes, totals, origin)

    @classmethod
    def from_records(cls, records: Iterable[Mapping[str, Any]]) -> Table:
        """One row per mapping, with columns in the order in which their keys first appear."""
        records = list(records)
        for number, record in enumerate(records, 1):
            if not isinstance(record, Mapping):
                raise DataError(f"Record {number} is a {type(record).__name__}, not a mapping of names to values.")
        keys = list(dict.fromkeys(key for record in records for key in record))
        return cls(keys, ([record.get(key) for key in keys] for record in records))


def _checked_row(number: int, row: Iterable[Any], width: int) -> tuple[Any, ...]:
    if type(row) not in (tuple, list) and (isinstance(row, str | bytes | Mapping) or not isinstance(row, Iterable)):
        raise DataError(f"Row {number} is a {type(row).__name__}, not a list of cells. Table.from_records takes dicts.")
    cells = tuple(row)
    if len(cells) != width:
        raise DataError(f"Row {number} has {len(cells)} cells, but the table has {width} columns.")
    return cells


def _origin(data: Mapping[str, Any]) -> Origin:
    # A2A's data parts turn integers into doubles.
    read, matched = (None if data.get(key) is None else int(data[key]) for key in ("rows_read", "rows_matched"))
    arguments = dict(data.get("arguments") or {})
    return Origin(str(data.get("tool") or ""), arguments, read, matched, str(data.get("agent") or ""))


def assemble(
    columns: Iterable[str],
    types: Iterable[ColumnType],
    body: Body,
    notes: Iterable[str] = (),
    totals: Iterable[Total] = (),
    origin: Origin | None = None,
) -> Table:
    """A table from parts that are already known to fit together."""
    table = object.__new__(Table)
    vars(table).update(columns=tuple(columns), types=tuple(types), notes=tuple(dict.fromkeys(notes)), origin=origin)
    vars(table).update(_totals=tuple(totals), _body=body)
    return table


def with_origin(table: Table, origin: Origin | None) -> Table:
    return assemble(table.columns, table.types, table._body, table.notes, table._totals, origin)


def page(table: Table, offset: int, count: int) -> list[Row]:
    """Some rows, without bringing the others out of DuckDB."""
    body, offset, count = table._body, max(0, offset), max(0, count)
    if body.rows is None and body.store is not None:
        return body.store.page(offset, count)
    return list((body.rows or ())[offset : offset + count])


def scan(table: Table) -> Iterator[tuple[Cell, ...]]:
    """All rows, a page in memory at a time."""
    for offset in range(0, len(table), 100_000):
        yield from page(table, offset, 100_000)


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
