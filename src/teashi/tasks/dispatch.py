"""Decides which process runs a turn."""

import asyncio
import contextvars
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from typing import Any, Protocol, TypeAlias

from teashi.plumbing.redact import trace
from teashi.tasks.database import logger
from teashi.tasks.failures import MAX_ATTEMPTS

Execute: TypeAlias = Callable[[str, int], Coroutine[Any, Any, None]]
"""Claims and runs a turn, given its task's id and its number. Harmless if the turn needs no more work."""


class Dispatch(Protocol):
    def running(self) -> AbstractAsyncContextManager[None]:
        """Take work. On exit, turns still running are left to be resumed."""
        ...

    def start(self, task_id: str, turn: int, attempts: int = 0) -> object:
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

    def spawn(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[Any]:
        task = asyncio.create_task(work, context=contextvars.Context())
        self._tasks.add(task)
        task.add_done_callback(self._done)
        return task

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
    """Runs turns here, each once however often it is started. All that a server with its own database needs."""

    def __init__(self, execute: Execute) -> None:
        self._execute, self._background = execute, Background()
        self._open = False

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._open, self._last_try = True, asyncio.Lock()
        self.turns: dict[tuple[str, int], asyncio.Task[None]] = {}
        try:
            yield
        finally:
            await self.drain(0)

    def start(self, task_id: str, turn: int, attempts: int = 0) -> asyncio.Task[None] | None:
        if self._open and (task_id, turn) not in self.turns:
            self.turns[task_id, turn] = self._background.spawn(self._run(task_id, turn, attempts))
        return self.turns.get((task_id, turn))

    async def drain(self, grace: float) -> None:
        self._open = False
        await self._background.stop(grace)

    async def healthy(self) -> bool:
        return True

    async def _run(self, task_id: str, turn: int, attempts: int) -> None:
        try:
            # A task that crashes the process uses up an attempt of every task beside it. Last attempts therefore run
            # one at a time, so that the innocent ones finish.
            async with self._last_try if attempts == MAX_ATTEMPTS - 1 else nullcontext():
                if self._open:
                    await self._execute(task_id, turn)
        finally:
            del self.turns[task_id, turn]
