"""A few small requests that show what a model can do, and which settings would help it."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Awaitable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Literal

from teashi.core.messages import AssistantMessage, ToolMessage, UserMessage
from teashi.core.model import Model, Reply, Request, ToolSpec
from teashi.errors import ModelError
from teashi.models.chat.model import MODES, OpenAIChat
from teashi.models.local import LocalModel

_Status = Literal["ok", "warn", "fail"]
_Outcome = tuple[_Status, str, str]
"""Status, detail and advice."""

_WEATHER = ToolSpec(
    "get_weather",
    "The current weather in one city.",
    {"type": "object", "properties": {"location": {"type": "string"}}, "required": ["location"]},
    {"Is it raining in Paris?": {"location": "Paris"}, "How warm is Cairo today?": {"location": "Cairo"}},
)
_ONE_CITY = "What is the weather in Tokyo?"
_DEGREES = "27"
_ANSWER = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
_WINDOW_KEYS = ("max_model_len", "context_length", "context_window", "n_ctx")
_CRAMPED = 8192
# Room to reason, but a small model that never stops must not fill its whole context.
_MAX_TOKENS = 1024
_RAMBLING = 300
"""Characters. No probe needs a longer answer."""
_LOADING = 4
"""The first request may take this many times longer, as the server may have to load the model."""


@dataclass(frozen=True, slots=True)
class ProbeFinding:
    probe: str
    status: _Status
    detail: str
    advice: str = ""


async def examine(model: Model, seconds: float) -> AsyncIterator[ProbeFinding]:
    """No request but the first takes more than `seconds`, and the first that runs out of time ends the probing."""
    if isinstance(model, OpenAIChat):
        model = model.capped(_MAX_TOKENS)
    began = time.monotonic()
    patience = "If the model is just slow, raise --timeout."
    try:
        # The embedded model may first have to be downloaded.
        streams = await _streams(model, None if isinstance(model, LocalModel) else _LOADING * seconds)
    except ModelError as error:
        names = ", ".join(list(await _listed(model))[:20])
        yield ProbeFinding("reachable", "fail", str(error), names and f"The server lists these models: {names}.")
        return
    except TimeoutError:
        yield ProbeFinding("reachable", "fail", f"nothing came for {_LOADING * seconds:g} s", patience)
        return
    yield ProbeFinding("reachable", "ok", f"answered in {time.monotonic() - began:.1f} s")
    if streams:
        yield ProbeFinding("streaming", "ok", "the answer came in pieces")
    else:
        yield ProbeFinding("streaming", "warn", "the answer came in one piece, so no draft can be shown")
    try:
        async for finding in _abilities(model, seconds):
            yield finding
    except TimeoutError:
        yield ProbeFinding(
            "speed", "fail", f"a short request took over {seconds:g} s, so the rest were not sent", patience
        )
    yield await _window(model)


async def _streams(model: Model, seconds: float | None) -> bool:
    """Whether the answer comes in pieces. Two pieces are proof, so the request is then cancelled."""
    pieces: list[str] = []

    def count(kind: str, text: str) -> None:
        pieces.append(kind)
        if streams() and not limit.expired():
            limit.reschedule(0)

    def streams() -> bool:
        return pieces.count("text") > 1 or pieces.count("reasoning") > 1

    try:
        async with asyncio.timeout(seconds) as limit:
            await model.complete(_asking("Count from one to ten in words."), count)
    except TimeoutError:
        if not streams():
            raise
    return streams()


async def _ask(model: Model, request: Request, seconds: float) -> Reply:
    """A model that rambles gets a third of the time, and what it has said by then counts as its answer."""
    said = ""

    def listen(kind: str, text: str) -> None:
        nonlocal said
        said = said + text if kind == "text" else "" if kind == "discard" else said
        if len(said) > _RAMBLING and not limit.expired():
            limit.reschedule(began + seconds / 3)

    began = asyncio.get_running_loop().time()
    try:
        async with asyncio.timeout(seconds) as limit:
            return await model.complete(request, listen)
    except TimeoutError:
        if len(said) > _RAMBLING:
            return Reply(AssistantMessage(said))
        raise


async def _abilities(model: Model, seconds: float) -> AsyncIterator[ProbeFinding]:
    finding, reply = await _tool_call(model, seconds)
    working, label = model, ""
    if reply is None and isinstance(model, OpenAIChat):
        with suppress(ModelError, TimeoutError):
            finding = replace(finding, detail=await _dropped_tools(model, seconds) or finding.detail)
        for mode in MODES[MODES.index(model.mode) + 1 :]:
            working = model.in_mode(mode)
            with suppress(TimeoutError):
                reply = (await _tool_call(working, seconds))[1]
            if reply:
                finding = replace(finding, advice=f'Use mode="{mode}" (TEASHI_MODE={mode}). The call worked that way.')
                label = f"in {mode} mode, "
                break
    yield finding
    if reply:
        yield await _guarded("result round trip", _round_trip(working, reply, seconds), label)
        yield await _guarded("parallel calls", _parallel(working, seconds), label)
    yield await _guarded("schema output", _schema(model, seconds))


async def _dropped_tools(model: OpenAIChat, seconds: float) -> str | None:
    brief = model.capped(16)
    counted = (await _ask(brief, _asking(_ONE_CITY, _WEATHER), seconds)).usage.input_tokens
    if counted and counted == (await _ask(brief, _asking(_ONE_CITY), seconds)).usage.input_tokens:
        return f"the server silently drops tools: the prompt is {counted} tokens with and without them"
    return None


async def _guarded(probe: str, check: Awaitable[_Outcome], label: str = "") -> ProbeFinding:
    try:
        status, detail, advice = await check
    except ModelError as error:
        status, detail, advice = "fail", str(error), ""
    return ProbeFinding(probe, status, label + detail, advice)


def _asking(words: str, *tools: ToolSpec) -> Request:
    return Request("Use a tool when one fits. Be brief.", [UserMessage(words)], tools, words=words)


def _places(reply: Reply) -> list[str]:
    calls = [call for call in reply.message.calls if call.name == _WEATHER.name and not call.fault]
    return [place for call in calls if isinstance(place := call.arguments.get("location"), str)]


async def _tool_call(model: Model, seconds: float) -> tuple[ProbeFinding, Reply | None]:
    """The reply too, if it made the call."""
    advice = "Choose a model that can call tools."
    try:
        reply = await _ask(model, _asking(_ONE_CITY, _WEATHER), seconds)
        if places := _places(reply):
            if reply.repairs:
                advice = "This works, but a tool-call parser for this model on the server would be safer."
                return ProbeFinding("tool call", "warn", f"only after repair: {reply.repairs[0]}", advice), reply
            return ProbeFinding("tool call", "ok", f"get_weather(location={places[0][:40]!r})"), reply
        if reply.retry or reply.message.calls:
            detail = "the model's reply was neither a usable call nor an answer"
        else:
            detail = f"the model answered without calling the tool: {reply.message.text[:80]!r}"
    except ModelError as error:
        detail = str(error)
    return ProbeFinding("tool call", "fail", detail, advice), None


async def _round_trip(model: Model, called: Reply, seconds: float) -> _Outcome:
    request = _asking(_ONE_CITY, _WEATHER)
    calls = tuple(replace(call, id=call.id or f"probe000{at}") for at, call in enumerate(called.message.calls))
    turn = replace(called.message, calls=calls)
    results = [ToolMessage(call.id, call.name, f"Sunny, {_DEGREES} degrees.") for call in calls]
    reply = await _ask(model, replace(request, messages=[*request.messages, turn, *results]), seconds)
    if _DEGREES in reply.message.text and not reply.message.calls:
        return "ok", "the answer used the tool's result", ""
    advice = 'Use mode="guided" (TEASHI_MODE=guided), in which code presents the result, or a larger model.'
    detail = "called the tool again" if reply.message.calls else f"answered {reply.message.text[:80]!r}"
    return "fail", f"given the tool's result, the model {detail}", advice


async def _parallel(model: Model, seconds: float) -> _Outcome:
    count = len(_places(await _ask(model, _asking("What is the weather in Tokyo and in Osaka?", _WEATHER), seconds)))
    if count > 1:
        return "ok", f"{count} calls in one step", ""
    return "warn", "two questions did not get two calls in one step, so work will not run concurrently", ""


async def _schema(model: Model, seconds: float) -> _Outcome:
    request = _asking("Which city is the capital of Japan?")
    instructions = f"Answer only with JSON of this schema: {json.dumps(_ANSWER)}"
    text = (await _ask(model, replace(request, instructions=instructions, output_schema=_ANSWER), seconds)).message.text
    try:
        if isinstance(json.loads(text)["city"], str):
            return "ok", "the answer was JSON of the schema", ""
    except (ValueError, LookupError, TypeError):
        pass
    return "warn", f"the schema is not enforced, so output= may take retries: {text[:80]!r}", ""


async def _window(model: Model) -> ProbeFinding:
    listed = await _listed(model)
    # llama.cpp answers to any name, and lists its one model by its file.
    entry = next(iter(listed.values())) if len(listed) == 1 else listed.get(model.name, {})
    facts = {**entry, **(entry["meta"] if isinstance(entry.get("meta"), dict) else {})}
    served = next((facts[key] for key in _WINDOW_KEYS if isinstance(facts.get(key), int)), None)
    assumed = model.context_tokens
    if isinstance(model, OpenAIChat) and (loaded := await model.loaded_context()):
        served = loaded
        if loaded < _CRAMPED:
            advice = "Start Ollama with OLLAMA_CONTEXT_LENGTH=32768, and set TEASHI_CONTEXT_TOKENS to match."
            return ProbeFinding("context", "warn", f"Ollama gives {loaded:,} tokens, and cuts a longer prompt", advice)
    if served and not assumed <= served < 2 * assumed:
        detail = f"the server gives {served:,} tokens, but {assumed:,} are assumed"
        return ProbeFinding("context", "warn", detail, f"Set context_tokens={served} (TEASHI_CONTEXT_TOKENS={served}).")
    if assumed < _CRAMPED and isinstance(model, OpenAIChat):
        advice = "Enlarge the server's context (Ollama: OLLAMA_CONTEXT_LENGTH) and set TEASHI_CONTEXT_TOKENS to match."
        return ProbeFinding("context", "warn", f"{assumed:,} tokens leave little room for tools and results", advice)
    unchecked = " (assumed; the server does not say)" if isinstance(model, OpenAIChat) and not served else ""
    return ProbeFinding("context", "ok", f"{assumed:,} tokens{unchecked}")


async def _listed(model: Model) -> dict[str, dict[str, Any]]:
    return await model.catalogue() if isinstance(model, OpenAIChat) else {}
