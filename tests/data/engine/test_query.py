import gc
import json
import random
import statistics
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import date, datetime, timedelta, timezone
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from teashi.data import Table, read_table
from teashi.data.engine.query import FNS, OPS
from teashi.data.frame.duck import sql
from teashi.errors import DataError
from teashi.tools.builtin.query_schema import GroupBy, Measures, OrderBy, Select, Where

FIXTURES = Path(__file__).parents[2] / "fixtures"
D = Decimal


@pytest.fixture(scope="module")
def sales():
    return read_table(FIXTURES / "sales.csv")


@pytest.fixture(scope="module")
def shop():
    return Table(
        ["id", "city", "day", "price", "paid"],
        [
            (1, "Tokyo", date(2026, 7, 31), D("1.50"), True),
            (2, "Osaka", date(2026, 8, 1), D("2.25"), False),
            (3, "tokyo ", date(2026, 8, 3), 1800, True),
            (4, None, None, None, None),
        ],
    )


def test_sales_by_day_and_product_are_the_expected_rows(sales):
    result = sales.query(
        where=[{"column": "status", "op": "=", "value": "completed"}],
        group_by=["日付", "商品"],
        measures=[{"fn": "count"}, {"fn": "sum", "column": "金額（円）"}],
    )
    assert result.rows == read_table(FIXTURES / "sales-expected.csv").rows
    assert (result.origin.rows_read, result.origin.rows_matched) == (33, 31)


@pytest.mark.parametrize(
    ("column", "op", "value", "ids"),
    [
        ("City", "==", "ＴＯＫＹＯ", [1, 3]),
        ("city", "<>", "tokyo", [2, 4]),
        ("city", "NOT_IN", ["Osaka", "Tokyo"], [4]),
        ("city", "=", ["Osaka", None], [2, 4]),
        ("city", "contains", "KY", [1, 3]),
        ("city", "starts_with", "o", [2]),
        ("city", "is null", None, [4]),
        ("city", "missing", False, [1, 2, 3]),
        ("price", ">", 1.5, [2, 3]),
        ("price", ">=", "2.251", [3]),
        ("price", "<", "2.251", [1, 2]),
        ("price", "=", "2.251", []),
        ("price", "=", "¥1,800", [3]),
        ("price", "<", 10**40, [1, 2, 3]),
        ("price", "between", [1.5, "2.25"], [1, 2]),
        ("price", "between", [2, None], [2, 3]),
        ("id", "in", [1, "3", 9], [1, 3]),
        ("id", "in", [], []),
        ("day", "=", "2026年8月1日", [2]),
        ("day", "=", "2026-08", [2, 3]),
        ("day", "contains", "2026-07", [1]),
        ("day", "<=", "2026-07", [1]),
        ("day", ">", date(2026, 8, 1), [3]),
        ("day", "=", 2026, [1, 2, 3]),
        ("day", "between", "2026-07-31 to 2026-08-01", [1, 2]),
        ("paid", "=", False, [2]),
    ],
)
def test_filters_in_their_natural_spellings(shop, column, op, value, ids):
    assert [row[0] for row in shop.query(where={"column": column, "op": op, "value": value}).rows] == ids


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ({"group_by": "商品名"}, 'nearest are: "商品"'),
        ({"where": [("status", "=", "complete")]}, 'nearest values are: "completed"'),
        ({"where": [("status", "!=", "canceled")]}, '"cancelled"'),
        ({"where": [("金額", ">", "many")]}, "holds numbers"),
        ({"where": [("日付", ">", "01/02/2026")]}, "YYYY-MM-DD"),
        ({"where": [("status", "resembles", "x")]}, "one of: =, !="),
        ({"where": [{"column": "status"}]}, "takes a value"),
        ({"measures": "sum(商品)"}, "金額（円）"),
        ({"measures": "sum"}, "needs a column"),
        ({"group_by": "month(商品)"}, "日付"),
        ({"measures": "max(金額)", "select": "商品"}, "order_by with limit"),
        ({"limit": -1}, "limit"),
    ],
)
def test_a_wrong_query_is_told_what_would_work(sales, arguments, expected):
    with pytest.raises(DataError, match=expected):
        sales.query(**arguments)


def test_a_number_that_occurs_nowhere_gets_its_neighbours(sales):
    result = sales.query(where=[("金額（円）", "=", 1080)])
    assert len(result) == 0
    assert "300, 1800" in result.notes[0]


