"""A reply that never ends does not hold its run for ever."""

import asyncio

import pytest
from aiohttp import web

from teashi import Agent, ModelError
from teashi.models import OpenAIChat
from tests.a2a.client.workers import Site


@pytest.mark.parametrize("line", [b": keep-alive\n\n", b'data: {"choices":[{"delta":{"content":"word "}}]}\n\n'])
async def test_a_server_that_is_never_silent_and_never_done_times_out(line):
    async def endless(request):
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        for _ in range(6000):
            await response.write(line)
            await asyncio.sleep(0.01)
        return response

    async with Site({"POST /v1/chat/completions": endless}) as site:
        with pytest.raises(ModelError) as raised:
            await Agent(model=OpenAIChat("m", base_url=f"{site.url}/v1", timeout=0.2)).run("Hi")
    assert raised.value.kind == "timeout"
