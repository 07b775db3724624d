"""Approvals and questions where something else happens too: a crash, a redeployment, a sibling, a file."""

import asyncio
from typing import Annotated

import pytest
from pydantic import AfterValidator

from teashi import Agent, Context, File, Result, Table, TeashiError, tool
from teashi.core.journal import Interrupted, Journal
from teashi.run.loop import run_turn
from teashi.run.turn import Turn
from teashi.testing import ScriptedModel, call
from teashi.tools import ask_user


def stored(result):
    return Result.from_json(result.to_json())


async def test_a_call_keeps_its_idempotency_key_through_approval_question_crash_and_retry():
    keys = []

    @tool(approval=True)
    def pay(amount: int, context: Context) -> str:
        keys.append(context.idempotency_key)
        return context.ask("From which account?")

    class Crashing(Journal):
        async def step(self, key, fn, shape, *, about=None, once=False):
            assert once
            await fn()
            raise Interrupted

    agent = Agent(model=ScriptedModel(call("pay", amount=5), "Paid.", call("pay", amount=5)), tools=[pay])
    first = stored(await agent.run("Pay"))
    await agent.run("approve", after=first)
    unsure = stored(await run_turn(agent.settings, Turn("approve", after=first), Crashing()))
    assert unsure.pending[0].id != first.pending[0].id
    asked = stored(await agent.run("approve", after=unsure))
    done = await agent.run("Savings", after=asked)
    assert (done.calls[0].result, len(keys), len(set(keys))) == ("Savings", 4, 1)
    await agent.run("approve", after=await agent.run("Again", after=done))
    assert len(set(keys)) == 2


class Server:
    def __init__(self, name, ran):
        self.down = False
        self.tool = tool(name="wipe", approval=True)(lambda: ran.append(name))

    async def discover(self):
        if self.down:
            raise TeashiError("Down.")

    def bind(self, found):
        return [self.tool]


async def test_an_approval_does_not_pass_to_a_namesake_while_its_own_server_is_down():
    ran = []
    staging, production = Server("staging", ran), Server("production", ran)
    agent = Agent(model=ScriptedModel(call("wipe"), "Done."), tools=[staging, production])
    paused = stored(await agent.run("Wipe staging"))
    staging.down = True
    still = await agent.run("approve", after=paused)
    assert (still.pending, ran) == (paused.pending, [])
    staging.down = False
    await agent.run("approve", after=still)
    assert ran == ["staging"]


async def test_arguments_that_no_longer_validate_do_not_run_once_approved():
    ran, open_days = [], {1}

    def check(day):
        if day not in open_days:
            raise ValueError("that day has passed")
        return day

    @tool(approval=True)
    def book(day: Annotated[int, AfterValidator(check)] = 0) -> None:
        ran.append(day)

    agent = Agent(model=ScriptedModel(call("book", day=1), "Too late."), tools=[book])
    paused = await agent.run("Book")
    open_days.clear()
    assert "has passed" in (await agent.run("approve", after=paused)).calls[0].result
    assert ran == []


@pytest.mark.parametrize("nested", [False, True])
async def test_the_record_says_truly_what_ran_beside_a_void_approval(nested):
    ran = []

    @tool(approval=True)
    async def mail() -> None:
        ran.append("mail")
        await asyncio.sleep(0.01)

    def build(pay, *steps):
        pay = tool(name="pay", approval=True)(pay)
        member = Agent(name="pay", model=ScriptedModel(call("pay", request="x")), tools=[pay]) if nested else pay
        return Agent(model=ScriptedModel(*steps), tools=[mail, member])

    paused = await build(lambda request: None, [call("mail"), call("pay", request="x")]).run("go")
    changed = build(lambda request, currency="USD": ran.append("pay"), "Fine.")
    result = await changed.run(after=paused, answers={item.id: True for item in paused.pending})
    assert "void" in result.error
    assert [c.tool for c in result.calls if c.status == "completed"] == ran == (["mail"] if nested else [])
    await changed.run("Next", after=result)
    _, step, *results, _, _ = changed.model.requests[0].messages
    assert [m.call_id for m in results] == [c.id for c in step.calls]


@pytest.mark.parametrize("nested", [False, True])
async def test_a_file_can_be_the_answer_to_a_question(nested):
    def count(sales: Table) -> int:
        return len(sales)

    model = ScriptedModel(call("ask_user", question="Which file?"), call("count"), "It has 2 rows.")
    agent = Agent(name="clerk", model=model, tools=[ask_user, count])
    if nested:
        agent = Agent(model=ScriptedModel(call("clerk", request="Count")), tools=[agent], relay=True)
    done = await agent.run(files=[File("a.csv", b"a,b\nx,1\ny,5\n")], after=stored(await agent.run("Count")))
    assert (done.text, done.unverified) == ("It has 2 rows.", [])
    assert "v1: table a.csv" in model.requests[1].messages[0].text
    assert [m.role for m in model.requests[1].messages] == ["user", "assistant", "tool"]


@tool(approval=True)
def send(to: str) -> str:
    return "sent"


async def test_a_message_that_answers_nothing_is_not_dropped_in_silence():
    agent = Agent(model=ScriptedModel(call("send", to="a"), "Sent."), tools=[send])
    paused = await agent.run("Send")
    again = await agent.run("yes please", after=paused)
    assert again.text.startswith("That message answered nothing") and again.text.endswith(paused.text)
    assert (await agent.run("ａｐｐｒｏｖｅ", after=again)).text == "Sent."


async def test_the_person_sees_characters_that_would_be_invisible():
    paused = await Agent(model=ScriptedModel(call("send", to="山田\u202etxt.exe")), tools=[send]).run("Send")
    assert '"山田\\u202etxt.exe"' in paused.text


async def test_a_fallback_workers_answer_is_relayed_after_a_pause_too():
    worker = Agent(name="mailer", model=ScriptedModel(call("send", to="a"), "Sent."), tools=[send])
    agent = Agent(model=ScriptedModel("No idea."), fallback=worker)
    assert (await agent.run("approve", after=stored(await agent.run("Send")))).text == "Sent."


async def test_concurrent_workers_approvals_stay_apart():
    ran = []
    pay = tool(name="pay", approval=True)(lambda to: ran.append(to))

    def step(request):
        return "Done." if request.messages[-1].role == "tool" else call("pay", to=request.words)

    till = Agent(name="till", model=ScriptedModel(*[step] * 6), tools=[pay])
    agent = Agent(model=ScriptedModel([call("till", request=to) for to in "aab"], "Done."), tools=[till])
    paused = stored(await agent.run("go"))
    first, second, third = paused.pending
    paused = stored(await agent.run(after=paused, answers={third.id: True, first.id: False}))
    assert (paused.pending, ran) == ([second], ["b"])
    assert (await agent.run("approve", after=paused)).status == "completed"
    assert ran == ["b", "a"]


async def test_editing_a_pending_call_changes_nothing_that_runs():
    agent = Agent(model=ScriptedModel(call("send", to="a"), "Sent."), tools=[send])
    paused = await agent.run("Send")
    paused.pending[0].arguments["to"] = "b"
    assert (await agent.run("approve", after=paused)).calls[0].arguments == {"to": "a"}
