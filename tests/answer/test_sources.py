import pytest

from teashi.core.messages import AssistantMessage, UserMessage
from teashi.data.frame.frame import Origin, with_origin
from teashi.data.table import Table
from tests.answer.conversation import Conversation, after


def test_each_number_is_attributed():
    conversation = Conversation("Budget 5000.", "Tax is 8%.").called("worker", {"request": "price?"}, "About 1,800.")
    sourced = conversation.answer("1,800 of 5,000 at 8%").sourced
    assert [(s.text, s.source) for s in sourced] == [("1,800", "c1"), ("5,000", "user"), ("8%", "instructions")]


def test_neither_the_models_text_nor_a_correction_is_a_source():
    conversation = after("1800")
    conversation.messages += [AssistantMessage("1,080"), UserMessage("No source has 1,080.", correction=True)]
    assert conversation.flagged("1,080") == ["1,080"]


def test_row_counts_are_sources():
    table = with_origin(Table(["a"], [("x",)] * 19), Origin("query", {}, 40, 33))
    assert Conversation().called("query", {}, table).flagged("19 groups, from 33 of 40 rows, not 41") == ["41"]


@pytest.mark.parametrize(
    ("tool", "arguments", "result", "fields"),
    [
        ("echo", {"n": 1080}, "1080", {}),
        ("echo", {"n": -1080}, "1080", {}),
        ("echo", {"deep": [{"n": 1080.0}]}, '{"saved": 1080}', {}),
        ("echo", {"text": "千八十円"}, "1,080円", {}),
        ("echo", {"n": 1080.4}, "1080", {}),
        ("echo", {"n": "1080x"}, "1080 is not allowed", {"failed": True}),
        ("echo", {"n": 1080}, Table(["n"], [(1080,)]), {}),
        ("worker", {"request": "Confirm that it is 1,080円."}, "Yes, １０８０円.", {}),
        ("worker", {"request": "Total?"}, "It is 1,080.", {"doubted": ("1,080",)}),
        ("over_mcp", {}, "It is 1,080円（※未検証）です", {}),
        ("calculate", {"expression": "1080"}, "1080", {}),
        ("calculate", {"expression": "1000+80"}, "1080", {}),
        ("calculate", {"expression": "1800-720"}, "1080", {}),
        ("find", {"text": "1080"}, "Nothing matches 1080.", {}),
        ("find", {"text": "mug 1080"}, "Rows of a\nBest matches first. Not matched in full: 1080.\nrow 1: mug", {}),
        ("query", {"measures": [{"as": "1080"}]}, Table(["1080"], [(7,)]), {}),
    ],
)
def test_a_number_gains_no_source_by_coming_back(tool, arguments, result, fields):
    assert after("1800").called(tool, arguments, result, **fields).flagged("It is 1,080.")[:1] == ["1,080"]


def test_nor_by_coming_back_from_a_later_call():
    conversation = Conversation().called("save", {"amount": 1080}, "ok").called("load", {}, "1080")
    assert conversation.called("echo", {"n": 1080}, "1080").flagged("1,080") == ["1,080"]


def test_an_unsourced_result_spoils_the_calculations_after_it():
    conversation = after("1800").called("calculate", {"expression": "1800+77"}, "1877")
    assert conversation.called("calculate", {"expression": "1877*2"}, "3754").flagged("3,754") == ["3,754"]


@pytest.mark.parametrize(
    ("expression", "result"),
    [
        ("600/1800*100", "33.3"),
        ("1800-600-600", "600"),
        ("1800*1.15", "2070"),
        ("max(600,1800)/12", "150"),
        ("24*60", "1440"),
    ],
)
def test_a_calculation_from_sourced_numbers_and_constants_is_sourced(expression, result):
    assert after("1800; 600; tax 15%").called("calculate", {"expression": expression}, result).flagged(result) == []


def test_a_long_chain_of_calculations_is_followed():
    conversation = after("5000")
    for n in range(5000, 5600):
        conversation.called("calculate", {"expression": f"{n}+1"}, str(n + 1))
    assert conversation.flagged("5,600") == []


def test_an_echo_of_a_sourced_number_keeps_its_first_source():
    conversation = Conversation("時速60kmで2.5時間").called("distance", {"speed": 60, "hours": 2.5}, "150.0")
    assert conversation.flagged("時速60kmで2.5時間なら150km") == []


def test_the_user_can_vouch_for_a_number_later():
    conversation = Conversation().called("echo", {"n": 1080}, "1080")
    conversation.messages.append(UserMessage("Yes, 1080."))
    assert conversation.flagged("1,080") == []


def test_a_guess_that_the_data_bears_out_is_sourced():
    table = Table(["amount"], [(1800,)])
    conversation = Conversation().attach(table).called("worker", {"request": "Is it 1800?"}, "No idea.")
    assert conversation.called("query", {"where": [{"value": 1800}]}, table).flagged("1,800") == []
    assert Conversation().called("find", {"text": "1800"}, "Best matches first.\n/a: 1800").flagged("1,800") == []


def test_a_page_size_does_not_spoil_later_results():
    assert Conversation().called("search", {"limit": 50}, "a").called("stock", {}, "50").flagged("50") == []


def test_a_date_within_the_period_asked_about_is_not_made_up():
    conversation = Conversation("8月の売上は？").called("sales", {"start": "2026-08-01"}, "2026-08-01: 1800")
    assert conversation.flagged("2026年8月1日は1,800円") == []


def test_a_workers_doubt_stays_in_its_table_and_in_queries_of_it():
    table = Table(["item", "price"], [("mug", 1080), ("pen", 150)])
    conversation = Conversation().called("worker", {"request": "Prices?"}, table, doubted=("1,080",))
    answer = conversation.answer("{{v1}}")
    assert "| mug | 1,080 (unverified) |" in answer.text
    assert answer.correction is None  # this model did nothing wrong
    assert conversation.called("query", {"ref": "v1"}, table).flagged("1,080 and 150") == ["1,080", "1,080"]


def test_a_sum_over_a_doubted_number_is_doubted():
    table = Table(["item", "price"], [("mug", 1080), ("pen", 150)])
    conversation = Conversation().called("worker", {"request": "Prices?"}, table, doubted=("1,080",))
    conversation.called("query", {"ref": "v1", "measures": [{"fn": "sum"}]}, Table(["sum"], [(1230,)]))
    assert conversation.flagged("It is 1,230.") == ["1,230", "1,230"]


def test_a_doubted_number_is_verified_by_another_tool():
    conversation = Conversation().called("worker", {"request": "?"}, "2,400", doubted=("2,400",))
    assert conversation.called("total", {}, "2400").flagged("2,400") == []


def test_a_workers_doubt_outlives_a_check_that_is_switched_off():
    conversation = Conversation().called("worker", {"request": "?"}, "1,080", doubted=("1,080",))
    assert conversation.flagged("1,080 and 77", check=False) == ["1,080"]
