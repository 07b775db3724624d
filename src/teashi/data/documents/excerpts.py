"""Short renderings of things that may be huge. None costs more than the room that it is given."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

PAGE = 4000
"""Characters in a reply, unless the caller says otherwise."""

_CUT_NUMBER = re.compile(r"[0-9][0-9.,]{0,40}$")


def clip(text: str, room: int) -> str:
    """At most `room` characters. A number is never cut in two, as its first digits would read as another number."""
    if len(text) <= room:
        return text
    kept = text[: max(0, room - 1)]
    if text[len(kept)] in "0123456789.,":
        kept = _CUT_NUMBER.sub("", kept)
    return kept + "…"


def bounded(text: str, room: int) -> str:
    """A finished reply: within its room, and without the lone surrogates that JSON allows and UTF-8 does not."""
    return clip(text, room).encode("utf-8", "replace").decode()


def count(number: int, noun: str) -> str:
    plural = noun[:-1] + "ies" if noun.endswith("y") else noun + ("es" if noun.endswith("ch") else "s")
    return f"{number} {noun if number == 1 else plural}"


def size(node: Any) -> str:
    return count(len(node), "entry" if isinstance(node, dict) else "item")


def scalar(value: Any, room: int) -> str:
    if value is None or isinstance(value, bool):
        return json.dumps(value)
    if isinstance(value, str):
        return json.dumps(clip(value, room), ensure_ascii=False)
    return clip(str(value), room)


def brief(node: Any, room: int, depth: int = 2) -> str:
    """JSON as far as it fits. Plain fields come before nested ones, which shrink to their size."""
    if not isinstance(node, dict | list | tuple):
        return scalar(node, room)
    opening, closing = "{}" if isinstance(node, dict) else "[]"
    if node and (depth == 0 or room < 20):
        return f"{opening}{size(node)}{closing}"
    shown: list[str] = []
    for label, value in _plain_first(node):
        if isinstance(value, dict | list | tuple):
            text = brief(value, room, depth - 1)
            text = text if len(text) <= min(room - len(label), 100) else brief(value, 0)
        else:
            text = scalar(value, max(40, room // 2))
        room -= len(label) + len(text) + 2
        if room < 0 and shown:
            shown.append(f"… {len(node) - len(shown)} more")
            break
        shown.append(label + text)
    return opening + ", ".join(shown) + closing


def _plain_first(node: Any) -> Iterator[tuple[str, Any]]:
    if not isinstance(node, dict):
        yield from (("", value) for value in node)
        return
    items = node.items() if len(node) > 200 else sorted(node.items(), key=lambda e: isinstance(e[1], dict | list))
    yield from ((f"{clip(str(key), 40)}: ", value) for key, value in items)


def paged(head: str, lines: Iterable[str], offset: int, total: int, room: int, more: Callable[[int], str]) -> str:
    """`head`, the lines that fit (at least one, so that paging always advances), and how to get the rest."""
    shown = [clip(head, room // 3)]
    room -= len(shown[0]) + len(more(total)) + 2
    for line in lines:
        if len(line) >= room and len(shown) > 1:
            break
        shown.append(clip(line, room))
        room -= len(line) + 1
    reached = offset + len(shown) - 1
    return "\n".join([*shown, more(reached)] if reached < total else shown)
