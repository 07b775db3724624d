"""Large files, whose rows stay in DuckDB.

DuckDB loads every cell as text and decides nothing. Cells in a plain spelling, such as 1800 or 2026-08-01, are shown
to the rules in `columns` by example, and all others one by one. A file with anything unusual in its rows is first
rewritten by the code that reads small files.
"""

import codecs
import csv
import glob
import re
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

import duckdb

from teashi.data.decode import decode
from teashi.data.labels import SPACES, clean, names_identifier, unique_names
from teashi.data.reading.columns import CellFault, Column, Rules, read_column, read_text
from teashi.data.reading.delimited import delimited_sheet
from teashi.data.reading.layout import FILLER, HEAD, Layout, Record, check_width
from teashi.data.reading.records import MAX_CELLS
from teashi.data.reading.sheet import Sheet, finish, kept
from teashi.data.reading.totals import HINT
from teashi.data.store import Bound, Field, Held, Store, sql
from teashi.data.table import Body, Table
from teashi.errors import DataError

MAX_PARQUET_CELLS = 10 * MAX_CELLS

# For each type: its plain spelling, and what tells apart the plain cells that the rules could treat differently.
_NUMBER = (
    "regexp_full_match({0}, '0|-?[1-9][0-9]{{0,40}}|-?(0|[1-9][0-9]{{0,40}})[.][0-9]{{1,40}}')",
    "strpos({0}, '.'), suffix({0}, '.0')",
)
_DAY = "[12][0-9]{{3}}-[0-9]{{2}}-[0-9]{{2}}"
_PLAIN = {
    "integer": _NUMBER,
    "decimal": _NUMBER,
    "datetime": (
        f"regexp_full_match({{0}}, '{_DAY}[ T][012][0-9]:[0-9]{{{{2}}}}:[0-9]{{{{2}}}}([.][0-9]{{{{1,6}}}})?') "
        "AND try_cast({0} AS TIMESTAMP) IS NOT NULL",
        "strpos({0}, '.')",
    ),
}
_UNUSUAL_TEXT = f"^[={SPACES}]|[{SPACES}]$|^.?.?$|{HINT}"
_MAX_SUSPECTS = 10_000


def read_delimited(source: Path | bytes, separator: str | None, header: int | None, rules: Rules) -> Table:
    with tempfile.TemporaryDirectory(prefix="teashi-") as folder:
        path = _on_disk(source, folder)
        if not _is_utf8(path):
            data = decode(path.read_bytes()).encode()
            path = _on_disk(data, folder)
            del data

        def lines() -> Iterator[str]:
            with path.open(encoding="utf-8-sig", newline="") as stream:
                yield from stream

        sheet = delimited_sheet(lines, separator, header)
        notes = list(sheet.layout.notes)
        raw = _load_as_it_is(sheet, path) or _load_rewritten(sheet, Path(folder, "rows"), notes)
        return _typed(sheet, raw, rules, notes)


def read_parquet(source: Path | bytes, rules: Rules) -> Table:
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
    return _typed(Sheet(records, Layout(names, unit="row"), codes=frozenset(codes)), raw, rules, [])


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
    """DuckDB takes a path for a pattern or a URL."""
    return glob.escape(str(path.resolve()))


def _is_utf8(path: Path) -> bool:
    with path.open("rb") as stream, suppress(UnicodeDecodeError):
        return all(True for _ in codecs.iterdecode(iter(lambda: stream.read(1 << 16), b""), "utf-8"))
    return False


def _text_store(held: Held, width: int) -> Store:
    return Store.over(held, [Field("text")] * width, (f"c{i}" for i in range(width)))


def _load(path: Path, separator: str, skip: int, width: int) -> Store:
    columns = ", ".join(f"c{i}: 'VARCHAR'" for i in range(width))
    options = (
        f"columns = {{{columns}}}, delim = $separator, skip = {skip:d}, header = false, auto_detect = false, "
        "quote = '\"', escape = '\"', strict_mode = true, compression = 'none', hive_partitioning = false"
    )
    # DuckDB drops a surplus cell that is NULL, which would hide a split 1,800. So no cell is NULL until it is loaded.
    cells = ", ".join(f"nullif(c{i}, '') AS c{i}" for i in range(width))
    values = {"path": _literal(path), "separator": separator, "never": uuid.uuid4().hex}
    held = Held(f"SELECT {cells} FROM read_csv($path, {options}, nullstr = $never)", values)
    return _text_store(held, width)


