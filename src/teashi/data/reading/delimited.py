"""Text with one row to a line: CSV, TSV and their kin, and Markdown tables."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice

from teashi.data.reading.layout import HEAD, Record, find_layout
from teashi.data.reading.sheet import Sheet
from teashi.data.render.markdown import is_rule, split_row
from teashi.errors import DataError
from teashi.text.labels import SPACES
from teashi.text.numbers import read_number

SEPARATORS = "\t;|,，"  # in order of preference: a comma is the likeliest to be part of a value
MARKDOWN = "markdown"

_FENCE = re.compile(r"\s*(?:```|~~~)[\w-]*\s*")
_DECLARATION = re.compile(r'"?sep=(.)"?[\s,;]*', re.IGNORECASE)  # Excel's
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_TITLES = 40


def delimited_sheet(lines: Callable[[], Iterable[str]], separator: str | None, header: int | None) -> Sheet:
    head = list(islice(lines(), HEAD))
    if 8 * len(_CONTROL.findall(start := "".join(head)[:4096])) > len(start):
        raise DataError("It is binary, or UTF-16 without a byte order mark. Save it as UTF-8.")
    chosen = separator or find_separator(head)

    def records() -> Iterator[Record]:
        return split_lines(lines(), chosen)

    return Sheet(records, find_layout(list(islice(records(), HEAD)), "line", header), chosen)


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


def split_lines(lines: Iterable[str], separator: str) -> Iterator[Record]:
    """Each row, with the line on which it starts."""
    if separator == MARKDOWN:
        for number, line in enumerate(lines, 1):
            yield number, [] if is_rule(line) or _FENCE.fullmatch(line) else split_row(line)
        return
    last = ""

    def remembered() -> Iterator[str]:
        nonlocal last
        for last in lines:
            yield last.strip() if separator == " " else last

    reader = csv.reader(remembered(), delimiter=separator, skipinitialspace=True, strict=True)
    start = 1
    while True:
        try:
            for row in reader:
                ignored = (len(row) == 1 and _FENCE.fullmatch(last)) or (start == 1 and _DECLARATION.fullmatch(last))
                yield start, [] if ignored else row
                start = reader.line_num + 1
            return
        except csv.Error as error:
            if "field limit" in str(error):
                limit = f"a cell is longer than {csv.field_size_limit():,} characters, or its quote is never closed"
                raise DataError(f"Line {start}: {limit}.") from None
            if reader.line_num != start or last.count('"') % 2 or "end of data" in str(error):
                remedy = 'Close it, and write a quote inside a value as "".'
                raise DataError(
                    f"Line {start}: a quote opens a cell and is not closed where the cell ends. {remedy}"
                ) from None
            # Text after a closing quote, most often a space. Within one line it can swallow no rows.
            yield start, next(csv.reader([last], delimiter=separator, skipinitialspace=True))
            start += 1
