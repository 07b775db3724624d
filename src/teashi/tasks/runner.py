"""Runs stored turns in this process, and stops those that are canceled or taken over."""

import asyncio
import contextvars
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from teashi.agent import Agent
from teashi.events import CallStarted, Discard, Draft, Event
from teashi.models.direct import Direct
from teashi.plumbing.redact import trace
from teashi.tasks.attempt import DepsFor, TurnAttempt
from teashi.tasks.claim import Claim, Ending
from teashi.tasks.database import TaskDatabase, logger
from teashi.tasks.dispatch import Background
from teashi.tasks.failures import MAX_ATTEMPTS, failure_of
from teashi.tasks.journal import DurableJournal
from teashi.tasks.metrics import Metrics
from teashi.tasks.timeline import Timeline, read_timeline
from teashi.tasks.types import Snapshot, TaskProgress, Unavailable

# How long a canceled run gets to replay its stored steps, and to reach a step at all.
_REPLAY_SECONDS, _STEP_SECONDS = 10, 60
_CLEAN_UP_SECONDS = 5


@dataclass(slots=True)
class _Running:
    claim: Claim
    journal: DurableJournal
    work: asyncio.Task[Ending]
    canceled: bool = False

    def suspend(self) -> None:
        """Stop the run so that it can be resumed. Unlike a cancellation, this leaves remote workers' tasks running."""
        self.journal.suspended = True
        self.work.cancel()

    async def wind_down(self) -> None:
        """Cancel the run at a moment when its transcript has the message and every step that finished."""
        journal, start = self.journal, time.monotonic()
        while not self.work.done():
            waited = time.monotonic() - start
            if waited > _STEP_SECONDS or (journal.under_way and (journal.caught_up or waited > _REPLAY_SECONDS)):
                self.work.cancel()
                # A tool that swallows this lets the run reach its next step, where it is cancelled again.
                await asyncio.wait([self.work], timeout=_CLEAN_UP_SECONDS)
            await asyncio.wait([self.work], timeout=0.02)


class Runner:
    def __init__(
        self,
        agent: Agent,
        deps_for: DepsFor,
        report: Callable[[str, TaskProgress], None],
        flush: Callable[[], Awaitable[None]],
        metrics: Metrics,
        *,
        metered: bool,
    ) -> None:
        """`flush` returns once what was reported has gone out, so that none of it arrives after the outcome."""
        self._agent, self._deps_for, self._report, self._flush = agent, deps_for, report, flush
        self._metrics, self._metered = metrics, metered
        self._running: dict[str, _Running] = {}
        self._changed: dict[str, bool] = {}
        """For each task that is being claimed, whether there has been news of it since that began."""
        self.background = Background()

    async def run(self, db: TaskDatabase, task_id: str, turn: int) -> tuple[Claim, Snapshot] | Literal["held"] | None:
        """Claim the turn, run it and store its outcome. "held" if another replica has it, or took it meanwhile.

        Cancelling this call leaves the turn to be resumed.
        """
        self._changed[task_id] = False
        try:
            claim = await Claim.take(db, task_id, turn)
            if not isinstance(claim, Claim):
                return claim
            earlier = await read_timeline(claim.shelf, claim.batches) if claim.batches else Timeline([])
        finally:
            changed = self._changed.pop(task_id, True)
        snapshot = await self._run(claim, earlier, changed=changed)
        return (claim, snapshot) if snapshot else "held"

    async def _run(self, claim: Claim, earlier: Timeline, *, changed: bool) -> Snapshot | None:
        task_id = claim.run.id
        journal = DurableJournal(claim, earlier, lambda: self.recheck(task_id))

        def sink(event: Event) -> None:
            journal.record(event)
            self._metrics.saw(event)
            # An agent with no model makes only one call, so a note about it would add nothing to "working".
            if (progress := _progress(event)) and not (isinstance(self._agent.model, Direct) or journal.winding_down):
                self._report(task_id, progress)

        attempt = TurnAttempt(self._agent.settings, self._deps_for, claim, journal)
        # A context of its own, or the turn would inherit the trace of whichever request started it.
        work = asyncio.create_task(attempt.run(sink, lambda: self.cancel(task_id)), context=contextvars.Context())
        running = self._running[task_id] = _Running(claim, journal, work)
        if claim.run.state == "canceled" or claim.attempts > MAX_ATTEMPTS:
            self.cancel(task_id)
        else:
            self._report(task_id, TaskProgress("discard" if claim.batches else "note"))
        if changed:
            self.recheck(task_id)
        try:
            with self._metrics.running.track_inprogress():
                await asyncio.wait([work])
            await self._flush()
            return None if journal.suspended else await self._finish(claim, journal, work)
        except asyncio.CancelledError:
            running.suspend()
            with suppress(TimeoutError, Unavailable):
                async with asyncio.timeout(2):
                    await asyncio.wait([work], timeout=1)
                    await claim.release(await journal.close())
            raise
        finally:
            if self._running.get(task_id) is running:
                del self._running[task_id]

    def cancel(self, task_id: str) -> None:
        if task_id in self._changed:
            self._changed[task_id] = True
        if (running := self._running.get(task_id)) and not running.canceled:
            running.canceled = running.journal.winding_down = True
            self.background.spawn(running.wind_down())

    def recheck(self, task_id: str) -> None:
        """Stop working on the task if the store says that it is canceled, or no longer ours."""

        async def check(running: _Running) -> None:
            match await running.claim.standing():
                case "lost":
                    running.suspend()
                case "canceled":
                    self.cancel(task_id)

        if task_id in self._changed:
            self._changed[task_id] = True
        if running := self._running.get(task_id):
            self.background.spawn(check(running))

    def recheck_all(self) -> None:
        for task_id in self._running:
            self.recheck(task_id)

    async def _finish(self, claim: Claim, journal: DurableJournal, work: asyncio.Task[Ending]) -> Snapshot | None:
        try:
            ending = work.result()
            snapshot = await claim.finish(ending, await journal.close(), metered=self._metered)
        except Exception as error:
            logger.error("The result of task %s could not be stored:\n%s", claim.run.id, trace(error))
            ending = Ending(failure=failure_of(error, self._agent.name))
            snapshot = await claim.finish(ending)
        if snapshot:
            self._metrics.ended(snapshot.run, ending.usage, (snapshot.run.updated - claim.created) / 1e6)
        return snapshot


def _progress(event: Event) -> TaskProgress | None:
    match event:
        case Draft():
            return TaskProgress("draft", event.text)
        case Discard():
            return TaskProgress("discard")
        case CallStarted():
            return TaskProgress("note", f"Calling {event.tool}")
    return None
