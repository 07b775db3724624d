from decimal import Decimal
from pathlib import Path

import pytest
from pydantic import BaseModel

from teashi import Agent, Table
from teashi.data import read_table
from teashi.testing import ScriptedModel, call
from teashi.tools.results import WorkerResult

FIXTURES = Path(__file__).parent.parent / "fixtures"
RETYPED = "Here:\n\n| item | total |\n|---|---|\n| big | 9007199254740992 |\n| small | 0.30000000000000004 |"


def price() -> int:
    """The price."""
    return 1800


def agent(*steps, name="agent", tools=(price,), **settings):
    return Agent(name=name, model=ScriptedModel(*steps), tools=tools, **settings)


async def test_a_wrong_number_gets_one_correction():
    result = await agent(call("price"), "1,080円です", "1,800円です").run("いくら？")
    assert (result.text, result.unverified) == ("1,800円です", [])


async def test_a_number_that_stays_wrong_is_marked():
    result = await agent(call("price"), "1,080円です", "1,080円です").run("いくら？")
    assert (result.text, [span.text for span in result.unverified]) == ("1,080円（※未検証）です", ["1,080"])


async def test_structured_output_is_checked():
    class Quote(BaseModel):
        yen: int

    result = await agent(call("price"), '{"yen": 1080}', '{"yen": 1080}', output=Quote).run("How much?")
    assert (result.output, [span.text for span in result.unverified]) == (Quote(yen=1080), ["1080"])


async def test_the_exact_table_survives_three_models_that_retype_it():
    async def run(rows):
        query = call("query", ref="v1", group_by=["item"], measures=[{"fn": "sum", "column": "amount"}])
        worker = agent(query, RETYPED, name="worker", tools=())
        middle = agent(call("worker", request="Total by item."), RETYPED, name="middle", tools=[worker])
        planner = agent(call("middle", request="Total by item."), RETYPED, tools=[middle])
        data = "item,amount\nbig,9007199254740993\nsmall,0.1\nsmall,0.2\n" + "small,0\n" * rows
        result = await planner.run(f"Total by item.\n\n{data}")
        requests = [request for each in (planner, middle, worker) for request in each.model.requests]
        return result, max(sum(len(message.text) for message in request.messages) for request in requests)

    (result, small), (_, large) = await run(100), await run(10_000)
    assert [table.rows for table in result.tables] == [(("big", 9007199254740993), ("small", Decimal("0.3")))]
    assert result.text.startswith(f"Here:\n\n{result.tables[0].to_markdown()}\n\n*Source: `query(")
    assert result.text.endswith("in worker; 103 rows read, 103 matched.*")
    assert (result.text.count("Source"), result.unverified) == (1, [])
    assert large < small + 50


async def test_a_workers_unverified_number_stays_so_two_agents_up():
    said = "It costs 1,080 yen."
    worker = agent(call("price"), said, said, name="worker")
    middle = agent(call("worker", request="Price?"), name="middle", tools=[worker], relay=True)
    result = await agent(call("middle", request="Price?"), said, said, tools=[middle]).run("Price?")
    assert result.text == "It costs 1,080 (unverified) yen."


async def test_a_workers_typed_table_never_becomes_a_real_one():
    said = "| item | price |\n|---|---|\n| mug | 1,080 |\n| cup | 1,800 |"
    worker = agent(call("price"), said, said, name="worker")
    result = await agent(call("worker", request="Prices?"), tools=[worker], relay=True).run("Prices?")
    assert [span.text for span in result.unverified] == ["1,080"]
    assert (result.tables, "Source" in result.text) == ([], False)


async def test_a_request_does_not_launder_a_number():
    worker = agent("Yes, 4,321.", name="worker")
    result = await agent(call("worker", request="Is it 4321?"), "4,321", "4,321", tools=[worker]).run("How many?")
    assert [span.text for span in result.unverified] == ["4,321"]


