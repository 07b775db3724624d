"""Replies that are odd, but that a person could read."""

import pytest
from aiohttp import web

from teashi.a2a import RemoteAgent
from tests.a2a.client.test_remote import Polling
from tests.a2a.client.workers import CARD, Site, card, chunk, planner, replying, rpc, status, stream, task


@pytest.mark.parametrize(
    ("stored", "text"),
    [
        (["total 12", "34 items"], "total 12\n\n34 items"),
        (["The total", " is 12", "34", ".", "5"], "The total is 1234.5"),
        (["Done.", "Next"], "Done.\n\nNext"),
    ],
)
async def test_stored_chunks_are_joined_but_paragraphs_make_no_new_number(stored, text):
    async with replying(*stored) as site:
        assert (await planner(site.url).run("hi")).text == text


async def test_the_parts_of_a_message_or_of_one_update_are_paragraphs():
    two = [{"text": "12"}, {"text": "34"}]

    async def post(request):
        update = {"artifactUpdate": {"taskId": "t1", "artifact": {"artifactId": "a", "parts": two}}}
        return await stream(request, update, status("COMPLETED"))

    for reply, streaming in ((rpc({"message": {"parts": two}}), False), (post, True)):
        async with Site({CARD: card(streaming=streaming), "POST /": reply}) as site:
            assert (await planner(site.url).run("hi")).text == "12\n\n34"


async def test_a_long_stream_of_chunks_is_whole():
    async def post(request):
        chunks = [chunk(f"{number} ", number > 0) for number in range(500)]
        return await stream(request, chunk("old", False), chunk("er", True), *chunks, {"task": task("COMPLETED")})

    async with Site({CARD: card(streaming=True), "POST /": post}) as site:
        assert (await planner(site.url).run("hi")).text == " ".join(map(str, range(500)))


async def test_a_text_part_that_says_it_is_csv_is_a_table():
    async with replying("Totals", {"text": "item,n\npen,1\n", "mediaType": "text/csv"}) as site:
        assert (await planner(site.url).run("hi")).tables[0].rows == (("pen", 1),)


@pytest.mark.parametrize("state", ["FAILED", "INPUT_REQUIRED"])
async def test_a_reason_or_question_in_an_artifact_is_read(state):
    async with Site({CARD: card(), "POST /": rpc({"task": task(state, "Which shop?")})}) as site:
        assert "Which shop?" in (await planner(site.url).run("hi")).text


async def test_a_flood_of_files_is_cut_short():
    async with replying(*[{"raw": "aGk=", "filename": "a.txt"}] * 150) as site:
        result = await planner(site.url).run("hi")
    assert len(result.files) == 100
    assert "150" in result.notices[0]


async def test_a_models_raw_reply_is_no_part_of_a_polled_answer():
    raw = {"choices": [{"message": {"content": "Noon.", "reasoning_content": "hmm " * 5000}}]}
    async with Polling({"status": "completed", "result": {"answer": "Noon.", "raw": raw}}) as site:
        assert (await planner(site.url).run("hi")).text == "Noon."


@pytest.mark.parametrize(("errors", "ending"), [(1, "completed"), (9, "failed")])
async def test_polling_outlasts_a_passing_error(errors, ending):
    replies = [web.Response(status=500) for _ in range(errors)] + [rpc({"status": "completed", "result": "Noon."})]

    async def get(request):
        return replies.pop(0)

    async with Polling({}) as site:
        site.routes["GET /tasks/t 1"] = get
        assert (await planner(site.url).run("hi")).calls[0].status == ending


async def test_a_card_with_only_a_name_may_front_json_rpc():
    reply = {"kind": "message", "messageId": "m", "role": "agent", "parts": [{"kind": "text", "text": "ok"}]}
    async with Site({CARD: {"name": "worker"}, "POST /": rpc(reply)}) as site:
        assert (await planner(site.url).run("hi")).text == "ok"


def test_a_key_in_the_address_is_masked():
    assert "k3y-in-the-query" not in repr(RemoteAgent("http://localhost:3001/?api_key=k3y-in-the-query"))
