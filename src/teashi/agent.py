"""An agent's settings, and the three ways to run it."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterable, Iterator, Mapping, Sequence, Set
from contextlib import aclosing
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, TypeAlias

from teashi.core.journal import Journal
from teashi.core.model import Model
from teashi.core.result import OutputT, Result
from teashi.errors import ConfigError, DataError
from teashi.models.direct import Direct
from teashi.models.resolve import resolve_model
from teashi.run.delegation import local_tool
from teashi.run.hooks import ProposedCall, check_hook
from teashi.run.loop import run_turn
from teashi.run.output import OutputType
from teashi.run.settings import Settings
from teashi.run.streaming import stream_turn
from teashi.run.turn import Attachment, Turn
from teashi.tools.context import Context
from teashi.tools.function import tool
from teashi.tools.tool import Tool, ToolSource

if TYPE_CHECKING:
    from teashi.events import Event

ToolLike: TypeAlias = "Tool | ToolSource | Agent[Any] | Callable[..., Any]"


@dataclass(frozen=True, kw_only=True, eq=False)
class Agent(Generic[OutputT]):
    """Immutable, so one agent can serve any number of runs at once. `dataclasses.replace` makes a variant.

    Attributes:
        description: What the agent is for, as a planner reads it.
        instructions: Text, or a function of the Context that is called once a turn.
        examples: Requests that it handles, for a planner and the agent's card.
        model: A Model, a string such as "ollama:qwen3", or a list to fall back through. By default, TEASHI_MODEL.
        tools: Functions, Tools, other Agents, RemoteAgents and MCP servers.
        output: A type that the answer must be an instance of, or a JSON Schema.
        tool_choice: "auto", "none", or, for the first step only, "required" or a tool's name.
        max_steps: Model calls in one turn. A person's answer starts another.
        token_limit: Tokens for one request, those of workers included.
        tool_timeout: Seconds for a tool that sets no timeout of its own. Workers are not held to it.
        check_numbers: Whether each number in the answer must have a source.
        fallback: The worker, or its name, that gets the request when the model picks no tool.
        relay: Whether a lone worker's answer is passed on without another model call.
        sql: Whether the model may write SQL over the data. If not, it is offered `query` and `join`.
        before_run: Called before any model call. Raising Refused fails the run with that reason.
        before_call: Called before a call is approved or run. Raising ToolError stops the call and tells the model.
        after_call: Called with what a tool returned. What it returns, unless None, is shown and stored instead.
        after_run: Called with a completed Result. Raising Refused withholds it. With this hook, no drafts stream.
    """

    name: str = "agent"
    description: str = ""
    instructions: str | Callable[[Context[Any]], str | Awaitable[str]] = ""
    examples: Sequence[str] = ()
    model: Model | str | Sequence[Model | str] | None = None
    tools: Sequence[ToolLike] = ()
    output: type[OutputT] | dict[str, Any] | None = None
    tool_choice: str = "auto"
    max_steps: int = 50
    token_limit: int | None = None
    tool_timeout: float | None = 300
    check_numbers: bool = True
    fallback: "Agent[Any] | ToolSource | str | None" = None
    relay: bool = False
    sql: bool = True
    before_run: Callable[[Context[Any]], Any] | None = None
    before_call: Callable[[ProposedCall, Context[Any]], Any] | None = None
    after_call: Callable[[ProposedCall, Any, Context[Any]], Any] | None = None
    after_run: Callable[[Result[Any], Context[Any]], Any] | None = None
    members: tuple[Tool | ToolSource, ...] = field(init=False, repr=False)
    """`tools` and the fallback, each as a Tool or a source of them."""

    def __post_init__(self) -> None:
        if isinstance(self.tools, str) or not isinstance(self.tools, Iterable):
            raise ConfigError(f"The tools of {self.name} must be a list.")
        if not isinstance(self.instructions, str):
            check_hook("instructions", self.instructions)
        for hook in ("before_run", "before_call", "after_call", "after_run"):
            if (function := getattr(self, hook)) is not None:
                check_hook(hook, function)
        for setting in ("name", "description", "tool_choice"):
            if not isinstance(text := getattr(self, setting), str):
                raise ConfigError(f"{setting} of an agent must be text, not {type(text).__name__}.")
        if isinstance(self.examples, str):
            raise ConfigError(f"The examples of {self.name} must be a list.")
        if not isinstance(self.max_steps, int) or self.max_steps < 1:
            raise ConfigError(f"max_steps of {self.name} must be a whole number, 1 or more.")
        if self.tool_timeout is not None and not self.tool_timeout > 0:
            raise ConfigError(f"tool_timeout of {self.name} must be above 0, or None for no limit.")
        if self.tool_choice == "required" and not (self.tools or self.fallback):
            raise ConfigError(f'tool_choice of {self.name} is "required", but it has no tools.')
        given = list(self.tools)
        object.__setattr__(self, "tools", tuple(given))
        if self.fallback is not None and not isinstance(self.fallback, str) and self.fallback not in given:
            given.append(self.fallback)
        object.__setattr__(self, "members", tuple(map(_member, given)))
        names = [member.name for member in self.members if isinstance(member, Tool)]
        if len(set(names)) < len(names):
            twice = next(name for name in names if names.count(name) > 1)
            raise ConfigError(f"{self.name} has two tools or workers named {twice!r}. Give each a name of its own.")

    @cached_property
    def resolved_model(self) -> Model:
        return resolve_model(self.model)

    @cached_property
    def output_type(self) -> OutputType | None:
        return None if self.output in (None, str) else OutputType(self.output)

    @cached_property
    def settings(self) -> Settings:
        """What the loop reads."""
        return Settings(
            name=self.name,
            instructions=self.instructions,
            model=self.resolved_model,
            members=self.members,
            fallback=self.fallback.name if isinstance(self.fallback, Agent) else self.fallback,
            output_type=self.output_type,
            tool_choice=self.tool_choice,
            max_steps=self.max_steps,
            token_limit=self.token_limit,
            tool_timeout=self.tool_timeout,
            check_numbers=self.check_numbers,
            relay=self.relay,
            sql=self.sql,
            before_run=self.before_run,
            before_call=self.before_call,
            after_call=self.after_call,
            after_run=self.after_run,
        )

    async def run(
        self,
        prompt: str = "",
        *,
        files: Sequence[Attachment] = (),
        deps: Any = None,
        after: Result[Any] | None = None,
        answers: Mapping[str, bool | str] | None = None,
    ) -> Result[OutputT]:
        """Answer one request.

        Args:
            files: Paths, Files, Tables or data frames. The model sees only their names and previews.
            deps: Anything that tools should get as `Context.deps`.
            after: An earlier Result, to go on with its conversation. If it failed, an empty prompt tries it again.
            answers: For each `id` in `after.pending`, True or False for an approval, or text for a question.
                When only one is pending, `prompt` can be the answer instead: "approve", "deny", or the text.
        """
        return await run_turn(self.settings, _turn(prompt, files, after, answers, deps), Journal())

    def run_sync(
        self,
        prompt: str = "",
        *,
        files: Sequence[Attachment] = (),
        deps: Any = None,
        after: Result[Any] | None = None,
        answers: Mapping[str, bool | str] | None = None,
    ) -> Result[OutputT]:
        """`run`, for code that is not async."""
        try:
            asyncio.get_running_loop()
        except RuntimeError:
            pass
        else:
            raise ConfigError("An event loop is already running, as in a notebook. Use `await agent.run(...)` here.")
        return asyncio.run(self.run(prompt, files=files, deps=deps, after=after, answers=answers))

    async def stream(
        self,
        prompt: str = "",
        *,
        files: Sequence[Attachment] = (),
        deps: Any = None,
        after: Result[Any] | None = None,
        answers: Mapping[str, bool | str] | None = None,
    ) -> AsyncGenerator["Event | Result[OutputT]", None]:
        """`run`, yielding events as they happen and the Result last. Closing the generator cancels the run."""
        async with aclosing(stream_turn(self.settings, _turn(prompt, files, after, answers, deps))) as events:
            async for event in events:
                yield event


def as_agent(target: ToolLike) -> Agent[Any]:
    """An agent with no model, which hands each message to one function or remote agent and returns what comes back."""
    if isinstance(target, Agent):
        return target
    member = _member(target)
    if not isinstance(member, Tool):
        return Agent(name="teashi", model=Direct(), tools=[member], check_numbers=False)
    return Agent(
        name=member.name,
        description=member.description,
        examples=list(member.examples),
        model=Direct(),
        tools=[member],
        check_numbers=False,
    )


def _turn(prompt: Any, files: Any, after: Any, answers: Any, deps: Any) -> Turn:
    if not isinstance(prompt, str):
        raise DataError(f"The prompt must be text, not {type(prompt).__name__}. Send data as files=[...].")
    if after is not None and not isinstance(after, Result):
        raise DataError(f"after must be a Result, not {type(after).__name__}. Result.from_json reads a stored one.")
    if not isinstance(files, list | tuple):
        files = () if files is None else [*files] if isinstance(files, Iterator | Set) else [files]
    return Turn(prompt, files, after, answers or {}, deps)


def _member(item: ToolLike) -> Tool | ToolSource:
    if isinstance(item, Agent):
        return local_tool(item.name, item.description, item.examples, lambda: item.settings)
    if isinstance(item, Tool | ToolSource):
        return item
    if callable(item):
        return tool(item)
    hint = " Put * before a list of tools." if isinstance(item, list | tuple) else ""
    raise ConfigError(f"A {type(item).__name__} cannot be a tool. Use a function, a Tool or an agent.{hint}")
