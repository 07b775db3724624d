"""Repeating a conversation's built-in data calls on other files, with no model.

Every value keeps its name, so each call runs with the arguments that it had.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from teashi.answer import Evidence, compose
from teashi.answer.evidence import with_lineage
from teashi.core.budget import Budget
from teashi.core.messages import AssistantMessage, ToolCall, ToolMessage, UserMessage
from teashi.core.reports.contents import finished_calls, values_read
from teashi.core.result import Result
from teashi.data.frame.frame import Frame, Origin
from teashi.data.values.value import Value, Values
from teashi.errors import DataError, ToolError
from teashi.plumbing.threads import in_thread
from teashi.run.attempt import prepare
from teashi.run.opening import Opening
from teashi.run.transcript import Transcript
from teashi.run.turn import Turn
from teashi.text.labels import fold, quote, words
from teashi.text.language import is_japanese
from teashi.tools.builtin.catalog import DATA_TOOLS
from teashi.tools.context import Context, Scope
from teashi.tools.results import build_outcome

_LOOKS = ("browse", "find", "search_tools", "db_schema")
"""These only showed the model something, so there is nothing of theirs to repeat."""
_BUDGET = Budget(128_000)
_DATE = re.compile(r"(?<!\d)(?:19|20)\d\d(?:[-/年]\d\d?){1,2}月?")
_NUMBER = re.compile(r"(?<![\w.])\d+(?:\.\d+)?(?![\w.])")
_ALL_COLUMNS = re.compile(r"(?:select|distinct|[,.]) ?\*|(?:\A|\(|\ball |\bunion )from\b|pivot\b|\bcolumns ?\(")

# Indexed by whether the user wrote Japanese.
_TITLE = ("Rerun on {}", "再実行: {}")
_UNCALLED = (
    "Not called again, since only built-in data calls are: {}.",
    "組み込みのデータ処理ではないため、再実行していません: {}",
)
_DEPENDED = (
    "{} ({}) was not repeated, because it depended on {}.",
    "{}（{}）は {} の結果に依存するため、再実行していません。",
)
_FIXED = (
    "{} ({}) still has {}, as written for the earlier files. Check that this suits the new ones.",
    "{}（{}）には、前回のファイル向けに書かれた {} が残っています。新しいファイルに合うか確認してください。",
)
_KEPT = (
    "No new file was given for {}, so the saved one was used.",
    "{} は、保存されていたファイルをそのまま使いました。",
)
_OTHER_SHEET = (
    '{} stood for the sheet "{}", and now stands for "{}".',
    "{} のシートは、前回は「{}」、今回は「{}」です。",
)
_SAME = (
    "The files are the same, and so are the figures. Tables compared: {}.",
    "同じファイルから同じ数値が得られました（照合した表: {}件）。",
)
_DIFFERENT = ("The files are the same, but the figures differ in: {}.", "ファイルは同じですが、数値が異なります: {}")


def attachments(saved: Result[Any]) -> list[Value]:
    """The values that the user sent, in any turn."""
    made = {name for message in saved.state.messages if message.role == "tool" for name in message.values}
    return [value for value in Values(saved.state.values).values() if value.name not in made]


async def rerun(saved: Result[Any], files: Mapping[str, Value]) -> Result[Any]:
    """`files` replace attachments, by name. A call that fails on them raises a DataError that names it.

    The Result has tables and charts, and no prose. It is failed if a step was left out, or an audit finds a difference.
    """
    return await _Rerun(saved, files).run()


class _Rerun:
    def __init__(self, saved: Result[Any], files: Mapping[str, Value]) -> None:
        self.saved, self.before, self.files = saved, Values(saved.state.values), files
        self.japanese = is_japanese(saved.state.words)
        self.inputs = {value.name: files.get(value.name, value) for value in attachments(saved)}
        self.is_audit = all(value.blob.digest == self.before[name].blob.digest for name, value in files.items())
        kinds = {name: tool.kind for name, tool in DATA_TOOLS.items()}
        messages = with_lineage(Evidence("", saved.state.messages, self.before, (), kinds, self.japanese)).messages
        self.calls = [(call, result) for call, result in finished_calls(messages).values() if not result.failed]
        self.transcript = Transcript("rerun", Turn(), None)
        self.faults: list[str] = []

    async def run(self) -> Result[Any]:
        transcript, ja = self.transcript, self.japanese
        used = {name for _, result in self.calls for name in values_read(result)} & self.inputs.keys()
        labels = [value.label or name for name, value in self.inputs.items() if name in used]
        title = _TITLE[ja].format(", ".join(labels))
        transcript.open(title, Opening(UserMessage(title), title, tuple(self.inputs)))
        transcript.tell(notice for value in self.files.values() for notice in value.notices)
        if self.files and (kept := sorted(used - self.files.keys())):
            transcript.tell([_KEPT[ja].format(", ".join(self.before[name].label or name for name in kept))])
        for name in sorted(used & self.files.keys()):
            earlier, now = self.before[name].part, self.files[name].part
            transcript.tell([_OTHER_SHEET[ja].format(name, earlier, now)] if earlier and now and earlier != now else [])

        blocked_by: dict[str, str] = {}
        uncalled, shown_earlier = [], ""
        for call, result in self.calls:
            sources = [name for name in values_read(result) if name not in (*self.inputs, *transcript.fresh)]
            if not _is_repeatable(call, result):
                blocked_by |= dict.fromkeys(result.values, call.name)
                uncalled += [call.name] if call.name not in _LOOKS else []
            elif sources:
                cause = next((blocked_by[name] for name in sources if name in blocked_by), ", ".join(uncalled))
                blocked_by |= dict.fromkeys(result.values, cause)
                self.faults.append(_DEPENDED[ja].format(result.values[0], call.name, cause or sources[0]))
            else:
                await self.repeat(call, result.values[0])
                self.warn_of_literals(call, result, shown_earlier, after_tool=bool(uncalled))
            shown_earlier += f"\n{result.text}"
        self.add_values_up_to(len(self.before))
        if uncalled:
            transcript.tell([_UNCALLED[ja].format(", ".join(dict.fromkeys(uncalled)))])
        if not transcript.fresh:
            reasons = " ".join([*transcript.notices, *self.faults])
            raise DataError(f"This conversation has no built-in data call that can be repeated. {reasons}".strip())
        return await in_thread(self.finish)

    def add_values_up_to(self, count: int) -> None:
        """A value that is not made again leaves an empty one under its name, so that none of its data is used."""
        values = self.transcript.values
        while len(values) < count:
            absent = Value("binary", b"", problem="This value was not made again.")
            values.add(self.inputs.get(f"v{len(values) + 1}", absent))

    async def repeat(self, call: ToolCall, name: str) -> None:
        transcript = self.transcript
        self.add_values_up_to(int(name[1:]) - 1)
        if not self.is_audit:  # A title is prose, and may well name last month.
            call = replace(call, arguments={key: value for key, value in call.arguments.items() if key != "title"})
        attempt, tool = prepare(call, DATA_TOOLS), DATA_TOOLS[call.name]
        scope = Scope(values=transcript.values.view(), lineage=tool.lineage)
        # In an audit, a title may repeat a figure from the request.
        context = Context(None, self.saved.state.words if self.is_audit else transcript.words, scope=scope)
        try:
            if attempt.fault:
                raise DataError(attempt.fault)
            returned = await tool.call(attempt.arguments, context)
            if changes := await in_thread(partial(self.changes, call, scope.values)):
                raise DataError(" ".join([*changes, "The analysis was written for the earlier one, so ask again."]))
        except (DataError, ToolError) as error:
            labels = ", ".join(value.label for value in self.files.values()) or "the saved files"
            raise DataError(f"Cannot repeat {name} ({call.name}) on {labels}. {error}") from None
        outcome = await in_thread(partial(build_outcome, returned, Origin(tool.name, attempt.shown), _BUDGET))
        used = tuple(sorted(scope.values.used))
        transcript.add_calls(AssistantMessage(calls=(call,)))
        lineage = replace(scope.lineage, read=used)
        transcript.add_outcome(attempt, replace(outcome, used=used, notices=tuple(scope.notices), lineage=lineage))

    def changes(self, call: ToolCall, values: Values) -> list[str]:
        """Columns whose unit changed. A call on 売上 would run on 売上（千円） as on 売上（円）, unnoticed."""
        text = fold(" ".join(str(value) for key, value in call.arguments.items() if key != "title"))
        found: list[str] = []
        for name in sorted(values.used):
            has_parts = any(other.startswith(f"{name}.") for other in values.used)
            if has_parts and not re.search(rf"\b{re.escape(name)}\b(?!\.)", text):
                continue  # only sheets that the call names were read
            with suppress(DataError, KeyError):  # it is no table
                found += _changed_columns(self.before[name].table(), values[name].table(), text)
        return list(dict.fromkeys(found))

    def warn_of_literals(self, call: ToolCall, result: ToolMessage, shown: str, *, after_tool: bool) -> None:
        """A period, a range of cells, or a figure that the model copied from an earlier result does not move on."""
        text = " ".join(str(value) for key, value in call.arguments.items() if key not in ("title", "cells"))
        earlier = set(_NUMBER.findall(re.sub(r"(?<=\d),(?=\d{3})", "", shown)))
        # Numbers such as 2 and 100 are in most results by chance, unless they are what a tool was asked for.
        copied = [
            number
            for number in _NUMBER.findall(_DATE.sub("", text))
            if number in earlier and len(number.replace(".", "").strip("0")) > (1 if after_tool else 2)
        ]
        fixed = [*_DATE.findall(text), *copied, *filter(None, [call.arguments.get("cells")])]
        if fixed and not self.is_audit:
            listed = ", ".join(dict.fromkeys(fixed))
            self.transcript.tell([_FIXED[self.japanese].format(result.values[0], call.name, listed)])

    def finish(self) -> Result[Any]:
        transcript, values = self.transcript, self.transcript.values
        tables = [name for name in transcript.fresh if values[name].kind == "table"]
        if self.is_audit and (changed := [name for name in tables if not _alike(values[name], self.before[name])]):
            self.faults.append(_DIFFERENT[self.japanese].format(", ".join(changed)))
        elif self.is_audit:
            transcript.tell([_SAME[self.japanese].format(len(tables))])
        answers = " ".join(message.text for message in self.saved.state.messages if message.role == "assistant")
        wanted = {*re.findall(r"\{\{ *(v\d+)", answers.lower()), *(item.name for item in self.saved.state.placed)}
        wanted |= {figure.value for figure in self.saved.sourced}
        if not wanted & set(tables):
            wanted |= set(tables) - transcript.interim
        draft = "\n\n".join(f"{{{{{name}}}}}" for name in transcript.fresh if name in wanted or name not in tables)
        evidence = Evidence("", transcript.messages, values, transcript.fresh, {}, self.japanese, by_code=True)
        result = transcript.completed(AssistantMessage(draft), compose(draft, evidence, check=False), None)
        return replace(result, status="failed", error=" ".join(self.faults)) if self.faults else result


def _is_repeatable(call: ToolCall, result: ToolMessage) -> bool:
    """A user's tool may have a built-in one's name, but it does not declare itself a reader."""
    return call.name in DATA_TOOLS and bool(result.values and result.lineage and result.lineage.maker == "reader")


def _changed_columns(before: Frame, now: Frame, arguments: str) -> Iterator[str]:
    """A sentence on each column that the arguments may read, and whose unit or whose words in brackets differ."""
    for old in before.columns:
        stem = _stem(old)
        spelling = "[ _-]?".join(map(re.escape, stem))
        if not (_ALL_COLUMNS.search(arguments) or re.search(rf"(?<!\w){spelling}(?!\w)", arguments)):
            continue
        alike = [name for name in now.columns if _stem(name) == stem]
        same = [name for name in alike if fold(name).replace(" ", "") == fold(old).replace(" ", "")]
        if old in now.columns:
            same = [old]
        if same:
            units = [fold(before.units.get(old, "")), fold(now.units.get(same[0], ""))]
            if units[0] != units[1]:
                earlier, later = (f"was in {units[0]}" if units[0] else "had no unit"), units[1]
                yield f"Column {quote(old)} {earlier}, and now {f'is in {later}' if later else 'has no unit'}."
        elif alike:
            yield f"Column {quote(old)} is now {quote(alike[0])}."


def _stem(heading: str) -> str:
    return words(heading).replace(" ", "") or fold(heading)


def _alike(one: Value, other: Value) -> bool:
    """A statement without ORDER BY may give its rows in any order."""
    first, second = one.table(), other.table()
    return first == second or (first.columns == second.columns and Counter(first.rows) == Counter(second.rows))
