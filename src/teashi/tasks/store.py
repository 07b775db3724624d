"""What callers do to tasks: send, cancel and read. Every method is scoped to an owner."""

import dataclasses
from typing import Any

import sqlalchemy as sa

from teashi.core.result import Result
from teashi.tasks import packing
from teashi.tasks.database import Database
from teashi.tasks.packing import Packed
from teashi.tasks.relay import announce
from teashi.tasks.schema import blobs, events, steps, tasks, turns, webhooks
from teashi.tasks.states import ACTIVE, ENDED, TRANSITIONS, Change
from teashi.tasks.timeline import Timeline
from teashi.tasks.types import (
    Arrival,
    Busy,
    Snapshot,
    Submission,
    TaskRecord,
    TurnRecord,
    WrongState,
    now,
)

EXCERPT = 500
RUN_COLUMNS = [tasks.c[field.name] for field in dataclasses.fields(TaskRecord)]

# Building a statement costs more than running it, so those on every task's path are built once.
_RUN = sa.select(*RUN_COLUMNS).where(tasks.c.id == sa.bindparam("id"), tasks.c.owner == sa.bindparam("owner"))
_RUN_LOCKED = _RUN.with_for_update()
_RESENT = sa.select(*RUN_COLUMNS).join(turns).where(turns.c.digest == sa.bindparam("digest"))
_IS_ACTIVE = sa.or_(*(tasks.c.state == state for state in ACTIVE))
_UNFINISHED = sa.select(sa.func.count()).where(_IS_ACTIVE, tasks.c.owner == sa.bindparam("owner"))
# Only a completed task is continued by a new one, so that no new task can answer another's approval.
_LATEST_ANSWER = (
    sa.select(tasks.c.id, tasks.c.turn)
    .where(tasks.c.owner == sa.bindparam("owner"), tasks.c.context_id == sa.bindparam("context_id"))
    .where(tasks.c.state.concat("") == "completed")  # The concat keeps SQLite from choosing the index on state.
    .order_by(tasks.c.updated.desc())
    .limit(1)
)
_ADD_TASK, _ADD_TURN = tasks.insert(), turns.insert()
RESULT = sa.select(turns.c.result).where(turns.c.task_id == sa.bindparam("id"), turns.c.turn == sa.bindparam("turn"))
LINES = (
    sa.select(events.c.lines)
    .where(events.c.task_id == sa.bindparam("id"), events.c.turn == sa.bindparam("turn"))
    .order_by(events.c.position)
)
_HISTORY = (
    sa.select(turns.c.turn, turns.c.envelope, sa.case((turns.c.turn < sa.bindparam("turn"), turns.c.result)))
    .where(turns.c.task_id == sa.bindparam("id"), turns.c.turn <= sa.bindparam("turn"))
    .order_by(turns.c.turn)
)


