"""`POST /agui`. The protocol's package is imported at the first request, since most servers never get one."""

from importlib import import_module

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from teashi.doors.desk import Desk
from teashi.plumbing.threads import in_thread


def agui_routes(desk: Desk) -> list[BaseRoute]:
    async def run(request: Request) -> Response:
        await in_thread(lambda: import_module("teashi.agui.running"))
        from teashi.agui.running import run_agent

        return await run_agent(desk, request)

    return [Route("/agui", run, methods=["POST"])]
