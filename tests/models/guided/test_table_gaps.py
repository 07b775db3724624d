"""Empty cells, empty results, and months that the question or the table gives only in part."""

import sqlite3
from contextlib import closing

import pytest

from teashi import Agent, File
from teashi.models.guided import Guided
from teashi.testing import ScriptedModel
from teashi.tools.database import Database
from tests.models.guided.test_tables import ask, layout, rows

VISITS = [
    File(
        "visits.csv",
        b"day,member_id,spent,complaint\n2025-06-01,M1,5,noise\n2025-07-01,,70,\n2025-07-02,,20,\n"
        b"2025-07-03,M2,9,noise\n2025-08-01,M1,1,\n",
    ),
    File(
        "members.csv",
        b"member_id,name,tier,expires\nM1,Ann,gold,2027-09-30\nM2,Bo,gold,2026-07-31\nM3,Cy,plain,2026-01-31\n"
        b"M4,Di,plain,2026-02-28\n",
    ),
]


@pytest.mark.parametrize(
    ("question", "statement", "expected"),
    [
        ("Who spent the most?", "SELECT name FROM visits GROUP BY 1 ORDER BY SUM(spent) DESC LIMIT 1;", [("Bo", "9")]),
        ("Who came at least 2 times?", "SELECT name FROM visits GROUP BY 1 HAVING COUNT(*) >= 2;", [("Ann", "2")]),
        (
            "What is the commonest complaint?",
            "SELECT complaint, COUNT(*) FROM visits GROUP BY 1 ORDER BY 2 DESC LIMIT 1;",
            [("noise", "2")],
        ),
    ],
)
async def test_rows_that_name_nobody_win_nothing(question, statement, expected):
    assert rows((await ask(question, statement, files=VISITS))[0]) == expected


async def test_nor_do_they_in_a_database(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "v.db")) as db, db:
        db.execute("CREATE TABLE visits (guest TEXT, spent INTEGER)")
        db.executemany("INSERT INTO visits VALUES (?, ?)", [(None, 70), ("Bo", 9), ("Ann", 6)])
    model = ScriptedModel("SELECT guest, SUM(spent) FROM visits GROUP BY 1 ORDER BY 2 DESC LIMIT 1;")
    result = await Agent(model=Guided(model), tools=[Database(f"sqlite:///{path}")]).run("Who spent the most?")
    assert rows(result) == [("Bo", "9")]


async def test_a_breakdown_keeps_them_so_that_it_adds_up():
    result, _ = await ask("spent for each tier", "SELECT tier, SUM(spent) FROM visits GROUP BY 1;", files=VISITS)
    assert rows(result) == [("gold", "15"), ("None", "90")]


def test_the_model_is_told_which_columns_have_empty_cells():
    text = layout(*VISITS).text()
    assert "complaint TEXT /* 'noise' or NULL */" in text
    assert "spent NUMERIC," in text


@pytest.mark.parametrize("test", ["complaint IS NOT NULL", "complaint != ''"])
async def test_complaints_are_counted_and_not_their_kinds(test):
    result, _ = await ask("How many complaints were there?", f"SELECT COUNT(*) FROM visits WHERE {test};", files=VISITS)
    assert rows(result) == [("2",)]


async def test_those_who_never_came_are_told_apart():
    statement = "SELECT tier FROM members WHERE member_id NOT IN (SELECT member_id FROM visits);"
    result, _ = await ask("Who has never come?", statement, files=VISITS)
    assert sorted(rows(result)) == [("M3", "Cy", "plain"), ("M4", "Di", "plain")]


@pytest.mark.parametrize(
    ("question", "statement", "sentence"),
    [
        ("Show visits with spent over 500", "SELECT * FROM visits WHERE spent > 500;", "Nothing in the data matches."),
        ("2020年のspentの合計", "SELECT SUM(spent) FROM visits WHERE day = '2020';", "該当するデータはありません。"),
    ],
)
async def test_an_empty_result_is_said_to_be_one(question, statement, sentence):
    assert sentence in (await ask(question, statement, files=VISITS))[0].text


async def test_a_month_without_a_year_is_the_latest_in_the_column_that_is_used():
    model = ScriptedModel(
        "SELECT SUM(spent) FROM visits WHERE day = '2027-07';",
        "SELECT SUM(spent) FROM visits WHERE day = '2027-07' AND name = 'Bo';",
    )
    agent = Agent(model=Guided(model))
    first = await agent.run("Total spent in July", files=VISITS)
    assert (rows(first), "2025-07-01" in first.text) == ([("99",)], True)
    assert rows(await agent.run("And for Bo?", after=first)) == [("9",)]


async def test_a_year_that_is_given_is_kept():
    result, _ = await ask("spent in July 2027", "SELECT SUM(spent) FROM visits WHERE day = '2027-07';", files=VISITS)
    assert rows(result) == [("None",)]


@pytest.mark.parametrize("form", ["2025-{:02}", "2025/{}", "2025年{}月"])
async def test_a_column_of_months_is_one_of_dates_however_it_is_spelled(form):
    lines = (f"{form.format(month)},{shop},{month}" for month in (3, 4, 9, 10) for shop in "ab")
    files = [File("t.csv", "\n".join(["年月,店,予算", *lines]).encode())]
    statement = "SELECT 年月, SUM(予算) FROM t WHERE 年月 BETWEEN '2025-04' AND '2025-10' GROUP BY 1;"
    result, _ = await ask("4月から10月の予算を年月ごとに", statement, files=files)
    assert rows(result) == [("2025-04", "8"), ("2025-09", "18"), ("2025-10", "20")]


@pytest.mark.parametrize("text", [b"season,n\n2010-11,1\n2011-12,2\n", b"invoice_no,n\n2025-01,1\n2025-02,2\n"])
def test_seasons_and_codes_are_no_months(text):
    assert layout(File("t.csv", text)).fields[0].kind == "text"


async def test_whole_days_are_not_given_for_hours():
    files = [File("t.csv", b"opened,closed\n2025-01-02 23:00,2025-01-03 01:00\n2025-01-04 09:00,2025-01-04 17:00\n")]
    result, _ = await ask("Average hours to fix", *["SELECT AVG(DATEDIFF(closed, opened)) * 24 FROM t;"], files=files)
    assert not result.tables
    assert "only whole days" in result.text
