"""Whether a number that someone wrote is one of a set of numbers, allowing for rounding."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from decimal import Decimal, localcontext
from functools import cached_property, lru_cache

from teashi.answer.mentions import EXACT, Mention, Moment, Number

_HALF = Decimal("0.5")
_SLACK = Decimal("0.12")
"""How far "about" stretches: about 2,000 is 1,800, but about 1,000 is not 1,400."""

_SYMBOL = r"[ *_¥$€£+]{0,4}\Z"
_UNIT = r"[^\d\s、。,.]{0,4}?"
_ABOUT = (
    rf"(?:(?<![契予解節要制集条規])約|およそ|ほぼ|おおむね|概ね|だいたい|大体|ざっと|概算で?|[≈≒]|(?:\A|[\s(:は])~"
    rf"|about|around|roughly|approx(?:\.|imately)?|some|circa|close to){_SYMBOL}",
    rf"{_UNIT}(?:程度|前後|ほど|[くぐ]らい|規模| or so)",
)
_OVER = (
    rf"(?:over|more than|above|at least|exceed(?:s|ed|ing)?){_SYMBOL}",
    rf"{_UNIT}(?:以上|超|を超|を上回|余|あまり|強)|\+",
)
_UNDER = (rf"(?:nearly|almost|under|less than|below){_SYMBOL}", rf"{_UNIT}(?:弱|近く|近い|未満|足らず)")
_FALL = (
    "減|下|落|赤字|損|低|少な|不足|返|引|差|縮|安|南緯|西経|▼|↓"
    "|(?i:f[ae]ll|drop|down|decreas|declin|los[st]|lower|less|fewer|below|short|refund|deficit|shr[aiu]nk|reduc|"
    "differ|gap|negative|under|behind|cut|owe|debit|withdr|spent|discount|dip|slip|contract|south|west)"
)


class Facts:
    """Numbers and dates, indexed for lookup."""

    def __init__(self, mentions: Iterable[Mention] = (), integers: Iterable[int] = ()) -> None:
        self.mentions = [m for mention in mentions for m in (mention, *mention.parts)]
        self._plain: dict[Decimal | int, Mention | None] = dict.fromkeys(integers)
        self._percent: dict[Decimal | int, Mention | None] = {}
        self._moments: dict[Moment, Mention] = {}
        for mention in self.mentions:
            for reading in mention.readings:
                if isinstance(reading, Number):
                    (self._percent if reading.percent else self._plain)[reading.value] = mention
                else:
                    self._moments.update(dict.fromkeys(_coarser(reading), mention))
        self._ordered = sorted(self._plain), sorted(self._percent)

    @cached_property
    def has_dates(self) -> bool:
        return any(moment.month and (moment.year or moment.day) for moment in self._moments)

    def find(self, mention: Mention, any_sign: bool = False) -> Mention | None:
        """The fact that the mention states or rounds."""
        for reading in mention.readings:
            if isinstance(reading, Moment):
                found = self._moments.get(reading)
                if not found and reading.year and not reading.month:
                    found = self._plain.get(reading.year)
            else:
                found = self._number(reading, mention, any_sign)
            if found:
                return found
        return None

    def has_exactly(self, mention: Mention) -> bool:
        return any(
            r.value in (self._percent if r.percent else self._plain) if isinstance(r, Number) else r in self._moments
            for r in mention.readings
        )

    def has_period_of(self, mention: Mention) -> bool:
        """Whether a fact names a date less fully: 2026-08-01 lies in "August" and fills in "8月1日"."""
        periods = {p for r in mention.readings if isinstance(r, Moment) for p in _coarser(r) if p.month}
        return any(period in fact.readings for period in periods if (fact := self._moments.get(period)))

    def _number(self, number: Number, mention: Mention, any_sign: bool) -> Mention | None:
        if number.value in self._plain:
            return self._plain[number.value] or mention
        if (
            mention.end - mention.start == 4
            and 1800 <= number.value < 2200
            and (year := self._moments.get(Moment(int(number.value))))
        ):
            return year
        if not (self._plain or self._percent):
            return None
        with localcontext(EXACT):
            low, high = _bounds(number, mention)
            if found := self._between(low, high, number, mention):
                return found
            # "Fell by 5%" and "-5%" are the same figure, whichever of them the source has.
            found = self._between(-high, -low, number, mention)
            unsigned = found if number.value < 0 else mention
            if found and unsigned and (any_sign or _says_fall(unsigned)):
                return found
        return None

    def _between(self, low: Decimal, high: Decimal, number: Number, mention: Mention) -> Mention | None:
        plain, percent = (self._ordered[0], self._plain), (self._ordered[1], self._percent)
        tries = [(plain, 0), (percent, 0)]
        if number.percent or number.step < 1:
            tries.append((plain, -2) if number.percent else (percent, 2))
        for (ordered, facts), power in tries:
            at = bisect_left(ordered, low.scaleb(power))
            if at < len(ordered) and ordered[at] <= high.scaleb(power):
                return facts[ordered[at]] or mention
        return None


@lru_cache(maxsize=16)  # one number is looked for in many sources
def _bounds(number: Number, mention: Mention) -> tuple[Decimal, Decimal]:
    """The values that round to the number. Trailing zeros are exact, unless a word such as 約 says otherwise."""
    size, step = abs(number.value), number.step
    if not size and step >= 1:
        return size, size
    shape = size.normalize().as_tuple()
    zeros = max(step, Decimal(1).scaleb(int(shape.exponent))) if step >= 1 else step
    if len(shape.digits) >= 3 and zeros >= step * (1000 if step == 1 else 100):
        step = zeros  # 1,285,000 and 1億2700万 are plainly rounded
    below = above = step * _HALF
    if mention.before or mention.after:
        near = min(zeros * _HALF, size * _SLACK)
        far = max(step, min(zeros, size * _SLACK * 2))
        if _says(_ABOUT, mention):
            below = above = max(above, near)
        elif _says(_OVER, mention):
            below, above = below if step <= 1 else Decimal(0), far
        elif _says(_UNDER, mention):
            below, above = far, above if step <= 1 else Decimal(0)
    low, high = size - (min(below, size * Decimal("0.34")) if step >= 1 else below), size + above
    return (low, high) if number.value >= 0 else (-high, -low)


def _says(words: tuple[str, str], mention: Mention) -> bool:
    return bool(re.search(words[0], mention.before[-20:].lower()) or re.match(words[1], mention.after))


def _says_fall(mention: Mention) -> bool:
    sentence = re.split(r"[。\n]|\. ", mention.before)[-1] + " " + re.split(r"[。\n]|\. ", mention.after)[0]
    return (
        not mention.before.endswith("+")
        and re.search(_FALL, re.sub("以下|下記|最低|損益|増減|上下", "", sentence)) is not None
    )


def _coarser(moment: Moment) -> Iterator[Moment]:
    """Each shorter way to give the same date or time."""
    year, month, day, hour, minute, second = moment
    yield moment
    if hour is not None:
        yield from (Moment(hour=hour), Moment(hour=hour, minute=minute or 0))
        yield Moment(hour=hour, minute=minute or 0, second=second or 0)
    else:
        yield from (Moment(year), Moment(year, month), Moment(None, month), Moment(None, month, day), Moment(day=day))
