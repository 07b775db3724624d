import json
from pathlib import Path

import pytest

from teashi import Agent, Table
from teashi.data.charts.embedding import chart_of
from teashi.data.frame.files import File
from teashi.testing import ScriptedModel, call
from tests.data.documents.making import workbook

AUGUST = "item,units\nmug,3\npen,10\nmug,2\n"
SEPTEMBER = "item,units\npen,7\nmug,1\ncup,4\n"
PRICES = "item,price\nmug,1800\npen,150.5\ncup,900\n"
REVENUE = "SELECT item, sum(units * price) AS revenue FROM v1 JOIN v2 USING (item) GROUP BY item ORDER BY item"
STEPS = [
    call("sql", query="SELECT nothing FROM v1"),
    call("browse", ref="v1"),
    call("sql", query=REVENUE),
    call("chart", ref="v3", kind="bar", x="item", y="revenue", title="August revenue"),
    "Mugs led in August with 9,000.\n\n{{v3}}\n\n{{v4}}",
]


@pytest.fixture(autouse=True)
def files(teashi):
    for name, text in {"aug.csv": AUGUST, "sep.csv": SEPTEMBER, "prices.csv": PRICES}.items():
        Path(name).write_text(text)


def analyse(*steps, files=("aug.csv", "prices.csv"), tools=()):
    result = Agent(model=ScriptedModel(*steps), tools=tools).run_sync("Revenue by item", files=files)
    result.save("result.json")
    return result


def tables(done):
    return [Table.from_json(table) for table in json.loads(done.out)["tables"]]


def test_next_months_file_gives_what_a_fresh_run_does_with_none_of_last_months_words(teashi):
    fresh = analyse(*STEPS[:-1], "{{v3}}", files=["sep.csv", "prices.csv"])
    analyse(*STEPS)
    done = teashi("rerun", "result.json", "--file", "sep.csv", "--json", "--out", "out/")
    assert (done.code, tables(done), json.loads(done.out)["usage"]["requests"]) == (0, fresh.tables, 0)
    assert "August" not in done.out
    assert "9,000" not in done.out
    assert "No new file was given for prices.csv" in done.err
    assert chart_of(File.load("out/Revenue-by-item.png")).marks == chart_of(fresh.files[0]).marks


def test_files_are_matched_by_their_columns_and_a_rerun_can_itself_be_rerun(teashi):
    analyse(*STEPS)
    Path("list.csv").write_text(PRICES)
    assert teashi("rerun", "result.json", "-f", "list.csv", "sep.csv", "-o", "again.json").code == 0
    done = teashi("rerun", "again.json", "-f", "aug.csv")
    assert "| mug | 9,000" in done.out
    assert f"Saved the chart to {Path('Revenue-by-item.png').absolute()}" in done.err.replace("\n", "")


def test_files_that_cannot_be_told_apart_must_be_named(teashi):
    analyse(call("sql", query="FROM v1 UNION ALL FROM v2"), "{{v3}}", files=["aug.csv", "sep.csv"])
    Path("oct.csv").write_text("item,units\nhat,1\n")
    for given in (["oct.csv"], ["sep.csv", "oct.csv"]):
        done = teashi("rerun", "result.json", "-f", *given)
        assert (done.code, "Cannot tell which attachment" in done.err) == (2, True)
    done = teashi("rerun", "result.json", "-f", "v1=sep.csv", "v2=oct.csv", "--json")
    assert sorted(row[0] for row in tables(done)[0].rows) == ["cup", "hat", "mug", "pen"]


def test_the_same_files_confirm_the_figures_and_an_altered_table_is_found(teashi):
    saved = analyse(*STEPS[2:3], "{{v3}}")
    done = teashi("rerun", "result.json", "-f", "aug.csv", "prices.csv")
    assert (done.code, "so are the figures" in done.err) == (0, True)

    altered = json.loads(saved.to_json())
    other = analyse(call("sql", query=REVENUE.replace("sum", "max")), "{{v3}}")
    altered["state"]["values"][2] = json.loads(other.to_json())["state"]["values"][2]
    Path("result.json").write_text(json.dumps(altered))
    done = teashi("rerun", "result.json")
    assert (done.code, "the figures differ in: v3" in done.err) == (1, True)


