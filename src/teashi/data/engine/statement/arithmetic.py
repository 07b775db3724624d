"""Replaces the arithmetic that DuckDB does inexactly.

DuckDB divides and averages in binary floating point, cuts a median to its input's scale, and drops places when it has
to give two wide decimals one type. It does add and multiply exactly, and reports every overflow. So a statement first
runs with narrow, fast types, and after an overflow runs again with more `Room`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from sqlglot import exp

from teashi.data.engine.statement.flow import value_parts
from teashi.data.engine.statement.kinds import QUOTIENT_PLACES, Kind, Kinds, combined, written
from teashi.data.engine.statement.parsing import sql_of
from teashi.data.engine.statement.trees import arguments, bare, call_name, called, swap, whole_call
from teashi.data.frame.cells import WIDEST_DECIMAL as WIDTH

COMPARISONS = (exp.EQ, exp.NEQ, exp.GT, exp.GTE, exp.LT, exp.LTE, exp.NullSafeEQ, exp.NullSafeNEQ, exp.Between, exp.In)
_ROUNDING = ("round", "floor", "ceil", "ceiling", "trunc")
_UNIFYING = ("case", "if", "array", "coalesce", "ifnull", "greatest", "least", "list_value", "lag", "lead")
_ONE = written("1", Kind("INTEGER"))


@dataclass(frozen=True)
class Room:
    places: int
    """How many places a quotient is computed to. The other digits are for before the point."""
    wide: bool = True
    rounds: bool = False
    """The last resort: products keep only `places` places, and a cast to DOUBLE is obeyed."""


ROOMS = (Room(24, wide=False), Room(24), Room(20), Room(12, rounds=True))


class Overflow(Exception):
    """The statement needs more room."""


def operands(comparison: exp.Expr) -> list[exp.Expr]:
    """The single values that it compares, unlike the subquery of an IN or an ANY."""
    parts = comparison.iter_expressions()
    return [part for part in parts if not isinstance(part, exp.Any | exp.All) and part.arg_key != "query"]


def shown(sql: str, kind: Kind) -> str:
    """SQL for the text of an exact number: a quotient is rounded, and needless zeros are dropped."""
    places = min(kind.scale, kind.places + QUOTIENT_PLACES) if kind.inexact else kind.scale
    if places < kind.scale:  # but a tiny quotient does not become 0
        usual, finer = f"round({sql}, {places})", f"round({sql}, {max(places, kind.scale - 6)})"
        sql = f"CASE {usual} WHEN 0 THEN {finer}::VARCHAR ELSE {usual}::VARCHAR END"
    return f"({sql})::VARCHAR" if kind.least >= kind.scale else trimmed(f"({sql})::VARCHAR", kind.least)


def trimmed(text: str, least: int) -> str:
    """SQL for a number's text without the zeros at its end, beyond `least` places."""
    pattern = rf"(\.[0-9]{{{least}}}[0-9]*?)0*$" if least else r"\.0*$|(\.[0-9]*?)0*$"
    return f"regexp_replace({text}, '{pattern}', '\\1')"


