"""SQL that is wrong, or that is valid and would mislead, gets the fix, an error that leads to it, or a note."""

from datetime import date, datetime
from decimal import Decimal

import pytest

from teashi import Table
from teashi.data import read_table, sql
from teashi.data.frame.frame import amended
from teashi.errors import DataError

SALES = read_table(
    """日付,地域,商品,単価,数量,status,2025
2026-01-05,東京,ノート,120,3,completed,5
2026-01-20,大阪,ペン,80,10,completed,6
2026-02-03,東京,ペン,80,7,cancelled,7
2026-02-11,福岡,Mug,1500,,,8
,合計,,,20,,26
""".encode()
)
GOODS = Table(["商品", "分類"], [["ノート", "紙"], ["ペン", "筆記"], ["ＭＵＧ", "食器"], ["定規", "文具"]])
TEXTS = Table(
    ["size", "day", "city"], [["9", "2026/9/1", "Tokyo"], ["1,200", "2026/10/1", "ＴＯＫＹＯ"], ["10", None, "Tokyo"]]
)
ODD = amended(
    Table(["cost"], [["¥1,200.50"], ["ask"], ["ask"], ["9"]]), faults={"cost": 'Line 3: "ask" is not a number.'}
)


def run(query):
    return sql(query, sales=SALES, goods=GOODS, texts=TEXTS, odd=ODD, codes=Table(["code"], [["5"], ["100"]]))


@pytest.mark.parametrize(
    ("query", "told"),
    [
        ("SELECT 単価額 FROM sales", 'no column "単価額". The nearest are: "単価"'),
        ("SELECT s.分類 FROM sales s JOIN goods g USING (商品)", "It is in g"),
        ("SELECT 商品 FROM sales, goods", 'sales."商品" or goods."商品"'),
        ("FROM sale", "The tables are: sales, goods"),
        ('FROM sales WHERE 地域 = "東京"', "single quotes"),
        ("FROM sales WHERE 地域 = '東京都'", 'No row has "東京都" in column "地域". The nearest values are: "東京"'),
        ("FROM sales WHERE status <> 'canceled'", 'nearest values are: "cancelled"'),
        ("SELECT count_if(status = 'complete') FROM sales", 'nearest values are: "completed"'),
        ("WITH t AS (SELECT 地域 AS r FROM sales) FROM t WHERE r IN ('札幌')", 'No row has "札幌"'),
        ("FROM sales WHERE 地域 = '合計'", "with_totals(sales)"),
        ("SELECT sum(2025) FROM sales", 'write "2025"'),
        ("SELECT sum(地域) FROM sales", 'in column "地域" is not a number'),
        ("FROM sales WHERE 単価 = 'cheap'", '"cheap" is compared with numbers'),
        ("FROM sales WHERE 日付 LIKE '2026-01%'", "strftime"),
        ("SELECT stdev(単価) FROM sales", "The nearest are: stddev"),
        ("SELECT 地域, sum(単価) FROM sales", "GROUP BY"),
        ("SELECT 単価 FROM sales WHERE", "syntax error"),
        ("SELECT 'open", "not closed"),
        ("SELECT replace(cost, '9', '')::DOUBLE FROM odd", 'Not a number: "ask"'),
        ("SELECT list_transform([1], x -> x / 3)", "inexact"),
    ],
)
def test_an_error_leads_to_the_fix(query, told):
    with pytest.raises(DataError) as raised:
        run(query)
    assert told in str(raised.value)


@pytest.mark.parametrize(
    "query",
    [
        "SELECT sum(cost) FROM odd",
        "SELECT max(cost) FROM odd",
        "SELECT cost * 2 FROM odd",
        "SELECT cost::INT FROM odd",
        "FROM odd WHERE cost > '5'",
        "FROM odd WHERE cost = 9",
        "SELECT cost AS c FROM odd ORDER BY 1",
        "WITH t AS (SELECT cost AS c FROM odd) SELECT rank() OVER (ORDER BY c) FROM t",
    ],
)
def test_computing_on_a_column_with_odd_cells_raises_its_fault(query):
    with pytest.raises(DataError, match=r'Line 3: "ask" is not a number.*number\("cost"\)'):
        run(query)


def test_a_column_with_odd_cells_can_be_listed_and_read_with_number():
    assert run("SELECT cost, count(*) FROM odd WHERE cost <> '9' GROUP BY 1").faults == ODD.faults
    for query in ("SELECT sum(number(cost)) FROM odd", "SELECT sum(TRY_CAST(cost AS DOUBLE)) FROM odd"):
        result = run(query)
        assert result.rows == ((Decimal("1209.5"),),)
        assert result.notes == ('2 cells of column "cost" held no number, and counted as missing: "ask".',)


def test_number_keeps_every_place_of_computed_text():
    result = run("SELECT number(x || '5') FROM (VALUES ('▲1,000.12'), ('１'), ('-')) v(x)")
    assert result.rows == ((Decimal("-1000.125"),), (15,), (-5,))


