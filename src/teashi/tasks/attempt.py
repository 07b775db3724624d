"""One try at a stored turn. However it ends, the conversation keeps its message, files and finished calls."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import astuple, replace
from typing import Any

from teashi.core import tracing
from teashi.core.messages import Usage
from teashi.core.result import Result
from teashi.errors import ConfigError, DataError, ModelError, Refused
from teashi.plumbing.redact import mask, trace
from teashi.plumbing.threads import call_any, in_thread
from teashi.run.loop import run_turn
from teashi.run.settings import Settings
from teashi.run.stopping import CANCELED, abandon
from teashi.run.transcript import restated
from teashi.run.turn import Turn
from teashi.tasks.claim import Claim, Ending
from teashi.tasks.database import logger
from teashi.tasks.failures import CRASHED, MAX_ATTEMPTS, failure_of
from teashi.tasks.journal import DurableJournal, Superseded
from teashi.tasks.line import Past, starting_point, with_client_history
from teashi.tasks.rows import EXCERPT
from teashi.tasks.types import Submission, TaskFailure
from teashi.tools.context import Context, Sink

DepsFor = Callable[[str | None], Awaitable[Any]]

_UNSCREENED = "[A message was left out here, since it had not passed the agent's check.]"


class TurnAttempt:
    def __init__(self, settings: Settings, deps_for: DepsFor, claim: Claim, journal: DurableJournal) -> None:
        self._settings, self._deps_for, self._claim, self._journal = settings, deps_for, claim, journal
        self._sent, self._past = Submission(""), Past()
        self._turn: Turn | None = None
        self._stored_conversation: Result[Any] | None = None
        """What came before this turn, without the history that a front end sent along."""
        self._so_far: Result[Any] | None = None
        self._passed_before_run = settings.before_run is None

    async def run(self, sink: Sink, wind_down: Callable[[], None]) -> Ending:
        """Run the turn and say how it ended. Raises CancelledError only if it is left for another attempt.

        Calling `wind_down` asks for the run to be cancelled once its stored steps are replayed.
        """
        claim, journal = self._claim, self._journal
        crashes = claim.attempts - MAX_ATTEMPTS
        stopped = CRASHED if crashes > 0 else TaskFailure("canceled", CANCELED)
        # A turn that has used up its attempts is only replayed, to keep its finished steps. If that crashes too, the
        # next attempt drops the steps. If even that crashes, the last one does not load the conversation at all.
        if crashes > 2:
            return Ending(failure=CRASHED)
        try:
            turn = self._turn = await self._load()
            if crashes > 0 and (crashes > 1 or not claim.steps):
                return await self._without_files(CRASHED)
            if claim.run.state == "canceled" and claim.epoch == 1:
                return await self._stopped(TaskFailure("canceled", CANCELED))
            try:
                deps = await self._deps_for(turn.user)
            except Exception as error:
                if not claim.steps:
                    raise
                # The turn must fail, but it is replayed first, so that the steps from before a restart are kept.
                deps, stopped = None, self._reported(error)
                wind_down()
            turn = replace(turn, deps=deps, on_stop=self._keep)
            with tracing.continued(self._sent.trace):
                return self._ending(await self._screened(turn, sink))
        except asyncio.CancelledError as error:
            if journal.suspended:
                raise
            # Unless the run was winding down, a tool raised this of its own accord.
            failure = stopped if journal.winding_down else failure_of(error, self._settings.name)
            if task := asyncio.current_task():
                task.uncancel()
        except Superseded:
            return Ending(failure=TaskFailure("canceled", CANCELED))
        # SystemExit too: a tool that calls sys.exit() must not take the server with it.
        except (Exception, SystemExit) as error:
            failure = self._reported(error)
        return await self._stopped(failure)

    def _reported(self, error: BaseException) -> TaskFailure:
        known = isinstance(error, ModelError | ConfigError | DataError | Refused)
        logger.error("Task %s failed: %s", self._claim.run.id, mask(str(error)) if known else trace(error))
        return failure_of(error, self._settings.name)

    async def _load(self) -> Turn:
        claim, run = self._claim, self._claim.run
        sent = self._sent = await claim.shelf.unpack(claim.submission, Submission)
        if sent.after:
            await claim.rewind(*sent.after)
        self._past = await claim.past()
        self._stored_conversation = starting_point(self._settings.name, self._past, sent)
        after = with_client_history(self._stored_conversation, sent)
        retrying = sent.retry and after is not None and _can_go_on(after)
        return Turn(
            prompt="" if retrying else sent.prompt,
            files=await in_thread(sent.attachments) if sent.files else (),
            after=after,
            answers=sent.answers,
            caller=run.caller or None,
            user=run.requester or None,
            served=True,
            decided_by=claim.sender or None if run.turn else None,
            depth=sent.depth,
            unattended=sent.unattended,
        )

    async def _screened(self, turn: Turn, sink: Sink) -> Result[Any]:
        """`before_run` also sees a client's history, or a message that it refused could come back as part of that."""
        settings, hook = self._settings, self._settings.before_run
        history = "\n\n".join(filter(None, [self._sent.briefing, *(text for _, text in self._sent.history)]))
        if not hook:
            return await run_turn(settings, turn, self._journal, sink)
        # The hook is a turn's first step. If any step is stored, it has run, and a replay will not call it again.
        self._passed_before_run = bool(self._claim.steps)

        async def screen(context: Context[Any]) -> None:
            if history:
                await call_any(hook, replace(context, message=history))
            await call_any(hook, context)
            self._passed_before_run = True

        result = await run_turn(replace(settings, before_run=screen), turn, self._journal, sink)
        nothing_added = result.state.messages == (turn.after or Result("failed")).state.messages
        if not (result.state.failure == "refused" and nothing_added):
            return result
        # The hook refused the message, so the history that came with it is not kept either.
        if self._sent.files and not turn.answers:
            # The model must know that files are missing, or it would take older ones for them.
            self._passed_before_run = False
            raise Refused(result.error)
        kept = self._stored_conversation or Result("failed")
        return replace(result, state=replace(result.state, messages=kept.state.messages))

    def _keep(self, result: Result[Any]) -> None:
        self._so_far = result

    async def _stopped(self, failure: TaskFailure) -> Ending:
        """End a turn that failed or was canceled, keeping as much of it as is safe."""
        if self._turn and not self._passed_before_run and (self._turn.prompt or self._sent.files):
            return await self._without_files(failure)
        if self._so_far:
            return self._ending(restated(self._so_far, failure.reason, failure.kind), failure)
        if self._turn is None:
            return Ending(failure=failure)
        try:
            if failure.kind in ("data", "refused"):
                return await self._without_files(failure)
            return self._ending(await abandon(self._settings, self._turn, failure.reason, failure.kind), failure)
        except Exception:
            return await self._without_files(failure)

    async def _without_files(self, failure: TaskFailure) -> Ending:
        """End a turn whose message may be what went wrong, or has not passed `before_run`.

        Only the message's start, or a placeholder, is kept. Its files are dropped and the conversation says so, lest
        "total that file" in the next turn be answered from an older one.
        """
        assert self._turn
        sent, after = self._sent, self._turn.after
        note = f" [Its files were not kept: {', '.join(file.label or 'a table' for file in sent.files)}]"
        prompt = " ".join(self._turn.prompt[:EXCERPT].split())
        if not self._passed_before_run:
            prompt, note, after = _UNSCREENED, " [Its files were not kept.]", self._stored_conversation
        if sent.files:
            prompt += note
        turn = Turn("" if sent.answers else prompt, after=after)
        result = await abandon(self._settings, turn, failure.reason, failure.kind)
        if sent.files:
            result = replace(result, state=replace(result.state, attachments=()))
        return self._ending(result, failure)

    def _ending(self, result: Result[Any], failure: TaskFailure | None = None) -> Ending:
        """The Result of an answer or a retry includes the earlier turns' usage, which must not be counted twice."""
        turn = self._turn
        if not (turn and turn.after and (turn.answers or not (turn.prompt or turn.files))):
            return Ending(result, failure, result.usage)
        pairs = zip(astuple(result.usage), astuple(turn.after.usage), strict=True)
        usage = Usage(*(max(0, total - earlier) for total, earlier in pairs))
        return Ending(result, failure, usage, () if turn.files else self._past.files)


def _can_go_on(stopped: Result[Any]) -> bool:
    """Whether a retry finds its request in the conversation. If not, the retry's own words are the request."""
    state = stopped.state
    return stopped.status == "failed" and state.failure != "refused" and not state.message.startswith(_UNSCREENED)
