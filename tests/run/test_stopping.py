"""A turn that fails or is cancelled stays in its conversation."""

import asyncio

import pytest
from aiohttp import web

from teashi import Agent, Context, DataError, File, ModelError, Result, Table, tool
from teashi.a2a import RemoteAgent
from teashi.core.journal import Journal
from teashi.core.messages import AssistantMessage, Usage
from teashi.errors import ToolError
from teashi.models import OpenAIChat, Reply
from teashi.run.loop import run_turn
from teashi.run.stopping import abandon
from teashi.run.turn import Turn
from teashi.testing import ScriptedModel, call
from teashi.tools.http import http_tool
from tests.a2a.client.workers import CARD, Site, card
from tests.support import ChatServer, Refusal

AUGUST, SEPTEMBER = (File(f"{name}.csv", f"shop,yen\nA,{yen}\n".encode()) for name, yen in [("aug", 8), ("sep", 9)])


def latest_file(context: Context) -> str:
    return context.files[0].name


@pytest.mark.parametrize("again", ["", "Go on"])
async def test_a_call_that_ran_before_the_model_failed_is_not_repeated(again):
    paid = []

    @tool(approval=True)
    def refund(order: str) -> Table:
        paid.append(order)
        return Table(["order"], [(order,)])

    model = ScriptedModel(call("refund", order="A"), ModelError("down"), "Done.")
    agent = Agent(name="desk", model=model, tools=[refund])
    with pytest.raises(ModelError) as raised:
        await agent.run("approve", after=await agent.run("Refund A"))
    failed = Result.from_json(raised.value.result.to_json())
    assert (failed.status, failed.calls[0].status, failed.tables[0].rows) == ("failed", "completed", (("A",),))
    assert failed.notices == ["Before it stopped, desk had already run: refund."]
    done = await agent.run(again, after=failed)
    assert (done.status, done.notices, paid) == ("completed", [], ["A"])
    assert [message.role for message in model.requests[-1].messages[:3]] == ["user", "assistant", "tool"]
    if not again:  # a retry is the same request, so it has the same calls and tables
        assert (len(model.requests[-1].messages), len(done.calls), len(done.tables)) == (3, 1, 1)


async def test_an_empty_message_retries_only_a_failed_request():
    agent = Agent(model=ScriptedModel("Hello."))
    with pytest.raises(DataError, match="empty"):
        await agent.run("", after=await agent.run("Hi"))


@pytest.mark.parametrize(
    ("status", "code", "kind"),
    [
        (401, "bad", "authentication"),
        (429, "insufficient_quota", "quota"),
        (429, "x", "rate_limit"),
        (503, "x", "server"),
    ],
)
async def test_a_failure_has_a_kind_and_a_status_and_its_result_no_details(status, code, kind):
    with ChatServer(Refusal(status, code)) as server, pytest.raises(ModelError) as raised:
        await Agent(model=OpenAIChat("m", base_url=server.url, retries=0)).run("Hi")
    error = raised.value
    assert (error.kind, error.status, error.result.state.failure) == (kind, status, kind)
    assert f"(HTTP {status})" in error.result.error
    assert "127.0.0.1" not in error.result.to_json()


@pytest.mark.parametrize("nested", [False, True])
async def test_a_cancelled_turn_keeps_its_file_and_its_finished_calls(nested):
    waiting, stopped = asyncio.Event(), []

    async def refund() -> str:
        return "Refunded."

    async def slow() -> str:
        await asyncio.sleep(0)
        waiting.set()
        await asyncio.Future()

    agent = Agent(name="desk", model=ScriptedModel([call("slow"), call("refund")]), tools=[slow, refund])
    if nested:
        agent = Agent(model=ScriptedModel(call("desk", request="Refund")), tools=[agent])
    before = await Agent(model=ScriptedModel("OK")).run("August", files=[AUGUST])
    turn = Turn("September", [SEPTEMBER], before, on_stop=stopped.append)
    running = asyncio.create_task(run_turn(agent.settings, turn, Journal()))
    await waiting.wait()
    running.cancel()
    with pytest.raises(asyncio.CancelledError):
        await running
    told = " ".join(stopped[0].notices)
    assert "desk had already run: refund." in told
    assert "slow was stopped before it ended, and may have taken effect" in told
    model = ScriptedModel(call("latest_file"), "OK")
    result = await Agent(model=model, tools=[latest_file]).run("Again", after=stopped[0])
    assert result.calls[0].result == "sep.csv"
    assert ("had already run: refund" if nested else "Refunded.") in str(model.requests[0].messages)


async def test_a_turn_that_never_ran_keeps_its_file():
    agent = Agent(model=ScriptedModel("OK", call("latest_file"), "OK"), tools=[latest_file])
    before = await agent.run("August", files=[AUGUST])
    cancelled = await abandon(agent.settings, Turn("September", [SEPTEMBER], before))
    assert (await agent.run("Again", after=cancelled)).calls[0].result == "sep.csv"


async def test_a_token_limit_holds_when_the_server_reports_no_usage():
    def page(number: int) -> str:
        return "word " * 200

    steps = [Reply(AssistantMessage(calls=(call("page", number=n),)), Usage(1)) for n in range(50)]
    result = await Agent(model=ScriptedModel(*steps), tools=[page], token_limit=3000).run("Read")
    assert "token_limit" in result.error
    assert result.usage.requests < 10


async def test_a_follow_up_reaches_a_local_worker_with_its_tables_and_its_own_question():
    model = ScriptedModel("Which shop?", "OK", "Also OK")
    asks = [call("desk", request=text) for text in ("Total it", "Shop A", "Shop B")]
    planner = Agent(
        model=ScriptedModel(asks[0], asks[1:], "Done."), tools=[Agent(name="desk", model=model)], relay=True
    )
    first = await planner.run("Total it", files=[AUGUST])
    await planner.run("Shops A and B", after=Result.from_json(first.to_json()))
    followed, fresh = sorted(model.requests[1:], key=lambda request: request.words)
    assert [message.text for message in followed.messages[1:]] == ["Which shop?", "Shop A"]
    assert (list(followed.values), list(fresh.values), len(fresh.messages)) == (["v1"], ["v1"], 1)


async def notices_after(tool, **arguments):
    """What is told of a run that called `pay` and then lost its model."""
    model = ScriptedModel(call("pay", **arguments), ModelError("down"))
    with pytest.raises(ModelError) as raised:
        await Agent(name="desk", model=model, tools=[tool]).run("Pay")
    return raised.value.result.notices


UNSURE = ["Before it stopped, desk had called these, which may have taken effect: pay."]


async def test_a_call_that_timed_out_is_named_and_one_that_refused_is_not():
    @tool(timeout=0.01)
    async def pay(refuse: bool) -> None:
        if refuse:
            raise ToolError("There is no such order.")
        await asyncio.Future()

    assert await notices_after(pay, refuse=False) == UNSURE
    assert await notices_after(pay, refuse=True) == []


@pytest.mark.parametrize("loss", ["connection", "gateway"])
async def test_a_write_or_a_worker_whose_reply_was_lost_is_named(loss):
    async def lose(request):
        if loss == "connection":
            request.transport.close()
        return web.Response(status=504)

    async with Site({CARD: card(), "POST /": lose, "GET /": lose}) as site:
        assert await notices_after(http_tool("pay", "Pay.", site.url, method="POST", approval=False)) == UNSURE
        assert await notices_after(RemoteAgent(site.url, name="pay"), request="Pay") == UNSURE
        assert await notices_after(http_tool("pay", "Look.", site.url)) == []
