import pytest
from a2a.helpers import new_data_part
from a2a.types import a2a_pb2 as pb

from teashi.a2a.parts import read_answers, read_pending, to_status_message
from teashi.errors import DataError
from teashi.result import Pending, Result

PAY = Pending("p1", "pay", {"to": "A", "amount": 9007199254740993}, ("planner", "bank"))
CITY = Pending("q1", "weather", {}, ("planner",), "question", "Which city?")


def message(*items):
    return pb.Message(parts=[pb.Part(text=item) if isinstance(item, str) else new_data_part(item) for item in items])


def test_what_is_pending_crosses_with_its_exact_arguments():
    sent = to_status_message(Result("input_required", pending=[PAY, CITY]), "m", "t", "c")
    assert read_pending(sent) == [PAY, CITY]
    assert "9007199254740993" in sent.parts[0].text


@pytest.mark.parametrize(
    ("items", "pending", "answers"),
    [
        ([" Approve\n"], [PAY], {"p1": True}),
        (["deny"], [PAY], {"p1": False}),
        (["approve"], [CITY], {"q1": "approve"}),
        ([{"id": "p1"}, "approve"], [PAY, CITY], {"p1": True}),
        ([{"id": "p1", "approved": False}, {"id": "q1", "answer": "高知"}], [PAY, CITY], {"p1": False, "q1": "高知"}),
    ],
)
def test_a_plain_answer_is_read(items, pending, answers):
    assert read_answers(message(*items), pending) == answers


@pytest.mark.parametrize(
    ("items", "pending"),
    [
        (["do not approve"], [PAY]),
        (["approve"], [PAY, CITY]),
        ([{"id": "p1"}], [PAY]),
        ([{"id": "p1", "approved": "false"}], [PAY]),
        ([{"id": "other", "approved": True}], [PAY]),
        ([{"id": "p1", "approved": False}, {"id": "p1", "approved": True}], [PAY]),
        ([""], [CITY]),
    ],
)
def test_anything_less_answers_nothing(items, pending):
    with pytest.raises(DataError, match="Reply"):
        read_answers(message(*items), pending)
