"""Chooses the tool that a request is for, or none."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from teashi.core.model import ToolSpec
from teashi.models.guided.questions import Question, Questioner, Shot, ends, object_of, under
from teashi.models.guided.wording import VAGUE, plain, stems
from teashi.text.labels import shorten
from teashi.text.ranking import rank

_MOST_TOOLS = 8
_MOST_SHOTS = 24
_NONE = "none"
_VAGUE = stems(" ".join(VAGUE)) | stems(
    "s get find calculate compute give given based specific specified return retrieve use using tell information check"
)

_INSTRUCTIONS = 'Choose the tool that does what the request asks. If no tool does, choose "none". Reply in JSON.'
_GENERAL: list[Shot] = [
    (
        "Tools:\n- send_mail: Send an email.\n- convert_length: Convert a length to another unit.\n"
        "Request: What is 3 miles in km?",
        {"tool": "convert_length"},
    ),
]
_NAMING: list[Shot] = [
    ("How tall is Mount Everest?", {"tool": "get_mountain_height"}),
    ("この傘はいくら？", {"tool": "get_product_price"}),
    ("Wake me at seven.", {"tool": "set_alarm"}),
]


async def route(
    tools: Sequence[ToolSpec], words: str, followed: tuple[str, str] | None, asker: Questioner, *, may_decline: bool
) -> ToolSpec | None:
    """`followed` is the previous request and the name of the tool that answered it."""
    if not tools or (len(tools) == 1 and not may_decline):
        return next(iter(tools), None)
    last = [tool for tool in tools if followed and tool.name == followed[1]]
    shared = {tool.name: _shared(words, tool) for tool in tools}
    # Offered any tool, a small model takes it, however unrelated. Offered none, it names the right kind.
    wanted = ""
    if max(shared.values()) < 2 and (len(tools) > _MOST_TOOLS or any(tool.kind == "function" for tool in tools)):
        wanted = (await asker.ask(_naming(words)))["tool"]
    listed = _shortlist(tools, f"{wanted.replace('_', ' ')} {words}", last)
    best = max(shared.values())

    def is_related(tool: ToolSpec) -> bool:
        if tool.kind == "agent" or tool in last:
            return True
        if wanted:
            return _shared(wanted, tool, parameters=True) > 0
        # Examples teach the model more than a count of words can tell.
        return bool(tool.examples) or shared[tool.name] >= best - 1

    related = [tool for tool in listed if is_related(tool)]
    if may_decline and not related:
        return None
    names = [tool.name for tool in related or listed]
    if not any(tool.examples for tool in listed):
        listed = related or listed  # with examples the prompt is long, and is worth keeping the same
    earlier = [(followed[0], {"tool": followed[1]})] if followed and last else []
    answer = await asker.ask(_choice(listed, [*names, _NONE] if may_decline else names, earlier, words))
    return next((tool for tool in listed if tool.name == answer["tool"]), None)


def summary(description: str) -> str:
    return shorten(" ".join(description.strip().partition("\n\n")[0].split()), 200)


def _shortlist(tools: Sequence[ToolSpec], words: str, kept: Sequence[ToolSpec]) -> Sequence[ToolSpec]:
    """All of a few tools, so that the prompt never changes; of many, those that best match the words."""
    if len(tools) <= _MOST_TOOLS:
        return tools
    best = rank(words, [_about(tool) for tool in tools])[:_MOST_TOOLS] or range(_MOST_TOOLS)
    return [tool for index, tool in enumerate(tools) if index in best or tool in kept]


def _shared(text: str, tool: ToolSpec, *, parameters: bool = False) -> int:
    """How many telling words the text has in common with the tool. A Japanese word counts double."""
    about = plain(" ".join([_about(tool), *(tool.parameters.get("properties", ()) if parameters else ())]))
    english = {stem for stem in stems(text) & stems(about) if not stem.isdigit()} - _VAGUE
    japanese = any(word in about for word in re.findall("(?=([一-鿿]{2}|[ァ-ー]{3}))", plain(text)))
    return len(english) + 2 * japanese


def _about(tool: ToolSpec) -> str:
    return " ".join([tool.name, tool.description, *tool.examples])


def _naming(words: str) -> Question:
    schema = object_of({"tool": {"type": "string", "pattern": "^[a-z_]{1,40}$"}})
    return Question("Name a tool that would answer the request. Reply in JSON.", _NAMING, ends(words), schema)


def _choice(tools: Sequence[ToolSpec], names: list[str], earlier: Sequence[Shot], words: str) -> Question:
    # Taken in turns, since a small model leans towards whatever it saw last.
    columns = [[(text, {"tool": tool.name}) for text in tool.examples] for tool in tools]
    own = [shot for row in zip_longest(*columns) for shot in row if shot][:_MOST_SHOTS]
    heading = "\n".join(["Tools:", *(f"- {tool.name}: {summary(tool.description)}" for tool in tools)])
    shots, text = under(heading, [*own, *earlier], words)
    return Question(_INSTRUCTIONS, shots if own else [*_GENERAL, *shots], text, object_of({"tool": {"enum": names}}))
