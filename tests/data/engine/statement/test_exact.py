"""SQL's arithmetic against fractions.Fraction."""

import math
import operator
import random
import statistics
from decimal import Decimal
from fractions import Fraction

import pytest

from teashi import Table
from teashi.data import sql
from teashi.errors import DataError

OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}


def row(query, **tables):
    [cells] = sql(query, **tables).rows
    return [None if cell is None else format(cell, "f") if isinstance(cell, Decimal) else str(cell) for cell in cells]


def rounded(value, places):
    whole = math.floor(abs(value) * 10**places + Fraction(1, 2))
    return Fraction(whole if value >= 0 else -whole, 10**places)


def numbers(rng, count, digits):
    size, places = rng.randint(1, digits), rng.choice([0, 0, 1, 2, 4])
    found = [Decimal(rng.randint(-(10**size), 10**size)).scaleb(-places) for _ in range(count)]
    return found if places else [int(number) for number in found]


def formula(rng, depth, signs):
    """Its SQL, and a function that computes it from a row."""
    if depth == 0 or rng.random() < 0.15:
        text = rng.choice(["a", "b", "c", "a", "b", "c", "3", "1.1", "100", "0.07"])
        return text, lambda cells: cells[text] if text in cells else Fraction(text)
    sign, (left, f), (right, g) = rng.choice(signs), formula(rng, depth - 1, signs), formula(rng, depth - 1, signs)
    return f"({left} {sign} {right})", lambda cells: OPERATORS[sign](f(cells), g(cells))


def cases(seed, digits, signs, wrap="{}"):
    rng = random.Random(seed)
    table = Table(list("abc"), zip(*(numbers(rng, 12, digits) for _ in "abc"), strict=True))
    formulas = [formula(rng, 2, signs) for _ in range(4)]
    result = sql(f"SELECT {', '.join(wrap.format(text) for text, _ in formulas)} FROM t ORDER BY rowid", t=table)
    for given, got in zip(table.rows, result.rows, strict=True):
        for (text, compute), cell in zip(formulas, got, strict=True):
            try:
                exact = compute(dict(zip("abc", map(Fraction, given), strict=True)))
            except ZeroDivisionError:
                exact = None
            yield None if cell is None else Fraction(cell), exact, (text, given)


@pytest.mark.parametrize("seed", range(12))
def test_sums_differences_and_products_are_exact(seed):
    for got, exact, case in cases(seed, 8, "+-*"):
        assert got == exact, case


@pytest.mark.parametrize("seed", range(12))
def test_a_formula_with_quotients_is_right_to_the_places_shown(seed):
    for got, exact, case in cases(seed, 6, "+-*//"):
        assert got is exact is None or abs(got - exact) <= Fraction(51, 10**12), case


@pytest.mark.parametrize("seed", range(12))
def test_rounding_a_formula_gives_what_rounding_its_fraction_does(seed):
    for got, exact, case in cases(seed, 2, "+-*//", "round({}, 1)"):
        assert got is exact is None or got == rounded(exact, 1), case


@pytest.mark.parametrize("seed", range(8))
def test_averages_and_medians_of_groups_and_windows(seed):
    rng = random.Random(seed)
    table = Table(["k", "x"], zip([rng.randint(1, 4) for _ in range(30)], numbers(rng, 30, 18), strict=True))
    groups = {k: [Fraction(x) for key, x in table.rows if key == k] for k, _ in table.rows}
    wanted = {(k, sum(xs), rounded(statistics.mean(xs), 12), statistics.median(xs)) for k, xs in groups.items()}
    for query in (
        "SELECT k, sum(x), round(avg(x), 12), median(x) FROM t GROUP BY k",
        "SELECT k, sum(x) OVER w, round(avg(x) OVER w, 12), median(x) OVER w FROM t WINDOW w AS (PARTITION BY k)",
    ):
        assert {tuple(map(Fraction, cells)) for cells in sql(query, t=table).rows} == wanted


