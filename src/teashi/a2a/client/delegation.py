"""One call of a remote agent: send, follow, and return its answer or pause for a person."""

import asyncio
import hashlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from functools import partial
from typing import Any

from a2a.types import a2a_pb2 as pb
from pydantic_core import to_json

from teashi.a2a import parts
from teashi.a2a.client.card import POLLING, Route
from teashi.a2a.client.connection import WorkerConnection, connect
from teashi.a2a.client.download import download
from teashi.a2a.client.follow import FollowedTask, catch_up, listen
from teashi.a2a.client.http import Unreachable, WorkerRefused, is_nearby, may_have_arrived
from teashi.a2a.client.reply import prose, read_reply
from teashi.a2a.client.sharing import request_parts
from teashi.a2a.client.worker import Worker
from teashi.core.result import Pending, WorkerContext
from teashi.data.values.value import Value
from teashi.errors import DataError, ToolError
from teashi.events import TaskState
from teashi.plumbing.threads import in_thread
from teashi.tools.agents import TOO_DEEP, TooDeep
from teashi.tools.context import Context, Pause
from teashi.tools.results import MAY_HAVE_ACTED, WorkerResult

_NO_SUCH_ROUTE = (404, 405, 501)
_PASSING = (401, 403, 429, 500)
_MOST_LINKS = 20
_CANCEL_WITHIN = 3.0
_SMALL_TASK = 50_000


@dataclass(frozen=True)
class Accepted:
    """The journalled send. With it, a resumed run goes back to the same task."""

    route: Route
    task_id: str
    context_id: str
    notices: tuple[str, ...] = ()


