"""A number with its unit and direction, and the cells that it may state. What its sentence names plays no part."""

from bisect import bisect_left
from collections.abc import Collection, Iterator
from decimal import Decimal
from typing import NamedTuple

from teashi.answer.cells.durations import Duration
from teashi.answer.cells.ledger import Ledger, Quantity
from teashi.answer.cells.units import CLOCK, Unit
from teashi.answer.matching import bounds
from teashi.answer.mentions import Mention, Number


class LedgerCell(NamedTuple):
    ledger: Ledger
    row: int
    column: int
    """Among the ledger's measures."""

    @property
    def measure(self) -> Quantity:
        return self.ledger.measures[self.column]

    @property
    def number(self) -> Decimal:
        return self.measure.numbers[self.row]


class Match(NamedTuple):
    cell: LedgerCell
    in_scale: bool
    """False if only the digits are the cell's: 19,300円 for 19,300 thousand yen."""
    signed: bool
    """The number has the cell's sign, or words that give it."""


class Figure(NamedTuple):
    """Its methods multiply, and so need an exact decimal context."""

    claim: Mention
    number: Number
    """The claim as it is written. Its further readings come from a range, a heading or a note."""
    place: int
    """In its sentence's outline."""
    unit: Unit
    """Its power is that of a heading above the number. A multiple such as 万 is in the number itself."""
    direction: int
    declared: frozenset[int]
    """Powers of ten that the answer declares anywhere for its figures."""
    duration: Duration | None = None
    """The length of time that the number is, or is a part of."""

    def matches(self, ledger: Ledger, among: Collection[int] | None = None) -> Iterator[Match]:
        """Each cell that the number states or rounds, in all rows or `among` some."""
        readings = [reading for reading in self.claim.readings if isinstance(reading, Number)]
        spans = [(r, *bounds(r._replace(value=abs(r.value)), self.claim)) for r in readings]
        for column, measure in enumerate(ledger.measures):
            if measure.unit == CLOCK:
                yield from self._as_duration(ledger, column, among)
            if CLOCK in (measure.unit, self.unit):
                continue
            rows: set[int] = set()
            for power in {0, 2, -2, measure.unit.power, measure.headed_power, *measure.divided, *ledger.shared_powers}:
                for _, low, high in spans:
                    first = bisect_left(measure.by_size, (low.scaleb(-power), -1))
                    last = bisect_left(measure.by_size, (high.scaleb(-power), len(ledger.rows)))
                    rows.update(row for _, row in measure.by_size[first:last])
            for cell in (LedgerCell(ledger, row, column) for row in sorted(rows) if among is None or row in among):
                unit, size = self.unit_of(cell), abs(cell.number)
                powers = {0, unit.power, 2 if self.unit.kind == "percent" else -2 if unit.kind == "percent" else 0}
                powers.update([measure.headed_power, *measure.divided])
                found = [(r, p) for r, low, high in spans for p in powers if low <= size.scaleb(p) <= high]
                if found := [(reading, power) for reading, power in found if power != -2 or reading.step < 1]:
                    negative = found[0][0].value < 0 or self.direction < 0
                    in_scale = any(self._is_in_scale(reading, power, unit, measure) for reading, power in found)
                    yield Match(cell, in_scale, not size or negative == (cell.number < 0))

    def fits(self, measure: Quantity) -> bool:
        """Whether a column could hold such a number. In "sales rose 5%", the sales column could not."""
        said, kind = self.unit.kind, measure.unit.kind
        if CLOCK in (measure.unit, self.unit):
            return measure.unit == CLOCK and self.duration is not None and not self.direction
        if self.direction and not measure.is_change:
            return False
        if said == "percent" and not kind:
            return measure.holds_fractions or bool(measure.terms & {"@rate", "@change"})
        return not said or not kind or said == kind or (said, kind) == ("percent", "ratio")

    def unit_of(self, cell: LedgerCell) -> Unit:
        """The cell's unit. A column with none has the table's 単位：千円, unless the answer counts it in 個, say."""
        unit, shared = cell.measure.unit, cell.ledger.shared_unit(cell.row)
        if unit.name or unit.power or unit.kind not in ("", shared.kind or "money"):
            return unit
        if self.unit.kind in ("", shared.kind or "money") or (shared.kind and len(cell.ledger.measures) == 1):
            return shared if shared.kind else unit._replace(power=shared.power)
        return unit

    def has_other_unit(self, cell: LedgerCell, column_is_named: bool) -> bool:
        said, unit = self.unit, self.unit_of(cell)
        if not said.kind or not unit.kind or unit == CLOCK:
            return False
        if unit.kind == "ratio":
            return said.kind in ("money", "count") and not column_is_named and not cell.measure.is_change
        if said.kind != unit.kind:  # a count may be one of days, and a unit that is only implied may be wrong
            sure = said.kind in ("money", "percent") or (unit.kind != "count" and (unit.name or said.kind == "count"))
            return bool(said.name and sure)
        if not (said.name and unit.name) or said.name == unit.name:
            return False
        # 件 and 人 are used loosely, unless the table has a column of each.
        has_both = any(measure.unit[:2] == said[:2] for measure in cell.ledger.measures)
        return said.kind != "count" or (has_both and not column_is_named)

    def has_other_direction(self, cell: LedgerCell) -> bool:
        opposite = self.direction > 0 if cell.number < 0 else self.direction < 0 or self.number.value < 0
        return opposite and cell.measure.is_change

    def _as_duration(self, ledger: Ledger, column: int, among: Collection[int] | None) -> Iterator[Match]:
        if (duration := self.duration) is None:
            return
        low, high = duration.seconds - Decimal("0.5") * duration.unit, duration.seconds + Decimal("0.5") * duration.unit
        if duration.is_simple:
            low, high = (bound * duration.unit for bound in bounds(self.number, self.claim))
        for row, seconds in ledger.measures[column].numbers.items():
            mistaken = duration.is_simple and duration.seconds in (seconds * 60, seconds * 3600)  # 50 hours for 50 min
            if (among is None or row in among) and (low <= seconds <= high or mistaken):
                yield Match(LedgerCell(ledger, row, column), low <= seconds <= high, True)

    def _is_in_scale(self, reading: Number, power: int, unit: Unit, measure: Quantity) -> bool:
        """`reading` is the cell times ten to the `power`."""
        if power in measure.divided:
            return True
        if unit.kind == "percent":  # 0.5 in a column of percentages is not 50%, unless all of it is fractions
            return power != 2 or measure.holds_fractions
        if self.unit.kind == "percent":  # shares that add up to 1 are fractions
            are_shares = len(measure.numbers) > 1 and round(sum(measure.numbers.values()), 1) == 1
            return bool(power) or not (unit.kind == "ratio" and are_shares)
        if reading.step > 1:
            return power == unit.power
        if self.unit.power:
            return self.unit.power == unit.power - power or not (unit.name or unit.power)
        return power == unit.power or not reading.value or not self.unit.kind or unit.power in self.declared
