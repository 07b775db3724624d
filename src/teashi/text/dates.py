"""Dates as people write them: 2026/8/1, 2026年8月1日, 令和8年8月1日, R8.8.1, 1 Aug 2026, 01/08/2026 14:30."""

import re
import unicodedata
from datetime import UTC, date, datetime, time, timedelta, timezone

from teashi.text.lexicon import ERA_INITIALS, ERAS, MONTH_NUMBERS

ORDERS = ("dmy", "mdy", "ymd")

_ERAS = ERAS | {short[0].lower(): offset for short, offset in (ERAS | ERA_INITIALS).items()}
_ERA = "|".join(_ERAS)
_DAY = "(?:mon|tue|wed|thu|fri|sat|sun)"
_WEEKDAY = re.compile(rf" ?\((?:[月火水木金土日](?:曜日?)?|{_DAY})\)| ?[月火水木金土日]曜日|^{_DAY}[a-z]*,? ")
_TIME = re.compile(
    r"(?:,? |t|(?<=日))(?P<half>午前|午後)? ?(?P<h>\d{1,2})[:時](?P<m>\d{1,2})分?"
    r"(?::?(?P<s>\d\d)(?:[.,](?P<f>\d{1,9}))?秒?)?"
    r" ?(?P<ampm>[ap]m)? ?(?P<zone>z|utc|gmt|jst|\((?:utc|gmt|jst)\)|[+-]\d\d(?::?\d\d)?)?"
    r"(?(zone)(?: ?\([a-z]{3,4}\))?)$"  # in -0500 (EST), the name only repeats the offset
)
_FORMS = [
    re.compile(form)
    for form in (
        r"(?P<y>\d{4}) ?(?P<s>[-/.]) ?(?P<m>\d\d?) ?(?P=s) ?(?P<d>\d\d?)",
        rf"(?:(?P<era>{_ERA}) ?|(?=\d{{4}}))(?P<y>\d{{1,4}}|元) ?年 ?(?P<m>\d\d?) ?月 ?(?P<d>\d\d?) ?日",
        rf"(?P<era>{_ERA}) ?(?P<y>\d\d?|元)(?P<s>[-/.])(?P<m>\d\d?)(?P=s)(?P<d>\d\d?)",
        r"(?P<d>\d\d?)(?:st|nd|rd|th|\.)?[ /-]?(?P<m>[a-z]{3,9})[.,]?[ /-]?(?P<y>\d{4}|(?<=-)\d\d)",
        r"(?P<m>[a-z]{3,9})\.?[ -](?P<d>\d\d?)(?:st|nd|rd|th)?,?[ -](?P<y>\d{4})",
    )
]
_TRIPLE = re.compile(r"(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d?)")
_PERIOD = re.compile(rf"(?:({_ERA}) ?(\d\d?|元)|(\d{{4}}))(?:年|[-/.年](\d\d?)月?|[- ]?q([1-4]))?")

_NAME = r"(?P<name>[a-z]{3,9})\.?"
_PARTIAL = [
    re.compile(form)
    for form in (
        rf"(?P<d>\d\d?)(?:st|nd|rd|th)? {_NAME}",
        rf"{_NAME}(?: (?P<d>\d\d?)(?:st|nd|rd|th)?|,?[ /-](?P<y>\d{{4}})| ?'(?P<short>\d\d))?",
        r"(?P<m>\d\d?)月(?:(?P<d>\d\d?)日|[度分])?",
        r"(?P<m>\d\d?)[-/](?P<y>(?:19|20)\d\d)",
        rf"(?:(?P<era>{_ERA}) ?|(?=19|20))(?P<y>\d{{4}}|(?<!^)\d\d?|元)(?:年|[-/.])(?P<m>\d\d?)(?:月[度分]?)?",
    )
]
_PAIR = re.compile(r"(\d\d?)/(\d\d?)|(\d\d?)-([a-z]{3})|([a-z]{3})-(\d\d?)")


def read_date(text: str, *, expected: bool = False) -> dict[str, date]:
    """What the text means under each order of day, month and year that it allows. Empty if it is no date.

    Forms that could as well be a version or a code (1.2.26, 20260801) count only where a date is `expected`.
    """
    if not 6 <= len(text) <= 60:
        return {}
    text = _WEEKDAY.sub("", " ".join(unicodedata.normalize("NFKC", text).lower().split()))
    clock = _TIME.search(text)
    text = text[: clock.start()].strip() if clock else text
    found: dict[str, date] = {}
    for order, (year, month, day) in _candidates(text, expected or clock is not None).items():
        try:
            found[order] = _at(date(year, month, day), clock) if clock else date(year, month, day)
        except (ValueError, OverflowError):
            continue
    return found


