"""What a server does with nobody asking: it renews its lease, finds work that nobody has, and deletes what is old."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

import sqlalchemy as sa

from teashi.plumbing.threads import in_thread
from teashi.tasks import erasure
from teashi.tasks.database import logger
from teashi.tasks.dispatch import Dispatch
from teashi.tasks.lease import RENEW_SECONDS, Excluded, Lease
from teashi.tasks.store import TaskStore
from teashi.tasks.types import DAY, Unavailable, now

_SWEEP_SECONDS = 3
_TIDY_SECONDS = 600


async def keep_lease(lease: Lease, name: str, on_change: Callable[[], None]) -> None:
    """Driven by the event loop, so that a replica whose loop is stuck loses its turns."""
    excluded = False
    while True:
        await asyncio.sleep(RENEW_SECONDS)
        was_excluded = excluded
        try:
            await in_thread(lease.renew)
            excluded = False
        except Excluded:
            excluded = True
        except sa.exc.SQLAlchemyError:
            continue
        if excluded != was_excluded:
            news = "has been taken by another server, so this one refuses all requests" if excluded else "is free again"
            logger.error("The database %s %s", name, news)
            on_change()


async def keep_sweeping(store: TaskStore, dispatch: Dispatch) -> None:
    """Start turns that were missed, such as one whose commit came after its request had been given up."""
    seen: set[tuple[str, int, int]] = set()
    while True:
        await asyncio.sleep(_SWEEP_SECONDS)
        with suppress(Unavailable):
            found = await store.due()
            # Only turns that the previous sweep saw too, since a new one is about to be started by its request.
            for turn in filter(seen.__contains__, found):
                dispatch.start(*turn)
            seen = set(found)


async def keep_tidy(store: TaskStore, retention_days: float | None, report: Callable[[int], Awaitable[None]]) -> None:
    """`report` sends what webhooks are still owed for tasks that settled before a time."""
    settled_before = now()
    with suppress(Unavailable):
        await erasure.sweep(store.db)
    while True:
        with suppress(Unavailable):
            await report(settled_before)
            if retention_days is not None:
                await erasure.prune(store.db, max(0, now() - int(retention_days * DAY)))
        settled_before = now()
        await asyncio.sleep(min(_TIDY_SECONDS, max(1, (retention_days or 1) * 86_400)))
