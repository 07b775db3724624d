"""The only loop: ask the model, run its calls, and repeat until there is a checked answer or a person is needed.

The Transcript remembers, ModelStep asks the model, ToolStep runs its calls, and `compose` checks the answer.
"""

import logging
from dataclasses import replace
from functools import partial
from typing import Any

from teashi.answer import Evidence, compose
from teashi.core import tracing
from teashi.core.budget import Budget
from teashi.core.journal import Diverged, Journal
from teashi.core.messages import AssistantMessage, UserMessage, well_formed
from teashi.core.model import Reply
from teashi.core.result import Result
from teashi.errors import DataError, ModelError
from teashi.models.direct import Direct
from teashi.plumbing.redact import mask
from teashi.plumbing.threads import in_thread
from teashi.run.approvals import read_answers
from teashi.run.discovery import Gathered, gather_tools
from teashi.run.model_step import ModelStep
from teashi.run.opening import Opening, is_plain, open_turn
from teashi.run.settings import Settings
from teashi.run.tool_step import ToolStep
from teashi.run.toolbox import Toolbox
from teashi.run.transcript import Transcript
from teashi.run.turn import Turn
from teashi.tools.context import Sink

_MOST_FAULTS = 3
"""Unusable replies in a row before the run fails."""
UNANSWERED = "could not be reached, or refused the request."


async def run_turn(settings: Settings, turn: Turn, journal: Journal, sink: Sink | None = None) -> Result[Any]:
    """Run until there is an answer, a failure or a pause. Running it again on the same journal replays it."""
    transcript, is_worker = Transcript(settings.name, turn, sink), bool(turn.prefix)
    with tracing.span("invoke_agent", settings.name) as span:
        try:
            gathered = await gather_tools(settings, journal, turn.prefix)
            result = await _Loop(settings, turn, transcript, gathered, journal, sink).loop()
        except Diverged as error:
            if is_worker:
                raise
            result = transcript.failed(str(error))
        except ModelError as error:
            if not is_worker:
                raise
            # Its planner goes on, as with a remote worker that is down. The cause is not for a remote caller to read.
            logging.getLogger("teashi").warning("The model of %s failed: %s", settings.name, mask(str(error)))
            transcript.tell([problem := f"The model of {settings.name} {UNANSWERED}"])
            result = transcript.failed(problem)
        if span:
            span.provider(settings.model)
            span.usage(result.usage)
            span.content(input=transcript.words, output=result.text)
            if result.error:
                span.fail(result.error)
    return result


