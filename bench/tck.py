"""The official A2A conformance kit, over all three transports. Needs the grpc extra.

    python bench/tck.py [CHECKOUT]    # a clone of a2aproject/a2a-tck; without one, it is cloned

The kit's checks are not changed. Its copy is edited only so that nothing leaves this machine: its webhook receiver
binds loopback, and its example.com webhooks point at a receiver here.
"""

import asyncio
import io
import logging
import subprocess
import sys
import tarfile
import tempfile
from dataclasses import replace
from pathlib import Path

from aiohttp import web
from aiohttp.test_utils import TestServer
from overhead.venvs import PACKAGES, python_for

from teashi import Context, File
from teashi.a2a import create_app
from teashi.a2a.server.intake import Intake
from teashi.errors import ToolError
from teashi.server.hosting import listening

REPOSITORY = "https://github.com/a2aproject/a2a-tck"
COMMIT = "357c4a87afa2818731590647cccbea31c31733a2"  # of the branch 1.0-dev
PACKAGES["tck"] = ["pytest", "pytest-asyncio", "httpx", "grpcio", "protobuf", "googleapis-common-protos", "jsonschema"]


async def scenario(request: str, context: Context) -> object:
    """Does what the kit's scenarios ask of an agent."""
    if "input-required" in request:
        while "complete-task" not in context.ask("More?"):
            pass
    if "reject-task" in request:
        raise ToolError("rejected")
    if "resubscribe" in request:
        await asyncio.sleep(4)
    if "artifact-file" in request:
        return File("output.txt", b"Generated file content")
    if "artifact-data" in request:
        return {"key": "value", "count": 42}
    return "Generated text content" if "artifact-text" in request else "Hello from TCK"


def show_message_ids():
    """The kit names each scenario in the message's id, which an agent is not given. This one gets it as the text."""
    new_task, answer = Intake.new_task, Intake.answer

    async def named_task(self, received):
        arrival = await new_task(self, received)
        return replace(arrival, submission=replace(arrival.submission, prompt=received.message.message_id))

    async def named_answer(self, received, waiting):
        arrival = await answer(self, received, waiting)
        answers = dict.fromkeys(arrival.submission.answers, received.message.message_id)
        return replace(arrival, submission=replace(arrival.submission, answers=answers))

    Intake.new_task, Intake.answer = named_task, named_answer


def unpack(folder, sink):
    source = sys.argv[1] if len(sys.argv) > 1 else folder / "clone"
    if len(sys.argv) == 1:
        subprocess.run(["git", "clone", "-q", "--bare", REPOSITORY, source], check=True)
    archive = subprocess.run(["git", "-C", source, "archive", COMMIT], check=True, stdout=subprocess.PIPE).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    for path in [*folder.glob("tck/**/*.py"), *folder.glob("tests/compatibility/**/*.py")]:
        text = path.read_text("utf-8").replace('"0.0.0.0"', '"127.0.0.1"').replace("https://example.com", sink)
        assert "example.com" not in text and "0.0.0.0" not in text, path
        path.write_text(text, "utf-8")


async def main():
    async def taken(request):
        return web.Response()

    logging.disable(logging.CRITICAL)
    show_message_ids()
    receiver = web.Application()
    receiver.router.add_route("*", "/{any:.*}", taken)
    app = create_app(scenario, db="memory", allow_private_urls=True)
    with tempfile.TemporaryDirectory() as folder:
        async with TestServer(receiver, host="127.0.0.1") as sink, listening(app, grpc_port=0) as url:
            unpack(Path(folder), f"http://127.0.0.1:{sink.port}")
            options = [f"--sut-host={url}", "--webhook-host=127.0.0.1", "-q", "--tb=no", "-rf", *sys.argv[2:]]
            kit = await asyncio.create_subprocess_exec(
                python_for("tck"), "-m", "pytest", "tests/compatibility", *options, cwd=folder
            )
            await kit.wait()


if __name__ == "__main__":
    asyncio.run(main())
