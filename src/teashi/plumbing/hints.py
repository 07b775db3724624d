"""Type hints as people write them, made into types that pydantic takes."""

import inspect
import operator
import sys
import types
import typing
from collections.abc import Callable
from functools import partial, reduce
from typing import Annotated, Any

import typing_extensions

_UNIONS = (typing.Union, types.UnionType)


def names_seen_by(function: Callable[..., Any]) -> dict[str, Any]:
    """Its module's names, and the locals of that module's running functions, where a postponed hint's type may be."""
    function = inspect.unwrap(function)
    while isinstance(function, partial):
        function = inspect.unwrap(function.func)
    module = sys.modules.get(getattr(function, "__module__", ""))
    names = getattr(function, "__globals__", None) or getattr(type(function).__call__, "__globals__", None)
    names = names or getattr(module, "__dict__", {})
    inner: dict[str, Any] = {}
    frame = inspect.currentframe()
    while frame:
        if frame.f_globals is names:
            inner = {**frame.f_locals, **inner}
        frame = frame.f_back
    owner = getattr(function, "__self__", function)
    return {**names, **inner, **{k: v for k, v in vars(type(owner)).items() if isinstance(v, type)}}


def resolve(hint: Any, names: dict[str, Any]) -> Any:
    """With every quoted or postponed part evaluated. Raises NameError."""
    holder = types.SimpleNamespace(__annotations__={"hint": hint})
    return typing.get_type_hints(holder, names, {}, include_extras=True)["hint"]


def unwrapped(hint: Any) -> Any:
    """`list[Table]` for `Annotated[list[Table], ...] | None`, and so on."""
    origin = typing.get_origin(hint)
    if origin in _UNIONS:
        members = [member for member in typing.get_args(hint) if member is not type(None)]
        return unwrapped(members[0]) if len(members) == 1 else hint
    return unwrapped(typing.get_args(hint)[0]) if origin is Annotated else hint


def bare(hint: Any) -> Any:
    """`Context` for `Context[Deps] | None`, and so on."""
    hint = unwrapped(hint)
    origin = typing.get_origin(hint)
    return hint if origin is None or origin in _UNIONS else origin


def for_pydantic(hint: Any, names: dict[str, Any] | None = None, within: tuple[Any, ...] = ()) -> Any:
    """Before Python 3.12 pydantic refuses `typing.TypedDict`, so each is made anew from typing_extensions'."""
    if sys.version_info >= (3, 12) or hint in within:
        return hint
    if typing.is_typeddict(hint):
        fields: dict[str, Any] = {}
        for name, inner in typing.get_type_hints(hint, localns=names, include_extras=True).items():
            marked = typing.get_origin(inner) in (typing.Required, typing.NotRequired)
            inner = for_pydantic(inner, names, (*within, hint))
            fields[name] = inner if marked or name in hint.__required_keys__ else typing.NotRequired[inner]
        made = typing.cast(Any, typing_extensions.TypedDict)(hint.__name__, fields)
        made.__doc__ = hint.__doc__
        return made
    origin, given = typing.get_origin(hint), typing.get_args(hint)
    parts = tuple(for_pydantic(part, names, within) for part in given)
    if all(map(operator.is_, parts, given)):
        return hint
    return reduce(operator.or_, parts) if origin in _UNIONS else origin[parts if len(parts) > 1 else parts[0]]
