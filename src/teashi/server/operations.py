"""The routes that belong to no protocol: health, metrics and erasure."""

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route

from teashi.tasks.service import Service


def operation_routes(service: Service) -> list[BaseRoute]:
    async def health(request: Request) -> Response:
        return JSONResponse({"status": "ok"})

    async def readiness(request: Request) -> Response:
        return JSONResponse({"status": "ok"}) if await service.ready() else JSONResponse({"status": "unavailable"}, 503)

    async def metrics(request: Request) -> Response:
        return Response(generate_latest(service.metrics.registry), headers={"Content-Type": CONTENT_TYPE_LATEST})

    async def erase(request: Request) -> Response:
        if await service.erase(request.state.caller, request.path_params["id"]):
            return Response(status_code=204)
        error = {"code": 404, "status": "NOT_FOUND", "message": "You have no conversation with that id."}
        return JSONResponse({"error": error}, 404)

    return [
        Route("/healthz", health),
        Route("/readyz", readiness),
        Route("/metrics", metrics),
        Route("/conversations/{id:path}", erase, methods=["DELETE"]),
    ]
