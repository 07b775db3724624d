"""Agents in YAML."""

import os
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from teashi.agent import Agent
    from teashi.core.model import Model

__all__ = ["load_agent"]


def load_agent(path: str | os.PathLike[str], model: "Model | str | None" = None) -> "Agent":
    """The agent that a YAML file describes. `model` replaces the model of this file and of those it includes."""
    # Every command imports this package for `.env`, and few of them need YAML.
    from teashi.config.build import Builder

    return Builder(model).agent(path)
