"""The calls of one step: they run at once, and are recorded in call order, so that a replay names the same values."""

from collections.abc import Mapping, Sequence

from teashi.core.journal import Diverged
from teashi.core.messages import ToolCall
from teashi.plumbing.threads import together
from teashi.run.attempt import prepare
from teashi.run.call import Execution
from teashi.run.current import CurrentRun
from teashi.run.discovery import Gathered
from teashi.run.toolbox import Toolbox
from teashi.tools.results import Outcome

_MOST_DENIALS = 10
"""In an unattended run, approvals are denied only this often, since a model may keep asking."""


class ToolStep:
    def __init__(self, run: CurrentRun, toolbox: Toolbox, gathered: Gathered) -> None:
        self._run, self._transcript, self._toolbox, self._gathered = run, run.transcript, toolbox, gathered
        self._denials = 0

    async def run(self, key: str, calls: Sequence[ToolCall]) -> None:
        await self._finish([self._execution(f"{key}.{index}", call) for index, call in enumerate(calls)])
        if self._transcript.waiting:
            await self._deny_if_unattended()

    async def resume(self, key: str, answers: Mapping[str, bool | str]) -> None:
        """Go on with the waiting calls that a person has answered."""
        await self._resume(key, answers)
        await self._deny_if_unattended()

    async def _deny_if_unattended(self) -> None:
        while self._run.turn.unattended and self._denials < _MOST_DENIALS:
            if not (denials := {item.id: False for item in self._transcript.pending if item.kind == "approval"}):
                return
            self._denials += 1
            await self._resume(f"{self._run.turn.prefix}r{self._denials}", denials)

    async def _resume(self, key: str, answers: Mapping[str, bool | str]) -> None:
        transcript, runs = self._transcript, []
        # A waiting call may be to a data tool, and the toolbox adds those only when it makes an offer.
        self._toolbox.offer(transcript.words, transcript.messages, transcript.values)
        for index, call in enumerate(transcript.open_calls()):
            run, waiting = self._execution(f"{key}.{index}", call), transcript.waiting[call.id]
            # While a tool's source is down, its name is unknown or has passed to a namesake. It can be answered later.
            if self._gathered.problems and (run.attempt.tool is None or run.source != waiting.source):
                continue
            if run.resume(waiting, answers, transcript.attached, self._run.turn.decided_by):
                runs.append(run)
        try:
            await self._finish(runs)
        finally:
            transcript.restore_order()

    def _execution(self, key: str, call: ToolCall) -> Execution:
        run, attempt = self._run, prepare(call, self._toolbox.tools)
        return Execution(attempt, run.context(key), run.budget, run.settings, self._gathered.sources.get(attempt.tool))

    async def _finish(self, runs: list[Execution]) -> None:
        """Every call ends, or pauses, before the run goes on. If the run is cut short, each is still recorded."""
        transcript = self._transcript
        outcomes: dict[int, Outcome] = {}
        reported: set[int] = set()
        faults: list[Diverged] = []
        # A worker's conversation cannot fork, so of several calls to it the first continues it and the rest start anew.
        followed: dict[str, Execution] = {}
        for run in runs:
            if run.is_worker and followed.setdefault(run.attempt.name, run) is run:
                run.context.scope.worker = transcript.workers.get(run.attempt.name)

        async def one(index: int) -> None:
            try:
                outcomes[index] = await runs[index].run()
            except Diverged as fault:  # It fails the run, but what the others do must still be known.
                faults.append(fault)
                outcomes[index] = Outcome("failed", str(fault))
            if self._run.sink:
                self._report(runs, outcomes, reported)

        try:
            await (one(0) if len(runs) == 1 else together(map(one, range(len(runs)))))
        finally:
            for index, run in enumerate(runs):
                outcome = outcomes.get(index) or run.cut_short()
                transcript.add_outcome(run.attempt, outcome, sql=self._run.settings.sql)
                if followed.get(run.attempt.name) is run:
                    transcript.leave_worker(run.attempt.name, outcome.worker)
        if faults:
            raise faults[0]

    def _report(self, runs: list[Execution], outcomes: dict[int, Outcome], reported: set[int]) -> None:
        """A call is reported as soon as it ends, unless its value's name depends on an earlier call still running."""
        from teashi.events import CallFinished

        earlier, known = len(self._transcript.values), True
        for index, run in enumerate(runs):
            if (outcome := outcomes.get(index)) is None:
                known = False
                continue
            if index not in reported and (known or not outcome.values):
                reported.add(index)
                call = run.attempt.ended(outcome, f"v{earlier + 1}" if outcome.values else None)
                run.context.scope.emit(CallFinished(self._run.settings.name, run.context.scope.key, call))
            earlier += len(outcome.values)
