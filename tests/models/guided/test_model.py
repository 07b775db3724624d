import json
from dataclasses import dataclass

import pytest

from teashi import Agent, File, Table, ToolError, tool
from teashi.core.messages import AssistantMessage
from teashi.core.model import Reply
from teashi.errors import ModelError
from teashi.models.guided import Guided
from teashi.testing import ScriptedModel, call


@tool(examples={"時速40kmで3時間": {"speed": 40, "hours": 3}})
def distance(speed: float, hours: float) -> float:
    """Distance in km."""
    return speed * hours


def weather(city: str) -> dict:
    """The weather forecast (天気)."""
    return {"city": city, "high": 31.50, "winds": ["N", "NE"]}


def guided(*answers):
    inner = ScriptedModel(*(json.dumps(each) if isinstance(each, dict) else each for each in answers))
    return Guided(inner), inner


def options(request, name):
    return request.output_schema["properties"][name]["enum"]


async def test_one_tool_runs_and_code_writes_the_answer_in_the_users_language():
    model, inner = guided({"tool": "distance"})
    result = await Agent(model=model, tools=[distance, weather]).run("時速60kmで150分")
    assert result.text == "150 km\n\n出典: `distance(speed=60, hours=2.5)`"
    assert not result.unverified
    assert result.usage.requests == 1
    assert not inner.requests[0].tools


async def test_a_record_is_shown_as_a_list():
    model, _ = guided({"tool": "weather"}, {"city": "Kochi"})
    result = await Agent(model=model, tools=[weather]).run("Weather forecast for Kochi")
    assert result.text == ('- city: Kochi\n- high: 31.5\n- winds:\n  - N\n  - NE\n\nSource: `weather(city="Kochi")`')


async def test_prompts_differ_only_in_their_last_message():
    model, inner = guided({"tool": "distance"}, {"tool": "distance"})
    agent = Agent(model=model, tools=[distance, weather])
    await agent.run("時速60kmで2時間")
    await agent.run("時速5kmで1時間", files=[File("a.csv", b"a,b\n1,2\n")])
    first, second = inner.requests
    assert (first.instructions, first.messages[:-1]) == (second.instructions, second.messages[:-1])


async def test_an_unrelated_request_is_answered_in_prose():
    model, _ = guided({"tool": "get_author"}, "Jane Austen.")
    result = await Agent(model=model, tools=[distance, weather]).run("Who wrote Emma?")
    assert (result.text, list(result.calls)) == ("Jane Austen.", [])


@pytest.mark.parametrize(("words", "is_told"), [("APIって何？", True), ("これを英語で言うと？", False), ("Hi", False)])
async def test_prose_is_asked_for_in_japanese_unless_another_language_is_named(words, is_told):
    model, inner = guided("…")
    await Agent(model=model).run(words)
    assert ("日本語で" in inner.requests[0].messages[-1].text) == is_told


async def test_other_words_reach_a_tool_through_the_name_that_the_model_imagines():
    model, inner = guided({"tool": "check_weather"}, {"tool": "weather"}, {"city": "Kochi"})
    result = await Agent(model=model, tools=[distance, weather]).run("Umbrella needed in Kochi?")
    assert options(inner.requests[1], "tool") == ["weather", "none"]
    assert result.calls[0].arguments == {"city": "Kochi"}


async def test_missing_values_are_asked_for_and_nothing_runs():
    model, _ = guided()
    result = await Agent(model=model, tools=[distance], tool_choice="required").run("How far in 2 hours?")
    assert not result.calls
    assert "`distance` needs `speed`" in result.text


async def test_a_worker_gets_the_users_own_words_and_one_line_says_what_ran():
    worker = Agent(name="far", description="Distances.", model=guided()[0], tools=[distance], tool_choice="distance")
    model, inner = guided({"tool": "far"})
    result = await Agent(model=model, tools=[worker]).run("時速６０ｋｍで２時間は？")
    assert result.calls[0].arguments == {"request": "時速６０ｋｍで２時間は？"}
    assert result.text.split("\n\n") == ["120 km", "出典: `distance(speed=60, hours=2)`"]
    assert len(inner.requests) == 1


