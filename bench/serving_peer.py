"""The same agent on a2a-sdk's own handler and database store, with openai-agents. Takes the database's path."""

import os
import socket
import sys

os.environ.update(
    OPENAI_AGENTS_DISABLE_TRACING="1", OTEL_SDK_DISABLED="true", OTEL_INSTRUMENTATION_A2A_SDK_ENABLED="false"
)

import uvicorn
from a2a.helpers import new_task_from_user_message
from a2a.server.agent_execution import AgentExecutor
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.routes import create_jsonrpc_routes
from a2a.server.tasks import DatabaseTaskStore, TaskUpdater
from a2a.types import AgentCapabilities, AgentCard, Part
from agents import Agent, OpenAIChatCompletionsModel, Runner, function_tool, set_tracing_disabled
from openai import AsyncOpenAI
from sqlalchemy.ext.asyncio import create_async_engine
from starlette.applications import Starlette


async def add(a: int, b: int) -> int:
    """Add two integers."""
    return a + b


async def pay(a: int, b: int) -> int:
    """Pay."""
    return a + b


set_tracing_disabled(True)
model = OpenAIChatCompletionsModel("mock", AsyncOpenAI(base_url=os.environ["MOCK_URL"], api_key="mock"))
tools = [function_tool(add), function_tool(pay)]
agent = Agent(name="calc", instructions="You are a calculator.", model=model, tools=tools)


class Executor(AgentExecutor):
    async def execute(self, context, event_queue):
        await event_queue.enqueue_event(new_task_from_user_message(context.message))
        updater = TaskUpdater(event_queue, context.task_id, context.context_id)
        await updater.start_work()
        result = await Runner.run(agent, context.get_user_input())
        await updater.add_artifact([Part(text=result.final_output)])
        await updater.complete()

    async def cancel(self, context, event_queue):
        raise NotImplementedError


store = DatabaseTaskStore(create_async_engine(f"sqlite+aiosqlite:///{sys.argv[1]}"))
card = AgentCard(name="calc", capabilities=AgentCapabilities(streaming=True))
handler = DefaultRequestHandler(agent_executor=Executor(), task_store=store, agent_card=card)
listener = socket.create_server(("127.0.0.1", 0))
listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
print(f"Serving calc at http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
uvicorn.Server(uvicorn.Config(Starlette(routes=create_jsonrpc_routes(handler, "/")), log_level="error")).run([listener])
