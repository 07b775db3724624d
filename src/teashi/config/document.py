"""A YAML file checked against a type, with every fault named by its line."""

import difflib
import os
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from teashi.errors import ConfigError, DataError
from teashi.plumbing.decode import decode
from teashi.plumbing.redact import mask
from teashi.plumbing.variables import expand as expand_variables
from teashi.plumbing.yaml import Node, parse_yaml

T = TypeVar("T")
Place = Sequence[str | int]

MAX_BYTES = 8 * 2**20
_MOST_FAULTS = 10
_EXTRA = ("extra_forbidden", "unexpected_keyword_argument")
_EXPECTED = {
    "string": "text",
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
    "list": "a list",
    "tuple": "a list",
    "dict": "keys with values",
    "model": "keys with values",
    "dataclass": "keys with values",
}


class YamlFile:
    """`expand` substitutes the environment variable for each `${NAME}`."""

    def __init__(self, path: str | os.PathLike[str], *, expand: bool = False) -> None:
        self.path = Path(path)
        try:
            if self.path.stat().st_size > MAX_BYTES:
                raise ConfigError(f"{self.path} is larger than {MAX_BYTES // 2**20} MB.")
            text = decode(self.path.read_bytes())
        except OSError as error:
            raise ConfigError(f"Cannot read {self.path}: {error.strerror}.") from None
        except DataError as error:
            raise ConfigError(f"Cannot read {self.path}: {error}") from None
        self._root = parse_yaml(text, str(self.path))
        if self._root.value is None:
            raise ConfigError(f"{self.path} is empty.")
        self._expand = expand

    def read(self, shape: type[T]) -> T:
        """The file as `shape`, which is any type that pydantic validates."""
        adapter = TypeAdapter(shape)
        data = self._data(self._root, ())
        while True:
            try:
                return adapter.validate_python(data)
            except ValidationError as error:
                faults = error.errors(include_url=False)
            # A list, not a generator: every fault must be tried.
            if not any([self._retype(data, fault) for fault in faults]):  # noqa: C419
                raise ConfigError(self._report(faults, adapter))

    def where(self, *place: str | int) -> str:
        """`file:line` of a key or item."""
        return f"{self.path}:{self._follow(place)[2]}"

    def _data(self, node: Node, place: Place) -> Any:
        if isinstance(node.value, dict):
            return {key: self._data(child, (*place, key)) for key, child in node.value.items()}
        if isinstance(node.value, list):
            return [self._data(child, (*place, index)) for index, child in enumerate(node.value)]
        if not (self._expand and isinstance(node.value, str)):
            return node.value
        try:
            return expand_variables(node.value, secret=any(key in place for key in ("headers", "query")))
        except ConfigError as error:
            raise ConfigError(f"{self.path}:{node.line}: {error}") from None

    def _follow(self, location: Place) -> tuple[Node, list[str | int], int]:
        """The deepest node that `location` reaches, the way there, and its line. Pydantic's union tags are skipped."""
        node, place, line = self._root, list[str | int](), self._root.line
        for step in location:
            if isinstance(node.value, dict) and step in node.value:
                node, line = node.value[step], node.key_lines.get(str(step), node.value[step].line)
            elif isinstance(node.value, list) and isinstance(step, int) and step < len(node.value):
                node, line = node.value[step], node.value[step].line
            else:
                continue
            place.append(step)
        return node, place, line

    def _locate(self, fault: ErrorDetails) -> tuple[Node, list[str | int], int]:
        return self._follow(fault["loc"][:-1] if fault["type"] == "missing" else fault["loc"])

    def _retype(self, data: Any, fault: ErrorDetails) -> bool:
        """YAML reads `1.10` as a number. Where text is wanted, put back what was typed, and return whether it did."""
        node, place, _ = self._locate(fault)
        if fault["type"] != "string_type" or not place or not isinstance(node.value, (int, float)):
            return False
        for step in place[:-1]:
            data = data[step]
        changed = not isinstance(data[place[-1]], str)
        data[place[-1]] = node.typed
        return changed

    def _report(self, faults: list[ErrorDetails], adapter: TypeAdapter[Any]) -> str:
        known = list(_key_sets(adapter.core_schema))
        places = [self._locate(fault)[1] for fault in faults[:200]]
        found: dict[tuple[int, str], list[str]] = {}
        meant = set[tuple[str | int, ...]]()
        for fault, place in sorted(zip(faults, places, strict=False), key=lambda pair: pair[0]["type"] == "missing"):
            line = self._locate(fault)[2]
            if fault["type"] in _EXTRA:
                siblings = self._follow(place[:-1])[0].value
                rejected = {f["loc"][-1] for f in faults if f["loc"][:-1] == fault["loc"][:-1] and f["type"] in _EXTRA}
                keys = _likeliest(known, set(siblings) - rejected, rejected)
                guess = closest(str(place[-1]), [key for key in keys if key not in siblings])
                meant.add((*place[:-1], guess or ""))
                place, text = place[:-1], _unknown(str(place[-1]), guess, keys)
            elif fault["type"] == "missing":
                if (*place, fault["loc"][-1]) in meant:
                    continue
                text = f"{fault['loc'][-1]!r} is missing."
            elif _is_mismatch(fault) and any(len(p) > len(place) and p[: len(place)] == place for p in places):
                continue  # Another member of the union matched deeper, so its fault is more useful.
            else:
                text = _describe(fault)
            texts = found.setdefault((line, _dotted(place)), [])
            if text not in texts:
                texts.append(text)
        lines = [
            f"{self.path}:{line}: {place}{': ' if place else ''}{' '.join(texts).replace('. Expected', ' or')}"
            for (line, place), texts in sorted(found.items())
        ]
        more = [f"... and {len(lines) - _MOST_FAULTS} more."] if len(lines) > _MOST_FAULTS else []
        return mask("\n".join(lines[:_MOST_FAULTS] + more))


