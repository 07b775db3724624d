"""Decimal arithmetic that never rounds."""

from decimal import MAX_EMAX, MAX_PREC, MIN_EMIN, Context, Decimal

MAX_DIGITS = 1000  # on either side of the point
EXACT = Context(prec=MAX_PREC, Emax=MAX_EMAX, Emin=MIN_EMIN)  # the default context rounds to 28 digits


def places(number: int | Decimal) -> int:
    """How many digits are written after the point."""
    return 0 if isinstance(number, int) else max(0, -int(number.as_tuple().exponent))
