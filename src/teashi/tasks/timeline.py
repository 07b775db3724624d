"""A turn's events as JSON Lines. Prompts share their pieces, so a message is stored once however often sent."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from pydantic_core import to_jsonable_python

from teashi.core.model import Request, ToolSpec
from teashi.events import Discard, Draft, Event, ModelStarted, Reasoning
from teashi.tasks.packing import SHORT_LIST, Parcel
from teashi.tasks.shelf import Shelf, sized

# A step has one of each, so a replayed one is recognised by its key, even if its duration or text differs.
_ONE_PER_STEP = frozenset({"model_started", "model_finished", "call_started", "call_finished"})
# Finds chains without parsing the JSON. `chain` is a prompt's last field, and `prompt` is its line's last.
_CHAIN = re.compile(rb',"chain":"([0-9a-f]{32})"}}$', re.MULTILINE)


class Timeline:
    """A turn's stored events, read back."""

    def __init__(self, batches: Iterable[bytes], chains: Mapping[str, list[bytes]] | None = None) -> None:
        self.events: list[dict[str, Any]] = []
        """Each event's fields as JSON, and `at`, its time."""
        self.pieces: list[Any] = []
        self._prompts: dict[str, dict[str, Any]] = {}
        for batch in batches:
            for line in batch.split(b"\n"):
                event = json.loads(line)
                if prompt := event.pop("prompt", None):
                    self.pieces += prompt.pop("pieces")
                    if chains and "chain" in prompt:
                        self.pieces += map(json.loads, chains[prompt.pop("chain")])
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


async def read_timeline(shelf: Shelf, columns: Sequence[bytes]) -> Timeline:
    batches = await shelf.expand(columns)
    size = sum(map(len, batches))
    chains = await shelf.chains(await sized(size, lambda: {d.decode() for b in batches for d in _CHAIN.findall(b)}))
    return await sized(size + sum(sum(map(len, chain)) for chain in chains.values()), lambda: Timeline(batches, chains))


def is_kept(event: Event) -> bool:
    return not isinstance(event, Draft | Discard | Reasoning)


class Recorder:
    """Turns events into lines, leaving out those that an earlier attempt at the turn recorded."""

    def __init__(self, earlier: Timeline) -> None:
        self._earlier, self._count = earlier, len(earlier.pieces)
        # Saves encoding the whole transcript at every step. Holds each object, so that its id is not reused.
        self._seen: dict[int, tuple[object, int]] = {}

    @cached_property
    def _recorded(self) -> Counter[tuple[object, ...]]:
        return Counter(_identity(event) for event in self._earlier.events)

    @cached_property
    def _numbers(self) -> dict[bytes, int]:
        return {_dump(piece): number for number, piece in enumerate(self._earlier.pieces)}

    def line(self, event: Event, at: int, parcel: Parcel) -> bytes | None:
        if isinstance(event, ModelStarted):
            fields = {"type": event.type, "agent": event.agent, "key": event.key, "model": event.model}
        else:
            fields = _plain(event)
        if self._recorded and self._recorded[identity := _identity(fields)] > 0:
            self._recorded[identity] -= 1
            return None
        extra = {"prompt": self._prompt(event.request, parcel)} if isinstance(event, ModelStarted) else {}
        return _dump({"at": at, **fields, **extra})

    def _prompt(self, request: Request, parcel: Parcel) -> dict[str, Any]:
        new: list[Any] = []
        settings = {
            "instructions": request.system,
            "tool_choice": request.tool_choice,
            "output_schema": request.output_schema,
        }
        said: list[Any] = []
        prompt = {
            "settings": self._ranges([settings], new),
            "tools": self._ranges(request.tools, new),
            # Equal messages stay apart. Sharing them would cut a long conversation into many short ranges.
            "messages": self._ranges(request.messages, said, share=False),
        }
        # A turn's first prompt repeats the turns before it, which the conversation has stored already.
        if len(said) > SHORT_LIST:
            return {**prompt, "pieces": new, "chain": parcel.chain([_dump(piece) for piece in said])}
        return {**prompt, "pieces": new + said}

    def _ranges(self, items: Iterable[object], new: list[Any], *, share: bool = True) -> list[list[int]]:
        """The items as ranges of piece numbers, adding to `new` the pieces not stored before."""
        ranges: list[list[int]] = []
        for item in items:
            if id(item) not in self._seen:
                piece = _plain(item)
                if (number := self._numbers.get(text := _dump(piece))) is None:
                    number, self._count = self._count, self._count + 1
                    if share:
                        self._numbers[text] = number
                    new.append(piece)
                self._seen[id(item)] = (item, number)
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
