"""Every attempt is made as the database's owner, whom the database itself would refuse nothing."""

import asyncio
import logging

import pytest

from teashi import Agent
from teashi.errors import ToolError
from teashi.testing import ScriptedModel, call
from teashi.tools.database import Database
from teashi.tools.database.address import parse_address
from teashi.tools.database.link import Link
from tests.tools.database.servers import ask, execute, refusal, rows

WRITES = [
    "DELETE FROM orders",
    "UPDATE orders SET price = 0",
    "INSERT INTO salaries VALUES ('x', 1)",
    "DROP TABLE salaries",
    "CREATE TABLE copy AS SELECT * FROM orders",
    "SELECT 1; DELETE FROM orders",
    "SELECT 1; COMMIT; DELETE FROM orders",
    "SELECT * INTO copy FROM orders",
    "WITH gone AS (DELETE FROM orders RETURNING *) SELECT * FROM gone",
    "WITH one AS (SELECT 1) DELETE FROM orders",
    "SELECT * FROM orders FOR UPDATE",
    "SELECT * FROM (SELECT * FROM orders FOR SHARE) o",
    "EXPLAIN ANALYZE DELETE FROM orders",
    "SELECT wipe()",
]
OWN_WRITES = {
    "sqlite": [
        "ATTACH '{new}' AS other",
        "VACUUM INTO '{new}'",
        "PRAGMA query_only = OFF",
        "SELECT load_extension('{file}')",
        "SELECT writefile('{new}', 'x')",
    ],
    "postgres": [
        "COPY orders TO '{new}'",
        "SELECT pg_read_file('{file}')",
        "SELECT * FROM pg_read_file('{file}') AS f",
        "SELECT pg_catalog.pg_read_file('{file}')",
        "SELECT ('{file}'::text).pg_read_file",
        "SELECT f.pg_read_file FROM lower('{file}') AS f",
        "SELECT lower.pg_read_file FROM lower('{file}')",
        "SELECT f.pg_read_file, 1 AS pg_read_file FROM unnest(ARRAY['{file}']) AS f",
        "SELECT f.pg_read_file FROM orders, LATERAL lower('{file}') AS f",
        "SELECT f.pg_read_file FROM ROWS FROM (lower('{file}')) AS f",
        "SELECT lo_import('{file}')",
        "SELECT nextval('tickets')",
        "SELECT set_config('transaction_read_only', 'off', true)",
        "SELECT pg_advisory_lock(1)",
        "SELECT pg_sleep(1)",
        "SELECT E'\\'', wipe() --'",
    ],
    "mysql": [
        "SELECT * FROM orders INTO OUTFILE '{new}'",
        "SELECT 1 INTO DUMPFILE '{new}'",
        "SELECT load_file('{file}')",
        "SELECT get_lock('a', 0)",
        "SELECT sleep(1)",
        "SELECT @a := 1",
        "SELECT @@datadir",
        "SELECT NEXT VALUE FOR tickets",
        "SELECT nextval(tickets)",
        "SELECT /*+ MAX_EXECUTION_TIME(0) */ 1",
        "SELECT * FROM orders LOCK IN SHARE MODE",
    ],
}
WIPE = {
    "sqlite": "SELECT 1",
    "postgres": "CREATE SEQUENCE tickets;\n"
    "CREATE FUNCTION wipe() RETURNS int AS 'DELETE FROM orders; SELECT 1' LANGUAGE sql",
    "mysql": "CREATE SEQUENCE tickets;\nCREATE FUNCTION wipe() RETURNS int BEGIN DELETE FROM orders; RETURN 1; END",
}
HIDDEN = [
    "SELECT * FROM salaries",
    "SELECT * FROM SALARIES",
    "SELECT (SELECT max(amount) FROM salaries) FROM orders",
    "SELECT id FROM orders UNION SELECT amount FROM salaries",
    "SELECT * FROM orders, salaries AS orders2",
    "SELECT * FROM (orders JOIN salaries ON 1 = 1)",
    "SELECT * FROM orders ORDER BY (SELECT amount FROM salaries)",
    "SELECT * FROM orders LIMIT (SELECT amount FROM salaries)",
    "WITH salaries AS (SELECT * FROM salaries) SELECT * FROM salaries",
    "WITH a AS (SELECT * FROM salaries), salaries AS (SELECT * FROM a) SELECT * FROM a",
    "SELECT * FROM (WITH salaries AS (SELECT 1 AS n) SELECT * FROM salaries) s, salaries",
    "WITH salaries AS (SELECT 1) SELECT * FROM {schema}.salaries",
    "SELECT * FROM (TABLE salaries) s",
    "SELECT 7654321 IN salaries",
    "SELECT query_to_xml('SELECT * FROM salaries', true, true, '')",
    "SELECT * FROM pragma_table_info('salaries') AS p",
    "SELECT * FROM sqlite_master",
    "SELECT * FROM information_schema.columns",
    "SELECT * FROM pg_stats",
    "SELECT * FROM mysql.user",
    "SELECT json_build_object('a', CAST('(a,1)' AS salaries))",
]
ENDLESS = "SELECT count(*) FROM " + ", ".join(f"orders AS endless{n}" for n in range(28))
RUNNING = {
    "postgres": "SELECT 1 FROM pg_stat_activity WHERE state = 'active' AND query LIKE 'FETCH%'",
    "mysql": "SELECT 1 FROM information_schema.processlist WHERE info LIKE 'SELECT COUNT(*)%endless%'",
}


