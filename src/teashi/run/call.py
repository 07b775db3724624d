"""One tool call: validated, approved if need be, journalled, and turned into an Outcome whatever happens."""

import asyncio
import logging
from collections.abc import Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import partial
from typing import Any

from pydantic_core import to_jsonable_python

from teashi.core import tracing
from teashi.core.budget import Budget
from teashi.core.journal import Diverged, Interrupted, JournalError
from teashi.core.messages import ToolCall, well_formed
from teashi.core.result import Call, Pending, Waiting
from teashi.errors import ConfigError, DataError, ToolError
from teashi.events import CallStarted
from teashi.plumbing.redact import mask, trace
from teashi.plumbing.threads import in_thread
from teashi.run.approvals import fingerprint
from teashi.tools.arguments import is_finite, needs_approval, validate
from teashi.tools.context import Context, Pause, Resumed
from teashi.tools.results import Outcome, build_outcome, plain_outcome
from teashi.tools.tool import Tool

_logger = logging.getLogger("teashi")
_LONGEST_ERROR = 2_000
_PLAIN = (str, int, bool)
_INVALID = "Invalid arguments, so nothing ran."
_PAGED = ("browse", "find", "search")
"""Kinds of tool whose reply is already a page, which must not become another value."""
_DENIED = "The user denied this call, so it did not run. Do not try it again unless they ask."
_MAY_HAVE_RUN = "(The server stopped during this call, so it may have taken effect. Approving runs it again.)"


@dataclass(slots=True)
class Attempt:
    """A call as the model made it, and as it will run."""

    call: ToolCall
    tool: Tool | None
    arguments: dict[str, Any]
    """As the tool takes them: dates, models and defaults included."""
    shown: dict[str, Any]
    """Those that the model gave, as JSON."""
    fault: str | None

    @property
    def name(self) -> str:
        return self.tool.name if self.tool else self.call.name

    @property
    def about(self) -> Any:
        return [self.call.name, self.tool.parameters if self.tool else None, self.call.arguments]

    def ended(self, outcome: Outcome, value: str | None) -> Call:
        result = outcome.text if outcome.status in ("failed", "denied") and not value else outcome.result
        return Call(self.call.id, self.name, self.shown, outcome.status, result, value)


def prepare(call: ToolCall, tools: Mapping[str, Tool]) -> Attempt:
    tool = tools.get(call.name)
    if call.fault:
        return Attempt(call, tool, {}, call.arguments, call.fault)
    if tool is None:
        nearest = ", ".join(get_close_matches(call.name[:100], tools, n=10, cutoff=0))
        return Attempt(call, None, {}, call.arguments, f"There is no tool named {call.name[:100]!r}. Tools: {nearest}.")
    try:
        arguments = validate(tool, call.arguments)
    except ToolError as error:
        return Attempt(call, tool, {}, call.arguments, f"{_INVALID} {error}")
    shown = {name: arguments[name] for name in call.arguments if name in arguments}
    for name, value in shown.items():
        if type(value) not in _PLAIN:
            if not is_finite(value):
                return Attempt(call, tool, {}, call.arguments, f"{_INVALID} {name}: Input should be a finite number")
            shown[name] = to_jsonable_python(value, fallback=str)
    return Attempt(call, tool, arguments, shown, None)


