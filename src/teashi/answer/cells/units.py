"""The unit and the direction that stand beside a number, and the unit that a heading or a note declares."""

import re
from typing import NamedTuple

from teashi.text.lexicon import SCALES


class Unit(NamedTuple):
    kind: str = ""
    """What is measured: "money", "percent", "count" and so on. Empty if unknown."""
    name: str = ""
    """Which currency or measure, or what is counted. Empty if only the kind is known."""
    power: int = 0
    """The figures are multiples of ten to this power."""


NO_UNIT = Unit()
CLOCK = Unit("clock", "clock")
"""A time or a duration, as its seconds."""
_SPELLINGS = {
    Unit("money", "JPY"): "円|¥|yen|jpy",
    Unit("money", "USD"): r"米?ドル|(?:us)?\$|(?:us )?dollars?|usd",
    Unit("money", "EUR"): "ユーロ|€|euros?|eur",
    Unit("money", "GBP"): "£|gbp|pounds sterling",
    Unit("money", "CNY"): "人民元|元|yuan|cny|rmb",
    Unit("money", "KRW"): "ウォン|₩|krw",
    Unit("money", "INR"): "ルピー|₹|rupees?|inr",
    Unit("money", "cents"): "セント|cents",
    Unit("percent", "%"): "%|パーセント|per ?cent(?:age(?: points?)?)?|pct",
    Unit("count", "orders"): "件|orders?|transactions?|tickets?|cases|deals",
    Unit("count", "people"): "人|名|people|persons?|customers?|employees?|staff|visitors?|users?|students?|patients",
    Unit("count", "quantity"): "[個台本枚冊箱杯]|units?|items?|pieces|pcs|copies",
    Unit("count"): "[回社軒]|店舗?|stores|visits",
    Unit("mass", "kg"): "kg|キログラム|kilograms?",
    Unit("mass", "g"): "g|グラム|grams?",
    Unit("mass", "t"): "t|トン|tonnes?|tons?",
    Unit("mass", "lb"): "lbs?",
    Unit("area", "km2"): "km[2²]|平方キロ(?:メートル)?|square kilomet(?:er|re)s",
    Unit("area", "m2"): "m[2²]|㎡|平米|平方メートル|square met(?:er|re)s",
    Unit("speed", "km/h"): "km/h|kph",
    Unit("speed", "m/s"): "m/s",
    Unit("speed", "mph"): "mph",
    Unit("length", "km"): "km|キロメートル|kilomet(?:er|re)s?",
    Unit("length", "cm"): "cm|センチ(?:メートル)?|centimet(?:er|re)s?",
    Unit("length", "mm"): "mm|ミリメートル|millimet(?:er|re)s?",
    Unit("length", "m"): "m|メートル|met(?:er|re)s?",
    Unit("length", "mi"): "マイル|miles?",
    Unit("length", "in"): "インチ|inch(?:es)?",
    Unit("volume", "ml"): "ml|ミリリットル",
    Unit("volume", "l"): "l|リットル|lit(?:er|re)s?",
    Unit("energy", "kWh"): "kwh",
    Unit("energy", "MWh"): "mwh",
    Unit("storage", "MB"): "mb",
    Unit("storage", "GB"): "gb",
    Unit("storage", "TB"): "tb",
    Unit("time", "ms"): "ms|ミリ秒|milliseconds?",
    Unit("time", "s"): "秒間?|s|secs?|seconds?",
    Unit("time", "min"): "分間?|mins?|minutes?",
    Unit("time", "h"): "時間|h|hrs?|hours?",
    Unit("time", "days"): "日間?|days?",
    Unit("time", "weeks"): "週間|weeks?",
    Unit("time", "months"): "[かヶカ]月|months?",
    Unit("time", "years"): "年間?|歳|years?",
    Unit("temperature", "C"): "℃|° ?c|(?:degrees )?celsius",
    Unit("temperature", "F"): "℉|° ?f|(?:degrees )?fahrenheit",
    NO_UNIT: "点|ポイント|points?|pts?",
    Unit("temperature"): "度|°|degrees?",
}
_UNITS = list(_SPELLINGS)
_ANY = "(?:" + "|".join(f"({spelling})" for spelling in _SPELLINGS.values()) + r")(?!(?<=[a-z])[a-z])"
_AFTER = re.compile(rf"[*_]*[ -]?{_ANY}")
_BEFORE = re.compile(r"(?:[¥€£₩₹]|(?<![a-z])(?:(?:us)?\$|usd|jpy|eur|gbp|cny|rmb|krw|inr)) ?[-+]?\Z")
_WITHIN = re.compile(rf"(?<![a-z]){_ANY}")
_BRACKETED = re.compile(r"[(\[【]([^()\[\]【】]*)[)\]】]")
# Outside brackets, only a last word that can be nothing but a unit: 売上千円, revenue usd k, weight kg.
_TRAILING = re.compile(
    r"(?:[十百千]?[万億]|千)?(?:円|ドル)$|[千万][人個件台]$|%|[$€£¥].*"
    r"|(?<![a-z])(?:in )?(?:(?:k|m|thousands?|[mb]illions?) ?)?(?:usd|jpy|eur|gbp|yen|dollars|cents|pct|percent)\b.*"
    r"|(?<= )(?:in )?(?:thousands?|[mb]illions?|k|bn|mn|kg|km|mi|km2|mm|cm|kwh|mwh|[mgt]b|ms|secs?|seconds"
    r"|minutes|hours|hrs"
    r"|days|tons|tonnes|miles|celsius|fahrenheit)$"
)
_MULTIPLE = re.compile(
    r"(?P<kanji>[十百千]?[万億兆]|千)|(?P<word>thousand|[mb]illion)"
    r"|(?P<k>(?<![\d,])000|1,?000(?![\d,])|(?<![a-z])k(?=\b|usd|jpy|eur))"
    r"|(?P<m>(?:[$€£¥]|usd|jpy|eur|gbp) ?m[mn]?\b|\bm[mn]? ?(?=[$€£¥]|usd|jpy|eur|gbp|yen)|\bmn\b|(?<![a-z])m(?=円))"
    r"|(?P<b>\bbn\b|[$€£¥] ?b\b)"
)
_DECLARED = re.compile(
    r"単位 ?[:は] ?[^\s、。,)]{1,8}|(?:[十百千]?[万億]|千)(?:円|ドル)(?=単位|\))"
    r"|\bin (?:[$€£¥]|usd |jpy |eur |gbp )?(?:thousands|[mb]illions|usd|jpy|eur|gbp|yen|euros|(?:us )?dollars)\b"
    r"(?: of (?:us )?[a-z]+)?|\((?:[$€£¥]|usd |jpy |eur |gbp )?(?:k|m|bn|'?000s?|thousands?|[mb]illions?)\)"
)

