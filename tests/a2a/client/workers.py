"""Workers that are not teashi: one written with a2a-sdk alone, and hand-made servers with the quirks of real ones."""

import asyncio
import json
import socket
from contextlib import asynccontextmanager, nullcontext

import uvicorn
from a2a.helpers import new_task_from_user_message
from a2a.server.agent_execution import AgentExecutor
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.routes import create_agent_card_routes, create_jsonrpc_routes, create_rest_routes
from a2a.server.tasks import InMemoryTaskStore, TaskUpdater
from a2a.types import a2a_pb2 as pb
from aiohttp import web
from starlette.applications import Starlette

from teashi import Agent
from teashi.a2a import RemoteAgent
from teashi.testing import ScriptedModel, call


def planner(remote, *later, **options):
    """Sends the user's words to the one worker and relays its answer."""
    remote = RemoteAgent(remote, **options) if isinstance(remote, str) else remote

    def delegate(request):
        return call(request.tools[0].name, request=request.words) if request.tools else "no worker"

    def repeat(request):
        return request.messages[-1].text

    return Agent(name="planner", model=ScriptedModel(delegate, *(later or [repeat])), tools=[remote], relay=not later)


class SdkWorker(AgentExecutor):
    def __init__(self, work):
        self.work, self.messages, self.cancelled, self.url = work, [], asyncio.Event(), ""

    async def execute(self, context, event_queue):
        self.messages.append(context.message)
        task = context.current_task or new_task_from_user_message(context.message)
        if not context.current_task:
            await event_queue.enqueue_event(task)
        updater = TaskUpdater(event_queue, task.id, task.context_id)
        await updater.start_work()
        await self.work(context, updater)

    async def cancel(self, context, event_queue):
        self.cancelled.set()
        await TaskUpdater(event_queue, context.task_id, context.context_id).cancel()


def answering(*parts):
    async def work(context, updater):
        await updater.add_artifact([pb.Part(text=part) if isinstance(part, str) else part for part in parts])
        await updater.complete()

    return work


@asynccontextmanager
async def sdk_worker(work, *, binding="JSONRPC", version="1.0", streaming=True, modes=("text/plain",), name="worker"):
    worker = SdkWorker(work)
    listener = socket.create_server(("127.0.0.1", 0))
    worker.url = address = f"http://127.0.0.1:{listener.getsockname()[1]}"
    if binding == "GRPC":
        import grpc

        rpc = grpc.aio.server()
        address = f"127.0.0.1:{rpc.add_insecure_port('127.0.0.1:0')}"
    card = pb.AgentCard(
        name=name,
        description="Does the work.",
        version="1",
        supported_interfaces=[pb.AgentInterface(url=address, protocol_binding=binding, protocol_version=version)],
        capabilities=pb.AgentCapabilities(streaming=streaming),
        default_input_modes=modes,
        skills=[pb.AgentSkill(id="s", name="Adding", description="Adds numbers.", examples=["1足す2は？"])],
    )
    handler = DefaultRequestHandler(worker, InMemoryTaskStore(), card)
    routes = create_agent_card_routes(card)
    if binding == "JSONRPC":
        routes += create_jsonrpc_routes(handler, "/", enable_v0_3_compat=version == "0.3")
    elif binding == "HTTP+JSON":
        routes += create_rest_routes(handler, enable_v0_3_compat=version == "0.3")
    else:
        from a2a.server.request_handlers import GrpcHandler
        from a2a.types.a2a_pb2_grpc import add_A2AServiceServicer_to_server

        add_A2AServiceServicer_to_server(GrpcHandler(handler), rpc)
        await rpc.start()
    server = uvicorn.Server(uvicorn.Config(Starlette(routes=routes), log_config=None, timeout_graceful_shutdown=1))
    server.capture_signals = nullcontext
    serving = asyncio.create_task(server.serve([listener]))
    try:
        yield worker
    finally:
        server.should_exit = True
        await serving
        if binding == "GRPC":
            await rpc.stop(None)


class Site:
    """Serves `routes`, each "METHOD /path" to JSON or to an async handler, and records what it is asked."""

    def __init__(self, routes=None):
        self.routes, self.requests, self.url = routes or {}, [], ""

    async def __aenter__(self):
        self._runner = web.ServerRunner(web.Server(self._handle), shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    @property
    def posted(self):
        return [request["json"] for request in self.requests if request.method == "POST"]

    async def _handle(self, request):
        request["json"] = await request.json() if request.can_read_body else None
        request["peer"] = request.transport.get_extra_info("peername")
        self.requests.append(request)
        found = self.routes.get(f"{request.method} {request.path}")
        if found is None:
            return web.Response(status=404)
        found = await found(request) if callable(found) else found
        return found if isinstance(found, web.StreamResponse) else web.json_response(found)


CARD = "GET /.well-known/agent-card.json"


def card(url="/", streaming=False, **more):
    interface = {"url": url, "protocolBinding": "JSONRPC", "protocolVersion": "1.0"}
    return {"name": "worker", "supportedInterfaces": [interface], "capabilities": {"streaming": streaming}, **more}


def task(state="COMPLETED", *parts, **more):
    artifacts = [{"artifactId": "a", "parts": [{"text": p} if isinstance(p, str) else p for p in parts]}]
    status = {"state": f"TASK_STATE_{state}"}
    return {"id": "t1", "contextId": "c1", "status": status, "artifacts": artifacts if parts else [], **more}


def rpc(result):
    return {"jsonrpc": "2.0", "id": 1, "result": result}


def replying(*parts, **more):
    return Site({CARD: card(**more), "POST /": rpc({"task": task("COMPLETED", *parts)})})


async def stream(request, *events):
    response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
    await response.prepare(request)
    for event in events:
        await response.write(f"data: {json.dumps(rpc(event))}\n\n".encode())
    return response


def chunk(text, append, artifact="a"):
    update = {"taskId": "t1", "artifact": {"artifactId": artifact, "parts": [{"text": text}]}, "append": append}
    return {"artifactUpdate": update}


def status(state):
    return {"statusUpdate": {"taskId": "t1", "status": {"state": f"TASK_STATE_{state}"}}}
