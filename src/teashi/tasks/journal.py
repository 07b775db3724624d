"""The journal that survives a crash: a step's result is stored before the run may use it."""

import asyncio
import hashlib
import json
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import sqlalchemy as sa

from teashi.core.journal import Diverged, Interrupted, Journal, JournalError
from teashi.core.result import Result
from teashi.events import Event
from teashi.tasks.claim import Claim, StoredStep
from teashi.tasks.packing import Packed
from teashi.tasks.timeline import Recorder, Timeline
from teashi.tasks.types import Snapshot

T = TypeVar("T")

# Events are stored with the next step. This long after one, they are stored anyway, so that a slow step shows.
_EVENT_SECONDS = 0.5


class Superseded(JournalError):
    """The task was canceled, or another worker has taken it."""


class DurableJournal(Journal):
    def __init__(self, claim: Claim, on_lost: Callable[[], None]) -> None:
        """`on_lost` is called when a write shows that the turn is no longer this worker's."""
        super().__init__(f"{claim.run.id}/{claim.run.turn}")
        self._claim, self._on_lost = claim, on_lost
        self._recorder = Recorder(Timeline(claim.batches))
        self._lines: list[bytes] = []
        self._position = len(claim.batches)
        self._writing = asyncio.Lock()
        self._writes: set[asyncio.Task[bool]] = set()
        self._timer: asyncio.TimerHandle | None = None
        self._closed = False

    async def step(
        self, key: str, fn: Callable[[], Awaitable[T]], shape: type[T], *, about: Any = None, once: bool = False
    ) -> T:
        digest = hashlib.sha256(json.dumps(about, sort_keys=True, default=str).encode()).hexdigest()[:32]
        if stored := self._claim.steps.pop(key, None):
            if stored.about != digest:
                raise Diverged(
                    f"Step {key} is not the one that was stored: the agent has changed since the task began."
                )
            if stored.output is None:
                raise Interrupted(f"Step {key} was under way when the server stopped, and is unsafe to repeat.")
            return stored.output.unpack(shape)
        if once:
            await self._store(lambda: StoredStep(key, digest, None))
        outcome = await fn()
        await self._store(lambda: StoredStep(key, digest, Packed.of(shape, outcome)))
        return outcome

    def record(self, event: Event) -> None:
        if line := self._recorder.line(event):
            self._lines.append(line)
            if self._timer is None:
                self._timer = asyncio.get_running_loop().call_later(_EVENT_SECONDS, self._start_write, None)

    async def finish(self, outcome: Result | str) -> Snapshot | None:
        await self._close()
        return await self._claim.finish(outcome, self._position, self._lines)

    async def release(self) -> None:
        await self._close()
        await self._claim.release(self._position, self._lines)

    async def _close(self) -> None:
        """Wait for the writes under way, and make no more."""
        self._closed = True
        if self._timer:
            self._timer.cancel()
        if self._writes:
            await asyncio.wait(self._writes)

    async def _store(self, make: Callable[[], StoredStep]) -> None:
        try:
            # Shielded: work that has been done is worth keeping even if the run is being stopped.
            held = not self._closed and await asyncio.shield(self._start_write(make))
        except Exception as error:
            raise JournalError("A step could not be stored.") from error
        if not held:
            raise Superseded

    def _start_write(self, make: Callable[[], StoredStep] | None) -> asyncio.Task[bool]:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        write = asyncio.create_task(self._write(make))
        self._writes.add(write)
        write.add_done_callback(self._writes.discard)
        return write

    async def _write(self, make: Callable[[], StoredStep] | None) -> bool:
        async with self._writing:
            lines = self._lines.copy()

            def work(connection: sa.Connection) -> bool:
                # Encoding happens here, off the event loop.
                return self._claim.write(connection, make and make(), self._position, lines)

            held = await self._claim.db.insist(work)
            if not held:
                self._on_lost()
            elif lines:
                del self._lines[: len(lines)]
                self._position += 1
            return held
