"""Everyday statements that plain DuckDB answers wrongly, or refuses for want of a cast."""

import math
import random
from fractions import Fraction

import pytest

from teashi import Table
from teashi.data import read_table, sql
from teashi.data.frame.cells import cell_text
from teashi.data.frame.frame import amended
from teashi.errors import DataError

TABLES = {
    "t": read_table(
        b"""d,days,price,work,rest,heads
2026-03-01,30,1.005,7:30,1:00,1
2026-03-31,1,2.675,8:15,0:45,1
2026-04-01,2,0.125,9:45,1:00,1
"""
    ),
    "a": Table(["shop", "price", "qty"], [["a", 100, 2]]),
    "b": Table(["shop", "qty", "price"], [["b", 3, 500]]),
    "c": Table(["shop", "cost", "qty"], [["c", 70, 1]]),
    "thousands": amended(Table(["sales"], [[1]]), units={"sales": "千円"}),
    "yen": amended(Table(["sales"], [[1000]]), units={"sales": "円"}),
    "codes": Table(["code"], [["001"], ["1"], ["7"]]),
    "shifts": Table(["work"], [["20:30"], ["8:15"]]),
}
SHARES = "WITH s AS (SELECT heads / sum(heads) OVER () AS r, sum(heads) OVER () * 1000000000 AS pot FROM t)"


def run(query):
    return sql(query, **TABLES)


@pytest.mark.parametrize("seed", range(6))
def test_an_allocation_through_several_steps_is_cut_as_its_fraction_is(seed):
    rng = random.Random(seed)
    heads = [rng.randint(1, 10 ** rng.randint(1, 4)) for _ in range(7)]
    pot = sum(heads) * 10 ** (2 * seed) // rng.choice([1, 2])
    result = sql(
        """
        WITH shares AS (SELECT rowid AS i, heads / sum(heads) OVER () AS r FROM t),
        parts AS (SELECT i, r, r * (SELECT sum(pot) FROM p) AS part FROM shares)
        SELECT floor(part), ceil(part), round(part), floor(sum(part) OVER ()), ceil(pot / r), floor(r * pot)
        FROM parts, p ORDER BY i
        """,
        t=Table(["heads"], [[each] for each in heads]),
        p=Table(["pot"], [[pot]]),
    )
    for each, (*cut, inverse, direct) in zip(heads, result.rows, strict=True):
        part = Fraction(each * pot, sum(heads))
        assert cut == [math.floor(part), math.ceil(part), math.floor(part + Fraction(1, 2)), pot]
        assert direct == cut[0]
        assert inverse == math.ceil(Fraction(pot * sum(heads), each)) or "may be off" in " ".join(result.notes)


@pytest.mark.parametrize(
    ("query", "cells"),
    [
        (
            f"{SHARES} SELECT floor(r * 3000000), r * 3000000 >= 1000000, round(r * 3000001.5) FROM s",
            "1000000 true 1000001",
        ),
        (
            f"{SHARES} SELECT floor(r * pot), ceil(pot / r), floor(r / 0.000000001 * 3) FROM s",
            "1000000000 9000000000 1000000000",
        ),
        (f"{SHARES} SELECT r * 10000000000 = 10000000000 / 3, (r * pot)::BIGINT FROM s", "true 1000000000"),
        (f"{SHARES} SELECT floor(r * pot), count(*) FROM s GROUP BY floor(r * pot)", "1000000000 3"),
        (f"{SHARES} SELECT floor(sum(r * 10000000000)), floor(avg(r) * max(pot)) FROM s", "10000000000 1000000000"),
        ("SELECT 1 / 10000000000000000000 > 0, 2 / 6 = 1 / 3, 1 / 4 IN (0.25, 1)", "true true true"),
        (
            "SELECT floor(price * power(10, 3)), price * 10 ^ 3, floor(price * power(10, days / 10)) FROM t",
            "1005 1005.000 1005",
        ),
        (
            "SELECT 2111111110116 / power(10, 3), power(2, 53), power(10, -2), power(-2, 3)",
            "2111111110.116 9007199254740992 0.01 -8",
        ),
        (
            "SELECT power(price, 5), power(1.05, 30), power(2, 0.5) FROM t",
            "1.025251253128125 4.32194237515 1.41421356237",
        ),
        ("SELECT string_agg(printf('%.2f', price), ' ' ORDER BY d) FROM t", "1.01 2.68 0.13"),
        (
            "SELECT format('{:,.0f} {{}} {:.1f}% {}', 2001 / 2, 1.25, 7), format('{1:.1f}/{0}', 'a', 3)",
            "1,001 {} 1.3% 7 3.0/a",
        ),
        ("SELECT printf('%d%% %s %5.1f %.1e', 5, 'a', -sqrt(1.5625), 1.25)", "5% a  -1.3 1.3e+00"),
        (
            "SELECT quantile_cont(price, [0.1, 0.5]), list(price / 3 ORDER BY d) FROM t",
            "[0.301,1.005] [0.335,0.8916666666667,0.0416666666667]",
        ),
        ("SELECT sum(qty) FROM (FROM a UNION ALL BY NAME FROM b)", "5"),
        ("SELECT count(*) FROM t WHERE strftime(d, '%Y-%m') = '2026-3'", "2"),
        ("SELECT count(*) FROM (SELECT strftime(d, '%m') AS m FROM t) WHERE m IN ('3', '12')", "2"),
        ("SELECT count_if(d = '2026-03'), count_if(d <= '2026/3'), count_if(d = '2026') FROM t", "2 2 3"),
        ("SELECT count(*) FROM codes WHERE code IN (SELECT days FROM t)", "2"),
        ("SELECT count(*) FROM t WHERE days IN (SELECT code FROM codes)", "1"),
        (
            "SELECT extract(dow FROM d), d + days, d - days, lpad('7', heads + 1, '0') FROM t",
            "0 2026-03-31 2026-01-30 07",
        ),
        (
            "SELECT sum(work), sum(work::INTERVAL), sum(work + rest), sum(work - rest - rest) FROM t",
            "25:30 25:30 28:15 20:00",
        ),
        (
            "SELECT extract(epoch FROM sum(work)) / 3600, count_if(work > INTERVAL 8 HOUR), max(work * 3) FROM t",
            "25.5 2 29:15",
        ),
        ("SELECT sum(work - INTERVAL 8 HOUR), sum(work) / INTERVAL 1 HOUR FROM t", "1:30 25.5"),
        ("SELECT sum(CASE WHEN days > 1 THEN work - INTERVAL 8 HOUR END) FROM t", "1:15"),
        ("SELECT format('{:,}', round(10000 / 3)), printf('%d', round(2.5))", "3,333 3"),
        ("SELECT sum(work) FROM shifts", "28:45"),
        (
            "SELECT percentile_disc(0.5) WITHIN GROUP (ORDER BY i), "
            "mode() WITHIN GROUP (ORDER BY i > 0) FROM range(4) r(i)",
            "1 true",
        ),
        ("SELECT percentile_disc(0.5) WITHIN GROUP (ORDER BY i DESC) FROM range(4) r(i)", "2"),
        ("SELECT try('12'::INT), try('x'::INT) IS NULL", "12 true"),
    ],
)
def test_a_statement_gives_these_cells(query, cells):
    assert " ".join(map(cell_text, run(query).rows[0])) == cells


