"""The terms by which a sentence can be seen to name a heading or a period, though it spells them another way."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from teashi.answer import dates
from teashi.answer.cells.units import NO_UNIT, Unit
from teashi.answer.mentions import Moment
from teashi.answer.scanning import narrowed
from teashi.text.lexicon import MONTH_NUMBERS

_MONEY, _RATIO = Unit("money"), Unit("ratio")
# Headings are often English where the answer is Japanese, so the commonest measures are known in both.
_MEASURES = {
    "@sales": ("売り?上げ?|金額|収益|[増減]収|sales|revenues?|rev|turnover|amount|amt|takings", NO_UNIT),
    "@quantity": ("数量|個数|台数|点数(?=は)|販売数|出荷数|qty|quantity|units|sold|volume", Unit("count", "quantity")),
    "@orders": ("件数|注文数?|受注数|orders?|transactions?|count|cnt", Unit("count", "orders")),
    "@people": (
        "人数|客数|顧客数|来[店客場]者?数|人口|[社業]員数|customers|visitors|users|population|headcount"
        "|employees|staff",
        Unit("count", "people"),
    ),
    "@stock": ("在庫|stock|inventory|on hand|on the shel(?:f|ves)", NO_UNIT),
    "@price": ("単価|価格|値段|料金|priced?s?|fares?|fees?", _MONEY),
    "@cost": ("原価|費用|経費|コスト|支出|costs?|expenses?|spend(?:ing)?|spent|cogs", _MONEY),
    "@profit": ("利益|粗利|損益|profits?|earnings|margins?", NO_UNIT),
    "@pay": ("給与|給料|年収|月給|salary|salaries|wages?|pay", _MONEY),
    "@budget": ("予算|目標|計画|budget(?:ed|s)?|targets?|plan(?:ned)?|goal|quota", NO_UNIT),
    "@actual": ("実績|actuals?", NO_UNIT),
    "@returns": ("返品|返金|returns?|returned|refunds?", NO_UNIT),
    "@tax": ("税額|消費税|tax|vat", NO_UNIT),
    "@score": ("得点|点数|スコア|評価|scored?s?|ratings?|rated", NO_UNIT),
    "@temperature": ("気温|温度|temp|temperatures?", Unit("temperature")),
    "@humidity": ("湿度|humidity", _RATIO),
    "@rain": ("降水量?|雨量|rain(?:fall)?|precip(?:itation)?", NO_UNIT),
    "@wind": ("風速|winds?", NO_UNIT),
    "@average": ("平均|avg|averaged?s?|mean", NO_UNIT),
    "@max": ("最高|最大|max|maximum|highs?", NO_UNIT),
    "@min": ("最低|最小|min|minimum|lows?", NO_UNIT),
    "@share": ("構成比|シェア|割合|比率|share", _RATIO),
    "@rate": ("率|rate|ratio", NO_UNIT),
    "@yoy": ("前年(?:同[月期])?比|昨対|yoy|year[ -]o(?:n|ver)[ -]year", NO_UNIT),
    "@mom": ("前月比|mom|month[ -]o(?:n|ver)[ -]month", NO_UNIT),
    "@change": ("増減|変化|伸び|成長|差[額異分]?|changed?|growth|diff(?:erence)?|delta|variance", NO_UNIT),
    "@earlier": ("[前昨]年度?(?!同?[月期]?比)|[前先]月(?!比)|前期(?!比)|prev|previous|prior|last", NO_UNIT),
}
_MEASURE = re.compile(
    "(?!(?<=[a-z])[a-z])(?:" + "|".join(f"({words})" for words, _ in _MEASURES.values()) + ")(?!(?<=[a-z])[a-z])"
)
_NAMES = list(_MEASURES)
_BASES = re.compile(
    r"(?P<year>[前昨去]年|\b(?:yoy|(?:last|prior|previous) year|year[ -]o(?:n|ver)[ -]year|a year (?:ago|earlier))\b)"
    r"|(?P<month>[前先]月|\b(?:mom|(?:last|prior|previous) month|month[ -]o(?:n|ver)[ -]month"
    r"|a month (?:ago|earlier))\b)"
)
_IGNORED = {
    "the", "of", "in", "on", "at", "to", "by", "for", "per", "and", "or", "vs", "an", "is", "no",
    "sum", "total", "value", "num", "number", "this",
}  # fmt: skip
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
WEEKDAYS = {name: n for n, day in enumerate(_WEEKDAYS) for name in (day, day[:3], "月火水木金土日"[n])}
_QUARTERS = ("first", "second", "third", "fourth")
_PERIOD = re.compile(
    r"(?<![a-z])fy ?(?P<fiscal>\d{4}|\d\d)(?!\d)|(?<![\d.,])(?P<year>(?:19|20)\d\d)(?![\d%]|[.,]\d)(?P<nendo>年度)?年?"
    r"|(?<![a-z])q(?P<q>[1-4])(?!\d)|(?<!\d)(?P<q2>[1-4])q\b|第(?P<q3>[1-4])四半期"
    rf"|(?P<q4>{'|'.join(_QUARTERS)})[ -]quarter|(?P<weekday>[月火水木金土日])曜日?"
    rf"|\b(?P<day>{'|'.join(_WEEKDAYS)})s?\b"
    rf"|(?<![a-z])(?P<month>{'|'.join(MONTH_NUMBERS)})(?![a-z])|\bmonth (?P<m>\d\d?)\b"
    r"|(?<=the )(?P<nth>\d\d?)(?:st|nd|rd|th)\b(?! [a-z]+est)"
)

Period = dict[str, int]
"""The fields that are given, of: year, fiscal, quarter, month, day, weekday, hour and minute."""


class NameTerm(NamedTuple):
    start: int
    end: int
    key: str


def lowered(text: str) -> str:
    """In lower case and half-width, with every character where it was."""
    return narrowed(text).replace("İ", "i").replace("’", "'").lower()


def spaced(name: str) -> str:
    """A heading or a key with spaces between its words: unitPrice_usd is "unit price usd"."""
    name = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z]|USD|JPY|EUR)|_|(?<!\d)\.", " ", unicodedata.normalize("NFKC", name))
    return lowered(name).strip()


def terms_in(text: str) -> Iterator[NameTerm]:
    """The words of a lowered text without their endings, pairs of Japanese characters, and known measures."""
    for word in re.finditer(r"[a-zà-ÿ]{2,}\d*|[a-z]\d+", text):
        if word[0] not in _IGNORED:
            yield NameTerm(*word.span(), stem(word[0]))
    for run in re.finditer(r"[一-鿿ァ-ー々]+", text):
        if len(run[0]) == 1:
            yield NameTerm(*run.span(), run[0])
        for word in re.compile(r"[ァ-ー]{2,}|(?=([一-鿿々]{2}))").finditer(text, *run.span()):
            yield NameTerm(word.start(), word.end(1) if word[1] else word.end(), word[1] or word[0])
    for measure in _MEASURE.finditer(text):
        yield NameTerm(*measure.span(), _NAMES[(measure.lastindex or 1) - 1])
    for base in _BASES.finditer(text):
        yield NameTerm(*base.span(), f"@{base.lastgroup} before")


def stem(word: str) -> str:
    """Enough of a word for its other forms to share: leavers and leaving, approved and approval."""
    short = re.sub(r"(?:ies|ied|y|ing|ments?|ers?|ed|es|e|(?<!s)s)\Z", "", word)
    return word if len(short) < 3 or not word.isalpha() else re.sub(r"(.)\1\Z", r"\1", short)[:6]


def implied_unit(name: str) -> Unit:
    """What a column's name says that it measures. The last word decides: 注文金額 is money, and 売上件数 a count."""
    if re.search(r"率|(?<!対)比|\b(?:ratio|share|yoy|mom)\b", name):
        return _RATIO
    if re.search(r"\b(?:rate|margin|growth|change|index|score|rank|volume)\b|[日時]数|時間|[*/×÷] ?\S", name):
        return NO_UNIT
    name = re.sub(r"\b(?:per|by|from|for|of|in|on|to|filter|over)\b.*", "", name).strip(" )")
    if re.search(r"(?:額|[売残]上?高|revenues?)\Z", name):
        return _MONEY
    last = max((term for term in terms_in(name) if term.key in _MEASURES), default=None)
    unit = _MEASURES[last.key][1] if last and last.end == len(name) else NO_UNIT
    return Unit("count") if unit == NO_UNIT and re.search(r"(?<![指係点])数\Z", name) else unit


