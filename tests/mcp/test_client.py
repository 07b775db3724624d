import asyncio
import base64
import gc
import json
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from teashi import Agent
from teashi.errors import ConfigError, ModelError
from teashi.mcp import MCPTools
from teashi.mcp.servers import find_servers
from teashi.testing import ScriptedModel, call
from tests.mcp.wire_server import NAMES
from tests.tools.http_service import use

COMMAND = [sys.executable, "-S", str(Path(__file__).with_name("wire_server.py"))]
posix = pytest.mark.skipif(os.name == "nt", reason="looks for processes by signal")


@pytest.fixture(scope="module")
def server():
    with MCPTools(COMMAND) as tools:
        yield tools


async def names(source):
    return [tool.name for tool in source.bind(await source.discover())]


async def state(source):
    return (await use([source], "state"))[0].calls[0].result


def ends(pid):
    for _ in range(1000):
        try:
            os.kill(pid, 0)
        except ProcessLookupError:
            return True
        time.sleep(0.02)
    return False


def text(words):
    return {"type": "text", "text": words}


async def test_every_page_of_tools_is_read(server):
    assert await names(server) == NAMES


async def test_a_repeated_cursor_ends_the_list_without_duplicates():
    with MCPTools([*COMMAND, "same-cursor"]) as source:
        assert await names(source) == NAMES


async def test_a_python_server_is_started_in_utf8_mode(server):
    assert (await use([server], "print_japanese"))[1] == "南国市 🌡 utf8_mode=1"


@pytest.mark.parametrize(
    ("reply", "shown"),
    [
        ({"content": [], "structuredContent": {"celsius": 21.5}}, '{"celsius":21.5}'),
        ({"content": [text('{\n "a": "\\u6e29"\n}')], "structuredContent": {"a": "温"}}, '{"a":"温"}'),
        ({"content": [text("One row.")], "structuredContent": {"rows": [1]}}, 'One row.\n{"rows":[1]}'),
        ({"content": [text("hello")], "structuredContent": {"result": "hello"}}, "hello"),
        ({"content": [text("1"), text("2")], "structuredContent": {"result": [1, 2]}}, '{"result":[1,2]}'),
        ({"content": [text("Hi")], "structuredContent": {"rows": [{"type": "a"}]}}, 'Hi\n{"rows":[{"type":"a"}]}'),
        ({"content": [text('{"a": 1}'), text('{"a": 2}')]}, '[{"a":1},{"a":2}]'),
        ({"content": [{"type": "resource_link", "name": "log", "uri": "demo://1"}]}, "log: demo://1"),
        ({"content": [{"type": "resource", "resource": {"uri": "demo://1", "text": "inside"}}]}, "inside"),
    ],
)
async def test_the_model_sees_each_result_once(server, reply, shown):
    assert (await use([server], "reply", result=reply))[1].partition("\n[r1: ")[0] == shown


async def test_an_image_becomes_a_value_and_not_tokens(server):
    data = base64.b64encode(b"\x89PNG" + bytes(3000)).decode()
    result, told = await use(
        [server], "reply", result={"content": [{"type": "image", "data": data, "mimeType": "image/png"}]}
    )
    assert result.calls[0].value == "v1"
    assert "image.png" in told
    assert data[:40] not in told


async def test_big_records_become_a_value_that_can_be_summed(server):
    records = json.dumps([{"amount": n} for n in range(10_000)])
    model = ScriptedModel(
        call("reply", result={"content": [text(records)]}),
        call("query", ref="v1", measures=[{"fn": "sum", "column": "amount"}]),
        "{{v2}}",
    )
    result = await Agent(name="a", model=model, tools=[server]).run("Total?")
    assert result.tables[-1].rows[0][0] == sum(range(10_000))


async def test_both_kinds_of_error_are_failed_calls(server):
    flagged, reason = await use([server], "reply", result={"content": [text("no such city")], "isError": True})
    refused, message = await use([server], "fail")
    assert flagged.calls[0].status == refused.calls[0].status == "failed"
    assert "no such city" in reason
    assert "not today" in message


