import sys

import pytest

from teashi import Agent
from teashi.core.catalog import Catalog, CatalogColumn, CatalogTable, catalog_text, parse_catalog
from teashi.errors import ConfigError
from teashi.testing import ScriptedModel, call
from teashi.tools.database import Database
from tests.tools.database.servers import ask, execute, refusal, rows


async def test_the_schema_shows_the_dialect_keys_and_labels(url, dialect):
    catalog = parse_catalog((await ask(Database(url), "schema", search="何もない"))[0])
    columns = {f"{table.name}.{column.name}": column for table in catalog.tables for column in table.columns}
    assert (catalog.dialect, len(catalog.tables), catalog.total) == (dialect, 3, 3)
    assert (columns["orders.id"].key, columns["orders.customer_id"].references) == (True, "customers.id")
    assert "12, 2" in columns["orders.price"].type
    assert (columns["customers.region"].values, columns["customers.name"].values) == (("四国", "関西"), ())


def test_awkward_names_survive_the_schemas_text():
    odd = CatalogColumn('a "b", c', "ENUM", "x -- y", True, "other.t.id", ("it's", "a, b"))
    catalog = Catalog("postgres", (CatalogTable("s.売上 表", (odd, CatalogColumn("n", "")), "税込"),), 9)
    assert parse_catalog(catalog_text(catalog)) == catalog


@pytest.mark.parametrize("server", ["postgres", "mysql"])
async def test_a_table_is_found_by_its_comments(new_shop, server):
    url = new_shop(server)
    comments = {
        "postgres": "CREATE SCHEMA erp;\nCREATE TABLE erp.z9 (k int);\n"
        "COMMENT ON TABLE erp.z9 IS '在庫の一覧';\nCOMMENT ON COLUMN erp.z9.k IS '箱数'",
        "mysql": "CREATE TABLE z9 (k int COMMENT '箱数') COMMENT '在庫の一覧'",
    }
    execute(url, comments[server])
    first = parse_catalog((await ask(Database(url), "schema", search="在庫は？"))[0]).tables[0]
    assert (first.comment, first.columns[0].comment) == ("在庫の一覧", "箱数")
    assert await rows(Database(url, tables=first.name), f"SELECT count(*) FROM {first.name}") == [(0,)]


async def test_a_thousand_tables_a_wide_one_and_a_broken_view_fit_a_small_context(new_shop):
    url = new_shop("sqlite")
    tables = [f"CREATE TABLE log_{n} (id INTEGER PRIMARY KEY, note_{n} TEXT)" for n in range(1000)]
    wide = f"CREATE TABLE survey ({', '.join(f'answer_{n} TEXT' for n in range(500))}, rainfall REAL)"
    execute(url, ";\n".join(["BEGIN", *tables, wide, "CREATE VIEW broken AS SELECT * FROM gone"]))
    shown, _ = await ask(Database(url), "schema", search="orders", context_tokens=8192)
    assert [table.name for table in parse_catalog(shown).tables[:2]] == ["orders", "customers"]
    assert (len(shown) <= 8192 // 6, "of 1004 tables" in shown) == (True, True)
    shown, _ = await ask(Database(url), "schema", search="rainfall", context_tokens=8192)
    assert (len(shown) <= 8192 // 6, parse_catalog(shown).tables[0].columns[0].name) == (True, "rainfall")


async def test_an_error_gives_the_nearest_names(url, dialect):
    database, mark = Database(url), "`" if dialect == "mysql" else '"'
    assert 'nearest are: "orders"' in await refusal(database, "SELECT * FROM oders")
    assert 'are: "数量"' in await refusal(database, f"SELECT sum({mark}数料{mark}) FROM orders")
    assert "stddev" in await refusal(database, "SELECT stdev(price) FROM orders")
    told, _ = await ask(database, "sql", query="SELECT count(*) FROM customers WHERE region = '四国地方'")
    assert '"四国地方" was not seen in column "region". It has: "四国"' in told


async def test_a_result_knows_its_statement_and_tables(url):
    query = "SELECT region, count(*) AS n FROM Orders o JOIN customers c ON c.id = o.customer_id GROUP BY region"
    _, table = await ask(Database(url, "shop"), "sql", query=query)
    assert (table.columns, table.types) == (("region", "n"), ("text", "integer"))
    assert (table.origin.tool, table.origin.arguments) == ("shop_sql", {"query": query})


async def answered(database, query, answer):
    model = ScriptedModel(call("db_sql", query=query), answer, answer)
    return await Agent(model=model, tools=[database]).run("How much?")


@pytest.mark.parametrize(
    ("query", "sourced"),
    [
        ("SELECT amount FROM salaries WHERE amount > 4321", True),
        ("WITH s AS (SELECT * FROM salaries) SELECT round(sum(amount), 2) FROM s", True),
        ("SELECT 7654321", False),
        ("SELECT 7654000 + 321 FROM salaries", False),
        ("WITH s AS (SELECT 7654318 AS n) SELECT max(n) + count(*) FROM s, orders", False),
    ],
)
async def test_only_figures_from_the_data_are_sources(url, query, sourced):
    result = await answered(Database(url), query, "It is 7,654,321.")
    assert (result.tables[0].rows, not result.unverified) == (((7654321,),), sourced)


async def test_the_source_line_shows_the_statement_its_tables_and_a_cut(new_shop):
    text = (await answered(Database(new_shop("sqlite"), max_rows=2), "SELECT id FROM orders", "{{v1}}")).text
    assert all(part in text.splitlines()[-1] for part in ("SELECT id FROM orders", "db (orders)", "Cut at 2 rows"))


async def test_recursion_unions_and_limits_keep_their_meaning(url):
    query = """WITH RECURSIVE orders(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM orders WHERE n < 4)
        SELECT orders.n FROM orders UNION ALL SELECT 9 ORDER BY 1 DESC LIMIT 3 OFFSET 1;"""
    assert await rows(Database(url), query) == [(4,), (3,), (2,)]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["reader:hunter2@host/shop"], "a URL such as"),
        (["postgresql://reader:hunter2@x@host/shop"], "%40"),
        (["postgresql://reader:hunter2@host:port/shop"], "a URL such as"),
        (["postgress://reader:hunter2@host/shop"], "no dialect postgress"),
        (["mysql://reader:hunter2@host/shop"], r"teashi\[mysql\]"),
        (["sqlite://"], "Name a file"),
        (["shop.db", "販売"], "ASCII"),
        (["shop.db", "db", []], "is empty"),
    ],
)
def test_a_wrong_setting_is_named_at_once(monkeypatch, arguments, message):
    monkeypatch.setitem(sys.modules, "pymysql", None)
    with pytest.raises(ConfigError, match=message) as raised:
        Database(*arguments)
    assert "hunter2" not in str(raised.value)


async def test_a_missing_file_is_not_created(tmp_path):
    assert "there is no file no.db" in await refusal(Database(tmp_path / "no.db"), "SELECT 1")
    assert list(tmp_path.iterdir()) == []
