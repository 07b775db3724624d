"""The A2A operations, over durable tasks. The SDK's transports, for 1.0 and 0.3, all call this."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from functools import partial
from typing import NamedTuple

from a2a.server.context import ServerCallContext
from a2a.server.events import Event
from a2a.server.request_handlers import RequestHandler
from a2a.types import a2a_pb2 as pb
from a2a.utils import errors
from a2a.utils.constants import DEFAULT_LIST_TASKS_PAGE_SIZE
from a2a.utils.task import HistoryLengthConfig, apply_history_length, validate_history_length, validate_page_size

from teashi.a2a.parts import read_answers
from teashi.a2a.server import push, views
from teashi.a2a.server.calls import Asked, answering
from teashi.a2a.server.card import Cards
from teashi.a2a.server.intake import Intake, Received, envelope
from teashi.tasks.service import News, Service
from teashi.tasks.types import NotAllowed, Referral, Snapshot, Submission, TaskProgress, TaskRecord, TurnRecord


class _Accepted(NamedTuple):
    """A message that has gone to one of its caller's tasks."""

    news: News
    opening: bytes = b""
    """The message as the history keeps it, if it is the task's first."""


class Handler(RequestHandler):
    """Takes the contexts that `Asked.context` makes."""

    def __init__(self, service: Service, cards: Cards, intake: Intake, model: str) -> None:
        self._service, self._store, self._cards, self._intake = service, service.store, cards, intake
        self._model = model

    async def on_message_send(self, params: pb.SendMessageRequest, context: ServerCallContext) -> pb.Task:
        async with answering(params, context) as asked:
            wait = not params.configuration.return_immediately
            if isinstance(sent := await self._send(params, asked, wait=wait), Referral):
                return await asked.reply(partial(views.referral, sent), heavy=True)
            async with aclosing(sent.news) as stream:
                latest = await _first(stream)
                if wait:
                    async for news in stream:
                        if isinstance(news, Snapshot):
                            latest = news
            return await self._view(latest, asked, params.configuration, sent.opening)

    async def on_message_send_stream(
        self, params: pb.SendMessageRequest, context: ServerCallContext
    ) -> AsyncGenerator[Event]:
        async with answering(params, context) as asked:
            if isinstance(sent := await self._send(params, asked, wait=True), Referral):
                yield await asked.reply(partial(views.referral, sent), heavy=True)
                return
            async with aclosing(sent.news) as stream:
                first = await _first(stream)
                yield await self._view(first, asked, params.configuration, sent.opening)
                async for event in self._updates(first.run, stream, asked):
                    yield event

    async def on_subscribe_to_task(
        self, params: pb.SubscribeToTaskRequest, context: ServerCallContext
    ) -> AsyncGenerator[Event]:
        async with (
            answering(params, context) as asked,
            aclosing(self._service.subscribe(asked.caller, params.id)) as stream,
        ):
            first = await _first(stream)
            if first.run.ended:
                raise errors.UnsupportedOperationError(f"The task is {first.run.state}. Get it instead.")
            yield await self._view(first, asked)
            async for event in self._updates(first.run, stream, asked):
                yield event

    async def on_get_task(self, params: pb.GetTaskRequest, context: ServerCallContext) -> pb.Task:
        async with answering(params, context) as asked:
            validate_history_length(params)
            if snapshot := await self._store.snapshot(asked.caller, params.id):
                return await self._view(snapshot, asked, params)
            if referral := await self._store.inbox.get(asked.caller, params.id):
                return await asked.reply(partial(views.referral, referral), heavy=True)
            raise errors.TaskNotFoundError

    async def on_list_tasks(self, params: pb.ListTasksRequest, context: ServerCallContext) -> pb.ListTasksResponse:
        async with answering(params, context) as asked:
            size = params.page_size if params.HasField("page_size") else DEFAULT_LIST_TASKS_PAGE_SIZE
            validate_page_size(size)
            validate_history_length(params)
            found, total = await self._listed(params, asked.caller, size + 1)
            shown: list[Referral | tuple[Snapshot, list[TurnRecord]]] = []
            for item in found[:size]:
                if isinstance(item, Referral):
                    shown.append(item)
                    continue
                snapshot = Snapshot(item)
                if not item.active and (params.include_artifacts or item.state != "completed"):
                    whole = params.include_artifacts
                    snapshot = await self._store.snapshot(item.owner, item.id, values=whole) or snapshot
                shown.append((snapshot, await self._history(snapshot.run, params)))
            token = "{}_{}".format(*_place(found[size - 1])) if len(found) > size else ""

            def build() -> pb.ListTasksResponse:
                page = pb.ListTasksResponse(page_size=size, total_size=total, next_page_token=token)
                for item in shown:
                    if isinstance(item, Referral):
                        page.tasks.append(views.referral(item))
                    else:
                        view = views.task(*item, self._model, with_artifacts=params.include_artifacts)
                        page.tasks.append(apply_history_length(view, params))
                return page

            return await asked.reply(build, heavy=True)

    async def on_cancel_task(self, params: pb.CancelTaskRequest, context: ServerCallContext) -> pb.Task:
        async with answering(params, context) as asked:
            run = await self._run(params.id, asked)
            if not run.ended:
                canceled = await self._service.cancel(run.owner, run.id)
                if canceled and canceled.run.state == "canceled":
                    return await self._view(canceled, asked)
            raise errors.TaskNotCancelableError("The task has already ended.")

    async def on_create_task_push_notification_config(
        self, params: pb.TaskPushNotificationConfig, context: ServerCallContext
    ) -> pb.TaskPushNotificationConfig:
        async with answering(params, context) as asked:
            run = await self._run(params.task_id, asked)
            name, config = await push.checked(params, allow_private=self._intake.allow_private, legacy=asked.legacy)
            await self._service.webhooks.put(run, name, config)
            return push.restored(run.id, name, config)

    async def on_get_task_push_notification_config(
        self, params: pb.GetTaskPushNotificationConfigRequest, context: ServerCallContext
    ) -> pb.TaskPushNotificationConfig:
        async with answering(params, context) as asked:
            configs = await self._service.webhooks.all(await self._run(params.task_id, asked))
            if (name := push.meant(params.id, configs)) not in configs:
                raise errors.TaskNotFoundError("The task has no push notification config with that id.")
            return push.restored(params.task_id, name, configs[name])

    async def on_list_task_push_notification_configs(
        self, params: pb.ListTaskPushNotificationConfigsRequest, context: ServerCallContext
    ) -> pb.ListTaskPushNotificationConfigsResponse:
        async with answering(params, context) as asked:
            configs = await self._service.webhooks.all(await self._run(params.task_id, asked))
            found = [push.restored(params.task_id, name, config) for name, config in configs.items()]
            return pb.ListTaskPushNotificationConfigsResponse(configs=found)

    async def on_delete_task_push_notification_config(
        self, params: pb.DeleteTaskPushNotificationConfigRequest, context: ServerCallContext
    ) -> None:
        async with answering(params, context) as asked:
            run, webhooks = await self._run(params.task_id, asked), self._service.webhooks
            await webhooks.delete(run, push.meant(params.id, await webhooks.all(run)))

    async def on_get_extended_agent_card(
        self, params: pb.GetExtendedAgentCardRequest, context: ServerCallContext
    ) -> pb.AgentCard:
        return self._cards.extended(context.state["asked"].url)

    async def _send(self, params: pb.SendMessageRequest, asked: Asked, *, wait: bool) -> _Accepted | Referral:
        """A Referral if the message was an approver's decision on someone else's task."""
        message, configuration, service = params.message, params.configuration, self._service
        validate_history_length(configuration)
        webhooks = {}
        if configuration.HasField("task_push_notification_config"):
            config, private = configuration.task_push_notification_config, self._intake.allow_private
            webhooks = dict([await push.checked(config, allow_private=private, legacy=asked.legacy)])
        received = await self._intake.open(message, asked, webhooks)
        waiting = await self._store.snapshot(asked.caller, message.task_id, values=False) if message.task_id else None
        if message.task_id and waiting is None:
            return await self._decide(received, wait=wait)
        # The store recognises any resent message, but two kinds could be refused before they reach it: an answer,
        # since its task no longer waits, and a message with file URLs, which may have expired.
        if (waiting or received.has_links) and (resent := await service.resent(received.digest, webhooks)):
            return _Accepted(service.rejoin(resent))
        if waiting:
            return _Accepted(service.send(await self._intake.answer(received, waiting)))
        arrival = await self._intake.new_task(received)
        return _Accepted(service.send(arrival), arrival.envelope)

    async def _decide(self, received: Received, *, wait: bool) -> Referral:
        """Take a message to someone else's task as an approver's decision."""
        message, approver, service = received.message, received.user, self._service
        if (referral := await self._store.inbox.get(approver, message.task_id)) is None:
            raise errors.TaskNotFoundError
        if received.webhooks:
            raise NotAllowed("Only the task's own caller may give it a webhook.")
        if not await service.resent(received.digest, {}):
            if not referral.pending:
                raise NotAllowed("Nothing in this task waits for you.")
            answers, kept = await received.asked.read(
                lambda: (read_answers(message, referral.pending), envelope(message))
            )
            if not await service.decide(approver, message.task_id, answers, digest=received.digest, envelope=kept):
                raise NotAllowed("Someone else has just decided this, or the task was canceled.")
        look = service.settled_referral if wait else self._store.inbox.get
        return await look(approver, referral.task_id) or referral

    async def _listed(
        self, params: pb.ListTasksRequest, caller: str, limit: int
    ) -> tuple[list[TaskRecord | Referral], int]:
        """The caller's own tasks, and among them those that wait for the caller's decision."""
        state = next((name for name, state in views.STATES.items() if state == params.status), "no such state")
        since = params.status_timestamp_after.ToMicroseconds() if params.HasField("status_timestamp_after") else None
        before = _cursor(params.page_token) if params.page_token else None
        runs, total = await self._store.runs(
            caller,
            state=state if params.status else None,
            context_id=params.context_id or None,
            since=since,
            before=before,
            limit=limit,
        )
        found: list[TaskRecord | Referral] = [*runs]
        if caller and not params.context_id and (not params.status or state == "input_required"):
            referrals, more = await self._store.inbox.waiting(caller, since=since, before=before, limit=limit)
            found, total = sorted([*found, *referrals], key=_place, reverse=True), total + more
        return found, total

    async def _updates(self, run: TaskRecord, stream: News, asked: Asked) -> AsyncGenerator[Event]:
        await asked.offload.to_loop()
        async for news in stream:
            if isinstance(news, TaskProgress):
                yield views.progress_update(run, news)
                continue
            heavy = views.is_heavy(news, [])
            if views.has_artifact(news):
                yield await asked.reply(partial(views.artifact_update, news, self._model), heavy=heavy)
                await asked.offload.to_loop()
            yield await asked.reply(partial(views.settled_update, news), heavy=heavy)
            await asked.offload.to_loop()

    async def _view(
        self, snapshot: Snapshot, asked: Asked, wanted: HistoryLengthConfig | None = None, opening: bytes = b""
    ) -> pb.Task:
        history = await self._history(snapshot.run, wanted, opening)
        return await asked.reply(
            lambda: apply_history_length(views.task(snapshot, history, self._model), wanted),
            heavy=views.is_heavy(snapshot, history),
        )

    async def _history(
        self, run: TaskRecord, wanted: HistoryLengthConfig | None, opening: bytes = b""
    ) -> list[TurnRecord]:
        if wanted is not None and wanted.HasField("history_length") and not wanted.history_length:
            return []
        # Until a task is answered, its history is only the opening message, so the database need not be asked.
        if opening and run.turn == 0:
            return [TurnRecord(0, Submission(""), None, run.created, None, envelope=opening)]
        return await self._store.history(run)

    async def _run(self, task_id: str, asked: Asked) -> TaskRecord:
        if run := await self._store.run(asked.caller, task_id):
            return run
        raise errors.TaskNotFoundError


async def _first(stream: News) -> Snapshot:
    first = await anext(stream, None)
    if not isinstance(first, Snapshot):
        raise errors.TaskNotFoundError
    return first


def _place(item: TaskRecord | Referral) -> tuple[int, str]:
    return item.updated, item.task_id if isinstance(item, Referral) else item.id


def _cursor(token: str) -> tuple[int, str]:
    updated, _, task_id = token.partition("_")
    if not (updated.isdecimal() and len(updated) <= 18 and task_id):
        raise errors.InvalidParamsError("pageToken is not one that this server gave.")
    return int(updated), task_id
