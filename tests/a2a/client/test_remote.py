import asyncio
import logging

import pytest
from a2a.types import a2a_pb2 as pb
from aiohttp import web

from teashi import Agent, ConfigError
from teashi.a2a import RemoteAgent
from teashi.a2a.client import follow, http
from teashi.core.journal import Journal
from teashi.run.loop import run_turn
from teashi.run.turn import Turn
from teashi.testing import ScriptedModel, call
from tests.a2a.client.workers import (
    CARD,
    Site,
    answering,
    card,
    planner,
    replying,
    rpc,
    sdk_worker,
    status,
    stream,
    task,
)


@pytest.mark.parametrize("streaming", [True, False])
@pytest.mark.parametrize(
    ("binding", "version"),
    [("JSONRPC", "1.0"), ("HTTP+JSON", "1.0"), ("JSONRPC", "0.3"), ("HTTP+JSON", "0.3"), ("GRPC", "1.0")],
)
async def test_a_worker_written_with_the_sdk_alone_answers(binding, version, streaming):
    if binding == "GRPC":
        pytest.importorskip("grpc")
    async with sdk_worker(answering("三です"), binding=binding, version=version, streaming=streaming) as worker:
        *events, result = [event async for event in planner(worker.url).stream("1足す2は？")]
    assert result.text == "三です"
    assert worker.messages[0].parts[0].text == "1足す2は？"
    states = [event.state for event in events if event.type == "task_state"]
    assert states[-1] == "completed"
    assert not streaming or states == ["submitted", "working", "completed"]


async def test_the_card_becomes_the_tool_before_the_first_model_call():
    async with sdk_worker(answering("")) as worker:
        model = ScriptedModel("hello")
        await Agent(name="p", instructions="Be brief.", model=model, tools=[RemoteAgent(worker.url)]).run("hi")
    [spec] = model.requests[0].tools
    assert (spec.name, spec.description) == ("worker", "Does the work.\n- Adding: Adds numbers.")
    assert list(spec.examples) == ["1足す2は？"]
    assert "Adds numbers" not in model.requests[0].instructions


async def test_options_take_the_place_of_the_card():
    async with replying("ok") as site:
        remote = RemoteAgent(site.url, name="adder", description="Adds.", examples=["2+2"])
        [tool] = remote.bind(await remote.discover())
    assert (tool.name, tool.description, list(tool.examples)) == ("adder", "Adds.", ["2+2"])


async def test_workers_with_japanese_names_stay_apart():
    async with replying("時計です", name="時計") as clock, replying("天気です", name="天気") as weather:
        model = ScriptedModel(lambda request: call(request.tools[1].name, request="?"))
        agent = Agent(name="p", model=model, tools=[RemoteAgent(clock.url), RemoteAgent(weather.url)], relay=True)
        assert (await agent.run("?")).text == "天気です"


async def test_an_unreachable_worker_is_reported_and_the_others_work():
    async with Site() as gone:
        pass
    async with replying("fine") as site:
        model = ScriptedModel(call("worker", request="hi"))
        result = await Agent(
            name="p", model=model, tools=[RemoteAgent(gone.url), RemoteAgent(site.url)], relay=True
        ).run("hi")
    assert result.text == "fine"
    assert gone.url in result.notices[0]


async def test_the_card_and_the_connection_are_reused():
    async def post(request):
        return await stream(request, {"task": task("WORKING")}, {"task": task("COMPLETED", "ok")})

    async with Site({CARD: card(streaming=True), "POST /": post}) as site:
        remote = RemoteAgent(site.url)
        for _ in range(3):
            await planner(remote).run("hi")
    assert [request.method for request in site.requests] == ["GET", "POST", "POST", "POST"]
    assert len({request["peer"] for request in site.requests}) == 1


@pytest.mark.parametrize("state", ["FAILED", "REJECTED", "AUTH_REQUIRED"])
async def test_a_task_that_does_not_complete_is_a_failed_call_with_its_reason(state):
    ended = task(state)
    ended["status"]["message"] = {"parts": [{"text": "no such shop"}]}
    async with Site({CARD: card(), "POST /": rpc({"task": ended})}) as site:
        agent = planner(site.url, "sorry")
        result = await agent.run("hi")
    assert result.calls[0].status == "failed"
    assert "no such shop" in agent.model.requests[1].messages[-1].text


@pytest.mark.parametrize("reply", [{"result": 3}, [], {"jsonrpc": "2.0", "result": {"task": {"id": 5}}}, rpc({})])
async def test_a_reply_that_is_not_a2a_is_a_failed_call(reply):
    async with Site({CARD: card(), "POST /": reply}) as site:
        result = await planner(site.url, "sorry").run("hi")
    assert result.calls[0].status == "failed"
    assert site.url in result.calls[0].result


