"""The functions that DuckDB lacks, in Python."""

from collections.abc import Callable
from decimal import MAX_EMAX, MIN_EMIN, ROUND_HALF_UP, Context, Decimal
from functools import partial, reduce
from typing import Any

from teashi.data.engine.literals import written_number
from teashi.data.frame.cells import cell_text
from teashi.text.decimals import places
from teashi.text.labels import clean

OVERFLOW = "teashi overflow"
"""The message of an overflow. An exception that passes through DuckDB keeps nothing but its message."""
LOSS = "teashi loss"
"""The message for lost precision, followed by the operation's number and how many places it loses."""

_ROOMY = Context(prec=120, rounding=ROUND_HALF_UP, Emax=MAX_EMAX, Emin=MIN_EMIN)


def halting(message: str) -> str:
    """SQL that fails with the text that the SQL `message` gives.

    It casts the text to BOOLEAN, because DuckDB's own `error()` is not allowed in a window's ORDER BY.
    """
    return f"(CASE WHEN ({message})::BOOLEAN THEN NULL END)"


def _fitted(number: Decimal, scale: int) -> str:
    if number and number.adjusted() >= 38 - scale:
        raise OverflowError(OVERFLOW)
    return format(_ROOMY.quantize(number, Decimal((0, (1,), -scale))), "f")


def quotient(a: str, b: str, scale: int, *errors: int) -> str | None:
    if not (divisor := Decimal(b)):
        return None
    result = _ROOMY.divide(Decimal(a), divisor)
    _check_loss(_ROOMY.divide(1, divisor), _ROOMY.divide(result, divisor), *errors)
    return _fitted(result, scale)


def product(a: str, b: str, scale: int, *errors: int) -> str:
    _check_loss(Decimal(b), Decimal(a), *errors)
    return _fitted(_ROOMY.multiply(Decimal(a), Decimal(b)), scale)


def product_of(listed: str, scale: int, may_round: bool) -> str:
    """The aggregate `product`, of numbers that are listed with commas between them."""
    result = reduce(_ROOMY.multiply, map(Decimal, listed.split(",")))
    if Decimal(text := _fitted(result, scale)) != result and not may_round:
        raise OverflowError(OVERFLOW)
    return text


def _check_loss(by_a: Decimal, by_b: Decimal, *errors: int) -> None:
    """Stop the statement if this operation loses more places than it was compiled for. See `precision`.

    An error in operand a reaches the result multiplied by `by_a`. `lost_a` is -1 if a is exact. Likewise for b.
    """
    lost_a, lost_b, site, assumed = errors
    for lost, by in ((lost_a, by_a), (lost_b, by_b)):
        if lost >= 0 and by and (met := min(lost + by.adjusted(), 99)) > assumed:
            raise ArithmeticError(f"{LOSS} {site} {met}")


def normal_cdf(z: float, *, tail: bool = False) -> float:
    """With `tail`, each of these gives 1 minus the probability."""
    import mpmath

    return float(mpmath.ncdf(-z if tail else z))


def t_cdf(t: float, df: float, *, tail: bool = False) -> float | None:
    if (both_tails := _beta(df / 2, 0.5, df, t * t)) is None:
        return None
    return both_tails / 2 if (t < 0) != tail else 1 - both_tails / 2


def f_cdf(f: float, df1: float, df2: float, *, tail: bool = False) -> float | None:
    part = df1 * max(f, 0)
    return _beta(df2 / 2, df1 / 2, df2, part) if tail else _beta(df1 / 2, df2 / 2, part, df2)


def chi2_cdf(x: float, df: float, *, tail: bool = False) -> float | None:
    import mpmath

    span = (max(x, 0) / 2, mpmath.inf) if tail else (0, max(x, 0) / 2)
    return float(mpmath.gammainc(df / 2, *span, regularized=True)) if df > 0 else None


def _beta(a: float, b: float, part: float, rest: float) -> float | None:
    """The regularized incomplete beta function at part / (part + rest), which may be too near 1 for a float."""
    import mpmath

    if not (a > 0 and b > 0):
        return None
    with mpmath.workdps(40):
        return float(mpmath.betainc(a, b, 0, mpmath.mpf(part) / (mpmath.mpf(part) + rest), regularized=True))


_DISTRIBUTIONS: dict[str, tuple[Callable[..., Any], int]] = {
    "normal": (normal_cdf, 1),
    "t": (t_cdf, 2),
    "chi2": (chi2_cdf, 2),
    "f": (f_cdf, 3),
}
SIGNATURES: dict[str, tuple[Callable[..., Any], list[str], str]] = {
    "teashi_quotient": (quotient, ["VARCHAR", "VARCHAR", *["BIGINT"] * 5], "VARCHAR"),
    "teashi_product": (product, ["VARCHAR", "VARCHAR", *["BIGINT"] * 5], "VARCHAR"),
    "teashi_product_of": (product_of, ["VARCHAR", "BIGINT", "BOOLEAN"], "VARCHAR"),
}
for _name, (_cdf, _count) in _DISTRIBUTIONS.items():
    SIGNATURES[f"{_name}_cdf"] = _cdf, ["DOUBLE"] * _count, "DOUBLE"
    SIGNATURES[f"teashi_{_name}_cdf_tail"] = partial(_cdf, tail=True), ["DOUBLE"] * _count, "DOUBLE"


class NumberReader:
    """One `number(x)` of a statement. It remembers what it met, since its SQL type and its notes depend on that."""

    def __init__(self) -> None:
        self.decimal_comma = False
        self.places = 0
        self.units: set[str] = set()
        self.rejected: set[str] = set()
        self._read: dict[str, str | None] = {}

    def __call__(self, text: str) -> str | None:
        if text not in self._read:
            self._read[text] = self._number(text)
        return self._read[text]

    def _number(self, text: str) -> str | None:
        found = written_number(text)
        readings = [] if found is None else [found.comma, found.point] if self.decimal_comma else found[:2]
        number = next((reading for reading in readings if reading is not None), None)
        if found is None or number is None:
            self.rejected |= {text} if clean(text) else set()
            return None
        self.places = max(self.places, places(number))
        self.units |= {found.unit} - {""}
        return cell_text(number)
