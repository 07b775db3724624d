"""Bytes to text."""

import re
from typing import NamedTuple

from teashi.errors import DataError

_ENCODINGS = ["utf_8", "utf_16", "cp932", "euc_jp", "cp1252"]
_FOREIGN_WORD = re.compile(r"[A-Za-z]{0,10}[^\0-\x7f][^\0-/:-@]{0,15}")


class Decoded(NamedTuple):
    text: str
    note: str = ""  # says so when the encoding is a guess


def decode(data: bytes) -> str:
    return decode_noting(data).text


def decode_noting(data: bytes, encoding: str | None = None) -> Decoded:
    if encoding:
        try:
            return Decoded(data.decode(encoding).removeprefix("\ufeff"))
        except (UnicodeError, LookupError) as error:
            raise DataError(f'It is not text in {encoding}: {error}. Pass encoding="..." with another name.') from None
    from charset_normalizer import from_bytes

    # The library scores a sample as prose, and by that score a table in UTF-8 can lose to Windows-1252. A sample of
    # one byte gives equal scores, so it takes UTF-8 if that is valid, and then the Japanese encodings.
    match = from_bytes(
        data, steps=1, chunk_size=1, threshold=100, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    ).best()
    if match is None:
        raise DataError(
            "This is not text in UTF-8, UTF-16, Shift_JIS, EUC-JP or Windows-1252. "
            'Save it as UTF-8, or pass encoding="..." with its name.'
        )
    text = str(match).removeprefix("\ufeff")
    word = None if match.encoding.startswith("utf") else _FOREIGN_WORD.search(text)
    if word is None:
        return Decoded(text)
    other = "cp932" if match.encoding == "cp1252" else "cp1252"
    return Decoded(
        text,
        f'The encoding was guessed to be {match.encoding}, which gives "{word[0]}". '
        f'If that is garbled, pass encoding="{other}" or another.',
    )
