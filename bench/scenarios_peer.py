"""scenarios_peer.py SCENARIO MODEL_URL, with the prompt on standard input: the job on openai-agents, as it comes."""

import os
import sys
from datetime import datetime
from typing import Literal
from urllib.request import urlopen

os.environ["OPENAI_AGENTS_DISABLE_TRACING"] = "1"

from agents import Agent, OpenAIChatCompletionsModel, Runner, function_tool
from openai import AsyncOpenAI, BadRequestError

scenario, url = sys.argv[1:]
prompt = sys.stdin.read()
model = OpenAIChatCompletionsModel("scripted", AsyncOpenAI(base_url=url, api_key="none"))


def fetch(path):
    with urlopen(f"{os.environ['WEATHER_URL']}/{path}") as reply:
        return reply.read().decode()


@function_tool
def clock() -> str:
    """Tells the current time, date and day of the week."""
    return f"{datetime.now():%Y-%m-%d %H:%M:%S} (Asia/Tokyo)"


@function_tool
def get_models() -> str:
    """List the data models of the farm sensor service."""
    return fetch("get_models")


@function_tool
def get_assets(model_id: str) -> str:
    """Get a model's whole device tree: prefecture, area, municipality, farm, field, sensor, property."""
    return fetch(f"get_assets?modelId={model_id}")


@function_tool
def get_data(data_id: str) -> str:
    """Get the time series of one property, oldest first, by its dataId."""
    return fetch(f"get_data?dataId={data_id}")


@function_tool
def aggregate_sales(
    target_status: Literal["completed", "cancelled"], group_by: list[Literal["date", "product"]]
) -> str:
    """Count and total the payments in the user's CSV."""
    # The peer is granted the original CSV, so that its model need not retype it into the arguments.
    groups = {}
    for _, day, product, amount, status in (line.split(",") for line in prompt.splitlines() if line.startswith("T")):
        if status == target_status:
            groups.setdefault((day, product), []).append(int(amount))
    rows = [f"| {day} | {product} | {len(paid)} | {sum(paid)} |" for (day, product), paid in sorted(groups.items())]
    return "\n".join(["| 日付 | 商品 | 決済件数 | 売上金額（円） |", "| --- | --- | --- | --- |", *rows])


def planner(*tools):
    return Agent("planner", instructions="Send the request to the worker that fits.", model=model, tools=list(tools))


knowledge = Agent("knowledge", model=model).as_tool("knowledge", "Answers general questions and explains terms.")
sales = Agent("sales", instructions="Call aggregate_sales.", model=model, tools=[aggregate_sales])
agents = {
    "1": planner(clock, knowledge),
    "2": Agent("weather", instructions="Find the reading.", model=model, tools=[get_models, get_assets, get_data]),
    "3": planner(sales.as_tool("sales", "Counts and totals the payments in a sales CSV, by date or product.")),
}
try:
    print(Runner.run_sync(agents[scenario], prompt).final_output)
except BadRequestError as error:
    print(error.code)
