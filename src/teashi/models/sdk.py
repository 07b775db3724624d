"""What the models that go through their makers' SDKs have in common."""

import asyncio
import json
import logging
import os
import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from hashlib import sha256
from importlib import import_module
from typing import Any, ClassVar
from urllib.parse import urlsplit

import httpx2

from teashi.core.messages import AssistantMessage
from teashi.core.model import OnDelta, Reply, Request
from teashi.errors import ConfigError
from teashi.models.aliases import aliased, restored
from teashi.models.failures import (
    BROKEN,
    SILENCES,
    TIMED_OUT,
    UNREACHABLE,
    Failure,
    ModelEndpoint,
    doing_without,
    in_band,
    overdue,
    retrying,
)
from teashi.models.recovery.drafts import Drafts
from teashi.models.recovery.reply import RawReply, recover
from teashi.models.settings import check_limits, checked_key, checked_url, model_headers
from teashi.models.truncation import cut_notice, was_cut
from teashi.plumbing import net
from teashi.plumbing.redact import mask, wire

Body = dict[str, Any]
_LASTING = {"temperature", "stale_thinking"}
"""Refusals that hold for every request to a model, and so are remembered."""
_SIGN_IN = ("azure.", "botocore.", "google.auth.")
_LONGEST_REPLY = 16_000_000


class SdkModel(ABC):
    """The arguments mean what they do for OpenAIChat. Replies are always streamed, and the SDK loads at first use."""

    _MODULE: ClassVar[str]
    _EXTRA: ClassVar[str]
    _URL: ClassVar[str]
    _URL_VARIABLE: ClassVar[str]
    _VERSIONS: ClassVar[tuple[str, ...]] = ()
    """Ends of a base URL that the SDK would add a second time."""
    _KEY_VARIABLES: ClassVar[tuple[str, ...]]
    """Errors name the first. The last that is set wins, as in the SDK."""
    _CONTEXT_TOKENS: ClassVar[int]
    _REFUSALS: ClassVar[dict[str, str]]
    """What a request can do without, with the words by which the provider refuses it."""
    _NEEDS_KEY: ClassVar[bool] = True
    _ASCII_ARGUMENTS: ClassVar[bool] = False

    def __init__(
        self,
        model: str,
        *,
        base_url: str | None = None,
        api_key: str | None = None,
        context_tokens: int | None = None,
        temperature: float | None = None,
        max_tokens: int | None = None,
        timeout: float = 600,
        retries: int = 4,
        headers: Mapping[str, str] | None = None,
        extra_body: Mapping[str, Any] | None = None,
    ) -> None:
        self._context_tokens = self._CONTEXT_TOKENS if context_tokens is None else context_tokens
        check_limits(model, self._context_tokens, max_tokens, timeout, retries)
        usual = (os.environ.get(self._URL_VARIABLE) or self._URL).strip().rstrip("/")
        given = (base_url or usual).strip().rstrip("/")
        root, _, end = given.rpartition("/")
        self._version = end if end in self._VERSIONS else None
        self._url = root if self._version else given
        checked_url(self._url)
        if self._NEEDS_KEY and not api_key and (given == usual or self._url in (usual, self._URL)):
            api_key = next(filter(None, map(os.environ.get, reversed(self._KEY_VARIABLES))), None)
        self._key = checked_key(api_key)
        self._endpoint = ModelEndpoint(model, mask(self._url), self._KEY_VARIABLES[0])
        self._provider = f"{self._MODULE} {self._endpoint.url} {model}"
        self._temperature, self._max_tokens, self._timeout, self._retries = temperature, max_tokens, timeout, retries
        self._headers, self._extra = model_headers(headers), dict(extra_body or {})
        self._refused: frozenset[str] = frozenset()
        self._sdk: Any = None
        self._connected: tuple[httpx2.AsyncClient, Any] | None = None

    @property
    def name(self) -> str:
        return self._endpoint.model

    @property
    def context_tokens(self) -> int:
        return self._context_tokens

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.name!r})"

    async def complete(self, request: Request, on_delta: OnDelta | None = None) -> Reply:
        client = await self._client()
        sent = aliased(request) if self._ASCII_ARGUMENTS else request
        drafts = Drafts(on_delta, sent) if on_delta else None
        ask = partial(self._ask, client, sent, drafts or _ignore)
        reply = recover(await retrying(ask, self._endpoint, self._retries), sent)
        if drafts:
            drafts.settle(reply)
        if self._url != self._URL and was_cut(sent, reply.usage):  # the makers' own servers refuse, and never cut
            reply = replace(reply, notices=(cut_notice(self.name, reply.usage),))
        return reply if sent is request else restored(reply, request)

    def _client_options(self, http: httpx2.AsyncClient, api_key: str) -> Body:
        """Anthropic's and OpenAI's clients take the same ones."""
        return {
            "api_key": api_key,
            "base_url": self._url,
            "http_client": http,
            "default_headers": self._headers,
            "timeout": self._timeout,
            "max_retries": 0,
        }

    @abstractmethod
    def _connect(self, http: httpx2.AsyncClient, api_key: str) -> Any:
        """The SDK's client, with its own retries off."""

    @abstractmethod
    def _body(self, request: Request, refused: frozenset[str]) -> Body: ...

    @abstractmethod
    async def _stream(self, client: Any, body: Body, on_delta: OnDelta) -> RawReply: ...

    def _kept(self, message: AssistantMessage) -> dict[str, Any]:
        """What this very model wants back with the message."""
        return message.replay.data if message.replay and message.replay.provider == self._provider else {}

    async def _client(self) -> Any:
        if self._NEEDS_KEY and not self._key and self._url == self._URL:
            raise ConfigError(f"Model {self.name} needs an API key. Set {self._endpoint.key_variable}.")
        if self._sdk is None:
            try:
                self._sdk = await asyncio.to_thread(import_module, self._MODULE)
            except ImportError:
                raise ConfigError(
                    f'Model {self.name} needs its maker\'s SDK. Run `pip install ".[{self._EXTRA}]"` in the checkout.'
                ) from None
        local = net.is_loopback(urlsplit(self._url).hostname or "")
        http = net.per_loop(_direct if local else _proxied, httpx2.AsyncClient.aclose)
        connected = self._connected
        if connected is None or connected[0] is not http:
            # Given no key, an SDK would send whichever one it finds in the environment.
            self._connected = connected = http, self._connect(http, self._key or "none")
        return connected[1]

    async def _ask(self, client: Any, request: Request, on_delta: OnDelta) -> RawReply:
        refused = self._refused
        while True:
            body = self._body(request, refused)
            if logged := wire.isEnabledFor(logging.DEBUG):
                wire.debug("POST %s %s", self._endpoint.url, mask(json.dumps(body, ensure_ascii=False, default=repr)))
            try:
                async with asyncio.timeout(self._timeout * SILENCES):
                    raw = await self._stream(client, body, _bounded(on_delta))
            except Exception as error:
                if (failure := self._failure(error)) is None:
                    raise
                on_delta("discard", "")
                if not (more := doing_without(failure, self._REFUSALS, refused, partial(self._body, request))):
                    raise failure from None
                refused = more
            else:
                # If all thinking had to go, then dropping only the stale blocks did not help, and is not remembered.
                if "thinking" not in refused:
                    self._refused = refused & _LASTING
                if logged:
                    wire.debug("reply from %s %s", self._endpoint.url, mask(repr(raw)))
                return raw

    def _failure(self, error: Exception) -> Failure | None:
        """None for an error that is not the server's or the network's."""
        if isinstance(error, Failure):
            return error
        if isinstance(error, TimeoutError):
            return overdue(self._timeout * SILENCES)
        for cause in (error, error.__cause__):
            if type(cause).__module__.startswith(_SIGN_IN) or "could not resolve credentials" in str(cause).lower():
                return Failure(401, str(cause))
            if isinstance(cause, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.ProxyError):
                return Failure(UNREACHABLE, str(cause))
            if isinstance(cause, httpx2.TimeoutException):
                return Failure(TIMED_OUT, f"nothing came for {self._timeout:g} s")
            if isinstance(cause, httpx2.HTTPError | json.JSONDecodeError):
                return Failure(BROKEN, str(cause))
        if isinstance(error, LookupError | TypeError | AttributeError):  # the SDKs do not check a stream's shape
            return Failure(200, repr(error))
        if not type(error).__module__.startswith(self._MODULE):
            return None
        body = getattr(error, "body", None) or getattr(error, "details", None) or str(error)
        status = getattr(error, "status_code", None) or getattr(error, "code", None)
        if not isinstance(status, int) or status == 200:  # reported inside the stream
            return in_band(body)
        detail = body if isinstance(body, str) else json.dumps(body, ensure_ascii=False, default=str)
        return Failure(status, detail, getattr(getattr(error, "response", None), "headers", None))


