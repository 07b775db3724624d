"""Letters at places on a page, put together as lines, phrases and the text of a cell."""

import re
from itertools import pairwise
from typing import TypeAlias
from unicodedata import bidirectional

from teashi.data.documents.formats.pdf_page import Letter

Line: TypeAlias = list[Letter]

_APART = 0.6  # of a letter's height: a gap wider than any space between words
_FIGURE = re.compile(r"[-+−△▲(（$¥￥€£※*\s]*\d[^ ]*(?: ?\D{1,3})?")
_DIGIT = re.compile(r"\d")


def lines_of(letters: list[Letter]) -> list[Line]:
    lines: list[Line] = []
    first = None
    for letter in sorted(letters, key=lambda letter: letter.middle):
        if first is None or letter.middle - first.middle > max(letter.height, first.height) / 2:
            lines.append([])
            first = letter
        lines[-1].append(letter)
    return [sorted(line, key=lambda letter: letter.left) for line in lines]


def phrases_of(line: Line) -> list[Line]:
    """The line, cut where a gap is wider than a space."""
    phrases = [[line[0]]]
    for before, letter in pairwise(line):
        if letter.left - before.right > _APART * letter.height:
            phrases.append([])
        phrases[-1].append(letter)
    return phrases


def is_figure(line: Line) -> bool:
    """Whether it is one number, with any sign or short unit."""
    return _FIGURE.fullmatch(spelled(line)) is not None


def spelled(line: Line) -> str:
    if any(letter.text >= "\u0590" and bidirectional(letter.text) in ("R", "AL") for letter in line):
        return "".join(" " * each.spaced + each.text for each in sorted(line, key=lambda each: each.order)).strip()
    text = line[0].text
    for before, letter in pairwise(line):
        gap, after_digit = (letter.left - before.right) / max(letter.height, 1), before.text.isdigit()
        digits = after_digit and letter.text.isdigit()
        if digits and letter.height < 0.85 * before.height and letter.middle < before.middle:
            text += "^"  # a footnote's number, which would otherwise be one more digit
        elif digits and gap > _APART:
            text += "\n"  # two numbers, which a space would join as in 12 345
        elif gap > 0.25 or (letter.spaced and gap > 0.05 and not (after_digit and letter.text in ".,")):
            text += " "
        text += letter.text
    # PDFium gives a rare kanji as two halves.
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def joined(lines: list[Line]) -> str:
    """Japanese wraps with no space, so its lines are joined, unless each has a number of its own."""
    texts = list(map(spelled, lines))
    text = texts[0]
    for before, line in pairwise(texts):
        wraps = max(before[-1], line[0]) >= "\u3000" and not (_DIGIT.search(before) and _DIGIT.search(line))
        text += line if wraps else f"\n{line}"
    return text
