"""A conversation that meets most of teashi's wording. Run under teashi 0.1, this wrote stored/recording-0.1.jsonl."""

import asyncio
import sys

from teashi import Agent, File, Table
from teashi.testing import Recorded, ScriptedModel, call

SALES = "店,売上\n" + "".join(f"店{n % 3},{n * 100}\n" for n in range(1, 9)) + "合計,3600\n"


def shops() -> list:
    """The shops."""
    return [{"店": "店0", "席": 12}, {"店": "店1", "席": 30}]


def count(table: Table) -> int:
    """Count rows."""
    return len(table)


def script():
    by_shop = call("query", ref="v1", group_by=["店"], measures=[{"fn": "sum", "column": "売上"}])
    steps = [call("shops"), by_shop, call("count", table="v2"), call("browse", ref="v1"), call("query", ref="v9")]
    return ScriptedModel(*steps, "98765円です。", "{{v2}}")


async def converse(model, prompt="店別の売上は？", sales=SALES, instructions="Be brief.", tools=(shops, count)):
    agent = Agent(model=model, instructions=instructions, tools=list(tools))
    return await agent.run(prompt, files=[File("sales.csv", sales.encode())])


async def hand_in(model):
    """Files that 0.1 could not open, and later versions can."""
    page = File("page.html", b"<html><body><h1>Fees</h1><p>None.</p></body></html>")
    odd = File("odd.csv", ("item,price\n" + "".join(f"p{n},{n}\n" for n in range(30)) + "last,ask us\n").encode())
    return await Agent(model=model).run("Keep these.", files=[page, odd, File("scan.pdf", b"%PDF-1.4\n\0\0")])


if __name__ == "__main__":
    asyncio.run(converse(Recorded(sys.argv[1], script(), mode="record")))
    asyncio.run(hand_in(Recorded(sys.argv[1], ScriptedModel("Kept."))))
