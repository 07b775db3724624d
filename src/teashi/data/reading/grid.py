"""A sheet's or a file's rows of text, and the tables among them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from teashi.data.frame.frame import Frame
from teashi.data.reading.blocks import crop, find_tables, main_table
from teashi.data.reading.layout import find_layout
from teashi.data.reading.options import Area, Options
from teashi.data.reading.rows import HEAD, Record, count_filled, is_empty
from teashi.data.reading.sheet import Sheet, read_sheet
from teashi.data.reading.units import Shown
from teashi.errors import DataError
from teashi.text.labels import some


class FileTable(NamedTuple):
    """One table of a file, or why it cannot be read."""

    name: str  # the sheet's; its further tables are name_2, name_3, ... With no sheet: t1, t2, ...
    frame: Frame | None
    problem: str = ""
    title: str = ""  # what is written above the table
    main: bool = False  # whether it is the one that `read_frame` gives
    sheet: str | None = None  # this and `cells` are the options that read it again
    cells: str | None = None


@dataclass(frozen=True)
class TextRows:
    """All the rows of a sheet or a text file. `Sheet` explains the fields that it shares with this class."""

    records: Sequence[Record]
    unit: str  # what messages call a row: "line" or "row"
    name: str = ""
    separator: str = ","
    numbers: frozenset[int] = frozenset()
    shown: Mapping[int, Mapping[Shown, Sequence[int]]] = field(default_factory=dict)
    notes: Sequence[str] = ()
    caption: tuple[str, ...] = ()

    @property
    def is_empty(self) -> bool:
        return all(is_empty(row) for _, row in self.records)

    @property
    def holds_table(self) -> bool:
        """A cover sheet holds only a title or a few lines of text."""
        return sum(count_filled(row) > 1 for _, row in self.records[:HEAD]) > 1

    def read(self, options: Options) -> Frame:
        """The main table."""
        tables = self._tables(options)
        return read_sheet(self._sheet(tables, 0, options), options.rules)

    def parts(self, options: Options) -> list[FileTable]:
        """Every table, the main one first."""
        tables, parts = self._tables(options), []
        for i, (area, _) in enumerate(tables):
            name = (f"{self.name}_{i + 1}" if i else self.name) if self.name else f"t{i + 1}"
            cells = str(area) if len(tables) > 1 else options.cells
            part = FileTable(name, None, main=i == 0, sheet=self.name or None, cells=cells)
            try:
                sheet = self._sheet(tables, i, options)
                parts.append(part._replace(frame=read_sheet(sheet, options.rules), title=" ".join(sheet.layout.title)))
            except DataError as error:
                parts.append(part._replace(problem=str(error)))
        return parts

    def _tables(self, options: Options) -> list[tuple[Area, Sequence[Record]]]:
        if area := options.area:
            return [(area, list(crop(self.records, area)))]
        tables = find_tables(self.records)
        if options.header is not None:  # the caller has said where the table starts
            inside = [table for table in tables if table[0].top <= options.header <= (table[0].bottom or 0)]
            chosen = inside[0] if inside else tables[0]
            return [chosen, *(table for table in tables if table is not chosen)]
        main = main_table(tables)
        return [tables[main], *tables[:main], *tables[main + 1 :]]

    def _sheet(self, tables: list[tuple[Area, Sequence[Record]]], i: int, options: Options) -> Sheet:
        (area, records), notes = tables[i], list(self.notes)
        if len(tables) > 1:
            others = [other for other, _ in tables if other != area]
            notes.append(
                f"This is one of {len(tables)} tables in the {'sheet' if self.name else 'file'}, the one at {area}. "
                f'The others are at {some(map(str, others))}. For one of those, pass cells="{others[0]}".'
            )
        layout = find_layout(records, self.unit, None if i else options.header)
        remarks = (*self.caption, *layout.remarks)
        offset = area.left - 1
        return Sheet(
            lambda: records,
            replace(layout, strict=options.strict, separator=self.separator, remarks=remarks),
            numbers=frozenset(j - offset for j in self.numbers),
            name=self.name,
            offset=offset,
            shown={j - offset: formats for j, formats in self.shown.items()},
            notes=notes,
        )
