from datetime import date
from decimal import Decimal

import pytest

from teashi import DataError, Table
from teashi.console.rows import RowChoice, rows_view

TABLE = Table(
    ["store", "day", "amount"],
    [
        ["Ｋochi", date(2026, 8, 31), Decimal("1200.5")],
        ["nankoku", date(2026, 9, 1), 9007199254740993],
        ["Kochi East", None, 9007199254740992],
        [None, date(2026, 8, 2), None],
    ],
)


@pytest.mark.parametrize(
    ("choice", "indexes"),
    [
        (RowChoice("kochi"), [0, 2]),
        (RowChoice("KOCHI 1,200"), [0]),
        (RowChoice(filters={0: "=kochi"}), [0]),
        (RowChoice(filters={0: "="}), [3]),
        (RowChoice(filters={2: ">9,007,199,254,740,992"}), [1]),
        (RowChoice(filters={1: "<=2026/8"}), [0, 3]),
        (RowChoice(filters={1: "2026-08-03〜2026-09-01", 2: "１２００"}), [0]),
        (RowChoice(sort=2), [0, 2, 1, 3]),
        (RowChoice(sort=1, descending=True), [1, 0, 3, 2]),
    ],
)
def test_rows_are_found_filtered_and_sorted_exactly_with_empty_cells_last(choice, indexes):
    view = rows_view(TABLE, 0, choice)
    assert (view["indexes"], view["matched"], view["total"]) == (indexes, len(indexes), 4)


@pytest.mark.parametrize(
    "choice", [RowChoice(filters={2: ">many"}), RowChoice(filters={1: "<soon"}), RowChoice(sort=3)]
)
def test_a_choice_that_makes_no_sense_is_refused(choice):
    with pytest.raises(DataError):
        rows_view(TABLE, 0, choice)
