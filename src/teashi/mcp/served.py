"""An MCP server whose only tool asks the agent."""

import asyncio
import base64
import logging
from dataclasses import asdict, replace
from importlib.metadata import version
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from mcp import types
from mcp.server import Server, ServerRequestContext
from mcp.shared.exceptions import MCPError
from pydantic_core import to_jsonable_python

from teashi.agent import Agent
from teashi.answer import invented_numbers
from teashi.core import tracing
from teashi.core.journal import Journal
from teashi.core.result import Result
from teashi.data.frame.files import PICTURES, File
from teashi.errors import TeashiError
from teashi.mcp.results import META
from teashi.plumbing.redact import mask, trace
from teashi.plumbing.threads import in_thread
from teashi.run.loop import run_turn
from teashi.run.turn import Turn
from teashi.text.names import wire_name

if TYPE_CHECKING:
    from starlette.requests import Request

    from teashi.doors.desk import Desk

_logger = logging.getLogger("teashi.mcp")
_PROGRESS_SECONDS = 10.0
_LARGEST_REPLY = 1_000_000  # bytes. The official Python client drops an event of over 1 MiB.
_PARAMETERS = {
    "type": "object",
    "properties": {"request": {"type": "string", "description": "What to do, complete in itself. It may hold CSV."}},
    "required": ["request"],
}


def build_server(agent: Agent, desk: "Desk | None" = None) -> Server[Any]:
    """With a desk, each call is a stored task. Without one, as on stdio, it runs at once and is forgotten."""
    name = wire_name(agent.name, stem="agent")
    about = agent.description or f"Ask the agent {agent.name}."
    tool = types.Tool(name=name, title=agent.name, description=about, input_schema=_PARAMETERS)

    async def list_tools(context: ServerRequestContext[Any], params: Any) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[tool])

    async def call_tool(
        context: ServerRequestContext[Any], params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        if params.name not in (name, agent.name):
            raise MCPError(types.INVALID_PARAMS, f"Unknown tool. The only one is {name}.")
        request = (params.arguments or {}).get("request")
        if not isinstance(request, str) or not request.strip():
            return _failure("request: say in words what the agent should do")
        reporting = asyncio.create_task(_keep_reporting_progress(context))
        try:
            if desk and context.request:
                return await _stored(desk, context.request, request)
            result = await run_turn(agent.settings, Turn(request, unattended=True), Journal())
            return await in_thread(lambda: _reply(result))
        except TeashiError as error:  # On stdio the caller is the operator, and may read any cause.
            return _failure(mask(str(error)))
        except Exception as error:
            _logger.error("%s failed.\n%s", agent.name, trace(error))
            return _failure("The agent failed with an internal error. The server's log has the details.")
        finally:
            reporting.cancel()

    return Server(agent.name, version=version("teashi"), on_list_tools=list_tools, on_call_tool=call_tool)


async def _stored(desk: "Desk", http: "Request", request: str) -> types.CallToolResult:
    from teashi.doors.showing import failure_in
    from teashi.doors.visitor import identify
    from teashi.doors.wire import refusal_for
    from teashi.tasks.types import Submission

    sent = Submission(request, trace=tracing.extract(dict(http.headers)), unattended=True)
    try:
        exchange = await desk.ask_once(identify(http, desk.access), sent)
        try:
            await http.state.reply.release()
            snapshot = await exchange.settle()
        finally:
            # If the client gave up or the task asks a question, nobody will ever answer it, so it is canceled.
            if not exchange.snapshot.run.ended and desk.service.accepting:
                await desk.withdraw(exchange.snapshot.run)
    except Exception as error:
        if (refusal := refusal_for(error)).retry_after:
            http.state.refusal = refusal
        return _failure(str(refusal))
    result = snapshot.result or Result("failed")
    if failure := failure_in(exchange):
        result = replace(result, status="failed", error=failure[1], notices=[])
    return await in_thread(lambda: _reply(result))


async def _keep_reporting_progress(context: ServerRequestContext[Any]) -> None:
    # Hosts give up on a silent call after about a minute, and a local model may need several.
    elapsed = 0.0
    while True:
        await asyncio.sleep(_PROGRESS_SECONDS)
        elapsed += _PROGRESS_SECONDS
        await context.session.report_progress(elapsed)


def _reply(result: Result) -> types.CallToolResult:
    text = result.text
    if result.status == "failed":
        text = result.error or text
    elif result.status == "input_required":
        needs = " ".join(
            asked.text or f"Approval of {asked.tool}, which is not possible here." for asked in result.pending
        )
        text = f"The agent needs more to go on. Send the whole request again, with the answer to this: {needs}"
    output = to_jsonable_python(result.output)
    extra = {
        "tables": [table.to_json() for table in result.tables],
        "unverified": [span.text for span in result.unverified],
        "invented": invented_numbers(result),
        "usage": asdict(result.usage),
    }
    reply = types.CallToolResult(
        content=[types.TextContent(text=part) for part in (text, *result.notices)],
        # Earlier versions of the protocol allow only an object here.
        structured_content=output if output is None or isinstance(output, dict) else {"result": output},
        is_error=result.status != "completed",
        _meta={META: extra},
    )
    room = _LARGEST_REPLY - len(reply.model_dump_json().encode())
    for file in result.files:
        block = _file_block(file)
        if (size := len(block.model_dump_json())) <= room:
            room -= size
        else:
            block = types.TextContent(text=f"{file.name} ({len(file.data):,} bytes) is too large to send over MCP.")
        reply.content.append(block)
    return reply


def _file_block(file: File) -> types.ContentBlock:
    data = base64.b64encode(file.data).decode()
    if file.media_type in PICTURES:
        return types.ImageContent(data=data, mime_type=file.media_type)
    resource = types.BlobResourceContents(uri=f"file:///{quote(file.name)}", mime_type=file.media_type, blob=data)
    return types.EmbeddedResource(resource=resource)


def _failure(text: str) -> types.CallToolResult:
    return types.CallToolResult(content=[types.TextContent(text=text)], is_error=True)
