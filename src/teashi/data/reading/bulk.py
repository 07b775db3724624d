"""Large files, whose rows stay in DuckDB.

DuckDB loads every cell as text and decides nothing. A file with anything unusual in its rows is first rewritten by
the code that reads small files.
"""

import codecs
import csv
import glob
import re
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path

import duckdb

from teashi.data.frame.duck import Bound, DuckRows, Field, Held, sql
from teashi.data.frame.frame import Body, Frame
from teashi.data.reading.blocks import crop
from teashi.data.reading.columns import Rules
from teashi.data.reading.delimited import delimited_records
from teashi.data.reading.layout import MAX_CELLS, Layout, Oddities, check_width, find_layout
from teashi.data.reading.options import Options
from teashi.data.reading.rows import FILLER, HEAD, Record
from teashi.data.reading.sheet import Sheet, build_frame, read_columns
from teashi.data.reading.survey import Survey, read_surveyed, survey
from teashi.errors import DataError
from teashi.plumbing.decode import decode_noting
from teashi.text.labels import clean, names_identifier, unique_names
from teashi.text.numbers import read_number

MAX_PARQUET_CELLS = 10 * MAX_CELLS

_MAX_SUSPECTS = 10_000


def read_delimited(source: Path | bytes, options: Options) -> Frame:
    with tempfile.TemporaryDirectory(prefix="teashi-") as folder:
        path, notes = _on_disk(source, folder), []
        if options.encoding or not _is_utf8(path):
            text, note = decode_noting(path.read_bytes(), options.encoding)
            path, notes = _on_disk(text.encode(errors="replace"), folder), [note] if note else []
            del text

        def lines() -> Iterator[str]:
            with path.open(encoding="utf-8-sig", newline="") as stream:
                yield from stream

        backslashes, area = _has_backslash_quote(path), options.area
        whole, separator = delimited_records(lines, options, notes, backslashes=backslashes)

        def records() -> Iterator[Record]:
            return crop(whole(), area) if area else whole()

        layout = replace(find_layout(records(), "line", options.header), strict=options.strict, separator=separator)
        sheet = Sheet(records, layout, offset=area.left - 1 if area else 0, notes=notes)
        oddities, rules = Oddities(), sheet.rules(options.rules)
        raw = None if area or backslashes else _load_as_it_is(sheet, path)
        if raw is None or not _is_all_data(layout, raw, surveys := _surveys(sheet, raw, rules)):
            del raw
            raw = _load_rewritten(sheet, Path(folder, "rows"), oddities)
            surveys = _surveys(sheet, raw, rules)
        return _typed(sheet, raw, surveys, rules, oddities)


def read_parquet(source: Path | bytes, rules: Rules) -> Frame:
    with tempfile.TemporaryDirectory(prefix="teashi-") as folder:
        values = {"path": _literal(_on_disk(source, folder))}
        rows = "read_parquet($path, hive_partitioning = false)"
        try:
            schema = [(name, kind) for name, kind, *_ in sql(f"DESCRIBE FROM {rows}", values)]
            check_width(len(schema))
            if sql(f"SELECT count(*) FROM {rows}", values)[0][0] * len(schema) > MAX_PARQUET_CELLS:
                raise DataError(f"It has more than {MAX_PARQUET_CELLS:,} cells, the limit. Split it.")
            texts = ", ".join(f"{_as_text(f'#{i + 1}', kind)} AS c{i}" for i, (_, kind) in enumerate(schema))
            raw = _text_store(Held(f"SELECT {texts} FROM {rows}", values), len(schema))
        except duckdb.Error as error:
            raise DataError(f"It is not a whole Parquet file: {str(error).splitlines()[0]}") from None

    def records() -> Iterator[Record]:
        offset, count = 0, HEAD
        while offset < raw.count:
            for number, row in enumerate(raw.page(offset, count), offset + 1):
                yield number, [str(cell or "") for cell in row]
            offset, count = offset + count, 100_000

    names = unique_names(clean(name) for name, _ in schema)
    codes = {
        name for name, (_, kind) in zip(names, schema, strict=True) if kind == "VARCHAR" and names_identifier(name)
    }
    fractions = {i for i, (_, kind) in enumerate(schema) if kind.startswith(("DECIMAL", "DOUBLE", "FLOAT"))}
    sheet = Sheet(records, Layout(names, unit="row"), codes=frozenset(codes), numbers=frozenset(fractions))
    rules = sheet.rules(rules)
    return _typed(sheet, raw, _surveys(sheet, raw, rules), rules, Oddities())


def _as_text(column: str, kind: str) -> str:
    if kind.endswith("]") or kind.startswith(("STRUCT", "MAP")):
        return f"to_json({column})::VARCHAR"
    if kind == "TIMESTAMP WITH TIME ZONE":  # which DuckDB would write in this machine's zone
        return f"timezone('UTC', {column})::VARCHAR || 'Z'"
    return f"{column}::VARCHAR"


def _on_disk(source: Path | bytes, folder: str) -> Path:
    if isinstance(source, Path):
        return source
    Path(folder, "file").write_bytes(source)
    return Path(folder, "file")


def _literal(path: Path) -> str:
    """The path made absolute and escaped, since DuckDB would read it as a URL or a glob pattern."""
    return glob.escape(str(path.resolve()))


