"""The gRPC transport, for 1.0 and 0.3, behind the same access rules as HTTP."""

import inspect
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from contextvars import ContextVar
from typing import Any

import grpc
from a2a.compat.v0_3 import a2a_v0_3_pb2_grpc
from a2a.compat.v0_3.grpc_handler import CompatGrpcHandler
from a2a.server.context import ServerCallContext
from a2a.server.request_handlers.grpc_handler import GrpcHandler, GrpcServerCallContextBuilder
from a2a.types import a2a_pb2_grpc
from a2a.utils.errors import A2AError, VersionNotSupportedError

from teashi.a2a.server.calls import Asked
from teashi.a2a.server.handler import Handler
from teashi.a2a.server.offload import Offload
from teashi.errors import ConfigError
from teashi.gate.access import Access, Refusal

_CODES = {
    401: grpc.StatusCode.UNAUTHENTICATED,
    429: grpc.StatusCode.RESOURCE_EXHAUSTED,
    503: grpc.StatusCode.UNAVAILABLE,
}
_call: ContextVar[Asked] = ContextVar("call")


class _Admitted(GrpcServerCallContextBuilder):
    """The SDK builds contexts synchronously, too late to authenticate, so this hands it the one made on admission."""

    def build(self, context: Any) -> ServerCallContext:
        return _call.get().context()


class _Servicer:
    """Stands in for one of the SDK's servicers, and admits each call before passing it on."""

    def __init__(self, inner: GrpcHandler | CompatGrpcHandler, version: str, access: Access, url: str) -> None:
        self._inner, self._version, self._access, self._url = inner, version, access, url
        self._abort_with_a2a_error = inner.abort_context
        inner.abort_context = self._abort  # type: ignore[method-assign]

    def __getattr__(self, name: str) -> Callable[[Any, Any], Awaitable[Any] | AsyncIterator[Any]]:
        method = getattr(self._inner, name)

        async def unary(request: Any, context: Any) -> Any:
            offload = await self._admit(request, context)
            return await offload.run(method(request, context))

        async def stream(request: Any, context: Any) -> AsyncIterator[Any]:
            offload = await self._admit(request, context)
            async for reply in offload.each(method(request, context)):
                yield reply

        return stream if inspect.isasyncgenfunction(method) else unary

    async def _admit(self, request: Any, context: Any) -> Offload:
        headers = {name: value for name, value in context.invocation_metadata() if isinstance(value, str)}
        try:
            caller = await self._access.admit(headers, context.peer().rpartition(":")[0])
        except Refusal as refusal:
            await context.abort(_CODES[refusal.status], str(refusal))
        version = headers["a2a-version"] = headers.get("a2a-version") or self._version
        _call.set(Asked({"caller": caller}, headers, self._url, Offload(request.ByteSize())))
        if version.partition(".")[0] != self._version[0]:
            await self._abort(VersionNotSupportedError(f"This service speaks A2A {self._version}."), context)
        return _call.get().offload

    async def _abort(self, error: A2AError, context: Any) -> None:
        await _call.get().offload.to_loop()
        if refusal := _call.get().notes.get("refusal"):
            await context.abort(_CODES[refusal.status], str(refusal))
        await self._abort_with_a2a_error(error, context)


@asynccontextmanager
async def grpc_listening(
    handler: Handler, access: Access, address: str, url: str, max_bytes: int
) -> AsyncIterator[int]:
    """Serve on `address` and yield the port. `url` is where HTTP is served, for the extended card."""
    # With gRPC's default of SO_REUSEPORT, a second server would silently get half the calls.
    server = grpc.aio.server(options=[("grpc.max_receive_message_length", max_bytes), ("grpc.so_reuseport", 0)])
    current = _Servicer(GrpcHandler(handler, _Admitted()), "1.0", access, url)
    legacy = _Servicer(CompatGrpcHandler(handler, _Admitted()), "0.3", access, url)
    a2a_pb2_grpc.add_A2AServiceServicer_to_server(current, server)  # type: ignore[no-untyped-call]
    a2a_v0_3_pb2_grpc.add_A2AServiceServicer_to_server(legacy, server)  # type: ignore[no-untyped-call]
    try:
        port = server.add_insecure_port(address)
    except RuntimeError:
        raise ConfigError(f"Cannot listen for gRPC on {address}. Choose another with --grpc-port.") from None
    await server.start()
    try:
        yield port
    finally:
        await server.stop(1)
