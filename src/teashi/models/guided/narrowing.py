"""Narrows a tool's schema to what the user wrote, since a small model invents numbers and garbles Japanese."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from math import inf
from typing import Any

from teashi.core.model import ToolSpec
from teashi.models.guided import wording
from teashi.models.guided.questions import Schema, object_of
from teashi.models.guided.wording import Amount
from teashi.text.labels import fold
from teashi.text.language import is_japanese

_NUMERIC = ("number", "integer")
_TIME_UNIT = re.compile(r"(?<!per )(?<![a-z/])(second|minute|hour)s\b|[(（](秒|分|時間)[)）]")
_UNIT_NAMES = {"秒": "second", "分": "minute", "時間": "hour"}
_COUNTERS = {
    "days": "日[間分]",
    "weeks": "週間",
    "months": "[かカヶ]月",
    "years": "年間",
    "nights": "泊",
    "limit": "件",
}
_MOST_ITEMS = 20


@dataclass(frozen=True)
class Form:
    """The arguments that are still open to the model."""

    schema: Schema
    missing: list[str]
    """Required parameters for which the words hold nothing."""

    def settled(self) -> dict[str, Any] | None:
        """The arguments, if there is only one way to fill them in."""
        properties = self.schema["properties"]
        if all(name in self.schema["required"] and len(each.get("enum", ())) == 1 for name, each in properties.items()):
            return {name: each["enum"][0] for name, each in properties.items()}
        return None


def form(tool: ToolSpec, words: str, before: Mapping[str, Any], today: date) -> Form:
    """`before` holds the arguments of this tool's last call, which a follow-up may leave unsaid."""
    properties = {name: simplest(schema) for name, schema in tool.parameters.get("properties", {}).items()}
    required = [name for name in tool.parameters.get("required", ()) if name in properties]
    text = wording.plain(words)
    amounts = wording.amounts(text)
    durations = [amount for amount in amounts if amount.seconds]
    counted = [name for name, schema in properties.items() if _is_number(schema) and _copies_numbers(tool, name)]
    timed = [name for name in counted if durations and _time_unit(name, properties[name])]
    pools = {
        name: durations if name in timed else [a for a in amounts if not (timed and a.seconds)] for name in counted
    }
    narrowed: dict[str, Schema] = {}
    missing = []
    for name in sorted(properties, key=lambda name: name not in required):
        schema = properties[name]
        if name in counted:
            rivals = [other for other in counted if other in required and pools[other] == pools[name]]
            spare = len(pools[name]) - len(rivals)
            known = [before[name]] if name in before and spare < 0 else []
            enough = spare > 0 or (name in required and (spare == 0 or bool(known)))
            named = [amount for amount in pools[name] if _is_counted_in(name, text[amount.end :])]
            if named and spare > 0 and name not in required:
                required.append(name)  # 3日間 is `days`, which a small model would leave out
            fitted = _one_of([*_numbers(name, schema, named or pools[name]), *known], schema) if enough else None
        elif name in required or _is_raised(tool, name, schema, words):
            fitted = _Narrower(tool, name, words, amounts, today, before.get(name)).narrow(schema)
        else:
            fitted = None
        if fitted is not None:
            narrowed[name] = fitted
        elif name in required:
            missing.append(name)
    definitions = {key: value for key, value in tool.parameters.items() if key in ("$defs", "definitions")}
    return Form(object_of(narrowed, required) | definitions, missing)


def with_numbers_from(schema: Schema, text: str) -> Schema:
    """An answer's schema in which every number is one of those in `text`."""
    amounts = wording.amounts(wording.plain(text))

    def visit(node: Any) -> Any:
        if isinstance(node, list):
            return [visit(item) for item in node]
        if not isinstance(node, dict):
            return node
        if _is_number(node):
            return _one_of(_numbers("", {"type": node["type"]}, amounts), node) or node
        return {key: visit(value) for key, value in node.items()}

    narrowed: Schema = visit(schema)
    return narrowed


def simplest(schema: Any) -> Schema:
    """Of `X | None`, X: leaving an argument out is the one way to say nothing. Of a Decimal, the number."""
    if not isinstance(schema, dict):
        return {}
    kinds = schema.get("type")
    branches = [{"type": kind} for kind in kinds] if isinstance(kinds, list) else schema.get("anyOf", ())
    real = [branch for branch in branches if isinstance(branch, dict) and branch.get("type") != "null"]
    if len(real) == 1 or (len(real) == 2 and real[0].get("type") == "number" and "pattern" in real[1]):
        return {key: value for key, value in schema.items() if key != "anyOf"} | real[0]
    return schema | {"enum": [schema["const"]]} if "const" in schema else schema


