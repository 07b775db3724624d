"""Passes news of a task to whoever in this process is watching it."""

import asyncio
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeAlias

from teashi.tasks.types import Snapshot, TaskProgress

TaskNews: TypeAlias = TaskProgress | Snapshot | None
"""None says only that the stored task may have changed."""

_BACKLOG = 256


class Watch:
    """One reader's unread news. A slow reader gets drafts joined and, far behind, misses notes."""

    def __init__(self) -> None:
        self._unread: deque[TaskNews] = deque()
        self._arrived = asyncio.Event()

    def put(self, news: TaskNews) -> None:
        last = self._unread[-1] if self._unread else None
        if isinstance(news, TaskProgress) and isinstance(last, TaskProgress) and news.kind == last.kind == "draft":
            self._unread[-1] = TaskProgress("draft", last.text + news.text)
        elif not (isinstance(news, TaskProgress) and news.kind == "note" and len(self._unread) >= _BACKLOG):
            self._unread.append(news)
        self._arrived.set()

    async def get(self) -> TaskNews:
        while not self._unread:
            self._arrived.clear()
            await self._arrived.wait()
        return self._unread.popleft()


class Hub:
    def __init__(self) -> None:
        self._watches: dict[str, set[Watch]] = {}

    @contextmanager
    def watch(self, task_id: str) -> Iterator[Watch]:
        watch = Watch()
        self._watches.setdefault(task_id, set()).add(watch)
        try:
            yield watch
        finally:
            self._watches[task_id].discard(watch)
            if not self._watches[task_id]:
                del self._watches[task_id]

    def publish(self, task_id: str, news: TaskNews) -> None:
        for watch in self._watches.get(task_id, ()):
            watch.put(news)

    def wake_all(self) -> None:
        for task_id in self._watches:
            self.publish(task_id, None)
