"""A Request as the body of a Chat Completions call. Only what is new since the last step is encoded."""

import asyncio
import json
import re
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Any
from weakref import WeakKeyDictionary

from pydantic_core import PydanticSerializationError, to_json

from teashi.core.messages import AssistantMessage, Message, ToolMessage, UserMessage, well_formed
from teashi.core.model import Request, ToolSpec
from teashi.models import schemas
from teashi.models.aliases import aliased
from teashi.models.failures import NO_TEMPERATURE, UNSIGNED, Failure, doing_without
from teashi.models.prompted import demanding

_tools: WeakKeyDictionary[ToolSpec, bytes] = WeakKeyDictionary()
_sent: WeakKeyDictionary[Any, "_Sent"] = WeakKeyDictionary()
"""By the task that runs the conversation, until the answer comes or the task ends."""

# What a server may refuse, with the words by which its error says so. In order: the first that matches is given up.
_REFUSALS = {
    "stream_options": r"stream_options|include_usage",
    "stream": r"\bstream(?:ing)?\b.{0,60}(?:not (?:\w+ )?supported|unsupported)|(?:support|with|verified to) .?stream",
    "max_tokens": r"max_tokens.{0,200}max_completion_tokens.{0,10}instead",  # OpenAI's reasoning models
    "temperature": NO_TEMPERATURE,
    "argument_names": r"property keys should match pattern",  # a gateway to Claude
    "number_enums": r"enum.{0,40}(?:TYPE_STRING|only allowed for STRING)",  # a gateway to Gemini
    "grammar": r"grammar",
    "logprobs": r"logprobs",
    "json_schema": r"response.format|json.schema|structured.output|grammar|schema",
    "json_object": r"response.format|json.object|json.mode",
    "named_choice": r"tool.choice",  # LM Studio and llama.cpp take only strings
    "required_choice": r"tool.choice",
    "long_ids": r"tool.call.id.{0,120}(?:length (?:of )?9|9 char)",  # Mistral, also as a template in vLLM
    "reasoning": r"(?:unsupported|not permitted|unknown|extra_forbidden|unexpected).{0,200}reasoning"
    r"|reasoning.{0,120}(?:unsupported|not (?:permitted|allowed|supported))",
    # Calls that another model made, or that code made for a fallback worker, carry no reasoning.
    "unreasoned_calls": r"reasoning_content.{0,80}(?:passed back|missing)|missing.{0,20}reasoning_content",  # DeepSeek
    "unsigned_calls": r"missing.{0,20}thought.signature",  # Gemini
    "system": r"system (?:role|message|prompt)s? (?:is |are )?not supported|developer instruction is not enabled",
}


@dataclass(slots=True)
class _Sent:
    """The last request of a conversation."""

    setting: tuple[Any, ...]
    """Everything but the messages that its body depends on."""
    messages: list[Message]
    body: bytes


