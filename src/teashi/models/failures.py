"""What a failed model request means, and whether to send it again."""

import asyncio
import json
import random
import re
import time
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from teashi.errors import ContextTooLong, ModelError
from teashi.plumbing.redact import mask, wire

T = TypeVar("T")

UNSIGNED = "skip_thought_signature_validator"
"""Gemini 3 refuses a call without its signature. This stands in on one that another model made."""

NO_TEMPERATURE = (
    r"temperature.{0,80}(?:not (?:be )?support|unsupported|deprecated|may only be|only 1 is allowed)"
    r"|(?:unsupported|not support).{0,40}temperature"
)

_FIRST_WAIT = 0.5
_LONGEST_BACKOFF = 16
_LONGEST_WAIT = 120
_QUOTED = 600
SILENCES = 6
"""A whole reply may take this many times `timeout`, since a server that only sends keep-alives is never silent."""

_TOO_LONG = "|".join(
    [
        r"context[_ ]length[_ ]exceeded|maximum context (?:length|size)",  # OpenAI, vLLM, Mistral, OpenRouter
        r"exceed.{0,60}context|context.{0,40}(?:exceeded|overflow|too (?:small|long))",  # llama.cpp, LM Studio
        r"(?:prompt|input|request|conversation) (?:is |was )?too long|request_too_large",  # Anthropic, Bedrock
        r"input token count.{0,40}exceeds",  # Gemini
        r"(?:longer|greater|larger) than (?:the )?.{0,30}(?:context|maximum model|max_model_len)",  # SGLang, vLLM
        r"reduce the length of|maximum prompt length|too large for model",  # Groq, Cerebras, xAI, Mistral
        r"`?inputs`? (?:tokens .{0,40}must be <=|must have less than)",  # TGI, Together
        r"max_tokens must be at least 1, got -",  # vLLM
        r"exceeded model token limit|range of input length|too many (?:input )?tokens(?!,| per)",  # Kimi, Qwen, Cohere
        r"(?:prompt|input) (?:token count|tokens|length).{0,40}exceeds?",  # Copilot, Azure
        r"no user query found",  # Ollama, after it has dropped the user's message to make room
    ]
)
_NO_TOOLS = (
    r"(?:not|n't|cannot|no endpoints found that) support (?:the )?['\"`]?(?:tool(?!.choice)|function)"
    r"|(?:\btools?|tool (?:use|call\w*)|function.call\w*)['\"`]? (?:param\w* )?(?:is |are )?(?:currently )?"
    r"(?:not (?:supported|enabled|allowed|permitted)|unsupported)"
    r"|(?:unsupported|unknown|unrecognized|unexpected)[a-z ]{0,30}:? ['\"`]?tools(?![\w.\[])"
    r"|--enable-auto-tool-choice|--tool-call-parser|requires --jinja"  # vLLM, llama.cpp
    r"|\"body\", ?\"tools\"\]"
)
_NO_CREDIT = r"insufficient_quota|credit balance|insufficient (?:balance|credits)|quotaId.{0,80}PerDay"
# OpenAI and Groq say 429 when one request is over the limit of tokens a minute. Only a shorter prompt can pass.
_OVER_RATE = r"request too large for"
_WAIT = r"(?:retryDelay\W{1,5}|(?:try again|retry) (?:in|after) )((?:[\d.]{1,20} ?(?:h|ms|m|s))+)"
_SECONDS = {"h": 3600, "m": 60, "s": 1, "ms": 0.001}
_BAD_KEY = r"api.key.{0,12}(?:not valid|invalid)|(?:invalid|incorrect).api.key"
_NO_MODEL = r"model.{0,120}(?:not.found|not exist)|(?:invalid|unknown|no such).model"
_BAD_CALL = (
    r"tool_use_failed|error parsing tool call|XML syntax error"  # Groq, Ollama
    r"|failed to parse (?:tool call|input at pos)|produced output that does not match"  # llama.cpp
)


