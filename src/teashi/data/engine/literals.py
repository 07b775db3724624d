"""Reads the text that a filter or a statement compares with cells."""

import re
import unicodedata
from decimal import Decimal

from teashi.text.labels import clean
from teashi.text.numbers import Written, read_number


def written_number(text: str) -> Written | None:
    """Like `read_number`, but the caller has asked for a number, so 007 is 7 and not a code."""
    found = read_number(re.sub(r"^[0０]+(?=\d)", "", clean(text)))
    return None if found is None or found.code else found


def plain_number(text: str) -> Decimal | None:
    """The number, with a point as its decimal mark unless only a comma can be, as in 1.234,5."""
    found = written_number(text)
    return found and (found.comma if found.point is None else found.point)


def half_width(text: str) -> str:
    """For comparing identifiers, in which Ａ１ is A1 but a1 is not."""
    return unicodedata.normalize("NFKC", clean(text))
