import threading

from teashi import Agent
from teashi.cli import progress
from teashi.cli.conversation import Conversation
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
