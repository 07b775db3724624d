"""Approvers, users behind trusted callers, and what each user is given."""

import asyncio
import json
import sqlite3
from contextlib import closing

import pytest

from teashi import Agent, Context
from teashi.a2a import RemoteAgent, create_app
from teashi.errors import ConfigError
from teashi.testing import ScriptedModel, call
from tests.a2a.server.helper import Failure, message, pending, said, serving, state, until
from tests.tasks.shop import ARGUMENTS, Puppet, Shop

TOKENS = {f"{name}-token": name for name in ("aki", "manager", "director", "ben", "planner")}


def people(anyone, *names):
    return [anyone.using(f"{name}-token") for name in names]


def acting_for(user):
    return {"teashi": {"user": user}}


async def test_only_an_approver_decides_and_sees_nothing_but_the_request_and_the_call(shop, db):
    async with serving(shop.agent, db, tokens=TOKENS) as anyone:
        aki, ben = people(anyone, "aki", "ben")
        await aki.send("# private", contextId="private")
        task = await aki.send("note refund ledger", contextId="private")
        assert pending(task)[0]["approvers"] == ["manager", "director"]
        decision = {"data": {"id": pending(task)[0]["id"], "approved": True}}
        for part in (decision, {"text": "approve"}, {"text": "deny"}):
            with pytest.raises(Failure, match="Only manager or director"):
                await aki.send(None, part, taskId=task["id"], metadata=acting_for("manager"))
        for attempt in (ben.get(task["id"]), ben.send("approve", taskId=task["id"], metadata=acting_for("manager"))):
            with pytest.raises(Failure, match="Task not found"):
                await attempt
        assert await ben.count() == 0
    async with serving(shop.agent, db, tokens=TOKENS) as anyone:
        aki, manager, director = people(anyone, "aki", "manager", "director")
        (asked,) = (await manager.call("ListTasks", status="TASK_STATE_INPUT_REQUIRED", includeArtifacts=True))["tasks"]
        assert asked.pop("artifacts") == []
        assert await manager.get(task["id"]) == asked
        shown = pending(asked)[0]
        assert [shown[key] for key in ("requester", "request", "tool", "arguments")] == [
            "aki",
            "note refund ledger",
            "refund",
            {"amount": 360_000},
        ]
        for attempt in (
            manager.call("CancelTask", id=task["id"]),
            anext(manager.stream("SubscribeToTask", id=task["id"])),
            manager.call("ListTaskPushNotificationConfigs", taskId=task["id"]),
        ):
            with pytest.raises(Failure, match="Task not found"):
                await attempt
        sent = message(None, decision, taskId=task["id"], contextId=asked["contextId"])
        replies = [event async for event in manager.stream("SendStreamingMessage", message=sent)]
        replies.append(await manager.call("SendMessage", message=sent))
        assert [state(reply["task"]) for reply in replies] == ["completed"] * 2
        assert not any(word in json.dumps([asked, replies]) for word in ("private", "noted", "refunded", "artifacts"))
        assert await manager.count() == await director.count() == 0
        with pytest.raises(Failure, match="Task not found"):
            await director.get(task["id"])
        done = await aki.get(task["id"])
    assert said(done).startswith("Done. noted refunded")
    assert [(d["by"], d["approved"], "at" in d) for d in done["metadata"]["teashi"]["decisions"]] == [
        ("manager", True, True)
    ]
    assert shop.logged("refund") == ["refund aki"]


async def test_of_two_approvers_at_once_one_counts(shop, db):
    async with serving(shop.agent, db, tokens=TOKENS) as anyone:
        aki, *approvers = people(anyone, "aki", "manager", "director")
        task = await aki.send("refund")
        sends = (approver.send("approve", taskId=task["id"]) for approver in approvers)
        outcomes = await asyncio.gather(*sends, return_exceptions=True)
    assert sum(isinstance(outcome, dict) for outcome in outcomes) == len(shop.logged("refund")) == 1


