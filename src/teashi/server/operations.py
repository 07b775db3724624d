"""The routes that belong to no protocol: health, metrics and erasure."""

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route

from teashi.doors.visitor import identify
from teashi.errors import DataError
from teashi.gate.access import Access, Refusal
from teashi.gate.guard import refusal_response
from teashi.tasks.service import Service


def operation_routes(service: Service, access: Access) -> list[BaseRoute]:
    async def health(request: Request) -> Response:
        return JSONResponse({"status": "ok"})

    async def readiness(request: Request) -> Response:
        return JSONResponse({"status": "ok"}) if await service.ready() else JSONResponse({"status": "unavailable"}, 503)

    async def metrics(request: Request) -> Response:
        return Response(generate_latest(service.metrics.registry), headers={"Content-Type": CONTENT_TYPE_LATEST})

    async def erase(request: Request) -> Response:
        try:
            owner = identify(request, access).person
        except DataError as fault:
            return refusal_response(Refusal(400, str(fault)))
        if await service.erase(owner, request.path_params["id"]):
            return Response(status_code=204)
        error = {"code": 404, "status": "NOT_FOUND", "message": "You have no conversation with that id."}
        return JSONResponse({"error": error}, 404)

    return [
        Route("/healthz", health),
        Route("/readyz", readiness),
        Route("/metrics", metrics),
        Route("/conversations/{id:path}", erase, methods=["DELETE"]),
    ]
