"""The arguments of a query. Models write them, so the schema is small and the spellings accepted are many."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, WithJsonSchema, model_validator

from teashi.errors import DataError

Op: TypeAlias = Literal[
    "=", "!=", ">", ">=", "<", "<=", "in", "not in", "between",
    "contains", "not contains", "starts with", "ends with", "missing", "not missing",
]  # fmt: skip
Fn: TypeAlias = Literal["count", "count_distinct", "sum", "avg", "min", "max", "median", "share"]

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
_SCALARS = [{"type": "string"}, {"type": "number"}]
_VALUE = {"anyOf": [*_SCALARS, {"type": "boolean"}, {"type": "array", "items": {"anyOf": _SCALARS}}]}


def canonical(word: Any) -> Any:
    if not isinstance(word, str):
        return word
    word = " ".join(word.lower().replace("_", " ").split())
    return _CANONICAL.get(word, word)


def _renamed(data: Mapping[str, Any]) -> dict[str, Any]:
    return {_KEYS.get(key, key): value for key, value in data.items()}


class Filter(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    column: str
    op: Annotated[Op, BeforeValidator(canonical)] = "="
    value: Annotated[Any, WithJsonSchema(_VALUE)] = Field(None, description="A list for in and between")

    @model_validator(mode="before")
    @classmethod
    def _spellings(cls, data: Any) -> Any:
        if isinstance(data, list | tuple) and len(data) in (2, 3):
            return dict(zip(("column", "op", "value"), data, strict=False))
        return _renamed(data) if isinstance(data, Mapping) else data


class Measure(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    fn: Annotated[Fn, BeforeValidator(canonical)] = Field(description="share is the percentage of the total")
    column: str | None = Field(None, description="Leave out to count rows")
    name: str | None = Field(None, description="Heading in the result")

    @model_validator(mode="before")
    @classmethod
    def _spellings(cls, data: Any) -> Any:
        if isinstance(data, str) and (call := re.fullmatch(r"(\w+)(?:\((.*)\))?", data.strip())):
            return {"fn": call[1], "column": call[2]}
        if isinstance(data, Mapping):
            return {"fn" if key == "op" else key: value for key, value in _renamed(data).items()}
        return data


def _listed(value: Any) -> Any:
    if value is None or value in ("", {}):
        return []
    return [value] if isinstance(value, str | Mapping | BaseModel) else value


def _group(item: Any) -> Any:
    match _renamed(item) if isinstance(item, Mapping) else None:
        case {"column": column, **rest} if len(rest) <= 1:
            period = next(iter(rest.values()), None)
            return f"{period}({column})" if period else column
    return item


def _order(item: Any) -> Any:
    match _renamed(item) if isinstance(item, Mapping) else None:
        case {"column": column, **rest} if len(rest) <= 1:
            key, way = next(iter(rest.items()), ("", None))
            if isinstance(way, bool):
                way = "desc" if way == str(key).startswith(("desc", "reverse")) else "asc"
            return f"{column} {way or 'asc'}"
    return item


Where: TypeAlias = Annotated[list[Filter], BeforeValidator(_listed), Field(description="All must hold")]
GroupBy: TypeAlias = Annotated[
    list[Annotated[str, BeforeValidator(_group)]],
    BeforeValidator(_listed),
    Field(description="Columns; for dates also day(column), week(...), month(...), quarter(...), year(...)"),
]
Measures: TypeAlias = Annotated[list[Measure], BeforeValidator(_listed)]
Select: TypeAlias = Annotated[list[str], BeforeValidator(_listed), Field(description="Columns to keep")]
OrderBy: TypeAlias = Annotated[
    list[Annotated[str, BeforeValidator(_order)]],
    BeforeValidator(_listed),
    Field(description='Columns or measures, such as "sum(price) desc"'),
]


class Query(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    where: Where = []
    group_by: GroupBy = []
    measures: Measures = []
    select: Select = []
    order_by: OrderBy = []
    limit: int | None = Field(None, ge=0)

    @classmethod
    def of(cls, **arguments: Any) -> Self:
        try:
            return cls(**arguments)
        except ValidationError as error:
            faults = "; ".join(f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors()[:5])
            raise DataError(f"The query is not valid. {faults}.") from None
