"""Seeded tables for the questions. Every name in them is a code."""

import random
from datetime import date, timedelta
from pathlib import Path

SALES = Path(__file__).parents[2] / "tests" / "fixtures" / "sales.csv"


def csv_text(name):
    if name == "sales":
        return SALES.read_text(encoding="utf-8")
    rng = random.Random(name)

    def one(options):
        return lambda n: rng.choice(options.split())

    def whole(low, high):
        return lambda n: rng.randint(low, high)

    def tenths(low, high):
        return lambda n: f"{rng.uniform(low, high):.1f}"

    def day(n):
        return date(2026, 1, 1) + timedelta(rng.randrange(120))

    columns = {
        "staff": {
            "氏名": "社員{:03}".format,
            "部署": one("営業部 開発部 総務部 経理部"),
            "勤務地": one("東京 大阪 福岡"),
            "年齢": whole(22, 64),
            "給与": whole(230_000, 780_000),
        },
        "orders": {
            "order_id": "A-{:04}".format,
            "order_date": day,
            "customer": lambda n: f"C{rng.randint(1, 25):02}",
            "region": one("North South East West"),
            "category": one("Furniture Stationery Electronics"),
            "quantity": whole(1, 12),
            "revenue": tenths(10, 1000),
            "status": one("shipped shipped shipped returned pending"),
        },
        "readings": {
            "観測日": day,
            "地点": one("札幌 仙台 高知 那覇"),
            "気温": tenths(-5, 28),
            "降水量": tenths(0, 40),
        },
        "tickets": {
            "ticket": "K{:03}".format,
            "team": one("Billing Platform Mobile"),
            "priority": one("low normal urgent"),
            "state": one("open closed closed waiting"),
            "hours_to_resolve": tenths(0, 90),
            "replies": whole(1, 15),
        },
        "stock": {
            "品名": "品目{:03}".format,
            "分類": one("食品 日用品 衣料"),
            "倉庫": one("第一倉庫 第二倉庫 港倉庫"),
            "在庫数": whole(0, 300),
            "単価": whole(80, 9000),
            "入荷日": day,
        },
        "trips": {
            "day": lambda n: date(2026, 1, 10) + timedelta(rng.randrange(12)),
            "driver": lambda n: f"D{rng.randint(1, 9)}",
            "city": one("Leeds York Bath Hull"),
            "payment": one("cash card"),
            "distance_km": tenths(1, 60),
            "fare": lambda n: f"{rng.uniform(4, 90):.2f}",
        },
    }[name]
    rows = [columns, *([str(cell(n)) for cell in columns.values()] for n in range(1, 121))]
    return "".join(",".join(row) + "\n" for row in rows)
