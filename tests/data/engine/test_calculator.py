import random
from decimal import Decimal
from fractions import Fraction

import pytest

from teashi.data.engine.calculator import evaluate
from teashi.errors import DataError


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("0.1 + 0.2", "0.3"),
        ("9007199254740993 * 10 + 1", "90071992547409931"),
        ("１，８００ × ３ ＝", "5400"),
        ("¥1,800 ÷ 4 − 50円", "400"),
        ("128万4500 / 100", "12845"),
        ("1 / 3 * 3", "1"),
        ("2 / 3", "0.666666666667"),
        ("-2^2 + 2**-1 + 2^3^2", "508.5"),
        ("200 * 10% + 10 % 3 + 7 // 2", "24"),
        ("round(2.5) + round(1234.565, 2) + round(150, -2)", "1437.57"),
        ("sum([1,800, 200]) + max(1,2) + avg((1 + 1), 4)", "2005"),
        ("sqrt(2)", "1.414213562373"),
        ("sqrt(2)^2 + 8^(1/3) + 3²", "13"),
        ("10⁶ + 2¹⁰ + 10⁻³", "1001024.001"),
        ("10²³", "1e23"),
        ("1000 * 1.05^360", f"{round(1000 * Fraction(105, 100) ** 360 * 10**12)}e-12"),
        ("floor(-1.5) + ceil(1.2) + abs(-3) + .5 + 1e3", "1003.5"),
    ],
)
def test_results_are_exact(expression, expected):
    assert evaluate(expression) == Decimal(expected)


@pytest.mark.parametrize(
    "expression",
    [
        "",
        "1 +",
        "(1",
        "1 2",
        "1,5",
        "1/0",
        "0^-1",
        "9^9^9",
        "1e999999",
        "sqrt(-1)",
        "max(100,200)",
        "round(1, 1e9)",
        "__import__('os')",
        "abs(1, 2)",
        "(" * 500 + "1",
        "-" * 500 + "1",
        "1+" * 6000 + "1",
        "9" * 5000,
        "1e900*1e900",
    ],
    ids=lambda expression: expression[:12],
)
def test_what_cannot_be_computed_is_refused(expression):
    with pytest.raises(DataError):
        evaluate(expression)


def test_random_expressions_agree_with_fractions():
    rng = random.Random(0)

    def expression(depth):
        if not depth:
            text = f"{rng.randint(1, 10**20)}.{rng.randint(0, 99)}"
            return text, Fraction(text)
        (a, x), (b, y) = expression(depth - 1), expression(rng.randrange(depth))
        return rng.choice([(f"({a} + {b})", x + y), (f"({a}-{b})", x - y), (f"{a} * {b}", x * y)])

    for _ in range(200):
        text, value = expression(3)
        assert Fraction(evaluate(text)) == value
