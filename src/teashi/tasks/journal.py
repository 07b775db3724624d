"""The journal that survives a crash: a step's result is stored before the run may use it."""

import asyncio
import hashlib
import json
import re
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, NoReturn, TypeVar

from teashi.core.journal import Diverged, Interrupted, Journal, JournalError
from teashi.events import Event, ModelStarted
from teashi.plumbing.threads import in_thread
from teashi.tasks.claim import Batch, Claim, StoredStep
from teashi.tasks.packing import Parcel, is_light
from teashi.tasks.timeline import Recorder, Timeline, is_kept
from teashi.tasks.types import now

T = TypeVar("T")

# Events are stored with the next step. This long after one, they are stored anyway, so that a slow step shows.
_EVENT_SECONDS = 0.5
# Keys of the steps under a call to a worker: a remote one's `send`, or a local one's `m0`, `m0.1` and so on.
_WORKERS_STEP = re.compile(r"send|[mr]\d*(\.\d+)?")


class Superseded(JournalError):
    """Another worker has taken the task."""


@dataclass(frozen=True, slots=True)
class _Step:
    key: str
    about: str
    shape: Any = None
    """None when the step has only begun."""
    outcome: object = None

    def stored(self, parcel: Parcel) -> StoredStep:
        return StoredStep(self.key, self.about, parcel.pack(self.shape, self.outcome) if self.shape else None)


class DurableJournal(Journal):
    def __init__(self, claim: Claim, earlier: Timeline, on_change: Callable[[], None]) -> None:
        """`on_change` is called when a write shows that the task is canceled, or is no longer this worker's."""
        super().__init__(f"{claim.run.id}/{claim.run.turn}")
        self.winding_down = False
        """Stored steps are still replayed, but any other waits until the run is cancelled."""
        self.under_way = 0
        """Steps that are running, or waiting because the run is winding down."""
        self._claim, self._on_change, self._recorder = claim, on_change, Recorder(earlier)
        self._in_transit = 0
        """Finished steps whose results are being stored or loaded, and so have not reached the run yet."""
        self._events: list[tuple[Event, int]] = []
        self._position = len(claim.batches)
        self._writing = asyncio.Lock()
        self._writes: set[asyncio.Task[str | None]] = set()
        self._timer: asyncio.TimerHandle | None = None
        self._closed = False

    @property
    def caught_up(self) -> bool:
        """Whether the run has been given the result of every step that finished."""
        return not self._claim.steps and not self._in_transit

    async def step(
        self, key: str, fn: Callable[[], Awaitable[T]], shape: type[T], *, about: Any = None, once: bool = False
    ) -> T:
        digest = hashlib.sha256(json.dumps(about, sort_keys=True, default=str).encode()).hexdigest()[:32]
        if stored := self._claim.steps.pop(key, None):
            if stored.about != digest:
                raise Diverged(
                    f"Step {key} is not the one that was stored: the agent has changed since the task began."
                )
            if stored.output is not None:
                with self._transit():
                    return await self._claim.shelf.unpack(stored.output, shape)
            if not self.winding_down:
                raise Interrupted(f"Step {key} was under way when the server stopped, and is unsafe to repeat.")
        if once and not self.winding_down:
            await self._store(_Step(key, digest))
        self.under_way += 1
        try:
            outcome = await (_for_ever() if self.winding_down and not self._has_worker_steps(key) else fn())
        finally:
            self.under_way -= 1
        with self._transit():
            await self._store(_Step(key, digest, shape, outcome))
        return outcome

    def record(self, event: Event) -> None:
        if is_kept(event):
            self._events.append((event, now()))
            if self._timer is None and not self._closed:
                self._timer = asyncio.get_running_loop().call_later(_EVENT_SECONDS, self._start_write, None)

    async def close(self) -> Batch:
        """Wait for the writes under way, make no more, and return the events that are left to store."""
        self._closed = True
        if self._timer:
            self._timer.cancel()
        if self._writes:
            await asyncio.wait(self._writes)
        return await self._batch(None)

    def _has_worker_steps(self, key: str) -> bool:
        """Such a call runs even while winding down, to replay what the worker did and to cancel a remote one."""
        inner = (name.removeprefix(f"{key}/") for name in self._claim.steps if name.startswith(f"{key}/"))
        return any(map(_WORKERS_STEP.fullmatch, inner))

    @contextmanager
    def _transit(self) -> Iterator[None]:
        self._in_transit += 1
        try:
            yield
        finally:
            self._in_transit -= 1

    async def _store(self, step: _Step) -> None:
        try:
            # Shielded: work that has been done is worth keeping even if the run is being stopped.
            state = None if self._closed else await asyncio.shield(self._start_write(step))
        except Exception as error:
            raise JournalError("A step could not be stored.") from error
        if state is None:
            raise Superseded

    def _start_write(self, step: _Step | None) -> asyncio.Task[str | None]:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        write = asyncio.create_task(self._write(step))
        self._writes.add(write)
        write.add_done_callback(self._writes.discard)
        return write

    async def _write(self, step: _Step | None) -> str | None:
        async with self._writing:
            state = await self._claim.write(await self._batch(step))
        if state in (None, "canceled"):
            self.winding_down = True
            self._on_change()
        return state

    async def _batch(self, step: _Step | None) -> Batch:
        events, self._events = self._events, []
        # A request's tools and instructions are the agent's own, so only its messages can make it large.
        shown = (event.request.messages if isinstance(event, ModelStarted) else event for event, _ in events)
        encode = partial(self._encode, step, events)
        return encode() if is_light(step and step.outcome, *shown) else await in_thread(encode)

    def _encode(self, step: _Step | None, events: list[tuple[Event, int]]) -> Batch:
        batch = Batch(self._position)
        batch.step = step.stored(batch.parcel) if step else None
        if lines := [line for event, at in events if (line := self._recorder.line(event, at, batch.parcel))]:
            batch.lines = batch.parcel.column(b"\n".join(lines))
            self._position += 1
        return batch


async def _for_ever() -> NoReturn:
    while True:
        await asyncio.Future()
