"""Rows held in DuckDB.

DuckDB is never left to infer or to round. A number is an integer scaled by its column's power of ten, of any length.
No name or value from a user enters SQL: columns are c0, c1, ..., `n` numbers the rows from 0, and values are bound.
"""

import atexit
import itertools
import os
import re
import shutil
import tempfile
import threading
import uuid
import weakref
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime, timezone, tzinfo
from decimal import Decimal
from typing import Any, Self

import duckdb

from teashi.data.frame.cells import FROM_TEXT, NUMERIC, Cell, ColumnType, Row, cell_text, unscale
from teashi.errors import DataError
from teashi.text.decimals import EXACT, places
from teashi.text.labels import MAX_LABELS

_lock = threading.Lock()
_databases: dict[int, duckdb.DuckDBPyConnection] = {}  # by process: a connection does not survive a fork
_unused: deque[str] = deque()  # dropped by the next statement, since a finalizer can run in the middle of another
_serial = itertools.count()


def _connect() -> duckdb.DuckDBPyConnection:
    spill = os.path.join(tempfile.gettempdir(), f"teashi-{uuid.uuid4().hex}")
    atexit.register(shutil.rmtree, spill, ignore_errors=True)
    settings = {"autoinstall_known_extensions": False, "autoload_known_extensions": False}
    return duckdb.connect(config={**settings, "python_enable_replacements": False, "temp_directory": spill})


def sql(statement: str, values: Mapping[str, Any] | None = None) -> list[tuple[Any, ...]]:
    """Run one statement on a connection of its own, so that any thread may call."""
    with _lock:
        if os.getpid() not in _databases:
            _databases[os.getpid()] = _connect()
        cursor = _databases[os.getpid()].cursor()
        unused = [_unused.popleft() for _ in range(len(_unused))]
    used = set(re.findall(r"\$(\w+)", statement))
    with cursor:
        cursor.execute("SET enable_progress_bar = false")  # it would be drawn on standard output
        for name in unused:
            cursor.execute(f"DROP TABLE IF EXISTS {name}")
        try:
            return cursor.execute(statement, {k: v for k, v in (values or {}).items() if k in used}).fetchall()
        except duckdb.OutOfMemoryException:
            raise DataError("There is not enough memory for this table. Split it, or filter it first.") from None


class Bound(dict[str, Any]):
    """The values of a statement. Calling it binds one and gives its placeholder."""

    def __call__(self, value: Any) -> str:
        self[name := f"p{len(self)}"] = value
        return f"${name}"


class Held:
    """A DuckDB table that lasts as long as this object."""

    def __init__(self, select: str, values: Mapping[str, Any] | None = None) -> None:
        self.name = f"t{next(_serial)}"
        self.count: int = sql(f"CREATE TABLE {self.name} AS {select}", values)[0][0]
        weakref.finalize(self, _unused.append, self.name)

    @classmethod
    def of_texts(cls, columns: Sequence[Sequence[str | None]], select: Iterable[str]) -> Self:
        """`select` computes columns from the given ones, which it knows as c0, c1, ..."""
        try:
            "".join(cell for column in columns for cell in column if cell and not cell.isascii()).encode()
        except UnicodeEncodeError:
            raise DataError("The table holds text that is not valid Unicode (half of a surrogate pair).") from None
        bound = Bound()
        lists = "".join(f", unnest({bound(list(column))}::VARCHAR[]) AS c{i}" for i, column in enumerate(columns))
        rows = f"SELECT unnest(range({len(columns[0]) if columns else 0})) AS n{lists}"
        return cls(f"SELECT {', '.join(['n', *select])} FROM ({rows})", bound)


