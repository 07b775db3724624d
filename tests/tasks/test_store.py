import os
import random
import sqlite3
import sys
from contextlib import closing
from functools import partial

import pytest
import sqlalchemy as sa

from teashi import File
from teashi.core.messages import UserMessage
from teashi.core.result import ConversationState, Result
from teashi.errors import ConfigError
from teashi.tasks import arrivals, erasure, schema
from teashi.tasks.arrivals import TaskLimits
from teashi.tasks.claim import Batch, Claim, Ending
from teashi.tasks.database import TaskDatabase
from teashi.tasks.engines import parse_location
from teashi.tasks.journal import DurableJournal, Superseded
from teashi.tasks.packing import Parcel, is_light
from teashi.tasks.shelf import PIECE_BYTES, Shelf
from teashi.tasks.store import TaskStore
from teashi.tasks.timeline import Timeline
from teashi.tasks.types import Arrival, Busy, Submission, now, storable
from tests.a2a.server.helper import serving, until

BIG = File("big.bin", bytes(range(256)) * 100)


@pytest.fixture
async def store(db):
    database = TaskDatabase(db)
    async with database.opened("alone", "shop"):
        yield TaskStore(database)


async def add(store, task_id, prompt="hello", *, owner="aki", context="c", files=(), result=None):
    submission = Submission(prompt, tuple(map(storable, files)))
    await arrivals.accept(store.db, Arrival(owner, task_id, context, 0, task_id, b"", submission), TaskLimits())
    if result:
        await (await Claim.take(store.db, task_id, 0)).finish(Ending(result))


async def rows(store, table):
    return await store.db.run(lambda connection: connection.scalar(sa.select(sa.func.count()).select_from(table)))


async def test_a_worker_that_was_replaced_writes_nothing(store):
    async def work():
        return "late"

    await add(store, "t")
    lost = []
    replaced = await Claim.take(store.db, "t", 0)
    frozen = DurableJournal(replaced, Timeline([]), lambda: lost.append(True))
    successor = await Claim.take(store.db, "t", 0)
    with pytest.raises(Superseded):
        await frozen.step("m0", work, str)
    assert (lost, await rows(store, schema.steps)) == ([True], 0)
    assert await successor.finish(Ending(Result("completed", "second")))
    assert await replaced.finish(Ending(Result("completed", "first"))) is None
    assert (await store.snapshot("aki", "t")).result.text == "second"
    assert await Claim.take(store.db, "t", 0) is None


async def test_a_canceled_task_stays_canceled(store):
    await add(store, "t")
    claim = await Claim.take(store.db, "t", 0)
    await arrivals.cancel(store.db, "aki", "t")
    await claim.finish(Ending(Result("completed", "late")))
    run = await store.run("aki", "t")
    assert (run.state, run.summary) == ("canceled", "")


async def test_every_read_is_scoped_to_its_owner(store):
    await add(store, "t", files=[BIG])
    await (await Claim.take(store.db, "t", 0)).finish(Ending(Result("completed")), Batch(0, b'{"type": "notice"}'))
    assert (await store.turns("aki", "t"))[0].submission.attachments() == [BIG]
    assert (await store.timeline("aki", "t", 0)).events == [{"type": "notice"}]
    for other in ("ben", ""):
        assert await store.snapshot(other, "t") is await store.run(other, "t") is None
        assert await arrivals.cancel(store.db, other, "t") is None
        assert await store.turns(other, "t") == (await store.timeline(other, "t", 0)).events == []
        assert await store.runs(other) == ([], 0)


async def test_any_text_is_stored_and_searched_as_text(store):
    prompts = ["100% '; DROP TABLE", "Sales\0売上", "1000"]
    for number, prompt in enumerate(prompts):
        await add(store, f"t{number}", prompt)
    for search, found in [("0%", "t0"), ("sales", "t1"), ("\0売", "t1")]:
        assert [run.id for run in (await store.runs("aki", search=search))[0]] == [found]
    assert (await store.turns("aki", "t1"))[0].submission.prompt == prompts[1]


async def test_a_file_is_stored_once_in_a_conversation(store):
    for task_id in "ab":
        await add(store, task_id, files=[BIG])
    assert await rows(store, schema.blobs) == 1


async def test_retention_deletes_ended_tasks_and_their_values_but_nothing_still_needed(store):
    await add(store, "old", context="gone", files=[BIG], result=Result("completed"))
    await add(store, "waiting", context="kept", files=[BIG], result=Result("input_required"))
    await add(store, "continued", result=Result("completed"))
    await add(store, "running")
    cutoff = now()
    await add(store, "new", context="new", result=Result("completed"))
    await erasure.prune(store.db, cutoff)
    assert {run.id for run in (await store.runs("aki"))[0]} == {"waiting", "continued", "running", "new"}
    assert (await rows(store, schema.turns), await rows(store, schema.blobs)) == (4, 1)


