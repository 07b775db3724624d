"""Numbers as people write them: ¥1,800, １８００円, 1.234,5, ▲300, (300), 1.8e3, 128万4500."""

import re
import unicodedata
from decimal import Decimal
from typing import NamedTuple

from teashi.text.decimals import EXACT, MAX_DIGITS, places
from teashi.text.lexicon import KANJI_SCALES

_CURRENCY = r"US\$|R\$|[¥\\$€£₩₹₽]|JPY|USD|EUR|GBP|CHF|CNY|SEK|NOK|DKK|PLN|CZK|HUF|kr\.?|zł|Kč"
UNIT = rf"{_CURRENCY}|[千万億]?円|ドル|ユーロ|yen|%|[個件人名台本枚冊点回箱歳]|pcs|kg|km|cm|mm|ml|°C"
# Shift_JIS has its yen sign where ASCII has the backslash.
_SAME_UNIT = {
    "¥": "円",
    "\\": "円",
    "JPY": "円",
    "yen": "円",
    "USD": "$",
    "US$": "$",
    "ドル": "$",
    "EUR": "€",
    "ユーロ": "€",
    "GBP": "£",
}
_POWERS = {word: sum(map(KANJI_SCALES.__getitem__, word)) for word in ("千", "万", "百万", "千万", "億", "兆")}
_MINUS = "-−‐–ー▲△"
_NUMBER = re.compile(
    rf"(?P<sign>[+{_MINUS[1:]}-])? ?(?P<before>{_CURRENCY})? ?(?P<inner>[{_MINUS}(])?"
    r"(?P<body>[.,]?[0-9][0-9.,' ’千百万億兆]*?)(?:[eE](?P<exponent>[-+]?[0-9]{1,3}))?(?P<close>\))?"
    rf" ?(?P<after>{UNIT})?(?P<trailing>-)?"
)
_PART = re.compile(rf"([0-9.,' ’]+)({'|'.join(sorted(_POWERS, key=len, reverse=True))}|$)")
_DIGITS = {
    mark: re.compile(
        rf"(?P<whole>[0-9]*|[1-9][0-9]{{0,2}}(?P<s>[{other}' ’])(?:[0-9]{{3}}(?P=s))*[0-9]{{3}}"
        rf"|[1-9][0-9]?(?:,[0-9]{{2}})+,[0-9]{{3}})(?:[{mark}](?P<fraction>[0-9]+))?"  # the last is India's 12,34,567
    )
    for mark, other in (".,", ",.")
}
_ZERO = re.compile(rf"(?:{_CURRENCY}) *-|- *€|±0")  # a spreadsheet's accounting format shows zero as "$ -"
_NO_CENTS = re.compile(r"(?<=[0-9])([.,])[-–—]{1,2}(?![0-9])")  # 300,- and 12.–
_INTEGER = re.compile(r"-?[1-9][0-9]{0,99}|0")
_FRACTION = re.compile(r"(?:-?[1-9][0-9]{0,99}|0)\.(?:[0-9]{1,2}|[0-9]{4,99})")  # three places may be thousands
# Leading zeros, a telephone number, an IP address.
_CODE = re.compile(r"0[0-9][0-9 ]*|\+[0-9 ]{10,}|(?:[12]?[0-9]{1,2}\.){3}[12]?[0-9]{1,2}")


class Written(NamedTuple):
    """A written number's value if the decimal mark is a point, and if it is a comma. None where it cannot be."""

    point: Decimal | None
    comma: Decimal | None
    unit: str = ""
    code: bool = False  # digits that are no amount, such as 007


def read_number(text: str) -> Written | None:
    if _INTEGER.fullmatch(text):
        value = Decimal(text)
        return Written(value, value)
    if _FRACTION.fullmatch(text):
        return Written(Decimal(text), None)
    if text.endswith(".") and _INTEGER.fullmatch(text[:-1]):  # as Fortran and MATLAB write 3504.
        return Written(Decimal(text), None)
    # NFKC would also turn ① and ² into digits.
    if len(text) > MAX_DIGITS or (not text.isascii() and any(unicodedata.category(c) == "No" for c in text)):
        return None
    text = unicodedata.normalize("NFKC", text).strip()
    if _CODE.fullmatch(text) and not text.endswith(".000"):
        return Written(None, None, code=True)
    if _ZERO.fullmatch(text):
        return Written(Decimal(0), Decimal(0))
    text = _NO_CENTS.sub(r"\g<1>00", text)
    bracketed = text.startswith("(") and text.endswith(")")
    match = _NUMBER.fullmatch(text[1:-1].strip() if bracketed else text)
    if match is None or (match["inner"] == "(") != bool(match["close"]):
        return None
    price_tag = match["trailing"] and (match["before"] in ("¥", "\\") or match["after"] == "円")  # ¥1,800- is 1800
    signs = [sign for sign in (match["sign"], match["inner"], not price_tag and match["trailing"], bracketed) if sign]
    after = match["after"] or ""
    body = match["body"].strip() + (after[0] if after[1:] == "円" else "")
    units = {_SAME_UNIT.get(unit, unit) for unit in (match["before"], "円" if after[1:] == "円" else after) if unit}
    if len(signs) > 1 or len(units) > 1:
        return None
    negative = signs not in ([], ["+"])
    point = _value(body, ".", match["exponent"], negative)
    comma = _value(body, ",", match["exponent"], negative) if "," in body or "." in body else point
    return None if point is None and comma is None else Written(point, comma, "".join(units))


def _value(body: str, mark: str, exponent: str | None, negative: bool) -> Decimal | None:
    parts = _PART.findall(body)
    powers = [_POWERS.get(word, 0) for _, word in parts]
    if "".join(map("".join, parts)) != body or powers != sorted(set(powers), reverse=True):
        return None
    total = Decimal(0)
    for (digits, _), power in zip(parts, powers, strict=True):
        match = _DIGITS[mark].fullmatch(digits.strip())
        if match is None or not digits.strip() or (exponent and match["s"]) or (mark == "," and "," in match["whole"]):
            return None
        number = Decimal(f"{re.sub('[^0-9]', '', match['whole']) or 0}.{match['fraction'] or ''}")
        if power or exponent:
            number = number.scaleb(power + int(exponent or 0), EXACT).normalize(EXACT)
        total = EXACT.add(total, number)
    if total.adjusted() >= MAX_DIGITS or places(total) > MAX_DIGITS:
        return None
    return total.copy_negate() if negative and total else total