class TaskStore:
    def __init__(self, db: Database) -> None:
        self.db = db

    async def accept(self, arrival: Arrival, max_tasks: int) -> TaskRecord:
        """Store a new turn and return its task. For a message seen before, return the task that it went to."""

        def work(connection: sa.Connection) -> TaskRecord:
            packed = Packed.of(Submission, arrival.submission)
            try:
                return self._accept(connection, arrival, packed, max_tasks)
            except sa.exc.IntegrityError:
                # Another connection stored the same message first.
                connection.rollback()
                return self._accept(connection, arrival, packed, max_tasks)

        return await self.db.run(work)

    def _accept(self, connection: sa.Connection, new: Arrival, packed: Packed, max_tasks: int) -> TaskRecord:
        key = {"id": new.task_id, "owner": new.owner}
        waiting = _run(connection.execute(_RUN_LOCKED, key)) if new.turn else None
        if resent := _run(connection.execute(_RESENT, {"digest": new.digest})):
            return resent
        if connection.execute(_UNFINISHED, key).scalar_one() >= max_tasks:
            raise Busy(f"You have {max_tasks} unfinished tasks, which is this server's limit. Wait for one to finish.")
        time = now()
        after: Any
        if not new.turn:
            after = connection.execute(_LATEST_ANSWER, {"owner": new.owner, "context_id": new.context_id}).first()
            title = new.submission.prompt[:EXCERPT]
            state = TRANSITIONS[None]["send"]
            run = TaskRecord(new.task_id, new.owner, new.context_id, self.db.agent, state, 0, title, "", time, time)
            row = {column.name: getattr(run, column.name) for column in RUN_COLUMNS}
            connection.execute(_ADD_TASK, {**row, "epoch": 0, "attempts": 0})
        elif waiting and "answer" in TRANSITIONS[waiting.state] and waiting.turn == new.turn - 1:
            after = (waiting.id, waiting.turn)
            run = _move(connection, waiting, "answer", turn=new.turn, summary="")
        else:
            raise WrongState(f"Task {new.task_id} is no longer waiting for this answer.")
        after_task, after_turn = after or (None, None)
        turn = {"task_id": run.id, "turn": run.turn, "digest": new.digest, "envelope": new.envelope, "created": time}
        submission = packing.save(self.db, connection, run.owner, run.context_id, packed)
        connection.execute(
            _ADD_TURN, {**turn, "submission": submission, "after_task": after_task, "after_turn": after_turn}
        )
        for name, config in new.webhooks.items():
            hook = {"task_id": run.id, "id": name, "config": config, "told": 0}
            connection.execute(self.db.upsert(webhooks, "config"), hook)
        return run

    async def cancel(self, owner: str, task_id: str) -> TaskRecord | None:
        """Cancel the task unless it has ended, and return it."""

        def work(connection: sa.Connection) -> TaskRecord | None:
            run = _run(connection.execute(_RUN_LOCKED, {"id": task_id, "owner": owner}))
            if run is None or "cancel" not in TRANSITIONS[run.state]:
                return run
            connection.execute(steps.delete().where(steps.c.task_id == task_id))
            announce(self.db, connection, task_id)
            return _move(connection, run, "cancel", summary="")

        return await self.db.run(work)

    async def resent(self, digest: str) -> TaskRecord | None:
        """The task that a message with this digest went to."""
        return await self.db.run(lambda connection: _run(connection.execute(_RESENT, {"digest": digest})))

    async def run(self, owner: str, task_id: str) -> TaskRecord | None:
        return await self.db.run(lambda connection: _run(connection.execute(_RUN, {"id": task_id, "owner": owner})))

    async def snapshot(self, owner: str, task_id: str) -> Snapshot | None:
        def work(connection: sa.Connection) -> Snapshot | None:
            run = _run(connection.execute(_RUN, {"id": task_id, "owner": owner}))
            if run is None or run.active or run.state == "canceled":
                return Snapshot(run) if run else None
            column = connection.scalar(RESULT, {"id": run.id, "turn": run.turn})
            packed = column and packing.load(connection, owner, run.context_id, column)
            connection.commit()
            return Snapshot(run, packed.unpack(Result) if packed else None)

        return await self.db.run(work)

    async def history(self, run: TaskRecord) -> list[tuple[bytes, Result | None]]:
        """Each turn's envelope, with the Result that the next one answered."""

        def work(connection: sa.Connection) -> list[tuple[bytes, Result | None]]:
            rows = connection.execute(_HISTORY, {"id": run.id, "turn": run.turn}).all()
            packed = [column and packing.load(connection, run.owner, run.context_id, column) for _, _, column in rows]
            connection.commit()
            return [(row.envelope, p.unpack(Result) if p else None) for row, p in zip(rows, packed, strict=True)]

        return await self.db.run(work)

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
        page = sa.select(*RUN_COLUMNS).where(*where).order_by(tasks.c.updated.desc(), tasks.c.id.desc()).limit(limit)
        if before is not None:
            updated, task_id = before
            page = page.where((tasks.c.updated < updated) | (tasks.c.updated == updated) & (tasks.c.id < task_id))
        total = sa.select(sa.func.count()).select_from(tasks).where(*where)
        return await self.db.run(
            lambda c: ([TaskRecord(*row) for row in c.execute(page)], c.execute(total).scalar_one())
        )

    async def turns(self, owner: str, task_id: str) -> list[TurnRecord]:
        def work(connection: sa.Connection) -> list[TurnRecord]:
            if (run := _run(connection.execute(_RUN, {"id": task_id, "owner": owner}))) is None:
                return []
            rows = connection.execute(turns.select().where(turns.c.task_id == task_id).order_by(turns.c.turn)).all()
            columns = [column for row in rows for column in (row.submission, row.result) if column]
            packed = {column: packing.load(connection, owner, run.context_id, column) for column in columns}
            connection.commit()
            return [
                TurnRecord(
                    row.turn,
                    packed[row.submission].unpack(Submission),
                    packed[row.result].unpack(Result) if row.result else None,
                    row.created,
                    row.finished,
                )
                for row in rows
            ]

        return await self.db.run(work)

    async def timeline(self, owner: str, task_id: str, turn: int) -> Timeline:
        def work(connection: sa.Connection) -> list[bytes]:
            owned = connection.execute(_RUN, {"id": task_id, "owner": owner}).first()
            return list(connection.scalars(LINES, {"id": task_id, "turn": turn})) if owned else []

        return Timeline(await self.db.run(work))

    async def unfinished(self, states: tuple[str, ...] = ACTIVE) -> list[tuple[str, int, int]]:
        """The id, turn and attempts of every task that is owed work, oldest first."""
        query = sa.select(tasks.c.id, tasks.c.turn, tasks.c.attempts).where(tasks.c.state.in_(states))
        return await self.db.run(lambda c: [(a, b, n) for a, b, n in c.execute(query.order_by(tasks.c.updated))])

    async def prune(self, before: int) -> None:
        """Delete tasks that ended before this time, and the values of conversations that then have no task."""
        live = tasks.alias()
        continued = sa.select(turns.c.after_task).join(live, live.c.id == turns.c.task_id)
        continued = continued.where(live.c.state.in_(ACTIVE), turns.c.after_task.is_not(None))
        old = sa.select(tasks.c.id).where(tasks.c.state.in_(ENDED), tasks.c.updated < before)
        # In batches, so that tasks arriving meanwhile do not wait long.
        batch = tasks.delete().where(tasks.c.id.in_(old.where(tasks.c.id.not_in(continued)).limit(500)))
        while await self.db.run(lambda connection: connection.execute(batch).rowcount):
            pass
        in_use = sa.exists().where(tasks.c.owner == blobs.c.owner, tasks.c.context_id == blobs.c.context_id)
        await self.db.run(lambda connection: connection.execute(blobs.delete().where(~in_use)).rowcount)


def _run(rows: sa.CursorResult[*tuple[Any, ...]]) -> TaskRecord | None:
    row = rows.first()
    return None if row is None else TaskRecord(*row)


def _move(connection: sa.Connection, run: TaskRecord, change: Change, **changes: Any) -> TaskRecord:
    """Change a locked task, taking it from any worker that holds it."""
    changes |= {"state": TRANSITIONS[run.state][change], "updated": max(now(), run.updated + 1)}
    connection.execute(
        tasks.update().where(tasks.c.id == run.id).values(epoch=tasks.c.epoch + 1, attempts=0, **changes)
    )
    return dataclasses.replace(run, **changes)
