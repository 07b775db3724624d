"""Two rows of a master that have one name."""

import sqlite3
from contextlib import closing

import pytest

from teashi import Agent, File
from teashi.models.guided import Guided
from teashi.testing import ScriptedModel
from teashi.tools.database import Database
from tests.models.guided.test_tables import rows
from tests.models.guided.test_taught_tables import ask


def shop(heading="氏名", names=("佐藤", "佐藤", "林")):
    customers = "".join(
        f"C{at},{name},{area}\n" for at, (name, area) in enumerate(zip(names, "北南北", strict=True), 1)
    )
    orders = "注文番号,顧客ID,金額\nO1,C1,100\nO2,C2,150\nO3,C3,200\nO4,C3,10\n"
    return [File("顧客.csv", f"顧客ID,{heading},地区\n{customers}".encode()), File("注文.csv", orders.encode())]


@pytest.mark.parametrize("heading", ["氏名", "名前", "顧客名"])
@pytest.mark.parametrize(
    ("question", "statement", "expected"),
    [
        (
            "一番買ってる人は？",
            "SELECT {}, SUM(金額) FROM 注文 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;",
            [("C3", "林", "210")],
        ),
        ("2回以上注文した人", "SELECT {} FROM 注文 GROUP BY 1 HAVING COUNT(*) >= 2;", [("C3", "林", "2")]),
        (
            "2回以上注文した人は何人",
            "SELECT COUNT(*) FROM (SELECT {} FROM 注文 GROUP BY 1 HAVING COUNT(*) >= 2);",
            [("1",)],
        ),
        ("注文した人は何人", "SELECT COUNT(DISTINCT {}) FROM 注文;", [("3",)]),
        ("注文した人は誰", "SELECT DISTINCT {} FROM 注文;", [("C1", "佐藤"), ("C2", "佐藤"), ("C3", "林")]),
        ("南の佐藤さんの金額の合計", "SELECT SUM(金額) FROM 注文 WHERE {} = '佐藤' AND 地区 = '南';", [("150",)]),
        ("林さんの金額の合計", "SELECT SUM(金額) FROM 注文 WHERE {} = '林';", [("210",)]),
    ],
)
async def test_they_are_two(heading, question, statement, expected):
    assert sorted(rows((await ask(question, statement.format(heading), files=shop(heading)))[0])) == expected


async def test_a_total_for_that_name_asks_which_is_meant():
    result, _ = await ask("佐藤さんの金額の合計", "SELECT SUM(金額) FROM 注文 WHERE 氏名 = '佐藤';", files=shop())
    assert not result.calls
    assert "`佐藤` は同じ名前のものが複数あります。`顧客ID` で指定してください。" in result.text


@pytest.mark.parametrize(
    ("heading", "names", "expected"),
    [("業種名", ("小売", "小売", "卸"), [("卸", "210"), ("小売", "250")]), ("顧客名", ("森",) * 3, [("森", "460")])],
)
async def test_the_name_of_a_kind_still_gathers_its_rows(heading, names, expected):
    statement = f"SELECT {heading}, SUM(金額) FROM 注文 GROUP BY 1;"
    assert rows((await ask(f"{heading}ごとの金額", statement, files=shop(heading, names)))[0]) == expected


async def test_a_databases_rows_go_by_their_key(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "s.db")) as db:
        db.executescript(
            "CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT);"
            "CREATE TABLE orders (customer_id INTEGER REFERENCES customers (id), spent INTEGER);"
            "INSERT INTO customers VALUES (1, 'Ann'), (2, 'Ann'), (3, 'Bo'), (4, 'Cy');"
            "INSERT INTO orders VALUES (1, 100), (2, 150), (3, 200);"
        )
    model = ScriptedModel("SELECT name, SUM(spent) FROM orders GROUP BY 1 ORDER BY 2 DESC LIMIT 1;")
    result = await Agent(model=Guided(model), tools=[Database(f"sqlite:///{path}")]).run("Who spent the most?")
    assert rows(result) == [("3", "Bo", "200")]


@pytest.mark.parametrize("headings", ["社員番号,氏名", "顧客コード,顧客名", "customer_id,customer_name"])
async def test_so_do_those_of_one_table_that_repeats_both(headings):
    name = headings.split(",")[1]
    files = [File("t.csv", f"{headings},n\nE1,Ann,1\nE1,Ann,2\nE2,Ann,4\nE3,Bo,9\n".encode())]
    result, _ = await ask("total n for each", f"SELECT {name}, SUM(n) FROM t GROUP BY 1;", files=files)
    assert rows(result) == [("E1", "Ann", "3"), ("E2", "Ann", "4"), ("E3", "Bo", "9")]


async def test_the_number_of_an_order_tells_no_people_apart():
    files = [File("t.csv", "注文番号,氏名,n\nO1,Ann,1\nO1,Ann,2\nO2,Ann,4\nO3,Bo,9\n".encode())]
    result, _ = await ask("total n for each", "SELECT 氏名, SUM(n) FROM t GROUP BY 1;", files=files)
    assert rows(result) == [("Ann", "7"), ("Bo", "9")]


@pytest.mark.parametrize(
    "text",
    [
        "顧客注文番号,顧客名,n|A1,Ann,1|A1,Ann,2|A2,Ann,4|A3,Bo,9",
        "顧客ID,顧客名,n|C1,Ann,1|C1,Ann,2|,Ann,4|C3,Bo,9",
        "顧客ID,顧客名,n|C1,Ann,1|C1,Ann,2|c1,Ann,4|C3,Bo,9",
    ],
)
async def test_nor_does_a_code_that_is_missing_misspelt_or_for_something_else(text):
    files = [File("t.csv", text.replace("|", "\n").encode())]
    result, _ = await ask("total n for each", "SELECT 顧客名, SUM(n) FROM t GROUP BY 1;", files=files)
    assert rows(result) == [("Ann", "7"), ("Bo", "9")]


async def test_one_who_never_ordered_is_not_hidden_by_the_other():
    files = [shop()[0], File("注文.csv", "注文番号,顧客ID\nO1,C1\nO2,C3\nO3,C3\nO4,C1\n".encode())]
    statement = "SELECT 顧客ID FROM 顧客 WHERE 氏名 NOT IN (SELECT 氏名 FROM 注文);"
    assert rows((await ask("注文のない顧客は誰", statement, files=files))[0]) == [("C2", "佐藤")]
