"""What the parent process and the child tell each other about a statement."""

from dataclasses import dataclass
from datetime import tzinfo

from teashi.data.frame.cells import ColumnType


@dataclass(frozen=True)
class Reference:
    """A table as a statement names it: v1, v1."予算", records('v1', '/items') or with_totals(v1)."""

    name: str
    part: str = ""
    path: str | None = None
    with_totals: bool = False

    def __str__(self) -> str:
        if self.path is not None:
            return f"records('{self.name}', '{self.path}')"
        return f'{self.name}."{self.part}"' if self.part else self.name


@dataclass(frozen=True)
class InputColumn:
    name: str
    type: ColumnType
    digits: int = 0
    scale: int = 0
    least: int = 0
    zone: tzinfo | None = None
    fault: str = ""
    unit: str = ""
    clock: str = ""


@dataclass(frozen=True)
class Input:
    """A table in a Parquet file of columns n (the row's number), total (whether it is a total), c0, c1, ..."""

    path: str
    columns: tuple[InputColumn, ...]
    in_file: frozenset[int]
    """The columns that the file has. Of a large table, it may have only those that the statement seems to name."""
    totals: int


@dataclass(frozen=True)
class Flow:
    """Where the values of an expression come from."""

    reads_data: bool = False
    operands: tuple[str, ...] = ()
    """The statement's own numbers that the values are computed from."""
    texts: tuple[str, ...] = ()
    """The statement's own strings that may show in the values."""
    computed: bool = False
    unit: str = ""


@dataclass(frozen=True)
class Trace:
    """Where a statement's result comes from."""

    columns: tuple[Flow, ...]
    aliases: tuple[str, ...]


@dataclass(frozen=True)
class StatementResult:
    """A result's cells as text: in `rows`, or else in the Parquet file that the parent named."""

    columns: tuple[InputColumn, ...]
    rows: list[tuple[str | None, ...]] | None
    notes: tuple[str, ...]
    trace: Trace
