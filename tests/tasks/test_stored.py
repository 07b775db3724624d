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
import sqlalchemy as sa

from teashi.tasks import schema
from teashi.tasks.database import TaskDatabase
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


def restore(stored, location):
    """Postgres gets the same tables and rows, in its own types."""
    if "://" not in location:
        return shutil.copy(stored, location)
    source, target = sa.create_engine(f"sqlite:///{stored}"), sa.create_engine(TaskDatabase(location).url)
    (tables := sa.MetaData()).reflect(source)
    with source.connect() as old, target.begin() as new:
        for table in tables.sorted_tables:
            for column in table.columns:
                column.type = column.type.as_generic()
            table.create(new)
            if rows := old.execute(table.select()).mappings().all():
                new.execute(table.insert(), rows)
    for engine in (source, target):
        engine.dispose()
    return location


def layout(connection):
    inspector = sa.inspect(connection)
    return {
        table: (
            {(column["name"], str(column["type"]), column["nullable"]) for column in inspector.get_columns(table)},
            {(index["name"], *index["column_names"]) for index in inspector.get_indexes(table)},
            inspector.get_pk_constraint(table)["constrained_columns"],
            [key["referred_table"] for key in inspector.get_foreign_keys(table)],
        )
        for table in inspector.get_table_names()
    }


async def test_a_reader_reads_the_first_format_and_leaves_it_to_its_server(db):
    reader = TaskDatabase(restore(STORED / "v1.sqlite", db))
    async with reader.opened("reader"):
        store = TaskStore(reader)
        (run,), _ = await store.runs(None, state="input_required")
        assert (await store.turns(run.owner, run.id))[0].result.pending[0].tool == "pay"
        assert await reader.run(schema.stored_version) == 1


async def test_a_migrated_database_has_the_tables_of_a_new_one(tmp_path):
    layouts = []
    for path in (restore(STORED / "v1.sqlite", str(tmp_path / "old.db")), tmp_path / "new.db"):
        async with (db := TaskDatabase(path)).opened("alone"):
            layouts.append(await db.run(layout))
    assert layouts[0] == layouts[1]


@pytest.mark.parametrize("stored", sorted(STORED.glob("*.sqlite")), ids=lambda path: path.stem)
async def test_a_stored_database_opens_and_its_tasks_go_on(shop, db, stored):
    path = restore(stored, db)
    shop.open()
    async with serving(shop.agent, path, tokens=TOKENS) as anyone:
        caller = anyone.using("stored-token")
        tasks = {task["contextId"]: task for task in (await caller.call("ListTasks", includeArtifacts=True))["tasks"]}

        assert tasks["completed"]["artifacts"][0]["parts"][1]["data"]["rows"][299] == ["店299", str(2**60 + 299)]
        assert said(await caller.send("sizes", contextId="completed")) == "Done. x.csv=8004"
        assert state(tasks["failed"]) == "failed"

        assert pending(tasks["waiting"])[0]["arguments"] == {"amount": 1200}
        await caller.send("# meanwhile", contextId="waiting")
        assert said(await caller.send("approve", taskId=tasks["waiting"]["id"])) == "Done. 5 paid"
        assert said(await caller.send("recall", contextId="waiting")) == "# meanwhile / add pay / recall"

        resent = await caller.send(PROMPTS["running"], contextId="running", id="resent")
        assert (resent["id"], said(resent)) == (tasks["running"]["id"], "Done. noted Done. noted 5 held")
        assert shop.logged("note") == shop.logged("add") == shop.logged("ledger") == []

    db = TaskDatabase(path)
    async with db.opened("reader"):
        timeline = await TaskStore(db).timeline("aki", tasks["waiting"]["id"], 0)
    assert timeline.prompt("m1")["messages"][0]["text"] == PROMPTS["waiting"]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(record(Path(scratch)))
