"""What providers and gateways refuse or do in silence, as their documents and their users report it."""

import json
from typing import Literal

import pytest
from aiohttp import web

from teashi import Agent, ModelError, tool
from teashi.core.messages import AssistantMessage, Replay, UserMessage
from teashi.errors import ContextTooLong
from teashi.models import Anthropic, OpenAIChat, OpenAIResponses
from teashi.models.failures import Failure, in_band
from tests.models.standin import asking, error, native, serving, sse, whole

pytestmark = pytest.mark.usefixtures("no_settings")


def claude(*blocks):
    start = {"id": "m", "type": "message", "role": "assistant", "model": "m", "content": [], "usage": {}}
    events = [{"type": "message_start", "message": start}]
    events += [{"type": "content_block_start", "index": at, "content_block": block} for at, block in enumerate(blocks)]
    return sse(*events, {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {}}, named=True)


def responded(text):
    item = {"type": "message", "id": "m", "role": "assistant", "content": [{"type": "output_text", "text": text}]}
    return sse({"type": "response.completed", "response": {"status": "completed", "output": [item]}}, named=True)


HELLO = {"type": "text", "text": "Hello."}


@tool(examples={"ペンの在庫": {"商品名": "ペン"}})
def stock(商品名: str, shop: str = "") -> str:
    return f"{商品名}: many"


async def test_claude_gets_an_alias_for_a_japanese_argument_and_the_tool_its_real_name():
    async def call_it(request, body):
        [alias] = body["tools"][0]["input_schema"]["required"]
        return claude({"type": "tool_use", "id": "t1", "name": "stock", "input": {alias: "ペン"}})

    async with serving(call_it, claude(HELLO)) as server:
        result = await Agent(model=Anthropic("m", base_url=server.url, api_key="k"), tools=[stock]).run("在庫は？")
    assert (result.calls[0].arguments, result.calls[0].result) == ({"商品名": "ペン"}, "ペン: many")
    offered = server.bodies[1]["tools"][0]
    alias, plain = offered["input_schema"]["properties"]
    assert (alias.isascii(), plain, offered["input_schema"]["properties"][alias]["description"]) == (
        True,
        "shop",
        "商品名",
    )
    assert alias in offered["description"]
    assert server.bodies[1]["messages"][1]["content"][0]["input"] == {alias: "ペン"}


async def test_a_gateway_to_claude_gets_aliases_once_it_has_refused_the_names():
    async def call_it(request, body):
        [alias] = body["tools"][0]["function"]["parameters"]["required"]
        return whole(tool_calls=[native("stock", json.dumps({alias: "ペン"}))])

    refusal = error(400, "tools.0.custom.input_schema.properties: Property keys should match pattern")
    async with serving(refusal, call_it, whole("OK")) as server:
        result = await Agent(model=OpenAIChat("m", base_url=server.url), tools=[stock]).run("在庫は？")
    assert result.calls[0].arguments == {"商品名": "ペン"}
    assert ["商品名" in body["tools"][0]["function"]["parameters"]["properties"] for body in server.bodies] == [1, 0, 0]


async def test_claude_is_asked_to_drop_only_stale_thinking_and_is_refused_once():
    refusal = error(
        400, "Invalid `signature`. Remove the block, or set `thinking.block_binding.prefix_mismatch_behavior`"
    )
    thought = {"type": "thinking", "thinking": "hm", "signature": "s"}
    async with serving(refusal, claude(HELLO)) as server:
        model = Anthropic("m", base_url=server.url, api_key="k", headers={"anthropic-beta": "mine"})
        said = AssistantMessage("Hi", replay=Replay(f"anthropic {server.url} m", {"order": [thought, "text"]}))
        for _ in range(2):
            await model.complete(asking(said, UserMessage("More")))
    assert len(server.bodies) == 3
    assert server.bodies[2]["messages"][1]["content"][0] == thought
    assert server.bodies[2]["thinking"]["block_binding"] == {"prefix_mismatch_behavior": "drop_block"}
    assert server.requests[2].headers["anthropic-beta"].split(",") == ["mine", "thinking-binding-controls-2026-08-01"]


async def test_a_model_that_takes_tools_only_through_responses_is_asked_there():
    refusal = error(
        400, "Function tools with reasoning_effort are not supported. To use function tools, use /v1/responses"
    )
    async with serving(refusal, responded("Hello.")) as server:
        model = OpenAIChat("m", base_url=f"{server.url}/v1", api_key="key-1", extra_body={"reasoning_effort": "low"})
        assert [(await model.complete(asking())).message.text for _ in range(2)] == ["Hello."] * 2
    assert [request.path for request in server.requests] == ["/v1/chat/completions", *["/v1/responses"] * 2]
    assert (server.bodies[2]["reasoning"], server.requests[2].headers["authorization"]) == (
        {"effort": "low"},
        "Bearer key-1",
    )


@pytest.mark.parametrize(
    ("kind", "refusal", "answer"),
    [
        (OpenAIChat, "Unsupported value: 'temperature' does not support 0.2 with this model.", whole("Hello.")),
        (
            OpenAIResponses,
            "Unsupported parameter: 'temperature' is not supported with this model.",
            responded("Hello."),
        ),
        (Anthropic, "`temperature` is deprecated for this model.", claude(HELLO)),
    ],
)
async def test_a_refused_temperature_is_left_out_from_then_on(kind, refusal, answer):
    async with serving(error(400, refusal), answer) as server:
        model = kind("m", base_url=server.url, api_key="k", temperature=0.2)
        for _ in range(2):
            await model.complete(asking())
    assert [body.get("temperature") for body in server.bodies] == [0.2, None, None]


