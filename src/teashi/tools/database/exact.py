"""Rewrites a statement so that its database computes in decimals, and reads the numbers that come back."""

from collections.abc import Callable
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import Any

from sqlglot import exp

from teashi.text.decimals import EXACT, places

_Type = exp.DataType.Type
_DECIMALS = {"postgres": "DECIMAL", "mysql": "DECIMAL(65, 30)"}
_QUOTIENT_PLACES = 30
_TRUSTED_PLACES = 22
"""Further places of a quotient may be rounding error, which would make floor(1 / 3 * 3) 0."""
_SHOWN_DIGITS = 10
_FLOAT = Context(prec=15, rounding=ROUND_HALF_UP)
_OPERATORS = {exp.Add: "add", exp.Sub: "sub", exp.Mul: "mul", exp.Div: "div", exp.Mod: "mod"}
_ROUNDINGS = {exp.Round: "round", exp.Floor: "floor", exp.Ceil: "ceil", exp.Trunc: "trunc"}


def make_exact(tree: Any, dialect: str) -> None:
    """Rewrite the tree in place. Children go first, since a parent's new form is built from them."""
    rewrite: Callable[[Any], Any]
    if dialect == "sqlite":
        rewrite = _for_sqlite
    elif dialect in _DECIMALS:
        rewrite = lambda node: _for_server(node, dialect)  # noqa: E731
    else:
        return
    for node in reversed(list(tree.bfs())):
        parent, key, index = node.parent, node.arg_key, node.index
        if parent is not None and (new := rewrite(node)) is not None:
            parent.set(key, new, index)


def as_decimal(column: Any, dialect: str, *, money: bool = False) -> Any:
    """A float as the decimal that it prints as. Postgres would round a direct cast of a REAL to 6 digits."""
    return _cast(column if money else _cast(column, "TEXT" if dialect == "postgres" else "CHAR"), _DECIMALS[dialect])


def _for_server(node: Any, dialect: str) -> Any:
    postgres = dialect == "postgres"
    if isinstance(node, exp.Div) and postgres:
        node.set("this", _widened(node.this))
        node.set("expression", _call("NULLIF", node.expression, exp.Literal.number(0)))
    elif isinstance(node, exp.Avg) and postgres:
        if isinstance(node.this, exp.Distinct):
            node.this.set("expressions", list(map(_widened, node.this.expressions)))
        else:
            node.set("this", _widened(node.this))
    elif type(node) in _ROUNDINGS:
        number = _cast(node.this, _DECIMALS[dialect])
        wanted = node.args.get("decimals")
        many = wanted is not None and wanted.is_int and int(wanted.to_py()) >= _TRUSTED_PLACES
        node.set("this", number if many else _call("ROUND", number, exp.Literal.number(_TRUSTED_PLACES)))
    elif isinstance(node, exp.Cast) and _is_fractional(node.to) and not (_is_decimal(node.to) and node.to.expressions):
        # Models cast to a float to avoid integer division, and MySQL's bare DECIMAL has no places at all.
        return _cast(node.this, _DECIMALS[dialect])
    elif isinstance(node, exp.Literal) and node.is_number and "e" in node.name.lower() and not postgres:
        return _cast(exp.Literal.string(node.name), _DECIMALS[dialect])
    return None


def _widened(node: Any) -> Any:
    """Times 1.000…, so that Postgres divides to many places. A cast would do the same, but fail on an interval."""
    one = exp.Literal.number("1." + "0" * (_QUOTIENT_PLACES + 10))
    return exp.Mul(this=exp.Paren(this=node), expression=one)


