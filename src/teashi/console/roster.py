"""The agent, its tools as the model sees them, and how its workers and servers are just now."""

import asyncio
import time
from collections.abc import Sequence
from typing import Any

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
        "instructions": excerpt(agent.instructions),
        "model": excerpt(agent.resolved_model.name),
        "examples": list(agent.examples) or borrowed,
    }


async def tools_view(agent: Agent) -> dict[str, Any]:
    from teashi.tools.builtin import data, explore

    checked = await asyncio.gather(*map(_check, agent.members))
    box = Toolbox([tool for tools, _ in checked for tool in tools], Budget(agent.resolved_model.context_tokens))
    offered = {spec.name: spec for spec in box.offer("", (), Values())}
    return {
        "tools": [_tool(name, offered.get(name, tool.spec), tool) for name, tool in box.tools.items()],
        "builtin": [
            _tool(t.name, t.spec, t) for t in (explore.browse, explore.find, data.query, data.calculate, data.join)
        ],
        "workers": [health for _, health in checked if health],
    }


async def _check(member: Tool | ToolSource) -> tuple[Sequence[Tool], dict[str, Any] | None]:
    if isinstance(member, Tool):
        return [member], {**_worker(member), "health": "local"} if member.kind == "agent" else None
    # A RemoteAgent keeps its card for a minute, for which it would look well after it had gone.
    if hasattr(member, "_expires"):
        member._expires = 0.0
    began = time.monotonic()
    name = getattr(member, "_name", None) or excerpt(repr(member), 200)
    try:
        found = await asyncio.wait_for(member.discover(), _PATIENCE)
        tools = member.bind(found)
    except (TeashiError, TimeoutError) as error:
        return [], {"name": name, "health": "down", "problem": excerpt(str(error) or f"No reply in {_PATIENCE} s.")}
    health = {"health": "up", "milliseconds": (time.monotonic() - began) * 1000}
    if len(tools) == 1 and tools[0].kind == "agent":
        return tools, {**_worker(tools[0]), **health, **_card(found)}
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
