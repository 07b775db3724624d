"""SmolLM2-135M on the real llama.cpp server. It is too small to be clever, so these check what code guarantees."""

import os
from dataclasses import dataclass
from typing import Literal

import aiohttp
import pytest

from teashi import Agent, File, tool
from teashi.core.messages import UserMessage
from teashi.core.model import Request
from teashi.errors import ContextTooLong
from teashi.models import LocalModel, OpenAIChat
from teashi.models.guided.tables.grammar import grammar
from teashi.models.guided.tables.schema import Relation, SchemaField, TableLayout
from teashi.models.local import weights

SMALL = "HuggingFaceTB/SmolLM2-135M-Instruct"

pytestmark = [
    pytest.mark.skipif(
        not (os.environ.get("TEASHI_TEST_LOCAL_MODEL") == "1" or os.environ.get("CI")),
        reason="downloads a 270 MB model; set TEASHI_TEST_LOCAL_MODEL=1",
    ),
    pytest.mark.timeout(900),
]


@pytest.fixture(autouse=True)
def one_thread(monkeypatch):
    monkeypatch.setenv("TEASHI_LOCAL_THREADS", "1")


@tool(examples={"時速40kmで3時間、高知まで": {"speed": 40, "hours": 3, "to": "高知"}})
def calculate_distance(speed: float, hours: float, to: str) -> float:
    """Distance in km."""
    return speed * hours


async def chat(**settings):
    url, key = await LocalModel(SMALL).endpoint()
    return OpenAIChat("small", base_url=url, api_key=key, temperature=0, **settings)


async def test_the_converted_model_knows_what_the_original_does():
    result = await Agent(model=await chat(max_tokens=20, mode="guided")).run("What is the capital of France?")
    assert "Paris" in result.text


async def test_a_guided_call_holds_only_the_users_numbers_and_words():
    question = "時速60kmで2.5時間、南国市まで"
    result = await Agent(model=f"local:{SMALL}", tools=[calculate_distance], tool_choice="required").run(question)
    [made] = result.calls
    assert (made.result, result.usage.requests) == (150, 1)
    assert made.arguments["to"] in question
    assert result.text.startswith("150 km\n")


async def test_a_table_question_is_written_under_the_grammar_after_the_examples_kept_on_disk():
    result = await Agent(model=f"local:{SMALL}").run("total of 個数", files=[File("a.csv", "品,個数\nx,1\n".encode())])
    assert result.status == "completed"
    assert result.usage.cached_tokens > 1000
    assert list((weights.cache_folder() / "prompts").glob("*.bin"))

    rules = grammar(TableLayout([Relation("表", None, [SchemaField("個数", "number")])]), comment=False).replace(
        ' | "NONE"', ""
    )
    reply = await (await chat(max_tokens=12)).complete(Request("", [UserMessage("Say hello.")], grammar=rules))
    assert reply.message.text.startswith(("SELECT ", "SELECT個数"))
    assert reply.odds[0][1] < 0


@pytest.mark.parametrize("stream", [True, False])
async def test_the_loop_runs_in_native_mode_over_http(stream):
    @dataclass
    class Verdict:
        colour: Literal["blue", "green"]

    result = await Agent(model=await chat(stream=stream), output=Verdict).run("What colour is the sky?")
    assert isinstance(result.output, Verdict)
    assert result.usage.input_tokens > 0


async def test_a_prompt_that_does_not_fit_is_reported_as_such():
    with pytest.raises(ContextTooLong):
        await LocalModel(SMALL).complete(Request("", [UserMessage("word " * 6000)]))


async def test_the_model_is_loaded_once_and_its_server_needs_the_key():
    url, key = await LocalModel(SMALL).endpoint()
    assert await LocalModel(SMALL).endpoint() == (url, key)
    assert url.startswith("http://127.0.0.1:")
    async with aiohttp.ClientSession() as session, session.post(f"{url}/chat/completions", json={}) as response:
        assert response.status == 401
