"""Calls that only named people may approve: who may decide, who did, and what they see of the task."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from teashi.core.result import Pending, Result
from teashi.plumbing import codec
from teashi.tasks.database import TaskDatabase
from teashi.tasks.rows import TASK_COLUMNS, first_task
from teashi.tasks.schema import approvals, tasks
from teashi.tasks.types import Approval, Arrival, NotAllowed, Referral, TaskRecord

_REQUEST_CHARACTERS = 4000
_OPEN = approvals.c.decided.is_(None)
_WITHDRAW = approvals.delete().where(approvals.c.task_id == sa.bindparam("task"), _OPEN)


def ask(db: TaskDatabase, connection: sa.Connection, task_id: str, result: Result[Any]) -> None:
    """Put what the Result waits for in its approvers' inboxes."""
    insert = db.upsert(approvals, "request", "pending", "approved", "decided")
    for pending in result.pending:
        shown = {"request": result.state.words[:_REQUEST_CHARACTERS], "pending": codec.encode(Pending, pending)}
        for approver in pending.approvers:
            key = {"task_id": task_id, "id": pending.id, "approver": approver}
            connection.execute(insert, {**key, **shown, "approved": None, "decided": None})


def withdraw(connection: sa.Connection, task_id: str) -> None:
    """Take the task's undecided calls out of every inbox."""
    connection.execute(_WITHDRAW, {"task": task_id})


def check(connection: sa.Connection, run: TaskRecord, new: Arrival) -> None:
    """Raises NotAllowed unless each answer is its sender's to give. Every protocol's answers pass through here."""
    sent, named = new.submission, dict[str, list[str]]()
    for row in connection.execute(
        sa.select(approvals.c.id, approvals.c.approver).where(approvals.c.task_id == run.id, _OPEN)
    ):
        named.setdefault(row.id, []).append(row.approver)
    # The loop reads a prompt of "approve" as an approval, which would get past the checks below.
    if sent.prompt or not sent.answers:
        raise NotAllowed("An answer must name what it answers.")
    if new.by_approver and (sent.files or new.webhooks or sent.answers.keys() - named.keys()):
        raise NotAllowed("An approver may only approve or deny what waits for them.")
    for id in sent.answers.keys() & named.keys():
        if not may_decide(new.sender, run.requester, named[id]):
            raise not_theirs(run.requester, named[id])
        if not isinstance(sent.answers[id], bool):
            raise NotAllowed("A decision must be true or false.")


def may_decide(person: str, requester: str, approvers: Sequence[str]) -> bool:
    """Nobody decides their own request. Without authentication nobody may decide, since callers all look alike."""
    return bool(requester) and person != requester and person in approvers


def not_theirs(requester: str, approvers: Sequence[str]) -> NotAllowed:
    names = " or ".join(name for name in approvers if name != requester) or "someone else"
    return NotAllowed(f"Only {names} may decide this. Whoever asked can wait, or cancel the task.")


def decide(connection: sa.Connection, run: TaskRecord, new: Arrival, time: int) -> None:
    """Record the sender's decisions, and take those calls out of the other approvers' inboxes."""
    for id, answer in new.submission.answers.items():
        if isinstance(answer, bool):
            this = (approvals.c.task_id == run.id, approvals.c.id == id, _OPEN)
            decided = approvals.update().where(*this, approvals.c.approver == new.sender)
            if connection.execute(decided.values(approved=answer, decided=time)).rowcount:
                connection.execute(approvals.delete().where(*this))


class Inbox:
    """Other people's tasks, as their approvers see them."""

    def __init__(self, db: TaskDatabase) -> None:
        self._db = db

    async def waiting(
        self, approver: str, *, since: int | None = None, before: tuple[int, str] | None = None, limit: int = 50
    ) -> tuple[list[Referral], int]:
        """A page of what waits for this person, latest first, and how many there are. Paged as `TaskStore.runs` is."""
        theirs = sa.select(approvals.c.task_id).where(approvals.c.approver == approver, _OPEN)
        where = [tasks.c.id.in_(theirs), tasks.c.state == "input_required", *_of_others(approver)]
        where += [tasks.c.updated >= since] if since is not None else []
        page = sa.select(*TASK_COLUMNS).where(*where).order_by(tasks.c.updated.desc(), tasks.c.id.desc()).limit(limit)
        if before is not None:
            page = page.where(sa.tuple_(tasks.c.updated, tasks.c.id) < before)

        def work(connection: sa.Connection) -> tuple[list[Referral], int]:
            found = [_referral(connection, TaskRecord(*row), approver) for row in connection.execute(page).all()]
            total = connection.execute(sa.select(sa.func.count()).select_from(tasks).where(*where)).scalar_one()
            return [referral for referral in found if referral], total

        return await self._db.run(work)

    async def get(self, approver: str, task_id: str) -> Referral | None:
        """The task, if something in it waits for this person or was decided by them."""
        found = await self.locate(approver, task_id)
        return found[1] if found else None

    async def locate(self, approver: str, task_id: str) -> tuple[TaskRecord, Referral] | None:
        """Like `get`, but also returns the task's own record, which the approver must not be shown."""

        def work(connection: sa.Connection) -> tuple[TaskRecord, Referral] | None:
            query = sa.select(*TASK_COLUMNS).where(tasks.c.id == task_id, *_of_others(approver))
            run = first_task(connection.execute(query))
            return (run, referral) if run and (referral := _referral(connection, run, approver)) else None

        return await self._db.run(work)


def _of_others(approver: str) -> list[sa.ColumnElement[bool]]:
    return [tasks.c.requester.not_in([approver, ""]), tasks.c.owner != approver]


def _referral(connection: sa.Connection, run: TaskRecord, approver: str) -> Referral | None:
    query = approvals.select().where(approvals.c.task_id == run.id, approvals.c.approver == approver)
    if not (rows := connection.execute(query.order_by(approvals.c.id)).all()):
        return None
    found = tuple(Approval(codec.decode(Pending, row.pending), row.approved, row.decided) for row in rows)
    return Referral(run.id, run.state, run.updated, run.requester, rows[0].request, found)
