"""What the page reads. Every run is looked up as its caller's, so another's is simply not found."""

import json
import re
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from teashi.agent import Agent
from teashi.console import roster, runs, values
from teashi.console.charts import chart_view
from teashi.console.rows import RowChoice, rows_view
from teashi.console.shell import HEADERS
from teashi.console.steps import prompt_view
from teashi.core.reports.saving import report_bytes
from teashi.data.frame.files import File
from teashi.data.values.value import Value
from teashi.errors import DataError
from teashi.plumbing.threads import in_thread
from teashi.tasks.store import TaskStore
from teashi.tasks.types import TaskRecord

_RUNS_A_PAGE = 50
_RUNS_KEPT = 8
_HEADERS = {**HEADERS, "Cache-Control": "no-store"}


class _NotFound(Exception):
    pass


def api_routes(agent: Agent, store: TaskStore) -> list[Route]:
    api = _Api(agent, store)
    endpoints = {
        "agent": api.agent,
        "members": api.members,
        "tools": api.tools,
        "inbox": api.inbox,
        "runs": api.runs,
        "runs/{id}": api.run,
        "runs/{id}/prompt": api.prompt,
        "runs/{id}/report": api.report,
        "runs/{id}/values/{name}/outline": api.outline,
        "runs/{id}/values/{name}/section": api.section,
        "runs/{id}/values/{name}/sections": api.sections,
        "runs/{id}/values/{name}/rows": api.rows,
        "runs/{id}/values/{name}/chart": api.chart,
        "runs/{id}/values/{name}/tree": api.tree,
        "runs/{id}/values/{name}/find": api.find,
        "runs/{id}/values/{name}/download": api.download,
    }
    return [_route(f"/console/api/{path}", read) for path, read in endpoints.items()]


