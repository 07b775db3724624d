"""What a report holds: the tables and charts of an answer, and the steps and files behind its figures."""

import json
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Protocol

from teashi.core.messages import Message, ToolCall, ToolMessage
from teashi.core.reports.words import Words
from teashi.core.spans import Placed, Sourced, Span
from teashi.data.charts.chart import Chart
from teashi.data.charts.embedding import chart_of
from teashi.data.frame.cells import cell_text
from teashi.data.frame.frame import Origin, page
from teashi.data.render.markdown import is_quantity
from teashi.data.values.value import Value, Values
from teashi.plumbing.redact import mask
from teashi.text.advice import for_person
from teashi.text.labels import shorten

_LONGEST_ARGUMENT = 2000


class _State(Protocol):
    @property
    def messages(self) -> Sequence[Message]: ...
    @property
    def values(self) -> Sequence[Value]: ...
    @property
    def words(self) -> str: ...
    @property
    def fresh(self) -> Sequence[str]: ...
    @property
    def tables(self) -> Sequence[str]: ...
    @property
    def placed(self) -> Sequence[Placed]: ...


class Answered(Protocol):
    """What a report reads of a Result. Result imports the reports, so they cannot import it."""

    @property
    def text(self) -> str: ...
    @property
    def output(self) -> Any: ...
    @property
    def unverified(self) -> Sequence[Span]: ...
    @property
    def sourced(self) -> Sequence[Sourced]: ...
    @property
    def notices(self) -> Sequence[str]: ...
    @property
    def state(self) -> _State: ...
    def to_json(self) -> str: ...


class ReportStep(NamedTuple):
    """One call that the answer rests on."""

    number: int
    tool: str
    statement: str
    arguments: list[tuple[str, str]]
    """Those other than the statement."""
    values: tuple[str, ...]
    facts: list[str]


def is_file(value: Value) -> bool:
    """Whether placing the value gives a reference to it, in place of its contents."""
    return value.kind == "binary" or (value.kind == "text" and value.media_type not in ("", "text/plain"))


def finished_calls(messages: Iterable[Message]) -> dict[str, tuple[ToolCall, ToolMessage]]:
    """Each call that has a result, by its id and in order."""
    asked: dict[str, ToolCall] = {}
    finished = {}
    for message in messages:
        if message.role == "assistant":
            asked |= {call.id: call for call in message.calls}
        elif message.role == "tool" and message.call_id in asked:
            finished[message.call_id] = asked[message.call_id], message
    return finished


def values_read(message: ToolMessage) -> list[str]:
    return [name.partition(".")[0] for name in message.lineage.read] if message.lineage else []


def row_label(value: Value, row: int) -> str:
    """What a reader would call the row: its first cells that are not amounts."""
    table = value.table()
    cells = zip(table.columns, table.types, next(iter(page(table, row, 1)), ()), strict=False)
    labels = [cell_text(cell) for name, kind, cell in cells if cell is not None and not is_quantity(name, kind)]
    return shorten(mask(" / ".join(labels[:3])), 80)


