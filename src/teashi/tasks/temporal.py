"""Dispatch for replicas: a Temporal workflow per turn, whose one activity runs the loop.

Temporal spreads the turns, and offers those of a silent worker to another. It sees task ids, and no other state.
Whether a turn then changes hands is for the database to say, by its holder's lease.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import timedelta

import sqlalchemy as sa
from temporalio import activity, workflow
from temporalio.client import Client
from temporalio.common import RetryPolicy, WorkflowIDConflictPolicy
from temporalio.envconfig import ClientConfig
from temporalio.exceptions import ApplicationError, ApplicationErrorCategory
from temporalio.service import RPCError
from temporalio.worker import PollerBehaviorSimpleMaximum, UnsandboxedWorkflowRunner, Worker

from teashi.errors import ConfigError
from teashi.tasks.database import TaskDatabase, logger
from teashi.tasks.dispatch import Background, Execute, InProcess
from teashi.tasks.schema import tasks

_HEARTBEAT = timedelta(seconds=1)
# Taking over from a frozen worker may take twice this, since its open poll can swallow one retry.
_PRESUMED_DEAD = timedelta(seconds=5)
_RPC_TIMEOUT = timedelta(seconds=5)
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
    def __init__(self, address: str, db: TaskDatabase, execute: Execute) -> None:
        self._address, self._db, self._here = address, db, InProcess(execute)
        self._background = Background()
        self._offered: set[tuple[str, int]] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._queue, self._draining = f"teashi-{self._db.id}", False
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
            # A frozen worker holds up each workflow that it has cached, and one task for each of its open polls.
            max_cached_workflows=0,
            workflow_task_poller_behavior=PollerBehaviorSimpleMaximum(2),
            activity_task_poller_behavior=PollerBehaviorSimpleMaximum(1),
            max_concurrent_activities=_TURNS_PER_REPLICA,
            max_heartbeat_throttle_interval=_HEARTBEAT,
            disable_eager_activity_execution=True,
            # In effect never, since `drain` applies the grace period itself.
            graceful_shutdown_timeout=timedelta(days=1),
        )
        async with self._here.running():
            self._working = asyncio.create_task(self._worker.run())
            try:
                yield
            finally:
                await self.drain(0)

    def start(self, task_id: str, turn: int, attempts: int = 0) -> None:
        if (task_id, turn) not in self._here.turns and (task_id, turn) not in self._offered:
            self._offered.add((task_id, turn))
            self._background.spawn(self._start(task_id, turn))

    async def drain(self, grace: float) -> None:
        if not self._draining:
            self._draining = True
            self._background.spawn(self._worker.shutdown())
            await self._here.drain(grace)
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
        finally:
            self._offered.discard((task_id, turn))

    @activity.defn(name="teashi.run")
    async def _run(self, task_id: str, turn: int) -> None:
        """The turn belongs to this process and not to the activity, which a restart of Temporal cancels."""
        attempts = 0
        if activity.info().attempt > 1:
            query = sa.select(tasks.c.attempts).where(tasks.c.id == task_id)
            attempts = await self._db.run(lambda connection: connection.scalar(query), patience=0) or 0
        work = self._here.start(task_id, turn, attempts)
        while work and not work.done():
            await asyncio.wait([work], timeout=_HEARTBEAT.total_seconds())
            activity.heartbeat()
        if work is None or work.cancelled() or self._draining:
            raise ApplicationError("This replica is shutting down.", category=ApplicationErrorCategory.BENIGN)
        work.result()
