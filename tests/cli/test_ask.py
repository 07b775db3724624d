import asyncio
import json
import logging
import sys
from pathlib import Path

import pytest

from teashi.plumbing.redact import wire
from teashi.testing import call
from tests.a2a.client.workers import replying
from tests.support import FIXTURES, ChatServer
from tests.tools.database.servers import SHOP, execute


def test_a_file_is_queried_on_the_model_that_dot_env_names(teashi):
    query = call("query", ref="v1", group_by=["status"], measures=[{"fn": "count"}])
    with ChatServer(query, "{{v2}}") as server:
        Path(".env").write_text(f"TEASHI_MODEL=mine\r\nTEASHI_BASE_URL={server.url}\r\n", encoding="utf-8-sig")
        done = teashi("ask", "件数は？", "--file", FIXTURES / "sales.csv", "--json")
    assert json.loads(done.out)["tables"][0]["rows"] == [["cancelled", "2"], ["completed", "31"]]
    assert server.requests[0]["model"] == "mine"


async def test_verbose_shows_the_wire_to_a_remote_agent_without_the_token(teashi, monkeypatch):
    monkeypatch.setattr(wire, "handlers", [])
    monkeypatch.setattr(wire, "propagate", True)
    with ChatServer(call("worker", request="time?"), "Noon.") as server:
        async with replying("noon, says s3cret-token") as site:
            options = ["--agent", site.url, "--agent-token", "s3cret-token", "--model", "m", "--base-url", server.url]
            done = await asyncio.to_thread(teashi, "ask", "time?", "-v", *options)
    wire.setLevel(logging.NOTSET)
    assert done.out == "Noon.\n"
    assert all(text in done.err for text in ("agent-card.json", "SendMessage", "chat/completions", "worker: completed"))
    assert "s3cret-token" not in done.err


def test_an_mcp_server_is_a_command_line(teashi):
    pytest.importorskip("mcp")
    Path("adder.py").write_text(
        "from mcp.server.mcpserver import MCPServer\nserver = MCPServer('adder')\n"
        "@server.tool()\ndef add(a: int, b: int) -> int:\n    return a + b\nserver.run()\n"
    )
    with ChatServer(call("add", a=20, b=22), "42") as server:
        options = ["--mcp", f'"{sys.executable}" adder.py', "--model", "m", "--base-url", server.url]
        data = json.loads(teashi("ask", "20 + 22", "--json", *options).out)
    assert (data["calls"][0]["status"], data["text"], data["unverified"]) == ("completed", "42", [])


def test_a_yaml_target_runs_on_the_model_of_the_command_line(teashi):
    Path("agent.yaml").write_text("name: poet\ninstructions: Rhyme.\nmodel: openai:unused\n")
    with ChatServer("Done.") as server:
        assert teashi("run", "agent.yaml", "hi", "--model", "m", "--base-url", server.url).out == "Done.\n"
    assert "Rhyme." in server.requests[0]["messages"][0]["content"]


@pytest.mark.parametrize(
    "arguments", [("ask", "合計は？", "--database", "data/shop.db"), ("run", "data/a.yaml", "合計は？")]
)
def test_a_database_is_named_on_the_command_line_or_beside_a_yaml_file(teashi, arguments):
    Path("data").mkdir()
    execute("data/shop.db", SHOP)
    Path("data/a.yaml").write_text("sql: false\ntools:\n  - database: sqlite:///shop.db\n    tables: orders\n")
    with ChatServer(call("db_sql", query="SELECT sum(price) FROM orders"), "{{v1}}") as server:
        done = teashi(*arguments, "--json", "--model", "m", "--base-url", server.url)
    assert json.loads(done.out)["tables"][0]["rows"] == [["1.4"]]
    if arguments[0] == "run":
        assert "sql" not in [each["function"]["name"] for each in server.requests[1]["tools"]]


def test_a_database_file_that_is_not_there_is_reported_before_any_model_is_asked(teashi):
    done = teashi("ask", "?", "--database", "shpo.db")
    assert (done.code, "There is no file" in done.err) == (2, True)


@pytest.mark.parametrize("through_yaml", [False, True])
def test_the_model_of_the_command_line_reaches_workers_that_have_none(teashi, target, through_yaml):
    path = target("""
        own = Agent(name="own", model=ScriptedModel("Mine."))
        agent = Agent(name="boss", tools=[own], fallback=Agent(name="clerk"))
    """)
    steps = [call("own", request="a"), call("clerk", request="b"), "Clerk.", "Done."]
    if through_yaml:
        (path := Path("top.yaml")).write_text(f"relay: true\ntools:\n  - agent: {next(Path().glob('agent_*.py'))}\n")
        steps.insert(0, call("boss", request="go"))
    with ChatServer(*steps) as server:
        assert teashi("run", path, "hi", "--model", "m", "--base-url", server.url).out == "Done.\n"
    assert [m["content"] for m in server.requests[-1]["messages"] if m["role"] == "tool"] == ["Mine.", "Clerk."]
