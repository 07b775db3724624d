"""Which tools a model is offered on a step, and under which names."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from operator import attrgetter
from typing import Any
from weakref import WeakKeyDictionary

from teashi.core.budget import Budget
from teashi.core.messages import Message
from teashi.core.model import ToolKind, ToolSpec
from teashi.data.values.value import Values
from teashi.text.names import wire_name
from teashi.tools.context import Context
from teashi.tools.tool import Tool

# OpenAI takes 128 tools at most, and teashi may add eight of its own.
_MOST_OFFERED = 120
_FOUND_AT_ONCE = 8
_MOST_FOUND = 40
_SEARCH = {
    "type": "object",
    "properties": {"text": {"type": "string", "description": "A few words on what the tool should do."}},
    "required": ["text"],
}
size: Callable[[ToolSpec], int] = attrgetter("size")
_bare: WeakKeyDictionary[ToolSpec, ToolSpec] = WeakKeyDictionary()


class Toolbox:
    """Tools are only added, at the end, unless room runs out, since a provider's prompt cache starts with them."""

    def __init__(self, tools: Iterable[Tool], budget: Budget, *, sql: bool = True) -> None:
        self.tools: dict[str, Tool] = {}
        """By the name that the model uses."""
        self._budget = budget
        self._sql = sql
        self._own = [self._add(tool) for tool in tools]
        self._before_values = [_without_refs(spec) if spec.kind == "agent" else spec for spec in self._own]
        self._added: list[ToolSpec] = []
        self._ranked: dict[str, list[ToolSpec]] = {}
        self._search: ToolSpec | None = None
        # Searching spares little among a few tools, unless they leave no room for the question.
        room = budget.tools if len(self._own) > _FOUND_AT_ONCE else budget.prompt * 3 // 4
        if len(self._own) > _MOST_OFFERED or (len(self._own) > 1 and sum(map(size, self._own)) > room):
            # The samples tell the model what kind of tools there are, and in which language to search.
            samples = "; ".join(_summary(spec, 30) for spec in self._own[:: max(len(self._own) // 3, 1)][:3])
            about = f"Search all {len(self._own)} tools. You see only some; those found can be called. Some: {samples}"
            self._search = self._add(Tool("search_tools", about, _SEARCH, self._run_search, kind="search"))

    @property
    def kinds(self) -> dict[str, ToolKind]:
        return {name: tool.kind for name, tool in self.tools.items()}

    def name_of(self, name: str) -> str | None:
        """What the model calls the tool that its author named so."""
        return name if name in self.tools else next((k for k, tool in self.tools.items() if tool.name == name), None)

    def offer(self, words: str, messages: Sequence[Message], values: Values, forced: str = "") -> list[ToolSpec]:
        has_values = bool(values)
        if has_values or (self._sql and values.records):
            self._add_data_tools(values)
        if self._search is None:
            return (self._own if has_values else self._before_values) + self._added
        wanted: list[ToolSpec] = []
        by_name = {spec.name: spec for spec in self._own}
        for message in messages:
            for call in message.calls if message.role == "assistant" else ():
                if call.name == self._search.name:
                    wanted += self._rank(str(call.arguments.get("text")))[:_FOUND_AT_ONCE][::-1]
                elif call.name in by_name:
                    wanted.append(by_name[call.name])
        if forced in by_name:
            wanted.append(by_name[forced])
        return [self._search, *self._that_fit(self._rank(words)[:_FOUND_AT_ONCE], wanted), *self._added]

    def _that_fit(self, matching: list[ToolSpec], wanted: list[ToolSpec]) -> list[ToolSpec]:
        """Room goes to what the model wanted last, and then to what matches the user's words best."""
        room = min(self._budget.tools, self._budget.context // 2 - sum(map(size, self._added)))
        kept = set[ToolSpec]()
        for spec in dict.fromkeys([*reversed(wanted), *matching]):
            if not kept or (size(spec) <= room and len(kept) < _MOST_FOUND):
                kept.add(spec)
                room -= size(spec)
        return [spec for spec in dict.fromkeys([*matching, *wanted]) if spec in kept]

    def _add(self, tool: Tool) -> ToolSpec:
        name = wire_name(tool.name, self.tools, "agent" if tool.kind == "agent" else "tool")
        self.tools[name] = tool
        if name == tool.name:
            return tool.spec
        return replace(tool.spec, name=name, description=f"{tool.name[:200]}: {tool.description}")

    def _add_data_tools(self, values: Values) -> None:
        """With SQL they all come at once. `query` and `join` are then not offered, but a call to them still runs."""
        if self._sql and self._added:
            return
        from teashi.tools.builtin.catalog import DATA_TOOLS

        present = set(self.kinds.values())
        if not self._sql:
            joinable = sum(len(v.parts) or v.kind in ("table", "json") for v in values.values()) > 1
            present |= {"sql"} if joinable else {"sql", "join"}
        for tool in DATA_TOOLS.values():
            if tool.kind not in present:
                spec = self._add(tool)
                if not (self._sql and tool.kind in ("query", "join")):
                    self._added.append(spec)

    def _rank(self, text: str) -> list[ToolSpec]:
        from teashi.text.ranking import rank

        if text not in self._ranked:
            texts = [" ".join([spec.name, spec.description, *spec.examples]) for spec in self._own]
            self._ranked[text] = [self._own[index] for index in rank(text, texts)]
        return self._ranked[text]

    async def _run_search(self, arguments: dict[str, Any], context: Context) -> str:
        found = self._rank(arguments["text"])[:_FOUND_AT_ONCE]
        lines = [_summary(spec, min(120, self._budget.page // 16)) for spec in found]
        return "\n".join(lines) or "No tool matches. Try other words, or the same ones in another language."


def _without_refs(worker: ToolSpec) -> ToolSpec:
    """Until there is a value to send, saying how to send one would only cost tokens."""
    if worker not in _bare:
        fields = {name: field for name, field in worker.parameters["properties"].items() if name != "refs"}
        _bare[worker] = replace(worker, parameters={**worker.parameters, "properties": fields})
    return _bare[worker]


def _summary(spec: ToolSpec, length: int) -> str:
    return f"{spec.name}: {' '.join(spec.description.split())[:length]}"
