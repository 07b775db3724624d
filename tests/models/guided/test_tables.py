"""The model is scripted with what a small one writes. These check what code makes of it."""

import io
import random
import re
import sqlite3
from contextlib import closing, suppress
from dataclasses import replace
from datetime import date, datetime
from decimal import Decimal

import pytest
import xlsxwriter

from teashi import Agent, File, Table
from teashi.core.messages import AssistantMessage
from teashi.core.model import Reply
from teashi.data import read_table
from teashi.data.values.value import Value
from teashi.models.guided import Guided
from teashi.models.guided.questions import Questioner
from teashi.models.guided.tables.doubts import Doubt
from teashi.models.guided.tables.sources import of_values
from teashi.models.guided.tables.table_question import TableQuestion
from teashi.testing import ScriptedModel
from teashi.tools.database import Database

LOANS = File(
    "loans.csv",
    """貸出日,支店,担当,日数,料金（円）,state
2026-01-05,東京都,佐藤,3,300,open
2026-01-20,京都,鈴木,10,1000,closed
2026-02-01,京都,佐藤,1,150,closed
2026-02-01,東京都,高橋,7,1000,open
2026-03-15,札幌,佐藤,2,200,取消
""".encode(),
)
SHOP = [
    File("orders.csv", b"shop_id,item,qty\n1,pen,2\n1,ink,1\n2,pen,5\n2,gum,4\n"),
    File("items.csv", b"item,kind,price\npen,tool,1.10\nink,refill,3.00\npad,refill,2.50\n"),
    File("shops.csv", b"id,name,target\n1,North,4\n2,South,9\n3,West,1\n"),
]


async def ask(question, *statements, files=(LOANS,), **options):
    inner = ScriptedModel(*statements)
    result = await Agent(model=Guided(inner), **options).run(question, files=files)
    assert len(inner.requests) == len(statements), result.text
    return result, inner


def rows(result):
    assert (result.status, result.unverified) == ("completed", []), result.error or result.text
    assert result.tables, result.text
    return [tuple(map(str, row)) for row in result.tables[-1].rows]


def layout(*files):
    values = [Value("table", content=read_table(f), name=f"v{n}", label=f.name) for n, f in enumerate(files, 1)]
    return of_values([(0, value) for value in values])


@pytest.mark.parametrize(
    ("question", "hints"),
    [
        ("取り消しの件数", "state = '取消'"),
        ("東京の料金", "支店 = '東京都'"),
        ("京都と札幌以外", "支店 NOT IN ('京都', '札幌')"),
        ("1万円以上", ">= 10000"),
        ("料金が２００から900まで", ">= 200; <= 900"),
        ("between 2 and 5 days", ">= 2; <= 5"),
        ("1月20日より後", "date > '2026-01-20'"),
        ("before 2020", "date < '2020'"),
        ("1〜2月", "date BETWEEN '2026-01' AND '2026-02'"),
        ("令和7年12月", "date = '2025-12'"),
        ("11月の分", "date = '2025-11'"),
        ("2025年度", "date BETWEEN '2025-04' AND '2026-03'"),
        ("last month", "date = '2026-03'"),
        ("not open in Q1 2026", "state != 'open'; date BETWEEN '2026-01' AND '2026-03'"),
        ("札幌か、5日を超えるもの", "支店 = '札幌'; > 5; OR"),
        ("札幌か京都で5日間以上", "支店 IN ('札幌', '京都'); >= 5"),
        ("取消になったものは数えないで", "state != '取消'"),
        ("京都で、取消になった分も含めて", "支店 = '京都'"),
        ("leaving out closings", "state != 'closed'"),
        ("京都 only, including ones later closed", "支店 = '京都'"),
        ("取消と日数は含めない", "state != '取消'"),
        ("open or finished", ""),
        ("2026年1〜2月", "date BETWEEN '2026-01' AND '2026-02'"),
        ("2026年の1〜2月", "date BETWEEN '2026-01' AND '2026-02'"),
        ("from 5 to 20 January 2026", "date BETWEEN '2026-01-05' AND '2026-01-20'"),
        ("the first quarter of 2026", "date BETWEEN '2026-01' AND '2026-03'"),
        ("since the start of February", "date >= '2026-02'"),
        ("since the start of 2026", "date >= '2026'"),
        ("due by 10 March 2026", "date <= '2026-03-10'"),
        ("5日より長いか、300円に届かないもの", "> 5; < 300; OR"),
        ("平均を小数第1位まで", ""),
        ("土日の件数", "strftime('%w', date) IN ('0', '6')"),
        ("top three, not open", "state != 'open'; ORDER BY LIMIT 3"),
        ("the longest for each branch", ""),
    ],
)
def test_words_are_linked_to_real_values_numbers_and_dates(question, hints):
    assert TableQuestion(question, layout(LOANS), [], date(2026, 4, 9)).links.hints() == hints


