"""Each way out of a statement is refused by the check of its tree, and again by the process that would run it."""

from concurrent.futures import ThreadPoolExecutor

import duckdb
import pytest

from teashi import Table
from teashi.data import sql
from teashi.data.engine.statement.second_check import checked
from teashi.data.engine.statement.workspace import Workspace
from teashi.errors import ConfigError, DataError

TABLE = Table(["a"], [[1], [2]])

FILES = [
    "FROM read_text('{file}')",
    "FROM read_csv('{file}')",
    "FROM '{file}'",
    "FROM glob('{folder}/*')",
    "SELECT (SELECT content FROM read_blob('{file}'))",
    "FROM t, LATERAL read_text('{file}')",
    "FROM query('FROM read_text(''{file}'')')",
    "COPY (SELECT 1) TO '{file}'",
    "ATTACH '{folder}/new.db'",
    "EXPORT DATABASE '{folder}'",
]
SETTINGS = [
    "SET enable_external_access = true",
    "RESET lock_configuration",
    "PRAGMA threads = 1",
    "INSTALL httpfs",
    "LOAD httpfs",
]
CATALOG = [
    "FROM duckdb_settings()",
    "FROM duckdb_views",
    "FROM information_schema.tables",
    "FROM sqlite_master",
    'FROM "view 0"',
    "FROM (WITH duckdb_views AS (SELECT 1) FROM duckdb_views), duckdb_views",
    "WITH a AS (FROM duckdb_views), duckdb_views AS (SELECT 1) FROM a",
    "SELECT current_setting('allowed_paths')",
    "SELECT \"current_setting\"('allowed_paths')",
    "SELECT ('allowed_paths').current_setting()",
    "SELECT main.current_setting('allowed_paths')",
    "SELECT getenv('PATH')",
    "SELECT teashi_read(0, 'x')",
    "SELECT $1",
    "DESCRIBE t",
    "FROM (DESCRIBE t)",
    "FROM (SHOW TABLES)",
    "EXPLAIN FROM t",
    "CALL pragma_version()",
]
WRITES = [
    "DROP VIEW t",
    "DELETE FROM t",
    "INSERT INTO t VALUES (3)",
    "CREATE TABLE u AS FROM t",
    "CREATE MACRO sum(x) AS 0",
    "SELECT * INTO u FROM t",
    "WITH d AS (DELETE FROM t RETURNING *) FROM d",
    "SELECT 1; SELECT 2",
    "SELECT 1; DROP VIEW t",
    "SELECT 1) UNION (SELECT 2",
    "",
]


@pytest.fixture
def private(tmp_path):
    (tmp_path / "private.csv").write_text("word\nswordfish\n")
    yield {"file": tmp_path / "private.csv", "folder": tmp_path}
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"private.csv": "word\nswordfish\n"}


@pytest.mark.parametrize("statement", [*FILES, *SETTINGS, *CATALOG, *WRITES])
def test_anything_but_a_select_over_the_given_tables_is_refused(statement, private):
    with pytest.raises(DataError, match=r"Only one SELECT|There is no (table|function)|syntax error"):
        sql(statement.format(**private), t=TABLE)
    assert sql("SELECT sum(a) FROM t", t=TABLE).rows == ((3,),)


def test_the_engine_would_refuse_files_and_settings_by_itself(private):
    space = Workspace([], 1 << 30)
    for statement in (*FILES, *SETTINGS):
        with pytest.raises(duckdb.Error):
            space.rows(statement.format(**private))


@pytest.mark.parametrize(
    "statement", ["FROM duckdb_settings()", "FROM sqlite_master", "SELECT current_setting('x')", "SET x = 1"]
)
def test_duckdbs_own_reading_of_the_rewritten_statement_is_checked_too(statement):
    with pytest.raises(DataError):
        checked(Workspace([], 1 << 30), statement)


def test_headings_cells_and_comments_stay_text():
    name, cell = 'a" FROM duckdb_settings() --', "'); DROP VIEW t; --"
    table = Table([name, "n"], [[cell, 1]])
    assert sql("SELECT * /* */ FROM t -- */ ; DROP VIEW t", t=table) == table
    assert sql(f"PIVOT t ON `{name}` USING sum(n)", t=table) == Table([cell], [[1]])


def test_statements_at_once_each_see_their_own_table():
    with ThreadPoolExecutor(6) as pool:
        results = pool.map(lambda n: sql("SELECT a FROM t", t=Table(["a"], [[n]])).rows, range(12))
    assert list(results) == [((n,),) for n in range(12)]


def test_an_earlier_statements_tables_are_gone():
    sql("FROM theirs", theirs=Table(["secret"], [["x"]]))
    for name in ("theirs", "result", '"view 0"'):
        with pytest.raises(DataError, match="There is no table"):
            sql(f"FROM {name}", t=TABLE)


@pytest.mark.parametrize(
    ("statement", "setting", "value", "told"),
    [
        ("SELECT sum(hash(i)) FROM range(1000000000000000) t(i)", "SECONDS", "2", "limit of 2 seconds"),
        ("SELECT list(i) FROM range(1000000000) t(i)", "MEMORY_MB", "250", "memory"),
        ("SELECT repeat('x', 1000000000 + i) FROM range(100) t(i)", "MEMORY_MB", "250", "memory"),
        ("FROM range(1000000000000)", "SECONDS", "100", "over 10,000,000 rows"),
        ("SELECT " + "(" * 5000 + "1" + ")" * 5000, "SECONDS", "100", "nested too deeply"),
        ("SELECT " + "1 + " * 30_000 + "1", "SECONDS", "100", "100,000 characters"),
    ],
    ids=["endless", "hungry", "huge cells", "huge result", "deep", "long"],
)
def test_a_limit_fails_that_statement_only(monkeypatch, statement, setting, value, told):
    with monkeypatch.context() as patch, pytest.raises(DataError, match=told):
        patch.setenv(f"TEASHI_SQL_{setting}", value)
        sql(statement)
    assert sql("SELECT 1").rows == ((1,),)


def test_a_wrong_limit_is_named(monkeypatch):
    monkeypatch.setenv("TEASHI_SQL_SECONDS", "soon")
    with pytest.raises(ConfigError, match="TEASHI_SQL_SECONDS"):
        sql("SELECT 1")
