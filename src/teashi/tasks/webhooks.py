"""Where to report a task's outcome, and which reports are still owed. A config is opaque here."""

import asyncio
from collections.abc import Awaitable, Callable

import sqlalchemy as sa

from teashi.errors import DataError
from teashi.tasks.database import TaskDatabase
from teashi.tasks.schema import tasks, webhooks
from teashi.tasks.types import Snapshot, TaskRecord

MAX_WEBHOOKS = 20
_OWED = sa.select(webhooks.c.id, webhooks.c.config).where(
    webhooks.c.task_id == sa.bindparam("task"), webhooks.c.told < sa.bindparam("updated")
)


def add_webhooks(
    db: TaskDatabase, connection: sa.Connection, task_id: str, hooks: dict[str, bytes], told: int = 0
) -> None:
    if not hooks:
        return
    if len({*hooks, *connection.scalars(sa.select(webhooks.c.id).where(webhooks.c.task_id == task_id))}) > MAX_WEBHOOKS:
        raise DataError(f"A task may have at most {MAX_WEBHOOKS} webhooks.")
    rows = [{"task_id": task_id, "id": name, "config": config, "told": told} for name, config in hooks.items()]
    connection.execute(db.upsert(webhooks, "config"), rows)


class Webhooks:
    """Methods take a TaskRecord, which shows that its owner was checked."""

    def __init__(self, db: TaskDatabase, deliver: Callable[[Snapshot, bytes], Awaitable[None]]) -> None:
        self._db, self._deliver = db, deliver
        self._telling: set[tuple[str, str, int]] = set()

    async def notify(self, snapshot: Snapshot) -> None:
        """Tell those that have not heard of the task's present state, unless they are being told."""
        run = snapshot.run

        async def tell(name: str, config: bytes) -> None:
            if (report := (run.id, name, run.updated)) not in self._telling:
                self._telling.add(report)
                try:
                    await self._deliver(snapshot, config)
                    await self._told(run, name)
                finally:
                    self._telling.discard(report)

        key = {"task": run.id, "updated": run.updated}
        owed = await self._db.run(lambda connection: connection.execute(_OWED, key).all())
        await asyncio.gather(*(tell(name, config) for name, config in owed))

    async def put(self, run: TaskRecord, name: str, config: bytes) -> None:
        await self._db.run(lambda connection: add_webhooks(self._db, connection, run.id, {name: config}, run.updated))

    async def all(self, run: TaskRecord) -> dict[str, bytes]:
        query = sa.select(webhooks.c.id, webhooks.c.config).where(webhooks.c.task_id == run.id).order_by(webhooks.c.id)
        return await self._db.run(lambda connection: {row.id: row.config for row in connection.execute(query)})

    async def delete(self, run: TaskRecord, name: str) -> None:
        query = webhooks.delete().where(webhooks.c.task_id == run.id, webhooks.c.id == name)
        await self._db.run(lambda connection: connection.execute(query).close())

    async def _told(self, run: TaskRecord, name: str) -> None:
        query = webhooks.update().where(webhooks.c.task_id == run.id, webhooks.c.id == name)
        query = query.where(webhooks.c.told < run.updated).values(told=run.updated)
        await self._db.run(lambda connection: connection.execute(query).close())

    async def overdue(self, before: int) -> list[tuple[str, str]]:
        """The owner and id of each task that settled before this time and is still owed a report."""
        query = sa.select(tasks.c.owner, tasks.c.id).join(webhooks).distinct()
        query = query.where(webhooks.c.told < tasks.c.updated, tasks.c.updated < before, tasks.c.owed == 0)
        return await self._db.run(lambda connection: [(row.owner, row.id) for row in connection.execute(query)])
