"""Tables that a user pasted into a message."""

import csv
import re
from collections import Counter
from itertools import takewhile

from teashi.data.render.markdown import find_tables
from teashi.text.dates import read_date
from teashi.text.fences import find_fences
from teashi.text.numbers import read_number

_SEPARATORS = "\t,;|，"
_TABLE_LANGUAGES = {"", "csv", "tsv", "text", "txt", "plain", "plaintext", "markdown", "md"}
# A line, and with it the lines that a quoted cell runs on to.
_RECORD = re.compile(
    r'((?>(?:(?<![^\t,;|\r\n])"(?!""[\r\n])(?>(?:[^"]|""){0,2000})"(?![^\t,;|\r\n])|[^"\r\n]++|")*))(?:\r\n|\r|\n|$)'
)
_SENTENCE = re.compile(r"[。！？]|[.?!:：]$|(?:して|えて|さい|ます|です)$|\w[.?!] [A-Z]")
_NOT_A_NAME = re.compile(r"[{}=]|^(?:[-*>]|\d+[.)]) |^\[[^\]]*$|\([^)]*$|^(?:import|from \S+ import|select|SELECT) ")
_THOUSANDS = re.compile(r"(?:[^\x00-\x7f]|[ $])\d{1,3},\d{3}[^\d,]")  # a number in running text
_STUB = re.compile(r"(?=.*\d)[!-~]+")  # what is left of a row that was cut short
# Words before the header, on its line.
_LEAD_IN = re.compile(r"[^\t]{0,1000}(?:[。！？]|：(?![^（(]{0,20}[）)])|\w \w{1,30}[:.?!] ) *(?=[^\s,;|，])")
_REQUEST = re.compile(r"[にをでの][一-鿿]{2}|\w [a-z]+ \w")  # words of a sentence, unlike a row that was cut short
_SHORT = 2000  # characters: a longer block is always taken for a table

Span = tuple[int, int, str]


def split_pasted(text: str, *, keep_doubtful: bool = False) -> tuple[str, list[str]]:
    """The user's words, and the text of each CSV, TSV or Markdown table among them.

    With `keep_doubtful`, a few lines that may as well be prose or code also stay among the words.
    """
    spans: list[Span] = []
    position = 0
    for fence in find_fences(text):
        spans += _tables(text, position, fence.start)
        start = min(text.find("\n", fence.start) + 1 or fence.end, fence.end)
        within, body = (start, start + len(fence.body)), fence.body.strip("\r\n")
        inside = _tables(text, *within) if fence.language in _TABLE_LANGUAGES else []
        declared = fence.language in ("csv", "tsv") and "\n" in body
        if declared or (inside and not _SENTENCE.search(_around(text, *within, inside))):
            inside = [(fence.start, fence.end, body)]
        spans += inside
        position = fence.end
    spans += _tables(text, position, len(text))
    taken = [span for span in spans if not (keep_doubtful and _is_doubtful(span[2]))]
    return _around(text, 0, len(text), taken) if taken else text, [table for _, _, table in spans]


def _around(text: str, start: int, end: int, spans: list[Span]) -> str:
    edges = [start, *(edge for span in spans for edge in span[:2]), end]
    words = (text[left:right].strip() for left, right in zip(edges[::2], edges[1::2], strict=True))
    return "\n\n".join(filter(None, words))


def _is_doubtful(block: str) -> bool:
    if len(block) > _SHORT or find_tables(block):
        return False
    header, *lines = filter(str.strip, block.splitlines())
    separator = max(_SEPARATORS, key=header.count)
    plain = not _is_spaced(header, separator) and not _has_value(_cells(header, separator))
    return len(lines) < 20 and not (
        _is_typed([_cells(line, separator) for line in lines]) and (plain or len(lines) > 5)
    )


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
        line, lead = lines[i], _LEAD_IN.match(lines[i])
        if lead and any(_heads_values(line[lead.end() :], lines[i + 1 : i + 3], each) for each in _SEPARATORS):
            lines[i] = line[lead.end() :]
        separator = next((separator for separator in _SEPARATORS if _starts_table(lines, i, separator)), None)
        if separator:
            first, i = matches[i].end(1) - len(lines[i]), _last_row(lines, i, separator)
            spans.append((first, matches[i].end(1), text[first : matches[i].end(1)]))
        i += 1
    return spans


