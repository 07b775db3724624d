"""The functions that DuckDB lacks, in Python."""

import re
from collections.abc import Callable
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import Any

from teashi.data.frame.cells import cell_text
from teashi.text.decimals import places
from teashi.text.labels import clean
from teashi.text.numbers import Written, read_number

OVERFLOW = "teashi overflow"
"""Raised inside DuckDB, where only an error's message survives."""

_ROOMY = Context(prec=120, rounding=ROUND_HALF_UP)


def _fitted(number: Decimal, scale: int) -> str:
    if number and number.adjusted() >= 38 - scale:
        raise OverflowError(OVERFLOW)
    return format(_ROOMY.quantize(number, Decimal((0, (1,), -scale))), "f")


def quotient(a: str, b: str, scale: int) -> str | None:
    return _fitted(_ROOMY.divide(Decimal(a), divisor), scale) if (divisor := Decimal(b)) else None


def product(a: str, b: str, scale: int) -> str:
    return _fitted(_ROOMY.multiply(Decimal(a), Decimal(b)), scale)


def normal_cdf(z: float) -> float:
    import mpmath

    return float(mpmath.ncdf(z))


def t_cdf(t: float, df: float) -> float | None:
    if (tail := _beta(df / 2, 0.5, df, t * t)) is None:
        return None
    return tail / 2 if t < 0 else 1 - tail / 2


def f_cdf(f: float, df1: float, df2: float) -> float | None:
    return _beta(df1 / 2, df2 / 2, df1 * max(f, 0), df2)


def chi2_cdf(x: float, df: float) -> float | None:
    import mpmath

    return float(mpmath.gammainc(df / 2, 0, max(x, 0) / 2, regularized=True)) if df > 0 else None


def _beta(a: float, b: float, part: float, rest: float) -> float | None:
    """The regularized incomplete beta function at part / (part + rest), which may be too near 1 for a float."""
    import mpmath

    if not (a > 0 and b > 0):
        return None
    with mpmath.workdps(40):
        return float(mpmath.betainc(a, b, 0, mpmath.mpf(part) / (mpmath.mpf(part) + rest), regularized=True))


SIGNATURES: dict[str, tuple[Callable[..., Any], list[str], str]] = {
    "teashi_quotient": (quotient, ["VARCHAR", "VARCHAR", "INTEGER"], "VARCHAR"),
    "teashi_product": (product, ["VARCHAR", "VARCHAR", "INTEGER"], "VARCHAR"),
    "normal_cdf": (normal_cdf, ["DOUBLE"], "DOUBLE"),
    "t_cdf": (t_cdf, ["DOUBLE"] * 2, "DOUBLE"),
    "chi2_cdf": (chi2_cdf, ["DOUBLE"] * 2, "DOUBLE"),
    "f_cdf": (f_cdf, ["DOUBLE"] * 3, "DOUBLE"),
}


def written_number(text: str) -> Written | None:
    """Asked for a number, 007 is 7."""
    found = read_number(re.sub(r"^[0０]+(?=\d)", "", clean(text)))
    return None if found is None or found.code else found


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
