"""Carries news of tasks between replicas, by Postgres LISTEN and NOTIFY."""

import asyncio
import json
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

import sqlalchemy as sa

from teashi.tasks.database import TaskDatabase
from teashi.tasks.types import TaskProgress, Unavailable

_CHANNEL = "teashi"
_NOTIFY = sa.select(sa.func.pg_notify(_CHANNEL, sa.bindparam("payload", type_=sa.Text)))
_BATCH_SECONDS = 0.1
# A payload holds under 8,000 bytes, and JSON may spend 12 on a character.
_CHARACTERS = 600


def announce(db: TaskDatabase, connection: sa.Connection, task_id: str) -> None:
    """Tell the other replicas, when this transaction commits, that the task has changed."""
    if db.role == "replica":
        connection.execute(_NOTIFY, {"payload": json.dumps([db.process, task_id])})


class Relay:
    """Calls `on_news` with what other replicas send, and `on_gap` whenever some of it may have been missed."""

    def __init__(
        self, db: TaskDatabase, on_news: Callable[[str, TaskProgress | None], None], on_gap: Callable[[], None]
    ) -> None:
        self._db, self._on_news, self._on_gap = db, on_news, on_gap
        self._unsent: dict[str, list[TaskProgress]] = {}

    def send(self, task_id: str, progress: TaskProgress) -> None:
        unsent = self._unsent.setdefault(task_id, [])
        if unsent and unsent[-1].kind == progress.kind == "draft":
            progress = TaskProgress("draft", unsent.pop().text + progress.text)
        unsent.append(progress)
        self._wanted.set()

    async def flush(self) -> None:
        async with self._sending:
            unsent, self._unsent = self._unsent, {}
            pieces = [
                (task_id, progress.kind, progress.text[start : start + _CHARACTERS])
                for task_id, news in unsent.items()
                for progress in news
                for start in (range(0, len(progress.text), _CHARACTERS) if progress.kind == "draft" else [0])
            ]
            # Numbered, because Postgres delivers equal payloads of one transaction only once.
            rows = [{"payload": json.dumps([self._db.process, *piece, number])} for number, piece in enumerate(pieces)]
            if rows:
                with suppress(Unavailable):
                    await self._db.run(lambda connection: connection.execute(_NOTIFY, rows).close(), patience=0)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._wanted, self._sending, stop = asyncio.Event(), asyncio.Lock(), threading.Event()
        # A thread, because psycopg's async connection does not work on Windows' default event loop.
        threading.Thread(target=self._listen, args=(asyncio.get_running_loop(), stop), daemon=True).start()
        sender = asyncio.create_task(self._keep_sending())
        try:
            yield
        finally:
            stop.set()
            sender.cancel()

    async def _keep_sending(self) -> None:
        while True:
            await self._wanted.wait()
            await asyncio.sleep(_BATCH_SECONDS)
            self._wanted.clear()
            await self.flush()

    def _listen(self, loop: asyncio.AbstractEventLoop, stop: threading.Event) -> None:
        import psycopg

        arguments, options = self._db.engine.dialect.create_connect_args(self._db.engine.url)
        while not stop.is_set():
            # RuntimeError: the loop has closed.
            with suppress(psycopg.Error, RuntimeError), psycopg.connect(*arguments, **options, autocommit=True) as link:
                link.execute(f"LISTEN {_CHANNEL}")
                loop.call_soon_threadsafe(self._on_gap)
                while not stop.is_set():
                    for notice in link.notifies(timeout=1):
                        loop.call_soon_threadsafe(self._receive, notice.payload)
            stop.wait(0.5)

    def _receive(self, payload: str) -> None:
        process, task_id, *progress = json.loads(payload)
        if process != self._db.process:
            self._on_news(task_id, TaskProgress(*progress[:2]) if progress else None)
