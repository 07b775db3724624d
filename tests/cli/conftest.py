import io
import itertools
import os
import signal
import sys
import textwrap
from dataclasses import dataclass

import pytest

from teashi.cli.main import main

_numbers = itertools.count()
PRELUDE = """\
from teashi import Agent, Context, Table, tool
from teashi.testing import ScriptedModel, call
"""


@dataclass
class Outcome:
    code: int
    out: str
    err: str


@pytest.fixture
def teashi(capsys, monkeypatch, tmp_path):
    """Runs the command in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(os, "environ", {k: v for k, v in os.environ.items() if not k.startswith("TEASHI_")})
    monkeypatch.setattr(signal, "signal", lambda *_: None)

    def run(*argv, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        return Outcome(main(list(map(str, argv))), *capsys.readouterr())

    return run


@pytest.fixture
def target(tmp_path):
    """Writes a Python file that defines an agent."""

    def write(source):
        path = tmp_path / f"agent_{next(_numbers)}.py"
        path.write_text(PRELUDE + textwrap.dedent(source), encoding="utf-8")
        return path

    return write
