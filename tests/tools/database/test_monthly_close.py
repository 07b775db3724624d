"""Files and a database together, through a planner and a worker."""

import random
from collections import Counter
from fractions import Fraction

from teashi import Agent, File
from teashi.data.frame.cells import round_to
from teashi.testing import ScriptedModel, call
from teashi.tools.database import Database
from tests.tools.database.servers import execute

REGIONS = ("四国", "関西", "九州")
MONTHS = ("2026-07", "2026-08", "2026-09")
CLOSE = """
WITH monthly AS (
    SELECT c.region AS 地域, strftime(o."受注日", '%Y-%m') AS 月,
        sum(round(o."数量" * p."単価" * (1 - o."値引率"))) AS 売上
    FROM v1 o JOIN v2 p USING ("商品コード") JOIN v4 c ON c.id = o."顧客ID"
    GROUP BY ALL
)
SELECT 地域, 月, 売上, 売上 - "予算" AS 予算差, round(売上 / "予算" * 100, 1) AS 達成率,
    round((売上 / lag(売上) OVER (PARTITION BY 地域 ORDER BY 月) - 1) * 100, 1) AS 前月比
FROM monthly JOIN v3 USING (地域) ORDER BY 地域, 月
"""


def csv(name, header, rows):
    return File(name, "\n".join([header, *(",".join(map(str, row)) for row in rows)]).encode("cp932"))


async def test_revenue_by_region_against_budget_is_exact_to_the_yen(postgres):
    chance, url = random.Random(5), postgres.new_database()
    regions = {number: chance.choice(REGIONS) for number in range(1, 301)}
    prices = {f"P{number:03}": f"{chance.randint(100, 999_999)}.{chance.randint(0, 99):02}" for number in range(40)}
    budgets = {region: chance.randint(10**9, 10**10) for region in REGIONS}
    orders = [
        (f"{chance.choice(MONTHS)}-{chance.randint(10, 28)}", chance.randint(1, 300), code, chance.randint(1, 99), rate)
        for code in prices
        for rate in ("0", "0.05", "0.125") * 20
    ]
    customers = ", ".join(f"({number}, 'c{number}@example.com', '{region}')" for number, region in regions.items())
    execute(url, "CREATE TABLE customers (id int PRIMARY KEY, email text, region text)")
    execute(url, f"INSERT INTO customers VALUES {customers}")
    files = [
        csv("orders.csv", "受注日,顧客ID,商品コード,数量,値引率", orders),
        csv("products.csv", "商品コード,単価", prices.items()),
        csv("budget.csv", "地域,予算", budgets.items()),
    ]

    steps = [call("db_schema", search="顧客 地域"), call("db_sql", query="SELECT id, region FROM customers")]
    analyst = ScriptedModel(*steps, call("sql", query=CLOSE), "{{v5}}")
    planner = ScriptedModel(call("analyst", request="地域別の月次売上を、予算と前月に比べて"), "{{v4}}")
    worker = Agent(name="analyst", model=analyst, tools=[Database(url, tables=["customers"])])
    result = await Agent(model=planner, tools=[worker]).run("月次の締めをお願いします。", files=files)

    revenue = Counter()
    for day, customer, code, quantity, rate in orders:
        revenue[regions[customer], day[:7]] += int(
            round_to(quantity * Fraction(prices[code]) * (1 - Fraction(rate)), 0)
        )
    expected = []
    for (region, month), yen in sorted(revenue.items()):
        before = revenue[region, MONTHS[MONTHS.index(month) - 1]] if month != MONTHS[0] else None
        change = before and round_to((Fraction(yen, before) - 1) * 100, 1)
        expected.append(
            (region, month, yen, yen - budgets[region], round_to(Fraction(yen * 100, budgets[region]), 1), change)
        )
    assert (result.status, result.unverified) == ("completed", [])
    assert [list(table.rows) for table in result.tables if "前月比" in table.columns] == [expected]
    assert f"{expected[0][2]:,}" in result.text
    assert "orders.csv" in result.text
    assert "example.com" not in str([request.messages for model in (planner, analyst) for request in model.requests])