def _candidates(text: str, expected: bool) -> dict[str, tuple[int, int, int]]:
    for form in _FORMS:
        if match := form.fullmatch(text):
            month = int(match["m"]) if match["m"].isdigit() else MONTH_NUMBERS.get(match["m"], 0)
            return dict.fromkeys(ORDERS, (_year(match["y"], match.groupdict().get("era")), month, int(match["d"])))
    if expected and re.fullmatch(r"(?:19|20)\d{6}", text):
        return dict.fromkeys(ORDERS, (int(text[:4]), int(text[4:6]), int(text[6:])))
    if not (match := _TRIPLE.fullmatch(text)):
        return {}
    a, separator, b, c = match.groups()
    if len(c) < 4 and separator != "/" and not expected:
        return {}
    found = {"dmy": (_year(c), int(b), int(a)), "mdy": (_year(c), int(a), int(b))} if len(c) > 1 else {}
    if separator == "." and int(b) <= 12:
        found.pop("mdy", None)  # no country writes 8.1.2026 for the first of August
    return found | {"ymd": (_year(a), int(b), int(c))} if len(a) == 2 and len(c) < 4 else found


def _year(text: str, era: str | None = None) -> int:
    year = 1 if text == "元" else int(text)
    if era:
        return _ERAS[era] + year
    return year if len(text) > 2 else year + (2000 if year < 69 else 1900)  # the POSIX rule


def _at(day: date, clock: re.Match[str]) -> datetime:
    hour, half = int(clock["h"]), clock["half"] or clock["ampm"]
    if half and hour <= 12:
        hour = hour % 12 + 12 * (half in ("午後", "pm"))
    zone = None
    if name := clock["zone"]:
        digits = "0900" if "jst" in name else re.sub(r"\D", "", name).ljust(4, "0")
        offset = timedelta(hours=int(digits[:2]), minutes=int(digits[2:]))
        zone = timezone(-offset if name[0] == "-" else offset) if offset else UTC
    if hour == 24:  # the end of the day, in weather data and timetables
        day, hour = day + timedelta(1), 0
    micro = int((clock["f"] or "")[:6].ljust(6, "0"))
    return datetime.combine(day, time(hour, int(clock["m"]), int(clock["s"] or 0), micro, zone))


def read_partial_date(text: str) -> dict[str, str]:
    """A date with no year, no day or neither, as 08-01, 2026-08 or 08, under each order that it allows."""
    if len(text) > 30:
        return {}
    text = _WEEKDAY.sub("", " ".join(unicodedata.normalize("NFKC", text).lower().split()))
    found: dict[str, tuple[int, int, int]] = {}  # a part that is not given is 0
    if match := _PAIR.fullmatch(text):
        a, b = filter(None, match.groups())
        if a.isdigit() and b.isdigit():
            found = {"mdy": (0, int(a), int(b)), "dmy": (0, int(b), int(a))} if int(a) and int(b) else {}
        else:  # a spreadsheet writes Aug-26 for August 2026, and 26-Aug for the 26th of August
            number, month = (a, MONTH_NUMBERS.get(b, 0)) if a.isdigit() else (b, MONTH_NUMBERS.get(a, 0))
            found = {"dmy" if a.isdigit() else "mdy": (0, month, int(number))}
            found |= {"ymd": (_year(number), month, 0)} if len(number) == 2 else {}
    elif match := next(filter(None, (form.fullmatch(text) for form in _PARTIAL)), None):
        parts = match.groupdict()
        year = _year(written, parts.get("era")) if (written := parts.get("y") or parts.get("short")) else 0
        month = int(parts["m"]) if "m" in parts else MONTH_NUMBERS.get(parts["name"], 0)
        found = dict.fromkeys(ORDERS, (year, month, int(parts.get("d") or 0)))
    return {
        order: "-".join(f"{part:02}" for part in parts if part)
        for order, parts in found.items()
        if 1 <= parts[1] <= 12 and parts[2] <= 31
    }


def read_period(text: str) -> tuple[date, date] | None:
    """The first day of a year, quarter or month (2026, 2026-Q3, 2026年8月), and the first day after it."""
    match = _PERIOD.fullmatch(unicodedata.normalize("NFKC", text).lower().strip())
    if match is None:
        return None
    era, era_year, year, month, quarter = match.groups()
    first, length = (int(month), 1) if month else (3 * int(quarter) - 2, 3) if quarter else (1, 12)
    try:
        start = date(_year(era_year or year, era), first, 1)
        return start, date(start.year + (first - 1 + length) // 12, (first - 1 + length) % 12 + 1, 1)
    except ValueError:
        return None
