"""Berkeley Function Calling Leaderboard cases on the embedded model: guided mode against plain native `tools`.

The cases (Apache-2.0, by the Gorilla team at UC Berkeley) come from the bfcl-eval wheel, which is downloaded and never
installed. Scoring follows that package's AST check. A full run takes over an hour on two cores; --log resumes.
"""

import argparse
import asyncio
import json
import random
import re
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import aiohttp

RELEASE = "2026.3.23"
CATEGORIES = ("simple_python", "multiple", "irrelevance")
EACH = 50
TYPES = {"dict": "object", "float": "number", "tuple": "array", "any": "string"}


def load(tuning):
    """The scored sample is the first 50 of each shuffled category. The tuning sample is the 50 after them."""
    folder = Path(tempfile.gettempdir()) / "teashi-bfcl"
    if not list(folder.glob("*.whl")):
        command = ["pip", "download", "--quiet", "--no-deps", "--dest", str(folder), f"bfcl-eval=={RELEASE}"]
        subprocess.run([sys.executable, "-m", *command], check=True)
    data = zipfile.Path(next(folder.glob("*.whl")), "bfcl_eval/data/")
    samples = []
    for category in CATEGORIES:
        cases, answers = (lines(at / f"BFCL_v4_{category}.json") for at in (data, data / "possible_answer"))
        truth = {answer["id"]: answer["ground_truth"][0] for answer in answers}
        random.Random(0).shuffle(cases)
        chosen = cases[EACH : 2 * EACH] if tuning else cases[:EACH]
        samples.append([case | {"category": category, "truth": truth.get(case["id"])} for case in chosen])
    return [case for trio in zip(*samples, strict=True) for case in trio]


def lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()] if path.exists() else []


def json_schema(schema):
    schema = schema | {"type": TYPES.get(schema.get("type"), schema.get("type", "string"))}
    if "properties" in schema:
        schema["properties"] = {name: json_schema(inner) for name, inner in schema["properties"].items()}
    if "items" in schema:
        schema["items"] = json_schema(schema["items"])
    return schema


def functions(case):
    return [
        {
            "name": f["name"].replace(".", "_"),
            "description": f["description"],
            "parameters": json_schema(f["parameters"]),
        }
        for f in case["function"]
    ]


def same(given, expected):
    if isinstance(expected, dict):
        return isinstance(given, dict) and accepted(given, expected)
    if isinstance(expected, list):
        return isinstance(given, list) and len(given) == len(expected) and all(map(same, given, expected))
    if isinstance(expected, str) and isinstance(given, str):
        given, expected = (re.sub(r"[ ,./\-_*^]", "", text).lower().replace("'", '"') for text in (given, expected))
    return given == expected and isinstance(given, bool) == isinstance(expected, bool)


def accepted(arguments, options):
    """Each argument has a list of accepted values, in which "" means that it may be left out."""
    return arguments.keys() <= options.keys() and all(
        any(same(arguments[name], value) for value in values) if name in arguments else "" in values
        for name, values in options.items()
    )


def correct(case, calls):
    if case["truth"] is None:
        return not calls
    [(name, options)] = case["truth"].items()
    return len(calls) == 1 and calls[0][0] == name.replace(".", "_") and accepted(calls[0][1], options)


async def guided(case, url, key):
    from teashi.core.messages import UserMessage
    from teashi.core.model import Request, ToolSpec
    from teashi.models import OpenAIChat

    words = case["question"][0][-1]["content"]
    model = OpenAIChat("local", base_url=url, api_key=key, mode="guided", stream=False, timeout=900)
    # Claiming a fallback worker spares the prose that would follow "no tool fits", which is not scored.
    tools = [ToolSpec(**function) for function in functions(case)]
    reply = await model.complete(Request("", [UserMessage(words)], tools, words=words, fallback="other"))
    return [[call.name, call.arguments] for call in reply.message.calls]


async def native(case, url, key):
    """A reply that opens with 60 characters of prose counts as no call, which saves waiting for the rest."""
    tools = [{"type": "function", "function": function} for function in functions(case)]
    body = {"messages": case["question"][0], "tools": tools, "temperature": 0, "max_tokens": 256, "stream": True}
    prose, calls = "", {}
    async with (
        aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(), raise_for_status=True) as session,
        session.post(f"{url}/chat/completions", json=body, headers={"Authorization": f"Bearer {key}"}) as response,
    ):
        async for line in response.content:
            for choice in json.loads(line[5:]).get("choices", []) if line.startswith(b"data: {") else []:
                prose += choice["delta"].get("content") or ""
                for delta in choice["delta"].get("tool_calls") or []:
                    call = calls.setdefault(delta["index"], ["", ""])
                    call[0] += delta["function"].get("name", "")
                    call[1] += delta["function"].get("arguments", "")
            if len(prose) >= 60 and not calls:
                break
    try:
        return [[name, json.loads(arguments)] for name, arguments in calls.values()]
    except ValueError:
        return [["unreadable", {}]]


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["guided", "native"])
    parser.add_argument("--tuning", action="store_true", help="use the tuning sample")
    parser.add_argument("--count", type=int, default=3 * EACH)
    parser.add_argument("--log", type=Path, help="keep each outcome in this file, and skip those already there")
    parser.add_argument("--server", nargs=2, metavar=("URL", "KEY"), help="a running server, not the embedded model")
    args = parser.parse_args()
    if not args.server:
        from teashi.models.local import LocalModel

        args.server = await LocalModel().endpoint()
    cases = load(args.tuning)[: args.count]
    done = {(row["mode"], row["id"]): row["calls"] for row in (lines(args.log) if args.log else [])}
    table = ["| Mode | Simple | Multiple | Irrelevance | All |", "| --- | --- | --- | --- | --- |"]
    for mode in [args.only] if args.only else ["guided", "native"]:
        marks = {category: [] for category in CATEGORIES}
        for case in cases:
            calls = done.get((mode, case["id"]))
            if calls is None:
                calls = await (guided if mode == "guided" else native)(case, *args.server)
                if args.log:
                    with args.log.open("a", encoding="utf-8") as log:
                        print(json.dumps({"mode": mode, "id": case["id"], "calls": calls}), file=log)
            marks[case["category"]].append(correct(case, calls))
            print("ok  " if marks[case["category"]][-1] else "MISS", mode, case["id"], calls, file=sys.stderr)
        total = sum(map(sum, marks.values()))
        cells = " | ".join(f"{sum(each)}/{len(each)}" for each in marks.values())
        table.append(f"| {mode} | {cells} | {total}/{len(cases)} ({total / len(cases):.0%}) |")
    print("\n".join(table))


if __name__ == "__main__":
    asyncio.run(main())
