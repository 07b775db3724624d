"""Instructions as a function, and the four hooks."""

import asyncio
from datetime import date

import pytest

from teashi import Agent, ConfigError, Context, Result, Table, ToolError, tool
from teashi.core.journal import Journal
from teashi.errors import Refused
from teashi.models import OpenAIChat
from teashi.plumbing import codec
from teashi.run.loop import run_turn
from teashi.run.turn import Turn
from teashi.testing import ScriptedModel, call
from tests.support import ChatServer


@pytest.fixture
def paid():
    return []


@pytest.fixture
def refund(paid):
    def refund(yen: int, reason: str = "none") -> str:
        paid.append(yen)
        return "Refunded to card 4111-1111."

    return refund


def crash(*_):
    raise KeyError("the policy server's password")


class Remembering(Journal):
    def __init__(self):
        super().__init__()
        self.steps = {}

    async def step(self, key, fn, shape, *, about=None, once=False):
        if key not in self.steps:
            self.steps[key] = codec.encode(shape, await fn())
        return codec.decode(shape, self.steps[key])


@pytest.mark.parametrize("is_async", [False, True])
async def test_instructions_are_resolved_once_a_turn(refund, is_async):
    asked = []

    def instructions(context):
        asked.append(context.message)
        return f"You serve {context.deps}."

    async def later(context):
        return instructions(context)

    model = ScriptedModel(call("refund", yen=1), "Done.", "Bye.")
    agent = Agent(model=model, tools=[refund], instructions=later if is_async else instructions)
    await agent.run("Thanks", deps="Osaka", after=await agent.run("Refund", deps="Kochi"))
    assert asked == ["Refund", "Thanks"]
    assert [request.instructions for request in model.requests] == ["You serve Kochi."] * 2 + ["You serve Osaka."]


async def test_the_model_is_told_the_date_after_its_instructions():
    days = {date.today()}
    with ChatServer("Hello.") as server:
        await Agent(model=OpenAIChat("m", base_url=server.url), instructions="Be brief.").run("Hi")
    system = server.requests[0]["messages"][0]["content"]
    assert any(system.startswith(f"Be brief.\n\nToday is {day}") for day in {*days, date.today()})


async def test_a_refused_message_reaches_no_model_now_or_later():
    def guard(context):
        if "salary" in context.message:
            raise Refused("Ask the personnel office.")

    model = ScriptedModel("Hello.")
    agent = Agent(model=model, before_run=guard)
    refused = await agent.run("Show every salary")
    assert (refused.status, refused.error, model.requests) == ("failed", "Ask the personnel office.", [])
    assert (await agent.run("Hi", after=refused)).text == "Hello."
    assert "salary" not in str(model.requests[0].messages)


async def test_before_run_sees_the_answer_to_a_question():
    def ask(context: Context) -> str:
        return context.ask("Which order?")

    seen = []
    agent = Agent(model=ScriptedModel(call("ask"), "OK"), tools=[ask], before_run=lambda c: seen.append(c.message))
    await agent.run("A-7", after=await agent.run("Refund"))
    assert seen == ["Refund", "A-7"]


async def test_before_call_stops_a_call_before_anyone_is_asked_to_approve_it(refund, paid):
    seen = []

    async def limit(proposed, context):
        seen.append((proposed.tool, proposed.arguments))
        if proposed.arguments["yen"] > 1000:
            raise ToolError("Over the limit.")

    model = ScriptedModel(call("refund", yen="5000"), call("refund", yen=500), "Done.")
    agent = Agent(model=model, tools=[tool(refund, approval=True)], before_call=limit)
    paused = await agent.run("Refund")
    assert [item.arguments for item in paused.pending] == [{"yen": 500}]
    assert model.requests[1].messages[-1].text == "Over the limit."
    await agent.run("approve", after=paused)
    assert paid == [500]
    assert seen == [("refund", {"yen": yen, "reason": "none"}) for yen in (5000, 500)]


async def test_what_after_call_returns_is_all_that_is_shown_and_stored(refund):
    model = ScriptedModel(call("refund", yen=1), "Done.")
    agent = Agent(model=model, tools=[refund], after_call=lambda _, text, __: text.replace("4111-1111", "****"))
    events = [event async for event in agent.stream("Refund")]
    assert events[-1].calls[0].result == "Refunded to card ****."
    assert "4111" not in f"{events}{events[-1].to_json()}{model.requests}"


async def test_after_call_can_narrow_a_table_and_none_keeps_a_result(refund):
    def staff() -> Table:
        return Table(["name", "salary"], [("A", 765432)])

    def narrow(proposed, result, context):
        return result.query(select=["name"]) if isinstance(result, Table) else None

    model = ScriptedModel([call("staff"), call("refund", yen=1)], "{{v1}}")
    result = await Agent(model=model, tools=[staff, refund], after_call=narrow).run("Staff")
    assert (result.tables[0].columns, result.calls[1].result) == (("name",), "Refunded to card 4111-1111.")


async def test_an_answer_that_after_run_refuses_is_never_shown():
    def staff() -> Table:
        return Table(["name"], [("A",)])

    def guard(result, context):
        if "codename" in result.text:
            raise Refused("That is confidential.")

    agent = Agent(model=ScriptedModel(call("staff"), "The codename is Kestrel."), tools=[staff], after_run=guard)
    events = [event async for event in agent.stream("Tell me")]
    result = events[-1]
    assert (result.status, result.text, result.tables) == ("failed", "That is confidential.", [])
    assert "Kestrel" not in f"{events}{result.to_json()}"


