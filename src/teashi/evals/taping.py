"""Puts a recording between an agent, with its local workers, and their models."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from teashi.agent import Agent
from teashi.models.direct import Direct
from teashi.models.recording import Recorded
from teashi.text.names import wire_name


def taped(agent: Agent[Any], folder: Path, *, record: bool, ignore_results: bool) -> Agent[Any]:
    """A copy of the agent. Each agent in it has a file in `folder`, named after it."""
    copies: dict[Agent[Any], Agent[Any]] = {}
    names: set[str] = set()

    def copy(item: Any) -> Any:
        if not isinstance(item, Agent) or isinstance(item.model, Direct):
            return item
        if item not in copies:
            names.add(name := wire_name(item.name.lower(), names, "agent"))
            path = folder / f"{name}.jsonl"
            if record:
                model = Recorded(path, item.resolved_model, mode="record")
            else:
                model = Recorded(path, mode="replay", ignore_results=ignore_results)
            copies[item] = replace(item, model=model, tools=list(map(copy, item.tools)), fallback=copy(item.fallback))
        return copies[item]

    result: Agent[Any] = copy(agent)
    return result
