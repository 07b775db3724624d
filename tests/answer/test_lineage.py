import pytest
from openpyxl import Workbook

from teashi import Agent, File, Table
from teashi.answer import strip_added
from teashi.core.lineage import Lineage
from teashi.data.frame.frame import Origin, with_origin
from teashi.testing import ScriptedModel, call
from tests.a2a.client.test_chain import served
from tests.a2a.client.workers import planner
from tests.answer.conversation import Conversation

INVENTED = "売上は8,851万円、予算比102.6%でした。"
TOTALS = Table(["shop", "sum(yen)"], [("south", 1750), ("north", 88412090)])


def report(summary: str) -> File:
    """Write a report."""
    return File("report.html", f"<p>{summary}</p>".encode())


def totals() -> Table:
    """Totals by shop."""
    return TOTALS


def agent(*steps, name="agent", tools=(report, totals), **settings):
    return Agent(name=name, model=ScriptedModel(*steps), tools=tools, **settings)


def selected(table, statement="SELECT 1", conversation=None, **lineage):
    table = with_origin(table, Origin("sql", {"query": statement}, statement=statement))
    lineage = Lineage("reader", **{"supplied": (), **lineage})
    return (conversation or Conversation()).called("sql", {"query": statement}, table, lineage=lineage)


async def test_a_badly_retyped_table_gives_way_to_the_real_one_two_agents_up():
    typed = "Totals:\n\n| shop | total |\n| --- | ---: |\n| north | 2 |\n| south | 7,150 |"
    inner = agent(call("totals"), typed, name="inner")
    middle = agent(call("inner", request="Totals"), typed, name="middle", tools=[inner])
    result = await agent(call("middle", request="Totals"), typed, tools=[middle]).run("Totals?")
    assert (strip_added(result.text), result.tables) == (f"Totals:\n\n{TOTALS.to_markdown()}", [TOTALS])


async def test_a_workers_own_table_stays_text_beside_the_computed_one():
    typed = "| shop | note | sum(yen) |\n| --- | --- | --- |\n| north | good | 88,412,090 |\n| south | poor | 1,750 |"
    worker = agent(call("totals"), typed, name="worker")
    result = await agent(call("worker", request="Totals"), tools=[worker], relay=True).run("Totals?")
    assert result.text.startswith(typed)
    assert result.tables == [TOTALS]


@pytest.mark.parametrize("worker_steps", [["作成しました。"], ["{{v1}}"], [call("totals")]])
async def test_figures_written_into_a_file_are_no_source_above(worker_steps):
    worker = agent(call("report", summary=INVENTED), *worker_steps, name="worker", max_steps=2)
    result = await agent(call("worker", request="報告書を"), INVENTED, INVENTED, tools=[worker]).run("報告書を")
    assert [span.text for span in result.unverified] == ["8,851万", "102.6%"]


async def test_neither_a_file_nor_a_typed_table_launders_figures_over_a2a():
    typed = "| kind | count |\n| --- | --- |\n| late | 77 |"
    worker = agent(call("report", summary=INVENTED), typed, typed, name="worker")
    async with served(worker) as url:
        result = await planner(url, INVENTED, INVENTED).run("報告書を")
    assert ([span.text for span in result.unverified], result.tables) == (["8,851万", "102.6%"], [])


async def test_figures_from_a_workers_instructions_may_go_into_its_file():
    worker = agent(call("report", summary=INVENTED), "作成しました。", name="worker", instructions=INVENTED)
    result = await agent(call("worker", request="報告書を"), INVENTED, tools=[worker]).run("報告書を")
    assert result.unverified == []


async def test_a_table_that_a_tool_makes_of_its_arguments_is_marked():
    def tabulate(amounts: list[int]) -> Table:
        """Make a table."""
        return Table(["amount"], [(amount,) for amount in amounts])

    result = await agent(call("tabulate", amounts=[480, 512]), "{{v1}}", tools=[tabulate]).run("Go.")
    assert [span.text for span in result.unverified] == ["480", "512"]


