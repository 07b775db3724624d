"""What callers do to tasks: send, answer and cancel. Each message joins the end of its conversation's line."""

import dataclasses
from functools import partial
from typing import Any, NamedTuple

import sqlalchemy as sa

from teashi.plumbing.threads import in_thread
from teashi.tasks import approvals, spending
from teashi.tasks.database import TaskDatabase
from teashi.tasks.packing import Parcel
from teashi.tasks.relay import announce
from teashi.tasks.rows import EXCERPT, OWN_TASK, RESENT, TASK_COLUMNS, first_task
from teashi.tasks.schema import tasks, turns
from teashi.tasks.shelf import Shelf, sized
from teashi.tasks.states import ACTIVE, TRANSITIONS, Change
from teashi.tasks.types import Arrival, Busy, Submission, TaskRecord, WrongState, now
from teashi.tasks.webhooks import add_webhooks

_LOCKED = OWN_TASK.with_for_update()
_IS_ACTIVE = sa.or_(*(tasks.c.state == state for state in ACTIVE))
_UNFINISHED = sa.select(sa.func.count()).where(_IS_ACTIVE, tasks.c.owner == sa.bindparam("owner"))
_LAST_IN_LINE = (
    sa.select(tasks.c.id, tasks.c.turn, tasks.c.position, tasks.c.state, tasks.c.requester)
    .where(tasks.c.owner == sa.bindparam("owner"), tasks.c.context_id == sa.bindparam("context_id"))
    .order_by(tasks.c.position.desc())
    .limit(1)
)
_LOCK_LINE = sa.select(
    sa.func.pg_advisory_xact_lock(
        sa.func.hashtext(sa.bindparam("owner", type_=tasks.c.owner.type)),
        sa.func.hashtext(sa.bindparam("context_id", type_=tasks.c.context_id.type)),
    )
)
_ADD_TASK, _ADD_TURN = tasks.insert(), turns.insert()


@dataclasses.dataclass(frozen=True, slots=True)
class TaskLimits:
    tasks: int = 1000
    """Submitted and working tasks for each owner."""
    daily_tokens: int | None = None
    """For each requester."""


class _Admission(NamedTuple):
    resent_to: TaskRecord | None = None
    """The task that has this message already."""
    waiting: TaskRecord | None = None
    """The task that the message answers."""
    last: Any = None
    """The row of the conversation's last task."""


async def accept(db: TaskDatabase, new: Arrival, limits: TaskLimits) -> TaskRecord:
    """Store a new turn and return its task. For a message seen before, return the task that it went to."""
    parcel, shelf, sent = Parcel(), Shelf(db, new.owner, new.context_id), new.submission

    def pack() -> dict[str, bytes]:
        return {"submission": parcel.pack(Submission, sent), "envelope": parcel.column(new.envelope)}

    columns = await (in_thread(pack) if sent.files else sized(len(new.envelope) + len(sent.prompt), pack))
    # A message that will be refused must not leave its files behind.
    await shelf.stage(parcel, lambda connection: not _admit(db, connection, new, limits).resent_to)

    def store(connection: sa.Connection) -> TaskRecord:
        run, waiting, last = _admit(db, connection, new, limits)
        if run is None:
            run = _add_turn(db, connection, new, waiting, last, columns)
            shelf.save(connection, parcel)
        add_webhooks(db, connection, run.id, new.webhooks)
        return run

    def work(connection: sa.Connection) -> TaskRecord:
        try:
            return store(connection)
        except sa.exc.IntegrityError:
            # Another connection stored the same message first.
            connection.rollback()
            return store(connection)

    return await db.run(work)


async def cancel(db: TaskDatabase, owner: str, task_id: str) -> TaskRecord | None:
    """Cancel the task unless it has ended, and return it. Whoever holds its turn still stores what that had done."""

    def work(connection: sa.Connection) -> TaskRecord | None:
        run = first_task(connection.execute(_LOCKED, {"id": task_id, "owner": owner}))
        if run is None or "cancel" not in TRANSITIONS[run.state]:
            return run
        _forget_opening(connection, task_id)
        approvals.withdraw(connection, task_id)
        announce(db, connection, task_id)
        return _move(connection, run, "cancel", {"summary": ""})

    return await db.run(work)


