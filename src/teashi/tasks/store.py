"""Reading tasks. Every method is scoped to an owner."""

from collections.abc import Callable
from typing import Any

import sqlalchemy as sa

from teashi.core.result import Result
from teashi.tasks.approvals import Inbox
from teashi.tasks.database import TaskDatabase
from teashi.tasks.lease import LIVING
from teashi.tasks.line import given_up
from teashi.tasks.rows import IS_NEXT, LINES, OWN_TASK, RESULT, TASK_COLUMNS, first_task
from teashi.tasks.schema import tasks, turns
from teashi.tasks.shelf import Shelf
from teashi.tasks.timeline import Timeline, read_timeline
from teashi.tasks.types import Snapshot, Submission, TaskRecord, TurnRecord

_TURNS = (
    turns.select()
    .where(turns.c.task_id == sa.bindparam("id"), turns.c.turn <= sa.bindparam("last"))
    .order_by(turns.c.turn)
)
_OWED = (
    sa.select(tasks.c.id, tasks.c.turn, tasks.c.attempts).where(tasks.c.owed == 1, IS_NEXT).order_by(tasks.c.updated)
)


class TaskStore:
    def __init__(self, db: TaskDatabase) -> None:
        self.db, self.inbox = db, Inbox(db)
        self.on_erased: list[Callable[[], None]] = []
        """Each is called after a conversation is erased on any replica, to empty a cache."""

    async def run(self, owner: str, task_id: str) -> TaskRecord | None:
        key = {"id": task_id, "owner": owner}
        return await self.db.run(lambda connection: first_task(connection.execute(OWN_TASK, key)))

    async def snapshot(self, owner: str, task_id: str, *, values: bool = True) -> Snapshot | None:
        """Without `values`, the Result has an empty `state`, and costs nothing for the conversation's files."""

        def work(connection: sa.Connection) -> tuple[TaskRecord | None, bytes | None]:
            run = first_task(connection.execute(OWN_TASK, {"id": task_id, "owner": owner}))
            return run, connection.scalar(RESULT, {"id": run.id, "turn": run.turn}) if run and not run.owed else None

        run, column = await self.db.run(work)
        if run is None or column is None:
            return Snapshot(run) if run else None
        result = await self._shelf(run).unpack(column, Result, without="" if values else "state")
        return Snapshot(run, given_up(run.agent, result) if run.state == "canceled" and result.pending else result)

    async def result(self, run: TaskRecord) -> Result[Any] | None:
        """The latest turn's Result as it was stored, with its calls still waiting even if the task is canceled."""
        column = await self.db.run(lambda connection: connection.scalar(RESULT, {"id": run.id, "turn": run.turn}))
        return await self._shelf(run).unpack(column, Result) if column else None

    async def history(self, run: TaskRecord) -> list[TurnRecord]:
        """The task's turns, without their values. Each but the last has the Result that the next one answered."""
        rows = await self.db.run(lambda connection: connection.execute(_TURNS, {"id": run.id, "last": run.turn}).all())
        shelf, found = self._shelf(run), []
        for row, envelope in zip(rows, await shelf.expand([row.envelope for row in rows]), strict=True):
            # The submission is read for its answers, or for its text if there is no envelope to show.
            wanted = row.turn > 0 or not envelope
            answered = row.result and row.turn < run.turn
            sent = await shelf.unpack(row.submission, Submission, without="files") if wanted else Submission("")
            result = await shelf.unpack(row.result, Result, without="state") if answered else None
            found.append(TurnRecord(row.turn, sent, result, row.created, row.finished, row.sender, envelope))
        return found

    async def runs(
        self,
        owner: str | None,
        *,
        search: str = "",
        id_prefix: str = "",
        state: str | None = None,
        context_id: str | None = None,
        since: int | None = None,
        before: tuple[int, str] | None = None,
        limit: int = 50,
    ) -> tuple[list[TaskRecord], int]:
        """A page of tasks, latest change first, and how many match in all.

        Args:
            owner: None lists every caller's, for whoever holds the database itself.
            search: Text in the title or summary, or the start of an id.
            before: The `updated` and `id` of the previous page's last task.
        """
        equal = {"owner": owner, "state": state, "context_id": context_id}
        where = [tasks.c[name] == value for name, value in equal.items() if value is not None]
        if since is not None:
            where.append(tasks.c.updated >= since)
        if id_prefix:
            where.append(tasks.c.id.startswith(id_prefix, autoescape=True))
        if search:
            texts = (column.icontains(search, autoescape=True) for column in (tasks.c.title, tasks.c.summary))
            where.append(sa.or_(tasks.c.id.startswith(search, autoescape=True), *texts))
        page = sa.select(*TASK_COLUMNS).where(*where).order_by(tasks.c.updated.desc(), tasks.c.id.desc()).limit(limit)
        if before is not None:
            updated, task_id = before
            page = page.where((tasks.c.updated < updated) | (tasks.c.updated == updated) & (tasks.c.id < task_id))
        total = sa.select(sa.func.count()).select_from(tasks).where(*where)
        return await self.db.run(
            lambda c: ([TaskRecord(*row) for row in c.execute(page)], c.execute(total).scalar_one())
        )

    async def turns(self, owner: str, task_id: str) -> list[TurnRecord]:
        """The task's turns in full, with their files and values. `history` is cheaper."""
        if (run := await self.run(owner, task_id)) is None:
            return []
        rows = await self.db.run(lambda connection: connection.execute(_TURNS, {"id": run.id, "last": run.turn}).all())
        shelf, found = self._shelf(run), []
        for row in rows:
            sent = await shelf.unpack(row.submission, Submission)
            result = await shelf.unpack(row.result, Result) if row.result else None
            found.append(TurnRecord(row.turn, sent, result, row.created, row.finished, row.sender))
        return found

    async def timeline(self, owner: str, task_id: str, turn: int) -> Timeline:
        if (run := await self.run(owner, task_id)) is None:
            return Timeline([])
        batches = await self.db.run(lambda connection: list(connection.scalars(LINES, {"id": task_id, "turn": turn})))
        return await read_timeline(self._shelf(run), batches)

    async def due(self, conversation: TaskRecord | None = None) -> list[tuple[str, int, int]]:
        """The id, turn and attempts of each turn that could run now and that no other replica holds, oldest first."""
        query = _OWED
        if self.db.role == "replica":
            query = query.where((tasks.c.holder == self.db.process) | tasks.c.holder.not_in(LIVING))
        if conversation:
            query = query.where(tasks.c.owner == conversation.owner, tasks.c.context_id == conversation.context_id)
        return await self.db.run(lambda connection: [(id, turn, n) for id, turn, n in connection.execute(query)])

    async def is_next(self, run: TaskRecord) -> bool:
        query = _OWED.where(tasks.c.id == run.id)
        return await self.db.run(lambda connection: connection.execute(query).first() is not None)

    def _shelf(self, run: TaskRecord) -> Shelf:
        return Shelf(self.db, run.owner, run.context_id)
