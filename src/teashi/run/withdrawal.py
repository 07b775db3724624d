"""Takes a cancelled request back from the workers that wait with it, so that nobody can approve it there."""

import asyncio
import logging

from teashi.core.budget import Budget
from teashi.core.journal import Journal
from teashi.plumbing.redact import trace
from teashi.run.attempt import prepare
from teashi.run.current import CurrentRun
from teashi.run.discovery import gather_tools
from teashi.run.settings import Settings
from teashi.run.toolbox import Toolbox
from teashi.run.transcript import Transcript
from teashi.run.turn import Turn
from teashi.tools.context import Resumed

_SECONDS = 10


async def withdraw(settings: Settings, turn: Turn) -> None:
    """`turn.after` is the Result that waits. A worker that cannot be reached is logged, and goes on waiting."""
    transcript, budget = Transcript(settings.name, turn, None), Budget(settings.model.context_tokens)
    if not any(waiting.started for waiting in transcript.waiting.values()):
        return
    run = CurrentRun(settings, turn, transcript, budget, Journal(), None)
    try:
        async with asyncio.timeout(_SECONDS):
            gathered = await gather_tools(settings, run.journal, "")
            tools = Toolbox(gathered.tools, budget).tools
            for call in transcript.open_calls():
                attempt, waiting, context = prepare(call, tools), transcript.waiting[call.id], run.context(call.id)
                tool = attempt.tool
                if waiting.started and tool and tool.kind == "agent" and gathered.sources.get(tool) == waiting.source:
                    context.scope.resumed = Resumed(waiting.state, waiting.pending, {}, withdrawn=True)
                    await tool.call(attempt.arguments, context)
    except Exception as error:
        logging.getLogger("teashi").warning("A worker's task could not be cancelled.\n%s", trace(error))
