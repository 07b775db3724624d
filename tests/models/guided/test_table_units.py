"""Moments where days are meant, and figures whose unit differs from row to row."""

import sqlite3
from contextlib import closing

import pytest

from teashi import Agent, File
from teashi.models.guided import Guided
from teashi.testing import ScriptedModel
from teashi.tools.database import Database
from tests.models.guided.test_tables import rows
from tests.models.guided.test_taught_tables import ask

SALES = [
    ("2025-03-01", "2025-03-01 09:00", 60),
    ("2025-03-02", "2025-03-01 15:00", 65),
    ("2025-03-01", "2025-03-02 10:00", 100),
]
BY_DAYS = [
    ("Which day was best?", "SELECT sold, SUM(n) FROM t GROUP BY 1 ORDER BY 2 DESC LIMIT 1;", ("2025-03-01", "125")),
    ("When was best?", "SELECT DATE(sold), SUM(n) FROM t GROUP BY 1 ORDER BY 2 DESC LIMIT 1;", ("2025-03-01", "125")),
    ("売れた日は何日ある？", "SELECT COUNT(DISTINCT sold) FROM t;", ("2",)),
    ("How many were late?", "SELECT COUNT(*) FROM t WHERE sold > due;", ("1",)),
]


@pytest.mark.parametrize(("question", "statement", "expected"), BY_DAYS)
async def test_the_moments_of_one_day_are_that_day(question, statement, expected):
    text = "due,sold,n\n" + "".join(",".join(map(str, row)) + "\n" for row in SALES)
    assert rows((await ask(question, statement, files=[File("t.csv", text.encode())]))[0]) == [expected]


@pytest.mark.parametrize(("question", "statement", "expected"), BY_DAYS)
async def test_so_they_are_in_a_database(tmp_path, question, statement, expected):
    with closing(sqlite3.connect(path := tmp_path / "t.db")) as db, db:
        db.execute("CREATE TABLE t (due DATE, sold TIMESTAMP, n INTEGER)")
        db.executemany("INSERT INTO t VALUES (?, ?, ?)", SALES)
    agent = Agent(model=Guided(ScriptedModel(statement)), tools=[Database(f"sqlite:///{path}")])
    assert rows(await agent.run(question)) == [expected]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("amount,currency|100,USD|20000,JPY|7,USD", [("JPY", "20000"), ("USD", "107")]),
        ("数量,単位|2,kg|500,g|1,kg", [("g", "500"), ("kg", "3")]),
    ],
)
async def test_figures_in_different_units_are_added_up_apart_or_not_at_all(text, expected):
    files = [File("t.csv", text.replace("|", "\n").encode())]
    figure, unit = text.partition("|")[0].split(",")
    whole, apart = f"SELECT SUM({figure}) FROM t;", f"SELECT {unit}, SUM({figure}) FROM t GROUP BY 1;"
    assert rows((await ask(f"total {figure}", whole, apart, files=files))[0]) == expected
    result, _ = await ask(f"total {figure}", whole, whole, files=files)
    assert not result.calls
    assert f"`{unit}`" in result.text.partition("`, `")[0]


@pytest.mark.parametrize(
    ("text", "formula", "expected"),
    [
        ("amount,currency|100,USD|7,USD", "amount", "107"),
        ("qty,currency|100,USD|7,JPY", "qty", "107"),
        ("amount (JPY),currency|100,USD|7,JPY", "amount_JPY", "107"),
        ("amount,rate,currency|100,2,USD|7,1,JPY", "amount * rate", "207"),
    ],
)
async def test_a_currency_does_not_matter_to_every_figure(text, formula, expected):
    files = [File("t.csv", text.replace("|", "\n").encode())]
    assert rows((await ask("the total", f"SELECT SUM({formula}) FROM t;", files=files))[0]) == [(expected,)]


@pytest.mark.parametrize("declared", ["DATE", "TEXT"])
@pytest.mark.parametrize("spelling", ["{}/{}/{}", "{}/{:02}/{:02} 9:30", "{}年{}月{}日", "{}-{}-{}"])
@pytest.mark.parametrize(
    ("question", "statement", "expected"),
    [
        ("total n in March 2025", "SELECT SUM(n) FROM t WHERE sold = '2025-03';", [("101",)]),
        ("When was the last one?", "SELECT MAX(sold) FROM t;", [("2025-10-01",)]),
        (
            "total n by month",
            "SELECT strftime('%Y-%m', sold), SUM(n) FROM t GROUP BY 1;",
            [("2025-03", "101"), ("2025-10", "5"), ("None", "7")],
        ),
    ],
)
async def test_sqlite_may_spell_its_dates_as_people_do(tmp_path, declared, spelling, question, statement, expected):
    days = [(spelling.format(2025, *day), n) for *day, n in [(3, 5, 100), (3, 31, 1), (10, 1, 5)]]
    with closing(sqlite3.connect(path := tmp_path / "t.db")) as db, db:
        db.execute(f"CREATE TABLE t (sold {declared}, n INTEGER)")
        db.executemany("INSERT INTO t VALUES (?, ?)", [*days, (None, 7)])
    agent = Agent(model=Guided(ScriptedModel(statement)), tools=[Database(f"sqlite:///{path}")])
    assert sorted(rows(await agent.run(question))) == expected
