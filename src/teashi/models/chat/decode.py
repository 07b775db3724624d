"""A Chat Completions reply, whole or streamed, as the parts that recovery reads."""

import codecs
import json
from dataclasses import dataclass, field
from typing import Any

from pydantic_core import from_json

from teashi.core.messages import Replay, Usage, well_formed
from teashi.core.model import OnDelta
from teashi.models.failures import BROKEN, Failure, in_band
from teashi.models.recovery.calls import RawCall
from teashi.models.recovery.reply import RawReply, Stop

_STOPS: dict[str, Stop] = {
    "length": "cut",
    "max_tokens": "cut",
    "model_length": "cut",
    "content_filter": "blocked",
    "malformed_function_call": "malformed",
    "function_call_filter: malformed_function_call": "malformed",
}
_ABORTS = ("error", "abort", "insufficient_system_resource")
_REASONING = ("reasoning_content", "reasoning", "reasoning_text")
_SIGNED = ("reasoning_details", "thinking_blocks", "reasoning_opaque", "extra_content")
_CALL_SIGNED = ("extra_content", "thought_signature", "provider_specific_fields")
_ORDINARY = frozenset(("role", "content", "tool_calls"))
_STREAM_STARTS = (b"data:", b"event:", b":", b"id:", b"retry:", b"error:")


@dataclass(slots=True)
class _Call:
    id: str = ""
    name: str = ""
    pieces: list[str] = field(default_factory=list)
    parsed: Any = None
    signed: dict[str, Any] = field(default_factory=dict)

    @property
    def begun(self) -> bool:
        return self.parsed is not None or bool(self.pieces)

    def whole(self) -> Any:
        """The arguments, if all of them have come."""
        closed = self.pieces and self.pieces[-1].rstrip().endswith("}")
        return _parsed("".join(self.pieces)) if closed else self.parsed