def _starts_table(lines: list[str], i: int, separator: str) -> bool:
    """Whether a line of names has rows of the same width below it."""
    if _heads_values(lines[i], lines[i + 1 : i + 3], separator):
        return True
    if separator not in lines[i] or not _is_header(lines[i], header := _cells(lines[i], separator)):
        return False
    below = list(takewhile(lambda line: separator in line, filter(str.strip, lines[i + 1 : i + 12])))
    if not below or (_is_spaced(lines[i], separator) and not _is_spaced(below[0], separator)):
        return False
    rows = [_cells(line, separator) for line in below if not _is_prose(line, lines[i], separator)]
    fitting = [row for row in rows if len(row) == len(header)]
    if not rows or (len(rows[0]) != len(header) and not _has_value(rows[0]) and 2 * len(fitting) < len(rows)):
        return False
    # Sentences have commas too, so more rows are needed if there is no column of numbers or dates.
    if _is_spaced(lines[i], separator) and not _is_typed(fitting):
        return len(fitting) >= 3 and (len(header) > 3 or not any(" " in name for name in header))
    return any(map(_has_value, fitting)) or len(fitting) >= 2


def _heads_values(line: str, below: list[str], separator: str) -> bool:
    """Whether the line heads two rows that are plainly data. It may then have names like "Paid?" or "Qty."."""
    if separator not in line or len(below) < 2 or _is_spaced(line, separator) or _THOUSANDS.search(line):
        return False
    header, rows = _cells(line, separator), [_cells(row, separator) for row in below]
    fits = all(len(row) == len(header) for row in rows) and not any(map(_NOT_A_NAME.search, header))
    return fits and len(header) > 1 and all(header) and not _has_value(header) and _is_typed(rows)


def _last_row(lines: list[str], first: int, separator: str) -> int:
    """The index of the table's last line. A faulty row is included, so that reading the table reports it."""
    header, last, has_values = _cells(lines[first], separator), first, False
    for i in range(first + 1, len(lines)):
        line, beside = lines[i], i == last + 1
        tight = line.count(separator) == len(header) - 1 and f"{separator} " not in line
        if beside and has_values and tight and not _SENTENCE.search(line[-3:]):
            last = i  # the fast path, which nearly every row takes without being parsed
            continue
        if not line.strip():
            continue
        row = _cells(line, separator)
        asks = len(row) != len(header) and _REQUEST.search(line) and not re.search(r"\d", line)
        if asks and has_values and not _is_row(lines[i + 1 : i + 2], header, separator):
            break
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
    """Whether a space follows every separator, as in a sentence."""
    return separator != "\t" and line.count(f"{separator} ") >= line.rstrip().count(separator) > 0


def _is_prose(line: str, header: str, separator: str) -> bool:
    row, width = _cells(line, separator), len(_cells(header, separator))
    if len(row) == width and (_has_value(row) or not _is_spaced(line, separator)) and not _THOUSANDS.search(line):
        return False
    out_of_style = _is_spaced(line, separator) and not _is_spaced(header, separator)
    return (out_of_style or _SENTENCE.search(line.strip()) is not None) and not (len(row) > 2 and _has_value(row))


def _is_typed(rows: list[list[str]]) -> bool:
    """Whether some column is nearly all numbers or dates."""
    counts = Counter(j for row in rows for j, cell in enumerate(row) if _has_value([cell]))
    return 4 * max(counts.values(), default=0) >= 3 * len(rows) > 0


def _has_value(cells: list[str]) -> bool:
    return any(read_number(cell) or read_date(cell) for cell in cells)
