"""Compares a number with the cells of one ledger, in the light of what its sentence names."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from decimal import localcontext
from functools import cached_property
from typing import Literal, NamedTuple

from teashi.answer.cells.figures import Figure, LedgerCell, Match
from teashi.answer.cells.ledger import TOTAL, Ledger
from teashi.answer.cells.naming import COLUMNS, Namer
from teashi.answer.cells.ranks import outranked_by, rank_said
from teashi.answer.cells.sentence import Owner, Sentence
from teashi.answer.matching import hedge, is_threshold
from teashi.text.decimals import EXACT

_MAY_BE_MONEY = {"@sales", "@profit", "@budget", "@actual"}
_RATES = {"@price", "@average", "unit"}
Fault = Literal["row", "column", "unit", "scale", "direction", "rank", "value"]


class Finding(NamedTuple):
    cell: LedgerCell | None
    """Where the number is."""
    fault: Fault | None = None
    right: LedgerCell | None = None
    """The cell that the sentence speaks of, if that is another."""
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
    """What the sentence may take its subject from, the nearest first. The flag marks a list's heading."""
    is_prose: bool
    """A "highest" in a table's heading or in a key claims no rank."""
    question: Sentence | None = None
    """The user's, if this is the only number in the answer."""

    def finding(self) -> Finding | None:
        with localcontext(EXACT):
            found = [self._weigh(match) for match in self.figure.matches(self.ledger, set(self._named_rows))]
            if all(finding.fault for finding in found):
                found = [self._weigh(match) for match in self.figure.matches(self.ledger)]
            if sound := sorted((f for f in found if not f.fault), key=lambda f: (-f.support, not f.signed)):
                return sound[0]._replace(alone=len(sound) == 1 or sound[0].support > sound[1].support)
            if threshold := self._as_threshold():
                return threshold
            if found:
                best = max(found, key=lambda finding: (finding.fault not in ("row", "column"), finding.support))
                right = self._meant(best.cell) if best.fault in ("row", "column", "unit") else best.right
                return best._replace(right=right, firm=self._is_firm(best.cell))
            if self._is_absent():
                return Finding(None, source=self.ledger.rows[0].source)
            right = self._meant(None)
            return Finding(None, "value", right, firm=self._is_firm(None)) if right else None

    @cached_property
    def _rows(self) -> dict[int, Owner]:
        """For each axis on which the number has an owner, that owner."""
        owners, sentence, count = {}, self.sentence, len(self.ledger.rows)
        for at, axis in enumerate(self.ledger.axes):
            named = bool(sentence.along(at)[1])
            owner = (
                sentence.row_owner(self.figure.place, at, bool(axis.periods))
                if named
                else self._inherited(at) or self._asked.get(at)
            )
            if owner and self._are_unasked(owner.members) and (owner.carried or not owner.plain):
                continue  # an answer may well say which rows its figure leaves out
            if owner and (len(owner.members) < count or count == 1):
                owners[at] = owner
        return owners

    @cached_property
    def _named_rows(self) -> list[int]:
        """The rows that every owner allows. Empty if there is no owner."""
        return sorted(frozenset.intersection(*(owner.members for owner in self._rows.values()))) if self._rows else []

    @cached_property
    def _columns(self) -> Owner | None:
        """The columns that the sentence names for the number, less those that could not hold it."""
        own, above = self.sentence.column_owner(self.figure.place), self._inherited(COLUMNS)
        if own and above and own.members & above.members:
            own = own._replace(members=own.members & above.members)
        asked = self._asked.get(COLUMNS)
        if own and asked and own.members & asked.members:
            own = own._replace(members=own.members & asked.members)
        base = self.sentence.base_of_change() if self.figure.direction else None
        for owner in (own, base) if self.sentence.along(COLUMNS)[1] else (above, asked):
            if owner and (
                fitting := frozenset(at for at in owner.members if self.figure.fits(self.ledger.measures[at]))
            ):
                return owner._replace(members=fitting)
        return None

    @cached_property
    def _asked(self) -> dict[int, Owner]:
        """The row and column that the question names. If the answer has only one number, it must be that cell."""
        if not self.question or not self.sentence.keeps_subject(self.figure.place, strictly=False):
            return {}
        topics = {at: owner for at in (COLUMNS, *range(len(self.ledger.axes))) if (owner := self.question.topic(at))}
        named = ((at, name.members[at]) for at in topics for name in self.sentence.along(at)[1].values())
        strays = any(not members & topics[at].members for at, members in named)
        return topics if len(topics) > 1 and COLUMNS in topics and not strays else {}

    @cached_property
    def _possible_columns(self) -> list[int]:
        if self._columns:
            return sorted(self._columns.members)
        return [at for at, measure in enumerate(self.ledger.measures) if self.figure.fits(measure)]

    def _are_unasked(self, rows: Collection[int]) -> bool:
        return min(rows, default=-1) >= len(self.ledger.rows) - self.ledger.unasked

    def _inherited(self, axis: int) -> Owner | None:
        """The owner from a heading or an earlier sentence, if this sentence does not change the subject."""
        for sentence, is_heading in self.above:
            if sentence.along(axis)[1]:
                kept = self.sentence.keeps_subject(self.figure.place, strictly=not is_heading or axis == COLUMNS)
                if axis == COLUMNS and not is_heading and not self.sentence.along(axis)[1]:
                    kept = kept and self.sentence.is_bare() and not re.search(r"\d[\d,.]*\d", sentence.outline)
                return sentence.topic(axis) if kept else None
        return None

    def _weigh(self, match: Match) -> Finding:
        cell, figure = match.cell, self.figure
        agreeing = {at: owner.members for at, owner in self._rows.items() if cell.row in owner.members}
        in_column = self._columns is not None and cell.column in self._columns.members
        finding = Finding(cell, support=2 * len(agreeing) + in_column, signed=match.signed)
        if self._is_other_row(cell, agreeing):
            return finding._replace(fault="row")
        if self._is_other_column(cell):
            return finding._replace(fault="column")
        if figure.has_other_unit(cell, in_column):
            return finding._replace(fault="unit")
        if not match.in_scale:
            return finding._replace(fault="scale")
        if not match.signed and figure.has_other_direction(cell):
            return finding._replace(fault="direction")
        rank = rank_said(self.sentence, figure.place) if self.is_prose else None
        if rank and (row := outranked_by(cell, rank, self.sentence, figure.place, agreeing)) is not None:
            return finding._replace(fault="rank", right=cell._replace(row=row) if row >= 0 else None)
        return finding

    def _is_other_row(self, cell: LedgerCell, agreeing: dict[int, frozenset[int]]) -> bool:
        ledger, number, place = self.ledger, self.figure.number, self.figure.place
        if cell.row in ledger.totals and TOTAL.search(self.sentence.outline):
            return False
        if number.step == 1 and 0 < number.value <= 12 and not self._columns and self.sentence.counts_rows(place):
            return False
        identified = bool(agreeing) and len(frozenset.intersection(*agreeing.values())) == 1
        dated = any(ledger.axes[at].periods for at in agreeing)
        for at, owner in self._rows.items():
            axis = ledger.axes[at]
            if at in agreeing or owner.doubtful or not axis.label_of(cell.row):
                continue
            # Once a row is known, a second date or a second attribute may be said of something else.
            if identified and (dated or not axis.periods or owner.carried):
                continue
            if not axis.periods and self.namer.resembles(self.sentence.outline, at, cell.row):
                continue
            rows = owner.members if not agreeing else self._named_rows if axis.periods else ()
            if not (owner.carried and self._is_stated(rows, {cell.column})):
                return True
        return False

    def _is_other_column(self, cell: LedgerCell) -> bool:
        owner, measures, place = self._columns, self.ledger.measures, self.figure.place
        if not owner or not owner.plain or owner.doubtful:
            return False
        if self.sentence.is_rate(place) and not any(measures[at].terms & _RATES for at in owner.members):
            return False  # "costs 5 each" need not be the column `cost`
        named, said = owner.members, self.sentence.columns_near(place)
        if cell.column in named:  # 売上 means 売上, and not 売上原価, if nothing says 原価
            named = frozenset(at for at in named if measures[at].terms < cell.measure.terms)
            if not named or not self.sentence.keeps_subject(place, strictly=True):
                return False
            sentences = [self.sentence, *(sentence for sentence, _ in self.above)]
            said = [name.members[COLUMNS] for each in sentences for name in each.along(COLUMNS)[1].values()]
        if any(cell.column in members and not members & named for members in said):
            return False
        # "Sales were 243 units" may be a column of units, since the unit counts for more than the word "sales".
        kind, kinds = self.figure.unit.kind, {measures[at].unit.kind for at in named}
        differs = kind != "count" or any(measures[at].terms & _MAY_BE_MONEY for at in named)
        if differs and kind == cell.measure.unit.kind and kind not in ("", "money", *kinds):
            return False
        return not (owner.carried and self._is_stated({cell.row}, named))

    def _is_stated(self, rows: Collection[int], columns: Collection[int]) -> bool:
        """Whether another number in the sentence is the named cell, so that this one must be about something else."""
        cells = (match.cell for other in self.others for match in other.matches(self.ledger, rows))
        return any(cell.column in columns for cell in cells)

    def _meant(self, found: LedgerCell | None) -> LedgerCell | None:
        """The one cell that the sentence speaks of, unless that is where the number was `found`."""
        measures, columns = self.ledger.measures, self._possible_columns
        rows = self._named_rows if self._rows else [found.row] if found else [0] * (len(self.ledger.rows) == 1)
        if len(columns) > 1:
            plainest = [at for at in columns if all(measures[at].terms <= measures[other].terms for other in columns)]
            columns = plainest if self._columns and plainest else [at for at in columns if found and at == found.column]
        if len(rows) == len(columns) == 1 and rows[0] in measures[columns[0]].numbers and (self._rows or self._columns):
            return meant if (meant := LedgerCell(self.ledger, rows[0], columns[0])) != found else None
        return None

    def _is_absent(self) -> bool:
        """Whether the number is a zero for a row that the table lacks, or for an empty cell."""
        if self.figure.number.value or not self.ledger.axes or self._are_unasked(self._named_rows):
            return False
        columns = [self.ledger.measures[at].numbers for at in self._possible_columns]
        return not self._named_rows or any(row not in numbers for row in self._named_rows for numbers in columns)

    def _is_firm(self, cell: LedgerCell | None) -> bool:
        row_is_plain = any(owner.plain and not owner.doubtful for owner in self._rows.values())
        if not row_is_plain or is_threshold(self.figure.claim):
            return False
        said, columns = self.figure.unit, self._columns
        if columns and columns.plain and not columns.carried and not self.sentence.is_rate(self.figure.place):
            return said.kind in ("", "money") or all(self.ledger.measures[at].unit.kind for at in columns.members)
        return cell is not None and bool(said.name) and said[:2] == cell.measure.unit[:2]

    def _as_threshold(self) -> Finding | None:
        """A round number that cells are compared with, as in "above 100%", need not be a cell."""
        figure, limit = self.figure, self.figure.number.value
        if len(limit.normalize().as_tuple().digits) > 2 or not is_threshold(figure.claim):
            return None
        way, rows = hedge(figure.claim), self._named_rows
        for column in self._possible_columns:
            cells = [LedgerCell(self.ledger, row, column) for row in self.ledger.measures[column].numbers]
            sizes = {cell.row: cell.number.scaleb(figure.unit_of(cell).power) for cell in cells}
            if rows and way:  # "over 5" is true of 5,000, but nobody means that
                near = [
                    sizes[row] for row in rows if row in sizes and (limit <= 0 or limit <= sizes[row] * 2 <= limit * 4)
                ]
                holds = any(way * (size - limit) >= 0 for size in near)
            else:
                holds = min(sizes.values()) <= limit <= max(sizes.values()) and bool(
                    self._columns or figure.number.percent
                )
            if holds:
                return Finding(cells[0], support=2, alone=False)
        return None