class Delegation:
    def __init__(self, worker: Worker, request: str, values: Sequence[Value], context: Context) -> None:
        self._worker, self._request, self._values, self._context = worker, request, values, context
        self._scope = context.scope
        waiting = self._scope.resumed.state if self._scope.resumed else {}
        self._progress = FollowedTask(self._report, waiting.get("task_id", ""), waiting.get("context_id", ""))
        self._connection: WorkerConnection | None = None
        self._route = worker.card.routes[0]
        self._notices: list[str] = []
        self._heard = asyncio.Event()
        self._pump: asyncio.Task[None] | None = None
        self._reported = ("", "")

    async def run(self) -> WorkerResult:
        worker = self._worker
        if self._scope.resumed and self._scope.resumed.withdrawn:
            return await self._withdraw(Route(**self._scope.resumed.state["route"]))
        try:
            async with asyncio.timeout(worker.timeout):
                await self._finish()
        except TimeoutError:
            await self._cancel()
            raise ToolError(
                f"{worker.name} did not finish within {worker.timeout:g} s, so its task was cancelled. "
                f"It {MAY_HAVE_ACTED}. "
                "If it needs longer, raise timeout= on its RemoteAgent."
            ) from None
        except ToolError as error:
            if self._progress.task.id or may_have_arrived(error):
                raise ToolError(f"{error} The request {MAY_HAVE_ACTED}.") from error
            raise
        except asyncio.CancelledError:
            # A server that is only shutting down will come back to this task.
            if not self._scope.journal.suspended:
                await self._cancel()
            raise
        finally:
            await self._close()
        # A context with a task that waits takes no other request, so it is kept only once that task has ended.
        if _state(task := self._progress.task) != "input_required" and task.context_id:
            self._scope.worker = WorkerContext(task.context_id)
        else:
            self._scope.worker = None
        return await self._conclude(task)

    async def _withdraw(self, route: Route) -> WorkerResult:
        try:
            connection = await self._connect(route if route in self._worker.card.routes else self._route)
            await connection.cancel(self._progress.task.id)
        finally:
            await self._close()
        return WorkerResult(failed=True)

    async def _finish(self) -> None:
        resumed = self._scope.resumed
        try:
            accepted = await self._scope.step("send", self._send, Accepted)
        except (WorkerRefused, Unreachable) as error:
            if not resumed or self._progress.task.status.state:
                raise
            self._scope.notices.append(f"An answer was not taken by {self._worker.name}: {error}")
            if isinstance(error, Unreachable) or error.status in _PASSING:
                # Its task still waits, so ours does too. The loop will put this agent's name in front again.
                raise Pause(
                    [replace(item, agents=item.agents[1:]) for item in resumed.pending], resumed.state
                ) from None
            # The task may have been answered or cancelled by someone else.
            await catch_up(await self._connect(self._route), self._progress)
            return
        self._scope.notices += accepted.notices
        if self._pump is None and accepted.task_id:
            self._progress = FollowedTask(self._report, accepted.task_id, accepted.context_id)
            await catch_up(await self._connect(accepted.route), self._progress)
            return
        if self._pump is None:  # It was answered with a bare message, so there is no task to go back to.
            await self._send()
        assert self._pump
        await asyncio.shield(self._pump)

    async def _send(self) -> Accepted:
        """Returns as soon as the worker has the message. The pump goes on following the task."""
        self._pump = asyncio.create_task(self._deliver())
        self._pump.add_done_callback(lambda _: self._heard.set())
        await self._heard.wait()
        if self._pump.done():
            self._pump.result()
        task = self._progress.task
        return Accepted(self._route, task.id, task.context_id, tuple(self._notices))

    async def _deliver(self) -> None:
        routes, resumed = self._worker.card.routes, self._scope.resumed
        # A worker that has been restarted at another address is found by its card.
        if resumed and (known := Route(**resumed.state["route"])) in routes:
            routes = (known,)
        failures: list[ToolError] = []
        for route in routes:
            connection = await self._connect(route)
            try:
                await self._post(connection, route)
            except (WorkerRefused, Unreachable) as error:
                if self._heard.is_set() and self._progress.task.id and isinstance(error, Unreachable):
                    break
                # Another route is tried only when this one surely did not take the message.
                if self._heard.is_set() or not (isinstance(error, WorkerRefused) and error.status in _NO_SUCH_ROUTE):
                    raise
                failures.append(error)
            else:
                break
        else:
            raise failures[0]
        if not self._progress.settled:
            if not self._progress.task.id:
                raise ToolError(f"{self._worker.name} answered with neither a task nor a message.")
            await catch_up(connection, self._progress)

    async def _post(self, connection: WorkerConnection, route: Route) -> None:
        message = await self._message(route)
        try:
            await listen(connection.send(message), self._progress)
        except WorkerRefused as error:
            if self._heard.is_set() or self._scope.resumed or not message.context_id:
                raise
            if error.status in _PASSING + _NO_SUCH_ROUTE:
                raise
            # The worker may have forgotten the context, or take none from its callers.
            message.context_id, message.message_id = "", _digest([message.message_id, "new context"])
            await listen(connection.send(message), self._progress)

    async def _message(self, route: Route) -> pb.Message:
        context, scope = self._context, self._scope
        message = parts.request_message(context.idempotency_key, [], scope.depth + 1)
        # A worker believes the name only from a caller that it knows, so one that gets no credentials is not told.
        if self._worker.access.headers and (user := scope.resumed.decided_by if scope.resumed else context.user):
            message.metadata.fields["teashi"].struct_value["user"] = user
        if resumed := scope.resumed:
            # Only a person's answers get here; the model's request has no part in them.
            message.task_id, message.context_id = self._progress.task.id, self._progress.task.context_id
            # The same answers, given again after an outage, are the same message.
            message.message_id = _digest([resumed.state["key"], sorted(resumed.answers.items())])
            for id, answer in sorted(resumed.answers.items()):
                remote_id = resumed.state["ids"][id]
                words = answer if isinstance(answer, str) else "approve" if answer else "deny"
                message.parts.append(parts.answer_part(remote_id, answer) if remote_id else pb.Part(text=words))
            if resumed.attached and any(isinstance(answer, str) for answer in resumed.answers.values()):
                files = await self._parts(route, "", [scope.values[name] for name in resumed.attached])
                message.parts.extend(part for part in files if part.text or not part.HasField("text"))
            return message
        message.context_id = scope.worker.context_id if scope.worker else ""
        message.parts.extend(await self._parts(route, self._request, self._values))
        return message

    async def _parts(self, route: Route, request: str, values: Sequence[Value]) -> list[pb.Part]:
        worker = self._worker
        self._notices = []
        nearby = is_nearby(worker.access.url) and is_nearby(route.url)
        if values and not (nearby if worker.share is None else worker.share):
            self._notices.append(
                f"{_names(values)} was not sent to {worker.name} at {route.url}. To allow that, "
                "give its RemoteAgent share=True, or use --share on the command line."
            )
            values = []
        if not values:
            return [pb.Part(text=request)]
        modes = () if route.binding == POLLING else worker.card.input_modes
        made, left = await in_thread(partial(request_parts, request, values, modes))
        if left:
            self._notices.append(
                f"{_names(left)} was not sent to {worker.name}, whose card does not accept such files."
            )
        return made

    async def _conclude(self, task: pb.Task) -> WorkerResult:
        name, state = self._worker.name, _state(task)
        reply = read_reply(task) if task.ByteSize() < _SMALL_TASK else await in_thread(partial(read_reply, task))
        self._scope.notices += [f"{name}: {notice}" for notice in reply.notices]
        tokens = f"{reply.usage.total_tokens:,} tokens" if reply.usage.total_tokens else ""
        self._emit(state, ", ".join(filter(None, [reply.model, tokens])))
        if state == "input_required":
            raise self._pause(task, reply.text)
        if state != "completed":
            # teashi 0.1 sets no "failure", so a cycle through such a server is known by its message.
            in_cycle = parts.own(task.status.message.metadata).get("failure") == "cycle" or TOO_DEEP in reply.text
            if in_cycle and self._scope.depth:
                raise TooDeep(TOO_DEEP)
            what = {
                "auth_required": "needs more credentials",
                "rejected": "rejected the task",
                "canceled": "was cancelled",
            }
            text = f"{name} {what.get(state, 'failed')}: {reply.text or 'it gave no reason'}"
            return WorkerResult(text, failed=True, usage=reply.usage)
        data, links = [], 0
        for item in reply.data:
            links += isinstance(item, parts.FileLink)
            data.append(await self._fetch(item, links) if isinstance(item, parts.FileLink) else item)
        data = [item for item in data if item is not None]
        return reply.result(data)

    def _pause(self, task: pb.Task, text: str) -> Pause:
        asked = parts.read_pending(task.status.message)
        asked = asked or [Pending("", "", {}, (self._worker.name,), "question", text or "It needs more input.")]
        # An id of our own, so that one worker's cannot stand for another's, nor for other arguments.
        ids = [_digest([self._route.url, task.id, item])[:16] for item in asked]
        state: dict[str, Any] = {"route": asdict(self._route), "task_id": task.id, "context_id": task.context_id}
        state["key"] = self._context.idempotency_key
        state["ids"] = {id: item.id for id, item in zip(ids, asked, strict=True)}
        return Pause([replace(item, id=id) for id, item in zip(ids, asked, strict=True)], state)

    async def _fetch(self, link: parts.FileLink, number: int) -> Any:
        worker = self._worker
        try:
            if number > _MOST_LINKS:
                raise DataError(f"Only the first {_MOST_LINKS} file URLs of an answer are fetched.")
            return await download(link, allow_private=worker.allow_private_urls, home=worker.access)
        except DataError as error:
            advice = " To allow them, give its RemoteAgent allow_private_urls=True." if "private" in str(error) else ""
            if (notice := f"{worker.name}: {error}{advice}") not in self._scope.notices:
                self._scope.notices.append(notice)
            return None

    def _report(self, task: pb.Task) -> None:
        self._heard.set()
        ours = parts.own(task.status.message.metadata)
        if _state(task) in ("submitted", "working"):
            drafting = ours.get("draft") or ours.get("discard")
            self._emit(_state(task), self._reported[1] if drafting else prose(task.status.message.parts)[:300])

    def _emit(self, state: str, text: str) -> None:
        if (state, text) != self._reported:
            self._reported = state, text
            scope = self._scope
            scope.emit(TaskState(scope.agent, scope.key, self._worker.name, state, text, self._progress.task.id))

    async def _connect(self, route: Route) -> WorkerConnection:
        if self._connection:
            await self._connection.close()
        self._route, self._connection = route, connect(self._worker.access, self._worker.card, route)
        return self._connection

    async def _cancel(self) -> None:
        with suppress(ToolError, TimeoutError):
            async with asyncio.timeout(_CANCEL_WITHIN):
                if self._pump:  # The message may be on its way, and the task's id on its way back.
                    await asyncio.wait_for(self._heard.wait(), _CANCEL_WITHIN / 3)
                if self._connection and self._progress.task.id and not self._progress.settled:
                    await self._connection.cancel(self._progress.task.id)

    async def _close(self) -> None:
        if self._pump and not self._pump.done():
            self._pump.cancel()
            await asyncio.wait([self._pump])
        if self._pump and not self._pump.cancelled():
            self._pump.exception()  # Reported already, or overtaken by a timeout.
        if self._connection:
            await self._connection.close()


def _digest(data: Any) -> str:
    return hashlib.sha256(to_json(data)).hexdigest()[:32]


def _state(task: pb.Task) -> str:
    known = task.status.state in pb.TaskState.values()
    return pb.TaskState.Name(task.status.state).removeprefix("TASK_STATE_").lower() if known else "failed"


def _names(values: Sequence[Value]) -> str:
    return ", ".join(f"{value.name} ({value.label})" if value.label else value.name for value in values)
