"""Reads each passage of an answer against every ledger."""

import re
from collections.abc import Sequence
from decimal import Decimal
from functools import cache

from teashi.answer.cells.binding import Binding, Finding
from teashi.answer.cells.durations import durations_in
from teashi.answer.cells.figures import Figure
from teashi.answer.cells.ledger import Ledger
from teashi.answer.cells.naming import Name, Namer
from teashi.answer.cells.sentence import Sentence
from teashi.answer.cells.terms import lowered, periods_in, spaced
from teashi.answer.cells.units import (
    CLOCK,
    NO_UNIT,
    Unit,
    declared_in,
    direction_around,
    split_heading,
    unit_around,
)
from teashi.answer.mentions import Mention, Number
from teashi.answer.passages import Passage
from teashi.text.decimals import EXACT

_LONGEST_PASSAGE = 1_000
_MOST_NUMBERS = 30


class Locator:
    def __init__(self, ledgers: Sequence[Ledger], text: str, question: str = "") -> None:
        """`text` holds every passage, and whatever stands above one. `question` is given if it has one number only."""
        self._question = question
        self._namers = [(ledger, Namer(ledger, text)) for ledger in ledgers if ledger.measures]
        self._declared = frozenset(unit.power for unit in declared_in(lowered(text)))
        self._periods = cache(periods_in)
        self._topic = cache(self._topic_of)

    def locate(self, passage: Passage, text: str, claims: list[Mention]) -> list[tuple[Mention, list[Finding]]]:
        """What each ledger makes of each claim in `text`, the passage's own words.

        A claim comes back with further readings if a heading or a note says that its figures are multiples.
        """
        heading, heading_unit = split_heading(spaced(passage.heading))
        prefix = f"{passage.labels} {heading}: " if passage.heading else ""
        whole, shift = prefix + text, len(prefix)
        located: list[tuple[Mention, list[Finding]]] = [(claim, []) for claim in claims]
        if len(whole) > _LONGEST_PASSAGE or len(claims) > _MOST_NUMBERS:
            return located
        low = lowered(whole)
        figures: dict[int, tuple[Figure, int, int]] = {}
        durations = durations_in(low)
        for at, given in enumerate(claims):
            claim = _as_days(given, text)
            first, last, number = claim.start + shift, claim.end + shift, claim.readings[0]
            duration = next((each for each in durations if each.start <= first < each.end), None)
            if duration and not duration.is_simple:  # each part of 1h 15m is judged as the whole
                seconds = Number(duration.seconds, Decimal(1))
                figures[at] = Figure(claim, seconds, 0, CLOCK, 0, frozenset(), duration), duration.start, duration.end
            elif isinstance(number, Number):
                own, start, end = unit_around(low, first, last)
                claim = self._widened(claim, number, own, heading_unit)
                unit = own._replace(power=heading_unit.power) if own.kind else heading_unit
                direction = direction_around(low, start, end)
                figures[at] = Figure(claim, number, 0, unit, direction, self._declared, duration), start, end
                located[at] = claim if claim.end == given.end else given, []
        for ledger, namer in self._namers if figures else ():
            names = namer.names_in(whole, self._periods(whole))
            free = {at: each for at, each in figures.items() if not _is_name(each[0], shift, names)}
            starts = [figure.claim.start + shift for figure, *_ in free.values()]
            names = [name for name in names if not any(name.start <= start < name.end for start in starts)]
            sentence = Sentence(whole, names, list({(start, end) for _, start, end in free.values()}))
            placed = {at: figure._replace(place=sentence.places[start]) for at, (figure, start, _) in free.items()}
            above = [(self._topic(namer, words), is_heading) for words, is_heading in passage.above]
            question = self._topic(namer, self._question) if self._question else None
            for at, figure in placed.items():
                others = [other for other in placed.values() if other.place != figure.place]
                if finding := Binding(ledger, namer, sentence, figure, others, above, not prefix, question).finding():
                    located[at][1].append(finding)
        return located

    def _topic_of(self, namer: Namer, words: str) -> Sentence:
        words = words[-_LONGEST_PASSAGE:]
        return Sentence(words, namer.names_in(words, self._periods(words)), [])

    def _widened(self, claim: Mention, number: Number, own: Unit, above: Unit) -> Mention:
        if number.percent or number.step > 1:
            return claim
        is_bare = own == NO_UNIT or claim.before.endswith(tuple("$¥€£"))
        powers = {above.power} if above.power or not is_bare else self._declared
        more = [Number(number.value.scaleb(p, EXACT), number.step.scaleb(p, EXACT)) for p in powers if p]
        more += [number._replace(percent=True)] if above.kind == "percent" and not own.kind else []
        return claim._replace(readings=(*claim.readings, *more))


def _as_days(claim: Mention, text: str) -> Mention:
    """17日 is a number of days, unless it is used as a date or names a row."""
    if len(claim.parts) == 1 and re.compile(r"(?<=日)(?![にのはがも(（時付]|から|まで|[~〜～])").match(text, claim.end):
        return claim._replace(end=claim.end - 1, readings=claim.parts[0].readings, parts=())
    return claim


def _is_name(figure: Figure, shift: int, names: list[Name]) -> bool:
    """Whether the number is within a name, such as 20代 or the year 2025. With a unit, "2025円" is an amount."""
    claim = figure.claim
    name = next((name for name in names if name.start <= claim.start + shift < name.end), None)
    if name and claim.end - claim.start == 4 and 1900 <= figure.number.value < 2100:
        return figure.unit.kind in ("", "time")
    return name is not None and not (figure.unit.name in ("days", CLOCK.name) and not name.members)
