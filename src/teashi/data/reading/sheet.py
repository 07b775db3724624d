"""From rows of text to a Table: the steps that every format and every size of file share."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice, pairwise
from operator import itemgetter

from teashi.data.frame.cells import NUMERIC
from teashi.data.frame.frame import Body, Frame, amended, assemble
from teashi.data.reading.columns import CellFault, Column, OpenOrder, Rules, read_column, read_text
from teashi.data.reading.layout import Layout, Oddities
from teashi.data.reading.options import Area
from teashi.data.reading.ordered import read_clocks, read_incomplete_dates, with_order
from teashi.data.reading.plain import read_plain
from teashi.data.reading.rows import HEAD, Record, row_text
from teashi.data.reading.totals import (
    MAX_LABELLED,
    MAX_TOTAL_NOTES,
    Labelled,
    find_totals,
    has_total_hint,
    is_total_label,
    total_notes,
)
from teashi.data.reading.units import Shown, find_units, has_scale, scaled_unit
from teashi.errors import DataError
from teashi.text.labels import clean, column_index, quote, some
from teashi.text.numbers import read_number


@dataclass(frozen=True)
class Sheet:
    """One table's rows of text, with all that is known of them before its columns are read."""

    records: Callable[[], Iterable[Record]]  # can be read again, to find the line of a fault
    layout: Layout
    codes: frozenset[str] = frozenset()  # columns that the format itself says are text
    numbers: frozenset[int] = frozenset()  # columns where it stores fractions as numbers, so that 1.250 is never 1250
    name: str = ""  # in a workbook
    offset: int = 0  # how many of the file's columns are to the left of the table
    shown: Mapping[int, Mapping[Shown, Sequence[int]]] = field(default_factory=dict)  # by column, each format's rows
    notes: list[str] = field(default_factory=list)  # on the file; reading the records may add to them

    def body(self, oddities: Oddities | None = None) -> Iterator[Record]:
        return self.layout.body(self.records(), oddities or Oddities())

    def rules(self, given: Rules) -> Rules:
        """The caller's options, completed with what the first rows show of the decimal mark."""
        names = self.layout.names
        types = dict.fromkeys(self.codes, "text") | {names[column_index(names, n)]: t for n, t in given.types.items()}
        cells = {cell for _, row in islice(self.records(), HEAD) for cell in row if "," in cell or "." in cell}
        numbers = [number for number in map(read_number, map(clean, cells)) if number and not number.code]
        points, commas = any(n.comma is None for n in numbers), any(n.point is None for n in numbers)
        if self.layout.separator == ";":  # the separator of countries that write decimal commas, and of some others
            usual = "" if points == commas else "." if points else ","
        else:
            usual = "" if commas and not points else "."
        return replace(given, types=types, usual_mark=usual)

    def explain(self, i: int, fault: CellFault) -> str:
        line, row = self.find(i, [fault.cell])
        where = f"{self.layout.place(line)}, column {self.offset + i + 1} ({quote(self.layout.names[i])})"
        return f"{where}: {quote(clean(row[i]))} {fault.problem}."

    def find(self, i: int, cells: Iterable[str]) -> Record:
        wanted = set(map(clean, cells))
        return next(record for record in self.body() if clean(record[1][i]) in wanted)

    def read(self, i: int, counts: Mapping[str, int], rules: Rules) -> Column:
        name = self.layout.names[i]
        wanted = rules.types.get(name)
        if wanted == "time":
            return read_clocks(name, counts, strict=rules.strict)
        if wanted == "date" and (column := read_incomplete_dates(name, counts, rules)):
            return column
        mark, rules = rules.decimal, replace(rules, decimal=".") if i in self.numbers else rules
        column = read_plain(name, counts, rules) or read_column(name, counts, rules)
        overruled = mark == "," != rules.decimal and column.type in NUMERIC
        if overruled and (text := next((raw for raw in counts if "," in raw and column.values[raw]), None)):
            remedy = "Store it as a number too."
            raise CellFault(text, "is text with a decimal comma, among stored numbers", remedy, remedy)
        if column.type in NUMERIC and (unit := scaled_unit(name, self.layout.remarks)):
            _check_scale(name, column, unit)
        if column.bracketed and self.name and not (wanted or rules.strict):
            # A workbook stores a negative amount as a number, so brackets that someone typed may mark an estimate.
            settlement = f'Pass types={{{quote(name)}: "number"}} if it is negative.'
            raise CellFault(column.bracketed, "may be negative, or bracketed for another reason", "", settlement)
        return column if wanted else with_order(name, column, counts, strict=rules.strict)