async def test_an_approver_does_not_decide_their_own_request_and_canceling_empties_the_inbox(shop):
    async with serving(shop.agent, tokens=TOKENS) as anyone:
        manager, director = people(anyone, "manager", "director")
        task = await manager.send("refund")
        with pytest.raises(Failure, match="Only director"):
            await manager.send("approve", taskId=task["id"])
        assert await director.count() == 1
        await manager.call("CancelTask", id=task["id"])
        assert await director.count() == 0
        with pytest.raises(Failure, match="Task not found"):
            await director.send("approve", taskId=task["id"])
    assert not shop.logged("refund")


async def test_requester_and_approver_each_answer_only_their_own_part(shop):
    async with serving(shop.agent, tokens=TOKENS) as anyone:
        aki, manager = people(anyone, "aki", "manager")
        task = await aki.send("pay+refund")
        pay, refund = ({"data": {"id": item["id"], "approved": True}} for item in pending(task))
        assert [item["tool"] for item in pending(await manager.get(task["id"]))] == ["refund"]
        for sender, parts in ((aki, [pay, refund]), (manager, [pay, refund]), (manager, [pay])):
            with pytest.raises(Failure):
                await sender.send(None, *parts, taskId=task["id"])
        assert state(await aki.send("approve", taskId=task["id"])) == "input_required"
        assert (len(shop.logged("pay")), shop.logged("refund")) == (1, [])
        await manager.send("deny", taskId=task["id"])
        assert "manager denied" in said(await aki.get(task["id"]))


async def test_without_authentication_a_tool_with_approvers_is_denied_with_the_reason(shop):
    async with serving(shop.agent) as caller:
        assert "does not know who its callers are" in said(await caller.send("refund"))
    assert not shop.logged("refund")


@pytest.mark.parametrize("worker", ["local", "trusting", "untrusting"])
async def test_the_rule_holds_for_a_tool_in_a_worker(shop, worker):
    trust = ["planner"] if worker == "trusting" else []
    async with serving(shop.agent, tokens=TOKENS, trust=trust) as remote:
        member = shop.agent if worker == "local" else RemoteAgent(remote.url, token="planner-token")
        planner = Agent(name="planner", model=Puppet(arguments={"shop": {"request": "refund"}}), tools=[member])
        async with serving(planner, tokens=TOKENS) as anyone:
            aki, manager = people(anyone, "aki", "manager")
            task = await aki.send("shop")
            with pytest.raises(Failure, match="Only manager"):
                await aki.send("approve", taskId=task["id"])
            decided = await manager.send("approve", taskId=task["id"])
            if worker == "untrusting":
                assert (state(decided), shop.logged("refund")) == ("input_required", [])
                assert "Only manager" in said(await aki.get(task["id"]))
            else:
                assert "refunded" in said(await aki.get(task["id"]))
                assert shop.logged("refund") == ["refund aki"]


async def test_only_a_trusted_caller_acts_for_a_user_who_gets_deps_of_their_own(tmp_path):
    async def mine(ctx: Context) -> str:
        """Who is who."""
        return f"{ctx.caller} {ctx.user} {ctx.deps['name']}"

    def deps_for(user):
        return {"name": user.upper(), "password": "never-stored"}

    shop, path = Shop(tmp_path / "shop", ARGUMENTS, [mine]), tmp_path / "t.db"
    async with serving(shop.agent, path, tokens=TOKENS, trust=["planner"], deps_for=deps_for) as anyone:
        planner, ben = people(anyone, "planner", "ben")
        assert said(await planner.send("mine", metadata=acting_for("aki"), contextId="c")) == "Done. planner aki AKI"
        assert said(await ben.send("mine", metadata=acting_for("aki"))) == "Done. ben ben BEN"
        with pytest.raises(Failure, match="another person's"):
            await planner.send("recall", metadata=acting_for("ben"), contextId="c")
        with pytest.raises(Failure, match="printable"):
            await planner.send("mine", metadata=acting_for("a\nb"))
    with closing(sqlite3.connect(path)) as db:
        assert b"never-stored" not in db.serialize()


