"""Text where a statement needs a number or a date. As text, "9" is above "10", and "2026/9/1" after "2026/10/1"."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from sqlglot import exp

from teashi.data.engine.literals import written_number
from teashi.data.engine.statement.flow import copies_of, slot_of
from teashi.data.engine.statement.functions import NumberReader
from teashi.data.engine.statement.kinds import Kind, written
from teashi.data.engine.statement.operations import Overflow
from teashi.data.engine.statement.parsing import sql_of
from teashi.data.engine.statement.workspace import Reader, StoredColumn, Workspace
from teashi.data.frame.cells import NUMERIC, WIDEST_DECIMAL, clock_seconds
from teashi.errors import DataError
from teashi.text.labels import names_identifier, quote, some


class Texts:
    def __init__(self, space: Workspace, notes: list[str], numbers: dict[str, NumberReader]) -> None:
        """`numbers` has what an earlier run of the same statement has met."""
        self._space, self._notes, self._numbers = space, notes, numbers
        self._assumed: dict[str, int] = {}
        self._strict: set[str] = set()
        self._columns: dict[str, Sequence[StoredColumn]] = {}

    def columns_of(self, node: exp.Expr) -> tuple[StoredColumn, ...]:
        """The text columns whose cells the node repeats."""
        columns = () if isinstance(node, exp.Literal) else copies_of(node)
        return columns if columns and self._space.kind(node).type == "VARCHAR" else ()

    def require(self, node: exp.Expr, kind: str | None) -> None:
        """Read a text column as a "number" or a "date", or with None as whichever it holds, if either."""
        if (slot := slot_of(node)) and slot.kind and slot.kind.mixed:
            name = quote(slot.name)
            self._notes.append(f"The UNION made text of {name}, in which 9 is above 10. number({name}) gives numbers.")
        if not (columns := self.columns_of(node)):
            return
        for column in columns:
            if column.fault:
                raise _unreadable(column.fault, column)
        key = (kind, *((column.table.rows, column.stored) for column in columns))
        if typed := self._space.fact(key, lambda: _typed(columns, kind)):
            found, reader, notes = typed
            self._notes += notes
            text = self._space.reading(reader, sql_of(node)) if reader else f"({sql_of(node)})"
            node.replace(written(f"{text}::{found.type}", found))

    def read_clock(self, node: exp.Expr) -> None:
        """Read a text column as times or durations, if it begins with one."""
        first = "SELECT cell FROM cells WHERE cell IS NOT NULL LIMIT 1"
        if any(clock_seconds(cell) is not None for column in self.columns_of(node) for (cell,) in column.ask(first)):
            self.require(node, None)

    def number(self, node: exp.Expr, *, strict: bool = False) -> exp.Expr:
        """SQL's `number(x)`. If `strict`, text that is no number is an error."""
        if self._space.kind(node).is_number:
            return exp.paren(node)
        text = sql_of(node)
        reader = self._numbers.setdefault(text, NumberReader())
        self._columns[text] = self.columns_of(node)
        if cells := _counts(self._columns[text]):
            # The column's other cells decide whether the comma in 1,234 separates thousands or decimals.
            readings = list(filter(None, map(written_number, cells)))
            reader.decimal_comma = sum(n.point is None for n in readings) > sum(n.comma is None for n in readings)
            for cell in cells:
                reader(cell)
            if any("could be" in column.fault for column in self._columns[text]):
                mark = "comma" if reader.decimal_comma else "point"
                self._notes.append(f"Column {self._columns[text][0]}: number() took the {mark} for the decimal mark.")
        self._strict |= {text} if strict else set()
        if (places := self._assumed.setdefault(text, reader.places)) > WIDEST_DECIMAL:
            raise Overflow
        kind = Kind(f"DECIMAL({WIDEST_DECIMAL},{places})", places)
        return written(f"{self._space.reading(reader, f'({text})::VARCHAR')}::{kind.type}", kind)

    @property
    def met_more_places(self) -> bool:
        """Whether a number had more places than its type was given, so that the statement must run again."""
        return any(self._numbers[text].places > places for text, places in self._assumed.items())

    def report(self) -> None:
        """After the statement has run."""
        for text, columns in self._columns.items():
            reader = self._numbers[text]
            examples, place = (
                some(map(quote, sorted(reader.rejected)), 3),
                f" of column {columns[0]}" if columns else "",
            )
            if reader.rejected and text in self._strict:
                raise DataError(f"Not a number: {examples}. number(x) gives NULL for such text.")
            if reader.rejected:
                cells = _counts(columns)
                count = sum(cells[cell] for cell in reader.rejected) if columns else len(reader.rejected)
                what = ("cell" if columns else "different text") + "s" * (count > 1)
                self._notes.append(f"{count:,} {what}{place} held no number, and counted as missing: {examples}.")
            if len(reader.units) > 1:
                self._notes.append(f"The numbers{place} are in different units: {some(sorted(reader.units))}.")


