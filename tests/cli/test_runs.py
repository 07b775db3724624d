import asyncio
import json

from teashi import Agent
from teashi.cli.main import main
from teashi.testing import ScriptedModel
from tests.a2a.server.helper import serving


async def test_a_callers_control_characters_are_escaped_in_json(tmp_path, capsys):
    db, request = str(tmp_path / "tasks.db"), "pay \x9b2J \u202e001"
    async with serving(Agent(model=ScriptedModel("Done.")), db=db) as caller:
        task = await caller.send(request)
        assert await asyncio.to_thread(main, ["runs", task["id"], "--db", db, "--json"]) == 0
    printed = capsys.readouterr().out
    assert printed.isascii()
    assert json.loads(printed)["turns"][0]["request"] == request
