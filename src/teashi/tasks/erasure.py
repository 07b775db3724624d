"""Deleting conversations: when their owner asks, and when they are old."""

from collections.abc import Callable

import sqlalchemy as sa

from teashi.tasks.database import TaskDatabase
from teashi.tasks.relay import announce
from teashi.tasks.schema import blobs, links, tasks, turns
from teashi.tasks.shelf import Shelf
from teashi.tasks.states import ENDED
from teashi.tasks.types import Unavailable

# Few, so that tasks arriving meanwhile do not wait long.
_TASKS_AT_ONCE = 50
ERASED = ""
"""Sent to other replicas in the place of a task's id, to say that a conversation was erased."""


async def erase(db: TaskDatabase, owner: str, context_id: str, forget: Callable[[], None]) -> bool:
    """Delete a conversation's tasks, steps and files. If there were any, call `forget`, and return True."""
    found = await _delete(db, sa.select(tasks.c.id).where(tasks.c.owner == owner, tasks.c.context_id == context_id))
    found |= await Shelf(db, owner, context_id).clear()
    if found:
        forget()

    def finish(connection: sa.Connection) -> bool:
        if found:
            announce(db, connection, ERASED)
        # The write-ahead log still has the pages as they were. It cannot be emptied while another program reads it.
        return db.postgres or not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one()[0]

    if not await db.run(finish):
        raise Unavailable("The conversation is deleted, but a reader of the database keeps its log. Erase it again.")
    return found


async def prune(db: TaskDatabase, before: int) -> None:
    """Delete tasks that ended before this time, and the values of conversations that then have no task."""
    live, later = tasks.alias(), tasks.alias()
    # An old task is kept while an unfinished turn still has to go on from it.
    continued = sa.select(turns.c.after_task).join(live, live.c.id == turns.c.task_id)
    continued = continued.where(live.c.owed == 1, turns.c.after_task.is_not(None))
    # So is a conversation's last task while another in it waits, since the answer will go on from there.
    waited_on = sa.exists().where(*_same(live), live.c.state == "input_required")
    last = ~sa.exists().where(*_same(later), later.c.position > tasks.c.position)
    old = sa.select(tasks.c.id).where(tasks.c.state.in_(ENDED), tasks.c.updated < before, tasks.c.owed == 0)
    await _delete(db, old.where(tasks.c.id.not_in(continued), ~(waited_on & last)))
    await sweep(db)


async def sweep(db: TaskDatabase) -> None:
    """Delete the values of conversations that have no task, as after a crash in an upload or an erasure."""
    places = sa.union(
        *(sa.select(t.c.owner, t.c.context_id).where(~sa.exists().where(*_same(t))) for t in (blobs, links))
    )
    for owner, context_id in await db.run(lambda connection: connection.execute(places).all()):
        in_use = sa.exists().where(tasks.c.owner == owner, tasks.c.context_id == context_id)
        await Shelf(db, owner, context_id).clear(~in_use)


def _same(other: sa.FromClause) -> tuple[sa.ColumnElement[bool], ...]:
    return tasks.c.owner == other.c.owner, tasks.c.context_id == other.c.context_id


async def _delete(db: TaskDatabase, ids: sa.Select[str]) -> bool:
    batch, found = tasks.delete().where(tasks.c.id.in_(ids.limit(_TASKS_AT_ONCE).correlate(None))), False
    while await db.run(lambda connection: connection.execute(batch).rowcount):
        found = True
    return found
