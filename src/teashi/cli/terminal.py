"""Keeps text from models, workers and files from acting on the terminal, and a tool's printing out of the answer."""

import json
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any

# C0 and C1 controls start escape sequences or move the cursor; bidirectional overrides reorder what is read.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """The text with each control character, tabs and line ends aside, spelled out as `\\x1b`."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


def inert_json(text: str) -> str:
    """The same JSON, with escapes also for the control characters that JSON allows unescaped."""
    return _CONTROL.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def as_json(data: Any, indent: int | None = None) -> str:
    return json.dumps(data, ensure_ascii=False, default=str, indent=indent)


def print_json(data: Any, indent: int | None = None) -> None:
    print(inert_json(as_json(data, indent)), flush=True)


@contextmanager
def stdout_aside() -> Iterator[None]:
    """Send what is printed meanwhile, by child processes and C libraries too, to standard error."""
    sys.stdout.flush()
    kept = os.dup(1)
    os.dup2(2, 1)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        sys.stdout.flush()
        os.dup2(kept, 1)
        os.close(kept)
