"""Table questions on the embedded model, asked as `teashi ask QUESTION --file F` asks them.

An answer is right if its table has as many rows as the expected one, and each expected row's cells are in a row of it.
"""

import argparse
import asyncio
import runpy
import sys
import time
from pathlib import Path
from statistics import median

import yaml

from teashi import Agent, File
from teashi.data import read_table
from teashi.models import LocalModel, OpenAIChat

CASES = Path(__file__).with_name("table_questions_cases")
csv_text = runpy.run_path(str(CASES / "tables.py"))["csv_text"]


def expected_rows(file, query):
    query = dict(query)
    answer = query.pop("answer", None)
    table = read_table(file).query(**query)
    return (table.query(select=answer) if answer else table).rows


def holds(rows, expected):
    left = [set(row) for row in rows]
    for row in expected:
        match = next((cells for cells in left if set(row) <= cells), None)
        if match is None:
            return False
        left.remove(match)
    return not left


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", default="fresh", help="a YAML file of table_questions_cases/, without its suffix")
    parser.add_argument("--server", nargs=2, metavar=("URL", "KEY"), help="a running server, not the embedded model")
    args = parser.parse_args()
    model = LocalModel()
    if args.server:
        url, key = args.server
        model = OpenAIChat("local", base_url=url, api_key=key, mode="guided", stream=False, context_tokens=4096)
    agent = Agent(name="assistant", model=model)
    marks, seconds, asked = [], [], 0
    for name, question, query in yaml.safe_load((CASES / f"{args.cases}.yaml").read_text(encoding="utf-8")):
        file = File(f"{name}.csv", csv_text(name).encode())
        started = time.perf_counter()
        result = await agent.run(question, files=[file])
        seconds.append(time.perf_counter() - started)
        marks.append(bool(result.tables) and holds(result.tables[-1].rows, expected_rows(file, query)))
        asked += result.usage.requests > 0
        print("ok  " if marks[-1] else "MISS", question, [call.arguments for call in result.calls], file=sys.stderr)
    print("| Questions | Right | Needed the model | Median seconds |\n| --- | --- | --- | --- |")
    print(f"| {len(marks)} | {sum(marks)} ({sum(marks) / len(marks):.0%}) | {asked} | {median(seconds):.1f} |")


if __name__ == "__main__":
    asyncio.run(main())
