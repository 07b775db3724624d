import json
import re

import pytest

from teashi import Agent, File, Result, Table
from teashi.data import Document
from teashi.testing import ScriptedModel, call

ORDERS = "注文,店,金額,メモ\n" + "".join(f"A-{n},{'高知' if n % 2 else '南国'},{n},\n" for n in range(1, 3001))
SHOPS = File("shops.json", json.dumps({"shops": [{"名前": "高知", "県": {"名": "高知県"}}]}).encode())


async def replies(*calls, files=(), tools=()):
    """What the model is told after each call, and the run's result."""
    model = ScriptedModel(*calls, "Done.", context_tokens=32_000)
    result = await Agent(name="reader", model=model, tools=tools).run("Look.", files=files)
    return [request.messages[-1] for request in model.requests[1 : len(calls) + 1]], result


def orders(extra=""):
    return File("orders.csv", (ORDERS + extra).encode())


async def test_rows_are_paged_from_an_offset():
    [page], _ = await replies(call("browse", ref="v1", offset=1500), files=[orders()])
    lines = page.text.splitlines()
    assert lines[:2] == ["3000 rows of 注文 | 店 | 金額 | メモ", "1501: A-1501 | 高知 | 1501 | "]
    assert lines[-1] == f"More: browse with offset={1500 + len(lines) - 2}"


async def test_cells_are_searched_and_a_long_one_can_be_read():
    memo = "あ" * 5000 + "返品あり" + "い" * 5000
    steps = [call("find", ref="v1", text=text) for text in ("ａ-2718", "返品", "金額")]
    (row, cell, column, whole), _ = await replies(
        *steps, call("browse", ref="v1", path="/3000/メモ", offset=4990), files=[orders(f"B-1,高知,5,{memo}\n")]
    )
    assert re.search(r"row \d+.*", row.text)[0].startswith("row 2718 (offset=2717): A-2718 | 南国 | 2718")
    assert "row 3001" in cell.text
    assert "返品あり" in cell.text
    assert "Columns named like it: 金額" in column.text
    assert "返品あり" in whole.text


async def test_a_page_never_becomes_a_value_itself():
    def read_log() -> str:
        """The log."""
        return ("漢" * 200 + "\n") * 300 + "長" * 9000

    def read_report() -> dict:
        """The report."""
        return {"text": "| a | b |\n| - | - |\n| 1 | 2 |\n\n" + "x" * 90_000, "id": 1}

    pages = [call("browse", ref="v1"), call("browse", ref="v1", path="/300"), call("browse", ref="v2", path="/text")]
    shown, _ = await replies(call("read_log"), call("read_report"), *pages, tools=[read_log, read_report])
    assert [message.values for message in shown] == [("v1",), ("v2",), (), (), ()]


async def test_a_wide_table_is_shown_in_part_and_says_how_to_see_the_rest():
    def wide() -> Table:
        """A wide table."""
        return Table([f"column number {n}" for n in range(400)], [range(1000, 1400)] * 3)

    (_, page, row), _ = await replies(
        call("wide"), call("browse", ref="v1"), call("browse", ref="v1", path="/2", offset=399), tools=[wide]
    )
    assert len(page.text) <= 2500
    assert "whole row at path /0" in page.text
    assert "column number 399: 1399" in row.text


async def test_query_and_join_make_tables_from_rows_and_from_json():
    total = [{"fn": "sum", "column": "金額", "name": "計"}]
    _, result = await replies(
        call("query", ref="v1", group_by=["店"], measures=total),
        call("join", left="v3", right="v2", on="店", right_on="名前", how="inner"),
        files=[orders(), SHOPS],
    )
    assert result.tables[-1].rows == (("高知", 1500 * 1500, "高知県"),)


async def test_the_calculator_is_exact():
    [answer], _ = await replies(call("calculate", expression="0.1 + 0.2"), files=[SHOPS])
    assert answer.text == "0.3"


async def test_a_faulty_file_answers_query_with_its_fault_and_can_still_be_read():
    (refused, found), _ = await replies(
        call("query", ref="v1", measures=["sum(金額)"]),
        call("find", ref="v1", text="B-1"),
        files=[orders("B-1,高知,5,000,,x\n")],
    )
    assert refused.failed
    assert "3002" in refused.text
    assert "row 3001" in found.text


@pytest.mark.parametrize(
    ("step", "told"),
    [
        (call("browse", ref="v9"), "v1"),
        (call("browse", ref="v1", offset=3000), "0 to 2999"),
        (call("browse", ref="v1", path="/rows"), "offset"),
        (call("query", ref="v1", select=["金額円"]), "金額"),
        (call("browse", ref="v2", path="/shop"), "/shops"),
    ],
)
async def test_a_wrong_call_tells_the_model_what_is_right(step, told):
    [message], result = await replies(step, files=[orders(), SHOPS])
    assert message.failed
    assert told in message.text
    assert result.status == "completed"


def giving(returned):
    def fetch():
        """Fetch."""
        return returned

    return [fetch]


async def test_a_returned_document_keeps_its_numbers_when_stored():
    document = Document.parse('{"x": 0.10000000000000000001}')
    _, result = await replies(call("fetch"), tools=giving(document))
    assert Result.from_json(result.to_json()).state.values[0].content.data == document.data


@pytest.mark.parametrize(
    "returned",
    [[Table(["a"], [(n,)]) for n in range(300)], "| a |\n|-|\n| 1 |\n\nAnd then.\n\n" * 300],
    ids=["list", "text"],
)
async def test_hundreds_of_tables_make_a_short_reply(returned):
    [reply], result = await replies(call("fetch"), tools=giving(returned))
    assert len(reply.text) < 8000
    assert len(result.tables) == 300


async def test_bytes_that_are_no_text_are_only_described():
    [reply], _ = await replies(call("fetch"), tools=giving(b"\x00\x01\xff" * 100))
    assert reply.text.endswith("300 bytes")
