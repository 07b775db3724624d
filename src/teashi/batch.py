"""The calls of one step: they run at once, and are recorded in call order, so that a replay names the same values."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from teashi.budget import Budget
from teashi.calls import Execution, prepare
from teashi.discovery import Gathered
from teashi.events import CallFinished
from teashi.journal import Diverged, Journal
from teashi.messages import ToolCall
from teashi.threads import together
from teashi.tools.context import Context, Scope, Sink
from teashi.tools.results import Outcome
from teashi.tools.toolbox import Toolbox
from teashi.transcript import Transcript
from teashi.turn import Turn

if TYPE_CHECKING:
    from teashi.agent import Agent


class Caller:
    def __init__(
        self,
        agent: "Agent[Any]",
        turn: Turn,
        log: Transcript,
        toolbox: Toolbox,
        found: Gathered,
        journal: Journal,
        sink: Sink | None,
    ) -> None:
        self._agent, self._turn, self._log, self._journal, self._sink = agent, turn, log, journal, sink
        self._toolbox, self._found = toolbox, found
        self._budget = Budget(agent.resolved_model.context_tokens)

    async def run(self, key: str, calls: Sequence[ToolCall]) -> None:
        await self._finish([self._execution(f"{key}.{index}", call) for index, call in enumerate(calls)])

    async def resume(self, key: str, answers: Mapping[str, bool | str], attached: tuple[str, ...]) -> None:
        """Go on with the waiting calls that a person has answered."""
        log, runs = self._log, []
        self._toolbox.offer(log.words, log.messages, log.values)  # Brings back the data tools.
        for index, call in enumerate(log.open_calls()):
            run, waiting = self._execution(f"{key}.{index}", call), log.waiting[call.id]
            # While a tool's source is down, its name is unknown or has passed to a namesake. It can be answered later.
            if self._found.problems and (run.attempt.tool is None or run.source != waiting.source):
                continue
            if run.resume(waiting, answers, attached):
                runs.append(run)
        await self._finish(runs)
        log.restore_order()

    def _execution(self, key: str, call: ToolCall) -> Execution:
        agent, log, turn = self._agent, self._log, self._turn
        attempt = prepare(call, self._toolbox.tools)
        scope = Scope(
            agent.name,
            key,
            log.values.view(),
            log.attachments,
            self._budget.page,
            turn.depth,
            self._journal,
            self._sink,
        )
        context = Context(turn.deps, log.message, turn.caller, scope)
        return Execution(attempt, context, self._budget, agent.tool_timeout, self._found.sources.get(attempt.tool))

    async def _finish(self, runs: list[Execution]) -> None:
        """Every call ends, or pauses, before the run goes on."""
        outcomes: dict[int, Outcome] = {}
        reported: set[int] = set()
        faults: list[Diverged] = []

        async def one(index: int) -> None:
            try:
                outcomes[index] = await runs[index].run()
            except Diverged as fault:  # It fails the run, but what the others do must still be known.
                faults.append(fault)
                outcomes[index] = Outcome("failed", str(fault))
            if self._sink:
                self._report(runs, outcomes, reported)

        await (one(0) if len(runs) == 1 else together(map(one, range(len(runs)))))
        for index, run in enumerate(runs):
            self._log.add_outcome(run.attempt, outcomes[index])
        if faults:
            raise faults[0]

    def _report(self, runs: list[Execution], outcomes: dict[int, Outcome], reported: set[int]) -> None:
        """A call is reported as soon as it ends, unless its value's name depends on an earlier call still running."""
        earlier, known = len(self._log.values), True
        for index, run in enumerate(runs):
            if (outcome := outcomes.get(index)) is None:
                known = False
                continue
            if index not in reported and (known or not outcome.values):
                reported.add(index)
                call = run.attempt.ended(outcome, f"v{earlier + 1}" if outcome.values else None)
                run.context.scope.emit(CallFinished(self._agent.name, run.context.scope.key, call))
            earlier += len(outcome.values)
