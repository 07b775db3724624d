"""Plays the model of the planner and of every worker, telling them apart by the tools that they offer."""

import csv

from teashi.testing import call
from tests.support import FIXTURES

ROUTES = {"何時": "clock", "時速": "distance", "気温": "weather", "集計": "sales"}
ARGUMENTS = {
    "calculate_distance": {"speed": 60, "hours": 2.5},
    "aggregate_sales": {"target_status": "completed", "group_by": ["product", "date"]},
    "read_sensor": {},
}
BY_SHOP = "SELECT 店舗, sum(単価 * 数量) AS 売上 FROM v1 JOIN v2 USING (商品コード) WHERE 状態 != '取消' GROUP BY 1"
SALES = FIXTURES / "sales.csv"
HEADER, *EXPECTED = csv.reader((FIXTURES / "sales-expected.csv").read_text("utf-8").splitlines())


def model(body):
    tools = [tool["function"]["name"] for tool in body.get("tools", [])]
    last = body["messages"][-1]
    if last["role"] == "tool":
        if "aggregate_sales" in tools:
            return f"集計しました。\n\n| {' | '.join(HEADER)} |\n|-|-|-|-|\n| 2026-08-01 | ノート | 2 | 6,000 |"
        if "店舗" in last["content"]:
            return "{{v3}}"
        return f"{last['content']} km です。" if "calculate_distance" in tools else last["content"]
    words = last["content"].splitlines()[0]
    if "sql" in tools and "店舗" in words:
        return call("sql", query=BY_SHOP)
    if "clock" in tools:
        return next((call(name, request=words) for word, name in ROUTES.items() if word in words), "No worker fits.")
    return next(
        (call(name, **ARGUMENTS[name]) for name in tools if name in ARGUMENTS), "エージェント間の通信規格です。"
    )
