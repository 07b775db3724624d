"""Tools from typed functions: the schema comes from the signature and the docstring."""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, ParamSpec, TypedDict, TypeVar, Unpack, overload

from pydantic_core import ValidationError, to_json, to_jsonable_python

from teashi.errors import ConfigError, ToolError
from teashi.plumbing.hints import bare, names_seen_by, resolve
from teashi.plumbing.threads import in_thread
from teashi.tools.arguments import describe_faults, json_types
from teashi.tools.context import Context, Scope
from teashi.tools.parameters import ShownParameter, by_core, by_pydantic
from teashi.tools.tool import Tool
from teashi.tools.value_parameters import ValueParameter

P = ParamSpec("P")
R = TypeVar("R")
# A Context is known by its name alone, since the type of its deps is often imported for the type checker only.
_CONTEXT = re.compile(r"(?:teashi\.)?Context(?:\[.*\])?")
_NUMBER = {"integer", "number"}


class _Options(TypedDict, total=False):
    name: str | None
    description: str | None
    examples: Mapping[str, Mapping[str, Any]] | None
    approval: bool | Callable[..., Any]
    approvers: Sequence[str] | Callable[..., Any] | None
    timeout: float | None
    idempotent: bool | None


@overload
def tool(function: Callable[P, R], /, **options: Unpack[_Options]) -> Tool[P, R]: ...
@overload
def tool(**options: Unpack[_Options]) -> Callable[[Callable[P, R]], Tool[P, R]]: ...
def tool(function: Callable[..., Any] | None = None, /, **options: Any) -> Any:
    """Make a Tool from a typed function, sync or async. It stays callable. See Tool for the options.

    A parameter of type Context is hidden from the model. One of type Table, Document or File is given the value that
    the model names, or the only one there is. A list of them takes several, by default those that the user sent last.
    """
    if function is None:
        return partial(tool, **options)
    if not callable(function):
        raise ConfigError(f'tool takes a function, not a {type(function).__name__}. To name one: @tool(name="...").')
    return replace(function, **options) if isinstance(function, Tool) else _from_function(function, **options)


def _from_function(
    function: Callable[..., Any],
    *,
    name: str | None = None,
    description: str | None = None,
    examples: Mapping[str, Mapping[str, Any]] | None = None,
    approval: bool | Callable[..., Any] = False,
    approvers: Sequence[str] | Callable[..., Any] | None = None,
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
        approvers=approvers,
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
        inner = function.func if isinstance(function, partial) else function
        self.name: str = getattr(inner, "__name__", type(inner).__name__)
        self.description, notes = _read_docstring(inner)
        self._function = function
        self._is_coroutine = inspect.iscoroutinefunction(function)
        self._contexts: list[str] = []
        self._values: dict[str, ValueParameter] = {}
        seen = names_seen_by(function)
        try:
            shown = [found for each in self._parameters() if (found := self._shown(each, notes.get(each.name), seen))]
            self.schema, self._from_json = by_core(shown) or by_pydantic(self.name, shown, seen)
        except NameError as error:
            raise ConfigError(
                f"Cannot read the types of {self.name}: {str(error).splitlines()[0]}. Define or import it at the top "
                "level of the module, outside `if TYPE_CHECKING`."
            ) from None
        properties = self.schema["properties"]
        for name, taken in self._values.items():
            # Guided mode knows a value parameter by this, and fills it in itself.
            properties[name].get("items", properties[name])["format"] = taken.wanted.lower()
            del properties[name]["default"]
        self._numbers = [
            name for name, schema in properties.items() if (t := json_types(schema)) & _NUMBER and "boolean" not in t
        ]

    def _parameters(self) -> list[inspect.Parameter]:
        try:
            parameters = list(inspect.signature(self._function).parameters.values())
        except ValueError:
            raise ConfigError(f"{self.name} has no signature. Call it from a typed function of your own.") from None
        if parameters and parameters[0].name in ("self", "cls") and parameters[0].annotation is parameters[0].empty:
            raise ConfigError(f"{self.name} is a method. Make the tool from an instance: tool(shop.{self.name}).")
        if any(p.kind in (p.VAR_POSITIONAL, p.VAR_KEYWORD, p.POSITIONAL_ONLY) for p in parameters):
            raise ConfigError(
                f"{self.name} takes *args, **kwargs or positional-only parameters. Name each parameter; "
                "a decorator needs functools.wraps."
            )
        # What a partial has bound, such as a key, is not the model's to see or change.
        bound = self._function.keywords if isinstance(self._function, partial) else {}
        return [parameter for parameter in parameters if parameter.name not in bound]

    def _shown(self, parameter: inspect.Parameter, note: str | None, seen: dict[str, Any]) -> ShownParameter | None:
        """The parameter as the model sees it, or None if the model is not to see it."""
        name, hint, default = parameter.name, parameter.annotation, parameter.default
        try:
            hint = Any if hint is parameter.empty else resolve(hint, seen)
        except NameError:
            if not _CONTEXT.fullmatch(str(hint).replace("teashi.tools.context.", "")):
                raise
            hint = Context
        if bare(hint) is Context:
            self._contexts.append(name)
            return None
        note = next((item for item in getattr(hint, "__metadata__", ()) if isinstance(item, str)), note)
        if taken := ValueParameter.of(hint, optional=default is None):
            self._values[name] = taken
            hint, default = (list[str], []) if taken.many else (str, "")
            note = f"{note or ''} {taken.note}".strip()
        return ShownParameter(name, hint, default, note)

    def validate(self, arguments: dict[str, Any]) -> dict[str, Any]:
        for name in self._numbers:
            if type(arguments.get(name)) is bool:  # which pydantic would take for 1 or 0
                raise ToolError(f"{name}: Input should be a number")
        try:
            return self._from_json(to_json(arguments))
        except ValidationError as error:
            raise ToolError(describe_faults(error)) from None

    async def call(self, arguments: dict[str, Any], context: Context[Any]) -> Any:
        if self._contexts:
            arguments = arguments | dict.fromkeys(self._contexts, context)
        if self._values:
            arguments = arguments | await in_thread(partial(self._load, arguments, context.scope))
        if self._is_coroutine:
            result = await self._function(**arguments)
        elif inspect.isasyncgenfunction(self._function):
            result = self._function(**arguments)
        elif inspect.isawaitable(result := await in_thread(partial(self._drain, arguments))):
            result = await result
        return [item async for item in result] if inspect.isasyncgen(result) else result

    def _drain(self, arguments: dict[str, Any]) -> Any:
        """A generator's work is part of the call, and so under its timeout."""
        result = self._function(**arguments)
        return list(result) if inspect.isgenerator(result) else result

    def _load(self, arguments: dict[str, Any], scope: Scope) -> dict[str, Any]:
        return {name: parameter.load(arguments[name], scope) for name, parameter in self._values.items()}


def _read_docstring(function: Callable[..., Any]) -> tuple[str, dict[str, str]]:
    """The description, and each parameter's, in Google, NumPy or Sphinx style."""
    text = inspect.getdoc(function) or ""
    if inspect.isfunction(method := type(function).__call__) and method.__doc__:
        text = inspect.cleandoc(method.__doc__)
    if "\n" not in text:
        return text, {}
    from docstring_parser import parse

    parsed = parse(text)
    notes = {parameter.arg_name: parameter.description for parameter in parsed.params if parameter.description}
    description = (parsed.description or "").strip()
    if parsed.returns and parsed.returns.description:
        description += f"\nReturns: {parsed.returns.description}"
    return description, notes
