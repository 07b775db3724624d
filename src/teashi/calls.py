"""One tool call: validated, approved if need be, journalled, and turned into an Outcome whatever happens."""

import asyncio
import logging
from collections.abc import Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import partial
from typing import Any

from pydantic_core import to_jsonable_python

from teashi import tracing
from teashi.approvals import fingerprint
from teashi.budget import Budget
from teashi.errors import ConfigError, DataError, ModelError, ToolError
from teashi.events import CallStarted
from teashi.journal import Diverged, Interrupted, JournalError
from teashi.messages import ToolCall
from teashi.redact import mask
from teashi.result import Pending, Waiting
from teashi.threads import in_thread
from teashi.tools.arguments import needs_approval, validate
from teashi.tools.context import Context, Pause, Resumed
from teashi.tools.results import Outcome, build_outcome, plain_outcome
from teashi.tools.tool import Tool

_log = logging.getLogger("teashi")
_LONGEST_ERROR = 2_000
_PLAIN = (str, int, float, bool)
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
        return Attempt(call, tool, {}, call.arguments, f"Invalid arguments, so nothing ran. {error}")
    shown = {
        name: value if type(value := arguments[name]) in _PLAIN else to_jsonable_python(value, fallback=str)
        for name in call.arguments
        if name in arguments
    }
    return Attempt(call, tool, arguments, shown, None)


@dataclass(slots=True)
class Execution:
    attempt: Attempt
    context: Context
    budget: Budget
    timeout: float | None

    async def run(self, waiting: Waiting | None, answers: Mapping[str, bool | str]) -> Outcome:
        """Run the call, or go on with one that was `waiting` for a person."""
        attempt, scope, tool = self.attempt, self.context.scope, self.attempt.tool
        guarded = tool is not None and not attempt.fault and needs_approval(tool, attempt.arguments)
        settled = None
        if waiting:
            settled = self._resume(waiting, answers)
        elif attempt.fault:
            settled = Outcome("failed", mask(attempt.fault)[:_LONGEST_ERROR])
        elif guarded:
            settled = self._ask_approval()

        async def step() -> Outcome:
            if scope.sink:
                worker = tool is not None and tool.kind == "agent"
                scope.sink(CallStarted(scope.agent, scope.key, attempt.name, attempt.shown, worker))
            if settled or tool is None:
                return settled or Outcome("failed", attempt.fault or "")
            with tracing.span("execute_tool", tool.name, {"gen_ai.tool.call.id": attempt.call.id}) as span:
                outcome = await self._invoke(tool)
                if span:
                    span.content(input=attempt.shown, output=outcome.text)
                    if outcome.status == "failed":
                        span.fail(outcome.text)
            if scope.values.used or scope.notices:
                return replace(outcome, used=tuple(sorted(scope.values.used)), notices=tuple(scope.notices))
            return outcome

        once = tool is not None and not settled and (guarded if tool.idempotent is None else not tool.idempotent)
        try:
            return await scope.journal.step(scope.key, step, Outcome, about=attempt.about, once=once)
        except Interrupted:
            return self._ask_approval(_MAY_HAVE_RUN)

    def _resume(self, waiting: Waiting, answers: Mapping[str, bool | str]) -> Outcome | None:
        """The outcome if the answers settle it, or None if the tool is to run."""
        if waiting.fingerprint != fingerprint(self.attempt.about):
            raise Diverged(
                f"The tool {self.attempt.name} has changed or gone since it paused, so its approval is void."
            )
        given = {item.id: answers[item.id] for item in waiting.pending if item.id in answers}
        if not given:
            return Outcome("input_required", waiting=waiting)
        relays = waiting.started and self.attempt.tool is not None and self.attempt.tool.kind == "agent"
        if not relays and False in given.values():
            return Outcome("denied", _DENIED, f"`{self.attempt.name}` was denied, and did not run.")
        if waiting.started:
            self.context.scope.resumed = Resumed(waiting.state, waiting.pending, given)
        return None

    def _ask_approval(self, text: str = "") -> Outcome:
        bound = fingerprint([self.context.idempotency_key, self.attempt.about])[:16]
        return self._wait(Pause([Pending(bound, "", {}, text=text)]), started=False)

    def _wait(self, pause: Pause, *, started: bool) -> Outcome:
        attempt, agent = self.attempt, self.context.scope.agent
        pending = tuple(
            replace(item, agents=(agent, *item.agents))
            if item.tool
            else replace(item, agents=(agent, *item.agents), tool=attempt.name, arguments=attempt.shown)
            for item in pause.pending
        )
        waiting = Waiting(attempt.call.id, fingerprint(attempt.about), pending, started, pause.state)
        return Outcome("input_required", waiting=waiting)

    async def _invoke(self, tool: Tool) -> Outcome:
        seconds = tool.timeout or (None if tool.kind == "agent" else self.timeout)
        limit = asyncio.timeout(seconds)
        try:
            async with limit:
                returned = await tool.call(self.attempt.arguments, self.context)
            if tool.kind in ("browse", "find"):  # already a page, which must not become another value
                return Outcome("completed", (page := mask(returned)), result=page)
            return plain_outcome(returned, self.budget) or await in_thread(partial(self._build, tool, returned))
        except Pause as pause:
            return self._wait(pause, started=True)
        except (ConfigError, JournalError, ModelError):
            raise
        except (ToolError, DataError) as error:
            return Outcome("failed", mask(str(error))[:_LONGEST_ERROR])
        except Exception as error:
            if limit.expired():
                return Outcome("failed", f"{tool.name} timed out after {seconds:g} seconds, and may still take effect.")
            _log.info("The tool %s failed.", tool.name, exc_info=error)
            text = mask(f"{type(error).__name__}: {error}")[:_LONGEST_ERROR]
            # The model may be able to work around the cause, but a remote caller is not to read it.
            return Outcome("failed", text, f"{tool.name} failed with an internal error ({type(error).__name__}).")

    def _build(self, tool: Tool, returned: Any) -> Outcome:
        from teashi.data.table import Origin

        return build_outcome(
            returned, Origin(tool.name, self.attempt.shown, agent=self.context.scope.agent), self.budget
        )
