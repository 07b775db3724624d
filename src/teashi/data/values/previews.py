"""What the model is shown of a value and its parts, within a number of characters."""

import json
from collections.abc import Iterator

from teashi.data.documents.browsing import check_offset
from teashi.data.documents.document import Document
from teashi.data.documents.excerpts import bounded, clip, count, paged
from teashi.data.frame.frame import amended
from teashi.data.render.profile import preview
from teashi.data.table import Table
from teashi.data.values.parts import Opened, Part
from teashi.text.advice import for_model

PARTS = "parts"
"""The path at which `browse` lists a value's parts."""


def preview_opened(name: str, opened: Opened, limit: int, *, whole: bool, sql: bool) -> str:
    lines = []
    if opened.parts.keys() - {opened.main}:
        lines.append(list_parts(name, opened, 0, limit // 2))
        lines += [f"{name} alone is {part_ref(name, opened.main)}:"] if opened.main else []
    room = max(limit - sum(len(line) + 1 for line in lines), limit // 4)
    if isinstance(content := opened.content, Document):
        return "\n".join([_preview_document(content, room), *lines])
    assert isinstance(content, Table)
    return "\n".join([*lines, preview(advised(content, name), room, whole=whole, name=name, sql=sql)])


def _preview_document(document: Document, room: int) -> str:
    """Headings and slides' titles say what a document holds. Pages do not, so a long PDF shows how it starts."""
    pages = [section.text for section in document.sections if section.unit == "page"]
    if not pages or sum(len(text) + 20 for text in pages) < room - 60:
        return document.browse(size=room)
    head = f"{count(len(pages), 'page')}. Use find, or browse with path=/1 for page 1. It starts:\n"
    return bounded(head + "\n".join(pages[:5]), min(room, 800))


def advised(table: Table, name: str) -> Table:
    """The table with the advice in its notes worded for the model."""
    totals = {total.note for total in table.totals}
    return amended(table, notes=tuple(note if note in totals else for_model(note, name) for note in table.notes))


def part_ref(name: str, part: str) -> str:
    """How both SQL and a tool's argument can name the part."""
    plain = part.isascii() and part.isidentifier() and part[-1].isdigit() and part.islower()
    return f"{name}.{part}" if plain else f'{name}."' + part.replace('"', '""') + '"'


def list_parts(name: str, opened: Opened, offset: int, room: int) -> str:
    """Each part on a line, with as many of its columns as the room allows."""
    parts = list(opened.parts.items())
    check_offset(offset, len(parts), "part")
    head = f"It holds {count(len(parts), 'table')}:"
    width = room // (len(parts) - offset) - 2

    def lines() -> Iterator[str]:
        for key, part in parts[offset:]:
            start = f"- {part_ref(name, key)}: {_size(part)}"
            rest = _contents(part, f"{name}.{key}")
            spare = min(400, max(width, 120 if room > 2000 or part.grid else 0) - len(start))
            yield f"{start}; {clip(rest, spare - 2)}" if spare > 12 else start

    def more(reached: int) -> str:
        return f"More: browse with path={json.dumps(PARTS)} offset={reached}, or find."

    return bounded(paged(head, lines(), offset, len(parts), room, more), room)


def _size(part: Part) -> str:
    size = count(part.rows, "row") if part.columns else "unreadable"
    return f"{size}, {part.place}" if part.place else size


def _contents(part: Part, name: str) -> str:
    if part.problem:
        return for_model(part.problem, name)
    about = f"{clip(part.about, 50)}; " if part.about else ""
    return " ".join(f"{about}{', '.join(part.columns[:60])}".split())
