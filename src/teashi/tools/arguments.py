"""Validating a model's arguments."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import deepcopy
from decimal import Decimal
from functools import cache
from typing import Any
from weakref import WeakKeyDictionary

from pydantic_core import ValidationError, from_json

from teashi.errors import ToolError
from teashi.tools.tool import Tool

_FAULTS_SHOWN = 8
_NEGLIGIBLE = Decimal("1e-9")
_validators: WeakKeyDictionary[Tool, Callable[[dict[str, Any]], dict[str, Any]]] = WeakKeyDictionary()


def validate(tool: Tool, arguments: dict[str, Any]) -> dict[str, Any]:
    """The arguments as the tool takes them. Raises a ToolError that tells the model what to change."""
    validator = tool.validator or _validators.get(tool) or _validators.setdefault(tool, by_schema(tool.parameters))
    try:
        try:
            return validator(arguments)
        except ToolError:
            if (mended := _mend(arguments, tool.parameters)) == arguments:
                raise
        return validator(mended)
    except ToolError:
        raise
    except Exception as error:  # pydantic lets through all but a ValueError from an author's own validators
        raise ToolError(f"{type(error).__name__}: {error}") from None


def is_finite(item: Any) -> bool:
    """Whether it holds no NaN or infinity, which JSON would show to a person as null."""
    if isinstance(item, float):
        return math.isfinite(item)
    if isinstance(item, dict):
        return all(map(is_finite, item.values()))
    if isinstance(item, list | tuple | set | frozenset):
        return all(map(is_finite, item))
    names = getattr(type(item), "__pydantic_fields__", None) or getattr(type(item), "__dataclass_fields__", ())
    return all(is_finite(getattr(item, name, None)) for name in names)


def describe_faults(error: ValidationError) -> str:
    return _join([(fault["loc"], fault["msg"]) for fault in error.errors(include_url=False)])


def _join(faults: list[tuple[Any, str]]) -> str:
    lines = (f"{'.'.join(map(str, path))}: {text}" if path else text for path, text in faults[:_FAULTS_SHOWN])
    return "; ".join(line[:400] for line in lines)


def by_schema(schema: dict[str, Any]) -> Callable[[dict[str, Any]], dict[str, Any]]:
    from jsonschema import Draft202012Validator, validators
    from referencing import Registry

    # An empty registry, so that a foreign schema's `$ref` is never fetched.
    checker = _exact(validators.validator_for(schema, Draft202012Validator))(schema, registry=Registry())

    def check(arguments: dict[str, Any]) -> dict[str, Any]:
        try:
            faults = [(error.absolute_path, error.message) for error in checker.iter_errors(arguments)]
        except Exception as error:  # the schema is a third party's, and can be wrong in any way
            raise ToolError(f"The tool's own schema is faulty: {str(error)[:200]}") from None
        if faults:
            raise ToolError(_join(faults))
        return deepcopy(arguments)  # the tool may change its own, but not the transcript's

    return check


@cache
def _exact(dialect: Any) -> Any:
    """jsonschema divides floats, and so finds that 19.99 is no multiple of 0.01."""
    from fractions import Fraction

    from jsonschema import ValidationError, validators

    def multiple_of(validator: Any, step: Any, given: Any, schema: Any) -> Iterator[Exception]:
        if validator.is_type(given, "number") and Fraction(str(given)) % Fraction(str(step)):
            yield ValidationError(f"{given} is not a multiple of {step}")

    return validators.extend(dialect, {"multipleOf": multiple_of})  # type: ignore[no-untyped-call]


def _mend(arguments: dict[str, Any], schema: dict[str, Any]) -> dict[str, Any]:
    """Undo lossless habits of small models: JSON inside a string, an id as a number, and null for "not given"."""
    mended = {}
    for name, value in arguments.items():
        types = json_types(schema.get("properties", {}).get(name))
        if value is None and types and "null" not in types and name not in schema.get("required", ()):
            continue
        if isinstance(value, str) and types and "string" not in types:
            with suppress(ValueError, ArithmeticError):
                value = _read(value)
        elif type(value) is int and "string" in types and not types & {"integer", "number"}:
            value = str(value)
        mended[name] = value
    return mended


def _read(text: str) -> Any:
    value = from_json(text, allow_inf_nan=False)
    # A float may drop the far digits of a coordinate, but not the last ones of an amount.
    if isinstance(value, float) and not abs(Decimal(text) - Decimal(repr(value))) < _NEGLIGIBLE:
        raise ValueError(text)
    return value


def json_types(schema: Any) -> set[str]:
    if not isinstance(schema, dict):
        return set()
    own = schema.get("type", ())
    branches = [*schema.get("anyOf", ()), *schema.get("oneOf", ())]
    return ({own} if isinstance(own, str) else set(own)).union(*map(json_types, branches))
