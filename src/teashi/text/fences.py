"""Fenced code blocks in Markdown."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_MARKER = re.compile(r"(?m)^[ \t>]*+(`{3,}+(?!.*`)|~{3,}+)[ \t]*+(\S*+).*\n?")


class Fence(NamedTuple):
    """A block at `text[start:end]`, from the start of its opening line to the end of its closing marker."""

    start: int
    end: int
    language: str
    """In lower case, and empty if none is named."""
    body: str
    closed: bool
    """A block that is never closed runs to the end of the text."""


def find_fences(text: str) -> Iterator[Fence]:
    """The blocks in order, in linear time. A block is closed by a bare marker at least as long as its opening one."""
    if "```" not in text and "~~~" not in text:
        return
    opening: re.Match[str] | None = None
    for line in _MARKER.finditer(text):
        if opening is None:
            opening = line
        elif line[1].startswith(opening[1]) and not line[2]:
            yield Fence(opening.start(), line.end(1), opening[2].lower(), text[opening.end() : line.start()], True)
            opening = None
    if opening:
        yield Fence(opening.start(), len(text), opening[2].lower(), text[opening.end() :], False)
