"""Three reference jobs on teashi and on openai-agents, with one scripted model for both.

The model picks the right calls, refuses a request of over 400,000 characters as a 128,000-token model would, and
retypes a table without a slip. Workers are in the same process on both sides.
"""

import json
import os
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

from overhead.venvs import ROOT, python_for

from teashi import Agent
from teashi.examples import clock, knowledge, sales
from teashi.examples.weather import agent as weather
from teashi.examples.weather.server import StandIn
from teashi.models import OpenAIChat
from teashi.testing import call

sys.path.insert(0, str(ROOT))
from tests.examples.weather_walk import answer, characters
from tests.support import ChatServer, Refusal

CONTEXT_CHARS = 400_000
PLANNER = "Send the request to the worker that fits."
PROMPTS = {
    "1": "今何時ですか？",
    "2": "南国市の気温を教えて",
    "3": f"completed の決済を日付と商品ごとに集計して。\n\n{sales.SAMPLE.read_text(encoding='utf-8')}",
}


def script(body):
    if characters(body) > CONTEXT_CHARS:
        return Refusal(400, "context_length_exceeded")
    tools = {tool["function"]["name"]: tool["function"]["parameters"] for tool in body.get("tools", ())}
    done = [c["function"]["name"] for message in body["messages"] for c in message.get("tool_calls") or ()]
    last = body["messages"][-1]["content"]
    match done[-1:]:
        case [] if "get_models" in tools:
            return call("get_models")
        case [] if "aggregate_sales" in tools:
            return call("aggregate_sales", target_status="completed", group_by=["date", "product"])
        case []:
            worker = "clock" if "clock" in tools else "sales"
            return call(worker, **dict.fromkeys(tools[worker].get("required", ()), last.splitlines()[0]))
        case ["get_models"]:
            return call("get_assets", model_id=json.loads(last.splitlines()[0])["models"][0]["modelId"])
        case ["get_assets"]:
            return call("find", ref="v1", text="南国市 気温")
        case ["find"]:
            return call("get_data", data_id=re.search(r'dataId: "(.+?)"', last)[1])
        case ["get_data"]:
            return answer(body)
        case ["clock"]:
            return last.splitlines()[0]
    rows = [f"| {line.strip('| ')} |" for line in last.splitlines() if " | " in line and "---" not in line]
    return "\n".join([rows[0], "| --- | --- | --- | --- |", *rows[1:]])


def on_teashi(scenario, url):
    model = OpenAIChat("scripted", base_url=url)
    tools = (
        [clock.agent, replace(knowledge.agent, model=model)] if scenario == "1" else [replace(sales.agent, model=model)]
    )
    planner = Agent(name="planner", instructions=PLANNER, model=model, tools=tools)
    return (replace(weather.agent, model=model) if scenario == "2" else planner).run_sync(PROMPTS[scenario]).text


def on_peer(scenario, url):
    command = [python_for("openai_agents"), Path(__file__).with_name("scenarios_peer.py"), scenario, url]
    return subprocess.run(command, input=PROMPTS[scenario], stdout=subprocess.PIPE, text=True, check=True).stdout


def outcome(scenario, text):
    if "context_length_exceeded" in text:
        return "Context error"
    if scenario == "3":
        expected = (ROOT / "tests/fixtures/sales-expected.csv").read_text(encoding="utf-8").splitlines()[1:]
        shown = [
            line.replace(",", "").strip("| ").replace(" | ", ",") for line in text.splitlines() if "| 2026" in line
        ]
        wrong = sum(ours != right for ours, right in zip(shown, expected, strict=True))
        return f"{wrong} wrong totals, unmarked" if wrong else "Right"
    return "Right" if ("Asia/Tokyo" if scenario == "1" else "℃") in text else f"Wrong: {text[:40]}"


def main():
    os.environ["WEATHER_URL"] = StandIn().start().url
    print("| Job | Framework | Model calls | Largest request | Planner's requests | All requests | Outcome |")
    print("| --- | --- | ---: | ---: | ---: | ---: | --- |")
    for scenario, job in (("1", "Time"), ("2", "Sensor"), ("3", "Sales")):
        for name, run in (("teashi", on_teashi), ("openai-agents", on_peer)):
            with ChatServer(script) as server:
                text = run(scenario, server.url)
            sizes = list(map(characters, server.requests))
            planned = sum(characters(body) for body in server.requests if PLANNER in body["messages"][0]["content"])
            cells = [f"{size:,}" if size else "" for size in (len(sizes), max(sizes), planned, sum(sizes))]
            print(f"| {job} | {name} | {' | '.join(cells)} | {outcome(scenario, text)} |")


if __name__ == "__main__":
    main()
