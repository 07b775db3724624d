"""Decides which process runs a turn, and sees that every unfinished one is run."""

import asyncio
import contextvars
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import Any, Protocol, TypeAlias

from teashi.plumbing.redact import trace
from teashi.tasks.database import logger
from teashi.tasks.runner import MAX_ATTEMPTS
from teashi.tasks.store import TaskStore

Execute: TypeAlias = Callable[[str, int], Coroutine[Any, Any, None]]
"""Claims and runs a turn, given its task's id and its number. Harmless if the turn needs no more work."""


class Dispatch(Protocol):
    def running(self) -> AbstractAsyncContextManager[None]:
        """Take work, that left unfinished included. On exit, turns still running are left to be resumed."""
        ...

    def start(self, task_id: str, turn: int) -> None:
        """Have a stored turn run, unless it is running already."""
        ...

    async def drain(self, grace: float) -> None:
        """Take no more work, and give running turns this many seconds to finish."""
        ...

    async def healthy(self) -> bool: ...


class Background:
    """Tasks that outlive the request that started them."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        task = asyncio.create_task(work, context=contextvars.Context())
        self._tasks.add(task)
        task.add_done_callback(self._done)

    async def stop(self, grace: float = 0) -> None:
        if self._tasks and grace:
            await asyncio.wait(self._tasks, timeout=grace)
        for task in self._tasks:
            task.cancel()
        if self._tasks:
            await asyncio.wait(self._tasks)

    def _done(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            logger.error("Background work failed:\n%s", trace(error))


class InProcess:
    """For a server that has its database to itself."""

    def __init__(self, store: TaskStore, execute: Execute) -> None:
        self._store, self._execute = store, execute
        self._turns = Background()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._open = True
        self._started: set[tuple[str, int]] = set()
        unfinished = await self._store.unfinished()
        if unfinished:
            logger.info("Resuming %d unfinished tasks", len(unfinished))
        suspects = []
        for task_id, turn, attempts in unfinished:
            if attempts == MAX_ATTEMPTS - 1:
                suspects.append((task_id, turn))
            else:
                self.start(task_id, turn)
        self._turns.spawn(self._one_by_one(suspects))
        try:
            yield
        finally:
            await self.drain(0)

    def start(self, task_id: str, turn: int) -> None:
        if self._open and (task_id, turn) not in self._started:
            self._started.add((task_id, turn))
            self._turns.spawn(self._run(task_id, turn))

    async def drain(self, grace: float) -> None:
        self._open = False
        await self._turns.stop(grace)

    async def healthy(self) -> bool:
        return True

    async def _run(self, task_id: str, turn: int) -> None:
        try:
            await self._execute(task_id, turn)
        finally:
            self._started.discard((task_id, turn))

    async def _one_by_one(self, turns: list[tuple[str, int]]) -> None:
        """A task that crashes the process takes its neighbours along. On the last try, each answers for itself."""
        for task_id, turn in turns:
            if self._open:
                await self._execute(task_id, turn)
