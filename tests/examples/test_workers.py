"""The examples, served by teashi and used over real sockets."""

from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import datetime

import pytest

from teashi import Agent, File
from teashi.a2a import RemoteAgent, create_app
from teashi.examples import clock, distance, knowledge, sales
from teashi.examples.planner import planner
from teashi.models import OpenAIChat
from teashi.server.hosting import listening
from teashi.testing import call
from tests.examples import scripted
from tests.support import ChatServer

CSV = scripted.SALES.read_text("utf-8")


@pytest.fixture
def chat():
    with ChatServer(scripted.model) as server:
        server.model = OpenAIChat("scripted", base_url=server.url)
        yield server


@asynccontextmanager
async def served(agent, model=None):
    async with listening(create_app(replace(agent, model=model) if model else agent, db="memory")) as url:
        yield url


async def test_the_clock_needs_no_model_and_gives_data_beside_its_sentence(chat, monkeypatch):
    monkeypatch.setenv("CLOCK_TIMEZONE", "America/New_York")
    async with served(clock.agent) as clock_url, served(knowledge.agent, chat.model) as knowledge_url:
        result = await planner({"clock": clock_url, "knowledge": knowledge_url}, chat.model).run("今何時ですか？")
    now = datetime.fromisoformat(result.output["iso"])
    assert abs(result.output["epoch_ms"] - now.timestamp() * 1000) <= 1
    assert f"{now:%H:%M:%S} です（America/New_York）" in result.text
    assert len(chat.requests) == 1


async def test_the_distance_is_computed_from_validated_arguments(chat):
    result = await replace(distance.agent, model=chat.model).run("時速60kmで2.5時間")
    assert chat.requests[0]["tools"][0]["function"]["parameters"]["required"] == ["speed", "hours"]
    assert result.calls[0].result == 150
    assert result.text.startswith("150")


async def test_sales_totals_are_exact_though_both_models_retype_them(chat):
    retyped = "| 日付 | 商品 | 決済件数 | 売上金額（円） |\n|-|-|-|-|\n| 2026-08-01 | マグカップ | 1 | 1,080 |"
    with ChatServer(call("sales", request="集計して"), retyped) as first:
        async with served(sales.agent, chat.model) as url:
            agent = Agent(model=OpenAIChat("a", base_url=first.url), tools=[RemoteAgent(url)])
            result = await agent.run(f"次の決済を集計してください。\r\n\r\n{CSV}")
    assert result.tables[0].to_json()["rows"] == scripted.EXPECTED
    assert "| 2026-08-01 | マグカップ | 1 | 1,800 |" in result.text
    assert "1,080" not in result.text
    assert "aggregate_sales" in result.text
    assert "T020" not in str(first.requests + chat.requests)


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("T003,2026-08-01,ボールペン,150", "T003,2026-08-01,ボールペン,abc", "line 4"),
        ("T003,2026-08-01,ボールペン,150", "T003,2026-08-01,ボールペン,", "line 4"),
        ("T003,2026-08-01,", "T003,", "line 4"),
        ("status", "state", "status"),
    ],
)
async def test_a_fault_in_the_sales_file_is_named(chat, old, new, told):
    file = File("sales.csv", CSV.replace(old, new).encode())
    result = await replace(sales.agent, model=chat.model).run("集計して", files=[file])
    assert result.calls[0].status == "failed"
    assert told in result.calls[0].result.lower()
    assert result.tables == []


def test_the_packaged_sample_is_the_reference_file():
    assert sales.SAMPLE.read_text("utf-8") == CSV
