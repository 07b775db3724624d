"""Dispatch for replicas: a Temporal workflow per turn, whose one activity runs the loop.

Temporal notices a dead or frozen worker and hands its turns to another. It sees task ids, and no other state.
"""

import asyncio
import itertools
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import timedelta

from temporalio import activity, workflow
from temporalio.client import Client
from temporalio.common import RetryPolicy, WorkflowIDConflictPolicy
from temporalio.envconfig import ClientConfig
from temporalio.service import RPCError
from temporalio.worker import PollerBehaviorSimpleMaximum, UnsandboxedWorkflowRunner, Worker

from teashi.errors import ConfigError
from teashi.tasks.database import Unavailable, logger
from teashi.tasks.dispatch import Background, Execute
from teashi.tasks.states import ACTIVE
from teashi.tasks.store import TaskStore

_HEARTBEAT = timedelta(seconds=1)
# Taking over from a frozen worker may take twice this, since its open poll can swallow one retry.
_PRESUMED_DEAD = timedelta(seconds=5)
_RPC_TIMEOUT = timedelta(seconds=5)
_SWEEP_SECONDS = 3
_FULL_SWEEP_EVERY = 20
_TURNS_PER_REPLICA = 2000


@workflow.defn(name="teashi.turn")
class _TurnWorkflow:
    @workflow.run
    async def run(self, task_id: str, turn: int) -> None:
        await workflow.execute_activity(
            "teashi.run",
            args=[task_id, turn],
            start_to_close_timeout=timedelta(days=365),
            heartbeat_timeout=_PRESUMED_DEAD,
            # Without a limit, since the store counts attempts and fails the task.
            retry_policy=RetryPolicy(initial_interval=timedelta(seconds=0.1), maximum_interval=timedelta(seconds=5)),
        )


class Temporal:
    def __init__(self, address: str, store: TaskStore, execute: Execute) -> None:
        self._address, self._store, self._execute = address, store, execute
        self._background = Background()
        self._turns: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._queue = f"teashi-{self._store.db.id}"
        try:
            # Namespace, TLS and API key come from Temporal's own TEMPORAL_* variables.
            settings = ClientConfig.load_client_connect_config()
            settings["target_host"] = self._address
            self._client = await Client.connect(**settings)
        except (RuntimeError, ValueError) as error:
            raise ConfigError(f"Cannot reach Temporal at {self._address}: {str(error)[:200]}") from None
        self._worker = Worker(
            self._client,
            task_queue=self._queue,
            workflows=[_TurnWorkflow],
            activities=[self._run],
            workflow_runner=UnsandboxedWorkflowRunner(),
            # No workflow sticks to a worker, and few polls stay open: a frozen worker swallows one task with each.
            max_cached_workflows=0,
            workflow_task_poller_behavior=PollerBehaviorSimpleMaximum(2),
            activity_task_poller_behavior=PollerBehaviorSimpleMaximum(1),
            max_concurrent_activities=_TURNS_PER_REPLICA,
            max_heartbeat_throttle_interval=_HEARTBEAT,
            disable_eager_activity_execution=True,
            # Ours to time, in `drain`.
            graceful_shutdown_timeout=timedelta(days=1),
        )
        self._working = asyncio.create_task(self._worker.run())
        self._background.spawn(self._sweep())
        try:
            yield
        finally:
            await self.drain(0)

    def start(self, task_id: str, turn: int) -> None:
        self._background.spawn(self._start(task_id, turn))

    async def drain(self, grace: float) -> None:
        if not self._working.done():
            self._background.spawn(self._worker.shutdown())
            await asyncio.wait([self._working], timeout=grace)
            for turn in self._turns:
                turn.cancel()
            await asyncio.wait([self._working], timeout=5)
        await self._background.stop()

    async def healthy(self) -> bool:
        with suppress(RPCError):
            return not self._working.done() and await self._client.service_client.check_health(timeout=_RPC_TIMEOUT)
        return False

    async def _start(self, task_id: str, turn: int) -> None:
        try:
            await self._client.start_workflow(
                _TurnWorkflow.run,
                args=[task_id, turn],
                id=f"teashi-{task_id}-{turn}",
                task_queue=self._queue,
                id_conflict_policy=WorkflowIDConflictPolicy.USE_EXISTING,
                task_timeout=timedelta(seconds=3),
                rpc_timeout=_RPC_TIMEOUT,
            )
        except RPCError as error:
            logger.warning("Temporal did not take task %s, which will be offered again: %s", task_id, error)

    async def _sweep(self) -> None:
        """Start turns that were stored and never started, and now and then any that Temporal has forgotten."""
        seen: set[tuple[str, int]] = set()
        for sweep in itertools.count():
            everything = sweep % _FULL_SWEEP_EVERY == 0
            with suppress(Unavailable):
                found = {turn[:2] for turn in await self._store.unfinished(ACTIVE if everything else ("submitted",))}
                for task_id, turn in found if everything else found & seen:
                    await self._start(task_id, turn)
                seen = found
            await asyncio.sleep(_SWEEP_SECONDS)

    @activity.defn(name="teashi.run")
    async def _run(self, task_id: str, turn: int) -> None:
        work = asyncio.create_task(self._execute(task_id, turn))
        self._turns.add(work)
        work.add_done_callback(self._turns.discard)
        try:
            while not work.done():
                await asyncio.wait([work], timeout=_HEARTBEAT.total_seconds())
                activity.heartbeat()
        finally:
            work.cancel()
        if work.cancelled():
            raise RuntimeError("This replica is shutting down.")
        work.result()