@dataclass
class Failure(Exception):
    """One failed request, before it is retried or explained."""

    status: int
    """The HTTP status, or one of the three below."""
    detail: str
    headers: Mapping[str, str] | None = None

    def mentions(self, pattern: str) -> bool:
        return re.search(pattern, self.detail[:4000], re.IGNORECASE) is not None

    @property
    def too_long(self) -> bool:
        if self.status == 413 or self.mentions(_OVER_RATE):
            return True
        return self.status not in (401, 429) and self.mentions(_TOO_LONG)

    @property
    def wait(self) -> float | None:
        """Seconds that the server asked us to wait, in a header or, as Gemini and the Responses API do, in the body."""
        if (asked := retry_after(self.headers or {})) is not None:
            return asked
        spans = re.findall(_WAIT, self.detail[:4000], re.IGNORECASE)
        parts = (re.findall(r"(\d+(?:\.\d+)?) ?(h|ms|m|s)", span.lower()) for span in spans)
        return max((sum(float(count) * _SECONDS[unit] for count, unit in each) for each in parts), default=None)

    @property
    def wants_responses(self) -> bool:
        """OpenAI's newest models take tools only through the Responses API, and some take nothing else."""
        return 400 <= self.status < 500 and self.mentions(r"(?:use|only supported in) (?:the )?/?v1/responses")

    @property
    def refuses_tools(self) -> bool:
        return self.status >= 400 and self.mentions(_NO_TOOLS)

    @property
    def bad_call(self) -> bool:
        """Some servers answer a call that their model wrote badly with an error."""
        return self.status >= 400 and self.mentions(_BAD_CALL)

    @property
    def wrong_path(self) -> bool:
        return self.status in (404, 405) and not (self.mentions(_NO_MODEL) or self.refuses_tools)

    @property
    def transient(self) -> bool:
        if self.status in (UNREACHABLE, BROKEN):
            return True
        busy = self.status in (408, 409, 425, 429) or (self.status >= 500 and self.status != 501)
        return busy and not (self.too_long or self.refuses_tools or self.mentions(_NO_CREDIT))

    @property
    def kind(self) -> str:
        """As `ModelError.kind` gives it."""
        if self.status in (UNREACHABLE, BROKEN):
            return "unreachable"
        if self.status in (TIMED_OUT, 408, 504):
            return "timeout"
        if self.too_long:
            return "context"
        if self.status in (401, 403, 407) or self.mentions(_BAD_KEY):
            return "authentication"
        if self.status == 402 or self.mentions(_NO_CREDIT):
            return "quota"
        return "rate_limit" if self.status == 429 else "request" if 300 <= self.status < 500 else "server"


UNREACHABLE, TIMED_OUT, BROKEN = -1, -2, -3


@dataclass(frozen=True, slots=True)
class ModelEndpoint:
    """What an error needs in order to say where it happened and what to do."""

    model: str
    url: str
    key_variable: str = ""


def in_band(error: Any) -> Failure:
    """An error that came inside a 200 reply or a stream."""
    if isinstance(error, dict) and isinstance(error.get("error"), dict):
        error = error["error"]
    code = str(error.get("code") or error.get("status")) if isinstance(error, dict) else ""
    detail = json.dumps({"error": error}, ensure_ascii=False, default=str)
    status = int(code) if re.fullmatch(r"[45]\d\d", code) else 500
    failure = Failure(status, detail)
    if failure.mentions("unexpected endpoint"):  # LM Studio
        failure.status = 404
    elif status == 500 and failure.mentions("rate_limit|insufficient_quota|throttlingException"):
        failure.status = 429
    elif status == 500 and failure.mentions(f"invalid_request|{_BAD_KEY}|{_NO_MODEL}"):
        failure.status = 400
    return failure


async def retrying(attempt: Callable[[], Awaitable[T]], endpoint: ModelEndpoint, retries: int) -> T:
    """Repeat `attempt` while it raises a Failure that may pass; raise a ModelError for one that does not."""
    tries = 0
    while True:
        try:
            return await attempt()
        except Failure as failure:
            tries += 1
            # Nothing listening is more often a wrong address than a restart, so say so soon.
            allowed = min(retries, 2) if failure.status == UNREACHABLE else retries
            asked = failure.wait
            if tries > allowed or not failure.transient or (asked or 0) > _LONGEST_WAIT:
                raise explain(failure, endpoint, tries) from None
            backoff = min(_FIRST_WAIT * 2 ** (tries - 1), _LONGEST_BACKOFF) * random.uniform(0.75, 1)
            wait = backoff if asked is None else asked
            wire.debug("retrying in %.1f s: %s", wait, explain(failure, endpoint, tries))
        await asyncio.sleep(wait)


def overdue(seconds: float) -> Failure:
    return Failure(TIMED_OUT, f"the reply had not ended after {seconds:g} s")


def doing_without(
    failure: Failure, refusals: Mapping[str, str], refused: frozenset[str], body: Callable[[frozenset[str]], object]
) -> frozenset[str] | None:
    """`refused` plus the first feature that the error names and that the request can do without; else None."""
    if failure.status in (400, 404, 422, 500, 501) and not (failure.too_long or failure.refuses_tools):
        for feature, words in refusals.items():
            if failure.mentions(words) and body(refused | {feature}) != body(refused):
                return refused | {feature}
    return None


