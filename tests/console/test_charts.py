from datetime import UTC, date, datetime
from decimal import Decimal

import pytest

from teashi import Table
from teashi.console.charts import chart
from teashi.data import read_table
from tests.support import FIXTURES


def texts(spec, measure=-1):
    return {s["name"]: [point and point[1] for point in s["points"]] for s in spec["measures"][measure]["series"]}


def test_totals_by_date_and_product_are_columns_with_a_gap_for_each_missing_row():
    spec = chart(read_table(FIXTURES / "sales-expected.csv"))
    assert (spec["kind"], spec["axis"], len(spec["labels"]), len(spec["measures"])) == ("columns", "日付", 8, 2)
    assert texts(spec)["マグカップ"][:3] == ["1,800", "1,800", None]
    assert sum(point is not None for points in texts(spec).values() for point in points) == 19


@pytest.mark.parametrize(
    ("name", "times"),
    [
        ("day", [date(2026, 3, 1), date(2026, 1, 1), date(2026, 2, 1)]),
        ("at", [datetime(2026, 1, 1, hour, tzinfo=UTC) for hour in (3, 1, 2)]),
        ("month", ["2026-02", "2025-12", "2026-01"]),
        ("quarter", ["2026-Q2", "2025-Q4", "2026-Q1"]),
        ("year", [2026, 2024, 2025]),
    ],
)
def test_a_time_series_is_a_line_in_order_of_time(name, times):
    spec = chart(Table([name, "unit", "value"], zip(times, "CCC", [3, 1, 2], strict=True)))
    assert (spec["kind"], texts(spec)) == ("line", {"": ["1", "2", "3"]})


def test_grouped_totals_are_bars_that_keep_their_exact_text():
    spec = chart(Table(["store", "total"], [["a", 9007199254740993], [None, Decimal("-0.10")], ["c", None]]))
    assert (spec["kind"], spec["labels"]) == ("bars", ["a", "–", "c"])
    assert texts(spec) == {"": ["9,007,199,254,740,993", "-0.10", None]}


def test_two_groups_label_a_bar_together():
    spec = chart(Table(["store", "item", "n"], [["a", "x", 1], ["a", "y", 2], ["b", "x", 3]]))
    assert spec["labels"] == ["a / x", "a / y", "b / x"]


@pytest.mark.parametrize(
    "table",
    [
        read_table(FIXTURES / "sales.csv"),
        Table(["a", "n"], [["x", 1]]),
        Table(["a", "b"], [["x", "y"], ["z", "w"]]),
        Table(["a", "n"], [["x", 1], ["x", 2], ["y", 3]]),
        Table(["a", "n"], [["x", 10**400], ["y", 1]]),
        Table(["a", "n"], [[f"x{n}", n] for n in range(51)]),
    ],
    ids=["records", "one row", "no numbers", "would need adding up", "beyond a float", "too many bars"],
)
def test_other_tables_get_no_chart(table):
    assert chart(table) is None
