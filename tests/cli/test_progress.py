import asyncio
import threading

from teashi import Agent
from teashi.cli import progress
from teashi.cli.conversation import Conversation
from teashi.models import LocalModel
from teashi.testing import ScriptedModel, call


def test_a_slow_step_keeps_showing_where_there_is_no_terminal(monkeypatch):
    reminded = threading.Event()

    def wait() -> bool:
        """Returns when the user has been told."""
        return reminded.wait(30)

    monkeypatch.setattr(progress, "_SILENT_SECONDS", 0.01)
    monkeypatch.setattr(progress, "say", lambda text, _style: text == "· wait is working" and reminded.set())
    with Conversation(Agent(model=ScriptedModel(call("wait"), "Done."), tools=[wait]), quiet=False) as conversation:
        assert conversation.send("Go", []).calls[0].result in (True, "true")


async def test_so_does_a_model_that_is_being_prepared(monkeypatch):
    reminded, model = asyncio.Event(), LocalModel("owner/slow")

    async def endpoint():
        await reminded.wait()
        return "url", "key"

    monkeypatch.setattr(model, "endpoint", endpoint)
    monkeypatch.setattr(progress, "_SILENT_SECONDS", 0.01)
    monkeypatch.setattr(progress, "say", lambda text, _style: text == "· slow is being prepared" and reminded.set())
    assert await progress.load(model, quiet=False) == ("url", "key")