@pytest.mark.parametrize(
    ("formula", "text"),
    [
        ("round(2675 / 1000, 2)", "2.68"),
        ("round(quantile_cont(x, 0.25), 2) FROM (SELECT 1.005 AS x)", "1.01"),
        ("round(-2.5)", "-3"),
        ("round(3 / 2, 2)", "1.50"),
        ("9007199254740993 / 1", "9007199254740993"),
        ("1 / 3", "0.3333333333"),
        ("2.00 / 3", "0.6666666667"),
        ("round(2 / 3, 22)", "0.6666666666666666666667"),
        ("1 / 3e12", "0.000000000000333333"),
        ("floor(100 / 12 * 3)", "25"),
        ("floor(1100 / 1.1 * 0.1)", "100"),
        ("1 / 3 + 1 / 3 + 1 / 3 = 1", "True"),
        ("1 / 3 + 1 / 7", "0.4761904762"),
        ("floor((4 / 33 + 3 / 1.1) * -33)", "-94"),
        ("avg(i > 0) FROM range(4) t(i)", "0.75"),
        ("1 / 0", None),
        ("1 / (1 / 0)", None),
        ("5 % 0", None),
        ("sqrt(2) / 0", None),
        ("7.5 // 2", "3"),
        ("2147483647 + 1", "2147483648"),
        ("999999999999999999 * 999999999999999999", str((10**18 - 1) ** 2)),
        ("12345678901234567890123 / 10", "1234567890123456789012.3"),
        ("CAST(2675 AS DOUBLE) / 1000 * 1e20", "267500000000000000000"),
        ("1.23456::DECIMAL", "1.23456"),
        ("(1 / 8) || '%'", "0.125%"),
        ("sqrt(2)", "1.41421356237"),
        ("-sqrt(2) * 1e-20", "-0.0000000000000000000141421356237"),
        ("normal_cdf(1.96)", "0.975002104852"),
        ("t_cdf(-2, 10)", "0.0366940173854"),
        ("1 - normal_cdf(8)", "0.000000000000000622096057427"),
        ("1 - chi2_cdf(80, 2)", "0.00000000000000000424835425529"),
        ("2 * (1 - t_cdf(1, 1))", "0.5"),
        ("1 - f_cdf(3, 2, 10)", "0.0953674316406"),
        ("round(sqrt(2.25), 2)", "1.50"),
        ("chi2_cdf(2, 2)", "0.632120558829"),
        ("f_cdf(3, 2, 10)", "0.904632568359"),
    ],
)
def test_a_formula_gives_these_digits(formula, text):
    assert row(f"SELECT {formula}") == [text]


@pytest.mark.parametrize("formula", ["99999999999999999999 * 99999999999999999999", "9" * 40 + " + 1", "exp(1000)"])
def test_overflow_is_an_error(formula):
    with pytest.raises(DataError, match="Overflow"):
        sql(f"SELECT {formula}")


CENTS = Table(["x"], [[Decimal("0.01")], [Decimal("0.02")]])


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("SELECT median(x) FROM t", "0.015"),
        ("SELECT percentile_cont(0.25) WITHIN GROUP (ORDER BY x DESC) FROM t", "0.0175"),
        ("SELECT coalesce(nullif(sum(x), 0.03), 0.125) FROM t", "0.125"),
        ("SELECT CASE WHEN count(*) > 5 THEN sum(x) ELSE avg(x) END FROM t", "0.015"),
        ("SELECT least(sum(x), avg(x)) FROM t", "0.015"),
        ("SELECT sum(x) FROM t UNION ALL SELECT avg(x) FROM t ORDER BY 1 LIMIT 1", "0.015"),
        ("SELECT min(value) FROM (UNPIVOT (SELECT sum(x) a, avg(x) b FROM t) ON a, b)", "0.015"),
        (
            "WITH RECURSIVE r(b) AS (SELECT 10 UNION SELECT b * 1.05 FROM r WHERE b < 11) SELECT max(b) FROM r",
            "11.025",
        ),
        ("SELECT floor(sum(third)) FROM (SELECT 1 / 3 AS third FROM range(3))", "1"),
    ],
)
def test_no_places_are_lost_where_numbers_must_share_a_type(query, text):
    assert row(query, t=CENTS) == [text]


def test_statistics_have_twelve_digits_and_are_missing_where_undefined():
    table = Table(["x", "y", "same"], [[1, 2, 5], [2, 3, 5], [4, 9, 5]])
    wanted = [f"{statistics.stdev([1, 2, 4]):.12g}", f"{statistics.correlation([1, 2, 4], [2, 3, 9]):.12g}", None]
    assert row("SELECT stddev(x), corr(x, y), corr(x, same) FROM t", t=table) == wanted


