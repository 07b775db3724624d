"""Claude, through the Messages API."""

from contextlib import suppress
from typing import Any, ClassVar

import httpx2

from teashi.core.messages import AssistantMessage, Message, Replay, ToolMessage, Usage
from teashi.core.model import OnDelta, Request
from teashi.models import schemas
from teashi.models.failures import BROKEN, NO_TEMPERATURE, Failure
from teashi.models.prompted import demanding
from teashi.models.recovery.calls import RawCall
from teashi.models.recovery.reply import RawReply, Stop
from teashi.models.sdk import Body, SdkModel, in_order, portable_id

_MAX_TOKENS = 16_000
_BINDING_BETA = "thinking-binding-controls-2026-08-01"
_CACHED = {"type": "ephemeral"}
_STOPS: dict[str, Stop] = {
    "max_tokens": "cut",
    "model_context_window_exceeded": "cut",
    "pause_turn": "cut",
    "refusal": "blocked",
    "schema_enforcement_failed": "malformed",
}
_DELTAS = {
    "text_delta": "text",
    "thinking_delta": "thinking",
    "signature_delta": "signature",
    "input_json_delta": "partial_json",
}


class Anthropic(SdkModel):
    """Claude, with the key in ANTHROPIC_API_KEY. For thinking, pass `extra_body={"thinking": {"type": "adaptive"}}`."""

    _MODULE = _EXTRA = "anthropic"
    _URL = "https://api.anthropic.com"
    _URL_VARIABLE = "ANTHROPIC_BASE_URL"
    _VERSIONS = ("v1",)
    _KEY_VARIABLES = ("ANTHROPIC_API_KEY",)
    _CONTEXT_TOKENS = 200_000
    _REFUSALS: ClassVar[dict[str, str]] = {
        "choice": r"tool_choice",  # while thinking
        "schema": r"output_config|output.format|schema|structured output",
        "temperature": NO_TEMPERATURE,
        # Newer models tie a signature to all that came before it, which changes when tools are added or history is cut.
        # They can be asked to drop only the blocks that no longer fit. Otherwise all are left out.
        "stale_thinking": r"set .?thinking\.block_binding",
        "thinking": r"signature|block_binding|thinking-binding",
    }
    _ASCII_ARGUMENTS = True

    def _connect(self, http: httpx2.AsyncClient, api_key: str) -> Any:
        return self._sdk.AsyncAnthropic(**self._client_options(http, api_key))

    def _body(self, request: Request, refused: frozenset[str]) -> Body:
        turns: list[Body] = []
        for message in request.messages:
            role = "assistant" if message.role == "assistant" else "user"
            if not turns or turns[-1]["role"] != role:
                turns.append({"role": role, "content": []})
            turns[-1]["content"] += self._blocks(message, "thinking" not in refused)
        # One breakpoint after the tools and instructions serves other conversations; one at the end, the next step.
        turns[-1]["content"][-1] = {**turns[-1]["content"][-1], "cache_control": _CACHED}
        body: Body = {"model": self.name, "max_tokens": self._max_tokens or _MAX_TOKENS, "messages": turns}
        if instructions := demanding(request) if "choice" in refused else request.system:
            body["system"] = [{"type": "text", "text": instructions, "cache_control": _CACHED}]
        extra = dict(self._extra)
        if self._temperature is not None:
            extra.setdefault("temperature", self._temperature)
        if "temperature" in refused:
            extra.pop("temperature", None)
        if "stale_thinking" in refused and "thinking" not in refused:
            binding = {"block_binding": {"prefix_mismatch_behavior": "drop_block"}}
            extra["thinking"] = {"type": "adaptive", **binding, **extra.get("thinking", {})}
            betas = [value for name, value in self._headers.items() if name.lower() == "anthropic-beta"]
            body["extra_headers"] = {"anthropic-beta": ",".join([*betas, _BINDING_BETA])}
        if request.tools:
            body["tools"] = [
                {"name": tool.name, "description": schemas.description(tool), "input_schema": schemas.parameters(tool)}
                for tool in request.tools
            ]
            if (choice := request.tool_choice) != "auto" and "choice" not in refused:
                body["tool_choice"] = {"type": "any"} if choice == "required" else {"type": "tool", "name": choice}
        # Claude can call tools while its text is bound to a schema, but an object with free keys could only be {}.
        if request.output_schema and "schema" not in refused and not schemas.has_free_keys(request.output_schema):
            with suppress(ValueError):
                shape = {"type": "json_schema", "schema": self._sdk.transform_schema(request.output_schema)}
                extra["output_config"] = {"format": shape, **extra.get("output_config", {})}
        return {**body, "extra_body": extra}

    def _blocks(self, message: Message, thinking: bool) -> list[Body]:
        if isinstance(message, ToolMessage):
            result = {"type": "tool_result", "tool_use_id": portable_id(message.call_id), "is_error": message.failed}
            return [{**result, "content": message.text} if message.text else result]
        # Claude refuses a blank text block, and a turn with no block.
        text: list[Body] = [{"type": "text", "text": message.text if message.text.strip() else "..."}]
        if isinstance(message, AssistantMessage):
            calls: list[Body] = [
                {"type": "tool_use", "id": portable_id(call.id), "name": call.name, "input": call.arguments}
                for call in message.calls
            ]
            kept = self._kept(message).get("order", []) if thinking else []
            return in_order(kept, text if message.text.strip() or not calls else [], calls)
        sources = [{"type": "base64", "media_type": image.media_type, "data": image.base64} for image in message.images]
        return [*({"type": "image", "source": source} for source in sources), *text]

    async def _stream(self, client: Any, body: Body, on_delta: OnDelta) -> RawReply:
        blocks: dict[int, Body] = {}
        usage: Body = {}
        stop = None
        # The SDK's own accumulator completes cut-off JSON, which would make half a call look whole.
        async with await client.messages.create(**body, stream=True) as events:
            async for event in events:
                if event.type == "message_start":
                    usage = event.message.usage.to_dict(exclude_none=True)
                elif event.type == "content_block_start":
                    blocks[event.index] = event.content_block.to_dict()
                elif event.type == "content_block_delta" and (key := _DELTAS.get(event.delta.type)):
                    piece = getattr(event.delta, key)
                    blocks[event.index][key] = (blocks[event.index].get(key) or "") + piece
                    if key in ("text", "thinking"):
                        on_delta("text" if key == "text" else "reasoning", piece)
                elif event.type == "message_delta":
                    stop = event.delta.stop_reason or stop
                    usage |= event.usage.to_dict(exclude_none=True)
        if stop is None:
            raise Failure(BROKEN, "the stream ended before the reply did")
        return self._reply(list(blocks.values()), _STOPS.get(stop, "done"), usage)

    def _reply(self, blocks: list[Body], stop: Stop, usage: Body) -> RawReply:
        places = {"text": "text", "tool_use": "call"}
        order = [
            places.get(block["type"], block)
            for block in blocks
            if block["type"] in (*places, "redacted_thinking") or block.get("signature")
        ]
        read = usage.get("cache_read_input_tokens", 0)
        prompt = usage.get("input_tokens", 0) + usage.get("cache_creation_input_tokens", 0) + read
        return RawReply(
            "".join(block["text"] for block in blocks if block["type"] == "text"),
            [
                RawCall(block["id"], block["name"], block.get("partial_json") or block.get("input"))
                for block in blocks
                if block["type"] == "tool_use"
            ],
            stop,
            "\n".join(block["thinking"] for block in blocks if block["type"] == "thinking"),
            Usage(1, prompt, usage.get("output_tokens", 0), read),
            Replay(self._provider, {"order": order}) if any(isinstance(item, dict) for item in order) else None,
        )
