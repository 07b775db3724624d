"""The only loop: ask the model, run its calls, and repeat until there is a checked answer or a person is needed.

The Transcript remembers, the Asker takes a model step, the Caller runs a step's calls, and `compose` checks the answer.
"""

import logging
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from teashi import tracing
from teashi.answer import Evidence, compose
from teashi.approvals import read_answers
from teashi.asking import Asker
from teashi.batch import Caller
from teashi.budget import Budget
from teashi.direct import Direct
from teashi.discovery import Gathered, gather_tools
from teashi.errors import DataError, ModelError
from teashi.journal import Diverged, Journal
from teashi.messages import AssistantMessage, UserMessage, well_formed
from teashi.models.base import Reply
from teashi.redact import mask
from teashi.result import Result
from teashi.threads import in_thread
from teashi.tools.context import Sink
from teashi.tools.toolbox import Toolbox
from teashi.transcript import Transcript
from teashi.turn import Opening, Turn, is_plain, open_turn

if TYPE_CHECKING:
    from teashi.agent import Agent

_MOST_FAULTS = 3
"""Unusable replies in a row before the run fails."""
UNANSWERED = "could not be reached, or refused the request."


async def run_turn(agent: "Agent[Any]", turn: Turn, journal: Journal, sink: Sink | None = None) -> Result[Any]:
    """Run until there is an answer, a failure or a pause. Running it again on the same journal replays it."""
    log, is_worker = Transcript(agent.name, turn, sink), bool(turn.prefix)
    with tracing.span("invoke_agent", agent.name) as span:
        try:
            found = await gather_tools(agent, journal, turn.prefix)
            result = await _Run(agent, turn, log, found, journal, sink).loop()
        except Diverged as error:
            if is_worker:
                raise
            result = log.failed(str(error))
        except ModelError as error:
            if not is_worker:
                raise
            # Its planner goes on, as with a remote worker that is down. The cause is not for a remote caller to read.
            logging.getLogger("teashi").warning("The model of %s failed: %s", agent.name, mask(str(error)))
            log.tell([problem := f"The model of {agent.name} {UNANSWERED}"])
            result = log.failed(problem)
        if span:
            span.provider(agent.resolved_model)
            span.usage(result.usage)
            span.content(input=log.words, output=result.text)
            if result.error:
                span.fail(result.error)
    return result


class _Run:
    def __init__(
        self, agent: "Agent[Any]", turn: Turn, log: Transcript, found: Gathered, journal: Journal, sink: Sink | None
    ) -> None:
        self.agent, self.turn, self.log, self.found = agent, turn, log, found
        self.budget = Budget(agent.resolved_model.context_tokens)
        self.toolbox = Toolbox(found.tools, self.budget)
        self.asker = Asker(agent, log, self.toolbox, found, journal, sink, drafts=not turn.prefix)
        self.caller = Caller(agent, turn, log, self.toolbox, found, journal, sink)
        self.corrected = False

    async def loop(self) -> Result[Any]:
        agent, log = self.agent, self.log
        log.tell(self.found.problems)
        if not log.waiting:
            await self.open()
        elif answers := read_answers(self.turn, log.pending):
            await self.caller.resume(f"{self.turn.prefix}r", answers, await self.attach())
        else:
            return log.paused(ignored=True)

        steps = faults = 0
        while not (result := self.stop(steps)):
            key, steps = f"{self.turn.prefix}m{steps}", steps + 1
            reply = await self.asker.ask(key)
            if reply.message.calls:
                self.asker.discard(key)
                await self.caller.run(key, log.add_calls(reply.message))
                faults = 0
                continue

            faults += 1
            last_chance = faults == _MOST_FAULTS or self.limit_reached(steps) is not None
            verdict = reply.retry or self.finish(reply, last_chance=last_chance)
            if isinstance(verdict, Result):
                return verdict
            if faults == _MOST_FAULTS:
                return log.failed(f"The model of {agent.name} gave no usable answer in {faults} tries. {verdict}")
            self.asker.send_back(key, reply, verdict)
        return result

    async def open(self) -> None:
        """Add the user's message, with its data taken out as values."""
        turn = self.turn
        if not turn.prompt.strip() and not turn.files:
            raise DataError("Nothing is waiting for an answer." if turn.answers else "The message is empty.")
        if (prompt := well_formed(turn.prompt)) is not turn.prompt:
            turn = replace(turn, prompt=prompt)
        plain = is_plain(turn, self.budget)
        self.log.open(prompt, Opening(UserMessage(prompt), prompt) if plain else await self.read(turn))

    async def attach(self) -> tuple[str, ...]:
        """Add the files that came with a person's answers, and return their names."""
        if not self.turn.files:
            return ()
        self.log.attach(await self.read(replace(self.turn, prompt="")))
        return self.log.attachments

    async def read(self, turn: Turn) -> Opening:
        opening = await in_thread(partial(open_turn, turn, self.log.values, self.budget))
        self.log.tell(self.log.values[name].problem for name in opening.attachments)
        return opening

    def stop(self, steps: int) -> Result[Any] | None:
        """The Result, if the model is not to be asked again."""
        log = self.log
        if log.waiting:
            return log.paused()
        if self.found.problems and isinstance(self.agent.resolved_model, Direct):
            return log.failed(" ".join(self.found.problems))
        if (self.agent.relay or log.fell_back) and (relayed := self.relay()):
            return relayed
        limit = self.limit_reached(steps)
        return log.failed(f"No answer within the limit of {limit}.") if limit else None

    def limit_reached(self, steps: int) -> str | None:
        agent = self.agent
        if steps == agent.max_steps:
            return f"{agent.max_steps} model steps (max_steps)"
        if agent.token_limit is not None and self.log.usage.total_tokens >= agent.token_limit:
            return f"{agent.token_limit:,} tokens (token_limit)"
        return None

    def relay(self) -> Result[Any] | None:
        """A lone worker's answer, passed on as it is."""
        last = self.log.messages[-1]
        if self.agent.output_type or len(self.log.calls) != 1 or last.role != "tool" or last.failed:
            return None
        if self.toolbox.tools[last.name].kind != "agent":
            return None
        verdict = self.finish(Reply(AssistantMessage(last.display or last.text), final=True), last_chance=True)
        return verdict if isinstance(verdict, Result) else None

    def finish(self, reply: Reply, *, last_chance: bool) -> Result[Any] | str:
        """The Result, or what the model must correct first."""
        agent, log, draft, output = self.agent, self.log, reply.message.text, None
        messages, last = log.messages, log.messages[-1]
        if reply.final and last.role == "tool":
            if last.failed and log.calls[last.call_id].status == "failed":
                return log.failed(draft)
            # Code wrote this answer from the whole result, of which a model would have seen only a preview.
            messages, output = [*messages[:-1], replace(last, text=f"{last.text}\n{last.display or ''}")], log.record
        if agent.output_type:
            try:
                draft, output = agent.output_type.parse(draft)
            except ValueError as error:
                return str(error)
        check = agent.check_numbers and (bool(log.values) or any(message.role == "tool" for message in messages))
        evidence = Evidence(agent.instructions, messages, log.values, log.fresh, self.toolbox.kinds, log.japanese)
        answer = compose(draft, evidence, check=check, structured=agent.output_type is not None)
        if answer.correction and not (self.corrected or reply.final or last_chance):
            self.corrected = True
            return answer.correction
        return log.completed(reply.message, answer, output)