def _load_as_it_is(sheet: Sheet, path: Path) -> Store | None:
    """The rows, unless there is a sign that the layout's rules would give other ones."""
    layout, width = sheet.layout, len(sheet.layout.names)
    if len(sheet.separator) > 1 or sheet.separator == " " or width == 1:
        return None
    try:
        raw = _load(path, sheet.separator, max(0, layout.start - 1), width)
    except duckdb.Error:
        return None
    first = min(set(range(width)) - layout.unnamed, default=0)
    bound = Bound()
    filler = bound(f"[{FILLER.replace('-', '')}-]*")
    blank = "({0} IS NULL OR (({0} < '0' OR {0} >= '=') AND regexp_full_match({0}, {1})))"
    empty = " AND ".join(blank.format(f"c{i}", filler) for i in range(width) if i != first)
    names = {row[first] for row in layout.above if len(row) > first and row[first]}
    repeats = [f"contains(c{first}, {bound(name)})" for name in names]
    late_quotes = [f"starts_with(c{i}, '  ') AND starts_with(ltrim(c{i}), '\"')" for i in range(width)]
    unusual = " OR ".join([empty, *repeats, *late_quotes])
    suspects = sql(f"SELECT DISTINCT * EXCLUDE (n) FROM {raw.rows} WHERE {unusual} LIMIT {_MAX_SUSPECTS}", bound)
    rows = [[cell or "" for cell in row] for row in suspects]
    if len(rows) == _MAX_SUSPECTS or any(
        layout.is_filler(row) or layout.is_repeat(row) or layout.is_footnote(row, after_gap=True) for row in rows
    ):
        return None
    if any(re.match(' +"', cell) for row in rows for cell in row):  # DuckDB allows one space before a quote
        return None
    ours = [[clean(cell) for cell in row] for _, row in islice(sheet.body(), HEAD)]
    return raw if ours == [[clean(str(cell or "")) for cell in row] for row in raw.page(0, HEAD)] else None


def _load_rewritten(sheet: Sheet, path: Path, notes: list[str]) -> Store:
    with path.open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream, quoting=csv.QUOTE_ALL).writerows(row for _, row in sheet.body(notes))
    try:
        return _load(path, ",", 0, len(sheet.layout.names))
    except duckdb.Error as error:
        raise DataError(f"Its rows cannot be loaded: {str(error).splitlines()[0]}") from None


def _typed(sheet: Sheet, raw: Store, rules: Rules, notes: list[str]) -> Table:
    rules = sheet.rules(rules)
    head = raw.page(0, 5 * HEAD)
    surveys = [_survey(sheet, raw, i, [str(row[i] or "") for row in head], rules) for i in range(len(raw.fields))]
    columns = kept(sheet, {i: column for i, (_, column) in enumerate(surveys)})
    changes = {i: (Field.of(column.type, column.values.values()), column.values) for i, column in columns.items()}
    store = raw.recoded(changes).only(list(columns)).settled()
    return finish(sheet, columns, [counts for counts, _ in surveys], Body(store=store), notes)


def _survey(sheet: Sheet, raw: Store, i: int, head: list[str], rules: Rules) -> tuple[dict[str, int], Column]:
    """The cells that the rules need to see, and their verdict. The first rows only choose how to ask."""
    name, c = sheet.layout.names[i], f"c{i}"
    guess = None
    with suppress(CellFault):
        first = read_column(name, dict.fromkeys(head, 1), rules)
        guess = first.type if any(value is not None for value in first.values.values()) else None
    if guess in _PLAIN:
        plain, shape = (template.format(c) for template in _PLAIN[guess])
        groups = sql(
            f"SELECT min({c}), max({c}), count(*) FROM {raw.rows} WHERE {c} IS NOT NULL "
            f"GROUP BY CASE WHEN {plain} THEN NULL ELSE {c} END, strlen({c}), {shape} ORDER BY min(n)"
        )
        counts = {}
        for low, high, count in groups:
            counts[low], counts[high] = count // 2, count - count // 2 if low != high else count
        column = sheet.column(i, counts, rules)
        # With a decimal comma, or as day numbers, plain cells do not mean what DuckDB would make of them.
        field = Field.of(column.type, column.values.values())
        if column.type in _PLAIN and all(
            (field.text(column.values[cell]) or "")[:19] == cell.replace("T", " ")[:19]
            for low, high, _ in groups
            for cell in ((low, high) if low != high else ())
        ):
            return counts, column
    labels = raw.labels(i)
    if labels is None and guess == "text":
        bound = Bound()
        counts = raw.counts(i, f"(regexp_matches({c}, {bound(_UNUSUAL_TEXT)}) OR nfc_normalize({c}) <> {c})", bound)
        counts.setdefault(next(filter(None, head)), 1)  # so that a column without a name is seen to hold something
        return counts, read_text(name, counts, merge=False)
    counts = raw.counts(i) if labels is None else labels
    return counts, sheet.column(i, counts, rules)
