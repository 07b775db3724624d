"""Tables that a user pasted into a message."""

import csv
import re
from itertools import takewhile

from teashi.data.dates import read_date
from teashi.data.markdown import find_tables
from teashi.data.numbers import read_number

_SEPARATORS = "\t,;|"
_FENCE = re.compile(r"^[ \t]*(`{3,}|~{3,})[ \t]*([^\s`]*)[^\n`]*\n(.*?)(?:^[ \t]*\1[`~]*[ \t\r]*$|\Z)", re.M | re.S)
_TABLE_LANGUAGES = {"", "csv", "tsv", "text", "txt", "plain", "plaintext", "markdown", "md"}
# A line, and with it the lines that a quoted cell runs on to.
_RECORD = re.compile(r'((?:(?<![^\t,;|\r\n])"(?:[^"]|""){0,2000}+"(?![^\t,;|\r\n])|[^\r\n])*+)(?:\r\n|\r|\n|$)')
_SENTENCE = re.compile(r"[。！？]|[.?!:：]$|(?:して|えて|さい|ます|です)$|\w[.?!] [A-Z]")
_NOT_A_NAME = re.compile(r"[{}=]|^(?:[-*>]|\d+[.)]) |^\[[^\]]*$|\([^)]*$|^(?:import|from \S+ import|select) ")
_THOUSANDS = re.compile(r"(?:[^\x00-\x7f]|[ $])\d{1,3},\d{3}[^\d,]")  # a number in running text
_STUB = re.compile(r"(?=.*\d)[!-~]+")  # what is left of a row that was cut short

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
    matches = list(_RECORD.finditer(text, start, end))
    lines = [match[1] for match in matches]
    spans, i = [], 0
    while i < len(lines) - 1:
        separator = next((separator for separator in _SEPARATORS if _starts_table(lines, i, separator)), None)
        if separator:
            first, i = matches[i].start(), _last_row(lines, i, separator)
            spans.append((first, matches[i].end(1), text[first : matches[i].end(1)]))
        i += 1
    return spans


def _starts_table(lines: list[str], i: int, separator: str) -> bool:
    """Whether a line of names has rows of the same width below it."""
    if separator not in lines[i] or not _is_header(lines[i], header := _cells(lines[i], separator)):
        return False
    below = list(takewhile(lambda line: separator in line, filter(str.strip, lines[i + 1 : i + 12])))
    if not below or (_is_spaced(lines[i], separator) and not _is_spaced(below[0], separator)):
        return False
    rows = [_cells(line, separator) for line in below if not _is_prose(line, lines[i], separator)]
    fitting = [row for row in rows if len(row) == len(header)]
    if not rows or (len(rows[0]) != len(header) and not _has_value(rows[0]) and 2 * len(fitting) < len(rows)):
        return False
    # Sentences have commas too, so rows without a number or a date must be more to convince.
    return any(map(_has_value, fitting)) or len(fitting) >= (3 if _is_spaced(lines[i], separator) else 2)


def _last_row(lines: list[str], first: int, separator: str) -> int:
    """A faulty row stays in its table, so that reading the table reports it."""
    header, last, has_values = _cells(lines[first], separator), first, False
    for i in range(first + 1, len(lines)):
        line, row, beside = lines[i], _cells(lines[i], separator), i == last + 1
        if not line.strip():
            continue
        if len(row) > 1 and not _is_prose(line, lines[first], separator):
            new_table = has_values and not _has_value(row) and row != header
            if not beside and (len(row) != len(header) or new_table) and last > first:
                break
            has_values = has_values or _has_value(row)
        elif not (beside and (_STUB.fullmatch(line.strip()) or _is_row(lines[i + 1 : i + 2], header, separator))):
            break
        last = i
    return last


def _is_row(lines: list[str], header: list[str], separator: str) -> bool:
    return any(len(row := _cells(line, separator)) == len(header) and _has_value(row) for line in lines)


def _cells(line: str, separator: str) -> list[str]:
    try:
        return [cell.strip() for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])]
    except csv.Error:
        return line.split(separator)


def _is_header(line: str, cells: list[str]) -> bool:
    names = [cell.removesuffix("No.") for cell in cells if cell]
    if len(names) < 2 or _THOUSANDS.search(line) or all(_has_value([name]) for name in names):
        return False
    return not any(len(n) > 60 or n.count(" ") > 5 or _SENTENCE.search(n) or _NOT_A_NAME.search(n) for n in names)


def _is_spaced(line: str, separator: str) -> bool:
    return separator != "\t" and line.count(f"{separator} ") >= line.rstrip().count(separator) > 0


def _is_prose(line: str, header: str, separator: str) -> bool:
    row, width = _cells(line, separator), len(_cells(header, separator))
    if len(row) == width and (_has_value(row) or not _is_spaced(line, separator)) and not _THOUSANDS.search(line):
        return False
    out_of_style = _is_spaced(line, separator) and not _is_spaced(header, separator)
    return (out_of_style or _SENTENCE.search(line.strip()) is not None) and not (len(row) > 2 and _has_value(row))


def _has_value(cells: list[str]) -> bool:
    return any(read_number(cell) or read_date(cell) for cell in cells)
