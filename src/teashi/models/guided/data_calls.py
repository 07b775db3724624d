"""Calls to teashi's own data tools, for a request that none of the agent's tools is for."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from teashi.core.model import ToolSpec
from teashi.models.guided.questions import Questioner
from teashi.models.guided.wording import plain
from teashi.plumbing.threads import in_thread

if TYPE_CHECKING:
    from teashi.data.values.value import Value

_HEAD_ROWS = 10
_FORMULA = re.compile(r"[(-]*\d[\d.,]*\)*(?: *[-+*/×÷^] *[(-]*\d[\d.,]*\)*)+")
_DATE = re.compile(r"\d+([-/])\d+(?:\1\d+)?")


def latest(values: Mapping[str, "Value"], kinds: Collection[str]) -> list["Value"]:
    """Oldest first. A follow-up is about the user's file, not about the summary that was made of it."""
    fitting = [value for value in values.values() if value.kind in kinds]
    given = [value for value in fitting if value.media_type or (value.kind == "table" and not value.table().origin)]
    return given or fitting


async def data_call(
    tools: Sequence[ToolSpec], words: str, values: Mapping[str, "Value"], asker: Questioner, *, insist: bool
) -> tuple[ToolSpec, dict[str, Any]] | None:
    """With `insist`, the data is shown even if the words do not seem to be about it."""
    offered = {tool.kind: tool for tool in tools}
    formulas = [found for found in _FORMULA.findall(plain(words)) if not _DATE.fullmatch(found)]
    if "calculate" in offered and len(formulas) == 1:
        return offered["calculate"], {"expression": formulas[0].rstrip(".,")}
    candidates = latest(values, ("table", "json", "text"))
    candidates = [value for value in candidates if value.label and value.label in words] or candidates
    if not candidates:
        return None
    value = candidates[-1]
    if "query" in offered and value.problem:
        return offered["query"], {"ref": value.name}  # fails, naming the line at fault
    if "query" in offered and value.kind == "table":
        from teashi.models.guided.tables import plan

        tables = {each.name: await in_thread(each.table) for each in candidates if each.kind == "table"}
        if arguments := await plan(words.replace(value.label, " ") if value.label else words, tables, asker):
            return offered["query"], arguments
        return (offered["query"], {"ref": value.name, "limit": _HEAD_ROWS}) if insist else None
    if "find" in offered and (insist or await in_thread(lambda: _has(value, words))):
        return offered["find"], {"ref": value.name, "text": words}
    return (offered["browse"], {"ref": value.name}) if "browse" in offered and insist else None


def _has(value: "Value", words: str) -> bool:
    from teashi.data.documents.document import Document

    content = value.content
    return isinstance(content, Document) and any(True for _ in content.find(words))