async def test_the_fallback_worker_takes_what_no_tool_fits_and_no_prose_is_generated():
    worker = Agent(name="general", description="Anything.", model=ScriptedModel("Hello."))
    model, inner = guided({"tool": "none"})
    result = await Agent(model=model, tools=[worker], fallback="general").run("Hi")
    assert result.text.startswith("Hello.")
    assert len(inner.requests) == 1


async def test_a_failed_call_fails_the_run_with_its_reason():
    def restock() -> str:
        """Restock."""
        raise ToolError("The warehouse is closed.")

    result = await Agent(model=guided()[0], tools=[restock], tool_choice="required").run("restock")
    assert result.status == "failed"
    assert "`restock()` did not complete" in result.error
    assert "The warehouse is closed." in result.error


async def test_an_approved_call_is_reported_in_the_language_of_the_request():
    agent = Agent(model=guided()[0], tools=[careful], tool_choice="required")
    paused = await agent.run("500円を返金して")
    assert paused.pending[0].arguments == {"yen": 500}
    assert (await agent.run("approve", after=paused)).text == "完了しました。\n\n出典: `refund(yen=500)`"


@tool(approval=True, name="refund")
def careful(yen: int) -> None:
    """Refund."""


async def test_a_follow_up_keeps_the_tool_and_the_unsaid_argument():
    model, _ = guided({"tool": "distance"}, {"tool": "distance"})
    agent = Agent(model=model, tools=[distance, weather])
    result = await agent.run("4時間なら？", after=await agent.run("時速60kmで2時間"))
    assert result.calls[-1].arguments == {"speed": 60, "hours": 4}


async def test_structured_output_holds_only_numbers_that_were_shown():
    @dataclass
    class Trip:
        km: float

    model, inner = guided({"km": 120})
    result = await Agent(model=model, tools=[distance], tool_choice="required", output=Trip).run("60 km/h, 2 hours")
    assert result.output == Trip(120)
    assert set(options(inner.requests[0], "km")) == {60, 2, 120}


async def test_table_parameters_take_the_attachments_in_order():
    def compare(old: Table, new: Table) -> int:
        """Rows added."""
        return len(new) - len(old)

    files = [File("a.csv", b"a,b\n1,2\n"), File("b.csv", b"a,b\n1,2\n3,4\n")]
    result = await Agent(model=guided()[0], tools=[compare], tool_choice="compare").run("compare", files=files)
    assert (result.calls[0].arguments, result.calls[0].result) == ({"old": "v1", "new": "v2"}, 1)


SENSORS = {f"s{n}": {"town": f"町{n}", "reading": n} for n in range(3000)} | {"x": {"town": "南国市", "reading": 23.5}}


async def test_a_large_result_is_searched_for_the_users_words():
    def sensors() -> dict:
        """Every sensor."""
        return SENSORS

    result = await Agent(model=guided()[0], tools=[sensors], tool_choice="required").run("南国市の値は？")
    assert [each.tool for each in result.calls] == ["sensors", "find"]
    assert "23.5" in result.text


async def test_an_attached_document_is_searched_for_the_users_words():
    result = await Agent(model=guided()[0]).run("南国市", files=[File("s.json", json.dumps(SENSORS).encode())])
    assert result.calls[0].arguments == {"ref": "v1", "text": "南国市"}
    assert "23.5" in result.text


async def test_of_hundreds_of_tools_the_model_is_shown_a_few():
    def lookup() -> str:
        return ""

    others = [tool(lookup, name=f"ledger_{n}", description=f"Read ledger {n}.") for n in range(300)]
    model, inner = guided({"tool": "weather"}, {"city": "高知"})
    result = await Agent(model=model, tools=[*others, weather]).run("高知の天気は？")
    assert result.calls[0].tool == "weather"
    assert sum(len(message.text) for message in inner.requests[0].messages) < 1000


async def test_prose_that_reaches_the_token_limit_is_delivered_and_marked():
    model, _ = guided(Reply(AssistantMessage("It goes on"), retry="Cut off."))
    assert (await Agent(model=model).run("Tell me a story")).text == "It goes on …"


@pytest.mark.parametrize("reply", ["Sure, the weather tool.", '{"tool": "rm"}', call("weather", city="Kochi")])
async def test_a_server_that_ignores_the_schema_is_named_as_the_cause(reply):
    with pytest.raises(ModelError, match="did not keep to the JSON Schema"):
        await Agent(model=guided(reply)[0], tools=[weather]).run("weather forecast")
