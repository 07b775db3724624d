"""The A2A operations, over durable tasks. The SDK's transports, for 1.0 and 0.3, all call this."""

from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing, contextmanager
from typing import Any

from a2a.server.context import ServerCallContext
from a2a.server.events import Event
from a2a.server.request_handlers import RequestHandler
from a2a.types import a2a_pb2 as pb
from a2a.utils import errors
from a2a.utils.constants import DEFAULT_LIST_TASKS_PAGE_SIZE
from a2a.utils.proto_utils import validate_proto_required_fields
from a2a.utils.task import HistoryLengthConfig, apply_history_length, validate_history_length, validate_page_size
from google.protobuf.message import Message as ProtoMessage

from teashi.a2a.server import push, views
from teashi.a2a.server.card import Cards
from teashi.a2a.server.intake import Intake, digest
from teashi.core import tracing
from teashi.errors import DataError
from teashi.gate.access import Refusal, logger
from teashi.plumbing import redact
from teashi.tasks.database import Unavailable
from teashi.tasks.service import Service
from teashi.tasks.types import Busy, Snapshot, TaskProgress, TaskRecord, WrongState

News = AsyncGenerator[TaskProgress | Snapshot]


def call_context(notes: dict[str, Any], headers: dict[str, str], url: str) -> ServerCallContext:
    """`notes` names the caller, and is where a Refusal is left for the transport. `url` is the server's own."""
    return ServerCallContext(state={"caller": notes["caller"], "notes": notes, "headers": headers, "url": url})


