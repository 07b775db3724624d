"""The tokens that each person's tasks have used today."""

import sqlalchemy as sa

from teashi.tasks.database import TaskDatabase
from teashi.tasks.schema import spending
from teashi.tasks.types import DAY, Busy, now


def check(connection: sa.Connection, requester: str, limit: int) -> None:
    day, elapsed = divmod(now(), DAY)
    used = connection.scalar(
        sa.select(spending.c.tokens).where(spending.c.requester == requester, spending.c.day == day)
    )
    if used and used >= limit:
        message = f"You have used today's budget of {limit:,} tokens. It is renewed at midnight UTC."
        raise Busy(message, retry_after=(DAY - elapsed) // 10**6 + 1)


def add(db: TaskDatabase, connection: sa.Connection, requester: str, tokens: int) -> None:
    day, theirs = now() // DAY, spending.c.requester == requester
    connection.execute(spending.delete().where(theirs, spending.c.day < day))
    connection.execute(db.upsert(spending), {"requester": requester, "day": day, "tokens": 0})
    connection.execute(spending.update().where(theirs, spending.c.day == day).values(tokens=spending.c.tokens + tokens))
