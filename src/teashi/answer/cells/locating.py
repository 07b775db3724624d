"""Reads each passage of an answer against every ledger."""

import re
from collections.abc import Sequence
from decimal import Decimal
from functools import cache

from teashi.answer.cells.binding import Binding, Figure, Finding
from teashi.answer.cells.ledger import Ledger
from teashi.answer.cells.naming import Name, Namer
from teashi.answer.cells.sentence import Sentence
from teashi.answer.cells.terms import lowered, periods_in, spaced
from teashi.answer.cells.units import NO_UNIT, Unit, declared_in, direction_around, split_heading, unit_around
from teashi.answer.mentions import EXACT, Mention, Number
from teashi.answer.passages import Passage

_LONGEST_PASSAGE = 1_000
_MOST_NUMBERS = 30


class Locator:
    def __init__(self, ledgers: Sequence[Ledger], text: str) -> None:
        """`text` holds every passage, and whatever stands above one."""
        self._namers = [(ledger, Namer(ledger, text)) for ledger in ledgers if ledger.measures]
        self._declared = frozenset(unit.power for unit in declared_in(lowered(text)))
        self._periods = cache(periods_in)
        self._topic = cache(self._topic_of)

    def locate(self, passage: Passage, text: str, claims: list[Mention]) -> list[tuple[Mention, list[Finding]]]:
        """What each ledger makes of each claim in `text`, the passage's own words.

        A claim comes back with further readings if a heading or a note says that its figures are multiples.
        """
        heading, unit = split_heading(spaced(passage.heading))
        prefix = f"{passage.labels} {heading}: " if passage.heading else ""
        whole, shift = prefix + text, len(prefix)
        low = lowered(whole)
        given, claims = claims, [_as_days(claim, text) for claim in claims]
        spans = [unit_around(low, claim.start + shift, claim.end + shift) for claim in claims]
        claims = [self._widened(claim, span[0], unit) for claim, span in zip(claims, spans, strict=True)]
        findings: list[list[Finding]] = [[] for _ in claims]
        readable = len(whole) <= _LONGEST_PASSAGE and len(claims) <= _MOST_NUMBERS
        for ledger, namer in self._namers if readable else ():
            names = namer.names_in(whole, self._periods(whole))
            days = {claim.start + shift for claim, old in zip(claims, given, strict=True) if claim.end != old.end}
            names = [name for name in names if name.start not in days or name.members]
            numbers = [at for at, claim in enumerate(claims) if _is_figure(claim, shift, spans[at][0], names)]
            if not numbers:
                continue
            starts = [claims[at].start + shift for at in numbers]
            names = [name for name in names if not any(name.start <= start < name.end for start in starts)]
            sentence = Sentence(whole, names, [spans[at][1:] for at in numbers])
            figures = []
            for at in numbers:
                own, start, end = spans[at]
                said = own._replace(power=unit.power) if own.kind else unit
                figures.append(
                    Figure(claims[at], sentence.places[start], said, direction_around(low, start, end), self._declared)
                )
            above = [(self._topic(namer, words), is_heading) for words, is_heading in passage.above]
            for at, figure in zip(numbers, figures, strict=True):
                others = [other for other in figures if other is not figure]
                if finding := Binding(ledger, namer, sentence, figure, others, above, not prefix).finding():
                    findings[at].append(finding)
        return [
            (new if new.end == old.end else old, found) for old, new, found in zip(given, claims, findings, strict=True)
        ]

    def _topic_of(self, namer: Namer, words: str) -> Sentence:
        words = words[-_LONGEST_PASSAGE:]
        return Sentence(words, namer.names_in(words, self._periods(words)), [])

    def _widened(self, claim: Mention, own: Unit, above: Unit) -> Mention:
        first = claim.readings[0]
        if not isinstance(first, Number) or first.percent or first.step > 1:
            return claim
        powers = (
            {above.power}
            if above.power
            else self._declared
            if own == NO_UNIT or claim.before[-1:] in ("$", "¥", "€", "£")
            else set()
        )
        more = [Number(first.value.scaleb(p, EXACT), Decimal(first.step).scaleb(p, EXACT)) for p in powers if p]
        more += [first._replace(percent=True)] if above.kind == "percent" and not own.kind else []
        return claim._replace(readings=(*claim.readings, *more))


def _as_days(claim: Mention, text: str) -> Mention:
    """17日 is a number of days, unless it is used as a date or names a row."""
    if len(claim.parts) == 1 and re.compile(r"(?<=日)(?![にのはがも(（時付]|から|まで|[~〜～])").match(text, claim.end):
        return claim._replace(end=claim.end - 1, readings=claim.parts[0].readings, parts=())
    return claim


def _is_figure(claim: Mention, shift: int, unit: Unit, names: list[Name]) -> bool:
    """A date is no figure, and nor is a number within a name, such as 20代 or the year 2025."""
    first = claim.readings[0]
    if not isinstance(first, Number):
        return False
    start, end = claim.start + shift, claim.end + shift
    name = next((name for name in names if name.start <= start < name.end), None)
    looks_like_year = name and re.fullmatch(r"(?:19|20)\d\d", str(first.value)) and end - start == 4
    return name is None or bool(looks_like_year and unit.kind not in ("", "time"))