async def test_a_page_is_placed_as_a_reference():
    result = await agent(call("report", summary="Fine."), "Here: {{v1}}").run("Go.")
    assert result.text == "Here:\n\nreport.html (text/html, 12 bytes)"


async def test_a_chart_that_the_answer_does_not_place_is_appended():
    chart = call("chart", ref="v1", kind="bar", x="shop", y=["sum(yen)"], title="By shop")
    result = await agent(call("totals"), chart, "Done.").run("Chart it.")
    assert result.text.startswith("Done.\n\nChart: By shop (")


async def test_a_worker_can_place_one_sheet_of_a_workbook(tmp_path):
    book = Workbook()
    for sheet, amount in ((book.active, 500), (book.create_sheet("plan"), 700)):
        sheet.append(["shop", "yen"])
        sheet.append(["north", amount])
    book.save(tmp_path / "book.xlsx")
    worker = agent("{{v1.plan}}", name="worker")
    assert "`book.xlsx (plan)`" in (await worker.run("Plan?", files=[tmp_path / "book.xlsx"])).text
    above = agent(call("worker", request="Plan?"), tools=[agent("{{v1.plan}}", name="worker")], relay=True)
    result = await above.run("Plan?", files=[tmp_path / "book.xlsx"])
    assert [table.rows for table in result.tables] == [(("north", 700),)]


def test_a_column_without_data_is_no_source():
    conversation = selected(Table(["n", "made"], [(1750, 1080)]), supplied=("1080",), dataless=("made",))
    assert conversation.flagged("1,750 and 1,080") == ["1,080", "1,080"]


@pytest.mark.parametrize(("question", "flagged"), [("Add tax.", ["1,890"]), ("Add 8% tax.", [])])
def test_a_column_is_as_good_as_its_operands(question, flagged):
    table = Table(["net", "gross"], [(1750, 1890)])
    conversation = selected(table, "SELECT net, net * 1.08", Conversation(question), operands={"gross": ("1.08",)})
    conversation.fresh.clear()
    assert conversation.flagged("1,750 net is 1,890 gross.") == flagged


def test_a_later_statement_does_not_clean_a_made_up_column():
    def summed(column):
        conversation = selected(Table(["net", "gross"], [(1750, 1890)]), operands={"gross": ("1.08",)})
        total = Table(["total"], [(3780,)])
        return selected(total, f"SELECT sum({column}) * 2 FROM v1", conversation, read=("v1",), aggregated=True)

    assert summed("gross").flagged("3,780")[:1] == ["3,780"]
    assert summed("net").flagged("3,780") == []


def test_a_condition_may_use_any_number_and_may_be_told():
    conversation = selected(Table(["n"], [(37,)]), "SELECT count(*) FROM v1 WHERE yen > 4321", aggregated=True)
    assert conversation.flagged("37 orders are over 4,321 yen.") == []
    assert conversation.flagged("The total is 4,321 yen.") == ["4,321"]


@pytest.mark.parametrize(
    ("rows", "draft", "shown"), [(20, "It is 503.", True), (20, "Done.", False), (21, "It is 503.", False)]
)
def test_a_statements_result_is_appended_only_if_it_is_short_and_used(rows, draft, shown):
    answer = selected(Table(["n"], [(500 + n,) for n in range(rows)])).answer(draft)
    assert bool(answer.placed) == shown


def test_the_source_line_gives_the_statement_and_what_it_read():
    origin = Origin("sql", {}, statement="SELECT *\n  FROM v1", sources=("a.csv", "b.xlsx (plan)"), totals_left_out=2)
    text = Conversation().called("sql", {}, with_origin(TOTALS, origin)).answer("{{v1}}").text
    assert text.endswith("\n\n*Source: `SELECT * FROM v1`; from a.csv, b.xlsx (plan); 2 total rows left out.*")
