"""Whether a number that someone wrote is one of a set of numbers, allowing for rounding."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from decimal import Decimal, localcontext
from functools import cached_property, lru_cache

from teashi.answer.mentions import Mention, Moment, Number
from teashi.text.decimals import EXACT

_HALF = Decimal("0.5")
_NEARLY = Decimal("0.999999999")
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
_CUT = r"切り?捨|(?i:rounded down|truncat)"
_RAISED = r"切り?上|(?i:rounded up)"
_THRESHOLD = (
    rf"(?:at most|up to|within|between|since|before|after|until|[<>≤≥]=?){_SYMBOL}",
    rf"{_UNIT}(?:以[下内降前後]|を下回|を[割切]|より(?:大|小|多|少|高|低|前|後)|に届"
    r"| or (?:more|less|fewer|above|below))",
)
_CLOCK_UNITS = (r" ?(?:時間|h(?:ours?|rs?)?\b)", r" ?(?:分|min)", r" ?(?:秒|s(?:ec|\b))")
_FALL = (
    "減|下|落|赤字|損|低|少な|不足|返|引|差|縮|安|南緯|マイナス|流出|西経|▼|↓"
    "|(?i:f[ae]ll|drop|down|decreas|declin|los[st]|lower|less|fewer|below|short|refund|deficit|shr[aiu]nk|reduc|"
    "differ|gap|negative|under|behind|cut|owe|debit|withdr|outflow|cheaper|miss|spent|discount|dip|slip|contract"
    "|south|west)"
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

    @property
    def is_empty(self) -> bool:
        return not (self._plain or self._percent or self._moments)

    @cached_property
    def _clocks(self) -> list[dict[int, Mention]]:
        """Times as hours, minutes and seconds: each part by itself, and with the larger parts added in."""
        found: list[dict[int, Mention]] = [{}, {}, {}]
        for mention in self.mentions:
            if isinstance(time := mention.readings[0], Moment) and time.hour is not None:
                parts = [part for part in time[3:] if part is not None]
                # 12:34 may also be minutes and seconds.
                for first in range(4 - len(parts) if len(parts) > 1 else 1):
                    total = 0
                    for unit, part in enumerate(parts, first):
                        total = total * 60 + part
                        found[unit][part] = found[unit][total] = mention
        return found

    def clock_part(self, number: Number, units: Iterable[int] = range(3)) -> Mention | None:
        """The time that has this many hours (unit 0), minutes or seconds: 00:01:45 has 45 seconds, and 105."""
        whole = int(number.value) if number.value == number.value.to_integral_value() else None
        return next((self._clocks[unit][whole] for unit in units if whole in self._clocks[unit]), None)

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
                if not found and self._moments and mention.after:
                    units = [n for n, unit in enumerate(_CLOCK_UNITS) if re.match(unit, mention.after)]
                    found = self.clock_part(reading, units)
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
            low, high = bounds(number, mention)
            if found := self._between(low, high, number, mention):
                return found
            # "Fell by 5%" and "-5%" are the same figure, whichever of them the source has.
            found = self._between(-high, -low, number, mention)
            unsigned = found if number.value < 0 else mention
            if found and unsigned and (any_sign or says_fall(unsigned)):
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
def bounds(number: Number, mention: Mention) -> tuple[Decimal, Decimal]:
    """The values that round to the number. Trailing zeros are exact, unless a word such as 約 says otherwise."""
    size, step = abs(number.value), number.step
    if not size and step >= 1:
        return size, size
    shape = size.normalize().as_tuple()
    zeros = max(step, Decimal(1).scaleb(int(shape.exponent))) if step >= 1 else step
    if len(shape.digits) >= 3 and zeros >= step * (1000 if step == 1 else 100):
        step = zeros  # 1,285,000 and 1億2700万 are plainly rounded
    below = above = step * _HALF
    if mention.before or mention.after or mention.rule:
        near = min(zeros * _HALF, size * _SLACK)
        far = max(step, min(zeros, size * _SLACK * 2))
        if _says(_ABOUT, mention):
            below = above = max(above, near)
        elif _says(_OVER, mention):
            below, above = below if step <= 1 else Decimal(0), far
        elif _says(_UNDER, mention):
            below, above = far, above if step <= 1 else Decimal(0)
        # A text that says 切り捨て may still round some figures, so this only widens the range.
        if re.search(_CUT, words := f"{mention.before} {mention.after} {mention.rule}"):
            above = max(above, step * _NEARLY)
        elif re.search(_RAISED, words):
            below = max(below, step * _NEARLY)
    low, high = size - (min(below, size * Decimal("0.34")) if step >= 1 else below), size + above
    return (low, high) if number.value >= 0 else (-high, -low)


def hedge(mention: Mention) -> int:
    """1 if the words say that the truth is above the number, -1 if below, and otherwise 0."""
    return 1 if _says(_OVER, mention) else -1 if _says(_UNDER, mention) else 0


def is_threshold(mention: Mention) -> bool:
    """Whether the number is one that others are compared with: "over 10,000", 1万円以下."""
    return bool(hedge(mention)) or _says(_THRESHOLD, mention)


def is_percentile(mention: Mention) -> bool:
    """Whether the number says which percentile a figure is: "the 95th percentile", 95パーセンタイル, 95%点."""
    first = mention.readings[0]
    words = "点|分位|タイル|ile" if isinstance(first, Number) and first.percent else "パーセンタイル|百分位"
    return re.match(rf"(?i)(?:st|nd|rd|th)?[ -]?(?:percentile|{words})", mention.after) is not None


def rounding_rule(text: str) -> str:
    """The words by which a text says, once for all its figures, that they are cut off or rounded up."""
    found = re.search(f"{_CUT}|{_RAISED}", text)
    return found[0] if found else ""


def _says(words: tuple[str, str], mention: Mention) -> bool:
    return bool(re.search(words[0], mention.before[-20:].lower()) or re.match(words[1], mention.after))


def says_fall(mention: Mention) -> bool:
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
