"""The contract. A peer file defines make(url, model, stream) -> async run() -> final text, and calls main(make).

  peer_X.py --port P [--cpu SECONDS] [CASE ...]   -> one JSON line
A CASE is STEPSxCONCURRENCY, plus "s" to stream: 5x1 50x1 5x1s 5x100. Every run's answer is checked.
Import this module FIRST: it switches telemetry and remote downloads off.
"""

import argparse
import asyncio
import json
import os
import time

os.environ.update(
    OPENAI_AGENTS_DISABLE_TRACING="1",
    AGNO_TELEMETRY="false",
    LITELLM_LOCAL_MODEL_COST_MAP="True",
    LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS="True",
    LANGSMITH_TRACING="false",
    LANGCHAIN_TRACING_V2="false",
    AWS_EC2_METADATA_DISABLED="true",
    NO_GCE_CHECK="true",
    HF_HUB_OFFLINE="1",
    HF_HUB_DISABLE_TELEMETRY="1",
    OTEL_SDK_DISABLED="true",
    DO_NOT_TRACK="1",
    PYDANTIC_AI_NO_BANNER="1",
    PYDANTIC_AI_NO_VERSION_CHECK="1",
    OPENAI_API_KEY="mock",
)

SYSTEM, PROMPT, MAX_STEPS = "You are a calculator. Use the tools.", "Count upwards with add.", 200
NAMES = ["add", "sub", "mul", "div", "mod", "power", "minimum", "maximum", "gcd", "lcm"]
DOC = "Apply {} to two integers.\n\nArgs:\n    a: The first integer.\n    b: The second integer.\n"


def tools(sync=False):
    """Ten plain typed functions (async by default, so no thread pool is measured). Only add is called."""

    def one(name):
        if sync:

            def f(a: int, b: int) -> int:
                return a + b
        else:

            async def f(a: int, b: int) -> int:
                return a + b

        f.__name__ = f.__qualname__ = name
        f.__doc__ = DOC.format(name)
        return f

    return [one(n) for n in NAMES]


async def hand_loop(complete):
    """The floors' agent loop. complete(body) -> (text, [{id, type, function}])."""
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": PROMPT}]
    for _ in range(MAX_STEPS):
        text, calls = await complete({"messages": messages, "tools": SCHEMAS})
        if not calls:
            return text
        messages.append({"role": "assistant", "content": None, "tool_calls": calls})
        for c in calls:
            result = await FUNCS[c["function"]["name"]](**json.loads(c["function"]["arguments"]))
            messages.append({"role": "tool", "tool_call_id": c["id"], "content": str(result)})
    raise RuntimeError("no answer")


def merge(deltas):
    """Streamed deltas (dicts) -> (text, tool calls)."""
    text, calls = "", {}
    for d in deltas:
        text += d.get("content") or ""
        for t in d.get("tool_calls") or ():
            c = calls.setdefault(
                t["index"],
                {
                    "id": t.get("id"),
                    "type": "function",
                    "function": {"name": t["function"].get("name"), "arguments": ""},
                },
            )
            c["function"]["arguments"] += t["function"]["arguments"]
    return text, list(calls.values())


FUNCS = {f.__name__: f for f in tools()}
SCHEMAS = [
    {
        "type": "function",
        "function": {
            "name": n,
            "description": f"Apply {n} to two integers.",
            "parameters": {
                "type": "object",
                "required": ["a", "b"],
                "properties": {
                    "a": {"type": "integer", "description": "The first integer."},
                    "b": {"type": "integer", "description": "The second integer."},
                },
            },
        },
    }
    for n in NAMES
]


async def load(run, conc, cpu_budget, max_runs=5000, max_wall=30):
    """Closed loop; no new run starts once a bound is hit. -> (runs, CPU seconds, wall seconds)."""
    n, cpu, wall = 0, time.process_time(), time.perf_counter()

    def spent():
        return time.process_time() - cpu, time.perf_counter() - wall

    async def worker():
        nonlocal n
        while n < conc or (n < max_runs and spent()[0] < cpu_budget and spent()[1] < max_wall):
            n += 1
            await run()

    await asyncio.gather(*(worker() for _ in range(conc)))
    return n, *spent()


def main(make):
    p = argparse.ArgumentParser()
    p.add_argument("cases", nargs="*", default=["5x1", "50x1", "5x1s", "5x100"])
    p.add_argument("--port", type=int, required=True)
    p.add_argument("--cpu", type=float, default=1.5, help="CPU seconds to measure per case")
    a, out = p.parse_args(), {}

    def rss():
        with open("/proc/self/status") as status:
            return int(status.read().split("VmHWM:")[1].split()[0]) / 1024

    async def bench():
        for case in a.cases:
            steps, conc = map(int, case.rstrip("s").split("x"))
            run = make(f"http://127.0.0.1:{a.port}/v1", f"mock-{steps}", case.endswith("s"))

            async def checked(run=run, steps=steps):
                text = await run()
                assert text == f"result={steps}", text

            if not out:  # cold figures include interpreter start-up and imports
                out["agent_cpu_s"] = time.process_time()
                await checked()
                out.update(first_run_cpu_s=time.process_time(), rss_mb=rss())
                for _ in range(3):  # let lazy imports in background tasks finish
                    await asyncio.sleep(0.2)
                    await checked()
            await load(checked, 1, 0.2)
            n, cpu, wall = await load(checked, conc, a.cpu)
            out.update(
                {
                    f"{case}.runs": n,
                    f"{case}.cpu_ms_per_step": 1e3 * cpu / n / (steps + 1),
                    f"{case}.runs_per_s": n / wall,
                    f"{case}.runs_per_cpu_s": n / cpu,
                    "peak_rss_mb": rss(),
                }
            )
        print(json.dumps(out), flush=True)
        os._exit(0)

    asyncio.run(bench())
