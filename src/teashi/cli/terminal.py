"""Keeps text from models, workers and files from acting on the terminal that shows it."""

import re

# C0 and C1 controls start escape sequences or move the cursor; bidirectional overrides reorder what is read.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """The text with each control character, tabs and line ends aside, spelled out as `\\x1b`."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


def inert_json(text: str) -> str:
    """The same JSON, with escapes also for the control characters that JSON allows unescaped."""
    return _CONTROL.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
