"""The answer, written by code: given a tool's result, a small model neither stops nor copies it faithfully."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from teashi.core.messages import ToolCall, ToolMessage
from teashi.core.model import ToolKind, ToolSpec
from teashi.data.render.markdown import escape
from teashi.models.guided.history import History
from teashi.text.labels import shorten

if TYPE_CHECKING:
    from teashi.data.values.value import Value

_LONGEST_ARGUMENT = 120
_UNIT = re.compile(
    r"[^.\n]* in ([kcm]?[mg]|miles|hours|minutes|seconds|days|yen|dollars|JPY|USD|EUR|°[CF])(?:\.|$)"
    r"|[^。\n]*[(（]([kcm]?[mg]|円|時間|分|秒|日|℃)[)）]"
)
"""A description that says what its number measures: "Distance in km.", 送料（円）."""
_SOURCE = re.compile(r"\n(?:Source|出典): `.*`\Z")
_PHRASES = {
    "source": ("Source: {}", "出典: {}"),
    "failed": ("{} did not complete.", "{} は完了しませんでした。"),
    "empty": ("Done.", "完了しました。"),
    "no rows": (" Nothing in the data matches.", "該当するデータはありません。"),
    "missing": (
        "No tool ran. {} needs {}, which the request does not give. Ask again with the details.",
        "ツールは実行していません。{} には {} が必要です。値を添えてもう一度依頼してください。",
    ),
}


def report(turn: History, tools: Mapping[str, ToolSpec], values: Mapping[str, "Value"], japanese: bool) -> str:
    """The last result, then what was run, so that half an answer is not taken for the whole."""
    call, result = turn.steps[-1]
    tool = tools.get(call.name)
    kind = tool.kind if tool else None
    if result.failed:
        named = code(call.name if kind == "agent" else _signature(call))
        return f"{_PHRASES['failed'][japanese].format(named)}\n\n{result.display or result.text}"
    tables = [name for name in result.values if name in values and values[name].kind == "table"]
    if tables and call.id in turn.plans:
        table = values[tables[0]].table()
        is_empty = len(table) <= 1 and all(cell is None for row in table.rows for cell in row)
        said = f"{turn.plans[call.id].text}{_PHRASES['no rows'][japanese] * is_empty}"
        return f"{said}\n\n{{{{{tables[0]}}}}}"
    body = _body(result, kind) or _PHRASES["empty"][japanese]
    # A table has a source line of its own, and so has the answer of a guided worker.
    if tables or (kind == "agent" and _SOURCE.search(body)):
        return body
    if tool and re.fullmatch(r"-?[\d.]+", body) and (unit := _UNIT.match(tool.description)):
        body = f"{body} {unit[1] or unit[2]}"
    ran = ", ".join(code(each.name if kind == "agent" else _signature(each)) for each, _ in turn.steps)
    return f"{body}\n\n{_PHRASES['source'][japanese].format(ran)}"


def lacking(tool: str, parameters: Sequence[str], japanese: bool) -> str:
    return _PHRASES["missing"][japanese].format(code(tool), ", ".join(map(code, parameters)))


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


def code(text: str) -> str:
    fence = _fence(text, 1)
    return f"{fence}{text}{fence}"


def _block(text: str) -> str:
    fence = _fence(text, 3)
    return f"{fence}\n{text}\n{fence}"