def in_order(kept: list[Any], text: list[Body], calls: list[Body]) -> list[Body]:
    """A message's items as the model wrote them. `kept` has its reasoning, and "text" or "call" for the others."""
    items: list[Body] = []
    for item in kept:
        source = text if item == "text" else calls if item == "call" else [item]
        items += source[:1]
        del source[:1]
    return items + text + calls


def portable_id(call_id: str) -> str:
    """An id that every provider accepts, as the call may have been made by another."""
    return call_id if re.fullmatch(r"[A-Za-z0-9_-]{1,64}", call_id) else sha256(call_id.encode()).hexdigest()[:24]


# Neither follows redirects: httpx would take `x-api-key` along to another origin.
def _direct() -> httpx2.AsyncClient:
    return httpx2.AsyncClient(trust_env=False)


def _proxied() -> httpx2.AsyncClient:
    try:
        return httpx2.AsyncClient()
    except ImportError:
        raise ConfigError(net.NO_SOCKS) from None


def _bounded(on_delta: OnDelta) -> OnDelta:
    size = 0

    def count(kind: Any, text: str) -> None:
        nonlocal size
        if (size := size + len(text)) > _LONGEST_REPLY:
            raise Failure(200, f"it is longer than {_LONGEST_REPLY:,} characters")
        on_delta(kind, text)

    return count


def _ignore(kind: str, text: str) -> None:
    pass
