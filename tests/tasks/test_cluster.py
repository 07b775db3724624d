"""Two replicas, as processes, on a real Postgres and a real Temporal."""

import asyncio
import signal
import sys
from collections import Counter
from dataclasses import replace

import pytest

from teashi.errors import ConfigError
from teashi.tasks.arrivals import TaskLimits, accept
from teashi.tasks.claim import Claim
from teashi.tasks.database import TaskDatabase
from teashi.tasks.types import Arrival, Submission
from tests.a2a.server.helper import message, said, serving, state, until
from tests.tasks.servers import served

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")

TASKS = 12


@pytest.fixture
def url(postgres):
    return postgres.new_database()


@pytest.mark.parametrize("fault", ["kill", "freeze", "postgres", "shutdown"])
async def test_every_task_is_finished_once(shop, postgres, url, temporal, fault):
    options = ("--db", url, "--temporal", temporal)
    async with served(shop, *options) as first:
        ids = await asyncio.gather(*(first.start(f"note hold add # {n}") for n in range(TASKS)))
        await until(lambda: len(shop.logged("hold")) >= TASKS)
        async with served(shop, *options) as second:
            stream = second.stream("SubscribeToTask", id=ids[0])
            await anext(stream)
            if fault == "postgres":
                await asyncio.to_thread(postgres.crash)
                assert (await second.http.get(f"{second.url}/readyz")).status == 503
                shop.open()
                await asyncio.to_thread(postgres.start)
            else:
                signals = {"kill": signal.SIGKILL, "freeze": signal.SIGSTOP, "shutdown": signal.SIGTERM}
                first.process.send_signal(signals[fault])
                shop.open()
            finished = [await second.settled(task_id) for task_id in ids]
            assert {said(task) for task in finished} == {"Done. noted held 5"}
            assert state([event async for event in stream][-1]["statusUpdate"]) == "completed"
            if fault == "freeze":
                first.process.send_signal(signal.SIGCONT)
                assert state(await first.send("whoami")) == "completed"
                first.process.terminate()
            if fault in ("freeze", "shutdown"):
                assert await first.process.wait() == 0
            assert [await second.get(task_id) for task_id in ids] == finished
    for step in ("note", "add", "model3"):
        assert list(Counter(shop.logged(step)).values()) == [1] * TASKS


async def test_any_replica_streams_approves_and_cancels_any_task(shop, url, temporal):
    async with serving(shop.agent, url, temporal=temporal) as first:
        streamed, canceled = await first.start("hold"), await first.start("hold # canceled")
        await until(lambda: len(shop.logged("hold")) == 2)
        async with serving(shop.agent, url, temporal=temporal) as second:
            await second.call("CancelTask", id=canceled)
            assert await until(lambda: shop.logged("stopped")) == ["stopped hold # canceled"]

            stream = second.stream("SubscribeToTask", id=streamed)
            await anext(stream)
            shop.open()
            statuses = [event["statusUpdate"]["status"] async for event in stream if "statusUpdate" in event]
            assert "".join(s["message"]["parts"][0]["text"] for s in statuses if "message" in s) == "Done. held"

            sent = message("pay")
            replies = await asyncio.gather(*(replica.call("SendMessage", message=sent) for replica in (first, second)))
            assert replies[0] == replies[1]
            assert said(await second.send("approve", taskId=replies[0]["task"]["id"])) == "Done. paid"


async def test_a_task_that_was_stored_and_never_started_is_run(shop, url, temporal):
    async with serving(shop.agent, url, temporal=temporal) as caller:
        await caller.send("add")
        db = TaskDatabase(url)
        async with db.opened("replica", "shop"):
            await accept(db, Arrival("", "orphan", "c", 0, "digest", b"", Submission("add")), TaskLimits())
        assert said(await caller.settled("orphan")) == "Done. 5"


async def test_replicas_keep_out_a_lone_server_and_another_agent(shop, url, temporal):
    async with serving(shop.agent, url, temporal=temporal):
        with pytest.raises(ConfigError, match="--temporal"):
            async with serving(shop.agent, url):
                pass
        with pytest.raises(ConfigError, match="its own database"):
            async with serving(replace(shop.agent, name="other"), url, temporal=temporal):
                pass


