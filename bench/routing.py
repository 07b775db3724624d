"""Paraphrases put to the demo's planner on the embedded model, with its workers served over A2A on loopback.

A case is right if the planner asks the expected worker and that worker's own call has the expected arguments. A weather
case is right if the answer has the expected sensor's latest reading.
"""

import argparse
import asyncio
import json
import sys
import time
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median

import yaml

from teashi.a2a import create_app
from teashi.cli.demo import QUESTIONS
from teashi.cli.target import load_target
from teashi.cli.workers import TARGETS
from teashi.examples.planner import planner
from teashi.examples.sales import SAMPLE
from teashi.examples.weather.api import get_assets, get_data
from teashi.models import LocalModel, OpenAIChat
from teashi.server.hosting import listening

CASES = Path(__file__).with_name("routing_cases")


class Watched:
    """A worker's model, noting the calls that it makes."""

    def __init__(self, model):
        self.name, self.context_tokens, self._model = model.name, model.context_tokens, model
        self.arguments = []

    async def complete(self, request, on_delta=None):
        reply = await self._model.complete(request, on_delta)
        self.arguments += (call.arguments for call in reply.message.calls)
        return reply


def unordered(arguments):
    return {name: sorted(value) if isinstance(value, list) else value for name, value in arguments.items()}


def true_reading(town, key):
    """The latest value and unit at the town's first sensor for a property, found without any search."""
    tree = json.loads(get_assets("farms"))
    areas = (area for prefecture in tree.values() for area in prefecture.values() if isinstance(area, dict))
    farm = next(farm for farm in next(area[town] for area in areas if town in area).values() if isinstance(farm, dict))
    found = next(sensor[key] for sensor in farm["field_1"].values() if key in sensor)
    return f"{json.loads(get_data(found['dataId']))['values'][-1]['value']} {found['unit']}"


def is_right(result, made, worker, expected=None):
    if result.status != "completed" or [call.tool for call in result.calls] != [worker]:
        return False
    if worker == "weather" and expected:
        return true_reading(*expected) in result.text
    return expected is None or [unordered(arguments) for arguments in made] == [unordered(expected)]


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", nargs="+", default=["fresh", "weather"], help="files of routing_cases/, less .yaml")
    parser.add_argument("--server", nargs=2, metavar=("URL", "KEY"), help="a running server, not the embedded model")
    args = parser.parse_args()
    url, key = args.server or await LocalModel().endpoint()
    settings = {"stream": False, "context_tokens": 4096, "temperature": 0, "max_tokens": 120}
    model = OpenAIChat("local", base_url=url, api_key=key, mode="guided", **settings)
    watched = Watched(model)
    async with AsyncExitStack() as stack:
        apps = {name: create_app(load_target(target, watched), db="memory") for name, target in TARGETS.items()}
        urls = {name: await stack.enter_async_context(listening(app)) for name, app in apps.items()}
        agent = planner(urls, model, relay=False)
        await agent.run(QUESTIONS[-1], files=[SAMPLE])  # reads the planner's prompt and the sales worker's once
        print("| Cases | Right | Median seconds | Slowest | Median CPU seconds |\n| --- | --- | --- | --- | --- |")
        for name in args.cases:
            marks, seconds, cpu = [], [], []
            for question, worker, *expected in yaml.safe_load((CASES / f"{name}.yaml").read_text(encoding="utf-8")):
                watched.arguments.clear()
                started, used = time.perf_counter(), time.process_time()
                result = await agent.run(question, files=[SAMPLE] if worker == "sales" else [])
                seconds.append(time.perf_counter() - started)
                cpu.append(time.process_time() - used)
                marks.append(is_right(result, watched.arguments, worker, *expected))
                asked = [call.tool for call in result.calls]
                mark = "ok  " if marks[-1] else "MISS"
                print(
                    mark,
                    f"{seconds[-1]:.1f} s",
                    question,
                    asked,
                    watched.arguments,
                    repr(result.text[:80]),
                    file=sys.stderr,
                )
            score = f"{sum(marks)}/{len(marks)} ({sum(marks) / len(marks):.0%})"
            print(f"| {name} | {score} | {median(seconds):.1f} | {max(seconds):.1f} | {median(cpu):.1f} |", flush=True)


if __name__ == "__main__":
    asyncio.run(main())
