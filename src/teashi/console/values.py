"""JSON and documents a page at a time, and any value as a file."""

import json
from collections.abc import Sequence
from decimal import Decimal
from itertools import islice
from pathlib import PurePath
from typing import Any

from teashi.console.spelling import excerpt
from teashi.data.charts.embedding import chart_of
from teashi.data.documents.document import Document
from teashi.data.documents.pointers import CONTAINERS, Key, display_name, entries, resolve, segment, shown_path
from teashi.data.frame.files import File
from teashi.data.render import export
from teashi.data.values.value import Value
from teashi.errors import DataError
from teashi.text.labels import fold

_CHILDREN = 100
_HITS = 30
_LONGEST_LEAF = 10_000


def outline(value: Value) -> dict[str, Any]:
    """What the value has to choose among: its sheets or tables, and its pages or headings."""
    parts = value.opened.parts if value.parts else {}
    sections = _document(value).sections if value.kind == "text" else ()
    return {
        "notices": [excerpt(notice) for notice in value.notices],
        "chart": chart_of(value) is not None,
        "main": value.part,
        "parts": [{"name": name, "rows": part.rows, "place": excerpt(part.place)} for name, part in parts.items()],
        "sections": [{"unit": section.unit, "name": excerpt(section.name, 200)} for section in sections],
    }


def section(value: Value, index: int) -> dict[str, Any]:
    if index >= len(sections := _document(value).sections):
        raise DataError(f"{value.name} has no such page.")
    return {"text": excerpt(sections[index].text)}


def sections_with(value: Value, text: str) -> dict[str, Any]:
    """The pages that hold all these words, each with the passage around the first."""
    words, found = fold(text).split(), []
    for index, each in enumerate(_document(value).sections):
        folded = fold(each.text)
        if words and all(word in folded for word in words):
            start = max(0, folded.index(words[0]) - 60)
            # Folding may change lengths, so the passage is only near the match.
            found.append({"index": index, "text": excerpt(" ".join(each.text.split())[start : start + 180])})
    return {"sections": found[:_HITS], "total": len(found)}


def children(value: Value, path: str, offset: int) -> dict[str, Any]:
    """One level of JSON. A text is the list of its lines."""
    document = _document(value)
    here, (*_, node) = resolve(document.data, path)
    if not isinstance(node, CONTAINERS):
        return {"nodes": [_node("", node, here, document)], "total": 1}
    listed = islice(enumerate(entries(node)), offset, offset + _CHILDREN)
    nodes = [_node(key, child, here + segment(key, position), document) for position, (key, child) in listed]
    return {"nodes": nodes, "total": len(node)}


def find(value: Value, text: str) -> dict[str, Any]:
    document = _document(value)
    hits = document.find(text)
    nodes = []
    for hit in hits[:_HITS]:
        keys: Sequence[Key] = [step.key for step in hit.trail]
        trail = [excerpt(step.name or str(step.key), 60) for step in hit.trail[:-1]]
        node = _node(keys[-1] if keys else "", hit.node, shown_path(document.data, keys), document)
        nodes.append({**node, "trail": trail})
    return {"nodes": nodes, "total": len(hits), "lacking": hits.lacking}


def download(value: Value, format: str) -> File:
    """A table is always written anew, even one that came as a file, so that none of its cells is a formula."""
    if value.kind != "table":
        return value.file or File(f"{value.name}.{'json' if value.kind == 'json' else 'txt'}", value.blob.read())
    if format not in ("csv", "xlsx"):
        raise DataError("A table is downloaded with format=csv or format=xlsx.")
    table = value.table()
    stem = PurePath(value.label).stem or (table.origin and table.origin.tool) or value.name
    stem += f"-{value.part}" if "." in value.name else ""
    return File(f"{stem}.{format}", export.to_csv(table) if format == "csv" else export.to_xlsx(table))


def _document(value: Value) -> Document:
    if value.kind not in ("json", "text") or not isinstance(content := value.content, Document):
        raise DataError(f"{value.name} is {value.kind}, not JSON or text.")
    return content


def _node(key: Key, node: Any, path: str, document: Document) -> dict[str, Any]:
    if document.is_text and isinstance(node, str):
        return {"key": str(int(key or 0) + 1), "kind": "line", "text": excerpt(node, _LONGEST_LEAF)}
    shown = {"key": excerpt(str(key), 200)}
    if isinstance(node, CONTAINERS):
        kind = "object" if isinstance(node, dict) else "array"
        return {**shown, "kind": kind, "path": path, "size": len(node), "text": excerpt(display_name(node), 200)}
    if isinstance(node, str):
        return {**shown, "kind": "string", "text": excerpt(node, _LONGEST_LEAF)}
    return {**shown, "kind": "literal", "text": str(node) if isinstance(node, Decimal) else json.dumps(node)}