def periods_in(text: str) -> list[tuple[int, int, list[Period]]]:
    """Each date, time, quarter or weekday in a text, with the ways in which it can be read."""
    moments, rest = dates.in_text(narrowed(text), claims=True)
    found = [(m.start, m.end, [period_of(r) for r in m.readings if isinstance(r, Moment)]) for m in moments]
    for match in _PERIOD.finditer(lowered(rest)):
        if match["month"] in ("may", "mar", "march") and text[match.start()].islower() and not text.islower():
            continue
        found.append((*match.span(), [_period(match)]))
    return found


def period_of(moment: Moment) -> Period:
    return {field: part for field, part in moment._asdict().items() if part is not None and field != "second"}


def agree(said: Period, label: Period) -> bool | None:
    """Whether what a sentence says can be the labelled period. None if the two have no field in common."""
    if "fiscal" in said and label.keys() <= {"year", "quarter"}:
        said = {"year": said["fiscal"]}
    if "fiscal" in label:
        label = {"year": label["fiscal"], **label}
    shared = said.keys() & label.keys()
    return all(said[field] == label[field] for field in shared) if shared else None


def _period(match: re.Match[str]) -> Period:
    if year := match["fiscal"] or match["year"]:
        return {"fiscal" if match["fiscal"] or match["nendo"] else "year": int(year) + 2000 * (len(year) == 2)}
    if quarter := match["q"] or match["q2"] or match["q3"] or match["q4"]:
        return {"quarter": int(quarter) if quarter.isdigit() else _QUARTERS.index(quarter) + 1}
    if match["weekday"] or match["day"]:
        return {"weekday": WEEKDAYS[match["day"] or match["weekday"]]}
    return {"day": int(match["nth"])} if match["nth"] else {"month": int(match["m"] or MONTH_NUMBERS[match["month"]])}