@pytest.mark.parametrize("sql", [True, False])
@pytest.mark.parametrize(
    ("question", "statement", "expected"),
    [
        ("2月の料金", "SELECT SUM(料金_円) FROM loans WHERE 貸出日 = '2026-02';", [("1150",)]),
        ("2月までの件数", "SELECT COUNT(*) FROM loans WHERE strftime('%Y-%m', 貸出日) <= '2026-02';", [("4",)]),
        ("京都以外は何件", "SELECT COUNT(*) FROM loans WHERE 支店 NOT IN ('京都');", [("3",)]),
        ("担当は何人", "SELECT COUNT(DISTINCT 担当) FROM loans;", [("3",)]),
        ("最も長いのは誰", "SELECT 担当, MAX(日数) FROM loans;", [("鈴木", "10")]),
        ("多い担当", "SELECT 担当 FROM loans GROUP BY 担当 ORDER BY COUNT(*) DESC LIMIT 1;", [("佐藤", "3")]),
        (
            "月別の件数",
            "SELECT COUNT(*) FROM loans GROUP BY strftime('%Y-%m', 貸出日);",
            [("2026-01", "2"), ("2026-02", "2"), ("2026-03", "1")],
        ),
    ],
)
async def test_a_statement_runs_as_one_call_with_or_without_sql(question, statement, expected, sql):
    result, _ = await ask(question, statement, sql=sql)
    assert rows(result) == expected
    assert [call.tool for call in result.calls] == ["sql" if sql else "query"]


@pytest.mark.parametrize(
    ("question", "statement", "expected"),
    [
        ("sales by shop", "SELECT name, SUM(amount) FROM orders GROUP BY 1;", [("North", "5.20"), ("South", "5.50")]),
        (
            "units in all, by kind",
            "SELECT kind, SUM(qty) FROM orders;",
            [("refill", "1"), ("tool", "7"), ("None", "4")],
        ),
        ("never sold", "SELECT item FROM items WHERE item NOT IN (SELECT item FROM orders);", [("pad",)]),
        ("mean price of refill items", "SELECT AVG(price) FROM orders WHERE kind = 'refill';", [("2.75",)]),
        ("how many refill items", "SELECT COUNT(*) FROM orders WHERE kind = 'refill';", [("2",)]),
        ("how many refill orders", "SELECT COUNT(*) FROM orders WHERE kind = 'refill';", [("1",)]),
        (
            "what is left of each target",
            "SELECT name, SUM(target) - SUM(qty) FROM shops GROUP BY name;",
            [("North", "1"), ("South", "0")],
        ),
        ("who never sold", "SELECT name FROM orders WHERE shop_id NOT IN (SELECT shop_id FROM orders);", [("West",)]),
        ("what North has to go", "SELECT SUM(target - qty) FROM orders WHERE name = 'North';", [("1",)]),
        (
            "top 2 by units",
            "SELECT name, qty FROM orders ORDER BY qty DESC LIMIT 2;",
            [("South", "9"), ("North", "3")],
        ),
        (
            "the 2 biggest orders",
            "SELECT name, qty FROM orders ORDER BY qty DESC LIMIT 2;",
            [("South", "5"), ("South", "4")],
        ),
        ("busiest", "SELECT shop_id FROM orders GROUP BY 1 ORDER BY SUM(qty) DESC LIMIT 1;", [("2", "South", "9")]),
        (
            "sales by shop, on a server that takes no grammar",
            "```sql\nSELECT s.name, SUM(o.qty * `price`) AS total FROM orders o JOIN shops s ON s.id = o.shop_id "
            "JOIN items ON items.item = o.item GROUP BY s.name ORDER BY total DESC\n```",
            [("South", "5.50"), ("North", "5.20")],
        ),
    ],
)
async def test_code_writes_the_joins_and_counts_each_row_once(question, statement, expected):
    assert rows((await ask(question, statement, files=SHOP))[0]) == expected


