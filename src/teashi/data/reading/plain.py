"""A fast path for long columns with plain cells, such as 1800: one pattern checks the whole column at once."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from decimal import Decimal
from unicodedata import is_normalized

from teashi.data.reading.columns import DASHES, Column, Rules, read_column
from teashi.data.reading.headings import names_date, names_month
from teashi.text.labels import MAX_LABELS, SPACES, names_identifier

_SAMPLE = 200
# These match all of a column's cells, each followed by a zero byte.
_PLAIN_NUMBERS = re.compile(r"(?>(?:(?:0|-?[1-9][0-9]{0,40}|-0(?=\.[0-9]*[1-9]))(?:\.[0-9]{1,40})?\0)+)")
_PLAIN_MOMENTS = re.compile(r"(?>(?:[12]\d{3}-\d\d-\d\d(?: (?:[01]\d|2[0-3]):\d\d:\d\d(?:\.\d{6})?)?\0)+)", re.ASCII)
_EDGE = SPACES.replace("\0", "")
_UNUSUAL_TEXT = re.compile(rf"\0(?:[{_EDGE}={DASHES.replace('-', '')}-]|(?<=[{_EDGE}]\0))")


def read_plain(name: str, counts: Mapping[str, int], rules: Rules) -> Column | None:
    """What `read_column` would give, or None if the column is not so plain."""
    cells = [cell for cell in counts if cell]
    text, blank = "\0".join(cells) + "\0", dict.fromkeys(counts.keys() & {""})
    if len(cells) <= _SAMPLE or name in rules.types or text.count("\0") != len(cells):
        return None
    if not names_date(name) and _PLAIN_NUMBERS.fullmatch(text):
        if "." not in text:
            return Column("integer", dict(zip(cells, map(int, cells), strict=True)) | blank, [])
        if rules.decimal == "." and re.search(r"\.0*[1-9]", text) and not (names_identifier(name) or names_month(name)):
            return Column("decimal", dict(zip(cells, map(Decimal, cells), strict=True)) | blank, [])
    elif _PLAIN_MOMENTS.fullmatch(text) and ":" in text:
        with suppress(ValueError):
            return Column("datetime", dict(zip(cells, map(datetime.fromisoformat, cells), strict=True)) | blank, [])
    elif len(cells) > MAX_LABELS and not _UNUSUAL_TEXT.search("\0" + text) and is_normalized("NFC", text):
        first = read_column(name, dict.fromkeys(cells[:_SAMPLE], 1), rules)
        if first.type == "text" and not first.doubt:
            return Column("text", dict(zip(cells, cells, strict=True)) | blank, [])
    return None
