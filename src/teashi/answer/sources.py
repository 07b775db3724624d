"""Finds where the model was shown a number. A result that only repeats the model's own argument is no source."""

import re
from functools import cached_property
from typing import NamedTuple

from teashi.answer.added import MARKS
from teashi.answer.audit import Audit
from teashi.answer.evidence import Evidence, with_lineage
from teashi.answer.matching import Facts, is_percentile, is_threshold
from teashi.answer.mentions import Mention, Number
from teashi.answer.scanning import facts_in
from teashi.answer.shown import doubted_in, is_source, numbers_in_argument, spelled, unnumbered, witnesses
from teashi.core.lineage import UNKNOWN
from teashi.core.messages import ToolCall, ToolMessage

_POSITION = r"(?i)(?:line|row|行)s? ?(?:\d+ ?(?:-|to|and) ?)?\0|\0(?:[-~]\d+)?行目"
_NO_ROWS = (
    r"(?i)\A(?:\(empty\)|null|none|\{\})\Z|\A(?:no|nothing)\b|\bno (?:\w+ )?(?:rows|match|results|records|data)"
    r"|not found|該当(?:なし|無し)|ありません|見つかりません"
)
_NOTHING = Facts()


class Holders(NamedTuple):
    """Each is a call's id, "user" or "instructions"."""

    sources: tuple[str, ...] = ()
    """The best first: those that have the very number before those that it rounds, and then the newest."""
    echoes: tuple[str, ...] = ()
    """Calls that only give back their own argument."""


