"""What the handler knows of one request, and how its errors are sent."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

from a2a.server.context import ServerCallContext
from a2a.types import a2a_pb2 as pb
from a2a.utils import errors
from a2a.utils.proto_utils import validate_proto_required_fields
from google.protobuf.message import Message as ProtoMessage

from teashi.a2a.server.offload import Offload
from teashi.errors import DataError
from teashi.gate.access import Refusal, logger
from teashi.plumbing import redact
from teashi.plumbing.threads import in_thread
from teashi.tasks.types import Busy, NotAllowed, Unavailable, WrongState

T = TypeVar("T")
Reply = TypeVar("Reply", bound=ProtoMessage)


@dataclass(frozen=True, slots=True)
class Asked:
    """One request, on any transport."""

    notes: dict[str, Any]
    """Shared with the transport, which sets "caller", and sends the Refusal that the handler leaves as "refusal"."""
    headers: dict[str, str]
    url: str
    """The server's own URL."""
    offload: Offload

    @property
    def caller(self) -> str:
        return str(self.notes["caller"])

    @property
    def legacy(self) -> bool:
        """Whether the request is in A2A 0.3."""
        return self.headers.get("a2a-version", "").startswith("0")

    def context(self) -> ServerCallContext:
        return ServerCallContext(state={"asked": self, "headers": self.headers})

    async def read(self, work: Callable[[], T]) -> T:
        """Do work whose cost grows with the request, in a thread if the request is large."""
        return await in_thread(work) if self.offload.large else work()

    async def reply(self, build: Callable[[], Reply], *, heavy: bool) -> Reply:
        """Build what is handed to the SDK next. Nothing but `offload.to_loop()` may be awaited after this."""
        if not heavy:
            return build()
        built, size = await in_thread(lambda: (made := build(), made.ByteSize()))
        await self.offload.to_thread(size)
        return built


@asynccontextmanager
async def answering(params: ProtoMessage, context: ServerCallContext) -> AsyncIterator[Asked]:
    """Check the request, and let no error out but those meant for the caller. The SDK would send any error's text."""
    asked: Asked = context.state["asked"]
    try:
        validate_proto_required_fields(_without_data(params) if asked.offload.large else params)
        await asked.offload.to_loop()
        yield asked
    except errors.A2AError:
        raise
    except DataError as error:
        raise errors.InvalidParamsError(str(error)) from None
    except (WrongState, NotAllowed) as error:
        raise errors.UnsupportedOperationError(str(error)) from None
    except (Busy, Unavailable) as error:
        asked.notes["refusal"] = Refusal.of(error)
        raise errors.InternalError(str(error)) from None
    except Exception as error:
        logger.error("A request failed:\n%s", redact.trace(error))
        raise errors.InternalError("Internal error. The server's log has the details.") from None


def _without_data(params: ProtoMessage) -> ProtoMessage:
    """JSON data has no required fields, and the SDK would search every value of it for them."""
    if not isinstance(params, pb.SendMessageRequest):
        return params
    light = pb.SendMessageRequest()
    light.CopyFrom(params)
    for part in light.message.parts:
        if part.HasField("data"):
            part.data.bool_value = True
    return light
