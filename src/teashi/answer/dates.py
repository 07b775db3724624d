"""Dates and times of day, each read whole, in Japanese and English spellings."""

import re
from functools import cache

from teashi.answer.mentions import BLANK, Mention, Moment, blank
from teashi.answer.numerals import in_digits, kanji_value
from teashi.text.lexicon import ERA_INITIALS, ERAS, MONTH_NUMBERS, MONTHS

_HINT = re.compile(
    r"\d[-/:.]\d|\d{6}|[年月日時]|\d ?(?:[AaPp]\.?[Mm]|o'clock)|month"
    r"|(?i:jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)"
)


def in_text(text: str, claims: bool) -> tuple[list[Mention], str]:
    """The dates and times, and the text with them blanked."""
    found: list[Mention] = []
    if not _HINT.search(text):
        return found, text
    if not claims:
        for pattern in _implied():
            found += (Mention(*m.span(), _moments(m.groupdict())) for m in pattern.finditer(text))
    for pattern, may_be_numbers in _spellings():
        taken = []
        for match in pattern.finditer(text):
            start, end = match.span()
            if claims and re.search(r"(?:[A-Za-z]-|_)\Z|[A-Za-z]\Z(?<!\0T)", text[max(0, start - 2) : start]):
                continue  # within an identifier, such as INV-2026-08
            parts = tuple(in_digits(match[0])) if may_be_numbers else ()
            stop = match.end("clock") if "clock" in pattern.groupindex else end
            found.append(Mention(start, stop, _moments(match.groupdict()), parts, after=text[end : end + 20]))
            taken.append((start - (text[max(0, start - 2) : start] == BLANK + "T"), end))
        text = blank(text, taken) if taken else text
    return found, text


def _moments(fields: dict[str, str | None]) -> tuple[Moment, ...]:
    def number(name: str) -> int | None:
        digits = fields.get(name)
        return (
            None if digits is None else int(digits if digits.isdigit() else kanji_value(digits.replace("元", "1"))[0])
        )

    if (hour := number("H")) is not None:
        minute = 30 if fields.get("half") else number("M")
        if half_day := fields.get("ap"):
            hours = [hour % 12 + 12 * (half_day[0] in "Pp" or half_day in ("午後", "夜", "夕方"))]
        else:
            hours = [hour, hour + 12] if hour < 12 and not str(fields["H"]).startswith("0") else [hour]
        return tuple(Moment(hour=h, minute=minute, second=number("S")) for h in hours)
    year, day = number("y"), number("d")
    month = MONTH_NUMBERS[name[:3].lower()] if (name := fields.get("name")) else number("m")
    if era := fields.get("era"):
        year = (ERAS | ERA_INITIALS)[era] + (number("ey") or 0)
    elif year is not None and year < 100:
        year += 2000
    if (first := number("a")) is not None:  # 8/1/2026 is read both ways round
        return Moment(year, first, number("b")), Moment(year, number("b"), first)
    return (Moment(year, month, day),)


def _month_name() -> str:
    names = [*MONTHS, "Sept", *(name[:3] for name in MONTHS)]
    return rf"(?P<name>{'|'.join(names)}|{'|'.join(names).upper()})(?![A-Za-z])"