def closest(word: str, known: Iterable[str]) -> str | None:
    folded = unicodedata.normalize("NFKC", word).strip().lower().replace("-", "_")
    return next(iter(difflib.get_close_matches(folded, list(known), n=1, cutoff=0.65)), None)


def _unknown(key: str, guess: str | None, keys: Sequence[str]) -> str:
    if "\u3000" in key:
        return f"unknown key {key!r}. Indent with ordinary spaces, not full-width ones."
    if guess:
        return f"unknown key {key!r}. Did you mean {guess!r}?"
    return f"unknown key {key!r}. The keys here are {', '.join(keys)}." if keys else f"unknown key {key!r}."


def _is_mismatch(fault: ErrorDetails) -> bool:
    kind, _, rest = fault["type"].partition("_")
    return kind in _EXPECTED and rest in ("type", "parsing", "from_float")


def _describe(fault: ErrorDetails) -> str:
    if _is_mismatch(fault):
        return f"Expected {_EXPECTED[fault['type'].partition('_')[0]]}."
    text = fault["msg"].removeprefix("Value error, ").replace("Input should be", "Expected")
    return text if text.endswith((".", "?")) else f"{text}."


def _dotted(place: Place) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in place).removeprefix(".")


def _key_sets(schema: Any) -> Iterator[list[str]]:
    """The keys of each record type in a pydantic core schema."""
    if isinstance(schema, dict):
        fields = schema.get("fields")
        if schema.get("type") in ("model-fields", "typed-dict") and isinstance(fields, dict):
            aliases = [(name, field.get("validation_alias")) for name, field in fields.items()]
            yield [alias if isinstance(alias, str) else name for name, alias in aliases]
        elif schema.get("type") == "dataclass-args" and isinstance(fields, list):
            yield [field["name"] for field in fields]
        schema = list(schema.values())
    if isinstance(schema, (list, tuple)):
        for child in schema:
            yield from _key_sets(child)


def _likeliest(known: list[list[str]], accepted: set[Any], rejected: set[Any]) -> list[str]:
    """Pydantic does not say which type refused a key: it is one that has the accepted keys and lacks the others."""
    fitting = [keys for keys in known if accepted <= set(keys) and rejected.isdisjoint(keys)]
    return max(fitting, key=lambda keys: sum(bool(closest(str(key), keys)) for key in rejected), default=[])
