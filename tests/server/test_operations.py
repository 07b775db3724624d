import base64
import shutil
from pathlib import Path

import pytest
import sqlalchemy as sa
from prometheus_client.parser import text_string_to_metric_families

from teashi.data.values.blobs import _folder
from teashi.tasks import schema
from teashi.tasks.database import TaskDatabase
from teashi.tasks.types import Unavailable
from tests.a2a.server.helper import Failure, said, serving, until

TOKENS = {f"{name}-token": name for name in ("aki", "ben", "manager")}
SECRET = b"forget-me-4f1c"


def erase(caller, context):
    return caller.http.delete(f"{caller.url}/conversations/{context}", headers=caller.headers)


def files_holding(text, *folders):
    found = (path for folder in folders for path in folder.rglob("*") if path.is_file())
    return [path.name for path in found if text in path.read_bytes()]


async def test_after_erasure_no_row_or_file_holds_the_conversations_text(shop, db, tmp_path):
    word, spilled = SECRET.decode(), Path(_folder().name)
    file = {"raw": base64.b64encode((b"\0\0" + SECRET) * 100_000).decode(), "filename": f"{word}.bin"}
    async with serving(shop.agent, db, tokens=TOKENS) as anyone:
        aki, ben, manager = map(anyone.using, TOKENS)
        await ben.send("# ben's own", contextId="a/b")
        await aki.send(f"sizes # {word}", file, contextId="a/b")
        for _ in range(4):
            await aki.send(f"ledger # {word}", contextId="a/b")
        await aki.send(f"refund # {word}", contextId="a/b")
        running = await aki.start(f"note hold # {word}", contextId="a/b")
        await aki.start(f"add # {word}", contextId="a/b")
        await until(lambda: shop.logged("hold"))
        assert files_holding(SECRET, spilled)

        assert [(await erase(who, "a/b")).status for who in (manager, aki, aki)] == [404, 204, 404]
        assert (len(shop.logged("stopped")), shop.logged("add"), await manager.count()) == (1, [], 0)
        with pytest.raises(Failure, match="not found"):
            await aki.get(running)
        assert files_holding(SECRET, tmp_path, spilled) == ["log"], "only the shop's own"
        async with (reader := TaskDatabase(db)).opened("reader"):
            rows = await reader.run(lambda c: [c.execute(sa.select(t)).all() for t in schema.metadata.sorted_tables])
        assert not any(word in str(cell) for table in rows for row in table for cell in row)
        assert said(await aki.send("recall", contextId="a/b")) == "recall"
        assert said(await ben.send("recall", contextId="a/b")) == "# ben's own / recall"


async def test_metrics_count_turns_tokens_calls_and_refusals_and_name_nobody(shop):
    async with serving(shop.agent, tokens=TOKENS) as anyone:
        aki = anyone.using("aki-token")
        for prompt in ("add", "invented", "outage"):
            await aki.send(prompt)
        assert (await anyone.http.get(f"{anyone.url}/metrics")).status == 401
        text = await (await aki.http.get(f"{aki.url}/metrics", headers=aki.headers)).text()
    samples = (sample for family in text_string_to_metric_families(text) for sample in family.samples)
    found = {(sample.name.removeprefix("teashi_"), *sample.labels.values()): sample.value for sample in samples}
    expected = {
        ("turns_total", "", "completed"): 2,
        ("turns_total", "server", "failed"): 1,
        ("tokens_total", "input"): 40,
        ("tool_calls_total", "completed", "add"): 1,
        ("tool_calls_total", "failed", ""): 1,
        ("refusals_total", "401"): 1,
        ("turn_seconds_count",): 3,
        ("running_turns",): 0,
    }
    assert {key: found.get(key) for key in expected} == expected
    assert "aki" not in text


async def test_a_server_whose_disk_is_full_is_not_ready(shop, tmp_path, monkeypatch):
    usage = shutil.disk_usage(tmp_path)
    async with serving(shop.agent, tmp_path / "t.db") as caller:
        with monkeypatch.context() as patch:
            patch.setattr(shutil, "disk_usage", lambda path: usage._replace(free=0))
            assert (await caller.http.get(f"{caller.url}/readyz")).status == 503
        assert (await caller.http.get(f"{caller.url}/readyz")).status == 200


@pytest.mark.parametrize("setting", ["query_only=ON", "max_page_count=1"])
async def test_a_database_that_takes_no_writes_is_not_writable(tmp_path, setting):
    db = TaskDatabase(tmp_path / "t.db")
    async with db.opened("alone"):
        await db.run(lambda connection: connection.exec_driver_sql(f"PRAGMA {setting}").close())
        row = {"owner": "", "context_id": "", "digest": "", "data": bytes(100_000)}
        with pytest.raises(Unavailable):
            await db.run(lambda connection: connection.execute(schema.blobs.insert(), row).close(), patience=0)
        assert not await db.writable()
