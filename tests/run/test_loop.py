import asyncio
import threading
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

import pytest
from pydantic import BaseModel

from teashi import Agent, ConfigError, Context, DataError, ModelError, Result, Table, ToolError, tool
from teashi.core.messages import AssistantMessage, ToolCall
from teashi.core.model import Reply
from teashi.testing import ScriptedModel, call


def add(a: int, b: int) -> int:
    """Add two integers."""
    return a + b


def last(model):
    return model.requests[-1].messages[-1]


def offered(request):
    return [spec.name for spec in request.tools]


async def test_a_result_goes_back_to_the_model_for_the_answer():
    model = ScriptedModel(call("add", a=1, b=2), call("add", a=3, b=4), "It is 7.")
    result = await Agent(model=model, tools=[add]).run("Add 1, 2 and 4")
    assert (result.status, result.text, result.usage.requests) == ("completed", "It is 7.", 3)
    assert [(c.tool, c.arguments, c.status, c.result) for c in result.calls] == [
        ("add", {"a": 1, "b": 2}, "completed", 3),
        ("add", {"a": 3, "b": 4}, "completed", 7),
    ]


async def test_sync_calls_of_one_step_run_at_once_and_answer_in_call_order():
    barrier = threading.Barrier(20)

    def meet(n: int) -> int:
        barrier.wait(30)
        return n

    model = ScriptedModel([call("meet", n=n) for n in range(20)], "Done.")
    await Agent(model=model, tools=[meet]).run("go")
    assert [m.text for m in model.requests[1].messages[2:]] == [str(n) for n in range(20)]


@pytest.mark.parametrize(
    ("bad", "told"),
    [
        (call("add", a="one", b=2), "a: Input should be a valid integer"),
        (call("add", a=1), "b: Field required"),
        (call("add", a=1, b=2, c=3), "c: Extra inputs"),
        (call("ad", a=1, b=2), "no tool named 'ad'. Tools: add"),
        (ToolCall("x", "add", {}, fault="The call was cut off."), "cut off"),
    ],
)
async def test_a_bad_call_runs_nothing_and_the_model_is_told_why(bad, told):
    ran = []

    def add(a: int, b: int) -> None:
        ran.append(a)

    model = ScriptedModel(bad, "Sorry.")
    result = await Agent(model=model, tools=[add]).run("go")
    assert ran == []
    assert told in last(model).text
    assert result.calls[0].status == "failed"


@pytest.mark.parametrize("error", [ToolError("no stock"), KeyError("no stock"), TimeoutError("no stock")])
async def test_a_failing_tool_is_a_result(error):
    def order() -> None:
        raise error

    model = ScriptedModel(call("order"), "It failed.")
    result = await Agent(model=model, tools=[order]).run("go")
    assert result.status == "completed"
    assert last(model).failed
    assert "no stock" in last(model).text


def test_a_stuck_sync_tool_times_out_and_does_not_hold_up_the_program():
    release = threading.Event()

    @tool(timeout=0.01)
    def hang() -> None:
        release.wait()

    model = ScriptedModel(call("hang"), "Too slow.")
    assert Agent(model=model, tools=[hang]).run_sync("go").text == "Too slow."
    assert "timed out after 0.01 seconds" in last(model).text
    release.set()


async def test_a_model_fault_raises():
    with pytest.raises(ModelError, match="down"):
        await Agent(model=ScriptedModel(ModelError("down"))).run("go")


async def test_an_empty_message_is_refused():
    with pytest.raises(DataError, match="empty"):
        await Agent(model=ScriptedModel()).run("  ")


async def test_the_step_limit_fails_the_run_and_the_conversation_can_go_on():
    model = ScriptedModel(*(call("add", a=n, b=1) for n in range(3)), "Stopping.")
    agent = Agent(model=model, tools=[add], max_steps=3)
    result = await agent.run("go")
    assert (result.status, len(model.requests)) == ("failed", 3)
    assert "max_steps" in result.error
    assert (await agent.run("Enough.", after=result)).text == "Stopping."