class _Api:
    def __init__(self, agent: Agent, store: TaskStore) -> None:
        self._agent, self._store = agent, store
        self._kept: dict[TaskRecord, dict[str, Value]] = {}
        """The values of the runs last looked at, so that opening a branch does not parse the whole tree again."""
        store.on_erased.append(self._kept.clear)

    async def agent(self, request: Request) -> Any:
        return {**roster.agent_view(self._agent), "user": request.state.caller}

    async def members(self, request: Request) -> Any:
        return roster.members_view(self._agent)

    async def tools(self, request: Request) -> Any:
        return await roster.tools_view(self._agent)

    async def inbox(self, request: Request) -> Any:
        found, total = await self._store.inbox.waiting(request.state.caller, limit=_RUNS_A_PAGE)
        return {"referrals": list(map(runs.referral_view, found)), "total": total}

    async def runs(self, request: Request) -> Any:
        before = _text(request, "before")
        cursor = re.fullmatch(r"([0-9]{1,18})_(.+)", before)
        if before and not cursor:
            raise DataError("`before` is not one that this server gave.")
        found, total = await self._store.runs(
            request.state.caller,
            search=_text(request, "search").strip(),
            state=_text(request, "state") or None,
            context_id=_text(request, "context") or None,
            before=cursor and (int(cursor[1]), cursor[2]),
            limit=_RUNS_A_PAGE + 1,
        )
        page = found[:_RUNS_A_PAGE]
        following = f"{page[-1].updated}_{page[-1].id}" if len(found) > len(page) else None
        return {"runs": [runs.summary(run) for run in page], "total": total, "next": following}

    async def run(self, request: Request) -> Any:
        run = await self._run(request)
        # The task may have moved on since its row was read. What came later is left for the next look.
        turns = (await self._store.turns(run.owner, run.id))[: run.turn + 1]
        if not turns:
            raise _NotFound("This run has just been deleted.")
        timelines = [await self._store.timeline(run.owner, run.id, turn.turn) for turn in turns]
        workers = roster.source_names(self._agent)
        return await in_thread(partial(runs.detail, run, turns, timelines, workers, _reads_japanese(request)))

    async def prompt(self, request: Request) -> Any:
        run = await self._run(request)
        timeline = await self._store.timeline(run.owner, run.id, min(_number(request, "turn"), run.turn))
        if (prompt := timeline.prompt(_text(request, "key"))) is None:
            raise _NotFound("This run has no such model step.")
        return prompt_view(prompt)

    async def report(self, request: Request) -> Response:
        run, format = await self._run(request), _text(request, "format")
        if format not in ("html", "xlsx", "json"):
            raise DataError("A report is downloaded with format=html, xlsx or json.")
        if run.state != "completed" or not (result := runs.latest_result(await self._store.turns(run.owner, run.id))):
            raise _NotFound("This run has no answer.")
        data = await in_thread(partial(report_bytes, result, f".{format}", _reads_japanese(request)))
        stem = re.sub(r"\W+", "-", runs.summary(run)["title"])[:40].strip("-") or "report"
        return _attachment(File(f"{stem}.{format}", data))

    async def outline(self, request: Request) -> Any:
        return await in_thread(partial(values.outline, await self._value(request)))

    async def rows(self, request: Request) -> Any:
        value, given = await self._value(request), request.query_params
        filters = {int(name[6:]): _text(request, name) for name in given if re.fullmatch("filter[0-9]{1,5}", name)}
        sort = _number(request, "sort") if "sort" in given else None
        choice = RowChoice(_text(request, "search"), filters, sort, sort is not None and "descending" in given)
        return await in_thread(lambda: rows_view(value.table(), _number(request, "offset"), choice))

    async def chart(self, request: Request) -> Any:
        shape = _text(request, "measure"), _number(request, "width"), _reads_japanese(request)
        return await in_thread(partial(chart_view, await self._value(request), *shape))

    async def section(self, request: Request) -> Any:
        return await in_thread(partial(values.section, await self._value(request), _number(request, "index")))

    async def sections(self, request: Request) -> Any:
        return await in_thread(partial(values.sections_with, await self._value(request), _text(request, "text")))

    async def tree(self, request: Request) -> Any:
        path, offset = request.query_params.get("path", ""), _number(request, "offset")
        return await in_thread(partial(values.children, await self._value(request), path, offset))

    async def find(self, request: Request) -> Any:
        return await in_thread(partial(values.find, await self._value(request), _text(request, "text")))

    async def download(self, request: Request) -> Response:
        value = await self._value(request)
        return _attachment(await in_thread(partial(values.download, value, _text(request, "format"))))

    async def _run(self, request: Request) -> TaskRecord:
        task_id = request.path_params["id"]
        if task_id.isprintable() and (run := await self._store.run(request.state.caller, task_id)):
            return run
        raise _NotFound("There is no such run.")

    async def _value(self, request: Request) -> Value:
        run = await self._run(request)
        found = self._kept.pop(run, None)
        if found is None:
            result = runs.latest_result(await self._store.turns(run.owner, run.id))
            found = {value.name: value for value in result.state.values} if result else {}
        self._kept[run] = found
        if len(self._kept) > _RUNS_KEPT:
            del self._kept[next(iter(self._kept))]
        if (value := found.get(request.path_params["name"])) is None:
            raise _NotFound("This run has no such value.")
        part = request.query_params.get("part")
        return await in_thread(partial(value.pick_part, part)) if part else value


def _attachment(file: File) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(file.name, safe='')}"
    # Never the file's own type, or a tool's HTML could be opened as a page of this origin.
    return Response(file.data, 200, {**_HEADERS, "Content-Disposition": disposition}, "application/octet-stream")


def _reads_japanese(request: Request) -> bool:
    return request.headers.get("accept-language", "").startswith("ja")


def _route(path: str, read: Callable[[Request], Awaitable[Any]]) -> Route:
    async def serve(request: Request) -> Response:
        try:
            found, status = await read(request), 200
        except (_NotFound, DataError) as error:
            status = 404 if isinstance(error, _NotFound) else 400
            found = {"error": {"code": status, "message": str(error)}}
        if isinstance(found, Response):
            return found
        body = json.dumps(found, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
        return Response(body, status, _HEADERS, "application/json")

    return Route(path, serve)


def _text(request: Request, name: str) -> str:
    # Postgres takes no NUL in text.
    return request.query_params.get(name, "").replace("\0", "")[:1000]


def _number(request: Request, name: str) -> int:
    text = request.query_params.get(name, "0")
    if not re.fullmatch("[0-9]{1,12}", text):
        raise DataError(f"`{name}` must be a whole number, 0 or more.")
    return int(text)