@pytest.mark.parametrize(
    ("query", "noted"),
    [
        ("SELECT 0.000000000001 / 3000000000000", "few digits or became 0"),
        ("SELECT product(x) OVER () FROM (VALUES (9007199254740993), (3)) v(x)", "not exact: after the first 12"),
        ("SELECT product(1.0001) FROM range(12)", "rounded to 12 places"),
        ("SELECT exp(-qty^2 / 2) FROM a", "write -(x^2)"),
        (f"{SHARES} SELECT r * 3000000000000000 FROM s", "last digits may be off"),
        ("SELECT sum(sales) FROM (FROM thousands UNION ALL FROM yen)", "in 千円 with numbers in 円"),
        ('SELECT sum(sales) AS "売上（円）" FROM thousands', "holds numbers in 千円"),
        ("SELECT work - INTERVAL 8 HOUR FROM t", "wraps at midnight"),
        ("FROM a UNION ALL FROM c", 'puts "cost" under "price"'),
        ("FROM a UNION ALL BY NAME FROM c", 'Only one side of the UNION has "price", "cost"'),
        ("SELECT price, qty FROM a UNION ALL SELECT qty, price FROM b", 'puts "qty" under "price"'),
        ("SELECT max(x) FROM (SELECT qty AS x FROM a UNION ALL SELECT '10')", 'made text of "x"'),
        ("FROM codes WHERE code = 1", '"001" and "1" are the same'),
        ("FROM t WHERE strftime(d, '%Y-%m') = '2026/03'", 'No date is written "2026/03"'),
    ],
)
def test_a_note_says_what_may_be_wrong(query, noted):
    assert noted in " ".join(run(query).notes)


@pytest.mark.parametrize(
    "query",
    [
        f"{SHARES} SELECT r * pot, 0 / pot FROM s",
        "SELECT price, qty FROM a UNION ALL SELECT qty, price FROM a",
        "FROM a UNION ALL SELECT 'all', sum(price), sum(qty) FROM a",
        "SELECT max(x) FROM (SELECT shop AS x FROM a UNION ALL SELECT NULL)",
        'SELECT sum(sales), sum(sales) AS "a（千円）", sum(sales) * 1000 AS "b（円）" FROM thousands',
        "FROM t WHERE strftime(d, '%m-%d') <> '02-29'",
    ],
)
def test_a_sound_statement_has_no_note(query):
    assert run(query).notes == ()


@pytest.mark.parametrize(
    ("query", "told"),
    [
        ("SELECT sum(qty) FROM (SELECT * FROM a UNION ALL SELECT * FROM b)", "UNION ALL BY NAME"),
        ("FROM a UNION ALL FROM a UNION ALL (SELECT b.* FROM b)", "UNION ALL BY NAME"),
        ("SELECT round(price, days) FROM t", "CASE digits WHEN"),
        ("SELECT printf('%.2f', 12345678901234567.25)", "only 15 digits"),
        ("SELECT printf('%.*f', 2, 2.675)", "one fixed format"),
        ("SELECT try(price * 2) FROM t", "only a cast"),
        ("SELECT max(sales), maxs FROM yen", 'The nearest are: "sales".'),
    ],
)
def test_an_error_names_the_fix(query, told):
    with pytest.raises(DataError) as raised:
        run(query)
    assert told in str(raised.value)


def test_a_nested_field_of_a_list_of_records_is_a_column():
    assert sql('SELECT sum("n.x") FROM j', j=[{"n": {"x": 1}}, {"n": None}, {"n": {"x": 2}}]).rows == ((3,),)
