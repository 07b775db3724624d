"""The calls of one step: they run at once, and are recorded in call order, so that a replay names the same values."""

from collections.abc import Mapping, Sequence

from teashi.core.budget import Budget
from teashi.core.journal import Diverged, Journal
from teashi.core.messages import ToolCall
from teashi.events import CallFinished
from teashi.plumbing.threads import together
from teashi.run.call import Execution, prepare
from teashi.run.discovery import Gathered
from teashi.run.settings import Settings
from teashi.run.toolbox import Toolbox
from teashi.run.transcript import Transcript
from teashi.run.turn import Turn
from teashi.tools.context import Context, Scope, Sink
from teashi.tools.results import Outcome


class ToolStep:
    def __init__(
        self,
        settings: Settings,
        turn: Turn,
        transcript: Transcript,
        toolbox: Toolbox,
        gathered: Gathered,
        journal: Journal,
        sink: Sink | None,
    ) -> None:
        self._settings, self._turn, self._transcript, self._journal, self._sink = (
            settings,
            turn,
            transcript,
            journal,
            sink,
        )
        self._toolbox, self._gathered = toolbox, gathered
        self._budget = Budget(settings.model.context_tokens)

    async def run(self, key: str, calls: Sequence[ToolCall]) -> None:
        await self._finish([self._execution(f"{key}.{index}", call) for index, call in enumerate(calls)])

    async def resume(self, key: str, answers: Mapping[str, bool | str], attached: tuple[str, ...]) -> None:
        """Go on with the waiting calls that a person has answered."""
        transcript, runs = self._transcript, []
        self._toolbox.offer(transcript.words, transcript.messages, transcript.values)  # Brings back the data tools.
        for index, call in enumerate(transcript.open_calls()):
            run, waiting = self._execution(f"{key}.{index}", call), transcript.waiting[call.id]
            # While a tool's source is down, its name is unknown or has passed to a namesake. It can be answered later.
            if self._gathered.problems and (run.attempt.tool is None or run.source != waiting.source):
                continue
            if run.resume(waiting, answers, attached):
                runs.append(run)
        await self._finish(runs)
        transcript.restore_order()

    def _execution(self, key: str, call: ToolCall) -> Execution:
        settings, transcript, turn = self._settings, self._transcript, self._turn
        attempt = prepare(call, self._toolbox.tools)
        scope = Scope(
            settings.name,
            key,
            transcript.values.view(),
            transcript.attachments,
            self._budget.page,
            turn.depth,
            self._journal,
            self._sink,
        )
        context = Context(turn.deps, transcript.message, turn.caller, scope)
        return Execution(
            attempt, context, self._budget, settings.tool_timeout, self._gathered.sources.get(attempt.tool)
        )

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
            self._transcript.add_outcome(run.attempt, outcomes[index])
        if faults:
            raise faults[0]

    def _report(self, runs: list[Execution], outcomes: dict[int, Outcome], reported: set[int]) -> None:
        """A call is reported as soon as it ends, unless its value's name depends on an earlier call still running."""
        earlier, known = len(self._transcript.values), True
        for index, run in enumerate(runs):
            if (outcome := outcomes.get(index)) is None:
                known = False
                continue
            if index not in reported and (known or not outcome.values):
                reported.add(index)
                call = run.attempt.ended(outcome, f"v{earlier + 1}" if outcome.values else None)
                run.context.scope.emit(CallFinished(self._settings.name, run.context.scope.key, call))
            earlier += len(outcome.values)
