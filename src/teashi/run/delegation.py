"""A local agent as another's tool."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from teashi.core.result import Result, WorkerContext
from teashi.data.values.value import Value
from teashi.plumbing.threads import in_thread
from teashi.run.handover import hand_over
from teashi.run.loop import run_turn
from teashi.run.settings import Settings
from teashi.run.turn import Turn
from teashi.run.withdrawal import withdraw
from teashi.tools.agents import agent_tool
from teashi.tools.context import Context, Pause
from teashi.tools.results import WorkerResult
from teashi.tools.tool import Tool


def local_tool(name: str, description: str, examples: Iterable[str], settle: Callable[[], Settings]) -> Tool:
    """`settle` gives the worker's settings. It is called on first use, so that defining an agent loads no model."""

    async def send(request: str, values: list[Value], context: Context) -> WorkerResult:
        scope, settings = context.scope, settle()
        sent = tuple(value.name for value in values)

        def stopped(result: Result[Any]) -> None:
            scope.worker = WorkerContext(state=result.state, sent=sent)
            scope.notices += result.notices
            scope.if_cut_short = " ".join(result.notices)

        turn = Turn(
            deps=context.deps,
            caller=context.caller,
            user=context.user,
            served=scope.served,
            depth=scope.depth + 1,
            prefix=f"{scope.key}/",
            on_stop=stopped,
        )
        if resumed := scope.resumed:
            files, after = (
                [scope.values[name] for name in resumed.attached],
                await in_thread(partial(Result.from_json, resumed.state)),
            )
            if resumed.withdrawn:
                await withdraw(settings, replace(turn, after=after))
                return WorkerResult(failed=True)
            turn = replace(turn, files=files, after=after, answers=resumed.answers, decided_by=resumed.decided_by)
            sent = resumed.attached or sent
        elif (earlier := scope.worker) and earlier.state and _follows_up(settings):
            files = [] if sent == earlier.sent else values  # the worker still has those it was sent last
            turn = replace(turn, prompt=request, files=files, after=Result("completed", state=earlier.state))
            sent = sent or earlier.sent
        else:
            turn = replace(turn, prompt=request, files=values)
        result = await run_turn(settings, turn, scope.journal, scope.sink)
        if result.status == "input_required":
            scope.worker = None
            raise Pause(result.pending, await in_thread(result.to_json))
        scope.worker = WorkerContext(state=result.state, sent=sent)
        scope.notices += result.notices
        return hand_over(result, structured=settings.output_type is not None)

    return agent_tool(name, description or f"Ask the agent {name}.", examples, send)


def _follows_up(settings: Settings) -> bool:
    """A recording made when each request to a worker stood alone can only be replayed in that way."""
    return not getattr(settings.model, "requests_stand_alone", False)
