"""The model on any Chat Completions server."""

import base64
import os
from collections.abc import Mapping
from copy import copy
from dataclasses import replace
from typing import Any, Literal

import aiohttp
from yarl import URL

from teashi.core.model import Model, OnDelta, Reply, Request
from teashi.errors import ConfigError
from teashi.models import presets
from teashi.models.aliases import restored
from teashi.models.chat import ollama
from teashi.models.chat.decode import Decoder
from teashi.models.chat.encode import Encoder, forget_history
from teashi.models.chat.transport import CONNECT_SECONDS, post
from teashi.models.failures import Failure, ModelEndpoint, explain, retrying
from teashi.models.prompted import prompted
from teashi.models.recovery.drafts import Drafts
from teashi.models.recovery.reply import RawReply, recover
from teashi.models.settings import check_limits, checked_key, checked_url, model_headers
from teashi.models.truncation import cut_notice, was_cut
from teashi.plumbing import net

MODES = ("native", "prompted", "guided")
_USUAL_CONTEXT = 128_000
_STATEMENT_TOKENS = 160
"""About twice the longest statement that the adapter for tables has learnt. Past this it is only repeating itself."""
_OWN_HEADERS = ("authorization", "content-type")


class _WantsResponses(Exception):
    """The model takes this request only through the Responses API."""


