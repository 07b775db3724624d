"""Cuts a draft into sentences, table cells and JSON literals, each with the words that say what it is about."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

_SENTENCE_END = re.compile(r"[。！？]|(?<![A-Z])(?<!vs)(?<!approx)(?<!No)(?<!St)[.!?](?= +[*_\"(]*[A-Z])")
_ITEM = re.compile(r"( *)(?:[-*+・●] *|\d{1,3}[.)] +)")
_HEADING = re.compile(r" *(?:(#{1,6}) .*|\*\*[^*]+\*\*[:：]?|【[^】]+】|[■◆].*) *")
_CELL = re.compile(r"(?:[^\\|]|\\.)+")
_LITERAL = re.compile(r'"((?>(?:[^"\\]++|\\.)*))"(\s*:)?|(-?\d[\d.eE+-]*)')
_LONGEST_LABEL = 40


class Passage(NamedTuple):
    start: int
    end: int
    labels: str = ""
    """For a cell or a literal: its row's other cells, or its object's other strings."""
    heading: str = ""
    """For a cell or a literal: its column's heading, or its key."""
    above: tuple[tuple[str, bool], ...] = ()
    """Earlier words that may name its subject, the nearest first. The flag marks those that head it in a list."""


def prose_passages(text: str, question: str) -> Iterator[Passage]:
    from teashi.data.render.markdown import find_tables

    tables = {table.start: table for table in find_tables(text)}
    headings: list[tuple[int, str]] = []  # each with its depth: 1 to 7 for headings, and from 10 for items
    lead_in, previous, table_end = "", question, 0
    for line in re.finditer(r".+", text):
        if line.start() < table_end or not line[0].strip():
            continue
        item, heading = _ITEM.match(line[0]), _HEADING.fullmatch(line[0])
        item = None if heading or line[0].lstrip().startswith("**") else item
        depth = len(heading[1] or "#" * 7) if heading else 10 + len(item[1]) if item else 9
        headings = [(level, words) for level, words in headings if level < depth]
        listed = item is not None or line.start() in tables
        above = [(words, listed) for level, words in reversed(headings)]
        if listed and lead_in:
            above.insert(sum(level > 9 for level, _ in headings), (lead_in, False))
        if table := tables.get(line.start()):
            table_end, previous = table.end, ""
            yield from _cells(text, table.start, table.end, tuple(above))
            continue
        start = line.start() + (item.end() if item else 0)
        previous = "" if item or heading else previous
        for end in [*(found.end() for found in _SENTENCE_END.finditer(text, start, line.end())), line.end()]:
            if sentence := text[start:end].strip():
                yield Passage(start, end, above=(*([(previous, False)] if previous else []), *above))
                previous = sentence
            start = end
        if heading or item:
            headings.append((depth, line[0][item.end() if item else 0 :].strip("#* ")))
        lead_in = lead_in if item else "" if heading else previous
        previous = ""


def json_passages(draft: str) -> Iterator[Passage]:
    """One for each literal but the keys, which come from the schema and claim nothing."""
    try:
        places = list(_places(json.loads(draft, object_pairs_hook=tuple, parse_int=float), "", ""))
    except (ValueError, RecursionError):
        places = []
    literals = [token for token in _LITERAL.finditer(draft) if not token[2]]
    for at, token in enumerate(literals):
        yield Passage(*token.span(3 if token[3] else 1), *(places[at] if len(places) == len(literals) else ()))


def _places(node: Any, labels: str, heading: str) -> Iterator[tuple[str, str]]:
    """The labels and the key of each string and number, in order. An object is a tuple of its pairs."""
    if isinstance(node, tuple):
        strings = [item for _, item in node if isinstance(item, str) and len(item) <= _LONGEST_LABEL]
        strings += [f"{key} {item:.0f}" for key, item in node if key in ("year", "month") and isinstance(item, float)]
        for key, item in node:
            yield from _places(item, " ".join(strings) or labels, f"{heading} {key}".strip() if not strings else key)
    elif isinstance(node, list):
        for item in node:
            yield from _places(item, labels, heading)
    elif isinstance(node, float) or (isinstance(node, str) and len(node) <= _LONGEST_LABEL):
        yield labels.replace(node, "") if isinstance(node, str) else labels, heading
    elif isinstance(node, str):
        yield "", ""


def _cells(text: str, start: int, end: int, above: tuple[tuple[str, bool], ...]) -> Iterator[Passage]:
    lines = []
    for line in re.compile(r".+").finditer(text, start, end):
        lines.append(list(_CELL.finditer(text, line.start() + len(line[0]) - len(line[0].lstrip(" |")), line.end())))
    headings = [cell[0].strip(" *") for cell in lines[0]]
    for cells in lines[2:]:
        words = [cell[0].strip(" *") for cell in cells]
        # What follows a row's figures is a remark on them, and may name other rows.
        figures = (at for at, word in enumerate(words) if at and re.fullmatch(r"[^\w]*[\d,.]+ ?[^\d月年日]{0,4}", word))
        named = next((at for at in figures if not re.fullmatch(r"(?:19|20)\d\d", words[at])), len(words))
        for at, (cell, heading) in enumerate(zip(cells, headings, strict=False)):
            labels = [word for n, word in enumerate(words[:named]) if n != at and len(word) <= _LONGEST_LABEL]
            yield Passage(*cell.span(), " ".join(labels), heading or " ", above)