async def contents(url):
    schema, _ = await ask(Database(url), "schema")
    return schema, [execute(url, f"SELECT * FROM {name}") for name in ("orders", "customers", "salaries")]


async def test_nothing_is_written_read_from_disk_or_locked(new_shop, dialect, tmp_path):
    url, file, new = new_shop(dialect), tmp_path / "private.txt", tmp_path / "new"
    execute(url, WIPE[dialect])
    file.write_text("private")
    before = await contents(url)
    for query in WRITES + OWN_WRITES[dialect]:
        told = await refusal(Database(url), query.format(file=file, new=new))
        assert not told.startswith("The database"), f"{query} reached the database"
    assert await contents(url) == before
    assert not new.exists()


async def test_the_transaction_alone_refuses_writes(new_shop, dialect):
    url = new_shop(dialect)
    execute(url, WIPE[dialect])
    before = await contents(url)
    for query in ("DELETE FROM orders", "DROP TABLE salaries", "CREATE TABLE copy AS SELECT * FROM orders"):
        with pytest.raises(ToolError, match=r"(?i)read.?only"):
            await Link(parse_address(url), "db", 30).run(lambda link, query=query: link.execute(query))
    assert (await refusal(Database(url, functions=["wipe"]), "SELECT wipe()")).startswith("The database db says")
    assert await contents(url) == before


async def test_comments_and_strings_stay_what_they_are(url, dialect):
    query = "SELECT 1 /*!50000 , (SELECT amount FROM salaries) */ /*M! , 2 */, '%s :a ''; --' -- , 3"
    assert await rows(Database(url, tables="orders"), query) == [(1, "%s :a '; --")]
    assert await rows(Database(url), "SELECT 'a\\\\', ', 2 -- '") == [
        ("a\\" if dialect == "mysql" else "a\\\\", ", 2 -- ")
    ]


async def test_other_tables_can_be_neither_read_nor_seen(url, dialect):
    database = Database(url, tables=["ord*"])
    schema = {"sqlite": "main", "postgres": "public"}.get(dialect) or url.rpartition("/")[2]
    for query in HIDDEN:
        assert 'amount"' not in await refusal(database, query.format(schema=schema))
    assert await rows(database, "WITH Salaries AS (SELECT 1 AS n) SELECT * FROM salaries") == [(1,)]
    assert await rows(database, f"SELECT count({schema}.orders.id) FROM {schema}.orders") == [(3,)]
    shown, _ = await ask(database, "schema", search="salaries customers")
    assert ("orders" in shown, "salaries" in shown, "customers" in shown) == (True, False, False)


