from decimal import Decimal

import pytest

from teashi.data import Document
from teashi.errors import DataError

ORDERS = [
    {"id": 1, "amount": 0.1, "customer": {"city": "高知"}, "items": [{"sku": "a"}, {"sku": "b"}]},
    {"id": 2, "amount": 0.2, "customer": {"city": "高知"}, "items": [{"sku": "a"}]},
    {"id": 3, "amount": 5, "customer": {"city": "南国"}, "items": []},
]
TOTAL = [{"fn": "sum", "column": "amount"}]


def test_nested_fields_are_columns_and_sums_are_exact():
    table = Document({"orders": ORDERS}).query("/orders", group_by=["customer.city"], measures=TOTAL)
    assert dict(table.rows) == {"高知": Decimal("0.3"), "南国": 5}


def test_numbers_too_long_for_a_float_are_summed_exactly():
    document = Document.parse('[{"amount": 12345678901234567890.01}, {"amount": 0.01}]')
    assert document.query(measures=TOTAL).rows == ((Decimal("12345678901234567890.02"),),)


def test_an_object_keyed_by_id_gives_a_key_column():
    offices = {"011000": {"name": "宗谷", "key": "x"}, "390000": {"name": "高知", "key": "y"}, "updated": "today"}
    table = Document(offices).query(where=[{"column": "name", "op": "=", "value": "宗谷"}])
    assert (table.columns, table.rows) == (("_key", "name", "key"), (("011000", "宗谷", "x"),))
    assert "updated" in table.notes[0]


@pytest.mark.parametrize(
    "data",
    [
        {"count": 3, "items": ORDERS},
        {"meta": {"page": 1}, "data": ORDERS},
        {"result": {"status": "ok", "rows": ORDERS}},
        {"orders": {str(order["id"]): order for order in ORDERS}},
        {"id": [1, 2, 3], "amount": [0.1, 0.2, 5]},
    ],
)
def test_the_only_records_are_found_without_a_path(data):
    assert Document(data).query(measures=TOTAL).rows == ((Decimal("5.3"),),)


def test_records_found_below_the_path_say_where_they_were():
    assert Document(ORDERS).query("/0").notes == ("These are the records at /0/items.",)


def test_a_star_gathers_records_from_every_branch():
    document = Document(ORDERS)
    assert document.query("/*/items", group_by=["sku"], measures=[{"fn": "count"}]).rows == (("a", 2), ("b", 1))
    assert document.query("/*/items/*", select=["path"]).rows[-1] == ("/1/items/0",)


@pytest.mark.parametrize(
    "data",
    [
        {"orders": ORDERS, "refunds": ORDERS[:1]},
        {"orders": {"o1": {"id": 1}, "o2": {"id": 2}}, "refunds": {"r1": {"id": 1}, "r2": {"id": 2}}},
    ],
)
def test_several_collections_are_listed_and_none_is_guessed(data):
    with pytest.raises(DataError, match="/orders, /refunds"):
        Document(data).query()


def test_one_odd_field_does_not_block_queries_on_the_others():
    records = [{"amount": n, "price": "ask" if n == 2 else n, "day": "01/02/2026"} for n in range(5)]
    document = Document(records)
    total = document.query(measures=TOTAL)
    assert (total.rows, total.notes) == (((10,),), ())
    assert any('"ask" is not a number' in note for note in document.query().notes)
    with pytest.raises(DataError, match="price"):
        document.query(measures=[{"fn": "sum", "column": "price"}])


@pytest.mark.parametrize(
    ("path", "message"),
    [("/order", "Nearest: /orders"), ("/count", "single value"), ("/none", "empty"), ("/*/nothing", "Nothing is at")],
)
def test_a_path_without_records_says_so(path, message):
    with pytest.raises(DataError, match=message):
        Document({"count": 3, "orders": ORDERS, "none": []}).query(path)


def test_a_tree_is_not_flattened_into_thousands_of_columns():
    with pytest.raises(DataError, match="500 columns"):
        Document([{"by_day": {f"d{n}-{day}": day for day in range(30)}} for n in range(30)]).query()
