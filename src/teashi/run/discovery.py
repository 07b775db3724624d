"""Asks remote agents and MCP servers for their tools, before the first model call."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from teashi.core.journal import Journal, JournalError
from teashi.errors import ConfigError, TeashiError
from teashi.plumbing.redact import mask
from teashi.plumbing.threads import together
from teashi.run.settings import Settings
from teashi.text.names import wire_name
from teashi.tools.tool import LiveSource, Tool, ToolSource


@dataclass(frozen=True, slots=True)
class Discovery:
    found: Any = None
    problem: str | None = None


@dataclass(slots=True, eq=False, repr=False)
class Gathered:
    tools: list[Tool]
    fallback: Tool | None
    problems: list[str]
    """One for each source that could not be reached. The others still work."""
    sources: dict[Tool | None, int]
    """For each discovered tool, which of the agent's sources gave it."""
    down: tuple[str, ...]
    """What the model is told of those sources. It has no text of theirs, since it goes into the system prompt."""
    guidance: tuple[str, ...]
    discoveries: list[tuple[ToolSource, Discovery]]


async def gather_tools(settings: Settings, journal: Journal, prefix: str) -> Gathered:
    async def discover(index: int, source: ToolSource) -> tuple[ToolSource, Discovery]:
        ask = partial(_ask, source)
        return source, await journal.step(f"{prefix}d{index}", ask, Discovery, about=type(source).__name__)

    asked = [(index, member) for index, member in enumerate(settings.members) if not isinstance(member, Tool)]
    return _bound(settings, await together(discover(*each) for each in asked) if asked else [])


async def gather_again(
    settings: Settings, before: Gathered, called: Iterable[Tool | None], journal: Journal, key: str
) -> Gathered | None:
    """The tools after a step, or None if its calls left them as they were.

    A server that says its list can change is asked again, since its notice of a change may come after our next step.
    """
    discoveries = list(before.discoveries)
    for place in sorted({before.sources[tool] for tool in called if tool in before.sources}):
        source, known = discoveries[place]
        if isinstance(source, LiveSource) and source.may_change(known.found):
            latest = await journal.step(f"{key}d{place}", partial(_ask_again, source, known), Discovery)
            discoveries[place] = source, (known if latest.found is None else latest)
    return None if discoveries == before.discoveries else _bound(settings, discoveries)


async def _ask(source: ToolSource) -> Discovery:
    try:
        return Discovery(await source.discover())
    except (ConfigError, JournalError):
        raise
    except TeashiError as error:
        return Discovery(problem=mask(str(error)))


async def _ask_again(source: ToolSource, known: Discovery) -> Discovery:
    """Empty if nothing changed, so that the same list is not stored with every step."""
    with suppress(ConfigError):
        if (latest := await _ask(source)) != known:
            return latest
    return Discovery()


def _bound(settings: Settings, discoveries: list[tuple[ToolSource, Discovery]]) -> Gathered:
    wanted, places = settings.fallback, iter(range(len(discoveries)))
    tools: list[Tool] = []
    sources: dict[Tool | None, int] = {}
    guidance: list[str] = []
    fallback = None
    for member in settings.members:
        if isinstance(member, Tool):
            made = [member]
        else:
            answer = discoveries[place := next(places)][1]
            made = [] if answer.problem else list(member.bind(answer.found))
            sources |= dict.fromkeys(made, place)
            guidance += member.guidance(answer.found) if made and isinstance(member, LiveSource) else ()
        tools += made
        if wanted is not None and fallback is None:
            fallback = next((t for t in made if t.kind == "agent" and wanted in (member, t.name)), None)
    problems = [answer.problem for _, answer in discoveries if answer.problem]
    if wanted is not None and fallback is None and not problems:
        raise ConfigError(f"The fallback of {settings.name}, {wanted!r}, is not one of its workers.")
    down = tuple(_label(source) for source, answer in discoveries if answer.problem)
    return Gathered(tools, fallback, problems, sources, down, tuple(guidance), discoveries)


def _label(source: object) -> str:
    name = getattr(source, "known_name", None)
    return wire_name(name, stem="agent") if name else mask(repr(source))[:200]