@pytest.mark.parametrize(
    ("question", "statement", "expected"),
    [
        ("札幌か、1000円以上は何件", "SELECT COUNT(*) FROM loans WHERE 支店 = '札幌' AND 料金_円 >= 1000", "3"),
        ("closed or over 5 days", "SELECT COUNT(*) FROM loans WHERE state = 'closed' AND 日数 > 5", "3"),
        ("3 or more closed", "SELECT COUNT(*) FROM loans WHERE state = 'closed' AND 日数 >= 3", "1"),
        ("京都は何件あるか、500円以上で", "SELECT COUNT(*) FROM loans WHERE 支店 = '京都' AND 料金_円 >= 500", "1"),
        ("札幌だけ担当別に", "SELECT 担当, SUM(日数) FROM loans GROUP BY 1 HAVING 支店 = '札幌'", "2"),
        ("京都の割合", "SELECT 100 * COUNT(*) / SUM(COUNT(*)) OVER () FROM loans WHERE 支店 = '京都'", "40"),
        ("京都の割合", "SELECT 100 * SUM(CASE WHEN 支店 = '京都' THEN 1 ELSE 0 END) / SUM(日数) FROM loans", "40"),
        ("京都の割合", "SELECT 100 * COUNT(*) / SUM(CASE WHEN 支店 = '京都' THEN 1 ELSE 0 END) FROM loans", "40"),
        ("300円以上の件数", "SELECT COUNT(*) FROM loans WHERE 料金_円 > 300", "3"),
        ("取消も込みで何件", "SELECT COUNT(*) FROM loans WHERE state = '取消'", "5"),
        ("京都の平均", "SELECT AVG(CASE WHEN 支店 = '京都' THEN 日数 ELSE 0 END) FROM loans", "5.5"),
        ("合計で8を超えた担当", "SELECT 担当 FROM loans WHERE SUM(日数) > 8 GROUP BY 担当", "10"),
        ("2回以上の担当", "SELECT 担当, state FROM loans GROUP BY 担当 HAVING COUNT(*) >= 2", "3"),
        ("which month had 200", "SELECT 貸出日, SUM(日数) FROM loans WHERE 料金_円 = 200 GROUP BY 貸出日", "2"),
        (
            "京都で、5日間以上または500円以上",
            "SELECT COUNT(*) FROM loans WHERE 日数 >= 5 OR 料金_円 >= 500 AND 支店 = '京都'",
            "1",
        ),
        (
            "東京都でいちばん長いのは誰",
            "SELECT 担当 FROM loans WHERE 日数 = (SELECT MAX(日数) FROM loans) AND 支店 = '東京都'",
            "7",
        ),
        ("How many people lent?", "SELECT DISTINCT 担当 FROM loans", "3"),
        ("2回以上の担当は何人", "SELECT 担当 FROM loans GROUP BY 担当 HAVING COUNT(*) >= 2", "1"),
    ],
)
async def test_a_slip_with_one_possible_meaning_is_mended(question, statement, expected):
    [row] = rows((await ask(question, statement))[0])
    assert Decimal(row[-1]) == Decimal(expected)


async def test_rows_that_tie_for_first_place_are_all_shown():
    result, _ = await ask("いちばん高いのは", "SELECT 担当 FROM loans ORDER BY 料金_円 DESC LIMIT 1;")
    assert sorted(rows(result)) == [("鈴木", "1000"), ("高橋", "1000")]


@pytest.mark.parametrize("measure", ["AVG(日数)", "SUM(日数) / COUNT(*)", "SUM(日数) / SUM(SUM(日数)) OVER ()"])
async def test_a_winner_may_be_found_by_exact_division(measure):
    result, _ = await ask("いちばん短い支店", f"SELECT 支店 FROM loans GROUP BY 1 ORDER BY {measure} ASC LIMIT 1;")
    assert [row[0] for row in rows(result)] == ["札幌"]