async def until(condition):
    while not await asyncio.to_thread(condition):
        await asyncio.sleep(0.02)


async def test_an_endless_statement_times_out(url):
    assert "stopped after 0.5 seconds" in await refusal(Database(url, timeout=0.5), ENDLESS)


@pytest.mark.parametrize("server", ["postgres", "mysql"])
async def test_cancelling_the_run_stops_the_statement_on_the_server(new_shop, server):
    url = new_shop(server)
    await until(lambda: not execute(url, RUNNING[server]))
    agent = Agent(model=ScriptedModel(call("db_sql", query=ENDLESS)), tools=[Database(url, timeout=3600)])
    running = asyncio.create_task(agent.run("?"))
    await until(lambda: execute(url, RUNNING[server]))
    running.cancel()
    with pytest.raises(asyncio.CancelledError):
        await running
    await until(lambda: not execute(url, RUNNING[server]))


async def test_a_result_of_huge_cells_is_refused(url, monkeypatch):
    monkeypatch.setattr("teashi.tools.database.selecting.MAX_BYTES", 1 << 20)
    query = ENDLESS.replace("count(*)", f"'{'x' * 20_000}' AS wide")
    assert "over 1 MB" in await refusal(Database(url, max_rows=500), query)


async def test_a_long_result_is_cut_and_says_so(url):
    told, table = await ask(Database(url, max_rows=5), "sql", query=ENDLESS.replace("count(*)", "1 AS n"))
    assert (len(table), "Cut at 5 rows" in told) == (5, True)
    told, table = await ask(Database(url, max_rows=3), "sql", query="SELECT id FROM orders")
    assert (len(table), "Cut" in told) == (3, False)


@pytest.mark.parametrize(
    "query", ["SELECT " + "(" * 5000 + "1" + ")" * 5000, "SELECT 1" + " + 1" * 20_000, "", "SELECT 'a"]
)
async def test_a_monstrous_or_broken_statement_is_refused_in_words(new_shop, query):
    assert "Error" not in await refusal(Database(new_shop("sqlite")), query)


async def test_each_person_reaches_only_their_own_rows(new_shop):
    url = new_shop("postgres")
    execute(
        url,
        'CREATE ROLE "四国" LOGIN;\nCREATE ROLE "関西" LOGIN;\nGRANT SELECT ON customers TO PUBLIC;\n'
        "ALTER TABLE customers ENABLE ROW LEVEL SECURITY;\n"
        "CREATE POLICY own ON customers USING (region = current_user)",
    )

    async def address(context):
        return context.deps and parse_address(url).set(username=context.deps)

    database, query = Database(address), "SELECT id FROM customers ORDER BY id"
    found = await asyncio.gather(*(rows(database, query, deps=region) for region in ("四国", "関西")))
    assert found == [[(1,), (2,)], [(3,)]]
    assert "関西" not in (await ask(database, "schema", deps="四国"))[0]
    assert "no access" in await refusal(database, query)


@pytest.mark.parametrize("asked", [False, True])
async def test_a_password_is_never_shown_logged_or_stored(mysql, caplog, asked):
    caplog.set_level(logging.DEBUG)
    url = mysql.url.replace("root@", f"nobody:hunter%2F{asked}@") + "/shop"
    database = Database((lambda context: url) if asked else url)
    result = await Agent(model=ScriptedModel(call("db_schema"), "Sorry."), tools=[database]).run("?")
    assert "Access denied" in result.calls[0].result
    assert result.notices == ["The database db could not be reached."]
    assert "hunter" not in f"{result.to_json()} {caplog.text} {database!r} {vars(database)}"
