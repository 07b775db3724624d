"""Finds the numbers, dates and times in a text, in linear time."""

import re
from collections.abc import Iterator
from decimal import Decimal, localcontext
from functools import cache

from teashi.answer import dates, numerals
from teashi.answer.matching import rounding_rule
from teashi.answer.mentions import Mention, Moment, Number, blank
from teashi.text.decimals import EXACT
from teashi.text.lexicon import SCALES

_FOLD = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans("−‐‑〜￥\u3000", "---~¥ ")
_KANJI = re.compile("[一二三四五六七八九十百千]")
_NUMERAL = re.compile(r"[\d百千]")
_ENGLISH = re.compile(
    r"(?i)\b(?:zero|one|t(?:w[oe]|hree|hir|en)|f(?:our|i[vf]|orty)|s(?:ix|even)|e(?:ight|leven)|nine)"
)
_RANGE = re.compile(r" ?[-~–—] ?|から| (?:to|and|or|through) ")
_CALENDAR = (*range(13), 24, 28, 29, 30, 31, 52, 60, 365, 366, 3600, 86400)
_NORMAL_QUANTILES = map(Decimal, ("1.645", "1.96", "2.576", "2.58"))  # for 90%, 95% and 99% confidence
_CONSTANTS = frozenset([*_CALENDAR, *_NORMAL_QUANTILES, 1024, *(10**n for n in range(2, 13))])

# 売上（百万円）, revenue_in_thousands: the figures under such a heading are multiples.
_DECLARED_UNIT = (
    r"[(（:：_\[] ?([十百千]?[万億]|千)[円人件個台]"
    r"|[(_ ](?:in[ _]|[$¥€])?([Tt]housand|[MmBb]illion)(?:s|(?<=\(.illion))(?= ?[)\"|:,\n])"
)
_DURATION = (
    r"(?<![\d.,])(?:(?P<whole>\d{1,3})(?:時間半| and a half hours)"
    r"|(?:(?P<h>\d{1,3}) ?(?:時間|hours?(?: and)?) ?)?(?P<m>\d{1,3}) ?(?:分|min))"
)
_URL = r"\]\([!-'*-~]++\)|https?://[!#-'*-;=?-Z^-z~]++|(?<![\w.+-])[\w.+-]++@[\w-]++\.[\w.-]++"
_IDENTIFIER = (
    # GPT-4, T001, v1.2 and INV-2026-001, but not USD1800 or x3
    r"(?<![A-Za-z_])(?!(?:USD|JPY|EUR|GBP|CNY|RMB|INR|KRW|AUD|CAD|CHF|Rs|x|_++|(?<=\d)[eE])\d)"
    r"(?:[A-Za-z_]++|(?<!\d)[A-Za-z]++-)\d(?>(?:\w++|[-.]\w)*)"
    r"|(?<![\w.])(?:\d++(?>(?:\.\d++){3,})|(?!\d{1,3}\.\d{3}\.\d{3})\d++\.\d++\.\d++"  # addresses and versions
    r"|(?!(?<=\d[,'’ \xa0\u2009\u202f])\d{3}\b|(?<=[万億兆]))0\d(?>(?:\d++|-\d)*)(?!\.\d)"
    r"|\d{3}-\d{3,4}-\d{4}|\d{3}-0\d{3}"  # codes, telephone numbers, postcodes
    r"|(?=[\da-f]{7})(?!\d++e\d++\b)\d++[a-f][\da-f]*+(?>(?:-[\da-f]++)*)\b|\d{8}(?:-[\da-f]{4,12}){4}|[2-6][DG]\b|2FA)"
)
_LIST_MARKER = (
    r"(?m)^[ \t>]*+(?:#{1,6} ++[*_]*+\d\d?(?:(?>(?:\.\d\d?)*)[.):、](?!\d)"
    r"|(?>(?:\.\d\d?)+)(?= [A-Z\u3040-\u9fff])(?! [万億千円倍度]))"
    r"|(?:[-*+] )?[*_]*+\(?\d{1,3}[.)、](?!\d|[ *_]*+$))"
)
_ORDINAL = (
    r"(?<![\d.,])(?:(?:10|\d)(?:位|番目|[つ件行列個人日回点]目|st\b|nd\b|rd\b|th\b)"
    r"|1[一-鿿ァ-ーかa-z]{1,3}(?:あたり|当たり|平均|につき|[のに]平均))"
    # A count of the answer's own points: 次の3点, the following 3 steps
    r"|(?:次|以下|下記|上記|こ|これら)の(?:[2-9]|10)(?=点|つ|項目|案|通り|ステップ)"
    r"|(?<![\d.,])[2-9](?=(?:点|つ)(?:あり|ござ|を(?:挙|提案|ご提案)|に(?:まとめ|整理|絞))"
    r"|つの(?:理由|ポイント|観点|提案|施策|要因|方法))"
    r"|(?:ポイント|要点|理由|要因|課題|注意点|提案)は、?(?:主に|大きく)?[2-9](?=点|つ)"
    r"|(?<![\d.,])[2-9](?= (?:key |main |next )?(?:takeaways|things|reasons|suggestions|recommendations|observations))"
    r"|(?i:following|these|here are) [2-9](?= (?:key |main |next )?(?:points|steps|actions|options|ways))"
    r"|(?<![\d.,])1(?=[一-鿿つ]ずつ|つ1つ)|(?<=もう)1(?=[度回つ])|(?<=1つ)1(?=つ)"
    r"|(?<![\d.,])1[個本枚冊台人名泊箱](?=の(?:価格|値段|単価|料金))"
    r"|(?<![\d一-鿿])(?:百万|千万|千|万)円(?=未満|単位|\))"  # the unit that figures are rounded to
    r"|(?<=単位:)(?:百万|千)円|(?<=単位: )(?:百万|千)円|(?<=単位は)(?:百万|千)円|小数(?:点以下)?第?\d(?=位|桁)"
    r"|(?<![\d.,])\d(?= decimal)"
    r"|(?<!\w)\(\d\)|\[\^?\d\d?\](?!\()|(?:UTC|GMT) ?[-+][\d:]{1,5}"
    r"|〒 ?[\d-]{7,8}|&#\d{1,6};|24/7|24時間(?=営業|対応|体制)"
    r"|(?:第|#|ステップ|手順|(?<![一-鿿])[図表案]|\b(?i:step|figure|table|section|chapter|phase|option|rank|no\.) ?)"
    r"\d\d?(?![\d%]|[.,]\d)"
    r"|(?:\b(?:ISO|RFC|IEEE|JIS|HTTP|Python|Windows|Java|iOS|Android|[Vv]ersion)|バージョン) ?\d[\d.]*+"
)


