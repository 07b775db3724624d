"""Bytes to text."""

from teashi.errors import DataError

# Left to consider every encoding that it knows, charset_normalizer misreads short cp932 files.
_ENCODINGS = ["utf_8", "utf_16", "cp932", "euc_jp", "cp1252"]


def decode(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # Tables are not prose. By its measure of mess, it would refuse ﾉｰﾄ,▲300 and take UTF-8's ¥1 for EUC-JP.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False)
    # Nor does it rank them well: by the English around it, it would read 田中 as Windows-1252.
    match = min(
        matches, key=lambda m: ("utf_8" not in m.could_be_from_charset, m.chaos - m.multi_byte_usage), default=None
    )
    if match is None:
        raise DataError("This is not text in UTF-8, UTF-16, Shift_JIS, EUC-JP or Windows-1252. Save it as UTF-8.")
    return str(match).removeprefix("\ufeff")
