"""Data as text for the page. Users' numbers are sent as strings, since a browser would round 9007199254740993."""

import json
import re
import unicodedata
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from teashi.core.reports.statements import clauses
from teashi.data.documents.excerpts import clip
from teashi.data.frame.cells import Cell, cell_text
from teashi.plumbing.redact import mask

LONGEST = 100_000
_ONE_LINE = 90
_UNUSUAL = re.compile(r"[^\n\t -~]")


def excerpt(text: str, limit: int = LONGEST) -> str:
    return clip(mask(text), limit)


def json_text(data: Any) -> str:
    line = json.dumps(data, ensure_ascii=False, default=str)
    return mask(line if len(line) <= _ONE_LINE else json.dumps(data, ensure_ascii=False, default=str, indent=2))


def arguments(given: Mapping[str, Any]) -> list[list[str]]:
    """Each name with its value, whole and with nothing hidden, since a person may approve on the strength of it."""
    return [[_visible(name), _visible(_argument(value))] for name, value in given.items()]


def statement_of(tool: str, given: Mapping[str, Any]) -> str:
    """The SQL among a call's arguments, if it has any."""
    query = given.get("query")
    return query if tool.endswith("sql") and isinstance(query, str) else ""


def statement_view(given: Mapping[str, Any], statement: str) -> dict[str, Any]:
    """A call's SQL a clause to a line, and its other arguments."""
    others = {name: value for name, value in given.items() if not statement or value != statement}
    return {"arguments": arguments(others), "statement": clauses(_visible(mask(statement))) if statement else []}


def cell(value: Cell, quantity: bool) -> str | None:
    if quantity and isinstance(value, int | Decimal):
        return format(Decimal(value), ",f")
    return None if value is None else excerpt(cell_text(value), 2000)


def _argument(value: Any) -> str:
    return mask(value) if isinstance(value, str) and value and value == value.strip() else json_text(value)


def _visible(text: str) -> str:
    """Escape invisible characters, such as the right-to-left override that makes text read backwards."""
    return _UNUSUAL.sub(
        lambda found: f"\\u{{{ord(found[0]):x}}}" if unicodedata.category(found[0]) in ("Cc", "Cf") else found[0], text
    )