async def resent(db: TaskDatabase, digest: str, hooks: dict[str, bytes]) -> TaskRecord | None:
    """The task that a message with this digest went to, which now has these webhooks too."""

    def work(connection: sa.Connection) -> TaskRecord | None:
        if run := first_task(connection.execute(RESENT, {"digest": digest})):
            add_webhooks(db, connection, run.id, hooks)
        return run

    return await db.run(work)


def _admit(db: TaskDatabase, connection: sa.Connection, new: Arrival, limits: TaskLimits) -> _Admission:
    """Lock the conversation and check that the message may join it. Raises WrongState, NotAllowed or Busy."""
    key = {"id": new.task_id, "owner": new.owner, "context_id": new.context_id}
    if db.postgres:
        connection.execute(_LOCK_LINE, key)
    waiting = first_task(connection.execute(_LOCKED, key)) if new.turn else None
    if run := first_task(connection.execute(RESENT, {"digest": new.digest})):
        return _Admission(resent_to=run)
    last = connection.execute(_LAST_IN_LINE, key).first()
    if new.turn:
        if not (waiting and "answer" in TRANSITIONS[waiting.state] and waiting.turn == new.turn - 1):
            raise WrongState("This task is no longer waiting for this answer.")
        approvals.check(connection, waiting, new)
    elif last and last.requester not in (new.sender, new.owner):
        raise WrongState("This conversation is another person's. Start a new one.")
    elif new.submission.retry and not (last and last.state in ("failed", "canceled")):
        raise WrongState("There is nothing to retry: the conversation's latest task did not fail and was not canceled.")
    if not new.by_approver:
        if connection.execute(_UNFINISHED, key).scalar_one() >= limits.tasks:
            raise Busy(
                f"You have {limits.tasks} unfinished tasks, which is this server's limit. Wait for one to finish."
            )
        # Approving or denying is allowed over the budget, since the request itself was made within it.
        if limits.daily_tokens and not (waiting and all(isinstance(a, bool) for a in new.submission.answers.values())):
            spending.check(connection, waiting.requester if waiting else new.sender, limits.daily_tokens)
    return _Admission(waiting=waiting, last=last)


def _add_turn(
    db: TaskDatabase,
    connection: sa.Connection,
    new: Arrival,
    waiting: TaskRecord | None,
    last: Any,
    columns: dict[str, bytes],
) -> TaskRecord:
    time, position = now(), last.position + 1 if last else 1
    if waiting:
        changes = {"turn": new.turn, "summary": "", "owed": 1}
        run = _move(connection, waiting, "answer", changes, position=position, epoch=tasks.c.epoch + 1, attempts=0)
        approvals.decide(connection, run, new, time)
        if not new.by_approver:
            _forget_opening(connection, run.id)
    else:
        make = partial(TaskRecord, caller=new.caller or new.owner, requester=new.sender, owed=1)
        title, state = new.submission.prompt[:EXCERPT], TRANSITIONS[None]["send"]
        run = make(new.task_id, new.owner, new.context_id, db.agent, state, 0, title, "", time, time)
        row = {column.name: getattr(run, column.name) for column in TASK_COLUMNS}
        connection.execute(_ADD_TASK, {**row, "epoch": 0, "attempts": 0, "position": position})
    turn = {"task_id": run.id, "turn": run.turn, "digest": new.digest, "created": time, "sender": new.sender}
    connection.execute(_ADD_TURN, {**turn, **columns, "after_task": last and last.id, "after_turn": last and last.turn})
    return run


def _forget_opening(connection: sa.Connection, task_id: str) -> None:
    """Stop treating the task's first message as a resend.

    Whoever answers or cancels a task has received it, so the same message from them again asks for a new task.
    """
    connection.execute(turns.update().where(turns.c.task_id == task_id, turns.c.turn == 0).values(digest=task_id))


def _move(
    connection: sa.Connection, run: TaskRecord, change: Change, changes: dict[str, Any], **columns: object
) -> TaskRecord:
    """Change a locked task. `columns` are those that a TaskRecord does not have."""
    changes = {**changes, "state": TRANSITIONS[run.state][change], "updated": max(now(), run.updated + 1)}
    connection.execute(tasks.update().where(tasks.c.id == run.id).values(**changes, **columns))
    return dataclasses.replace(run, **changes)
