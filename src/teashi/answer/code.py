"""Where Markdown holds code, in which neither `{{v1}}` nor a number means what it does in prose."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from teashi.answer.mentions import blank
from teashi.text.fences import find_fences

_DATA = {"csv", "tsv", "json", "text", "txt", "plain", "plaintext", "markdown", "md", "jsonl", "output"}
_PROGRAM = r"(?m)[={};]|\w\((?![^\x00-\x7f])|^ *\$ |--\w|^(?:pip|uv|npm|git|curl|docker|cd|teashi|SELECT) "
_FIGURE = r"[^A-Za-z=(\[/]*|(?:[A-Za-z ]+: )?[^A-Za-z=(\[]*\d ?[A-Za-z]{0,7}"


class Code(NamedTuple):
    start: int
    end: int
    body: str
    language: str | None
    """None for a span within a line."""

    @property
    def holds_data(self) -> bool:
        """Backticks around a figure or a listing of results do not make a program of it."""
        if self.language is None:
            return len(self.body) < 40 and re.fullmatch(_FIGURE, self.body) is not None
        return self.language in _DATA or not (self.language or re.search(_PROGRAM, self.body))


def find_code(text: str) -> list[Code]:
    if "`" not in text and "~~~" not in text:
        return []
    found: list[Code] = []
    at = 0
    for fence in find_fences(text):
        found += [*_spans(text, at, fence.start), Code(fence.start, fence.end, fence.body, fence.language)]
        at = fence.end
    return [*found, *_spans(text, at, len(text))]


def without_programs(text: str) -> str:
    return blank(text, [(code.start, code.end) for code in find_code(text) if not code.holds_data])


def _spans(text: str, start: int, end: int) -> Iterator[Code]:
    for line in re.compile(r".+").finditer(text, start, end):
        runs = list(re.compile(r"(?<!\\)`+").finditer(text, *line.span()))
        closers: dict[int, re.Match[str] | None] = {}
        following: dict[str, re.Match[str]] = {}
        for run in reversed(runs):
            closers[run.start()], following[run[0]] = following.get(run[0]), run
        at = 0
        for run in runs:
            if run.start() >= at and (closer := closers[run.start()]):
                at = closer.end()
                yield Code(run.start(), at, text[run.end() : closer.start()], None)
