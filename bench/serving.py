"""What serving costs: CPU for a durable task, waiting tasks and open streams. Linux only."""

import asyncio
import json
import os
import statistics
import sys
import tempfile
import uuid
from contextlib import asynccontextmanager
from pathlib import Path

import aiohttp
from aiohttp import web
from aiohttp.test_utils import TestServer
from overhead.venvs import python_for

HERE = Path(__file__).resolve().parent
TEASHI = [sys.executable, "-m", "teashi", "serve", "--port", "0"]
AGENT = str(HERE / "serving_agent.py")
ROUNDS, TASKS, WAITING, STREAMS = 5, 100, 1000, 500

talking = asyncio.Event()


async def model(request):
    """Calls the tool that the user names, then answers. Told `talk`, it streams a word a second until stopped."""
    body = await request.json()
    last = body["messages"][-1]
    if body.get("stream"):
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        while talking.is_set():
            await response.write(b'data: {"choices": [{"index": 0, "delta": {"content": "word "}}]}\n\n')
            await asyncio.sleep(1)
        await response.write(b'data: {"choices": [{"index": 0, "delta": {}, "finish_reason": "stop"}]}\n\n')
        await response.write(b"data: [DONE]\n\n")
        return response
    if last["role"] == "tool":
        message, reason = {"content": f"result={last['content']}"}, "stop"
    else:
        function = {"name": last["content"], "arguments": '{"a": 2, "b": 3}'}
        message, reason = {"tool_calls": [{"id": "c1", "type": "function", "function": function}]}, "tool_calls"
    choice = {"index": 0, "message": {"role": "assistant", **message}, "finish_reason": reason}
    usage = {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 15}
    return web.json_response(
        {"id": "x", "object": "chat.completion", "created": 1, "model": "mock", "choices": [choice], "usage": usage}
    )


class Server:
    def __init__(self, pid, url, http):
        self.pid, self.url, self.http = pid, url, http

    def cpu(self):
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def megabytes(self):
        return int(Path(f"/proc/{self.pid}/status").read_text().split("VmRSS:")[1].split()[0]) / 1024

    def post(self, method, text):
        message = {"messageId": str(uuid.uuid4()), "role": "ROLE_USER", "parts": [{"text": text}]}
        body = {"jsonrpc": "2.0", "id": 1, "method": method, "params": {"message": message}}
        return self.http.post(self.url, json=body, headers={"A2A-Version": "1.0"})

    async def send(self, text):
        async with self.post("SendMessage", text) as response:
            return (await response.json())["result"]["task"]

    async def cpu_per_task(self, count):
        before = self.cpu()
        for _ in range(count):
            assert (await self.send("add"))["artifacts"][0]["parts"][0]["text"] == "result=5"
        return (self.cpu() - before) / count * 1000


@asynccontextmanager
async def started(*command, **environment):
    with tempfile.TemporaryDirectory() as folder:
        process = await asyncio.create_subprocess_exec(
            *command, stdout=-1, stderr=asyncio.subprocess.DEVNULL, cwd=folder, env={**os.environ, **environment}
        )
        try:
            url = (await process.stdout.readline()).decode().split()[-1]
            async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
                yield Server(process.pid, url, http)
        finally:
            process.kill()
            await process.wait()


async def durable_task():
    async with started(*TEASHI, AGENT) as ours:
        await ours.cpu_per_task(20)
        async with started(python_for("a2a_sdk"), HERE / "serving_peer.py", "peer.db") as peer:
            await peer.cpu_per_task(20)
            rounds = [[await server.cpu_per_task(TASKS) for server in (ours, peer)] for _ in range(ROUNDS)]
    mine, theirs = map(statistics.median, zip(*rounds, strict=True))
    yield "CPU for a task of two model steps and a tool", f"{mine:.1f} ms"
    yield "The same on a2a-sdk's database store with openai-agents", f"{theirs:.1f} ms (ratio {mine / theirs:.2f})"


async def waiting_tasks():
    async with started(*TEASHI, AGENT) as server:
        for count in range(WAITING + 20):
            assert (await server.send("pay"))["status"]["state"] == "TASK_STATE_INPUT_REQUIRED"
            if count == 19:
                before = server.megabytes()
        cpu = server.cpu()
        await asyncio.sleep(10)
        idle = f"{(server.cpu() - cpu) * 10:.1f}% of a core, {server.megabytes() - before:+.1f} MB"
    yield f"{WAITING:,} tasks waiting for approval", idle


async def open_streams():
    async def listen(number):
        async with server.post("SendStreamingMessage", "talk") as response:
            async for line in response.content:
                if line.startswith(b"data:"):
                    last = line
                    if b"word" in line:
                        hearing.add(number)
        assert json.loads(last[5:])["result"]["statusUpdate"]["status"]["state"] == "TASK_STATE_COMPLETED"

    async with started(*TEASHI, AGENT, STREAM="1") as server:
        sizes = []
        for _ in range(3):
            hearing = set()
            talking.set()
            streams = asyncio.gather(*map(listen, range(STREAMS)))
            while len(hearing) < STREAMS and not streams.done():
                await asyncio.sleep(0.2)
            first = server.megabytes()
            await asyncio.sleep(10)
            sizes.append(f"{first:.0f} to {server.megabytes():.0f}")
            talking.clear()
            await streams
    yield f"Memory over 10 s of {STREAMS} streams, in three waves", f"{', '.join(sizes)} MB"


async def main():
    app = web.Application()
    app.router.add_post("/v1/chat/completions", model)
    async with TestServer(app, host="127.0.0.1") as mock:
        os.environ["MOCK_URL"] = str(mock.make_url("/v1"))
        print("| Measure | Result |\n| --- | --- |")
        for rows in (durable_task(), waiting_tasks(), open_streams()):
            async for name, value in rows:
                print(f"| {name} | {value} |", flush=True)


if __name__ == "__main__":
    asyncio.run(main())
