"""Databases that earlier releases wrote still open, and their tasks go on.

Each file in stored/ was made by `python -m tests.tasks.test_stored`, which serves the shop, sends it the messages in
`record`, and stops it with one task running and one waiting. When the format changes, run that to add a file.
Never replace one that has been released.
"""

import asyncio
import base64
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from teashi.tasks import schema
from teashi.tasks.database import Database
from teashi.tasks.store import TaskStore
from tests.a2a.server.helper import pending, said, serving, state, until
from tests.tasks.shop import Shop

STORED = Path(__file__).with_name("stored")
TOKENS = {"stored-token": "aki"}
PROMPTS = {
    "completed": "ledger sizes # 売上",
    "failed": "unplugged",
    "waiting": "add pay",
    "running": "note clerk hold",
}


async def record(folder):
    shop = Shop(folder)
    file = {"raw": base64.b64encode(b"a,b\n" + b"1,2\n" * 2000).decode(), "filename": "x.csv"}
    async with serving(shop.agent, folder / "t.db", tokens=TOKENS) as anyone:
        caller = anyone.using("stored-token")
        await caller.send(PROMPTS["completed"], file, contextId="completed", id="resent")
        for name in ("failed", "waiting"):
            await caller.send(PROMPTS[name], contextId=name)
        await caller.start(PROMPTS["running"], contextId="running", id="resent")
        await until(lambda: shop.logged("hold"))
    with closing(sqlite3.connect(folder / "t.db")) as db:
        db.execute("VACUUM INTO ?", [str(STORED / f"v{schema.latest_version()}.sqlite")])


def test_the_present_format_has_a_stored_database():
    assert (STORED / f"v{schema.latest_version()}.sqlite").exists()


@pytest.mark.parametrize("stored", sorted(STORED.glob("*.sqlite")), ids=lambda path: path.stem)
async def test_a_stored_database_opens_and_its_tasks_go_on(shop, tmp_path, stored):
    path = shutil.copy(stored, tmp_path / "t.db")
    shop.open()
    async with serving(shop.agent, path, tokens=TOKENS) as anyone:
        caller = anyone.using("stored-token")
        tasks = {task["contextId"]: task for task in (await caller.call("ListTasks", includeArtifacts=True))["tasks"]}

        assert tasks["completed"]["artifacts"][0]["parts"][1]["data"]["rows"][299] == ["店299", str(2**60 + 299)]
        assert said(await caller.send("sizes", contextId="completed")) == "Done. x.csv=8004"
        assert state(tasks["failed"]) == "failed"

        assert pending(tasks["waiting"])[0]["arguments"] == {"amount": 1200}
        assert said(await caller.send("approve", taskId=tasks["waiting"]["id"])) == "Done. 5 paid"

        resent = await caller.send(PROMPTS["running"], contextId="running", id="resent")
        assert (resent["id"], said(resent)) == (tasks["running"]["id"], "Done. noted Done. noted 5 held")
        assert shop.logged("note") == shop.logged("add") == shop.logged("ledger") == []

    db = Database(path)
    async with db.opened("reader"):
        timeline = await TaskStore(db).timeline("aki", tasks["waiting"]["id"], 0)
    assert timeline.prompt("m1")["messages"][0]["text"] == PROMPTS["waiting"]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(record(Path(scratch)))