async def test_the_answer_says_what_the_statement_computes_and_not_what_the_model_claims():
    statement = "-- Average profit\nSELECT 支店, SUM(料金_円) AS profit FROM loans WHERE 日数 >= 3 GROUP BY 1;"
    result, _ = await ask("3日間以上の分を支店別に", statement)
    assert result.text.startswith(
        "日数が3以上の行について、loansの支店ごとの料金（円）の合計です。\n\n| 支店 | 料金（円）の合計 |"
    )
    assert result.text.count("出典") == 1
    result, _ = await ask("sales of pens", "SELECT SUM(amount) FROM orders WHERE item = 'pen';", files=SHOP)
    assert result.text.startswith('Computed: total (price × qty) in orders, where item is "pen".')


@pytest.mark.parametrize(
    ("question", "statement", "named"),
    [
        ("京都の件数", "SELECT COUNT(*) FROM loans;", "京都"),
        ("京都以外の件数", "SELECT COUNT(*) FROM loans WHERE 支店 = '京都';", "京都"),
        ("大阪の件数", "SELECT COUNT(*) FROM loans WHERE 支店 = '大阪';", "大阪"),
        ("料金は？", "SELECT SUM(料金_円) FROM loans WHERE state = 'open';", "state"),
        ("300円以上の件数", "SELECT COUNT(*) FROM loans WHERE 料金_円 < 300;", "300"),
        ("300円以上の件数", "SELECT COUNT(*) FROM loans WHERE SUM(料金_円) >= 300;", "1件ごと"),
        ("How many, skipping refunds?", "SELECT COUNT(*) FROM loans;", "skipping refunds"),
        ("How many are closed or void?", "SELECT COUNT(*) FROM loans WHERE state = 'closed';", "closed"),
        ("How many, skipping refunds?", "SELECT COUNT(*) FROM loans WHERE state = 'open';", "skipping refunds"),
        ("貸出のない支店", "SELECT 支店 FROM loans GROUP BY 1 HAVING COUNT(*) = 0;", "該当がない"),
        ("週末の件数", "SELECT COUNT(*) FROM loans;", "曜日"),
        ("利益の合計", "SELECT SUM(料金_円) FROM loans;", "利益"),
        ("高額な貸出の件数", "SELECT COUNT(*) FROM loans WHERE 料金_円 > 500;", "料金"),
        ("How many before 2026?", "SELECT COUNT(*) FROM loans WHERE 料金_円 < 2026;", "2026"),
        ("2月の件数", "SELECT COUNT(*) FROM loans WHERE 貸出日 >= '2026-02';", "2月"),
        ("最近の件数", "SELECT COUNT(*) FROM loans WHERE 貸出日 >= '2026-02';", "貸出日"),
        ("日数の平均", "SELECT AVG(料金_円) FROM loans;", "日数"),
        (
            "2月で、札幌か500円以上",
            "SELECT * FROM loans WHERE 貸出日 = '2026-02' AND 支店 = '札幌' AND 料金_円 >= 500",
            "or",
        ),
        ("ならして、平均は", "SELECT SUM(料金_円) FROM loans;", "平均"),
        ("京都と札幌、それぞれ何件", "SELECT COUNT(*) FROM loans WHERE 支店 IN ('京都', '札幌');", "それぞれ"),
        ("2月の料金", "SELECT 料金_円 FROM loans WHERE 貸出日 = '2026-02';", "合計と明細"),
        ("まだ終わってないのは何件", "SELECT COUNT(*) FROM loans WHERE state = 'open';", "state"),
        ("number of loans per branch", "SELECT COUNT(DISTINCT 支店) FROM loans;", "per"),
        ("支店別の数", "SELECT 支店, COUNT(DISTINCT 支店) FROM loans GROUP BY 1;", "数える"),
        ("利益は", "SELECT SUM(利益) FROM loans;", "利益"),
        ("消して", "DROP TABLE loans;", ""),
        ("読んで", "SELECT read_text('notes.txt') FROM loans;", ""),
    ],
)
async def test_a_statement_that_twice_strays_from_the_question_is_not_run(question, statement, named):
    result, _ = await ask(question, statement, statement)
    assert (result.status, list(result.calls), list(result.tables)) == ("completed", [], [])
    assert result.text.startswith(("確かな答えを出せない", "I am not sure"))
    assert named in result.text
    assert not result.unverified


