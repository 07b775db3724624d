"""Tables in Parquet files, with exact decimals: for the process that runs SQL, and for storing large tables."""

import glob
import json
import os
import tempfile
import threading
import uuid
import weakref
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import timedelta, timezone, tzinfo
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Any

import duckdb

from teashi.data.frame.cells import NUMERIC, WIDEST_DECIMAL, ColumnType
from teashi.data.frame.duck import Bound, DuckRows, Field, Held, sql
from teashi.data.frame.frame import Frame, is_left_out, store_of
from teashi.errors import DataError
from teashi.text.decimals import MAX_DIGITS

MAX_CELLS = 500_000_000

_KEY = "teashi"
_lock = threading.Lock()
_FILE = "read_parquet($path, hive_partitioning = false)"


@dataclass(frozen=True)
class Exported:
    """A file of the columns n, total, c0, c1, ... It lasts as long as this object."""

    path: str
    columns: frozenset[int]
    totals: int


@cache
def _folder() -> tempfile.TemporaryDirectory[str]:
    """Readable by this user alone, and removed at exit."""
    return tempfile.TemporaryDirectory(prefix="teashi-", ignore_cleanup_errors=True)


def scratch_path(name: str = "") -> str:
    with _lock:  # of two folders that were made at once, the one that is not kept would be removed
        folder = _folder().name
    return os.path.join(os.path.realpath(folder), f"{name or uuid.uuid4().hex}.parquet")


def _remove(path: str) -> None:
    with suppress(OSError):
        os.remove(path)


@contextmanager
def _scratch() -> Iterator[Path]:
    path = scratch_path()
    try:
        yield Path(path)
    finally:
        _remove(path)


def exported(frame: Frame, columns: Collection[int] | None = None) -> Exported:
    """A file with at least these columns. It is written at most twice for a table: the second time with them all."""
    totals = [total for total in frame.totals if is_left_out(frame, total)]
    key, every = repr([total.cells for total in totals]), range(len(frame.columns))
    wanted = frozenset(every if columns is None else columns)
    file: Exported | None = frame.body.exports.get(key)
    if file is None or not wanted <= file.columns:
        wanted = frozenset(every) if file else wanted
        store, bound, path = store_of(frame), Bound(), scratch_path()
        known = [{frame.columns.index(name): text for name, text in total.cells.items()} for total in totals]
        is_total = f"true IN ({', '.join(store.holding(cells, bound) for cells in known)})" if known else "false"
        cells = "".join(f", {_typed(store.fields[i], f'c{i}')} AS c{i}" for i in sorted(wanted))
        _write(f"SELECT n, ({is_total}) AS total{cells} FROM {_in_order(store)}", path, bound, "uncompressed")
        count = sql(f"SELECT count(*) FROM {store.rows} WHERE {is_total}", bound)[0][0] if totals else 0
        file = frame.body.exports[key] = Exported(path, wanted, count)
        weakref.finalize(file, _remove, path)
    return file


def _in_order(store: DuckRows) -> str:
    return store.rows if len(store.held) == 1 else f"{store.rows} ORDER BY n"


def _write(select: str, path: str | Path, bound: Bound, compression: str, more: str = "") -> None:
    try:
        options = f"FORMAT parquet, WRITE_BLOOM_FILTER false, COMPRESSION {compression}{more}"
        sql(f"COPY ({select}) TO {bound(str(path))} ({options})", bound)
    except duckdb.IOException as error:
        _remove(str(path))
        raise DataError(f"The table could not be written to the temporary folder: {error}") from None


def _typed(field: Field, kept: str) -> str:
    """SQL for a kept value in a type that any reader knows. A number that is too wide for all of them is text."""
    width, scale = field.digits + field.scale, field.scale
    if field.type not in NUMERIC or (not scale and field.sql_type == "BIGINT"):
        return kept
    if field.sql_type == "BIGINT":
        return f"({kept}::DECIMAL(18,0) * {Decimal(1).scaleb(-scale):f})::DECIMAL({width},{scale})"
    text = f"({kept}::VARCHAR)"
    if scale:
        digits = f"(repeat('0', {scale + 1} - strlen(ltrim({text}, '-'))) || ltrim({text}, '-'))"
        text = f"if({text}[1] = '-', '-', '') || left({digits}, -{scale}) || '.' || right({digits}, {scale})"
    return text if width > WIDEST_DECIMAL else f"({text})::DECIMAL({width},{scale})"