class Decoder:
    """Takes the body's bytes, cut anywhere. A whole reply is read as a stream of one delta."""

    def __init__(self, provider: str, on_delta: OnDelta | None = None) -> None:
        self.done = False
        self._fingerprint = ""
        self._provider = provider
        self._on_delta = on_delta
        self._streamed: bool | None = None
        self._unread: list[bytes] = []
        self._partial: list[bytes] = []
        self._text: list[str] = []
        self._thought: list[str] = []
        self._reasoning: dict[str, list[str]] = {}
        self._signed: dict[str, Any] = {}
        self._calls: list[_Call] = []
        self._by_index: dict[Any, _Call] = {}
        self._by_id: dict[tuple[Any, str], _Call] = {}
        self._finish = ""
        self._refused = self._failing = self._totalled = False
        self._usage: dict[str, Any] = {}
        self._odds: list[tuple[str, float]] = []
        self._halves: codecs.IncrementalDecoder | None = None

    def feed(self, data: bytes) -> None:
        self._unread.append(data)
        if self._streamed is None:
            # Servers ignore `stream` in both directions and mislabel the content type, so the body decides.
            data = b"".join(self._unread).lstrip(b"\xef\xbb\xbf \t\r\n")
            self._unread = [data]
            if len(data) < len(b"event:"):
                return
            self._streamed = data.startswith(_STREAM_STARTS)
        if self._streamed and b"\n" in data:
            *lines, rest = b"".join(self._unread).split(b"\n")
            self._unread = [rest]
            for line in lines:
                if line or self._partial:
                    self._line(line)

    def finish(self) -> RawReply:
        rest = b"".join(self._unread)
        if self._streamed:
            self._line(rest)
            # Ollama reports an error in mid-stream by just ending it, so there must be some sign of a proper end.
            if not (self.done or self._finish or self._totalled) or self._partial:
                raise Failure(BROKEN, "the stream ended before the reply did")
        else:
            body = self._parse(rest)
            if body is None and rest[:1] in (b"{", b""):
                raise Failure(BROKEN, "the body is empty or incomplete")
            if isinstance(body, list) and len(body) == 1:  # Gemini's errors
                body = body[0]
            if isinstance(body, dict) and isinstance(body.get("data"), dict) and "choices" not in body:  # Cline
                body = body["data"]
            if not (isinstance(body, dict) and (body.get("choices") or body.get("error"))):
                empty = isinstance(body, dict) and "choices" in body
                raise Failure(BROKEN if empty else 200, rest[:4000].decode(errors="replace"))
            self._event(body)
        if self._finish in _ABORTS:
            raise Failure(BROKEN, f"the server gave up with finish_reason {self._finish!r}")
        return self._reply()

    def _line(self, line: bytes) -> None:
        if self.done:
            return
        # Gateways that fail in mid-stream write their usual JSON error into it.
        if line.startswith((b"data:", b"{")):
            data = line.removeprefix(b"data:").strip()
            if self._failing:
                raise in_band(self._parse(data) or data.decode(errors="replace"))
            if data == b"[DONE]":
                self.done = True
            elif self._partial:
                self._partial.append(data)
            elif isinstance(event := self._parse(data), dict):
                self._event(event)
            elif data.startswith(b"{"):
                self._partial.append(data)  # an event may span several data lines
        elif line.startswith(b"event:"):
            self._failing = line[6:].strip() == b"error"
        elif line.startswith(b"error:"):  # llama.cpp
            raise in_band(self._parse(line[6:]) or line[6:].decode(errors="replace"))
        elif self._partial and not line.strip():
            event, self._partial = self._parse(b"\n".join(self._partial)), []
            if event is None:
                raise Failure(BROKEN, "part of the stream is not JSON")
            self._event(event)

    def _parse(self, data: bytes) -> Any:
        try:
            return from_json(data)
        except ValueError:
            pass
        try:
            # A server that cuts text by UTF-16 unit sends an emoji as two halves, which only this parser reads.
            event = json.loads(data.decode(errors="replace"), strict=False)
        except (ValueError, RecursionError):
            return None
        self._halves = self._halves or codecs.getincrementaldecoder("utf-16-le")("replace")
        return event

    def _event(self, event: Any) -> None:
        try:
            if error := event.get("error") or (event.get("object") == "error" and event):
                raise in_band(error)
            if (usage := event.get("usage")) and isinstance(usage, dict):
                self._usage, self._fingerprint = usage, str(event.get("system_fingerprint"))
                self._totalled = bool(usage.get("completion_tokens")) and not event.get("choices")
            for choice in event.get("choices") or ():
                if not choice or choice.get("index"):
                    continue
                if error := choice.get("error"):
                    raise in_band(error)
                if (delta := choice.get("delta")) and (self._streamed or not choice.get("message")):
                    self._delta(delta, whole=False)
                elif (message := choice.get("message")) and not (self._text or self._calls):
                    self._delta(message, whole=True)
                if isinstance(odds := choice.get("logprobs"), dict):
                    for item in odds.get("content") or ():
                        if isinstance(item.get("logprob"), int | float):
                            self._odds.append((str(item.get("token")), item["logprob"]))
                if finish := choice.get("finish_reason"):
                    # A later "stop" must not hide that the reply was cut.
                    self._finish = self._finish if self._finish in _STOPS else finish.lower()
        except (AttributeError, TypeError, ValueError):
            raise Failure(200, json.dumps(event)[:4000]) from None

    def _delta(self, delta: dict[str, Any], whole: bool) -> None:
        calls = delta.get("tool_calls")
        if not _ORDINARY.issuperset(delta):
            self._extras(delta)
            if not calls and delta.get("function_call"):
                calls = [{"function": delta["function_call"]}]
        if content := delta.get("content"):
            self._content(content)
        if calls:
            for call in [calls] if isinstance(calls, dict) else filter(None, calls):
                self._call(call, whole)

    def _content(self, content: Any) -> None:
        if isinstance(content, list):
            for part in content:
                self._content(part)
        elif isinstance(content, dict):  # Mistral and some gateways send typed parts
            thinking = content.get("thinking") or ""
            if thought := thinking if isinstance(thinking, str) else "".join(p.get("text", "") for p in thinking):
                self._think(thought)
            elif content.get("type", "text") in ("text", "output_text"):
                self._content(content.get("text") or "")
        else:
            text = self._halves.decode(content.encode("utf-16-le", "surrogatepass")) if self._halves else str(content)
            self._text.append(text)
            if self._on_delta:
                self._on_delta("text", text)

    def _think(self, text: str) -> None:
        self._thought.append(text)
        if self._on_delta:
            self._on_delta("reasoning", well_formed(text) if self._halves else text)

    def _extras(self, delta: dict[str, Any]) -> None:
        thought = ""
        for key in _REASONING:
            if isinstance(text := delta.get(key), str):
                self._reasoning.setdefault(key, []).append(text)
                thought = thought or text  # vLLM sends the same words under two names
        if thought:
            self._think(thought)
        for key in _SIGNED:
            if isinstance(value := delta.get(key), list):
                _extend_blocks(self._signed.setdefault(key, []), value)
            elif value:
                self._signed[key] = value
        if refusal := delta.get("refusal"):
            self._refused = True
            self._content(refusal)

    def _call(self, delta: dict[str, Any], whole: bool) -> None:
        function = delta.get("function") or delta
        index, call_id, name = delta.get("index"), str(delta.get("id") or ""), str(function.get("name") or "")
        arguments = function.get("arguments")
        if arguments is None:
            arguments = function.get("parameters", function.get("args"))
        call = None if whole else self._continued(index, call_id, name, arguments)
        if call is None:
            if not (name or arguments or call_id):
                return
            call = _Call()
            self._calls.append(call)
        self._by_index[index] = self._by_id[index, call_id] = call
        call.id = call.id or call_id
        if name and name != call.name:
            call.name = name if name.startswith(call.name) else call.name + name
        if isinstance(arguments, str):
            if arguments:
                call.pieces.append(arguments)
        elif arguments or call.parsed is None:
            call.parsed = arguments
        for key in _CALL_SIGNED:
            if delta.get(key):
                call.signed[key] = delta[key]

    def _continued(self, index: Any, call_id: str, name: str, arguments: Any) -> _Call | None:
        """The call that a delta adds to, or None if it starts one. Neither index nor id can be trusted alone."""
        call = (call_id and self._by_id.get((index, call_id))) or self._by_index.get(index)
        if not name:
            if call is None and self._calls:
                # Some gateways number the chunks, not the calls.
                last = self._calls[-1]
                if index is None or not (last.begun and (call_id or _opens(arguments))):
                    return last
            return call
        if call is None or not call.name:
            return call
        if call_id and call.id and call_id != call.id:
            # Some servers make up a new id for each chunk.
            goes_on = (call.begun or arguments) if index is not None else call.begun and not _opens(arguments)
            unfinished = goes_on and call.whole() is None
            return call if name == call.name and unfinished else None
        if name != call.name:
            return None if call.begun else call
        if _opens(arguments) and (earlier := call.whole()):
            # After {} or as a repeat it is the same call. With other arguments it is the next.
            return call if earlier == (_parsed(arguments) if isinstance(arguments, str) else arguments) else None
        return call

    def _reply(self) -> RawReply:
        mend = well_formed if self._halves else str
        calls: list[RawCall] = []
        data: dict[str, Any] = {}
        for call in self._calls:
            calls.append(RawCall(mend(call.id), mend(call.name), call.parsed or mend(_joined(call.pieces))))
            if call.signed and "calls" not in data:
                data["calls"] = [each.signed for each in self._calls]
        if self._reasoning or self._signed:
            data["message"] = {key: mend("".join(pieces)) for key, pieces in self._reasoning.items()} | self._signed
        usage, details = self._usage, self._usage.get("prompt_tokens_details")
        cached = details.get("cached_tokens") if isinstance(details, dict) else usage.get("prompt_cache_hit_tokens")
        return RawReply(
            "".join(self._text),
            calls,
            _STOPS.get(self._finish) or ("refused" if self._refused else "done"),
            mend("".join(self._thought)),
            Usage(1, _count(usage.get("prompt_tokens")), _count(usage.get("completion_tokens")), _count(cached)),
            Replay(self._provider, data) if data else None,
            tuple(self._odds),
            self._fingerprint,
        )


def _opens(arguments: Any) -> bool:
    return isinstance(arguments, dict) or (isinstance(arguments, str) and arguments.lstrip().startswith("{"))


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def _joined(pieces: list[str]) -> str:
    """Argument deltas as one text. Some servers send all that they have so far each time, in place of what is new."""
    joined = "".join(pieces)
    if len(pieces) > 1 and all(map(str.startswith, pieces[1:], pieces)) and _parsed(joined) is None:
        return pieces[-1]
    return joined


def _extend_blocks(blocks: list[Any], deltas: list[Any]) -> None:
    """OpenRouter streams each reasoning block in pieces, its signature last, and wants it back whole."""
    for delta in deltas:
        last = blocks[-1] if blocks else {}
        key = next((key for key in ("text", "summary", "thinking") if isinstance(last.get(key), str)), None)
        if key and not last.get("signature") and all(last.get(k) == delta.get(k) for k in ("type", "index")):
            last.update({k: v for k, v in delta.items() if v}, **{key: last[key] + (delta.get(key) or "")})
        else:
            blocks.append(dict(delta))


def _count(value: Any) -> int:
    return value if isinstance(value, int) else 0