@pytest.mark.parametrize(
    ("query", "cells"),
    [
        ("SELECT max(size), sum(size) FROM texts", (1200, 1219)),
        ("SELECT count(*) FROM texts WHERE size > '9'", (2,)),
        ("SELECT size FROM texts ORDER BY size DESC LIMIT 1", ("1,200",)),
        ("SELECT max(day), max(month(day)) FROM texts", (date(2026, 10, 1), 10)),
        ("SELECT count(*) FROM texts WHERE day < '2026-09-15'", (1,)),
        ("SELECT city, count(*) FROM texts GROUP BY city", ("Tokyo", 3)),
        ("SELECT count(DISTINCT city) FROM texts", (1,)),
        ("SELECT count(*) FROM sales WHERE status = 'COMPLETED' AND 商品 IN ('ﾍﾟﾝ', 'mug')", (1,)),
        ("SELECT count(*) FROM sales JOIN goods USING (商品)", (4,)),
        ("SELECT count(*) FROM sales WHERE 数量 = '2.5'", (0,)),
        ("SELECT count(*) FROM codes WHERE code < '47'", (1,)),
    ],
)
def test_text_is_taken_for_what_it_means(query, cells):
    assert run(query).rows == (cells,)


def test_a_tools_text_is_compared_as_the_times_or_numbers_that_it_holds():
    table = Table(["start", "n"], [["9:30", "10.4"], ["10:00", "10"]])
    assert sql("SELECT max(start), count_if(n = 10) FROM t", t=table).rows == (("10:00", 1),)


def test_identifiers_that_differ_by_case_stay_apart():
    table = Table(["id"], [["aB3"], ["Ab3"]])
    assert sql("SELECT count(*) FROM t WHERE id = 'ａB3'", t=table).rows == ((1,),)
    assert len(sql("SELECT DISTINCT id FROM t", t=table)) == 2


@pytest.mark.parametrize(
    ("query", "noted"),
    [
        ("FROM sales WHERE 地域 IN ('東京', '札幌')", 'No row has "札幌"'),
        ("FROM goods WHERE 分類 LIKE '%家具%'", 'is like "%家具%". The nearest are'),
        ("FROM sales WHERE status <> 'cancelled'", "<> and NOT IN leave those out too"),
        ("FROM goods WHERE 分類 NOT IN (SELECT status FROM sales)", "never true"),
        ("SELECT 商品 FROM sales ORDER BY 単価 LIMIT 1", "ties with at least one"),
        ("SELECT 地域, sum(数量) AS n FROM sales GROUP BY ALL ORDER BY n DESC LIMIT 1", "ties with at least one"),
        ("FROM sales WHERE status = ''", "IS NULL"),
        ("SELECT sum(単価 * 数量) FROM sales", 'Column "数量" has no value in 1 of the rows of sales'),
        (
            "FROM sales s JOIN (FROM goods LIMIT 2) g USING (商品)",
            '1 row of s, such as "Mug", found no match in g and was left out',
        ),
        (
            "FROM goods LEFT JOIN sales USING (商品)",
            '1 row of goods, such as "定規", found no match in sales and has empty',
        ),
        (
            "FROM (FROM goods LIMIT 2) g JOIN sales USING (商品)",
            '1 row of sales, such as "ＭＵＧ", found no match in g',
        ),
        ("FROM sales a, sales b WHERE a.地域 = b.地域", "2 rows of a matched several rows of b"),
        ("SELECT sum(単価) FROM sales, goods", "4 rows of sales matched several rows of goods"),
    ],
)
def test_a_note_points_out_what_may_not_be_meant(query, noted):
    assert noted in " ".join(run(query).notes)


@pytest.mark.parametrize(
    "query",
    [
        "SELECT sum(単価 * coalesce(数量, 0)) FROM sales WHERE status IS DISTINCT FROM 'cancelled' AND 地域 <> '合計'",
        "SELECT rowid, 商品 FROM sales ORDER BY 単価 DESC LIMIT 2",
        "SELECT 単価 / total FROM sales, (SELECT sum(単価) AS total FROM sales)",
        "FROM sales s JOIN (FROM goods LIMIT 2) g USING (商品) WHERE s.単価 < 1000",
    ],
)
def test_sound_sql_gets_no_note(query):
    assert [note for note in run(query).notes if 'matched "ＭＵＧ"' not in note] == []


def test_a_last_day_that_is_cut_off_and_mixed_units_are_pointed_out():
    table = amended(Table(["t", "a", "b"], [[datetime(2026, 1, 31, 9), 1, 2]]), units={"a": "円", "b": "千円"})
    first, second = sql("SELECT a - b FROM t WHERE t BETWEEN '2026-01-01' AND '2026-01-31'", t=table).notes
    assert "in 円 with numbers in 千円" in first
    assert "later on 2026-01-31" in second
