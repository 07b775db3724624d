"""A local agent as another's tool."""

from collections.abc import Callable, Iterable
from typing import Any

from teashi.answer import strip_added
from teashi.core.result import Result
from teashi.data.values.value import Value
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
        state = result.state
        named = {value.name: value for value in state.values}
        # A table that came as a file goes on as that file.
        data: list[Any] = [named[name] if named[name].media_type else named[name].table() for name in state.tables]
        data += [named[name] for name in state.fresh if named[name].media_type and named[name].kind != "table"]
        text = strip_added(result.text)
        if result.output is not None:
            data.append(result.output)
            text = "" if settings.output_type else text  # which is the same, as JSON
        if result.status == "failed" and (ran := [call.tool for call in result.calls if call.status == "completed"]):
            text += f" Before that, it ran {', '.join(dict.fromkeys(ran))}."
        unverified = [span.text for span in result.unverified]
        return WorkerResult(text, data, failed=result.status == "failed", unverified=unverified, usage=result.usage)

    return agent_tool(name, description or f"Ask the agent {name}.", examples, send)
