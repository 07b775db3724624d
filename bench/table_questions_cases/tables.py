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

    def each(options):
        return lambda n: options.split()[n - 1]

    def code(prefix, most):
        return lambda n: f"{prefix}{rng.randint(1, most):02}"

    def shipped(n):
        return date(2026, 1, 1) + timedelta(n * 37 % 110)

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
        "注文": {
            "注文番号": "N{:03}".format,
            "注文日": day,
            "店舗": one("渋谷店 梅田店 博多店"),
            "顧客ID": code("K", 13),
            "商品コード": code("P", 8),
            "数量": whole(1, 9),
            "状態": one("完了 完了 完了 取消 保留"),
        },
        "商品": {
            "商品コード": "P{:02}".format,
            "商品名": each("ノート 万年筆 付箋 椅子 本棚 電卓 卓上ライト 加湿器"),
            "カテゴリ": each("文具 文具 文具 家具 家具 家電 家電 家電"),
            "単価": each("300 4200 180 12800 9800 1500 3600 7400"),
            "原価": each("120 2100 60 7000 6100 900 1900 4800"),
        },
        "顧客": {
            "顧客ID": "K{:02}".format,
            "顧客名": "得意先{:02}".format,
            "地域": one("関東 関西 九州"),
            "区分": one("法人 個人"),
        },
        "employees": {
            "id": str,
            "name": "Person {:02}".format,
            "dept_id": whole(1, 4),
            "hired": lambda n: date(2014, 1, 1) + timedelta(rng.randrange(4000)),
            "salary": whole(38_000, 99_000),
            "bonus": whole(0, 6000),
        },
        "departments": {
            "id": str,
            "name": each("Sales Engineering Finance Support"),
            "office": each("Leeds York Leeds Bath"),
            "budget": each("9000 20000 8000 30000"),
        },
        "expenses": {
            "claim": "X{:03}".format,
            "employee_id": whole(1, 30),
            "spent_on": day,
            "category": one("Travel Meals Software"),
            "amount": tenths(5, 950),
            "status": one("approved approved pending rejected"),
        },
        "配送": {
            "伝票番号": "D{:03}".format,
            "出荷日": shipped,
            "到着日": lambda n: shipped(n) + timedelta(rng.randint(1, 6)) if n % 11 else "",
            "業者": one("北運輸 中央急便 南物流"),
            "届け先": one("北海道 関東 関西 九州"),
            "便種": one("通常 通常 クール"),
            "重量kg": tenths(1, 30),
            "運賃": whole(600, 4800),
        },
    }[name]
    count = {"商品": 8, "顧客": 15, "employees": 30, "departments": 4}.get(name, 120)
    rows = [columns, *([str(cell(n)) for cell in columns.values()] for n in range(1, count + 1))]
    return "".join(",".join(row) + "\n" for row in rows)