_HEDGE = r"(?:(?:by|of|about|around|roughly|nearly|almost|just|only|some|an?|another|sharply|slightly) )*"
_RISES = (
    r"up|r[io]s(?:e|es|en|ing)|gr[eo]w(?:n|s|ing)?|increas\w+|gain\w*|climb\w*|jump\w*|surg\w+|soar\w+|expand\w+"
    r"|advanced|raised|over[rs]\w+"
)
_FALLS = (
    r"down|f[ae]ll(?:en|s|ing)?|drop\w*|decreas\w+|declin\w+|shr[aiu]nk\w*|slip\w*|slid|dip\w*|los[st]|deficit|cut"
    r"|reduced|shed|contracted|eased|softened|weakened|slump\w+|tumbl\w+|plung\w+|s[au]nk|unders\w+"
)
_LINK = r"[*_ ]*(?:ポイント|pt)?(?![との][高多低少安])(?:の|ほど|も|と)?(?:大幅[なに]?|わずかに)?(?:純|営業|経常)?"
_DIRECTIONS = {
    1: (
        rf"(?:\b(?:{_RISES}) {_HEDGE}|プラス|\+)[*_]*\Z",
        rf"{_LINK}(?:[増伸高多]|値上|上[昇が回げ振]|プラス|アップ|成長|黒字|拡大|超過"
        r"|(?:points? )?(?:increase|rise|gain|jump|up(?! from)|dearer|pricier|more|higher|above|ahead"
        r"|over (?:budget|target|plan))\b)",
    ),
    -1: (
        rf"\b(?:{_FALLS}) {_HEDGE}[*_]*\Z",
        rf"{_LINK}(?:[減安低少]|値下|後退|下[落が回げ振]|落ち|マイナス|ダウン|赤字|縮小|損失|不足|未達"
        r"|(?:points? )?(?:decrease|decline|drop|dip|fall|down(?! from)|cheaper|less|fewer|loss|lower|below|short"
        r"|behind|under)\b)",
    ),
}


