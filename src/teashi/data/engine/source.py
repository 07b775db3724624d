"""A table as one query sees it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from teashi.data.frame.cells import NUMERIC, clock_seconds
from teashi.data.frame.duck import Bound, DuckRows, Field, sql
from teashi.data.frame.frame import Frame, Total
from teashi.data.reading.columns import CellFault, Rules, read_column
from teashi.errors import DataError
from teashi.text.labels import column_index, merge_labels, names_identifier, quote, some

DATED = ("date", "datetime")


@dataclass
class Source:
    """A tool's table has not been through `read_table`, so its text is read here, as far as the query needs."""

    table: Frame
    store: DuckRows
    bound: Bound = field(default_factory=Bound)
    notes: list[str] = field(default_factory=list)

    def index(self, name: str) -> int:
        return column_index(self.table.columns, name)

    def name(self, i: int) -> str:
        return quote(self.table.columns[i])

    def merge(self, i: int) -> None:
        """Give each label in a column one spelling."""
        if self.store.fields[i].type == "text" and (labels := self.store.labels(i)):
            merged, notes = merge_labels(self.table.columns[i], labels)
            self.notes += notes
            if merged:
                self.store = self.store.recoded({i: (Field("text"), merged)})

    def check_fault(self, i: int) -> None:
        if fault := self.table.faults.get(self.table.columns[i]):
            raise DataError(fault)

    def is_clock(self, i: int) -> bool:
        return self.table.columns[i] in self.table.clocks

    def sort_key(self, i: int) -> str:
        """SQL that puts a column's cells in order."""
        return f"TRY_CAST(c{i} AS INTERVAL)" if self.is_clock(i) else f"c{i}"

    def cell_order(self, i: int | None) -> Callable[[Any], Any]:
        """The same for cells in Python."""
        return (lambda cell: clock_seconds(cell) or 0) if i is not None and self.is_clock(i) else lambda cell: cell

    def require(self, i: int, kind: str, purpose: str) -> None:
        """Make a column one of numbers or dates, or say what prevents it."""
        actual = self.store.fields[i].type
        if actual in (NUMERIC if kind == "number" else DATED):
            return
        self.check_fault(i)
        problem = f"{self.name(i)} is a column of type {actual}"
        if actual == "text":
            name = self.table.columns[i]
            try:
                column = read_column(name, self.store.counts(i), Rules(types={name: kind}))
            except CellFault as fault:
                problem = f"{quote(fault.cell)} in column {self.name(i)} {fault.problem}"
            else:
                self.notes += column.notes
                self.store = self.store.recoded({i: (Field.of(column.type, column.values.values()), column.values)})
                return
        fitting = [
            self.name(j) for j, t in enumerate(self.table.types) if t in (NUMERIC if kind == "number" else DATED)
        ]
        raise DataError(f"{purpose} needs {kind}s, but {problem}. Columns of {kind}s: {some(fitting, 8) or 'none'}.")

    def prefer_typed(self, i: int) -> None:
        """Before ordering a column: as text, "9" is above "10" and "2026/9/1" after "2026/10/1"."""
        self.check_fault(i)
        if self.store.fields[i].type == "text" and not names_identifier(name := self.table.columns[i]):
            with suppress(CellFault):
                if read_column(name, self.store.counts(i, "n < 100"), Rules()).type != "text":
                    column = read_column(name, self.store.counts(i), Rules())
                    self.store = self.store.recoded({i: (Field.of(column.type, column.values.values()), column.values)})

    def totals_among(self, rows: str) -> list[Total]:
        """The table's total rows that are among `rows`. If a query dropped the columns that identify one, it counts."""
        tests = []
        for total in self.table.totals:
            cells = {self.table.columns.index(n): text for n, text in total.cells.items() if n in self.table.columns}
            tests.append(f"bool_or({self.store.holding(cells, self.bound)})")
        found = sql(f"SELECT {', '.join(tests)} FROM {rows}", self.bound)[0] if tests else ()
        return [total for total, present in zip(self.table.totals, found, strict=True) if present]
