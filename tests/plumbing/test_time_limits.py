import asyncio
import gc
import weakref

import pytest

from teashi.plumbing.deadline import Deadline


async def stalls(seconds):
    with pytest.raises(TimeoutError), Deadline(seconds) as limit:
        await asyncio.Event().wait()
    assert limit.expired
    assert not asyncio.current_task().cancelling()
    return seconds


async def test_each_limit_ends_its_own_block_whatever_the_order_they_were_set_in():
    with Deadline(3600) as long, Deadline(None) as endless:
        assert await asyncio.gather(*map(stalls, (0.02, 0.001, 0.01, 0))) == [0.02, 0.001, 0.01, 0]
        await stalls(0.001)
    assert not (long.expired or endless.expired)


async def test_a_block_that_has_ended_is_not_cancelled_later():
    with Deadline(0.001) as limit:
        pass
    await stalls(0.005)
    assert not limit.expired


async def test_a_restart_allows_the_whole_time_again(monkeypatch):
    loop, now = asyncio.get_running_loop(), 0
    monkeypatch.setattr(loop, "time", lambda: now)
    with pytest.raises(TimeoutError), Deadline(10) as limit:
        for now in (9, 18, 27, 38):
            for _ in range(5):
                await asyncio.sleep(0)
            assert now < 38
            limit.restart()
    assert now == 38


async def test_a_task_that_was_also_cancelled_stays_cancelled():
    async def cancelled_too():
        with Deadline(0):
            try:
                await asyncio.Event().wait()
            finally:
                asyncio.current_task().cancel()

    with pytest.raises(asyncio.CancelledError):
        await asyncio.create_task(cancelled_too())


def test_a_closed_loop_is_freed_though_its_timer_never_rang():
    async def work():
        with Deadline(3600):
            return weakref.ref(asyncio.get_running_loop())

    loop = asyncio.run(work())
    gc.collect()
    assert loop() is None
