"""Exact arithmetic on an expression that a model wrote. Nothing is evaluated as code."""

import math
import re
import unicodedata
from collections.abc import Callable
from decimal import Context, Decimal
from fractions import Fraction

from teashi.data.frame.cells import round_to, to_decimal
from teashi.errors import DataError
from teashi.text.labels import quote
from teashi.text.numbers import read_number

MAX_LENGTH = 10_000
PLACES = 12  # and as many significant digits, for a result that has no exact decimal

_MAX_DEPTH = 50
_MAX_BITS = 3300  # about 1,000 digits
_SIGNS = str.maketrans({"×": "*", "÷": "/", "−": "-", "–": "-", "▲": "-", "△": "-", "、": ";", "[": "(", "]": ")"})
_DIGITS = r"(?:[1-9]\d{0,2}(?:,\d{3})+(?!\d)|\d+|(?=\.\d))(?:\.\d+)?"
_TOKEN = re.compile(rf"[¥$€£]?(?P<number>{_DIGITS}(?:e[-+]?\d+|(?:[千百万億兆]+(?:{_DIGITS})?)*))円?|[a-z]+|\*\*|//|\S")


def evaluate(expression: str) -> Decimal:
    """The value of an expression of + - * / // % ^, brackets, percentages and a few functions."""
    if len(expression) > MAX_LENGTH:
        raise DataError(f"An expression can have at most {MAX_LENGTH:,} characters. For a column's sum, use a query.")
    # NFKC makes plain digits of raised ones, so 10⁶ would become 106.
    powers = re.sub("[⁺⁻]?[⁰¹²³⁴-⁹]+", r"^\g<0>", expression)
    text = unicodedata.normalize("NFKC", powers).lower().translate(_SIGNS).strip().removesuffix("=")
    parser = _Parser(text)
    try:
        value = parser.sum(0)
    except ZeroDivisionError:
        raise DataError(f"{quote(expression)} divides by zero.") from None
    parser.expect("")
    long = value.denominator > (10**30 if parser.inexact else 10**100)
    return round_to(value, PLACES, PLACES) if long else to_decimal(value, PLACES, PLACES)


