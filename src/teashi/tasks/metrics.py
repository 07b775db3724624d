"""What this process has done, for Prometheus. No label names a caller or holds anyone's text."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from teashi.core.messages import Usage
from teashi.events import CallFinished, Event
from teashi.tasks.types import TaskRecord

_SECONDS = (0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120, 300, 900)


class Metrics:
    def __init__(self) -> None:
        # Its own registry, since one process may serve several agents.
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.running = Gauge("teashi_running_turns", "Turns that this process is running.", registry=registry)
        self._refusals = Counter("teashi_refusals", "Requests turned away.", ["status"], registry=registry)
        self._turns = Counter("teashi_turns", "Turns that have ended.", ["state", "failure"], registry=registry)
        self._seconds = Histogram(
            "teashi_turn_seconds", "From a message's arrival to its turn's end.", buckets=_SECONDS, registry=registry
        )
        self._tokens = Counter("teashi_tokens", "Tokens, those of workers included.", ["kind"], registry=registry)
        self._calls = Counter("teashi_tool_calls", "Tool calls.", ["tool", "status"], registry=registry)
        self._tools: set[str] = set()

    def refused(self, status: int) -> None:
        self._refusals.labels(status).inc()

    def saw(self, event: Event) -> None:
        if isinstance(event, CallFinished):
            call = event.call
            # A model can make up any name. One is real once a call to it has done anything but fail.
            if call.status != "failed":
                self._tools.add(call.tool)
            self._calls.labels(call.tool if call.tool in self._tools else "", call.status).inc()

    def ended(self, run: TaskRecord, usage: Usage, seconds: float) -> None:
        self._turns.labels(run.state, run.failure).inc()
        self._seconds.observe(seconds)
        for kind in ("input", "output", "cached"):
            self._tokens.labels(kind).inc(max(0, getattr(usage, f"{kind}_tokens")))