class _Loop:
    def __init__(
        self,
        settings: Settings,
        turn: Turn,
        transcript: Transcript,
        gathered: Gathered,
        journal: Journal,
        sink: Sink | None,
    ) -> None:
        self.settings, self.turn, self.transcript, self.gathered = settings, turn, transcript, gathered
        self.budget = Budget(settings.model.context_tokens)
        self.toolbox = Toolbox(gathered.tools, self.budget)
        self.model_step = ModelStep(settings, transcript, self.toolbox, gathered, journal, sink, drafts=not turn.prefix)
        self.tool_step = ToolStep(settings, turn, transcript, self.toolbox, gathered, journal, sink)
        self.corrected = False

    async def loop(self) -> Result[Any]:
        settings, transcript = self.settings, self.transcript
        transcript.tell(self.gathered.problems)
        if not transcript.waiting:
            await self.open()
        elif answers := read_answers(self.turn, transcript.pending):
            await self.tool_step.resume(f"{self.turn.prefix}r", answers, await self.attach())
        else:
            return transcript.paused(ignored=True)

        steps = faults = 0
        while not (result := self.stop(steps)):
            key, steps = f"{self.turn.prefix}m{steps}", steps + 1
            reply = await self.model_step.ask(key)
            if reply.message.calls:
                self.model_step.discard(key)
                await self.tool_step.run(key, transcript.add_calls(reply.message))
                faults = 0
                continue

            faults += 1
            last_chance = faults == _MOST_FAULTS or self.limit_reached(steps) is not None
            verdict = reply.retry or self.finish(reply, last_chance=last_chance)
            if isinstance(verdict, Result):
                return verdict
            if faults == _MOST_FAULTS:
                return transcript.failed(
                    f"The model of {settings.name} gave no usable answer in {faults} tries. {verdict}"
                )
            self.model_step.send_back(key, reply, verdict)
        return result

    async def open(self) -> None:
        """Add the user's message, with its data taken out as values."""
        turn = self.turn
        if not turn.prompt.strip() and not turn.files:
            raise DataError("Nothing is waiting for an answer." if turn.answers else "The message is empty.")
        if (prompt := well_formed(turn.prompt)) is not turn.prompt:
            turn = replace(turn, prompt=prompt)
        plain = is_plain(turn, self.budget)
        self.transcript.open(prompt, Opening(UserMessage(prompt), prompt) if plain else await self.read(turn))

    async def attach(self) -> tuple[str, ...]:
        """Add the files that came with a person's answers, and return their names."""
        if not self.turn.files:
            return ()
        self.transcript.attach(await self.read(replace(self.turn, prompt="")))
        return self.transcript.attachments

    async def read(self, turn: Turn) -> Opening:
        opening = await in_thread(partial(open_turn, turn, self.transcript.values, self.budget))
        self.transcript.tell(self.transcript.values[name].problem for name in opening.attachments)
        return opening

    def stop(self, steps: int) -> Result[Any] | None:
        """The Result, if the model is not to be asked again."""
        transcript = self.transcript
        if transcript.waiting:
            return transcript.paused()
        if self.gathered.problems and isinstance(self.settings.model, Direct):
            return transcript.failed(" ".join(self.gathered.problems))
        if (self.settings.relay or transcript.fell_back) and (relayed := self.relay()):
            return relayed
        limit = self.limit_reached(steps)
        return transcript.failed(f"No answer within the limit of {limit}.") if limit else None

    def limit_reached(self, steps: int) -> str | None:
        settings = self.settings
        if steps == settings.max_steps:
            return f"{settings.max_steps} model steps (max_steps)"
        if settings.token_limit is not None and self.transcript.usage.total_tokens >= settings.token_limit:
            return f"{settings.token_limit:,} tokens (token_limit)"
        return None

    def relay(self) -> Result[Any] | None:
        """A lone worker's answer, passed on as it is."""
        last = self.transcript.messages[-1]
        if self.settings.output_type or len(self.transcript.calls) != 1 or last.role != "tool" or last.failed:
            return None
        if self.toolbox.tools[last.name].kind != "agent":
            return None
        verdict = self.finish(Reply(AssistantMessage(last.display or last.text), final=True), last_chance=True)
        return verdict if isinstance(verdict, Result) else None

    def finish(self, reply: Reply, *, last_chance: bool) -> Result[Any] | str:
        """The Result, or what the model must correct first."""
        settings, transcript, draft, output = self.settings, self.transcript, reply.message.text, None
        messages, last = transcript.messages, transcript.messages[-1]
        if reply.final and last.role == "tool":
            if last.failed and transcript.calls[last.call_id].status == "failed":
                return transcript.failed(draft)
            # Code wrote this answer from the whole result, of which a model would have seen only a preview.
            messages, output = (
                [*messages[:-1], replace(last, text=f"{last.text}\n{last.display or ''}")],
                transcript.record,
            )
        if settings.output_type:
            try:
                draft, output = settings.output_type.parse(draft)
            except ValueError as error:
                return str(error)
        check = settings.check_numbers and (
            bool(transcript.values) or any(message.role == "tool" for message in messages)
        )
        evidence = Evidence(
            settings.instructions,
            messages,
            transcript.values,
            transcript.fresh,
            self.toolbox.kinds,
            transcript.japanese,
        )
        answer = compose(draft, evidence, check=check, structured=settings.output_type is not None)
        if answer.correction and not (self.corrected or reply.final or last_chance):
            self.corrected = True
            return answer.correction
        return transcript.completed(reply.message, answer, output)
