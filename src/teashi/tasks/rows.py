"""Statements that several parts of the store share. Building one costs more than running it, so each is built once."""

import dataclasses
from typing import Any

import sqlalchemy as sa

from teashi.tasks.schema import events, tasks, turns
from teashi.tasks.types import TaskRecord

EXCERPT = 500
"""Characters in a task's title and summary."""
TASK_COLUMNS = [tasks.c[field.name] for field in dataclasses.fields(TaskRecord)]
OWN_TASK = sa.select(*TASK_COLUMNS).where(tasks.c.id == sa.bindparam("id"), tasks.c.owner == sa.bindparam("owner"))
RESENT = sa.select(*TASK_COLUMNS).join(turns).where(turns.c.digest == sa.bindparam("digest"))
RESULT = sa.select(turns.c.result).where(turns.c.task_id == sa.bindparam("id"), turns.c.turn == sa.bindparam("turn"))
LINES = (
    sa.select(events.c.lines)
    .where(events.c.task_id == sa.bindparam("id"), events.c.turn == sa.bindparam("turn"))
    .order_by(events.c.position)
)

_before = turns.alias("before")
IS_NEXT = ~sa.exists().where(
    turns.c.task_id == tasks.c.id,
    turns.c.turn == tasks.c.turn,
    _before.c.task_id == turns.c.after_task,
    _before.c.turn == turns.c.after_turn,
    _before.c.finished.is_(None),
)
"""The task's latest turn is not waiting for the one before it in its conversation."""


def first_task(rows: sa.CursorResult[*tuple[Any, ...]]) -> TaskRecord | None:
    row = rows.first()
    return None if row is None else TaskRecord(*row)
