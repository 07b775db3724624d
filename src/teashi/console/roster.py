"""The agent, its tools as the model sees them, and how its workers and servers are just now."""

import asyncio
import re
import time
from collections.abc import Sequence
from typing import Any, Protocol, runtime_checkable

from teashi.agent import Agent
from teashi.console.spelling import excerpt, json_text
from teashi.core.budget import Budget
from teashi.core.model import ToolSpec
from teashi.data.values.value import Values
from teashi.errors import TeashiError
from teashi.models import schemas
from teashi.run.toolbox import Toolbox, size
from teashi.tools.tool import Tool, ToolSource

_PATIENCE = 20


def agent_view(agent: Agent) -> dict[str, Any]:
    borrowed = [example for tool in agent.members if isinstance(tool, Tool) for example in tool.examples]
    return {
        "name": agent.name,
        "description": excerpt(agent.description),
        "instructions": excerpt(agent.instructions) if isinstance(agent.instructions, str) else None,
        "model": excerpt(agent.resolved_model.name),
        "examples": list(agent.examples) or borrowed,
    }


def members_view(agent: Agent) -> list[dict[str, Any]]:
    """Each worker and server as it was last known, to show while it is checked."""
    return [
        {**_worker(member), "health": "local"}
        if isinstance(member, Tool)
        else {"name": _name(member), "health": "checking"}
        for member in agent.members
        if not isinstance(member, Tool) or member.kind == "agent"
    ]


async def tools_view(agent: Agent) -> dict[str, Any]:
    checked = await asyncio.gather(*map(_check, agent.members))
    box = Toolbox([tool for tools, _ in checked for tool in tools], Budget(agent.resolved_model.context_tokens))
    offered = {spec.name: spec for spec in box.offer("", (), Values())}
    return {
        "tools": [_tool(name, offered.get(name, tool.spec), tool) for name, tool in box.tools.items()],
        "builtin": [_tool(tool.name, tool.spec, tool) for tool in _builtin(agent)],
        "workers": [health for _, health in checked if health],
    }


def _builtin(agent: Agent) -> list[Tool]:
    from teashi.tools.builtin.catalog import DATA_TOOLS

    hidden = ("query", "join") if agent.sql else ("sql",)
    return [tool for name, tool in DATA_TOOLS.items() if name not in hidden]


@runtime_checkable
class _Carded(Protocol):
    """A RemoteAgent, which the console may not import."""

    @property
    def known_name(self) -> str | None: ...
    def forget_card(self) -> None: ...


def source_names(agent: Agent) -> list[str]:
    return [_name(member) for member in agent.members if not isinstance(member, Tool)]


def _name(source: ToolSource) -> str:
    """A worker or server that has never answered is named by its address or command, taken from its repr."""
    address = re.sub(r"^\w+\('(.+)'\)$", r"\1", repr(source))
    return excerpt((isinstance(source, _Carded) and source.known_name) or address, 200)


async def _check(member: Tool | ToolSource) -> tuple[Sequence[Tool], dict[str, Any] | None]:
    if isinstance(member, Tool):
        return [member], {**_worker(member), "health": "local"} if member.kind == "agent" else None
    # A card is cached for a minute, during which a worker that has gone down would still look healthy.
    if isinstance(member, _Carded):
        member.forget_card()
    began, name = time.monotonic(), _name(member)
    try:
        found = await asyncio.wait_for(member.discover(), _PATIENCE)
        tools = member.bind(found)
    except (TeashiError, TimeoutError) as error:
        problem = str(error).removeprefix(f"{name}: ") or f"No reply in {_PATIENCE} s."
        return [], {"name": name, "health": "down", "problem": excerpt(problem)}
    health = {"health": "up", "milliseconds": (time.monotonic() - began) * 1000}
    if len(tools) == 1 and tools[0].kind == "agent":
        return tools, {**_worker(tools[0]), **health, **_card(found)}
    if any(tool.kind == "db_sql" for tool in tools):  # A database is not contacted until it is queried.
        health = {"health": "unchecked"}
    return tools, {"name": name, "tools": [tool.name for tool in tools], **health}


def _worker(tool: Tool) -> dict[str, Any]:
    return {"name": tool.name, "description": excerpt(tool.description), "examples": list(tool.examples)}


def _card(found: Any) -> dict[str, Any]:
    match found:
        case {"routes": [route, *_] as routes}:
            # A query may hold a key.
            card = {**found, "routes": [{**each, "url": each["url"].partition("?")[0]} for each in routes]}
            protocol = f"{route['binding']} {route['version']}".strip()
            return {"url": excerpt(card["routes"][0]["url"]), "protocol": protocol, "card": json_text(card)}
    return {}


def _tool(name: str, spec: ToolSpec, tool: Tool) -> dict[str, Any]:
    return {
        "name": name,
        "worker": tool.kind == "agent",
        "approval": bool(tool.approval),
        "description": excerpt(schemas.description(spec)),
        "schema": json_text(schemas.parameters(spec)),
        "tokens": size(spec),
    }
