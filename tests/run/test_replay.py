"""Whatever the order in which concurrent steps end, and wherever the run is cut, a replay gives the same Result."""

import asyncio
import random
from collections import Counter
from contextlib import suppress

import pytest

from teashi import Agent, Context, Result, Table, tool
from teashi.core.journal import Journal, JournalError
from teashi.plumbing import codec
from teashi.run.loop import run_turn
from teashi.run.turn import Turn
from teashi.testing import ScriptedModel, call


class Fragile(Journal):
    """Keeps steps as JSON, shuffles their timing, and dies before some of them."""

    def __init__(self, run_id, rng, risk):
        super().__init__(run_id)
        self.rng, self.risk, self.stored = rng, risk, {}

    async def step(self, key, fn, shape, *, about=None, once=False):
        for _ in range(self.rng.randrange(8)):
            await asyncio.sleep(0)
        if key in self.stored:
            return codec.decode(shape, self.stored[key])
        if self.rng.random() < self.risk:
            raise JournalError
        outcome = await fn()
        self.stored[key] = codec.encode(shape, outcome)
        return outcome


def following(*script):
    """A model with no memory, which finds its place from the transcript."""
    return ScriptedModel(*[lambda request: script[sum(m.role == "assistant" for m in request.messages)]] * 100)


async def converse(seed, risk):
    paid, rng = Counter(), random.Random(seed)

    async def rows(n: int) -> Table:
        return Table(["n"], [(n,)])

    @tool(approval=True)
    async def pay(n: int, context: Context) -> str:
        account = context.ask("Which account?")
        paid[n, context.idempotency_key] += 1
        return account

    clerk = Agent(name="clerk", model=following([call("rows", n=1), call("pay", n=1)], "{{v1}}"), tools=[rows, pay])
    batch = [call("clerk", request="a"), call("rows", n=2), call("pay", n=2), call("clerk", request="b")]
    agent = Agent(model=following(batch, [call("rows", n=3), call("nothing")], "Done."), tools=[clerk, rows, pay])
    turn, results = Turn("go"), []
    while not results or results[-1].pending:
        journal, result = Fragile(str(len(results)), rng, risk), None
        while result is None:
            with suppress(JournalError):
                result = await run_turn(agent.settings, turn, journal)
        results.append(Result.from_json(result.to_json()))
        turn = Turn(after=results[-1], answers={item.id: "approve" for item in result.pending[-2:]})
    return [result.to_json() for result in results], paid


@pytest.mark.parametrize("seed", range(1, 9))
async def test_a_replayed_conversation_is_the_same_and_repeats_no_finished_call(seed):
    results, paid = await converse(0, risk=0)
    assert (Result.from_json(results[-1]).status, list(paid.values())) == ("completed", [1, 1, 1])
    assert await converse(seed, risk=0.25) == (results, paid)