@dataclass(frozen=True)
class Field:
    """How a column's cells are kept."""

    type: ColumnType
    scale: int = 0
    least: int = 0  # the fewest places that a cell was written with
    digits: int = 0  # before the point
    zone: tzinfo | None = None

    @classmethod
    def of(cls, kind: ColumnType, cells: Iterable[Any]) -> Self:
        values = [cell for cell in cells if cell is not None]
        if kind in NUMERIC and values:
            written = set(map(places, values))
            return cls(kind, max(written), min(written), max(len(str(abs(int(f(values))))) for f in (min, max)))
        offsets = {value.utcoffset() for value in values} - {None} if kind == "datetime" else set()
        return cls(kind, zone=UTC if len(offsets) > 1 else timezone(offsets.pop()) if offsets else None)

    @property
    def sql_type(self) -> str:
        if self.type in NUMERIC:
            return "BIGINT" if self.digits + self.scale <= 18 else "BIGNUM"
        return {"text": "VARCHAR", "date": "DATE", "datetime": "TIMESTAMP", "boolean": "BOOLEAN"}[self.type]

    def text(self, cell: Cell) -> str | None:
        if isinstance(cell, datetime) and cell.tzinfo:
            with suppress(OverflowError):  # the years 1 and 9999 stand for "never", in any zone
                cell = cell.astimezone(self.zone) if self.zone else cell
            cell = cell.replace(tzinfo=None)
        return None if cell is None else cell_text(cell)

    def cast(self, text: str) -> str:
        """SQL for the kept value, given SQL for its `text`."""
        if self.scale:
            written = f"CASE strpos({text}, '.') WHEN 0 THEN 0 ELSE strlen({text}) - strpos({text}, '.') END"
            padding = "" if self.least == self.scale else f" || repeat('0', {self.scale} - {written})"
            text = f"replace({text}, '.', ''){padding}"
        elif self.zone:
            text = f"regexp_replace({text}, '(Z|[+-][0-9][0-9]:[0-9][0-9])$', '')"
        return f"CAST({text} AS {self.sql_type})"

    def cell(self, kept: Any) -> Any:
        if kept is None:
            return None
        if self.type in NUMERIC:
            return int(kept) if self.type == "integer" else unscale(int(kept), self.scale, self.least)
        return kept.replace(tzinfo=self.zone) if self.zone else kept


