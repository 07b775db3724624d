"""One tool call: validated, approved if need be, journalled, and turned into an Outcome whatever happens."""

import asyncio
import logging
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from teashi.core import tracing
from teashi.core.budget import Budget
from teashi.core.journal import Diverged, Interrupted, JournalError
from teashi.core.messages import well_formed
from teashi.core.result import Pending, Waiting
from teashi.errors import ConfigError, DataError, Refused, ToolError
from teashi.plumbing.deadline import Deadline
from teashi.plumbing.redact import mask, trace
from teashi.plumbing.threads import in_thread
from teashi.run.approvals import fingerprint
from teashi.run.attempt import Attempt
from teashi.run.hooks import ProposedCall, call_hook, consult
from teashi.run.settings import Settings
from teashi.tools.approval import approvers_for
from teashi.tools.context import Context, Pause, Resumed
from teashi.tools.results import MAY_STILL_ACT, Outcome, build_outcome, plain_outcome
from teashi.tools.tool import Tool

_logger = logging.getLogger("teashi")
_LONGEST_ERROR = 2_000
_PAGED = ("browse", "find", "search", "db_schema")
"""Kinds of tool whose reply is already a page, which must not become another value."""
_DENIED = "{} denied this call, so it did not run. Do not try it again unless they ask."
_MAY_HAVE_RUN = "(The server stopped during this call, so it may have taken effect. Approving runs it again.)"