@pytest.mark.parametrize(
    "statement",
    [
        "SELECT name, SUM(price) FROM orders GROUP BY 1;",
        "SELECT SUM(qty) / SUM(target) FROM orders;",
        "SELECT name, COUNT(*) FROM shops GROUP BY name;",
    ],
)
async def test_prices_repeated_targets_and_single_rows_are_not_added_up(statement):
    assert not (await ask("How are we doing?", statement, statement, files=SHOP))[0].calls


async def test_the_second_try_is_told_what_the_first_left_out():
    statements = "SELECT COUNT(*) FROM loans;", "SELECT COUNT(*) FROM loans WHERE state = '取消';"
    result, inner = await ask("取り消しは何件", *statements)
    assert rows(result) == [("1",)]
    first, second = inner.requests
    assert second.messages[:-1] == first.messages[:-1]
    assert second.messages[-1].text == f"{first.messages[-1].text}\nNote: Use state = '取消'."


async def test_what_the_model_cannot_answer_or_only_guesses_is_declined_at_once():
    guess = Reply(
        AssistantMessage("SELECT AVG(日数) FROM loans;"),
        odds=(("SELECT", 0), (" AVG", -6), ("(", -4), ("日数)", -9)),
    )
    for reply in ("NONE", guess):
        result, _ = await ask("借りた人は何歳？", reply)
        assert not result.calls
        assert "`貸出日`, `支店`" in result.text
    other = replace(guess, message=AssistantMessage("-- Age\nSELECT MAX(日数) FROM loans;"))
    assert not (await ask("How old are they?", guess, other))[0].calls
    sure = Reply(AssistantMessage(f"-- Days\n{guess.message.text}"), odds=(("SELECT", 0), (" AVG", -1), (" FROM", -9)))
    assert (await ask("How long do they last?", guess, sure))[0].calls


async def test_months_and_the_last_date_are_what_the_question_says():
    result, _ = await ask("days per month", "SELECT 貸出日, SUM(日数) FROM loans GROUP BY 貸出日 ORDER BY 貸出日")
    assert rows(result) == [("2026-01", "13"), ("2026-02", "8"), ("2026-03", "2")]
    for shown in ("MIN(貸出日)", "貸出日"):
        assert rows((await ask("最後はいつ", f"SELECT {shown} FROM loans"))[0]) == [("2026-03-15",)]


@pytest.mark.parametrize(
    ("text", "question", "computed", "expected"),
    [
        ("qty,unit_price,unit_cost\n2,10,6\n1,5,4\n", "profit", "SUM(sales_amount - cost_amount)", 9),
        ("数量,販売単価,仕入単価\n2,10,6\n1,5,4\n", "売上", "SUM(金額)", 25),
        ("人数,泊数,一人一泊料金\n2,3,100\n1,2,50\n", "売上", "SUM(金額)", 700),
        ("数量,日数,日額,配送料\n2,3,100,5\n1,2,50,5\n", "売上、配送料は入れないで", "SUM(金額)", 700),
        ("Word Count,Price per Word\n200,0.1\n50,0.2\n", "earnings", "SUM(amount)", 30),
        ("Hrs,Hourly Rate\n2,10\n3,5\n", "earnings", "SUM(amount)", 35),
        ("rent,fee %\n200,10\n100,5\n", "earnings", "SUM(rent * fee_pct)", 25),
        ("hours,billable\n2,Yes\n3,No\n4,Yes\n", "how many billable lines", "COUNT(*)", 2),
    ],
)
async def test_amounts_come_from_prices_units_and_percentages(text, question, computed, expected):
    where = " WHERE billable = 'Yes'" * ("billable" in text)
    result, _ = await ask(question, f"SELECT {computed} FROM t{where}", files=[File("t.csv", text.encode())])
    assert Decimal(rows(result)[0][0]) == expected


@pytest.mark.parametrize(
    ("text", "question", "computed"),
    [
        ("qty,unit_price,unit_cost\n2,10,6\n1,5,4\n", "takings", "SUM(cost_amount)"),
        ("hours,billable\n2,Yes\n3,No\n4,Yes\n", "billable hours", "SUM(hours)"),
        ("qty,minutes_per_unit\n2,7\n3,8\n", "time worked", "SUM(minutes_per_unit)"),
        ("代金,配送料\n2,7\n3,8\n", "合計、配送料は入れないで", "SUM(代金 + 配送料)"),
        ("代金,配送料\n2,7\n3,8\n", "合計、配送料は別で", "SUM(代金 + 配送料)"),
        ("food,tip\n2,7\n3,8\n", "takings, and leave tips out", "SUM(food + tip)"),
        ("labour,parts_cost\n2,7\n3,8\n", "what did parts come to", "SUM(labour)"),
    ],
)
async def test_a_cost_is_not_takings_and_a_named_column_is_not_passed_over(text, question, computed):
    statement = f"SELECT {computed} FROM t"
    assert not (await ask(question, statement, statement, files=[File("t.csv", text.encode())]))[0].calls