async def test_the_token_limit_fails_the_run():
    model = ScriptedModel(*(call("add", a=n, b=1) for n in range(40)))
    result = await Agent(model=model, tools=[add], token_limit=30).run("go")
    assert "token_limit" in result.error
    assert len(model.requests) < 10


@pytest.mark.parametrize("choice", ["required", "add"])
async def test_a_forced_choice_is_enforced_once_then_returns_to_auto(choice):
    model = ScriptedModel("No need.", call("add", a=1, b=2), "3")
    result = await Agent(model=model, tools=[add], tool_choice=choice).run("go")
    assert [request.tool_choice for request in model.requests] == [choice, choice, "auto"]
    assert result.text == "3"


async def test_a_forced_choice_must_name_a_tool():
    with pytest.raises(ConfigError, match="Its tools are: add"):
        await Agent(model=ScriptedModel(), tools=[add], tool_choice="sub").run("go")


async def test_under_tool_choice_none_no_tools_are_sent_and_calls_are_refused():
    model = ScriptedModel(call("add", a=1, b=2), "In words.")
    result = await Agent(model=model, tools=[add], tool_choice="none").run("go")
    assert [offered(request) for request in model.requests] == [[], []]
    assert (result.text, result.calls) == ("In words.", [])


async def test_a_repeating_model_is_told_then_made_to_answer_then_stopped():
    model = ScriptedModel(*[call("add", a=1, b=2)] * 50)
    result = await Agent(model=model, tools=[add]).run("go")
    assert "same call before" in model.requests[2].messages[-1].text
    assert offered(model.requests[-1]) == []
    assert (result.status, len(model.requests)) == ("failed", 8)


async def test_polling_for_a_changing_result_is_no_repeat():
    ticks = iter(range(10))

    def poll() -> int:
        return next(ticks)

    model = ScriptedModel(*[call("poll")] * 10, "Done.")
    result = await Agent(model=model, tools=[poll]).run("go")
    assert result.status == "completed"
    assert last(model).text == "9"


async def test_an_empty_reply_is_not_an_answer():
    assert (await Agent(model=ScriptedModel("", "Hello.")).run("hi")).text == "Hello."
    assert (await Agent(model=ScriptedModel("", " ", "")).run("hi")).status == "failed"


async def test_call_ids_are_unique_across_the_conversation():
    same = [ToolCall("call_0", "add", {"a": n, "b": 1}) for n in range(3)]
    result = await Agent(model=ScriptedModel(same[:2], same[2], "Done."), tools=[add]).run("go")
    assert result.calls[0].id == "call_0"
    assert len({c.id for c in result.calls}) == 3


async def test_a_stream_discards_drafts_that_are_not_the_answer_and_ends_with_the_result():
    model = ScriptedModel(call("add", a=900, b=900), "It is 1,080.", "It is 1,800.")
    events = [event async for event in Agent(model=model, tools=[add]).stream("Add 900 and 900")]
    kinds = [event.type for event in events if not event.type.startswith("model_")]
    assert kinds == ["call_started", "call_finished", "draft", "discard", "repair", "draft", "result"]
    assert (events[-1].text, events[-1].unverified) == ("It is 1,800.", [])


async def test_repairs_and_notices_of_the_model_layer_are_events():
    reply = Reply(AssistantMessage("Hi."), repairs=("mended",), notices=("second model",))
    events = [event async for event in Agent(model=ScriptedModel(reply)).stream("hi")]
    assert {(e.type, e.text) for e in events[:-1] if hasattr(e, "text")} == {
        ("repair", "mended"),
        ("notice", "second model"),
    }
    assert events[-1].notices == ["second model"]


async def test_closing_a_stream_cancels_the_tools_in_flight():
    started, cancelled = asyncio.Barrier(3), []

    async def wait(n: int) -> None:
        try:
            await started.wait()
            await asyncio.Event().wait()
        finally:
            cancelled.append(n)

    stream = Agent(model=ScriptedModel([call("wait", n=1), call("wait", n=2)]), tools=[wait]).stream("go")
    await anext(stream)
    await started.wait()
    await stream.aclose()
    assert sorted(cancelled) == [1, 2]


