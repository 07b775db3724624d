"""Places in parsed JSON: JSON Pointers, display names, and the nearest right paths to a wrong one."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from itertools import islice
from typing import Any, TypeAlias

from teashi.data.documents.excerpts import clip
from teashi.errors import DataError
from teashi.text.ranking import SEPARATOR, fold, rank

Key: TypeAlias = str | int
CONTAINERS = (dict, list, tuple)

_NAME_KEYS = ("displayName", "display_name", "name", "title", "label", "Name", "Title", "名称", "名前")
_LONGEST_KEY = 100
# Neither is a valid escape in a JSON Pointer, so neither can hide a real key.
_BY_POSITION = re.compile(r"~([#@])([0-9]{1,12})")
_INDEX = re.compile("[0-9]{1,12}")


class NoSuchPath(DataError):
    def __init__(self, message: str, segment: str) -> None:
        super().__init__(message)
        self.segment = segment


def entries(node: Any) -> Iterable[tuple[Any, Any]]:
    return node.items() if isinstance(node, dict) else enumerate(node)


def name_key(node: Any) -> str | None:
    if isinstance(node, dict):
        for key in _NAME_KEYS:
            if isinstance(node.get(key), str):
                return key
    return None


def display_name(node: Any) -> str:
    key = name_key(node)
    return node[key] if key else ""


def escape(key: Key) -> str:
    return str(key).replace("~", "~0").replace("/", "~1")


def segment(key: Key, position: int) -> str:
    """One step of a path to show. A key too long or too odd to copy is given by its position."""
    text = str(key)
    plain = len(text) <= _LONGEST_KEY and text == text.strip() and text.replace("\u3000", " ").isprintable()
    return f"/{escape(text)}" if plain else f"/~#{position}"


def shown_path(data: Any, keys: Sequence[Key]) -> str:
    path = ""
    for key in keys:
        step = segment(key, 0)
        path += segment(key, list(data).index(key)) if step == "/~#0" else step
        data = data[key]
    return path


def split(path: str) -> list[str]:
    """The segments of a pointer, which may lack its first slash as models often write it."""
    path = path.removeprefix("#") if path.startswith("#/") else path
    return path.removeprefix("/").split("/") if path else []


def step(node: Any, text: str) -> tuple[Key, Any] | None:
    """The entry of `node` that a segment names. `~#3` is the fourth entry, and `~@3` the text of its key."""
    if isinstance(node, dict):
        key = text.replace("~1", "/").replace("~0", "~")
        if (match := _BY_POSITION.fullmatch(text)) and int(match[2]) < len(node):
            found, value = next(islice(node.items(), int(match[2]), None))
            return (found, value) if match[1] == "#" else (found, str(found))
        if key in node:
            return key, node[key]
        if _INDEX.fullmatch(key) and int(key) in node:  # a tool's own dict may have integer keys
            return int(key), node[int(key)]
    elif isinstance(node, CONTAINERS) and _INDEX.fullmatch(text) and int(text) < len(node):
        return int(text), node[int(text)]
    return None


def resolve(data: Any, path: str) -> tuple[str, list[Any]]:
    """`path` as it should be written, and the nodes from the root down to it."""
    here, nodes = "", [data]
    segments = split(path)
    for position, text in enumerate(segments, 1):
        entry = step(nodes[-1], text)
        if entry is None:
            if not text and position == len(segments):
                break  # "/" for the top, or a trailing slash
            raise NoSuchPath(f"There is no {clip(path, 200)}. {_nearest(nodes[-1], here, text)}", text)
        here += f"/{text}" if len(text) <= _LONGEST_KEY else shown_path(nodes[-1], [entry[0]])
        nodes.append(entry[1])
    return here, nodes


def _nearest(node: Any, here: str, text: str) -> str:
    where = here or "The top"
    if not isinstance(node, CONTAINERS):
        return f"{where} is a single value with nothing under it."
    if not node:
        return f"{where} is empty."
    if not isinstance(node, dict):
        return f"{where} is an array: use {here}/0 to {here}/{len(node) - 1}."
    keys = list(islice(node, 20_000))
    folded = {fold(str(key)[:_LONGEST_KEY]): position for position, key in enumerate(keys)}
    text = text[:_LONGEST_KEY]
    alike = [folded[key] for key in get_close_matches(fold(text), folded, n=3)]
    named = rank(text, [f"{key}{SEPARATOR}{display_name(node[key])}" for key in keys])[:3]
    near = list(dict.fromkeys(named + alike))[:5]
    positions = near or range(min(len(keys), 8))
    paths = (f"{here}{segment(keys[at], at)} {clip(display_name(node[keys[at]]), 40)}".rstrip() for at in positions)
    return f"{'Nearest' if near else 'Paths at that level include'}: {', '.join(paths)}"
