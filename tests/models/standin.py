"""A loopback server that sends whatever bytes a test gives it, and the pieces that such replies are made of."""

import json
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from aiohttp import web

from teashi.core.messages import UserMessage
from teashi.models import Request, ToolSpec

WEATHER = ToolSpec(
    "get_weather",
    "Forecast for a place.",
    {
        "type": "object",
        "properties": {"location": {"type": "string"}, "days": {"type": "integer"}},
        "required": ["location"],
    },
)
CITIES = ToolSpec("list_cities", "The known cities.", {"type": "object"})


def asking(*messages, tools=(WEATHER, CITIES), **options):
    return Request("Be brief.", [UserMessage("Weather?"), *messages], tools, **options)


@dataclass
class StandIn:
    replies: list
    url: str = ""
    bodies: list = field(default_factory=list)
    requests: list = field(default_factory=list)


@asynccontextmanager
async def serving(*replies):
    """Each reply is a Response, or an async function of (request, body) that gives one. The last one repeats."""
    server = StandIn(list(replies))

    async def handle(request):
        body = await request.json() if request.can_read_body else None
        server.bodies.append(body)
        server.requests.append(request)
        reply = server.replies.pop(0) if len(server.replies) > 1 else server.replies[0]
        if callable(reply):
            return await reply(request, body)
        return web.Response(status=reply.status, body=reply.body, headers=reply.headers)

    app = web.Application()
    app.router.add_route("*", "/{path:.*}", handle)
    runner = web.AppRunner(app, shutdown_timeout=0.01)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    server.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
    try:
        yield server
    finally:
        await runner.cleanup()


def sse(*events, named=False):
    def line(event):
        name = f"event: {event['type']}\n" if named else ""
        return f"{name}data: {event if isinstance(event, str) else json.dumps(event, ensure_ascii=False)}\n\n"

    return web.Response(body="".join(map(line, events)).encode(), content_type="text/event-stream")


def chunk(delta, finish=None):
    return {"choices": [{"index": 0, "delta": delta, "finish_reason": finish}]}


def streamed(*deltas, finish="stop"):
    return sse(*map(chunk, deltas), chunk({}, finish), "[DONE]")


def whole(content=None, *, finish="stop", usage=None, **message):
    choice = {"index": 0, "message": {"role": "assistant", "content": content, **message}, "finish_reason": finish}
    return web.json_response({"choices": [choice], "usage": usage})


def native(name="get_weather", arguments='{"location": "Kochi"}', id="call_1", **extra):
    return {"id": id, "type": "function", "function": {"name": name, "arguments": arguments}, **extra}


def error(status, message, **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return web.json_response({"error": {"message": message}}, status=status, headers=headers)


class Screen:
    """An OnDelta that keeps what a user would be looking at, and everything that was ever shown."""

    def __init__(self):
        self.text = self.ever = self.reasoning = ""

    def __call__(self, kind, text):
        if kind == "reasoning":
            self.reasoning += text
        else:
            self.text = self.text + text if kind == "text" else ""
            self.ever += text
