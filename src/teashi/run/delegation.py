"""A local agent as another's tool."""

from collections.abc import Callable, Iterable

from teashi.core.result import Result
from teashi.data.values.value import Value
from teashi.run.handover import hand_over
from teashi.run.loop import run_turn
from teashi.run.settings import Settings
from teashi.run.turn import Turn
from teashi.tools.agents import agent_tool
from teashi.tools.context import Context, Pause
from teashi.tools.results import WorkerResult
from teashi.tools.tool import Tool


def local_tool(name: str, description: str, examples: Iterable[str], settle: Callable[[], Settings]) -> Tool:
    """`settle` gives the worker's settings. It is called on first use, so that defining an agent loads no model."""

    async def send(request: str, values: list[Value], context: Context) -> WorkerResult:
        scope, settings = context.scope, settle()
        resumed = scope.resumed
        turn = Turn(
            "" if resumed else request,
            [scope.values[name] for name in resumed.attached] if resumed else values,
            Result.from_json(resumed.state) if resumed else None,
            resumed.answers if resumed else {},
            context.deps,
            context.caller,
            scope.depth + 1,
            prefix=f"{scope.key}/",
        )
        result = await run_turn(settings, turn, scope.journal, scope.sink)
        if result.status == "input_required":
            raise Pause(result.pending, result.to_json())
        scope.notices += result.notices
        return hand_over(result, structured=settings.output_type is not None)

    return agent_tool(name, description or f"Ask the agent {name}.", examples, send)
