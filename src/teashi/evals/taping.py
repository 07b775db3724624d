"""Puts a recording between an agent, with its local workers, and their models."""

from pathlib import Path
from typing import Any

from teashi.agent import Agent
from teashi.config.build import with_models
from teashi.core.model import Model
from teashi.models.direct import Direct
from teashi.models.recording import Recorded
from teashi.text.names import wire_name


def taped(agent: Agent[Any], folder: Path, *, record: bool, ignore_results: bool) -> Agent[Any]:
    """A copy of the agent. Each agent in it has a file in `folder`, named after it."""
    names: set[str] = set()

    def recorded(each: Agent[Any]) -> Model:
        if isinstance(each.model, Direct):  # it stands in for a tool or a remote agent, and calls no model
            return each.model
        names.add(name := wire_name(each.name.lower(), names, "agent"))
        path = folder / f"{name}.jsonl"
        if record:
            return Recorded(path, each.resolved_model, mode="record")
        return Recorded(path, mode="replay", ignore_results=ignore_results)

    return with_models(agent, recorded)
