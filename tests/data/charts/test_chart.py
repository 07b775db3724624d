import zipfile
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal

import openpyxl
import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st

from teashi import DataError, File, Table
from teashi.data import read_table
from teashi.data.charts.chart import make_chart
from teashi.data.charts.drawing import draw, picture
from teashi.data.charts.embedding import PNG, SVG, chart_of
from teashi.data.charts.lettering import fit
from teashi.data.charts.native import write_chart
from teashi.data.charts.suggesting import suggest_charts
from tests.support import FIXTURES

BIG = 9007199254740993


def day(number):
    return date(2026, 8, 1) + timedelta(number)


def cells(chart):
    return {(chart.traces[trace].name, chart.axis.labels[slot]): cell for trace, slot, cell in chart.marks}


def lines(chart):
    return {t.name: [[chart.axis.labels[s] for s in run] for run in chart.axis.runs(t.cells)] for t in chart.traces}


def titles(drawing):
    return [title.text for title in drawing.iter("title")]


def test_every_mark_is_one_cell_and_a_missing_row_has_none():
    table = read_table(FIXTURES / "sales-expected.csv")
    chart = suggest_charts(table)[-1]
    assert (chart.kind, chart.x, chart.series) == ("bar", "日付", "商品")
    assert cells(chart) == {(product, str(when)): amount for when, product, _, amount in table.rows}


@pytest.mark.parametrize(
    ("name", "times"),
    [
        ("day", [date(2026, 3, 1), date(2026, 1, 1), date(2026, 2, 1)]),
        ("at", [datetime(2026, 1, 1, hour, tzinfo=UTC) for hour in (3, 1, 2)]),
        ("month", ["2026-02", "2025-12", "2026-01"]),
        ("年月", ["2026年11月", "2026年9月", "2026年10月"]),
        ("quarter", ["2026-Q2", "2025-Q4", "2026-Q1"]),
        ("week", ["2026-W02", "2025-W52", "2026-W01"]),
        ("time", ["11:00", "9:00", "10:00"]),
        ("year", [2026, 2024, 2025]),
        ("month", [12, 10, 11]),
    ],
)
def test_a_time_series_is_one_line_in_order_of_time(name, times):
    (chart,) = suggest_charts(Table([name, "unit", "value"], zip(times, "CCC", [3, 1, 2], strict=True)))
    assert (chart.kind, [cell for _, _, cell in chart.marks]) == ("line", [1, 2, 3])
    assert len(lines(chart)["value"]) == 1


def test_the_months_of_a_financial_year_keep_their_order():
    (chart,) = suggest_charts(Table(["月", "売上"], [[month, 100] for month in (11, 12, 1, 2)]))
    assert lines(chart) == {"売上": [["11", "12", "1", "2"]]}


def test_amounts_that_are_named_for_a_year_are_not_years():
    table = Table(["product", "units_last_year", "units_this_year"], [["mug", 800, 2024], ["pen", 1200, 2025]])
    assert [(chart.kind, chart.x, chart.y) for chart in suggest_charts(table)] == [
        ("bar", "product", ("units_last_year",)),
        ("bar", "product", ("units_this_year",)),
    ]


def test_a_line_breaks_at_missing_days_and_empty_cells():
    rows = [[day(0), 1], [day(1), 2], [day(7), 3], [day(8), None], [day(9), 4], [day(10), 5]]
    runs = lines(make_chart(Table(["day", "n"], rows), "line", "day", ["n"]))["n"]
    assert runs == [["2026-08-01", "2026-08-02"], ["2026-08-08"], ["2026-08-10", "2026-08-11"]]


def test_stores_on_alternate_days_each_have_their_own_unbroken_line():
    rows = [[day(n), "AB"[n % 2], f"manager {n % 2}", n] for n in range(40)]
    (chart,) = suggest_charts(Table(["day", "store", "manager", "n"], rows))
    assert {name: list(map(len, runs)) for name, runs in lines(chart).items()} == {"A": [20], "B": [20]}


def test_a_series_of_one_point_is_drawn_even_among_many():
    rows = [[day(n), "old", n] for n in range(200)] + [[day(5), "new", 7]]
    drawing = draw(make_chart(Table(["day", "store", "n"], rows), "line", "day", ["n"], "store"))
    seen = [titles(path) for path in drawing.iter("path") if titles(path) and path.get("opacity") != "0"]
    assert seen == [["2026-08-06 new: 7"]]


def test_two_groups_name_a_bar_together():
    (chart,) = suggest_charts(Table(["store", "item", "n"], [["a", "x", 1], ["a", "y", 2], ["b", "x", 3]]))
    assert chart.axis.labels == ("a / x", "a / y", "b / x")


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
def test_other_tables_are_offered_no_chart(table):
    assert suggest_charts(table) == []


