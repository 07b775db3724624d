"""Compares a number with the cells of one ledger, in the light of what its sentence names."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal, localcontext
from functools import cached_property
from typing import Literal, NamedTuple

from teashi.answer.cells.ledger import TOTAL, Ledger, Measure
from teashi.answer.cells.naming import COLUMNS, Namer
from teashi.answer.cells.ranks import outranked_by, rank_said
from teashi.answer.cells.sentence import Owner, Sentence
from teashi.answer.cells.units import Unit
from teashi.answer.matching import bounds, hedge, is_threshold
from teashi.answer.mentions import EXACT, Mention, Number

Fault = Literal["row", "column", "unit", "scale", "direction", "rank", "value"]


class Figure(NamedTuple):
    """A number in its sentence."""

    claim: Mention
    place: int
    """In the sentence's outline."""
    unit: Unit
    """Its power is that of a heading above the number. A multiple such as 万 is in the number itself."""
    direction: int
    declared: frozenset[int]
    """Powers of ten that the answer declares anywhere for its figures."""


class Cell(NamedTuple):
    ledger: Ledger
    row: int
    column: int

    @property
    def measure(self) -> Measure:
        return self.ledger.measures[self.column]

    @property
    def number(self) -> Decimal:
        return self.measure.numbers[self.row]


class Finding(NamedTuple):
    cell: Cell | None
    """Where the number is."""
    fault: Fault | None = None
    right: Cell | None = None
    """The cell that the sentence speaks of, if it speaks of one."""
    support: int = 0
    """How much of what the sentence names agrees: 2 for each label of the row, and 1 for the column."""
    firm: bool = False
    """The sentence leaves no doubt which cell it means."""
    alone: bool = True
    """No other cell fits as well."""
    signed: bool = True
    """The number has the cell's sign, or words that give it."""
    source: str = ""
    """For a zero that stands for no row or an empty cell, the call whose result lacks it."""


