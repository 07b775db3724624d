"""The answer, written by code: given a tool's result, a small model neither stops nor copies it faithfully."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from teashi.core.messages import ToolCall, ToolMessage
from teashi.core.model import ToolKind
from teashi.data.render.markdown import escape
from teashi.text.labels import shorten

if TYPE_CHECKING:
    from teashi.data.values.value import Value

_LONGEST_ARGUMENT = 120
_PHRASES = {
    "ran": ("Only this tool ran: {}", "実行したツール: {} のみ"),
    "ran several": ("Only these tools ran: {}", "実行したツール: {} のみ"),
    "asked": ("Only this agent was asked: {}", "問い合わせたエージェント: {} のみ"),
    "failed": ("{} did not complete.", "{} は完了しませんでした。"),
    "empty": ("Done.", "完了しました。"),
    "missing": (
        "No tool ran. {} needs {}, which the request does not give. Ask again with the details.",
        "ツールは実行していません。{} には {} が必要です。値を添えてもう一度依頼してください。",
    ),
}


def report(
    steps: Sequence[tuple[ToolCall, ToolMessage]],
    kinds: Mapping[str, ToolKind],
    values: Mapping[str, "Value"],
    japanese: bool,
) -> str:
    """The last result, then what was run, so that half an answer is not taken for the whole."""
    call, result = steps[-1]
    kind = kinds.get(call.name)
    if result.failed:
        named = _code(call.name if kind == "agent" else _signature(call))
        return f"{_PHRASES['failed'][japanese].format(named)}\n\n{result.display or result.text}"
    body = _body(result, kind) or _PHRASES["empty"][japanese]
    if kind == "agent":
        return f"{body}\n\n{_PHRASES['asked'][japanese].format(_code(call.name))}"
    # The note under a table gives the arguments already.
    tabled = any(name in values and values[name].kind == "table" for name in result.values)
    ran = ", ".join(_code(each.name if tabled else _signature(each)) for each, _ in steps)
    return f"{body}\n\n{_PHRASES['ran' if len(steps) == 1 else 'ran several'][japanese].format(ran)}"


def lacking(tool: str, parameters: Sequence[str], japanese: bool) -> str:
    return _PHRASES["missing"][japanese].format(_code(tool), ", ".join(map(_code, parameters)))


def _body(result: ToolMessage, kind: ToolKind | None) -> str:
    text = (result.display or result.text).strip()
    if kind in ("find", "browse"):
        return _block(text)
    if kind == "agent":
        return text
    if text in ("null", "(empty)"):
        return ""
    if re.fullmatch(r"-?\d+\.0", text):
        return text.removesuffix(".0")
    try:  # numbers stay as they were written
        data = json.loads(text, parse_float=str, parse_int=str) if text[:1] in "{[" else None
    except (ValueError, RecursionError):
        data = None
    if not data:
        return text
    items = data.items() if isinstance(data, dict) else ((None, item) for item in data)
    return "\n".join(line for key, item in items for line in _bullets(key, item, ""))


def _bullets(key: str | None, item: Any, indent: str) -> list[str]:
    label = "" if key is None else f"{escape(key)}: "
    if not (item and isinstance(item, dict | list)):
        return [f"{indent}- {label}{escape(item if isinstance(item, str) else json.dumps(item))}"]
    children = item.items() if isinstance(item, dict) else ((None, each) for each in item)
    lines = [line for name, child in children for line in _bullets(name, child, indent + "  ")]
    return [f"{indent}- {label}".rstrip(), *lines] if label else [f"{indent}- {lines[0].lstrip()[2:]}", *lines[1:]]


def _signature(call: ToolCall) -> str:
    shown = {name: json.dumps(value, ensure_ascii=False, default=str) for name, value in call.arguments.items()}
    return f"{call.name}({', '.join(f'{name}={shorten(text, _LONGEST_ARGUMENT)}' for name, text in shown.items())})"


def _fence(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def _code(text: str) -> str:
    fence = _fence(text, 1)
    return f"{fence}{text}{fence}"


def _block(text: str) -> str:
    fence = _fence(text, 3)
    return f"{fence}\n{text}\n{fence}"
