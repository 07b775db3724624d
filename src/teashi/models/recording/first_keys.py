"""The keys of teashi 0.1's recordings, which were digests of the whole request as that version worded it.

To find such a reply, today's request is put back into those words. They must never change.
"""

import re
from collections.abc import Collection, Iterator
from itertools import count, islice, product
from typing import Any, NamedTuple

from teashi.core.budget import Budget
from teashi.core.first_tools import first_tools
from teashi.core.messages import Message, ToolMessage, UserMessage
from teashi.core.model import Request
from teashi.data.values.value import Value
from teashi.models.recording.first_preview import first_kind, first_preview
from teashi.models.recording.keys import LEFT_OUT, USERS_KINDS, digest, split_described
from teashi.plumbing.redact import mask

_RECORDS_NAME = re.compile(r"(?:\A|\n+)\[r\d+: .*")
_REPEATED = "\n[You made this same call before"
_CORRECTION = re.compile(r"(These figures in your answer come neither from the user nor from a tool: .*?)\.(?: |$)")
_ADVICE = (
    ". Copy each figure exactly from a result, have a tool compute it from figures that you were shown, or leave it "
    "out.\nGive the whole answer again, in the user's language, without mentioning this message."
)


class FirstKeys(NamedTuple):
    key: str
    loose: str
    exact: bool
    """Whether every result could be put back into the old words, so that another `key` means other data."""


def first_keys(request: Request, budget: Budget, endings: Collection[str]) -> Iterator[FirstKeys]:
    """The keys that the request may have had. `endings` are the starts of the recorded requests' last messages."""
    tools = _tools(request)
    # A correction lists the doubted numbers, which only the recording still has in that form.
    corrections = list(dict.fromkeys(found[1] + _ADVICE for text in endings if (found := _CORRECTION.match(text))))
    exact = all(_is_exact(message, request) for message in request.messages if message.role == "tool")
    options = [_wordings(message, request, budget, corrections) for message in request.messages]
    for messages in islice(product(*options), 1_000):
        blanked = [[*message[:2], ""] if message[0] == "tool" else message for message in messages]
        key, loose = (
            digest([request.instructions, each, tools, request.tool_choice, request.output_schema])
            for each in (messages, blanked)
        )
        yield FirstKeys(key, loose, exact)


def _tools(request: Request) -> list[Any]:
    first = first_tools()
    tools = [
        [tool.name, tool.description, first["agent"][1] if tool.kind == "agent" else tool.parameters, {**tool.examples}]
        for tool in request.tools
        if tool.kind in (*USERS_KINDS, "search")
    ]
    if not request.tools or not request.values:
        return tools
    taken = {tool[0] for tool in tools}
    joinable = sum(first_kind(value) in ("table", "json") for value in request.values.values()) > 1
    for name in ["browse", "find", "query", "calculate", *["join"] * joinable]:
        description, parameters = first[name]
        if name in taken:
            description = f"{name}: {description}"
            name = next(f"{name}_{n}" for n in count(2) if f"{name}_{n}" not in taken)
        tools.append([name, description, parameters, {}])
    return tools


def _is_exact(message: ToolMessage, request: Request) -> bool:
    """Pages, outlines and refusals are taken in today's words, which may differ from the recorded ones."""
    if message.failed or any(request.values[name].kind != "table" for name in message.values):
        return False
    return bool(message.values) or message.lineage is None or message.lineage.maker != "reader"


def _wordings(message: Message, request: Request, budget: Budget, corrections: list[str]) -> list[list[Any]]:
    if message.role == "assistant":
        return [["assistant", message.text, [[call.name, call.arguments] for call in message.calls]]]
    if message.role == "tool":
        return [["tool", message.name, _reworded(message, request, budget)]]
    texts = [message.text, *corrections] if message.correction else [_reworded(message, request, budget)]
    return [["user", text, [image.base64 for image in message.images]] for text in texts]


def _reworded(message: UserMessage | ToolMessage, request: Request, budget: Budget) -> str:
    words, names = split_described(message, request)
    whole = message.role == "tool"
    if whole:
        words = _RECORDS_NAME.sub("", words.partition(_REPEATED)[0]).lstrip("\n")
    limit = max(budget.page // max(len(names) - whole, 1), 300)
    text = "\n\n".join([words, *(_described(name, request.values[name], limit, whole) for name in names)])
    appended = ["".join(message.text.partition(start)[1:]) for start in (_REPEATED, LEFT_OUT)]
    return (text.strip() if names else text) + "".join(appended)


def _described(name: str, value: Value, limit: int, whole: bool) -> str:
    kind, shown = first_preview(value, limit, whole)
    hint = f" To show it, write {{{{{name}}}}} in your answer; do not retype it." if whole and kind == "table" else ""
    return f"[{name}: {f'{kind} {value.label}'.strip()}.{hint}]\n{mask(shown)}"
