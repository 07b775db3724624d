"""What a tool can know of the run that calls it."""

import hashlib
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic

from typing_extensions import TypeVar

from teashi.core.journal import Journal
from teashi.core.lineage import UNKNOWN, Lineage
from teashi.core.messages import well_formed
from teashi.core.result import Pending, WorkerContext
from teashi.data.frame.files import File
from teashi.data.values.value import Values

if TYPE_CHECKING:
    from teashi.events import Event

DepsT = TypeVar("DepsT", default=Any)
T = TypeVar("T")
Sink = Callable[["Event"], None]


class Pause(BaseException):
    """Raised by a tool that needs a person. It is called again, with `Scope.resumed`, once any of these is answered.

    Not an Exception, so that a tool's own `except Exception` lets it through.
    """

    def __init__(self, pending: Sequence[Pending], state: Any = None) -> None:
        self.pending = tuple(pending)
        self.state = state


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Resumed:
    state: Any
    """The JSON that the tool paused with."""
    pending: tuple[Pending, ...]
    answers: Mapping[str, bool | str]
    """By pending id: a bool for an approval, text for a question. These come from a person, never from a model."""
    attached: tuple[str, ...] = ()
    """Names of the values that came with the answers."""
    decided_by: str | None = None
    """Who gave the answers, on a server that knows its callers."""
    withdrawn: bool = False
    """The request was cancelled, so a worker is only to be told that."""


@dataclass(slots=True)
class Scope:
    """The part of a run that teashi's own tools work with."""

    agent: str = ""
    key: str = ""
    values: Values = field(default_factory=Values)
    attachments: tuple[str, ...] = ()
    """Names of the values that the user sent last."""
    page: int = 2_500
    """Characters that a paged reply may take."""
    depth: int = 0
    """How many delegations lie between the person and this agent."""
    journal: Journal = field(default_factory=Journal)
    sink: Sink | None = None
    resumed: Resumed | None = None
    notices: list[str] = field(default_factory=list)
    """Append what the user should be told, however the call ends."""
    remark: str = ""
    """What the model is told after the result, such as that a list has more pages."""
    lineage: Lineage = UNKNOWN
    """The Tool's own, which a call may make more exact. `read` is filled in from `values.used`."""
    served: bool = False
    """The request came through a server, so approvals are given by its callers and not by the program."""
    worker: WorkerContext | None = None
    """Where this call's worker was left by the last call to it. The call replaces it with where it leaves it."""
    if_cut_short: str = ""
    """What is known to have happened, should the call be cancelled."""
    asked: int = 0
    idempotency_key: str = ""
    """That of the call's first attempt, if it has paused since."""

    @property
    def step_id(self) -> str:
        return hashlib.sha256(f"{self.journal.run_id}/{self.key}".encode()).hexdigest()[:32]

    def emit(self, event: "Event") -> None:
        if self.sink:
            self.sink(event)

    async def step(self, name: str, fn: Callable[[], Awaitable[T]], shape: type[T]) -> T:
        """Journal a part of this call, so that it is not repeated after a crash."""
        return await self.journal.step(f"{self.key}/{name}", fn, shape)


@dataclass(slots=True)
class Context(Generic[DepsT]):
    """Declare a parameter of this type to receive it. The model never sees it.

    Attributes:
        deps: What the program passed to `run` as `deps`.
        message: The user's message, exactly as sent.
        caller: Who sent it, when the agent is served with authentication.
        user: The person behind the request: the caller, or the person for whom a trusted caller acts.
    """

    deps: DepsT
    message: str = ""
    caller: str | None = None
    scope: Scope = field(default_factory=Scope, repr=False)
    user: str | None = None

    @property
    def files(self) -> list[File]:
        """The files and pasted tables that the user sent last, byte for byte."""
        return [file for name in self.scope.attachments if (file := self.scope.values[name].file)]

    @property
    def idempotency_key(self) -> str:
        """The same each time this call is repeated after a crash or a pause, and different for every other call."""
        return self.scope.idempotency_key or self.scope.step_id

    def ask(self, question: str) -> str:
        """Ask the person. The run pauses; once answered, the tool starts again and gets the answer here."""
        scope = self.scope
        answers: list[str] = [*scope.resumed.state, *map(str, scope.resumed.answers.values())] if scope.resumed else []
        scope.asked += 1
        if scope.asked <= len(answers):
            return answers[scope.asked - 1]
        raise Pause([Pending(scope.step_id[:16], "", {}, kind="question", text=well_formed(str(question)))], answers)
