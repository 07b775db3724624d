"""Odd replies, each through a whole Agent run.

wire.jsonl follows public bug reports. wire-variants.jsonl is model-written, after chat templates and further reports.
"""

import json
import re
from pathlib import Path

import pytest

from teashi import Agent, Result
from teashi.models import OpenAIChat
from tests.models.standin import error, serving, streamed, whole

FILES = sorted((Path(__file__).parents[1] / "fixtures").glob("wire*.jsonl"))
LINES = [line for file in FILES for line in file.read_text(encoding="utf-8").splitlines()]
CASES = {case["id"]: case for case in map(json.loads, LINES)}


def framings(case):
    finish = case["finish_reason"]
    if "deltas" in case:
        return {"stream": streamed(*case["deltas"], finish=finish)}
    message = dict(case["message"])
    calls = [{**call, "index": index} for index, call in enumerate(message.pop("tool_calls", None) or ())]
    letters = [{"content": letter} for letter in message.pop("content") or ""]
    return {
        "whole": whole(finish=finish, **case["message"]),
        "stream": streamed(message, *letters, *({"tool_calls": [call]} for call in calls), finish=finish),
    }


def assert_strict_server_accepts(messages):
    calls = [call for message in messages for call in message.get("tool_calls", ())]
    ids = [call["id"] for call in calls]
    assert all(re.fullmatch(r"[A-Za-z0-9_-]{1,64}", call["function"]["name"]) for call in calls)
    assert all(ids) and len(set(ids)) == len(ids)
    assert all(isinstance(json.loads(call["function"]["arguments"]), dict) for call in calls)
    assert [message["tool_call_id"] for message in messages if message["role"] == "tool"] == ids
    assert all(message["content"] or message.get("tool_calls") for message in messages)


@pytest.mark.parametrize(("name", "framing"), [(name, framing) for name in CASES for framing in framings(CASES[name])])
async def test_an_odd_reply_has_the_right_outcome(name, framing):
    case, ran = CASES[name], []
    expect = case["expect"]

    async def get_weather(location: str, days: int = 1) -> str:
        """Forecast for a place."""
        ran.append(("get_weather", {"location": location, "days": days}))
        return "sunny"

    async def list_cities() -> str:
        """The known cities."""
        ran.append(("list_cities", {}))
        return "Kochi"

    async with serving(framings(case)[framing], whole("Done.")) as server:
        model = OpenAIChat("m", base_url=server.url, stream=framing == "stream")
        agent = Agent(name="weather", model=model, tools=[get_weather, list_cities])
        *events, result = [event async for event in agent.stream("Weather?")]

    defaults = {"get_weather": {"days": 1}, "list_cities": {}}
    assert ran == [(call["name"], defaults[call["name"]] | call["arguments"]) for call in expect["calls"]]
    assert result.text == expect.get("text", "Done.")
    shown = ""
    for event in events:
        shown = "" if event.type == "discard" else shown + event.text if event.type == "draft" else shown
    assert shown == result.text
    assert "text" in expect or not any(re.search(r"[<{\[]", event.text) for event in events if event.type == "draft")
    assert len(server.bodies) == (1 if "text" in expect else 2)
    messages = server.bodies[-1]["messages"]
    assert_strict_server_accepts(messages)
    sent = json.dumps(messages, ensure_ascii=False)
    assert all(text in sent for text in case.get("echo", ()))
    assert not any(text in sent for text in case.get("absent", ()))
    if expect.get("retry"):
        assert re.search("run|empty|argument|no tool", messages[-1]["content"])


async def test_an_answer_that_is_always_cut_off_fails_the_run():
    async with serving(whole("The total is", finish="length")) as server:
        result = await Agent(name="a", model=OpenAIChat("m", base_url=server.url)).run("Total?")
    assert result.status == "failed"
    assert "token limit" in result.error


async def test_prompted_mode_runs_the_whole_loop():
    def add(a: int, b: int) -> int:
        """Add two integers."""
        return a + b

    calls = [json.dumps({"name": "add", "arguments": {"a": a, "b": 1}}) for a in (40, 41)]
    async with serving(*(whole(f"<tool_call>{call}</tool_call>") for call in calls), whole("It is 42.")) as server:
        model = OpenAIChat("m", base_url=server.url, mode="prompted")
        result = await Agent(name="a", model=model, tools=[add]).run("Add 1 to 40, twice.")
    assert (result.text, [call.arguments["a"] for call in result.calls]) == ("It is 42.", [40, 41])
    assert [message["role"] for message in server.bodies[-1]["messages"]] == [
        "system",
        *["user", "assistant"] * 2,
        "user",
    ]


async def test_a_list_of_models_falls_back_and_tells_the_user():
    async with serving(error(401, "no")) as first, serving(whole("Hello.")) as second:
        models = [OpenAIChat(name, base_url=server.url) for name, server in (("a", first), ("b", second))]
        result = await Agent(name="a", model=models).run("Hi")
    assert result.text == "Hello."
    assert "b answered in place of a" in result.notices[0]


async def test_reasoning_survives_a_stored_conversation():
    async with serving(whole("Hello.", reasoning_content="A greeting.")) as server:
        agent = Agent(name="a", model=OpenAIChat("m", base_url=server.url))
        await agent.run("Again", after=Result.from_json((await agent.run("Hi")).to_json()))
    assert {"role": "assistant", "content": "Hello.", "reasoning_content": "A greeting."} in server.bodies[1][
        "messages"
    ]
