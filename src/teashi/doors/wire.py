"""What the doors' HTTP has in common: reading a body, streaming events, and which errors a caller may read."""

from collections.abc import AsyncIterator
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from sse_starlette import EventSourceResponse
from starlette.responses import Response

from teashi.errors import DataError
from teashi.gate.access import Refusal, logger
from teashi.plumbing.redact import mask, trace
from teashi.tasks.types import Busy, NotAllowed, Unavailable, WrongState

Body = TypeVar("Body", bound=BaseModel)

# No text is sent until it has been checked, and proxies drop a connection that is silent for a minute.
_PING_SECONDS = 10
# Longer than running turns get when the server is stopped, so that the stream can say how they ended.
_SHUTDOWN_SECONDS = 12
_STATUSES = {DataError: 400, NotAllowed: 403, WrongState: 409}


def read_body(shape: type[Body], body: bytes) -> Body:
    try:
        return shape.model_validate_json(body)
    except ValidationError as error:
        # A union reports an error for each alternative. The deepest is from the one that the sender most likely meant.
        fault = max(error.errors(include_input=False), key=lambda each: len(each["loc"]))
        place = ".".join(str(step) for step in fault["loc"] if "[" not in str(step))
        raise DataError(f"{place or 'The request'}: {fault['msg'][:300]}.") from None


def refusal_for(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, Busy | Unavailable):
        return Refusal.of(error)
    if status := next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), None):
        return Refusal(status, mask(str(error)))
    logger.error("A request failed:\n%s", trace(error))
    return Refusal(500, "Internal error. The server's log has the details.")


def event_stream(events: AsyncIterator[bytes]) -> Response:
    return EventSourceResponse(events, ping=_PING_SECONDS, sep="\n", shutdown_grace_period=_SHUTDOWN_SECONDS)
