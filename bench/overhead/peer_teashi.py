import common as c
from teashi import Agent
from teashi.models import OpenAIChat


def make(url, model, stream):
    agent = Agent(
        name="calc",
        instructions=c.SYSTEM,
        tools=c.tools(),
        max_steps=c.MAX_STEPS,
        model=OpenAIChat(model, base_url=url, api_key="mock", stream=stream),
    )

    async def run():
        return (await agent.run(c.PROMPT)).text

    return run


c.main(make)