def unit_around(text: str, start: int, end: int) -> tuple[Unit, int, int]:
    """The unit of the number at text[start:end], and the span that the two fill. The text is in lower case."""
    written = text[start:end]
    if re.search(r"%|割|パーセント|cent", written):
        return Unit("percent", "%"), start, end
    before, after = _BEFORE.search(text, max(0, start - 6), start), _AFTER.match(text, end)
    sign = _WITHIN.search(before[0] if before else written if re.search("[¥$€£]", written) else "")
    if sign:
        same = after and _unit(after) == _unit(sign)
        return _unit(sign), before.start() if before else start, after.end() if after and same else end
    return (_unit(after), start, after.end()) if after else (NO_UNIT, start, end)


def direction_around(text: str, start: int, end: int) -> int:
    """1 if the words call the number a rise, -1 if a fall, and otherwise 0. "Rose to 5" calls it neither."""
    before, after = text[max(0, start - 40) : start], text[end : end + 30]
    found = [way for way, words in _DIRECTIONS.items() if re.search(words[0], before) or re.match(words[1], after)]
    return found[0] if len(found) == 1 else 0


def split_heading(heading: str) -> tuple[str, Unit]:
    """A heading, in lower case and with spaces between its words, as its name and the unit that it declares."""
    for found in (*_BRACKETED.finditer(heading), *_TRAILING.finditer(heading)):
        is_call = found.re is _BRACKETED and re.search(
            r"\b(?:sum|avg|min|max|count|median)\Z", heading[: found.start()]
        )
        if not is_call and (unit := unit_named(found[0])) != NO_UNIT:
            return f"{heading[: found.start()]} {heading[found.end() :]}", unit
    return heading, NO_UNIT


def unit_named(words: str) -> Unit:
    """The unit that some words name and do little else: 千円, "USD millions", "%"."""
    words = re.sub(r"(?:/|\bper\b).*" if not re.search(r"k?m/[hs]", words) else r"\Z", "", words)
    power = 0
    if multiple := _MULTIPLE.search(words):
        scales = multiple["kanji"] or [multiple["word"]]
        power = {"k": 3, "m": 6, "b": 9}.get(multiple.lastgroup or "") or sum(SCALES[scale] for scale in scales)
        words = re.sub(r"(?<![a-z])(?:k|m[mn]?)(?=\b|円|usd|jpy|eur)|'?000s?", " ", words)
    for found in _WITHIN.finditer(words):
        unit = _unit(found)
        alone = not re.search(r"[^\W\d十百千万億]", re.sub("単位|in ", "", words.replace(found[0], "", 1)))
        if alone or (unit.kind in ("money", "percent") and found[0] != "元"):
            return unit._replace(power=power)
    return Unit(power=power)


def declared_in(text: str) -> list[Unit]:
    """The units that a note declares for the figures around it: 単位：千円, "in thousands of dollars"."""
    return [unit for found in _DECLARED.finditer(text) if (unit := unit_named(found[0])) != NO_UNIT]


def noted_in(notes: str) -> list[tuple[str, Unit]]:
    """Each clause of a table's notes that gives a unit, with that unit: "Electricity use in kWh", 売上は百万円."""
    found: list[tuple[str, Unit]] = []
    for clause in re.split(r"[.;。、]|,(?! (?:in )?(?:thousands|[mb]illions))", notes[:1000]):
        phrase = re.split(r"\bin |\bare |[(:は]", clause.rstrip(" )"))[-1]
        is_short = len(phrase.split()) < 5 and not re.search(r'["\d]', phrase.replace("000", ""))
        unit = unit_named(re.sub("で.*|表示|表記|建て", "", phrase)) if is_short else NO_UNIT
        found += ((clause, each) for each in declared_in(clause)[:1] or [unit] if each != NO_UNIT)
    return found


def _unit(match: re.Match[str]) -> Unit:
    return _UNITS[(match.lastindex or 1) - 1]
