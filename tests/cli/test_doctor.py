import asyncio
import json
import socket

import pytest
from aiohttp import web

from teashi.cli.main import main
from tests.models.standin import chunk, error, native, serving, sse, streamed, whole

WRITTEN = '<tool_call>{"name": "get_weather", "arguments": {"location": "Tokyo"}}</tool_call>'


def model_server(tools):
    """`tools` is what it does with them: "calls", "refuses" or "drops"."""

    async def answer(request, body):
        if request.path == "/v1/models":
            return web.json_response({"data": [{"id": "m", "max_model_len": 16384}]})
        said = json.dumps(body["messages"])
        if body["model"] != "m":
            return error(404, "model not found")
        if "tools" in body and tools == "refuses":
            return error(400, "m does not support tools")
        if "Sunny, 27" in said:
            return whole("It is 27 degrees.")
        if "tools" in body and tools == "calls":
            return whole(tool_calls=[native(id=f"c{n}") for n in range(1 + ("Osaka" in said))])
        if "<tool_call>" in said:
            return whole(WRITTEN)
        if "response_format" in body:
            return whole('{"city": "Tokyo"}')
        if "weather" in said:
            return whole("I cannot know.", usage={"prompt_tokens": 25})
        return streamed({"content": "One, "}, {"content": "two."})

    return serving(answer)


@pytest.fixture
def doctor(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in ("TEASHI_MODEL", "TEASHI_BASE_URL", "TEASHI_MODE", "TEASHI_CONTEXT_TOKENS"):
        monkeypatch.delenv(name, raising=False)

    async def run(*arguments):
        return await asyncio.to_thread(main, ["doctor", *arguments]), capsys.readouterr().out

    return run


async def test_a_capable_model_passes_and_its_real_context_is_recommended(doctor):
    async with model_server("calls") as server:
        code, out = await doctor("--base-url", f"{server.url}/v1", "--model", "m", "--json")
    *capable, context = json.loads(out)["findings"]
    probes = ["reachable", "streaming", "tool call", "result round trip", "parallel calls", "schema output"]
    assert (code, [(finding["probe"], finding["status"]) for finding in capable]) == (0, [(p, "ok") for p in probes])
    assert all(body["max_tokens"] for body in server.bodies if body)
    assert "TEASHI_CONTEXT_TOKENS=16384" in context["advice"]


@pytest.mark.parametrize(("tools", "cause"), [("refuses", "does not accept tools"), ("drops", "silently drops tools")])
async def test_a_server_without_tools_is_given_the_mode_that_works(doctor, monkeypatch, tools, cause):
    async with model_server(tools) as server:
        code, out = await doctor("--base-url", f"{server.url}/v1", "--model", "m")
        assert (code, cause in out, "TEASHI_MODE=prompted" in out) == (1, True, True)
        monkeypatch.setenv("TEASHI_MODE", "prompted")
        code, out = await doctor("--base-url", f"{server.url}/v1", "--model", "m")
    assert code == 0
    assert "ok    tool call" in out


def never_ending(*deltas):
    async def answer(request, body):
        if body is None:
            return web.Response(status=404)
        if body["max_tokens"] < 100:
            return whole("Well", finish="length", usage={"prompt_tokens": 25})
        if "response_format" in body and "Japan" not in json.dumps(body):
            return error(400, "no")
        response = web.StreamResponse()
        await response.prepare(request)
        await response.write(sse(*map(chunk, deltas)).body)
        return await asyncio.Event().wait()

    return serving(answer)


@pytest.mark.parametrize(
    ("deltas", "timeout", "words"),
    [
        ([{"content": "On and on. " * 20}] * 2, "2", "silently drops tools"),
        ([{"reasoning": "Hm."}] * 2, "0.5", "fail  speed"),
        ([{"role": "assistant"}], "0.05", "fail  reachable"),
    ],
)
async def test_a_model_that_never_finishes_is_not_waited_for(doctor, deltas, timeout, words):
    async with never_ending(*deltas) as server:
        code, out = await doctor("--base-url", f"{server.url}/v1", "--model", "m", "--timeout", timeout)
    assert (code, words in out, "raise --timeout" in out) == (1, True, words.startswith("fail"))


async def test_a_server_that_is_down_gets_one_finding(doctor):
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        code, out = await doctor("--base-url", f"http://127.0.0.1:{bound.getsockname()[1]}", "--model", "m", "--json")
    [finding] = json.loads(out)["findings"]
    assert (code, finding["probe"], "could not connect" in finding["detail"]) == (1, "reachable", True)


async def test_a_wrong_model_name_gets_the_list_of_right_ones(doctor):
    async with model_server("calls") as server:
        code, out = await doctor("--base-url", f"{server.url}/v1", "--model", "typo")
    assert (code, "lists these models: m." in out) == (1, True)


async def test_workers_are_checked_without_a_task_or_a_model(doctor):
    card = web.json_response({"name": "clock\x1b[2J", "description": "Tells the time."})
    async with serving(card) as worker, serving(web.Response(status=404)) as other:
        code, out = await doctor(worker.url, "--agent", other.url)
    assert (code, "Model" in out, "\x1b" in out) == (1, False, False)
    assert "the card has no examples" in out
    assert "Found no Agent Card" in out
    assert {request.method for request in worker.requests} == {"GET"}
