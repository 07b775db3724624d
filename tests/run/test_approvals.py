from dataclasses import replace

import pytest

from teashi import Agent, Context, Result, tool
from teashi.testing import ScriptedModel, call
from teashi.tools import ask_user


@pytest.fixture
def paid():
    return []


@pytest.fixture
def pay(paid):
    @tool(approval=True)
    def pay(amount: int) -> str:
        paid.append(amount)
        return "paid"

    return pay


async def test_a_call_waits_for_approval_and_resumes_from_json(pay, paid):
    agent = Agent(name="till", model=ScriptedModel(call("pay", amount="500"), "Paid."), tools=[pay])
    paused = await agent.run("Pay 500")
    [pending] = paused.pending
    assert (paused.status, paid) == ("input_required", [])
    assert (pending.tool, pending.arguments, pending.agents) == ("pay", {"amount": 500}, ("till",))
    done = await agent.run("Approve", after=Result.from_json(paused.to_json()))
    assert (done.text, paid, done.usage.requests) == ("Paid.", [500], 2)
    assert [c.status for c in done.calls] == ["completed"]


async def test_a_denied_call_never_runs(pay, paid):
    model = ScriptedModel(call("pay", amount=500), "Not paid.")
    agent = Agent(model=model, tools=[pay])
    done = await agent.run("deny", after=await agent.run("Pay"))
    assert (paid, done.calls[0].status) == ([], "denied")
    assert "denied" in model.requests[-1].messages[-1].text


@pytest.mark.parametrize("reply", [{"prompt": "yes, do not approve"}, {"answers": {"other": True}}, {}])
async def test_anything_but_an_answer_leaves_the_call_waiting(pay, paid, reply):
    agent = Agent(model=ScriptedModel(call("pay", amount=500)), tools=[pay])
    paused = await agent.run("Pay")
    again = await agent.run(**reply, after=paused)
    assert (again.pending, paid) == (paused.pending, [])


async def test_siblings_finish_once_and_approvals_can_come_one_at_a_time(pay, paid):
    looked = []

    def look() -> None:
        looked.append(1)

    model = ScriptedModel([call("pay", amount=1), call("pay", amount=2), call("look")], "Done.")
    agent = Agent(model=model, tools=[pay, look])
    result = await agent.run("go")
    first, second = result.pending
    assert (await agent.run("approve", after=result)).pending == [first, second]
    result = await agent.run(after=result, answers={second.id: True})
    assert result.pending == [first]
    result = await agent.run(after=result, answers={first.id: False})
    assert (result.status, paid, looked) == ("completed", [2], [1])
    _, step, *results = model.requests[-1].messages
    assert [m.call_id for m in results] == [c.id for c in step.calls]


@pytest.mark.parametrize(
    "predicate", [lambda amount: amount > 100, lambda a: a["amount"] > 100, lambda **a: a["amount"] > 100]
)
@pytest.mark.parametrize(("amount", "status"), [("101", "input_required"), (100, "completed")])
async def test_a_predicate_sees_validated_arguments(pay, predicate, amount, status):
    agent = Agent(model=ScriptedModel(call("pay", amount=amount), "Done."), tools=[replace(pay, approval=predicate)])
    assert (await agent.run("go")).status == status


async def test_a_broken_predicate_asks(pay):
    agent = Agent(model=ScriptedModel(call("pay", amount=1)), tools=[replace(pay, approval=lambda a: a["typo"])])
    assert (await agent.run("go")).status == "input_required"


async def test_an_approval_is_void_once_the_tool_has_changed(pay, paid):
    @tool(name="pay", approval=True)
    def changed(amount: int, currency: str = "USD") -> None:
        paid.append(amount)

    paused = await Agent(model=ScriptedModel(call("pay", amount=500)), tools=[pay]).run("Pay")
    result = await Agent(model=ScriptedModel(), tools=[changed]).run("approve", after=paused)
    assert (result.status, result.pending, paid) == ("failed", [], [])
    assert "void" in result.error


async def test_an_approval_rises_through_every_planner_and_no_model_can_give_it(pay, paid):
    till = Agent(name="till", model=ScriptedModel(call("pay", amount=500), "Paid."), tools=[pay])
    shop = Agent(name="shop", model=ScriptedModel(call("till", request="approve")), tools=[till], relay=True)
    top = Agent(name="top", model=ScriptedModel(call("shop", request="approve")), tools=[shop], relay=True)
    paused = await top.run("Pay")
    assert (paused.pending[0].agents, paused.pending[0].arguments, paid) == (
        ("top", "shop", "till"),
        {"amount": 500},
        [],
    )
    done = await top.run("approve", after=Result.from_json(paused.to_json()))
    assert (done.text, paid, done.usage.requests) == ("Paid.", [500], 4)


async def test_a_tool_can_ask_several_questions():
    def book(context: Context) -> str:
        try:
            return f"{context.ask('Where?')} on {context.ask('When?')}"
        except Exception:
            return "swallowed"

    agent = Agent(model=ScriptedModel(call("book"), "Booked."), tools=[book])
    result = await agent.run("Book")
    assert (result.text, result.pending[0].kind) == ("Where?", "question")
    result = await agent.run("高知", after=result)
    assert result.text == "When?"
    assert (await agent.run("Monday", after=result)).calls[0].result == "高知 on Monday"


async def test_a_number_that_the_person_answers_with_has_a_source():
    agent = Agent(model=ScriptedModel(call("ask_user", question="How many?"), "Ordered 240."), tools=[ask_user])
    done = await agent.run("240", after=await agent.run("Order"))
    assert (done.text, done.unverified) == ("Ordered 240.", [])
