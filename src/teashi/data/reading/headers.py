"""Which rows are a table's header, and the name that they give each column.

A header has words in the columns where the rows below it have numbers or dates. Throughout this file, `kinds` maps each
such column's index to "number", "date" or "year", and `lines` gives each row's line in the file.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from teashi.data.reading.columns import is_missing
from teashi.data.reading.headings import names_values
from teashi.data.reading.rows import count_filled, kind_of, trimmed, used_columns
from teashi.data.reading.units import heading_unit, is_unit_remark
from teashi.text.labels import fold
from teashi.text.numbers import UNIT

MAX_PREAMBLE = 40
MAX_HEADER_ROWS = 12

_UNIT = re.compile(
    rf"[(\[（［].*[)\]）］]|(?:単位.*|{UNIT}|[百千万]+[円人]|[gmlLshW℃％]|m/s|hPa|units?|[yY/mMdD-]{{8,10}})"
)
_MARK = re.compile(r"[①-⑳ =+＝＋－-]*")  # a cell such as ① or ②-③ numbers its column and is no name


def header_rows(rows: list[list[str]], lines: list[int], kinds: dict[int, str]) -> tuple[int, int]:
    """The first row of the header, and the first row after it. They are the same if there is no header."""
    # A unit beside a title makes two cells, which would pass for a header.
    rows = [["" if is_unit_remark(c) and count_filled(row) == 2 else c for c in row] for row in rows[:3]] + rows[3:]
    first = _main_header(rows, lines, kinds)
    if (
        first + 1 < len(rows)
        and _is_far_shorter(rows[first], rows[first + 1])
        and is_data(rows[first + 1], kinds, alone=True)
    ):
        first += 1
    if is_data(rows[first], kinds, alone=True):
        # The row above is a title if it is far shorter. Otherwise it is a header with the wrong number of cells,
        # and is returned as the header so that the mismatch is reported.
        titled = not first or _is_far_shorter(rows[first - 1], rows[first])
        return (first, first) if titled else (first - 1, first)
    end = _header_end(rows, first, kinds)
    return _with_groups(rows, lines, first, end, kinds), end


def _is_far_shorter(row: list[str], below: list[str]) -> bool:
    return 2 * len(row) < len(below) > 3


def _with_groups(rows: list[list[str]], lines: list[int], first: int, end: int, kinds: dict[int, str]) -> int:
    """Where the header starts. Repeated or absent names are told apart by the group names above them."""
    used = used_columns(rows[end:])
    best, fewest = first, _unclear(rows[first:end], used, kinds)
    for top in range(first - 1, max(-1, first - MAX_HEADER_ROWS), -1):
        above = rows[top]
        # Merged cells leave empty rows within a header, but an empty row also sets a title apart.
        near = lines[top] + 1 == lines[top + 1] or count_filled(above) > 2
        if not fewest or len(above) != len(rows[first]) or not any(above[1:]) or not near:
            break
        aside = count_filled(above) == 1 and above.index(max(above)) >= max(used, default=0) > 1  # a date or a unit
        if not aside and (unclear := _unclear(rows[top:end], used, kinds)) < fewest:
            best, fewest = top, unclear
    return best


def _unclear(block: list[list[str]], used: set[int], kinds: dict[int, str]) -> int:
    """How many columns these rows leave with no name, or with the name of another."""
    width = max(map(len, block))
    spread = _spread([row + [""] * (width - len(row)) for row in block], used & set(kinds) - {0})
    names = [tuple(row[j] for row in spread if not _MARK.fullmatch(row[j])) for j in used if j < width]
    return len(names) - len(set(names) - {()})


def _main_header(rows: list[list[str]], lines: list[int], kinds: dict[int, str]) -> int:
    """The first row that is not a title, a comment or a label with its value."""
    filled = list(map(count_filled, rows))
    best = next((i for i, count in enumerate(filled) if count > 1 and not _is_remark(rows, i)), 0)
    if not kinds and len(rows[0]) == len(rows[best]) and 2 * filled[best:].count(1) > len(rows):
        return 0  # most rows have only one cell filled, so that does not make the first a title
    for i in range(best + 1, min(len(rows) - 1, MAX_PREAMBLE)):
        fits = len(rows[i + 1]) in (len(rows[i]), len(rows[i]) + 1)
        if fits and _replaces(rows[i], rows[best:i], kinds, apart=lines[i] > lines[i - 1] + 1):
            best = i
    return best


def _replaces(row: list[str], above: list[list[str]], kinds: dict[int, str], *, apart: bool) -> bool:
    """Whether `row` is the real header, and the rows `above` are only a preamble such as "Date, 2026-08-01".

    In doubt the answer is no, because the rows above the header are left out. `apart` means an empty row is between.
    """
    count, before = count_filled(row), max(map(count_filled, above))
    narrow = before < count and (before <= 2 or 2 * before <= count)
    if not kinds:
        return narrow and (apart or len(trimmed(above[0])) < len(trimmed(row)))
    if is_data(row, kinds, alone=False) or not _over_values(row, kinds) or row == above[0]:
        return False
    if all(above[0]) and len(above[0]) == len(row) and any(is_data(other, kinds, alone=False) for other in above[1:]):
        return False
    named, named_above = (any(names_values(r[j]) for j in kinds if j < len(r)) for r in (row, above[0]))
    pairs = before <= 2 or (before < count and any(map(kind_of, above[0])))
    return narrow or (apart and pairs and before <= count) or (named and not named_above and count <= 2 and all(row))


def _is_remark(rows: list[list[str]], i: int) -> bool:
    """Whether row i is a label with its value, such as "Author:, Sato", or a comment that starts with # or //."""
    row, following = rows[i], rows[i + 1 : i + 2]
    labelled = row[0].endswith((":", "：")) and not any(row[2:]) and not row[1].endswith((":", "："))
    return labelled or (row[0].startswith(("# ", "// ")) and [len(row)] != [len(other) for other in following])


