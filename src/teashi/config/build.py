"""From an agent file to an Agent."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from teashi.agent import Agent, as_agent
from teashi.config.document import YamlFile
from teashi.config.env import load_env
from teashi.config.imports import find_object
from teashi.config.spec import (
    AgentEntry,
    AgentFile,
    ChatModel,
    DatabaseEntry,
    Entry,
    HttpEntry,
    McpEntry,
    OpenApiEntry,
    PythonEntry,
)
from teashi.core.model import Model
from teashi.errors import ConfigError
from teashi.models.resolve import resolve_model
from teashi.plumbing.redact import conceal, mask
from teashi.text.urls import is_url
from teashi.tools.agents import MAX_DEPTH
from teashi.tools.function import tool
from teashi.tools.http import http_tool
from teashi.tools.openapi import openapi_tools
from teashi.tools.schema import check_schema, tidy
from teashi.tools.tool import Tool


class Builder:
    """Builds a file and those it includes, each of them once."""

    def __init__(self, model: Model | str | None) -> None:
        self._override = None if model is None else resolve_model(model)
        self._open: list[Path] = []
        self._built: dict[tuple[Path, int], Agent] = {}

    def agent(self, path: str | os.PathLike[str], inherited: Model | None = None) -> Agent:
        real = Path(path).resolve()
        if real in self._open:
            circle = [*self._open[self._open.index(real) :], real]
            raise ConfigError(f"these files include each other: {' -> '.join(step.name for step in circle)}.")
        if len(self._open) > MAX_DEPTH:
            raise ConfigError(f"agents are nested more than {MAX_DEPTH} files deep.")
        key = real, id(inherited)
        if key not in self._built:
            self._open.append(real)
            self._built[key] = self._build(Path(path), inherited)
            self._open.pop()
        return self._built[key]

    def _build(self, path: Path, inherited: Model | None) -> Agent:
        folder = path.parent
        load_env(folder)
        file = YamlFile(path, expand=True)
        spec = file.read(AgentFile)
        with _at(file, "model"):
            model = self._override or (_model(spec.model) if spec.model else inherited)
        options = {"name": path.stem, **spec.given(), "model": model, "tools": []}
        for index, entry in enumerate(spec.tools or ()):
            with _at(file, "tools", index):
                options["tools"] += self._tools(entry, folder, model)
        with _at(file, "output"):
            if isinstance(spec.output, str):
                options["output"] = find_object(spec.output, folder)
            elif spec.output is not None:
                options["output"] = _output_schema(spec.output)
        with _at(file):
            agent = Agent(**options)
            return with_default_model(agent, self._override) if self._override else agent

    def _tools(self, entry: Entry, folder: Path, model: Model | None) -> list[Any]:
        match entry:
            case PythonEntry():
                return _python(entry, folder)
            case HttpEntry():
                method, _, url = entry.http.strip().partition(" ")
                if is_url(method) or not url:
                    method, url = "GET", entry.http
                return [http_tool(url=url.strip(), method=method, **entry.given("http"))]
            case OpenApiEntry():
                source = entry.openapi if is_url(entry.openapi) else folder / entry.openapi
                return openapi_tools(source, **entry.given("openapi"))
            case McpEntry():
                from teashi.mcp.tools import MCPTools

                return [MCPTools(entry.mcp, cwd=(folder / (entry.cwd or "")).absolute(), **entry.given("mcp", "cwd"))]
            case DatabaseEntry():
                from teashi.tools.database import Database
                from teashi.tools.database.address import parse_address

                return [Database(parse_address(entry.database, folder), **entry.given("database"))]
            case AgentEntry():
                return [self._worker(entry, folder, model)]

    def _worker(self, entry: AgentEntry, folder: Path, model: Model | None) -> Any:
        options = entry.given("agent")
        if is_url(entry.agent):
            from teashi.a2a import RemoteAgent

            return RemoteAgent(entry.agent, **options)
        if remote := sorted(options.keys() - {"name", "description", "examples"}):
            raise ConfigError(f"{remote[0]} is only for an agent at a URL.")
        if entry.agent.lower().endswith((".yaml", ".yml")):
            worker = self.agent(folder / entry.agent, model)
        else:
            worker = as_agent(find_object(entry.agent, folder, default="agent"))
        return replace(worker, **options) if options else worker


def with_default_model(agent: Agent[Any], model: Model) -> Agent[Any]:
    """A copy in which the agent and its local workers, at any depth, have `model` where they named none."""
    return with_models(agent, lambda each: model if each.model is None else each.model)


def with_models(agent: Agent[Any], choose: Callable[[Agent[Any]], Any]) -> Agent[Any]:
    """A copy in which the agent and its local workers, at any depth, each have the model that `choose` gives."""
    copies: dict[Agent[Any], Agent[Any]] = {}

    def copy(item: Any) -> Any:
        if not isinstance(item, Agent):
            return item
        if item not in copies:
            model = choose(item)
            copies[item] = replace(item, model=model, tools=list(map(copy, item.tools)), fallback=copy(item.fallback))
        return copies[item]

    result: Agent[Any] = copy(agent)
    return result


def _model(spec: str | ChatModel | list[str | ChatModel]) -> Model:
    if isinstance(spec, list):
        return resolve_model([_model(each) for each in spec])
    if isinstance(spec, str):
        return resolve_model(spec)
    from teashi.models import OpenAIChat

    conceal(spec.api_key)
    return OpenAIChat(spec.name, **spec.given("name"))


def _output_schema(declared: dict[str, Any]) -> dict[str, Any]:
    check_schema(declared)
    schema = tidy({"type": "object", **declared} if "properties" in declared else declared)
    if '"$ref":' in json.dumps(schema):
        raise ConfigError("$ref must point into $defs and not be recursive. For that, name a Python type.")
    if not schema.keys() & {"type", "enum", "const", "anyOf", "oneOf", "allOf"}:
        raise ConfigError("output is a JSON Schema, so it starts with `type: object` and lists its `properties`.")
    return schema


def _python(entry: PythonEntry, folder: Path) -> list[Any]:
    found, options = find_object(entry.python, folder), entry.given("python")
    tools = list(found) if isinstance(found, (list, tuple)) else [found]
    if not options:
        return [tool(item) if callable(item) and not isinstance(item, (Tool, Agent)) else item for item in tools]
    if not all(map(callable, tools)) or (len(tools) > 1 and options.keys() - {"approval", "approvers", "timeout"}):
        raise ConfigError(f"{', '.join(options)} cannot be set on {entry.python}, which is not a single function.")
    return [tool(item, **options) for item in tools]


@contextmanager
def _at(file: YamlFile, *place: str | int) -> Iterator[None]:
    try:
        yield
    except ConfigError as error:
        raise ConfigError(mask(f"{file.where(*place)}: {error}")) from error.__cause__