def test_numbers_written_from_binary_floats_can_be_multiplied():
    table = Table(["x"], [[0.1 + 0.2], [123456.78901234567], [1e-45]])
    result = sql("SELECT round(sum(x * x * x), 2), round(avg(x), 4) FROM t", t=table)
    xs = [Fraction(x) for (x,) in table.rows]
    assert list(map(Fraction, result.rows[0])) == [rounded(sum(x**3 for x in xs), 2), rounded(sum(xs) / 3, 4)]
    assert any("rounded" in note for note in result.notes)


def test_a_large_result_has_the_cells_that_a_small_one_has():
    query = (
        "SELECT i, (i - 2) / 8, sqrt(i), 'n' || i, DATE '2026-01-01' + i::INT, i > 1, nullif(i, 1) FROM range({}) t(i)"
    )
    large, small = sql(query.format(9000)), sql(query.format(5))
    assert (large.types, large.rows[:5], len(large)) == (small.types, small.rows, 9000)


@pytest.mark.parametrize("order", ["avg(a)", "sum(a) / sum(b)", "sum(a) / sum(b) * sum(a)"])
def test_a_window_can_be_ordered_by_a_quotient(order):
    table = Table(["k", "a", "b"], [("x", 1, 3), ("x", 4, 7), ("y", 2, 3), ("z", 5_000_000, 2)])
    statement = f"SELECT k FROM t GROUP BY k QUALIFY rank() OVER (ORDER BY {order} DESC) = 1"
    assert sql(statement, t=table).rows == (("z",),)


@pytest.mark.parametrize(
    ("factors", "expected"),
    [
        ("(9007199254740993), (-3), (NULL)", "-27021597764222979"),
        ("(1.123456), (0.123456), (123456.123456)", "17123.041354227047202816"),
        ("(1.10), (2.00)", "2.2"),
        ("(NULL::INTEGER)", None),
    ],
)
def test_the_product_of_a_column_is_exact(factors, expected):
    assert row(f"SELECT product(x) FROM (VALUES {factors}) v(x)") == [expected]


def test_a_product_keeps_its_filter_and_can_be_computed_with():
    query = "SELECT product(DISTINCT x), product(x) FILTER (x < 3), round((product(1 + x / 100) - 1) * 100, 2)"
    assert row(f"{query} FROM (VALUES (2), (2), (3)) v(x)") == ["6", "4", "7.16"]


def test_a_product_that_is_too_large_is_an_error():
    with pytest.raises(DataError, match="Overflow"):
        sql("SELECT product(range) FROM range(1, 50)")


def test_three_thirds_are_1_wherever_they_are_compared():
    thirds = "WITH s AS (SELECT sum(1 / x) AS whole FROM (VALUES (3), (3), (3)) v(x))"
    tests = "sign(whole - 1), nullif(whole, 1), CASE whole WHEN 1 THEN 'same' END, 5 / (1 - whole)"
    assert row(f"{thirds} SELECT {tests} FROM s") == ["0", None, "same", None]
    assert row(f"{thirds} SELECT nullif(whole, 2), nullif(2, whole), 6 / nullif(whole / 4, 0) FROM s") == [
        "1",
        "2",
        "24",
    ]
    ranks = "SELECT rank() OVER (ORDER BY whole) AS place FROM (FROM s UNION ALL SELECT 1)"
    assert row(f"{thirds} SELECT max(place) FROM ({ranks})") == ["1"]


@pytest.mark.parametrize(
    ("select", "count"),
    [
        ("count(DISTINCT s) FROM sums", "1"),
        ("count(DISTINCT (s, 0)) FROM sums", "1"),
        ("count(*) OVER (PARTITION BY s) FROM sums LIMIT 1", "2"),
        ("count(*) OVER w FROM sums WINDOW w AS (PARTITION BY s) LIMIT 1", "2"),
        ("count(*) FROM sums GROUP BY round(s, 10)", "2"),
    ],
)
def test_three_thirds_and_one_are_counted_as_one_value(select, count):
    parts = Table(["g", "a", "b"], [("x", 1, 3)] * 3 + [("y", 1, 1)])
    assert row(f"WITH sums AS (SELECT sum(a / b) AS s FROM t GROUP BY g) SELECT {select}", t=parts) == [count]
