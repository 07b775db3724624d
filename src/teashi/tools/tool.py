"""The one Tool type. Functions, MCP tools, HTTP endpoints and agents all become one."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, Protocol, runtime_checkable

from typing_extensions import ParamSpec, TypeVar

from teashi.core.lineage import UNKNOWN, Lineage
from teashi.core.model import ToolKind, ToolSpec
from teashi.errors import ConfigError
from teashi.tools.approval import Approvers, Predicate, check_approvers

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
        approval: Whether a person must approve each call, or a predicate on the arguments and the Context.
        approvers: On a server, the callers who decide on it, or a function of the Context that names them.
        timeout: Seconds, in place of the agent's `tool_timeout`.
        idempotent: Whether a call cut short by a crash may be repeated unasked. By default, unless it needs approval.
    """

    name: str
    description: str
    parameters: dict[str, Any] = field(repr=False)
    call: Callable[[dict[str, Any], "Context[Any]"], Awaitable[Any]] = field(repr=False)
    _: KW_ONLY
    examples: Mapping[str, Mapping[str, Any]] = field(default_factory=dict, repr=False)
    approval: bool | Callable[..., Any] = False
    approvers: Approvers | None = None
    timeout: float | None = None
    idempotent: bool | None = None
    kind: ToolKind = field(default="function", repr=False)
    lineage: Lineage = field(default=UNKNOWN, repr=False)
    validator: Callable[[dict[str, Any]], dict[str, Any]] | None = field(default=None, repr=False)
    function: Callable[P, R] | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        if self.timeout is not None and not (isinstance(self.timeout, int | float) and self.timeout > 0):
            raise ConfigError(f"The timeout of {self.name} must be a number of seconds above 0.")
        _ = self.predicate
        if self.approvers is not None:
            check_approvers(self.approvers, self.name)
            vars(self).update(approval=self.approval or True)
        if self.function is not None:  # so that `help` and `inspect` still show the function
            vars(self).update(__name__=self.name, __doc__=self.function.__doc__, __wrapped__=self.function)

    @cached_property
    def predicate(self) -> Predicate | None:
        known = self.parameters.get("properties", {})
        return Predicate.of(self.approval, self.name, known) if callable(self.approval) else None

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


@runtime_checkable
class LiveSource(ToolSource, Protocol):
    """A source with advice on using its tools, and whose tools may change when one is called."""

    def guidance(self, found: Any) -> Sequence[str]:
        """Paragraphs for the system prompt."""
        ...

    def may_change(self, found: Any) -> bool: ...
