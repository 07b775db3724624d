"""A call as the model made it, checked against its tool before anything runs."""

from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from pydantic_core import to_jsonable_python

from teashi.core.first_tools import first_tools
from teashi.core.messages import ToolCall
from teashi.core.result import Call
from teashi.errors import ToolError
from teashi.tools.arguments import is_finite, validate
from teashi.tools.results import Outcome
from teashi.tools.tool import Tool

_PLAIN = (str, int, bool)
_INVALID = "Invalid arguments, so nothing ran."


@dataclass(slots=True, eq=False, repr=False)
class Attempt:
    """A call as the model made it, and as it will run."""

    call: ToolCall
    tool: Tool | None
    name: str
    """The tool's name as its author wrote it, which the model may know by an alias."""
    arguments: dict[str, Any]
    """As the tool takes them: dates, models and defaults included."""
    shown: dict[str, Any]
    """Those that the model gave, as JSON."""
    fault: str | None

    @property
    def about(self) -> Any:
        """What a stored step or an approval is bound to. Rewording teashi's own tools must not void those."""
        parameters = self.tool.parameters if self.tool else None
        if self.tool and self.tool.kind not in ("function", "search"):
            parameters = first_tools().get(self.tool.kind, ("", None))[1]
        return [self.call.name, parameters, self.call.arguments]

    def ended(self, outcome: Outcome, value: str | None) -> Call:
        result = outcome.text if outcome.status in ("failed", "denied") and not value else outcome.result
        return Call(self.call.id, self.name, self.shown, outcome.status, result, value)


def prepare(call: ToolCall, tools: Mapping[str, Tool]) -> Attempt:
    tool = tools.get(call.name)
    if call.fault:
        return _faulty(call, tool, call.fault)
    if tool is None:
        nearest = ", ".join(get_close_matches(call.name[:100], tools, n=10, cutoff=0))
        return _faulty(call, None, f"There is no tool named {call.name[:100]!r}. Tools: {nearest}.")
    try:
        arguments = validate(tool, call.arguments)
    except ToolError as error:
        return _faulty(call, tool, f"{_INVALID} {error}")
    shown = {}
    for name in call.arguments:
        if name not in arguments:
            continue
        if type(value := arguments[name]) not in _PLAIN:
            if not is_finite(value):
                return _faulty(call, tool, f"{_INVALID} {name}: Input should be a finite number")
            value = to_jsonable_python(value, fallback=str)
        shown[name] = value
    return Attempt(call, tool, tool.name, arguments, shown, None)


def _faulty(call: ToolCall, tool: Tool | None, fault: str) -> Attempt:
    return Attempt(call, tool, tool.name if tool else call.name, {}, call.arguments, fault)
