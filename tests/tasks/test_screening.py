"""A message that `before_run` has not passed never reaches the model, however its turn ends."""

import asyncio

import openai
import pytest

from teashi import Agent
from teashi.errors import Refused
from teashi.testing import ScriptedModel
from tests.a2a.server.helper import said, serving, state, until
from tests.doors.office import Office

FILE = {"raw": "c2VjcmV0", "filename": "secret.txt"}


@pytest.mark.parametrize("ending", ["unreadable", "no deps", "canceled in the hook", "canceled in line"])
async def test_a_turn_that_stops_before_it_is_screened_leaves_its_message_out(ending):
    model, screened, gate, faults = ScriptedModel("One.", "Two."), [], asyncio.Event(), [ending == "no deps"]

    async def screen(context):
        screened.append(context.message)
        if context.message.endswith("slowly"):
            await gate.wait()

    def deps_for(user):
        if faults and faults.pop():
            raise LookupError

    async with serving(Agent(model=model, before_run=screen), deps_for=deps_for) as caller:
        if ending == "canceled in line":
            await caller.start("first slowly", contextId="c")
        tables = "\n\n```csv\na,b\n1,2\n3,4\n```" * (ending == "unreadable")
        task_id = await caller.start(
            f"secret{tables}\n\nslowly" if tables else "secret slowly", *[FILE] * (100 if tables else 1), contextId="c"
        )
        if ending.startswith("canceled"):
            await until(lambda: screened)
            await caller.call("CancelTask", id=task_id)
            gate.set()
        assert state(await caller.settled(task_id)) in ("failed", "canceled")
        retried = await caller.send("again", contextId="c", metadata={"teashi": {"retry": True}})
    assert said(retried) in ("One.", "Two.")
    assert screened[-1] == model.requests[-1].messages[-1].text == "again"
    assert "secret" not in str([request.messages for request in model.requests])


async def test_history_that_came_with_it_is_left_out_too():
    faults = [LookupError()]

    def deps_for(user):
        if faults:
            raise faults.pop()

    async with Office(before_run=lambda context: None).open(deps_for=deps_for) as office:
        chat = office.chat("clerk", {"role": "system", "content": "secret"}, X_Conversation_Id="c")
        with pytest.raises(openai.InternalServerError, match="internal error"):
            await chat.say("hello")
        del chat.messages[0]
        assert "left out" in await chat.say("recall")
    assert "secret" not in str(office.model.requests[-1].messages)


async def test_an_older_file_does_not_pass_for_one_that_was_refused():
    def screen(context):
        if "secret" in context.message:
            raise Refused("Not here.")

    model = ScriptedModel("One.", "Two.")
    async with serving(Agent(model=model, before_run=screen)) as caller:
        await caller.send("first", {"raw": "b2xk", "filename": "old.txt"}, contextId="c")
        assert said(await caller.send("secret", FILE, contextId="c")) == "Not here."
        await caller.send("Read it.", contextId="c")
    shown = str(model.requests[-1].messages)
    assert "files were not kept" in shown and "secret" not in shown
