"""OpenAI's models, through the Responses API."""

import json
from typing import Any, ClassVar

import httpx2

from teashi.core.messages import AssistantMessage, Message, Replay, ToolMessage, Usage
from teashi.core.model import OnDelta, Request
from teashi.models import schemas
from teashi.models.failures import BROKEN, NO_TEMPERATURE, Failure, in_band
from teashi.models.recovery.calls import RawCall
from teashi.models.recovery.reply import RawReply
from teashi.models.sdk import Body, SdkModel, in_order, portable_id


class OpenAIResponses(SdkModel):
    """With the key in OPENAI_API_KEY. Responses are not stored; reasoning travels encrypted in the conversation."""

    _MODULE = _EXTRA = "openai"
    _URL = "https://api.openai.com/v1"
    _URL_VARIABLE = "OPENAI_BASE_URL"
    _KEY_VARIABLES: ClassVar[tuple[str, ...]] = ("OPENAI_API_KEY",)
    _CONTEXT_TOKENS = 128_000
    _REFUSALS: ClassVar[dict[str, str]] = {
        "schema": r"text\.format|response.format|json.schema",
        "temperature": NO_TEMPERATURE,
        "reasoning": r"encrypted.content",  # a model that does not reason, or reasoning from another account
    }

    def _connect(self, http: httpx2.AsyncClient, api_key: str) -> Any:
        return self._sdk.AsyncOpenAI(**self._client_options(http, api_key))

    def _body(self, request: Request, refused: frozenset[str]) -> Body:
        reasons = "reasoning" not in refused
        body: Body = {
            "model": self.name,
            "instructions": request.system or None,
            "input": [item for message in request.messages for item in self._items(message, reasons)],
            "include": ["reasoning.encrypted_content"] if reasons else None,
            "store": False,
            "temperature": None if "temperature" in refused else self._temperature,
            "max_output_tokens": self._max_tokens,
        }
        extra = dict(self._extra)
        if request.tools:
            # Strict mode would make every optional parameter required.
            body["tools"] = [
                {
                    "type": "function",
                    "name": tool.name,
                    "description": schemas.description(tool),
                    "parameters": schemas.parameters(tool),
                    "strict": False,
                }
                for tool in request.tools
            ]
            choice = request.tool_choice
            body["tool_choice"] = choice if choice in ("auto", "required") else {"type": "function", "name": choice}
        if (schema := request.output_schema) and "schema" not in refused:
            shape = {"type": "json_schema", "name": "answer", "schema": schema, "strict": schemas.is_strict(schema)}
            extra["text"] = {"format": shape, **extra.get("text", {})}
        return {key: value for key, value in body.items() if value is not None} | {"extra_body": extra}

    def _items(self, message: Message, reasons: bool) -> list[Body]:
        if isinstance(message, ToolMessage):
            return [{"type": "function_call_output", "call_id": portable_id(message.call_id), "output": message.text}]
        if isinstance(message, AssistantMessage):
            kept = self._kept(message)
            text: Body = {"role": "assistant", "content": message.text or "..."}
            if kept.get("phase"):
                text["phase"] = kept["phase"]
            calls: list[Body] = [
                {
                    "type": "function_call",
                    "call_id": portable_id(call.id),
                    "name": call.name,
                    "arguments": json.dumps(call.arguments, ensure_ascii=False),
                }
                for call in message.calls
            ]
            return in_order(kept.get("order", []) if reasons else [], [text] * bool(message.text or not calls), calls)
        images = [
            {"type": "input_image", "detail": "auto", "image_url": f"data:{image.media_type};base64,{image.base64}"}
            for image in message.images
        ]
        return [{"role": "user", "content": [{"type": "input_text", "text": message.text}, *images]}]

    async def _stream(self, client: Any, body: Body, on_delta: OnDelta) -> RawReply:
        items: list[Body] = []
        response: Body | None = None
        async with await client.responses.create(**body, stream=True) as events:
            async for event in events:
                if event.type == "response.output_text.delta":
                    on_delta("text", event.delta)
                elif event.type in ("response.reasoning_summary_text.delta", "response.reasoning_text.delta"):
                    on_delta("reasoning", event.delta)
                elif event.type == "response.output_item.done":
                    items.append(event.item.to_dict(exclude_none=True, warnings=False))
                elif event.type in ("response.completed", "response.incomplete", "response.failed"):
                    response = event.response.to_dict(exclude_none=True, warnings=False)
                elif event.type == "error":
                    raise in_band(event.to_dict(warnings=False))
        if response is None:
            raise Failure(BROKEN, "the stream ended before the reply did")
        if response.get("status") == "failed":
            raise in_band(response.get("error") or "the response failed")
        return self._reply(items or response.get("output", []), response)

    def _reply(self, items: list[Body], response: Body) -> RawReply:
        counted = response.get("usage", {})
        cached = counted.get("input_tokens_details", {}).get("cached_tokens", 0)
        raw = RawReply("", [], usage=Usage(1, counted.get("input_tokens", 0), counted.get("output_tokens", 0), cached))
        kept: Body = {"order": []}
        for item in items:
            if item["type"] == "function_call":
                raw.calls.append(RawCall(item["call_id"], item["name"], item.get("arguments")))
                kept["order"].append("call")
            elif item["type"] == "message":
                parts = item.get("content", [])
                if kept.get("phase") == "commentary" and item.get("phase") == "final_answer":
                    raw.text = ""
                raw.text += "".join(part.get("text") or part.get("refusal") or "" for part in parts)
                raw.stop = "refused" if any("refusal" in part for part in parts) else raw.stop
                kept["order"].append("text")
                kept["phase"] = item.get("phase")
            elif item["type"] == "reasoning":
                raw.reasoning += "\n".join(part["text"] for part in item.get("summary") or item.get("content") or ())
                if item.get("encrypted_content"):  # an id alone would refer to a response that was not stored
                    kept["order"].append({key: value for key, value in item.items() if key != "status"})
        if response.get("status") == "incomplete":
            filtered = response.get("incomplete_details", {}).get("reason") == "content_filter"
            raw.stop = "blocked" if filtered else "cut"
        raw.replay = Replay(self._provider, kept)
        return raw