async def test_a_lone_server_outlasts_a_postgres_crash(shop, postgres, url):
    async with serving(shop.agent, url) as caller:
        task_id = await caller.start("note hold add")
        await until(lambda: shop.logged("hold"))
        await asyncio.to_thread(postgres.crash)
        shop.open()
        await asyncio.to_thread(postgres.start)
        assert said(await caller.settled(task_id)) == "Done. noted held 5"
    assert [len(shop.logged(step)) for step in ("note", "hold", "add")] == [1, 1, 1]


def runs_of_each(shop):
    """How often each call of `hold` began, by its idempotency key."""
    return Counter(line.split()[-1] for line in shop.logged("hold"))


async def test_a_replica_that_wakes_takes_nothing_back(shop, url, temporal):
    async with served(shop, "--db", url, "--temporal", temporal) as first:
        ids = await asyncio.gather(*(first.start(f"hold # {n}") for n in range(TASKS)))
        await until(lambda: len(shop.logged("hold")) == TASKS)
        async with serving(shop.agent, url, temporal=temporal) as second:
            first.process.send_signal(signal.SIGSTOP)
            await until(lambda: len(shop.logged("hold")) == 2 * TASKS)
            first.process.send_signal(signal.SIGCONT)
            await until(lambda: len(shop.logged("stopped")) >= TASKS)
            # Temporal's stale offers may or may not have reached it. This makes one for certain.
            async with (woken := TaskDatabase(url)).opened("replica", "shop"):
                assert [await Claim.take(woken, task_id, 0) for task_id in ids] == ["held"] * TASKS
            assert state(await first.send("add")) == "completed"
            shop.open()
            assert {said(await second.settled(task_id)) for task_id in ids} == {"Done. held"}
    assert set(runs_of_each(shop).values()) == {2}


async def test_a_frozen_postgres_gives_503_and_loses_nothing(shop, postgres, url):
    async with serving(shop.agent, url) as caller:
        running, sent = await caller.start("hold"), {"message": message("note")}
        await until(lambda: shop.logged("hold"))
        with postgres.frozen():
            shop.open()
            replies = await asyncio.gather(caller.http.get(f"{caller.url}/readyz"), caller.post("SendMessage", sent))
        assert [reply.status for reply in replies] == [503, 503]
        assert said((await caller.call("SendMessage", **sent))["task"]) == "Done. noted"
        assert said(await caller.settled(running)) == "Done. held"
    assert len(shop.logged("note")) == len(shop.logged("hold")) == 1


async def test_after_a_postgres_restart_only_one_lone_server_uses_the_database(shop, postgres, url):
    async with served(shop, "--db", url) as first:
        await first.send("add")
        first.process.send_signal(signal.SIGSTOP)
        await asyncio.to_thread(postgres.crash)
        await asyncio.to_thread(postgres.start)
        async with serving(shop.agent, url) as second:
            first.process.send_signal(signal.SIGCONT)
            assert (await first.post("SendMessage", {"message": message("note")})).status == 503
            assert (await first.http.get(f"{first.url}/readyz")).status == 503
            left = await second.start("hold")
        shop.open()

        async def ready():
            return (await first.http.get(f"{first.url}/readyz")).status == 200

        await until(ready)
        assert said(await first.settled(left)) == "Done. held"
    assert not shop.logged("note")


async def test_a_restart_of_temporal_cuts_no_tool_short(shop, url, temporal):
    async with (
        serving(shop.agent, url, temporal=temporal) as first,
        serving(shop.agent, url, temporal=temporal) as second,
    ):
        ids = await asyncio.gather(*(first.start(f"hold # {n}") for n in range(4)))
        await until(lambda: len(shop.logged("hold")) == 4)
        await asyncio.to_thread(temporal.crash)
        await asyncio.to_thread(temporal.start)
        # The new Temporal knows none of the activities, and cancels each at its next heartbeat.
        await asyncio.gather(second.send("add"), asyncio.sleep(3))
        shop.open()
        assert {said(await second.settled(task_id)) for task_id in ids} == {"Done. held"}
    assert (list(runs_of_each(shop).values()), shop.logged("stopped")) == ([1] * 4, [])
