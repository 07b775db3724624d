"""Rows with an empty cell, which SQL drops from an exclusion and from arithmetic."""

import sqlite3
from contextlib import closing

import pytest

from teashi import Agent, File
from teashi.models.guided import Guided
from teashi.testing import ScriptedModel
from teashi.tools.database import Database
from tests.models.guided.test_table_gaps import VISITS
from tests.models.guided.test_tables import ask, rows

BILLS = [
    File(
        "bills.csv",
        b"billed,discount,paid,state\n100,,100,\n200,20,50,void\n350,,,\n400,40,300,held\n50,5,50,sent\n",
    )
]


@pytest.mark.parametrize(
    ("question", "condition", "expected"),
    [
        ("total billed, excluding void", "state != 'void'", "900"),
        ("total billed, excluding void", "NOT state = 'void'", "900"),
        ("total billed, excluding void", "NOT (state = 'void')", "900"),
        ("total billed, excluding void and held", "NOT (state = 'void' OR state = 'held')", "500"),
        ("total billed, excluding void", "state NOT LIKE '%void%'", "900"),
        ("total billed, excluding void and held", "state NOT IN ('void', 'held')", "500"),
        ("total billed, excluding void and held", "state != 'void' AND state != 'held'", "500"),
    ],
)
async def test_leaving_out_a_label_keeps_the_rows_that_have_none(question, condition, expected):
    result, _ = await ask(question, f"SELECT SUM(billed) FROM bills WHERE {condition};", files=BILLS)
    assert rows(result) == [(expected,)]
    assert "Rows with no state are included." in result.text


async def test_the_other_labels_of_a_named_column_are_not_its_empty_cells():
    statement = "SELECT COUNT(*) FROM bills WHERE state != 'void';"
    result, _ = await ask("How many have a state other than void?", statement, files=BILLS)
    assert rows(result) == [("2",)]
    assert "Rows with no state are left out." in result.text


async def test_unless_it_has_no_other_labels():
    files = [File("t.csv", "金額,備考\n10,\n20,取消\n45,\n".encode())]
    result, _ = await ask("備考が取消以外の金額の合計", "SELECT SUM(金額) FROM t WHERE 備考 != '取消';", files=files)
    assert rows(result) == [("55",)]
    assert "備考が空欄の行も含みます。" in result.text


async def test_rows_that_refer_to_no_master_are_of_no_other_kind_either():
    statement = "SELECT SUM(spent) FROM visits WHERE tier != 'plain';"
    result, _ = await ask("total spent by members outside plain", statement, files=VISITS)
    assert rows(result) == [("15",)]
    assert "Rows with no tier are left out." in result.text


@pytest.mark.parametrize(
    ("formula", "expected"),
    [("billed - discount", "1035"), ("discount + billed", "1165"), ("billed * (1 - discount / 100)", "897.5")],
)
async def test_an_empty_term_of_a_total_is_zero(formula, expected):
    result, _ = await ask("total of billed with discount", f"SELECT SUM({formula}) FROM bills;", files=BILLS)
    assert float(rows(result)[0][0]) == float(expected)
    assert "An empty discount counts as 0." in result.text


@pytest.mark.parametrize(
    ("question", "statement", "expected"),
    [
        ("average of billed less paid", "SELECT AVG(billed - paid) FROM bills;", 120),
        ("total of paid less billed", "SELECT SUM(paid - billed) FROM bills;", -600),
        ("How many have paid under billed?", "SELECT COUNT(*) FROM bills WHERE paid < billed;", 3),
        ("How many have paid 0?", "SELECT COUNT(*) FROM bills WHERE paid = 0;", 1),
        ("billed less paid, where billed is 350", "SELECT SUM(billed) - SUM(paid) FROM bills WHERE billed = 350;", 350),
    ],
)
async def test_a_payment_that_is_empty_was_not_made(question, statement, expected):
    result, _ = await ask(question, statement, files=BILLS)
    assert float(rows(result)[0][0]) == expected
    assert "An empty paid counts as 0." in result.text


async def test_a_reading_that_is_empty_is_unknown_and_the_answer_says_so():
    files = [File("t.csv", b"start,finish\n50000,50100\n,80200\n100,150\n")]
    result, _ = await ask("total of finish less start", "SELECT SUM(finish - start) FROM t;", files=files)
    assert rows(result) == [("150",)]
    assert "Rows with no start are left out." in result.text


async def test_a_total_of_any_columns_is_the_sum_of_their_totals():
    files = [File("t.csv", b"adults,children\n2,\n3,4\n")]
    assert rows((await ask("people in all", "SELECT SUM(adults + children) FROM t;", files=files))[0]) == [("9",)]


async def test_a_flag_that_is_empty_is_not_set():
    files = [File("t.csv", b"n,cancelled\n100,\n20,1\n7,0\n")]
    statement = "SELECT SUM(n) FROM t WHERE cancelled != 1;"
    assert rows((await ask("total n where cancelled is not 1", statement, files=files))[0]) == [("107",)]


async def test_a_databases_empty_cells_are_treated_alike(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "b.db")) as db, db:
        db.execute("CREATE TABLE bills (billed INTEGER, discount INTEGER, state TEXT)")
        db.executemany("INSERT INTO bills VALUES (?, ?, ?)", [(100, None, None), (200, 20, "void"), (50, 5, "sent")])
    model = ScriptedModel("SELECT SUM(billed - discount) FROM bills WHERE state != 'void';")
    agent = Agent(model=Guided(model), tools=[Database(f"sqlite:///{path}")])
    assert rows(await agent.run("total billed less discount, excluding void")) == [("145",)]


@pytest.mark.parametrize(
    ("question", "clauses", "is_said"),
    [
        ("Who came the fewest times?", "ORDER BY COUNT(*) LIMIT 1", True),
        ("Who came fewer than 2 times?", "HAVING COUNT(*) < 2", True),
        ("Who came the most?", "ORDER BY COUNT(*) DESC LIMIT 1", False),
    ],
)
async def test_a_search_for_the_least_says_that_it_passes_over_those_with_nothing(question, clauses, is_said):
    result, _ = await ask(question, f"SELECT name FROM visits GROUP BY 1 {clauses};", files=VISITS)
    assert len(rows(result)) == 1
    assert ("Those with no row in visits are left out." in result.text) == is_said
