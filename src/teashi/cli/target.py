"""Turns the TARGET of a command into an agent."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from teashi.errors import ConfigError
from teashi.text.urls import is_url

if TYPE_CHECKING:
    from teashi.agent import Agent
    from teashi.core.model import Model

TARGET_HELP = "file.py[:name] (default name: agent), module:name, a YAML file or an A2A URL"


def load_target(target: str, model: "Model | None" = None, *, token: str | None = None) -> "Agent":
    """The agent that `target` names, on `model` if one is given. `token` is for a URL."""
    from teashi.agent import as_agent

    if is_url(target):
        return _remote(target, token)
    if re.fullmatch(r"[\w.-]+:\d+(/.*)?", target):
        raise ConfigError(f"An agent's address starts with its scheme: http://{target}")
    if target.lower().endswith((".yaml", ".yml")):
        from teashi.config import load_agent

        return load_agent(target, model=model)
    from teashi.config.imports import find_object

    found = find_object(target, default="agent")
    agent = as_agent(found)
    if model is None or agent is not found:
        return agent
    from teashi.config.build import with_default_model

    return with_default_model(replace(agent, model=model), model)


def _remote(url: str, token: str | None) -> "Agent":
    """Stands in for the agent at `url` under its own name, and has no model."""
    import asyncio
    from concurrent.futures import ThreadPoolExecutor

    from teashi.a2a.remote import RemoteAgent
    from teashi.agent import as_agent

    # Files are shared because the person, and not a model, chose to send them to this agent.
    remote = RemoteAgent(url, token=token, share=True)
    # In a thread, because the caller may be running an event loop.
    with ThreadPoolExecutor(1) as pool:
        [tool] = remote.bind(pool.submit(asyncio.run, remote.discover()).result())
    # The check keeps the marks on numbers that the agent could not verify.
    return replace(as_agent(remote), name=tool.name, description=tool.description, check_numbers=True)