class Sources:
    """Reads no more of the conversation than a lookup needs, newest message first."""

    def __init__(self, evidence: Evidence) -> None:
        evidence = with_lineage(evidence)
        self.evidence = evidence
        self.results = {m.call_id: m for m in evidence.messages if m.role == "tool"}
        self._texts = [evidence.instructions, *[message.text for message in evidence.messages]]
        self._read: dict[int, Facts] = {}

    def holders(self, claim: Mention) -> Holders:
        found = self._plainly_shown(claim)
        if not found:
            found = self._audit.holders(claim)
        if len(found) < 2:
            return Holders((found[0][0],) if found else self._implied(claim))
        found.sort(key=lambda holder: not holder[1].has_exactly(claim))
        names = list(dict.fromkeys(name for name, _ in found))
        echoes = [name for name in names if self._echoes(name, claim)]
        return Holders(tuple(name for name in names if name not in echoes) or tuple(names), tuple(echoes))

    def came_back(self, claim: Mention) -> bool:
        """Whether any message shows the number, even one that only repeats what the model made up."""
        return any(witnesses(facts, claim) for _, facts in map(self._facts_at, range(-1, len(self._texts) - 1)))

    def was_written(self, claim: Mention) -> bool:
        return self._written.find(claim, any_sign=True) is not None

    def suspects(self, value: str) -> Facts:
        """The numbers in a value that a model made up, here or in a worker."""
        return self._audit.suspects.get(value, _NOTHING) if self._needs_audit else _NOTHING

    def is_spoiled(self, value: str, column: str, cell: Mention) -> bool:
        """Whether a cell of the value may hold a number that a model made up."""
        if not self._needs_audit:
            return False
        taints = [self.suspects(value), *self._audit.tainted.get(value, ())]
        return column in self._audit.unsound.get(value, ()) or any(f.find(cell, any_sign=True) for f in taints)

    def invented(self) -> tuple[str, ...]:
        """The suspects of this turn's values, for the agent that gets those values next."""
        return tuple(dict.fromkeys(spelled(m) for name in self.evidence.fresh for m in self.suspects(name).mentions))

    @cached_property
    def doubts(self) -> Facts:
        """What workers could not verify."""
        results = [m for m in self.results.values() if m.doubted or len(m.text) > len(MARKS[1])]
        invented = [m.lineage.invented for m in results if m.lineage and m.lineage.invented]
        listed = [mention for result in results for mention in doubted_in(result)]
        return Facts([*listed, *(numbers_in_argument(invented) if invented else ())])

    @cached_property
    def calls(self) -> dict[str, ToolCall]:
        return {call.id: call for m in self.evidence.messages if m.role == "assistant" for call in m.calls}

    def _plainly_shown(self, claim: Mention) -> list[tuple[str, Facts]]:
        """The sources, found quickly. Empty if one may rest on the model's own numbers, so the audit must decide."""
        found: list[tuple[str, Facts]] = []
        unread = list(range(-1, len(self.evidence.messages)))
        while unread:
            name, facts = self._facts_at(unread.pop())
            if seen := witnesses(facts, claim):
                if self._is_computed(name) or any(map(self.was_written, seen)):
                    return []
                if not found:  # of the earlier messages, only those that spell the number need to be read
                    spellings = {each for mention in (claim, *seen) for each in _spellings(mention)}
                    texts = list(zip(unread, self._texts, strict=False))
                    unread = sorted({index for each in spellings for index, text in texts if each in text})
                found.append((name, facts))
        return found

    def _facts_at(self, index: int) -> tuple[str, Facts]:
        """A message's name as a source, and its numbers. The instructions are at -1."""
        message = self.evidence.messages[index] if index >= 0 else None
        if message and not is_source(message):
            return "", _NOTHING
        if index not in self._read:
            self._read[index] = Facts(facts_in(unnumbered(self._texts[index + 1])))
        name = message.call_id if isinstance(message, ToolMessage) else "user" if message else "instructions"
        return name, self._read[index]

    def _is_computed(self, source: str) -> bool:
        lineage = (source in self.results and self.results[source].lineage) or UNKNOWN
        return lineage.maker == "formula" or lineage.aggregated or (lineage.maker == "reader" and self._has_formulas)

    def _echoes(self, source: str, claim: Mention) -> bool:
        if source not in self.calls or (self.results[source].lineage or UNKNOWN).maker == "reader":
            return False
        return Facts(numbers_in_argument(self.calls[source].arguments)).has_exactly(claim)

    def _implied(self, claim: Mention) -> tuple[str, ...]:
        """The source of a number that no result states: a line's number, 0 for no rows, or a filter's threshold."""
        number, results = claim.readings[0], list(reversed(self.results.values()))
        found: list[ToolMessage] = []
        if isinstance(number, Number) and re.search(_POSITION, f"{claim.before[-12:]}\0{claim.after[:8]}"):
            found += (m for m in results if f"\n{number.value}: " in m.text)
        if isinstance(number, Number) and not number.value:
            found += (m for m in results if not m.failed and re.search(_NO_ROWS, m.text[:200]))
        is_condition = self.evidence.by_code or is_threshold(claim) or is_percentile(claim)
        if isinstance(number, Number) and is_percentile(claim):
            claim = claim._replace(readings=(number._replace(percent=True),))  # a statement writes 0.95
        if is_condition:
            readers = (m for m in results if m.lineage and m.lineage.maker == "reader" and m.call_id in self.calls)
            found += (m for m in readers if Facts(numbers_in_argument(self.calls[m.call_id].arguments)).find(claim))
        return tuple(message.call_id for message in found[:1])

    @cached_property
    def _has_formulas(self) -> bool:
        return any(m.lineage and (m.lineage.operands or m.lineage.dataless) for m in self.results.values())

    @cached_property
    def _needs_audit(self) -> bool:
        return self._has_formulas or not self._written.is_empty

    @cached_property
    def _written(self) -> Facts:
        """Every number that a model may have put into a result. Any other needs no audit."""
        written = [argument for call in self.calls.values() for argument in call.arguments.values()]
        written += [m.name for m in self.results.values() if m.failed]
        integers = [argument for argument in written if type(argument) is int]  # these need no scanning
        others = numbers_in_argument([a for a in written if type(a) is not int]) if len(integers) < len(written) else []
        return Facts([*others, *self.doubts.mentions], integers)

    @cached_property
    def _audit(self) -> Audit:
        return Audit(self.evidence)


def _spellings(mention: Mention) -> tuple[str, ...]:
    first = mention.readings[0]
    if isinstance(first, Number):
        size = first.value.copy_abs()
        return tuple(text.rstrip("0").rstrip(".") if "." in text else text for text in (f"{size:f}", f"{size:,f}"))
    return (str(next((part for part in reversed(first) if part), "")),)
