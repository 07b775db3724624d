"""A conversation is one line of turns, and keeps those that failed or were canceled."""

import asyncio
import base64
import json
import sqlite3
from contextlib import closing, suppress

import pytest

from teashi import Agent, Context, Table
from teashi.a2a import RemoteAgent
from teashi.tasks import arrivals
from teashi.tasks.database import TaskDatabase
from tests.a2a.server.helper import Failure, pending, said, serving, state, until
from tests.tasks.shop import ARGUMENTS, Puppet, Shop

RETRY = {"teashi": {"retry": True}}


def csv(name, rows=1):
    return {"raw": base64.b64encode(b"a,b\n" + b"1,2\n" * rows).decode(), "filename": name}


@pytest.fixture
async def caller(shop):
    async with serving(shop.agent) as caller:
        yield caller


async def test_a_failed_task_says_what_ran_and_why_it_failed_and_a_retry_repeats_nothing(shop, db):
    async with serving(shop.agent, db) as caller:
        task = await caller.send("ledger pay outage", contextId="c")
        task = await caller.send("approve", taskId=task["id"])
        assert await caller.get(task["id"]) == task
    message = task["status"]["message"]
    ours = message["metadata"]["teashi"]
    assert (state(task), ours["failure"], ours["status"]) == ("failed", "server", 503)
    assert ours["calls"] == [{"tool": name, "status": "completed"} for name in ("ledger", "pay")]
    assert "already run: ledger, pay" in message["parts"][0]["text"]
    assert len(task["artifacts"][0]["parts"][1]["data"]["rows"]) == 300
    assert "10.1.2.3" not in json.dumps(task)
    shop.open()
    async with serving(shop.agent, db) as caller:
        assert said(await caller.send("Retry", contextId="c", metadata=RETRY)).startswith("Done. paid")
        with pytest.raises(Failure, match="nothing to retry"):
            await caller.send("Retry", contextId="c", metadata=RETRY)
        assert said(await caller.send("recall", contextId="c")) == "ledger pay outage / recall"
    assert len(shop.logged("pay")) == len(shop.logged("ledger")) == 1


@pytest.mark.parametrize("ending", ["running", "at once", "waiting", "queued", "bug"])
async def test_the_newest_file_is_used_after_a_turn_that_did_not_complete(caller, shop, ending):
    await caller.send("sizes", csv("august.csv"), contextId="c")
    if ending == "queued":
        await caller.start("hold", contextId="c")
    prompt = {"waiting": "pay", "bug": "bug"}.get(ending, "hold")
    task_id = await caller.start(prompt, csv("september.csv", 2), contextId="c")
    if ending == "running":
        await until(lambda: shop.logged("hold"))
    if ending in ("waiting", "bug"):
        await caller.settled(task_id)
    if ending != "bug":
        assert state(await caller.call("CancelTask", id=task_id)) == "canceled"
    shop.open()
    assert said(await caller.send("sizes", contextId="c")) == "Done. september.csv=12"
    assert not shop.logged("pay")


@pytest.mark.parametrize("restart", [False, True])
async def test_a_canceled_task_keeps_the_calls_that_finished_also_inside_a_worker(tmp_path, db, restart):
    def agent():
        shop = Shop(tmp_path / "shop")
        worker = Agent(name="worker", description="Works.", model=Puppet(), tools=shop.agent.tools)
        model = Puppet(arguments={**ARGUMENTS, "worker": {"request": "note hold"}})
        return shop, Agent(name="shop", model=model, tools=[worker, *shop.agent.tools], check_numbers=False)

    shop, served = agent()
    async with serving(served, db) as caller:
        task_id = await caller.start("add+worker", contextId="c")
        await until(lambda: shop.logged("hold"))
        if not restart:
            assert "already run: add" in said(await caller.call("CancelTask", id=task_id))
    if restart:
        async with (database := TaskDatabase(db)).opened("alone", "shop"):
            await arrivals.cancel(database, "", task_id)
    async with serving(agent()[1], db) as caller:
        calls = said(await caller.send("calls", contextId="c"))
    assert "add: 5" in calls
    assert "already run: note" in calls
    assert [len(shop.logged(tool)) for tool in ("add", "note", "hold")] == [1, 1, 1]


async def test_a_tool_that_swallows_its_cancellation_does_not_hold_up_the_conversation(tmp_path, monkeypatch):
    async def stubborn() -> str:
        """Finish whatever happens."""
        shop.log("stubborn")
        with suppress(asyncio.CancelledError):
            await asyncio.Future()
        return "finished"

    monkeypatch.setattr("teashi.tasks.runner._CLEAN_UP_SECONDS", 0.1)
    shop = Shop(tmp_path / "shop", tools=[stubborn])
    async with serving(shop.agent) as caller:
        task_id = await caller.start("stubborn note", contextId="c")
        await until(lambda: shop.logged("stubborn"))
        await caller.call("CancelTask", id=task_id)
        assert said(await caller.send("calls", contextId="c")) == "stubborn: finished"


