"""Whether a row's amounts add up, repeat or average those of other rows."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from itertools import accumulate
from statistics import mean, median
from typing import Any, NamedTuple

from teashi.data.frame.cells import Row, cell_text
from teashi.data.frame.frame import Frame
from teashi.data.render.markdown import is_quantity


class SumEvidence(NamedTuple):
    """How unlikely it is that a row adds up its neighbours by chance."""

    columns: int  # how many add up. Proportional ones, such as an amount and its tax, count once
    digits: int  # the significant digits of their sums


class Sums:
    """Running sums down each column of amounts, which tell whether a row adds up a run of its neighbours."""

    def __init__(self, table: Frame, rows: Sequence[Row]) -> None:
        self.table, self.rows = table, rows
        self.amounts = [i for i, kind in enumerate(table.types) if is_quantity(table.columns[i], kind)]
        self.leave_out(set())

    def matching(self, cells: Mapping[str, str | None]) -> list[int]:
        found = list(range(len(self.rows)))
        for name, text in cells.items():
            i = self.table.columns.index(name)
            found = [r for r in found if cell_text(self.rows[r][i]) == (text or "")]
        return found

    def leave_out(self, rows: set[int]) -> None:
        """Count these rows, which are totals, as zero. `_ends` then finds a row by the running sum before it."""
        self.left_out = rows
        counted: list[Any] = [() if r in rows else row for r, row in enumerate(self.rows)]
        self._running = {i: [0, *accumulate((row and row[i]) or 0 for row in counted)] for i in self.amounts[:12]}
        self._ends = {
            i: {round(v, 4): r for r, v in enumerate(self._running[i]) if abs(v) < 1e20} for i in self.amounts[:3]
        }

    def is_exceeded(self, r: int) -> bool:
        """Whether row r is too small for a total: the row before it is larger, or rows on both sides are."""
        i = self.amounts[0] if self.amounts else None
        sizes: list[Any] = [0 if i is None else row[i] or 0 for row in self.rows]
        return bool(sizes[r - 1] > sizes[r] or max(sizes[:r]) > sizes[r] < max(sizes[r + 1 :]))

    def repeats(self, r: int) -> bool:
        """Whether row r has the amounts of the row above it, which is the only one since the last total."""
        alone = r > 0 and r - 1 not in self.left_out and (r == 1 or r - 2 in self.left_out)
        filled = [i for i in self.amounts if self.rows[r][i]]
        return alone and bool(filled) and all(self.rows[r][i] == self.rows[r - 1][i] for i in filled)

    def is_average(self, r: int, among: Sequence[int]) -> bool:
        """Whether at least half of its amounts are the mean or the median of those rows, to the places shown."""
        agreeing = []
        for i in (i for i in self.amounts[:12] if self.rows[r][i]):
            shown = Decimal(cell_text(self.rows[r][i])).normalize()
            parts = [Decimal(cell_text(cell)) for other in among if (cell := self.rows[other][i]) is not None]
            half = Decimal("0.5").scaleb(max(-4, min(0, int(shown.as_tuple().exponent))))
            agreeing.append(len(parts) > 1 and any(abs(of(parts) - shown) <= half for of in (mean, median)))
        return 2 * sum(agreeing) >= len(agreeing) > 0

    def sum_evidence(self, r: int, *, rounded: bool) -> SumEvidence | None:
        """The evidence that row r is the sum of a run just above or below it. `rounded` allows for rounded parts."""
        row: Sequence[Any] = self.rows[r]
        for i, ends in self._ends.items():
            running = self._running[i]
            if not row[i] or abs(row[i]) + abs(running[r]) >= 1e20:
                continue
            for error in (0, 1, -1, 2, -2) if rounded and abs(row[i]) > 500 else (0,):
                above, below = (
                    ends.get(round(running[r] - row[i] + error, 4)),
                    ends.get(round(running[r + 1] + row[i] + error, 4)),
                )
                for start, end in ((above, r), (r + 1, below)):
                    if start is not None and end is not None and (run := self._evidence(row, start, end, rounded)):
                        return run
        return None

    def _evidence(self, row: Sequence[Any], start: int, end: int, rounded: bool) -> SumEvidence | None:
        filled = [i for i in self._running if row[i]]
        if end - start < 2:
            return None
        slack = Decimal("0.004") if rounded else Decimal("1e-9")
        adding = [
            i for i in filled if abs(self._running[i][end] - self._running[i][start] - row[i]) <= slack * abs(row[i])
        ]
        parts = [part for part in self.rows[start : min(end, start + 20)] if adding and part[adding[0]]]
        if (
            2 * len(adding) < min(len(filled), 6)
            or len({part[adding[0]] for part in parts}) < 2 - rounded
            or len(parts) < 2
        ):
            return None
        first: Sequence[Any] = parts[0]
        distinct = {f"{(Decimal(first[i] or 0) / row[i]).normalize():.3g}": row[i] for i in adding}
        return SumEvidence(len(distinct), sum(map(significant_digits, set(distinct.values()))))


def significant_digits(amount: Any) -> int:
    return len(cell_text(amount).replace(".", "").strip("-0"))
