"""The one Tool type. Functions, MCP tools, HTTP endpoints and agents all become one."""

import inspect
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from difflib import get_close_matches
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, Protocol, runtime_checkable

from typing_extensions import ParamSpec, TypeVar

from teashi.core.lineage import UNKNOWN, Lineage
from teashi.core.model import ToolKind, ToolSpec
from teashi.errors import ConfigError

if TYPE_CHECKING:
    from teashi.tools.context import Context

P = ParamSpec("P", default=...)
R = TypeVar("R", default=Any)


@dataclass(frozen=True, eq=False)
class Tool(Generic[P, R]):
    """Something that a model can call. `@tool` makes one from a function; build one directly from a JSON Schema.

    Attributes:
        parameters: The JSON Schema of the arguments. They are validated against it before anything runs.
        call: Does the work, given the arguments and the Context.
        examples: Requests, each with the arguments that answer it.
        approval: Whether a person must approve each call, or a predicate on the arguments.
        timeout: Seconds, in place of the agent's `tool_timeout`.
        idempotent: Whether a call cut short by a crash may be repeated unasked. By default, unless it needs approval.
    """

    name: str
    description: str
    parameters: dict[str, Any] = field(repr=False)
    call: Callable[[dict[str, Any], "Context[Any]"], Awaitable[Any]] = field(repr=False)
    _: KW_ONLY
    examples: Mapping[str, Mapping[str, Any]] = field(default_factory=dict, repr=False)
    approval: bool | Callable[..., bool] = False
    timeout: float | None = None
    idempotent: bool | None = None
    kind: ToolKind = field(default="function", repr=False)
    lineage: Lineage = field(default=UNKNOWN, repr=False)
    validator: Callable[[dict[str, Any]], dict[str, Any]] | None = field(default=None, repr=False)
    function: Callable[P, R] | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        if self.timeout is not None and not (isinstance(self.timeout, int | float) and self.timeout > 0):
            raise ConfigError(f"The timeout of {self.name} must be a number of seconds above 0.")
        if callable(self.approval):
            _ = self._predicate_takes
        if self.function is not None:  # so that `help` and `inspect` still show the function
            vars(self).update(__name__=self.name, __doc__=self.function.__doc__, __wrapped__=self.function)

    @cached_property
    def _predicate_takes(self) -> frozenset[str] | None:
        """The names that `approval` takes ("**" for all), or None for one dict. A slip here could skip an approval."""
        assert callable(self.approval)
        if inspect.iscoroutinefunction(self.approval):
            raise ConfigError(f"The approval predicate of {self.name} must not be async.")
        try:
            parameters = inspect.signature(self.approval).parameters.values()
        except ValueError:  # such as operator.itemgetter("force")
            return None
        known = self.parameters.get("properties", {})
        names = {"**" if p.kind is p.VAR_KEYWORD else p.name for p in parameters if p.kind is not p.VAR_POSITIONAL}
        unknown = [p.name for p in parameters if p.default is p.empty and p.name in names - known.keys()]
        if parameters and not names:
            return None
        if not unknown:
            return frozenset(names & {"**", *known})
        misspelt = unknown[0] not in ("args", "arguments") and get_close_matches(unknown[0], known, cutoff=0.8)
        if misspelt or len(unknown) > 1 or names & known.keys():
            raise ConfigError(
                f"The approval predicate of {self.name} takes {unknown[0]!r}, but the tool's arguments are: "
                f"{', '.join(known) or 'none'}. Take some of those, or one dict named `arguments`."
            )
        return None

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> R:
        if self.function is None:
            raise TypeError(f"The tool {self.name} was not made from a function, so only an agent can call it.")
        return self.function(*args, **kwargs)

    @cached_property
    def spec(self) -> ToolSpec:
        # OpenAI refuses the whole request if one object schema has no `properties`.
        parameters = {"type": "object", "properties": {}, **self.parameters}
        return ToolSpec(self.name, self.description, parameters, self.examples, self.kind)


@runtime_checkable
class ToolSource(Protocol):
    """Tools that must be asked for: a remote agent's card, an MCP server's list."""

    async def discover(self) -> Any:
        """Fetch the description, as JSON without secrets. Raise a TeashiError that names the source if it is down."""
        ...

    def bind(self, found: Any) -> Sequence[Tool]:
        """Make tools from what `discover` gave, now or before a restart."""
        ...