@dataclass(frozen=True, eq=False)
class Encoder:
    provider: str
    """Whose reasoning may be sent back."""
    settings: dict[str, Any]
    extra: dict[str, Any]
    refused: frozenset[str] = frozenset()

    def body(self, request: Request) -> bytes:
        if "argument_names" in self.refused:
            request = aliased(request)
        task, messages = asyncio.current_task(), list(request.messages)
        setting = self, request.system, list(request.tools), request.tool_choice, request.output_schema, request.grammar
        last = _sent.get(task)
        if not (last and last.messages and last.setting == setting and messages[: len(last.messages)] == last.messages):
            last = _sent[task] = _Sent(setting, messages, self._whole_body(request))
        elif added := messages[len(last.messages) :]:
            # The body ends with its list of messages, so the new ones go before the closing "]}".
            last.body = b"%b,%b}" % (last.body[:-2], _json(list(map(self._message, added)))[1:])
            last.messages = messages
        return last.body

    def _whole_body(self, request: Request) -> bytes:
        fields = dict(self.settings)
        instructions, messages, tools = request.system, request.messages, request.tools
        if tools and request.tool_choice != "auto":
            if request.tool_choice != "required" and "named_choice" not in self.refused:
                fields["tool_choice"] = {"type": "function", "function": {"name": request.tool_choice}}
            else:
                tools = [tool for tool in tools if tool.name == request.tool_choice] or tools
                if "required_choice" in self.refused:
                    instructions = demanding(request)
                else:
                    fields["tool_choice"] = "required"
        # Many servers stop calling tools once the reply is bound to a schema.
        if request.output_schema is not None and not tools:
            if "json_schema" not in self.refused:
                named: dict[str, Any] = {"name": "answer", "schema": request.output_schema}
                if schemas.is_strict(request.output_schema):
                    named["strict"] = True
                fields["response_format"] = {"type": "json_schema", "json_schema": named}
            elif "json_object" not in self.refused and request.output_schema.get("type") == "object":
                fields["response_format"] = {"type": "json_object"}
        if request.grammar and "grammar" not in self.refused:
            fields["grammar"] = request.grammar
        if request.grammar and "logprobs" not in self.refused:
            fields |= {"logprobs": True, "top_logprobs": 1}
        fields.update(self.extra)
        if not tools:
            fields.pop("parallel_tool_calls", None)  # OpenAI refuses it without tools
        if self.refused:
            if "temperature" in self.refused:
                fields.pop("temperature", None)
            if "number_enums" in self.refused:
                tools = [replace(tool, parameters=schemas.with_enums_in_words(tool.parameters)) for tool in tools]
            if "stream" in self.refused:
                fields["stream"] = False
            if self.refused & {"stream", "stream_options"}:
                fields.pop("stream_options", None)
            if "max_tokens" in self.refused and "max_tokens" in fields:
                fields["max_completion_tokens"] = fields.pop("max_tokens")
            if "system" in self.refused and instructions and isinstance(first := messages[0], UserMessage):
                instructions, messages = "", [replace(first, text=f"{instructions}\n\n{first.text}"), *messages[1:]]
        offered = [_tools.get(tool) or _encode_tool(tool) for tool in tools]
        offered += map(_json, fields.pop("tools", ()))
        history = [{"role": "system", "content": instructions}] if instructions else []
        history += map(self._message, messages)
        listed = b',"tools":[%b]' % b",".join(offered) if offered else b""
        return b'%b%b,"messages":%b}' % (_json(fields)[:-1], listed, _json(history))

    def without(self, failure: Failure, request: Request) -> "Encoder | None":
        """An encoder that leaves out what the server has just refused, if that was something we can do without."""
        refused = doing_without(
            failure, _REFUSALS, self.refused, lambda features: replace(self, refused=features).body(request)
        )
        return replace(self, refused=refused) if refused else None

    def _message(self, message: Message) -> dict[str, Any]:
        if isinstance(message, ToolMessage):
            return {"role": "tool", "tool_call_id": self._id(message.call_id), "content": message.text}
        if isinstance(message, AssistantMessage):
            return self._assistant(message)
        if not message.images:
            return {"role": "user", "content": message.text}
        images = [
            {"type": "image_url", "image_url": {"url": f"data:{image.media_type};base64,{image.base64}"}}
            for image in message.images
        ]
        return {"role": "user", "content": [{"type": "text", "text": message.text}, *images]}

    def _assistant(self, message: AssistantMessage) -> dict[str, Any]:
        # Mistral and Gemini refuse a turn that has neither words nor calls.
        encoded: dict[str, Any] = {"role": "assistant", "content": message.text or (None if message.calls else "...")}
        if message.calls:
            encoded["tool_calls"] = [
                {
                    "id": self._id(call.id),
                    "type": "function",
                    "function": {"name": call.name, "arguments": _json(call.arguments).decode()},
                }
                for call in message.calls
            ]
        if message.replay and message.replay.provider == self.provider:
            if "reasoning" not in self.refused:
                encoded.update(message.replay.data.get("message", ()))
            for call, extras in zip(encoded.get("tool_calls", ()), message.replay.data.get("calls", ()), strict=False):
                call.update(extras)
        if "unreasoned_calls" in self.refused:
            encoded.setdefault("reasoning_content", " ")
        if "unsigned_calls" in self.refused and message.calls:
            encoded["tool_calls"][0].setdefault("extra_content", {"google": {"thought_signature": UNSIGNED}})
        return encoded

    def _id(self, call_id: str) -> str:
        if "long_ids" in self.refused and not re.fullmatch(r"[A-Za-z0-9]{9}", call_id):
            return sha256(call_id.encode()).hexdigest()[:9]
        return call_id


def forget_history() -> None:
    _sent.pop(asyncio.current_task(), None)


def _encode_tool(tool: ToolSpec) -> bytes:
    function = {"name": tool.name, "description": schemas.description(tool), "parameters": schemas.parameters(tool)}
    _tools[tool] = encoded = _json({"type": "function", "function": function})
    return encoded


def _json(value: Any) -> bytes:
    try:
        return to_json(value, inf_nan_mode="null")
    except PydanticSerializationError:
        return well_formed(json.dumps(value, ensure_ascii=False, default=str)).encode()