@pytest.mark.parametrize(
    ("question", "computed"),
    [
        ("単価×出荷で合計、返品は引かなくていい", "単価_円 * (出荷量_kg - 返品量_kg)"),
        ("単価×出荷で合計", "単価_円 * 返品量_kg"),
        ("price x quantity in all", "出荷量_kg"),
        ("正味の合計", "(単価_円 - 返品量_kg) * 出荷量_kg"),
    ],
)
async def test_a_formula_has_the_terms_that_were_named_in_units_that_agree(question, computed):
    files = [File("lots.csv", "出荷量(kg),単価(円),返品量(kg)\n5,100,1\n7,90,0\n".encode())]
    statement = f"SELECT SUM({computed}) FROM lots"
    assert not (await ask(question, statement, statement, files=files))[0].calls


@pytest.mark.parametrize(
    ("heading", "question", "written"),
    [
        ("作業(分)", "2時間を超えるものは何件", ["> 2", "> 120"]),
        ("作業(分)", "1時間半より長いものは何件", ["> 90"]),
        ("wait_min", "how many waited over an hour and 40 minutes", ["> 100"]),
        ("支出(千円)", "10万円以上は何件", [">= 100000", ">= 100"]),
        ("支出(千円)", "100以上は何件", [">= 100"]),
        ("weight (kg)", "how many are over 0.1 tonnes", ["> 0.1", "> 100"]),
    ],
)
async def test_a_limit_is_compared_in_the_unit_of_its_column(heading, question, written):
    files = [File("t.csv", f"x,{heading}\na,5\nb,80\nc,150\n".encode())]
    for condition in written:
        statement = f"SELECT COUNT(*) FROM t WHERE {layout(*files).fields[1].name} {condition}"
        assert rows((await ask(question, statement, files=files))[0]) == [("1",)]


@pytest.mark.parametrize(
    ("question", "rest"),
    [
        ("3月に貸出のない担当", "WHERE 担当 NOT IN (SELECT 担当 FROM loans WHERE 貸出日 = '2026-03')"),
        ("who lent, but not in March", "EXCEPT SELECT 担当 FROM loans WHERE 貸出日 = '2026-03'"),
        ("3月より前で止まっている担当", "GROUP BY 1 HAVING MAX(貸出日) < '2026-03'"),
    ],
)
async def test_what_did_not_happen_in_a_period_uses_that_period(question, rest):
    result, _ = await ask(question, f"SELECT 担当 FROM loans {rest}")
    assert sorted(row[0] for row in rows(result)) == ["鈴木", "高橋"]


def test_tables_are_joined_by_their_identifier_and_not_by_a_year_that_both_have():
    brands = File("brands.csv", b"brand_id,year\n1,1990\n2,2001\n")
    scents = File("scents.csv", b"name,brand_id,year\na,1,2001\nb,1,2020\n")
    [key] = layout(brands, scents).keys
    assert (key.many.title, [each.heading for each in key.pairs[0]]) == ("scents", ["brand_id", "brand_id"])


async def test_a_table_with_a_row_for_only_some_orders_refers_to_them():
    orders = File("orders.csv", b"order_no,shop\n1,North\n2,North\n3,South\n")
    files = [orders, File("complaints.csv", b"order_no,refund\n1,5\n3,7\n")]
    result, _ = await ask("complaints by shop", "SELECT shop, COUNT(*) FROM complaints GROUP BY 1", files=files)
    assert rows(result) == [("North", "1"), ("South", "1")]


@pytest.mark.parametrize(("second", "keys"), [("102", 1), ("7", 0)])
def test_a_master_that_numbers_its_rows_is_joined_if_it_has_every_number(second, keys):
    trips = File("trips.csv", f"km,号車\n5,101\n6,101\n7,{second}\n".encode())
    assert len(layout(trips, File("cars.csv", "号車,燃料\n101,LPG\n102,EV\n".encode())).keys) == keys


