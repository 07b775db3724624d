"""A turn's events as JSON Lines. Prompts share their pieces, so a message is stored once however often sent."""

import json
from collections import Counter
from collections.abc import Iterable
from typing import Any

from pydantic_core import to_jsonable_python

from teashi.core.model import Request, ToolSpec
from teashi.events import Discard, Draft, Event, ModelStarted, Reasoning
from teashi.tasks.types import now

# A step has one of each. Their content, such as a duration, may differ when the step is replayed.
_ONE_PER_STEP = frozenset({"model_started", "model_finished", "call_started", "call_finished"})


class Timeline:
    """A turn's stored events, read back."""

    def __init__(self, batches: Iterable[bytes]) -> None:
        self.events: list[dict[str, Any]] = []
        """Each event's fields as JSON, and `at`, its time."""
        self.pieces: list[Any] = []
        self._prompts: dict[str, dict[str, Any]] = {}
        for batch in batches:
            for line in batch.split(b"\n"):
                event = json.loads(line)
                if prompt := event.pop("prompt", None):
                    self.pieces += prompt.pop("pieces")
                    self._prompts[event["key"]] = prompt
                self.events.append(event)

    def prompt(self, key: str) -> dict[str, Any] | None:
        """A model step's instructions, tools, messages, tool_choice and output_schema."""
        if (stored := self._prompts.get(key)) is None:
            return None
        found = {
            name: [piece for start, end in stored[name] for piece in self.pieces[start:end]]
            for name in ("settings", "tools", "messages")
        }
        return {**found["settings"][0], "tools": found["tools"], "messages": found["messages"]}


class Recorder:
    """Turns events into lines, leaving out those that an earlier attempt at the turn recorded."""

    def __init__(self, earlier: Timeline) -> None:
        self._recorded = Counter(_identity(event) for event in earlier.events)
        self._numbers = {_dump(piece): number for number, piece in enumerate(earlier.pieces)}
        # Saves encoding the whole transcript at every step. Holds each object, so that its id is not reused.
        self._seen: dict[int, tuple[object, int]] = {}

    def line(self, event: Event) -> bytes | None:
        if isinstance(event, Draft | Discard | Reasoning):
            return None
        if isinstance(event, ModelStarted):
            fields = {"type": event.type, "agent": event.agent, "key": event.key, "model": event.model}
        else:
            fields = _plain(event)
        if self._recorded and self._recorded[identity := _identity(fields)] > 0:
            self._recorded[identity] -= 1
            return None
        extra = {"prompt": self._prompt(event.request)} if isinstance(event, ModelStarted) else {}
        return _dump({"at": now(), **fields, **extra})

    def _prompt(self, request: Request) -> dict[str, Any]:
        new: list[Any] = []
        settings = {name: getattr(request, name) for name in ("instructions", "tool_choice", "output_schema")}
        return {
            "settings": self._ranges([settings], new),
            "tools": self._ranges(request.tools, new),
            "messages": self._ranges(request.messages, new),
            "pieces": new,
        }

    def _ranges(self, items: Iterable[object], new: list[Any]) -> list[list[int]]:
        """The items as ranges of piece numbers, adding to `new` the pieces not stored before."""
        ranges: list[list[int]] = []
        for item in items:
            if id(item) not in self._seen:
                piece = _plain(item)
                if (text := _dump(piece)) not in self._numbers:
                    self._numbers[text] = len(self._numbers)
                    new.append(piece)
                self._seen[id(item)] = (item, self._numbers[text])
            number = self._seen[id(item)][1]
            if ranges and ranges[-1][1] == number:
                ranges[-1][1] += 1
            else:
                ranges.append([number, number + 1])
        return ranges


def _plain(item: object) -> Any:
    if isinstance(item, ToolSpec):
        return {"name": item.name, "description": item.description, "parameters": item.parameters}
    return to_jsonable_python(item, fallback=str, bytes_mode="base64", inf_nan_mode="strings")


def _dump(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


def _identity(event: dict[str, Any]) -> tuple[object, ...]:
    step = (event["type"], event["key"])
    return step if event["type"] in _ONE_PER_STEP else (*step, event.get("state"), event.get("text"))
