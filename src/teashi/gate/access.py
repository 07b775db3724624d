"""Who is calling, and whether they may: the same on every transport."""

import hashlib
import inspect
import logging
import math
import time
from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import TypeAlias

from teashi.errors import ConfigError, DataError
from teashi.plumbing.redact import conceal, trace
from teashi.tasks.types import Busy, Unavailable

Authenticate: TypeAlias = Callable[[Mapping[str, str]], str | Awaitable[str | None] | None]

_BUCKETS = 10_000
_LONGEST_NAME = 200

logger = logging.getLogger("teashi.server")


class Refusal(Exception):
    """A request turned away, with the HTTP status that says why."""

    def __init__(self, status: int, message: str, retry_after: int | None = None, **details: object) -> None:
        super().__init__(message)
        self.status, self.retry_after, self.details = status, retry_after, details

    @classmethod
    def of(cls, error: Busy | Unavailable) -> "Refusal":
        return cls(429, str(error), error.retry_after) if isinstance(error, Busy) else cls(503, str(error), 1)


def token_name(token: str) -> str:
    """A caller's name for a token that was given none. The hash is slow, since the name is stored and shown."""
    return "token-" + hashlib.pbkdf2_hmac("sha256", token.encode(), b"teashi", 20_000).hex()[:16]


class Access:
    def __init__(
        self,
        tokens: Iterable[str] | Mapping[str, str],
        authenticate: Authenticate | None,
        rate: int,
        trust: Iterable[str] = (),
    ) -> None:
        """A mapping of `tokens` gives each one's caller. `rate` is requests a minute for each caller."""
        self._callers: dict[bytes, str] = {}
        for token in [tokens] if isinstance(tokens, str) else tokens:
            if not token or not all("!" <= character <= "~" for character in token):
                raise ConfigError("A token is empty, or has a space or a character outside ASCII.")
            conceal(token)
            self._callers[_digest(token)] = tokens[token] if isinstance(tokens, Mapping) else token_name(token)
        self._authenticate, self._rate = authenticate, rate
        self._buckets: dict[tuple[str, str], tuple[float, float]] = {}
        self.has_tokens = bool(self._callers)
        self.required = self.has_tokens or authenticate is not None
        self._trusted = frozenset([trust] if isinstance(trust, str) else trust)
        if authenticate is None and (unknown := self._trusted - set(self._callers.values())):
            raise ConfigError(f"{min(unknown)!r} cannot be trusted, since no token has that name.")

    def person(self, caller: str, claimed: object) -> str:
        """Who is behind a request: whom a trusted caller says that it acts for, and otherwise the caller."""
        if not caller or caller not in self._trusted or claimed in (None, ""):
            return caller
        if not (isinstance(claimed, str) and claimed.isprintable() and len(claimed) <= _LONGEST_NAME):
            raise DataError(f"A user's name must be text of at most {_LONGEST_NAME} printable characters.")
        return claimed

    async def admit(self, headers: Mapping[str, str], address: str) -> str:
        """The caller's name, which is empty when the server has no authentication. Raises Refusal."""
        caller = await self._identify(headers) if self.required else None
        self._count(("caller", caller) if caller else ("address", address))
        if self.required and not caller:
            raise Refusal(401, "This agent needs valid credentials. Its card says which.")
        return caller or ""

    async def _identify(self, headers: Mapping[str, str]) -> str | None:
        scheme, _, token = headers.get("authorization", "").partition(" ")
        # Looked up by digest, so that the time taken tells nothing of the token.
        if scheme.lower() == "bearer" and (known := self._callers.get(_digest(token.strip()))):
            return known
        if self._authenticate is None:
            return None
        try:
            caller: object = self._authenticate(headers)
            caller = await caller if inspect.isawaitable(caller) else caller
            # True would make every user one caller, each seeing the others' tasks.
            if caller and not isinstance(caller, str):
                raise TypeError(f"authenticate returned a {type(caller).__name__}, not the caller's name or None")
        except Exception as error:
            logger.error("The authentication function failed:\n%s", trace(error))
            return None
        return caller if isinstance(caller, str) else None

    def _count(self, who: tuple[str, str]) -> None:
        """A token bucket that holds a minute's requests."""
        clock = time.monotonic()
        left, then = self._buckets.pop(who, (self._rate, clock))
        left = min(self._rate, left + (clock - then) * self._rate / 60)
        self._buckets[who] = (left - 1 if left >= 1 else left, clock)
        if len(self._buckets) > _BUCKETS:
            del self._buckets[next(iter(self._buckets))]
        if left < 1:
            wait = math.ceil((1 - left) * 60 / self._rate)
            raise Refusal(429, f"The limit is {self._rate} requests a minute. Try again in {wait} s.", wait)


def _digest(token: str) -> bytes:
    return hashlib.sha256(token.encode(errors="replace")).digest()
