"""Decimal arithmetic for SQLite, which has only 64-bit integers and floats.

A float stands for the shortest decimal that it prints as. A result that needs more digits goes back to SQLite as the
nearest float, so that it still sorts and compares, and its exact value is remembered under that float. Within
one formula, numbers pass from step to step as text.
"""

import math
import operator
import sqlite3
from collections.abc import Callable
from decimal import ROUND_CEILING, ROUND_DOWN, ROUND_FLOOR, ROUND_HALF_UP, Context, Decimal, InvalidOperation
from functools import partial
from typing import Any, NoReturn

from teashi.text.labels import quote

_WORK = Context(prec=100)
_TRUSTED = Context(prec=80)
"""A quotient's last 20 digits may be rounding error. Dropping them makes 1 / 3 * 3 exactly 1."""
_MOST_REMEMBERED = 1_000_000
_WHOLE = {"add": operator.add, "sub": operator.sub, "mul": operator.mul}
_ROUNDINGS = {"round": ROUND_HALF_UP, "floor": ROUND_FLOOR, "ceil": ROUND_CEILING, "trunc": ROUND_DOWN}


class SqliteArithmetic:
    def __init__(self) -> None:
        self.fault = ""
        """Why a function failed. SQLite itself only reports that one did."""
        self._exact: dict[float, Decimal] = {}

    def register(self, connection: sqlite3.Connection) -> None:
        functions: dict[str, Callable[..., Any]] = {
            "number": lambda value: self.pack(self.unpack(value)),
            "text": lambda value: None if (number := self.unpack(value)) is None else str(number),
            **{name: partial(self._round, rounding) for name, rounding in _ROUNDINGS.items()},
        }
        for name in _OPERATIONS:
            functions[name] = partial(self._apply, name, self.pack)
            functions[f"{name}_text"] = partial(self._apply, name, str)
        for name, mean in (("sum", False), ("avg", True)):
            connection.create_window_function(f"teashi_{name}", 1, partial(_Sum, self, mean))
            functions[f"{name}_of"] = partial(self._sum_of, mean)
        for name, function in functions.items():
            connection.create_function(f"teashi_{name}", -1, function, deterministic=True)
        connection.create_aggregate("teashi_median", 1, partial(_Median, self))

    def exact(self, value: float) -> Decimal:
        known = self._exact.get(abs(value))
        return Decimal(repr(value)) if known is None else known.copy_negate() if value < 0 else known

    def unpack(self, value: Any) -> Decimal | None:
        """SQLite would read '1,200' as 1 and 'n/a' as 0. Here they are errors, and only a blank is missing."""
        if type(value) is int:
            return Decimal(value)
        if type(value) is float:
            return self.exact(value)
        if value is None or not value.strip():
            return None
        try:
            number = Decimal(value)
        except (InvalidOperation, TypeError):
            number = Decimal("NaN")
        if not number.is_finite():
            self._fail(f"{quote(str(value))} is not a number. Clean text with replace(); use julianday() on dates.")
        return number

    def pack(self, number: Decimal | None) -> int | float | None:
        if number is None:
            return None
        if not math.isfinite(nearest := float(number)):
            self._fail("A number is too large.")
        trusted = _TRUSTED.normalize(number)
        if abs(nearest) < 2**63 and trusted == (whole := int(trusted)):
            return whole
        return math.copysign(self._stand_in(number.copy_abs(), abs(nearest)), nearest)

    def _stand_in(self, number: Decimal, slot: float) -> float:
        """The nearest float that stands for no other number, as long as it keeps the numbers' order."""
        trusted, side = _TRUSTED.normalize(number), 0
        while (known := self._exact.get(slot)) is not None:
            if not (order := int(trusted.compare(_TRUSTED.normalize(known)))):
                return slot
            if side == -order:
                self._fail("Some results differ only after the 15th digit, which SQLite cannot tell apart.")
            slot, side = math.nextafter(slot, order * math.inf), order
        if side or Decimal(repr(slot)) != trusted:
            if len(self._exact) >= _MOST_REMEMBERED:
                self._fail(f"Over {_MOST_REMEMBERED:,} different quotients would be needed. Add up before you divide.")
            self._exact[slot] = number
        return slot

    def _apply(self, name: str, give: Callable[[Decimal], Any], left: Any, right: Any) -> Any:
        if type(left) is type(right) is int and name in _WHOLE and abs(whole := _WHOLE[name](left, right)) < 2**63:
            return whole
        a, b = self.unpack(left), self.unpack(right)
        return None if a is None or b is None or (result := _OPERATIONS[name](a, b)) is None else give(result)

    def _round(self, rounding: str, value: Any, places: Any = 0) -> Any:
        if (number := self.unpack(value)) is None or places is None:
            return None
        unit = Decimal(1).scaleb(-max(-60, min(int(places), 60)))
        return self.pack(_TRUSTED.plus(number).quantize(unit, rounding, _WORK))

    def _sum_of(self, mean: bool, listed: str | None) -> Any:
        total = _Sum(self, mean)
        for value in listed.split(",") if listed else ():
            total.step(value)
        return total.value()

    def _fail(self, why: str) -> NoReturn:
        self.fault = why
        raise ValueError(why)


def _add(a: Decimal, b: Decimal) -> Decimal:
    """The sum, or 0 if two quotients cancel out and leave only their rounding error."""
    total = _WORK.add(a, b)
    return total if total.adjusted() > a.adjusted() - _TRUSTED.prec else Decimal(0)


_OPERATIONS: dict[str, Callable[[Decimal, Decimal], Decimal | None]] = {
    "add": _add,
    "sub": lambda a, b: _add(a, b.copy_negate()),
    "mul": _WORK.multiply,
    "div": lambda a, b: _WORK.divide(a, b) if b else None,
    "mod": lambda a, b: _WORK.remainder(a, b) if b else None,
}


class _Sum:
    def __init__(self, arithmetic: SqliteArithmetic, mean: bool) -> None:
        self._arithmetic, self._mean = arithmetic, mean
        self._whole, self._rest, self._count = 0, Decimal(0), 0

    def step(self, value: Any, sign: int = 1) -> None:
        if type(value) is int:
            self._whole += sign * value
        elif (number := self._arithmetic.unpack(value)) is not None:
            self._rest = _add(self._rest, number if sign > 0 else number.copy_negate())
        else:
            return
        self._count += sign

    def inverse(self, value: Any) -> None:
        self.step(value, -1)

    def value(self) -> Any:
        if not self._count:
            return None
        total = _add(self._rest, Decimal(self._whole))
        return self._arithmetic.pack(_WORK.divide(total, self._count) if self._mean else total)

    finalize = value


class _Median:
    def __init__(self, arithmetic: SqliteArithmetic) -> None:
        self._arithmetic = arithmetic
        self._numbers: list[Decimal] = []

    def step(self, value: Any) -> None:
        if (number := self._arithmetic.unpack(value)) is not None:
            self._numbers.append(number)

    def finalize(self) -> Any:
        if not (numbers := sorted(self._numbers)):
            return None
        middle = len(numbers) // 2
        return self._arithmetic.pack(_WORK.divide(_add(numbers[middle], numbers[~middle]), 2))
