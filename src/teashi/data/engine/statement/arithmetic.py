"""Replaces the arithmetic that DuckDB does inexactly.

DuckDB divides and averages in binary floating point, cuts a median to its input's scale, and drops places when it has
to give two wide decimals one type. It does add and multiply exactly, and reports every overflow. So a statement first
runs with narrow, fast types, and after an overflow runs again with more `Room`.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from decimal import Decimal

from sqlglot import exp

from teashi.data.engine.statement.flow import value_parts
from teashi.data.engine.statement.formats import outward, round_arguments
from teashi.data.engine.statement.kinds import Kind, Kinds, combined, shown, written
from teashi.data.engine.statement.operations import ONE, Operations, Overflow, Room
from teashi.data.engine.statement.parsing import sql_of
from teashi.data.engine.statement.precision import Losses
from teashi.data.engine.statement.trees import (
    COMPARISONS,
    arguments,
    bare,
    call_name,
    called,
    compared,
    recalled,
    swap,
    whole_call,
)
from teashi.data.frame.cells import WIDEST_DECIMAL as WIDTH
from teashi.errors import DataError

_ROUNDING = ("round", "floor", "ceil", "ceiling", "trunc")
_UNIFYING = ("case", "if", "array", "coalesce", "ifnull", "greatest", "least", "list_value", "lag", "lead")
_NARROW_ARGUMENTS = dict.fromkeys(["lpad", "rpad", "regexp_extract"], slice(1, 3)) | dict.fromkeys(
    ["chr", "factorial"], slice(1)
)


def _grouping_keys(node: exp.Expr) -> list[exp.Expr]:
    """The values that count(DISTINCT ...) or PARTITION BY only tells apart, so that rounding them changes no cell."""
    if isinstance(node, exp.Distinct) and call_name(node.parent) == "count":
        keys = list(node.expressions)
    else:
        keys = list(node.args.get("partition_by") or ())
    return [part for key in keys for part in (key.expressions if isinstance(key, exp.Tuple) else [key])]


class Arithmetic:
    def __init__(self, kind: Kinds, room: Room, losses: Losses, need_function: Callable[[str], None]) -> None:
        self._kind, self._room, self._need_function = kind, room, need_function
        self.exactly = Operations(kind, room, losses, need_function)
        self.untyped = ""
        """An expression that could not be made exact, because its type was not known."""

    def exact(self, node: exp.Expr) -> exp.Expr:
        """The node, or one to put in its place. Its parts have been through here already."""
        name = call_name(called(node)) if whole_call(node) is node else ""
        if isinstance(node, exp.Literal) and node.is_number:
            return self._number(node)
        if isinstance(node, exp.Add | exp.Sub | exp.Mul | exp.Div | exp.IntDiv | exp.Mod):
            return self._operation(node)
        if isinstance(node, exp.Cast):
            return self._cast(node)
        if isinstance(node, exp.Case) and node.this:
            self._compare(compared(node))
        for key in _grouping_keys(node):
            self._compare([key])
        if isinstance(node, COMPARISONS):
            self._compare(compared(node))
        elif isinstance(node, exp.Ordered) and isinstance(node.parent and node.parent.parent, exp.Window):
            self._compare([node.this])  # so that rank() finds equal sums of quotients tied
        elif isinstance(node, exp.DPipe) or name in ("concat", "concat_ws"):
            for part in value_parts(node):
                part.replace(self._as_text(part))
        elif name in _UNIFYING:
            self.unify(value_parts(called(node)))
        elif (given := arguments(called(node))) and name:
            return self._call(node, name, given)
        elif isinstance(node, exp.Pow):
            return self._call(node, "power", given)
        return node

    def _compare(self, parts: list[exp.Expr]) -> None:
        """Round the inexact sides of a comparison to the places that are right in all of them.

        A single division needs no rounding, since 1/3 and 2/6 give the very same digits.
        """
        inexact = [part for part in parts if not isinstance(part, exp.Tuple) and self._kind(part).inexact]
        if self._room.rounds or any("fraction" not in bare(part).meta for part in inexact):
            places = min((self._kind(part).trusted for part in inexact if self._kind(part).size), default=0)
            for part in inexact:
                swap(part, self.exactly.settled(part, places))
        elif inexact:
            self.unify(parts)

    def _number(self, node: exp.Literal) -> exp.Expr:
        """1e3 is a DOUBLE to DuckDB, as is a number of too many digits."""
        number = Decimal(node.name)
        text = format(number, "f") if abs(number.adjusted()) < WIDTH else None
        if text and len(text.replace(".", "")) <= WIDTH:
            return node if text == node.name else exp.Literal.number(text)
        if "e" not in node.name.lower():
            raise Overflow
        return node

    def _operation(self, node: exp.Binary) -> exp.Expr:
        a, b = node.this, node.expression
        x, y = self._kind(a), self._kind(b)
        if isinstance(node, exp.Sub) and a.is_number and a.to_py() == 1 and call_name(bare(b)).endswith("_cdf"):
            # A small p-value would lose its digits in the subtraction.
            self._need_function(tail := f"teashi_{call_name(bare(b))}_tail")
            return exp.Anonymous(this=tail, expressions=bare(b).expressions)
        if not (x.size and y.size):
            if isinstance(node, exp.Div) and not (x.type and y.type):
                self.untyped = sql_of(node, quoted=False)
            if isinstance(node, exp.Div | exp.IntDiv | exp.Mod) and y.is_number:
                node.set("expression", self._unless_zero(b))
            return node
        if isinstance(node, exp.Mod | exp.IntDiv):
            if isinstance(node, exp.IntDiv) and (x.scale or y.scale or "DECIMAL" in x.type + y.type):
                return written(
                    f"trunc({sql_of(self.exactly.settled(self.exactly.divide(a, b)))})", Kind(f"DECIMAL({WIDTH},0)")
                )
            self.unify([a, b])
            node.set("expression", self._unless_zero(node.expression))
            return node
        # 100 / 12 * 3 is 25 only if the division comes last.
        (n, d), (m, e) = self._fraction(a), self._fraction(b)
        if isinstance(node, exp.Div):
            m = m if self._is_exact(m) else self._nullif(m, exp.Literal.number(0))
            e = e if e is ONE else self._unless_zero(e)
            return self.exactly.divide(self.exactly.times(n, e), self.exactly.times(d, m), combined([x, y]))
        if isinstance(node, exp.Mul):
            if d is e is ONE:
                return self.exactly.times(a, b)
            return self.exactly.divide(self.exactly.times(n, m), self.exactly.times(d, e), combined([x, y]))
        if (d is ONE) != (e is ONE) and not (x if d is ONE else y).inexact:
            total = self.exactly.combine(type(node), self.exactly.times(n, e), self.exactly.times(m, d))
            return self.exactly.divide(total, self.exactly.times(d, e), combined([x, y]))
        return self.exactly.combine(type(node), a, b)

    def _unless_zero(self, node: exp.Expr) -> exp.Expr:
        return written(f"nullif({sql_of(node)}, 0)", self._kind(node))

    def _is_exact(self, node: exp.Expr) -> bool:
        return self._kind(node).size is not None and not self._kind(node).inexact

    def _nullif(self, node: exp.Expr, other: exp.Expr) -> exp.Expr:
        """NULL also if only a quotient's error keeps the two apart, as with `1 - sum(share)` and 0."""
        equal = exp.EQ(this=exp.paren(node), expression=exp.paren(other))
        self._compare(compared(equal))
        return written(f"(CASE WHEN {sql_of(equal)} THEN NULL ELSE {sql_of(node)} END)", self._kind(node))

    def _fraction(self, node: exp.Expr) -> tuple[exp.Expr, exp.Expr]:
        """The numerator and denominator of a division of exact numbers. Anything else is itself over 1."""
        fraction: tuple[exp.Expr, exp.Expr] | None = bare(node).meta.get("fraction")
        return fraction if fraction and not self._room.rounds else (node, ONE)

    def _as_text(self, node: exp.Expr) -> exp.Expr:
        kind = self._kind(node)
        return written(shown(sql_of(node), kind), Kind("VARCHAR")) if kind.scale else node

    def _cast(self, node: exp.Cast) -> exp.Expr:
        kind, target = self._kind(node.this), node.to
        floating = target.is_type("float", "double")
        if kind.size and target.is_type(*exp.DataType.TEXT_TYPES):
            node.set("this", self._as_text(node.this))
        elif kind.size and (
            (floating and not self._room.rounds) or (target.is_type("decimal") and not target.expressions)
        ):
            # Such a cast is a habit from databases that divide integers as integers.
            return exp.Paren(this=node.this)
        elif floating or (target.is_type("decimal") and not target.expressions):
            node.set("to", exp.DataType.build("double"))
        elif kind.is_number:
            node.set("this", self.exactly.settled(node.this))
            cast = self._kind(node)
            node.meta["kind"] = Kind(cast.type, cast.scale, cast.scale)
        return node

    def _call(self, node: exp.Expr, name: str, given: list[exp.Expr]) -> exp.Expr:
        if name == "quantile_cont" and given[-1].is_number and given[-1].to_py() * 2 == 1:
            name = "median"
        first = given[0]
        if name in _ROUNDING:
            return self._round(node, given)
        if name in ("printf", "format"):
            round_arguments(node, self._kind, self._rounded)
        if name in ("pow", "power") and len(given) == 2:
            return self.exactly.power(first, bare(given[1])) or node
        if at := _NARROW_ARGUMENTS.get(name):
            for part in given[at]:
                if self._kind(part).type in ("BIGINT", "HUGEINT"):
                    part.replace(written(f"({sql_of(part)})::INTEGER", Kind("INTEGER")))
        if name == "mod" and len(given) == 2:
            return exp.Paren(this=self._operation(exp.Mod(this=exp.paren(first), expression=exp.paren(given[1]))))
        if name == "sign":  # three thirds less 1 must count as 0
            self._compare(given)
        if name == "nullif" and len(given) == 2:
            return self._nullif(*given) if any(self._kind(part).inexact for part in given) else node
        # With OVER, every row would list its whole frame, so a running product stays in floating point.
        if name == "product" and not isinstance(node, exp.Window):
            return self.exactly.product_of(node, first) if self._is_exact(first) else node
        if name not in ("avg", "mean", "median", "sum", "quantile_cont", "mad"):
            return node
        kind = self._kind(first)
        if kind.type == "BOOLEAN" and name in ("avg", "mean"):  # the share of rows for which it is true
            first, kind = written(f"({sql_of(first)})::INTEGER", Kind("INTEGER")), Kind("INTEGER")
        if not kind.size:
            self.untyped = self.untyped if kind.type else sql_of(node, quoted=False)
        elif name == "sum" and self.exactly.lost_places(kind) > 0:  # the errors of many rows add up
            node.meta["kind"] = replace(
                self._kind(node), error_place=self._room.places - self.exactly.lost_places(kind) - 3
            )
        elif name in ("avg", "mean"):
            return self.exactly.divide(recalled(node, "sum", first), recalled(node, "count", first))
        elif name == "median":
            half = exp.Literal.number("0.5")
            low, high = (recalled(node, "quantile_disc", x, half) for x in (first, exp.Neg(this=exp.paren(first))))
            return self.exactly.divide(self.exactly.combine(exp.Sub, low, high), exp.Literal.number(2))
        elif name in ("quantile_cont", "mad"):
            first.replace(written(f"({sql_of(first)})::DOUBLE", Kind("DOUBLE")))
        return node

    def _rounded(self, number: exp.Expr, places: int) -> exp.Expr:
        call = exp.Anonymous(this="round", expressions=[number, exp.Literal.number(places)])
        return self._round(call, arguments(call))

    def _round(self, node: exp.Expr, given: list[exp.Expr]) -> exp.Expr:
        if given[1:] and given[1].find(exp.Column):
            way = "CASE digits WHEN 0 THEN round(x, 0) WHEN 1 THEN round(x, 1) END"
            raise DataError(f"The places to round to must be a fixed number. Write {way}.")
        digits = given[1].to_py() if given[1:] and given[1].is_int else 0
        kind = self._kind(given[0])
        if kind.type == "DOUBLE" and call_name(node) == "round":
            given[0].replace(outward(given[0]))
        elif kind.type == "DOUBLE":  # 1.005 * 1000 is just below 1005
            given[0].replace(written(f"printf('%.14e', {sql_of(given[0])})::DOUBLE", kind))
        elif digits < self._room.places - 6 and "fraction" not in bare(given[0]).meta:
            given[0].replace(self.exactly.settled(given[0], max(kind.trusted, digits + 1)))
        rounded = self._kind(node)
        node.meta["kind"] = Kind(rounded.type, rounded.scale, rounded.scale, rounded=max(0, min(digits, 15)))
        return node

    def common(self, kinds: Sequence[Kind]) -> str | None:
        """The type to cast numbers to, if DuckDB would drop places in giving them one."""
        sizes = [kind.size for kind in kinds if kind.size]
        scale = max((scale for _, scale in sizes), default=0)
        lossy = scale and max(digits for digits, _ in sizes) + scale > WIDTH
        return f"DECIMAL({WIDTH},{scale})" if lossy else None

    def unify(self, parts: Sequence[exp.Expr]) -> None:
        kinds = [self._kind(part) for part in parts]
        if common := self.common(kinds):
            for part, kind in zip(parts, kinds, strict=True):
                if kind.size and kind.type != common:
                    part.replace(written(f"({sql_of(part)})::{common}", replace(kind, type=common)))
