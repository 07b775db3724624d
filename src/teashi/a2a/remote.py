"""An agent at an A2A URL, as a tool."""

import base64
import re
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote, urlsplit

from teashi.a2a.client.cycle import check_depth
from teashi.errors import ConfigError, ToolError
from teashi.plumbing.redact import conceal, mask
from teashi.tools.agents import agent_tool

if TYPE_CHECKING:
    from teashi.a2a.client.card import Card
    from teashi.a2a.client.http import WorkerAccess
    from teashi.data.values.value import Value
    from teashi.tools.context import Context
    from teashi.tools.tool import Tool

_CARD_LIFETIME = 60.0


class RemoteAgent:
    """Put it in an agent's `tools`. Its card is read when the agent runs, and kept for a minute.

    Args:
        url: The agent's address, or its card's.
        name: The tool's name, in place of the card's.
        description: In place of the card's description and skills.
        examples: Requests that the agent is good for, in place of the card's.
        token: A bearer token or API key. It is sent to the origin of `url` and to no other.
        timeout: Seconds that a task may take before it is cancelled.
        share: Whether files and tables are sent along. Left out, they are sent only to a loopback address.
        allow_private_urls: Fetch the file URLs in its answers even if they lead to other private addresses.
    """

    def __init__(
        self,
        url: str,
        *,
        name: str | None = None,
        description: str | None = None,
        examples: Sequence[str] | None = None,
        token: str | None = None,
        timeout: float = 1800,
        share: bool | None = None,
        allow_private_urls: bool = False,
    ) -> None:
        self._token = (token or "").strip()
        conceal(self._token)
        self._url, self._basic = _split(url)
        if not (self._token.isascii() and self._token.isprintable()):
            raise ConfigError(f"The token for {self._url} has characters that an HTTP header cannot hold.")
        if timeout <= 0:
            raise ConfigError(f"The timeout for {self._url} must be a positive number of seconds.")
        self._name, self._description = name, description
        self._examples = [examples] if isinstance(examples, str) else examples
        self._timeout, self._share, self._allow_private_urls = timeout, share, allow_private_urls
        self._found: Any = None
        self._expires = 0.0
        self._bound: tuple[Any, list[Tool]] = (None, [])

    def __repr__(self) -> str:
        return f"RemoteAgent({mask(self._url)!r})"

    async def discover(self) -> Any:
        """What the card says, as JSON."""
        if time.monotonic() >= self._expires:
            from pydantic_core import to_jsonable_python

            self._found = to_jsonable_python(await self._fetch())
            self._expires = time.monotonic() + _CARD_LIFETIME
        return self._found

    def bind(self, found: Any) -> "Sequence[Tool]":
        """The one tool that delegates to this agent."""
        if found != self._bound[0]:
            self._bound = found, [self._tool(found)]
        return self._bound[1]

    async def _fetch(self) -> "Card":
        from teashi.a2a.client.card import POLLING, fetch_card, read_card

        card = await fetch_card(self._access(), self._timeout)
        if card.extended and self._token and card.routes[0].binding != POLLING:
            import asyncio

            from yarl import URL

            from teashi.a2a.client.connection import SdkConnection

            # The public card is enough to work with; the extended one may list more skills.
            with suppress(ToolError, TimeoutError):
                connection = SdkConnection(self._access(card.key_header), card, card.routes[0])
                try:
                    more = read_card(await asyncio.wait_for(connection.extended_card(), 10), URL(self._url))
                finally:
                    await connection.close()
                card = replace(card, description=more.description, examples=more.examples)
        return card

    def _access(self, key_header: str = "") -> "WorkerAccess":
        from teashi.a2a.client.http import WorkerAccess

        if self._token:
            return WorkerAccess(
                self._url, {key_header: self._token} if key_header else _authorization("Bearer", self._token)
            )
        return WorkerAccess(self._url, _authorization("Basic", self._basic))

    def _tool(self, found: Any) -> "Tool":
        from pydantic_core import to_json

        from teashi.a2a.client.card import Card
        from teashi.a2a.client.worker import Worker
        from teashi.plumbing import codec

        card = codec.decode(Card, to_json(found))
        name, access = self._name or card.name, self._access(card.key_header)
        worker = Worker(name, card, access, self._timeout, self._share, self._allow_private_urls)

        async def send(request: str, values: "list[Value]", context: "Context") -> Any:
            from teashi.a2a.client.delegation import Delegation

            try:
                return await Delegation(worker, request, values, context).run()
            except ToolError:
                self._expires = 0.0  # The agent may have moved, or gone.
                raise

        examples = card.examples if self._examples is None else self._examples
        tool = agent_tool(name, self._description or card.description or card.name, examples, send)

        async def call(arguments: dict[str, Any], context: "Context") -> Any:
            check_depth(context.scope.depth)
            return await tool.call(arguments, context)

        return replace(tool, call=call)


def _split(url: str) -> tuple[str, str]:
    """The URL without its user and password, and those as Basic credentials."""
    try:
        parts = urlsplit(url.strip())
        valid = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        valid = False
    if not valid:
        raise ConfigError(f"{mask(url)!r} is not an agent's address. Write one such as http://localhost:3001.")
    user, _, host = parts.netloc.rpartition("@")
    basic = base64.b64encode(unquote(user).encode()).decode()
    for secret in (basic, *re.findall(r"(?i)(?:key|token|secret|sig|code)=([^&]+)", parts.query)):
        conceal(secret)
    return parts._replace(netloc=host, fragment="").geturl(), basic


def _authorization(scheme: str, credentials: str) -> dict[str, str]:
    return {"Authorization": f"{scheme} {credentials}"} if credentials else {}
