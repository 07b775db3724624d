"""Where the model was shown a number. One that it wrote itself gains no source by coming back."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal, localcontext
from functools import cached_property
from typing import TYPE_CHECKING, Any

from teashi.answer.added import MARKS
from teashi.answer.evidence import Evidence, with_lineage
from teashi.answer.matching import Facts
from teashi.answer.mentions import EXACT, Mention, Moment, Number
from teashi.answer.scanning import facts_in, is_constant
from teashi.core.lineage import UNKNOWN
from teashi.core.messages import Message, ToolCall, ToolMessage

if TYPE_CHECKING:
    from teashi.data.table import Table

_SETTING = r"(?i)limit|offset|page|count|top|max|timeout|size"
_PAGE = r"(?:\[v\d+: text.*\n)?(?:Text of \d+ lines|\d+ rows of )"
_POSITION = r"(?i)(?:line|row|行)s? ?(?:\d+ ?(?:-|to|and) ?)?\0|\0(?:[-~]\d+)?行目"
_NOTHING = Facts()


class Sources:
    """Reads no more of the conversation than a lookup needs, newest message first."""

    def __init__(self, evidence: Evidence) -> None:
        evidence = with_lineage(evidence)
        if evidence.today:
            evidence = replace(evidence, instructions=f"{evidence.instructions} {evidence.today}")
        self._evidence = evidence
        self._read: dict[int, Facts] = {}

    def find(self, claim: Mention) -> str | None:
        """A call's id, "user" or "instructions"."""
        for name, facts, computed in self._newest_first():
            if witnesses := _witnesses(facts, claim):
                if computed or any(self._written.find(fact, any_sign=True) for fact in witnesses):
                    break
                return name
        return self._audit.find(claim) or self._line_number(claim)

    def _line_number(self, claim: Mention) -> str | None:
        """The numbers beside a page's lines say where something is. They are no source for a count."""
        number = claim.readings[0]
        if not isinstance(number, Number) or not re.search(_POSITION, f"{claim.before[-12:]}\0{claim.after[:8]}"):
            return None
        pages = (m for m in self._evidence.messages if m.role == "tool" and f"\n{number.value}: " in m.text)
        return next((page.call_id for page in pages), None)

    def suspects(self, value: str) -> Facts:
        """Numbers in a value that are only some model's word."""
        return self._audit.suspects.get(value, _NOTHING) if self._written.mentions else _NOTHING

    @cached_property
    def doubts(self) -> Facts:
        """What workers could not verify."""
        messages, shortest = self._evidence.messages, len(MARKS[1])
        results = [m for m in messages if m.role == "tool" and (m.doubted or len(m.text) > shortest)]
        return Facts(mention for result in results for mention in _doubted(result))

    def _newest_first(self) -> Iterator[tuple[str, Facts, bool]]:
        evidence = self._evidence
        for index in range(len(evidence.messages) - 1, -2, -1):
            message = evidence.messages[index] if index >= 0 else None
            if message is None or _is_source(message):
                if index not in self._read:
                    self._read[index] = Facts(facts_in(_unnumbered(message.text) if message else evidence.instructions))
                if isinstance(message, ToolMessage):
                    lineage = message.lineage or UNKNOWN
                    computed = lineage.maker == "formula" or lineage.aggregated or bool(lineage.operands)
                    yield message.call_id, self._read[index], computed
                else:
                    yield "user" if message else "instructions", self._read[index], False

    @cached_property
    def _written(self) -> Facts:
        """Every number that a model may have put into a result. Any other needs no audit."""
        messages = self._evidence.messages
        calls = [call for m in messages if m.role == "assistant" for call in m.calls]
        written = [argument for call in calls for argument in call.arguments.values()]
        written += [m.name for m in messages if m.role == "tool" and m.failed]
        integers = [argument for argument in written if type(argument) is int]  # these need no scanning
        others = _numbers([a for a in written if type(a) is not int]) if len(integers) < len(written) else []
        return Facts([*others, *self.doubts.mentions], integers)

    @cached_property
    def _audit(self) -> "_Audit":
        return _Audit(self._evidence)


