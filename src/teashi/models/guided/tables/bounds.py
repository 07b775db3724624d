"""A question's number in the unit of what it is compared with: 2時間 is 120 beside a column of minutes."""

from decimal import Decimal

from sqlglot import exp

from teashi.answer.cells.units import NO_UNIT, Unit, split_heading, unit_named
from teashi.models.guided.tables.links import NumberLink
from teashi.models.guided.tables.parsing import field_of
from teashi.models.guided.tables.schema import TableLayout
from teashi.text import labels

_SIZES: list[dict[str, int]] = [
    {"s": 1, "min": 60, "h": 3600, "days": 86_400, "weeks": 604_800},
    {"months": 1, "years": 12},
    {"g": 1, "kg": 1000, "t": 1_000_000},
    {"mm": 1, "cm": 10, "m": 1000, "km": 1_000_000},
    {"ml": 1, "l": 1000},
]


def readings(link: NumberLink) -> set[Decimal]:
    """All that it may be written as, wherever it stands. A rise of 10% may be 1.1."""
    values = set(map(abs, link.values))
    return values | {1 + sign * min(values) for sign in (1, -1) if link.percent}


def bounds(link: NumberLink, subject: exp.Expr, layout: TableLayout) -> set[Decimal]:
    """One value where the units of both are known, and otherwise each that it could be."""
    value, (unit, is_computed) = abs(link.values[0]), _unit_of(subject, layout)
    if link.percent and subject.find(exp.Div):
        is_scaled = any(each.is_number and Decimal(each.name) == 100 for each in subject.find_all(exp.Literal))
        return {(max if is_scaled else min)(map(abs, link.values))}
    value, name = (link.seconds, "s") if link.seconds else (value, link.unit.name)
    sizes = next((each for each in _SIZES if name in each), {})
    if unit.name in sizes and not is_computed:
        return {value * sizes[name] / sizes[unit.name]}
    # Beside 万円, a bare 500 may well mean 500万.
    if unit.power and (link.unit.kind or not link.words.replace(",", "").replace(".", "").isdigit()):
        return {value / 10**unit.power} | (readings(link) if is_computed else set())
    return readings(link) | {value * sizes[name] / size for size in sizes.values()}


def _unit_of(subject: exp.Expr, layout: TableLayout) -> tuple[Unit, bool]:
    """The unit that its columns share, and whether a product, a quotient or a count may have changed it."""
    is_computed = subject.find(exp.Mul, exp.Div, exp.Count, exp.Case) is not None
    if subject.find(exp.DateDiff):
        return Unit("time", "days"), is_computed
    fields = [each for column in subject.find_all(exp.Column) if (each := field_of(column, layout))]
    units = set()
    for each in fields:
        heading = labels.fold(each.heading.replace("_", " "))
        declared = split_heading(heading)[1]
        units.add(declared if declared != NO_UNIT or " " not in heading else unit_named(heading.split()[-1]))
    return units.pop() if len(units) == 1 else NO_UNIT, is_computed