def test_a_missing_column_or_sheet_fails_by_name_and_writes_nothing(teashi):
    analyse(*STEPS[2:3], "{{v3}}")
    Path("sep.csv").write_text(SEPTEMBER.replace("units", "count"))
    done = teashi("rerun", "result.json", "-f", "sep.csv", "prices.csv", "-o", "report.html")
    assert (done.code, "units" in done.err, Path("report.html").exists()) == (2, True, False)

    rows = [["item", "units"], ["mug", 1]]
    analyse(call("sql", query='FROM v1."予算"'), "{{v2}}", files=[workbook({"実績": rows, "予算": rows})])
    Path("next.xlsx").write_bytes(workbook({"実績": rows, "計画": rows}).data)
    done = teashi("rerun", "result.json", "-f", "next.xlsx")
    assert (done.code, "予算" in done.err) == (2, True)


YEN, THOUSANDS = "店,売上（円）,人数\n東京,100,1\n", "店,売上（千円）,人数\n東京,7,2\n"
TOTAL = 'SELECT sum(売上) AS "売上（円）" FROM '


@pytest.mark.parametrize(
    ("before", "now", "statements", "named"),
    [
        (YEN, THOUSANDS, [TOTAL + "v1"], '"売上（円）" is now "売上（千円）"'),
        (YEN, THOUSANDS, ["FROM v1", TOTAL + "v2"], '"売上（円）" is now "売上（千円）"'),
        (YEN, THOUSANDS, ["SELECT sum(b) FROM (SELECT * FROM v1) t(a, b, c)"], "売上（千円）"),
        (YEN.replace("円", "税抜"), YEN.replace("円", "税込"), [TOTAL + "v1"], "売上（税込）"),
        ("単位：円\n\n店,売上\n東京,100\n", "単位：千円\n\n店,売上\n東京,7\n", [TOTAL + "v1"], "now is in 千円"),
        ("id,Net Pay ($)\n1,5\n", "id,Net Pay ($k)\n1,5\n", ["SELECT sum(net_pay) FROM v1"], '"Net Pay ($k)"'),
        (YEN, THOUSANDS, ["SELECT sum(人数), count(*) FROM v1"], None),
        (YEN, YEN.replace("（円）", " (円)"), [TOTAL + "v1"], None),
    ],
)
def test_a_changed_heading_or_unit_fails_by_name_if_the_column_is_read(teashi, before, now, statements, named):
    Path("aug.csv").write_text(before, encoding="utf-8")
    Path("sep.csv").write_text(now, encoding="utf-8")
    analyse(*(call("sql", query=statement) for statement in statements), "{{v2}}", files=["aug.csv"])
    done = teashi("rerun", "result.json", "-f", "sep.csv")
    assert (done.code, bool(done.out)) == ((2, False) if named else (0, True))
    assert (named or "") in done.err


def test_a_workbook_that_now_opens_at_another_sheet_is_pointed_out(teashi):
    rows = [["item", "units"], ["mug", 1]]
    analyse(call("sql", query="FROM v1"), "{{v2}}", files=[workbook({"Actual": rows, "Plan": rows})])
    Path("next.xlsx").write_bytes(workbook({"Plan": rows, "Actual": rows}).data)
    assert 'the sheet "Actual", and now stands for "Plan"' in teashi("rerun", "result.json", "-f", "next.xlsx").err


def test_a_users_tool_is_never_called_and_what_depended_on_it_is_named(teashi):
    called = []

    def prices() -> Table:
        """Today's prices."""
        called.append(True)
        return Table(["item", "price"], [["mug", 1800]])

    steps = [call("prices"), call("sql", query=REVENUE), call("sql", query="SELECT sum(units) * 1800 AS n FROM v1")]
    analyse(*steps, "{{v3}} {{v4}}", files=["aug.csv"], tools=[prices])
    done = teashi("rerun", "result.json", "-f", "sep.csv", "--json")
    assert (done.code, called, [table.rows for table in tables(done)]) == (1, [True], [((21600,),)])
    assert "v3 (sql) was not repeated, because it depended on prices" in done.err
    assert "v4 (sql) still has 1800" in done.err


def test_a_period_written_into_a_statement_is_pointed_out(teashi):
    analyse(call("sql", query="SELECT count(*) AS n FROM v1 WHERE item > '2026-08-01'"), "{{v2}}", files=["aug.csv"])
    assert "still has 2026-08-01" in teashi("rerun", "result.json", "-f", "sep.csv").err


@pytest.mark.parametrize("text", ["", "[1]", '{"status": "completed", "tables": []}', '{"state": {}}'])
def test_what_is_not_a_saved_result_is_refused(teashi, text):
    Path("result.json").write_text(text)
    done = teashi("rerun", "result.json")
    assert (done.code, "result.json" in done.err) == (2, True)