@cache
def _spellings() -> list[tuple[re.Pattern[str], bool]]:
    """Longest first. The flag marks those that may be plain numbers instead: 3/4, 8月, 3日."""
    small = r"(?:\d{1,2}|[一二三四五六七八九十]{1,3})"
    alone = r"(?<![\d一二三四五六七八九十])(?<!\d[.,])"
    year = r"(?P<y>(?:1[89]|2[01])\d\d)"
    era = rf"(?P<era>{'|'.join(ERAS)}) ?(?P<ey>{small}|元)"
    month, day = r"(?P<m>1[0-2]|0?[1-9])", r"(?P<d>3[01]|[12]\d|0?[1-9])"
    end = r"(?![\d%]|[./]\d|,\d{3}(?!\d))"
    name, nth = _month_name(), r"(?:st|nd|rd|th)?"
    month_day = rf"(?P<m>{small}) ?月(?: ?(?P<d>{small}) ?日(?!間))?"
    half_day = r"(?P<ap>[AaPp](?:\.[Mm]\.|[Mm]))(?![A-Za-z])"
    minutes = r":(?P<M>[0-5]\d)(?::(?P<S>[0-5]\d)(?:\.\d{1,9})?)?(?!\d)"
    japanese_time = (
        rf"(?P<H>{small}) ?時(?![間的代期給点])(?:(?P<half>半)| ?(?P<M>{small}) ?分(?: ?(?P<S>{small}) ?秒)?)?"
    )
    whole = [
        rf"{alone}{year}(?P<s>[-/.])(?P<m>\d\d?)(?P=s)(?P<d>\d\d?)(?!\d)",
        rf"(?:{era}|{alone}(?P<y>\d{{4}}|[〇一二三四五六七八九]{{4}})) ?年 ?{month_day}",
        rf"{era} ?年",
        rf"(?<![A-Za-z])(?P<era>[RHS])(?P<ey>\d\d?)[./]{month}[./]{day}{end}",
        rf"{alone}(?P<m>{small}) ?月 ?(?P<d>{small}) ?日(?!間)",
        rf"{alone}(?P<a>\d\d?)(?P<s>[-/.])(?P<b>\d\d?)(?P=s)(?P<y>(?:19|20)\d\d|(?<=/)\d\d){end}",
        rf"{alone}(?<![:\d]){day}{nth}(?: of |[ -]){name}(?:\.?,?[ -]{year}{end})?(?! \d\d?\b)",
        rf"\b{name}\.? (?:the )?{day}{nth}{end}(?:,? {year}{end})?",
        rf"\b{name}\.?,? (?:of )?{year}{end}",
        rf"{alone}{year}[-/]{month}(?!-\d){end}",
        rf"{alone}(?<![-/])(?P<m>0[1-9])-(?P<d>[0-3]\d)(?!-\d){end}",
        rf"{alone}(?P<H>\d\d?)(?:{minutes})? ?{half_day}",
        rf"(?P<ap>午前|午後|夕方|夜|朝) ?{japanese_time}",
        rf"(?P<ap>午前|午後) ?(?P<H>\d\d?){minutes}",
        # A zone's offset follows seconds or an ISO date; 09:00-17:00 is a range.
        rf"(?<=\0T)(?P<clock>(?P<H>\d\d){minutes})(?:Z|[-+]\d\d:?\d\d)?",
        rf"{alone}(?<!UTC[-+])(?<!GMT[-+])(?P<clock>(?P<H>[0-2]?\d){minutes})(?:Z|\+\d\d:?\d\d)?",
        rf"{alone}(?=\d|.{{1,3}}時(?:半|.{{1,3}}分)){japanese_time}",
        rf"{alone}(?P<H>\d\d?) o'clock",
    ]
    doubtful = [
        rf"{alone}(?<!/){month}/{day}{end}",
        rf"{alone}(?<!/)(?P<d>1[3-9]|2\d|3[01])/{month}{end}",
        rf"{alone}(?P<m>{small}) ?月",
        rf"{alone}(?<!第){day}日(?![間分後前目]|あたり|当たり|平均|[のに]平均|につき)",
    ]
    return [(re.compile(pattern), pattern in doubtful) for pattern in whole + doubtful]


@cache
def _implied() -> list[re.Pattern[str]]:
    """Spellings that count as dates in a source but not in an answer: 20260801, `year: 2026, month: 8`, a bare May."""
    return [
        re.compile(r"(?<!\d)(?P<y>(?:19|20)\d\d)(?P<m>0[1-9]|1[0-2])(?P<d>[0-3]\d)?(?:\d{4}|\d{6})?(?!\d)"),
        re.compile(r"year\W{1,4}(?P<y>\d{4})\W{1,5}month\W{1,4}(?P<m>\d\d?)(?:\W{1,5}day\W{1,4}(?P<d>\d\d?))?"),
        re.compile(rf"\b{_month_name()}"),
    ]
