"""Tools from typed functions: the schema comes from the signature and the docstring."""

import inspect
import types
import typing
from collections.abc import Callable, Mapping
from functools import partial
from typing import Annotated, Any, ParamSpec, TypeVar, overload

from pydantic_core import ValidationError, to_json, to_jsonable_python

from teashi.data.values import Values
from teashi.errors import ConfigError, DataError, ToolError
from teashi.threads import in_thread
from teashi.tools.arguments import describe_faults
from teashi.tools.context import Context
from teashi.tools.schema import tidy
from teashi.tools.tool import Tool

P = ParamSpec("P")
R = TypeVar("R")


@overload
def tool(function: Callable[P, R], /) -> Tool[P, R]: ...
@overload
def tool(
    *,
    name: str | None = None,
    description: str | None = None,
    examples: Mapping[str, Mapping[str, Any]] | None = None,
    approval: bool | Callable[..., bool] = False,
    timeout: float | None = None,
    idempotent: bool | None = None,
) -> Callable[[Callable[P, R]], Tool[P, R]]: ...
def tool(function: Callable[..., Any] | None = None, /, **options: Any) -> Any:
    """Make a Tool from a typed function, sync or async. It stays callable. See Tool for the options.

    A parameter of type Context is hidden from the model. One of type Table, Document or File is given the value that
    the model names, or the only one there is.
    """
    return partial(_from_function, **options) if function is None else _from_function(function, **options)


def _from_function(
    function: Callable[..., Any],
    *,
    name: str | None = None,
    description: str | None = None,
    examples: Mapping[str, Mapping[str, Any]] | None = None,
    approval: bool | Callable[..., bool] = False,
    timeout: float | None = None,
    idempotent: bool | None = None,
) -> Tool:
    signature = _Signature(function)
    made: Tool = Tool(
        name or signature.name,
        description or signature.description,
        signature.schema,
        signature.call,
        examples=to_jsonable_python(examples or {}),
        approval=approval,
        timeout=timeout,
        idempotent=idempotent,
        validator=signature.validate,
        function=function,
    )
    for request, arguments in made.examples.items():
        try:
            signature.validate(dict(arguments))
        except ToolError as error:
            raise ConfigError(f"The example {request!r} of {made.name} does not fit its parameters: {error}") from None
    return made


