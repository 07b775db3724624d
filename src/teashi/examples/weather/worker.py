"""The same search in one tool call, for a model too small to explore: code searches the user's own words.

teashi run teashi.examples.weather.worker:agent "南国市の気温を教えて"
"""

import json
from functools import cache

from teashi import Agent, Context, tool
from teashi.data import Document, Hit
from teashi.examples.weather.api import get_assets, get_data, get_models

TOWN, PROPERTY = 2, -1  # steps of a path: prefecture, area, municipality, farm, field, sensor, property
EXAMPLES = ["高知市の湿度は？", "宿毛市の風速を調べて", "What is the humidity in Muroto?", "Soil moisture in Susaki"]


@cache
def device_tree() -> Document:
    return Document.parse(get_assets(json.loads(get_models())["models"][0]["modelId"]))


@tool(examples={example: {} for example in EXAMPLES})
def read_sensor(ctx: Context) -> str:
    """Read the sensor for the municipality and property in the user's message."""
    # The best hit may be only a near miss, so keep those whose municipality and property the message really names.
    hits = [
        hit
        for hit in device_tree().find(ctx.message)
        if "dataId" in hit.node and hit.trail[TOWN].words and hit.trail[PROPERTY].words
    ]
    english = ctx.message.isascii() and bool(ctx.message)
    if not hits:
        if english:
            return f"No sensor matches. Name a town in Shikoku and what to measure, as in: {EXAMPLES[2]}"
        return (
            f"その市町村と項目のセンサーは見つかりません。四国の市町村名と項目を指定してください（例: {EXAMPLES[0]}）"
        )
    best = hits[0]
    meant = list(dict.fromkeys(subject(hit, english) for hit in hits if rivals(hit, best)))
    if len(meant) > 1:
        if english:
            return f"Which do you mean: {', '.join(meant[:8])}?"
        return f"候補が複数あります: {'、'.join(meant[:8])}。一つを指定してください。"
    data = json.loads(get_data(best.node["dataId"]))
    latest = data["values"][-1]
    reading, time = f"{latest['value']} {data['unit']}", latest["time"][:16].replace("T", " ")
    if english:
        return f"The {meant[0]} is {reading} ({time} JST; made-up data from a stand-in server)."
    return (
        f"{meant[0]}は {reading} です（{time} JST）。\n\n"
        f"場所: {' '.join(step.name for step in best.trail[:PROPERTY])}（代替サーバーの架空データ）"
    )


def subject(hit: Hit, english: bool) -> str:
    town, measured = hit.trail[TOWN], hit.trail[PROPERTY]
    if english:
        return f"{str(measured.key).replace('_', ' ')} in {str(town.key).title()}"
    return f"{town.name}の{measured.name}"


def rivals(hit: Hit, best: Hit) -> bool:
    """Whether the message may just as well mean `hit` as `best`."""
    town, chosen = hit.trail[TOWN], best.trail[TOWN]
    if town.name != chosen.name:
        # 土佐 may be any of four towns, but 土佐町, written in full, is not 中土佐町.
        return town.words != chosen.words or not any(chosen.name in word for word in chosen.words)
    return hit.score == best.score or not set(hit.trail[PROPERTY].words) <= set(best.trail[PROPERTY].words)


agent = Agent(
    name="weather",
    description="Temperature, humidity, rain and other sensor readings for a town in Shikoku (stand-in data).",
    instructions="Call read_sensor and pass on its reply unchanged.",
    tools=[read_sensor],
    tool_choice="required",
)
