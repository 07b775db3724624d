"""The ways in which models write a call as text. Each reader takes a position, and gives the calls and their end."""

import re
from collections.abc import Mapping
from typing import Any

from teashi.core.model import ToolSpec
from teashi.models.recovery.calls import ARGUMENT_KEYS, RawCall, Untyped, known_name
from teashi.models.recovery.literals import Unreadable, put, read_keywords, read_value, skip

_BAR = "[|｜‖]"
_SPACED = rf"(?: ?{_BAR}{{1,2}} ?DSML ?{_BAR}{{1,2}} ?|\w{{1,12}}:)?"  # DeepSeek's, MiniMax's and Seed's namespaces
_WRAPPER = rf"{_SPACED}(?i:tool_?calls?|function_calls?|tool_use|tool_code|longcat_tool_call|(?<=[|｜‖ ])calls)"

OPEN = "|".join(
    [
        rf"<{_WRAPPER}(?:>|(?=\s*+\Z|\n))",  # Hermes, Qwen, GLM, Nemotron, DeepSeek
        r"<(?:tools?|function|function-call)>(?=\s*+[{\[])",  # Qwen2.5-Coder; these are also ordinary XML
        rf"<{_BAR}tool[_▁]calls?(?:[_▁](?:section_begin|begin|start))?{_BAR}?>",  # Kimi, DeepSeek, LFM, Gemma, Granite
        r"<\|(?:python_tag|python_start|START_ACTION|action_start|plugin)\|>",  # Llama, Command R, InternLM
        r'<(?:response|json|xml)>(?=\s*+\{\s*+"name": ?"[\w.-]{1,128}",\s*+"arguments")',
        r"Action:(?= ?[\w.-]{1,128}\s{1,4}Action Input:)",  # ReAct
        r"<start_function_call>",  # FunctionGemma
        r"\[TOOL_(?:CALLS?|REQUEST)\]|\[Calling tool:|functools(?=\[\s*+\{)",  # Mistral, LM Studio, MLX, Phi
    ]
)
CLOSE = "|".join(
    [
        rf"</{_WRAPPER}>",
        rf"<{_BAR}(?:tool[_▁]calls?[_▁](?:section_)?end|/tool_calls?){_BAR}>|<tool_call\|>|<end_function_call>",
        r"<\|(?:python_end|END_ACTION|action_end|eom_id|call)\|>|\[END_TOOL_REQUEST\]|\[/TOOL_CALLS?\]",
    ]
)
ELEMENT = rf"<{_SPACED}(?:function|invoke|tool_call)(?:=| name=)"
ORPHAN = rf"<{_SPACED}parameter(?:=| name=)|<arg_key>"
"""Outside a call, these show that its beginning was lost."""

_OPEN = re.compile(OPEN)
_CLOSE = re.compile(rf"{CLOSE}|</(?:tools?|function-call|response|json|xml|{_SPACED}(?:function|invoke|parameter))>")
_FILLER = re.compile(rf"(?>(?:[\s;}}\]]++|,(?=\s*+\{{)|```\w{{0,12}}|function<{_BAR}tool▁sep{_BAR}>)*)")
_ELEMENT = re.compile(rf"{ELEMENT}[\"']?([\w.:-]{{0,128}}+)[\"']?(?:>|,?(?=\s*+[{{(<]))")
_ELEMENT_START = re.compile(ELEMENT)
_PARAMETER = re.compile(
    rf"<{_SPACED}param(?:eter)?(?:=| name=)[\"']?([^\"'<>\n]{{1,128}})[\"']?([^<>\n]{{0,40}})>"
    r"|<arg_key>([^<>]{1,128})</arg_key>\s*+<arg_value>"
)
_PARAMETER_END = re.compile(rf"</{_SPACED}param(?:eter)?>|</arg_value>")
_NAMED = re.compile(
    r"(?:call:|<(?:tool_)?name>)?(?P<name>[^\W\d][\w.-]{0,127}+)(?::\d{1,6})?(?:</(?:tool_)?name>)?"
    rf"(?:\[CALL_ID\]\w{{1,64}})?(?P<joint>\s*+(?:\[ARGS\]|<{_BAR}tool(?:▁sep|_call_argument_begin){_BAR}>|<arguments>"
    r"|Action Input:))?"
    r"\s*+(?:```json\s*+)?"
)
_PYTHON = re.compile(r"(print\()?([^\W\d][\w.]{0,127}+)\(")
_NAME_KEYS = ("name", "tool_name", "tool", "function", "action", "recipient_name")
_OTHER_KEYS = ("type", "id", "index", "tool_call_id")


def read_block(text: str, at: int, tools: Mapping[str, ToolSpec]) -> tuple[list[RawCall], int]:
    """The calls in the markup that starts here. There are none if the tag stands alone."""
    calls: list[RawCall] = []
    expecting = inside = False
    while True:
        start = filler.end() if inside and (filler := _FILLER.match(text, at)) else skip(text, at)
        if tag := _OPEN.match(text, start):
            at, expecting, inside = tag.end(), True, True
        elif tag := _CLOSE.match(text, start):
            at, expecting, inside = tag.end(), False, False
        elif _ELEMENT_START.match(text, start):
            call, at = _element(text, start)
            calls.append(call)
            expecting = False
        elif (expecting or (inside and (text.startswith("{", start) or _names_tool(text, start, tools)))) and (
            found := read_payload(text, start, tools)
        ):
            calls += found[0]
            at, expecting = found[1], False
        elif calls and (expecting or (inside and text[start : start + 1] in (",", '"', "<"))):
            raise Unreadable("the call does not end where it should")
        else:
            return calls, start if inside and calls else at


