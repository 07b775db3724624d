"""A worker's hold on one turn. Every write checks the task's epoch, so a worker that was replaced writes nothing."""

import math
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Literal

import sqlalchemy as sa

from teashi.core.messages import Usage
from teashi.core.result import Result
from teashi.plumbing.threads import in_thread
from teashi.tasks import approvals, spending
from teashi.tasks.database import TaskDatabase
from teashi.tasks.lease import LIVING
from teashi.tasks.line import Past
from teashi.tasks.packing import Parcel, is_light
from teashi.tasks.relay import announce
from teashi.tasks.rows import EXCERPT, IS_NEXT, LINES, RESULT, TASK_COLUMNS
from teashi.tasks.schema import events, steps, tasks, turns, webhooks
from teashi.tasks.shelf import Shelf
from teashi.tasks.states import TRANSITIONS, State, moves
from teashi.tasks.types import Snapshot, TaskFailure, TaskRecord, now

_TASK, _TURN = sa.bindparam("task", type_=tasks.c.id.type), sa.bindparam("number", type_=sa.Integer)
_OWED = (tasks.c.id == _TASK, tasks.c.turn == _TURN, tasks.c.owed == 1, IS_NEXT)
_TAKE = (
    tasks.update()
    .where(*_OWED)
    .values(state=sa.case(moves("take"), value=tasks.c.state), epoch=tasks.c.epoch + 1, attempts=tasks.c.attempts + 1)
    .returning(tasks.c.epoch, tasks.c.attempts, *TASK_COLUMNS)
)
_HOLDER = sa.select(tasks.c.holder, tasks.c.holder.in_(LIVING)).where(*_OWED).with_for_update(of=tasks)
_THIS_TURN = (turns.c.task_id == _TASK, turns.c.turn == _TURN)
_INPUT = sa.select(turns.c.submission, turns.c.sender, turns.c.created, turns.c.after_task, turns.c.after_turn).where(
    *_THIS_TURN
)
_BEFORE = sa.select(turns.c.result, turns.c.newest_files, turns.c.after_task, turns.c.after_turn, tasks.c.state)
_BEFORE = _BEFORE.join(tasks).where(*_THIS_TURN)
_STEPS = sa.select(steps.c.key, steps.c.about, steps.c.output).where(steps.c.task_id == _TASK)
_HELD = (tasks.c.id == _TASK, tasks.c.epoch == sa.bindparam("held"))
# SQLite ignores FOR UPDATE. It needs no lock, since one thread of one process does all its writing.
_LOCK_IF_HELD = (
    sa.select(tasks.c.state, tasks.c.updated, tasks.c.owed, tasks.c.attempts).where(*_HELD).with_for_update()
)
_CHANGE_IF_HELD = tasks.update().where(*_HELD)
_FINISH_TURN = turns.update().where(*_THIS_TURN)
_FORGET_STEPS = steps.delete().where(steps.c.task_id == _TASK)
_AFTERWARDS = sa.select(
    sa.exists().where(webhooks.c.task_id == _TASK),
    sa.exists().where(
        tasks.c.owner == sa.bindparam("owner"),
        tasks.c.context_id == sa.bindparam("context_id"),
        tasks.c.position > sa.select(tasks.c.position).where(tasks.c.id == _TASK).correlate(None).scalar_subquery(),
    ),
)


@dataclass(frozen=True, slots=True)
class StoredStep:
    key: str
    about: str
    output: bytes | None
    """None when the step has only begun."""


@dataclass(slots=True)
class Batch:
    """What one transaction stores."""

    position: int = 0
    lines: bytes = b""
    """A column of events."""
    step: StoredStep | None = None
    parcel: Parcel = field(default_factory=Parcel)


@dataclass(frozen=True, slots=True)
class Ending:
    result: Result[Any] | None = None
    """None if even the conversation so far could not be had. The next turn then goes on from the one before."""
    failure: TaskFailure | None = None
    usage: Usage = field(default_factory=Usage)
    """Of this turn alone."""
    newest_files: tuple[str, ...] = ()


