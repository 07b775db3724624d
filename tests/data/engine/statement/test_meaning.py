"""A statement is rewritten before it runs, and must still mean what it means to DuckDB."""

from datetime import date, datetime, timedelta, timezone
from decimal import Decimal

import duckdb
import pytest

from teashi import Table
from teashi.data import Document, read_table, sql
from teashi.data.frame.frame import amended

ORDERS = [(1, "a", 10, 3), (2, "b", 20, None), (3, "a", 5, 7), (4, "c", 40, 1), (5, None, 8, 2)]
SHOPS = [("a", "east", 2), ("b", "west", 1), ("d", "east", 9)]
TABLES = {"o": Table(["id", "shop", "price", "qty"], ORDERS), "s": Table(["shop", "area", "qty"], SHOPS)}


@pytest.fixture(scope="module")
def plain():
    with duckdb.connect() as connection:
        connection.execute("CREATE TABLE o (id BIGINT, shop TEXT, price BIGINT, qty BIGINT)")
        connection.execute("CREATE TABLE s (shop TEXT, area TEXT, qty BIGINT)")
        connection.executemany("INSERT INTO o VALUES (?, ?, ?, ?)", ORDERS)
        connection.executemany("INSERT INTO s VALUES (?, ?, ?)", SHOPS)
        yield connection


STATEMENTS = """
FROM o
SELECT rowid, * EXCLUDE (id) REPLACE (price * 2 AS price) RENAME (qty AS n) FROM o
SELECT price - qty - 1, price - (qty - 1), -price * -qty, price + qty % 2 * 3, price // qty, 2 * -(price - qty) FROM o
SELECT price * 2 AS price, price + 1 AS p, p * 2 FROM o WHERE price > 8 AND p < 41 ORDER BY price DESC
SELECT shop, sum(price) AS price FROM o GROUP BY shop HAVING price > 15 AND sum(price) < 40 ORDER BY price
SELECT upper(shop) AS u, count(*), count(DISTINCT qty) FILTER (price > 5) FROM o GROUP BY u
SELECT price % 2 + 1, sum(qty) FROM o GROUP BY price % 2 + 1
SELECT shop, qty > 2 AS many, sum(price), grouping(shop) FROM o GROUP BY ROLLUP (shop, many)
SELECT shop, sum(price) FROM o GROUP BY GROUPING SETS ((shop), ()) ORDER BY 2 DESC, 1 NULLS FIRST
SELECT shop FROM o ORDER BY price * 2 DESC, id LIMIT 2 OFFSET 1
SELECT shop, count(*) FROM o GROUP BY shop ORDER BY sum(price) DESC LIMIT 3
SELECT DISTINCT ON (shop) shop, id FROM o ORDER BY shop, price DESC
SELECT id, lag(qty IGNORE NULLS) OVER w, sum(price) OVER (w ROWS 1 PRECEDING) FROM o WINDOW w AS (ORDER BY id)
SELECT id, rank() OVER (PARTITION BY shop ORDER BY price DESC) AS r FROM o QUALIFY r = 1
SELECT shop, sum(sum(price)) OVER (ORDER BY shop) FROM o GROUP BY shop
SELECT * FROM o JOIN s USING (shop)
SELECT * FROM o RIGHT JOIN s USING (shop)
SELECT *, o.shop, s.shop FROM o FULL JOIN s USING (shop)
SELECT * FROM o NATURAL LEFT JOIN s
SELECT * FROM o ANTI JOIN s ON o.shop = s.shop
SELECT o.id, s.qty FROM o ASOF JOIN s ON o.qty >= s.qty
SELECT a.id, b.id, area FROM o a, (o b JOIN s USING (shop)) WHERE a.id = b.id + 1
SELECT id, best FROM o, LATERAL (SELECT max(qty) AS best FROM s WHERE s.shop = o.shop)
SELECT id FROM o WHERE EXISTS (FROM s WHERE s.shop = o.shop AND qty < price) OR qty > ALL (SELECT qty - 3 FROM s)
SELECT id, (SELECT count(*) FROM o i WHERE i.price < o.price) * 2 FROM o WHERE shop IN (SELECT shop FROM s)
WITH o AS (SELECT id, price FROM o WHERE id > 1), t(a, b) AS (FROM o) SELECT a + b FROM t
WITH t AS (SELECT 1 AS x) SELECT * FROM (WITH t AS (SELECT x + 1 AS x FROM t) FROM t), t
WITH RECURSIVE r AS (SELECT 1 AS n UNION ALL SELECT n + 1 FROM r WHERE n < 4) SELECT n, id FROM r JOIN o ON n = qty
SELECT shop FROM o EXCEPT SELECT shop FROM s
(SELECT shop, price FROM o ORDER BY price LIMIT 2) UNION ALL BY NAME SELECT area, shop FROM s
SELECT shop AS k, qty FROM o UNION SELECT area, qty FROM s ORDER BY k DESC, 2 LIMIT 3 OFFSET 1
SELECT max(COLUMNS('price|qty')), min(COLUMNS(* EXCLUDE (shop))) FROM o
PIVOT s ON area USING sum(qty) + 1 GROUP BY shop
PIVOT s ON area IN ('east' AS e) USING max(qty) GROUP BY shop ORDER BY shop DESC LIMIT 2
SELECT * FROM s PIVOT (count(*) AS n, max(qty) AS most FOR area IN ('east', 'west'))
UNPIVOT o ON price, qty INTO NAME what VALUE amount
SELECT * FROM o UNPIVOT INCLUDE NULLS (amount FOR what IN (price, qty AS n))
SELECT CASE shop WHEN 'a' THEN 1 END, if(qty IS NULL, 0, qty), coalesce(qty, price), greatest(qty, 4) FROM o
SELECT x, range, generate_series FROM unnest([1, 2]) AS u(x), range(2), generate_series(1, 2)
SELECT * FROM (VALUES (1, 'x'), (2, NULL)) AS v(n, t) JOIN o ON n = id
SELECT string_agg(shop, '-' ORDER BY price DESC), arg_max(id, price), first(qty ORDER BY id DESC), mode(shop) FROM o
SELECT substring(area FROM 2 FOR 2), area[1:2], trim(BOTH 't' FROM area), area ~ 'e.*', area ILIKE 'E%' FROM s
SELECT area ~ 'as', area !~ 'east', area SIMILAR TO 'as', position('a' IN area), area || qty, 'it''s' FROM s
SELECT extract(month FROM DATE '2026-01-31' + INTERVAL (qty) MONTH), strftime(DATE '2026-01-01' + 3, '%d') FROM s
SELECT NOT qty = 3, qty NOT IN (1, 2), qty NOT BETWEEN 2 AND 3, qty IS DISTINCT FROM 1, (id, qty) = (1, 3) FROM o
SELECT t.p.a, p.a + 1 FROM (SELECT {'a': price} AS p FROM o) t
""".strip().splitlines()


