"""Tool names that every provider accepts."""

import hashlib
import re
import unicodedata
from collections.abc import Container

_LONGEST = 64
_ACCEPTED = re.compile(r"[A-Za-z_][A-Za-z0-9_-]{0,63}")


def wire_name(name: str, taken: Container[str] = (), stem: str = "tool") -> str:
    """ASCII, at most 64 characters, and not in `taken`. A name that loses anything gets a suffix from its hash."""
    base = name
    if not _ACCEPTED.fullmatch(name):
        plain = unicodedata.normalize("NFKC", name)
        base = re.sub(r"[^A-Za-z0-9_-]+", "_", plain).strip("_-")
        if not base[:1].isalpha():
            base = f"{stem}_{base}".rstrip("_")
        if not plain.isascii() or len(base) > _LONGEST:
            base = f"{base[: _LONGEST - 7]}_{hashlib.sha256(name.encode(errors='replace')).hexdigest()[:6]}"
    unique, count = base, 1
    while unique in taken:
        count += 1
        unique = f"{base[: _LONGEST - len(str(count)) - 1]}_{count}"
    return unique
