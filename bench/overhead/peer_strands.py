import common as c
from openai import AsyncOpenAI
from strands import Agent, tool
from strands.models.openai import OpenAIModel


def make(url, model, stream):
    # Shared client: with client_args= strands builds a new OpenAI client for every model call.
    llm, tools = (
        OpenAIModel(client=AsyncOpenAI(base_url=url), model_id=model, stream=stream),
        [tool(f) for f in c.tools()],
    )

    def new():
        return Agent(model=llm, tools=tools, system_prompt=c.SYSTEM, callback_handler=None, context_manager=False)

    new()

    async def run():  # an Agent holds one conversation, so one per run
        return str(await new().invoke_async(c.PROMPT)).strip()

    return run


c.main(make)
