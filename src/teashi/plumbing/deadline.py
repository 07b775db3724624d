"""Time limits that are set on every step and almost never reached.

`asyncio.timeout` and aiohttp's `sock_read` set and cancel a timer each time, which took 7% of a step's CPU. Here the
limits of one event loop share a timer, and that is set again only when it rings or an earlier limit comes.
"""

import asyncio
import math
from contextvars import Context
from weakref import WeakKeyDictionary


class Deadline:
    """As with `asyncio.timeout`, a block that takes too long is cancelled and raises TimeoutError."""

    def __init__(self, seconds: float | None) -> None:
        self._seconds = math.inf if seconds is None else seconds
        self.expired = False

    def __enter__(self) -> "Deadline":
        loop = self._loop = asyncio.get_running_loop()
        task = asyncio.current_task(loop)
        assert task is not None
        self._task, self._cancelling = task, task.cancelling()
        self.due = loop.time() + self._seconds
        alarm = self._alarm = _alarms.get(loop) or _alarms.setdefault(loop, _Alarm())
        alarm.watched.add(self)
        if self.due < alarm.rings_at:
            alarm.set(loop, self.due)
        return self

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None, _: object) -> None:
        self._alarm.watched.discard(self)
        # If something else has cancelled the task too, it stays cancelled.
        if self.expired and self._task.uncancel() <= self._cancelling and isinstance(error, asyncio.CancelledError):
            raise TimeoutError from error

    def restart(self) -> None:
        """Allow the whole time again, from now."""
        self.due = self._loop.time() + self._seconds

    def expire(self) -> None:
        self.expired = True
        self._task.cancel()


class _Alarm:
    """It holds neither the loop nor a timer, so that a closed loop can be freed."""

    def __init__(self) -> None:
        self.watched: set[Deadline] = set()
        self.rings_at = math.inf

    def set(self, loop: asyncio.AbstractEventLoop, when: float) -> None:
        self.rings_at = when
        # `call_soon` lets a task whose data has just come run first. An empty context keeps no caller's data alive.
        loop.call_at(when, loop.call_soon, self._ring, loop, when, context=Context())

    def _ring(self, loop: asyncio.AbstractEventLoop, when: float) -> None:
        if when != self.rings_at:  # an earlier limit has replaced this timer
            return
        now = max(loop.time(), when)
        for deadline in [each for each in self.watched if each.due <= now]:
            self.watched.remove(deadline)
            deadline.expire()
        self.rings_at = min((deadline.due for deadline in self.watched), default=math.inf)
        if self.rings_at < math.inf:
            self.set(loop, self.rings_at)


_alarms: WeakKeyDictionary[asyncio.AbstractEventLoop, _Alarm] = WeakKeyDictionary()
