import zipfile
from html.parser import HTMLParser

import openpyxl
import pytest

from teashi import Agent, DataError, File, Result, Table
from teashi.core.reports.statements import clauses
from teashi.data import read_table
from teashi.testing import ScriptedModel, call

MARKUP = "<script>alert(1)</script><img src=//x onerror=alert(1)>"
ORDERS = f"store,email,amount\n{MARKUP},ann@example.com,1200\n=A,bob@example.com,340\n=A,cy@example.com,60\n"
TOTALS = "SELECT store, sum(amount) AS total FROM v1 GROUP BY store ORDER BY total DESC"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.texts = [], [], {}
        self.feed(path.read_text("utf-8"))
        self.text = "".join(self.texts.pop(None))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name in ("href", "src") or name.startswith("on")]

    def handle_data(self, data):
        for key in (None, self.tags[-1] if self.tags else ""):
            self.texts.setdefault(key, []).append(data)


@pytest.fixture(scope="module")
def result():
    answer = (
        f"Store =A has a total of 400, and next year 7,777. ![x](javascript:1) {MARKUP}\n\n{{{{v4}}}}\n\n{{{{v3}}}}"
    )
    model = ScriptedModel(
        call("sql", query="SELECT email FROM v1"),
        call("sql", query=TOTALS),
        call("chart", ref="v3", kind="bar", x="store", y="total", title="=Sheet1!A1 </title>"),
        answer,
        answer,
    )
    return Agent(model=model).run_sync(f"Totals {MARKUP}", files=[File("orders.csv", ORDERS.encode())])


def test_a_page_has_the_answer_its_chart_and_table_and_how_each_figure_was_made(result, tmp_path):
    result.save(tmp_path / "report.html")
    page = Page(tmp_path / "report.html")
    assert page.texts["mark"][0] == "7,777"
    assert f"{MARKUP}: 1,200" in page.texts["title"]
    assert {"=A", "400", "=A › total", result.unverified[0].reason} <= set(page.texts["td"])
    assert TOTALS in page.text
    assert "Source: orders.csv" in page.text


def test_a_page_runs_and_fetches_nothing_and_leaves_out_scratch_work(result, tmp_path):
    result.save(tmp_path / "report.HTML")
    page = Page(tmp_path / "report.HTML")
    assert not {"script", "img", "link", "iframe"} & set(page.tags)
    assert all(link.startswith("#") for link in page.links)
    assert MARKUP in page.texts["h1"][0]
    assert "example.com" not in page.text


def test_a_workbook_starts_with_the_last_table_and_has_the_rest_with_no_formula(result, tmp_path):
    result.save(path := tmp_path / "report.xlsx")
    book = openpyxl.load_workbook(path)
    assert book.sheetnames == ["Sheet1", "Table 2", "Chart 1", "Answer", "Sources"]
    assert list(book["Sheet1"].values) == [("store", "total"), (MARKUP, 1200), ("=A", 400)]
    assert read_table(path) == result.tables[-1]
    assert list(book["Chart 1"].values) == list(book["Sheet1"].values)
    assert [cell for sheet in book for row in sheet for cell in row if cell.data_type == "f"] == []
    sources = [cell for row in book["Sources"].values for cell in row]
    assert {TOTALS, "7,777", "Unverified"} <= set(sources)
    chart = zipfile.ZipFile(path).read("xl/charts/chart1.xml").decode()
    assert "'Chart 1'!$B$2:$B$3" in chart
    assert "Sheet1!" not in chart


def test_a_saved_result_opens_again(result, tmp_path):
    result.save(tmp_path / "result.json")
    assert Result.from_json((tmp_path / "result.json").read_bytes()).tables == result.tables


@pytest.mark.parametrize("name", ["report.pdf", "absent/report.json"])
def test_a_path_that_cannot_be_used_is_named(result, tmp_path, name):
    with pytest.raises(DataError, match=r"report\."):
        result.save(tmp_path / name)


async def test_a_report_follows_the_users_language_and_has_more_rows_than_the_answer(tmp_path):
    def ledger() -> list:
        """Everything."""
        return [Table(["n"], [[n] for n in range(1, 1201)]), File("page.html", b"<p>Inner words</p>")]

    result = await Agent(model=ScriptedModel(call("ledger"), "{{v1}}\n\n{{v2}}"), tools=[ledger]).run("台帳を見せて")
    result.save(tmp_path / "report.html")
    page = Page(tmp_path / "report.html")
    assert page.texts["td"][-1] == "1,000"
    assert "先頭1,000行（全1,200行）" in page.text
    assert "page.html" in page.text
    assert "Inner words" not in page.text


def test_a_statement_is_laid_out_by_clause_without_changing_it():
    statement = "SELECT extract(year FROM d), ' from ' FROM (SELECT * FROM v1) LEFT JOIN v2 USING (k) ORDER BY 1"
    pieces = clauses(statement)
    assert "".join(text for _, text in pieces) == statement
    assert [(depth, text.split()[0]) for depth, text in pieces] == [
        *[(0, "SELECT"), (0, "FROM"), (1, "SELECT"), (1, "FROM"), (0, "LEFT"), (0, "ORDER")]
    ]