@pytest.mark.parametrize("order", ["sum(金額（円）) desc", "-sum", {"column": "金額（円）", "desc": True}, "金額 DESC"])
def test_the_top_group_however_its_order_is_spelled(sales, order):
    result = sales.query(group_by="商品", measures=[{"fn": "total", "column": "金額"}], order_by=order, limit=1)
    assert result.rows == (("マグカップ", 12600),)


def test_rows_are_selected_sorted_and_limited_with_missing_values_last(shop):
    result = shop.query(select=["price", "id"], order_by="price desc", limit=3)
    assert result.rows == ((1800, 3), (D("2.25"), 2), (D("1.5"), 1))
    assert result.origin.rows_matched == 4


@pytest.mark.parametrize(
    ("group", "expected"),
    [
        ("month(day)", [("2026-07", 1), ("2026-08", 2)]),
        ({"column": "day", "by": "week"}, [(date(2026, 7, 27), 2), (date(2026, 8, 3), 1)]),
        ("day:year", [(2026, 3)]),
        ("quarter(day)", [("2026-Q3", 3)]),
        ("city", [("Osaka", 1), ("Tokyo", 2)]),
    ],
)
def test_grouping_by_period_and_by_label(shop, group, expected):
    assert list(shop.query(group_by=group, measures="count").rows) == [*expected, (None, 1)]


def test_times_group_by_the_day_on_their_own_clock():
    moment = datetime(2026, 8, 1, 0, 30, tzinfo=timezone(timedelta(hours=9)))
    table = Table(["at"], [[moment]])
    assert table.query(group_by="day(at)").rows == ((date(2026, 8, 1),),)
    assert table.query(where=[("at", "=", "2026-07-31T15:30:00Z")]).rows == ((moment,),)


def test_a_tools_text_is_read_as_numbers_and_dates_when_a_query_needs_it():
    table = Table(["day", "amount"], [("2026/9/1", "900"), ("2026/10/1", "¥1,000")])
    assert table.query(group_by="month(day)", measures="sum(amount)").rows == (("2026-09", 900), ("2026-10", 1000))
    assert table.query(measures=["max(day)", "max(amount)"]).rows == ((date(2026, 10, 1), 1000),)
    assert len(table.query(where=[("day", "contains", "2026"), ("day", ">", "2026-09-15")])) == 1


def test_codes_compare_as_numbers():
    table = Table(["code"], [["0A"], ["05"], ["47"], ["100"]])
    assert table.query(where=[("code", "between", [1, 47])]).rows == (("05",), ("47",))


def test_nothing_is_rounded():
    table = Table(["a", "b"], [(0.1, 9007199254740993), (0.2, 2)])
    result = table.query(measures=["sum(a)", "sum(b)", "avg(b)", "median(a)"])
    assert result.to_json()["rows"] == [["0.3", "9007199254740995", "4503599627370497.5", "0.15"]]


def test_measures_agree_with_fractions_at_any_size_and_scale():
    for seed in range(25):
        rng = random.Random(seed)
        digits, scale = rng.choice([3, 17, 18, 19, 40, 90]), rng.choice([0, 2, 18, 45])
        values = [
            D(f"{rng.randint(-(10**digits), 10**digits)}e-{rng.randint(0, scale)}") for _ in range(rng.randint(1, 9))
        ]
        exact = list(map(Fraction, values))
        table = Table(["x"], [[value] for value in [*values, None]])
        *found, mean = table.query(measures=[f"{fn}(x)" for fn in ("sum", "min", "max", "median", "avg")]).rows[0]
        assert list(map(Fraction, found)) == [sum(exact), min(exact), max(exact), statistics.median(exact)], seed
        assert abs(Fraction(mean) - statistics.mean(exact)) < Fraction(1, 10**10)
        above = table.query(where=[("x", ">=", values[0])], order_by="x")
        assert [x for (x,) in above.rows] == sorted(value for value in values if value >= values[0])


def test_shares_are_percentages_of_the_groups_or_of_the_table(sales):
    by_status = sales.query(group_by="status", measures=["share", "share(金額)"])
    assert by_status.rows == (("cancelled", D("6.06"), D("11.48")), ("completed", D("93.94"), D("88.52")))
    assert sales.query(where=[("status", "=", "cancelled")], measures="share").rows == ((D("6.06"),),)


def test_missing_values_are_skipped_and_counted(shop):
    result = shop.query(measures=["count", "count(price)", "count_distinct(city)"])
    assert result.rows == ((4, 3, 2),)
    assert any("no value in 1 " in note for note in result.notes)


