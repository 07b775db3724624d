"""Results that earlier releases wrote still open, and their conversations go on.

`python -m tests.core.test_stored` adds a file for the present format. Never replace one that has been released.
"""

from pathlib import Path

import pytest

from teashi import Agent, Result, Table, tool
from teashi.core.result import VERSION
from teashi.testing import ScriptedModel, call
from tests.support import FIXTURES

STORED = Path(__file__).with_name("stored")


def ledger() -> Table:
    return Table(["店", "円"], [("高知", 9007199254740993)])


@tool(approval=True)
def pay(yen: int, sales: Table) -> int:
    return yen + len(sales)


def planner(planner_steps, till_steps):
    till = Agent(name="till", model=ScriptedModel(*till_steps), tools=[pay])
    return Agent(name="planner", model=ScriptedModel(*planner_steps), tools=[ledger, till])


def test_the_present_format_has_a_stored_result():
    assert (STORED / f"result-v{VERSION}.json").exists()


@pytest.mark.parametrize("path", sorted(STORED.glob("result-*.json")), ids=lambda path: path.stem)
async def test_a_stored_result_opens_and_its_approval_can_be_given(path):
    paused = Result.from_json(path.read_bytes())
    assert (paused.pending[0].agents, paused.pending[0].arguments) == (("planner", "till"), {"yen": 500})
    done = await planner(["533 {{v2}}"], ["533"]).run("approve", after=paused)
    assert (done.status, done.unverified, done.tables) == ("completed", [], [ledger()])


if __name__ == "__main__":
    agent = planner([[call("ledger"), call("till", request="支払って")]], [call("pay", yen=500)])
    with (STORED / f"result-v{VERSION}.json").open("x", encoding="utf-8") as file:
        file.write(agent.run_sync("支払って", files=[FIXTURES / "sales.csv"]).to_json())
