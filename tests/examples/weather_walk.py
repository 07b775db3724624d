"""A scripted walk through the weather agent. Each step takes its arguments only from what the model was shown."""

import json
import re
from dataclasses import replace

from teashi.examples.weather.agent import agent
from teashi.models import OpenAIChat
from teashi.testing import call
from tests.support import ChatServer


def last(body):
    return body["messages"][-1]["content"]


def answer(body):
    data = json.loads(last(body).splitlines()[0])
    return f"{data['values'][-1]['value']} {data['unit']} ({data['values'][-1]['time']})"


def walk(question, words):
    """The result, and the body of each request."""
    steps = [
        call("get_models"),
        lambda body: call("get_assets", model_id=json.loads(last(body).splitlines()[0])["models"][0]["modelId"]),
        lambda body: call("find", ref=re.search(r"\bv\d+\b", last(body))[0], text=words),
        lambda body: call("get_data", data_id=re.search(r'dataId: "(.+?)"', last(body))[1]),
        answer,
    ]
    with ChatServer(*steps) as server:
        result = replace(agent, model=OpenAIChat("scripted", base_url=server.url)).run_sync(question)
    return result, server.requests


def characters(sent):
    return len(json.dumps(sent, ensure_ascii=False, separators=(",", ":")))
