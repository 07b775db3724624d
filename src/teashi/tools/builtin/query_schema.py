"""The query tool's parameters. The schema shows a model one spelling; `arguments` accepts many."""

from typing import Annotated, Any, TypeAlias

from pydantic import BeforeValidator, WithJsonSchema

from teashi.data.engine.query import FNS, OPS, listed

_TEXT = {"type": "string"}
_SCALARS = [_TEXT, {"type": "number"}]
_FILTER = {
    "type": "object",
    "properties": {
        "column": _TEXT,
        "op": {**_TEXT, "enum": list(OPS)},
        "value": {"anyOf": [*_SCALARS, {"type": "boolean"}, {"type": "array", "items": {"anyOf": _SCALARS}}]},
    },
    "required": ["column", "op"],
}
_MEASURE = {
    "type": "object",
    "properties": {
        "fn": {**_TEXT, "enum": list(FNS), "description": "share is the percentage of the total"},
        "column": {**_TEXT, "description": "Leave out to count rows"},
        "name": {**_TEXT, "description": "Heading in the result"},
    },
    "required": ["fn"],
}


def _list_of(items: dict[str, Any], description: str) -> WithJsonSchema:
    return WithJsonSchema({"type": "array", "items": items, "description": description})


_Listed: TypeAlias = Annotated[list[Any], BeforeValidator(listed)]
Where: TypeAlias = Annotated[_Listed, _list_of(_FILTER, "All must hold. in and between take a list")]
GroupBy: TypeAlias = Annotated[_Listed, _list_of(_TEXT, "Columns; for dates also day(column), week(), month(), year()")]
Measures: TypeAlias = Annotated[_Listed, _list_of(_MEASURE, "Computed for each group, or for all rows")]
Select: TypeAlias = Annotated[_Listed, _list_of(_TEXT, "Columns to keep")]
OrderBy: TypeAlias = Annotated[_Listed, _list_of(_TEXT, 'Columns or measures, such as "sum(price) desc"')]
