"""Text with one row to a line: CSV, TSV and their kin, and Markdown tables."""

import csv
import math
import re
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice

from teashi.data.reading.options import Options
from teashi.data.reading.rows import HEAD, Record
from teashi.data.render.markdown import is_rule, split_row
from teashi.errors import DataError
from teashi.text.labels import SPACES
from teashi.text.numbers import read_number

SEPARATORS = "\t;|,，"  # in order of preference: a comma is the likeliest to be part of a value
MARKDOWN = "markdown"

_FENCE = re.compile(r"\s*(?:```|~~~)[\w-]*\s*")
_DECLARATION = re.compile(r'"?sep=(.)"?[\s,;]*', re.IGNORECASE)  # Excel's
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_ESCAPE = re.compile(r'\\(["\\])')
_QUOTED = re.compile(r'"[^"]*"')
_STRAY = "In such lines, a quote was read as an ordinary character."
_TITLES = 40  # lines that may come before a Markdown table's header


def delimited_records(
    lines: Callable[[], Iterable[str]], options: Options, notes: list[str], *, backslashes: bool
) -> tuple[Callable[[], Iterator[Record]], str]:
    """A function that reads the rows afresh, and their separator.

    `backslashes` says whether the file has a backslash before a quote anywhere.
    """
    head = list(islice(lines(), HEAD))
    if 8 * len(_CONTROL.findall(start := "".join(head)[:4096])) > len(start):
        remedy = 'Save it as UTF-8, or pass encoding="utf-16-le".'
        raise DataError(f"It is binary, or UTF-16 without a byte order mark. {remedy}")
    separator = options.separator or find_separator(list(_unescaped(head)) if backslashes else head)
    escaped = backslashes and separator != MARKDOWN
    escaped = escaped and _raggedness(_unescaped(lines()), separator) < _raggedness(lines(), separator)
    if escaped:
        notes.append('A backslash before a quote was read as an escape: \\" is a quote.')

    def records() -> Iterator[Record]:
        return split_lines(_unescaped(lines()) if escaped else lines(), separator, None if options.strict else notes)

    return records, separator


def _unescaped(lines: Iterable[str]) -> Iterator[str]:
    return (_ESCAPE.sub(lambda match: '""' if match[1] == '"' else "\\", line) for line in lines)


def _raggedness(lines: Iterable[str], separator: str) -> float:
    """How many different lengths the rows have. It is infinite if a quote is out of place."""
    try:
        return len(set(map(len, csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))))
    except csv.Error:
        return math.inf


def find_separator(lines: list[str]) -> str:
    if lines and (declared := _DECLARATION.fullmatch(lines[0])) and declared[1] != '"':
        return declared[1]
    if any(is_rule(line) for line in lines[1:_TITLES]):
        return MARKDOWN
    scores = {separator: _score(lines, separator) for separator in SEPARATORS}
    best = max(scores, key=scores.__getitem__)
    if scores[best] > (0, 0):
        return best
    rows = [line.split() for line in lines if line.strip()]
    aligned = len({len(row) for row in rows}) == 1 and len(rows) > 1 and len(rows[0]) > 1
    return " " if aligned and any(all(map(read_number, column[1:])) for column in zip(*rows, strict=True)) else ","


def _score(lines: list[str], separator: str) -> tuple[int, int]:
    """How many rows the separator splits into the same number of cells, and how many it splits at all."""
    widths: list[int] = []
    with suppress(DataError):  # the lines may end inside quotes; a real fault is met again when the rows are read
        widths.extend(len(row) for _, row in split_lines(lines, separator) if "".join(row).strip(SPACES))
    split = [width for width in widths if width > 1]
    if not split or (widths[0] == 1 and (len(split) < 2 or 2 * len(split) <= len(widths) - widths.index(split[0]))):
        return 0, 0
    return Counter(split).most_common(1)[0][1], len(split)


def split_lines(lines: Iterable[str], separator: str, notes: list[str] | None = None) -> Iterator[Record]:
    """Each row, with the line on which it starts. Given `notes`, a quote that is never closed is noted, not refused."""
    if separator == MARKDOWN:
        for number, line in enumerate(lines, 1):
            yield number, [] if is_rule(line) or _FENCE.fullmatch(line) else split_row(line)
        return
    # `taken` holds the lines of the current row. If its quote is never closed, all but the first are read `again`.
    rest, again, taken = iter(lines), deque[str](), list[str]()

    def remembered() -> Iterator[str]:
        while (line := again.popleft() if again else next(rest, None)) is not None:
            taken.append(line)
            yield line.strip() if separator == " " else line

    start = 1
    while True:
        try:
            for row in csv.reader(remembered(), delimiter=separator, skipinitialspace=True, strict=True):
                last = taken[-1]
                ignored = (len(row) == 1 and _FENCE.fullmatch(last)) or (start == 1 and _DECLARATION.fullmatch(last))
                yield start, [] if ignored else row
                start += len(taken)
                taken.clear()
            return
        except csv.Error as error:
            first = taken[0]
            if "field limit" in str(error) and (notes is None or len(first) > csv.field_size_limit()):
                limit = f"a cell is longer than {csv.field_size_limit():,} characters, or its quote is never closed"
                raise DataError(f"Line {start}: {limit}.") from None
            if len(taken) > 1 or first.count('"') % 2 or "end of data" in str(error):
                problem = f"Line {start}: a quote opens a cell and is not closed where the cell ends."
                if notes is None:
                    raise DataError(f'{problem} Close it, and write a quote inside a value as "".') from None
                if not any(note.endswith(_STRAY) for note in notes):
                    notes.append(f"{problem} {_STRAY}")
                row = [
                    cell[1:-1] if _QUOTED.fullmatch(cell) else cell for cell in first.rstrip("\r\n").split(separator)
                ]
            else:  # Text follows a closing quote. The row has only one line, so lenient parsing loses no rows.
                row = next(csv.reader([first], delimiter=separator, skipinitialspace=True))
            yield start, row
            again.extendleft(reversed(taken[1:]))
            start += 1
            taken.clear()
