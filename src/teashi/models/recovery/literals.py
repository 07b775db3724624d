"""Values as models write them: JSON, or Python's and JavaScript's spelling of it.

Only spellings with one meaning are read. Nothing is closed, completed or guessed, and no digit is lost.
"""

import re
from decimal import Decimal
from typing import Any

MAX_DEPTH = 64
_LONGEST_NUMBER = 4000

_SPACE = re.compile(r"\s*+")
_STRING = {
    '"': re.compile(r'"""((?>(?:[^"\\]++|\\.|"(?!""))*))"""|"((?>(?:[^"\\]++|\\.)*))"', re.DOTALL),
    "'": re.compile(r"'''((?>(?:[^'\\]++|\\.|'(?!''))*))'''|'((?>(?:[^'\\]++|\\.)*))'", re.DOTALL),
    "<": re.compile(r'<\|"\|>(.*?)<\|"\|>|<escape>(.*?)<escape>', re.DOTALL),  # Gemma
}
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)", re.DOTALL)
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", "f": "\f", "/": "/", "\\": "\\", '"': '"', "'": "'"}
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]*+)((?:\.[0-9]++)?(?:[eE][-+]?[0-9]{1,4})?)")
_WORD = re.compile(r"[^\W\d][\w-]*+")
_WORDS = {"true": True, "false": False, "null": None, "True": True, "False": False, "None": None}
_KEYWORD = re.compile(r"([^\W\d]\w*+)\s*+[=:]")


class Unreadable(ValueError):
    """Says what is wrong, in words meant for the model."""


def skip(text: str, at: int) -> int:
    """The position after any white space."""
    return _SPACE.match(text, at).end() if text[at : at + 1].isspace() else at  # type: ignore[union-attr]


def read_value(text: str, at: int = 0, depth: int = 0) -> tuple[Any, int]:
    """The value that starts at `at`, and where it ends."""
    at = skip(text, at)
    first = text[at : at + 1]
    if first in _STRING:
        return _string(text, at)
    if first in ("{", "[", "("):
        if depth >= MAX_DEPTH:
            raise Unreadable(f"they are nested more than {MAX_DEPTH} deep")
        if first == "{":
            return _object(text, at + 1, depth + 1)
        items: list[Any] = []
        closer = "]" if first == "[" else ")"
        at = skip(text, at + 1)
        while not text.startswith(closer, at):
            item, at = read_value(text, at, depth + 1)
            items.append(item)
            at = _after_item(text, at, closer)
        return items, at + 1
    if (number := _NUMBER.match(text, at)) and len(number[0]) <= _LONGEST_NUMBER:
        return _fraction(number[0]) if number[1] else int(number[0]), number.end()
    if (word := _WORD.match(text, at)) and word[0] in _WORDS:
        return _WORDS[word[0]], word.end()
    raise _unexpected(text, at)


def read_whole(text: str) -> Any:
    value, end = read_value(text)
    if skip(text, end) < len(text):
        raise _unexpected(text, end)
    return value


def read_keywords(text: str, at: int) -> tuple[list[Any], dict[str, Any], int]:
    """The positional and named arguments of a Python call whose bracket opens at `at`, and where it ends."""
    positional: list[Any] = []
    named: dict[str, Any] = {}
    at = skip(text, at + 1)
    while not text.startswith(")", at):
        keyword = _KEYWORD.match(text, at)
        value, at = read_value(text, keyword.end() if keyword else at, 1)
        if keyword:
            put(named, keyword[1], value)
        else:
            positional.append(value)
        at = _after_item(text, at, ")")
    return positional, named, at + 1


def put(found: dict[str, Any], key: str, value: Any) -> None:
    if found.setdefault(key, value) is not value and found[key] != value:
        raise Unreadable(f"{key[:80]!r} is given twice, with different values")


def _object(text: str, at: int, depth: int) -> tuple[dict[str, Any], int]:
    found: dict[str, Any] = {}
    at = skip(text, at)
    while not text.startswith("}", at):
        if text[at : at + 1] in _STRING:
            key, at = _string(text, at)
        elif word := _WORD.match(text, at):
            key, at = word[0], word.end()
        else:
            raise _unexpected(text, at)
        if not text.startswith(":", at := skip(text, at)):
            raise _unexpected(text, at)
        value, at = read_value(text, at + 1, depth)
        put(found, key, value)
        at = _after_item(text, at, "}")
    return found, at + 1


def _after_item(text: str, at: int, closer: str) -> int:
    at = skip(text, at)
    if text.startswith(",", at):
        return skip(text, at + 1)
    if text.startswith(closer, at):
        return at
    raise _unexpected(text, at)


def _string(text: str, at: int) -> tuple[str, int]:
    match = _STRING[text[at]].match(text, at)
    if not match:
        raise _unexpected(text, at if text[at] == "<" else len(text))
    value = match[match.lastindex or 0]
    if "\\" in value and text[at] != "<":
        try:
            value = _ESCAPE.sub(_unescape, value).encode("utf-16-le", "surrogatepass").decode("utf-16-le")
        except UnicodeError:
            raise Unreadable("a string holds half of a character") from None
    return value, match.end()


def _unescape(match: re.Match[str]) -> str:
    if len(match[1]) > 1:
        return chr(int(match[1][1:], 16))
    if match[1] not in _ESCAPES:
        # In C:\new\data, the \d shows that the \n was not meant as a line break either.
        raise Unreadable(f"{match[0]} is not an escape; write a backslash as \\\\")
    return _ESCAPES[match[1]]


def _fraction(written: str) -> float | str:
    """A float, or the digits as text where a float would change them. Validation turns those into a Decimal."""
    value = float(written)
    return value if Decimal(repr(value)) == Decimal(written) else written


def _unexpected(text: str, at: int) -> Unreadable:
    if skip(text, at) >= len(text):
        return Unreadable("they stop before they are complete")
    return Unreadable(f"they are not valid JSON at {text[at : at + 24]!r}")
