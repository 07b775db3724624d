"""The agent that serving.py measures."""

import os

from teashi import Agent, tool
from teashi.models import OpenAIChat


async def add(a: int, b: int) -> int:
    """Add two integers."""
    return a + b


@tool(approval=True)
async def pay(a: int, b: int) -> int:
    """Pay."""
    return a + b


async def echo(request: str) -> str:
    """Say it back."""
    return request


model = OpenAIChat("mock", base_url=os.environ["MOCK_URL"], api_key="mock", stream="STREAM" in os.environ)
agent = Agent(name="calc", instructions="You are a calculator.", model=model, tools=[add, pay])