def rows_of_texts(path: str, columns: Sequence[tuple[ColumnType, tzinfo | None]]) -> DuckRows:
    """The rows of a file whose columns c0, c1, ... hold cells as `cell_text` writes them."""
    values, fields = {"path": glob.escape(path)}, []
    for i, (kind, zone) in enumerate(columns):
        point = f"strpos(c{i} || '.', '.')"
        places = f"greatest(strlen(c{i}) - {point}, 0)"
        before = f"{point} - 1 - (c{i}[1] = '-')::INT"
        sizes = f"SELECT max({places}), min({places}), max({before}) FROM {_FILE} WHERE c{i} IS NOT NULL"
        scale, least, digits = (size or 0 for size in sql(sizes, values)[0]) if kind in NUMERIC else (0, 0, 0)
        fields.append(Field(kind, scale, least, digits, zone))
    return _loaded(values, fields, [f"c{i}" for i in range(len(fields))])


def to_parquet(frame: Frame, about: dict[str, Any]) -> bytes:
    """A file that any Parquet reader opens. `about` goes into its metadata, and comes back from `from_parquet`."""
    store, bound = store_of(frame), Bound()
    offsets = [field.zone.utcoffset(None) if field.zone else None for field in store.fields]
    sizes = [
        [field.type, field.scale, field.least, field.digits, None if offset is None else offset.total_seconds()]
        for field, offset in zip(store.fields, offsets, strict=True)
    ]
    names = ['"' + name.replace('"', '""').replace("\0", " ") + '"' for name in frame.columns]
    columns = ", ".join(f"{_typed(field, f'c{i}')} AS {names[i]}" for i, field in enumerate(store.fields))
    metadata = f", KV_METADATA {{{_KEY}: {bound(json.dumps([about, sizes]))}}}"
    with _scratch() as path:
        _write(f"SELECT {columns} FROM {_in_order(store)}", path, bound, "zstd", metadata)
        return path.read_bytes()


def from_parquet(data: bytes) -> tuple[DuckRows, dict[str, Any]] | None:
    """None for a file that `to_parquet` did not write."""
    with _scratch() as path:
        path.write_bytes(data)
        values = {"path": glob.escape(str(path)), "key": _KEY}
        try:
            if not (found := sql("SELECT value FROM parquet_kv_metadata($path) WHERE key = encode($key)", values)):
                return None
            about, sizes = json.loads(found[0][0])
            fields = [_field(*size) for size in sizes]
            if sql(f"SELECT count(*) FROM {_FILE}", values)[0][0] * len(fields) > MAX_CELLS:
                raise DataError(f"The table has more than {MAX_CELLS:,} cells, the limit.")
            return _loaded(values, fields, [f"(#{i + 1}::VARCHAR)" for i in range(len(fields))]), dict(about)
        except (duckdb.Error, ArithmeticError, LookupError, TypeError, ValueError) as error:
            raise DataError(f"This Parquet file cannot be read: {str(error).splitlines()[0]}") from None


def _field(kind: ColumnType, scale: int, least: int, digits: int, offset: float | None) -> Field:
    """The file may come from another agent, and these go into SQL."""
    if not all(type(size) is int and 0 <= size <= MAX_DIGITS + 1 for size in (scale, least, digits)):
        raise ValueError("its metadata is damaged")
    return Field(kind, scale, least, digits, None if offset is None else timezone(timedelta(seconds=offset)))


def _loaded(values: dict[str, str], fields: Sequence[Field], texts: Sequence[str]) -> DuckRows:
    columns = ", ".join(
        f"{field.cast(text)} AS c{i}" for i, (field, text) in enumerate(zip(fields, texts, strict=True))
    )
    held = Held(f"SELECT {columns} FROM {_FILE}", values)
    return DuckRows.over(held, fields, (f"c{i}" for i in range(len(fields))))
