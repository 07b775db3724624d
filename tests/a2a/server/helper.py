"""A server on a free port, and a caller that speaks JSON-RPC to it without the SDK."""

import asyncio
import inspect
import json
import uuid
from contextlib import asynccontextmanager

import aiohttp

from teashi.a2a import create_app
from teashi.server.hosting import listening

ACTIVE = ("submitted", "working")


class Failure(Exception):
    def __init__(self, error):
        super().__init__(error["message"])
        self.code = error["code"]


def message(text=None, *parts, id=None, **fields):
    parts = [{"text": text}, *parts] if text is not None else list(parts)
    return {"messageId": id or str(uuid.uuid4()), "role": "ROLE_USER", "parts": parts, **fields}


def state(task):
    return task["status"]["state"].removeprefix("TASK_STATE_").lower()


def said(task):
    parts = task["artifacts"][0]["parts"] if "artifacts" in task else task["status"]["message"]["parts"]
    return parts[0]["text"]


def pending(task):
    return [part["data"] for part in task["status"]["message"]["parts"] if "data" in part]


async def until(condition, seconds=90):
    async with asyncio.timeout(seconds):
        while True:
            outcome = condition()
            if outcome := await outcome if inspect.isawaitable(outcome) else outcome:
                return outcome
            await asyncio.sleep(0.03)


class Caller:
    def __init__(self, url, http, token=None):
        self.url, self.http = url, http
        self.headers = {"A2A-Version": "1.0", **({"Authorization": f"Bearer {token}"} if token else {})}

    def using(self, token):
        return Caller(self.url, self.http, token)

    def post(self, method, params, **headers):
        body = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        return self.http.post(f"{self.url}/", json=body, headers={**self.headers, **headers})

    async def call(self, method, **params):
        async with self.post(method, params) as response:
            return _result(await response.json(content_type=None))

    async def stream(self, method, **params):
        async with self.post(method, params) as response:
            if response.content_type != "text/event-stream":
                _result(await response.json(content_type=None))
            async for line in response.content:
                if line.startswith(b"data:"):
                    yield _result(json.loads(line[5:]))

    async def send(self, text=None, *parts, configuration=None, **fields):
        sent = message(text, *parts, **fields)
        return (await self.call("SendMessage", message=sent, configuration=configuration or {}))["task"]

    async def start(self, text, *parts, **fields):
        return (await self.send(text, *parts, configuration={"returnImmediately": True}, **fields))["id"]

    async def get(self, task_id):
        return await self.call("GetTask", id=task_id)

    async def settled(self, task_id):
        async def check():
            task = await self.get(task_id)
            return state(task) not in ACTIVE and task

        return await until(check)

    async def count(self, state=None):
        wanted = {"status": f"TASK_STATE_{state.upper()}"} if state else {}
        return (await self.call("ListTasks", pageSize=1, **wanted))["totalSize"]


def _result(reply):
    if "error" in reply:
        raise Failure(reply["error"])
    return reply["result"]


def session():
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0), read_bufsize=2**20)


@asynccontextmanager
async def serving(agent, db="memory", *, port=0, grpc_port=None, grace=0, **options):
    app = create_app(agent, db=db, **options)
    async with session() as http, listening(app, port=port, grpc_port=grpc_port, grace=grace) as url:
        yield Caller(url, http)
