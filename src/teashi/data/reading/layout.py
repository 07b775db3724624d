"""Which rows of a sheet are its title, its header, its data and its footnotes."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import dropwhile, islice

from teashi.data.reading.headers import column_names, header_rows
from teashi.data.reading.rows import (
    FILLER,
    HEAD,
    Record,
    column_kinds,
    count_filled,
    is_empty,
    kind_of,
    quoted_rows,
    row_text,
    trimmed,
    used_columns,
)
from teashi.data.reading.totals import is_total_label
from teashi.errors import DataError
from teashi.text.labels import SPACES, clean, quote, some, unique_names

MAX_COLUMNS = 2000
MAX_CELLS = 50_000_000  # in a JSON file or a sheet, whose rows Python holds

_FOOTNOTE = re.compile(
    r"[※*＊©]|#(?!\d)|[(（]?(?:注[意記釈]?|備考|出典|出所|資料)(?![一-鿿]|[ァ-ー])|以上$"
    r"|(?i:(?:notes?|sources?)\b|\(\d+ rows?)"
)
_SENTENCE = re.compile(r"[(（]?\d\d?[)）] ?\S.{5}|.{8}.*。$|(?:\S+\s+){6}", re.DOTALL)


@dataclass
class Oddities:
    """The rows that `Layout.body` left out or had to repair, collected for the notes."""

    repeats: int = 0
    between: list[Record] = field(default_factory=list)  # left out
    below: list[Record] = field(default_factory=list)  # left out
    headings: list[Record] = field(default_factory=list)  # kept: a label and nothing else
    short: list[int] = field(default_factory=list)  # the lines with too few cells
    long: list[str] = field(default_factory=list)  # a message for each line with too many
    shifted: dict[int, str] = field(default_factory=dict)  # columns that a long row may have filled wrongly

    def notes(self, unit: str) -> Iterator[str]:
        if self.repeats:
            yield f"Rows left out because they repeat the header: {self.repeats:,}."
        if self.between:
            rows = quoted_rows(row for _, row in self.between)
            yield f"Left out of the table, from {unit} {self.between[0][0]}: {rows}."
        if self.below:
            yield f"Below the table, from {unit} {self.below[0][0]}: {quoted_rows(row for _, row in self.below)}."
        if self.headings:
            rows = some(f"{quote(row_text(trimmed(row)))} ({unit} {line})" for line, row in self.headings)
            yield f"Rows with a label and no values, which may head the rows below them: {rows}."
        if self.short:
            yield f"These {unit}s end early, and their last cells were read as missing: {some(map(str, self.short))}."
        if self.long:
            yield f"{self.long[0]} The last column took the surplus, in {len(self.long):,} of the rows."


@dataclass(frozen=True)
class Layout:
    names: tuple[str, ...]
    start: int = 0  # the first line that can hold data
    unnamed: frozenset[int] = frozenset()  # columns that are dropped if they turn out to be empty
    lengths: frozenset[int] = frozenset()  # numbers of cells that a row may have, besides one per name
    above: tuple[tuple[str, ...], ...] = ()  # title and header rows, which paged reports repeat
    notes: list[str] = field(default_factory=list)
    unit: str = "line"  # what messages call a row
    valued: frozenset[int] = frozenset()  # columns whose first rows hold numbers or dates
    remarks: tuple[str, ...] = ()  # the title rows, and header rows that gave no name
    title: tuple[str, ...] = ()
    strict: bool = True
    separator: str = ","

    def place(self, line: int) -> str:
        return f"{self.unit.capitalize()} {line}"

    def is_filler(self, row: Sequence[str]) -> bool:
        return not "".join(row).strip(FILLER if len(self.names) > 1 else SPACES)

    def is_repeat(self, row: Sequence[str]) -> bool:
        return len(self.names) > 1 and trimmed(row) in self.above

    def is_footnote(self, row: Sequence[str], after_gap: bool) -> bool:
        """Whether the row looks like a footnote. `body` still keeps it if data follows."""
        filled, width = [cell for cell in map(clean, row) if cell], len(self.names)
        if width < 2 or not filled:
            return False
        marked = bool(_FOOTNOTE.match(filled[0]))
        if len(filled) > 1:
            valueless = self.valued and not any(kind_of(clean(row[j])) for j in self.valued if j < len(row))
            sparse = valueless and 2 * len(filled) <= width - len(self.unnamed) and (marked or after_gap)
            return bool(sparse or (marked and len(row) < width))
        if kind_of(filled[0]) or is_total_label(filled[0]):
            # A value to the right of the table, or a date under its labels, such as when it was printed.
            at = next(j for j, cell in enumerate(row) if clean(cell))
            stray = at >= self._needed or (kind_of(filled[0]) == "date" and at not in self.valued and bool(self.valued))
            return marked or (after_gap and stray)
        if after_gap:
            return marked or len(row) == 1 or bool(self.valued or re.search("[ :：。]", filled[0]))
        return marked or bool(self.valued and _SENTENCE.match(filled[0]))

    def body(self, records: Iterable[Record], oddities: Oddities) -> Iterator[Record]:
        """The data rows, each with one cell per name."""
        width, after_gap = len(self.names), False
        starts, filler = {row[0] for row in self.above}, FILLER if width > 1 else SPACES
        held: list[Record] = []  # footnotes, unless more data follows
        heading: Record | None = None
        for record in dropwhile(lambda record: record[0] < self.start, records):
            row = record[1]
            if not (row and row[0].strip(filler)) and self.is_filler(row):
                after_gap = True
                continue
            if row[0].strip(SPACES) in starts and self.is_repeat(row):
                oddities.repeats += 1
                oddities.between += held  # the foot of one page and the top of the next
                held = []
                continue
            sparse = len(row) < width or row.count("") >= max(1, width - 2)
            if (sparse or after_gap or held) and self.is_footnote(row, after_gap or bool(held)):
                held.append(record)
            elif len(row) < self._needed and any(is_total_label(clean(cell)) for cell in row[:2]):
                oddities.between.append(record)  # which column its amount belongs to is unknown
            else:
                if held or heading:
                    oddities.headings += [other for other in [heading, *held] if other and self.is_heading(other[1])]
                    yield from (self._fitted(other, oddities) for other in held)
                    held = []
                after_gap, heading = False, record if sparse else None
                yield record if len(row) == width else self._fitted(record, oddities)
        oddities.below += held

    @cached_property
    def _needed(self) -> int:
        """How many cells a row must have to reach the last column with a name."""
        return max(set(range(len(self.names))) - self.unnamed, default=len(self.names) - 1) + 1

    def is_heading(self, row: Sequence[str]) -> bool:
        filled = [j for j, cell in enumerate(row) if cell.strip(SPACES)]
        first = min(self.valued - {0}, default=0)
        return len(filled) == 1 and filled[0] < first and kind_of(clean(row[filled[0]])) in ("", "year")

    def _fitted(self, record: Record, oddities: Oddities) -> Record:
        """The row padded or cut to one cell per name. A strict layout refuses a row that this might misread."""
        (line, row), width, needed = record, len(self.names), self._needed
        if needed <= len(row) <= width or (len(row) in self.lengths and not "".join(row[width:]).strip(SPACES)):
            return line, (row + [""] * width)[:width]
        if len(row) < needed:
            fault, remedy = (
                f"it ends before column {len(row) + 1}, {quote(self.names[len(row)])}",
                "Add the missing cells",
            )
        else:
            fault = f"column {width + 1}, {quote(row[width])}, comes after the last one, {quote(self.names[-1])}"
            remedy = "Put quotes around a value that contains the separator"
        problem = f"{self.place(line)} has {len(row)} cells, but the header has {needed}: {fault}."
        if self.strict:
            raise DataError(f"{problem} {remedy}.")
        if len(row) < needed:
            oddities.short.append(line)
            return line, (row + [""] * width)[:width]
        oddities.long.append(problem)
        # An unquoted 1,800 shifts every later cell. So the columns of numbers and dates are suspect, starting with
        # the first whose cell is not a value or is followed by a digit.
        for j in dropwhile(lambda j: kind_of(clean(row[j])) and not row[j + 1][:1].isdigit(), sorted(self.valued)):
            oddities.shifted.setdefault(j, problem)
        return line, [*row[: width - 1], self.separator.join(row[width - 1 :])]


def find_layout(records: Iterable[Record], unit: str, header: int | None) -> Layout:
    """`header` is the header's line if the caller knows it, or 0 for none."""
    start = dropwhile(lambda record: is_empty(record[1]), records)
    head = [(line, row) for line, row in islice(start, HEAD) if not is_empty(row)]
    if not head:
        raise DataError("It is empty: there is no header and no data.")
    check_width(max(len(row) for _, row in head))
    lines, rows = [line for line, _ in head], [[clean(cell) for cell in row] for _, row in head]
    kinds = column_kinds(_likely_data(rows))
    if header is None:
        first, end = header_rows(rows, lines, kinds)
    elif header and header not in lines:
        raise DataError(f"header={header} names a {unit} that is empty, or not among the first {HEAD} rows.")
    elif header:
        first, end = lines.index(header), lines.index(header) + 1
    else:
        usual = len(rows[len(rows) // 2])
        first = end = next(i for i, row in enumerate(rows) if len(row) >= usual or any(map(kind_of, row)))
    block, data = rows[first:end], rows[end:]
    width = max(map(len, block or data[:1]))
    names, unused = column_names([row + [""] * (width - len(row)) for row in block], used_columns(data), kinds, width)
    notes = [f"Above the table: {quoted_rows(rows[:first])}."] if first else []
    if not block:
        line = lines[first]
        notes.append(f"There is no header, so the columns are numbered. If {unit} {line} is one, pass header={line}.")
    elif len(block) > 1:
        also = f" It also says: {quoted_rows(unused)}." if unused else ""
        notes.append(f"The header takes {unit}s {lines[first]} to {lines[end - 1]}.{also}")
    elif header is None and any(map(kind_of, block[0])):
        notes.append(f"Took {unit} {lines[first]} for the header. If it is data, pass header=0.")
    # A trailing separator is allowed only if every row has one. A single longer row may hold an unquoted 1,800.
    lengths = {len(row) for row in data if len(row) >= width and trimmed(row) not in map(trimmed, block)}
    return Layout(
        unique_names(names),
        start=lines[end - 1] + 1 if end else 0,
        unnamed=frozenset(i for i, name in enumerate(names) if not name),
        lengths=frozenset(lengths if len(lengths) == 1 else ()),
        above=tuple(map(trimmed, rows[:end])),
        notes=notes,
        unit=unit,
        valued=frozenset(j for j in kinds if j < width),
        title=tuple(map(row_text, rows[:first])),
        remarks=tuple(map(row_text, [*rows[:first], *unused])),
    )


def _likely_data(rows: list[list[str]]) -> list[list[str]]:
    """The lower half of the rows, less the lines of notes that may end a short table."""
    end = max((i + 1 for i, row in enumerate(rows) if count_filled(row) > 1), default=len(rows))
    end = end if end > 1 else len(rows)
    return rows[max(1, end // 2) : end]


def check_width(width: int) -> None:
    if width > MAX_COLUMNS:
        raise DataError(f"It has {width:,} columns, and the limit is {MAX_COLUMNS:,}.")