async def test_an_enum_of_numbers_that_a_gateway_refuses_goes_in_words_and_is_still_enforced():
    def snooze(minutes: Literal[15, 30], unit: Literal["a", "b"] = "a") -> str:
        return "ok"

    refusal = error(400, "Invalid value at 'tools[0].parameters.properties[0].value.enum[0]' (TYPE_STRING), 15")
    async with serving(refusal, whole(tool_calls=[native("snooze", '{"minutes": 20}')]), whole("No.")) as server:
        result = await Agent(model=OpenAIChat("m", base_url=server.url), tools=[snooze]).run("Snooze")
    fields = server.bodies[-1]["tools"][0]["function"]["parameters"]["properties"]
    assert (fields["minutes"], fields["unit"]["enum"]) == (
        {"type": "integer", "description": "One of [15, 30]."},
        ["a", "b"],
    )
    assert result.calls[0].status == "failed"


@pytest.mark.parametrize(
    ("said", "seconds"),
    [
        ({"message": "Please retry in 14.5s.", "details": [{"retryDelay": "14s"}]}, 14.5),
        ({"code": "rate_limit_exceeded", "message": "Please try again in 1m30.5s."}, 90.5),
        ({"code": "rate_limit_exceeded", "message": "Please try again in 250ms."}, 0.25),
        ({"code": "429", "message": "Please retry after 7 seconds."}, 7),
        ({"message": "Try again in a moment."}, None),
    ],
)
def test_a_wait_is_read_from_an_errors_body(said, seconds):
    assert in_band(said).wait == seconds


def test_a_rate_limit_passes_but_a_days_quota_does_not():
    assert (in_band({"code": "rate_limit_exceeded"}).kind, in_band({"code": "rate_limit_exceeded"}).transient) == (
        "rate_limit",
        True,
    )
    daily = Failure(429, '{"quotaId": "GenerateRequestsPerDayPerProjectPerModel", "retryDelay": "9s"}')
    assert (daily.kind, daily.transient) == ("quota", False)


async def test_a_request_over_the_rate_limit_is_not_sent_again_unchanged():
    async with serving(error(429, "Request too large for m on tokens per min (TPM): Limit 30000")) as server:
        with pytest.raises(ContextTooLong, match="tokens a minute"):
            await OpenAIChat("m", base_url=server.url).complete(asking())
    assert len(server.bodies) == 1


async def test_the_providers_own_error_is_read_from_inside_openrouters():
    about = {"raw": json.dumps({"error": {"message": "At most 1 image."}}), "provider_name": "Crucible"}
    async with serving(
        web.json_response({"error": {"message": "Provider returned error", "metadata": about}}, status=400)
    ) as server:
        with pytest.raises(ModelError, match=r"\(Crucible\): At most 1 image"):
            await OpenAIChat("m", base_url=server.url).complete(asking())


def page(number: int) -> str:
    return "Some words of a long report. " * 200


def cutting(window, seen, *, ollama):
    """Drops the oldest messages until the prompt fits, and calls `page` four times."""

    async def reply(request, body):
        if request.path == "/api/ps":
            return web.json_response({"models": [{"name": "m:latest", "context_length": window}]})
        messages = body["messages"][1:]
        while len(messages) > 1 and len(json.dumps(messages)) // 4 > window:
            messages = messages[1:]
        seen.append(messages[0]["role"] == "user" and len(json.dumps(messages)) // 4 <= window)
        calls = [native("page", json.dumps({"number": len(seen)}), f"c{len(seen)}")] if len(seen) < 5 else None
        choice = {"message": {"content": None if calls else "Done.", "tool_calls": calls}, "finish_reason": "stop"}
        usage = {"prompt_tokens": min(len(json.dumps(messages)) // 4, window), "completion_tokens": 5}
        return web.json_response({"choices": [choice], "usage": usage, "system_fingerprint": ollama and "fp_ollama"})

    return reply


async def test_ollama_reached_by_any_address_is_asked_its_context_and_never_loses_the_question():
    seen = []
    async with serving(cutting(4096, seen, ollama=True)) as server:
        model = OpenAIChat("m", base_url=f"{server.url}/v1")
        result = await Agent(model=model, tools=[page]).run("Read it all.")
    assert (result.status, result.notices, seen, model.context_tokens) == ("completed", [], [True] * 5, 4096)
    assert server.bodies[-1]["temperature"] < 1


async def test_a_first_message_that_ollama_cut_is_not_answered():
    async with serving(cutting(2048, [], ollama=True)) as server:
        with pytest.raises(ContextTooLong, match="OLLAMA_CONTEXT_LENGTH"):
            await Agent(model=OpenAIChat("m", base_url=f"{server.url}/v1")).run(page(1) * 3)


@pytest.mark.parametrize(("window", "warned"), [(3500, True), (100_000, False)])
async def test_the_user_is_told_when_any_other_server_cuts_the_prompt(window, warned):
    async with serving(cutting(window, [], ollama=False)) as server:
        result = await Agent(model=OpenAIChat("m", base_url=server.url), tools=[page]).run("Read it all.")
    assert any("did not see all of the request" in notice for notice in result.notices) == warned
