"""Asks remote agents and MCP servers for their tools, before the first model call."""

from dataclasses import dataclass
from typing import Any, cast

from teashi.core.journal import Journal, JournalError
from teashi.errors import ConfigError, TeashiError
from teashi.plumbing.redact import mask
from teashi.plumbing.threads import together
from teashi.run.settings import Settings
from teashi.tools.names import wire_name
from teashi.tools.tool import Tool, ToolSource


@dataclass(frozen=True, slots=True)
class Discovery:
    found: Any = None
    problem: str | None = None


@dataclass(frozen=True, slots=True)
class Gathered:
    tools: list[Tool]
    fallback: Tool | None
    problems: list[str]
    """One for each source that could not be reached. The others still work."""
    sources: dict[Tool | None, int]
    """For each discovered tool, which of the agent's sources gave it."""
    down: tuple[str, ...] = ()
    """What the model is told of those sources. It has no text of theirs, since it goes into the system prompt."""


async def gather_tools(settings: Settings, journal: Journal, prefix: str) -> Gathered:
    async def discover(index: int, source: ToolSource) -> Discovery:
        async def ask() -> Discovery:
            try:
                return Discovery(await source.discover())
            except (ConfigError, JournalError):
                raise
            except TeashiError as error:
                return Discovery(problem=mask(str(error)))

        return await journal.step(f"{prefix}d{index}", ask, Discovery, about=type(source).__name__)

    members = settings.members
    asked = [index for index, member in enumerate(members) if not isinstance(member, Tool)]
    answers = await together(discover(index, cast(ToolSource, members[index])) for index in asked) if asked else []
    wanted = settings.fallback
    tools: list[Tool] = []
    sources: dict[Tool | None, int] = {}
    fallback = None
    for index, member in enumerate(members):
        if isinstance(member, Tool):
            made = [member]
        else:
            answer = answers[place := asked.index(index)]
            made = [] if answer.problem else list(member.bind(answer.found))
            sources |= dict.fromkeys(made, place)
        tools += made
        if wanted is not None and fallback is None:
            fallback = next((t for t in made if t.kind == "agent" and wanted in (member, t.name)), None)
    problems = [answer.problem for answer in answers if answer.problem]
    if wanted is not None and fallback is None and not problems:
        raise ConfigError(f"The fallback of {settings.name}, {wanted!r}, is not one of its workers.")
    down = tuple(_label(members[index]) for index, answer in zip(asked, answers, strict=True) if answer.problem)
    return Gathered(tools, fallback, problems, sources, down)


def _label(source: object) -> str:
    name = getattr(source, "known_name", None)
    return wire_name(name, stem="agent") if name else mask(repr(source))[:200]
