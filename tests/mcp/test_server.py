"""The official client against a served agent, and teashi's own client over HTTP."""

import sys
from contextlib import asynccontextmanager

import httpx2
import pytest
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from teashi import Agent, Context, File, Table, tool
from teashi.errors import ConfigError, ModelError
from teashi.mcp import MCPTools
from teashi.server.app import create_app
from teashi.server.hosting import listening
from teashi.testing import ScriptedModel, call
from tests.tools.http_service import use

TOKEN = "token-0123456789abcdef"
BEARER = {"Authorization": f"Bearer {TOKEN}"}
PROGRAM = """
from teashi import Agent
from teashi.testing import ScriptedModel, call

print("loading")

def distance(speed: float, hours: float) -> float:
    print("working")
    return speed * hours

model = ScriptedModel(call("distance", speed=60, hours=2.5), lambda request: f"{request.messages[-1].text} kmです。")
agent = Agent(name="driver", description="Distances.", model=model, tools=[distance])
"""


@asynccontextmanager
async def served(*steps, **options):
    agent = Agent(name="clerk", model=ScriptedModel(*steps), **options)
    async with listening(create_app(agent, db="memory", tokens=[TOKEN]), "127.0.0.1", 0) as url:
        yield f"{url.rstrip('/')}/mcp"


async def ask(url, mode="auto", arguments=None):
    async with (
        httpx2.AsyncClient(headers=BEARER) as http,
        Client(streamable_http_client(url, http_client=http), mode=mode) as client,
    ):
        return await client.call_tool("clerk", {"request": "Go."} if arguments is None else arguments)


async def test_the_official_client_uses_an_agent_on_stdio(tmp_path):
    (tmp_path / "driver.py").write_text(PROGRAM, encoding="utf-8")
    arguments = ["-m", "teashi", "serve", "driver.py", "--mcp"]
    stray = []

    async def notice(message):
        stray.append(message)

    command = StdioServerParameters(command=sys.executable, args=arguments, cwd=tmp_path)
    async with Client(command, message_handler=notice) as client:
        (offered,) = (await client.list_tools()).tools
        reply = await client.call_tool("driver", {"request": "時速60kmで2.5時間"})
    assert (offered.name, offered.description, offered.input_schema["required"]) == (
        "driver",
        "Distances.",
        ["request"],
    )
    assert (reply.is_error, reply.content[0].text) == (False, "150.0 kmです。")
    assert stray == []


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_http_serves_both_protocol_eras_and_tools_know_the_caller(mode):
    callers = []

    def who(context: Context) -> str:
        callers.append(context.caller)
        return "noted"

    async with served(call("who"), "Hello.", tools=[who]) as url:
        assert (await ask(url, mode)).content[0].text == "Hello."
    assert callers[0]


async def test_http_needs_the_servers_token():
    async with served() as url:
        with pytest.raises(ConfigError, match="HTTP 401; check the credentials"):
            await MCPTools(url).discover()


async def test_approvals_are_denied():
    paid = []

    @tool(approval=True)
    def pay(yen: int) -> None:
        paid.append(yen)

    async with served(call("pay", yen=5), lambda request: request.messages[-1].text, tools=[pay]) as url:
        reply = await ask(url)
    assert paid == []
    assert "denied" in reply.content[0].text.lower()


async def test_questions_failures_and_bad_arguments_are_tool_errors():
    def which(context: Context) -> str:
        return context.ask("Which farm?")

    async with served(call("which"), ModelError("The model is down."), tools=[which]) as url:
        replies = [await ask(url), await ask(url), await ask(url, arguments={})]
    assert all(reply.is_error for reply in replies)
    for reply, words in zip(replies, ["Which farm?", "could not be reached", "request"], strict=True):
        assert words in reply.content[0].text


async def test_structured_output_is_structured_content():
    async with served('["a"]', output=list[str]) as url:
        assert (await ask(url)).structured_content == {"result": ["a"]}


async def test_tables_doubts_and_usage_reach_a_teashi_client():
    table = Table(["code", "yen"], [(f"{n:03}", n * 1000) for n in range(500)])

    def sales() -> Table:
        return table

    async with served(call("sales"), "Up 98765.43 yen. {{v1}}", "Up 98765.43 yen. {{v1}}", tools=[sales]) as url:
        with MCPTools(url, headers=BEARER) as source:
            model = ScriptedModel(call("clerk", request="Go."), "Up 98765.43 yen.", "Up 98765.43 yen.")
            result = await Agent(name="planner", model=model, tools=[source]).run("Go.")
    assert [found.rows for found in result.tables] == [table.rows]
    assert [span.text for span in result.unverified] == ["98765.43"]
    assert result.usage.requests == len(model.requests) + 3


async def test_a_server_that_went_away_is_a_failed_call():
    async with served() as url:
        source = MCPTools(url, headers=BEARER)
        tools = source.bind(await source.discover())
    result, told = await use(tools, "clerk", request="Go.")
    assert result.calls[0].status == "failed"
    assert "was not made" in told


async def test_a_call_is_a_stored_task_with_its_users_deps_and_budget():
    def rows(context: Context) -> str:
        return context.deps

    def which(context: Context) -> str:
        return context.ask("Which farm?")

    model = ScriptedModel(call("rows"), lambda request: request.messages[-1].text, call("which"))
    agent = Agent(name="clerk", model=model, tools=[rows, which])
    app = create_app(agent, db="memory", tokens={TOKEN: "aki"}, deps_for=lambda user: f"rows of {user}")
    async with listening(app) as url:
        assert (await ask(f"{url}/mcp")).content[0].text == "rows of aki"
        await ask(f"{url}/mcp")
        store = app.parts.service.store
        assert [run.state for run in (await store.runs("aki"))[0]] == ["canceled", "completed"]
        assert await store.runs("ken") == ([], 0)

    app = create_app(Agent(name="clerk", model=ScriptedModel("Hello.")), db="memory", daily_tokens=1)
    async with listening(app) as url, httpx2.AsyncClient() as http:
        await ask(f"{url}/mcp")
        body = {"jsonrpc": "2.0", "id": 1, "method": "tools/call"}
        body["params"] = {"name": "clerk", "arguments": {"request": "Go."}}
        reply = await http.post(f"{url}/mcp", json=body, headers={"Accept": "application/json, text/event-stream"})
    assert "tokens" in reply.text and "Hello." not in reply.text


async def test_files_and_charts_are_returned_and_one_that_is_too_large_is_named():
    sales = File("売上 1.csv", b"shop,yen\na,1\nb,2\n")

    def export() -> list[File]:
        return [sales, File("big.zip", bytes(800_000))]

    steps = [call("export"), call("chart", ref="v1", kind="bar", x="shop", y="yen"), "{{v1}}"]
    async with served(*steps, *steps, tools=[export]) as url:
        reply = await ask(url)
        with MCPTools(url, headers=BEARER) as source:
            result, _ = await use([source], "clerk", request="Go.")
    assert [block.type for block in reply.content] == ["text", "resource", "text", "image"]
    assert "big.zip" in reply.content[2].text
    assert (result.files[0], result.files[1].data[:4], len(result.tables)) == (sales, b"\x89PNG", 1)
