"""One way of talking to a worker, whichever binding and version its card offers."""

import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from typing import Any, Protocol

import aiohttp
import httpx2
from a2a.client import ClientCallContext, ClientConfig, ClientFactory
from a2a.types import a2a_pb2 as pb
from a2a.utils.errors import A2AError, MethodNotFoundError, UnsupportedOperationError, VersionNotSupportedError
from google.protobuf.json_format import Error as ProtoError
from google.protobuf.json_format import MessageToDict
from yarl import URL

from teashi.a2a.client import http
from teashi.a2a.client.card import POLLING, Card, Route
from teashi.a2a.client.http import Unreachable, WorkerAccess, WorkerRefused
from teashi.a2a.client.polling import PollingConnection
from teashi.a2a.parts import TABLE
from teashi.core import tracing
from teashi.errors import ToolError
from teashi.plumbing.redact import mask, wire


class WorkerConnection(Protocol):
    """Every method raises Unreachable or WorkerRefused."""

    streams: bool

    def send(self, message: pb.Message) -> AsyncIterator[pb.StreamResponse]: ...

    def subscribe(self, task_id: str) -> AsyncIterator[pb.StreamResponse]: ...

    async def get(self, task_id: str) -> pb.Task: ...

    async def cancel(self, task_id: str) -> None: ...

    async def close(self) -> None: ...


def connect(access: WorkerAccess, card: Card, route: Route) -> WorkerConnection:
    return PollingConnection(access, route.url) if route.binding == POLLING else SdkConnection(access, card, route)


class SdkConnection:
    """JSON-RPC, HTTP+JSON and gRPC, in 1.0 and 0.3, through a2a-sdk."""

    def __init__(self, access: WorkerAccess, card: Card, route: Route) -> None:
        self.streams = route.streaming
        self._url = route.url
        # Another framework may leave its answer in the history. A teashi would only echo the request there.
        self._history = 0 if TABLE in card.input_modes else None
        self._grpc = route.binding == "GRPC"
        # HTTP gets these in `http.send`.
        self._metadata = access.headers_for(route.url) | tracing.inject() if self._grpc else {}
        config = ClientConfig(
            httpx_client=httpx2.AsyncClient(transport=_Transport(access), trust_env=False),
            grpc_channel_factory=_channel,
            supported_protocol_bindings=[route.binding],
        )
        interface = pb.AgentInterface(
            url=route.url, protocol_binding=route.binding, protocol_version=route.version, tenant=route.tenant
        )
        capabilities = pb.AgentCapabilities(streaming=route.streaming, extended_agent_card=card.extended)
        try:
            factory = ClientFactory(config)
        except ImportError:
            raise WorkerRefused(
                f'{route.url} speaks gRPC. Run `pip install ".[grpc]"` in the teashi checkout.'
            ) from None
        self._client = factory.create(pb.AgentCard(supported_interfaces=[interface], capabilities=capabilities))

    async def send(self, message: pb.Message) -> AsyncIterator[pb.StreamResponse]:
        # A follow-up blocks: returning at once could give the task as it was, still waiting for this very message.
        configuration = pb.SendMessageConfiguration(
            return_immediately=not self.streams and not message.task_id, history_length=self._history
        )
        request = pb.SendMessageRequest(message=message, configuration=configuration)
        with self._translated():
            async for event in self._client.send_message(self._logged(">", request), context=self._context()):
                yield self._logged("<", event)

    async def subscribe(self, task_id: str) -> AsyncIterator[pb.StreamResponse]:
        with self._translated():
            async for event in self._client.subscribe(pb.SubscribeToTaskRequest(id=task_id), context=self._context()):
                yield self._logged("<", event)

    async def get(self, task_id: str) -> pb.Task:
        with self._translated():
            task = await self._client.get_task(pb.GetTaskRequest(id=task_id), context=self._context())
        self._logged("<", task)
        return task

    async def cancel(self, task_id: str) -> None:
        with self._translated():
            await self._client.cancel_task(pb.CancelTaskRequest(id=task_id), context=self._context())

    async def extended_card(self) -> dict[str, Any]:
        with self._translated():
            card = await self._client.get_extended_agent_card(pb.GetExtendedAgentCardRequest(), context=self._context())
        return MessageToDict(card)

    async def close(self) -> None:
        await self._client.close()

    def _context(self) -> ClientCallContext:
        return ClientCallContext(service_parameters=dict(self._metadata))

    def _logged(self, direction: str, message: Any) -> Any:
        if self._grpc and wire.isEnabledFor(logging.DEBUG):
            wire.debug("%s gRPC %s %s", direction, self._url, mask(str(MessageToDict(message)))[:20_000])
        return message

    @contextmanager
    def _translated(self) -> Iterator[None]:
        try:
            yield
        except ToolError:
            raise
        except A2AError as error:
            text = mask(f"{self._url} answered: {str(error)[:500]}")
            # The SDK keeps a gRPC status only in its message.
            if str(error).startswith("gRPC Error UNAVAILABLE"):
                raise Unreachable(f"Cannot reach {self._url} over gRPC. Is the agent running?") from error
            unknown = isinstance(error, MethodNotFoundError | UnsupportedOperationError | VersionNotSupportedError)
            raise WorkerRefused(text, 501 if unknown else 0) from error
        except (ProtoError, ValueError, TypeError, KeyError, RecursionError) as error:
            raise WorkerRefused(mask(f"The reply from {self._url} is not valid A2A: {str(error)[:300]}")) from error


def _channel(address: str) -> Any:
    import grpc

    url = URL(address)
    target = f"{url.host_subcomponent}:{url.port}"
    options = [("grpc.max_receive_message_length", http.LARGEST_REPLY)]
    if url.scheme == "https":
        return grpc.aio.secure_channel(target, grpc.ssl_channel_credentials(), options)
    return grpc.aio.insecure_channel(target, options)


class _Transport(httpx2.AsyncBaseTransport):
    """Puts the SDK's requests on the connections that teashi keeps, which costs less than a client of its own."""

    def __init__(self, access: WorkerAccess) -> None:
        self._access = access

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        own = ("host", "content-length", "connection", "accept-encoding", "user-agent")
        headers = {name: value for name, value in request.headers.items() if name not in own}
        response = await http.send(self._access, request.method, str(request.url), request.content, headers)
        kind = {"content-type": response.headers.get("Content-Type", "")}
        return httpx2.Response(response.status, headers=kind, stream=_Body(response))


class _Body(httpx2.AsyncByteStream):
    def __init__(self, response: aiohttp.ClientResponse) -> None:
        self._response = response

    def __aiter__(self) -> AsyncIterator[bytes]:
        return http.chunks(self._response)

    async def aclose(self) -> None:
        self._response.release()
