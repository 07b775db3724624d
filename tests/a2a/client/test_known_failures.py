"""Ways in which A2A clients have been reported to fail."""

import asyncio

import pytest
from a2a.types import a2a_pb2 as pb
from aiohttp import web
from yarl import URL

from teashi.a2a.client.card import Route, read_card
from tests.a2a.client.workers import CARD, Site, card, chunk, planner, replying, rpc, sdk_worker, status, stream, task

ANSWER = rpc({"task": task("COMPLETED", "ok")})


@pytest.mark.parametrize(
    ("published", "given"),
    [
        ("/.well-known/agent-card.json", ""),
        ("/.well-known/agent.json", "/"),
        ("/cards/mine.json", "/cards/mine.json"),
        ("/card", "/card"),
        ("/team/.well-known/agent-card.json", "/team"),
        ("/.well-known/agent-card.json", "/rpc"),
    ],
)
async def test_the_card_is_found_wherever_it_is_published(published, given):
    async with Site({f"GET {published}": card("/rpc"), "POST /rpc": ANSWER}) as site:
        assert (await planner(site.url + given).run("hi")).text == "ok"


async def test_a_mistyped_path_does_not_reach_the_agent_at_the_root():
    async with replying("ok") as site:
        result = await planner(f"{site.url}/slaes").run("hi")
    assert "Found no Agent Card" in result.notices[0]


@pytest.mark.parametrize(
    ("source", "advertised", "used"),
    [
        ("https://a.example", "http://0.0.0.0:8000/rpc", "https://a.example/rpc"),
        ("https://a.example", "http://[::]:8000/", "https://a.example/"),
        ("https://a.example", "http://localhost:8000/rpc", "https://a.example/rpc"),
        ("http://localhost:3001", "http://127.0.0.1:3001/", "http://localhost:3001/"),
        ("http://localhost:3001", "http://127.0.0.1:4000/", "http://127.0.0.1:4000/"),
        ("https://a.example", "https://b.example/rpc", "https://b.example/rpc"),
    ],
)
def test_a_listen_address_in_a_card_gives_way_to_the_address_that_worked(source, advertised, used):
    assert read_card(card(advertised), URL(f"{source}/.well-known/agent-card.json")).routes[0].url == used


def said(text):
    return {"messageId": "m", "role": "ROLE_AGENT", "parts": [{"text": text}]}


@pytest.mark.parametrize(
    "result",
    [
        {"message": said("the answer")},
        {"task": task("COMPLETED", "the answer")},
        {"task": task(status={"state": "TASK_STATE_COMPLETED", "message": said("the answer")})},
        {"task": task("COMPLETED", "the answer", status={"state": "TASK_STATE_COMPLETED", "message": said("Done")})},
        {"task": task(history=[said("the answer")])},
    ],
)
async def test_the_answer_is_read_wherever_the_worker_put_it(result):
    async with Site({CARD: card(), "POST /": rpc(result)}) as site:
        assert (await planner(site.url).run("hi")).text == "the answer"


async def test_streamed_chunks_are_added_or_replaced_once_each():
    async def post(request):
        first = [chunk("draft", False), chunk("Total:", False), chunk("Other", False, "b")]
        rest = [chunk("1,8", True), chunk("00", True), status("COMPLETED")]
        return await stream(request, {"task": task("WORKING")}, *first, *rest)

    async with Site({CARD: card(streaming=True), "POST /": post}) as site:
        assert (await planner(site.url).run("hi")).text == "Total:1,800\n\nOther"


async def test_the_reply_to_a_question_carries_both_ids():
    async def work(context, updater):
        message = updater.new_agent_message([pb.Part(text=f"{context.task_id} {context.context_id}")])
        await (updater.complete if context.current_task else updater.requires_input)(message)

    async with sdk_worker(work) as worker:
        agent = planner(worker.url)
        paused = await agent.run("hi")
        await agent.run("yes", after=paused)
    assert f"{worker.messages[1].task_id} {worker.messages[1].context_id}" == paused.pending[0].text


async def test_a_worker_may_be_silent_for_longer_than_an_http_clients_default():
    async def post(request):
        await asyncio.sleep(5.2)
        return ANSWER

    async with Site({CARD: card(), "POST /": post}) as site:
        assert (await planner(site.url).run("hi")).text == "ok"


async def test_a_timeout_names_its_setting_and_cancels_the_task():
    async with sdk_worker(lambda *_: asyncio.Event().wait()) as worker:
        result = await planner(worker.url, "sorry", timeout=1.5).run("hi")
        assert worker.cancelled.is_set()
    assert "within 1.5 s" in result.calls[0].result
    assert "timeout=" in result.calls[0].result


@pytest.mark.parametrize("version", [{"protocolVersion": "0.3.0"}, {"protocolVersion": "0.2.5"}, {}])
async def test_an_older_server_is_spoken_to_in_its_own_dialect(version):
    async def post(request):
        if (request["json"]["method"], request["json"]["params"]["message"]["role"]) != ("message/send", "user"):
            return web.Response(status=400)
        return rpc({"kind": "message", "messageId": "m", "role": "agent", "parts": [{"kind": "text", "text": "ok"}]})

    async with Site({"GET /.well-known/agent.json": {"name": "old", "url": "/", **version}, "POST /": post}) as site:
        assert (await planner(site.url).run("hi")).text == "ok"


def test_a_card_that_points_at_its_streaming_route_leads_to_the_service():
    raw = {"name": "old", "protocolVersion": "0.3.0", "url": "https://a.example/a2a/v1/message:stream"}
    found = read_card(raw, URL("https://a.example/.well-known/agent-card.json"))
    assert found.routes == (Route("HTTP+JSON", "https://a.example/a2a", "0.3"),)
