"""Gemini, through generateContent."""

from base64 import b64decode, urlsafe_b64decode, urlsafe_b64encode
from contextlib import aclosing
from typing import Any, ClassVar

import httpx2

from teashi.core.messages import AssistantMessage, Replay, ToolMessage, Usage
from teashi.core.model import OnDelta, Request
from teashi.models import schemas
from teashi.models.failures import BROKEN, UNSIGNED, Failure
from teashi.models.recovery.calls import RawCall
from teashi.models.recovery.reply import RawReply, Stop
from teashi.models.sdk import Body, SdkModel

_STOPS: dict[str, Stop] = {
    "STOP": "done",
    "MAX_TOKENS": "cut",
    "CONTINUATION": "cut",
    "MALFORMED_FUNCTION_CALL": "malformed",
    "MALFORMED_RESPONSE": "malformed",
    "UNEXPECTED_TOOL_CALL": "malformed",
    "TOO_MANY_TOOL_CALLS": "malformed",
}


class Gemini(SdkModel):
    """Gemini, with the key in GEMINI_API_KEY or GOOGLE_API_KEY."""

    _MODULE = "google.genai"
    _EXTRA = "gemini"
    _URL = "https://generativelanguage.googleapis.com"
    _URL_VARIABLE = "GOOGLE_GEMINI_BASE_URL"
    _VERSIONS = ("v1", "v1beta", "v1alpha")
    _KEY_VARIABLES: ClassVar[tuple[str, ...]] = ("GEMINI_API_KEY", "GOOGLE_API_KEY")
    _ASCII_ARGUMENTS = True
    _CONTEXT_TOKENS = 1_000_000
    _REFUSALS: ClassVar[dict[str, str]] = {"schema": r"schema|mime.type|json mode"}

    def _connect(self, http: httpx2.AsyncClient, api_key: str) -> Any:
        return self._sdk.Client(api_key=api_key, vertexai=False, http_options=self._http_options(http))

    def _http_options(self, http: httpx2.AsyncClient) -> Body:
        return {
            "base_url": self._url,
            "api_version": self._version,
            "headers": dict(self._headers),
            "timeout": int(self._timeout * 1000),
            "extra_body": self._extra or None,
            "httpx_async_client": http,
        }

    def _body(self, request: Request, refused: frozenset[str]) -> Body:
        config: Body = {
            "system_instruction": request.system or None,
            "temperature": self._temperature,
            "max_output_tokens": self._max_tokens,
            "automatic_function_calling": {"disable": True},
        }
        if request.tools:
            # `parameters` takes only a subset of OpenAPI's schema, without additionalProperties or $ref.
            declared = [
                {
                    "name": tool.name,
                    "description": schemas.description(tool),
                    "parameters_json_schema": schemas.parameters(tool),
                }
                for tool in request.tools
            ]
            config["tools"] = [{"function_declarations": declared}]
            if (choice := request.tool_choice) != "auto":
                allowed = None if choice == "required" else [choice]
                config["tool_config"] = {"function_calling_config": {"mode": "ANY", "allowed_function_names": allowed}}
        elif request.output_schema and "schema" not in refused:
            config |= {"response_mime_type": "application/json", "response_json_schema": request.output_schema}
        return {"model": self.name, "contents": self._contents(request), "config": config}

    def _contents(self, request: Request) -> list[Body]:
        turns: list[Body] = []
        ids: dict[str, str | None] = {}
        previous = ""
        for message in request.messages:
            parts: list[Body]
            if isinstance(message, AssistantMessage):
                parts = self._model_parts(message, ids)
            elif isinstance(message, ToolMessage):
                result = {"error" if message.failed else "output": message.text}
                named = {"id": ids.get(message.call_id), "name": message.name, "response": result}
                parts = [{"function_response": named}]
            else:
                blobs = [{"mime_type": image.media_type, "data": b64decode(image.base64)} for image in message.images]
                parts = [*({"inline_data": blob} for blob in blobs), {"text": message.text or "..."}]
            # The results of a batch of calls go back in one turn.
            if message.role == previous:
                turns[-1]["parts"] += parts
            else:
                turns.append({"role": "model" if message.role == "assistant" else "user", "parts": parts})
            previous = message.role
        return turns

    def _model_parts(self, message: AssistantMessage, ids: dict[str, str | None]) -> list[Body]:
        kept = self._kept(message)
        parts: list[Body] = []
        if message.text or not message.calls:
            parts.append({"text": message.text or "...", "thought_signature": _bytes(kept.get("signature"))})
        given = kept.get("calls") or []
        for index, call in enumerate(message.calls):
            own = given[index] if index < len(given) else {}
            ids[call.id] = own.get("id")
            # Only the first call of a batch is signed.
            signature = own.get("signature") or (None if index or given else UNSIGNED)
            function = {"id": own.get("id"), "name": call.name, "args": call.arguments}
            parts.append({"function_call": function, "thought_signature": _bytes(signature)})
        return parts

    async def _stream(self, client: Any, body: Body, on_delta: OnDelta) -> RawReply:
        raw = RawReply("", [])
        kept: Body = {"calls": []}
        stop = None
        async with aclosing(await client.aio.models.generate_content_stream(**body)) as chunks:
            async for chunk in chunks:
                if counted := chunk.usage_metadata:
                    written = (counted.candidates_token_count or 0) + (counted.thoughts_token_count or 0)
                    cached = counted.cached_content_token_count or 0
                    raw.usage = Usage(1, counted.prompt_token_count or 0, written, cached)
                if chunk.prompt_feedback and chunk.prompt_feedback.block_reason:
                    stop = "SAFETY"
                for candidate in (chunk.candidates or [])[:1]:
                    stop = candidate.finish_reason.value if candidate.finish_reason else stop
                    for part in (candidate.content and candidate.content.parts) or ():
                        _add(part, raw, kept, on_delta)
        if stop in (None, "OTHER", "FINISH_REASON_UNSPECIFIED", "MISSING_THOUGHT_SIGNATURE"):
            raise Failure(BROKEN, f"the stream ended with {stop or 'no finish reason'}")
        raw.stop = _STOPS.get(stop or "", "blocked")
        raw.replay = Replay(self._provider, kept) if any(kept.values()) else None
        return raw


def _add(part: Any, raw: RawReply, kept: Body, on_delta: OnDelta) -> None:
    signature = urlsafe_b64encode(part.thought_signature).decode() if part.thought_signature else None
    if call := part.function_call:
        raw.calls.append(RawCall(call.id or "", call.name or "", call.args))
        kept["calls"].append({"id": call.id, "signature": signature})
        return
    if signature:
        kept["signature"] = signature
    if part.text and part.thought:
        raw.reasoning += part.text
        on_delta("reasoning", part.text)
    elif part.text:
        raw.text += part.text
        on_delta("text", part.text)


def _bytes(signature: str | None) -> bytes | None:
    return urlsafe_b64decode(signature) if signature else None
