"""YAML as plain data: YAML 1.2 scalars, text keys, no tags, and the line of everything.

Built from the parser's events because `yaml.safe_load` reads `no` as false and `012` as ten, lets a repeated key win
silently, forgets lines, and puts no bound on aliases or depth.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from teashi.errors import ConfigError

MAX_DEPTH = 100
MAX_ALIASED = 200_000
"""How many values aliases may add to a document."""

_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_INTEGER = re.compile(r"[-+]?(0|[1-9][0-9]{0,99})")
_FLOAT = re.compile(r"[-+]?((0|[1-9][0-9]*)\.[0-9]+|\.[0-9]+|[1-9][0-9]*(?=[eE]))([eE][-+]?[0-9]{1,2})?")
_PLAIN_TAGS = {None, "!", *(f"tag:yaml.org,2002:{t}" for t in ("str", "int", "float", "bool", "null", "map", "seq"))}


@dataclass(slots=True)
class Node:
    value: Any
    """A scalar, a list of nodes, or a dict of nodes."""
    line: int
    typed: str = ""
    """A scalar as it was written."""
    key_lines: dict[str, int] = field(default_factory=dict)
    size: int = 1
    height: int = 0

    def data(self) -> Any:
        if isinstance(self.value, dict):
            return {key: child.data() for key, child in self.value.items()}
        return [child.data() for child in self.value] if isinstance(self.value, list) else self.value


def parse_yaml(text: str, name: str) -> Node:
    """The one document in `text`. `name` starts every error."""
    try:
        return _Reader(yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)), name).document()
    except yaml.MarkedYAMLError as error:
        raise ConfigError(_explain(error, text, name)) from None
    except yaml.reader.ReaderError as error:
        found = re.search(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f]", text)
        line = text.count("\n", 0, found.start()) + 1 if found else 1
        raise ConfigError(f"{name}:{line}: not valid YAML: {error.reason}.") from None


def _explain(error: yaml.MarkedYAMLError, text: str, name: str) -> str:
    # The line itself is not quoted, as it may hold a key.
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    message = f"{name}:{line}: not valid YAML: {error.problem}"
    if error.context and error.context_mark and error.context_mark.line + 1 != line:
        message += f" ({error.context} that starts on line {error.context_mark.line + 1})"
    source = "".join(text.splitlines()[line - 1 : line])
    if re.match(r" *[\t\u3000]", source):
        return f"{message}. Indent with ordinary spaces, not tabs or full-width ones."
    if source.startswith("```"):
        return f"{message}. Remove the Markdown fence around it."
    if odd := re.search(r"(?m)^[ -]*\w+(：|:[\xa0\u3000])", text):
        row = text.count("\n", 0, odd.start()) + 1
        return f"{message}. On line {row}, follow the key with an ordinary colon and an ordinary space."
    if re.search(r"[\[{].*\$\{", source):
        return f'{message}. Inside [ ] or {{ }}, write "${{NAME}}" in quotes.'
    if re.search(r'".*\\', source):
        return f"{message}. Put text with backslashes, such as a Windows path, in single quotes."
    if "mapping values" in str(error.problem):
        return f'{message}. Check the indentation, and put text that holds ": " in quotes.'
    return f"{message}."


class _Reader:
    def __init__(self, events: Iterator[yaml.Event], name: str) -> None:
        self._events = events
        self._name = name
        self._anchors: dict[str, Node] = {}
        self._aliased = 0

    def document(self) -> Node:
        root = Node(None, 1)
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                node = self._node(next(self._events), 0)
                if root.value is None:
                    root = node
                elif node.value is not None:
                    raise self._fault(event, "a second document starts here; keep one in each file")
        return root

    def _node(self, event: Any, depth: int) -> Node:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, depth)
        if depth > MAX_DEPTH:
            raise self._fault(event, f"nested more than {MAX_DEPTH} levels deep")
        if event.tag not in _PLAIN_TAGS:
            raise self._fault(event, f"the tag {event.tag} is not allowed; this file holds plain data only")
        node = Node(None, event.start_mark.line + 1)
        if isinstance(event, yaml.ScalarEvent):
            is_text = event.style or (event.tag or "").endswith(("str", "!"))
            node.typed = event.value
            node.size += len(event.value) // 100
            node.value = event.value if is_text else _scalar(event.value)
        else:
            if isinstance(event, yaml.SequenceStartEvent):
                children = node.value = [self._node(item, depth + 1) for item in self._inside()]
            else:
                self._fill(node, depth + 1)
                children = list(node.value.values())
            node.size += sum(child.size for child in children)
            node.height = 1 + max((child.height for child in children), default=0)
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _inside(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _fill(self, mapping: Node, depth: int) -> None:
        own: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        for event in self._inside():
            key, value = self._node(event, depth), self._node(next(self._events), depth)
            if key.height:
                raise self._fault(event, "a key must be text; put text that starts with { or [ in quotes")
            if key.typed == "<<":
                for source in value.value if isinstance(value.value, list) else [value]:
                    if not isinstance(source.value, dict):
                        raise self._fault(event, "<< merges mappings only")
                    merged = source.value | merged
            elif key.typed in own:
                raise self._fault(event, f"{key.typed!r} is already set on line {mapping.key_lines[key.typed]}")
            else:
                own[key.typed] = value
                mapping.key_lines[key.typed] = key.line
        mapping.value = merged | own

    def _alias(self, event: yaml.AliasEvent, depth: int) -> Node:
        node = self._anchors.get(event.anchor or "")
        if node is None:
            raise self._fault(event, f"*{event.anchor} names no anchor above it; put text that starts with * in quotes")
        self._aliased += node.size
        if self._aliased > MAX_ALIASED or depth + node.height > MAX_DEPTH:
            raise self._fault(event, f"aliases expand to more than {MAX_ALIASED:,} values or {MAX_DEPTH} levels")
        return node

    def _fault(self, event: Any, text: str) -> ConfigError:
        return ConfigError(f"{self._name}:{event.start_mark.line + 1}: {text}.")


def _scalar(text: str) -> Any:
    if len(text) <= 5 and text.lower() in _WORDS:
        return _WORDS[text.lower()]
    if _INTEGER.fullmatch(text):
        return int(text)
    return float(text) if _FLOAT.fullmatch(text) else text
