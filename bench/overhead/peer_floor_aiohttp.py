import common as c
import aiohttp
from msgspec.json import decode, encode


def make(url, model, stream):
    http = aiohttp.ClientSession(headers={"content-type": "application/json"})

    async def complete(body):
        async with http.post(url + "/chat/completions", data=encode({**body, "model": model, "stream": stream})) as r:
            if stream:
                return c.merge(
                    [
                        ch["delta"]
                        async for line in r.content
                        if line.startswith(b"data: {")
                        for ch in decode(line[6:])["choices"]
                    ]
                )
            m = decode(await r.read())["choices"][0]["message"]
            return m["content"], m.get("tool_calls")

    return lambda: c.hand_loop(complete)


c.main(make)
