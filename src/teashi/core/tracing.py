"""OpenTelemetry spans by the GenAI conventions.

Tracing is on once the process has a tracer provider. Until then nothing here imports opentelemetry.
"""

import json
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import TYPE_CHECKING, Any

from teashi.core.messages import AssistantMessage, Message, ToolMessage, Usage, UserMessage
from teashi.errors import ConfigError
from teashi.plumbing.redact import mask

if TYPE_CHECKING:
    from opentelemetry import trace

_OFF = nullcontext()
_NAMED_BY = {"invoke_agent": "gen_ai.agent.name", "chat": "gen_ai.request.model", "execute_tool": "gen_ai.tool.name"}
# The conventions name the API that is spoken, whoever hosts it.
_PROVIDERS = {
    "OpenAIChat": "openai",
    "OpenAIResponses": "openai",
    "Anthropic": "anthropic",
    "Gemini": "gcp.gemini",
    "AzureOpenAI": "azure.ai.openai",
    "BedrockClaude": "aws.bedrock",
    "VertexClaude": "gcp.vertex_ai",
    "VertexGemini": "gcp.vertex_ai",
    "LocalModel": "llama.cpp",
}
_CAPTURE = "OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT"
_LONGEST_CONTENT = 64_000
_SHORTEST_TEXT = 500


class TraceSpan:
    """What the loop may add to an open span."""

    def __init__(self, span: "trace.Span", operation: str) -> None:
        self._span = span
        self._operation = operation
        self._captures = os.environ.get(_CAPTURE, "").lower() in ("true", "1", "span_only", "span_and_event")

    def provider(self, model: object) -> None:
        # Through a list of fallbacks, to the model that is asked first.
        kind = type(getattr(model, "models", [model])[0]).__name__
        self._span.set_attribute("gen_ai.provider.name", _PROVIDERS.get(kind, kind))

    def usage(self, usage: Usage) -> None:
        self._span.set_attribute("gen_ai.usage.input_tokens", usage.input_tokens)
        self._span.set_attribute("gen_ai.usage.output_tokens", usage.output_tokens)
        if usage.cached_tokens:
            self._span.set_attribute("gen_ai.usage.cache_read.input_tokens", usage.cached_tokens)

    def fail(self, text: str, kind: str = "_OTHER") -> None:
        from opentelemetry.trace import StatusCode

        self._span.set_attribute("error.type", kind)
        # An error's text often quotes arguments or data, so it counts as content.
        self._span.set_status(StatusCode.ERROR, mask(text)[:_LONGEST_CONTENT] if self._captures else None)

    def content(self, input: Any = None, output: Any = None, system: str = "") -> None:
        """Record, if asked to, a tool's arguments and result, or else text, a message or a sequence of messages."""
        if not self._captures:
            return
        if self._operation == "execute_tool":
            found = {"gen_ai.tool.call.arguments": input, "gen_ai.tool.call.result": output}
        else:
            found = {
                "gen_ai.system_instructions": [{"type": "text", "content": system}] if system else None,
                "gen_ai.input.messages": _messages(input, "user"),
                "gen_ai.output.messages": _messages(output, "assistant"),
            }
        for key, value in found.items():
            if value is not None:
                self._span.set_attribute(key, _attribute(value))


def span(
    operation: str, name: str, attributes: Mapping[str, Any] | None = None
) -> AbstractContextManager[TraceSpan | None]:
    """A span for "invoke_agent", "chat" or "execute_tool", or None when tracing is off."""
    return _open(operation, name, attributes or {}) if _enabled() else _OFF


def inject() -> dict[str, str]:
    """The `traceparent` and `tracestate` that let another process continue this trace; empty when tracing is off."""
    carrier: dict[str, str] = {}
    if _enabled():
        from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

        TraceContextTextMapPropagator().inject(carrier)
    return carrier


def extract(headers: Mapping[str, Any]) -> dict[str, str]:
    """The part of a request's headers that names its trace, small enough to store with a task."""
    return {
        key.lower(): value[:512]
        for key, value in headers.items()
        if key.lower() in ("traceparent", "tracestate") and isinstance(value, str)
    }


@contextmanager
def continued(carrier: Mapping[str, str] | None) -> Iterator[None]:
    """Spans opened inside belong to the trace that `extract` found."""
    if not carrier or not _enabled():
        yield
        return
    from opentelemetry import context
    from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

    token = context.attach(TraceContextTextMapPropagator().extract(carrier))
    try:
        yield
    finally:
        context.detach(token)