def test_an_hourly_wage_times_minutes_is_no_amount():
    assert not any(each.factors for each in layout(File("t.csv", "時給,勤務時間(分)\n1000,90\n".encode())).fields)


async def test_without_sql_a_join_is_declined():
    statement = "SELECT kind, SUM(qty) FROM orders GROUP BY 1;"
    assert not (await ask("qty by kind", statement, statement, files=SHOP, sql=False))[0].calls


async def test_the_prompt_changes_only_at_its_end_and_the_grammar_has_only_real_names():
    _, one = await ask("件数は", "SELECT COUNT(*) FROM loans;")
    _, other = await ask("京都の件数は", "SELECT COUNT(*) FROM loans WHERE 支店 = '京都';")
    [first], [second] = one.requests, other.requests
    assert (first.instructions, first.messages[:-1]) == (second.instructions, second.messages[:-1])
    assert second.messages[-1].text.startswith(first.messages[-1].text.partition("Question")[0])
    assert 'name ::= "貸出日" | "支店" | "担当" | "日数" | "料金_円" | "state"\n' in first.grammar


async def test_numbers_in_a_files_name_are_not_doubted():
    file = File("sales 2024 (3).csv", b"item,n\na,1\nb,5\n")
    assert rows((await ask("total n", "SELECT SUM(n) FROM sales_2024_3", files=[file]))[0]) == [("6",)]


async def test_a_day_covers_all_its_times():
    table = Table(["at", "n"], [(datetime(2026, 8, day, 23, 30), day) for day in (1, 2, 3)])
    result, _ = await ask("n on 2026-08-02", "SELECT SUM(n) FROM data WHERE at = '2026-08-02';", files=[table])
    assert rows(result) == [("2",)]


async def test_a_rare_value_is_found_and_a_wide_table_is_cut_to_the_context():
    table = Table(["name", *(f"measure {n}" for n in range(900))], [(f"user{n}x", *[n] * 900) for n in range(60)])
    inner = ScriptedModel("SELECT measure_777 FROM data WHERE name = 'user59x';", context_tokens=4096)
    assert rows(await Agent(model=Guided(inner)).run("measure 777 of user59x", files=[table])) == [("59",)]
    text = inner.requests[0].messages[-1].text
    assert "measure_777" in text and "name = 'user59x'" in text and len(text) < 8000


async def test_sheets_with_the_same_headings_are_one_table():
    with xlsxwriter.Workbook(data := io.BytesIO(), {"in_memory": True}) as book:
        for name, amount in (("4月", 10), ("5月", 200)):
            sheet = book.add_worksheet(name)
            for at, row in enumerate([("費目", "支出"), ("交通", amount), ("会議", 1)]):
                sheet.write_row(at, 0, row)
    files = [File("経費.xlsx", data.getvalue())]
    result, _ = await ask("交通の支出", "SELECT SUM(支出) FROM sheets WHERE 費目 = '交通';", files=files)
    assert rows(result) == [("210",)]
    result, _ = await ask("5月の支出", "SELECT SUM(支出) FROM sheets WHERE sheet = '5月';", files=files)
    assert rows(result) == [("201",)]


async def test_a_follow_up_may_keep_a_condition_and_a_file_sent_again_counts_once():
    first = "SELECT COUNT(*) FROM loans WHERE 日数 >= 3"
    inner = ScriptedModel(first, f"{first} AND 支店 = '京都'", "SELECT COUNT(*) FROM loans")
    agent = Agent(model=Guided(inner))
    result = await agent.run("京都だけだと？", after=await agent.run("3日間以上は何件", files=[LOANS]))
    assert rows(result) == [("1",)]
    assert inner.requests[1].messages[-2].text == first
    assert rows(await agent.run("全部で何件", files=[LOANS], after=result)) == [("5",)]


async def test_small_talk_after_a_table_question_is_answered_in_words():
    agent = Agent(model=Guided(ScriptedModel("SELECT COUNT(*) FROM loans", "NONE", "You are welcome.")))
    assert (await agent.run("Thanks!", after=await agent.run("How many?", files=[LOANS]))).text == "You are welcome."


