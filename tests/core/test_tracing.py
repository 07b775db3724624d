"""Each test has processes of its own, since a tracer provider cannot be taken back."""

import json
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from teashi.core.messages import UserMessage
from teashi.core.tracing import TraceSpan
from tests.tools.http_service import Service

WORKER = """
from teashi import Agent
from teashi.plumbing.redact import conceal
from teashi.testing import ScriptedModel, call

conceal("key-0123456789")

def look_up(farm: str) -> str:
    raise ValueError("no 南国 for key-0123456789")

model = ScriptedModel(call("look_up", farm="南国"), "None.")
agent = Agent(name="worker", description="Looks.", model=model, tools=[look_up])
"""
PLANNER = """
import os
from teashi import Agent
from teashi.a2a import RemoteAgent
from teashi.testing import ScriptedModel, call

model = ScriptedModel(call("worker", request="Look."), "Done.")
agent = Agent(name="planner", model=model, tools=[RemoteAgent(os.environ["WORKER_URL"])])
"""
TEASHI = [sys.executable, "-m", "teashi"]


@pytest.fixture
def collector():
    with Service(*[(200, {"Content-Type": "application/x-protobuf"}, b"")] * 200) as service:
        yield service


@pytest.fixture
def options(tmp_path, collector):
    (tmp_path / "worker.py").write_text(WORKER, encoding="utf-8")
    (tmp_path / "planner.py").write_text(PLANNER)
    env = {name: value for name, value in os.environ.items() if not name.startswith("OTEL_")}
    env |= {"OTEL_EXPORTER_OTLP_ENDPOINT": collector.url}
    return {"cwd": tmp_path, "env": env, "stdout": subprocess.PIPE, "encoding": "utf-8"}


def spans(collector):
    batches = [ExportTraceServiceRequest.FromString(seen.body) for seen in collector.seen]
    return [s for b in batches for resource in b.resource_spans for scope in resource.scope_spans for s in scope.spans]


def attributes(span):
    return {pair.key: getattr(pair.value, pair.value.WhichOneof("value")) for pair in span.attributes}


@pytest.mark.skipif(os.name == "nt", reason="terminate() there gives the worker no time to send its spans")
def test_a_planner_and_a_worker_in_two_processes_make_one_trace(collector, options):
    with subprocess.Popen([*TEASHI, "serve", "worker.py", "--port", "0", "--db", "memory"], **options) as worker:
        try:
            options["env"]["WORKER_URL"] = worker.stdout.readline().split()[-1]
            done = subprocess.run([*TEASHI, "run", "planner.py", "南国は？", "--json"], check=True, **options)
        finally:
            worker.terminate()
    found = {span.span_id: span for span in spans(collector)}
    span = next(span for span in found.values() if span.name == "execute_tool look_up")
    assert span.status.code == span.status.STATUS_CODE_ERROR
    chain = [span.name]
    while span.parent_span_id:
        span = found[span.parent_span_id]
        chain.append(span.name)
    assert chain == ["execute_tool look_up", "invoke_agent worker", "execute_tool worker", "invoke_agent planner"]
    assert len({span.trace_id for span in found.values()}) == 1
    chats = [attributes(span) for span in found.values() if span.name.startswith("chat ")]
    usage = json.loads(done.stdout)["usage"]
    assert len(chats) == usage["requests"] == 4
    assert sum(chat["gen_ai.usage.input_tokens"] for chat in chats) == usage["input_tokens"]
    assert {chat["gen_ai.provider.name"] for chat in chats} == {"ScriptedModel"}
    assert not any("南国".encode() in seen.body for seen in collector.seen)


def test_content_is_recorded_when_asked_for_and_without_secrets(collector, options):
    options["env"]["OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT"] = "true"
    subprocess.run([*TEASHI, "run", "worker.py", "南国は？"], check=True, **options)
    named = {span.name: attributes(span) for span in spans(collector)}
    assert json.loads(named["execute_tool look_up"]["gen_ai.tool.call.arguments"]) == {"farm": "南国"}
    asked = json.loads(named["invoke_agent worker"]["gen_ai.input.messages"])
    assert asked == [{"role": "user", "parts": [{"type": "text", "content": "南国は？"}]}]
    assert not any(b"key-0123456789" in seen.body for seen in collector.seen)


def test_opentelemetry_is_not_imported_when_tracing_is_off(options):
    program = "import sys, worker; worker.agent.run_sync('Go.'); print('opentelemetry' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], **options).stdout == "False\n"


@pytest.mark.parametrize("texts", [["word " * 50_000], ['"' * 70_000, "short"], ["x" * 600] * 2_000])
def test_long_messages_are_shortened_and_stay_json(texts, monkeypatch):
    monkeypatch.setenv("OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT", "true")
    recorded = {}
    TraceSpan(SimpleNamespace(set_attribute=recorded.__setitem__), "chat").content(
        list(map(UserMessage, texts)), system="Hi"
    )
    messages = json.loads(recorded["gen_ai.input.messages"])
    assert len(recorded["gen_ai.input.messages"]) <= 64_000
    assert messages[-1]["parts"][0]["content"][:400] == texts[-1][:400]
    assert json.loads(recorded["gen_ai.system_instructions"]) == [{"type": "text", "content": "Hi"}]
