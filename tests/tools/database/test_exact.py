import random
from datetime import date
from decimal import Decimal
from fractions import Fraction

import pytest

from teashi.data.frame.cells import cell_text, round_to
from teashi.tools.database import Database
from tests.tools.database.servers import execute, refusal, rows

EXPRESSIONS = {
    "7 / 2": "3.5",
    "2 / 3": "0.6666666667",
    "1 / 3 * 3": "1",
    "1 / 0": "",
    "1 / 3000000": "0.0000003333333333",
    "9007199254740993 / 1": "9007199254740993",
    "9007199254740993 * 1.1": "9907919180215092.3",
    "-(9007199254740993 / 2)": "-4503599627370496.5",
    "0.1 + 0.2": "0.3",
    "1e-1 + 2e-1": "0.3",
    "round(2675 / 1000, 2)": "2.68",
    "round(-5 / 2)": "-3",
    "round(1 / 3 * 1.5)": "1",
    "floor(1000 / 3 * 3)": "1000",
    "floor(0.29 * 100)": "29",
    "round(1250, -2)": "1300",
    "5.5 % 2": "1.5",
    "CAST(1 AS FLOAT) / 8": "0.125",
    "CAST(2.5 AS DECIMAL)": "2.5",
    "sum(price * 数量)": "3.34",
    "sum(weight)": "2.975",
    "round(max(weight), 2)": "2.68",
    "avg(数量)": "3.6666666667",
    "avg(DISTINCT customer_id)": "2",
    "sum(数量 / 3)": "3.6666666667",
    "100 * sum(CASE WHEN price > 1 THEN 1 ELSE 0 END) / count(*)": "33.3333333333",
}


async def test_arithmetic_is_decimal_in_every_database(url):
    [row] = await rows(Database(url), f"SELECT {', '.join(EXPRESSIONS)} FROM orders")
    assert dict(zip(EXPRESSIONS, map(cell_text, row), strict=True)) == EXPRESSIONS


async def test_a_function_keeps_its_own_dialects_meaning(new_shop):
    query = """SELECT variance(n), stddev(n), datediff('2026-03-01', '2026-02-01')
        FROM (SELECT 1 AS n FROM dual UNION SELECT 5) t"""
    assert await rows(Database(new_shop("mysql")), query) == [(4, 2, 28)]


async def test_postgres_money_reals_intervals_and_json_lose_nothing(new_shop):
    url = new_shop("postgres")
    execute(url, "CREATE TABLE t AS SELECT 1200.5::money AS m, 1234567::real AS r, '[1.10]'::jsonb AS j")
    found = await rows(Database(url), "SELECT m / 4, r * 3, j, age(DATE '2026-03-01', DATE '2026-01-01') FROM t")
    assert found == [(Decimal("300.125"), 3703701, "[1.10]", "2 mons")]


async def test_floats_stay_exact_through_subqueries_joins_and_conditions(url):
    query = """WITH w AS (SELECT * FROM orders), x AS (SELECT weight AS kg, customer_id AS id FROM w)
        SELECT name, sum(kg) FROM x JOIN customers USING (id) GROUP BY name HAVING sum(kg) = 0.3"""
    assert await rows(Database(url), query) == [("高知商店", Decimal("0.3"))]


async def test_windows_are_exact_even_over_an_empty_frame(url):
    query = """SELECT day, sum(weight) OVER (ORDER BY id), avg(price) OVER earlier, price / sum(price) OVER () * 1.4
        FROM orders WINDOW earlier AS (ORDER BY id ROWS BETWEEN 2 PRECEDING AND 1 PRECEDING) ORDER BY id"""
    assert await rows(Database(url), query) == [
        (date(2026, 8, 1), Decimal("0.1"), None, Decimal("0.1")),
        (date(2026, 8, 15), Decimal("0.3"), Decimal("0.1"), Decimal("0.29")),
        (date(2026, 9, 1), Decimal("2.975"), Decimal("0.195"), Decimal("1.01")),
    ]


async def test_a_month_on_month_change(url):
    query = """SELECT customer_id, round((sum(数量) - lag(sum(数量)) OVER (ORDER BY customer_id)) * 100
        / sum(sum(数量)) OVER (), 1) FROM orders GROUP BY customer_id ORDER BY 1"""
    assert await rows(Database(url), query) == [(1, None), (3, Decimal("-81.8"))]


async def test_random_arithmetic_agrees_with_fractions(new_shop, dialect):
    chance, url = random.Random(13), new_shop(dialect)
    data = [
        (n % 20, *(Decimal(chance.randint(-(10**11), 10**11)) / 100 for _ in "ab"), chance.randint(1, 999))
        for n in range(200)
    ]
    values = ", ".join(f"({', '.join(map(str, row))})" for row in data)
    execute(url, f"CREATE TABLE t (g INT, a DECIMAL(14, 2), b DOUBLE PRECISION, c INT);\nINSERT INTO t VALUES {values}")
    query = "SELECT sum(a * b - c), round(sum(a / c), 8), round(avg(b) / sum(c), 12) FROM t GROUP BY g ORDER BY g"
    expected = []
    for group in range(20):
        own = [tuple(map(Fraction, row[1:])) for row in data if row[0] == group]
        mean = sum(b for _, b, _ in own) / len(own)
        quotients = round_to(sum(a / c for a, _, c in own), 8), round_to(mean / sum(c for *_, c in own), 12)
        expected.append((sum(a * b - c for a, b, c in own), *quotients))
    assert await rows(Database(url), query) == expected


@pytest.mark.parametrize("query", ["SELECT sum(name) FROM customers", "SELECT '1,200' * 2"])
async def test_text_that_is_no_number_is_never_counted_as_one(url, query):
    assert "The " in await refusal(Database(url), query)


async def test_sqlite_sums_filtered_windows_medians_and_numbers_kept_as_text(new_shop):
    query = """SELECT sum(price) FILTER (WHERE id > 1) OVER (ORDER BY id), (SELECT median(weight) FROM orders),
        (SELECT total(price) FROM orders WHERE 0), '12345678901234567890.12' + 1 FROM orders"""
    found = await rows(Database(new_shop("sqlite")), query)
    assert [row[0] for row in found] == [None, Decimal("0.29"), Decimal("1.3")]
    assert found[0][1:] == (Decimal("0.2"), 0, Decimal("12345678901234567891.12"))


async def test_sqlite_orders_numbers_that_share_a_float_or_says_that_it_cannot(new_shop):
    database = Database(new_shop("sqlite"))
    assert await rows(database, "SELECT 90071992547409931 / 10 < 90071992547409933 / 10") == [(1,)]
    query = f"SELECT {', '.join(f'9007199254740993{n} / 10' for n in (1, 3, 2))}"
    assert "cannot tell apart" in await refusal(database, query)
