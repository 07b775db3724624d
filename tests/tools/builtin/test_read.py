from datetime import date
from decimal import Decimal

import pytest

from teashi import File, Result
from teashi.data import read_table
from teashi.errors import DataError
from teashi.testing import call
from tests.data.documents.making import ask, database, workbook

ODD = [
    ["area", "day", "count"],
    *([f"area {name}", "01/02/2026", 10] for name in "abcdefghijk"),
    ["z", None, "see memo"],
]
CSV = File("odd.csv", "\n".join(",".join(str(cell or "") for cell in row) for row in ODD).encode())


def last_table(result):
    return result.state.values[-1].table()


def test_the_model_gets_advice_that_it_can_follow_and_options_add_up():
    steps = call("read", ref="v1", types={"count": "number"}), call("read", ref="v2", date_order="dmy")
    result, shown, _ = ask([CSV], *steps)
    assert 'read(ref="v1") with date_order=' in shown
    assert "pass " not in shown.lower()
    assert last_table(result).rows[0] == ("area a", date(2026, 2, 1), 10)
    assert last_table(result).rows[-1] == ("z", None, None)


def test_a_range_of_a_sheet_is_read_after_reopening():
    book = workbook({"a": [["x", "y"], [1, 2]], "b": [["k", "n", "m"], ["p", 1, 2], ["q", 3, 4], ["r", 5, 6]]})
    after = Result.from_json(ask([book])[0].to_json())
    for named in ({"ref": "v1.b"}, {"ref": "v1", "sheet": "b"}):
        result, _, _ = ask([], call("read", cells="A1:B3", **named), after=after)
        assert last_table(result).rows == (("p", 1), ("q", 3))
        assert result.files == []


def test_a_documents_table_is_read_again_without_a_header():
    page = File("a.html", b"<table><tr><td>owner<td>Sato<tr><td>place<td>Kochi</table>")
    result, _, _ = ask([page], call("read", ref="v1.t1", header=0))
    assert last_table(result).rows == (("owner", "Sato"), ("place", "Kochi"))


def test_a_bad_option_fails_the_call_and_names_the_choices():
    result, _, [reply] = ask([CSV], call("read", ref="v1", date_order="day first"))
    assert result.calls[0].status == "failed"
    assert "dmy" in reply


def test_a_text_is_read_in_the_encoding_that_the_model_names():
    result, _, _ = ask([File("a.txt", "Привет, мир".encode("cp1251"))], call("read", ref="v1", encoding="cp1251"))
    assert result.state.values[-1].content.data == ["Привет, мир"]


@pytest.mark.parametrize("name", ["a.db", "a.duckdb"])
def test_a_decimal_comma_applies_to_a_databases_text_and_not_to_its_numbers(tmp_path, name):
    path = database(
        tmp_path / name,
        """CREATE TABLE t (rate DOUBLE, date INT, comma TEXT, point TEXT, day TEXT);
        INSERT INTO t VALUES (1.125, 45000, '1,125', '1.125', '01/02/2026')""",
    )
    for ref in ("v1", "v1.t"):
        after = Result.from_json(ask([path], call("read", ref=ref, decimal=","))[0].to_json())
        result, _, _ = ask([], call("read", ref="v2", date_order="dmy"), after=after)
        assert last_table(result).rows == ((Decimal("1.125"), 45000, Decimal("1.125"), 1125, date(2026, 2, 1)),)


def test_a_result_that_is_read_again_keeps_its_numbers_and_their_unit():
    sales = File("a.csv", "店,売上（千円）\na,1.125\n".encode())
    steps = call("sql", query="SELECT sum(売上) AS 額, '2,5' AS x FROM v1"), call("read", ref="v2", decimal=",")
    table = last_table(ask([sales], *steps)[0])
    assert (table.rows, table.units) == (((Decimal("1.125"), Decimal("2.5")),), {"額": "千円"})


def test_a_stored_number_among_text_is_not_read_with_a_decimal_comma():
    assert read_table(b'[{"a": 1.125}, {"a": "n/a"}]', decimal=",").rows[0] == (Decimal("1.125"),)
    for mixed in (b'[{"a": 1.125}, {"a": "1,500"}]', workbook({"s": [["a"], [1.125], ["1,500"]]})):
        with pytest.raises(DataError, match="1,500"):
            read_table(mixed, decimal=",")
