"""The parent's side of a statement: it hands the child the tables that are read, and makes a table of the answer."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING, Any

from teashi.data.engine.statement.messages import Flow, Input, InputColumn, Reference, StatementResult, Trace
from teashi.data.frame.cells import FROM_TEXT, Cell
from teashi.data.frame.frame import Body, Frame, Origin, amended, assemble, is_left_out, store_of
from teashi.errors import ConfigError, DataError
from teashi.plumbing.child import Child, ChildFailed, Limits, borrowed
from teashi.text.labels import quote, unique_names

if TYPE_CHECKING:
    from teashi.data.frame.parquet import Exported

MAX_LENGTH = 100_000  # characters in a statement

_WRITTEN_WHOLE = 500_000  # cells
_SESSION = "teashi.data.engine.statement.session"
_MESSAGES = (StatementResult, Flow, InputColumn, Reference, Trace)


@dataclass(frozen=True)
class Named:
    """A table that a statement reads, and what a person calls the places that it came from."""

    frame: Frame
    sources: tuple[str, ...]
    unseen: bool = False
    """No preview has shown its notes, as with JSON records, so the result repeats those that concern it."""


def run_statement(
    text: str, resolve: Callable[[Reference], Named], likely: Iterable[Frame] = ()
) -> tuple[Frame, Trace]:
    """`resolve` gives the table for a name, or raises DataError. Nothing else can be reached.

    The `likely` tables are written out while a new child process is still starting.
    """
    if len(text) > MAX_LENGTH:
        raise DataError(f"A statement can have {MAX_LENGTH:,} characters at most.")
    text, limits = text.encode(errors="replace").decode().strip(), _limits()
    try:
        with borrowed(_SESSION) as child:
            for frame in likely:
                _exported(frame, text)
            return _run(child, text, resolve, limits)
    except ChildFailed as error:
        advice = " Filter or group earlier, and check each join's keys." * (error.reason in ("time", "memory"))
        raise DataError(f"The query {error}{advice}") from None


def _limits() -> Limits:
    def setting(name: str, default: float) -> float:
        with suppress(ValueError):
            if 0 < (number := float(os.environ.get(name) or default)) < 1e9:
                return number
        raise ConfigError(f"{name} takes a number above 0, not {os.environ[name]!r}.")

    return Limits(setting("TEASHI_SQL_SECONDS", 30), int(setting("TEASHI_SQL_MEMORY_MB", 2048)) << 20)


def _run(child: Child, text: str, resolve: Callable[[Reference], Named], limits: Limits) -> tuple[Frame, Trace]:
    from teashi.data.frame.parquet import exported, scratch_path

    tables = {named: resolve(named) for named in child.call("tables_read", text, limits=limits, returns=_MESSAGES)}
    if empty := next((named for named, table in tables.items() if not table.frame.columns), None):
        raise DataError(f"{empty} has no columns.")
    path = scratch_path(f"result-{child.pid}")
    try:
        for export in (partial(_exported, text=text), exported):
            files = {named: export(table.frame) for named, table in tables.items()}
            inputs = {
                n: Input(file.path, _columns(tables[n].frame), file.columns, file.totals) for n, file in files.items()
            }
            if answer := child.call("run", text, inputs, path, limits.memory, limits=limits, returns=_MESSAGES):
                break
        result = _frame(answer, path)
    finally:
        with suppress(OSError):
            os.remove(path)
    frames = list({id(table.frame.body): table.frame for table in tables.values()}.values())
    doubts = list({total.note: None for frame in frames for total in frame.totals if not is_left_out(frame, total)})
    doubts = doubts if len(doubts) <= 3 else [*doubts[:2], "More rows look like totals, and were kept too."]
    unseen = [note for table in tables.values() if table.unseen for note in _concerning(table.frame, text, result)]
    origin = Origin(
        rows_read=sum(map(len, frames)) if frames else None,
        statement=text,
        sources=tuple(dict.fromkeys(source for table in tables.values() for source in table.sources)),
        totals_left_out=sum(table.totals for named, table in inputs.items() if not named.with_totals),
    )
    notes = dict.fromkeys([*doubts, *unseen, *answer.notes, *_misnamed(result)])
    return amended(result, notes=tuple(notes), origin=origin), answer.trace


def _misnamed(result: Frame) -> Iterator[str]:
    """Notes on headings that name another unit than their numbers have."""
    for name, unit in result.units.items():
        from teashi.data.reading.units import heading_unit

        if heading_unit(name) not in (None, unit):
            yield f"Column {quote(name)} holds numbers in {unit}. Nothing converted them."


def _concerning(frame: Frame, text: str, result: Frame) -> list[str]:
    """Its notes, without those on total rows and on columns that are neither named nor shown."""
    unused = [quote(name) for name in frame.columns if name not in text and name not in result.columns]
    totals = {total.note for total in frame.totals}
    return [note for note in frame.notes if note not in totals and not any(name in note for name in unused)]


def _exported(frame: Frame, text: str) -> "Exported":
    """Of a large table, only the columns that the text mentions. If the child misses one, `_run` writes them all."""
    from teashi.data.frame.parquet import exported

    whole = len(frame) * len(frame.columns) <= _WRITTEN_WHOLE or re.search(r"(?i)(?:select|,|\.)\s*\*", text)
    return exported(
        frame, None if whole else [i for i, name in enumerate(frame.columns) if name.lower() in text.lower()]
    )


def _columns(frame: Frame) -> tuple[InputColumn, ...]:
    traits = (frame.faults, frame.units, frame.clocks)
    return tuple(
        InputColumn(name, f.type, f.digits, f.scale, f.least, f.zone, *(trait.get(name, "") for trait in traits))
        for name, f in zip(frame.columns, store_of(frame).fields, strict=True)
    )


def _frame(answer: StatementResult, path: str) -> Frame:
    from teashi.data.frame.parquet import rows_of_texts

    names, columns = unique_names(column.name for column in answer.columns), answer.columns
    if answer.rows is None:
        body = Body(store=rows_of_texts(path, [(column.type, column.zone) for column in columns]))
    else:
        body = Body(tuple(tuple(map(_cell, columns, row)) for row in answer.rows))
    traits: dict[str, Any] = {
        f"{trait}s": {name: getattr(c, trait) for name, c in zip(names, columns, strict=True) if getattr(c, trait)}
        for trait in ("fault", "unit", "clock")
    }
    return amended(assemble(names, [column.type for column in columns], body), **traits)


def _cell(column: InputColumn, text: str | None) -> Cell:
    try:
        cell = None if text is None else FROM_TEXT[column.type](text)
    except ValueError:
        raise DataError(f"The result holds the date {text}, which is not in the years 1 to 9999.") from None
    return cell.replace(tzinfo=column.zone) if isinstance(cell, datetime) else cell
