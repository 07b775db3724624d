"""A turn as a stream of events."""

import asyncio
from collections.abc import AsyncGenerator
from typing import TYPE_CHECKING, Any

from teashi.core.journal import Journal
from teashi.core.result import Result
from teashi.run.loop import run_turn
from teashi.run.settings import Settings
from teashi.run.turn import Turn

if TYPE_CHECKING:
    from teashi.events import Event


async def stream_turn(settings: Settings, turn: Turn) -> AsyncGenerator["Event | Result[Any]", None]:
    """The events as they happen, and the Result last. Closing the generator cancels the run."""
    queue: asyncio.Queue[Event | None] = asyncio.Queue()
    task = asyncio.create_task(run_turn(settings, turn, Journal(), queue.put_nowait))
    task.add_done_callback(lambda _: queue.put_nowait(None))
    try:
        while event := await queue.get():
            yield event
        yield task.result()
    finally:
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)
