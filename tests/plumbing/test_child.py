"""A child process fails alone, whatever its function does."""

import asyncio
import os
from decimal import Decimal
from fractions import Fraction

import psutil
import pytest

from teashi.errors import DataError
from teashi.plumbing.child import ChildFailed, Limits, borrowed, cancellable, confined, end_idle


def run(code, **options):
    return confined("builtins:eval", code, {}, **options)


def pid():
    return run("__import__('os').getpid()")


def test_a_process_is_reused_and_its_printing_does_no_harm():
    first = pid()
    assert run("print('noise', flush=True) or __import__('decimal').Decimal('1.50')") == Decimal("1.50")
    assert pid() == first != os.getpid()


def test_the_environment_is_not_inherited(monkeypatch):
    monkeypatch.setenv("SOME_API_KEY", "secret")
    end_idle()
    assert "secret" not in run("repr(__import__('os').environ)")


@pytest.mark.parametrize(
    ("code", "limits", "reason"),
    [
        ("__import__('time').sleep(60)", Limits(seconds=0.2), "time"),
        ("[b'x' * (100 << 20), __import__('time').sleep(60)]", Limits(memory=80 << 20), "memory"),
        ("__import__('os')._exit(3)", Limits(), "crash"),
    ],
)
def test_a_limit_or_a_crash_fails_that_call_only(code, limits, reason):
    before = pid()
    with pytest.raises(ChildFailed) as raised:
        run(code, limits=limits)
    assert raised.value.reason == reason
    assert not psutil.pid_exists(before)
    assert run("1 + 1") == 2


def test_errors_keep_their_message_and_the_process():
    before = pid()
    with pytest.raises(ChildFailed, match="ZeroDivisionError"):
        run("1 / 0")
    with pytest.raises(DataError, match=r"^Bad cell\.$"):
        confined("builtins:exec", "from teashi.errors import DataError; raise DataError('Bad cell.')", {})
    assert pid() == before


def test_only_plain_data_and_named_classes_come_back():
    code = "__import__('fractions').Fraction(1, 3)"
    assert run(code, returns=[Fraction]) == Fraction(1, 3)
    with pytest.raises(ChildFailed, match="not plain data"):
        run(code)


async def test_cancelling_kills_the_process():
    started = []

    def work():
        with borrowed("time") as child:
            started.append(child.pid)
            child.call("sleep", 100, limits=Limits(seconds=100))

    task = asyncio.create_task(cancellable(work))
    while not started:
        await asyncio.sleep(0.01)
    task.cancel()
    async with asyncio.timeout(60):
        while psutil.pid_exists(started[0]):
            await asyncio.sleep(0.01)
    assert task.cancelled()