class Handler(RequestHandler):
    """Takes the contexts that `call_context` makes."""

    def __init__(self, service: Service, cards: Cards, intake: Intake, model: str) -> None:
        self._service, self._store, self._cards, self._intake = service, service.store, cards, intake
        self._model = model

    async def on_message_send(self, params: pb.SendMessageRequest, context: ServerCallContext) -> pb.Task:
        with _answering(params, context):
            async with aclosing(await self._send(params, context)) as stream:
                async for news in stream:
                    if isinstance(news, Snapshot):
                        latest = news
                        if params.configuration.return_immediately:
                            break
            return await self._view(latest, params.configuration)

    async def on_message_send_stream(
        self, params: pb.SendMessageRequest, context: ServerCallContext
    ) -> AsyncGenerator[Event]:
        with _answering(params, context):
            async with aclosing(await self._send(params, context)) as stream:
                first = await _first(stream)
                yield await self._view(first, params.configuration)
                async for event in self._updates(first.run, stream):
                    yield event

    async def on_subscribe_to_task(
        self, params: pb.SubscribeToTaskRequest, context: ServerCallContext
    ) -> AsyncGenerator[Event]:
        with _answering(params, context):
            async with aclosing(self._service.subscribe(context.state["caller"], params.id)) as stream:
                first = await _first(stream)
                if first.run.ended:
                    raise errors.UnsupportedOperationError(f"The task is {first.run.state}. Get it instead.")
                yield await self._view(first)
                async for event in self._updates(first.run, stream):
                    yield event

    async def on_get_task(self, params: pb.GetTaskRequest, context: ServerCallContext) -> pb.Task:
        with _answering(params, context):
            validate_history_length(params)
            return await self._view(await self._snapshot(params.id, context), params)

    async def on_list_tasks(self, params: pb.ListTasksRequest, context: ServerCallContext) -> pb.ListTasksResponse:
        with _answering(params, context):
            size = params.page_size if params.HasField("page_size") else DEFAULT_LIST_TASKS_PAGE_SIZE
            validate_page_size(size)
            validate_history_length(params)
            state = next((name for name, state in views.STATES.items() if state == params.status), "no such state")
            since = params.status_timestamp_after
            runs, total = await self._store.runs(
                context.state["caller"],
                state=state if params.status else None,
                context_id=params.context_id or None,
                since=since.ToMicroseconds() if params.HasField("status_timestamp_after") else None,
                before=_cursor(params.page_token) if params.page_token else None,
                limit=size + 1,
            )
            page = pb.ListTasksResponse(page_size=size, total_size=total)
            for run in runs[:size]:
                needs_result = run.state == "input_required" or (params.include_artifacts and run.state == "completed")
                snapshot = await self._store.snapshot(run.owner, run.id) if needs_result else None
                page.tasks.append(await self._view(snapshot or Snapshot(run), params))
            if len(runs) > size:
                page.next_page_token = f"{runs[size - 1].updated}_{runs[size - 1].id}"
            return page

    async def on_cancel_task(self, params: pb.CancelTaskRequest, context: ServerCallContext) -> pb.Task:
        with _answering(params, context):
            run = await self._run(params.id, context)
            if not run.ended:
                canceled = await self._service.cancel(run.owner, run.id)
                if canceled and canceled.state == "canceled":
                    return await self._view(Snapshot(canceled))
            raise errors.TaskNotCancelableError("The task has already ended.")

    async def on_create_task_push_notification_config(
        self, params: pb.TaskPushNotificationConfig, context: ServerCallContext
    ) -> pb.TaskPushNotificationConfig:
        with _answering(params, context):
            run = await self._run(params.task_id, context)
            name, config = await push.checked(params, allow_private=self._intake.allow_private)
            await self._check_room(run, name)
            await self._service.webhooks.put(run, name, config)
            return push.restored(run.id, name, config)

    async def on_get_task_push_notification_config(
        self, params: pb.GetTaskPushNotificationConfigRequest, context: ServerCallContext
    ) -> pb.TaskPushNotificationConfig:
        with _answering(params, context):
            configs = await self._service.webhooks.all(await self._run(params.task_id, context))
            if params.id not in configs:
                raise errors.TaskNotFoundError("The task has no push notification config with that id.")
            return push.restored(params.task_id, params.id, configs[params.id])

    async def on_list_task_push_notification_configs(
        self, params: pb.ListTaskPushNotificationConfigsRequest, context: ServerCallContext
    ) -> pb.ListTaskPushNotificationConfigsResponse:
        with _answering(params, context):
            configs = await self._service.webhooks.all(await self._run(params.task_id, context))
            found = [push.restored(params.task_id, name, config) for name, config in configs.items()]
            return pb.ListTaskPushNotificationConfigsResponse(configs=found)

    async def on_delete_task_push_notification_config(
        self, params: pb.DeleteTaskPushNotificationConfigRequest, context: ServerCallContext
    ) -> None:
        with _answering(params, context):
            await self._service.webhooks.delete(await self._run(params.task_id, context), params.id)

    async def on_get_extended_agent_card(
        self, params: pb.GetExtendedAgentCardRequest, context: ServerCallContext
    ) -> pb.AgentCard:
        return self._cards.extended(context.state["url"])

    async def _send(self, params: pb.SendMessageRequest, context: ServerCallContext) -> News:
        message, configuration, owner = params.message, params.configuration, context.state["caller"]
        validate_history_length(configuration)
        trace, webhooks = tracing.extract(context.state["headers"]), {}
        if configuration.HasField("task_push_notification_config"):
            config = configuration.task_push_notification_config
            webhooks = dict([await push.checked(config, allow_private=self._intake.allow_private)])
        waiting = await self._snapshot(message.task_id, context) if message.task_id else None
        # The store recognises any resent message, but these two kinds might be refused before they got that far.
        may_fail_now = waiting or any(part.HasField("url") for part in message.parts)
        if may_fail_now and (resent := await self._store.resent(digest(owner, message))):
            return self._service.rejoin(resent)
        if waiting is None:
            return self._service.send(await self._intake.new_task(owner, message, trace, webhooks))
        for name in webhooks:
            await self._check_room(waiting.run, name)
        return self._service.send(self._intake.answer(waiting, message, trace, webhooks))

    async def _updates(self, run: TaskRecord, stream: News) -> AsyncGenerator[Event]:
        async for news in stream:
            if isinstance(news, TaskProgress):
                yield views.progress_update(run, news)
                continue
            for artifact in views.artifacts(news, self._model):
                yield pb.TaskArtifactUpdateEvent(
                    task_id=run.id, context_id=run.context_id, artifact=artifact, last_chunk=True
                )
            yield views.status_update(run, views.status(news))

    async def _view(self, snapshot: Snapshot, wanted: HistoryLengthConfig | None = None) -> pb.Task:
        none_wanted = wanted is not None and wanted.HasField("history_length") and not wanted.history_length
        history = [] if none_wanted else await self._store.history(snapshot.run)
        return apply_history_length(views.task(snapshot, history, self._model), wanted)

    async def _snapshot(self, task_id: str, context: ServerCallContext) -> Snapshot:
        if snapshot := await self._store.snapshot(context.state["caller"], task_id):
            return snapshot
        raise errors.TaskNotFoundError

    async def _run(self, task_id: str, context: ServerCallContext) -> TaskRecord:
        if run := await self._store.run(context.state["caller"], task_id):
            return run
        raise errors.TaskNotFoundError

    async def _check_room(self, run: TaskRecord, name: str) -> None:
        if len({name, *await self._service.webhooks.all(run)}) > push.MAX_WEBHOOKS:
            raise errors.InvalidParamsError(f"A task may have at most {push.MAX_WEBHOOKS} webhooks.")


@contextmanager
def _answering(params: ProtoMessage, context: ServerCallContext) -> Iterator[None]:
    """Check the request, and let no error out but those meant for the caller. The SDK would send any error's text."""
    try:
        validate_proto_required_fields(params)
        yield
    except errors.A2AError:
        raise
    except DataError as error:
        raise errors.InvalidParamsError(str(error)) from None
    except WrongState as error:
        raise errors.UnsupportedOperationError(str(error)) from None
    except (Busy, Unavailable) as error:
        context.state["notes"]["refusal"] = Refusal(429 if isinstance(error, Busy) else 503, str(error), retry_after=1)
        raise errors.InternalError(str(error)) from None
    except Exception as error:
        logger.error("A request failed:\n%s", redact.trace(error))
        raise errors.InternalError("Internal error. The server's log has the details.") from None


async def _first(stream: News) -> Snapshot:
    first = await anext(stream, None)
    if not isinstance(first, Snapshot):
        raise errors.TaskNotFoundError
    return first


def _cursor(token: str) -> tuple[int, str]:
    updated, _, task_id = token.partition("_")
    if not (updated.isdecimal() and len(updated) <= 18 and task_id):
        raise errors.InvalidParamsError("pageToken is not one that this server gave.")
    return int(updated), task_id
