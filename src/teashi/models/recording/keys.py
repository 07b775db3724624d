"""What a recorded reply is found by: everything in a request that the user decides, and nothing that teashi words."""

import hashlib
import json
import re
from collections.abc import Iterable
from typing import Any

from teashi.answer import strip_added
from teashi.core.messages import Message, ToolMessage
from teashi.core.model import Request, ToolSpec
from teashi.data.values.value import Value
from teashi.plumbing.redact import mask

USERS_KINDS = ("function", "agent")
"""The kinds of tool that a user wrote. The others are teashi's own."""
DESCRIBED = re.compile(r"(?:\A|\n\n)\[(v\d+): ")
"""Where teashi starts to describe a value, after the words of the user or the tool."""
LEFT_OUT = "\n\n[Earlier steps are left out"

_VALUE_NOTE = re.compile(r" ?The names? of (?:a )?\w+ values?, such as [^.]*\.")
_REFUSED_CALL = ("Invalid arguments", "There is no tool named")


def digest(asked: Any) -> str:
    return hashlib.sha256(mask(json.dumps(asked, default=str)).encode()).hexdigest()[:32]


def split_described(message: Message, request: Request) -> tuple[str, list[str]]:
    """A message's own words, and the names of the values that are described after them."""
    text = message.text.partition(LEFT_OUT)[0]
    found = [match for match in DESCRIBED.finditer(text) if match[1] in request.values]
    return (text[: found[0].start()] if found else text), list(dict.fromkeys(match[1] for match in found))


class Keys:
    """Keeps each value's digest, since every later step of a conversation needs it again."""

    def __init__(self) -> None:
        self._digests: dict[int, tuple[Value, str]] = {}

    def of(self, request: Request) -> dict[str, str]:
        """The key with what tools returned, and the loose one without. Call ids may be random, so neither has them."""
        values = request.values.values()
        # Another run that shares the recording may replace `self._digests` at any moment.
        digests = self._digests = {id(v): self._digests.get(id(v)) or (v, _content_digest(v)) for v in values}
        contents = {name: digests[id(value)][1] for name, value in request.values.items()}
        # With an output schema, the last paragraph is teashi's and only repeats the schema.
        instructions = request.instructions.rpartition("\n\n")[0] if request.output_schema else request.instructions
        messages = [_said(message, request, contents) for message in request.messages]
        asked = [instructions, messages, _offered(request.tools), request.tool_choice, request.output_schema]
        results = [_returned(message) for message in request.messages if message.role == "tool"]
        return {"key": digest([asked, results, contents]), "loose": digest(asked)}


def _offered(tools: Iterable[ToolSpec]) -> list[Any]:
    offered: list[Any] = []
    for tool in tools:
        if tool.kind == "agent":
            offered.append([tool.name, tool.description, list(tool.examples)])
        elif tool.kind == "db_sql" or tool.name == "ask_user":
            offered.append(tool.name)
        elif tool.kind == "function":
            parameters = _VALUE_NOTE.sub("", json.dumps(tool.parameters, default=str))
            offered.append([tool.name, tool.description, parameters, dict(tool.examples)])
    return offered


def _said(message: Message, request: Request, contents: dict[str, str]) -> list[Any]:
    if message.role == "assistant":
        return ["assistant", message.text, [[call.name, call.arguments] for call in message.calls]]
    if message.role == "tool":
        return ["tool", message.name]
    if message.correction:
        return ["correction"]
    words, names = split_described(message, request)
    return ["user", words, [[name, request.values[name].label, contents[name]] for name in names]]


def _returned(message: ToolMessage) -> list[Any]:
    """What teashi's own tools say follows from their arguments and the values, which are in the key already."""
    own = message.lineage is not None and message.lineage.maker in ("reader", "formula")
    if own or (message.failed and (message.display or message.text.startswith(_REFUSED_CALL))):
        return [message.failed]
    return [message.failed, strip_added(message.display or message.text)]


def _content_digest(value: Value) -> str:
    """A table counts by its cells, since a workbook's bytes change each time it is saved."""
    if value.kind != "table" or value.problem:
        return hashlib.sha256(value.blob.read().replace(b"\r\n", b"\n")).hexdigest()
    from teashi.data.frame.cells import cell_text
    from teashi.data.frame.frame import scan

    table = value.table()
    # A sum, because a statement without ORDER BY may give its rows in any order.
    rows = ("\x1f".join(map(cell_text, row)).encode(errors="replace") for row in scan(table))
    cells = sum(int.from_bytes(hashlib.sha256(row).digest()) for row in rows)
    parts = {name: _content_digest(part) for name, part in value.parts.items() if not part.problem}
    return digest([table.columns, cells, parts])
