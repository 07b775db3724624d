"""SQL for exact sums, products and quotients, in the types that there is room for."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from decimal import Context, Decimal
from functools import reduce

from sqlglot import exp

from teashi.data.engine.statement.kinds import FEWEST_PLACES, Kind, Kinds, combined, written
from teashi.data.engine.statement.parsing import sql_of
from teashi.data.engine.statement.precision import Losses
from teashi.data.engine.statement.trees import bare, recalled
from teashi.data.frame.cells import WIDEST_DECIMAL as WIDTH

ONE = written("1", Kind("INTEGER"))

_POWER_PLACES = 24


@dataclass(frozen=True)
class Room:
    """How a run of the statement shares out the 38 digits of a DECIMAL."""

    places: int
    """How many places a quotient is computed to. The other digits are for before the point."""
    wide: bool = True
    """Operands are first cast to the widest type, which is slower."""
    rounds: bool = False
    """The last resort: products keep only `places` places, and a cast to DOUBLE is obeyed."""


ROOMS = (Room(24, wide=False), Room(24), Room(20), Room(12, rounds=True))


class Overflow(Exception):
    """A number does not fit its type, so the statement must run again with the next of the `ROOMS`."""


class Operations:
    def __init__(self, kind: Kinds, room: Room, losses: Losses, need_function: Callable[[str], None]) -> None:
        self._kind, self._room, self._losses, self._need_function = kind, room, losses, need_function
        self.coarse = False
        """A quotient was multiplied by so much that hardly any places are left."""

    def _operand(self, node: exp.Expr) -> exp.Expr:
        kind = self._kind(node)
        if not self._room.wide:
            return exp.Paren(this=node.copy()) if isinstance(node, exp.Binary) else node.copy()
        wide = f"DECIMAL({WIDTH},{kind.scale})" if "DECIMAL" in kind.type else "HUGEINT"
        return written(f"({sql_of(node)})::{wide}", replace(kind, type=wide))

    def combine(self, operator: type[exp.Binary], a: exp.Expr, b: exp.Expr) -> exp.Expr:
        node = operator(this=self._operand(a), expression=self._operand(b))
        kind = self._kind(node)
        return written(f"({sql_of(node)})", kind) if node.find(exp.Column, exp.Var, exp.Func) else exp.Paren(this=node)

    def times(self, a: exp.Expr, b: exp.Expr) -> exp.Expr:
        if a is ONE or b is ONE:
            return b if a is ONE else a
        x, y, room = self._kind(a), self._kind(b), self._room
        scale, inexact = x.scale + y.scale, x.inexact or y.inexact
        if (x.inexact and y.inexact) or (scale > room.places + 4 * (not room.wide) and (inexact or room.rounds)):
            return self._in_python("product", a, b, replace(combined([x, y]), inexact=True))
        if scale > WIDTH:
            raise Overflow
        if not inexact:
            return self.combine(exp.Mul, a, b)
        a, b, x, y = (a, b, x, y) if x.inexact else (b, a, y, x)
        b, lost = self._losses.scaling(a, self.lost_places(x), b, y, "*")
        node = self.combine(exp.Mul, a, b)
        return self._losing(sql_of(node), self._kind(node), lost)

    def divide(self, a: exp.Expr, b: exp.Expr, inputs: Kind | None = None) -> exp.Expr:
        x, y, places = self._kind(a), self._kind(b), self._room.places
        kind = Kind(f"DECIMAL({WIDTH},{places})", (inputs or combined([x, y])).places, inexact=True)
        digits = WIDTH - places - y.scale  # the most that decimal_division takes before the point
        if self._room.wide or digits < 8 or digits + x.scale > WIDTH or y.inexact:
            node = self._in_python("quotient", a, b, kind)
        else:
            divisor, lost = self._losses.scaling(a, self.lost_places(x), b, y, "/") if x.inexact else (b, 0)
            above = f"({sql_of(a)})::DECIMAL({digits + x.scale},{x.scale})"
            below = f"nullif({sql_of(divisor)}, 0)::DECIMAL({WIDTH},{y.scale})"
            node = self._losing(f"decimal_division({above}, {below}, {places})::{kind.type}", kind, lost)
        if not (x.inexact or y.inexact):
            node = written(self._losses.watching(sql_of(node), a, x.scale, b), kind)
            node.meta["fraction"] = a.copy(), b.copy()
        return node

    def product_of(self, call: exp.Expr, factor: exp.Expr) -> exp.Expr:
        """The aggregate `product`, which DuckDB would compute in floating point. `factor` is its exact argument."""
        self._need_function("teashi_product_of")
        scale = self._room.places if self._kind(factor).scale else 0
        kind = Kind(f"DECIMAL({WIDTH},{scale})", scale)
        listed = recalled(call, "string_agg", written(f"({sql_of(factor)})::VARCHAR", Kind("VARCHAR")))
        return written(f"teashi_product_of({sql_of(listed)}, {scale}, {self._room.rounds})::{kind.type}", kind)

    def _in_python(self, function: str, a: exp.Expr, b: exp.Expr, kind: Kind) -> exp.Expr:
        self._need_function(function := f"teashi_{function}")
        kind = replace(kind, type=f"DECIMAL({WIDTH},{self._room.places})")
        texts = [f"({sql_of(part)})::VARCHAR" for part in (a, b)]
        site, lost = self._losses.assumed(function, *texts)
        given = [*texts, kind.scale, self.lost_places(self._kind(a)), self.lost_places(self._kind(b)), site, lost]
        return self._losing(f"{function}({', '.join(map(str, given))})::{kind.type}", kind, lost)

    def lost_places(self, kind: Kind) -> int:
        """How many of its last places may be off, beyond a quotient's own rounding. -1 for an exact number."""
        return max(0, self._room.places - min(kind.error_place, kind.scale)) if kind.inexact else -1

    def _losing(self, sql: str, kind: Kind, lost: int) -> exp.Expr:
        kind = replace(kind, error_place=self._room.places - lost if lost else WIDTH)
        self.coarse |= kind.trusted <= FEWEST_PLACES + 1
        return written(sql, kind)

    def settled(self, node: exp.Expr, places: int | None = None) -> exp.Expr:
        """Without the digits that may be off, so that three thirds are 1 and not just below it."""
        if not self._kind(node).inexact or not (kind := self._kind(node)).size:
            return node
        places = min(kind.scale, places or kind.trusted)
        text = f"round({sql_of(node)}, {places})::DECIMAL({WIDTH},{places})"
        return written(text, replace(kind, type=f"DECIMAL({WIDTH},{places})"))

    def power(self, base: exp.Expr, exponent: exp.Expr) -> exp.Expr | None:
        """`x^3` as `x * x * x`. None unless the exponent is a whole literal and a decimal can hold the result."""
        kind = self._kind(base)
        if not (kind.size and exponent.is_int) or abs(times := exponent.to_py()) > 128:
            return None
        if bare(base).is_number and (number := Decimal(bare(base).to_py())):
            result = Context(prec=200).power(number, times).normalize(Context(prec=200))
            text = format(result, "f")
            fits = len(text) <= WIDTH and len(text.partition(".")[2]) <= _POWER_PLACES
            return exp.paren(exp.Literal.number(text)) if fits else None
        if times == 2 and kind.scale <= 6:
            return self.times(base, base)
        if times < 1 or times > 12 or times * kind.scale > _POWER_PLACES or self._room.rounds:
            return None
        return exp.paren(reduce(self.times, [base] * times))
