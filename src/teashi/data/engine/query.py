"""A query's arguments, from any of the ways in which people and models spell them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from teashi.errors import DataError
from teashi.text.labels import quote

OPS = (
    "=", "!=", ">", ">=", "<", "<=", "in", "not in", "between",
    "contains", "not contains", "starts with", "ends with", "missing", "not missing",
)  # fmt: skip
FNS = ("count", "count_distinct", "sum", "avg", "min", "max", "median", "share")
MAX_ITEMS = 200  # in each argument but select

_SPELLINGS = {
    "=": "==, ===, eq, equals, equal, is",
    "!=": "<>, !==, ≠, ne, neq, not equals, not equal, is not, not",
    ">": "gt, greater than, after",
    ">=": "=>, ≥, ≧, gte, ge, at least",
    "<": "lt, less than, before",
    "<=": "=<, ≤, ≦, lte, le, at most",
    "in": "one of, is in, isin",
    "not in": "nin, notin",
    "between": "range",
    "contains": "contain, includes, has",
    "not contains": "does not contain, not contain",
    "starts with": "startswith, begins with",
    "ends with": "endswith",
    "missing": "is missing, is null, isnull, null, empty, is empty, blank",
    "not missing": "is not missing, is not null, notnull, not null, not empty, is not empty, present, exists",
    "count_distinct": "count distinct, distinct count, distinct, nunique, unique, count unique",
    "sum": "total",
    "avg": "average, mean",
    "min": "minimum",
    "max": "maximum",
    "share": "percent, percentage, pct, ratio, proportion",
}
_CANONICAL = {other: name for name, others in _SPELLINGS.items() for other in others.split(", ")}
_KEYS = {
    **dict.fromkeys(["col", "field"], "column"),
    **dict.fromkeys(["function", "func", "agg", "aggregate"], "fn"),
    **dict.fromkeys(["as", "alias", "label"], "name"),
    "operator": "op",
    "values": "value",
}


@dataclass(frozen=True)
class Filter:
    column: str
    op: str
    value: Any


@dataclass(frozen=True)
class Measure:
    fn: str
    column: str | None
    name: str | None


@dataclass(frozen=True)
class Query:
    where: list[Filter]
    group_by: list[str]
    measures: list[Measure]
    select: list[str]
    order_by: list[str]
    limit: int | None

    @classmethod
    def of(cls, where: Any, group_by: Any, measures: Any, select: Any, order_by: Any, limit: Any) -> Self:
        if limit is not None and not re.fullmatch(r"\d{1,18}(?:\.0)?", str(limit)):
            raise DataError(f"limit takes a number of rows, not {quote(str(limit))}.")
        query = cls(
            [_filter(item) for item in listed(where)],
            list(dict.fromkeys(_group(item) for item in listed(group_by))),
            [_measure(item) for item in listed(measures)],
            [_name("select", item) for item in listed(select)],
            [_order(item) for item in listed(order_by)],
            None if limit is None else int(str(limit).removesuffix(".0")),
        )
        if max(len(query.where), len(query.group_by), len(query.measures), len(query.order_by)) > MAX_ITEMS:
            raise DataError(f"where, group_by, measures and order_by take at most {MAX_ITEMS} items each.")
        return query


def listed(value: Any) -> list[Any]:
    """One item counts as a list of one."""
    if value is None or isinstance(value, str | Mapping) or not isinstance(value, Iterable):
        return [value] if value else []
    return list(value)


def _fields(item: Any) -> dict[str, Any] | None:
    return {_KEYS.get(key) or str(key): value for key, value in item.items()} if isinstance(item, Mapping) else None


def _choice(argument: str, word: Any, choices: Sequence[str]) -> str:
    plain = " ".join(str(word).lower().replace("_", " ").split())
    if (chosen := _CANONICAL.get(plain, plain)) not in choices:
        raise DataError(f"There is no {argument} {quote(str(word))}. Use one of: {', '.join(choices)}.")
    return chosen


def _name(argument: str, item: Any) -> str:
    if not isinstance(item, str | int):  # a column can be headed 2026
        raise DataError(f"{argument} takes names of columns, not {quote(repr(item))}.")
    return str(item)


def _filter(item: Any) -> Filter:
    if isinstance(item, list | tuple) and len(item) in (2, 3):
        item = dict(zip(("column", "op", "value"), item, strict=False))
    fields = _fields(item) or {}
    if "column" not in fields or set(fields) - {"column", "op", "value"}:
        raise DataError(f'A filter is {{"column": ..., "op": ..., "value": ...}}, not {quote(repr(item))}.')
    column, op = _name("where", fields["column"]), _choice("op", fields.get("op") or "=", OPS)
    if "value" not in fields and not op.endswith("missing"):
        raise DataError(f'{op} on {quote(column)} takes a value. For empty cells, use the op "missing".')
    return Filter(column, op, fields.get("value"))


def _measure(item: Any) -> Measure:
    if isinstance(item, str) and (call := re.fullmatch(r"(\w+)(?:\((.*)\))?", item.strip())):
        item = {"fn": call[1], "column": call[2]}
    fields = {"fn" if key == "op" else key: value for key, value in (_fields(item) or {}).items()}
    if "fn" not in fields or set(fields) - {"fn", "column", "name"}:
        raise DataError(f'A measure is {{"fn": ..., "column": ...}}, not {quote(repr(item))}.')
    column, name = (_name("measures", fields[key]) if fields.get(key) else None for key in ("column", "name"))
    return Measure(_choice("fn", fields["fn"], FNS), column, name)


def _group(item: Any) -> str:
    match _fields(item):
        case {"column": column, **rest} if len(rest) <= 1:
            period = next(iter(rest.values()), None)
            return f"{period}({column})" if period else str(column)
    return _name("group_by", item)


def _order(item: Any) -> str:
    if isinstance(item, list | tuple) and len(item) == 2:
        return f"{item[0]} {item[1]}"
    match _fields(item):
        case {"column": column, **rest} if len(rest) <= 1:
            key, way = next(iter(rest.items()), ("", None))
            if isinstance(way, bool):
                way = "desc" if way == str(key).startswith(("desc", "reverse")) else "asc"
            return f"{column} {way or 'asc'}"
    return _name("order_by", item)