def claims_in(text: str) -> list[Mention]:
    """What an answer asserts. List markers, ordinals, identifiers, links and a formula's constants assert nothing."""
    found = _scan(text, claims=True)
    if found and (rule := rounding_rule(text)):
        found = [mention._replace(rule=rule) for mention in found]
    if not ("×" in text or "÷" in text or " *" in text or " x" in text):
        return found
    return [m for m in found if not (is_constant(m) and re.search(r"(?:[×÷]|[\d)] [*x]) ?\Z", m.before[-4:]))]


def facts_in(text: str) -> list[Mention]:
    """What a source shows, read generously. Offsets are not kept."""
    if "\\" in text:  # JSON's escapes would make identifiers of "\n1800"
        text = re.sub(r"\\u([\da-fA-F]{4})|\\[nrt]", lambda m: chr(int(m[1], 16)) if m[1] else "\n", text)
    found = _scan(text, claims=False)
    if len(text) > 5 and (declared := re.search(_DECLARED_UNIT, text)):
        power = sum(SCALES[unit] for unit in declared[1] or [declared[2].lower()])
        found += (
            m._replace(readings=(Number(r.value.scaleb(power, EXACT), r.step.scaleb(power, EXACT)),))
            for m in list(found)
            if isinstance(r := m.readings[0], Number) and not r.percent
        )
    return found


def narrowed(text: str) -> str:
    """Full-width letters, digits and signs as ASCII, each where it was."""
    return text if text.isascii() else text.translate(_FOLD)


def is_constant(mention: Mention) -> bool:
    """Whether it is a number that formulas need and nobody looks up, such as 100, 12 or 60."""
    return any(isinstance(r, Number) and not r.percent and r.value.copy_abs() in _CONSTANTS for r in mention.readings)