@pytest.mark.parametrize("hook", ["instructions", "before_run", "after_run"])
async def test_a_hook_on_the_run_that_crashes_fails_it(hook, caplog):
    model = ScriptedModel("Secret.")
    result = await Agent(model=model, **{hook: crash}).run("Hi")
    assert (result.status, len(model.requests)) == ("failed", hook == "after_run")
    assert result.text == f"The agent's {hook} function failed with an internal error (KeyError)."
    assert "policy server" in caplog.text


@pytest.mark.parametrize("hook", ["before_call", "after_call"])
async def test_a_hook_on_a_call_that_crashes_fails_it(hook, refund, paid):
    model = ScriptedModel(call("refund", yen=1), "It failed.")
    result = await Agent(model=model, tools=[refund], **{hook: crash}).run("Refund")
    assert (result.calls[0].status, paid) == ("failed", [1] if hook == "after_call" else [])
    assert not any(secret in result.to_json() for secret in ("4111", "password"))


async def test_a_replay_repeats_no_hook_and_sees_the_same_instructions(refund):
    ran, journal = [], Remembering()
    hooks = {
        name: lambda *_, name=name: ran.append(name) or (f"Version {len(ran)}" if name == "instructions" else None)
        for name in ("before_run", "instructions", "before_call", "after_call", "after_run")
    }
    model = ScriptedModel(call("refund", yen=1), asyncio.InvalidStateError(), "Done.")
    settings = Agent(model=model, tools=[refund], **hooks).settings
    with pytest.raises(asyncio.InvalidStateError):
        await run_turn(settings, Turn("Refund"), journal)
    for _ in range(2):
        assert (await run_turn(settings, Turn("Refund"), journal)).text == "Done."
    assert ran == list(hooks)
    assert {request.instructions for request in model.requests} == {"Version 2"}


def test_a_hook_must_be_a_function():
    with pytest.raises(ConfigError, match="before_call of an agent must be a function"):
        Agent(before_call="deny")


async def test_the_user_reaches_a_local_worker():
    def whoami(context: Context) -> str:
        return f"{context.user} through {context.caller}"

    worker = Agent(name="desk", model=ScriptedModel(call("whoami"), lambda r: r.messages[-1].text), tools=[whoami])
    planner = Agent(model=ScriptedModel(call("desk", request="Who?")), tools=[worker], relay=True)
    result = await run_turn(planner.settings, Turn("Who?", caller="portal", user="clerk"), Journal())
    assert result.text == "clerk through portal"


def desk(refund, approvers, *, nested):
    agent = Agent(
        name="desk",
        model=ScriptedModel(call("refund", yen=1), "Done."),
        tools=[tool(tool(refund), approvers=approvers)],
    )
    return Agent(model=ScriptedModel(call("desk", request="Refund"), "Done."), tools=[agent]) if nested else agent


@pytest.mark.parametrize("nested", [False, True])
async def test_on_a_server_only_an_approver_who_did_not_ask_decides(refund, paid, nested):
    async def approvers(context):
        return ["manager", context.user]

    settings = desk(refund, approvers, nested=nested).settings
    result = await run_turn(settings, Turn("Refund", caller="clerk", served=True), Journal())
    assert result.pending[0].approvers == ("manager",)
    for person in ("clerk", "stranger", None, "manager"):
        assert paid == []
        after = Result.from_json(result.to_json())
        turn = Turn("approve", after=after, caller="clerk", served=True, decided_by=person)
        result = await run_turn(settings, turn, Journal())
    assert (result.status, paid) == ("completed", [1])


@pytest.mark.parametrize(
    ("caller", "approvers", "reason"),
    [(None, ["manager"], "does not know who"), ("manager", ["manager"], "there is nobody"), ("a", crash, "KeyError")],
)
async def test_a_call_that_nobody_may_approve_is_denied_with_the_reason(refund, paid, caller, approvers, reason):
    settings = desk(refund, approvers, nested=False).settings
    result = await run_turn(settings, Turn("Refund", caller=caller, served=True), Journal())
    assert (result.calls[0].status, paid) == ("denied", [])
    assert reason in result.notices[0]


async def test_outside_a_server_the_program_decides(refund, paid):
    agent = desk(refund, ["manager"], nested=False)
    await agent.run("approve", after=await agent.run("Refund"))
    assert paid == [1]


async def over_own_limit(yen: int, who: Context) -> bool:
    return yen > who.deps


@pytest.mark.parametrize(
    "predicate",
    [
        over_own_limit,
        lambda yen, context: yen > context.deps,
        lambda arguments, ctx: arguments["yen"] > ctx.deps,
        lambda context, arguments: arguments["yen"] > context.deps,
        lambda context: context.deps < 500,
    ],
)
@pytest.mark.parametrize(("limit", "status"), [(100, "input_required"), (1000, "completed")])
async def test_an_approval_predicate_can_take_the_context(refund, predicate, limit, status):
    agent = Agent(model=ScriptedModel(call("refund", yen=500), "Done."), tools=[tool(refund, approval=predicate)])
    assert (await agent.run("Refund", deps=limit)).status == status
