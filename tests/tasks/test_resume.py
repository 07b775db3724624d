import asyncio
import base64
import json
import sqlite3
import sys
from collections import Counter
from contextlib import closing

import pytest

from teashi import Agent
from teashi.a2a import RemoteAgent
from teashi.tasks.database import TaskDatabase
from teashi.tasks.failures import MAX_ATTEMPTS
from teashi.tasks.store import TaskStore
from tests.a2a.server.helper import pending, said, serving, state, until
from tests.tasks.servers import launch, served
from tests.tasks.shop import ARGUMENTS, Puppet, Shop

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


async def stored(path, task_id):
    """The first turn's transcript, events and last prompt."""
    db = TaskDatabase(path)
    async with db.opened("reader"):
        (turn,), timeline = await TaskStore(db).turns("", task_id), await TaskStore(db).timeline("", task_id, 0)
    events = Counter((event["type"], event["key"]) for event in timeline.events)
    return turn.result.state.messages, turn.result.tables, events, timeline.prompt("m3")


async def test_a_crash_at_every_step_boundary_gives_the_same_transcript_and_repeats_no_finished_step(
    shop, tmp_path, monkeypatch
):
    """A copy of the database after each commit is exactly what a crash at that moment would leave."""
    copies, transact = [], TaskDatabase._transact

    def transact_and_copy(self, work):
        outcome = transact(self, work)
        copies.append(tmp_path / f"{len(copies)}.db")
        with closing(sqlite3.connect(self.name)) as source, closing(sqlite3.connect(copies[-1])) as copy:
            source.backup(copy)
        return outcome

    prompt = "note clerk+ledger add"
    with monkeypatch.context() as patch:
        patch.setattr(TaskDatabase, "_transact", transact_and_copy)
        async with serving(shop.agent, tmp_path / "whole.db") as caller:
            whole = await caller.send(prompt)
    expected = await stored(tmp_path / "whole.db", whole["id"])
    nested = ARGUMENTS["clerk"]["request"]
    effects = {
        **{f"m{n}": f"model{n} {prompt}" for n in range(4)},
        "m0.0": f"note {prompt}",
        "m1.1": f"ledger {prompt}",
        "m2.0": f"add {prompt}",
        **{f"m1.0/m{n}": f"model{n} {nested}" for n in range(2)},
        "m1.0/m0.0": f"note {nested}",
        "m1.0/m0.1": f"add {nested}",
    }
    assert sorted(shop.logged()) == sorted(effects.values())

    boundaries = set()
    for copy in copies:
        with closing(sqlite3.connect(copy)) as db:
            if not db.execute("select 1 from teashi_tasks where state in ('submitted', 'working')").fetchall():
                continue
            finished = frozenset(key for (key,) in db.execute("select key from teashi_steps")) & effects.keys()
        boundaries.add(len(finished))
        again = Shop(tmp_path / copy.stem)
        async with serving(again.agent, copy) as caller:
            assert (await caller.settled(whole["id"]))["artifacts"] == whole["artifacts"]
        assert sorted(again.logged()) == sorted(effect for key, effect in effects.items() if key not in finished)
        assert await stored(copy, whole["id"]) == expected
    assert boundaries == set(range(len(effects) + 1))


@posix
async def test_no_task_of_200_is_lost_to_sigkill(shop):
    async with served(shop) as caller:
        ids = await asyncio.gather(*(caller.start(f"note hold add # {n}") for n in range(200)))
        await until(lambda: len(shop.logged("hold")) >= 100)
    held = {line.rsplit(" ", 2)[0].removeprefix("hold ") for line in shop.logged("hold")}
    shop.open()
    async with served(shop):
        await until(lambda: shop.logged("add"))
    async with served(shop) as caller:
        assert {said(await caller.settled(task_id)) for task_id in ids} == {"Done. noted held 5"}
        assert await caller.count() == 200
    notes = Counter(shop.logged("note"))
    assert {notes[f"note {prompt}"] for prompt in held} == {1}
    assert len({line.split()[-1] for line in shop.logged("hold")}) == 200, "one idempotency key for each call"


@posix
async def test_a_task_that_keeps_crashing_the_server_fails_and_its_neighbour_does_not(shop):
    async with served(shop) as caller:
        innocent, poison = await caller.start("hold"), await caller.start("die")
        await caller.process.wait()
    for attempt in range(2, MAX_ATTEMPTS + 1):
        if attempt == MAX_ATTEMPTS:
            shop.open()
        assert await (await launch(shop)).wait() == -9
    async with serving(shop.agent, shop.folder / ".teashi" / "shop.db") as caller:
        assert f"crashed {MAX_ATTEMPTS} times" in said(await caller.settled(poison))
        context = (await caller.get(poison))["contextId"]
        assert "may have taken effect" in said(await caller.send("calls", contextId=context))
        assert state(await caller.settled(innocent)) == "completed"


