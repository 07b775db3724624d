"""Durable tasks for one agent: what a protocol's server calls."""

import asyncio
import gc
import os
import uuid
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Mapping
from contextlib import AsyncExitStack, aclosing, asynccontextmanager, suppress
from typing import Any

from teashi.agent import Agent
from teashi.core.result import Result
from teashi.errors import ConfigError
from teashi.plumbing.threads import call_any
from teashi.run.turn import Turn
from teashi.run.withdrawal import withdraw
from teashi.tasks import arrivals, erasure, housekeeping
from teashi.tasks.arrivals import TaskLimits
from teashi.tasks.database import TaskDatabase, logger
from teashi.tasks.dispatch import Background, Dispatch, InProcess
from teashi.tasks.hub import Hub, Watch
from teashi.tasks.lease import RENEW_SECONDS, Excluded
from teashi.tasks.metrics import Metrics
from teashi.tasks.relay import Relay
from teashi.tasks.runner import Runner
from teashi.tasks.store import TaskStore
from teashi.tasks.types import Arrival, Referral, Snapshot, Submission, TaskProgress, TaskRecord, Unavailable
from teashi.tasks.webhooks import Webhooks

News = AsyncGenerator[TaskProgress | Snapshot]

# How long `cancel` waits to learn what the turn had done.
_WIND_DOWN_SECONDS = 4