@dataclass(slots=True)
class Execution:
    attempt: Attempt
    context: Context
    budget: Budget
    timeout: float | None
    source: int | None
    verdict: bool | None = None
    """Whether a person let the call go on, once one has answered."""

    def resume(self, waiting: Waiting, answers: Mapping[str, bool | str], attached: tuple[str, ...]) -> bool:
        """Take a person's answers, and say whether any was for this call."""
        attempt, scope = self.attempt, self.context.scope
        if waiting.fingerprint != fingerprint(attempt.about):
            raise Diverged(f"The tool {attempt.name} has changed or gone since it paused, so its approval is void.")
        given = {item.id: answers[item.id] for item in waiting.pending if item.id in answers}
        # A worker is told of a denial, and goes on without that call.
        self.verdict = False not in given.values() or (waiting.started and self._is_worker)
        scope.idempotency_key = waiting.idempotency_key
        if waiting.started:
            scope.resumed = Resumed(waiting.state, waiting.pending, given, attached)
        return bool(given)

    async def run(self) -> Outcome:
        attempt, scope, tool = self.attempt, self.context.scope, self.attempt.tool
        if self.verdict is False:
            work: Outcome | Tool = Outcome("denied", _DENIED, f"`{attempt.name}` was denied, and did not run.")
        elif tool is None or attempt.fault:
            work = _failed(attempt.fault or "")
        elif (guarded := needs_approval(tool, attempt.arguments)) and not self.verdict:
            work = self._ask_approval()
        else:
            work = tool
        once = isinstance(work, Tool) and (guarded if work.idempotent is None else not work.idempotent)
        step = partial(self._step, work)
        try:
            return await scope.journal.step(scope.key, step, Outcome, about=attempt.about, once=once)
        except Interrupted:
            return self._ask_approval(_MAY_HAVE_RUN)

    @property
    def _is_worker(self) -> bool:
        return self.attempt.tool is not None and self.attempt.tool.kind == "agent"

    async def _step(self, work: Outcome | Tool) -> Outcome:
        attempt, scope = self.attempt, self.context.scope
        if scope.sink:
            scope.sink(CallStarted(scope.agent, scope.key, attempt.name, attempt.shown, self._is_worker))
        if isinstance(work, Outcome):
            return work
        scope.lineage = work.lineage
        with tracing.span("execute_tool", work.name, {"gen_ai.tool.call.id": attempt.call.id}) as span:
            outcome = await self._invoke(work)
            if span:
                span.content(input=attempt.shown, output=outcome.text)
                if outcome.status == "failed":
                    span.fail(outcome.text)
        if scope.values.used or scope.notices or scope.lineage is not work.lineage:
            used = tuple(sorted(scope.values.used))
            lineage = replace(scope.lineage, read=used)
            return replace(outcome, used=used, notices=tuple(scope.notices), lineage=lineage)
        return outcome

    def _ask_approval(self, text: str = "") -> Outcome:
        bound = fingerprint([self.context.scope.step_id, self.attempt.about])[:16]
        return self._wait(Pause([Pending(bound, "", {}, text=text)]), started=False)

    def _wait(self, pause: Pause, *, started: bool) -> Outcome:
        attempt, agent = self.attempt, self.context.scope.agent
        pending = tuple(
            replace(item, agents=(agent, *item.agents))
            if item.tool
            else replace(item, agents=(agent, *item.agents), tool=attempt.name, arguments=attempt.shown)
            for item in pause.pending
        )
        # What a worker is sent after a pause is a new message, and would be dropped as a resend under the old key.
        key = "" if self._is_worker else self.context.idempotency_key
        waiting = Waiting(attempt.call.id, fingerprint(attempt.about), pending, started, pause.state, key, self.source)
        return Outcome("input_required", waiting=waiting)

    async def _invoke(self, tool: Tool) -> Outcome:
        seconds = tool.timeout or (None if tool.kind == "agent" else self.timeout)
        limit = asyncio.timeout(seconds)
        try:
            async with limit:
                returned = await tool.call(self.attempt.arguments, self.context)
            if tool.kind in _PAGED:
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
            if limit.expired():
                return _failed(f"{tool.name} timed out after {seconds:g} seconds, and may still take effect.")
            if _logger.isEnabledFor(logging.INFO):
                _logger.info("The tool %s failed.\n%s", tool.name, trace(error))
            # The model may be able to work around the cause, but a remote caller is not to read it.
            kind = type(error).__name__
            return _failed(f"{kind}: {error}", f"{tool.name} failed with an internal error ({kind}).")

    def _build(self, tool: Tool, returned: Any) -> Outcome:
        from teashi.data.frame.frame import Origin

        return build_outcome(
            returned, Origin(tool.name, self.attempt.shown, agent=self.context.scope.agent), self.budget
        )


def _failed(text: str, display: str | None = None) -> Outcome:
    return Outcome("failed", well_formed(mask(text)[:_LONGEST_ERROR]) or "It failed, and gave no reason.", display)
