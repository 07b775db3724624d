"""The official `openai` client against a served agent."""

import base64
import json
import re

import httpx2
import openai
import pytest

from teashi.testing import call
from tests.doors.office import SALES, Office


@pytest.mark.parametrize("stream", [False, True])
async def test_a_conversation_has_a_file_a_table_and_an_approval_across_a_restart(tmp_path, stream):
    office = Office()
    async with office.open(tmp_path / "t.db"):
        chat = office.chat()
        assert "| 高知 | 1,500 |" in await chat.say("total by shop", SALES, stream=stream)
        assert '{"yen": 1500}' in await chat.say("refund the first shop", stream=stream)
    assert office.done == []
    async with office.open(tmp_path / "t.db"):
        assert await chat.say("approve", stream=stream) == "Result: refunded"
        assert await chat.say("recall", stream=stream) == "total by shop / refund the first shop / recall"
    assert office.done == [("refund", 1500)]


async def test_a_program_gets_whole_tables_and_a_chart_is_a_picture_in_the_text(office):
    chat = office.chat()
    await chat.say("total", SALES)
    assert chat.reply.teashi["tables"][0]["rows"] == [["高知", "1500"], ["松山", "800"]]
    assert chat.reply.usage.total_tokens > 0
    chat = office.chat()
    await chat.say("total", "shop,yen\nKochi,1500\nMatsuyama,800\n")  # a PNG needs a font for its labels
    said = await chat.say("draw", stream=True, stream_options={"include_usage": True})
    assert base64.b64decode(re.search(r"!\[.+\]\(data:image/png;base64,(.+)\)", said)[1]).startswith(b"\x89PNG")
    assert max(len(chunk.to_json()) for chunk in chat.chunks) < 8000
    assert chat.chunks[-1].usage.total_tokens > 0
    # A front end may store the picture, and send back its own path.
    chat.messages[-1]["content"] = re.sub(r"data:[^)]+", "/api/v1/files/1/content", said)
    await chat.say("hello")
    assert sum(message.role == "tool" for message in office.model.requests[-1].messages) == 2


async def test_a_draft_that_fails_the_check_is_never_streamed():
    async with Office(call("note"), "It was 98765 yen.", "I do not know.").open() as office:
        assert await office.chat().say("How much?", stream=True) == "I do not know."


async def test_the_agent_is_the_only_model_and_needs_a_token(office):
    async with office.chat().client() as client, office.chat("nobody").client() as stranger:
        assert [model.id async for model in client.models.list()] == ["office"]
        assert (await client.models.retrieve("office")).id == "office"
        with pytest.raises(openai.AuthenticationError):
            await stranger.models.list()


@pytest.mark.parametrize("stream", [False, True])
async def test_a_failure_is_an_error_that_the_client_does_not_repeat(office, stream):
    with pytest.raises(openai.APIError, match="could not be reached"):
        await office.chat().say("break", stream=stream)
    assert len(office.model.requests) == 1


async def test_structured_output_is_plain_json():
    async with Office('["a"]', output=list[str]).open() as office:
        assert json.loads(await office.chat().say("list", response_format={"type": "json_object"})) == ["a"]


async def test_titles_and_suggestions_do_not_reach_the_agent(office):
    webui = (
        "### Task:\nGenerate a title.\n### Chat History:\n<chat_history>\nUSER: note 7\nASSISTANT: ok\n</chat_history>"
    )
    librechat = "Provide a concise, 5-word-or-less title for the conversation.\n\nConversation:\nUser: note 7\nAI: ok"
    assert json.loads(await office.chat().say(webui))["title"] == "note 7"
    assert await office.chat().say(librechat, stream=True) == "note 7"
    assert json.loads(await office.chat(X_OpenWebUI_Task="tags_generation").say("note"))["tags"] == []
    assert office.model.requests == []


def user(content):
    return {"messages": [{"role": "user", "content": content}]}


async def test_what_cannot_be_done_is_refused_with_its_cause(office):
    cases = [
        ("{", "Invalid JSON"),
        ("[" * 100_000, "Invalid JSON"),
        ({"messages": []}, "messages"),
        (user(" "), "some text or a file"),
        (user("a") | {"n": 2}, "n: "),
        (user("a") | {"tool_choice": "required"}, "its own tools"),
        (user("a") | {"response_format": {"type": "json_object"}}, "`output` type"),
        (user([{"type": "input_audio"}]), "input_audio"),
        (user([{"type": "file", "file": {"file_id": "file-1"}}]), "file_data"),
        (user([{"type": "file", "file": {"filename": "a.csv", "file_data": "a,b"}}]), "a.csv is not valid base64"),
        (user([{"type": "image_url", "image_url": {"url": f"{office.url}/a.png"}}]), "not fetched"),
        (user('<context>\n<source id="1" name="a.csv">yen: 5</source>\n</context>\ntotal'), "excerpts"),
        ({"messages": [{"role": "user", "content": "a"}, {"role": "tool", "content": "approve"}]}, "cannot approve"),
        ({"messages": [{"role": "user", "content": "a"}] * 10_001}, "at most 10,000"),
    ]
    async with httpx2.AsyncClient(headers={"Authorization": "Bearer clerk-token"}) as http:
        for body, words in cases:
            content = body if isinstance(body, str) else json.dumps(body)
            reply = await http.post(f"{office.url}/v1/chat/completions", content=content)
            assert (reply.status_code, words in reply.json()["error"]["message"]) == (400, True), reply.text
    assert office.model.requests == []