def test_an_empty_table_can_be_queried():
    empty = read_table(b"status,amount\n")
    result = empty.query(where=[("status", "=", "x")], measures=["count", "sum(amount)", "median(amount)"])
    assert result.rows == ((0, None, None),)
    assert len(empty.query(group_by="status", measures="count")) == 0


def test_any_query_gives_a_table_or_a_data_error():
    zoned = datetime(2026, 8, 1, tzinfo=timezone(timedelta(hours=9)))
    cells = [
        "Tokyo",
        "12",
        "2026/8/1",
        7,
        D("1.5"),
        10**30,
        date(2026, 8, 1),
        datetime(2026, 8, 1, 9),
        zoned,
        True,
        None,
    ]
    table = Table(list("abcdefghijk"), [cells, [None] * 11, cells])
    values = [
        *cells,
        "",
        "2026",
        "9999-12-31",
        "0001-01-01T00:00+14:00",
        [],
        [1, 9],
        ["2026-01", "x"],
        {"a": 1},
        1e300,
        "\ud800",
    ]
    rng, results = random.Random(0), 0
    for _ in range(250):
        a, b, c = rng.choices(table.columns, k=3)
        arguments = {
            "where": [(rng.choice([a, b, c]), rng.choice(OPS), rng.choice(values)) for _ in range(rng.randint(1, 2))],
            "group_by": rng.choice([a, f"month({a})", f"week({a})"]),
            "measures": [f"{rng.choice(FNS)}({rng.choice([a, b])})" for _ in range(2)],
            "select": b,
            "order_by": f"{rng.choice([a, c])} desc",
            "limit": 1,
        }
        with suppress(DataError):
            joined = table.join(table, {a: b}) if rng.random() < 0.2 else table
            result = joined.query(**{name: value for name, value in arguments.items() if rng.random() < 0.4})
            assert Table.from_json(result.to_json()) == result
            results += 1
    assert results > 50


def test_names_and_values_stay_text():
    name, value = 'x"); DROP TABLE t0; --', "'; SELECT $p0 \x00"
    table = Table([name, "n"], [(value, 1), ("other", 2)])
    assert table.query(where=[(name, "=", value)], group_by=[name], measures="sum(n)").rows == ((value, 1),)


def test_threads_can_share_a_table():
    table = Table(["n"], [[n] for n in range(100)])
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda n: len(table.query(where=[("n", "<", n)])), range(40))) == list(range(40))


def test_duckdb_forgets_a_table_that_is_gone_and_downloads_nothing():
    result = Table(["n"], [[1]]).query()
    name = result.body.store.held[0].name
    del result
    gc.collect()
    assert not sql("FROM duckdb_tables() WHERE table_name = $name", {"name": name})
    assert sql("SELECT current_setting('autoinstall_known_extensions')") == [(False,)]


def test_the_schema_is_small():
    assert len(json.dumps(TypeAdapter(tuple[Where, GroupBy, Measures, Select, OrderBy]).json_schema())) < 1600


def test_a_join_matches_labels_and_keeps_rows_without_a_match(shop):
    joined = shop.join(Table(["City", "price"], [("ＴＯＫＹＯ", 7)]), "city")
    assert joined.columns == (*shop.columns, "price 2")
    assert [row[-1] for row in joined.rows] == [7, None, 7, None]
    assert any('2 rows of the first table, such as "Osaka"' in note for note in joined.notes)


def test_a_join_compares_keys_exactly_across_types_and_reports_repeats(shop):
    other = Table(["key", "v"], [(D("1.0"), "a"), (D("1"), "b"), (D("2.5"), "c")])
    joined = shop.join(other, {"id": "key"}, how="inner")
    assert [(row[0], row[-1]) for row in joined.rows] == [(1, "a"), (1, "b")]
    assert any("matched several" in note for note in joined.notes)
    assert len(shop.join(Table(["id"], [["2"]]), how="inner")) == 1
    assert len(Table(["sku"], [["ab"]]).join(Table(["sku"], [["AB"]]), how="inner")) == 0


def test_a_join_without_a_key_or_that_explodes_is_refused(shop):
    with pytest.raises(DataError, match="Name the columns"):
        shop.join(Table(["other"], [[1]]))
    same = Table(["k"], [[1]] * 4000)
    with pytest.raises(DataError, match="16,000,000 rows"):
        same.join(same)
