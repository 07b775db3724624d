"""`POST /v1/chat/completions` and `GET /v1/models`."""

import time
import uuid
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import asdict, dataclass, field
from functools import partial
from typing import Any

from pydantic_core import to_json
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route

from teashi.core.messages import Usage
from teashi.core.result import Result
from teashi.doors.chat import Chat, Said
from teashi.doors.desk import Desk, Exchange
from teashi.doors.showing import as_markdown, attachments, failure_in, findings
from teashi.doors.visitor import identify
from teashi.doors.wire import event_stream, read_body, refusal_for
from teashi.gate.access import Refusal
from teashi.openai.front_ends import refuse_excerpts, side_reply
from teashi.openai.request import CompletionRequest
from teashi.plumbing.threads import in_thread
from teashi.tasks.shelf import sized

# Open WebUI fails on an event much longer than this, as a whole picture would be.
_CHUNK_CHARACTERS = 4000
_FAILURE_STATUSES = {"data": 400, "context": 400, "refused": 403, "canceled": 409}


@dataclass(frozen=True, slots=True)
class _Completion:
    text: str
    usage: Usage = field(default_factory=Usage)
    extra: dict[str, Any] = field(default_factory=dict)


_Finish = Callable[[], Awaitable[_Completion]]


def chat_routes(desk: Desk) -> list[BaseRoute]:
    agent = desk.service.agent
    listed = {"id": agent.name, "object": "model", "created": int(time.time()), "owned_by": "teashi"}

    async def models(request: Request) -> Response:
        return JSONResponse({"object": "list", "data": [listed]})

    async def model(request: Request) -> Response:
        if request.path_params["name"] == agent.name:
            return JSONResponse(listed)
        return _error_response(Refusal(404, f"The only model here is {agent.name}."))

    async def complete(request: Request) -> Response:
        try:
            return await _complete(desk, request)
        except Exception as error:
            if (refusal := refusal_for(error)).retry_after:
                desk.service.metrics.refused(refusal.status)
            return _error_response(refusal)

    return [
        Route("/v1/models", models),
        Route("/v1/models/{name:path}", model),
        Route("/v1/chat/completions", complete, methods=["POST"]),
    ]


async def _complete(desk: Desk, request: Request) -> Response:
    agent, body = desk.service.agent, await request.body()

    def read() -> tuple[CompletionRequest, Chat]:
        asked = read_body(CompletionRequest, body)
        return asked, asked.chat(identify(request, desk.access, asked.user or asked.safety_identifier), request.headers)

    asked, chat = await sized(len(body), read)
    finish: _Finish
    if (canned := side_reply(chat, request.headers)) is not None:
        id, finish = str(uuid.uuid4()), partial(_ready, canned)
    else:
        asked.check(structured=agent.settings.output_type is not None)
        refuse_excerpts(chat)
        exchange = await desk.converse(chat)
        id, finish = exchange.snapshot.run.id, partial(_finish, desk, chat, exchange, whole=not asked.stream)
    head = {"id": f"chatcmpl-{id}", "created": int(time.time()), "model": agent.name}
    if asked.stream:
        return event_stream(_chunks(head, finish, bool((asked.stream_options or {}).get("include_usage"))))
    done = await finish()
    message = {"role": "assistant", "content": done.text, "refusal": None}
    choice = {"index": 0, "message": message, "finish_reason": "stop", "logprobs": None}
    reply = {**head, "object": "chat.completion", "choices": [choice], "usage": _usage(done.usage), **done.extra}
    return Response(to_json(reply), media_type="application/json")


async def _ready(text: str) -> _Completion:
    return _Completion(text)


async def _finish(desk: Desk, chat: Chat, exchange: Exchange, *, whole: bool) -> _Completion:
    """`whole` adds the tables and files, which no event of a stream has room for."""
    snapshot = await exchange.settle()
    if failure := failure_in(exchange):
        raise Refusal(_FAILURE_STATUSES.get(failure[0], 500), failure[1], code=failure[0])
    result = snapshot.result or Result("failed")

    def build() -> _Completion:
        pending = [asdict(item) for item in result.pending]
        ours = findings(snapshot) | {"pending": pending} | (attachments(result) if whole else {})
        return _Completion(as_markdown(exchange), result.usage, {"teashi": ours})

    done = await in_thread(build) if result.state.values else build()
    await desk.remember(chat, Said("assistant", done.text), snapshot.run)
    return done


async def _chunks(head: dict[str, Any], finish: _Finish, with_usage: bool) -> AsyncIterator[bytes]:
    def chunk(delta: dict[str, str], reason: str | None = None, **extra: Any) -> bytes:
        choices = [{"index": 0, "delta": delta, "finish_reason": reason}]
        return _event({**head, "object": "chat.completion.chunk", "choices": choices, **extra})

    yield chunk({"role": "assistant", "content": ""})
    try:
        done = await finish()
    except Exception as error:
        yield _event(_error_body(refusal_for(error)))
    else:
        for start in range(0, len(done.text), _CHUNK_CHARACTERS):
            yield chunk({"content": done.text[start : start + _CHUNK_CHARACTERS]})
        yield chunk({}, "stop", **done.extra)
        if with_usage:
            yield chunk({}, choices=[], usage=_usage(done.usage))
    yield b"data: [DONE]\n\n"


def _event(data: dict[str, Any]) -> bytes:
    return b"data: %b\n\n" % to_json(data)


def _usage(usage: Usage) -> dict[str, Any]:
    return {
        "prompt_tokens": usage.input_tokens,
        "completion_tokens": usage.output_tokens,
        "total_tokens": usage.total_tokens,
        "prompt_tokens_details": {"cached_tokens": usage.cached_tokens},
    }


def _error_body(refusal: Refusal) -> dict[str, Any]:
    status = refusal.status
    kind = "rate_limit_error" if status == 429 else "invalid_request_error" if status < 500 else "server_error"
    return {"error": {"message": str(refusal), "type": kind, "param": None, "code": refusal.details.get("code")}}


def _error_response(refusal: Refusal) -> Response:
    # The official clients would send a failed request twice more, and its tools would run each time.
    headers = {"Retry-After": str(refusal.retry_after)} if refusal.retry_after else {"X-Should-Retry": "false"}
    return JSONResponse(_error_body(refusal), refusal.status, headers)
