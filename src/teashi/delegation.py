"""A local agent as another's tool."""

from typing import TYPE_CHECKING, Any

from teashi.answer import strip_added
from teashi.data.values import Value
from teashi.loop import run_turn
from teashi.result import Result
from teashi.tools.agents import agent_tool
from teashi.tools.context import Context, Pause
from teashi.tools.results import WorkerResult
from teashi.tools.tool import Tool
from teashi.turn import Turn

if TYPE_CHECKING:
    from teashi.agent import Agent


def local_tool(agent: "Agent[Any]") -> Tool:
    async def send(request: str, values: list[Value], context: Context) -> WorkerResult:
        scope = context.scope
        resumed = scope.resumed
        turn = Turn(
            "" if resumed else request,
            () if resumed else values,
            Result.from_json(resumed.state) if resumed else None,
            resumed.answers if resumed else {},
            context.deps,
            context.caller,
            scope.depth + 1,
            prefix=f"{scope.key}/",
        )
        result = await run_turn(agent, turn, scope.journal, scope.sink)
        if result.status == "input_required":
            raise Pause(result.pending, result.to_json())
        scope.notices += result.notices
        files = [v for v in result.state.values if v.name in result.state.fresh and v.media_type and v.kind != "table"]
        return WorkerResult(
            strip_added(result.text),
            [*result.tables, *files, *([] if result.output is None or agent.output_type else [result.output])],
            failed=result.status == "failed",
            unverified=[span.text for span in result.unverified],
            usage=result.usage,
        )

    return agent_tool(agent.name, agent.description or f"Ask the agent {agent.name}.", agent.examples, send)
