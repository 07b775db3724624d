"""Starts and stops the service, whether or not the ASGI host sends lifespan events."""

import asyncio
import contextvars

from starlette.types import Receive, Send

from teashi.errors import TeashiError
from teashi.tasks.service import Service


class Lifetime:
    """The service runs inside one asyncio task. If the loop closes without `stop`, cancelling that task cleans up."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self._task: asyncio.Task[None] | None = None

    async def start(self) -> None:
        """Return once the service is running. Cheap when it already is."""
        if self._task is None or self._task.done():
            self._started: asyncio.Future[None] = asyncio.get_running_loop().create_future()
            self._stop = asyncio.Event()
            self._task = asyncio.create_task(self._live(), context=contextvars.Context())
        await asyncio.shield(self._started)

    async def stop(self, grace: float) -> None:
        if self._task is not None and not self._task.done():
            await self._service.drain(grace)
            self._stop.set()
            await self._task

    async def lifespan(self, receive: Receive, send: Send, grace: float) -> None:
        await receive()
        try:
            await self.start()
        except TeashiError as error:
            await send({"type": "lifespan.startup.failed", "message": str(error)})
            return
        await send({"type": "lifespan.startup.complete"})
        await receive()
        await self.stop(grace)
        await send({"type": "lifespan.shutdown.complete"})

    async def _live(self) -> None:
        try:
            async with self._service.running():
                self._started.set_result(None)
                await self._stop.wait()
        except Exception as error:
            if self._started.done():
                raise
            self._started.set_exception(error)
