"""The only loop: ask the model, run its calls, and repeat until there is a checked answer or a person is needed.

The Transcript remembers, ModelStep asks the model, ToolStep runs its calls, and AnswerStep checks the answer.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from teashi.core import tracing
from teashi.core.budget import Budget
from teashi.core.journal import Journal
from teashi.core.messages import ToolCall
from teashi.core.result import Result
from teashi.errors import Refused
from teashi.models.direct import Direct
from teashi.run.answer_step import AnswerStep
from teashi.run.current import CurrentRun
from teashi.run.discovery import Gathered, gather_again, gather_tools
from teashi.run.hooks import consult
from teashi.run.model_step import ModelStep
from teashi.run.settings import Settings
from teashi.run.starting import take_message
from teashi.run.stopping import stopped_by
from teashi.run.tool_step import ToolStep
from teashi.run.toolbox import Toolbox
from teashi.run.transcript import Transcript
from teashi.run.turn import Turn
from teashi.tools.context import Sink

_MOST_FAULTS = 3
"""Unusable replies in a row before the run fails."""


async def run_turn(settings: Settings, turn: Turn, journal: Journal, sink: Sink | None = None) -> Result[Any]:
    """Run until there is an answer, a failure or a pause. Running it again on the same journal replays it."""
    transcript = Transcript(settings.name, turn, sink)
    run = CurrentRun(settings, turn, transcript, Budget(settings.model.context_tokens), journal, sink)
    with tracing.span("invoke_agent", settings.name) as span:
        try:
            result = await _guarded(run)
        except BaseException as error:
            if (failed := stopped_by(error, run)) is None:
                raise
            result = failed
        if span:
            span.provider(settings.model)
            span.usage(result.usage)
            span.content(input=transcript.words, output=result.text)
            if result.error:
                span.fail(result.error)
    return result


async def _guarded(run: CurrentRun) -> Result[Any]:
    """The whole turn: take the message, ask `before_run`, loop, and ask `after_run`."""
    settings, turn, transcript = run.settings, run.turn, run.transcript
    answers = await take_message(run)
    if transcript.waiting and not answers:
        return transcript.paused(ignored=True)
    try:
        instructions = await _admit(run, answers)
    except Refused as refusal:
        # A new transcript leaves the refused message out, so that no later turn shows it to the model.
        return Transcript(settings.name, turn, run.sink).failed(str(refusal), "refused")
    gathered = await gather_tools(settings, run.journal, turn.prefix)
    result = await _Loop(run, gathered, instructions).loop(answers)
    if settings.after_run and result.status == "completed":
        try:
            await consult("after_run", settings.after_run, run.context(f"{turn.prefix}h"), result)
        except Refused as refusal:
            return transcript.withheld(str(refusal))
    return result


async def _admit(run: CurrentRun, answers: dict[str, bool | str]) -> str:
    """The instructions, if `before_run` lets the turn go on."""
    settings = run.settings
    if not settings.before_run and isinstance(settings.instructions, str):
        return settings.instructions
    context = run.context(f"{run.turn.prefix}h")
    if settings.before_run:
        typed = "\n".join(answer for answer in answers.values() if isinstance(answer, str))
        await consult("before_run", settings.before_run, replace(context, message=typed) if typed else context)
    if isinstance(settings.instructions, str):
        return settings.instructions
    return await consult("instructions", settings.instructions, context)


class _Loop:
    def __init__(self, run: CurrentRun, gathered: Gathered, instructions: str) -> None:
        self.run, self.settings, self.prefix, self.transcript = run, run.settings, run.turn.prefix, run.transcript
        self.instructions, self.problems = instructions, gathered.problems
        self.equip(gathered)

    def equip(self, gathered: Gathered) -> None:
        self.gathered = gathered
        self.toolbox = Toolbox(gathered.tools, self.run.budget, sql=self.settings.sql)
        self.model_step = ModelStep(self.run, self.toolbox, gathered, self.instructions)
        self.tool_step = ToolStep(self.run, self.toolbox, gathered)
        self.answer_step = AnswerStep(self.run, self.toolbox, "\n\n".join([self.instructions, *gathered.guidance]))

    async def follow_tools(self, key: str, calls: Iterable[ToolCall]) -> None:
        """A call to an MCP server can change which tools it has."""
        if not self.transcript.waiting:
            called = [self.toolbox.tools.get(call.name) for call in calls]
            if changed := await gather_again(self.settings, self.gathered, called, self.run.journal, key):
                self.equip(changed)

    async def loop(self, answers: dict[str, bool | str]) -> Result[Any]:
        transcript = self.transcript
        transcript.tell(self.problems)
        if answers:
            waiting = transcript.open_calls()
            await self.tool_step.resume(f"{self.prefix}r", answers)
            await self.follow_tools(f"{self.prefix}r", waiting)

        steps = faults = 0
        while not (result := self.stop(steps)):
            key, steps = f"{self.prefix}m{steps}", steps + 1
            reply = await self.model_step.ask(key)
            if reply.message.calls:
                self.model_step.discard(key)
                await self.tool_step.run(key, transcript.add_calls(reply.message))
                if self.gathered.sources:
                    await self.follow_tools(key, reply.message.calls)
                faults = 0
                continue

            faults += 1
            last_chance = faults == _MOST_FAULTS or self.limit_reached(steps) is not None
            verdict = reply.retry or self.answer_step.check(reply, last_chance=last_chance)
            if isinstance(verdict, Result):
                return verdict
            if faults == _MOST_FAULTS:
                name = self.settings.name
                return transcript.failed(f"The model of {name} gave no usable answer in {faults} tries. {verdict}")
            self.model_step.send_back(key, reply, verdict)
        return result

    def stop(self, steps: int) -> Result[Any] | None:
        """The Result, if the model is not to be asked again."""
        transcript = self.transcript
        if transcript.waiting:
            return transcript.paused()
        if self.problems and isinstance(self.settings.model, Direct):
            return transcript.failed(" ".join(self.problems))
        if (self.settings.relay or transcript.fell_back) and (relayed := self.answer_step.relay()):
            return relayed
        limit = self.limit_reached(steps)
        return transcript.failed(f"No answer within the limit of {limit}.", "limit") if limit else None

    def limit_reached(self, steps: int) -> str | None:
        settings = self.settings
        if steps == settings.max_steps:
            return f"{settings.max_steps} model steps (max_steps)"
        if settings.token_limit is not None and self.transcript.usage.total_tokens >= settings.token_limit:
            return f"{settings.token_limit:,} tokens (token_limit)"
        return None