def _check_scale(name: str, column: Column, unit: str) -> None:
    """Under the heading 売上(千円), 800千円 is read as 800000, so it cannot share the column with a bare 950."""
    amounts = [raw for raw, value in column.values.items() if value]
    if not (scaled := next(filter(has_scale, amounts), None)):
        return
    if not all((number := read_number(clean(raw))) and number.unit for raw in amounts):
        remedy = f'Use bare numbers, or pass types={{{quote(name)}: "text"}}.'
        raise CellFault(scaled, f"has a scale of its own, but the column is in {unit}", remedy, "Use bare numbers.")
    column.notes.append(f"Column {quote(name)} is not in {unit}: {quote(clean(scaled))} is {column.values[scaled]}.")


def read_sheet(sheet: Sheet, rules: Rules) -> Frame:
    rules, oddities = sheet.rules(rules), Oddities()
    rows = [row for _, row in sheet.body(oddities)]
    cells = [list(map(itemgetter(i), rows)) for i in range(len(sheet.layout.names))]
    counts = [Counter(column) for column in cells]
    columns = read_columns(sheet, counts, lambda i, rules: sheet.read(i, counts[i], rules), rules, oddities)
    values = [map(column.values.__getitem__, cells[i]) for i, column in columns.items()]
    return build_frame(sheet, columns, counts, Body(tuple(zip(*values, strict=True))), rules, oddities)


def read_columns(
    sheet: Sheet,
    counts: Sequence[Mapping[str, int]],
    read: Callable[[int, Rules], Column],
    rules: Rules,
    oddities: Oddities,
) -> dict[int, Column]:
    """Every column, except those that have neither a name nor a value.

    A column of ambiguous dates, such as 01/02/2026, is read again in the order that another column has settled.
    """
    names, columns, faults = sheet.layout.names, dict[int, Column](), dict[int, CellFault]()
    for i, name in enumerate(names):
        try:
            columns[i] = read(
                i, replace(rules, types={name: "text"}) if _is_shifted(i, name, rules, oddities) else rules
            )
        except CellFault as fault:
            faults[i] = fault
    settled = {column.date_order: names[i] for i, column in columns.items() if column.date_order}
    for i, found in faults.items():
        if isinstance(found, OpenOrder) and len(settled) == 1:
            [(order, other)] = settled.items()
            with suppress(CellFault):
                columns[i] = read(i, replace(rules, date_order=order))
                columns[i].notes.append(f"Column {quote(names[i])} is read in the order {order}, like {quote(other)}.")
                continue
        if rules.strict:
            raise DataError(f"{sheet.explain(i, found)} {found.remedy}")
        columns[i] = replace(read_text(names[i], counts[i], merge=False), doubt=found, fault=found)
    empty = {i for i in sheet.layout.unnamed if all(value is None for value in columns[i].values.values())}
    return {i: columns[i] for i in sorted(columns) if i not in empty}


def _is_shifted(i: int, name: str, rules: Rules, oddities: Oddities) -> bool:
    return i in oddities.shifted and name not in rules.types


def build_frame(
    sheet: Sheet,
    columns: dict[int, Column],
    counts: Sequence[Mapping[str, int]],
    body: Body,
    rules: Rules,
    oddities: Oddities,
) -> Frame:
    """Add what is known of each column, and the notes on them and on total rows."""
    layout, names = sheet.layout, sheet.layout.names
    notes, faults = [*sheet.notes, *layout.notes, *oddities.notes(layout.unit)], dict[str, str]()
    for i, column in columns.items():
        notes += column.notes
        # Attachments are read leniently, and a model may overlook a note. So there, a doubt also blocks computing.
        fault = column.fault or (None if rules.strict else column.doubt)
        if shown := fault or column.doubt:
            problem = sheet.explain(i, shown)
            advice = f" {shown.settlement}".rstrip() if fault else ""
            notes.append(f"{problem} The column was read as text.{advice}")
            faults |= {names[i]: problem + advice} if fault else {}
        if _is_shifted(i, names[i], rules, oddities):
            advice = f'Pass types={{{quote(names[i])}: "number"}} if that row\'s number is in its place.'
            faults[names[i]] = (
                f"{oddities.shifted[i]} So column {quote(names[i])} may hold a wrong value there. {advice}"
            )
    table = assemble([names[i] for i in columns], [column.type for column in columns.values()], body)
    notes += _column_notes(sheet, columns, counts, len(table))
    remarks = [*layout.remarks, *(row_text(row) for _, row in oddities.below[:20])]
    numeric = {names[i]: (column.unit, _formats(sheet, i)) for i, column in columns.items() if column.type in NUMERIC}
    units, unit_notes = find_units(numeric, remarks)
    labelled = list(islice(_labelled_totals(sheet, columns, counts, len(table)), MAX_LABELLED))
    strays = {
        names[i]: [str(c.values[raw]) for raw in c.strays[:MAX_TOTAL_NOTES]] for i, c in columns.items() if c.strays
    }
    totals = find_totals(table, labelled, strays)
    where = f"In the sheet {quote(sheet.name)}: " if sheet.name else ""
    return amended(
        assemble(table.columns, table.types, body, [*total_notes(totals), *notes, *unit_notes], totals),
        faults={name: where + message for name, message in faults.items()},
        units=units,
        clocks={names[i]: column.clock for i, column in columns.items() if column.clock},
    )