class Service:
    def __init__(
        self,
        agent: Agent,
        db: str | os.PathLike[str],
        *,
        deliver: Callable[[Snapshot, bytes], Awaitable[None]],
        deps: Any = None,
        deps_for: Callable[[Any], Any] | None = None,
        temporal: str | None = None,
        retention_days: float | None = None,
        limits: TaskLimits = TaskLimits(),  # noqa: B008 (frozen)
    ) -> None:
        """`deliver` reports a settled task to the webhook with that config, and is not called again once it returns."""

        async def users_deps(user: str | None) -> Any:
            return await call_any(deps_for, user) if deps_for else deps

        self.agent, self.db, self.hub, self.metrics = agent, TaskDatabase(db), Hub(), Metrics()
        self.store, self.webhooks = TaskStore(self.db), Webhooks(self.db, deliver)
        self.accepting = self._stopped = False
        self._users_deps = users_deps
        self._retention_days, self._limits, self._background = retention_days, limits, Background()
        metered = limits.daily_tokens is not None
        self._runner = Runner(agent, users_deps, self._report, self._flush, self.metrics, metered=metered)
        self._relay = Relay(self.db, self._hear, self._catch_up) if temporal else None
        self._dispatch = self._temporal(temporal) if temporal else InProcess(self._execute)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            await stack.enter_async_context(self.db.opened("replica" if self._relay else "alone", self.agent.name))
            stack.push_async_callback(self._background.stop)
            stack.push_async_callback(self._runner.background.stop)
            if self.db.lease:
                self._background.spawn(housekeeping.keep_lease(self.db.lease, self.db.name, self._catch_up))
            if self._relay:
                await stack.enter_async_context(self._relay.running())
            self.accepting, self._stopped = True, False
            await stack.enter_async_context(self._dispatch.running())
            stack.push_async_callback(self.drain, 0)
            if due := await self.store.due():
                logger.info("Resuming %d unfinished tasks", len(due))
            for turn in due:
                self._dispatch.start(*turn)
            self._background.spawn(housekeeping.keep_sweeping(self.store, self._dispatch))
            self._background.spawn(housekeeping.keep_tidy(self.store, self._retention_days, self._report_overdue))
            yield

    async def drain(self, grace: float) -> None:
        """Refuse new messages, give running turns this many seconds, then leave them to be resumed."""
        self.accepting = False
        await self._dispatch.drain(grace)
        self._stopped = True
        self.hub.wake_all()

    async def ready(self) -> bool:
        return self.accepting and await self.db.writable() and await self._dispatch.healthy()

    async def send(self, arrival: Arrival) -> News:
        """Store a turn and have it run. Yields the task, then news of it until it ends or waits for input.

        For a resent message, that is the task to which it first went. Raises Busy, WrongState or NotAllowed.
        """
        with self.hub.watch(arrival.task_id) as watch:
            run = await self._accept(arrival)
            fresh = run.id == arrival.task_id and run.active
            async with aclosing(self._follow(Snapshot(run), watch) if fresh else self.rejoin(run)) as stream:
                async for news in stream:
                    yield news

    async def resent(self, digest: str, webhooks: dict[str, bytes]) -> TaskRecord | None:
        """The task that a message went to, for a protocol that would otherwise refuse it or fetch its files again."""
        if (run := await arrivals.resent(self.db, digest, webhooks)) and webhooks:
            self._background.spawn(self._notify_if_settled(run.owner, run.id))
        return run

    def rejoin(self, run: TaskRecord) -> News:
        """What `send` yields, for a message that is already stored."""
        return self.subscribe(run.owner, run.id, while_waiting=False)

    async def subscribe(self, owner: str, task_id: str, *, while_waiting: bool = True) -> News:
        """The task, if there is one, then news of it until it next ends or waits for input."""
        with self.hub.watch(task_id) as watch:
            if (snapshot := await self.store.snapshot(owner, task_id)) is None:
                return
            if snapshot.run.active or (while_waiting and not snapshot.run.ended):
                async for news in self._follow(snapshot, watch):
                    yield news
            else:
                yield snapshot

    async def decide(
        self, approver: str, task_id: str, answers: Mapping[str, bool | str], *, digest: str = "", envelope: bytes = b""
    ) -> Referral | None:
        """Approve or deny calls in someone else's task. None if nothing in it was ever this person's to decide.

        Returns once the decision is stored. Raises NotAllowed or WrongState.
        """
        if (found := await self.store.inbox.locate(approver, task_id)) is None:
            return None
        run, sent = found[0], Submission("", answers=dict(answers))
        place = (run.owner, run.id, run.context_id, run.turn + 1, digest or uuid.uuid4().hex)
        await self._accept(Arrival(*place, envelope, sent, user=approver, by_approver=True))
        return await self.store.inbox.get(approver, task_id)

    async def settled_referral(self, approver: str, task_id: str) -> Referral | None:
        """What an approver sees of the task, once it next ends or waits."""
        if (found := await self.store.inbox.locate(approver, task_id)) is None:
            return None
        async for _ in self.rejoin(found[0]):
            pass
        return await self.store.inbox.get(approver, task_id)

    async def cancel(self, owner: str, task_id: str) -> Snapshot | None:
        """Cancel the task unless it has ended, and return it with what it had done, if that is soon known."""

        async def cancel() -> Snapshot | None:
            with self.hub.watch(task_id) as watch:
                if (run := await arrivals.cancel(self.db, owner, task_id)) is None:
                    return None
                self._runner.cancel(task_id)
                if run.state == "canceled" and not run.owed:
                    await self._withdraw(run)
                # A turn that is queued behind another cannot end before that one, so it is not waited for.
                if run.owed and await self.store.is_next(run):
                    with suppress(TimeoutError):
                        async with asyncio.timeout(_WIND_DOWN_SECONDS):
                            while (latest := await self.store.run(owner, task_id)) and latest.owed:
                                await watch.get()
            if snapshot := await self.store.snapshot(owner, task_id):
                self.hub.publish(task_id, snapshot)
                if not run.owed:
                    self._background.spawn(self.webhooks.notify(snapshot))
            return snapshot

        return await asyncio.shield(cancel())

    async def erase(self, owner: str, context_id: str) -> bool:
        """Cancel a conversation's tasks, and delete them with their steps and files. False if there was none."""

        async def erase() -> bool:
            for state in ("submitted", "working"):
                runs, _ = await self.store.runs(owner, context_id=context_id, state=state, limit=self._limits.tasks)
                await asyncio.gather(*(self.cancel(owner, run.id) for run in runs))
            waiting, _ = await self.store.runs(
                owner, context_id=context_id, state="input_required", limit=self._limits.tasks
            )
            for run in waiting:
                await self._withdraw(run)
            return await erasure.erase(self.db, owner, context_id, self._forget)

        return await asyncio.shield(erase())

    async def _withdraw(self, run: TaskRecord) -> None:
        """Cancel the workers' tasks that this one waits on. Otherwise a call could still be approved at the worker."""

        async def tell_workers(paused: Result[Any]) -> None:
            user = run.requester or None
            deps = await self._users_deps(user)
            turn = Turn(after=paused, deps=deps, caller=run.caller or None, user=user, served=True)
            await withdraw(self.agent.settings, turn)

        if (paused := await self.store.result(run)) and any(call.started for call in paused.state.waiting):
            self._background.spawn(tell_workers(paused))

    async def _accept(self, arrival: Arrival) -> TaskRecord:
        async def accept() -> TaskRecord:
            run = await arrivals.accept(self.db, arrival, self._limits)
            if run.state == "submitted":
                self._dispatch.start(run.id, run.turn)
            elif arrival.webhooks:
                self._background.spawn(self._notify_if_settled(run.owner, run.id))
            return run

        if not self.accepting:
            raise Unavailable("The server is shutting down. Send the message again shortly.")
        # Shielded, so that a caller who hangs up cannot leave a turn stored and not started.
        return await asyncio.shield(accept())

    async def _follow(self, first: Snapshot, watch: Watch) -> News:
        """Yield news until the task ends or waits, or the server stops. Open `watch` before reading `first`."""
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
                except Unavailable as error:
                    if self._stopped or isinstance(error, Excluded):
                        return
                    watch.put(None)
                    continue
            if news and not news.run.active and news.run.stage > run.stage:
                yield news
                return
            if news is None or self._stopped:
                return

    async def _execute(self, task_id: str, turn: int) -> None:
        # Temporal may offer a turn whose holder is well, after its own restart or to a replica that has just woken.
        while (outcome := await self._runner.run(self.db, task_id, turn)) == "held":
            await asyncio.sleep(RENEW_SECONDS / 2)
            if not self.accepting:
                return
        if outcome is None:
            return
        claim, snapshot = outcome
        logger.info("Task %s %s", task_id, snapshot.run.state.replace("input_required", "waits for input"))
        self.hub.publish(task_id, snapshot)
        if claim.has_webhooks:
            self._background.spawn(self.webhooks.notify(snapshot))
        if claim.has_successor:
            with suppress(Unavailable):
                for due in await self.store.due(snapshot.run):
                    self._dispatch.start(*due)

    def _report(self, task_id: str, progress: TaskProgress) -> None:
        self.hub.publish(task_id, progress)
        if self._relay:
            self._relay.send(task_id, progress)

    async def _flush(self) -> None:
        if self._relay:
            await self._relay.flush()

    def _hear(self, task_id: str, progress: TaskProgress | None) -> None:
        if task_id == erasure.ERASED:
            self._forget()
            return
        self.hub.publish(task_id, progress)
        if progress is None:
            self._runner.recheck(task_id)

    def _forget(self) -> None:
        self._catch_up()
        for listener in self.store.on_erased:
            listener()
        # A big value's temporary file goes with the last reference to it, which may be in a cycle.
        gc.collect()

    def _catch_up(self) -> None:
        self.hub.wake_all()
        self._runner.recheck_all()

    async def _notify_if_settled(self, owner: str, task_id: str) -> None:
        if (snapshot := await self.store.snapshot(owner, task_id)) and not snapshot.run.owed:
            await self.webhooks.notify(snapshot)

    async def _report_overdue(self, settled_before: int) -> None:
        for owner, task_id in await self.webhooks.overdue(settled_before):
            self._background.spawn(self._notify_if_settled(owner, task_id))

    def _temporal(self, address: str) -> Dispatch:
        if not self.db.postgres:
            raise ConfigError("Replicas share a Postgres database: with --temporal, also give --db postgresql://...")
        try:
            from teashi.tasks.temporal import Temporal
        except ImportError:
            raise ConfigError(
                'Temporal needs the cluster extra: run `pip install ".[cluster]"` in the checkout.'
            ) from None
        return Temporal(address, self.db, self._execute)