@pytest.mark.parametrize("label", ["合計", "Total", None])
def test_a_total_row_is_left_out_with_a_note(label):
    chart = make_chart(Table(["a", "n"], [["x", 30], ["y", 70], [label, 100]]), "pie", "a", ["n"])
    assert (chart.axis.labels, chart.omissions(False)) == (("x", "y"), ["Total rows are left out: 1."])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("bar", "store", ["n"]), 'Several rows have "store" "a".*series'),
        (("bar", "stor", ["n"]), 'no column "stor".*"store"'),
        (("bar", "n", ["store"]), 'y must hold numbers.*"n"'),
        (("scatter", "store", ["n"]), "x must hold numbers or dates"),
        (("pie", "item", ["n"]), "negative"),
        (("pie", "item", ["n"], "store"), "no series"),
    ],
)
def test_what_cannot_be_drawn_truthfully_is_refused_with_the_way_out(arguments, message):
    with pytest.raises(DataError, match=message):
        make_chart(Table(["store", "item", "n"], [["a", "x", 1], ["a", "y", -2]]), *arguments)


def test_long_labels_keep_what_tells_them_apart():
    labels = [f"{'Insulated travel mug ' * 6}{colour}{' in a gift box' * 6}" for colour in ("red", "blue")]
    assert ["red" in " ".join(fit(labels, 200, 3)[0]), "blue" in " ".join(fit(labels, 200, 3)[1])] == [True, True]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.text("ab 長\n", max_size=40).map(lambda end: "同じ始まり" * 8 + end), unique=True, max_size=6))
def test_different_labels_never_look_the_same(labels):
    fitted = fit(labels, 100, 2)
    assert len(set(map(tuple, fitted))) == len(labels)
    assert all(len(label) <= 2 for label in fitted)


@pytest.mark.parametrize("kind", ["bar", "line", "pie"])
def test_any_heading_or_label_is_only_text_and_numbers_stay_exact(kind):
    odd = "a.b[0] \"</svg>\\' \x01datum"
    table = Table([odd, "__proto__"], [[odd, BIG], ["売上", Decimal("0.10")]])
    drawing = draw(make_chart(table, kind, odd, ["__proto__"]))
    assert titles(drawing) == [f"a.b[0] \"</svg>\\' datum: {BIG:,}", "売上: 0.10"]
    assert {element.tag for element in drawing.iter()} <= {"svg", "g", "path", "line", "rect", "text", "tspan", "title"}


@pytest.mark.parametrize("media_type", [PNG, SVG])
def test_a_picture_carries_its_chart_and_no_other_column(media_type):
    table = Table(["x", "y", "email"], [[1, BIG, "ann@example.com"], [2, 5, None]])
    file = picture(make_chart(table, "scatter", "x", ["y"], title="Mugs"), False, media_type)
    again = chart_of(File(file.name, file.data))
    assert (again.title, again.table.columns, cells(again)) == ("Mugs", ("x", "y"), {("y", "1"): BIG, ("y", "2"): 5})
    assert chart_of(File(file.name, file.data.replace(b"chart-1:ey", b"chart-1:AA"))) is None


def test_labels_that_no_font_here_can_draw_stay_text_in_an_svg(monkeypatch):
    from teashi.data.charts import drawing

    convert = drawing._convert
    monkeypatch.setattr(drawing, "_convert", lambda name, given: name != "has_glyphs" and convert(name, given))
    file = picture(make_chart(Table(["店", "n"], [["高知", 1]]), "bar", "店", ["n"]), True)
    assert (file.name, ">高知<" in file.text) == ("店別のn.svg", True)


@pytest.mark.parametrize(
    ("kind", "xs", "native", "written"),
    [
        ("bar", ["a", "b"], "barChart", ["a", "b"]),
        ("pie", ["a", "b"], "pieChart", ["a", "b"]),
        ("line", [day(0), day(2)], "lineChart", ["2026-08-01", "2026-08-03"]),
        ("line", [10, 1], "scatterChart", [1, 10]),
        ("scatter", [day(0), day(2)], "scatterChart", [datetime(2026, 8, 1), datetime(2026, 8, 3)]),
        ("scatter", [2024, 2026], "scatterChart", [2024, 2026]),
    ],
)
def test_each_kind_becomes_a_spreadsheets_own_chart(tmp_path, kind, xs, native, written):
    chart = make_chart(Table(["year", "n"], zip(xs, [5, None], strict=True)), kind, "year", ["n"])
    with xlsxwriter.Workbook(path := tmp_path / "chart.xlsx", {"constant_memory": True}) as book:
        write_chart(book, book.add_worksheet(), chart, False)
    assert [row[0] for row in openpyxl.load_workbook(path).active.values] == ["year", *written]
    assert f"<c:{native}>" in zipfile.ZipFile(path).read("xl/charts/chart1.xml").decode()
