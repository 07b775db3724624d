"""How long a replica's tasks stand still after a fault. Needs Postgres and Temporal's CLI, as the tests do."""

import asyncio
import signal
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tests.a2a.server.helper import state, until
from tests.tasks import servers
from tests.tasks.shop import Shop

TASKS = 20


async def recovery(fault, postgres, temporal, shop):
    """Seconds from the fault until the last task has completed. All of them begin on the first replica."""

    async def finished():
        return await second.count("completed") == TASKS

    options = ("--db", postgres.new_database(), "--temporal", temporal)
    async with servers.served(shop, *options) as first:
        await asyncio.gather(*(first.start(f"note hold add # {n}") for n in range(TASKS)))
        await until(lambda: len(shop.logged("hold")) >= TASKS)
        async with servers.served(shop, *options) as second:
            start = time.monotonic()
            if fault:
                first.process.send_signal(fault)
                shop.open()
            else:
                postgres.crash()
                shop.open()
                postgres.start()
            await until(finished)
            assert len(shop.logged("note")) == len(shop.logged("add")) == TASKS
            return time.monotonic() - start


async def runs_after_waking(postgres, temporal, shop):
    """The most times that any tool began, when a replica with tools under way is frozen for 25 s and wakes."""
    options = ("--db", postgres.new_database(), "--temporal", temporal)
    async with servers.served(shop, *options) as first, servers.served(shop, *options) as second:
        ids = await asyncio.gather(*(first.start(f"hold # {n}") for n in range(2 * TASKS)))
        await until(lambda: len(shop.logged("hold")) >= len(ids))
        first.process.send_signal(signal.SIGSTOP)
        await asyncio.sleep(25)
        first.process.send_signal(signal.SIGCONT)
        await asyncio.sleep(15)
        shop.open()
        assert {state(await second.settled(task_id)) for task_id in ids} == {"completed"}
    return max(Counter(line.split()[-1] for line in shop.logged("hold")).values())


def main():
    faults = {"A replica is killed": signal.SIGKILL, "A replica freezes": signal.SIGSTOP, "Postgres crashes": None}
    with servers.postgres() as postgres, servers.temporal() as temporal, tempfile.TemporaryDirectory() as folder:
        print(f"| Fault | Until all {TASKS} tasks have completed |\n| --- | --- |")
        for name, fault in faults.items():
            seconds = asyncio.run(recovery(fault, postgres, temporal, Shop(Path(folder) / name)))
            print(f"| {name} | {seconds:.1f} s |", flush=True)
        most = asyncio.run(runs_after_waking(postgres, temporal, Shop(Path(folder) / "waking")))
        print(f"| Most runs of one safe tool, of {2 * TASKS}, after a replica wakes from 25 s frozen | {most} |")


if __name__ == "__main__":
    try:
        main()
    except servers.Missing as missing:
        print(f"Skipped: {missing}")
