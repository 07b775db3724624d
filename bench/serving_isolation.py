"""Whether one caller's data slows another's requests, and how a conversation's storage grows. Linux only.

This file is also the agent that is served. Its model is scripted: it runs a message that starts with SELECT as SQL.
"""

import asyncio
import base64
import io
import json
import sqlite3
import sys
import tempfile
import time
import uuid
from contextlib import closing

from teashi import Agent
from teashi.testing import ScriptedModel, call


class Scripted:
    name, context_tokens = "scripted", 128_000

    async def complete(self, request, on_delta=None):
        if request.messages[-1].role == "tool":
            step = "{{v2}}" if request.words.startswith("SELECT") else "The note says: " + "so it goes. " * 40
        elif request.words.startswith("SELECT"):
            step = call("sql", query=request.words)
        else:
            step = call("note", topic=request.words) if request.words.startswith("Tell") else "Hello."
        return await ScriptedModel(step).complete(request)


async def note(topic: str) -> str:
    """Read a note."""
    return f"{topic}: " + "some words about it. " * 40


agent = Agent(name="bench", model=Scripted(), tools=[note], check_numbers=False)


def request(text, *parts, **fields):
    message = {"messageId": str(uuid.uuid4()), "role": "ROLE_USER", "parts": [{"text": text}, *parts], **fields}
    return json.dumps({"jsonrpc": "2.0", "id": 1, "method": "SendMessage", "params": {"message": message}}).encode()


async def send(server, body):
    # Only the start is looked at, so that reading a big reply does not delay this program's own timing.
    async with server.http.post(server.url, data=io.BytesIO(body), timeout=600) as response:
        assert b"TASK_STATE_COMPLETED" in (await response.read())[:1000]


async def slowest_neighbour(server, body):
    """The slowest of the small tasks that are sent, one after another, while the big one is under way."""
    cpu, big, times = server.cpu(), asyncio.ensure_future(send(server, body)), []
    while not big.done():
        start = time.monotonic()
        await send(server, request("Hello"))
        times.append(time.monotonic() - start)
        await asyncio.sleep(0.05)
    await big
    return f"{max(times):.2f} s (of {len(times)}; {server.cpu() - cpu:.0f} s of server CPU)"


def loads():
    rows = "".join(f"{n},r{n % 20},item{n % 499},{n % 9},{n * 7919 % 100_000}\n" for n in range(1_000_000))
    table = {"raw": base64.b64encode(f"id,region,item,qty,amount\n{rows}".encode()).decode(), "filename": "a.csv"}
    yield "sorts a million rows", request("SELECT * FROM v1 ORDER BY amount DESC", table)
    yield "sends a JSON data part of 5 MB", request("Hello", {"data": [{"a": n, "b": "x"} for n in range(205_000)]})


def stored_bytes(path):
    with closing(sqlite3.connect(path)) as db:
        pages, free, size = (
            db.execute(f"PRAGMA {n}").fetchone()[0] for n in ("page_count", "freelist_count", "page_size")
        )
    return (pages - free) * size


async def main():
    from serving import TEASHI, started

    print("| Measure | Result |\n| --- | --- |")
    for name, body in loads() if "storage" not in sys.argv else ():
        async with started(*TEASHI, __file__) as server:
            await send(server, request("Hello"))
            print(f"| Slowest task while another caller {name} | {await slowest_neighbour(server, body)} |", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        async with started(*TEASHI, __file__, "--db", path := f"{folder}/t.db") as server:
            empty, sizes = stored_bytes(path), {}
            for turn in range(1, 201):
                await send(server, request(f"Tell me about topic {turn}", contextId="one"))
                sizes[turn] = (stored_bytes(path) - empty) / 1e6
    grown = f"{sizes[20]:.2f} MB and {sizes[200]:.2f} MB (ratio {sizes[200] / sizes[20]:.1f})"
    print(f"| Growth of the database after 20 and 200 turns of one conversation | {grown} |")


if __name__ == "__main__":
    asyncio.run(main())