@dataclass(frozen=True)
class DuckRows:
    rows: str  # SQL for a relation of n, c0, c1, ...
    fields: tuple[Field, ...]
    count: int
    held: tuple[Held, ...]
    _labels: dict[int, dict[str, int] | None] = field(default_factory=dict)

    @classmethod
    def over(cls, held: Held, fields: Iterable[Field], select: Iterable[str] | None = None) -> Self:
        """The held table itself, or a view that computes columns from it."""
        columns = "".join(f", {column} AS c{i}" for i, column in enumerate(select or ()))
        rows = held.name if select is None else f"(SELECT rowid AS n{columns} FROM {held.name})"
        return cls(rows, tuple(fields), held.count, (held,))

    def page(self, offset: int, count: int) -> list[Row]:
        end = min(self.count, offset + count)
        if offset >= end:
            return []
        rows = sql(f"SELECT * EXCLUDE (n) FROM {self.rows} WHERE n >= {offset:d} AND n < {end:d} ORDER BY n")
        columns = zip(self.fields, zip(*rows, strict=True), strict=True)
        return list(zip(*(cells if f.type == "text" else map(f.cell, cells) for f, cells in columns), strict=True))

    def describe(self, i: int, common: int) -> tuple[int, Cell, Cell, int, tuple[tuple[Cell, int], ...]]:
        """A column's missing count, minimum, maximum, distinct count and commonest values."""
        counted = f"SELECT c{i} AS v, count(*) AS k, min(n) AS pos FROM {self.rows} WHERE c{i} IS NOT NULL GROUP BY 1"
        [(filled, low, high, distinct, top)] = sql(
            f"""WITH counted AS MATERIALIZED ({counted}) SELECT sum(k), min(v), max(v), count(*),
            (SELECT list((v, k) ORDER BY k DESC, pos) FROM (FROM counted ORDER BY k DESC, pos LIMIT {common:d}))
            FROM counted"""
        )
        cell = self.fields[i].cell
        return self.count - (filled or 0), cell(low), cell(high), distinct, tuple((cell(v), k) for v, k in top or ())

    def holding(self, cells: Mapping[int, str | None], bound: Bound) -> str:
        """SQL for whether a row has these cells, given as `cell_text` writes them."""
        tests = []
        for i, text in cells.items():
            kept = self.fields[i]
            try:
                cell = None if text is None else FROM_TEXT[kept.type](text)
            except (ArithmeticError, KeyError, ValueError):
                return "false"
            if isinstance(cell, int | Decimal) and kept.type in NUMERIC:
                text = cell_text(Decimal(cell).scaleb(kept.scale, EXACT).normalize(EXACT))
            else:
                text = kept.text(cell)
            tests.append(f"c{i}::VARCHAR IS NOT DISTINCT FROM {bound(text)}::VARCHAR")
        return f"({' AND '.join(tests) or 'true'})"

    def sum(self, i: int) -> Cell:
        total: Cell = self.fields[i].cell(sql(f"SELECT sum(c{i}) FROM {self.rows}")[0][0])
        return total

    def labels(self, i: int, *, many_likely: bool = True) -> dict[str, int] | None:
        """A text column's values and their counts, or None if there are too many for it to hold labels."""
        if i not in self._labels:
            start = f"SELECT c{i} FROM {self.rows} WHERE n < {MAX_LABELS + 1000}"
            many = (
                many_likely
                and self.count > MAX_LABELS
                and sql(f"SELECT count(DISTINCT c{i}) FROM ({start})")[0][0] > MAX_LABELS
            )
            counts = {} if many else self.counts(i, limit=MAX_LABELS + 1)
            self._labels[i] = None if many or len(counts) > MAX_LABELS else counts
        return self._labels[i]

    def counts(self, i: int, condition: str = "true", values: Bound | None = None, limit: int = 0) -> dict[str, int]:
        """A text column's values and their counts, in the order in which they first appear."""
        groups = f"SELECT c{i}, count(*) FROM {self.rows} WHERE c{i} IS NOT NULL AND {condition} GROUP BY 1"
        return dict(sql(f"{groups} ORDER BY min(n){f' LIMIT {limit:d}' if limit else ''}", values))

    def recoded(self, changes: Mapping[int, tuple[Field, Mapping[str, Cell]]]) -> "DuckRows":
        """The rows with some text columns converted: each to a new field, through a mapping from text to cell.

        A text that is not in the mapping must already be spelled as the new field's `text` would spell it.
        """
        fields, select, joins, held = list(self.fields), [f"s.c{i}" for i in range(len(self.fields))], [], []
        for i, (target, mapping) in changes.items():
            fields[i] = target
            differing = {raw: text for raw, cell in mapping.items() if (text := target.text(cell)) != raw}
            if differing == {"": None}:
                select[i] = f"nullif(s.c{i}, '')"
            elif differing:
                held.append(Held.of_texts([list(differing), list(differing.values())], ["c0", "c1"]))
                joins.append(f"LEFT JOIN {held[-1].name} m{i} ON s.c{i} = m{i}.c0")
                select[i] = f"(CASE WHEN m{i}.c0 IS NULL THEN s.c{i} ELSE m{i}.c1 END)"
            select[i] = target.cast(select[i])
        rows = (
            f"SELECT s.n{''.join(f', {c} AS c{i}' for i, c in enumerate(select))} FROM {self.rows} s {' '.join(joins)}"
        )
        labels = {i: known for i, known in self._labels.items() if select[i] in (f"s.c{i}", f"CAST(s.c{i} AS VARCHAR)")}
        return DuckRows(f"({rows})", tuple(fields), self.count, (*self.held, *held), labels)

    def only(self, columns: Sequence[int]) -> "DuckRows":
        select = "".join(f", c{column} AS c{i}" for i, column in enumerate(columns))
        labels = {i: self._labels[column] for i, column in enumerate(columns) if column in self._labels}
        fields = tuple(self.fields[column] for column in columns)
        return DuckRows(f"(SELECT n{select} FROM {self.rows})", fields, self.count, self.held, labels)

    def settled(self) -> "DuckRows":
        """The same rows in one table, if `recoded` left joins that every query would have to repeat."""
        return self if len(self.held) == 1 else DuckRows.over(Held(f"FROM {self.rows} ORDER BY n"), self.fields)
