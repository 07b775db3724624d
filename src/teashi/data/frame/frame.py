"""A table's contents: its columns, its rows, and what is known about them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from teashi.data.frame.cells import Cell, ColumnType, Row, unify
from teashi.errors import DataError
from teashi.text.labels import unique_names

if TYPE_CHECKING:
    from teashi.data.frame.duck import DuckRows

FrameT = TypeVar("FrameT", bound="Frame")

TRAITS = ("faults", "units", "clocks")
"""The fields of a Frame that say something of a column, by its name."""


@dataclass(frozen=True)
class Origin:
    """How a table was made."""

    tool: str = ""
    arguments: dict[str, Any] = field(default_factory=dict)
    rows_read: int | None = None
    rows_matched: int | None = None
    agent: str = ""
    statement: str = ""
    """The SQL that made the table, if any did."""
    sources: tuple[str, ...] = ()
    """What the statement read, as a person knows it: "budget.xlsx (予算)", or the name of a tool."""
    totals_left_out: int = 0
    """How many total rows of those sources the statement did not see."""


class Total(NamedTuple):
    """Rows that look like totals, known by the text of some of their cells, and the note that points them out."""

    note: str
    cells: dict[str, str | None]
    sure: bool = True
    """SQL leaves out only the rows that are surely totals."""


@dataclass(eq=False)
class Body:
    """A table's rows: in Python, in DuckDB, or both. Each is made from the other when first needed."""

    rows: tuple[Row, ...] | None = None
    store: DuckRows | None = None
    profile: Any = None
    exports: dict[str, Any] = field(default_factory=dict)
    """The Parquet files that SQL reads the rows from, by which total rows are marked in them."""


@dataclass(frozen=True, init=False, eq=False, repr=False)
class Frame:
    """A table's contents. Reading, queries and rendering work on this; the public `Table` adds them as methods."""

    columns: tuple[str, ...]
    types: tuple[ColumnType, ...]
    notes: tuple[str, ...]
    origin: Origin | None
    totals: tuple[Total, ...]
    body: Body
    faults: Mapping[str, str]
    """Why a column that should hold numbers or dates was kept as text. Computing on it raises this message."""
    units: Mapping[str, str]
    """What a column's numbers count, such as 千円. With "%", 12.5 means 12.5%."""
    clocks: Mapping[str, str]
    """Marks a text column of H:MM or H:MM:SS as "time" or "duration", so that 9:00 comes before 10:00."""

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
        if self.body.rows is None:
            self.body.rows = tuple(page(self, 0, len(self)))
        return self.body.rows

    def __len__(self) -> int:
        return len(self.body.rows or ()) if self.body.store is None else self.body.store.count

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Frame):
            return NotImplemented
        same_shape = self.columns == other.columns and len(self) == len(other)
        return same_shape and (self.body is other.body or self.rows == other.rows)

    def __hash__(self) -> int:
        return hash((self.columns, len(self)))


def _checked_row(number: int, row: Iterable[Any], width: int) -> tuple[Any, ...]:
    if type(row) not in (tuple, list) and (isinstance(row, str | bytes | Mapping) or not isinstance(row, Iterable)):
        raise DataError(f"Row {number} is a {type(row).__name__}, not a list of cells. Table.from_records takes dicts.")
    cells = tuple(row)
    if len(cells) != width:
        raise DataError(f"Row {number} has {len(cells)} cells, but the table has {width} columns.")
    return cells


def assemble(
    columns: Iterable[str],
    types: Iterable[ColumnType],
    body: Body,
    notes: Iterable[str] = (),
    totals: Iterable[Total] = (),
    origin: Origin | None = None,
) -> Frame:
    """A table from parts that are already known to fit together."""
    table = object.__new__(Frame)
    vars(table).update(columns=tuple(columns), types=tuple(types), notes=tuple(dict.fromkeys(notes)), origin=origin)
    vars(table).update(totals=tuple(totals), body=body, faults={}, units={}, clocks={})
    return table


def amended(frame: FrameT, **changes: Any) -> FrameT:
    """A copy, of the same class, with some fields changed."""
    copy = object.__new__(type(frame))
    vars(copy).update(vars(frame), **changes)
    return copy


def with_traits(frame: FrameT, source: Frame, names: Mapping[str, str]) -> FrameT:
    """Add the faults, units and clocks of `source`. `names` maps a column of `frame` to the one that it came from."""
    changes = {}
    for trait in TRAITS:
        known = getattr(source, trait)
        changes[trait] = {**getattr(frame, trait), **{new: known[old] for new, old in names.items() if old in known}}
    return amended(frame, **changes)


def is_left_out(frame: Frame, total: Total) -> bool:
    """Whether SQL leaves these rows out. It cannot if a query has dropped the cells that they are known by."""
    return total.sure and bool(total.cells) and all(name in frame.columns for name in total.cells)


def with_notes(frame: FrameT, notes: Iterable[str]) -> FrameT:
    """The new notes come first."""
    return amended(frame, notes=tuple(dict.fromkeys([*notes, *frame.notes])))


def with_origin(frame: FrameT, origin: Origin | None) -> FrameT:
    return amended(frame, origin=origin)


def page(table: Frame, offset: int, count: int) -> list[Row]:
    """Some rows, without bringing the others out of DuckDB."""
    body, offset, count = table.body, max(0, offset), max(0, count)
    if body.rows is None and body.store is not None:
        return body.store.page(offset, count)
    return list((body.rows or ())[offset : offset + count])


def scan(table: Frame) -> Iterator[tuple[Cell, ...]]:
    """All rows, a page in memory at a time."""
    for offset in range(0, len(table), 100_000):
        yield from page(table, offset, 100_000)


def store_of(table: Frame) -> DuckRows:
    """The rows in DuckDB, where they are put when first needed."""
    from teashi.data.frame.duck import DuckRows, Field, Held

    if table.body.store is None:
        columns = [[row[i] for row in table.rows] for i in range(len(table.columns))]
        fields = list(map(Field.of, table.types, columns))
        texts = [list(map(kept.text, column)) for kept, column in zip(fields, columns, strict=True)]
        held = Held.of_texts(texts, (f"{kept.cast(f'c{i}')} AS c{i}" for i, kept in enumerate(fields)))
        table.body.store = DuckRows.over(held, fields)
    return table.body.store