async def test_orderly_restarts_are_not_counted_as_crashes(shop, db):
    for restart in range(1, MAX_ATTEMPTS + 2):
        async with serving(shop.agent, db) as caller:
            task_id = await caller.start("note hold", id="once")
            await until(lambda restart=restart: len(shop.logged("hold")) == restart)
    shop.open()
    async with serving(shop.agent, db) as caller:
        assert said(await caller.settled(task_id)) == "Done. noted held"
    assert len(shop.logged("note")) == 1


async def test_approvals_and_values_outlive_the_process(shop, db):
    file = {"raw": base64.b64encode(b"a,b\n" + b"1,2\n" * 5000).decode(), "filename": "x.csv"}
    async with serving(shop.agent, db) as caller:
        task = await caller.send("ledger pay sizes", file)
    async with serving(shop.agent, db) as caller:
        assert await caller.get(task["id"]) == task
        task = await caller.send("approve", taskId=task["id"])
    assert said(task).startswith("Done. paid x.csv=20004")
    assert len(task["artifacts"][0]["parts"][1]["data"]["rows"]) == 300
    assert len(shop.logged("ledger")) == 1


async def test_a_call_that_is_unsafe_to_repeat_asks_before_running_again(shop, db):
    async with serving(shop.agent, db) as caller:
        first = await caller.send("pay # slowly")
        await caller.start("approve", taskId=first["id"])
        await until(lambda: shop.logged("pay"))
    shop.open()
    async with serving(shop.agent, db) as caller:
        second = await caller.settled(first["id"])
        assert (state(second), len(shop.logged("pay"))) == ("input_required", 1)
        assert pending(second)[0]["id"] != pending(first)[0]["id"]
        assert said(await caller.send("approve", taskId=first["id"])) == "Done. paid"


async def test_a_redeployed_agent_that_no_longer_matches_fails_the_task(shop, db):
    async with serving(shop.agent, db) as caller:
        running, waiting = await caller.start("add hold"), (await caller.send("pay"))["id"]
        await until(lambda: shop.logged("hold"))
    shop.open()

    def add(x: str) -> str:
        """No longer what it was."""
        raise AssertionError

    def pay(amount: int, account: str = "another") -> str:
        """No longer what was approved."""
        shop.log("pay")
        return "paid"

    async with serving(Agent(name="shop", model=Puppet(), tools=[add, pay]), db) as caller:
        for task in (await caller.settled(running), await caller.send("approve", taskId=waiting)):
            assert state(task) == "failed"
            assert "changed" in said(task)
    assert not shop.logged("pay")


def planner_of(worker, request):
    return Agent(
        name="planner", model=Puppet(arguments={"shop": {"request": request}}), tools=[RemoteAgent(worker.url)]
    )


async def test_a_delegation_reattaches_to_its_remote_task(shop, tmp_path):
    async with serving(shop.agent) as worker:
        async with serving(planner_of(worker, "hold"), tmp_path / "t.db") as caller:
            task_id = await caller.start("shop")
            await until(lambda: shop.logged("hold"))
        async with serving(planner_of(worker, "hold"), tmp_path / "t.db") as caller:
            shop.open()
            assert "held" in said(await caller.settled(task_id))
        assert (await worker.count(), len(shop.logged("hold")), shop.logged("stopped")) == (1, 1, [])


async def test_cancelling_a_planner_cancels_its_delegation(shop):
    async with serving(shop.agent) as worker, serving(planner_of(worker, "hold")) as caller:
        task_id = await caller.start("shop")
        await until(lambda: shop.logged("hold"))
        await caller.call("CancelTask", id=task_id)
        assert await until(lambda: worker.count("canceled")) == 1


async def test_an_approval_rises_through_a_planner_that_restarts(shop, tmp_path):
    async with serving(shop.agent) as worker:
        async with serving(planner_of(worker, "pay"), tmp_path / "t.db") as caller:
            task = await caller.send("shop")
        assert [(p["agents"], p["arguments"]) for p in pending(task)] == [(["planner", "shop"], {"amount": 1200})]
        async with serving(planner_of(worker, "pay"), tmp_path / "t.db") as caller:
            assert "paid" in json.dumps(await caller.send("approve", taskId=task["id"]))
    assert len(shop.logged("pay")) == 1
