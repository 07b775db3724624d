"""A function's parameters as a JSON Schema and a validator.

Importing pydantic takes a fifth of a small agent's start-up, so parameters of everyday types go straight to
pydantic-core, the engine under it. The schema and the validation are the same either way.
"""

import inspect
import types
import typing
from collections.abc import Callable, Sequence
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias

from pydantic_core import CoreConfig, CoreSchema, SchemaValidator, core_schema

from teashi.errors import ConfigError
from teashi.plumbing.hints import for_pydantic
from teashi.tools.schema import tidy

REQUIRED = inspect.Parameter.empty
Compiled: TypeAlias = tuple[dict[str, Any], Callable[[bytes], dict[str, Any]]]
"""The JSON Schema, and a function from JSON to the arguments that raises pydantic's ValidationError."""

_SCALARS: dict[type, tuple[Callable[[], CoreSchema], str]] = {
    str: (core_schema.str_schema, "string"),
    int: (core_schema.int_schema, "integer"),
    float: (core_schema.float_schema, "number"),
    bool: (core_schema.bool_schema, "boolean"),
}


class ShownParameter(NamedTuple):
    """One that the model fills in."""

    name: str
    hint: Any
    default: Any
    note: str | None


def by_core(parameters: Sequence[ShownParameter]) -> Compiled | None:
    """None if some type or default needs pydantic."""
    fields, properties = {}, {}
    for name, hint, default, note in parameters:
        # pydantic orders the keys under these two names in its own way, and recordings hold a digest of the schema.
        if name in ("default", "properties") or (found := _everyday(hint)) is None:
            return None
        core, shown = found
        if default is not REQUIRED:
            if default is not None and type(default) not in _SCALARS:
                return None
            core, shown["default"] = core_schema.with_default_schema(core, default=default), default
        if note:
            shown["description"] = note
        fields[name] = core_schema.typed_dict_field(core, required=default is REQUIRED)
        properties[name] = dict(sorted(shown.items()))  # as pydantic orders them
    schema: dict[str, Any] = {"additionalProperties": False, "properties": properties}
    if required := [parameter.name for parameter in parameters if parameter.default is REQUIRED]:
        schema["required"] = required
    config = CoreConfig(extra_fields_behavior="forbid", coerce_numbers_to_str=True, allow_inf_nan=False)
    validator = SchemaValidator(core_schema.typed_dict_schema(fields, config=config))
    return {**schema, "type": "object"}, validator.validate_json


def _everyday(hint: Any) -> tuple[CoreSchema, dict[str, Any]] | None:
    """The two schemas of a scalar or a choice of texts, or of a list of one, or of one that may be None."""
    if type(hint) is type and hint in _SCALARS:
        make, name = _SCALARS[hint]
        return make(), {"type": name}
    origin, parts = typing.get_origin(hint), typing.get_args(hint)
    if origin is Literal and len(parts) > 1 and all(type(part) is str for part in parts):
        return core_schema.literal_schema(list(parts)), {"enum": list(parts), "type": "string"}
    if origin is list and len(parts) == 1 and (item := _everyday(parts[0])):
        return core_schema.list_schema(item[0]), {"items": item[1], "type": "array"}
    if origin in (typing.Union, types.UnionType) and parts[1:] == (type(None),) and (inner := _everyday(parts[0])):
        return core_schema.nullable_schema(inner[0]), {"anyOf": [inner[1], {"type": "null"}]}
    return None


def by_pydantic(tool: str, parameters: Sequence[ShownParameter], seen: dict[str, Any]) -> Compiled:
    """`seen` has the names that postponed hints may use. Raises NameError for one that it lacks."""
    from pydantic import ConfigDict, PydanticUserError, create_model

    # Fields go by aliases, because pydantic reserves names such as `schema` and `_id`.
    by_field = {f"p{index}": parameter for index, parameter in enumerate(parameters)}
    config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, allow_inf_nan=False, defer_build=True)
    try:
        model = create_model(tool, __config__=config, **{key: _field(each, seen) for key, each in by_field.items()})
        model.model_rebuild(_types_namespace=seen)
        schema = tidy(model.model_json_schema())
    except PydanticUserError as error:
        raise ConfigError(
            f"A parameter of {tool} has a type that a model cannot write as JSON. Take data as a Table, and "
            f"other objects as `deps` through a Context. ({error.message.splitlines()[0][:200]})"
        ) from None

    def validate(data: bytes) -> dict[str, Any]:
        fields = model.__pydantic_validator__.validate_json(data).__dict__
        return {parameter.name: fields[key] for key, parameter in by_field.items()}

    return schema, validate


def _field(parameter: ShownParameter, seen: dict[str, Any]) -> Any:
    from pydantic import Field
    from pydantic.fields import FieldInfo

    name, hint, default, note = parameter
    hint = for_pydantic(hint, seen)
    if isinstance(default, FieldInfo):
        hint, default = Annotated[hint, default], REQUIRED
    described = any(getattr(item, "description", None) for item in getattr(hint, "__metadata__", ()))
    ours: dict[str, Any] = {"description": note} if note and not described else {}
    hint = Annotated[hint, Field(alias=name, **ours)]
    return hint if default is REQUIRED else (hint, default)