class _Signature:
    def __init__(self, function: Callable[..., Any]) -> None:
        from pydantic import ConfigDict, Field, PydanticUserError, create_model

        inner = function.func if isinstance(function, partial) else function
        self.name: str = getattr(inner, "__name__", type(inner).__name__)
        self.description, notes = _read_docstring(inner)
        self._function = function
        self._is_async = inspect.iscoroutinefunction(function)
        self._contexts: list[str] = []
        self._values: dict[str, tuple[str, bool]] = {}
        fields: dict[str, Any] = {}
        for parameter in self._parameters():
            name, hint, default = parameter.name, parameter.annotation, parameter.default
            hint = Any if hint is parameter.empty else hint
            bare = _bare(hint)
            if bare is Context:
                self._contexts.append(name)
                continue
            if _is_value_type(bare):
                self._values[name] = (bare.__name__, default is None)
                hint, default = str, ""
                notes[name] = f"{notes.get(name, '')} The name of a {bare.__name__.lower()} value, such as v1.".strip()
            # Aliases, because pydantic reserves field names such as `schema` and `_id`.
            field = Field(alias=name, description=notes[name]) if name in notes else Field(alias=name)
            fields[f"p{len(fields)}"] = (Annotated[hint, field], ... if default is parameter.empty else default)
        config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, allow_inf_nan=False)
        try:
            self._model = create_model(self.name, __config__=config, **fields)
            self.schema = tidy(self._model.model_json_schema())
        except PydanticUserError as error:
            raise ConfigError(
                f"A parameter of {self.name} has a type that a model cannot write as JSON. Pass such objects as "
                f"`deps` and take a Context. ({error.message.splitlines()[0][:200]})"
            ) from None
        for name, (wanted, _) in self._values.items():
            # Guided mode knows a value parameter by this, and fills it in itself.
            self.schema["properties"][name]["format"] = wanted.lower()
            del self.schema["properties"][name]["default"]
        self._names = {field: info.alias or field for field, info in self._model.model_fields.items()}

    def _parameters(self) -> list[inspect.Parameter]:
        try:
            parameters = list(inspect.signature(self._function, eval_str=True).parameters.values())
        except NameError as error:
            raise ConfigError(
                f"Cannot read the types of {self.name}: {error} at the top level of its module."
            ) from None
        if parameters and parameters[0].name == "self":
            raise ConfigError(f"{self.name} is a method. Make the tool from an instance: tool(shop.{self.name}).")
        if any(p.kind in (p.VAR_POSITIONAL, p.VAR_KEYWORD, p.POSITIONAL_ONLY) for p in parameters):
            raise ConfigError(f"{self.name} takes *args, **kwargs or positional-only parameters. Name each parameter.")
        # What a partial has bound, such as a key, is not the model's to see or change.
        bound = self._function.keywords if isinstance(self._function, partial) else {}
        return [parameter for parameter in parameters if parameter.name not in bound]

    def validate(self, arguments: dict[str, Any]) -> dict[str, Any]:
        try:
            fields = self._model.__pydantic_validator__.validate_json(to_json(arguments)).__dict__
        except ValidationError as error:
            raise ToolError(describe_faults(error)) from None
        return {name: fields[field] for field, name in self._names.items()}

    async def call(self, arguments: dict[str, Any], context: Context[Any]) -> Any:
        if self._contexts:
            arguments = arguments | dict.fromkeys(self._contexts, context)
        if self._values:
            arguments = arguments | await in_thread(partial(self._load, arguments, context.scope.values))
        if self._is_async:
            return await self._function(**arguments)
        result = await in_thread(partial(self._function, **arguments))
        return await result if inspect.isawaitable(result) else result

    def _load(self, arguments: dict[str, Any], values: Values) -> dict[str, Any]:
        return {
            name: None if optional and not (arguments[name] or values) else _pick(values, arguments[name], wanted)
            for name, (wanted, optional) in self._values.items()
        }


def _pick(values: Values, ref: str, wanted: str) -> Any:
    if wanted == "Table":
        has_table = any(value.kind == "table" for value in values.values())
        return values.pick(ref, ("table",) if has_table and not ref else ("table", "json")).table()
    if wanted == "Document":
        return values.pick(ref, ("json", "text")).content
    files = [name for name, value in values.items() if value.media_type]
    value = values.pick(ref or (files[0] if len(files) == 1 else None))
    if not value.media_type:
        raise DataError(f"{value.name} is not a file.")
    return value.file


def _bare(hint: Any) -> Any:
    """`Context` for `Context[Deps] | None`, and so on."""
    origin = typing.get_origin(hint)
    if origin in (typing.Union, types.UnionType):
        members = [member for member in typing.get_args(hint) if member is not type(None)]
        return _bare(members[0]) if len(members) == 1 else hint
    return _bare(typing.get_args(hint)[0]) if origin is Annotated else origin or hint


def _is_value_type(hint: Any) -> bool:
    # By name, so that a program with no data does not import these classes.
    return getattr(hint, "__module__", "").startswith("teashi.data.") and hint.__name__ in ("Table", "Document", "File")


def _read_docstring(function: Callable[..., Any]) -> tuple[str, dict[str, str]]:
    """The description, and each parameter's, in Google, NumPy or Sphinx style."""
    text = inspect.getdoc(function) or ""
    if "\n" not in text:
        return text, {}
    from docstring_parser import parse

    parsed = parse(text)
    notes = {parameter.arg_name: parameter.description for parameter in parsed.params if parameter.description}
    description = (parsed.description or "").strip()
    if parsed.returns and parsed.returns.description:
        description += f"\nReturns: {parsed.returns.description}"
    return description, notes