def _is_utf8(path: Path) -> bool:
    with path.open("rb") as stream, suppress(UnicodeDecodeError):
        return all(True for _ in codecs.iterdecode(iter(lambda: stream.read(1 << 16), b""), "utf-8"))
    return False


def _has_backslash_quote(path: Path) -> bool:
    with path.open("rb") as stream:
        # Each piece runs to a line's end, so that the backslash and the quote are never in different pieces.
        return any(
            b"\\" in piece and b'\\"' in piece
            for piece in iter(lambda: stream.read(1 << 16) + stream.readline(1 << 20), b"")
        )


def _text_store(held: Held, width: int) -> DuckRows:
    return DuckRows.over(held, [Field("text")] * width, (f"c{i}" for i in range(width)))


def _load(path: Path, separator: str, skip: int, width: int) -> DuckRows:
    columns = ", ".join(f"c{i}: 'VARCHAR'" for i in range(width))
    options = (
        f"columns = {{{columns}}}, delim = $separator, skip = {skip:d}, header = false, auto_detect = false, "
        "quote = '\"', escape = '\"', strict_mode = true, compression = 'none', hive_partitioning = false"
    )
    # DuckDB silently drops a surplus cell that is NULL, which could hide the row that an unquoted 1,800 makes too
    # long. So NULL is spelled as a random string, which no cell has.
    values = {"path": _literal(path), "separator": separator, "never": uuid.uuid4().hex}
    held = Held(f"FROM read_csv($path, {options}, nullstr = $never)", values)
    return _text_store(held, width)


def _load_as_it_is(sheet: Sheet, path: Path) -> DuckRows | None:
    """The file loaded directly, if DuckDB can split it and its first rows equal those that Python reads."""
    if len(sheet.layout.separator) > 1 or sheet.layout.separator == " " or len(sheet.layout.names) == 1:
        return None
    try:
        raw = _load(path, sheet.layout.separator, max(0, sheet.layout.start - 1), len(sheet.layout.names))
    except duckdb.Error:
        return None
    ours = [[clean(cell) for cell in row] for _, row in islice(sheet.body(), HEAD)]
    return raw if ours == [[clean(str(cell or "")) for cell in row] for row in raw.page(0, HEAD)] else None


def _is_all_data(layout: Layout, raw: DuckRows, surveys: list[Survey]) -> bool:
    """Whether DuckDB's rows are free of the empty rows, repeated headers and footnotes that the layout leaves out."""
    if any(re.match(' +"', cell) for found in surveys for cell in found.counts):
        return False  # DuckDB sees a quote after one space, but not after two
    first = min(set(range(len(surveys))) - layout.unnamed, default=0)
    others = [i for i in range(len(surveys)) if i != first]
    # Any such row has a blank or a heading in each of the other columns. One column with neither rules them out.
    for i in others:
        marks = {row[i] for row in layout.above if i < len(row)}
        full = surveys[i].complete and sum(surveys[i].counts.values()) == raw.count
        if (
            full
            and not any(map(read_number, marks))
            and all(c.strip(FILLER) and clean(c) not in marks for c in surveys[i].counts)
        ):
            return True
    bound = Bound()
    filler = bound(f"[{FILLER.replace('-', '')}-]*")
    empty = " AND ".join(f"(c{i} IS NULL OR regexp_full_match(c{i}, {filler}))" for i in others)
    names = {row[first] for row in layout.above if len(row) > first and row[first]}
    unusual = " OR ".join([empty, *(f"contains(c{first}, {bound(name)})" for name in names)])
    suspects = sql(f"SELECT DISTINCT * EXCLUDE (n) FROM {raw.rows} WHERE {unusual} LIMIT {_MAX_SUSPECTS}", bound)
    rows = [[str(cell or "") for cell in row] for row in [*suspects, *raw.page(raw.count - 1, 1)]]
    return len(rows) < _MAX_SUSPECTS and not any(
        layout.is_filler(row) or layout.is_repeat(row) or layout.is_heading(row) or layout.is_footnote(row, True)
        for row in rows
    )


def _load_rewritten(sheet: Sheet, path: Path, oddities: Oddities) -> DuckRows:
    with path.open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream, quoting=csv.QUOTE_ALL).writerows(row for _, row in sheet.body(oddities))
    try:
        return _load(path, ",", 0, len(sheet.layout.names))
    except duckdb.Error as error:
        raise DataError(f"Its rows cannot be loaded: {str(error).splitlines()[0]}") from None


def _surveys(sheet: Sheet, raw: DuckRows, rules: Rules) -> list[Survey]:
    head = raw.page(0, HEAD)
    return [
        survey(raw, i, name, [str(row[i] or "") for row in head], rules) for i, name in enumerate(sheet.layout.names)
    ]


def _typed(sheet: Sheet, raw: DuckRows, surveys: list[Survey], rules: Rules, oddities: Oddities) -> Frame:
    counts = [found.counts for found in surveys]
    columns = read_columns(
        sheet, counts, lambda i, rules: read_surveyed(sheet, raw, i, surveys[i], rules), rules, oddities
    )
    changes = {i: (Field.of(column.type, column.values.values()), column.values) for i, column in columns.items()}
    store = raw.recoded(changes).only(list(columns)).settled()
    return build_frame(sheet, columns, counts, Body(store=store), rules, oddities)
