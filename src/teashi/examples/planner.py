"""A planner: it reads its workers' cards, lets the model choose one, and passes on that worker's answer.

Serve the workers on the ports below, then:

teashi run teashi.examples.planner "今何時ですか？"
"""

from collections.abc import Mapping

from teashi import Agent
from teashi.a2a import RemoteAgent
from teashi.models import Model

PORTS = {"clock": 3001, "knowledge": 3002, "distance": 3003, "sales": 3004, "weather": 3005}


def planner(urls: Mapping[str, str], model: Model | None = None, *, relay: bool = True) -> Agent:
    return Agent(
        name="planner",
        description="Passes each question to the worker that can answer it.",
        instructions="Send the request to the worker that fits, in the user's own words.",
        model=model,
        tools=[RemoteAgent(url, name=name) for name, url in urls.items()],
        fallback="knowledge",
        relay=relay,
    )


agent = planner({name: f"http://127.0.0.1:{port}" for name, port in PORTS.items()})
