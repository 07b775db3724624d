"""Where the tables of a sheet are, when it has several below or beside each other.

An empty row or column alone does not end a table, because tables have those too. A table below another must have a
header of its own, and one beside another must repeat its first heading or take up different rows.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from teashi.data.reading.columns import is_missing
from teashi.data.reading.headers import MAX_HEADER_ROWS, MAX_PREAMBLE
from teashi.data.reading.headings import names_values
from teashi.data.reading.options import Area
from teashi.data.reading.rows import (
    FILLER,
    HEAD,
    Record,
    column_kinds,
    count_filled,
    is_empty,
    kind_of,
    trimmed,
    used_columns,
)
from teashi.data.reading.totals import is_total_label
from teashi.text.labels import clean

MAX_TABLES = 200  # on one sheet; the last takes the remaining rows

_PAGE = re.compile(r"(?i)\bpage\b|\bp\. ?\d|\bcont(?:inued|'?d|\.)|頁|ページ|つづき|続き")


def crop(records: Iterable[Record], area: Area) -> Iterator[Record]:
    for line, row in records:
        if area.bottom and line > area.bottom:
            return
        if line >= area.top:
            yield line, row[area.left - 1 : area.right]


def find_tables(records: Sequence[Record], left: int = 1, depth: int = 0) -> list[tuple[Area, Sequence[Record]]]:
    """Each table's cells, with its title and notes. `left` is the number of the rows' first column."""
    if depth < 3 and len(sides := _side_by_side(records)) > 1:
        pieces = [([(line, row[a:b]) for line, row in records], left + a) for a, b in sides]
    elif depth < 3 and len(starts := _stacked(records)) > 1:
        pieces = [(list(records[a:b]), left) for a, b in pairwise([*starts, len(records)])]
    else:
        filled = [record for record in records if any(record[1])] if depth else []
        if not filled:
            return [(Area(left=left), records)]
        right = left - 1 + max(len(trimmed(row)) for _, row in filled[:HEAD] + filled[-HEAD:])
        return [(Area(filled[0][0], left, filled[-1][0], max(left, right)), records)]
    return [table for rows, start in pieces for table in find_tables(rows, start, depth + 1)][: MAX_TABLES * 10]


def main_table(tables: Sequence[tuple[Area, Sequence[Record]]]) -> int:
    """The first table that is at least a third as large as the largest, which skips a small summary."""
    if len(tables) == 1:
        return 0
    sizes = [sum(count_filled(row) for _, row in records) for _, records in tables]
    return next(i for i, size in enumerate(sizes) if 3 * size >= max(sizes))


def _filled(row: Sequence[str]) -> list[int]:
    return [j for j, cell in enumerate(row) if cell.strip(FILLER)]


def _values(row: Sequence[str]) -> dict[int, str]:
    """The kind of each number or date in the row. A series such as 2024, 2025 is a header, and gives none."""
    kinds = {j: kind for j, cell in enumerate(row) if (kind := kind_of(clean(cell)))}
    across = [clean(row[j]).strip("()（）") for j in kinds]
    if set(kinds.values()) == {"year"} and len(kinds) > 1:
        return {} if all(abs(int(a) - int(b)) in (1, 5, 10) for a, b in pairwise(across)) else kinds
    return {} if set(kinds.values()) == {"date"} and len(set(across)) == len(across) > 2 else kinds


def _stacked(records: Sequence[Record]) -> list[int]:
    """The row at which each table starts."""
    runs = _runs(i for i, (_, row) in enumerate(records) if _is_break(row))
    starts = [0]
    body = runs[0][1] if runs and runs[0][0] == 0 else 0  # the current table's first row of several cells
    titles = {trimmed(row) for _, row in records[:body]}
    known: list[list[str]] = []  # its first rows
    for first, end in runs:
        if first == 0 or end == len(records) or len(starts) == MAX_TABLES:
            continue
        known += [[clean(cell) for cell in row] for _, row in records[body + len(known) : min(first, body + HEAD)]]
        between = [row for _, row in records[first:end]]
        gaps, top = sum(map(is_empty, between)), _title_start(between)
        title = [trimmed(row) for row in between[top:] if not is_empty(row)]
        retitled = any(row not in titles and not _PAGE.search("".join(row)) for row in title)
        following = [row for _, row in records[end : end + MAX_HEADER_ROWS + 1]]
        if _starts_table(following, known, retitled=retitled, apart=gaps + retitled > 1):
            if len(starts) > 1 or _is_table(known):
                starts.append(first + top)
            body, titles, known = end, set(title), []
    return starts


def _is_break(row: list[str]) -> bool:
    """Whether the row is empty or has a single cell, as the gaps and titles between tables do."""
    return count_filled(row) < 2 or (not row[0].strip(FILLER) and len(_filled(row)) < 2)


def _runs(indexes: Iterable[int]) -> list[tuple[int, int]]:
    """Where each run of consecutive numbers starts, and the number after it."""
    runs: list[tuple[int, int]] = []
    for i in indexes:
        runs.append((runs.pop()[0] if runs and runs[-1][1] == i else i, i + 1))
    return runs


def _title_start(between: list[list[str]]) -> int:
    """Of the lines between two tables, the last group is the title of the second, unless it touches the first."""
    groups = _runs(i for i, row in enumerate(between) if not is_empty(row))
    if not groups:
        return 0
    first, end = groups[-1]
    return first if first else end - (end == len(between))


def _starts_table(rows: list[list[str]], above: list[list[str]], *, retitled: bool, apart: bool) -> bool:
    """Whether the first of `rows` is the header of another table than the one that starts with `above`."""
    header = [clean(cell) for cell in rows[0]]
    values = _values(header)
    if list(values.values()) not in ([], ["year"]) or is_total_label(header[0]):
        return False
    had_data = any(map(_values, above[1:20]))
    if trimmed(header) in map(trimmed, above[:MAX_HEADER_ROWS]):
        return retitled and had_data and not values  # otherwise another page of the same table
    data = next((row for row in rows[1:] if _values(row)), None)
    if data is None:  # a legend, for instance, has words where the table above has numbers
        kinds = column_kinds(above[-min(10, len(above) // 2) :]) if had_data else {}
        worded = [row for row in rows[:3] if any(_is_word(row[j]) for j in kinds if j < len(row))]
        return len(worded) == 3 and not values and all(len(_filled(row)) > 1 for row in worded)
    words = {header[j] for j, kind in _values(data).items() if j < len(header) and kind != kind_of(header[j])}
    words = {word for word in words if not is_missing(word)}
    if not words or not (had_data or (apart and _is_dense(above))):
        return False
    reshaped = len(trimmed(data)) != max(len(trimmed(row)) for row in above[:20])
    named = any(a == b != "" for a, b in zip(header, above[0], strict=False)) or any(map(names_values, words))
    return len(words) > 1 or apart or reshaped or named


def _is_dense(rows: list[list[str]]) -> bool:
    """Whether over three quarters of the cells are filled, as in a table of words but not in a merged header."""
    return len(rows) > 2 and 4 * sum(map(len, map(_filled, rows))) > 3 * len(rows) * len(used_columns(rows))


def _is_word(cell: str) -> bool:
    return not is_missing(cell := clean(cell)) and not kind_of(cell)


def _is_table(rows: list[list[str]]) -> bool:
    """Whether these rows are a table, and not a few pairs such as "Author:, Sato" at the top of a report."""
    rows = [row for row in rows if len(_filled(row)) > 1]
    if len(rows) > MAX_PREAMBLE // 2:
        return True
    if len(rows) < 2 or set(_values(rows[0]).values()) - {"year"} or rows[0][0].endswith((":", "：")):
        return False
    shapes = {tuple(_values(row).items()) for row in rows[1:]}
    return max(len(_filled(row)) for row in rows) > 2 or (len(rows) > 2 and len(shapes) == 1 and () not in shapes)


def _side_by_side(records: Sequence[Record]) -> list[tuple[int, int | None]]:
    """The first column of each table, and the first of the next."""
    head = [[clean(cell) for cell in row] for _, row in records[:HEAD] if len(_filled(row)) > 1]
    starts = [0]
    for first, end in _runs(sorted(used_columns(head)))[1:]:
        before = [[cell for cell in row[starts[-1] : first] if cell] for row in head]
        crossing = (len(_filled(row)) > 1 for _, row in records if any(row[first - 1 : first]))
        if end - first > 1 and _is_another_table(before, [row[first:end] for row in head]) and not any(crossing):
            starts.append(first)
    return list(zip(starts, [*starts[1:], None], strict=True))


def _is_another_table(before: list[list[str]], after: list[list[str]]) -> bool:
    """Whether each side has labels and values of its own, and their rows or their headers show that they differ."""
    left, right = ([i for i, row in enumerate(side) if len(_filled(row)) > 1] for side in (before, after))
    if len(left) < 2 or len(right) < 3 or not _values(before[left[-1]]):
        return False
    rows = [after[i] for i in right]
    if not any(map(_values, rows[1:])) or any(kind_of(row[0]) == "number" for row in rows[len(rows) // 2 :]):
        return False
    repeats = after[right[0]][0] == before[left[0]][0]
    last = left[-2] if any(map(is_total_label, before[left[-1]])) else left[-1]
    unbroken = right[-1] - right[0] <= len(right)
    return repeats or right[-1] > left[-1] or (unbroken and (right[0] > left[0] + 1 or right[-1] < last))