async def test_a_long_name_is_shortened_and_mapped_back(server):
    model = ScriptedModel(lambda request: call(request.tools[len(NAMES) - 1].name), "Done.")
    result = await Agent(name="a", model=model, tools=[server]).run("Go.")
    assert all(len(spec.name) <= 64 for spec in model.requests[0].tools)
    assert result.calls[0].result["name"] == "x" * 80


async def test_tools_are_chosen_and_guarded_by_pattern():
    with MCPTools(COMMAND, include=["die*", "state"], exclude=["die_once"], approval=["die"], prefix="w_") as source:
        assert await names(source) == ["w_state", "w_die"]
        assert (await use([source], "w_die"))[0].status == "input_required"


async def test_a_mistyped_approval_is_refused():
    with MCPTools(COMMAND, approval=["dei_once"]) as source, pytest.raises(ConfigError, match="mean 'die_once'"):
        await source.discover()


def test_one_process_serves_repeated_and_concurrent_runs():
    with MCPTools(COMMAND) as source, ThreadPoolExecutor(4) as pool:

        def run(_):
            return Agent(name="a", model=ScriptedModel(call("state"), "Done."), tools=[source]).run_sync("Go.")

        states = [result.calls[0].result for result in pool.map(run, range(8))]
    assert len({seen["pid"] for seen in states}) == 1
    assert sorted(seen["calls"] for seen in states) == list(range(1, 9))


@posix
async def test_a_server_that_died_while_idle_is_started_again(server):
    tools = server.bind(await server.discover())
    before = (await state(server))["pid"]
    os.kill(before, signal.SIGKILL)
    assert ends(before)
    await asyncio.sleep(0.2)
    assert (await use(tools, "state"))[0].calls[0].result["pid"] != before


async def test_a_call_cut_short_is_repeated_only_if_that_is_harmless(server, tmp_path):
    result, told = await use([server], "die", marker=str(tmp_path / "write"))
    assert (result.calls[0].status, (tmp_path / "write").read_text()) == ("failed", "ran\n")
    assert "may or may not have taken effect" in told
    assert "out of memory" in told
    result, _ = await use([server], "die_once", marker=str(tmp_path / "read"))
    assert result.calls[0].status == "completed"


async def test_a_failed_run_names_a_call_whose_server_was_lost(server, tmp_path):
    model = ScriptedModel(call("die", marker=str(tmp_path / "write")), ModelError("down"))
    with pytest.raises(ModelError) as raised:
        await Agent(model=model, tools=[server]).run("Go.")
    assert "may have taken effect: die" in raised.value.result.notices[0]


async def test_a_timeout_leaves_the_connection_usable():
    with MCPTools(COMMAND, timeout=0.3) as source:
        assert (await use([source], "slow", seconds=0.8))[0].calls[0].status == "failed"
        assert (await state(source))["calls"] == 2


@posix
async def test_closing_or_dropping_ends_the_child():
    source = MCPTools(COMMAND)
    first = (await state(source))["pid"]
    source.close()
    assert ends(first)
    second = (await state(source))["pid"]
    del source
    await asyncio.sleep(0.05)
    gc.collect()
    assert ends(second)


@posix
def test_exit_quietly_ends_even_a_child_that_ignores_its_closed_input():
    program = f"""
from teashi import Agent
from teashi.mcp import MCPTools
from teashi.testing import ScriptedModel, call
agent = Agent(name="a", model=ScriptedModel(call("state"), "Done."), tools=[MCPTools({[*COMMAND, "stubborn"]!r})])
print(agent.run_sync("Go.").calls[0].result["pid"])
"""
    done = subprocess.run([sys.executable, "-W", "default", "-c", program], capture_output=True, text=True)
    assert done.stderr == ""
    with pytest.raises(ProcessLookupError):
        os.kill(int(done.stdout), 0)


