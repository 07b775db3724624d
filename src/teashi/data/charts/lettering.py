"""Fitting labels into a picture, so that no two different ones come to look the same."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from os.path import commonprefix

from teashi.text.labels import shorten

FONT_SIZE = 12
_LONGEST = 400
# A line may break after a space or hyphen, and between wide characters unless the next is closing punctuation.
_WORD = re.compile(r"(?:[^\s\-\u2e80-\U0010ffff]+-?|.)[、。）」ー]*\s*")


def width_of(text: str, size: float = FONT_SIZE) -> float:
    """In pixels, a little generously, since the reader's font is not known."""
    return size * sum(map(_ems, text))


def _ems(character: str) -> float:
    if unicodedata.east_asian_width(character) in "WFA":
        return 1
    return 0.3 if character in " ,.:" else 0.7 if character.isupper() else 0.57


def drawable(text: str) -> str:
    """One line, without the control characters that XML cannot hold."""
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())


def wrap(text: str, room: float, size: float = FONT_SIZE) -> list[str]:
    lines = [""]
    for word in _WORD.findall(drawable(text)):
        for piece in [word] if width_of(word.rstrip(), size) <= room else word:
            if lines[-1] and width_of((lines[-1] + piece).rstrip(), size) > room:
                lines.append("")
            lines[-1] += piece
    return [line.strip() for line in lines]


def fit(labels: Sequence[str], room: float, most_lines: int) -> list[list[str]]:
    """Each label as a few lines. A long one loses its end, or its middle if only the end tells it from another."""
    shared = dict.fromkeys(labels, 0)
    for pair in pairwise(sorted(shared)):
        for label in pair:
            shared[label] = max(shared[label], len(commonprefix(pair)))  # noqa: RUF071 (these are not paths)
    fitted = [_fit(label, shared[label], room, most_lines) for label in labels]
    counts = Counter(fitted)
    return [[*lines[:-1], f"{lines[-1]} #{n}"] if counts[lines] > 1 else [*lines] for n, lines in enumerate(fitted, 1)]


def _fit(label: str, shared: int, room: float, most_lines: int) -> tuple[str, ...]:
    def shortened(kept: int) -> str:
        if kept == len(label) or shared < kept - 6:
            return shorten(label, kept)
        head = kept // 2
        start = min(max(head, shared - 2), len(label) - (kept - head))
        return f"{label[:head]}…{shorten(label[start:], kept - head)}"

    kept = min(len(label), _LONGEST)
    while len(lines := wrap(shortened(kept), room)) > most_lines and kept > 4:
        kept = min(kept - 1, kept * 9 // 10)
    return tuple(lines)