async def test_a_cell_that_is_no_number_fails_with_its_line():
    file = File("bad.csv", b"item,amount\na,1\nb,about 2\nc,5\nd,6\ne,7\nf,8\n")
    result, _ = await ask("total amount", "SELECT SUM(amount) FROM bad", files=[file])
    assert result.status == "failed"
    assert "line 3" in result.error.lower()


async def test_a_file_that_cannot_be_read_fails_with_the_reason():
    result, _ = await ask("total amount", files=[File("book.xlsx", b"PK\x03\x04broken")])
    assert result.status == "failed"
    assert "Cannot read book.xlsx" in result.error


@pytest.fixture
def database(tmp_path):
    with closing(sqlite3.connect(tmp_path / "shop.db")) as connection:
        connection.executescript(
            """CREATE TABLE client (id INTEGER PRIMARY KEY, name TEXT, country TEXT);
            CREATE TABLE "order" (id INTEGER PRIMARY KEY, buyer INTEGER REFERENCES client(id), day DATE, total INTEGER);
            INSERT INTO client VALUES (1, 'Acme', 'France'), (2, 'Bolt', 'Japan');
            INSERT INTO "order" VALUES (1, 1, '2025-12-31', 5), (2, 1, '2026-01-01', 7), (3, 2, '2026-01-09', 9);"""
        )
    return Database(f"sqlite:///{tmp_path / 'shop.db'}")


async def test_a_database_is_asked_in_its_own_dialect(database):
    statement = "SELECT SUM(total) FROM order_ WHERE country = 'france' AND day = '2026';"
    result, _ = await ask("total from france in 2026", statement, files=(), tools=[database])
    assert rows(result) == [("7",)]
    assert [call.tool for call in result.calls] == ["db_schema", "db_sql"]


async def test_a_masters_own_rows_are_not_counted_by_their_name(database):
    statement = "SELECT name, COUNT(*) FROM client GROUP BY 1;"
    result, _ = await ask("How often has each one bought?", statement, statement, files=(), tools=[database])
    assert not result.tables
    assert "what should be counted" in result.text


async def test_a_statement_that_fails_is_repaired_once(database):
    broken = "SELECT name FROM client WHERE buyer IN (SELECT buyer, total FROM order_);"
    result, inner = await ask("Who bought?", broken, broken.replace(", total", ""), files=(), tools=[database])
    assert rows(result) == [("Acme",), ("Bolt",)]
    assert inner.requests[1].messages[-1].text.startswith("That failed: ")
    result, _ = await ask("Who bought?", broken, broken.replace("total", "day"), files=(), tools=[database])
    assert result.status == "failed"


async def test_any_question_and_any_reply_give_a_plan_or_a_doubt():
    words = re.split(" ", "支店 日数 京都 以外 以上 から 〜 2月 3 1万 20% 30代 2026年 か、 open not 9999年12月 0")
    terms = re.split(
        " ", "name qty amount price item shop_id target * 1 3 'pen' '2026' COUNT(*) SUM(qty) MAX(amount) x"
    )
    terms += ["(SELECT MAX(qty) FROM orders)", "SUM(target)", "CASE WHEN qty > 1 THEN 1 END", "strftime('%Y', qty)"]
    clauses = ["WHERE {} = {}", "WHERE {} IN ({}, {})", "GROUP BY {}", "HAVING {} > {}", "ORDER BY {} DESC", "LIMIT {}"]
    rng, shop, loans, plans = random.Random(0), layout(*SHOP), layout(LOANS), 0
    for _ in range(250):
        TableQuestion("".join(rng.choices(words, k=rng.randint(1, 7))), loans, [], date(2026, 4, 9)).links.hints()
        chosen = " ".join(clause for clause in clauses if rng.random() < 0.25)
        table = rng.choice(["orders", "shops", "items", "orders JOIN shops", "(SELECT * FROM items)"])
        statement = f"SELECT {{}}, {{}} FROM {table} {chosen}".format(*rng.choices(terms, k=12))
        with suppress(Doubt):
            asker = Questioner(ScriptedModel(statement, "NONE"))
            plan = await TableQuestion("what?", shop, [], date.today()).plan(asker, as_sql=rng.random() < 0.7)
            plans += plan.description.startswith("Computed: ")
    assert plans > 25
