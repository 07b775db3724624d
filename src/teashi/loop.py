"""The only loop: ask the model, run its calls, and repeat until there is a checked answer or a person is needed."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from teashi import tracing
from teashi.answer import Evidence, compose
from teashi.approvals import read_answers
from teashi.asking import Asker
from teashi.budget import Budget
from teashi.calls import Execution, prepare
from teashi.direct import Direct
from teashi.discovery import Gathered, gather_tools
from teashi.errors import DataError
from teashi.events import CallFinished, Notice
from teashi.journal import Diverged, Journal
from teashi.messages import AssistantMessage, ToolCall, UserMessage
from teashi.models.base import Reply
from teashi.result import Result
from teashi.threads import in_thread
from teashi.tools.context import Context, Scope, Sink
from teashi.tools.results import Outcome
from teashi.tools.toolbox import Toolbox
from teashi.transcript import Transcript
from teashi.turn import Opening, Turn, is_plain, open_turn

if TYPE_CHECKING:
    from teashi.agent import Agent

_MOST_FAULTS = 3
"""Unusable replies in a row before the run fails."""


async def run_turn(agent: "Agent[Any]", turn: Turn, journal: Journal, sink: Sink | None = None) -> Result[Any]:
    """Run until there is an answer, a failure or a pause. Running it again on the same journal replays it."""
    transcript = Transcript(turn.after)
    with tracing.span("invoke_agent", agent.name) as span:
        try:
            gathered = await gather_tools(agent, journal, turn.prefix)
            result = await _Run(agent, turn, journal, sink, transcript, gathered).loop()
        except Diverged as error:
            if turn.prefix:
                raise
            result = transcript.failed(str(error))
        if span:
            span.usage(result.usage)
            span.content(input=transcript.words, output=result.text)
            if result.error:
                span.fail(result.error)
    return result


class _Run:
    def __init__(
        self, agent: "Agent[Any]", turn: Turn, journal: Journal, sink: Sink | None, log: Transcript, found: Gathered
    ) -> None:
        self.agent, self.turn, self.journal, self.sink, self.log, self.found = agent, turn, journal, sink, log, found
        self.budget = Budget(agent.resolved_model.context_tokens)
        self.toolbox = Toolbox(found.tools, self.budget)
        self.asker = Asker(agent, log, self.toolbox, found, journal, sink, drafts=not turn.prefix)
        self.corrected = False

    async def loop(self) -> Result[Any]:
        agent, log, faults = self.agent, self.log, 0
        await (self.resume() if log.waiting else self.open())
        if isinstance(agent.resolved_model, Direct) and self.found.problems and not log.waiting:
            return log.failed(" ".join(self.found.problems))
        for step in range(agent.max_steps + 1):
            if log.waiting:
                return log.paused()
            if relayed := self.relay():
                return relayed
            if step == agent.max_steps:
                break
            if agent.token_limit is not None and log.usage.total_tokens >= agent.token_limit:
                return log.failed(f"No answer within the limit of {agent.token_limit:,} tokens (token_limit).")

            key = f"{self.turn.prefix}m{step}"
            reply = await self.asker.ask(key)
            self.tell(reply.notices)
            if reply.message.calls:
                self.asker.discard(key)
                await self.run_calls(key, log.add_calls(reply.message), {})
                faults = 0
                continue

            verdict = reply.retry or self.finish(reply, last_chance=step + 1 == agent.max_steps)
            if isinstance(verdict, Result):
                return verdict
            faults += 1
            if faults == _MOST_FAULTS:
                return log.failed(f"The model gave no usable answer in {faults} tries. {verdict}")
            self.asker.send_back(key, reply, verdict)
        return log.failed(f"No answer within the limit of {agent.max_steps} model steps (max_steps).")

    async def open(self) -> None:
        turn, log = self.turn, self.log
        if not turn.prompt.strip() and not turn.files:
            raise DataError("Nothing is waiting for an answer." if turn.answers else "The message is empty.")
        if is_plain(turn, self.budget):
            opening = Opening(UserMessage(turn.prompt), turn.prompt)
        else:
            opening = await in_thread(partial(open_turn, turn, log.values, self.budget))
        log.open(turn.prompt, opening)
        self.tell([*self.found.problems, *(log.values[name].problem for name in opening.attachments)])

    async def resume(self) -> None:
        """Go on with the calls that were waiting for a person."""
        log = self.log
        self.tell(self.found.problems)
        answers = read_answers(self.turn, [item for waiting in log.waiting.values() for item in waiting.pending])
        self.toolbox.offer(log.words, log.messages, log.values)
        # A call whose worker is down goes on waiting, and can be answered again later.
        calls = [call for call in log.open_calls() if call.name in self.toolbox.tools or not self.found.problems]
        if answers and calls:
            await self.run_calls(f"{self.turn.prefix}r", calls, answers)
            log.restore_order()

    async def run_calls(self, key: str, calls: Sequence[ToolCall], answers: dict[str, bool | str]) -> None:
        """Run a step's calls at once. All of them end, or pause, before the run goes on."""
        log = self.log
        runs = [self.execution(f"{key}.{index}", call) for index, call in enumerate(calls)]

        async def one(run: Execution) -> Outcome:
            return await run.run(log.waiting.get(run.attempt.call.id), answers)

        if len(runs) == 1:
            outcomes = [await one(runs[0])]
        else:
            try:
                async with asyncio.TaskGroup() as group:
                    tasks = [group.create_task(one(run)) for run in runs]
            except ExceptionGroup as errors:
                raise errors.exceptions[0] from None
            outcomes = [task.result() for task in tasks]
        for run, outcome in zip(runs, outcomes, strict=True):
            call = log.add_outcome(run.attempt, outcome)
            self.tell(outcome.notices)
            if self.sink:
                self.sink(CallFinished(self.agent.name, run.context.scope.key, call))

    def execution(self, key: str, call: ToolCall) -> Execution:
        agent, log, turn = self.agent, self.log, self.turn
        scope = Scope(
            agent.name, key, log.values.view(), log.attachments, self.budget.page, turn.depth, self.journal, self.sink
        )
        context = Context(turn.deps, log.message, turn.caller, scope)
        return Execution(prepare(call, self.toolbox.tools), context, self.budget, agent.tool_timeout)

    def relay(self) -> Result[Any] | None:
        """A lone worker's answer, passed on as it is."""
        last = self.log.messages[-1]
        if not (self.agent.relay or self.asker.fell_back) or self.agent.output_type or len(self.log.calls) != 1:
            return None
        if last.role != "tool" or last.failed or self.toolbox.tools[last.name].kind != "agent":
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

    def tell(self, notices: Sequence[str | None]) -> None:
        for text in notices:
            if text and text not in self.log.notices:
                self.log.notices.append(text)
                if self.sink:
                    self.sink(Notice(self.agent.name, self.turn.prefix.rstrip("/"), text))
