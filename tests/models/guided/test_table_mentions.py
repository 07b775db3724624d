"""Which words of a question a statement must use, and which it may pass over."""

import sqlite3
from contextlib import closing
from datetime import date

import pytest

from teashi import Agent, File
from teashi.models.guided import Guided
from teashi.models.guided.tables.linking import link
from teashi.testing import ScriptedModel
from teashi.tools.database import Database
from tests.models.guided.test_tables import SHOP, ask, layout, rows

COUNT = "SELECT COUNT(*) FROM loans;"
CLASSES = "room,starts,heads\nA,09:00,3\nA,18:00,4\nB,19:30,5\n"


@pytest.mark.parametrize(
    "question",
    [
        "I'm chasing people today. How many loans are there?",
        "How many loans are there? The auditors arrive on Monday at 9.",
        "明日の朝礼で話すので、貸出の件数を教えて",
        "15時に銀行と打合せがあって訪問します。貸出は全部で何件？",
    ],
)
async def test_a_day_or_a_number_in_a_remark_is_no_condition(question):
    assert rows((await ask(question, COUNT))[0]) == [("5",)]


@pytest.mark.parametrize(
    "question",
    [
        "How many loans today?",
        "How many loans? Mondays only.",
        "Count today's new lending. Thanks!",
        "今日の貸出件数を教えて。急ぎです",
        "We are closing the books for January. How many loans?",
        "The boss worries about anything over 5. How many loans?",
    ],
)
async def test_one_that_may_be_part_of_the_question_must_be_used(question):
    assert not (await ask(question, COUNT, COUNT))[0].calls


async def test_a_value_that_counts_too_may_stand_in_a_list_of_some():
    statement = "SELECT COUNT(*) FROM loans WHERE 支店 IN ('京都', '札幌');"
    assert rows((await ask("京都の件数、札幌も含めて", statement))[0]) == [("3",)]


async def test_a_cross_between_two_columns_is_no_multiplication():
    result, _ = await ask("支店×担当の件数", "SELECT 支店, 担当, COUNT(*) FROM loans GROUP BY 1, 2;")
    assert len(rows(result)) == 5


async def test_a_limit_beyond_every_row_is_tried_on_the_totals():
    first = "SELECT 支店 FROM loans WHERE 日数 > 10 GROUP BY 1;"
    second = "SELECT 支店 FROM loans GROUP BY 1 HAVING SUM(日数) > 10;"
    result, inner = await ask("日数が10を超えた支店", first, second)
    assert rows(result) == [("京都", "11")]
    assert "HAVING SUM(日数)" in inner.requests[1].messages[-1].text


async def test_a_time_of_day_is_compared_only_where_text_sorts_as_time_does():
    question, statement = "total heads at 6pm or later", "SELECT SUM(heads) FROM t WHERE starts >= '18:00';"
    assert rows((await ask(question, statement, files=[File("t.csv", CLASSES.encode())]))[0]) == [("9",)]
    unpadded = File("t.csv", CLASSES.replace("09:", "9:").encode())
    assert not (await ask(question, statement, statement, files=[unpadded]))[0].calls


@pytest.mark.parametrize(
    ("headings", "has_amount"),
    [("キロ単価,袋数", False), ("price_per_kg,crate_count", False), ("キロ単価,数量", True), ("販売単価,袋数", True)],
)
def test_a_price_by_weight_is_not_multiplied_by_a_number_of_bags(headings, has_amount):
    fields = layout(File("t.csv", f"{headings}\n100,2\n150,3\n".encode())).fields
    assert any(each.factors for each in fields) == has_amount


async def test_a_databases_tables_are_shown_alike_whatever_is_asked(tmp_path):
    with closing(sqlite3.connect(tmp_path / "d.db")) as connection:
        connection.executescript("CREATE TABLE pens (ink TEXT); CREATE TABLE mugs (glaze TEXT);")
    shown = set()
    for name in ("pens", "mugs"):
        taught = ScriptedModel(f"SELECT COUNT(*) FROM {name};")
        agent = Agent(model=Guided(ScriptedModel(), taught), tools=[Database(f"sqlite:///{tmp_path / 'd.db'}")])
        assert rows(await agent.run(f"How many {name}?")) == [("0",)]
        shown.add(taught.requests[0].messages[0].text.partition("Question:")[0])
    assert len(shown) == 1


async def test_a_table_that_the_question_names_is_not_passed_over():
    second = "SELECT DISTINCT name FROM orders;"
    result, inner = await ask("Which shops have had an order?", "SELECT name FROM shops;", second, files=SHOP)
    assert sorted(rows(result)) == [("North",), ("South",)]
    assert "FROM orders" in inner.requests[1].messages[-1].text


async def test_a_master_that_is_referred_to_twice_is_not_counted_by_name(tmp_path):
    with closing(sqlite3.connect(tmp_path / "d.db")) as connection:
        connection.executescript(
            """CREATE TABLE port (id INTEGER PRIMARY KEY, name TEXT);
            CREATE TABLE voyage (leaves INTEGER REFERENCES port(id), arrives INTEGER REFERENCES port(id));"""
        )
    statement, tools = "SELECT name, COUNT(*) FROM port GROUP BY 1;", [Database(f"sqlite:///{tmp_path / 'd.db'}")]
    result, _ = await ask("How many departures has each one?", statement, statement, files=(), tools=tools)
    assert "what should be counted" in result.text


@pytest.mark.parametrize(
    ("question", "hints"),
    [
        ("qty over 10 kilos or more than 3 in price", "> 10; > 3; OR"),
        ("qty over 4 or under 2", "> 4; < 2; OR"),
        ("price more than two and a half times the qty", "> 2.5"),
        ("How many pens? refill ones count too", "item = 'pen'"),
    ],
)
def test_a_word_beside_a_number_or_a_value_is_read_in_its_sentence(question, hints):
    assert link(question, layout(*SHOP), date(2026, 1, 1)).hints() == hints


async def test_the_last_word_of_a_name_is_a_value_only_if_the_model_takes_it_for_one():
    files = [File("t.csv", b"town,n\nCedar Point,2\nCedar Point,4\n" + b"".join(b"Hill %d,3\n" % n for n in range(9)))]
    assert not link("below the reorder point", layout(*files), date(2026, 1, 1)).values
    result, _ = await ask("total n in point", "SELECT SUM(n) FROM t WHERE town = 'Point';", files=files)
    assert (rows(result), "Cedar Point" in result.text) == ([("6",)], True)


@pytest.mark.parametrize(
    ("question", "statement", "expected"),
    [
        ("3回の合計点の平均", "SELECT AVG(予選 + 準決勝 + 決勝) FROM t;", "9"),
        ("2回目の点数の合計", "SELECT SUM(実技2回目) FROM t;", "15"),
    ],
)
async def test_a_number_may_count_columns_or_name_one(question, statement, expected):
    files = [File("t.csv", "名前,予選,準決勝,決勝,実技2回目\na,1,2,3,7\nb,3,4,5,8\n".encode())]
    assert rows((await ask(question, statement, files=files))[0]) == [(expected,)]


def test_a_word_of_a_yes_or_no_column_hints_at_its_yes():
    tables = layout(File("t.csv", b"under_warranty,cost\nyes,1\nno,2\n"))
    assert link("Warranty repair cost", tables, date(2026, 1, 1)).hints() == "under_warranty = 'yes'"
