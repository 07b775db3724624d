"""Walks the conversation in order, and keeps of each result only what the model did not put there."""

import re
from collections.abc import Collection, Iterable
from decimal import Decimal, localcontext
from typing import TYPE_CHECKING

from teashi.answer.evidence import Evidence
from teashi.answer.matching import Facts
from teashi.answer.mentions import Mention, Moment, Number
from teashi.answer.scanning import facts_in, is_constant
from teashi.answer.shown import (
    doubted_in,
    exactly,
    lengths,
    numbers_in_argument,
    unnumbered,
    witnesses,
    words_and_previews,
)
from teashi.core.lineage import UNKNOWN, Lineage
from teashi.core.messages import ToolCall, ToolMessage
from teashi.text.decimals import EXACT

if TYPE_CHECKING:
    from teashi.data.table import Table
    from teashi.data.values.value import Value

_SETTING = r"(?i)limit|offset|page|count|top|max|timeout|size"
_SHOWN_ROWS = 50
_FOLLOWED_ROWS = 500


class Audit:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._sources = [("instructions", Facts(facts_in(evidence.instructions) + lengths(evidence.instructions)))]
        self._handed_out: list[Facts] = []  # unsourced numbers that a tool or a worker may have kept
        self._saw_image = False
        self.tainted: dict[str, list[Facts]] = {}
        """For each value, the unsourced numbers that may be inside it."""
        self.suspects: dict[str, Facts] = {}
        """For each value, the numbers in it that a model made up, here or in a worker."""
        self.unsound: dict[str, set[str]] = {}
        """For each table, the columns that depend on no data, or on a number that a model made up."""
        results = {m.call_id: m for m in evidence.messages if m.role == "tool"}
        calls: dict[str, tuple[ToolCall | None, list[Mention]]] = {}
        for message in evidence.messages:
            if message.role == "assistant":
                calls |= {call.id: (call, self._made_up(call, results.get(call.id))) for call in message.calls}
            elif message.role == "tool":
                shown = self._result(message, *calls.get(message.call_id, (None, [])))
                self._sources.append((message.call_id, Facts(shown)))
            elif not message.correction:
                self._saw_image |= bool(message.images)
                self._sources.append(("user", Facts(facts_in(message.text) + lengths(message.text))))

    def holders(self, claim: Mention) -> list[tuple[str, Facts]]:
        """The sources that have the number, newest first."""
        return [(name, facts) for name, facts in reversed(self._sources) if witnesses(facts, claim)]

    def _has(self, number: Mention) -> bool:
        return any(witnesses(facts, number, any_sign=True) for _, facts in reversed(self._sources))

    def _made_up(self, call: ToolCall, result: ToolMessage | None) -> list[Mention]:
        """The numbers in a call's arguments that the model had not been shown before it."""
        lineage = (result and result.lineage) or UNKNOWN
        failed = result is None or result.failed  # an error may repeat any argument, or a wrong name
        arguments = call.arguments if failed or lineage.supplied is None else {"": lineage.supplied}
        if lineage.maker == "formula":  # so that 10/4 is no date, and 900-300-1500 no telephone number
            spaced = re.sub(r"(?<![\d.][eE])[-+*/−－＋＊／]", " ; ", " ; ".join(map(str, arguments.values())))
            return [m for m in facts_in(spaced) if is_constant(m) or not self._is_operand(m)]
        found, kept = [], []
        for name, argument in [*arguments.items(), *([("", call.name)] if failed else [])]:
            numbers = [m for m in numbers_in_argument(argument) if not _is_within(m, 1) and not self._is_known(m)]
            found += numbers
            is_setting = type(argument) is int and re.search(_SETTING, name) and argument <= 1000
            if lineage.maker != "reader" and not is_setting:
                kept += [m for m in numbers if not _is_within(m, 10)]
        self._handed_out += [Facts(kept)] if kept else []
        return found

    def _is_known(self, argument: Mention) -> bool:
        """Once there is an image, any number may have been read from it."""
        return self._saw_image or self._has(argument) or any(f.has_period_of(argument) for _, f in self._sources)

    def _is_operand(self, operand: Mention) -> bool:
        """Whether a formula may use the number: it was shown, or is part of a time or made of a rate that was."""
        number = operand.readings[0]
        if self._is_known(operand) or not isinstance(number, Number):
            return self._is_known(operand)
        if any(facts.clock_part(number) for _, facts in self._sources):
            return True
        if not 0 < number.value < 200:
            return False
        with localcontext(EXACT):  # ten percent on or off is written 1.1, 0.9, 110 or 90
            rate = abs(number.value * (100 if number.value < 2 else 1) - 100)
            rates = {Number(rate, Decimal(0), True), Number(rate.scaleb(-2), Decimal(0))}
        shown = (r for _, facts in self._sources for m in facts.mentions for r in m.readings)
        return any(isinstance(r, Number) and r._replace(step=Decimal(0)) in rates for r in shown)

    def _result(self, message: ToolMessage, call: ToolCall | None, made_up: list[Mention]) -> list[Mention]:
        """The numbers for which this result is a source. Also records what is made up in its values."""
        lineage = message.lineage or UNKNOWN
        if lineage.maker == "formula":
            sound = not message.failed and all(map(is_constant, made_up))
            return _except(facts_in(message.text), [Facts(made_up)]) if sound else []
        values = [value for name in message.values if (value := self._evidence.values.get(name))]
        tables = [value.table() for value in values if value.kind == "table"]
        doubted = doubted_in(message)
        suspects = list(doubted) if lineage.invented is None else numbers_in_argument(lineage.invented)
        passed_on: list[Facts] = []
        baseless: list[Mention] = []
        unsound: set[str] = set()
        if lineage.maker == "reader":
            read = [name.partition(".")[0] for name in lineage.read] or list(self.suspects)
            tainted = [facts for name in read for facts in self.tainted.get(name, ())]
            inherited = [name for name in read if name in self.suspects and self.suspects[name].mentions]
            suspects += [mention for name in inherited for mention in self.suspects[name].mentions]
            unsound = self._unsound(lineage, read, str(call and call.arguments), tables)
            data = [] if message.failed or not (made_up or suspects or unsound) else _data(message, tables, unsound)
            if lineage.aggregated and any(not self.unsound.get(name) for name in inherited):
                # A total that includes a made-up number is made up too.
                suspects += [fact for fact in data if not self._has(fact)]
            # If the model filters on a guessed 1,800 and a row does hold 1,800, that row is a true source for it.
            borne_out = Facts(data)
            made_up = [guess for guess in made_up if not borne_out.has_exactly(guess)]
            baseless = [m for m in _cells(tables, unsound, _FOLLOWED_ROWS) if not borne_out.has_exactly(m)]
            suspects += [m for m in baseless if not _is_within(m, 10) and not self._has(m)]
            if tables and made_up:  # they stay in the new table's headings and notes, which a later call shows
                passed_on = [Facts(made_up)]
        else:
            tainted = self._handed_out
            if lineage.maker == "worker":
                suspects += [m for m in made_up if not _is_within(m, 100) and not _is_date(m)]
        inside = Facts(dict.fromkeys(suspects))
        for value in values:
            written = self._written_into(value) if lineage.maker == "tool" else []
            self.suspects[value.name] = Facts([*inside.mentions, *written]) if written else inside
            self.tainted[value.name] = list(dict.fromkeys([*tainted, *passed_on]))
            self.unsound[value.name] = unsound
        origins = [table.origin for table in tables if table.origin]
        counts = [*map(len, tables), *(n for origin in origins for n in (origin.rows_read, origin.rows_matched))]
        # What a worker doubted is taken out of its words only. The table that it sent still counts.
        words, previews = words_and_previews(message.text)
        shown = _except(facts_in(unnumbered(words)), [Facts(doubted)]) + facts_in(unnumbered(previews))
        genuine = _except(shown, [Facts(made_up), Facts(baseless), inside, *tainted])
        return [*genuine, *lengths(message.text), *(exactly(n) for n in counts if n is not None)]

    def _unsound(self, lineage: Lineage, read: list[str], arguments: str, tables: list["Table"]) -> set[str]:
        """The result's columns that come from no data, from a made-up number, or from a column that does."""
        found = set(lineage.dataless)
        for column, literals in lineage.operands.items():
            if not all(is_constant(m) or self._is_operand(m) for m in numbers_in_argument(literals)):
                found.add(column)
        columns = {column for table in tables for column in table.columns}
        for name in read:
            if spoiled := self.unsound.get(name):
                # Under a new name, or inside a formula, such a column can no longer be told from the others.
                sound = set(self._evidence.values[name].table().columns) - spoiled
                named = any(column.casefold() in arguments.casefold() for column in spoiled)
                found |= columns - sound if named else columns & spoiled
        return found

    def _written_into(self, value: "Value") -> list[Mention]:
        """The model's own numbers, if a tool made a file of them, or a table that holds little else."""
        if not self._handed_out:
            return []
        handed_out = [mention for facts in self._handed_out for mention in facts.mentions]
        if value.kind != "table":
            return handed_out if value.media_type or value.kind == "text" else []
        table = value.table()
        cells = [m for m in _cells([table], table.columns, _SHOWN_ROWS) if not _is_within(m, 10) and not _is_date(m)]
        return handed_out if len(_except(cells, self._handed_out)) * 2 < len(cells) else []


