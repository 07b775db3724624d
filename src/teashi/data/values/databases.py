"""The tables of an attached SQLite or DuckDB file. Views are left out, as reading one would run the file's own SQL."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from teashi.data.frame.cells import Row, cell_text, to_cell
from teashi.data.frame.frame import Frame
from teashi.data.reading import read_cells
from teashi.data.reading.totals import with_totals
from teashi.errors import DataError
from teashi.text.labels import quote

MAX_CELLS = 10_000_000

# Any other type of DuckDB's is fetched as text: FLOAT would gain false digits, and a zoned time needs pytz.
_FETCHED = ("DECIMAL", "DOUBLE", "BOOLEAN", "DATE", "BLOB", "VARCHAR")


def outline(path: str, format: str) -> list[tuple[str, int, tuple[str, ...]]]:
    """Each table's name, number of rows and columns."""
    with _connected(path, format) as database:
        return [
            (name, _count(database, table), tuple(name for name, _ in _columns(database, table)))
            for name, table in _tables(database).items()
        ]


def load_table(path: str, format: str, name: str) -> Frame:
    columns, rows = _fetch(path, format, name)
    cells = (
        _typed(name, [row[at] for row in rows], declared=kind == "VARCHAR") for at, (name, kind) in enumerate(columns)
    )
    return with_totals(Frame([name for name, _ in columns], zip(*cells, strict=True)))


def stored_rows(path: str, format: str, name: str) -> list[Row]:
    """The cells as the file has them, before any text is read as a number or a date."""
    return _fetch(path, format, name)[1]


def _fetch(path: str, format: str, name: str) -> tuple[list[tuple[str, str]], list[Row]]:
    with _connected(path, format) as database:
        table = _tables(database)[name]
        columns = _columns(database, table)
        if _count(database, table) * len(columns) > MAX_CELLS:
            raise DataError(
                f"The table {quote(name)} has more than {MAX_CELLS:,} cells, the limit for an attached database. "
                "Give the agent the file as a database, so that it is queried where it is."
            )
        chosen = (_quoted(name) if _is_fetched(kind) else f"{_quoted(name)}::VARCHAR" for name, kind in columns)
        rows = database.execute(f"SELECT {', '.join(chosen)} FROM {table}").fetchall()
    for at, row in enumerate(rows):
        rows[at] = tuple(f"({len(cell):,} bytes)" if isinstance(cell, bytes) else cell for cell in row)
    return columns, rows


@contextmanager
def _connected(path: str, format: str) -> Iterator[Any]:
    database: Any
    failure: type[Exception] = sqlite3.Error
    try:
        if format == "sqlite":
            database = sqlite3.connect(f"{Path(path).as_uri()}?mode=ro&immutable=1", uri=True)
            database.execute("PRAGMA trusted_schema = OFF")
        else:
            import duckdb

            failure = duckdb.Error
            closed = ("enable_external_access", "autoinstall_known_extensions", "autoload_known_extensions")
            database = duckdb.connect(path, read_only=True, config=dict.fromkeys(closed, False))
        with closing(database):
            yield database
    except failure as error:
        reason = str(error).splitlines()[0].replace(path, "the file")[:200]
        raise DataError(f"It is not a database that can be read ({reason}).") from None


def _tables(database: Any) -> dict[str, str]:
    """By the name that the model uses, each table's name in SQL."""
    if isinstance(database, sqlite3.Connection):
        ordinary = "type = 'table' AND rootpage > 0 AND name NOT LIKE 'sqlite!_%' ESCAPE '!'"
        return {name: _quoted(name) for (name,) in database.execute(f"SELECT name FROM sqlite_master WHERE {ordinary}")}
    found = database.execute("SELECT database_name, schema_name, table_name FROM duckdb_tables() ORDER BY 2, 3")
    return {
        name if schema == "main" else f"{schema}.{name}": ".".join(map(_quoted, (catalog, schema, name)))
        for catalog, schema, name in found.fetchall()
    }


def _count(database: Any, table: str) -> int:
    return int(database.execute(f"SELECT count(*) FROM {table}").fetchone()[0])


def _columns(database: Any, table: str) -> list[tuple[str, str]]:
    """Names and types. In SQLite each cell has its own type, so a column's type is empty."""
    described = database.execute(f"SELECT * FROM {table} LIMIT 0").description
    return [(column[0], "" if column[1] is None else str(column[1])) for column in described]


def _is_fetched(kind: str) -> bool:
    whole = kind.endswith(("INT", "INTEGER"))
    return not kind or whole or kind == "TIMESTAMP" or (kind.startswith(_FETCHED) and not kind.endswith("]"))


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _typed(name: str, cells: list[Any], *, declared: bool) -> Sequence[Any]:
    """SQLite keeps dates as text, and amounts too after a CSV import. They are converted if every cell converts."""
    if declared or not any(isinstance(cell, str) for cell in cells):
        return cells
    read = read_cells([name], [[cell_text(to_cell(cell))] for cell in cells])
    return cells if read.types == ("text",) else [row[0] for row in read.rows]
