"""The question of a tool's arguments, and the check on its answer."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from teashi.core.model import ToolSpec
from teashi.models.guided.narrowing import Form, simplest
from teashi.models.guided.questions import Question, Schema, Shot, under
from teashi.models.guided.routing import summary
from teashi.models.guided.wording import stems

_MOST_SHOTS = 8
_INSTRUCTIONS = "Fill in the tool's arguments from the request. Reply in JSON."
_GENERAL: list[Shot] = [
    (
        "Tool: find_hotel\n- city: The city.\n- nights: Length of stay.\n- view (optional): Kind of view.\n"
        "- chain (optional): Hotel chain.\nRequest: I need a hotel in Lisbon for 3 nights, with a sea view.",
        {"city": "Lisbon", "nights": 3, "view": "sea"},
    ),
]
_GENERAL_JAPANESE: Shot = (
    "Tool: check_stock\n- item: The product.\n- shop: The shop.\nRequest: 渋谷店にノートの在庫はある？",
    {"item": "ノート", "shop": "渋谷店"},
)


def question(tool: ToolSpec, form: Form, words: str, earlier: Sequence[Shot]) -> Question:
    declared = tool.parameters["properties"]
    required = form.schema["required"]
    # With examples every parameter is listed, so that the prompt is the same for every request.
    names = sorted(declared if tool.examples else form.schema["properties"], key=lambda name: name not in required)
    lines = [_line(name, simplest(declared[name]), name in required) for name in names]
    own = [
        (text, {name: arguments[name] for name in names if name in arguments})
        for text, arguments in [*list(tool.examples.items())[:_MOST_SHOTS], *earlier]
    ]
    shots, text = under("\n".join([f"Tool: {tool.name}", *lines]), own, words)
    general = [] if tool.examples else _GENERAL if words.isascii() else [*_GENERAL, _GENERAL_JAPANESE]
    return Question(_INSTRUCTIONS, [*general, *shots], text, form.schema)


def _line(name: str, schema: Schema, required: bool) -> str:
    choices = schema.get("enum") or simplest(schema.get("items")).get("enum") or ()
    about = [summary(schema.get("description", "")), " | ".join(map(str, choices[:20]))]
    return f"- {name}{'' if required else ' (optional)'}: {' '.join(filter(None, about))}".rstrip(": ")


def without_inventions(tool: ToolSpec, form: Form, answer: Mapping[str, Any], said: str) -> dict[str, Any]:
    """The answer less any free text that owes nothing to what the user `said`, and less repeated choices."""
    kept: dict[str, Any] = {}
    for name, value in answer.items():
        declared = simplest(tool.parameters["properties"][name])
        taught = any(name in arguments for arguments in tool.examples.values())
        if isinstance(value, str) and value in kept.values() and not (taught or name in form.schema["required"]):
            continue  # another argument's text, written again to fill a blank
        if "enum" in simplest(declared.get("items")):
            value = [item for index, item in enumerate(value) if item not in value[:index]]
        elif not taught and form.schema["properties"][name].get("items") == {"type": "string"}:
            needed = name in form.schema["required"]
            value = [item for item in value if _is_grounded(item, said, "", needed)]
            if not value:
                continue
        elif isinstance(value, str) and not taught and "enum" not in form.schema["properties"][name]:
            needed = name in form.schema["required"]
            if not _is_grounded(value, said, declared.get("description", ""), needed):
                continue
        kept[name] = value
    return kept


def _is_grounded(value: str, said: str, description: str, needed: bool) -> bool:
    own, written = stems(value), stems(said)
    if not needed:
        return bool(own) and (own <= written or any(stem.isdigit() for stem in own & written))
    # A code, such as JPY for yen, is spelled in no way like what it stands for.
    is_code = re.fullmatch(r"[A-Z]{2,5}|[a-z]{1,3}|\W+|\w+/\w+", value) is not None
    return is_code or not said.isascii() or bool(own & (written | stems(description)))
