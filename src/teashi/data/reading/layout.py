"""Which rows of a sheet are its title, its header, its data and its footnotes."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import TypeAlias

from teashi.data.reading.columns import DASHES, is_missing, names_values
from teashi.data.reading.totals import is_total_label
from teashi.errors import DataError
from teashi.text.dates import read_date
from teashi.text.labels import SPACES, clean, fold, quote, some, unique_names
from teashi.text.numbers import UNIT, read_number

Record: TypeAlias = tuple[int, list[str]]  # a row's line number and cells

HEAD = 200  # rows that decide the layout
MAX_COLUMNS = 2000
FILLER = SPACES + DASHES + "=\x1a"  # what empty rows and ruled lines are made of

_MAX_PREAMBLE = 40
_MAX_HEADER_ROWS = 6
_UNIT = re.compile(
    rf"[(\[（［].*[)\]）］]|(?:単位.*|{UNIT}|[百千万]+[円人]|[gmlLshW℃％]|m/s|hPa|units?|[yY/mMdD-]{{8,10}})"
)
_FOOTNOTE = re.compile(
    r"[※*＊]|#(?!\d)|[(（]?(?:注[意記釈]?|備考|出典|出所|資料)(?![一-鿿]|[ァ-ー])|以上$"
    r"|(?i:(?:notes?|sources?)\b|\(\d+ rows?)"
)


@dataclass(frozen=True)
class Layout:
    names: tuple[str, ...]
    start: int = 0  # the first line that can hold data
    unnamed: frozenset[int] = frozenset()  # columns that are dropped if they turn out to be empty
    lengths: frozenset[int] = frozenset()  # numbers of cells that a row may have, besides one per name
    above: tuple[tuple[str, ...], ...] = ()  # title and header rows, which paged reports repeat
    notes: list[str] = field(default_factory=list)
    unit: str = "line"

    def place(self, line: int) -> str:
        return f"{self.unit.capitalize()} {line}"

    def is_filler(self, row: Sequence[str]) -> bool:
        return not "".join(row).strip(FILLER if len(self.names) > 1 else SPACES)

    def is_repeat(self, row: Sequence[str]) -> bool:
        return len(self.names) > 1 and _trimmed(row) in self.above

    def is_footnote(self, row: Sequence[str], after_gap: bool) -> bool:
        filled = [cell for cell in map(clean, row) if cell]
        if len(self.names) < 2 or not filled or (len(filled) > 1 and len(row) >= len(self.names)):
            return False
        prose = len(filled) == 1 and not _kind(filled[0]) and (len(row) == 1 or re.search("[ :：。]", filled[0]))
        return bool(_FOOTNOTE.match(filled[0]) or (after_gap and prose and not is_total_label(filled[0])))

    def body(self, records: Iterable[Record], notes: list[str]) -> Iterator[Record]:
        """The data rows, each with one cell per name. What is left out is added to `notes`."""
        width, repeats, after_gap = len(self.names), 0, False
        starts = {row[0] for row in self.above}
        held: list[Record] = []  # footnotes, unless more data follows
        for line, row in records:
            if line < self.start:
                continue
            if self.is_filler(row):
                after_gap = True
            elif row[0].strip(SPACES) in starts and self.is_repeat(row):
                repeats += 1
            elif (len(row) < width or row.count("") >= width - 1) and self.is_footnote(row, after_gap or bool(held)):
                held.append((line, row))
            else:
                if held:
                    yield from map(self._fitted, held)
                    held = []
                after_gap = False
                yield (line, row) if len(row) == width else self._fitted((line, row))
        if repeats:
            notes.append(f"Rows left out because they repeat the header: {repeats:,}.")
        if held:
            notes.append(f"Below the table, from {self.unit} {held[0][0]}: {_said(row for _, row in held)}.")

    def _fitted(self, record: Record) -> Record:
        (line, row), width = record, len(self.names)
        needed = max(set(range(width)) - self.unnamed, default=width - 1) + 1 if self.unnamed else width
        if needed <= len(row) <= width or (len(row) in self.lengths and not "".join(row[width:]).strip(SPACES)):
            return line, (row + [""] * width)[:width]
        if len(row) < needed:
            fault = f"it ends before column {len(row) + 1}, {quote(self.names[len(row)])}. Add the missing cells"
        else:
            fault = (
                f"column {width + 1}, {quote(row[width])}, comes after the last one, {quote(self.names[-1])}. "
                "Put quotes around a value that contains the separator"
            )
        raise DataError(f"{self.place(line)} has {len(row)} cells, but the header has {needed}: {fault}.")


def find_layout(head: Sequence[Record], unit: str, header: int | None) -> Layout:
    """`header` is the header's line if the caller knows it, or 0 for none."""
    lines = [line for line, row in head if "".join(row).strip(FILLER)]
    rows = [[clean(cell) for cell in row] for _, row in head if "".join(row).strip(FILLER)]
    if not rows:
        raise DataError("It is empty: there is no header and no data.")
    check_width(max(map(len, rows)))
    kinds = _column_kinds(rows[max(1, len(rows) // 2) :])
    if header is None:
        first, end = _header_rows(rows, lines, kinds)
    elif header and header not in lines:
        raise DataError(f"header={header} names a {unit} that is empty, or not among the first {HEAD} rows.")
    else:
        first, end = (lines.index(header), lines.index(header) + 1) if header else (0, 0)
    block, data = rows[first:end], rows[end:]
    width = max(map(len, block or data[:1]))
    names, unused = _names([row + [""] * (width - len(row)) for row in block], _used(data), width)
    notes = [f"Above the table: {_said(rows[:first])}."] if first else []
    if not block:
        notes.append(
            f"There is no header, so the columns are numbered. If {unit} {lines[0]} is one, pass header={lines[0]}."
        )
    elif len(block) > 1:
        also = f" It also says: {_said(unused)}." if unused else ""
        notes.append(f"The header takes {unit}s {lines[first]} to {lines[end - 1]}.{also}")
    elif header is None and any(_kind(cell) for cell in block[0]):
        notes.append(f"Took {unit} {lines[first]} for the header. If it is data, pass header=0.")
    # Rows may end in a separator that the header lacks, but only if they all do: one alone is a split 1,800.
    lengths = {len(row) for row in data if len(row) >= width and _trimmed(row) not in map(_trimmed, block)}
    return Layout(
        unique_names(names),
        start=lines[end - 1] + 1 if end else 0,
        unnamed=frozenset(i for i, name in enumerate(names) if not name),
        lengths=frozenset(lengths if len(lengths) == 1 else ()),
        above=tuple(map(_trimmed, rows[:end])),
        notes=notes,
        unit=unit,
    )


def check_width(width: int) -> None:
    if width > MAX_COLUMNS:
        raise DataError(f"It has {width:,} columns, and the limit is {MAX_COLUMNS:,}.")


def _header_rows(rows: list[list[str]], lines: list[int], kinds: dict[int, str]) -> tuple[int, int]:
    first = _main_header(rows, lines, kinds)
    if _is_data(rows[first], kinds, alone=True):
        # With a row above it, that row is a header that does not fit, which must be reported.
        return (first - 1, first) if first else (0, 0)
    end = first + 1
    while end < min(len(rows) - 1, first + _MAX_HEADER_ROWS) and _continues_header(rows, first, end, kinds):
        end += 1
    # Repeated or absent names are told apart by the group names above them.
    used = _used(rows[end:])
    while first and lines[first - 1] + 1 == lines[first] and not _is_complete(rows[first:end], used):
        above = rows[first - 1]
        if len(above) != len(rows[first]) or not any(above[1:]):
            break
        first -= 1
    return first, end


def _main_header(rows: list[list[str]], lines: list[int], kinds: dict[int, str]) -> int:
    """The first row that is not a title, a comment or a label with its value."""
    filled = [sum(map(bool, row)) for row in rows]
    best = next((i for i, count in enumerate(filled) if count > 1 and not _is_remark(rows, i)), 0)
    if not kinds and len(rows[0]) == len(rows[best]) and 2 * filled[best:].count(1) > len(rows):
        return 0  # rows with one cell filled are the rule here, so the first is no title
    for i in range(best + 1, min(len(rows) - 1, _MAX_PREAMBLE)):
        fits = len(rows[i + 1]) in (len(rows[i]), len(rows[i]) + 1)
        if fits and _replaces(rows[i], rows[best:i], kinds, apart=lines[i] > lines[i - 1] + 1):
            best = i
    return best


def _replaces(row: list[str], above: list[list[str]], kinds: dict[int, str], *, apart: bool) -> bool:
    """Whether `row` is the header, and what looked like one a preamble. In doubt it is not, so no data is lost."""
    count, before = sum(map(bool, row)), max(sum(map(bool, other)) for other in above)
    narrow = before < count and (before <= 2 or 2 * before <= count)
    if not kinds:
        return narrow and (apart or len(_trimmed(above[0])) < len(_trimmed(row)))
    if _is_data(row, kinds, alone=False) or not _over_values(row, kinds) or row == above[0]:
        return False
    if all(above[0]) and len(above[0]) == len(row) and any(_is_data(other, kinds, alone=False) for other in above[1:]):
        return False
    named, named_above = (any(names_values(r[j]) for j in kinds if j < len(r)) for r in (row, above[0]))
    pairs = before <= 2 or (before < count and any(map(_kind, above[0])))
    return narrow or (apart and pairs and before <= count) or (named and not named_above and count <= 2 and all(row))


def _is_remark(rows: list[list[str]], i: int) -> bool:
    row, following = rows[i], rows[i + 1 : i + 2]
    labelled = row[0].endswith((":", "：")) and not any(row[2:]) and not row[1].endswith((":", "："))
    return labelled or (row[0].startswith(("# ", "// ")) and [len(row)] != [len(other) for other in following])


def _continues_header(rows: list[list[str]], first: int, i: int, kinds: dict[int, str]) -> bool:
    row = rows[i]
    if _is_data(row, kinds, alone=False) or not _over_values(row, kinds) or row == rows[first]:
        return False
    over = [row[j] for j in kinds if j < len(row)]
    # A second row of names is otherwise much like a row with words for its amounts.
    renames = len(kinds) > 1 and len(set(over)) == len(kinds) and not any(map(is_missing, over))
    renames = renames and ("".join(row).isascii() != "".join(rows[first]).isascii() or all(map(names_values, over)))
    return _is_units(row) or renames or not _is_complete(rows[first:i], _used(rows[i + 1 :]) - {0})


def _is_units(row: Sequence[str]) -> bool:
    return all(is_missing(cell) or _UNIT.fullmatch(cell) for cell in row)


def _over_values(row: Sequence[str], kinds: dict[int, str]) -> bool:
    return any(j < len(row) and not is_missing(row[j]) for j in kinds)


def _is_complete(block: list[list[str]], used: set[int]) -> bool:
    """Whether these rows give each column that holds data a name of its own."""
    names = [tuple(row[j] for row in block if j < len(row) and row[j]) for j in used if j < max(map(len, block))]
    return all(names) and len(set(names)) == len(names)


def _is_data(row: Sequence[str], kinds: dict[int, str], *, alone: bool) -> bool:
    """Whether a row has values where the rows below do. Years, dates and 1, 2, 3 can also head columns."""
    typed = [(kind, kinds[j], row[j]) for j in kinds if j < len(row) and (kind := _kind(row[j]))]
    numbers = [int(cell) for _, _, cell in typed if cell.isdecimal() and len(cell) < 5]
    labelled = any(cell and j not in kinds for j, cell in enumerate(row))
    if alone and labelled and len(numbers) == len(typed) > 2 and all(b == a + 1 for a, b in pairwise(numbers)):
        return False
    years = alone or sum(kind == "year" for kind, _, _ in typed) > 1
    headings = {("date", "number"), ("date", "year"), *([("year", "number")] if years else [])}
    return any((kind, below) not in headings for kind, below, _ in typed)


def _kind(cell: str) -> str:
    if re.fullmatch(r"(?:19|20)\d\d", cell):
        return "year"
    return "number" if read_number(cell) else "date" if read_date(cell) else ""


def _column_kinds(rows: list[list[str]]) -> dict[int, str]:
    """The columns that mostly hold numbers or dates."""
    kinds = {}
    for j in _used(rows):
        cells = [row[j] for row in rows if j < len(row) and not is_missing(row[j])][:30]
        seen = Counter(map(_kind, cells))
        if cells and 2 * seen[""] <= len(cells):
            kinds[j] = "date" if seen["date"] > seen["number"] else "number" if seen["number"] else "year"
    return kinds


def _names(block: list[list[str]], used: set[int], width: int) -> tuple[list[str], list[list[str]]]:
    """One name per column, and the header rows that were not needed for that."""
    block = [[" ".join(re.split(r"\s*[\r\n]\s*", cell)) for cell in row] for row in block]
    if len(block) < 2:
        return block[0] if block else [""] * width, []
    units = block.pop() if _is_units(block[-1]) and _is_complete(block[:-1], used) else [""] * width
    unused = [
        row for row in block[:-1] if len(set(row) - {""}) == 1 and sum(map(bool, row)) > 2
    ]  # says the same of all
    block = [row for row in block if row not in unused]
    lowest = [next((row[j] for row in reversed(block) if row[j]), "") for j in range(width)]
    if _is_complete(block[:1], used):
        names, unused = block[0], unused + block[1:]
    elif _is_complete([lowest], used) and not any(_kind(cell) or _UNIT.fullmatch(cell) for cell in block[-1]):
        names, unused = lowest, unused + [[cell for cell in row if cell not in lowest] for row in block]
    else:
        names = [" ".join(dict.fromkeys(filter(None, parts))) for parts in zip(*_spread(block), strict=True)]
    return [_with_unit(name, unit) for name, unit in zip(names, units, strict=True)], [r for r in unused if any(r)]


def _spread(block: list[list[str]]) -> list[list[str]]:
    """Carry a merged cell's text across the columns that it spans."""
    for depth, row in enumerate(block[:-1]):
        if any(a and a == b for a, b in pairwise(row)):
            continue  # this file repeats group names, so its blanks are blanks
        for j in range(1, len(row)):
            same_group = all(above[j] == above[j - 1] for above in block[:depth])
            if not row[j] and same_group and all(any(below[k] for below in block[depth + 1 :]) for k in (j - 1, j)):
                row[j] = row[j - 1]
    return block


def _with_unit(name: str, unit: str) -> str:
    if is_missing(unit) or fold(unit).strip("()[]") in re.findall(r"[(\[](.*?)[)\]]", fold(name)):
        return name
    return name + unit if unit[0] in "（［" else f"{name} {unit}" if unit[0] in "([" else f"{name} ({unit})"


def _used(rows: Iterable[Sequence[str]]) -> set[int]:
    return {j for row in rows for j, cell in enumerate(row) if cell}


def _trimmed(row: Sequence[str]) -> tuple[str, ...]:
    cells = [clean(cell) for cell in row]
    while cells and not cells[-1]:
        cells.pop()
    return tuple(cells)


def _said(rows: Iterable[Sequence[str]]) -> str:
    return some((quote(" ".join(dict.fromkeys(filter(None, row)))) for row in rows), 4)
