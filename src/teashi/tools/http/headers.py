"""The headers of an HTTP tool: the same for everyone, or each person's own."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any, TypeAlias

from teashi.errors import ConfigError, ToolError
from teashi.plumbing.redact import conceal_for_now
from teashi.plumbing.threads import call_any
from teashi.plumbing.variables import checked_headers
from teashi.tools.context import Context

Headers: TypeAlias = Mapping[str, str] | Callable[[Context[Any]], Mapping[str, str] | Awaitable[Mapping[str, str]]]


def declared_headers(headers: Headers | None) -> Headers:
    return headers if callable(headers) else checked_headers(headers)


async def headers_for(headers: Headers, context: Context[Any]) -> Mapping[str, str]:
    if not callable(headers):
        return headers
    given = await call_any(headers, context)
    if not isinstance(given, Mapping):
        raise ToolError("There are no credentials for this user, so nothing was sent.")
    try:
        return checked_headers(given, conceal_for_now)
    except ConfigError as error:  # one person's bad token fails their call, not the agent
        raise ToolError(f"Nothing was sent. {error}") from None
