"""What is known of a column, beyond its type, follows it through queries, joins and JSON."""

import pytest

from teashi import Table
from teashi.data.frame.frame import Origin, amended
from teashi.errors import DataError

FAULT = 'Line 3, column 2 ("cost"): "ask" is not a number.'
SHIFTS = amended(
    Table(["who", "cost", "pay", "start"], [["a", "9", 5, "10:00"], ["b", "ask", 7, "9:30"], ["a", "10", 1, "9:05"]]),
    faults={"cost": FAULT},
    units={"pay": "千円"},
    clocks={"start": "time"},
)


@pytest.mark.parametrize(
    "asked", [{"measures": "sum(cost)"}, {"measures": "max(cost)"}, {"order_by": "cost"}, {"where": [["cost", ">", 5]]}]
)
def test_computing_on_a_column_with_a_fault_raises_it(asked):
    with pytest.raises(DataError, match="Line 3"):
        SHIFTS.query(**asked)


def test_a_column_with_a_fault_can_be_listed_and_keeps_it():
    listed = SHIFTS.query(where=[["cost", "!=", "ask"]], select=["cost"])
    assert (listed.rows, listed.faults) == ((("9",), ("10",)), {"cost": FAULT})


def test_a_unit_stays_with_sums_and_joins_but_not_with_counts():
    assert SHIFTS.query(group_by="who", measures=["sum(pay)", "count(pay)"]).units == {"sum(pay)": "千円"}
    assert Table(["who", "pay"], [["b", 1]]).join(SHIFTS, "who").units == {"pay 2": "千円"}


def test_times_are_compared_by_the_clock():
    assert SHIFTS.query(select="start", order_by="start").rows == (("9:05",), ("9:30",), ("10:00",))
    assert SHIFTS.query(group_by="start", order_by="start desc").rows == (("10:00",), ("9:30",), ("9:05",))
    assert SHIFTS.query(group_by="start").rows == (("9:05",), ("9:30",), ("10:00",))
    assert SHIFTS.query(where=[["start", ">", "09:10"]], measures=["count", "max(start)"]).rows == ((2, "10:00"),)


def test_json_keeps_traits_and_the_statement():
    table = amended(SHIFTS, origin=Origin("sql", statement="FROM v1", sources=("a.csv",), totals_left_out=1))
    copy = Table.from_json(table.to_json())
    assert (copy.faults, copy.units, copy.clocks, copy.origin) == (
        table.faults,
        table.units,
        table.clocks,
        table.origin,
    )