@dataclass(frozen=True)
class _Narrower:
    """Narrows one parameter, to None when the words cannot fill it."""

    tool: ToolSpec
    name: str
    words: str
    amounts: list[Amount]
    today: date
    before: Any

    def narrow(self, schema: Schema) -> Schema | None:
        kind = schema.get("type")
        if "enum" in schema:
            return {"enum": schema["enum"]}
        if _is_number(schema) and _copies_numbers(self.tool, self.name):
            return _one_of([*_numbers(self.name, schema, self.amounts), *_leaves(self.before)], schema)
        if kind == "string":
            return self._string(schema)
        if kind == "array" and "items" in schema:
            inner = simplest(schema["items"])
            items = self.narrow(inner)
            most = len(inner["enum"]) if "enum" in inner else max(_MOST_ITEMS, len(self.amounts))
            least = schema.get("minItems", 1)
            bounds = {"minItems": least, "maxItems": schema.get("maxItems", max(most, least))}
            return None if items is None else {"type": "array", "items": items, **bounds}
        if kind == "object" and schema.get("properties"):
            fields = {name: self.narrow(simplest(each)) for name, each in schema["properties"].items()}
            kept = {name: each for name, each in fields.items() if each is not None}
            required = schema.get("required", ())
            return object_of(kept, required) if kept and all(name in kept for name in required) else None
        return {key: value for key, value in schema.items() if key not in ("description", "default")}

    def _required(self) -> list[Any]:
        parameters = self.tool.parameters
        return [each for name, each in parameters["properties"].items() if name in parameters.get("required", ())]

    def _string(self, schema: Schema) -> Schema | None:
        shown = [(text, value) for text, value in _shown(self.tool, self.name) if isinstance(value, str)]
        earlier = [value for value in _leaves(self.before) if isinstance(value, str)]
        if shown and all(text == value for text, value in shown):
            return {"enum": [self.words]}
        if schema.get("format") == "date":
            periods = wording.periods(wording.plain(self.words), self.today)
            return _one_of([*(day.isoformat() for p in periods for day in (p.first, p.last)), *earlier], {})
        if schema.get("format") in ("date-time", "time"):
            return {"type": "string", "format": schema["format"]}
        phrases = wording.phrases(self.words)
        # llama.cpp compiles only some regular expressions, so a pattern picks phrases and is not sent.
        with suppress(KeyError, re.error):
            pattern = re.compile(schema["pattern"])
            return _one_of(filter(pattern.search, [*map(wording.plain, phrases), *earlier]), {}) or {"type": "string"}
        if not (all(value in text for text, value in shown) and (shown or is_japanese(self.words))):
            return {"type": "string"}
        if not shown and sum(simplest(each).get("type") == "string" for each in self._required()) > 1:
            # Allowed to, a small model copies the whole sentence into each.
            phrases = [
                p for p in phrases if not (self.words.startswith(p) and re.search(".[をはがにへ].", p))
            ] or phrases
        if not shown and isinstance(default := schema.get("default"), str) and default.isascii() and default:
            phrases = [phrase for phrase in phrases if phrase.isascii() and not phrase.isdigit()]  # such as "celsius"
        suggested = [] if shown else wording.quoted(schema.get("description", ""))
        return _one_of([*phrases, *suggested, *earlier], {})


def _is_number(schema: Schema) -> bool:
    return schema.get("type") in _NUMERIC and "enum" not in schema


def _shown(tool: ToolSpec, name: str) -> list[tuple[str, Any]]:
    return [(text, leaf) for text, arguments in tool.examples.items() for leaf in _leaves(arguments.get(name))]


def _leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, Mapping | list | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _leaves(item)
    elif value is not None:
        yield value


def _copies_numbers(tool: ToolSpec, name: str) -> bool:
    """False when an example gives a number that its request does not, as "urgent" gives priority 1."""
    schema = simplest(tool.parameters["properties"][name])
    for text, value in _shown(tool, name):
        if isinstance(value, int | float) and not isinstance(value, bool):
            written = wording.amounts(wording.plain(text))
            if value not in (*_numbers(name, schema, written), *_numbers("", {}, written)):
                return False
    return True


def _is_raised(tool: ToolSpec, name: str, schema: Schema, words: str) -> bool:
    """Whether the words may be about an optional parameter. Offered a switch, a small model flips it."""
    if "enum" not in schema and schema.get("type") != "boolean":
        return True
    about = " ".join(map(str, [name, schema.get("description", ""), *schema.get("enum", ())]))
    if _shown(tool, name) or is_japanese(words) != is_japanese(about):
        return True
    choices = [str(choice) for choice in schema.get("enum", [name])]
    telling = {stem for choice in choices for stem in wording.stems(choice)} - wording.stems(tool.name)
    return is_japanese(words) or bool(telling & wording.stems(words))


def _is_counted_in(name: str, after: str) -> bool:
    """Whether the words after a number are the parameter's own name, as in "3 days"."""
    return bool(re.match(rf"[ -]?(?:{re.escape(name.removesuffix('s'))}s?\b|{_COUNTERS.get(name, '(?!)')})", after))


def _time_unit(name: str, schema: Schema) -> int | None:
    about = f"{name.replace('_', ' ')}. {schema.get('description', '')}".lower()
    units = {english or _UNIT_NAMES[japanese] for english, japanese in _TIME_UNIT.findall(about)}
    return wording.SECONDS[units.pop()] if len(units) == 1 else None


def _numbers(name: str, schema: Schema, amounts: Iterable[Amount]) -> Iterator[int | float]:
    """The amounts in the parameter's own unit, where it states one."""
    unit, about = _time_unit(name, schema), fold(f"{name} {schema.get('description', '')}")
    for amount in amounts:
        values = amount.values
        if amount.seconds and unit:
            values = (amount.seconds / unit,)
        elif amount.percent and schema.get("type") != "integer":
            fraction = values[0] / 100
            if re.search("decimal|fraction|0 (?:and|to) 1\\b|小数", about):
                values = (fraction,)
            elif not re.search("percent|%|パーセント", about):
                values = (fraction, values[0])
        yield from map(json_number, values)


def json_number(value: Decimal) -> int | float:
    return int(value) if value == value.to_integral_value() and value.adjusted() < 19 else float(value)


def _one_of(values: Iterable[Any], schema: Schema) -> Schema | None:
    """Bounds are left to the tool's own validation, which tells the user what was wrong."""
    kinds = {"integer": (int,), "number": (int, float)}.get(schema.get("type", ""), (str,))
    kept = [value for value in dict.fromkeys(values) if type(value) in kinds and value not in (inf, -inf)]
    return {"enum": kept} if kept else None