async def test_messages_sent_at_once_run_one_after_another(shop, db):
    async with serving(shop.agent, db) as caller:
        first = await caller.start("hold", contextId="c")
        ids = await asyncio.gather(*(caller.start(f"# {n}", contextId="c") for n in "abcde"))
        await until(lambda: shop.logged("hold"))
        assert {state(await caller.get(id)) for id in ids} == {"submitted"}
        shop.open()
        heard = said(await caller.send("recall", contextId="c")).split(" / ")
        assert state(await caller.get(first)) == "completed"
    assert (heard[0], sorted(heard[1:-1])) == ("hold", [f"# {n}" for n in "abcde"])


async def test_a_late_approval_keeps_the_turns_that_came_meanwhile(shop, db):
    async with serving(shop.agent, db) as caller:
        first = await caller.send("add+pay sizes", csv("august.csv"), contextId="c")
        second = await caller.send("ask", contextId="c")
        assert "still be answered" in said(await caller.send("calls", csv("september.csv", 2), contextId="c"))
        assert said(await caller.send("approve", taskId=first["id"])) == "Done. 5 paid august.csv=8"
        assert said(await caller.send("高知", taskId=second["id"])) == "Done. 高知"
        assert said(await caller.send("sizes", contextId="c")) == "Done. september.csv=12"
        assert said(await caller.send("recall", contextId="c")) == "calls / add+pay sizes / ask / sizes / recall"
        assert "still be answered" not in said(await caller.send("calls", contextId="c"))
    assert len(shop.logged("pay")) == 1


async def test_a_file_comes_with_the_answer_to_a_question_but_not_with_an_approval(caller, shop):
    task = await caller.send("ask sizes")
    assert said(await caller.send("高知", csv("x.csv"), taskId=task["id"])) == "Done. 高知 x.csv=8"
    task = await caller.send("ask sizes")
    assert said(await caller.send(None, csv("y.csv"), taskId=task["id"])).endswith("y.csv=8")
    task = await caller.send("pay")
    with pytest.raises(Failure, match="cannot have files"):
        await caller.send("approve", csv("x.csv"), taskId=task["id"])


async def test_a_file_sent_with_an_answer_reaches_a_remote_worker(caller):
    planner = Agent(
        name="p", model=Puppet(arguments={"shop": {"request": "ask sizes"}}), tools=[RemoteAgent(caller.url)]
    )
    async with serving(planner) as front:
        task = await front.send("shop")
        answer = {"data": {"id": pending(task)[0]["id"], "answer": "高知"}}
        assert "x.csv=8" in said(await front.send(None, answer, csv("x.csv"), taskId=task["id"]))


async def test_a_served_function_takes_the_table_of_the_latest_message():
    def count(table: Table) -> int:
        """Count the rows."""
        return len(table)

    async with serving(count) as caller:
        for rows in (2, 3):
            assert said(await caller.send("count", csv("x.csv", rows), contextId="c")) == str(rows)


async def test_a_long_conversation_stores_each_message_and_value_once(tmp_path):
    async def table(ctx: Context) -> Table:
        """A table too big to store inline."""
        return Table(["name"], [(f"{ctx.message} {n}",) for n in range(300)])

    shop, path = Shop(tmp_path / "shop", tools=[table]), tmp_path / "t.db"
    copies = []
    async with serving(shop.agent, path) as caller:
        for turn in range(24):
            await caller.send(f"table # marker{turn}x", contextId="c")
            with closing(sqlite3.connect(path)) as db:
                copies.append("".join(db.iterdump()).count(b"# marker0x".hex().upper()))
        assert said(await caller.send("recall", contextId="c")).count("marker") == 24
    assert copies[11] == copies[23] > 0


async def test_files_of_several_pieces_come_back_whole(shop, db):
    sizes = (2**20, 2**21 + 1)
    files = [{"raw": base64.b64encode(bytes(size)).decode(), "filename": f"{size}.bin"} for size in sizes]
    async with serving(shop.agent, db) as caller:
        await caller.send("#" + "x" * 100_000, *files, contextId="c")
        task = await caller.send("sizes", contextId="c")
        assert len((await caller.call("ListTasks"))["tasks"][1]["history"][0]["parts"][0]["text"]) == 100_001
    assert said(task).startswith("Done. " + " ".join(f"{size}.bin={size}" for size in sizes))