async def test_a_context_carries_deps_and_the_original_message_unseen_by_the_model():
    @dataclass
    class Shop:
        name: str

    def where(context: Context[Shop]) -> str:
        return f"{context.deps.name}: {context.message}"

    model = ScriptedModel(call("where"), "Done.")
    result = await Agent(model=model, tools=[where]).run("どこ？", deps=Shop("高知"))
    assert result.calls[0].result == "高知: どこ？"
    assert model.requests[0].tools[0].parameters["properties"] == {}


async def test_a_conversation_goes_on_from_json_and_leaves_the_earlier_result_alone():
    model = ScriptedModel(call("add", a=1, b=2), "3", "Still 3.", "Again 3.")
    agent = Agent(model=model, tools=[add])
    first = await agent.run("1 + 2")
    assert Result.from_json(first.to_json()) == first
    second = await agent.run("And now?", after=Result.from_json(first.to_json()))
    await agent.run("Once more?", after=first)
    assert (second.text, second.calls, second.unverified) == ("Still 3.", [], [])
    assert [m.role for m in model.requests[-1].messages] == ["user", "assistant", "tool", "assistant", "user"]


@pytest.mark.parametrize(("text", "told"), [('{"version": 99}', "newer teashi"), ("[]", "not the JSON"), ("", "not")])
def test_foreign_json_is_not_taken_for_a_result(text, told):
    with pytest.raises(DataError, match=told):
        Result.from_json(text)


class Trip(BaseModel):
    day: date
    km: float


async def test_structured_output_is_a_validated_instance_after_a_retry():
    model = ScriptedModel('{"day": "soon", "km": 150}', 'Here:\n```json\n{"day": "2026-08-01", "km": 150}\n```')
    result = await Agent(model=model, output=Trip).run("go")
    assert result.output == Trip(day=date(2026, 8, 1), km=150)
    assert "day:" in last(model).text
    assert Result.from_json(result.to_json(), output=Trip).output == result.output


async def test_structured_output_gives_up_after_bounded_retries():
    result = await Agent(model=ScriptedModel("a", "b", "c"), output=Trip).run("go")
    assert (result.status, result.output) == ("failed", None)


@pytest.mark.parametrize("answer", ['{"result": [1, 2]}', "[1, 2]"])
async def test_an_output_type_need_not_be_an_object(answer):
    model = ScriptedModel(answer)
    assert (await Agent(model=model, output=list[int]).run("go")).output == [1, 2]
    assert model.requests[0].output_schema["type"] == "object"


async def test_run_sync_inside_an_event_loop_says_what_to_do():
    with pytest.raises(ConfigError, match=r"await agent\.run"):
        Agent(model=ScriptedModel()).run_sync("go")


async def test_a_call_is_reported_when_it_ends_and_values_are_still_named_in_call_order():
    seen = asyncio.Event()

    async def slow() -> Table:
        await seen.wait()
        return Table(["slow"], [(1,)])

    async def table() -> Table:
        return Table(["quick"], [(2,)])

    model = ScriptedModel([call("slow"), call("table"), call("add", a=1, b=2)], "Done.")
    finished = []
    async for event in Agent(model=model, tools=[slow, table, add]).stream("go"):
        if event.type == "call_finished":
            finished.append(event.call)
            seen.set()
    assert [(c.tool, c.value) for c in finished] == [("add", None), ("slow", "v1"), ("table", "v2")]
    assert event.calls == [*finished[1:], finished[0]]


@pytest.mark.parametrize("error", [SystemExit(2), asyncio.CancelledError(), ModelError("down"), ToolError()])
async def test_no_failure_of_a_tool_ends_the_run_or_its_siblings(error):
    async def broken() -> None:
        raise error

    model = ScriptedModel([call("broken"), call("add", a=1, b=2)], "Done.")
    result = await Agent(model=model, tools=[broken, add]).run("go")
    assert [c.status for c in result.calls] == ["failed", "completed"]
    assert result.calls[0].result