def _formats(sheet: Sheet, i: int) -> dict[Shown, bool]:
    """The formats of a column's numbers, each with whether all of them have it."""
    if i not in sheet.shown:
        return {}
    lines = {
        line for line, row in sheet.records() if line >= sheet.layout.start and i < len(row) and row[i][-1:].isdigit()
    }
    inside = {shown: lines.intersection(rows) for shown, rows in sheet.shown[i].items()}
    return {shown: len(found) == len(lines) for shown, found in inside.items() if found}


def _column_notes(
    sheet: Sheet, columns: dict[int, Column], counts: Sequence[Mapping[str, int]], rows: int
) -> Iterator[str]:
    names = sheet.layout.names
    if dropped := [i for i in range(len(names)) if i not in columns and any(map(clean, counts[i]))]:
        numbers = some(str(sheet.offset + i + 1) for i in dropped)
        yield f"Columns left out because they have no name and hold only dashes: {numbers}."
    order = list(columns)
    first = next((n for n, i in enumerate(order) if columns[i].type in NUMERIC and n), 0)
    for i in order[: max(0, first - 1)]:
        blank = sum(count for raw, count in counts[i].items() if not raw.strip())
        if not blank:
            break
        if columns[i].type == "text" and rows > blank > max(1, rows // 4):
            yield (
                f"Column {quote(names[i])} is empty in {blank:,} of {rows:,} rows. If a label there stands for a group "
                "of rows, a filter on it finds only the row where it is written."
            )
    for before, i in pairwise(order):
        labelled = i > before + 1 and columns[before].type in NUMERIC and columns[i].type == "text"
        if labelled and not columns[i].doubt and any(columns[j].type in NUMERIC for j in order if j > i):
            rest = Area(left=sheet.offset + i + 1)
            yield f'An empty column comes before {quote(names[i])}. If another table starts there, pass cells="{rest}".'


def _labelled_totals(
    sheet: Sheet, columns: dict[int, Column], counts: Sequence[Mapping[str, int]], rows: int
) -> Iterator[Labelled]:
    if not any(column.type in NUMERIC or column.doubt or column.clock == "duration" for column in columns.values()):
        return
    names = sheet.layout.names
    for i, column in columns.items():
        if column.type == "text" and len(counts[i]) == 1 and sum(counts[i].values()) == rows:
            continue  # every row says 全国, so none is the total of the others
        labels: dict[tuple[str, bool], list[str]] = {}
        for raw, value in column.values.items() if has_total_hint(" ".join(column.values)) else ():
            if is_total_label(clean(raw)):
                labels.setdefault((str(value or clean(raw)), value is None), []).append(raw)
        firsts = _first_rows(sheet, i, [cell for cells in islice(labels.values(), MAX_LABELLED) for cell in cells])
        for (label, lost), cells in islice(labels.items(), MAX_LABELLED):
            line, row = min(firsts[clean(cell)] for cell in cells)
            blanks = [names[j] for j in columns if lost and (j == i or not clean(row[j]))]
            yield Labelled(names[i], label, sheet.layout.place(line), sum(counts[i][raw] for raw in cells), blanks)


def _first_rows(sheet: Sheet, i: int, cells: Iterable[str]) -> dict[str, Record]:
    wanted, found = set(map(clean, cells)), dict[str, Record]()
    for record in sheet.body() if wanted else ():
        if (cell := clean(record[1][i])) in wanted:
            found.setdefault(cell, record)
            if len(found) == len(wanted):
                break
    return found
