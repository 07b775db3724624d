"""One page of a document: a level of JSON, lines of text, or a stretch of one long string."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from teashi.data.documents.excerpts import brief, clip, count, paged, scalar, size
from teashi.data.documents.pointers import CONTAINERS, display_name, entries, name_key, resolve, segment
from teashi.errors import DataError

_LINE = 300


def more(offset: int) -> str:
    return f"More: browse with offset={offset}"


def check_offset(offset: int, total: int, noun: str) -> None:
    if not 0 <= offset < max(total, 1):
        raise DataError(f"offset {offset} is outside the {count(total, noun)} here. Use 0 to {max(total - 1, 0)}.")


def browse_json(data: Any, path: str, offset: int, room: int) -> str:
    path, nodes = resolve(data, path)
    path, below = _collapse(path, nodes[-1])
    nodes += below
    node = nodes[-1]
    where = f"{path or 'Top'} {trail(nodes)}".rstrip()
    if isinstance(node, str):
        return browse_string(node, where, offset, room)
    if not isinstance(node, CONTAINERS):
        return f"{where}: {scalar(node, room)}"
    check_offset(offset, len(node), "entry")
    head = f"{where}: {'object' if isinstance(node, dict) else 'array'} of {size(node)}"
    return paged(head, _entry_lines(node, path, offset, min(_LINE, room // 4)), offset, len(node), room, more)


def trail(nodes: Sequence[Any]) -> str:
    names = [clip(name, 40) for name in map(display_name, nodes) if name]
    return f"({' > '.join(names[-8:])})" if names else ""


def _collapse(path: str, node: Any) -> tuple[str, list[Any]]:
    """Go down through objects that hold nothing but their name and one child. Returns the nodes passed."""
    below = []
    while isinstance(node, dict) and len(node) == (2 if (named := name_key(node)) else 1):
        position, (key, node) = next(entry for entry in enumerate(node.items()) if entry[1][0] != named)
        if not isinstance(node, CONTAINERS):
            break
        path += segment(key, position)
        below.append(node)
    return path, below


def _entry_lines(node: Any, path: str, offset: int, room: int) -> Iterator[str]:
    for position, (key, value) in enumerate(islice(entries(node), offset, None), offset):
        step = segment(key, position)
        label = str(key)
        if step.startswith("/~#"):
            label = f"{scalar(label, 60)} (whole key at {path}/~@{position})"
        if isinstance(value, CONTAINERS):
            child, below = _collapse(path + step, value)
            yield f"{child} {label + ' ' if label != str(key) else ''}{_summary([value, *below], room)}"
        elif isinstance(value, str) and len(value) > room:
            yield f"{label}: {scalar(value, room)} ({len(value)} characters at {path}{step})"
        else:
            yield f"{label}: {scalar(value, room)}"


def _summary(nodes: list[Any], room: int) -> str:
    """A record shows its fields. A branch shows only its name and size, which keeps a level short."""
    node = nodes[-1]
    values = list(islice(node.values() if isinstance(node, dict) else node, 50))
    nested = [value for value in values if isinstance(value, dict)]
    if nested and len(values) - len(nested) <= (1 if name_key(node) else 0):
        shape = f"{{{size(node)}}}" if isinstance(node, dict) else f"[{size(node)}]"
        return f"{trail(nodes)} {shape}".lstrip()
    return f"{trail(nodes[:-1])} {brief(node, room, depth=1 if nested else 2)}".lstrip()


def browse_string(text: str, where: str, offset: int, room: int) -> str:
    check_offset(offset, len(text), "character")
    head = f"{clip(where, room // 3)}: text of {count(len(text), 'character')}"
    room = max(2, room - len(head) - len(more(len(text))) - 2)
    stretch = text[offset : offset + room + 1]
    if len(stretch) <= room:
        return f"{head}\n{stretch}"
    stretch = clip(stretch, room)[:-1] or stretch[: room - 1]
    return f"{head}\n{stretch}\n{more(offset + len(stretch))}"


def browse_lines(lines: Sequence[str], path: str, offset: int, room: int) -> str:
    if path.strip("/") or len(lines) == 1:
        return browse_json(lines, path if path.strip("/") else "/0", offset, room)
    check_offset(offset, len(lines), "line")
    widest = room // 2

    def numbered(index: int) -> str:
        line = lines[index]
        rest = f" ({len(line)} characters at path /{index})" if len(line) > widest else ""
        return f"{index + 1}: {clip(line, widest - len(rest))}{rest}"

    shown = map(numbered, range(offset, len(lines)))
    return paged(f"Text of {count(len(lines), 'line')}", shown, offset, len(lines), room, more)
