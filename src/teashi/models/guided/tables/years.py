"""Puts a month that is named without a year in the year of the column that the statement compares with it."""

from collections.abc import Sequence
from datetime import date, timedelta

from sqlglot import exp

from teashi.models.guided.tables.linking import link
from teashi.models.guided.tables.links import Links
from teashi.models.guided.tables.parsing import field_of
from teashi.models.guided.tables.schema import TableLayout


def redate(tree: exp.Query, said: Sequence[Links], layout: TableLayout, today: date) -> list[Links]:
    """Changes the statement's dates, and gives the links that now hold.

    "July" was linked to the latest July in any column. If contracts end in 2027, that is a month without sales.
    """
    bounds = [
        (column, test.expression)
        for test in tree.find_all(exp.GTE, exp.LT)
        if (column := field_of(test.this.find(exp.Column) or test, layout)) and column.is_calendar
        if test.expression.is_string
    ]
    if not bounds:
        return list(said)
    again = [link(each.text, layout, today, [column for column, _ in bounds]) for each in said]
    moved = {
        str(day): str(meant)
        for before, after in zip(said, again, strict=True)
        for old, new in zip(before.periods, after.periods, strict=False)
        for day, meant in ((old.first, new.first), (old.last + timedelta(1), new.last + timedelta(1)))
    }
    for _, bound in bounds:
        bound.set("this", moved.get(bound.name, bound.name))
    return again
