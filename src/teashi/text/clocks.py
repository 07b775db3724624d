"""Times of day and durations as people write them: 9:05, 9:05 PM, 午後3時, 1時間30分, 1h 30m, 2:08.55."""

import re
import unicodedata

_SIXTY = r"[0-5]?\d"
_FRACTION = r"(?:\.\d{1,6})?"
_CANONICAL = re.compile(rf"-?\d{{1,9}}:[0-5]\d(?::[0-5]\d{_FRACTION})?", re.ASCII)
_TIME = re.compile(
    r"(?P<before>午前|午後|[ap]m)? ?(?P<h>\d\d?)"
    rf"(?::(?P<m>[0-5]\d)(?::(?P<s>[0-5]\d))?|時(?:(?P<km>{_SIXTY})分(?:(?P<ks>{_SIXTY})秒)?|(?P<half>半))?|(?= ?[ap]))"
    r" ?(?P<after>[ap]\.?m\.?)?",
    re.ASCII,
)
_LAP = re.compile(r"(\d{1,6}):([0-5]\d\.\d{1,6})", re.ASCII)
_SPAN = re.compile(
    r"(?:(\d{1,6}) ?(?:時間|h|hrs?|hours?) ?)?"
    # Alone, 30m may be metres or millions, and 90s a decade.
    r"(?:(\d{1,6}) ?(?:分|mins?|minutes?|(?<=[hrs ]\d)m|(?<=[hrs ]\d\d)m|m(?= ?\d)) ?)?"
    r"(?:(\d{1,6}) ?(?:秒|secs?|seconds?|(?<=[mn ]\d)s|(?<=[mn ]\d\d)s))?",
    re.ASCII,
)


def read_clock(text: str) -> tuple[str, bool] | None:
    """The text as H:MM or H:MM:SS, and whether it can only be a duration."""
    if len(text) > 40:
        return None
    text = unicodedata.normalize("NFKC", text).lower()
    if _CANONICAL.fullmatch(text):
        return text, not 0 <= int(text.partition(":")[0]) < 24 or text[0] == "-"
    if match := _TIME.fullmatch(text):
        hour, half = int(match["h"]), match["before"] or match["after"]
        if half and hour <= 12:
            hour = hour % 12 + 12 * (half[0] == "p" or half == "午後")
        minute, second = int(match["m"] or match["km"] or (30 if match["half"] else 0)), match["s"] or match["ks"]
        return f"{hour}:{minute:02}" + (f":{int(second):02}" if second else ""), hour >= 24
    if match := _LAP.fullmatch(text):
        return f"{int(match[1]) // 60}:{int(match[1]) % 60:02}:{match[2]}", True
    if text and (match := _SPAN.fullmatch(text)):
        hours, minutes, seconds = (int(part or 0) for part in match.groups())
        minutes += 60 * hours + seconds // 60
        return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds % 60:02}" if match[3] else ""), True
    return None
