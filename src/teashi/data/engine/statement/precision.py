"""How many places of a computed number can be trusted.

A quotient is off by up to half a unit in its last place, and multiplying it by a million moves that error up six
places. How large a factor is may show only when the statement runs. So the statement assumes a small one, stops itself
when it meets a larger, and is compiled again.
"""

import re
import zlib
from dataclasses import dataclass, field
from decimal import Decimal

from sqlglot import exp

from teashi.data.engine.statement.flow import copies_of
from teashi.data.engine.statement.functions import LOSS, halting
from teashi.data.engine.statement.kinds import Kind, written
from teashi.data.engine.statement.parsing import sql_of
from teashi.data.engine.statement.trees import bare

_TINY = "teashi tiny quotient"
_TINY_PLACES = 15


@dataclass
class Losses:
    """What the runs of one statement have met."""

    digits: dict[int, int] = field(default_factory=dict)
    """For each product or quotient, how many of its last places may be off."""
    met_tiny: bool = False

    def learn(self, message: str) -> bool:
        """Whether this error is the statement stopping itself, to run again."""
        if _TINY in message and not self.met_tiny:
            self.met_tiny = True
            return True
        found = re.search(rf"{LOSS} (\d{{1,10}}) (\d\d?)\b", message)
        if found and int(found[2]) > self.digits.get(int(found[1]), 0):
            self.digits[int(found[1])] = int(found[2])
            return True
        return False

    def assumed(self, *texts: str) -> tuple[int, int]:
        """A number for the operation that these texts describe, and the places that it is known to lose."""
        site = zlib.crc32(" ".join(texts).encode())
        return site, self.digits.get(site, 0)

    def scaling(self, inexact: exp.Expr, lost: int, factor: exp.Expr, kind: Kind, sign: str) -> tuple[exp.Expr, int]:
        """For an inexact number times or over an exact `factor`: the SQL for the factor, and the places lost.

        `lost` is those that `inexact` has lost already. If the factor's size is not known yet, its SQL stops the
        statement on meeting a value that loses more.
        """
        if bare(factor).is_number:
            size = Decimal(bare(factor).to_py()).adjusted()
            return factor, max(0, lost + size if sign == "*" else lost - size)
        if sign == "*" and (digits := _most_digits(factor)) is not None:
            return factor, lost + max(0, digits - 1)
        if sign == "/" and not lost and not kind.scale:
            return factor, 0
        text = sql_of(factor)
        site, assumed = self.assumed(sql_of(inexact), sign, text)
        power = f"log10(nullif(abs(({text})::DOUBLE), 0))"
        met = f"floor({lost} {'+' if sign == '*' else '-'} {power})::INTEGER"
        stop = halting(f"'{LOSS} {site} ' || {met}")
        return written(f"(CASE WHEN {met} > {assumed} THEN {stop} ELSE {text} END)", kind), assumed

    def watching(self, quotient: str, a: exp.Expr, scale: int, b: exp.Expr) -> str:
        """SQL for the quotient of exact numbers, which reports one that is too small for its type."""
        digits = _most_digits(b)
        if self.met_tiny or (digits is not None and digits + scale <= _TINY_PLACES):
            return quotient
        above, below = (f"nullif(abs(({sql_of(part)})::DOUBLE), 0)" for part in (a, b))
        stop = halting(f"'{_TINY}'")
        return f"(CASE WHEN {above} * 1e{_TINY_PLACES} < {below} THEN {stop} ELSE {quotient} END)"

    @property
    def notes(self) -> list[str]:
        tiny = f"A quotient is nearer to 0 than 1e-{_TINY_PLACES}, so it has few digits or became 0."
        return [f"{tiny} Multiply the numerator by a power of ten."] * self.met_tiny


def _most_digits(node: exp.Expr) -> int | None:
    """The most digits that it has before the point, if that is known without running the statement."""
    if bare(node).is_number:
        return Decimal(bare(node).to_py()).adjusted() + 1
    columns = copies_of(node)
    if columns and all(column.kind.size and column.stored != "n" for column in columns):
        return int(max(column.about.digits for column in columns))
    return None