async def test_a_sync_tool_can_run_another_agent():
    def consult(question: str) -> str:
        return Agent(model=ScriptedModel("Yes.")).run_sync(question).text

    result = await Agent(model=ScriptedModel(call("consult", question="Well?"), "Done."), tools=[consult]).run("go")
    assert result.calls[0].result == "Yes."


async def test_a_failing_tools_traceback_is_logged_without_secrets(caplog):
    def fetch() -> None:
        raise OSError("cannot reach " + "postgresql://me:" + "hunter2" * 2 + "@db/shop")

    with caplog.at_level("INFO", "teashi"):
        result = await Agent(model=ScriptedModel(call("fetch"), "Sorry."), tools=[fetch]).run("go")
    assert "Traceback" in caplog.text
    assert "hunter2hunter2" not in caplog.text + result.to_json()


@pytest.mark.parametrize(("steps", "limit"), [(["", ""], None), ([], 20)])
async def test_an_answer_is_delivered_marked_when_no_step_is_left_to_correct_it(steps, limit):
    model = ScriptedModel(call("add", a=1, b=2), *steps, "It is 777, " + "really " * 20)
    result = await Agent(model=model, tools=[add], token_limit=limit).run("go")
    assert (result.status, [span.text for span in result.unverified]) == ("completed", ["777"])


async def test_a_failed_run_keeps_its_tables():
    def totals() -> Table:
        return Table(["yen"], [(1,)])

    result = await Agent(model=ScriptedModel(call("totals")), tools=[totals], max_steps=1).run("go")
    assert (result.status, result.tables) == ("failed", [totals()])


@pytest.mark.parametrize("form", ["[{}]", '{{"result": [{}]}}', 'Here it is: {{"result": [{}]}}. Anything else?'])
async def test_structured_output_keeps_every_digit(form):
    digits = "12345678901234567.89"
    result = await Agent(model=ScriptedModel(form.format(digits)), output=list[Decimal]).run("go")
    assert (result.output, result.text) == ([Decimal(digits)], f"[{digits}]")


async def test_structured_output_cannot_be_nan():
    model = ScriptedModel('{"day": "2026-08-01", "km": NaN}', '{"day": "2026-08-01", "km": 1}')
    assert (await Agent(model=model, output=Trip).run("go")).output.km == 1


async def test_no_argument_holds_a_number_that_json_cannot_show():
    def log(trips: list[Trip]) -> None: ...

    model = ScriptedModel(call("log", trips=[{"day": "2026-08-01", "km": "Infinity"}]), "Sorry.")
    assert "finite" in (await Agent(model=model, tools=[log]).run("go")).calls[0].result


async def test_broken_characters_do_not_keep_a_result_from_being_stored():
    def read() -> None:
        raise OSError("no file \udcff")

    result = await Agent(model=ScriptedModel(call("read"), "Sorry."), tools=[read]).run("Read \udcff")
    assert Result.from_json(result.to_json()) == result


@pytest.mark.parametrize(
    "settings",
    [
        {"instructions": lambda: "Be brief."},
        {"examples": "What time is it?"},
        {"tool_timeout": 0},
        {"tool_choice": "required"},
        {"max_steps": None},
    ],
)
def test_a_wrong_setting_is_named(settings):
    with pytest.raises(ConfigError, match=next(iter(settings))):
        Agent(**settings)


async def test_a_wrong_output_schema_is_refused_before_the_model_is_asked():
    with pytest.raises(ConfigError, match="'objct'"):
        await Agent(model=ScriptedModel(), output={"type": "objct"}).run("go")


@pytest.mark.parametrize(("given", "told"), [({"prompt": None}, "must be text"), ({"after": "{}"}, "from_json")])
async def test_a_wrong_argument_of_run_says_what_to_do(given, told):
    with pytest.raises(DataError, match=told):
        await Agent(model=ScriptedModel()).run(**given)


@pytest.mark.parametrize("wrap", [lambda table: table, lambda table: iter([table])])
async def test_files_need_not_be_a_list(wrap):
    result = await Agent(model=ScriptedModel("{{v1}}")).run("Show", files=wrap(Table(["a"], [("x",)])))
    assert result.tables == [Table(["a"], [("x",)])]
