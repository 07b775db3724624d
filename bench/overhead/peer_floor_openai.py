import common as c
from openai import AsyncOpenAI


def make(url, model, stream):
    create = AsyncOpenAI(base_url=url).chat.completions.create

    async def complete(body):
        reply = await create(**body, model=model, stream=stream)
        if stream:
            return c.merge([choice.delta.to_dict() async for chunk in reply for choice in chunk.choices])
        message = reply.choices[0].message
        return message.content, [call.to_dict() for call in message.tool_calls or ()]

    return lambda: c.hand_loop(complete)


c.main(make)