async def test_a_broken_stream_is_resubscribed_and_the_message_is_not_sent_again():
    done = False

    async def post(request):
        nonlocal done
        method = request["json"]["method"]
        if method == "GetTask":
            return rpc(task("COMPLETED", "whole") if done else task("WORKING"))
        if method == "SubscribeToTask":
            done = True
            return await stream(request, status("COMPLETED"))
        response = await stream(request, {"task": task("WORKING", "wh")})
        request.transport.close()
        return response

    async with Site({CARD: card(streaming=True), "POST /": post}) as site:
        assert (await planner(site.url).run("hi")).text == "whole"
    assert [body["method"] for body in site.posted] == ["SendStreamingMessage", "GetTask", "SubscribeToTask", "GetTask"]


async def test_streaming_that_is_promised_but_refused_is_done_without():
    async def post(request):
        refusal = {"jsonrpc": "2.0", "id": 1, "error": {"code": -32004, "message": "no streaming"}}
        return rpc({"task": task("COMPLETED", "ok")}) if request["json"]["method"] == "SendMessage" else refusal

    async with Site({CARD: card(streaming=True), "POST /": post}) as site:
        assert (await planner(site.url).run("hi")).text == "ok"


async def test_a_stream_left_open_after_the_end_does_not_hold_the_run():
    async def post(request):
        await stream(request, {"task": task("COMPLETED", "ok")})
        await asyncio.Event().wait()

    async with Site({CARD: card(streaming=True), "POST /": post}) as site:
        assert (await planner(site.url).run("hi")).text == "ok"


async def test_a_worker_that_stays_down_fails_the_call(monkeypatch):
    monkeypatch.setattr(follow, "OUTAGE", 0.05)

    async def post(request):
        return web.Response(status=502) if request["json"]["method"] == "GetTask" else rpc({"task": task("WORKING")})

    async with Site({CARD: card(), "POST /": post}) as site:
        result = await planner(site.url, "sorry").run("hi")
    assert "502" in result.calls[0].result


async def test_a_busy_worker_is_sent_the_same_message_again():
    replies = [web.Response(status=429, headers={"Retry-After": "0"}), rpc({"task": task("COMPLETED", "ok")})]

    async def post(request):
        return replies.pop(0)

    async with Site({CARD: card(), "POST /": post}) as site:
        assert (await planner(site.url).run("hi")).text == "ok"
    assert site.posted[0] == site.posted[1]


class Remembering(Journal):
    def __init__(self, steps):
        super().__init__("run")
        self.steps = steps

    async def step(self, key, fn, shape, **_):
        if key not in self.steps:
            self.steps[key] = await fn()
        return self.steps[key]


async def until_working(agent, journal):
    working = asyncio.Event()

    def sink(event):
        if event.type == "task_state" and event.state == "working":
            working.set()

    running = asyncio.create_task(run_turn(agent.settings, Turn("hi"), journal, sink))
    await working.wait()
    await asyncio.sleep(0.01)
    return running


async def test_cancelling_the_run_cancels_the_remote_task():
    async with sdk_worker(lambda *_: asyncio.Event().wait()) as worker:
        running = await until_working(planner(worker.url), Journal())
        running.cancel()
        await asyncio.wait([running])
        assert worker.cancelled.is_set()


async def test_a_run_resumed_after_a_shutdown_goes_back_to_the_same_task():
    release = asyncio.Event()

    async def work(context, updater):
        await release.wait()
        await answering("late")(context, updater)

    async with sdk_worker(work) as worker:
        journal = Remembering({})
        running = await until_working(planner(worker.url), journal)
        journal.suspended = True
        running.cancel()
        await asyncio.wait([running])
        resumed = await until_working(planner(worker.url), Remembering(journal.steps))
        release.set()
        assert (await resumed).text == "late"
    assert len(worker.messages) == 1
    assert not worker.cancelled.is_set()


async def test_a_send_repeated_after_a_crash_has_the_same_message_id():
    async with replying("ok") as site:
        for run_id in ("one", "one", "two"):
            await run_turn(planner(site.url).settings, Turn("hi", depth=2), Journal(run_id), None)
    first, again, other = (body["params"]["message"] for body in site.posted)
    assert first == again
    assert first["messageId"] != other["messageId"]
    assert first["metadata"]["teashi"]["depth"] == 3


async def test_a_question_in_words_rises_to_the_person():
    async def work(context, updater):
        if context.current_task:
            return await answering(f"sunny in {context.get_user_input()}")(context, updater)
        return await updater.requires_input(updater.new_agent_message([pb.Part(text="Which city?")]))

    for streaming in (True, False):
        async with sdk_worker(work, streaming=streaming) as worker:
            agent = planner(worker.url)
            paused = await agent.run("weather")
            [question] = paused.pending
            assert (question.kind, question.text, question.agents) == ("question", "Which city?", ("planner", "worker"))
            assert (await agent.run("Kochi", after=paused)).text == "sunny in Kochi"


