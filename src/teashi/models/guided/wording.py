"""What a user's words offer as arguments: their numbers, their dates and their phrases."""

import calendar
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from decimal import Decimal
from itertools import islice
from typing import NamedTuple

from teashi.answer import dates, numerals
from teashi.answer.mentions import Moment, Number, blank
from teashi.text.lexicon import MONTH_NUMBERS

SECONDS = {"second": 1, "minute": 60, "hour": 3600}
VAGUE = frozenset(
    re.findall(
        r"\w+",
        "a an the of for to in on at by with from and or is are was be it its this that what which who how when where "
        "i me my you your can could please about as do does most all any each per no not than has have our we us did",
    )
)
"""English words that say nothing of a subject."""

_UNIT = re.compile(
    r"[ -]?(?P<half>and a half )?(?:(?P<hour>時間|h(?:ou)?rs?|h)|(?P<minute>分間?(?!の\d)|min(?:ute)?s?)"
    r"|(?P<second>秒間?|sec(?:ond)?s?|s))(?![a-z])(?P<more>半| and a half)?",
    re.IGNORECASE,
)
_RATE = re.compile(r"あたり|当たり|につき|に\d")
_ONE_UNIT = re.compile(
    r"(?<!mph )(?<!miles )(?<!km )(?<!ers )(?<!res )\b(?:(?P<half>half )an?|an?)(?= (?:hour|minute)\b)", re.IGNORECASE
)
_AND_A_HALF = " and a half"
_JOINTS = ("", " ", " and ", "と")
_MONTH_NAME = re.compile(
    rf"\b(?!may (?:i|we|you|be|have|not)\b)(?:(?<=in )|(?<=to )|(?<=for )|(?!(?-i:may)))"
    rf"(?:{'|'.join(MONTH_NUMBERS)})\b",
    re.IGNORECASE | re.ASCII,
)
_FIRST_OF_MONTHS = re.compile(r"(?<![\d/-])(1[0-2]|[1-9])(?=[~〜-]\d\d?月)")
_HALF = re.compile(r"\b(?:(first|second) half|h([12]))(?: (?:of )?((?:19|20)\d\d)| of the year)\b", re.IGNORECASE)
_FISCAL_YEAR = re.compile(r"(?<!\d)((?:19|20)\d\d)年度")
_QUARTER = re.compile(r"\b(q[1-4]|(?:first|second|third|fourth) quarter)(?: (?:of )?((?:19|20)\d\d))?\b", re.I | re.A)
_YEAR = re.compile(
    r"(?:(?<=\bin )|(?<=for )|(?<=before )|(?<=after )|(?<=since )|(?<=during )|(?<=until )|(?<=between )"
    r"|(?<=\d{4} and )|(?<=from )|(?<=the )|(?<=start of )|(?<=\d{4} to )|(?<=\d{4} or )|(?<!\d)(?=\d{4}年))"
    r"((?:19|20)\d\d)(?![\d円])年?",
    re.IGNORECASE,
)

_PARTICLE = "について|から|まで|って|です|ください|さん|[のをはがにでとへもや]"
_TOKEN = re.compile(
    rf"(?P<particle>{_PARTICLE})|[a-z\d]+(?:[-_.:/@'+][a-z\d]+)*|[ァ-ヺー]+|[々〆ヶ一-鿿]+"
    rf"|(?:(?!{_PARTICLE})[ぁ-ゖー])+|[^\W_ぁ-ヺ一-鿿]+",
    re.IGNORECASE,
)
_QUOTED = re.compile(r"「([^「」]+)」|『([^『』]+)』|\"([^\"]+)\"|“([^“”]+)”|(?<!\w)'([^']+)'(?!\w)|`([^`]+)`")
_MOST_PHRASES = 1000
_LONGEST_PHRASE = 8


class Amount(NamedTuple):
    start: int
    end: int
    values: tuple[Decimal, ...]
    """Its readings, the likeliest first."""
    percent: bool = False
    seconds: Decimal | None = None
    """Set when it is a length of time."""


class Period(NamedTuple):
    start: int
    end: int
    first: date
    last: date


def plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("−", "-")


def amounts(text: str) -> list[Amount]:
    """The `numbers`, with each length of time as one amount."""
    ones = [Amount(*match.span(), (Decimal("0.5" if match["half"] else 1),)) for match in _ONE_UNIT.finditer(text)]
    return _with_durations(text, sorted([*ones, *numbers(text)]))


def numbers(text: str) -> list[Amount]:
    """The numbers in `text`, which is `plain`, in order."""
    found = []
    for mention in (*numerals.in_digits(text), *numerals.in_kanji(text, False), *numerals.in_words(text, False)):
        if re.fullmatch("[A-Za-wyz_]", text[mention.start - 1 : mention.start]):
            continue  # part of a name, such as H2O
        for each in mention.parts or (mention,):
            readings = [reading for reading in each.readings if isinstance(reading, Number)]
            values = [reading.value for reading in readings]
            if text[max(0, each.start - 2) : each.start] == "- ":  # a term of a formula, or a dash
                values.append(-values[0])
            found.append(Amount(each.start, each.end, tuple(values), readings[0].percent))
    return sorted(found)


