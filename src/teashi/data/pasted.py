"""Tables that a user pasted into a message."""

import csv
import re

from teashi.data.dates import read_date
from teashi.data.markdown import find_tables
from teashi.data.numbers import read_number

_SEPARATORS = "\t,;|"
_FENCE = re.compile(r"^[ \t]*(`{3,}|~{3,})[ \t]*([^\s`]*)[^\n`]*\n(.*?)(?:^[ \t]*\1[`~]*[ \t\r]*$|\Z)", re.M | re.S)
_TABLE_LANGUAGES = {"", "csv", "tsv", "text", "txt", "plain", "plaintext", "markdown", "md"}
_SENTENCE = re.compile(r"[。！？]|[.?!:：]$|ください|\w[.?!] [A-Z]")
_NOT_A_NAME = re.compile(r"[{}=]|^\s*(?:[-*>]|\d+[.)]) |^\s*\[.*[^\]]$|\([^)]*$")

Span = tuple[int, int, str]


def split_pasted(text: str) -> tuple[str, list[str]]:
    """The user's words, and the text of each CSV, TSV or Markdown table among them."""
    spans: list[Span] = []
    position = 0
    for fence in _FENCE.finditer(text):
        spans += _tables(text, position, fence.start())
        language, body = fence[2].lower(), fence[3].strip("\r\n")
        declared = language in ("csv", "tsv") and "\n" in body
        if declared or (language in _TABLE_LANGUAGES and _tables(body, 0, len(body))):
            spans.append((fence.start(), fence.end(), body))
        position = fence.end()
    spans += _tables(text, position, len(text))
    if not spans:
        return text, []
    edges = [0, *(edge for start, end, _ in spans for edge in (start, end)), len(text)]
    words = (text[start:end].strip() for start, end in zip(edges[::2], edges[1::2], strict=True))
    return "\n\n".join(filter(None, words)), [table for _, _, table in spans]


def _tables(text: str, start: int, end: int) -> list[Span]:
    spans, position = [], start
    for found in find_tables(text[start:end]):
        spans += _delimited(text, position, start + found.start)
        position = start + found.end
        if found.cells:
            spans.append((start + found.start, position, text[start + found.start : position]))
    return spans + _delimited(text, position, end)


def _delimited(text: str, start: int, end: int) -> list[Span]:
    matches = list(re.compile(r"([^\r\n]*)(?:\r\n|\r|\n|$)").finditer(text, start, end))
    lines = [match[1] for match in matches]
    spans, i = [], 0
    while i < len(lines) - 1:
        last = next((n for separator in _SEPARATORS if (n := _block_end(lines, i, separator))), None)
        if last:
            first, stop = matches[i].start(), matches[last].end(1)
            spans.append((first, stop, text[first:stop]))
        i = (last or i) + 1
    return spans


def _block_end(lines: list[str], first: int, separator: str) -> int | None:
    """The last line of the table whose header is at `first`, if there is one."""
    if separator not in lines[first] or not _is_header(header := _cells(lines[first], separator)):
        return None
    width = len(header)
    nearby = [_cells(line, separator) for line in lines[first + 1 : first + 9] if line.strip()]
    fitting = [row for row in nearby if len(row) == width]
    following = _cells(lines[first + 1], separator)
    if not fitting or (len(following) != width and (_is_header(following) or not lines[first + 1].strip())):
        if not (fitting and not lines[first + 1].strip() and _has_value(nearby[0]) and len(nearby[0]) == width):
            return None
    if _is_header(following) and not _has_value(following) and any(map(_has_value, fitting)):
        # Of two lines that could be the header, one with a phrase in it is the user's own sentence.
        if separator == "," and ", " in lines[first] and ", " not in lines[first + 1]:
            return None
    spaced = separator != "\t" and f"{separator} " in lines[first]
    plain = [row for row in fitting if not any(_SENTENCE.search(cell) for cell in row)]
    if not any(map(_has_value, plain if spaced else fitting)) and len(plain) < (3 if spaced else 2):
        return None
    last, i, quoted = first, first + 1, False
    while i < len(lines):
        row = _cells(lines[i], separator)
        beside = i == last + 1
        if quoted:
            last = i
        elif len(row) > 1 and beside and (len(row) == width or not _is_prose(lines[i], row)):
            if not (_is_prose(lines[i], row) and not _has_value(row) and _is_last(lines, i) and plain == fitting[:-1]):
                last = i
        elif len(row) == width and _continues(lines, last, i, separator, header):
            last = i
        elif lines[i].strip() and (not beside or _is_last(lines, i)):
            # What is left of a row that lost its separators stays, so that reading reports it.
            stub = beside and re.fullmatch(r"[!-~]*\d[!-~]*", lines[i].strip())
            return i if stub else last
        if last == i and lines[i].count('"') % 2:
            quoted = not quoted and re.search(rf'(?:^|\{separator}) *"', lines[i]) is not None
        i += 1
    return last


def _continues(lines: list[str], last: int, i: int, separator: str, header: list[str]) -> bool:
    """Whether a row after a gap or a broken row belongs to the same table."""
    row = _cells(lines[i], separator)
    if row == header or _has_value(row):
        return not _is_prose(lines[i], row) or _SENTENCE.search(lines[last]) is not None
    return not _is_prose(lines[i], row) and not _has_value(_cells(lines[last], separator))


def _is_last(lines: list[str], i: int) -> bool:
    return i + 1 == len(lines) or not lines[i + 1].strip()


def _cells(line: str, separator: str) -> list[str]:
    try:
        return [cell.strip() for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])]
    except csv.Error:
        return line.split(separator)


def _is_header(cells: list[str]) -> bool:
    names = [cell for cell in cells if cell]
    wordy = any(len(name) > 60 or name.count(" ") > 4 or _SENTENCE.search(name.removesuffix("No.")) for name in names)
    return len(names) > 1 and not wordy and not any(map(_NOT_A_NAME.search, names)) and not all(map(_is_value, names))


def _is_prose(line: str, cells: list[str]) -> bool:
    return _SENTENCE.search(line.strip()) is not None and not (len(cells) > 2 and _has_value(cells))


def _has_value(cells: list[str]) -> bool:
    return any(map(_is_value, cells))


def _is_value(cell: str) -> bool:
    return bool(read_number(cell) or read_date(cell))