async def test_a_child_gets_its_own_variables_and_none_of_our_keys(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "not-for-children")
    with MCPTools(COMMAND, env={"FARM": "1"}) as source:
        variables = (await state(source))["variables"]
    assert "FARM" in variables
    assert "OPENAI_API_KEY" not in variables


@pytest.mark.parametrize(
    ("command", "message"),
    [(["no-such-mcp-server"], "was not found"), ([sys.executable, "-c", "exit('set FARM_ID first')"], "set FARM_ID")],
)
async def test_a_server_that_cannot_start_says_why(command, message):
    with pytest.raises(ConfigError, match=message):
        await MCPTools(command).discover()


async def test_a_servers_file_connects_each_entry_and_tells_clashing_tools_apart(tmp_path, monkeypatch):
    monkeypatch.setenv("WHICH_PYTHON", sys.executable)
    entry = {"command": "${WHICH_PYTHON}", "args": COMMAND[1:]}
    servers = {"east": entry, "west": {**entry, "env": {"WEST": 1}}, "off": {"command": "nope", "disabled": True}}
    path = tmp_path / "my servers.json"
    path.write_text(json.dumps({"mcpServers": servers}, indent=1), encoding="utf-8-sig", newline="\r\n")
    with MCPTools(path, include=["state"]) as source:
        assert await names(source) == ["east_state", "west_state"]
        assert "WEST" in (await use([source], "west_state"))[0].calls[0].result["variables"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{\n"mcpServers": {,}}', r"mcp\.json:2"),
        ("[]", "lists no servers"),
        ('{"servers": {"a": {}}}', "'a': expected"),
    ],
)
def test_a_faulty_servers_file_is_explained(tmp_path, content, message):
    (tmp_path / "mcp.json").write_text(content)
    with pytest.raises(ConfigError, match=message):
        MCPTools(tmp_path / "mcp.json")


def test_a_command_line_is_split_without_a_shell():
    (found,) = find_servers('npx -y files "my folder" $HOME;x --config a.json', None, None, None)
    assert found.command == ("npx", "-y", "files", "my folder", "$HOME;x", "--config", "a.json")
    assert found.name == "npx files"


async def test_the_model_reads_a_servers_instructions_and_can_call_a_tool_that_appears_in_mid_run():
    model = ScriptedModel(call("enable"), call("late"), "Done.")
    with MCPTools([*COMMAND, "growing"]) as tools:
        result = await Agent(model=model, instructions="Be brief.", tools=[tools]).run("Go")
    assert "Be brief.\n\nThe MCP server" in model.requests[0].system
    assert "Dates are in Reiwa years." in model.requests[0].system
    assert [[tool.name for tool in request.tools][:2] for request in model.requests[:2]] == [
        ["enable"],
        ["enable", "late"],
    ]
    assert [each.status for each in result.calls] == ["completed", "completed"]


def vs_code_file(tmp_path, argument):
    (tmp_path / ".vscode").mkdir()
    (tmp_path / ".env").write_text("REGION=kochi\n")
    text = """{
      // The team's servers
      "inputs": [{"id": "port", "default": "8080"}, {"id": "api-key", "password": true}],
      "servers": {"s": {"command": "serve", "args": ["ARG", "http://a//b",], "envFile": "${workspaceFolder}/.env"},},
    }"""
    (path := tmp_path / ".vscode" / "mcp.json").write_text(text.replace("ARG", argument))
    return path


def test_a_vs_code_file_is_read_with_its_comments_and_variables(tmp_path):
    [found] = find_servers(vs_code_file(tmp_path, "${workspaceFolder}${/}data:${input:port}"), None, None, None)
    assert (found.command, found.env) == (("serve", f"{tmp_path / 'data'}:8080", "http://a//b"), {"REGION": "kochi"})


@pytest.mark.parametrize("name", ["input:api-key", "command:pick", "config:a.b", "workspaceFolder:api", "selectedText"])
def test_a_variable_that_only_an_editor_can_fill_in_is_refused_by_name(tmp_path, name):
    with pytest.raises(ConfigError, match=name):
        find_servers(vs_code_file(tmp_path, f"${{{name}}}"), None, None, None)