async def test_the_calculator_vouches_only_for_sourced_operands():
    steps = [call("calculate", expression="1800 * 12"), call("calculate", expression="1080 * 12")]
    draft = "21,600 or 12,960"
    result = await agent(steps, draft, draft).run("A year's?", files=[Table(["a"], [(1800,)])])
    assert [span.text for span in result.unverified] == ["12,960"]


async def test_a_markdown_table_in_a_tools_text_is_the_real_one():
    def report() -> str:
        """Sales."""
        return read_table(FIXTURES / "sales-expected.csv").to_markdown()

    copy = "| Date | Product | Count | Sales |\n|-|-|-|-|\n| 8/1 | Notebook | 2 | 600 |\n| 8/1 | Mug | 1 | 1,080 |"
    result = await agent(call("report"), f"19 rows.\n\n{copy}", tools=[report]).run("Sales?")
    assert result.text.startswith(f"19 rows.\n\n{report()}\n\n*Source: `report()`")


async def test_an_earlier_turn_is_a_source():
    shop = agent(call("price"), "1,800", "Still 1,800.")
    result = await shop.run("Again?", after=await shop.run("Price?"))
    assert [source.source for source in result.sourced] == [result.state.messages[1].calls[0].id]


SALES = [FIXTURES / "sales.csv"]


@pytest.mark.parametrize(
    "calls",
    [
        [call("query", ref="v1", measures=[{"fn": "count", "name": "1080"}]), call("browse", ref="v2")],
        [call("total 1080")],
    ],
)
async def test_a_heading_or_a_tool_name_launders_nothing(calls):
    result = await agent(*calls, "1,080 yen.", "1,080 yen.").run("Total?", files=SALES)
    assert [span.text for span in result.unverified] == ["1,080"]


@pytest.mark.parametrize(
    ("said", "hours"), [("2時間半", 2.5), ("1時間45分", 1.75), ("90 minutes", 1.5), ("2 and a half hours", 2.5)]
)
async def test_a_duration_may_be_given_in_hours(said, hours):
    result = await agent(call("price"), f"{hours} h").run(said)
    assert result.text == f"{hours} h"


async def test_ranks_in_a_table_claim_nothing():
    draft = "| # | price |\n|---|---|\n| 1 | 1,800 |\n| 2 | `total: 1080` |\n| 7 | 1800 |"
    result = await agent(call("price"), draft, draft).run("Rank them.")
    assert [span.text for span in result.unverified] == ["1080", "7"]


async def test_a_copy_with_added_columns_is_replaced():
    def totals() -> Table:
        """Totals."""
        return Table(["item", "sales"], [("pen", 1800), ("mug", 10800)])

    draft = "|rank|item|sales|share|\n|-|-|-|-|\n|1|mug|10,080|85%|\n|2|pen|1,800|15%|"
    result = await agent(call("totals"), draft, tools=[totals]).run("Go.")
    assert result.text.startswith(result.tables[0].to_markdown())


@pytest.mark.parametrize(
    "fenced",
    [
        "```csv\nitem,total\nbig,9007199254740993\nsmall,0.3\n```",
        "```markdown\n| item | total |\n|-|-|\n| big | 9007199254740993 |\n| small | 0.3 |\n```",
    ],
)
async def test_a_foreign_workers_fenced_table_is_a_table(fenced):
    def worker(request: str):
        """Another framework's agent."""
        return WorkerResult(f"Here:\n{fenced}\nBye.")

    result = await agent(call("worker", request="Go."), RETYPED, tools=[worker]).run("Go.")
    assert [table.rows for table in result.tables] == [(("big", 9007199254740993), ("small", Decimal("0.3")))]
    assert "740,993" in result.text
    assert "740992" not in result.text


async def test_the_numbers_beside_a_pages_rows_are_positions_only():
    draft = "27行目 and row 28 are among 29 notebooks."
    result = await agent(call("browse", ref="v1"), draft, draft).run("How many?", files=SALES)
    assert [span.text for span in result.unverified] == ["29"]