def read_python(text: str, at: int) -> tuple[list[RawCall], int] | None:
    """`f(x=1)` or `[f(x=1), g()]`. Only literals are read, and nothing is evaluated."""
    listed = text.startswith("[", at)
    at = skip(text, at + listed)
    calls = []
    while head := _PYTHON.match(text, at):
        call, at = _python_call(head[2], text, head.end() - 1)
        calls.append(call)
        at += bool(head[1]) and text.startswith(")", at)
        if not listed:
            return calls, at
        at = skip(text, at)
        if text.startswith(",", at):
            at = skip(text, at + 1)
        if text.startswith("]", at):
            return calls, at + 1
    if calls:
        raise Unreadable("the list of calls is not closed")
    return None


def as_calls(value: Any) -> list[RawCall] | None:
    """The calls that a JSON value spells out, or None if it is anything else, such as data or a tool's definition."""
    if isinstance(value, list):
        found = [as_calls(item) for item in value]
        return [call for calls in found for call in calls or ()] if found and all(found) else None
    if not isinstance(value, dict):
        return None
    rest = {key: item for key, item in value.items() if key not in _OTHER_KEYS and item is not None}
    for key in ("tool_calls", "tool_call", "tool_uses", "function_call", "functionCall", "function"):
        if isinstance(rest.get(key), dict | list) and rest.keys() <= {key, "role", "content"}:
            return as_calls(rest[key])
    name = next((rest.pop(key) for key in _NAME_KEYS if isinstance(rest.get(key), str)), None)
    arguments = next((rest.pop(key) for key in ARGUMENT_KEYS if key in rest), None)
    if name is None or rest:
        return None
    if isinstance(arguments, dict) and arguments.get("type") == "object" and "properties" in arguments:
        return None
    return [RawCall("", name, {} if arguments is None and "arguments" in value else arguments)]


def _names_tool(text: str, at: int, tools: Mapping[str, ToolSpec]) -> bool:
    head = _PYTHON.match(text, at)
    return bool(head and known_name(head[2], tools))


def read_payload(text: str, at: int, tools: Mapping[str, ToolSpec]) -> tuple[list[RawCall], int] | None:
    """What stands between the tags: JSON, Python, or a name and then its arguments."""
    if python := read_python(text, at):
        return python
    if text.startswith(("{", "["), at):
        # Qwen2.5 copies the doubled brace from its template.
        value, end = read_value(text, at + text.startswith('{{"', at))
        if calls := as_calls(value):
            return calls, end
        raise Unreadable('a call needs a "name" and its "arguments", and nothing else')
    if not (named := _NAMED.match(text, at)):
        return None
    name, at = named["name"], named.end()
    if named["joint"] or text.startswith("{", at):
        value, at = read_value(text, at)
        at = skip(text, at)
        return [RawCall("", name, value)], at + len("</arguments>") * text.startswith("</arguments>", at)
    if _PARAMETER.match(text, at) or _CLOSE.match(text, at):
        arguments, at = _parameters(text, at)
        return [RawCall("", name, arguments)], at
    if known_name(name, tools):
        raise Unreadable(f"no arguments follow {name}")
    return None


def _element(text: str, at: int) -> tuple[RawCall, int]:
    if not (head := _ELEMENT.match(text, at)):
        raise Unreadable("the tag that names the tool is broken")
    at = skip(text, head.end())
    if text.startswith("(", at):
        return _python_call(head[1], text, at)
    arguments, at = read_value(text, at) if text.startswith("{", at) else _parameters(text, at)
    return RawCall("", head[1], arguments), at + text.startswith(">", at)


def _parameters(text: str, at: int) -> tuple[dict[str, Any], int]:
    arguments: dict[str, Any] = {}
    while head := _PARAMETER.match(text, at := skip(text, at)):
        end = _PARAMETER_END.search(text, head.end())
        if not end or _PARAMETER.search(text, head.end(), end.start()):
            raise Unreadable("a parameter is not closed")
        # The template puts one line break on each side; any other space belongs to the value.
        value = re.sub(r"\A\r?\n|\r?\n\Z", "", text[head.end() : end.start()])
        put(arguments, (head[1] or head[3]).strip(), value if 'string="true"' in (head[2] or "") else Untyped(value))
        at = end.end()
    if not _CLOSE.match(text, at):
        raise Unreadable("the call is not closed, so parameters may be missing")
    return arguments, at


def _python_call(name: str, text: str, at: int) -> tuple[RawCall, int]:
    positional, named, end = read_keywords(text, at)
    if len(positional) == 1 and not named and isinstance(positional[0], dict):
        return RawCall("", name, positional[0]), end
    if positional:
        raise Unreadable("every argument needs its name")
    return RawCall("", name, named), end
