import pytest
from a2a.helpers import new_data_part
from a2a.types import a2a_pb2 as pb

from teashi.a2a.parts import plain, read_answers, read_pending, to_status_message
from teashi.core.result import Pending, Result
from teashi.errors import DataError

PAY = Pending("p1", "pay", {"to": "A", "amount": 9007199254740993}, ("planner", "bank"))
CITY = Pending("q1", "weather", {}, ("planner",), "question", "Which city?")


def message(*items):
    made = (pb.Part(text=item) if isinstance(item, str) else item for item in items)
    return pb.Message(parts=[item if isinstance(item, pb.Part) else new_data_part(item) for item in made])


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
        (["yes"], [PAY]),
        ([{"id": "p1", "approved": True}, {"approved": False}], [PAY]),
        ([{"approved": True}], [PAY]),
        ([{"approved": False}, "approve"], [PAY]),
        ([{"approval_id": "other"}, "approve"], [PAY]),
        ([{"id": "p1", "approved": True}, "deny"], [PAY]),
        ([{"id": "p1", "approved": True}, "No"], [PAY]),
        ([{"id": "p1", "approved": True, "decision": "deny"}], [PAY]),
        ([{"id": "p1", "approved": True, "denied": True}], [PAY]),
        ([{"id": "p1", "approved": None}, "approve"], [PAY]),
        ([{"id": "p1", "status": "rejected"}, "approve"], [PAY]),
        ([{"id": "p1", "denied": False}], [PAY]),
        ([{"id": "p1", "approved": 1}], [PAY]),
        ([{"id": "p1", "approved": True, "arguments": {"to": "A", "amount": 1}}], [PAY]),
        ([{"deny": {"id": "p1"}}, "approve"], [PAY]),
        (["Kochi", pb.Part(raw=b"a,b", filename="lost.csv")], [CITY]),
    ],
)
def test_anything_less_answers_nothing(items, pending):
    with pytest.raises(DataError, match="Reply"):
        read_answers(message(*items), pending)


@pytest.mark.parametrize("approved", [True, False])
def test_the_spellings_that_a_client_would_guess_are_understood(approved):
    word, past = ("approve", "approved") if approved else ("deny", "denied")
    shown = plain(to_status_message(Result("input_required", pending=[PAY]), "m", "t", "c").parts[1].data)
    for data in (
        shown | {"approved": approved},
        {"id": "p1", "approve": approved, "approved": approved, "decision": word},
        {"approvalId": "p1", "decision": past},
        {"approval_id": "p1", "action": word.title()},
        {"id": "p1", word: True},
        {"approval": {"id": "p1", "approved": approved}},
        {"answers": [{"id": "p1", "answer": word}]},
        {"answers": {"p1": approved}},
        {word: "p1"},
    ):
        assert read_answers(message(data), [PAY, CITY]) == {"p1": approved}, data
