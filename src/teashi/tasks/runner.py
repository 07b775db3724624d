"""Runs a stored turn in this process, from wherever it had got to."""

import asyncio
import contextvars
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from teashi.agent import Agent
from teashi.core import tracing
from teashi.core.result import Result
from teashi.errors import ConfigError, ContextTooLong, DataError, ModelError
from teashi.events import CallStarted, Discard, Draft, Event
from teashi.models.direct import Direct
from teashi.plumbing.redact import mask, trace
from teashi.plumbing.threads import in_thread
from teashi.run.loop import run_turn
from teashi.run.turn import Turn
from teashi.tasks.claim import Claim
from teashi.tasks.database import Unavailable, logger
from teashi.tasks.journal import DurableJournal, Superseded
from teashi.tasks.types import Snapshot, Submission, TaskProgress

MAX_ATTEMPTS = 4
"""How often a turn may start without finishing a step."""


@dataclass(slots=True)
class _Attempt:
    claim: Claim
    journal: DurableJournal
    work: asyncio.Task[Result | str]

    def stop(self, *, canceled: bool) -> None:
        if not self.work.cancelling():
            # Unless the caller canceled, someone will resume the turn, and its delegations must stay alive for them.
            self.journal.suspended = not canceled
            self.work.cancel()


class Runner:
    def __init__(
        self, agent: Agent, deps: Any, report: Callable[[str, TaskProgress], None], flush: Callable[[], Awaitable[None]]
    ) -> None:
        """`flush` returns once what was reported has gone out, so that none of it arrives after the outcome."""
        self._agent, self._deps, self._report, self._flush = agent, deps, report, flush
        self._attempts: dict[str, _Attempt] = {}
        self._checks: set[asyncio.Task[None]] = set()

    async def run(self, claim: Claim) -> Snapshot | None:
        """Run the turn and store its outcome. None if it was canceled or taken over meanwhile.

        Cancelling this call leaves the turn to be resumed.
        """
        task_id = claim.run.id
        self.stop(task_id, canceled=False)
        journal = DurableJournal(claim, lambda: self.recheck(task_id))
        # A context of its own, or the turn would inherit the trace of whichever request started it.
        work = asyncio.create_task(self._outcome(claim, journal), context=contextvars.Context())
        attempt = self._attempts[task_id] = _Attempt(claim, journal, work)
        try:
            await asyncio.wait([work])
            await self._flush()
            # A tool may raise CancelledError of its own accord. If the turn was lost instead, nothing is written.
            outcome = _reason(asyncio.CancelledError()) if work.cancelled() else work.result()
            return await self._finish(journal, outcome, task_id)
        except asyncio.CancelledError:
            attempt.stop(canceled=False)
            with suppress(TimeoutError, Unavailable):
                async with asyncio.timeout(2):
                    await asyncio.wait([work], timeout=1)
                    await journal.release()
            raise
        finally:
            if self._attempts.get(task_id) is attempt:
                del self._attempts[task_id]

    def stop(self, task_id: str, *, canceled: bool) -> None:
        """Stop working on a task whose epoch has moved on."""
        if attempt := self._attempts.get(task_id):
            attempt.stop(canceled=canceled)

    def recheck(self, task_id: str) -> None:
        """Stop working on the task if the store says that it is no longer ours."""

        async def check(attempt: _Attempt) -> None:
            if state := await attempt.claim.lost_to():
                attempt.stop(canceled=state == "canceled")

        if attempt := self._attempts.get(task_id):
            checking = asyncio.create_task(check(attempt))
            self._checks.add(checking)
            checking.add_done_callback(self._checks.discard)

    def recheck_all(self) -> None:
        for task_id in self._attempts:
            self.recheck(task_id)

    async def _finish(self, journal: DurableJournal, outcome: Result | str, task_id: str) -> Snapshot | None:
        try:
            return await journal.finish(outcome)
        except Exception as error:
            logger.error("The result of task %s could not be stored:\n%s", task_id, trace(error))
            return await journal.finish(_reason(error))

    async def _outcome(self, claim: Claim, journal: DurableJournal) -> Result | str:
        run = claim.run
        if claim.attempts > MAX_ATTEMPTS:
            return f"The server crashed {MAX_ATTEMPTS} times at the same step of this task, so it was not tried again."

        def sink(event: Event) -> None:
            journal.record(event)
            # A worker with no model has one call to make, so "working" says it all.
            if (progress := _progress(event)) and not isinstance(self._agent.model, Direct):
                self._report(run.id, progress)

        def read() -> tuple[Submission, Turn]:
            sent = claim.submission.unpack(Submission)
            return sent, Turn(
                prompt=sent.prompt,
                files=sent.attachments(),
                after=claim.after.unpack(Result) if claim.after else None,
                answers=sent.answers,
                deps=self._deps,
                caller=run.owner or None,
                depth=sent.depth,
            )

        self._report(run.id, TaskProgress("discard" if claim.batches else "note"))
        try:
            sent, turn = await in_thread(read) if claim.submission.blobs else read()
            with tracing.continued(sent.trace):
                return await run_turn(self._agent.settings, turn, journal, sink)
        except Superseded as error:
            return _reason(error)
        # SystemExit too: a tool that calls sys.exit() must not take the server with it.
        except (Exception, SystemExit) as error:
            known = isinstance(error, ModelError | ConfigError | DataError)
            logger.error("Task %s failed: %s", run.id, mask(str(error)) if known else trace(error))
            return _reason(error)


def _progress(event: Event) -> TaskProgress | None:
    match event:
        case Draft():
            return TaskProgress("draft", event.text)
        case Discard():
            return TaskProgress("discard")
        case CallStarted():
            return TaskProgress("note", f"Calling {event.tool}")
    return None


def _reason(error: BaseException) -> str:
    """What the caller may be told. Only an error in their own data is theirs to read in full."""
    match error:
        case DataError():
            return mask(str(error))
        case ContextTooLong():
            return "The request does not fit the context of the agent's model. Shorten it, or start a new conversation."
        case ModelError():
            cause = "The agent's model could not be reached, or refused the request."
        case ConfigError():
            cause = "The agent is not configured correctly."
        case _:
            cause = "The agent failed with an internal error."
    return f"{cause} The server's log has the details."