def _with_durations(text: str, found: list[Amount]) -> list[Amount]:
    timed: list[Amount] = []
    for amount in found:
        if (unit := _UNIT.match(text, amount.end)) and not _RATE.match(text, unit.end()):
            size = next(seconds for name, seconds in SECONDS.items() if unit[name])
            value = amount.values[0] + (Decimal("0.5") if unit["half"] or unit["more"] else 0)
            amount = Amount(amount.start, unit.end(), (value,), seconds=value * size)
            last = timed[-1] if timed else None
            # 2時間30分 and "2 hours and 30 minutes" are one length of time.
            if last and last.seconds and last.seconds > value * size and text[last.end : amount.start] in _JOINTS:
                amount = Amount(last.start, amount.end, (*last.values, value), seconds=last.seconds + value * size)
                timed.pop()
        elif text.startswith(_AND_A_HALF, amount.end):
            amount = amount._replace(end=amount.end + len(_AND_A_HALF), values=(amount.values[0] + Decimal("0.5"),))
        timed.append(amount)
    return timed


def periods(text: str, today: date, year: int | None = None) -> list[Period]:
    """The days, months and years that `text` names. A date without a year is in `year`, by default today's."""
    found = sorted(_runs_of_months(text, year or today.year))
    text = blank(text, [(each.start, each.end) for each in found])
    named = [(*m.span(), Moment(month=int(m[1]))) for m in _FIRST_OF_MONTHS.finditer(text)]
    mentions, text = dates.in_text(text, claims=True)
    named += ((m.start, m.end, m.readings[0]) for m in mentions if isinstance(m.readings[0], Moment))
    named += ((*m.span(), Moment(month=MONTH_NUMBERS[m[0].lower()])) for m in _MONTH_NAME.finditer(text))
    named += ((*m.span(), Moment(int(m[1]))) for m in _YEAR.finditer(text))
    for pattern, moment in _relative(today).items():
        spans = [match.span() for match in re.finditer(pattern, text, re.IGNORECASE)]
        named += ((*span, moment) for span in spans)
        text = blank(text, spans)
    month = None
    for start, end, moment in sorted(named, key=lambda each: each[0]):
        # What is left unsaid carries over: 2025年8月1日から5日まで.
        year, month = moment.year or year or today.year, moment.month or (month if moment.day else None)
        with suppress(ValueError):  # 2月30日
            if year > 9000:  # the day after it must exist too
                continue
            if month:
                last = moment.day or calendar.monthrange(year, month)[1]
                found.append(Period(start, end, date(year, month, moment.day or 1), date(year, month, last)))
            elif moment.year:
                found.append(Period(start, end, date(year, 1, 1), date(year, 12, 31)))
    return sorted(found)


def _runs_of_months(text: str, year: int) -> Iterator[Period]:
    """Quarters, half years, and the Japanese fiscal year, which starts in April."""
    starts = {"q1": 1, "q2": 4, "q3": 7, "q4": 10, "fi": 1, "se": 4, "th": 7, "fo": 10}
    runs = [(m, int(m[2] or year), starts[m[1][:2].casefold()], 3) for m in _QUARTER.finditer(text)]
    runs += (
        (m, int(m[3] or year), 1 if (m[1] or m[2]).lower() in ("first", "1") else 7, 6) for m in _HALF.finditer(text)
    )
    runs += ((m, int(m[1]), 4, 12) for m in _FISCAL_YEAR.finditer(text))
    for match, its_year, month, length in runs:
        first = date(its_year, month, 1)
        yield Period(*match.span(), first, (first + timedelta(31 * length)).replace(day=1) - timedelta(1))


def _relative(today: date) -> dict[str, Moment]:
    def day(ahead: int) -> Moment:
        return Moment(*(today + timedelta(ahead)).timetuple()[:3])

    def month(ahead: int) -> Moment:
        year, index = divmod(today.year * 12 + today.month - 1 + ahead, 12)
        return Moment(year, index + 1)

    return {
        "一昨日|おととい": day(-2),
        "明後日|あさって|day after tomorrow": day(2),
        "昨日|yesterday": day(-1),
        "今日|本日|today|tonight": day(0),
        "明日|あした|tomorrow": day(1),
        "先月|last month": month(-1),
        "今月|this month": month(0),
        "来月|next month": month(1),
        "去年|昨年|last year": Moment(today.year - 1),
        "今年|this year": Moment(today.year),
    }


def quoted(text: str) -> list[str]:
    return [match[match.lastindex or 0] for match in _QUOTED.finditer(text)]


def phrases(text: str) -> list[str]:
    """Every short run of whole words, and what is quoted. The runs are shorter in a long text, to keep them few."""
    tokens = list(islice(_TOKEN.finditer(text), _MOST_PHRASES))
    longest = min(_LONGEST_PHRASE, _MOST_PHRASES // max(len(tokens), 1))
    found = quoted(text)
    for index, first in enumerate(tokens):
        # A word may begin with a particle's letter (はちみつ) or end with one (もも), but only beside other kana.
        if first["particle"] and index and not _kana(text[first.end() : first.end() + 1]):
            continue
        for last in tokens[index : index + longest]:
            phrase = text[first.start() : last.end()]
            if re.search(r"[。、？！?!「」『』\n]", phrase):
                break
            if not last["particle"] or (_kana(phrase) and len(phrase) > len(last[0])):
                found.append(phrase)
    rest = re.split(r"[:：]\s|：|\n", text, maxsplit=1)[-1]
    return list(dict.fromkeys(filter(None, [*found, rest.strip(), text.strip()])))


def _kana(text: str) -> bool:
    return re.fullmatch("[ぁ-ゖー]+", text) is not None


def stems(text: str) -> set[str]:
    """Words cut short enough that their endings do not matter."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", plain(text)).casefold()
    return {word.removesuffix("s")[:5] for word in re.findall(r"[a-z\d]+|[^\W_a-z\d]+", spaced)}
