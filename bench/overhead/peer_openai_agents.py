import common as c
from agents import Agent, OpenAIChatCompletionsModel, Runner, function_tool, set_tracing_disabled
from openai import AsyncOpenAI


def make(url, model, stream):
    set_tracing_disabled(True)
    agent = Agent(
        name="calc",
        instructions=c.SYSTEM,
        tools=[function_tool(f) for f in c.tools()],
        model=OpenAIChatCompletionsModel(model, AsyncOpenAI(base_url=url)),
    )

    async def run():
        if not stream:
            return (await Runner.run(agent, c.PROMPT, max_turns=c.MAX_STEPS)).final_output
        result = Runner.run_streamed(agent, c.PROMPT, max_turns=c.MAX_STEPS)
        async for _ in result.stream_events():
            pass
        return result.final_output

    return run


c.main(make)
