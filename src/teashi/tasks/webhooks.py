"""Where to report a task's outcome, and which reports are still owed. A config is opaque here."""

import sqlalchemy as sa

from teashi.tasks.database import Database
from teashi.tasks.schema import tasks, webhooks
from teashi.tasks.states import ACTIVE
from teashi.tasks.types import TaskRecord

_OWED = sa.select(webhooks.c.id, webhooks.c.config).where(
    webhooks.c.task_id == sa.bindparam("task"), webhooks.c.told < sa.bindparam("updated")
)


class Webhooks:
    """Methods take a Run, which shows that its owner was checked."""

    def __init__(self, db: Database) -> None:
        self._db = db

    async def put(self, run: TaskRecord, name: str, config: bytes) -> None:
        row = {"task_id": run.id, "id": name, "config": config, "told": run.updated}
        await self._db.run(lambda connection: connection.execute(self._db.upsert(webhooks, "config"), row).close())

    async def all(self, run: TaskRecord) -> dict[str, bytes]:
        query = sa.select(webhooks.c.id, webhooks.c.config).where(webhooks.c.task_id == run.id).order_by(webhooks.c.id)
        return await self._db.run(lambda connection: {row.id: row.config for row in connection.execute(query)})

    async def delete(self, run: TaskRecord, name: str) -> None:
        query = webhooks.delete().where(webhooks.c.task_id == run.id, webhooks.c.id == name)
        await self._db.run(lambda connection: connection.execute(query).close())

    async def owed(self, run: TaskRecord) -> dict[str, bytes]:
        """Those that have not heard of the task's present state."""
        key = {"task": run.id, "updated": run.updated}
        return await self._db.run(lambda connection: {row.id: row.config for row in connection.execute(_OWED, key)})

    async def told(self, run: TaskRecord, name: str) -> None:
        query = webhooks.update().where(webhooks.c.task_id == run.id, webhooks.c.id == name)
        query = query.where(webhooks.c.told < run.updated).values(told=run.updated)
        await self._db.run(lambda connection: connection.execute(query).close())

    async def overdue(self, before: int) -> list[tuple[str, str]]:
        """The owner and id of each task that settled before this time and is still owed a report."""
        query = sa.select(tasks.c.owner, tasks.c.id).join(webhooks).distinct()
        query = query.where(webhooks.c.told < tasks.c.updated, tasks.c.updated < before, tasks.c.state.not_in(ACTIVE))
        return await self._db.run(lambda connection: [(row.owner, row.id) for row in connection.execute(query)])
