"""An agent at an A2A URL, as a tool."""

import base64
import re
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote, urlsplit

from teashi.errors import ConfigError, ToolError
from teashi.plumbing.redact import conceal, conceal_for_now, mask
from teashi.plumbing.threads import call_any
from teashi.tools.agents import agent_tool

if TYPE_CHECKING:
    from teashi.a2a.client.card import Card
    from teashi.a2a.client.http import WorkerAccess
    from teashi.a2a.client.worker import Worker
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
        token: A bearer token or API key. It is sent to the origin of `url` and to no other. A function of the
            Context gives each person's own; the card is then read without one.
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
        token: "str | Callable[[Context[Any]], str | Awaitable[str]] | None" = None,
        timeout: float = 1800,
        share: bool | None = None,
        allow_private_urls: bool = False,
    ) -> None:
        self._token_for = token if callable(token) else None
        self._token = token.strip() if isinstance(token, str) else ""
        conceal(self._token)
        self._url, self._basic = _split(url)
        if not _fits_header(self._token):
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

    @property
    def known_name(self) -> str | None:
        """The name that it was given, or that its card had when it was last read."""
        return self._name or (self._found["name"] if self._found else None)

    def forget_card(self) -> None:
        """Have the next `discover` ask the agent again."""
        self._expires = 0.0

    async def discover(self) -> Any:
        """What the card says, as JSON."""
        if time.monotonic() >= self._expires:
            from pydantic_core import to_jsonable_python

            try:
                self._found = to_jsonable_python(await self._fetch())
            except ToolError as error:
                if not self.known_name:
                    raise
                raise ToolError(f"{self.known_name}: {error}") from None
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

    def _access(self, key_header: str = "", token: str = "") -> "WorkerAccess":
        from teashi.a2a.client.http import WorkerAccess

        if token := token or self._token:
            return WorkerAccess(self._url, {key_header: token} if key_header else _authorization("Bearer", token))
        return WorkerAccess(self._url, _authorization("Basic", self._basic))

    async def _as_user(self, worker: "Worker", context: "Context") -> "Worker":
        if self._token_for is None:
            return worker
        token = await call_any(self._token_for, context)
        if not isinstance(token, str) or not (token := token.strip()) or not _fits_header(token):
            raise ToolError(f"There is no usable token for {worker.name} for this user, so nothing was sent.")
        conceal_for_now(token)
        return replace(worker, access=self._access(worker.card.key_header, token))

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
                return await Delegation(await self._as_user(worker, context), request, values, context).run()
            except ToolError:
                self.forget_card()  # The agent may have moved, or gone.
                raise

        examples = card.examples if self._examples is None else self._examples
        return agent_tool(name, self._description or card.description or card.name, examples, send)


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
    credentials = f"{user}:" if user and ":" not in user else user  # Basic needs the colon, even with no password
    basic = base64.b64encode(unquote(credentials).encode()).decode()
    for secret in (basic, *re.findall(r"(?i)(?:key|token|secret|sig|code)=([^&]+)", parts.query)):
        conceal(secret)
    return parts._replace(netloc=host, fragment="").geturl(), basic


def _fits_header(token: str) -> bool:
    return token.isascii() and token.isprintable()


def _authorization(scheme: str, credentials: str) -> dict[str, str]:
    return {"Authorization": f"{scheme} {credentials}"} if credentials else {}
