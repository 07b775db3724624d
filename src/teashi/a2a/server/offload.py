"""Keeps the SDK's conversions of big messages off the event loop.

The SDK turns JSON into protobuf and back in pure Python, which takes seconds for a few megabytes. It does so inside
the coroutine that calls our handler, on every transport, and uses no event loop until then or afterwards. So those
stretches of the coroutine are run in a thread, and the handler says where they end and begin.
"""

import asyncio
import contextvars
import types
from collections.abc import AsyncIterable, AsyncIterator, Awaitable, Callable, Generator
from functools import partial
from typing import Any, TypeVar

from teashi.plumbing.threads import in_thread

T = TypeVar("T")

LARGE_BYTES = 16_384
_SWITCH = object()


class Offload:
    """For one request."""

    def __init__(self, request_bytes: int) -> None:
        self.large = self._in_thread = request_bytes > LARGE_BYTES
        self._context: contextvars.Context | None = None

    async def to_loop(self) -> None:
        """Await this before anything that needs the event loop."""
        if self._in_thread and self._context is not None:
            self._in_thread = False
            await _switch()

    async def to_thread(self, reply_bytes: int) -> None:
        """Await this just before handing the SDK a reply."""
        if reply_bytes > LARGE_BYTES and self._context is not None:
            self._in_thread = True
            await _switch()

    @types.coroutine
    def run(self, work: Awaitable[T]) -> Generator[Any, Any, T]:
        """Await the SDK's work, a stretch at a time."""
        if self._context is None:
            self._context = contextvars.copy_context()
        steps, context = work.__await__(), self._context
        resume: Callable[[], Any] = partial(steps.send, None)
        while True:
            if self._in_thread:
                stretch = asyncio.ensure_future(in_thread(partial(context.run, _advance, resume)))
                try:
                    done, outcome = yield from asyncio.shield(stretch)
                except asyncio.CancelledError:
                    stretch.add_done_callback(partial(_close, steps))
                    raise
            else:
                done, outcome = context.run(_advance, resume)
            if done:
                return outcome  # type: ignore[no-any-return]
            try:
                # Anything but a switch is a future, for which the request's own task waits.
                resume = partial(steps.send, None if outcome is _SWITCH else (yield outcome))
            except BaseException as error:
                resume = partial(steps.throw, error)

    async def each(self, stream: AsyncIterable[T]) -> AsyncIterator[T]:
        """Iterate over one of the SDK's streams in the same way."""
        items = aiter(stream)
        while (item := await self.run(_next(items))) is not None:
            yield item[0]


@types.coroutine
def _switch() -> Generator[object, None, None]:
    yield _SWITCH


def _advance(resume: Callable[[], Any]) -> tuple[bool, Any]:
    try:
        return False, resume()
    except StopIteration as stop:
        return True, stop.value


def _close(steps: Generator[Any, Any, Any], stretch: asyncio.Future[Any]) -> None:
    """A thread cannot be interrupted, so the work of a request that was given up is ended after its stretch."""
    if not stretch.cancelled() and not stretch.exception():
        steps.close()


async def _next(items: AsyncIterator[T]) -> tuple[T] | None:
    try:
        return (await anext(items),)
    except StopAsyncIteration:
        return None
