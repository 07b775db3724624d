"""Table questions on the embedded model, asked as `teashi ask QUESTION --file F...` asks them.

An answer is right if its table has as many rows as the expected one, and each expected row's cells are in a row of it.
An answer with no table is declined, which is right only for a question that the tables cannot answer.
"""

import argparse
import asyncio
import re
import runpy
import sys
import time
from collections import Counter
from decimal import Decimal
from pathlib import Path
from statistics import median
from typing import NamedTuple

import yaml

from teashi import Agent, File
from teashi.data import read_table, sql
from teashi.models import LocalModel, OpenAIChat

CASES = Path(__file__).with_name("table_questions_cases")
csv_text = runpy.run_path(str(CASES / "tables.py"))["csv_text"]


class Case(NamedTuple):
    files: list
    question: str
    rows: list | None
    """None if it should be declined."""
    places: int = 2
    ordered: bool = False


def load(name):
    """A YAML file of questions on the seeded tables, or a folder with questions.yaml and a folder for each set."""
    if (CASES / name).is_dir():
        for case in yaml.safe_load((CASES / name / "questions.yaml").read_text(encoding="utf-8")):
            files = [File.load(path) for path in sorted((CASES / name / case["set"]).iterdir())]
            yield Case(files, case["question"], case["rows"], case["places"] or 0, case["order_matters"])
        return
    for tables, question, answer in yaml.safe_load((CASES / f"{name}.yaml").read_text(encoding="utf-8")):
        files = [File(f"{table}.csv", csv_text(table).encode()) for table in tables.split()]
        if isinstance(answer, dict):
            shown = answer.pop("answer", None)
            table = read_table(files[0]).query(**answer)
            yield Case(files, question, (table.query(select=shown) if shown else table).rows)
        else:
            yield Case(
                files, question, answer and sql(answer, **{Path(f.name).stem: read_table(f) for f in files}).rows
            )


def same(given, expected, places):
    given, expected = str(given), str(expected)
    if all(re.fullmatch(r"-?\d+(\.\d+)?", each) for each in (given, expected)):
        return abs(Decimal(given) - Decimal(expected)) <= Decimal("0.5").scaleb(-places)
    return given == expected


def holds(rows, expected, places=2, ordered=False):
    left = list(rows)
    for row in expected:
        candidates = left[:1] if ordered else left
        match = next((r for r in candidates if all(any(same(c, cell, places) for c in r) for cell in row)), None)
        if match is None:
            return False
        left.remove(match)
    return not left


def mark(result, case):
    if not result.tables:
        return "right" if case.rows is None else "declined"
    is_right = case.rows is not None and holds(result.tables[-1].rows, case.rows, case.places, case.ordered)
    return "right" if is_right else "wrong"


def peak_gigabytes():
    if sys.platform != "linux":
        return "?"
    import resource

    return f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9:.1f}"


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", nargs="+", default=["fresh"], help="files of table_questions_cases/, less .yaml")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="ask only every Nth question")
    parser.add_argument("--no-sql", action="store_true", help="as Agent(sql=False)")
    parser.add_argument("--server", nargs=2, metavar=("URL", "KEY"), help="a llama.cpp server that has the adapter")
    args = parser.parse_args()
    model = LocalModel()
    if args.server:
        url, key = args.server
        settings = {"stream": False, "context_tokens": 4096, "tables_adapter": 0}
        model = OpenAIChat("local", base_url=url, api_key=key, mode="guided", **settings)
    agent = Agent(name="assistant", model=model, sql=not args.no_sql)
    print("| Cases | Right | Wrong | Declined | First, s | Median after it, s | Median CPU s | Peak GB |")
    print("| --- " * 8 + "|")
    for name in args.cases:
        marks, seconds, cpu = Counter(), [], []
        for case in list(load(name))[:: args.every]:
            started, used = time.perf_counter(), time.process_time()
            result = await agent.run(case.question, files=case.files)
            seconds.append(time.perf_counter() - started)
            cpu.append(time.process_time() - used)
            marks[outcome := mark(result, case)] += 1
            said = (result.error or result.text).partition("\n")[0]
            print(f"{outcome:<8} {seconds[-1]:.1f} s", case.question, "|", said, file=sys.stderr, flush=True)
        counts = " | ".join(str(marks[each]) for each in ("right", "wrong", "declined"))
        times = f"{seconds[0]:.1f} | {median(seconds[1:] or seconds):.1f} | {median(cpu):.1f}"
        print(f"| {name} | {counts} | {times} | {peak_gigabytes()} |", flush=True)


if __name__ == "__main__":
    asyncio.run(main())