def setup() -> None:
    """Export spans as the standard OTEL_* variables ask. For the command line: a library user sets up their own."""
    env = os.environ
    endpoint = env.get("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT") or env.get("OTEL_EXPORTER_OTLP_ENDPOINT")
    exporter = env.get("OTEL_TRACES_EXPORTER", "").strip().lower() or ("otlp" if endpoint else "none")
    if exporter == "none" or env.get("OTEL_SDK_DISABLED", "").lower() == "true" or _enabled():
        return
    if exporter not in ("otlp", "console"):
        raise ConfigError(f"OTEL_TRACES_EXPORTER is {exporter!r}; teashi can export to otlp or console, or none.")
    protocol = env.get("OTEL_EXPORTER_OTLP_TRACES_PROTOCOL") or env.get("OTEL_EXPORTER_OTLP_PROTOCOL")
    if exporter == "otlp" and protocol and protocol != "http/protobuf":
        _warn(f"the OTLP protocol is set to {protocol!r}, but teashi exports http/protobuf (usually to port 4318).")
        return
    try:
        from opentelemetry import trace
        from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
        from opentelemetry.sdk.resources import Resource
        from opentelemetry.sdk.trace import TracerProvider
        from opentelemetry.sdk.trace.export import BatchSpanProcessor, ConsoleSpanExporter
    except ImportError:
        _warn('OTEL_* variables ask for traces. Run `pip install ".[otel]"` in the teashi checkout.')
        return

    named = env.get("OTEL_SERVICE_NAME") or "service.name=" in env.get("OTEL_RESOURCE_ATTRIBUTES", "")
    provider = TracerProvider(resource=Resource.create({} if named else {"service.name": "teashi"}))
    # Standard output carries answers and the MCP protocol.
    sink = OTLPSpanExporter() if exporter == "otlp" else ConsoleSpanExporter(out=sys.stderr)
    provider.add_span_processor(BatchSpanProcessor(sink))
    trace.set_tracer_provider(provider)


def _warn(text: str) -> None:
    # Platforms set OTEL_* for every process on a host, so a setting we cannot honour must not stop the command.
    print(f"Tracing is off: {text}", file=sys.stderr)


def _enabled() -> bool:
    api = sys.modules.get("opentelemetry.trace")
    # The MCP and A2A SDKs import the API, so its presence alone proves nothing; another thread may be importing it now.
    if api is None or not hasattr(api, "get_tracer_provider"):
        return False
    return not isinstance(api.get_tracer_provider(), (api.ProxyTracerProvider, api.NoOpTracerProvider))


@contextmanager
def _open(operation: str, name: str, attributes: Mapping[str, Any]) -> Iterator[TraceSpan]:
    from opentelemetry import trace

    known = {"gen_ai.operation.name": operation, _NAMED_BY[operation]: name, **attributes}
    with trace.get_tracer("teashi").start_as_current_span(
        f"{operation} {name}",
        kind=trace.SpanKind.CLIENT if operation == "chat" else trace.SpanKind.INTERNAL,
        attributes={key: value for key, value in known.items() if value is not None},
        record_exception=False,
        set_status_on_exception=False,
    ) as opened:
        handle = TraceSpan(opened, operation)
        try:
            yield handle
        except Exception as error:
            handle.fail(str(error), type(error).__name__)
            raise


def _attribute(content: Any) -> str:
    """Within the limit, and still JSON if it was: long texts are shortened, and then the oldest items left out."""
    if isinstance(content, str):
        return mask(content)[:_LONGEST_CONTENT]
    room = _LONGEST_CONTENT
    while len(text := json.dumps(_shortened(content, room), ensure_ascii=False, default=str)) > _LONGEST_CONTENT:
        if room > _SHORTEST_TEXT:
            room = room * 2 // 3
        elif isinstance(content, list) and len(content) > 1:
            content = content[len(content) // 2 :]
        else:
            return "[]" if isinstance(content, list) else "{}"
    return text


def _shortened(item: Any, room: int) -> Any:
    if isinstance(item, dict):
        return {mask(str(key)): _shortened(inner, room) for key, inner in item.items()}
    if isinstance(item, list | tuple):
        return [_shortened(inner, room) for inner in item]
    if isinstance(item, str):
        return text if len(text := mask(item)) <= room else f"{text[:room]}…"
    return item


def _messages(content: str | Message | list[Message] | None, role: str) -> list[dict[str, Any]] | None:
    if content is None:
        return None
    if isinstance(content, str):
        content = UserMessage(content) if role == "user" else AssistantMessage(content)
    single = isinstance(content, (UserMessage, AssistantMessage, ToolMessage))
    messages: Any = [content] if single else content
    encoded = [{"role": message.role, "parts": _parts(message)} for message in messages]
    if role == "assistant":
        for entry, message in zip(encoded, messages, strict=True):
            entry["finish_reason"] = "tool_call" if getattr(message, "calls", ()) else "stop"
    return encoded


def _parts(message: Message) -> list[dict[str, Any]]:
    if isinstance(message, ToolMessage):
        return [{"type": "tool_call_response", "id": message.call_id, "response": message.text}]
    parts: list[dict[str, Any]] = [{"type": "text", "content": message.text}] if message.text else []
    if isinstance(message, AssistantMessage):
        parts += [{"type": "tool_call", "id": c.id, "name": c.name, "arguments": c.arguments} for c in message.calls]
    return parts
