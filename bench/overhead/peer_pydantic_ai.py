import common as c
from pydantic_ai import Agent, UsageLimits
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.openai import OpenAIProvider


def make(url, model, stream):
    agent = Agent(OpenAIChatModel(model, provider=OpenAIProvider(base_url=url)), instructions=c.SYSTEM, tools=c.tools())

    async def drain(ctx, events):
        async for _ in events:
            pass

    async def run():
        return (
            await agent.run(
                c.PROMPT,
                usage_limits=UsageLimits(request_limit=c.MAX_STEPS),
                event_stream_handler=drain if stream else None,
            )
        ).output

    return run


c.main(make)