async def test_a_crash_in_deps_for_fails_the_task_and_stays_in_the_log(shop, caplog):
    async with serving(shop.agent, deps_for=lambda user: {}["internal detail"]) as caller:
        task = await caller.send("add")
    assert (state(task), "internal detail" in json.dumps(task), shop.logged()) == ("failed", False, [])
    assert "internal detail" in caplog.text


@pytest.mark.parametrize(
    "options",
    [
        {"trust": ["planner"]},
        {"tokens": TOKENS, "trust": ["planer"]},
        {"deps": 1, "deps_for": str},
        {"daily_tokens": 0},
    ],
)
def test_settings_that_cannot_work_are_refused(shop, options):
    with pytest.raises(ConfigError):
        create_app(shop.agent, db="memory", **options)


async def test_a_days_tokens_are_limited_for_each_user_across_restarts_and_erasure(shop, db, monkeypatch):
    async with serving(shop.agent, db, tokens=TOKENS, daily_tokens=45) as anyone:
        (aki,) = people(anyone, "aki")
        task = await aki.send("pay pay")
        await aki.send("approve", taskId=task["id"])
        await aki.send("add outage", contextId="c")
        assert (await aki.http.delete(f"{aki.url}/conversations/c", headers=aki.headers)).status == 204
    async with serving(shop.agent, db, tokens=TOKENS, daily_tokens=45) as anyone:
        aki, ben = people(anyone, "aki", "ben")
        refused = await aki.post("SendMessage", {"message": message("add")})
        assert (refused.status, 0 < int(refused.headers["Retry-After"]) <= 86_401) == (429, True)
        assert "45 tokens" in await refused.text()
        assert state(await aki.send("approve", taskId=task["id"])) == state(await ben.send("add")) == "completed"
        monkeypatch.setattr("teashi.tasks.spending.now", lambda: 2**52)
        assert state(await aki.send("add")) == "completed"


async def test_what_ran_before_a_restart_is_kept_although_deps_for_then_fails(tmp_path):
    paid, holding, faults = [], asyncio.Event(), []

    def pay() -> str:
        paid.append(1)
        return "paid"

    async def hold() -> str:
        holding.set()
        return await asyncio.Future()

    def deps_for(user):
        if faults:
            raise faults.pop()

    model = ScriptedModel(call("pay"), call("hold"), "Done.")
    agent = Agent(model=model, tools=[pay, hold])
    async with serving(agent, tmp_path / "t.db", deps_for=deps_for) as caller:
        task_id = await caller.start("Pay.", contextId="c")
        await holding.wait()
    faults.append(ConnectionError())
    async with serving(agent, tmp_path / "t.db", deps_for=deps_for) as caller:
        task = await caller.settled(task_id)
        assert state(task) == "failed" and "had already run: pay" in said(task)
        assert said(await caller.send("Pay.", contextId="c", metadata={"teashi": {"retry": True}})) == "Done."
    assert paid == [1] and "paid" in [sent.text for sent in model.requests[-1].messages]


@pytest.mark.parametrize("how", ["cancel", "erase"])
async def test_a_request_that_is_withdrawn_leaves_the_inbox_at_its_remote_worker(shop, how):
    async with serving(shop.agent, tokens=TOKENS, trust=["planner"]) as worker:
        remote = RemoteAgent(worker.url, name="shop", token=lambda context: context.deps)
        planner = Agent(model=ScriptedModel(call("shop", request="refund")), tools=[remote])
        async with serving(planner, tokens=TOKENS, deps_for=lambda user: "planner-token") as anyone:
            aki, at_worker = anyone.using("aki-token"), worker.using("planner-token")
            task = await aki.send("Refund it.", contextId="c")
            assert await worker.using("manager-token").count() == 1
            if how == "cancel":
                await aki.call("CancelTask", id=task["id"])
            else:
                (await aki.http.delete(f"{aki.url}/conversations/c", headers=aki.headers)).release()
            await until(lambda: at_worker.count("canceled"), 20)
            assert await worker.using("manager-token").count() == 0