def retry_after(headers: Mapping[str, str]) -> float | None:
    """Seconds that the server asked us to wait."""
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        if re.fullmatch(r"\d{1,12}(\.\d+)?", text := headers.get(name, "").strip()):
            return float(text) * unit
    from email.utils import parsedate_to_datetime

    try:
        return max(0.0, parsedate_to_datetime(text).timestamp() - time.time())
    except (ValueError, OverflowError):
        return None


def explain(failure: Failure, endpoint: ModelEndpoint, tries: int = 1) -> ModelError:
    status, model = failure.status, endpoint.model
    if status == UNREACHABLE:
        cause, advice = "could not connect", "Check that the server is running, and the base URL and any proxy."
    elif status == TIMED_OUT:
        cause, advice = "the request timed out", "Raise timeout= if the model is just slow."
    elif status == BROKEN:
        cause, advice = "the reply broke off", "Check the server's log, and any proxy in between."
    elif failure.mentions(_OVER_RATE):
        cause = "the prompt is over the account's limit of tokens a minute"
        advice = "Set context_tokens= (or TEASHI_CONTEXT_TOKENS) to that limit, or have the provider raise it."
    elif failure.too_long:
        cause = "the prompt is too long for the model's context"
        advice = (
            "Set context_tokens= (or TEASHI_CONTEXT_TOKENS) to the real size, or enlarge the server's: "
            "OLLAMA_CONTEXT_LENGTH for Ollama, --ctx-size for llama.cpp, --max-model-len for vLLM."
        )
    elif failure.refuses_tools:
        cause = "the server does not accept tools for this model"
        advice = 'Enable tool calling on the server, or use mode="prompted" or mode="guided" (or set TEASHI_MODE).'
    elif status in (401, 403) or failure.mentions(_BAD_KEY):
        cause = "access was denied" if status == 403 else "the API key is missing or was refused"
        advice = f"Check the API key: api_key= or {endpoint.key_variable or 'TEASHI_API_KEY beside TEASHI_BASE_URL'}."
    elif status == 402 or failure.mentions(_NO_CREDIT):
        cause, advice = "the account has no quota or credit left", "Check the plan with the provider."
    elif status == 407:
        cause, advice = "the proxy wants a password", "Put it in the proxy variable, as in http://USER:PASSWORD@HOST."
    elif status == 429:
        asked = failure.wait
        cause, advice = "the rate limit was reached", f"Try again {f'in {asked:.0f} s' if asked else 'later'}."
    elif status < 500 and failure.mentions(_NO_MODEL):
        cause, advice = "the server has no such model", f"Check the model name {model!r}."
    elif status in (404, 405) or status < 300:
        cause = "the reply is not a model's" if status < 300 else "nothing was found there"
        advice = f"Check the base URL (most end in /v1) and the model name {model!r}."
    elif status < 400:
        cause, advice = "the server redirects elsewhere", "If you trust that address, make it the base URL."
    elif status >= 500:
        cause, advice = "the server failed", "Try again later, or check the server's log."
    else:
        cause, advice = "the request was refused", "`teashi doctor` shows what this server accepts."
    facts = [f"HTTP {status}"] * (status > 0) + [f"{tries} attempts"] * (tries > 1)
    said = " ".join(mask(_message(failure.detail)).split())[:_QUOTED].rstrip(".")
    if facts:
        cause += f" ({', '.join(facts)})"
    text = f"Model {model} at {endpoint.url}: {cause}{said and ': '}{said}. {advice}"
    error = ContextTooLong if failure.too_long else ModelError
    return error(mask(text), kind=failure.kind, status=status if status >= 300 else None)


def _message(body: str) -> str:
    """The sentence inside an error body, which every server nests differently."""
    try:
        found = json.loads(body)
    except (ValueError, RecursionError):
        title = re.search(r"<(?:title|h1)>([^<]{1,200})<", body[:4000], re.IGNORECASE)
        return title[1] if title else body
    while not isinstance(found, str):
        if isinstance(found, list) and len(found) == 1:
            found = found[0]
        elif isinstance(found, dict) and isinstance(about := found.get("metadata"), dict) and about.get("raw"):
            # OpenRouter says "Provider returned error", and has the provider's own reply here.
            raw = about["raw"] if isinstance(about["raw"], str) else json.dumps(about["raw"])
            return f"{found.get('message', '')} ({about.get('provider_name', 'upstream')}): {_message(raw)}"
        elif isinstance(found, dict) and (inner := found.get("message") or found.get("error") or found.get("detail")):
            found = inner
        else:
            return body
    return found
