"""The informal polling dialect, `POST /tasks` then `GET /tasks/ID`, made to look like A2A."""

import json
from collections.abc import AsyncIterator
from typing import Any
from urllib.parse import quote

from a2a.types import a2a_pb2 as pb

from teashi.a2a.client.http import WorkerAccess, WorkerRefused, read_json, send
from teashi.a2a.parts import data_part, text_of

_STATES = {
    **dict.fromkeys(("submitted", "queued", "pending"), pb.TASK_STATE_SUBMITTED),
    **dict.fromkeys(("working", "running"), pb.TASK_STATE_WORKING),
    **dict.fromkeys(("canceled", "cancelled"), pb.TASK_STATE_CANCELED),
    "completed": pb.TASK_STATE_COMPLETED,
    "failed": pb.TASK_STATE_FAILED,
}


class PollingConnection:
    streams = False

    def __init__(self, access: WorkerAccess, url: str) -> None:
        self._access = access
        self._url = url

    async def send(self, message: pb.Message) -> AsyncIterator[pb.StreamResponse]:
        call = {"jsonrpc": "2.0", "method": "tasks.create", "params": {"instruction": text_of(message)}}
        body = json.dumps(call, ensure_ascii=False).encode()
        response = await send(self._access, "POST", self._url, body, {"Content-Type": "application/json"})
        yield pb.StreamResponse(task=self._task(await read_json(response), ""))

    async def subscribe(self, task_id: str) -> AsyncIterator[pb.StreamResponse]:
        yield pb.StreamResponse(task=await self.get(task_id))

    async def get(self, task_id: str) -> pb.Task:
        response = await send(self._access, "GET", f"{self._url}/{quote(task_id, safe='')}")
        return self._task(await read_json(response), task_id)

    async def cancel(self, task_id: str) -> None:
        """The dialect cannot cancel."""

    async def close(self) -> None:
        """Its connections are shared."""

    def _task(self, reply: Any, task_id: str) -> pb.Task:
        match reply:
            case {"error": {"code": -32600 | -32601}}:
                raise WorkerRefused(f"{self._url} does not know tasks.create.", 501)
            case {"result": {"status": str(status)} as result} if status.lower() in _STATES:
                task_id = task_id or str(result.get("task_id") or reply.get("id") or "")
                task = pb.Task(id=task_id, status=pb.TaskStatus(state=_STATES[status.lower()]))
                _add_outcome(task, result.get("result") or {})
                return task
        raise WorkerRefused(f"{self._url} answered with no task: {json.dumps(reply, ensure_ascii=False)[:300]}")


def _add_outcome(task: pb.Task, outcome: Any) -> None:
    fields = outcome if isinstance(outcome, dict) else {"answer": outcome}
    if task.status.state == pb.TASK_STATE_FAILED:
        task.status.message.parts.add(text=str(fields.get("error") or fields.get("answer") or ""))
    elif task.status.state == pb.TASK_STATE_COMPLETED:
        answer, data = fields.get("answer"), fields.get("raw")
        parts = [pb.Part(text=answer) if isinstance(answer, str) else data_part(answer)]
        # Some workers put their model's whole reply here, which only repeats the answer, with its reasoning.
        if data and not (isinstance(data, dict) and data.keys() & {"choices", "candidates"}):
            parts.append(data_part(data))
        task.artifacts.add(artifact_id="answer", parts=parts)
        task.metadata.update({key: fields[key] for key in ("model", "usage") if key in fields})