@dataclass(slots=True)
class Claim:
    db: TaskDatabase
    run: TaskRecord
    epoch: int
    attempts: int
    submission: bytes
    sender: str
    created: int
    before: Any = None
    """The row of the conversation's latest turn that has a Result."""
    paused: bytes | None = None
    """The packed Result that this turn answers, if other turns have come since."""
    steps: dict[str, StoredStep] = field(default_factory=dict)
    batches: list[bytes] = field(default_factory=list)
    """The events that earlier attempts stored."""
    has_webhooks: bool = False
    has_successor: bool = False

    @classmethod
    async def take(cls, db: TaskDatabase, task_id: str, turn: int) -> "Claim | Literal['held'] | None":
        """Take the turn, unless a living replica holds it. None if it needs no work, or is not next in line."""

        def work(connection: sa.Connection) -> "Claim | Literal['held'] | None":
            key = {"task": task_id, "number": turn}
            if db.role == "replica" and db.lease:
                holder, alive = connection.execute(_HOLDER, key).first() or ("", False)
                if holder not in ("", db.process) and (alive or not db.lease.steady):
                    return "held"
            if (row := connection.execute(_TAKE, {**key, "updated": now(), "holder": db.process}).first()) is None:
                return None
            submission, sender, created, after_task, after_turn = connection.execute(_INPUT, key).one()
            claim = cls(db, TaskRecord(*row[2:]), row[0], row[1], submission, sender, created)
            # Walk back past the turns that ended without a Result.
            while after_task and (
                earlier := connection.execute(_BEFORE, {"task": after_task, "number": after_turn}).first()
            ):
                if earlier.result:
                    claim.before = earlier
                    break
                after_task, after_turn = earlier.after_task, earlier.after_turn
            if turn and (after_task, after_turn) != (task_id, turn - 1):
                claim.paused = connection.scalar(RESULT, {"id": task_id, "turn": turn - 1})
            if claim.epoch > 1:
                claim.steps = {step.key: StoredStep(*step) for step in connection.execute(_STEPS, key)}
                claim.batches = list(connection.scalars(LINES, {"id": task_id, "turn": turn}))
                announce(db, connection, task_id)
            return claim

        return await db.insist(work)

    @property
    def shelf(self) -> Shelf:
        return Shelf(self.db, self.run.owner, self.run.context_id, math.inf)

    async def rewind(self, task_id: str, turn: int) -> None:
        """Go on from this turn of the same conversation, as if no other had come since."""
        query = _BEFORE.where(tasks.c.owner == self.run.owner, tasks.c.context_id == self.run.context_id)
        key = {"task": task_id, "number": turn}
        row = await self.db.insist(lambda connection: connection.execute(query, key).first()) if task_id else None
        self.before, self.paused = row if row and row.result else None, None

    async def past(self) -> Past:
        paused = await self.shelf.unpack(self.paused, Result) if self.paused else None
        if self.before is None:
            return Past(paused=paused)
        latest = await self.shelf.unpack(self.before.result, Result)
        files = tuple(self.before.newest_files.split()) or latest.state.attachments
        return Past(latest, self.before.state == "canceled", paused, files)

    async def write(self, batch: Batch) -> State | None:
        """Store a step and events, and return the task's state. None if the turn is no longer this worker's."""
        step = batch.step
        if step and step.output:  # The turn has made progress, so its earlier crashes no longer count.
            self.attempts = 1

        def work(connection: sa.Connection) -> State | None:
            if (held := self._hold(connection)) is None:
                return None
            if held.attempts != self.attempts:
                self._change(connection, attempts=self.attempts)
            if step and (step.output or held.state != "canceled"):
                row = {"task_id": self.run.id, "key": step.key, "about": step.about, "output": step.output}
                connection.execute(self.db.upsert(steps, "output"), row)
            self._save(connection, batch)
            state: State = held.state
            return state

        await self.shelf.stage(batch.parcel, self._hold)
        return await self.db.insist(work)

    async def finish(self, ending: Ending, batch: Batch | None = None, *, metered: bool = False) -> Snapshot | None:
        """End the turn. None if it is no longer this worker's. `metered` counts its tokens against a budget."""
        result, last = ending.result, batch or Batch()
        pack = partial(last.parcel.pack, Result, result)
        column = None if result is None else pack() if is_light(result) else await in_thread(pack)

        def work(connection: sa.Connection) -> Snapshot | None:
            if (held := self._hold(connection)) is None:
                return None
            key = {"task": self.run.id, "number": self.run.turn}
            # If no Result is owed, this transaction has committed before and its reply was lost, so nothing is written.
            state = TRANSITIONS[held.state][result.status if result else "failed"] if held.owed else held.state
            changes = _ended(state, ending)
            changes["updated"] = max(now(), held.updated + 1) if held.owed else held.updated
            if held.owed:
                self._change(connection, **changes, holder="")
                stored = {"result": column, "newest_files": " ".join(ending.newest_files)}
                connection.execute(_FINISH_TURN, {**key, **stored, "finished": changes["updated"]})
                # The Result holds all that a later turn needs.
                connection.execute(_FORGET_STEPS, key)
                self._save(connection, last)
                if self.run.turn:
                    approvals.withdraw(connection, self.run.id)
                if result and state == "input_required":
                    approvals.ask(self.db, connection, self.run.id, result)
                if metered and ending.usage.total_tokens:
                    spending.add(self.db, connection, self.run.requester, ending.usage.total_tokens)
                announce(self.db, connection, self.run.id)
            place = {"owner": self.run.owner, "context_id": self.run.context_id}
            self.has_webhooks, self.has_successor = connection.execute(_AFTERWARDS, {**key, **place}).one()
            return Snapshot(replace(self.run, **changes), result)

        await self.shelf.stage(last.parcel, self._hold)
        return await self.db.insist(work)

    async def release(self, batch: Batch) -> None:
        """Leave the turn for later, without counting this attempt as a crash."""

        def work(connection: sa.Connection) -> None:
            if self._change(connection, attempts=self.attempts - 1, holder=""):
                self._save(connection, batch)

        await self.db.run(work, patience=0)

    async def standing(self) -> Literal["held", "canceled", "lost"]:
        """Whether the turn is still this worker's to run. A task that has been erased counts as canceled."""
        query = sa.select(tasks.c.state, tasks.c.epoch).where(tasks.c.id == self.run.id)
        row = await self.db.insist(lambda connection: connection.execute(query).first())
        if row and row.epoch != self.epoch:
            return "lost"
        return "held" if row and row.state != "canceled" else "canceled"

    def _hold(self, connection: sa.Connection) -> Any:
        """Lock the task's row and return it. None if the task is no longer this worker's."""
        return connection.execute(_LOCK_IF_HELD, {"task": self.run.id, "held": self.epoch}).first()

    def _change(self, connection: sa.Connection, **changes: object) -> bool:
        """Change the task's row. False if the task is no longer this worker's."""
        return bool(connection.execute(_CHANGE_IF_HELD, {"task": self.run.id, "held": self.epoch, **changes}).rowcount)

    def _save(self, connection: sa.Connection, batch: Batch) -> None:
        self.shelf.save(connection, batch.parcel)
        if batch.lines:
            row = {"task_id": self.run.id, "turn": self.run.turn, "position": batch.position, "lines": batch.lines}
            connection.execute(self.db.upsert(events, "lines"), row)


def _ended(state: State, ending: Ending) -> dict[str, Any]:
    """The changes to the task's row."""
    result, failure = ending.result, ending.failure
    changes: dict[str, Any] = {"state": state, "owed": 0}
    if state == "canceled":
        return changes
    if failure:
        return changes | {
            "summary": failure.reason[:EXCERPT],
            "failure": failure.kind,
            "failure_status": failure.status,
        }
    assert result
    kind = (result.state.failure or "agent") if state == "failed" else ""
    return changes | {"summary": (result.error or result.text)[:EXCERPT], "failure": kind}