def _scan(text: str, claims: bool) -> list[Mention]:
    with localcontext(EXACT):
        if text.isascii():
            if text.isdigit() and len(text) < 6 and text[0] != "0":  # many a tool's whole result
                return [Mention(0, len(text), (Number(Decimal(text), Decimal(1)),))]
        else:
            text = text.translate(_FOLD)
        if claims and ("@" in text or "://" in text or "](" in text):
            text = _without(_URL, text)
        found, text = dates.in_text(text, claims)
        if not claims:  # sales_2026.csv, FY2026
            found += (
                Mention(*m.span(), (Moment(int(m[0])),)) for m in _ascii(r"(?<=[A-Za-z_-])20\d\d(?!\d)").finditer(text)
            )
        if _NUMERAL.search(text):
            text = _without(_LIST_MARKER, _without(_IDENTIFIER, text))
            if claims:
                text = _without_ranks(_without(_ORDINAL, text))
            else:
                found += _durations(text)
            found += numerals.in_digits(text)
        if _KANJI.search(text):
            found += numerals.in_kanji(text, claims)
        if _ENGLISH.search(text):
            found += numerals.in_words(text, claims)
        if len(found) > 1:
            found.sort(key=lambda mention: mention.start)
            for n in range(1, len(found)):
                left, right = found[n - 1], found[n]
                if 0 < right.start - left.end < 10 and (link := _RANGE.fullmatch(text, left.end, right.start)):
                    found[n - 1], found[n] = _range(left, right, tight=claims and " " not in link[0])
        return found


def _without_ranks(text: str) -> str:
    """Blank a table's first column if it counts 1, 2, 3, since it only numbers the rows."""
    runs: list[list[tuple[int, int]]] = [[]]
    for cell in re.finditer(r"(?m)^\|[ *]*+(\d\d?)[ *.]*+\|", text) if "|" in text else ():
        if int(cell[1]) != len(runs[-1]) + 1:
            runs.append([])
        if int(cell[1]) == len(runs[-1]) + 1:
            runs[-1].append(cell.span(1))
    return blank(text, [span for run in runs if len(run) > 1 for span in run])


def _durations(text: str) -> Iterator[Mention]:
    """2時間半 and 90 minutes, in the hours that a tool takes."""
    for match in (
        re.finditer(_DURATION, text) if "時間" in text or "分" in text or " min" in text or " hour" in text else ()
    ):
        minutes = 60 * int(match["h"] or match["whole"] or 0) + int(match["m"] or 30)
        if minutes % 15 == 0:
            yield Mention(*match.span(), (Number(minutes // 15 * Decimal("0.25"), Decimal("0.01")),))


def _range(left: Mention, right: Mention, tight: bool) -> tuple[Mention, Mention]:
    """Ends that share a unit or a month: 10〜20万, 10-20%, 8月1日〜8日, August 1-8, 1〜3月."""
    low, high = left.readings[0], right.readings[0]
    if isinstance(low, Number) and isinstance(high, Number):
        if not low.percent and low.step <= 1 and (high.percent or high.step > 1):
            power = next((p for p in (12, 9, 8, 6, 4, 3) if low.value.scaleb(p) <= high.value), 0)
            power = 0 if high.percent else power
            shared = Number(low.value.scaleb(power), low.step.scaleb(power), high.percent)
            left = left._replace(readings=(low, shared))
    elif isinstance(low, Number) and isinstance(high, Moment):
        if 0 < low.value <= 31 and low.step == 1:
            field = "hour" if high.hour is not None else "day" if high.day else "month"
            starts = (m._replace(**{field: int(low.value)}) for m in right.readings if isinstance(m, Moment))
            later = [Moment(hour=int(low.value) + 12)] if field == "hour" else []
            left = left._replace(readings=(*starts, *later, *(() if tight else left.readings)))
    elif isinstance(low, Moment) and low.day and low.month:
        if isinstance(high, Moment) and high == Moment(day=high.day):
            right = right._replace(readings=(low._replace(day=high.day),), parts=())
        elif isinstance(high, Number) and low.day < high.value <= 31 and high.step == 1:
            right = right._replace(readings=(low._replace(day=int(high.value)), *(() if tight else right.readings)))
    return left, right


def _without(pattern: str, text: str) -> str:
    ranges = [match.span() for match in _ascii(pattern).finditer(text)]
    return blank(text, ranges) if ranges else text


@cache
def _ascii(pattern: str) -> re.Pattern[str]:
    """Japanese has no spaces, so only ASCII letters may count as part of a word."""
    return re.compile(pattern, re.ASCII)