def _except(facts: list[Mention], tainted: Iterable[Facts]) -> list[Mention]:
    tainted = [each for each in tainted if each.mentions]
    return [fact for fact in facts if not any(each.find(fact, any_sign=True) for each in tainted)]


def _cells(tables: list["Table"], columns: Collection[str], rows: int) -> list[Mention]:
    if not columns:
        return []
    from teashi.data.frame.cells import cell_text
    from teashi.data.frame.frame import page

    named = (pair for table in tables for row in page(table, 0, rows) for pair in zip(table.columns, row, strict=True))
    return facts_in(" ;\n; ".join(cell_text(cell) for column, cell in named if column in columns))


def _data(message: ToolMessage, tables: list["Table"], unsound: set[str]) -> list[Mention]:
    """What a data tool's reply holds of the data itself, without the lines that repeat the call."""
    if tables:
        return _cells(tables, {column for table in tables for column in table.columns} - unsound, _SHOWN_ROWS)
    entries = [line for line in message.text.splitlines()[1:] if not line.startswith(("Best ", "Nothing ", "More: "))]
    return facts_in(" ;\n; ".join(entries))


def _is_within(mention: Mention, limit: int) -> bool:
    number = mention.readings[0]
    return isinstance(number, Number) and not number.percent and number.value in range(limit + 1)


def _is_date(mention: Mention) -> bool:
    first = mention.readings[0]
    return isinstance(first, Moment) or (mention.end - mention.start == 4 and 1990 <= first.value < 2100)