def _for_sqlite(node: Any) -> Any:
    if name := _OPERATORS.get(type(node)):
        user = node.parent
        while isinstance(user, exp.Paren):
            user = user.parent
        inner = isinstance(user, (*_OPERATORS, *_ROUNDINGS, exp.Sum, exp.Avg))
        return _call(f"teashi_{name}{'_text' * inner}", node.this, node.expression)
    if name := _ROUNDINGS.get(type(node)):
        return _call(f"teashi_{name}", node.this, node.args.get("decimals"))
    if isinstance(node, exp.Cast) and _is_fractional(node.to):
        if _is_decimal(node.to) and len(node.to.expressions) == 2:
            return _call("teashi_round", node.this, node.to.expressions[1].this)
        return _call("teashi_number", node.this)
    if isinstance(node, exp.Cast) and node.to.is_type(*exp.DataType.INTEGER_TYPES):
        return _call("teashi_trunc", node.this)
    if isinstance(node, exp.Literal) and node.is_number and not node.is_int and len(node.name) > 15:
        return _call("teashi_number", exp.Literal.string(node.name))
    if isinstance(node, exp.Median):
        return _call("teashi_median", node.this)
    if isinstance(node, exp.Column) and isinstance(node.this, exp.Identifier) and node.this.quoted:
        # SQLite takes a name in double quotes for a string if no column has it, so a misspelt one would sum to 0.
        node.set("this", exp.Var(this="`" + node.name.replace("`", "``") + "`"))
        return None
    return _sum_for_sqlite(node)


def _sum_for_sqlite(node: Any) -> Any:
    """Acts on a sum together with its FILTER and OVER."""
    if isinstance(node.parent, exp.Filter | exp.Window) and node.arg_key == "this":
        return None
    inner = node
    while isinstance(inner, exp.Filter | exp.Window):
        inner = inner.this
    total = isinstance(inner, exp.Anonymous) and inner.name.lower() == "total" and len(inner.expressions) == 1
    if not (total or isinstance(inner, exp.Sum | exp.Avg)):
        return None
    name, argument = "avg" if isinstance(inner, exp.Avg) else "sum", inner.expressions[0] if total else inner.this
    # Python's sqlite3 crashes when a window function of its own meets an empty frame, so SQLite lists such frames.
    listed = isinstance(node, exp.Window) and _may_be_empty(node)
    new = _call("group_concat", _call("teashi_text", argument)) if listed else _call(f"teashi_{name}", argument)
    if inner is not node:
        inner.replace(new)
        new = _call(f"teashi_{name}_of", node) if listed else node
    return _call("coalesce", new, exp.Literal.number(0)) if total else new


def _may_be_empty(window: Any) -> bool:
    def is_running(spec: Any) -> bool:
        start, end_side = (spec.text(part).upper() for part in ("start", "end_side"))
        return start == "UNBOUNDED" and end_side != "PRECEDING" and not spec.args.get("exclude")

    specs = (window.root() if window.args.get("alias") else window).find_all(exp.WindowSpec)
    return isinstance(window.this, exp.Filter) or not all(map(is_running, specs))


def _is_fractional(kind: Any) -> bool:
    return bool(kind.is_type(_Type.FLOAT, _Type.DOUBLE, _Type.DECIMAL))


def _is_decimal(kind: Any) -> bool:
    return bool(kind.is_type(_Type.DECIMAL))


def _cast(node: Any, kind: str) -> Any:
    return exp.Cast(this=node, to=exp.DataType.build(kind))


def _call(name: str, *arguments: Any) -> Any:
    return exp.Anonymous(this=name, expressions=[argument for argument in arguments if argument is not None])


def shown_decimal(number: Decimal) -> Decimal:
    """Drop the zeros that widening added. An endless one, such as 1/3, keeps 10 places, or 10 digits if it is small."""
    if not number.is_finite() or places(number) < _QUOTIENT_PLACES:
        return number
    trusted = trimmed(_rounded(number, places(number) - _QUOTIENT_PLACES + _TRUSTED_PLACES))
    if places(trusted) <= places(number) - _QUOTIENT_PLACES + _TRUSTED_PLACES - 4:
        return trusted
    return _rounded(trusted, max(_SHOWN_DIGITS, _SHOWN_DIGITS - 1 - trusted.adjusted()))


def shown_float(number: float) -> Decimal:
    return trimmed(_FLOAT.create_decimal(repr(number)))


def trimmed(number: Decimal) -> Decimal:
    """Without zeros that end its fraction."""
    if not number.is_finite():
        return number
    return Decimal(int(number)) if number == int(number) else number.normalize(EXACT)


def _rounded(number: Decimal, digits: int) -> Decimal:
    return number.quantize(Decimal(1).scaleb(-digits), ROUND_HALF_UP, EXACT)
