"""The informal polling dialect: `POST /tasks` creates a task, and `GET /tasks/ID` reports on it."""

import json
import uuid
from collections.abc import Callable
from typing import Any

from a2a.server.context import ServerCallContext
from a2a.types import a2a_pb2 as pb
from a2a.utils.errors import JSON_RPC_ERROR_CODE_MAP, A2AError, InternalError, InvalidParamsError
from pydantic_core import to_jsonable_python
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Match, Route
from starlette.types import Scope

from teashi.a2a.server.handler import Handler
from teashi.a2a.server.offload import Offload
from teashi.plumbing.threads import in_thread
from teashi.tasks.shelf import sized
from teashi.tasks.store import TaskStore
from teashi.tasks.types import Snapshot


class _UnversionedRoute(Route):
    """HTTP+JSON has `GET /tasks/ID` too, and its clients name their A2A version."""

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        versioned = b"A2A-Version" in scope["query_string"] or any(n == b"a2a-version" for n, _ in scope["headers"])
        return (Match.NONE, {}) if versioned else super().matches(scope)


def polling_routes(
    handler: Handler, store: TaskStore, context: Callable[[Request], ServerCallContext], model: str
) -> list[BaseRoute]:
    async def create(request: Request) -> Response:
        try:
            params, body = pb.SendMessageRequest(), await request.body()
            request.state.offload = Offload(len(body))
            params.message.message_id, params.message.role = str(uuid.uuid4()), pb.ROLE_USER
            params.message.parts.add(text=await sized(len(body), lambda: _instruction(body)))
            params.configuration.return_immediately, params.configuration.history_length = True, 0
            task = await handler.on_message_send(params, context(request))
        except A2AError as error:
            status = 500 if isinstance(error, InternalError) else 400
            return _error(None, JSON_RPC_ERROR_CODE_MAP[type(error)], error.message, status)
        return _reply(task.id, {"status": "submitted"})

    async def get(request: Request) -> Response:
        task_id = request.path_params["id"]
        if (snapshot := await store.snapshot(request.state.caller, task_id)) is None:
            return _error(task_id, -32001, "Task not found", 404)
        return await in_thread(lambda: _reply(task_id, _report(snapshot, model)))

    return [Route("/tasks", create, methods=["POST"]), _UnversionedRoute("/tasks/{id}", get)]


def _instruction(body: bytes) -> str:
    try:
        call = json.loads(body)
        if call["method"] == "tasks.create" and call["params"]["instruction"].encode():
            return str(call["params"]["instruction"])
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        pass
    raise InvalidParamsError('Send {"jsonrpc": "2.0", "method": "tasks.create", "params": {"instruction": TEXT}}.')


def _report(snapshot: Snapshot, model: str) -> dict[str, Any]:
    run, result = snapshot.run, snapshot.result
    if run.active:
        return {"status": run.state}
    if run.state == "completed" and result:
        answer: dict[str, Any] = {"answer": result.text}
        if result.output is not None:
            answer["raw"] = to_jsonable_python(result.output)
        if usage := result.usage if result.usage.requests else None:
            tokens = {"prompt_tokens": usage.input_tokens, "completion_tokens": usage.output_tokens}
            answer |= {"model": model, "usage": {**tokens, "total_tokens": usage.total_tokens}}
        return {"status": "completed", "result": answer}
    # The dialect has no other states, and a poller that met one would wait for ever.
    reasons = {
        "canceled": "The task was canceled.",
        "input_required": "The task needs a person's approval or answer, which only an A2A client can give.",
    }
    return {"status": "failed", "result": {"error": reasons.get(run.state, run.summary)}}


def _reply(task_id: str, result: dict[str, Any]) -> Response:
    return JSONResponse({"jsonrpc": "2.0", "id": task_id, "result": {"task_id": task_id, **result}})


def _error(task_id: str | None, code: int, message: str, status: int) -> Response:
    return JSONResponse({"jsonrpc": "2.0", "id": task_id, "error": {"code": code, "message": message}}, status)