@dataclass
class Binding:
    ledger: Ledger
    namer: Namer
    sentence: Sentence
    figure: Figure
    others: list[Figure]
    """The sentence's other numbers."""
    above: list[tuple[Sentence, bool]]
    """What the sentence may take its subject from, the nearest first. The flag marks a list's or a table's heading."""
    ranked: bool

    def finding(self) -> Finding | None:
        with localcontext(EXACT):
            found = [self._judge(cell, fault, signed) for cell, fault, signed in self._holders(self.figure)]
            if sound := sorted((f for f in found if not f.fault), key=lambda f: (-f.support, not f.signed)):
                return sound[0]._replace(alone=len(sound) == 1 or sound[0].support > sound[1].support)
            if threshold := self._as_threshold():
                return threshold
            if found:
                return max(found, key=lambda finding: (finding.fault not in ("row", "column"), finding.support))
            if self._is_absent():
                return Finding(None, source=self.ledger.rows[0].source)
            right = self._meant(None)
            return Finding(None, "value", right, firm=self._is_firm(None)) if right else None

    @cached_property
    def _rows(self) -> dict[int, Owner]:
        """For each axis on which the number has an owner, that owner."""
        owners, sentence, place = {}, self.sentence, self.figure.place
        for at, axis in enumerate(self.ledger.axes):
            owner = sentence.row_owner(place, at, bool(axis.periods))
            if not owner and not sentence.along(at)[1]:
                owner = self._inherited(at)
            if owner and (len(owner.members) < len(self.ledger.rows) or len(self.ledger.rows) == 1):
                owners[at] = owner
        return owners

    @cached_property
    def _columns(self) -> Owner | None:
        """Those that are named, and that could hold such a number."""
        own, above = self.sentence.column_owner(self.figure.place), self._inherited(COLUMNS)
        if own and above and own.members & above.members:
            own = own._replace(members=own.members & above.members)
        owner = own or (None if self.sentence.along(COLUMNS)[1] else above)
        fitting = frozenset(at for at in owner.members if self._fits(self.ledger.measures[at])) if owner else None
        return owner._replace(members=fitting) if owner and fitting else None

    def _inherited(self, axis: int) -> Owner | None:
        for sentence, is_heading in self.above:
            if sentence.along(axis)[1]:
                plain = self.sentence.opens_plainly(self.figure.place, is_heading and axis != COLUMNS)
                return sentence.topic(axis) if plain else None
        return None

    def _fits(self, measure: Measure) -> bool:
        said, kind = self.figure.unit.kind, measure.unit.kind
        if self.figure.direction and not measure.is_change:
            return False
        if said == "percent":
            fractions = all(abs(number) <= 1 for number in measure.numbers.values())
            return kind in ("percent", "ratio") or (
                not kind and (fractions or bool(measure.terms & {"@rate", "@change"}))
            )
        return not said or not kind or said == kind

    def _unit_of(self, row: int, measure: Measure) -> Unit:
        unit, shared = measure.unit, self.ledger.shared_unit(row)
        if unit.name or unit.power or (shared.kind and unit.kind not in ("", shared.kind)):
            return unit
        if not shared.kind:
            return (
                unit._replace(power=shared.power)
                if unit.kind in ("", "money") and self.figure.unit.kind in ("", "money")
                else unit
            )
        applies = self.figure.unit.kind in ("", shared.kind) or len(self.ledger.measures) == 1
        return shared if applies else unit

    def _holders(self, figure: Figure) -> Iterator[tuple[Cell, Fault | None, bool]]:
        """Each cell that the number states or rounds, with any fault of scale, and whether the signs agree."""
        readings = [reading for reading in figure.claim.readings if isinstance(reading, Number)]
        spans = [(r, *bounds(r._replace(value=abs(r.value)), figure.claim)) for r in readings]
        for column, measure in enumerate(self.ledger.measures):
            rows: set[int] = set()
            for power in {0, 2, -2, measure.unit.power, *self.ledger.shared_powers}:
                for _, low, high in spans:
                    first = bisect_left(measure.by_size, (low.scaleb(-power), -1))
                    last = bisect_left(measure.by_size, (high.scaleb(-power), len(self.ledger.rows)))
                    rows.update(row for _, row in measure.by_size[first:last])
            for row in sorted(rows):
                number = measure.numbers[row]
                unit, size = self._unit_of(row, measure), abs(number)
                powers = {
                    0,
                    unit.power,
                    *((2,) if figure.unit.kind == "percent" else (-2,) if unit.kind == "percent" else ()),
                }
                matches = [
                    (r, power) for r, low, high in spans for power in powers if low <= size.scaleb(power) <= high
                ]
                matches = [(r, power) for r, power in matches if power != -2 or r.step < 1]
                if matches:
                    wrong = all(self._misses_scale(reading, power, unit, measure) for reading, power in matches)
                    negative = matches[0][0].value < 0 or figure.direction < 0
                    yield (
                        Cell(self.ledger, row, column),
                        "scale" if wrong else None,
                        negative == (number < 0) or not number,
                    )

    def _misses_scale(self, reading: Number, power: int, unit: Unit, measure: Measure) -> bool:
        figure = self.figure
        if unit.kind == "percent":  # 0.5 in a column of percentages is not 50%, unless all of it is fractions
            return power == 2 and any(abs(number) > 1 for number in measure.numbers.values())
        if figure.unit.kind == "percent":  # shares that add up to 1 are fractions
            return (
                not power
                and unit.kind == "ratio"
                and len(measure.numbers) > 1
                and round(sum(measure.numbers.values()), 1) == 1
            )
        if reading is not figure.claim.readings[0] and reading.step > 1:
            return power != unit.power
        if figure.unit.power and reading.step <= 1:
            return figure.unit.power != unit.power - power and bool(unit.name or unit.power)
        if power == unit.power or not reading.value:
            return False
        return reading.step > 1 or (bool(figure.unit.kind) and unit.power not in figure.declared)

    def _judge(self, cell: Cell, fault: Fault | None, signed: bool) -> Finding:
        agreeing = {at: owner.members for at, owner in self._rows.items() if cell.row in owner.members}
        in_column = self._columns is not None and cell.column in self._columns.members
        support = 2 * len(agreeing) + in_column
        right = None
        if self._is_other_row(cell, agreeing):
            fault, right = "row", self._meant(cell)
        elif self._is_other_column(cell):
            fault, right = "column", self._meant(cell)
        elif self._is_other_unit(cell, in_column):
            fault, right = "unit", self._meant(cell)
        elif not fault and not signed and self._is_other_direction(cell):
            fault = "direction"
        elif not fault and self.ranked and (rank := rank_said(self.sentence, self.figure.place)):
            row = outranked_by(self.ledger, self.sentence, self.figure.place, rank, (cell.row, cell.column), agreeing)
            if row is not None:
                fault, right = "rank", Cell(self.ledger, row, cell.column) if row >= 0 else None
        return Finding(cell, fault, right if right != cell else None, support, self._is_firm(cell), signed=signed)

    def _is_other_row(self, cell: Cell, agreeing: dict[int, frozenset[int]]) -> bool:
        ledger, words = self.ledger, self.sentence.outline
        if cell.row in ledger.totals and TOTAL.search(words):
            return False
        first = self.figure.claim.readings[0]
        is_small = isinstance(first, Number) and first.step == 1 and 0 < first.value <= 12
        if is_small and not self._columns and self.sentence.counts_rows(self.figure.place):
            return False  # 3か月連続, "2 of the regions"
        identified = bool(agreeing) and len(frozenset.intersection(*agreeing.values())) == 1
        dated = any(ledger.axes[at].periods for at in agreeing)
        for at, owner in self._rows.items():
            axis = ledger.axes[at]
            if at in agreeing or owner.doubtful or not axis.label_of(cell.row):
                continue
            # Once a row is known, a second date or a second attribute may be said of something else.
            if identified and (dated or not axis.periods or owner.carried):
                continue
            if not axis.periods and self.namer.resembles(self.sentence.clause(self.figure.place), at, cell.row):
                continue
            if owner.carried and not agreeing and self._is_stated(owner.members, {cell.column}):
                continue
            if not (owner.carried and axis.periods and self._is_stated(owner.members, {cell.column}, cell)):
                return True
        return False

    def _is_other_column(self, cell: Cell) -> bool:
        owner, measures = self._columns, self.ledger.measures
        if not owner or not owner.plain or owner.doubtful:
            return False
        named = owner.members
        if cell.column in named:  # 売上 means 売上, and not 売上原価, if nothing says 原価
            named = frozenset(at for at in named if measures[at].terms < cell.measure.terms)
            sentences = [self.sentence, *(sentence for sentence, _ in self.above)]
            said = (name.members[COLUMNS] for each in sentences for name in each.along(COLUMNS)[1].values())
            if not named or not self.sentence.opens_plainly(self.figure.place, False):
                return False
            if any(cell.column in members and not members & named for members in said):
                return False
        if any(cell.column in members and not members & named for members in self.sentence.near(self.figure.place)):
            return False
        kind = self.figure.unit.kind
        if (
            kind
            and kind == cell.measure.unit.kind
            and all(measures[at].unit.kind != kind for at in named)
            and kind != "money"
        ):
            return False  # the unit says more than the name does
        return not (owner.carried and self._is_stated({cell.row}, named))

    def _is_other_unit(self, cell: Cell, in_column: bool) -> bool:
        said, unit = self.figure.unit, self._unit_of(cell.row, cell.measure)
        if not said.kind or not unit.kind:
            return False
        if unit.kind == "ratio":
            return said.kind in ("money", "count") and not in_column and not cell.measure.is_change
        if said.kind != unit.kind:  # 度 and 回 count all sorts of things
            return (
                bool(said.name)
                and (bool(unit.name) or said.kind in ("money", "count", "percent"))
                and not (unit.kind == "count" and said.kind not in ("money", "percent"))
            )
        if not (said.name and unit.name) or said.name == unit.name:
            return False
        return said.kind != "count" or (not in_column and any(m.unit[:2] == said[:2] for m in self.ledger.measures))

    def _is_other_direction(self, cell: Cell) -> bool:
        first = self.figure.claim.readings[0]
        if cell.number < 0:
            return self.figure.direction > 0 and cell.measure.is_change
        return cell.measure.is_change and (self.figure.direction < 0 or (isinstance(first, Number) and first.value < 0))

    def _is_stated(
        self, rows: frozenset[int] | set[int], columns: frozenset[int] | set[int], like: Cell | None = None
    ) -> bool:
        """Whether another number in the sentence is the named cell, so that this one must be about something else."""
        cells = (cell for other in self.others for cell, *_ in self._holders(other))
        return any(
            cell.row in rows and cell.column in columns and (not like or self._agrees(cell.row)) for cell in cells
        )

    def _agrees(self, row: int) -> bool:
        return all(row in owner.members for owner in self._rows.values())

    def _meant(self, found: Cell | None) -> Cell | None:
        measures = self.ledger.measures
        rows = [row for row in range(len(self.ledger.rows)) if self._agrees(row)]
        if not self._rows and found:
            rows = [found.row]
        named = self._columns.members if self._columns else range(len(measures))
        columns = [at for at in named if self._fits(measures[at])]
        if len(columns) > 1:
            plainest = [at for at in columns if all(measures[at].terms <= measures[other].terms for other in columns)]
            columns = (
                plainest if self._columns and plainest else [found.column] if found and found.column in columns else []
            )
        if len(rows) == len(columns) == 1 and rows[0] in measures[columns[0]].numbers and (self._rows or self._columns):
            return Cell(self.ledger, rows[0], columns[0])
        return None

    def _is_absent(self) -> bool:
        """Whether the number is a zero for a row that the table lacks, or for an empty cell."""
        first, measures = self.figure.claim.readings[0], self.ledger.measures
        if not isinstance(first, Number) or first.value or not self.ledger.axes:
            return False
        rows = [row for row in range(len(self.ledger.rows)) if self._rows and self._agrees(row)]
        columns = self._columns.members if self._columns else range(len(measures))
        return not rows or any(row not in measures[column].numbers for row in rows for column in columns)

    def _is_firm(self, cell: Cell | None) -> bool:
        if not any(owner.plain and not owner.doubtful for owner in self._rows.values()) or is_threshold(
            self.figure.claim
        ):
            return False
        said = self.figure.unit
        if self._columns and self._columns.plain and not self._columns.carried:
            return (
                not said.kind
                or all(self.ledger.measures[at].unit.kind for at in self._columns.members)
                or said.kind == "money"
            )
        return cell is not None and bool(said.name) and said[:2] == cell.measure.unit[:2]

    def _as_threshold(self) -> Finding | None:
        """A round number that cells are compared with, as in "above 100%", need not be a cell."""
        claim, number = self.figure.claim, self.figure.claim.readings[0]
        if (
            not isinstance(number, Number)
            or len(number.value.normalize().as_tuple().digits) > 2
            or not is_threshold(claim)
        ):
            return None
        way, measures = hedge(claim), self.ledger.measures
        named = self._columns.members if self._columns else range(len(measures))
        for column in (
            at for at in named if self._fits(measures[at]) or (number.percent and measures[at].unit.kind == "percent")
        ):
            sizes = {
                row: n.scaleb(self._unit_of(row, measures[column]).power) for row, n in measures[column].numbers.items()
            }
            rows = [row for row in sizes if self._agrees(row)] if self._rows else []
            near = (
                [row for row in rows if number.value / 2 <= sizes[row] <= number.value * 2]
                if number.value > 0
                else rows
            )
            spans = min(sizes.values()) <= number.value <= max(sizes.values())
            if self._rows and way and near and any(way * (sizes[row] - number.value) >= 0 for row in near):
                return Finding(Cell(self.ledger, near[0], column), support=2, alone=False)
            if spans and (self._columns or number.percent) and not (rows and way):
                return Finding(Cell(self.ledger, next(iter(sizes)), column), support=2, alone=False)
        return None
