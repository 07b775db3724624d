"""teashi at both ends."""

import asyncio
import json
import socket
from contextlib import asynccontextmanager
from decimal import Decimal

import pytest

from teashi import Agent, File, Table, ToolResult, tool
from teashi.a2a import RemoteAgent, create_app
from teashi.server.hosting import listening
from teashi.testing import ScriptedModel, call
from tests.a2a.client.workers import planner
from tests.a2a.server.helper import serving
from tests.cli.conftest import teashi  # noqa: F401

BIG = 9007199254740993


@asynccontextmanager
async def served(agent, **options):
    async with listening(create_app(agent, db="memory", **options)) as url:
        yield url


async def test_a_long_table_stays_exact_through_a_middle_agent():
    table = Table(["code", "amount"], [("007", BIG), *((f"c{n}", Decimal("0.1") + Decimal("0.2")) for n in range(500))])
    retyped = "| code | amount |\n|-|-|\n| 7 | 9007199254740992 |"

    def totals() -> Table:
        """Totals."""
        return table

    async with served(Agent(name="worker", tools=[totals], model=ScriptedModel(call("totals"), retyped))) as worker:
        middle = Agent(
            name="middle", tools=[RemoteAgent(worker)], model=ScriptedModel(call("worker", request="go"), retyped)
        )
        async with served(middle) as url:
            result = await planner(url, retyped).run("go")
    assert result.tables == [table]
    assert (result.tables[0].origin.tool, result.tables[0].origin.agent) == ("totals", "worker")
    assert "9007199254740992" not in result.text.replace(",", "")
    assert result.text.count("totals") == 1
    assert result.usage.requests == 6


async def test_a_workers_unverified_number_stays_unverified():
    def total() -> int:
        """Total."""
        return 1800

    model = ScriptedModel(call("total"), "It is 1,080.", "It is 1,080.")
    async with served(Agent(name="worker", tools=[total], model=model)) as url:
        result = await planner(url, "1,080 yen.", "1,080 yen.").run("total?")
    assert [span.text for span in result.unverified] == ["1,080"]


async def test_the_files_that_a_worker_made_come_back_byte_for_byte():
    files = [File("売上.csv", "商品,金額\r\nペン,120\r\n".encode("cp932")), File("report.pdf", b"%PDF\0\xff")]

    def report() -> ToolResult:
        """Report."""
        return ToolResult("Here.", files)

    async with served(report) as url:
        result = await planner(url).run("report")
    assert result.files == files
    assert result.tables == [Table(["商品", "金額"], [("ペン", 120)])]


async def test_a_cycle_ends_even_if_every_model_insists():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    model = ScriptedModel(*[lambda request: call("me", request="again") if request.tools else "I give up."] * 100)
    async with serving(Agent(name="me", model=model, tools=[RemoteAgent(f"http://127.0.0.1:{port}")]), port=port) as me:
        result = await planner(me.url, "sorry").run("go")
    assert "cycle" in result.calls[0].result
    assert len(model.requests) == 8


def bank(paid, *steps):
    @tool(approval=True)
    def pay(amount: int) -> str:
        """Pay."""
        paid.append(amount)
        return "paid"

    return Agent(name="bank", tools=[pay], model=ScriptedModel(*steps))


async def test_an_approval_given_while_the_worker_is_down_can_be_given_again(tmp_path):
    paid, db = [], str(tmp_path / "bank.db")
    async with serving(bank(paid, call("pay", amount=5)), db) as first:
        agent = planner(first.url)
        paused = await agent.run("pay")
    still = await agent.run("approve", after=paused)
    assert (still.pending, paid) == (paused.pending, [])
    assert "Cannot reach" in still.notices[0]
    async with serving(bank(paid, "Over."), db) as moved:
        result = await planner(moved.url).run("approve", after=still)
    assert (result.text, paid) == ("Over.", [5])


async def test_a_task_that_someone_else_answered_gives_its_outcome():
    paid = []
    async with serving(bank(paid, call("pay", amount=5), "Over.")) as other:
        agent = planner(other.url)
        paused = await agent.run("pay")
        await other.send("approve", taskId=(await other.call("ListTasks"))["tasks"][0]["id"])
        result = await agent.run("deny", after=paused)
    assert (result.text, paid) == ("Over.", [5])
    assert "not taken" in result.notices[0]


@pytest.mark.parametrize("approved", [True, False])
async def test_approvals_rise_through_a_middle_agent_and_are_answered_one_by_one(approved):
    paid = []
    async with served(bank(paid, [call("pay", amount=BIG), call("pay", amount=5)], "Over.")) as worker:
        model = ScriptedModel(call("bank", request="approve"))
        async with served(Agent(name="middle", tools=[RemoteAgent(worker)], model=model, relay=True)) as url:
            agent = planner(url)
            paused = await agent.run("pay")
            large, small = paused.pending
            assert (large.tool, large.arguments, large.agents) == (
                "pay",
                {"amount": BIG},
                ("planner", "middle", "bank"),
            )
            paused = await agent.run(after=paused, answers={small.id: True})
            assert (paused.pending, paid) == ([large], [5])
            result = await agent.run("approve" if approved else "deny", after=paused)
    assert (result.text, paid) == ("Over.", [5, BIG] if approved else [5])


async def test_the_command_talks_to_a_url_with_no_model_and_keeps_the_context(teashi):  # noqa: F811
    def recall(request):
        return " ".join(message.text for message in request.messages if message.role == "user")

    agent = Agent(name="memory", model=ScriptedModel(*[recall] * 3))
    async with served(agent, tokens=["s3cret-token-s3cret-token"]) as url:
        token = ("--agent-token", "s3cret-token-s3cret-token")
        refused = await asyncio.to_thread(teashi, "run", url, "hi")
        once = await asyncio.to_thread(teashi, "run", url, "hi", "--json", *token)
        chat = await asyncio.to_thread(teashi, "chat", url, *token, stdin=b"red\nblue\n")
    assert refused.code == 1
    assert "--agent-token" in refused.err
    assert json.loads(once.out)["text"] == "hi"
    assert chat.out.splitlines() == ["red", "red blue"]