class ReportContents:
    def __init__(self, result: Answered, japanese: bool) -> None:
        self.result, self.words = result, Words(japanese)
        state = result.state
        self.values = Values(state.values)
        self.placed = list(dict.fromkeys(placed.name for placed in state.placed))
        self.tables = list(state.tables)
        candidates = (self.values[name] for name in dict.fromkeys([*self.placed, *state.fresh]))
        self.charts: dict[str, Chart] = {value.name: chart for value in candidates if (chart := chart_of(value))}
        self._calls = finished_calls(state.messages)
        self._makers = {name: id for id, (_, message) in self._calls.items() for name in message.values}

    @property
    def title(self) -> str:
        """The request, which says what the reader is looking at better than any name could."""
        return shorten(mask(" ".join(self.result.state.words.split())), 300) or self.words("report")

    @property
    def notices(self) -> list[str]:
        return [for_person(mask(notice)) for notice in self.result.notices]

    def supporting_tables(self) -> list[str]:
        """Tables that the answer does not place, but quotes or draws. Others were scratch work, and may be private."""
        used = {figure.value for figure in self.result.sourced}
        used |= {name for chart in self.charts for name in self.read_by(chart)}
        return [name for name in self.tables if name not in self.placed and (name in used or not self.placed)]

    def steps(self, shown: Iterable[str]) -> dict[str, ReportStep]:
        """By call id: the calls behind the figures and the `shown` values, and the calls behind those."""
        wanted = {figure.source for figure in self.result.sourced} | {self._makers.get(name, "") for name in shown}
        for id, (_, message) in reversed(self._calls.items()):
            if id in wanted:
                wanted |= {self._makers.get(name, "") for name in values_read(message)}
        ids = [id for id in self._calls if id in wanted]
        return {id: self._step(number, *self._calls[id]) for number, id in enumerate(ids, 1)}

    def maker(self, name: str) -> str:
        """The id of the call that made a value. Empty for an attachment."""
        return self._makers.get(name.partition(".")[0], "")

    def attachments(self) -> list[Value]:
        return [value for value in self.values.values() if value.name not in self._makers and value.media_type]

    def origins(self, name: str) -> list[str]:
        """The files, sheets and tools that a value goes back to."""
        value = self.values[name]
        if not (id := self.maker(name)):
            label = value.label or value.name
            return [f"{label} ({value.part})" if value.part else label]
        origin = value.table().origin if value.kind == "table" else None
        if not (read := self.read_by(name)):
            return list(origin.sources) if origin and origin.sources else [self._calls[id][0].name]
        return list(dict.fromkeys(mask(found) for each in read for found in self.origins(each)))

    def whereabouts(self, figure: Sourced) -> str:
        """The cell, or the page, that holds a figure."""
        value = self.values.get(figure.value or "")
        row = ""
        if value and value.kind == "table" and figure.row is not None:
            row = row_label(value, figure.row) or self.words("row", figure.row + 1)
        file = value.label if value and not self.maker(value.name) else ""
        return mask(" › ".join(filter(None, [file, figure.page, figure.path or row, figure.column])))

    def read_by(self, name: str) -> list[str]:
        """The values, or their parts, from which this one was made."""
        message = self._calls[maker][1] if (maker := self.maker(name)) else None
        read = [each for each in message.lineage.read if each in self.values] if message and message.lineage else []
        return [each for each in read if not any(other.startswith(f"{each}.") for other in read)]

    def _step(self, number: int, call: ToolCall, message: ToolMessage) -> ReportStep:
        made = [self.values[name] for name in message.values]
        tables = [value.table() for value in made if value.kind == "table"]
        origins = [table.origin for table in tables if table.origin]
        statement = "\n\n".join(dict.fromkeys(origin.statement for origin in origins if origin.statement))
        given = {name: value for name, value in call.arguments.items() if value not in (None, "", [], statement)}
        facts = [fact for origin in origins for fact in self._facts(origin, call.name)]
        facts += [for_person(mask(note)) for table in tables for note in table.notes]
        arguments = [(name, _spelled(value)) for name, value in given.items()]
        return ReportStep(number, call.name, mask(statement), arguments, message.values, list(dict.fromkeys(facts)))

    def _facts(self, origin: Origin, tool: str) -> list[str]:
        words, facts = self.words, []
        if origin.tool and origin.tool != tool:
            given = "" if origin.statement else f"({_spelled(origin.arguments)})"
            facts.append(words("computed by", f"{origin.agent} › {origin.tool}{given}".removeprefix(" › ")))
        if origin.sources:
            facts.append(words("read from", mask(", ".join(origin.sources))))
        if origin.rows_read is not None:
            matched = () if origin.rows_matched is None else (origin.rows_matched,)
            facts.append(words("rows matched" if matched else "rows read", origin.rows_read, *matched))
        if origin.totals_left_out:
            facts.append(words("totals left out", origin.totals_left_out))
        return facts


def _spelled(value: Any) -> str:
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
    return shorten(mask(text), _LONGEST_ARGUMENT)
