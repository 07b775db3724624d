"""A locked DuckDB that can read one statement's tables, and nothing else."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from inspect import Parameter, Signature
from typing import Any, TypeVar

import duckdb

from teashi.data.engine.statement.functions import SIGNATURES
from teashi.data.engine.statement.kinds import Kind, Kinds
from teashi.data.engine.statement.messages import Input, InputColumn, Reference
from teashi.data.engine.statement.trees import identifier, literal
from teashi.data.frame.cells import NUMERIC, WIDEST_DECIMAL
from teashi.text.labels import MAX_LABELS, quote

T = TypeVar("T")
Reader = Callable[[str], str | None]

_TYPES = {"text": "VARCHAR", "date": "DATE", "datetime": "TIMESTAMP", "boolean": "BOOLEAN"}
_KEPT_PLACES = 20  # of a column that has more than DuckDB can hold


class NotInFile(Exception):
    """The statement reads a column that the parent has not written out."""


class Workspace:
    def __init__(self, files: Collection[str], memory: int) -> None:
        self.identity = frozenset(files), memory
        off = ("autoinstall_known_extensions", "autoload_known_extensions", "python_enable_replacements")
        # DuckDB gives up below the process's limit, which spares the process. It has no folder to spill to.
        room = {"memory_limit": f"{memory * 3 // 4}B", "temp_directory": ""}
        self.connection = duckdb.connect(config={**dict.fromkeys(off, False), **room})
        self.connection.execute(
            f"SET allowed_paths = [{', '.join(map(literal, files))}]; SET enable_progress_bar = false; "
            "SET parquet_metadata_cache = true; SET enable_external_access = false; SET lock_configuration = true"
        )
        self.kind = Kinds(self.connection)
        self.readers: list[Reader] = []
        self._functions: set[str] = set()
        self._views: dict[str, str] = {}
        self._facts: dict[Any, Any] = {}

    def rows(self, select: str) -> list[tuple[Any, ...]]:
        return self.connection.execute(select).fetchall()

    def fact(self, key: Any, find: Callable[[], T]) -> T:
        """What `find` gives, computed once for each key. The files never change, so it stays true."""
        if key not in self._facts:
            self._facts[key] = find()
        found: T = self._facts[key]
        return found

    def define(self, view: str, select: str) -> None:
        if self._views.get(view) != select:
            self.connection.execute(f"CREATE OR REPLACE VIEW {identifier(view)} AS {select}")
            self._views[view] = select

    def need_function(self, name: str) -> None:
        """The first Python function loads NumPy, so each is added only when a statement needs it."""
        if name not in self._functions:
            function, parameters, result = SIGNATURES.get(name) or (self._read, ["INTEGER", "VARCHAR"], "VARCHAR")

            def unless_null(*given: Any) -> Any:
                return None if None in given else function(*given)

            # DuckDB counts a function's parameters.
            listed = [Parameter(f"p{i}", Parameter.POSITIONAL_OR_KEYWORD) for i in range(len(parameters))]
            vars(unless_null)["__signature__"] = Signature(listed)
            special: Any = "special"  # without which a function may not give NULL
            self.connection.create_function(name, unless_null, list(parameters), result, null_handling=special)
            self._functions.add(name)

    def reading(self, reader: Reader, text: str) -> str:
        """SQL for what a Python function makes of a text."""
        self.need_function("teashi_read")
        if reader not in self.readers:
            self.readers.append(reader)
        return f"teashi_read({self.readers.index(reader)}, {text})"

    def _read(self, reader: int, text: str) -> str | None:
        return self.readers[reader](text)


@dataclass(eq=False)
class StoredTable:
    """An input as one statement sees it: a view with the real headings."""

    space: Workspace
    reference: Reference
    input: Input
    view: str
    columns: list["StoredColumn"] = field(default_factory=list)

    @property
    def file(self) -> str:
        return f"read_parquet({literal(self.input.path)}, hive_partitioning = false)"

    @property
    def rows(self) -> str:
        leaves_out = self.input.totals and not self.reference.with_totals
        return f"(FROM {self.file} WHERE NOT total)" if leaves_out else self.file

    def define(self) -> None:
        columns = ", ".join(f"{column.sql} AS {identifier(column.key)}" for column in self.columns if column.in_file)
        self.space.define(self.view, f"SELECT {columns or 'n'} FROM {self.rows}")


@dataclass(eq=False)
class StoredColumn:
    table: StoredTable
    stored: str
    """Its name in the file."""
    about: InputColumn
    in_file: bool = True
    key: str = ""
    spellings: dict[str, str] = field(default_factory=dict)
    """The labels that this statement spells as others."""

    def __str__(self) -> str:
        return quote(self.about.name)

    @property
    def too_wide(self) -> bool:
        return self.about.digits + self.about.scale > WIDEST_DECIMAL

    @property
    def kind(self) -> Kind:
        about = self.about
        if about.type not in NUMERIC:
            return Kind({"time": "TIME", "duration": "INTERVAL"}.get(about.clock) or _TYPES[about.type])
        if not about.scale and not self.too_wide:
            return Kind("BIGINT" if about.digits <= 18 else "HUGEINT")
        if about.digits > WIDEST_DECIMAL - _KEPT_PLACES and self.too_wide:
            return Kind("VARCHAR")
        scale = _KEPT_PLACES if self.too_wide else about.scale
        return Kind(f"DECIMAL({about.digits + scale},{scale})", scale, min(about.least, scale))

    @property
    def fault(self) -> str:
        if self.too_wide and not self.kind.size:
            return f"Column {self} has numbers of over {WIDEST_DECIMAL} digits, which SQL cannot compute with."
        return self.about.fault

    @property
    def sql(self) -> str:
        if self.spellings:
            return self.table.space.reading(self._respelled, self.stored)
        return f"{self.stored}::{self.kind.type}"

    def _respelled(self, label: str) -> str:
        return self.spellings.get(label, label)

    def respell(self, spellings: Mapping[str, str]) -> None:
        self.spellings = {old: spellings.get(new, new) for old, new in self.spellings.items()} | dict(spellings)
        self.table.define()

    def ask(self, select: str) -> list[tuple[Any, ...]]:
        """Run a SELECT over `cells`, whose one column `cell` is this one as the file has it."""
        if not self.in_file:
            raise NotInFile
        text = f"WITH cells AS (SELECT {self.stored} AS cell FROM {self.table.rows}) {select}"
        return self.table.space.fact(text, lambda: self.table.space.rows(text))

    def counts(self, most: int | None = None) -> dict[str, int]:
        limit = "" if most is None else f" LIMIT {most}"
        return dict(self.ask(f"SELECT cell, count(*) FROM cells WHERE cell IS NOT NULL GROUP BY 1{limit}"))

    def labels(self) -> dict[str, int] | None:
        """A text column's cells and their counts, or None if there are too many for them to be labels."""
        counts = self.counts(MAX_LABELS + 1)
        if len(counts) > MAX_LABELS:
            return None
        labels: dict[str, int] = {}
        for label, count in counts.items():
            labels[self._respelled(label)] = labels.get(self._respelled(label), 0) + count
        return labels

    def missing(self) -> int:
        count: int = self.ask("SELECT count(*) - count(cell) FROM cells")[0][0]
        return count
