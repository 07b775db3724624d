"""The functions that the parent calls in the child process."""

import re
import sys
from collections.abc import Mapping
from contextlib import suppress

import duckdb
from sqlglot import exp

from teashi.data.engine.statement.compiling import Compiler
from teashi.data.engine.statement.functions import OVERFLOW, NumberReader
from teashi.data.engine.statement.lineage import aliases_in
from teashi.data.engine.statement.messages import Input, InputColumn, Reference, StatementResult, Trace
from teashi.data.engine.statement.operations import ROOMS, Overflow, Room
from teashi.data.engine.statement.ordering import MAX_ROWS, arrange
from teashi.data.engine.statement.output import filled_with_zeros, spelled
from teashi.data.engine.statement.parsing import TOO_DEEP, parse, references, sql_of
from teashi.data.engine.statement.precision import Losses
from teashi.data.engine.statement.second_check import checked
from teashi.data.engine.statement.trees import literal
from teashi.data.engine.statement.workspace import NotInFile, Workspace
from teashi.errors import DataError
from teashi.text.labels import quote, shorten

MAX_TEXT_BYTES = 1 << 30
_INLINE_CELLS = 20_000

_spaces: list[Workspace] = []


def tables_read(text: str) -> list[Reference]:
    sys.setrecursionlimit(10_000)  # a sum of 500 columns is a tree 500 deep
    return references(parse(text))


def run(text: str, inputs: Mapping[Reference, Input], result_path: str, memory: int) -> StatementResult | None:
    """None if the files lack a column that the statement reads."""
    space = _workspace(frozenset([result_path, *(table.path for table in inputs.values())]), memory)
    numbers: dict[str, NumberReader] = {}
    losses = Losses()
    try:
        for room in ROOMS:
            with suppress(Overflow):
                while (answer := _attempt(space, text, inputs, result_path, room, numbers, losses)) is None:
                    pass
                return answer
    except NotInFile:
        return None
    except RecursionError:
        raise DataError(TOO_DEEP) from None
    finally:
        space.readers.clear()
        try:
            space.connection.execute("DROP TABLE IF EXISTS result")
        except duckdb.Error:  # after an internal error, DuckDB refuses everything
            _spaces.clear()
    raise DataError("Overflow: a number is too large for its type. SQL computes with at most 38 digits.")


def _workspace(files: frozenset[str], memory: int) -> Workspace:
    """The last workspace is reused only for the very same files, so it never holds another conversation's tables."""
    if _spaces and _spaces[0].identity != (files, memory):
        _spaces.pop().connection.close()
    if not _spaces:
        _spaces.append(Workspace(files, memory))
    return _spaces[0]


def _attempt(
    space: Workspace,
    text: str,
    inputs: Mapping[Reference, Input],
    result_path: str,
    room: Room,
    numbers: dict[str, NumberReader],
    losses: Losses,
) -> StatementResult | None:
    """None if this run met a number that its types did not allow for. `numbers` and `losses` keep it for the next."""
    root = exp.Paren(this=parse(text))
    aliases = aliases_in(root)
    try:
        compiler = Compiler(space, inputs, room, numbers, losses)
        slots, _ = compiler.query(root.this)
        ranking = arrange(root.this)
        select = checked(space, sql_of(root.this))
        if untyped := compiler.arithmetic.untyped:
            space.connection.sql(select)
            raise DataError(
                f"The types in {quote(untyped)} are not known, so it would be inexact. Cast them to DECIMAL."
            )
        names = [f"c{i}" for i in range(len(slots) + (ranking.added if ranking else 0))]
        [(count,)] = space.rows(f"CREATE OR REPLACE TEMP TABLE result({', '.join(names)}) AS {select}")
        types = [str(column[1]) for column in space.connection.execute("FROM result LIMIT 0").description]
        if len(types) != len(names):
            raise DataError("An expression here makes several columns. Select each by itself.")
        if compiler.texts.met_more_places:
            return None
        compiler.texts.report()
        notes = [*_notes(space, compiler, room), *losses.notes, *(ranking.cut(space) if ranking else ())]
        notes += [note for i, slot in enumerate(slots) for note in filled_with_zeros(space, slot, types[i], names[i])]
        trace = Trace(tuple(slot.flow for slot in slots), aliases)
        found = [spelled(space, slot, types[i], names[i]) for i, slot in enumerate(slots)]
        return _answer(space, found, count, result_path, notes, trace)
    except duckdb.Error as error:
        if losses.learn(str(error)):
            return None
        raise _explained(error) from None


def _notes(space: Workspace, compiler: Compiler, room: Room) -> list[str]:
    notes = compiler.notes
    for check in compiler.joins:
        with suppress(duckdb.Error):  # a join that reads an outer query's row cannot be counted alone
            notes += check.notes(space.rows(compiler.alone(check.select))[0])
    for column in compiler.used:
        if column.too_wide and column.kind.size:
            notes.append(f"Column {column} was rounded to {column.kind.scale} places.")
    if len(zones := {str(column.about.zone) for column in compiler.used if column.about.zone}) > 1:
        notes.append(f"The times are in different zones, {' and '.join(sorted(zones))}, and were not converted.")
    if compiler.arithmetic.exactly.coarse:
        notes.append("A quotient was multiplied by so much that the last digits may be off. Multiply before dividing.")
    if room.rounds:
        notes.append(f"To fit in 38 digits, products and quotients were rounded to {room.places} places.")
    return list(dict.fromkeys(notes))


def _answer(
    space: Workspace, found: list[tuple[InputColumn, str]], count: int, path: str, notes: list[str], trace: Trace
) -> StatementResult:
    if count > MAX_ROWS:
        raise DataError(f"The result has over {MAX_ROWS:,} rows, which is the limit. Filter or group it.")
    lengths = [f"coalesce(sum(strlen({text})), 0)" for column, text in found if column.type == "text"]
    if lengths and sum(space.rows(f"SELECT {', '.join(lengths)} FROM result")[0]) > MAX_TEXT_BYTES:
        raise DataError("The result holds over 1 GiB of text, which is the limit. Filter or group it.")
    select = f"SELECT {', '.join(f'{text} AS c{i}' for i, (_, text) in enumerate(found))} FROM result"
    inline = count * len(found) <= _INLINE_CELLS
    rows = space.rows(select if inline else f"COPY ({select}) TO {literal(path)} (FORMAT parquet, USE_TMP_FILE false)")
    return StatementResult(tuple(column for column, _ in found), rows if inline else None, tuple(notes), trace)


def _explained(error: duckdb.Error) -> Exception:
    """DuckDB's own words, without the rewritten statement that it would quote."""
    message = re.split(r"\n\s*(?:LINE \d+:|Candidate functions:|At:)", str(error))[0]
    too_large = re.search(
        r"(?i)overflow|out of range (?:for|of) the|Needed (?:scale|width)|(?:cast|Casting) value", message
    )
    if OVERFLOW in message or (
        too_large and isinstance(error, duckdb.OutOfRangeException | duckdb.ConversionException)
    ):
        return Overflow()
    if isinstance(error, duckdb.OutOfMemoryException):
        return DataError("The query needs more memory than it may use. Filter or group before joining or sorting.")
    if re.search(r"(?:~~|substr\w*|left|right|length)\((?:DATE|TIMESTAMP|BIGINT|DECIMAL)", message):
        message += " That column is not text: use strftime(x, '%Y-%m') for a date, or x::TEXT."
    return DataError(shorten(" ".join(message.split()), 600))
