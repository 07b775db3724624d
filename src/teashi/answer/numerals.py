"""Amounts in digits (1,800, 128万4500, 1.3 million, 12%), in kanji and in English words."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import cache

from teashi.answer.mentions import BLANK, Mention, Number
from teashi.text.lexicon import SCALES, WORD_SCALES

_ONE = Decimal(1)
_REACH = 40
_KANJI_DIGITS = str.maketrans("〇一二三四五六七八九", "0123456789")
_SUFFIXES = {"k": 3, "K": 3, "M": 6, "m": 6, "mn": 6, "B": 9, "bn": 9, "T": 12}

_DIGITS = (
    r"(?:\d{1,3}(?:\.\d{3}){1,9},\d++|\d{1,3}(?:\.\d{3}){2,9}(?!\d)"  # 1.284,5 and 1.284.500
    r"|(?:[1-9]\d{0,2}(?:,\d{3}(?!\d)|['’_ \xa0\u2009\u202f]\d{3}(?![\d,]\d|\d)){1,12}"
    r"|[1-9]\d?(?:,\d\d){1,9},\d{3}(?!\d)|\d++)(?:\.\d++)?|(?<![\w.])\.\d++)"
)
_PERCENT = r"(?P<percent> ?(?:%|パーセント|(?i:per ?cent)\b))?"
_AMOUNT = (
    rf"(?=[\d.])(?P<digits>{_DIGITS})(?:[eE](?P<exponent>[-+]?\d{{1,3}})(?!\d))?"
    r"(?:(?P<myriads> ?(?:[十百千][万億兆]?|[万億兆])"
    r"(?>(?:(?:\d,\d{3}|\d{1,4})(?!\d|[.,]\d)[十百千]?[万億兆]?){0,6}))(?!葉)"
    r"|[ -]?(?P<word>(?i:thousand|[mb]illion|trillion))\b|(?P<suffix>mn|bn|[kKMmBT])(?![A-Za-z])"
    rf"|(?P<tenths>割(?![引り合])(?:\d分)?|割(?=引)))?{_PERCENT}"
)
_SIGN = re.compile(r"(?:[-▲△]|マイナス|(?i:minus|negative) )[¥$€£]?\Z")

_COUNTERS = (
    "円|ドル|ユーロ|件|人|名|個|台|回|枚|冊|本|社|店|行|列|倍|歳|度|泊|票|株|品|種類|世帯|箱|杯|頭|匹|軒"
    "|[かカヶ箇][月所国]"
    "|時間|[日週年分]間|秒|キロ|メートル|センチ|グラム|トン|リットル|ポイント|km|kg|℃"
)
_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: n for n, word in enumerate(f"{_SMALL} seventeen eighteen nineteen".split())}
_WORDS |= {word: 20 + 10 * n for n, word in enumerate(_TENS.split())}


def in_digits(text: str) -> Iterator[Mention]:
    for match in re.finditer(_AMOUNT, text):
        start, end = match.span()
        digits = match["digits"]
        bare = value = _decimal(digits)
        step = bare_step = _last_place(value)
        if match["myriads"]:
            value, step = kanji_value(f"{value:f}{match['myriads'].strip().replace(',', '')}")
        elif match["tenths"]:
            value, step = _tenths(value, match["tenths"])
        elif match["word"] or match["suffix"] or match["exponent"]:
            power = int(match["exponent"] or 0) + SCALES.get((match["word"] or "").lower(), 0)
            power += _SUFFIXES.get(match["suffix"], 0)
            value, step = value.scaleb(power), step.scaleb(power)
        if sign := _sign_length(text, start):
            value, bare, start = -value, -bare, start - sign
        readings = [Number(value, step, bool(match["percent"] or match["tenths"]))]
        if match["suffix"]:  # 100m and 300K may be metres and kelvins
            money = text[max(0, match.start() - 1) : match.start()] in ("$", "€", "£", "¥")
            if not money and match["suffix"] == "m":
                readings, end = [], match.end("digits")
            readings += [] if money or match["suffix"] in ("k", "mn", "bn") else [Number(bare, bare_step)]
        parts = () if digits.isdigit() else _parts(text, match)
        yield _mention(text, start, end, *readings, parts=parts)


def in_kanji(text: str, claims: bool) -> Iterator[Mention]:
    """Only before a counter: without one, 千葉 and 一部 are words."""
    for match in _kanji().finditer(text):
        numeral, unit = match["numeral"], match["unit"]
        if numeral[0] in "万億兆" or (claims and _is_idiom(numeral, unit, text[match.end() : match.end() + 1])):
            continue
        value, step = kanji_value(numeral)
        if unit == "割":
            value, step = _tenths(value, unit)
        elif numeral[-1] in "十百千" and value < 10_000:
            step = _ONE  # 千八百 is how 1,800 is spelled, not a rounding
        percent = unit in ("割", "%", "パーセント")
        yield _mention(text, match.start(), match.end(0 if percent else "numeral"), Number(value, step, percent))


def in_words(text: str, claims: bool) -> Iterator[Mention]:
    """Up to ten, English words are too often not quantities ("one of", "two ways") to be held against an answer."""
    for match in _english().finditer(text):
        total = group = power = 0
        for word in re.findall("[a-z]+", match["numeral"].lower()):
            power = SCALES.get(word, 0)
            if power == 2:
                group *= 100
            elif power:
                total, group = total + group * 10**power, 0
            else:
                group += _WORDS.get(word, 0)
        if not claims or total + group > 10 or match["percent"]:
            number = Number(Decimal(total + group), _ONE.scaleb(power if power > 2 else 0), bool(match["percent"]))
            yield _mention(text, *match.span(), number)


def kanji_value(numeral: str) -> tuple[Decimal, Decimal]:
    """The value and last place of 千八百, 二〇二六, 1.2億 or 128万4500."""
    total = group = Decimal(0)
    digits: Decimal | None = None
    step = _ONE
    for token in re.findall(r"[\d.]+|\D", numeral.translate(_KANJI_DIGITS)):
        power = SCALES.get(token)
        if power is None:
            digits = Decimal(token)
            step = _last_place(digits)
        elif power < 4:
            step = (_ONE if digits is None else step).scaleb(power)
            group, digits = group + (_ONE if digits is None else digits).scaleb(power), None
        else:
            step = step.scaleb(power)
            total, group, digits = total + (group + (digits or 0)).scaleb(power), Decimal(0), None
    return total + group + (digits or 0), step


def _mention(text: str, start: int, end: int, *readings: Number, parts: tuple[Mention, ...] = ()) -> Mention:
    return Mention(start, end, readings, parts, text[max(0, start - _REACH) : start], text[end : end + _REACH])


def _decimal(digits: str) -> Decimal:
    if digits.isdigit():
        return Decimal(digits)
    if digits.count(".") > 1 or -1 < digits.find(".") < digits.find(","):
        digits = digits.replace(".", "").replace(",", ".")
    return Decimal(re.sub(r"[^\d.]", "", digits))


def _last_place(value: Decimal) -> Decimal:
    return _ONE.scaleb(int(value.as_tuple().exponent))


def _tenths(value: Decimal, unit: str) -> tuple[Decimal, Decimal]:
    return (value * 10 + int(unit[1]), _ONE) if len(unit) > 1 else (value * 10, _last_place(value) * 10)


def _sign_length(text: str, start: int) -> int:
    if not start or text[start - 1] not in "-▲△ス ¥$€£" or not (sign := _SIGN.search(text, max(0, start - 10), start)):
        return 0
    if sign[0][0] == "-" and re.search(
        rf"(?:[-\dA-Za-z%)°℃{BLANK}]|\d[一-鿿ァ-ー]{{1,3}})\Z", text[max(0, sign.start() - 4) : sign.start()]
    ):
        return 0  # a range or a subtraction: 10-20, 10円-20円
    return len(sign[0])


def _parts(text: str, match: re.Match[str]) -> tuple[Mention, ...]:
    """The separate numbers that `100 200` may be, and `100,200` in a CSV line, an array or a call."""
    start, end = match.span("digits")
    before, after = text[max(0, start - 2) : start], text[end : end + 2]
    listed = re.search(r",\Z|\w\(\Z", before) or re.match(r",[!-~]|\]", after) or re.search(r"\..*,", match["digits"])
    if not (" " in match["digits"] or (listed and "," in match["digits"])):
        return ()
    pieces = list(re.compile(r"\d+(?:\.\d+)?").finditer(text, start, end))
    if any(re.match(r"0\d", piece[0]) for piece in pieces):
        return ()
    return tuple(_mention(text, *p.span(), Number(Decimal(p[0]), _last_place(Decimal(p[0])))) for p in pieces)


def _is_idiom(numeral: str, unit: str, following: str) -> bool:
    """一度, 二つ, 六本木 and 二、三件 state no figure."""
    compound = "一" <= following <= "鿿" and following not in "中分増減以未超程前弱強引"
    guess = re.fullmatch("[一二三四五六七八九]{2}", numeral)
    return (
        unit in ("つ", "日", "年", "分", "点", "位")
        or bool(guess)
        or (len(numeral) == 1 and (compound or (numeral == "一" and unit != "割")))
    )


@cache
def _kanji() -> re.Pattern[str]:
    numerals = "〇一二三四五六七八九十百千万億兆"
    return re.compile(
        rf"(?<![{numerals}数何第幾\d])(?<!\d )(?P<numeral>[{numerals}]{{1,30}}+)"
        rf"(?P<unit>{_COUNTERS}|%|パーセント|[割つ日年分点位])"
    )


@cache
def _english() -> re.Pattern[str]:
    count = "|".join(_WORDS)
    scale = "|".join(WORD_SCALES)
    more = rf"(?:(?<=ty)[ -](?:{count})| (?:{scale})(?:(?: and)? (?:{count}))?)\b"
    return re.compile(rf"\b(?P<numeral>(?:{count})\b(?:{more}){{0,12}}){_PERCENT}", re.IGNORECASE | re.ASCII)