class _Audit:
    """Walks the conversation in order, and keeps of each result only what the model did not put there."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._sources = [("instructions", Facts(facts_in(evidence.instructions) + _lengths(evidence.instructions)))]
        self._handed_out: list[Facts] = []  # unsourced numbers that a tool or a worker may have kept
        self._tainted: dict[str, list[Facts]] = {}  # those that may be inside each value
        self.suspects: dict[str, Facts] = {}
        results = {m.call_id: m for m in evidence.messages if m.role == "tool"}
        made_up: dict[str, list[Mention]] = {}
        for message in evidence.messages:
            if message.role == "assistant":
                made_up |= {call.id: self._made_up(call, results.get(call.id)) for call in message.calls}
            elif message.role == "tool":
                shown = self._result(message, made_up.get(message.call_id, []))
                self._sources.append((message.call_id, Facts(shown)))
            elif not message.correction:
                self._sources.append(("user", Facts(facts_in(message.text) + _lengths(message.text))))

    def find(self, claim: Mention, any_sign: bool = False) -> str | None:
        return next((name for name, facts in reversed(self._sources) if _witnesses(facts, claim, any_sign)), None)

    def _made_up(self, call: ToolCall, result: ToolMessage | None) -> list[Mention]:
        lineage = (result and result.lineage) or UNKNOWN
        failed = result is None or result.failed  # an error may repeat any argument, or a wrong name
        arguments = call.arguments if failed or lineage.supplied is None else {"": lineage.supplied}
        if lineage.maker == "formula":  # so that 10/4 is no date, and 900-300-1500 no telephone number
            spaced = re.sub(r"(?<![\d.][eE])[-+*/−－＋＊／]", " ; ", " ; ".join(map(str, arguments.values())))
            return [m for m in facts_in(spaced) if is_constant(m) or not (self._is_known(m) or self._is_rate(m))]
        found, kept = [], []
        for name, argument in [*arguments.items(), *([("", call.name)] if failed else [])]:
            numbers = [m for m in _numbers(argument) if not _is_within(m, 1) and not self._is_known(m)]
            found += numbers
            is_setting = type(argument) is int and re.search(_SETTING, name) and argument <= 1000
            if lineage.maker != "reader" and not is_setting:
                kept += [m for m in numbers if not _is_within(m, 10)]
        self._handed_out += [Facts(kept)] if kept else []
        return found

    def _is_known(self, argument: Mention) -> bool:
        return bool(self.find(argument, any_sign=True)) or any(f.has_period_of(argument) for _, f in self._sources)

    def _is_rate(self, operand: Mention) -> bool:
        """Ten percent on or off is written 1.1, 0.9, 110 or 90."""
        number = operand.readings[0]
        if not isinstance(number, Number) or not 0 < number.value < 200:
            return False
        with localcontext(EXACT):
            rate = abs(number.value * (100 if number.value < 2 else 1) - 100)
            rates = {Number(rate, Decimal(0), True), Number(rate.scaleb(-2), Decimal(0))}
        shown = (r for _, facts in self._sources for m in facts.mentions for r in m.readings)
        return any(isinstance(r, Number) and r._replace(step=Decimal(0)) in rates for r in shown)

    def _result(self, message: ToolMessage, made_up: list[Mention]) -> list[Mention]:
        lineage = message.lineage or UNKNOWN
        if lineage.maker == "formula":
            sound = not message.failed and all(map(is_constant, made_up))
            return _except(facts_in(message.text), [Facts(made_up)]) if sound else []
        tables = [v.table() for name in message.values if (v := self._evidence.values.get(name)) and v.kind == "table"]
        suspects, passed_on = _doubted(message), list[Facts]()
        if lineage.maker == "reader":
            read = [name.partition(".")[0] for name in lineage.read]
            tainted = [facts for name in read or self._tainted for facts in self._tainted.get(name, ())]
            suspects += [m for name in read or self.suspects for m in self.suspects.get(name, _NOTHING).mentions]
            data = [] if message.failed or not (made_up or suspects) else facts_in(_data(message, tables))
            if suspects and lineage.aggregated:  # a total is no better than its terms
                suspects += [fact for fact in data if not self.find(fact)]
            # A guess that the data bears out is the data's number.
            borne_out = Facts(data)
            made_up = [guess for guess in made_up if not borne_out.has_exactly(guess)]
            if tables and made_up:  # they stay in the new table's headings and notes, which a later call shows
                passed_on = [Facts(made_up)]
        else:
            tainted = self._handed_out
            if lineage.maker == "worker":
                suspects += [m for m in made_up if not _is_within(m, 100) and not _is_date(m)]
        doubted = Facts(dict.fromkeys(suspects))
        for name in message.values:
            self.suspects[name], self._tainted[name] = doubted, list(dict.fromkeys([*tainted, *passed_on]))
        origins = [table.origin for table in tables if table.origin]
        counts = [*map(len, tables), *(n for origin in origins for n in (origin.rows_read, origin.rows_matched))]
        genuine = _except(facts_in(_unnumbered(message.text)), [Facts(made_up), doubted, *tainted])
        return [*genuine, *_lengths(message.text), *(_integer(n) for n in counts if n is not None)]


def _witnesses(facts: Facts, claim: Mention, any_sign: bool = False) -> list[Mention]:
    if fact := facts.find(claim, any_sign):
        return [fact]
    # Where there are dates, 8/9 is a date, and must not pass for having an 8 and a 9 somewhere.
    first = claim.readings[0]
    if not claim.parts or (isinstance(first, Moment) and first.month and facts.has_dates):
        return []
    found = [fact for part in claim.parts if (fact := facts.find(part, any_sign))]
    return found if len(found) == len(claim.parts) else []


def _unnumbered(text: str) -> str:
    return re.sub(r"(?m)^\d+: ", "", text) if ": " in text and re.match(_PAGE, text) else text


def _is_source(message: Message) -> bool:
    return message.role == "tool" or (message.role == "user" and not message.correction)


def _except(facts: list[Mention], tainted: list[Facts]) -> list[Mention]:
    tainted = [each for each in tainted if each.mentions]
    return [fact for fact in facts if not any(each.find(fact, any_sign=True) for each in tainted)]


def _numbers(argument: Any) -> list[Mention]:
    texts, stack = [], [argument]
    while stack:
        item = stack.pop()
        if isinstance(item, dict):
            stack += [*item, *item.values()]
        elif isinstance(item, list | tuple):
            stack += item
        else:
            texts.append(str(item))
    return facts_in(" ;\n; ".join(texts))


def _doubted(message: ToolMessage) -> list[Mention]:
    """Those that a worker listed, and those that carry the mark, as in an answer that came over MCP."""
    found = [mention for text in message.doubted for mention in facts_in(text)]
    for mark in MARKS:
        for before in message.text.split(mark)[:-1]:
            found += sorted(facts_in(before[-60:]), key=lambda mention: (mention.end, -mention.start))[-1:]
    return found


def _data(message: ToolMessage, tables: list["Table"]) -> str:
    """What a data tool's reply holds of the data itself, without the lines that repeat the call."""
    from teashi.data.frame.cells import cell_text
    from teashi.data.frame.frame import page

    cells = [cell_text(cell) for table in tables for row in page(table, 0, 50) for cell in row]
    entries = [line for line in message.text.splitlines()[1:] if not line.startswith(("Best ", "Nothing ", "More: "))]
    return " ;\n; ".join(cells if tables else entries)


