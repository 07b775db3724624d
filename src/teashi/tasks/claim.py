"""A worker's hold on one turn. Every write checks the task's epoch, so a worker that was replaced writes nothing."""

from dataclasses import dataclass, replace

import sqlalchemy as sa

from teashi.core.result import Result
from teashi.tasks import packing
from teashi.tasks.database import Database
from teashi.tasks.packing import Packed
from teashi.tasks.relay import announce
from teashi.tasks.schema import events, steps, tasks, turns, webhooks
from teashi.tasks.states import TRANSITIONS, moves
from teashi.tasks.store import EXCERPT, LINES, RESULT, RUN_COLUMNS
from teashi.tasks.types import Snapshot, TaskRecord, now

_TASK, _TURN = sa.bindparam("task", type_=tasks.c.id.type), sa.bindparam("number", type_=sa.Integer)
_TAKE = (
    tasks.update()
    .where(tasks.c.id == _TASK, tasks.c.turn == _TURN, sa.or_(*(tasks.c.state == state for state in moves("take"))))
    .values(state=sa.case(moves("take"), value=tasks.c.state), epoch=tasks.c.epoch + 1, attempts=tasks.c.attempts + 1)
    .returning(tasks.c.epoch, tasks.c.attempts, *RUN_COLUMNS)
)
_THIS_TURN = (turns.c.task_id == _TASK, turns.c.turn == _TURN)
_INPUT = sa.select(turns.c.submission, turns.c.after_task, turns.c.after_turn).where(*_THIS_TURN)
_STEPS = sa.select(steps.c.key, steps.c.about, steps.c.output).where(steps.c.task_id == _TASK)
_WHILE_HELD = tasks.update().where(tasks.c.id == _TASK, tasks.c.epoch == sa.bindparam("held"))
_FINISH_TURN = turns.update().where(*_THIS_TURN)
_FORGET_STEPS = steps.delete().where(steps.c.task_id == _TASK)
_ANY_WEBHOOK = sa.select(sa.exists().where(webhooks.c.task_id == _TASK))


@dataclass(frozen=True, slots=True)
class StoredStep:
    key: str
    about: str
    output: Packed | None
    """None when the step has only begun."""


@dataclass(slots=True)
class Claim:
    db: Database
    run: TaskRecord
    epoch: int
    attempts: int
    submission: Packed
    after: Packed | None
    steps: dict[str, StoredStep]
    batches: list[bytes]
    """The events that earlier attempts stored."""
    has_webhooks: bool = False

    @classmethod
    async def take(cls, db: Database, task_id: str, turn: int) -> "Claim | None":
        """Take the turn from whoever held it. None if it needs no more work."""

        def work(connection: sa.Connection) -> Claim | None:
            key = {"task": task_id, "number": turn}
            if (row := connection.execute(_TAKE, {**key, "updated": now()}).first()) is None:
                return None
            epoch, attempts, run = row[0], row[1], TaskRecord(*row[2:])

            def load(column: bytes | None) -> Packed | None:
                return packing.load(connection, run.owner, run.context_id, column) if column else None

            submission, after_task, after_turn = connection.execute(_INPUT, key).one()
            after = after_task and connection.scalar(RESULT, {"id": after_task, "turn": after_turn})
            packed = packing.load(connection, run.owner, run.context_id, submission)
            claim = cls(db, run, epoch, attempts, packed, load(after), {}, [])
            if epoch > 1:
                claim.steps = {
                    k: StoredStep(k, about, load(out)) for k, about, out in connection.execute(_STEPS, key).all()
                }
                claim.batches = list(connection.scalars(LINES, {"id": task_id, "turn": turn}))
                announce(db, connection, task_id)
            return claim

        return await db.insist(work)

    def write(self, connection: sa.Connection, step: StoredStep | None, position: int, lines: list[bytes]) -> bool:
        """Store a step and a batch of events. False if the turn is no longer this worker's."""
        if step and step.output:
            self.attempts = 1
        if not self._hold(connection, attempts=self.attempts):
            return False
        if step:
            output = step.output and self._save(connection, step.output)
            row = {"task_id": self.run.id, "key": step.key, "about": step.about, "output": output}
            connection.execute(self.db.upsert(steps, "output"), row)
        self._log(connection, position, lines)
        return True

    async def finish(self, outcome: Result | str, position: int, lines: list[bytes]) -> Snapshot | None:
        """End the turn with its Result, or with the reason why it has none. None if it is no longer this worker's."""
        result = None if isinstance(outcome, str) else outcome
        state = TRANSITIONS[self.run.state]["failed" if isinstance(outcome, str) else outcome.status]
        summary = outcome if isinstance(outcome, str) else (outcome.error or outcome.text)[:EXCERPT]
        run = replace(self.run, state=state, summary=summary, updated=max(now(), self.run.updated + 1))

        def work(connection: sa.Connection) -> Snapshot | None:
            packed = result and Packed.of(Result, result)
            if not self._hold(connection, state=state, summary=summary, updated=run.updated):
                return None
            key = {"task": run.id, "number": run.turn}
            column = packed and self._save(connection, packed)
            connection.execute(_FINISH_TURN, {**key, "result": column, "finished": run.updated})
            # The Result holds all that a later turn needs.
            connection.execute(_FORGET_STEPS, key)
            self._log(connection, position, lines)
            self.has_webhooks = bool(connection.scalar(_ANY_WEBHOOK, key))
            announce(self.db, connection, run.id)
            return Snapshot(run, result)

        return await self.db.insist(work)

    async def release(self, position: int, lines: list[bytes]) -> None:
        """Leave the turn for later, without counting this attempt as a crash."""

        def work(connection: sa.Connection) -> None:
            if self._hold(connection, attempts=self.attempts - 1):
                self._log(connection, position, lines)

        await self.db.run(work, patience=0)

    async def lost_to(self) -> str | None:
        """The task's state, if it has been canceled or taken over."""
        query = sa.select(tasks.c.state).where(tasks.c.id == self.run.id, tasks.c.epoch != self.epoch)
        state: str | None = await self.db.insist(lambda connection: connection.scalar(query))
        return state

    def _hold(self, connection: sa.Connection, **changes: object) -> bool:
        return connection.execute(_WHILE_HELD, {"task": self.run.id, "held": self.epoch, **changes}).rowcount == 1

    def _save(self, connection: sa.Connection, packed: Packed) -> bytes:
        return packing.save(self.db, connection, self.run.owner, self.run.context_id, packed)

    def _log(self, connection: sa.Connection, position: int, lines: list[bytes]) -> None:
        if lines:
            row = {"task_id": self.run.id, "turn": self.run.turn, "position": position, "lines": b"\n".join(lines)}
            connection.execute(self.db.upsert(events, "lines"), row)