@dataclass(slots=True, eq=False, repr=False)
class Execution:
    attempt: Attempt
    context: Context
    budget: Budget
    settings: Settings
    source: int | None
    verdict: bool | None = None
    """Whether a person let the call go on, once one has answered."""
    decided_by: str | None = None
    began: bool = False

    def resume(
        self, waiting: Waiting, answers: Mapping[str, bool | str], attached: tuple[str, ...], decided_by: str | None
    ) -> bool:
        """Take a person's answers, and say whether any was for this call."""
        attempt, scope = self.attempt, self.context.scope
        if waiting.fingerprint != fingerprint(attempt.about):
            raise Diverged(f"The tool {attempt.name} has changed or gone since it paused, so its approval is void.")
        given = {item.id: answers[item.id] for item in waiting.pending if item.id in answers}
        # A worker is told of a denial, and goes on without that call.
        self.verdict = False not in given.values() or (waiting.started and self.is_worker)
        self.decided_by = decided_by if any(item.approvers for item in waiting.pending) else None
        scope.idempotency_key = waiting.idempotency_key
        if waiting.started:
            scope.resumed = Resumed(waiting.state, waiting.pending, given, attached, decided_by)
        return bool(given)

    async def run(self) -> Outcome:
        attempt, scope, tool = self.attempt, self.context.scope, self.attempt.tool
        guarded = False
        if self.verdict is False:
            told = _DENIED.format(self.decided_by or "The user")
            work: Outcome | Tool = Outcome("denied", told, f"`{attempt.name}` was denied, and did not run.")
        elif tool is None or attempt.fault:
            work = _failed(attempt.fault or "")
        elif self.settings.before_call and self.verdict is None and (stopped := await self._consult_policy()):
            work = stopped
        elif tool.approval and (guarded := await self._needs_approval(tool)) and not self._is_approved(tool):
            work = await self._ask_approval()
        else:
            work = tool
        once = isinstance(work, Tool) and (guarded if work.idempotent is None else not work.idempotent)
        step, self.began = partial(self._step, work), isinstance(work, Tool)
        try:
            return await scope.journal.step(scope.key, step, Outcome, about=attempt.about, once=once)
        except Interrupted:
            return await self._ask_approval(_MAY_HAVE_RUN)

    def cut_short(self) -> Outcome:
        """How the call is recorded when its run is cancelled or fails before it ends."""
        scope, name, tool = self.context.scope, self.attempt.name, self.attempt.tool
        if not (self.began and tool) or tool.lineage.maker in ("reader", "formula"):
            return replace(_failed(f"{name} was stopped, and changed nothing."), worker=scope.worker)
        text = f"{name} was stopped before it ended, and may have taken effect. {scope.if_cut_short}".strip()
        return replace(_failed(text), notices=(*scope.notices, text), worker=scope.worker)

    @property
    def is_worker(self) -> bool:
        return self.attempt.tool is not None and self.attempt.tool.kind == "agent"

    @property
    def _proposed(self) -> ProposedCall:
        return ProposedCall(self.attempt.name, dict(self.attempt.arguments))

    async def _consult_policy(self) -> Outcome | None:
        assert self.settings.before_call
        try:
            await consult("before_call", self.settings.before_call, self.context, self._proposed)
        except Refused as refusal:
            return _failed(str(refusal))
        return None

    async def _needs_approval(self, tool: Tool) -> bool:
        return not tool.predicate or await tool.predicate.holds(tool.name, self.attempt.arguments, self.context)

    def _is_approved(self, tool: Tool) -> bool:
        """If the tool gained approvers while the call waited, the requester's own approval is not enough."""
        scope = self.context.scope
        return bool(self.verdict) and not (tool.approvers and scope.served and not (self.decided_by or scope.resumed))

    async def _step(self, work: Outcome | Tool) -> Outcome:
        attempt, scope = self.attempt, self.context.scope
        if scope.sink:
            from teashi.events import CallStarted

            scope.sink(CallStarted(scope.agent, scope.key, attempt.name, attempt.shown, self.is_worker))
        if isinstance(work, Outcome):
            return replace(work, worker=scope.worker) if scope.worker else work
        scope.lineage = work.lineage
        with tracing.span("execute_tool", work.name, {"gen_ai.tool.call.id": attempt.call.id}) as span:
            outcome = await self._invoke(work)
            if scope.remark and outcome.status == "completed":
                text = f"{outcome.text}\n{mask(scope.remark)}"
                outcome = replace(outcome, text=text, display=outcome.display or outcome.text)
            if span:
                span.content(input=attempt.shown, output=outcome.text)
                if outcome.status == "failed":
                    span.fail(outcome.text)
        if scope.values.used or scope.notices or scope.worker or scope.lineage is not work.lineage:
            used = tuple(sorted(scope.values.used))
            lineage = replace(outcome.lineage or scope.lineage, read=used)
            return replace(outcome, used=used, notices=tuple(scope.notices), lineage=lineage, worker=scope.worker)
        return outcome

    async def _ask_approval(self, text: str = "") -> Outcome:
        tool, approvers = self.attempt.tool, tuple[str, ...]()
        if tool and tool.approvers is not None:
            try:
                approvers = await approvers_for(tool.approvers, tool.name, self.context)
            except ToolError as error:
                reason = f"{error} {text or 'It did not run.'}"
                return Outcome("denied", reason, notices=(reason,))
        bound = fingerprint([self.context.scope.step_id, self.attempt.about])[:16]
        return self._wait(Pause([Pending(bound, "", {}, text=text, approvers=approvers)]), started=False)

    def _wait(self, pause: Pause, *, started: bool) -> Outcome:
        attempt, agent = self.attempt, self.context.scope.agent
        pending = tuple(
            replace(item, agents=(agent, *item.agents))
            if item.tool
            else replace(item, agents=(agent, *item.agents), tool=attempt.name, arguments=attempt.shown)
            for item in pause.pending
        )
        # What a worker is sent after a pause is a new message, and would be dropped as a resend under the old key.
        key = "" if self.is_worker else self.context.idempotency_key
        waiting = Waiting(attempt.call.id, fingerprint(attempt.about), pending, started, pause.state, key, self.source)
        return Outcome("input_required", waiting=waiting)

    async def _invoke(self, tool: Tool) -> Outcome:
        seconds = tool.timeout or (None if tool.kind == "agent" else self.settings.tool_timeout)
        limit = Deadline(seconds)
        try:
            with limit:
                returned = await tool.call(self.attempt.arguments, self.context)
            if self.settings.after_call:
                returned = await self._reviewed(returned)
            if tool.kind in _PAGED and isinstance(returned, str):
                return Outcome("completed", (page := mask(returned)), result=page)
            return plain_outcome(returned, self.budget) or await in_thread(partial(self._build, tool, returned))
        except Pause as pause:
            return self._wait(pause, started=True)
        except (ConfigError, JournalError):
            raise
        except (ToolError, DataError) as error:
            return _failed(str(error))
        # Neither `sys.exit()` in a tool, nor its awaiting something that was cancelled, is a reason to end the run.
        except (Exception, SystemExit, asyncio.CancelledError) as error:
            if isinstance(error, asyncio.CancelledError) and (task := asyncio.current_task()) and task.cancelling():
                raise
            if limit.expired:
                return _failed(f"{tool.name} timed out after {seconds:g} seconds, and {MAY_STILL_ACT}.")
            if _logger.isEnabledFor(logging.INFO):
                _logger.info("The tool %s failed.\n%s", tool.name, trace(error))
            # The model may be able to work around the cause, but a remote caller is not to read it.
            kind = type(error).__name__
            return _failed(f"{kind}: {error}", f"{tool.name} failed with an internal error ({kind}).")

    async def _reviewed(self, returned: Any) -> Any:
        assert self.settings.after_call
        try:
            instead = await call_hook("after_call", self.settings.after_call, self._proposed, returned, self.context)
        except Refused as refusal:
            raise ToolError(f"{self.attempt.name} ran, but its result is withheld. {refusal}") from None
        return returned if instead is None else instead

    def _build(self, tool: Tool, returned: Any) -> Outcome:
        from teashi.data.frame.frame import Origin

        return build_outcome(
            returned,
            Origin(tool.name, self.attempt.shown, agent=self.context.scope.agent),
            self.budget,
            sql=self.settings.sql,
        )


def _failed(text: str, display: str | None = None) -> Outcome:
    return Outcome("failed", well_formed(mask(text)[:_LONGEST_ERROR]) or "It failed, and gave no reason.", display)