class Arithmetic:
    def __init__(self, kind: Kinds, room: Room, need_function: Callable[[str], None]) -> None:
        self._kind, self._room, self._need_function = kind, room, need_function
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
        if isinstance(node, COMPARISONS):
            for part in operands(node):
                swap(part, self._settled(part))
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
        if isinstance(node, exp.Sub) and x.type == y.type == "TIME":
            return written(f"to_microseconds(epoch_us({sql_of(a)}) - epoch_us({sql_of(b)}))", Kind("INTERVAL"))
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
                return written(f"trunc({sql_of(self._settled(self._divide(a, b)))})", Kind(f"DECIMAL({WIDTH},0)"))
            self.unify([a, b])
            node.set("expression", self._unless_zero(node.expression))
            return node
        # 100 / 12 * 3 is 25 only if the division comes last.
        (n, d), (m, e) = self._fraction(a), self._fraction(b)
        if isinstance(node, exp.Div):
            e = e if e is _ONE else self._unless_zero(e)
            return self._divide(self._times(n, e), self._times(d, m), combined([x, y]))
        if isinstance(node, exp.Mul):
            if d is e is _ONE:
                return self._times(a, b)
            return self._divide(self._times(n, m), self._times(d, e), combined([x, y]))
        if (d is _ONE) != (e is _ONE):
            total = self._combine(type(node), self._times(n, e), self._times(m, d))
            return self._divide(total, self._times(d, e), combined([x, y]))
        return self._combine(type(node), a, b)

    def _unless_zero(self, node: exp.Expr) -> exp.Expr:
        return written(f"nullif({sql_of(node)}, 0)", self._kind(node))

    def _fraction(self, node: exp.Expr) -> tuple[exp.Expr, exp.Expr]:
        fraction: tuple[exp.Expr, exp.Expr] | None = bare(node).meta.get("fraction")
        return fraction if fraction and not self._room.rounds else (node, _ONE)

    def _operand(self, node: exp.Expr) -> exp.Expr:
        kind = self._kind(node)
        if not self._room.wide:
            return exp.Paren(this=node.copy()) if isinstance(node, exp.Binary) else node.copy()
        wide = f"DECIMAL({WIDTH},{kind.scale})" if "DECIMAL" in kind.type else "HUGEINT"
        return written(f"({sql_of(node)})::{wide}", replace(kind, type=wide))

    def _combine(self, operator: type[exp.Binary], a: exp.Expr, b: exp.Expr) -> exp.Expr:
        node = operator(this=self._operand(a), expression=self._operand(b))
        kind = self._kind(node)
        return written(f"({sql_of(node)})", kind) if node.find(exp.Column, exp.Var, exp.Func) else exp.Paren(this=node)

    def _times(self, a: exp.Expr, b: exp.Expr) -> exp.Expr:
        if a is _ONE or b is _ONE:
            return b if a is _ONE else a
        x, y, room = self._kind(a), self._kind(b), self._room
        scale, inexact = x.scale + y.scale, x.inexact or y.inexact
        if scale > room.places + 4 * (not room.wide) and (inexact or room.rounds):
            return self._in_python("product", a, b, replace(combined([x, y]), inexact=True))
        if scale > WIDTH:
            raise Overflow
        return self._combine(exp.Mul, a, b)

    def _divide(self, a: exp.Expr, b: exp.Expr, inputs: Kind | None = None) -> exp.Expr:
        x, y, places = self._kind(a), self._kind(b), self._room.places
        kind = Kind(f"DECIMAL({WIDTH},{places})", (inputs or combined([x, y])).places, inexact=True)
        digits = WIDTH - places - y.scale  # the most that decimal_division takes before the point
        if self._room.wide or digits < 8 or digits + x.scale > WIDTH:
            node = self._in_python("quotient", a, b, kind)
        else:
            above = f"({sql_of(a)})::DECIMAL({digits + x.scale},{x.scale})"
            below = f"nullif({sql_of(b)}, 0)::DECIMAL({WIDTH},{y.scale})"
            node = written(f"decimal_division({above}, {below}, {places})::{kind.type}", kind)
        if not (x.inexact or y.inexact):
            node.meta["fraction"] = a.copy(), b.copy()
        return node

    def _in_python(self, function: str, a: exp.Expr, b: exp.Expr, kind: Kind) -> exp.Expr:
        self._need_function(function := f"teashi_{function}")
        kind = replace(kind, type=f"DECIMAL({WIDTH},{self._room.places})")
        return written(f"{function}(({sql_of(a)})::VARCHAR, ({sql_of(b)})::VARCHAR, {kind.scale})::{kind.type}", kind)

    def _settled(self, node: exp.Expr) -> exp.Expr:
        """Without the digits that may be off, so that three thirds are 1 and not just below it."""
        if isinstance(node, exp.Tuple) or not self._kind(node).inexact or not (kind := self._kind(node)).size:
            return node
        places = min(kind.scale, max(self._room.places - 6, 12))
        text = f"round({sql_of(node)}, {places})::DECIMAL({WIDTH},{places})"
        return written(text, replace(kind, type=f"DECIMAL({WIDTH},{places})"))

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
            if call_name(node.parent) not in ("printf", "format"):
                return exp.Paren(this=node.this)
        elif floating or (target.is_type("decimal") and not target.expressions):
            node.set("to", exp.DataType.build("double"))
        elif kind.is_number:
            node.set("this", self._settled(node.this))
            cast = self._kind(node)
            node.meta["kind"] = Kind(cast.type, cast.scale, cast.scale)
        return node

    def _call(self, node: exp.Expr, name: str, given: list[exp.Expr]) -> exp.Expr:
        if name == "quantile_cont" and given[-1].is_number and given[-1].to_py() * 2 == 1:
            name = "median"
        first = given[0]
        if name in _ROUNDING:
            return self._round(node, given)
        if name == "mod" and len(given) == 2:
            return exp.Paren(this=self._operation(exp.Mod(this=exp.paren(first), expression=exp.paren(given[1]))))
        if name not in ("avg", "mean", "median", "sum", "quantile_cont", "mad", "epoch", "pow", "power"):
            return node
        kind = self._kind(first)
        if kind.type == "BOOLEAN" and name in ("avg", "mean"):  # the share of rows for which it is true
            first, kind = written(f"({sql_of(first)})::INTEGER", Kind("INTEGER")), Kind("INTEGER")
        if name == "epoch" and kind.type == "INTERVAL":
            return written(f"(epoch_us({sql_of(first)})::DECIMAL(30,0) * 0.000001)", Kind(f"DECIMAL({WIDTH},6)"))
        if name == "sum" and kind.type == "INTERVAL":
            total = _recalled(node, "sum", written(f"epoch_us({sql_of(first)})", Kind("BIGINT")))
            return written(f"to_microseconds(({sql_of(total)})::BIGINT)", kind)
        if not kind.size:
            self.untyped = self.untyped if kind.type else sql_of(node, quoted=False)
        elif name in ("avg", "mean"):
            return self._divide(_recalled(node, "sum", first), _recalled(node, "count", first))
        elif name == "median":
            half = exp.Literal.number("0.5")
            low, high = (_recalled(node, "quantile_disc", x, half) for x in (first, exp.Neg(this=exp.paren(first))))
            return self._divide(self._combine(exp.Sub, low, high), exp.Literal.number(2))
        elif name in ("quantile_cont", "mad"):
            first.replace(written(f"({sql_of(first)})::DOUBLE", Kind("DOUBLE")))
        elif name in ("pow", "power") and given[-1].is_int and given[-1].to_py() == 2 and kind.scale <= 6:
            return self._times(first, first)
        return node

    def _round(self, node: exp.Expr, given: list[exp.Expr]) -> exp.Expr:
        digits = given[1].to_py() if given[1:] and given[1].is_int else 0
        if call_name(node) == "round" and self._kind(given[0]).type == "DOUBLE":
            # In binary, 1.005 is just below 1.005. Two steps outward make it round as it reads.
            given[0].replace(written(f"(({sql_of(given[0])}) * (1 + 4.5e-16))", Kind("DOUBLE")))
        elif digits < self._room.places - 6 and "fraction" not in bare(given[0]).meta:
            given[0].replace(self._settled(given[0]))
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


def _recalled(node: exp.Expr, name: str, first: exp.Expr, *rest: exp.Expr) -> exp.Expr:
    """Another aggregate over the same rows: with the same DISTINCT, FILTER and OVER."""
    holder = exp.Paren(this=node.copy())
    call = called(holder.this)
    argument = (
        exp.Distinct(expressions=[first.copy()]) if isinstance(call.expressions[0], exp.Distinct) else first.copy()
    )
    call.replace(exp.Anonymous(this=name, expressions=[argument, *(part.copy() for part in rest)]))
    for part in holder.walk(prune=lambda part: isinstance(part, exp.Anonymous)):
        part.meta.pop("kind", None)
    return holder
