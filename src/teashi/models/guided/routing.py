"""The question of which tool a request is for."""

from collections.abc import Sequence
from itertools import zip_longest

from teashi.data.labels import shorten
from teashi.data.ranking import rank
from teashi.models.base import ToolSpec
from teashi.models.guided.asking import Question, Shot, object_of, under

_MOST_TOOLS = 8
_MOST_SHOTS = 24
_NONE = "none"

_INSTRUCTIONS = 'Choose the tool that does what the request asks. If no tool does, choose "none". Reply in JSON.'
# For tools that bring no examples. Without near misses to imitate, a small model never declines.
_GENERAL: list[Shot] = [
    (
        "Tools:\n- find_recipe: Find a recipe for a dish.\nRequest: How many calories are in an apple?",
        {"tool": _NONE},
    ),
    (
        "Tools:\n- send_mail: Send an email.\n- convert_length: Convert a length to another unit.\n"
        "Request: What is 3 miles in km?",
        {"tool": "convert_length"},
    ),
    ("Tools:\n- book_seat: Book a seat on a train.\nRequest: Who invented the train?", {"tool": _NONE}),
    ("Tools:\n- get_price: Get a product's price.\nRequest: この傘はいくら？", {"tool": "get_price"}),
]
_UNRELATED = ("Write a poem about cats.", "ありがとう")


def shortlist(tools: Sequence[ToolSpec], words: str) -> Sequence[ToolSpec]:
    """All of a few tools, so that the prompt never changes; of many, those that best match the words."""
    if len(tools) <= _MOST_TOOLS:
        return tools
    best = rank(words, [_about(tool) for tool in tools])[:_MOST_TOOLS] or range(_MOST_TOOLS)
    return [tools[index] for index in sorted(best)]


def question(tools: Sequence[ToolSpec], words: str, earlier: Sequence[Shot], *, may_decline: bool) -> Question:
    names = [tool.name for tool in tools]
    none = _NONE if _NONE not in names else "no tool"
    # Taken in turns, since a small model leans towards whatever it saw last.
    columns = [[(text, {"tool": tool.name}) for text in tool.examples] for tool in tools]
    taught = all(columns)
    if may_decline and any(columns):
        about = [_about(tool) for tool in tools]
        columns.insert(0, [(text, {"tool": none}) for text in _UNRELATED if not rank(text, about)])
    own = [shot for row in zip_longest(*columns) for shot in row if shot][:_MOST_SHOTS]
    heading = "\n".join(["Tools:", *(f"- {tool.name}: {summary(tool.description)}" for tool in tools)])
    shots, text = under(heading, [*own, *earlier], words)
    schema = object_of({"tool": {"enum": [*names, none] if may_decline else names}})
    return Question(_INSTRUCTIONS, shots if taught else [*_GENERAL, *shots], text, schema)


def summary(description: str) -> str:
    return shorten(" ".join(description.strip().partition("\n\n")[0].split()), 200)


def _about(tool: ToolSpec) -> str:
    return " ".join([tool.name, tool.description, *tool.examples])
