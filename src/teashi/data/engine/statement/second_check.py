"""The rewritten statement as DuckDB's own parser reads it, in case sqlglot wrote something that it did not read."""

import json
import re
from collections.abc import Iterator
from typing import Any

from teashi.data.engine.statement.allowed import FUNCTIONS, WRITTEN_FOR_SYNTAX
from teashi.data.engine.statement.trees import literal
from teashi.data.engine.statement.workspace import Workspace
from teashi.errors import DataError
from teashi.text.labels import quote


def checked(space: Workspace, select: str) -> str:
    """The same text, if it is one SELECT that reads only the statement's views and calls only what is allowed."""
    [(text,)] = space.rows(f"SELECT json_serialize_sql({literal(select)}, skip_null := true, skip_empty := true)")
    parsed = json.loads(text)
    if parsed["error"] or len(parsed["statements"]) != 1:
        raise DataError(f"The SQL has a syntax error: {parsed.get('error_message', 'it is several statements')}")
    for node in _objects(parsed):
        table, function = node.get("table_name", "view 0"), node.get("function_name", "+").lower()
        if not re.fullmatch(r"(?:view|cte) \d+", table):
            raise DataError(f"There is no table {quote(table)}.")
        if re.match(r"(?!teashi_)\w", function) and function not in FUNCTIONS and function not in WRITTEN_FOR_SYNTAX:
            raise DataError(f"There is no function {quote(function)} here.")
    return select


def _objects(tree: Any) -> Iterator[dict[str, Any]]:
    pending = [tree]
    while pending:
        node = pending.pop()
        if isinstance(node, dict):
            yield node
        pending += node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