def _header_end(rows: list[list[str]], first: int, kinds: dict[int, str]) -> int:
    """The header runs to the last row that continues it before the first row of data."""
    end = first + 1
    for i in range(end, min(len(rows) - 1, first + MAX_HEADER_ROWS)):
        row = rows[i]
        if is_data(row, kinds, alone=False):
            # Time series list facts about each column, some of them numbers, above the first date.
            if end == first + 1 or kinds.get(0) != "date" or kind_of(row[0]) or not row[0]:
                break
        elif _over_values(row, kinds):
            if not _continues_header(rows, first, i, kinds):
                break
            end = i + 1
        elif end == first + 1 and _is_complete(rows[first:end], used_columns(rows[i:])):
            break
    return end


def _continues_header(rows: list[list[str]], first: int, i: int, kinds: dict[int, str]) -> bool:
    """Whether row i, which has words above the columns of values, belongs to the header that starts at `first`."""
    row = rows[i]
    if row == rows[first]:
        return False
    over = [row[j] for j in kinds if j < len(row)]
    # A second row of names looks like a data row with words such as "pending" for its amounts. So it must be in
    # another script, as an English row under a Japanese one is, or use words such as "price".
    renames = len(kinds) > 1 and len(set(over)) == len(kinds) and not any(map(is_missing, over))
    renames = renames and ("".join(row).isascii() != "".join(rows[first]).isascii() or all(map(names_values, over)))
    words = {cell for cell in over if not is_missing(cell)}
    used = used_columns(rows[i + 1 :])
    unlabelled = len(kinds) < len(used) and not any(cell for j, cell in enumerate(row) if j not in kinds)
    plain = len(words) > 3 or (len(words) > 1 and (unlabelled or i > first + 1 or any(map(kind_of, words))))
    dated = kinds.get(0) == "date" and len(kinds) > 2 and bool(row[0]) and all(over) and not any(map(is_missing, over))
    incomplete = not _is_complete(rows[first:i], used - {0})
    return _is_units(row) or renames or plain or dated or incomplete


def _is_units(row: Sequence[str]) -> bool:
    return all(
        is_missing(cell) or heading_unit(f"({cell})") or (_UNIT.fullmatch(cell) and not kind_of(cell)) for cell in row
    )


def _over_values(row: Sequence[str], kinds: dict[int, str]) -> bool:
    return any(j < len(row) and not is_missing(row[j]) for j in kinds)


