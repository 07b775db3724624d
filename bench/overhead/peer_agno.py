import common as c
from agno.agent import Agent
from agno.models.openai.like import OpenAILike


def make(url, model, stream):
    agent = Agent(
        model=OpenAILike(id=model, base_url=url, api_key="mock"),
        instructions=c.SYSTEM,
        tools=c.tools(),
        telemetry=False,
    )

    async def run():
        if not stream:
            return (await agent.arun(c.PROMPT)).content
        return "".join([e.content or "" async for e in agent.arun(c.PROMPT, stream=True)])

    return run


c.main(make)
