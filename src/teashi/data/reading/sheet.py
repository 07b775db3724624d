"""From rows of text to a Table: the steps that every format and every size of file share."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from teashi.data.frame.frame import Body, Frame, Total, amended, assemble
from teashi.data.reading.columns import CellFault, Column, Rules, read_column, read_text
from teashi.data.reading.layout import HEAD, Layout, Record
from teashi.data.reading.totals import is_total_label, labelled_total, stray_totals, summing_row
from teashi.errors import DataError
from teashi.text.labels import clean, column_index, quote
from teashi.text.numbers import read_number

_MAX_TOTALS = 20


@dataclass(frozen=True)
class Sheet:
    records: Callable[[], Iterable[Record]]  # can be read again, to find the line of a fault
    layout: Layout
    separator: str = ","
    codes: frozenset[str] = frozenset()  # columns that the format itself says are text
    numbers: frozenset[int] = frozenset()  # and those that it says are numbers, in which 1.250 is no thousand

    def body(self, notes: list[str] | None = None) -> Iterator[Record]:
        return self.layout.body(self.records(), [] if notes is None else notes)

    def rules(self, given: Rules) -> Rules:
        """The caller's options, completed with what the first rows show of the decimal mark."""
        names = self.layout.names
        types = dict.fromkeys(self.codes, "text") | {names[column_index(names, n)]: t for n, t in given.types.items()}
        cells = {cell for _, row in islice(self.records(), HEAD) for cell in row if "," in cell or "." in cell}
        numbers = [number for number in map(read_number, map(clean, cells)) if number and not number.code]
        points, commas = any(n.comma is None for n in numbers), any(n.point is None for n in numbers)
        if self.separator == ";":  # the separator of countries that write decimal commas, and of some others
            usual = "" if points == commas else "." if points else ","
        else:
            usual = "" if commas and not points else "."
        return replace(given, types=types, usual_mark=usual)

    def explain(self, i: int, fault: CellFault) -> str:
        line, row = self.find(i, [fault.cell])
        where = f"{self.layout.place(line)}, column {i + 1} ({quote(self.layout.names[i])})"
        return f"{where}: {quote(clean(row[i]))} {fault.problem}."

    def find(self, i: int, cells: Iterable[str]) -> Record:
        wanted = set(map(clean, cells))
        return next(record for record in self.body() if clean(record[1][i]) in wanted)

    def read(self, i: int, counts: Mapping[str, int], rules: Rules) -> Column:
        return read_column(self.layout.names[i], counts, replace(rules, decimal=".") if i in self.numbers else rules)

    def column(self, i: int, counts: Mapping[str, int], rules: Rules) -> Column:
        try:
            return self.read(i, counts, rules)
        except CellFault as fault:
            if not rules.strict:
                return replace(read_text(self.layout.names[i], counts, merge=False), fault=fault, doubt=fault)
            raise DataError(f"{self.explain(i, fault)} {fault.remedy}") from None


def read_sheet(sheet: Sheet, rules: Rules) -> Frame:
    notes = list(sheet.layout.notes)
    rules = sheet.rules(rules)
    rows = [row for _, row in sheet.body(notes)]
    cells = [[row[i] for row in rows] for i in range(len(sheet.layout.names))]
    counts = [Counter(column) for column in cells]
    columns = kept(sheet, {i: sheet.column(i, seen, rules) for i, seen in enumerate(counts)})
    values = [map(column.values.__getitem__, cells[i]) for i, column in columns.items()]
    return finish(sheet, columns, counts, Body(tuple(zip(*values, strict=True))), notes)


def kept(sheet: Sheet, columns: dict[int, Column]) -> dict[int, Column]:
    """Without the columns that have neither a name nor a value."""
    empty = {i for i in sheet.layout.unnamed if all(value is None for value in columns[i].values.values())}
    return {i: column for i, column in columns.items() if i not in empty}


def finish(
    sheet: Sheet, columns: dict[int, Column], counts: Sequence[Mapping[str, int]], body: Body, notes: list[str]
) -> Frame:
    """Add the notes on each column and on total rows."""
    for i, column in columns.items():
        notes += column.notes
        if column.doubt:
            notes.append(f"{sheet.explain(i, column.doubt)} The column was read as text.")
    table = assemble([sheet.layout.names[i] for i in columns], [column.type for column in columns.values()], body)
    totals = list(islice(_labelled_totals(sheet, columns, counts, len(table)), _MAX_TOTALS))
    if totals:
        for i, column in columns.items():
            totals += stray_totals(
                sheet.layout.names[i], [str(column.values[raw]) for raw in column.strays[:_MAX_TOTALS]]
            )
    elif len(table) > 2 and (total := summing_row(table)):
        totals = [total]
    frame = assemble(table.columns, table.types, body, [*(total.note for total in totals), *notes], totals)
    faults = {
        sheet.layout.names[i]: f"{sheet.explain(i, c.fault)} {c.fault.remedy}" for i, c in columns.items() if c.fault
    }
    return amended(frame, faults=faults)


def _labelled_totals(
    sheet: Sheet, columns: dict[int, Column], counts: Sequence[Mapping[str, int]], rows: int
) -> Iterator[Total]:
    if not any(column.type in ("integer", "decimal") for column in columns.values()):
        return
    names = sheet.layout.names
    for i, column in columns.items():
        labels: dict[tuple[str, bool], list[str]] = {}
        for raw, value in column.values.items():
            if is_total_label(clean(raw)):
                labels.setdefault((str(value or clean(raw)), value is None), []).append(raw)
        if column.type == "text" and len(counts[i]) == 1 and sum(counts[i].values()) == rows:
            continue  # every row says 全国, so none is the total of the others
        for (label, lost), cells in labels.items():
            line, row = sheet.find(i, cells)
            blanks = [names[j] for j in columns if lost and (j == i or not clean(row[j]))]
            count = sum(counts[i][raw] for raw in cells)
            yield labelled_total(names[i], label, sheet.layout.place(line), count, blanks)
