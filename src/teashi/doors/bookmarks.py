"""Finds the stored turn at which a client's chat stands, from what the client has been shown."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

import sqlalchemy as sa

from teashi.doors.chat import Chat, Said
from teashi.tasks.database import TaskDatabase
from teashi.tasks.rows import TASK_COLUMNS
from teashi.tasks.schema import bookmarks, tasks
from teashi.tasks.types import TaskRecord, now

UNSEEN = -1
"""In the place of a turn: the request went to the task, but the client has not been sent a reply."""
_KEYS_AT_ONCE = 500
_PRESENT = sa.select(bookmarks.c.key).where(bookmarks.c.key.in_(sa.bindparam("keys", expanding=True))).distinct()
_NEWEST = (
    sa.select(bookmarks.c.turn, *TASK_COLUMNS)
    .select_from(bookmarks.join(tasks))
    .where(bookmarks.c.key == sa.bindparam("key"), tasks.c.owner == sa.bindparam("owner"))
    .order_by(bookmarks.c.created.desc())
    .limit(1)
)


@dataclass(frozen=True, slots=True)
class Bookmark:
    run: TaskRecord
    """The task as it is now, which may be further on."""
    turn: int
    """The turn whose outcome the client was shown, or UNSEEN."""
    since: Sequence[Said] = field(default=(), repr=False)
    """The chat's messages between that and the request."""


async def place_bookmarks(db: TaskDatabase, keys: Iterable[str], task_id: str, turn: int) -> None:
    rows = [{"task_id": task_id, "key": key, "turn": turn, "created": now()} for key in keys]
    # The task may have been erased just now.
    with suppress(sa.exc.IntegrityError):
        await db.run(lambda connection: connection.execute(db.upsert(bookmarks, "turn", "created"), rows).close())


async def find_bookmark(db: TaskDatabase, chat: Chat) -> Bookmark | None:
    """The last thing in the chat that this server said or was asked."""
    earlier = chat.messages[:-1] if chat.request else chat.messages
    if chat.newest_only:
        return await look_up(db, chat, {chat.latest_key: 0})
    places: dict[str, int] = {}
    # A user's message that got no reply is looked up too, but only in a chat that has an id or an earlier reply.
    # Otherwise an opening "Hello" would match every other chat that began so.
    distinct = bool(chat.name)
    for index, said in enumerate(earlier):
        if said.role == "assistant":
            distinct = True
            places |= {chat.keys[index]: index + 1, chat.key_alone(said): index + 1}
        elif distinct and chat.messages[index + 1].role == "user":
            places[chat.keys[index]] = index + 1
    ranked = dict(sorted(places.items(), key=lambda place: -place[1]))
    return await look_up(db, chat, ranked, earlier) if ranked else None


async def look_up(
    db: TaskDatabase, chat: Chat, places: dict[str, int], earlier: Sequence[Said] = ()
) -> Bookmark | None:
    """The bookmark of the first key that has one. `places` says how many of the messages each key covers."""
    keys = list(places)

    def work(connection: sa.Connection) -> Bookmark | None:
        for start in range(0, len(keys), _KEYS_AT_ONCE):
            batch = keys[start : start + _KEYS_AT_ONCE]
            present = set(connection.scalars(_PRESENT, {"keys": batch}))
            for key in filter(present.__contains__, batch):
                if row := connection.execute(_NEWEST, {"key": key, "owner": chat.visitor.person}).first():
                    return Bookmark(TaskRecord(*row[1:]), row[0], earlier[places[key] :])
        return None

    return await db.run(work)
