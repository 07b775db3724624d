"""Durable tasks for one agent: what a protocol's server calls."""

import asyncio
import os
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, aclosing, asynccontextmanager, suppress
from typing import Any

import sqlalchemy as sa

from teashi.agent import Agent
from teashi.errors import ConfigError
from teashi.tasks.claim import Claim
from teashi.tasks.database import Database, Unavailable, logger
from teashi.tasks.dispatch import Background, Dispatch, InProcess
from teashi.tasks.hub import Hub, Watch
from teashi.tasks.relay import Relay
from teashi.tasks.runner import Runner
from teashi.tasks.store import TaskStore
from teashi.tasks.types import Arrival, Snapshot, TaskProgress, TaskRecord, now
from teashi.tasks.webhooks import Webhooks

_DAY = 86_400 * 10**6
_LOCK_SECONDS = 5
_OVERDUE_SECONDS = 600


class Service:
    def __init__(
        self,
        agent: Agent,
        db: str | os.PathLike[str],
        *,
        deliver: Callable[[Snapshot, bytes], Awaitable[None]],
        deps: Any = None,
        temporal: str | None = None,
        retention_days: float | None = None,
        max_tasks: int = 1000,
    ) -> None:
        """`deliver` reports a settled task to the webhook with that config, and is not called again once it returns."""
        self.agent = agent
        self.db = Database(db)
        self.store, self.webhooks, self.hub = TaskStore(self.db), Webhooks(self.db), Hub()
        self.accepting = False
        self._stopped = False
        self._deliver, self._retention_days, self._max_tasks = deliver, retention_days, max_tasks
        self._runner = Runner(agent, deps, self._report, self._flush)
        self._background = Background()
        self._relay = Relay(self.db, self._hear, self._catch_up) if temporal else None
        self._dispatch = self._temporal(temporal) if temporal else InProcess(self.store, self._execute)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            await stack.enter_async_context(self.db.opened("replica" if self._relay else "alone", self.agent.name))
            stack.push_async_callback(self._background.stop)
            if self._relay:
                await stack.enter_async_context(self._relay.running())
            await stack.enter_async_context(self._dispatch.running())
            self._background.spawn(self._keep_house())
            if self.db.postgres:
                self._background.spawn(self._keep_lock())
            self.accepting, self._stopped = True, False
            stack.push_async_callback(self.drain, 0)
            yield

    async def drain(self, grace: float) -> None:
        """Refuse new messages, give running turns this many seconds, then leave them to be resumed."""
        self.accepting = False
        await self._dispatch.drain(grace)
        self._stopped = True
        self.hub.wake_all()

    async def ready(self) -> bool:
        try:
            await self.db.run(lambda connection: connection.scalar(sa.select(1)), patience=0)
        except Unavailable:
            return False
        return self.accepting and await self._dispatch.healthy()

    async def send(self, arrival: Arrival) -> AsyncGenerator[TaskProgress | Snapshot]:
        """Store a turn and have it run. Yields the task, then news of it until it ends or waits for input.

        For a resent message, that is the task to which it first went.
        """

        async def accept() -> TaskRecord:
            run = await self.store.accept(arrival, self._max_tasks)
            if run.state == "submitted":
                self._dispatch.start(run.id, run.turn)
            return run

        if not self.accepting:
            raise Unavailable("The server is shutting down. Send the message again shortly.")
        with self.hub.watch(arrival.task_id) as watch:
            # Shielded, so that a caller who hangs up cannot leave a turn stored and not started.
            run = await asyncio.shield(accept())
            fresh = run.id == arrival.task_id and run.active
            async with aclosing(self._follow(Snapshot(run), watch) if fresh else self.rejoin(run)) as stream:
                async for news in stream:
                    yield news

    def rejoin(self, run: TaskRecord) -> AsyncGenerator[TaskProgress | Snapshot]:
        """What `send` yields, for a message that is already stored."""
        return self.subscribe(run.owner, run.id, while_waiting=False)

    async def subscribe(
        self, owner: str, task_id: str, *, while_waiting: bool = True
    ) -> AsyncGenerator[TaskProgress | Snapshot]:
        """The task, if there is one, then news of it until it next ends or waits for input."""
        with self.hub.watch(task_id) as watch:
            if (snapshot := await self.store.snapshot(owner, task_id)) is None:
                return
            if snapshot.run.active or (while_waiting and not snapshot.run.ended):
                async for news in self._follow(snapshot, watch):
                    yield news
            else:
                yield snapshot

    async def cancel(self, owner: str, task_id: str) -> TaskRecord | None:
        async def cancel() -> TaskRecord | None:
            run = await self.store.cancel(owner, task_id)
            if run and run.state == "canceled":
                self._runner.stop(task_id, canceled=True)
                self.hub.publish(task_id, Snapshot(run))
                self._background.spawn(self._notify(Snapshot(run)))
            return run

        return await asyncio.shield(cancel())

    async def _follow(self, first: Snapshot, watch: Watch) -> AsyncGenerator[TaskProgress | Snapshot]:
        """The watch was opened before `first` was read, so nothing falls between. Ends early if the server stops."""
        yield first
        run = first.run
        if self._stopped:
            watch.put(None)
        while True:
            news = await watch.get()
            if isinstance(news, TaskProgress):
                yield news
                continue
            if news is None:
                try:
                    news = await self.store.snapshot(run.owner, run.id)
                except Unavailable:
                    if self._stopped:
                        return
                    watch.put(None)
                    continue
            if news and not news.run.active and news.run.stage > run.stage:
                yield news
                return
            if news is None or self._stopped:
                return

    async def _execute(self, task_id: str, turn: int) -> None:
        if (claim := await Claim.take(self.db, task_id, turn)) is None:
            return
        if snapshot := await self._runner.run(claim):
            logger.info("Task %s %s", task_id, snapshot.run.state.replace("input_required", "waits for input"))
            self.hub.publish(task_id, snapshot)
            if claim.has_webhooks:
                self._background.spawn(self._notify(snapshot))

    def _report(self, task_id: str, progress: TaskProgress) -> None:
        self.hub.publish(task_id, progress)
        if self._relay:
            self._relay.send(task_id, progress)

    async def _flush(self) -> None:
        if self._relay:
            await self._relay.flush()

    def _hear(self, task_id: str, progress: TaskProgress | None) -> None:
        self.hub.publish(task_id, progress)
        if progress is None:
            self._runner.recheck(task_id)

    def _catch_up(self) -> None:
        self.hub.wake_all()
        self._runner.recheck_all()

    async def _notify(self, snapshot: Snapshot) -> None:
        async def tell(name: str, config: bytes) -> None:
            await self._deliver(snapshot, config)
            await self.webhooks.told(snapshot.run, name)

        await asyncio.gather(*(tell(*webhook) for webhook in (await self.webhooks.owed(snapshot.run)).items()))

    async def _keep_house(self) -> None:
        """Send the reports that a crash cut off, and delete old tasks."""
        settled_before = now()
        while True:
            with suppress(Unavailable):
                for owner, task_id in await self.webhooks.overdue(settled_before):
                    if (snapshot := await self.store.snapshot(owner, task_id)) and not snapshot.run.active:
                        self._background.spawn(self._notify(snapshot))
                if self._retention_days is not None:
                    await self.store.prune(max(0, now() - int(self._retention_days * _DAY)))
            settled_before = now()
            await asyncio.sleep(min(_OVERDUE_SECONDS, max(1, (self._retention_days or 1) * 86_400)))

    async def _keep_lock(self) -> None:
        while True:
            await asyncio.sleep(_LOCK_SECONDS)
            try:
                await self.db.keep_lock()
            except ConfigError as error:
                logger.error("%s", error)

    def _temporal(self, address: str) -> Dispatch:
        if not self.db.postgres:
            raise ConfigError("Replicas share a Postgres database: with --temporal, also give --db postgresql://...")
        try:
            from teashi.tasks.temporal import Temporal
        except ImportError:
            raise ConfigError(
                'Temporal needs the cluster extra: run `pip install ".[cluster]"` in the checkout.'
            ) from None
        return Temporal(address, self.store, self._execute)