@pytest.mark.parametrize("statement", STATEMENTS)
def test_the_rows_are_those_that_duckdb_gives(plain, statement):
    ours, theirs = list(sql(statement, **TABLES).rows), plain.execute(statement).fetchall()
    if "ORDER BY" not in statement.rpartition(")")[2]:
        ours, theirs = sorted(ours, key=repr), sorted(theirs, key=repr)
    assert ours == theirs


def test_headings_are_the_tables_own_in_any_spelling():
    table = Table(["Unit Price", "a", "A", "4月", "売上（円）", 'say "x"'], [[1, 2, 3, 4, 5, 6]])
    result = sql('SELECT `unit price`, a, A, 4月, "売上", "say ""x""", a + A FROM T', t=table)
    assert result.columns == (*table.columns, "a + A")
    assert result.rows == ((1, 2, 3, 4, 5, 6, 5),)


def test_every_type_of_cell_comes_back_as_it_was():
    noon = datetime(2026, 1, 2, 12, tzinfo=timezone(timedelta(hours=9)))
    cells = ["a'\0b", -(10**30), Decimal("-0.50"), date(1, 1, 1), datetime(2026, 1, 1), noon, True]
    table = Table(list("abcdefg"), [cells, [None] * 7])
    result = sql("FROM t", t=table)
    assert (result.types, repr(result.rows)) == (table.types, repr(table.rows))


def test_groups_come_sorted_and_a_month_is_a_date():
    table = Table(["d"], [[date(2026, month, 9)] for month in (3, 1, 2, 1)])
    result = sql("SELECT date_trunc('month', d), count(*) FROM t GROUP BY 1", t=table)
    assert result.rows == ((date(2026, 1, 1), 2), (date(2026, 2, 1), 1), (date(2026, 3, 1), 1))


def test_total_rows_are_left_out_unless_asked_for():
    table = read_table("店,金額\n高知,100\n南国,200.5\n合計,300.5\n須崎,0\n".encode())
    result = sql("SELECT rowid, 店 FROM t", t=table)
    assert result.rows == ((0, "高知"), (1, "南国"), (3, "須崎"))
    assert (result.origin.totals_left_out, result.origin.sources) == (1, ("t",))
    assert sql("SELECT count(*) FROM with_totals(t)", t=table).rows == ((4,),)


def test_records_come_from_a_document_or_a_list():
    document = Document.parse(
        '{"data": {"items": [{"id": 1, "price": {"net": 0.1}}, {"id": 2, "price": {"net": 0.2}}]}}'
    )
    query = """SELECT sum("price.net" * n) FROM records('j', '/data/items') JOIN counts USING (id)"""
    assert sql(query, j=document, counts=[{"id": 1, "n": 1}, {"id": 2, "n": 1}]).rows == ((Decimal("0.3"),),)


def test_how_records_were_read_is_told_for_the_columns_that_are_used():
    document = Document.parse('[{"city": "Tokyo", "n": 1}, {"city": "Tokyo", "n": 2}, {"city": "tokyo", "n": 3}]')
    assert "merged" in sql("SELECT DISTINCT city FROM j", j=document).notes[0]
    assert sql("SELECT sum(n) FROM j", j=document).notes == ()


def test_times_and_durations_are_computed_by_the_clock():
    table = amended(Table(["a", "b"], [["9:30", "18:00"], ["10:00", "26:15"]]), clocks={"a": "time", "b": "duration"})
    result = sql("SELECT max(a), max(a) - min(a), sum(b), epoch(sum(b)) / 3600 FROM t WHERE a > '9:00'", t=table)
    assert result.rows == (("10:00", "0:30", "44:15", Decimal("44.25")),)
    assert list(result.clocks.values()) == ["time", "duration", "duration"]


def test_a_unit_is_kept_where_it_still_holds():
    table = amended(Table(["x", "n"], [[5, 2]]), units={"x": "千円"})
    result = sql("SELECT sum(x) a, round(avg(x)) b, max(x) - min(x) c, sum(x * 1000) d, count(x) e FROM t", t=table)
    assert result.units == dict.fromkeys("abc", "千円")


def test_a_large_table_gives_a_later_statement_the_columns_that_the_first_did_not_name():
    large = sql('SELECT i AS first, i % 7 AS "Second One", 1 AS third FROM range(200000) t(i)')
    assert sql("SELECT max(first) FROM t", t=large).rows == ((199_999,),)
    assert sql("SELECT sum(second_one) FROM t WHERE first < 7", t=large).rows == ((21,),)