class _Parser:
    """Recursive descent, computing as it goes."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = list(_TOKEN.finditer(text))[::-1]
        self.inexact = False

    def peek(self, ahead: int = 0) -> str:
        return self.tokens[-1 - ahead][0] if ahead < len(self.tokens) else ""

    def take(self, *choices: str) -> str:
        return self.tokens.pop()[0] if self.tokens and self.peek() in choices else ""

    def expect(self, token: str) -> None:
        if self.peek() != token:
            raise self.fault(quote(token) if token else "an operator")
        self.take(token)

    def fault(self, wanted: str) -> DataError:
        found = quote(self.text[self.tokens[-1].start() :]) if self.tokens else "the end"
        return DataError(f"Expected {wanted} at {found}. Use numbers, + - * / ^ %, brackets and {', '.join(_NAMES)}.")

    def sum(self, depth: int) -> Fraction:
        value = self.product(depth)
        while sign := self.take("+", "-"):
            value = _bounded(value + self.product(depth) * (1 if sign == "+" else -1))
        return value

    def product(self, depth: int) -> Fraction:
        value = self.signed(depth)
        while op := self.take("*", "x", "/", "//", "%"):
            other = self.signed(depth)
            if op in ("*", "x"):
                value = _bounded(value * other)
            else:
                value = _bounded(value / other if op == "/" else Fraction(divmod(value, other)[op == "%"]))
        return value

    def signed(self, depth: int) -> Fraction:
        if depth > _MAX_DEPTH:
            raise DataError(f"An expression can be nested at most {_MAX_DEPTH} deep.")
        if sign := self.take("+", "-"):
            return self.signed(depth + 1) * (1 if sign == "+" else -1)
        value = self.atom(depth)
        # 10% is a percentage, and 10 % 3 a remainder.
        if self.peek() == "%" and not re.match(r"[\d.(]", self.peek(1)):
            self.take("%")
            value /= 100
        return self.power(value, self.signed(depth + 1)) if self.take("^", "**") else value

    def atom(self, depth: int) -> Fraction:
        if self.take("("):
            value = self.sum(depth + 1)
            self.expect(")")
            return value
        if name := self.take(*_NAMES):
            return self.call(name, depth)
        written = read_number(re.sub(r"^0+(?=\d)", "", self.tokens[-1]["number"] or "")) if self.tokens else None
        if written is None or written.point is None:
            raise self.fault("a number")
        self.tokens.pop()
        return _bounded(Fraction(written.point))

    def call(self, name: str, depth: int) -> Fraction:
        start, doubled = self.tokens[-1].start() if self.tokens else 0, self.peek(1) == "(" and name in _LISTS
        self.expect("(")
        listed = doubled and self.is_list() and self.take("(")  # sum([1, 2])
        arguments = [self.sum(depth + 1)]
        while self.take(",", ";"):
            arguments.append(self.sum(depth + 1))
        inside = self.text[start : self.tokens[-1].start() if self.tokens else None]
        if name in _LISTS and re.search(r"\d,\d{3}", inside) and not re.search(", |;", inside):
            raise DataError(
                f"In {name}(), 1,200 could be one number or two. Put a space after each comma between numbers."
            )
        for _ in range(2 if listed else 1):
            self.expect(")")
        if name not in _LISTS and len(arguments) > 1 + (name == "round"):
            raise DataError(f"{name}() was given {len(arguments)} numbers, which is too many.")
        return self.power(arguments[0], Fraction(1, 2)) if name == "sqrt" else _bounded(_FUNCTIONS[name](arguments))

    def is_list(self) -> bool:
        """Whether the bracket that opens here holds several numbers."""
        depth = 0
        for token in reversed(self.tokens):
            depth += (token[0] == "(") - (token[0] == ")")
            if depth == 0 or (depth == 1 and token[0] in ",;"):
                break
        return depth == 1

    def power(self, base: Fraction, exponent: Fraction) -> Fraction:
        size = max(base.numerator.bit_length(), base.denominator.bit_length()) - 1
        if abs(exponent) * size > 10 * _MAX_BITS or abs(exponent) > 10 * _MAX_BITS:
            raise _too_big()
        if exponent.denominator == 1 or not base:
            return _bounded(base**exponent.numerator)
        if base < 0:
            raise DataError("A negative number has no root.")
        self.inexact = True
        context = Context(prec=60)
        x, y = (context.divide(f.numerator, f.denominator) for f in (base, exponent))
        return _bounded(Fraction(Context(prec=50).plus(context.power(x, y))))


def _bounded(value: Fraction) -> Fraction:
    """Limit the value to 1,000 digits, but its denominator to 10,000, since 1.05^360 is modest but a long fraction."""
    top, bottom = value.numerator.bit_length(), value.denominator.bit_length()
    if abs(top - bottom) > _MAX_BITS or bottom > 10 * _MAX_BITS:
        raise _too_big()
    return value


def _too_big() -> DataError:
    return DataError("The result is too large or too small to compute: the limit is about 1,000 digits.")


def _round(numbers: list[Fraction]) -> Fraction:
    digits = numbers[1] if len(numbers) > 1 else Fraction(0)
    if digits.denominator != 1 or abs(digits) > 100:
        raise DataError("round() takes a whole number of places, at most 100.")
    return Fraction(round_to(numbers[0], int(digits)))


_LISTS: dict[str, Callable[[list[Fraction]], Fraction]] = {
    "sum": lambda numbers: sum(numbers, Fraction(0)),
    "avg": lambda numbers: sum(numbers, Fraction(0)) / len(numbers),
    "min": min,
    "max": max,
}
_FUNCTIONS = _LISTS | {
    "round": _round,
    "abs": lambda numbers: abs(numbers[0]),
    "floor": lambda numbers: Fraction(math.floor(numbers[0])),
    "ceil": lambda numbers: Fraction(math.ceil(numbers[0])),
}
_NAMES = (*_FUNCTIONS, "sqrt")