class OpenAIChat:
    """A model on a Chat Completions server: OpenAI, Sakura AI Engine, Ollama, vLLM, llama.cpp and the like.

    Args:
        model: The model's name on that server.
        base_url: Such as `http://localhost:11434/v1`. By default TEASHI_BASE_URL, else OpenAI.
        api_key: By default the environment's key for that server, and never another server's.
        context_tokens: The window that the server really gives the model. Prompts are kept within it.
        timeout: Seconds that the server may stay silent. A whole reply may take six times as long.
        retries: How often a busy or failing server is asked again.
        extra_body: Further fields of every request. They win over teashi's own.
        mode: "native" sends `tools`. "prompted" describes them in the prompt. "guided" is for very small models.
        tables_adapter: In guided mode, the id under which a llama.cpp server has loaded teashi's adapter for SmolLM3.
    """

    def __init__(
        self,
        model: str,
        *,
        base_url: str | None = None,
        api_key: str | None = None,
        stream: bool = True,
        context_tokens: int = _USUAL_CONTEXT,
        temperature: float | None = None,
        max_tokens: int | None = None,
        timeout: float = 600,
        retries: int = 4,
        headers: Mapping[str, str] | None = None,
        extra_body: Mapping[str, Any] | None = None,
        mode: Literal["native", "prompted", "guided"] = "native",
        tables_adapter: int | None = None,
    ) -> None:
        check_limits(model, context_tokens, max_tokens, timeout, retries)
        if mode not in MODES:
            raise ConfigError(f"mode (or TEASHI_MODE) is {mode!r}. Use one of {', '.join(MODES)}.")
        base_url = (base_url or os.environ.get("TEASHI_BASE_URL") or presets.PRESETS["openai"].url).strip()
        url = _completions_url(base_url)
        variable = presets.key_variable(base_url)
        self._url = url.with_user(None)
        self._headers = _headers(url, checked_key(api_key or os.environ.get(variable)), model_headers(headers))
        self._lacks_key = presets.needs_key(base_url) and "authorization" not in self._headers
        self._endpoint = ModelEndpoint(
            model, str(self._url.with_query(None)).removesuffix("/chat/completions"), variable
        )
        self._context_tokens = context_tokens
        self._retries, self._silence = retries, timeout
        self.mode: str = mode
        self._sees_tools = self._met_ollama = False
        self._is_ollama = ollama.is_ollama(url)
        self._responses: Model | None = None
        if temperature is None:
            temperature = 0 if mode == "guided" else ollama.TEMPERATURE if self._is_ollama else None
        settings = {
            "model": model,
            "stream": stream,
            "stream_options": {"include_usage": True} if stream else None,
            "temperature": temperature,
            "max_tokens": max_tokens,
        }
        given = {key: value for key, value in settings.items() if value is not None}
        self._encoder = Encoder(f"chat {self._endpoint.url} {model}", given, dict(extra_body or {}))
        self._tables_adapter = tables_adapter
        self._guided: Model | None = self.in_mode(mode)._guided if mode == "guided" else None

    @property
    def name(self) -> str:
        return self._endpoint.model

    @property
    def context_tokens(self) -> int:
        return self._context_tokens

    def __repr__(self) -> str:
        return f"OpenAIChat({self.name!r}, base_url={self._endpoint.url!r})"

    async def complete(self, request: Request, on_delta: OnDelta | None = None) -> Reply:
        if self._guided:
            return await self._guided.complete(request, on_delta)
        if self._lacks_key:
            raise ConfigError(f"Model {self.name} needs an API key. Set {self._endpoint.key_variable}.")
        if self._responses:
            return await self._responses.complete(request, on_delta)
        sent = prompted(request) if self.mode == "prompted" else request
        drafts = Drafts(on_delta, request) if on_delta else None
        try:
            raw = await retrying(lambda: self._ask(sent, drafts), self._endpoint, self._retries)
        except _WantsResponses:
            self._responses = self._as_responses()
            return await self._responses.complete(request, on_delta)
        notices = await self._meet_ollama() if raw.fingerprint == ollama.FINGERPRINT and not self._met_ollama else ()
        if was_cut(sent, raw.usage, counts_truly=self._met_ollama):
            notices = (self._report_cut(raw, on_delta),)
        reply = recover(raw, request, written=self.mode == "prompted")
        if "argument_names" in self._encoder.refused:
            reply = restored(reply, request)
        if drafts:
            drafts.settle(reply)
        if notices:
            return replace(reply, notices=notices)
        if reply.message.calls:
            self._sees_tools = True
            return reply
        forget_history()
        if not self._sees_tools and _dropped_tools(sent, reply.usage.input_tokens):
            self._sees_tools = True  # say it once
            note = (
                f"{self.name} counted only {reply.usage.input_tokens} prompt tokens, too few to hold the tools, so its "
                'server probably drops them. Run `teashi doctor`, or use mode="prompted" (TEASHI_MODE=prompted).'
            )
            return replace(reply, notices=(note,))
        return reply

    def _report_cut(self, raw: RawReply, on_delta: OnDelta | None) -> str:
        """What the user must be told. Raises ContextTooLong if the server is one that is known to cut prompts."""
        if not self._is_ollama:  # another server's count may have another meaning
            return cut_notice(self.name, raw.usage)
        if on_delta:
            on_delta("discard", "")
        raise explain(
            Failure(0, f"the input was too long, and Ollama kept only {raw.usage.input_tokens} tokens"), self._endpoint
        )

    async def _meet_ollama(self) -> tuple[str, ...]:
        self._is_ollama = self._met_ollama = True
        self._encoder = replace(self._encoder, settings={"temperature": ollama.TEMPERATURE, **self._encoder.settings})
        if loaded := await self.loaded_context():
            self._context_tokens = min(self._context_tokens, loaded)
        elif (
            self._context_tokens == _USUAL_CONTEXT
            and not self.name.endswith("cloud")
            and self._url.host != "ollama.com"
        ):
            self._context_tokens = presets.PRESETS["ollama"].context_tokens
            return (
                f"{self.name} is on Ollama, which did not say how large its context is, so {self._context_tokens:,} "
                "tokens are assumed. Set context_tokens= (or TEASHI_CONTEXT_TOKENS) to the real size.",
            )
        return ()

    def _as_responses(self) -> Model:
        from teashi.models.responses import OpenAIResponses

        settings, extra = self._encoder.settings, dict(self._encoder.extra)
        if effort := extra.pop("reasoning_effort", None):
            extra["reasoning"] = {"effort": effort}
        if verbosity := extra.pop("verbosity", None):
            extra["text"] = {"verbosity": verbosity}
        return OpenAIResponses(
            self.name,
            base_url=self._endpoint.url,
            api_key=self._headers.get("authorization", "").removeprefix("Bearer ") or "none",
            context_tokens=self._context_tokens,
            temperature=settings.get("temperature"),
            max_tokens=extra.pop("max_completion_tokens", settings.get("max_tokens")),
            timeout=self._silence,
            retries=self._retries,
            headers={name: value for name, value in self._headers.items() if name not in _OWN_HEADERS},
            extra_body=extra,
        )

    def in_mode(self, mode: str) -> "OpenAIChat":
        other = copy(self)
        other.mode, other._guided = mode, None
        if mode == "guided":
            from teashi.models.guided import Guided

            taught = None
            if self._tables_adapter is not None:
                taught = self.in_mode("native")
                extra = {"lora": [{"id": self._tables_adapter, "scale": 1}], "max_tokens": _STATEMENT_TOKENS}
                taught._encoder = replace(self._encoder, extra=self._encoder.extra | extra)
            other._guided = Guided(self.in_mode("native"), taught)
        return other

    def capped(self, max_tokens: int) -> "OpenAIChat":
        """For probes: with this limit, and no waiting for a busy server."""
        other = copy(self)
        other._retries = 0
        if "max_completion_tokens" not in self._encoder.extra:
            other._encoder = replace(self._encoder, settings={**self._encoder.settings, "max_tokens": max_tokens})
        return other.in_mode(self.mode)

    async def loaded_context(self) -> int | None:
        """What Ollama gives the model, which its list of models does not say."""
        return await ollama.loaded_context(self._url, self._headers, self.name) if self._is_ollama else None

    async def catalogue(self) -> dict[str, dict[str, Any]]:
        """The server's models by name, or none if it does not list them."""
        url = (self._url.parent.parent / "models").with_query(self._url.query)
        timeout = aiohttp.ClientTimeout(total=CONNECT_SECONDS)
        try:
            async with net.session().get(url, headers=self._headers, timeout=timeout, allow_redirects=False) as listing:
                return {str(entry["id"]): entry for entry in (await listing.json(content_type=None))["data"]}
        except (aiohttp.ClientError, OSError, ValueError, LookupError, TypeError):
            return {}

    async def _ask(self, request: Request, drafts: Drafts | None) -> RawReply:
        encoder, url = self._encoder, self._url
        while True:
            try:
                raw = await post(
                    url, self._headers, self._silence, encoder.body(request), Decoder(encoder.provider, drafts)
                )
            except Failure as failure:
                if drafts:
                    drafts("discard", "")
                if failure.wants_responses:
                    raise _WantsResponses from None
                if failure.wrong_path and url.path == "/chat/completions":
                    # Servers print their address without the /v1 that most of them need.
                    url = url.with_path("/v1/chat/completions").with_query(url.query)
                    continue
                if not failure.wrong_path:
                    self._url = url
                if failure.bad_call:
                    return RawReply("", [], "malformed")
                if (lesser := encoder.without(failure, request)) is None:
                    raise
                encoder = lesser
                continue
            self._url = url
            if encoder is not self._encoder:
                # Refusals are remembered once a request has passed. One refused schema says nothing about the next.
                kept = encoder.refused - {"json_schema"} if "json_object" not in encoder.refused else encoder.refused
                self._encoder = replace(encoder, refused=kept | self._encoder.refused)
            return raw


def _completions_url(base_url: str) -> URL:
    url = checked_url(base_url)
    path = url.path.rstrip("/").removesuffix("/chat/completions")
    return url.with_path(f"{path}/chat/completions").with_query(url.query)


def _headers(url: URL, api_key: str | None, given: dict[str, str]) -> dict[str, str]:
    headers = {"content-type": "application/json"}
    if api_key:
        headers["authorization"] = f"Bearer {api_key}"
    elif url.user:
        headers["authorization"] = "Basic " + base64.b64encode(f"{url.user}:{url.password or ''}".encode()).decode()
    return headers | given


def _dropped_tools(request: Request, counted: int) -> bool:
    """Whether the server's count of prompt tokens fits the words alone, and is too small for words and tools."""
    if not request.tools or len(request.messages) != 1:
        return False
    words = len(request.system + request.messages[0].text) // 6
    tools = sum(len(tool.name + tool.description + str(tool.parameters)) for tool in request.tools) // 7
    return words + 10 < counted < words + tools