def _counts(columns: Sequence[StoredColumn]) -> Counter[str]:
    return sum((Counter(column.counts()) for column in columns), Counter())


def _typed(columns: Sequence[StoredColumn], kind: str | None) -> tuple[Kind, Reader | None, list[str]] | None:
    """A column's type as `read_table` would give it, and how to spell its cells for a cast, if not as they are."""
    first, name = columns[0], columns[0].about.name
    sample = [cell for (cell,) in first.ask("SELECT cell FROM cells WHERE cell IS NOT NULL LIMIT 100")]
    if kind is None and (names_identifier(name) or not any(map(str.isdigit, "".join(sample)))):
        return None
    if kind is None and _clock_kind(sample) and (clock := _clock_kind(_counts(columns))):
        return clock, None, []

    from teashi.data.frame.duck import Field
    from teashi.data.reading.columns import CellFault, Rules, read_column

    try:
        if kind is None and (glance := read_column(name, Counter(sample), Rules())).type == "text" and not glance.doubt:
            return None
        read = read_column(name, _counts(columns), Rules(types={name: kind} if kind else {}))
        if read.doubt:
            raise read.doubt
    except CellFault as fault:
        message = f"{quote(fault.cell)} in column {first} {fault.problem}."
        message += "" if kind else f" To compare the column as text, write {first}::TEXT."
        raise _unreadable(message, first) from None
    if read.type in ("text", "boolean"):
        return None
    field = Field.of(read.type, read.values.values())
    if field.digits + field.scale > WIDEST_DECIMAL:
        raise Overflow
    sql_type = (
        f"DECIMAL({max(field.digits, 1) + field.scale},{field.scale})" if read.type in NUMERIC else field.sql_type
    )
    texts = {cell: field.text(value) for cell, value in read.values.items()}
    reader = None if all(cell == text for cell, text in texts.items()) else texts.get
    return Kind(sql_type, field.scale, field.least), reader, [*read.notes, *_merged_codes(first, texts)]


def _merged_codes(column: StoredColumn, numbers: Mapping[str, str | None]) -> list[str]:
    """A note if codes such as 001 and 1 have become one number."""
    seen: dict[str | None, str] = {}
    for cell in sorted(filter(str.isdecimal, numbers)):
        if len(other := seen.setdefault(numbers[cell], cell)) != len(cell):
            same = f"{quote(other)} and {quote(cell)} are the same"
            return [f"Column {column} was read as numbers, so {same}. To keep them apart, compare it with text."]
    return []


def _clock_kind(cells: Iterable[str]) -> Kind | None:
    seconds = [clock_seconds(cell) for cell in cells]
    if None in seconds:
        return None
    return Kind("TIME" if all(0 <= (each or 0) < 86_400 for each in seconds) else "INTERVAL")


def _unreadable(message: str, column: StoredColumn) -> DataError:
    ways = {"is not a number": f"number({column})", "is not a date": f"TRY_CAST({column} AS DATE)"}
    advice = [f" To leave such cells out, write {way}." for problem, way in ways.items() if problem in message]
    return DataError(message + "".join(advice))