def _is_complete(block: list[list[str]], used: set[int]) -> bool:
    """Whether these rows give each column that holds data a name of its own."""
    width = max(map(len, block))
    names = [tuple(row[j] for row in block if j < len(row) and row[j]) for j in used if j < width]
    return all(names) and len(set(names)) == len(names)


def is_data(row: Sequence[str], kinds: dict[int, str], *, alone: bool) -> bool:
    """Whether a row has values where the rows below do, other than years, dates or 1, 2, 3 used as headings.

    `alone` means that no header has been found above the row, which makes it likelier that such values are headings.
    """
    typed = [(kind, kinds[j], row[j]) for j in kinds if j < len(row) and (kind := kind_of(row[j]))]
    numbers = [int(cell) for _, _, cell in typed if cell.isdecimal() and len(cell) < 5]
    labelled = any(cell and j not in kinds for j, cell in enumerate(row))
    if alone and labelled and len(numbers) == len(typed) > 2 and all(b == a + 1 for a, b in pairwise(numbers)):
        return False
    words = {row[j] for j in kinds if j < len(row) and not is_missing(row[j]) and not kind_of(row[j])}
    numbered = len(typed) > 2 and all(re.fullmatch(r"[(（]\d\d?[)）]", cell) for _, _, cell in typed)
    if len(words) > max(2, len(typed)) or (numbered and not labelled):
        return False
    years = alone or sum(kind == "year" for kind, _, _ in typed) > 1
    headings = {("date", "number"), ("date", "year"), *([("year", "number")] if years else [])}
    return any((kind, below) not in headings for kind, below, _ in typed)


def column_names(
    block: list[list[str]], used: set[int], kinds: dict[int, str], width: int
) -> tuple[list[str], list[list[str]]]:
    """One name per column, and the header rows that were not needed for that."""
    block = [[" ".join(re.split(r"\s*[\r\n]\s*", cell)) for cell in row] for row in block]
    if len(block) < 2:
        return block[0] if block else [""] * width, []
    block = [["" if _MARK.fullmatch(cell) and row is not block[0] else cell for cell in row] for row in block]
    units = block.pop() if _is_units(block[-1]) and _is_complete(block[:-1], used - {0}) else [""] * width
    # A row with the same text over every column does not tell them apart, so it stays out of the names.
    unused = [row for row in block[:-1] if len(set(row) - {""}) == 1 and count_filled(row) > 2]
    block = [row for row in block if row not in unused]
    lowest = [next((row[j] for row in reversed(block) if row[j]), "") for j in range(width)]
    valued = used & set(kinds) - {0}
    if _is_complete(block[:1], used) or (len(block) > 4 and _is_complete(block[:1], valued)):
        names, unused = block[0], unused + block[1:]
    elif _is_complete([lowest], used) and not any(kind_of(cell) or _UNIT.fullmatch(cell) for cell in block[-1]):
        names, unused = lowest, unused + [[cell for cell in row if cell not in lowest] for row in block]
    else:
        names = [" ".join(dict.fromkeys(filter(None, parts))) for parts in zip(*_spread(block, valued), strict=True)]
    return [_with_unit(name, unit) for name, unit in zip(names, units, strict=True)], [r for r in unused if any(r)]


def _spread(block: list[list[str]], valued: set[int]) -> list[list[str]]:
    """Carry a merged cell's text across the columns that it spans."""
    for depth, row in enumerate(block[:-1]):
        if any(a and a == b for a, b in pairwise(row)):
            continue  # this file repeats group names, so its blanks are blanks
        for j in range(1, len(row)):
            same_group = all(above[j] == above[j - 1] for above in block[:depth])
            before, here = (any(below[k] for below in block[depth + 1 :]) for k in (j - 1, j))
            merged_down = block[depth + 1][j - 1] == row[j - 1]
            if not row[j] and same_group and here and (before or j - 1 in valued) and not merged_down:
                row[j] = row[j - 1]
    return block


def _with_unit(name: str, unit: str) -> str:
    if is_missing(unit) or fold(unit).strip("()[]") in re.findall(r"[(\[](.*?)[)\]]", fold(name)):
        return name
    return name + unit if unit[0] in "（［" else f"{name} {unit}" if unit[0] in "([" else f"{name} ({unit})"
