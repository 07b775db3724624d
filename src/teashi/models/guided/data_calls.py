"""Calls to teashi's own data tools, for a request that none of the agent's tools is for."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING, Any

from teashi.core.catalog import parse_catalog
from teashi.core.messages import AssistantMessage, ToolCall
from teashi.core.model import Request, ToolSpec
from teashi.models.guided.history import History
from teashi.models.guided.questions import Questioner
from teashi.models.guided.wording import plain
from teashi.plumbing.threads import in_thread
from teashi.text.language import is_japanese

if TYPE_CHECKING:
    from teashi.data.values.value import Value
    from teashi.models.guided.tables.schema import TableLayout
    from teashi.models.guided.tables.table_question import TableQuestion

_FOLLOWED_TURNS = 2
_FORMULA = re.compile(r"[(-]*\d[\d.,]*\)*(?: *[-+*/×÷^] *[(-]*\d[\d.,]*\)*)+")
_DATES = re.compile(r"\d+([-/])\d+(?:\1\d+)?|\d+/\d+ ?- ?\d+/\d+|\d+ - \d+")


def latest(values: Mapping[str, "Value"], kinds: Collection[str]) -> list["Value"]:
    """Oldest first. A follow-up is about the user's file, not about the summary that was made of it."""
    fitting = [value for value in values.values() if value.kind in kinds]
    return [value for value in fitting if _is_given(value)] or fitting


def _is_given(value: "Value") -> bool:
    return bool(value.media_type) or (value.kind == "table" and not value.table().origin)


@dataclass
class DataCalls:
    request: Request
    tools: Sequence[ToolSpec]
    history: list[History]
    words: str
    asker: Questioner

    async def first(self, *, insist: bool, database: ToolSpec | None) -> AssistantMessage | None:
        """A call, or why there is none. With `insist`, the words are taken to be about the data."""
        offered, words = {tool.kind: tool for tool in self.tools}, self.words
        formulas = [found for found in _FORMULA.findall(plain(words)) if not _DATES.fullmatch(found)]
        if "calculate" in offered and len(formulas) == 1:
            return self._call(offered["calculate"], {"expression": formulas[0].rstrip(".,")})
        candidates = latest(self.request.values, ("table", "json", "text"))
        candidates = candidates or [value for value in self.request.values.values() if value.problem]
        candidates = [value for value in candidates if not database or _is_given(value)]
        value = next((each for each in reversed(candidates) if each.label and each.label in words), None)
        value = value or (candidates[-1] if candidates else None)
        tool = offered.get("sql") or offered.get("query")
        if value and tool and value.problem and (insist or self.history[-1].attaches(value.name)):
            # This fails, and so tells the user what is wrong with the file.
            return self._call(tool, {"query": f"FROM {value.name}"} if tool.kind == "sql" else {"ref": value.name})
        if value and tool and (value.kind == "table" or value.parts):
            question = await in_thread(lambda: self._question(self._attached(tool), tool))
            is_meant = bool(question.links) or (self._follows(tool) and not self.request.fallback)
            if value.kind == "text":  # a document's tables, if the question names a column and they can answer it
                if question.links.columns and (message := await self._plan(question, tool, decline=False)):
                    return message
            elif insist or is_meant:
                return await self._plan(question, tool, decline=insist or bool(question.links))
        if value and value.kind != "table":
            if "find" in offered and (insist or await in_thread(lambda: _has(value, words))):
                return self._call(offered["find"], {"ref": value.name, "text": words})
            if "browse" in offered and insist:
                return self._call(offered["browse"], {"ref": value.name})
        return self.listing(database) if database else None

    def listing(self, database: ToolSpec) -> AssistantMessage:
        """More than the page that a model would be shown, since code reads it."""
        return self._call(database, {"search": self.words, "whole": True})

    async def next(self) -> AssistantMessage | None:
        """The statement once a database's tables are known, or one repair of a statement that failed."""
        turn, named = self.history[-1], {tool.name: tool for tool in self.tools}
        statements = [(call, result) for call, result in turn.steps if call.id in turn.plans]
        (opening, listing), tool = turn.steps[0], named.get(turn.steps[0][0].name)
        if tool is None or statements[1:] or (statements and not statements[0][1].failed):
            return None
        if tool.kind == "db_schema" and not listing.failed and (catalog := parse_catalog(listing.text)):
            from teashi.models.guided.tables.sources import of_catalog

            layout, tool = of_catalog(catalog), named.get(opening.name.removesuffix("schema") + "sql")
        elif statements:
            layout = await in_thread(lambda: self._attached(tool))
        else:
            return None
        if tool is None or not layout.relations:
            return None
        question = await in_thread(lambda: self._question(layout, tool))
        if not statements:
            return await self._plan(question, tool, decline=True)
        [(call, result)] = statements
        plan = turn.plans[call.id]
        # A cell that is no number is for the user to mend. The model could only turn to another column.
        if question.computes_on_text(plan.reasoning):
            return None
        repaired = await self._plan(question, tool, decline=False, failed=(plan.reasoning, result.text))
        return repaired if repaired and repaired.calls[0].arguments != call.arguments else None

    async def _plan(
        self, question: "TableQuestion", tool: ToolSpec, *, decline: bool, failed: tuple[str, str] | None = None
    ) -> AssistantMessage | None:
        from teashi.models.guided.tables.doubts import Doubt

        try:
            plan = await question.plan(self.asker, as_sql=tool.kind != "query", failed=failed)
        except Doubt as doubt:
            return AssistantMessage(doubt.declined(question.layout, is_japanese(self.words))) if decline else None
        return AssistantMessage(plan.description, self._call(tool, plan.arguments).calls, plan.written)

    def _attached(self, tool: ToolSpec) -> "TableLayout":
        from teashi.models.guided.tables.sources import of_values

        values = [value for value in latest(self.request.values, ("table", "text")) if not value.problem]
        turns = {v.name: at for at, turn in enumerate(self.history) for v in values if turn.attaches(v.name)}
        return of_values([(turns.get(value.name, -1), value) for value in values], joined=tool.kind == "sql")

    def _question(self, layout: "TableLayout", tool: ToolSpec) -> "TableQuestion":
        from teashi.models.guided.tables.table_question import TableQuestion

        today = date.fromisoformat(self.request.today[:10]) if self.request.today else date.today()
        return TableQuestion(self.words, layout, self._follows(tool), today)

    def _follows(self, tool: ToolSpec) -> list[tuple[str, str]]:
        """The questions just before this one that the same tool answered, each with what the model wrote."""
        found: list[tuple[str, str]] = []
        for turn in reversed(self.history[-_FOLLOWED_TURNS - 1 : -1]):
            call, result = turn.steps[-1] if turn.steps else (None, None)
            if not (call and result and call.name == tool.name and call.id in turn.plans) or result.failed:
                break
            found.insert(0, (turn.words, turn.plans[call.id].reasoning))
        return found

    def _call(self, tool: ToolSpec, arguments: dict[str, Any]) -> AssistantMessage:
        return AssistantMessage(calls=(ToolCall(f"call_{len(self.request.messages)}", tool.name, arguments),))


def _has(value: "Value", words: str) -> bool:
    from teashi.data.documents.document import Document

    content = value.content
    return isinstance(content, Document) and any(True for _ in content.find(words))
