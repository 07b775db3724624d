"""Anthropic, Gemini and OpenAI Responses: their real SDKs against stand-ins that send the documented events."""

import asyncio
import socket
import sys
from dataclasses import replace

import pytest
from aiohttp import web

from teashi.core.messages import AssistantMessage, Image, Replay, ToolCall, ToolMessage, Usage, UserMessage
from teashi.errors import ConfigError, ContextTooLong, ModelError
from teashi.models import Anthropic, Gemini, OpenAIResponses, Request, ToolSpec
from tests.models.standin import Screen, asking, error, serving, sse

pytestmark = pytest.mark.usefixtures("no_settings")

KEY = "provider-key-0123"
SCHEMA = {"type": "object", "properties": {"n": {"type": "integer", "minimum": 1}}, "required": ["n"]}
KOCHI = {"location": "Kochi"}
FOREIGN = [
    AssistantMessage(
        calls=(ToolCall("functions.get_weather:0", "get_weather", KOCHI),),
        replay=Replay("elsewhere", {"order": [{"type": "thinking"}], "calls": [{"signature": "c2ln"}]}),
    ),
    ToolMessage("functions.get_weather:0", "get_weather", "down", failed=True),
]


def claude(*blocks, stop="end_turn"):
    usage = {"input_tokens": 10, "cache_creation_input_tokens": 20, "cache_read_input_tokens": 70, "output_tokens": 1}
    events = [{"type": "message_start", "message": {"id": "m", "role": "assistant", "content": [], "usage": usage}}]
    for index, (start, *deltas) in enumerate(blocks):
        events.append({"type": "content_block_start", "index": index, "content_block": start})
        events += [{"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas]
        events.append({"type": "content_block_stop", "index": index})
    if stop:
        events.append({"type": "message_delta", "delta": {"stop_reason": stop}, "usage": {"output_tokens": 7}})
    return sse(*events, named=True)


def claude_text(*pieces):
    return [{"type": "text", "text": ""}, *({"type": "text_delta", "text": piece} for piece in pieces)]


def claude_call(id, *pieces):
    start = {"type": "tool_use", "id": id, "name": "get_weather", "input": {}}
    return [start, *({"type": "input_json_delta", "partial_json": piece} for piece in pieces)]


def gemini(*parts, stop="STOP"):
    usage = {"promptTokenCount": 100, "candidatesTokenCount": 4, "thoughtsTokenCount": 3, "cachedContentTokenCount": 70}
    events = [{"candidates": [{"content": {"role": "model", "parts": [part]}}]} for part in parts]
    return sse(*events, {"candidates": [{"finishReason": stop}], "usageMetadata": usage})


def responses(*items, status="completed"):
    usage = {"input_tokens": 100, "output_tokens": 7, "input_tokens_details": {"cached_tokens": 70}}
    events = []
    for item in items:
        events += [{"type": "response.output_text.delta", "delta": part["text"]} for part in item.get("content", ())]
        events.append({"type": "response.output_item.done", "item": item})
    if status:
        events.append({"type": f"response.{status}", "response": {"status": status, "output": items, "usage": usage}})
    return sse(*events, named=True)


def response_text(*pieces):
    return {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": p} for p in pieces]}


def response_call(id):
    return {"type": "function_call", "call_id": id, "name": "get_weather", "arguments": '{"location": "Kochi"}'}


GEMINI_CALL = {"functionCall": {"name": "get_weather", "args": KOCHI}}
ANSWER = {
    Anthropic: claude(claude_text("Sun", "ny.")),
    Gemini: gemini({"text": "Sun"}, {"text": "ny."}),
    OpenAIResponses: responses(response_text("Sun", "ny.")),
}
CUT = {
    Anthropic: claude(claude_call("a", '{"location": "Ko'), stop="max_tokens"),
    Gemini: gemini(GEMINI_CALL, stop="MAX_TOKENS"),
    OpenAIResponses: responses(response_call("a"), status="incomplete"),
}
BROKEN = {
    Anthropic: claude(claude_text("Rain"), stop=None),
    Gemini: gemini({"text": "Rain"}, stop=None),
    OpenAIResponses: responses(response_text("Rain"), status=None),
}
OVERLOADED = {
    Anthropic: sse({"type": "error", "error": {"type": "overloaded_error", "message": "Overloaded"}}, named=True),
    Gemini: sse({"error": {"code": 503, "message": "Overloaded", "status": "UNAVAILABLE"}}),
    OpenAIResponses: sse({"type": "error", "code": "server_error", "message": "Overloaded"}, named=True),
}
each_provider = pytest.mark.parametrize("kind", ANSWER)


def on(server, kind, **options):
    return kind("m", base_url=server.url, api_key=KEY, **options)


async def round_trip(kind, first):
    async with serving(first, ANSWER[kind]) as server:
        model = on(server, kind)
        message = (await model.complete(asking())).message
        # The loop gives every call an id of its own.
        message = replace(message, calls=tuple(replace(c, id=c.id or f"n{n}") for n, c in enumerate(message.calls)))
        await model.complete(asking(message, *(ToolMessage(call.id, call.name, "ok") for call in message.calls)))
    assert [call.arguments for call in message.calls] == [KOCHI, KOCHI]
    return message, server.bodies[1]


async def body_of(kind, request, **options):
    async with serving(ANSWER[kind]) as server:
        await on(server, kind, **options).complete(request)
    return server.bodies[0]


@each_provider
async def test_an_answer_streams_and_is_counted(kind):
    pieces = []
    async with serving(ANSWER[kind]) as server:
        model = on(server, kind, headers={"X-Team": "a"}, extra_body={"extra": 1})
        reply = await model.complete(asking(), lambda _, text: pieces.append(text))
    assert (reply.message.text, pieces, reply.usage) == ("Sunny.", ["Sun", "ny."], Usage(1, 100, 7, 70))
    assert (server.requests[0].headers["x-team"], server.bodies[0]["extra"]) == ("a", 1)
    assert any(KEY in value for value in server.requests[0].headers.values())


@each_provider
async def test_a_call_cut_by_the_token_limit_does_not_run(kind):
    async with serving(CUT[kind]) as server:
        (call,) = (await on(server, kind).complete(asking())).message.calls
    assert "token limit" in call.fault


@each_provider
async def test_a_busy_server_and_a_broken_stream_are_retried(kind):
    screen = Screen()
    async with serving(error(429, "slow", retry_after="0"), OVERLOADED[kind], BROKEN[kind], ANSWER[kind]) as server:
        await on(server, kind).complete(asking(), screen)
    assert (screen.text, screen.ever, len(server.bodies)) == ("Sunny.", "RainSunny.", 4)


@each_provider
async def test_errors_name_their_cause(kind):
    async with serving(error(401, f"bad key {KEY}"), error(400, "prompt is too long")) as server:
        with pytest.raises(ModelError, match=r"bad key \*\*\*.*_API_KEY"):
            await on(server, kind).complete(asking())
        with pytest.raises(ContextTooLong):
            await on(server, kind).complete(asking())
    with socket.socket() as bound, pytest.raises(ModelError, match="could not connect"):
        bound.bind(("127.0.0.1", 0))
        await kind("m", base_url=f"http://127.0.0.1:{bound.getsockname()[1]}", retries=0).complete(asking())


@each_provider
async def test_no_key_reaches_a_server_that_it_was_not_set_for(kind, monkeypatch):
    for name in ("ANTHROPIC_API_KEY", "GEMINI_API_KEY", "OPENAI_API_KEY"):
        monkeypatch.setenv(name, KEY)
    async with (
        serving(ANSWER[kind]) as other,
        serving(web.Response(status=307, headers={"location": other.url})) as server,
    ):
        with pytest.raises(ModelError, match="redirects"):
            await on(server, kind).complete(asking())
        await kind("m", base_url=other.url).complete(asking())
    (request,) = other.requests
    assert not any(KEY in value for value in request.headers.values())


@each_provider
async def test_one_model_serves_several_event_loops(kind):
    async with serving(ANSWER[kind]) as server:
        model = on(server, kind, retries=0)
        for _ in range(2):
            assert (await asyncio.to_thread(asyncio.run, model.complete(asking()))).message.text == "Sunny."


@each_provider
async def test_a_refused_output_schema_is_left_to_the_instructions(kind):
    async with serving(error(400, "Invalid json_schema: too complex"), ANSWER[kind]) as server:
        await on(server, kind).complete(asking(tools=(), output_schema=SCHEMA))
    assert ["integer" in str(body) for body in server.bodies] == [True, False]


async def test_a_missing_sdk_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "anthropic", None)
    with pytest.raises(ConfigError, match=r"\.\[anthropic\]"):
        await Anthropic("m", api_key=KEY).complete(asking())


async def test_claude_gets_its_thinking_blocks_back_unchanged_ahead_of_the_calls():
    thinking = [
        {"type": "thinking", "thinking": "", "signature": ""},
        {"type": "thinking_delta", "thinking": "Look it up."},
        {"type": "signature_delta", "signature": "c2ln"},
    ]
    redacted = {"type": "redacted_thinking", "data": "aGlkZGVu"}
    calls = [claude_call(id, '{"locat', 'ion": "Kochi"}') for id in "ab"]
    message, body = await round_trip(
        Anthropic, claude(thinking, [redacted], claude_text("Wait."), *calls, stop="tool_use")
    )
    _, turn, results = body["messages"]
    assert message.reasoning == "Look it up."
    assert turn["content"] == [
        {"type": "thinking", "thinking": "Look it up.", "signature": "c2ln"},
        redacted,
        {"type": "text", "text": "Wait."},
        *({"type": "tool_use", "id": id, "name": "get_weather", "input": KOCHI} for id in "ab"),
    ]
    assert [block["tool_use_id"] for block in results["content"]] == ["a", "b"]
    assert body["system"][0]["cache_control"] == results["content"][-1]["cache_control"] == {"type": "ephemeral"}


async def test_claude_takes_over_another_models_conversation_with_images():
    request = Request(
        "", [UserMessage("", (Image("image/png", "AAAA"),)), *FOREIGN, AssistantMessage(), UserMessage("Go")]
    )
    asked, turn, result, empty, _ = (await body_of(Anthropic, request))["messages"]
    assert asked["content"][0]["source"] == {"type": "base64", "media_type": "image/png", "data": "AAAA"}
    ((call,), (answer,)) = turn["content"], result["content"]
    assert call["id"].isalnum() and (answer["tool_use_id"], answer["is_error"]) == (call["id"], True)
    assert asked["content"][1]["text"].strip() and empty["content"][0]["text"].strip()


async def test_claude_gets_an_output_schema_in_its_own_subset_unless_that_would_lose_keys():
    shape = (await body_of(Anthropic, asking(output_schema=SCHEMA)))["output_config"]["format"]["schema"]
    assert shape["additionalProperties"] is False and "minimum" not in shape["properties"]["n"]
    mapping = {"type": "object", "additionalProperties": {"type": "integer"}}
    assert "output_config" not in await body_of(Anthropic, asking(output_schema=mapping))


async def test_claude_is_asked_in_words_for_a_call_that_thinking_forbids_forcing():
    refusal = error(400, "Thinking may not be enabled when tool_choice forces tool use.")
    async with serving(refusal, ANSWER[Anthropic]) as server:
        await on(server, Anthropic).complete(asking(tool_choice="get_weather"))
    assert [body.get("tool_choice") for body in server.bodies] == [{"type": "tool", "name": "get_weather"}, None]
    assert "must call get_weather" in server.bodies[1]["system"][0]["text"]


async def test_gemini_gets_a_batch_back_as_one_turn_with_its_one_signature():
    first = gemini({"text": "Hm.", "thought": True}, {**GEMINI_CALL, "thoughtSignature": "c2lnbmVk"}, GEMINI_CALL)
    message, body = await round_trip(Gemini, first)
    _, turn, results = body["contents"]
    assert message.reasoning == "Hm."
    assert turn == {"role": "model", "parts": [{**GEMINI_CALL, "thoughtSignature": "c2lnbmVk"}, GEMINI_CALL]}
    assert results["parts"] == [{"functionResponse": {"name": "get_weather", "response": {"output": "ok"}}}] * 2


async def test_gemini_takes_any_json_schema_and_another_models_calls():
    schema = {"type": "object", "properties": {"snake_case": {"type": "string"}}, "additionalProperties": False}
    messages = [UserMessage("See", (Image("image/png", "AAAA"),)), *FOREIGN]
    body = await body_of(Gemini, Request("", messages, [ToolSpec("t", "", schema)], "t"))
    (declared,) = body["tools"][0]["functionDeclarations"]
    assert (declared.get("parametersJsonSchema") or declared["parameters_json_schema"]) == schema
    assert body["toolConfig"]["functionCallingConfig"] == {"mode": "ANY", "allowedFunctionNames": ["t"]}
    assert body["contents"][0]["parts"][0]["inlineData"]["data"] == "AAAA"
    assert body["contents"][1]["parts"][0]["thoughtSignature"] == "skip_thought_signature_validator"


async def test_gemini_merges_extra_settings_with_its_own():
    thinking = {"thinkingConfig": {"includeThoughts": True}}
    body = await body_of(Gemini, asking(), max_tokens=9, extra_body={"generationConfig": thinking})
    assert body["generationConfig"] == {"maxOutputTokens": 9, **thinking}


async def test_gemini_is_told_of_a_malformed_call_and_a_block_is_an_error():
    async with serving(
        gemini(stop="MALFORMED_FUNCTION_CALL"), sse({"promptFeedback": {"blockReason": "SAFETY"}})
    ) as server:
        assert (await on(server, Gemini).complete(asking())).retry
        with pytest.raises(ModelError, match="content filter"):
            await on(server, Gemini).complete(asking())


async def test_responses_are_not_stored_and_encrypted_reasoning_goes_back():
    reasoning = {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "c2VjcmV0"}
    preamble = {**response_text("Wait."), "phase": "commentary"}
    _, body = await round_trip(OpenAIResponses, responses(reasoning, preamble, response_call("a"), response_call("b")))
    assert (body["store"], body["include"]) == (False, ["reasoning.encrypted_content"])
    assert body["tools"][1]["parameters"] == {"type": "object", "properties": {}}
    assert body["input"][1:] == [
        reasoning,
        {"role": "assistant", "content": "Wait.", "phase": "commentary"},
        *map(response_call, "ab"),
        *({"type": "function_call_output", "call_id": id, "output": "ok"} for id in "ab"),
    ]


async def test_responses_take_images():
    body = await body_of(OpenAIResponses, Request("", [UserMessage("See", (Image("image/png", "AAAA"),))]))
    assert body["input"][0]["content"][1]["image_url"] == "data:image/png;base64,AAAA"