async def test_retention_keeps_the_turn_that_a_waiting_task_will_go_on_from(store):
    for task_id, status in [("waiting", "input_required"), ("between", "completed"), ("last", "completed")]:
        await add(store, task_id, result=Result(status))
    await erasure.prune(store.db, now())
    assert {run.id for run in (await store.runs("aki"))[0]} == {"waiting", "last"}


async def test_a_refused_message_leaves_no_file_behind(store):
    await add(store, "running")
    heavy = Submission("", (storable(File("x.bin", bytes(3 * PIECE_BYTES))),))
    with pytest.raises(Busy):
        await arrivals.accept(store.db, Arrival("aki", "t", "c", 0, "t", b"", heavy), TaskLimits(tasks=1))
    assert await rows(store, schema.blobs) == 0


async def test_lists_that_grow_shrink_and_change_are_each_read_back_exactly(store):
    chance, shelf, messages, stored = random.Random(18), Shelf(store.db, "aki", "c"), [], []
    for _ in range(40):
        messages += [UserMessage(chance.choice(["", "\n行", "\0", "x" * 70_000])) for _ in range(chance.randrange(6))]
        if messages and chance.random() < 0.3:
            del messages[chance.randrange(len(messages))]
        result, parcel = Result("completed", state=ConversationState(tuple(messages))), Parcel()
        stored.append((parcel.pack(Result, result), result))
        await store.db.run(partial(shelf.save, parcel=parcel))
    for column, result in stored:
        assert await shelf.unpack(column, Result) == result


def test_only_what_is_surely_small_is_encoded_on_the_event_loop():
    assert is_light(Result("completed", "Done.", state=ConversationState((UserMessage("Hello"),))))
    for heavy in ("x" * 100_000, {"x" * 100_000: 1}, [[0] * 100] * 100, UserMessage("x" * 100_000), storable(BIG)):
        assert not is_light([heavy])


async def test_a_server_applies_its_retention(shop):
    async def emptied():
        return await caller.count() == 0

    async with serving(shop.agent, retention_days=1e-6) as caller:
        await caller.send("add")
        assert await until(emptied)


async def test_a_second_server_is_refused_with_advice_and_a_reader_is_not(store, db):
    with pytest.raises(ConfigError, match=r"Another teashi server.*--temporal"):
        async with TaskDatabase(db).opened("alone", "shop"):
            pass
    reader = TaskDatabase(db)
    async with reader.opened("reader"):
        await add(store, "t")
        assert (await TaskStore(reader).run("aki", "t")).state == "submitted"


async def test_migrations_run_once_and_whole_or_not_at_all(db, monkeypatch):
    async def opened():
        async with TaskDatabase(db).opened("alone"):
            pass

    def widen(connection):
        connection.exec_driver_sql("ALTER TABLE teashi_tasks ADD COLUMN extra TEXT")

    await opened()
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, widen, lambda connection: 1 / 0])
        with pytest.raises(ZeroDivisionError):
            await opened()
        schema.MIGRATIONS.pop()
        with pytest.raises(ConfigError, match="older teashi"):
            async with TaskDatabase(db).opened("reader"):
                pass
        await opened()
        await opened()
    with pytest.raises(ConfigError, match="Upgrade teashi"):
        await opened()


async def test_a_file_that_is_not_a_database_is_refused_and_left_alone(tmp_path):
    (tmp_path / "sales.csv").write_text("a,b\n" * 500)
    for name, words in [("sales.csv", "not a database"), ("", "folder")]:
        with pytest.raises(ConfigError, match=words):
            async with TaskDatabase(tmp_path / name).opened("alone"):
                pass
    assert (tmp_path / "sales.csv").read_text() == "a,b\n" * 500


async def test_the_tables_can_live_beside_the_users_own(tmp_path):
    with closing(sqlite3.connect(tmp_path / "app.db")) as own:
        own.executescript("CREATE TABLE tasks (name); INSERT INTO tasks VALUES ('mine')")
        async with TaskDatabase(tmp_path / "app.db").opened("alone"):
            assert own.execute("SELECT * FROM tasks").fetchall() == [("mine",)]


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX permissions")
async def test_a_new_database_is_private(tmp_path):
    async with TaskDatabase(tmp_path / "t.db").opened("alone"):
        assert {(tmp_path / name).stat().st_mode & 0o777 for name in ("t.db", "t.db-wal")} == {0o600}


def test_locations_are_read_as_people_write_them():
    for text in ("x.db", "sqlite:///x.db", "sqlite+aiosqlite:///x.db"):
        assert parse_location(text).database == os.path.abspath("x.db")
    assert {parse_location(text).database for text in ("memory", "sqlite://", "sqlite:///:memory:")} == {None}
    assert parse_location("postgres://u@h/d").drivername == "postgresql+psycopg"
    assert "hunter2" not in TaskDatabase("postgresql://u:hunter2@h/d?password=hunter2").name
    with pytest.raises(ConfigError, match="postgresql://"):
        parse_location("mysql://u@h/d")
