"""A small JSON result is shown whole. If it holds records it also gets a name, so that SQL need not retype them."""

from collections import deque
from contextlib import suppress
from typing import Any

from pydantic_core import from_json

from teashi.data.values.value import Value, Values

_LOOKED_AT = 200  # nodes


def name_records(text: str, tool: str, values: Values) -> str:
    """Add each JSON text with records in a tool's result to `values`, and give the lines that tell the model so."""
    if text.count("{") < 2 and "[" not in text:
        return ""
    lines = ""
    for piece, data in _json_in(text):
        if (path := _records_path(data)) is not None:
            name = values.add_records(Value("json", piece.encode(), label=tool))
            table = f"records('{name}', '{path}')" if path else name
            lines += f"\n[{name}: this JSON. Its records are the table {table} in sql.]"
    return lines


def _json_in(text: str) -> list[tuple[str, Any]]:
    """The whole text, or else those of its lines that are JSON."""
    found = []
    for pieces in ([text], text.split("\n") if "\n" in text else []):
        for piece in pieces:
            if piece.startswith(("[", "{")):
                with suppress(ValueError):
                    found.append((piece, from_json(piece)))
        if found:
            break
    return found


def _records_path(data: Any) -> str | None:
    """The shallowest list of objects, or object of objects with the same fields."""
    queue: deque[tuple[str, Any]] = deque([("", data)])
    for _ in range(_LOOKED_AT):
        if not queue:
            break
        path, node = queue.popleft()
        items = list(node.values()) if isinstance(node, dict) else node
        objects = items and all(isinstance(item, dict) and item for item in items)
        if objects and (isinstance(node, list) or (len(items) > 1 and set(items[0]).intersection(*items))):
            return path
        if isinstance(node, dict):
            for key, inner in node.items():
                if isinstance(inner, dict | list):
                    step = key.replace("~", "~0").replace("/", "~1").replace("'", "''")
                    queue.append((f"{path}/{step}", inner))
    return None