async def test_the_token_goes_to_the_given_origin_only(caplog):
    caplog.set_level(logging.DEBUG, "teashi.wire")
    async with replying("echo s3cret-token") as there, Site({CARD: card(there.url)}) as here:
        await planner(here.url, token="s3cret-token").run("hi")
    assert here.requests[0].headers["Authorization"] == "Bearer s3cret-token"
    assert "Authorization" not in there.requests[0].headers
    assert "SendMessage" in caplog.text
    assert "echo ***" in caplog.text
    assert "s3cret-token" not in caplog.text


@pytest.mark.parametrize(("user", "sent"), [("ann:p%40ss", "YW5uOnBAc3M="), ("ann", "YW5uOg==")])
async def test_a_user_in_the_address_goes_as_basic_credentials(user, sent):
    async with replying("ok") as site:
        await planner(site.url.replace("//", f"//{user}@")).run("hi")
    assert site.requests[0].headers["Authorization"] == f"Basic {sent}"


async def test_a_card_may_be_redirected_but_the_token_stays_behind():
    async with replying("ok") as there, Site() as here:
        here.routes[CARD] = web.Response(status=302, headers={"Location": there.url + CARD[4:]})
        assert (await planner(here.url, token="s3cret-token").run("hi")).text == "ok"
    assert not any("Authorization" in request.headers for request in there.requests)


async def test_a_message_follows_a_redirect_only_within_the_origin():
    async with replying("ok") as there, Site({CARD: card(), "POST /b": there.routes["POST /"]}) as here:
        here.routes["POST /"] = web.Response(status=307, headers={"Location": "/b"})
        assert (await planner(here.url).run("hi")).text == "ok"
        here.routes["POST /"] = web.Response(status=307, headers={"Location": there.url})
        result = await planner(here.url, "sorry").run("hi")
    assert "another origin" in result.calls[0].result
    assert not there.requests


async def test_a_refused_call_says_how_to_give_a_token():
    async with Site({CARD: card(), "POST /": web.Response(status=401)}) as site:
        assert "--agent-token" in (await planner(site.url, "sorry").run("hi")).calls[0].result


async def test_the_token_is_an_api_key_when_the_card_asks_for_one():
    schemes = {"key": {"apiKeySecurityScheme": {"location": "header", "name": "X-Api-Key"}}}
    async with replying("ok", securitySchemes=schemes) as site:
        await planner(site.url, token="s3cret-token").run("hi")
    assert site.requests[-1].headers["X-Api-Key"] == "s3cret-token"


async def test_a_token_brings_the_skills_of_the_extended_card():
    extended = {"name": "worker", "skills": [{"name": "Refunds", "description": "For staff."}]}
    async with Site({CARD: card(capabilities={"extendedAgentCard": True}), "POST /": rpc(extended)}) as site:
        assert "Refunds" in (await RemoteAgent(site.url, token="s3cret-token").discover())["description"]
        assert "Refunds" not in (await RemoteAgent(site.url).discover())["description"]


async def test_an_oversized_reply_is_refused(monkeypatch):
    monkeypatch.setattr(http, "LARGEST_REPLY", 10_000)
    async with replying("x" * 20_000) as site:
        assert "larger than" in (await planner(site.url, "sorry").run("hi")).calls[0].result


@pytest.mark.parametrize("url", ["localhost:3001", "ftp://localhost", "http://", "http://localhost:port"])
def test_a_mistyped_address_is_refused_at_once(url):
    with pytest.raises(ConfigError, match="http://localhost:3001"):
        RemoteAgent(url)


class Polling(Site):
    """The informal dialect, which never gives more of a card than `card`."""

    def __init__(self, ending, card=None):
        states = [{"status": "submitted"}, {"status": "working"}, ending]

        async def get(request):
            return {"jsonrpc": "2.0", "id": "t 1", "result": states.pop(0)}

        created = {"jsonrpc": "2.0", "id": "t 1", "result": {"task_id": "t 1", "status": "submitted"}}
        found = {"name": "時計", **(card or {})}
        super().__init__({"GET /.well-known/agent.json": found, "POST /tasks": created, "GET /tasks/t 1": get})


@pytest.mark.parametrize(
    "extra", [{}, {"url": "/", "skills": ["time"], "capabilities": ["x"]}, {"url": "/", "protocolVersion": "0.3.0"}]
)
async def test_the_polling_dialect_is_followed_to_its_answer(extra):
    outcome = {"answer": "正午です", "raw": {"zone": "JST"}, "model": "m", "usage": {"prompt_tokens": 7}}
    async with Polling({"status": "completed", "result": outcome}, extra) as site:
        *events, result = [event async for event in planner(site.url).stream("今何時？")]
    assert site.posted[-1] == {"jsonrpc": "2.0", "method": "tasks.create", "params": {"instruction": "今何時？"}}
    assert [event.state for event in events if event.type == "task_state"] == ["submitted", "working", "completed"]
    assert result.text == "正午です"
    assert result.usage.input_tokens >= 7


async def test_the_polling_dialect_reports_a_failure():
    async with Polling({"status": "failed", "result": {"error": "no key"}}) as site:
        assert "no key" in (await planner(site.url, "sorry").run("hi")).calls[0].result
