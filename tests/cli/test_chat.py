from pathlib import Path

import pytest

from tests.cli.test_run import PAY, SALES, TOTALS

MEMORY = """
    def recall(request):
        said = [message.text.split()[0] for message in request.messages if message.role == "user"]
        return " ".join([*said, *(value.label for value in request.values.values())])

    agent = Agent(name="memory", model=ScriptedModel(*[recall] * 9))
"""


def test_each_turn_sees_the_earlier_ones_until_new(teashi, target):
    done = teashi("chat", target(MEMORY), stdin="赤\n\n青\n/new\n緑\n/exit\nunsent\n".encode())
    assert (done.code, done.out.splitlines()) == (0, ["赤", "赤 青", "緑"])


def test_a_session_is_resumed_with_its_attachments(teashi, target):
    teashi("chat", target(MEMORY), "--session", "s.json", stdin=f"/file '{SALES}'\nred\n".encode())
    assert teashi("chat", target(MEMORY), "--session", "s.json", stdin=b"blue\n").out == "red blue sales.csv\n"


def test_a_file_that_is_not_a_session_is_left_alone(teashi, target):
    Path("notes.json").write_text('{"mine": 1}')
    assert teashi("chat", target(MEMORY), "--session", "notes.json", stdin=b"hi\n").code == 2
    assert teashi("chat", target(MEMORY), stdin=b"/save notes.json\n").code == 1
    assert Path("notes.json").read_text() == '{"mine": 1}'


def test_a_mistake_does_not_end_the_conversation(teashi, target):
    done = teashi("chat", target(MEMORY), stdin=b"red\n/file missing.csv\n/nonsense\nblue\n")
    assert done.out.splitlines() == ["red", "red blue"]
    assert "missing.csv" in done.err
    assert "/file PATH" in done.err


@pytest.mark.parametrize(("typed", "paid"), [(b"approve\n", True), (b"deny\n", False), (b"", False)])
def test_the_next_line_answers_an_approval(teashi, target, typed, paid):
    assert teashi("chat", target(PAY), stdin=b"pay\n" + typed).out == "Over.\n"
    assert Path("paid").exists() == paid


def test_out_saves_the_last_table(teashi, target):
    teashi("chat", target(TOTALS), stdin=b"totals\n/out t.csv\n")
    assert "9007199254740993" in Path("t.csv").read_text("utf-8-sig")


def test_an_approved_call_that_was_interrupted_is_remembered_with_a_warning(teashi, target):
    stopping = PAY.replace("def pay", "async def pay").replace('return "paid"', "raise KeyboardInterrupt")
    assert teashi("chat", target(stopping), "--session", "s.json", stdin=b"pay\ny\n").code == 130
    resumed = teashi("chat", target(PAY.replace('call("pay", amount=500), ', "")), "--session", "s.json", stdin=b"n\n")
    assert "may have taken effect" in resumed.err


def test_retry_goes_on_from_a_failure_without_repeating_a_call(teashi, target):
    source = """
    from teashi import ModelError

    def pay() -> str:
        with open("paid", "a") as file:
            file.write("x")
        return "paid"

    agent = Agent(name="bank", model=ScriptedModel(call("pay"), ModelError("down"), "Over."), tools=[pay])
    """
    done = teashi("chat", target(source), stdin=b"pay\n/retry\n/retry\n")
    assert (done.out, Path("paid").read_text()) == ("Over.\n", "x")
    assert "bank had already run: pay" in done.err
    assert "nothing to try again" in done.err