def _lengths(text: str) -> list[Mention]:
    """How many items each list has: a JSON array, an object of records, bullets, or plain lines."""
    lines = text.strip().splitlines()
    lengths = {len(re.findall(r"(?m)^(?:[-*+・]|\d+[.)] )", text)), len(lines)} - {0, 1}
    if len(lines) > 1 and any(len({line.count(comma) for line in lines}) == 1 and comma in text for comma in ",\t"):
        lengths.add(len(lines) - 1)  # rows under a header
    stack = []
    for opening in list(re.finditer(r"(?m)^[\[{]", text))[:5]:
        with suppress(ValueError, RecursionError):
            stack.append(json.JSONDecoder().raw_decode(text, opening.start())[0])
    while stack:
        node = stack.pop()
        items = list(node.values()) if isinstance(node, dict) else node
        stack += (item for item in items if isinstance(item, dict | list))
        if isinstance(node, list) or (len(items) > 1 and len(set(map(type, items))) == 1):
            lengths.add(len(items))
    return [_integer(length) for length in lengths]


def _integer(n: int) -> Mention:
    return Mention(0, 0, (Number(Decimal(n), Decimal(1)),))


def _is_within(mention: Mention, limit: int) -> bool:
    number = mention.readings[0]
    return isinstance(number, Number) and not number.percent and number.value in range(limit + 1)


def _is_date(mention: Mention) -> bool:
    first = mention.readings[0]
    return isinstance(first, Moment) or (mention.end - mention.start == 4 and 1990 <= first.value < 2100)
