"""What a run reports as it goes. `Agent.stream` yields these, then the Result; `type` tells them apart.

The loop imports these only when someone listens, since defining them is a fair part of start-up.
"""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

if TYPE_CHECKING:
    from teashi.core.model import Reply, Request
    from teashi.core.result import Call

__all__ = [
    "CallFinished",
    "CallStarted",
    "Discard",
    "Draft",
    "Event",
    "ModelFinished",
    "ModelStarted",
    "Notice",
    "Reasoning",
    "Repair",
    "TaskState",
]


@dataclass(frozen=True, slots=True)
class _Event:
    agent: str
    key: str
    """The step: `m0` is the first model call, `m0.1` its second tool call, `m0.1/m0` a step of the agent called."""


@dataclass(frozen=True, slots=True)
class Draft(_Event):
    """More text of the answer, not yet checked. Only the outermost agent's drafts are reported."""

    text: str
    type: Literal["draft"] = "draft"


@dataclass(frozen=True, slots=True)
class Discard(_Event):
    """The draft so far is not the answer; drop it."""

    type: Literal["discard"] = "discard"


@dataclass(frozen=True, slots=True)
class Reasoning(_Event):
    text: str
    type: Literal["reasoning"] = "reasoning"


@dataclass(frozen=True, slots=True)
class ModelStarted(_Event):
    model: str
    request: "Request" = field(repr=False)
    type: Literal["model_started"] = "model_started"


@dataclass(frozen=True, slots=True)
class ModelFinished(_Event):
    reply: "Reply"
    type: Literal["model_finished"] = "model_finished"


@dataclass(frozen=True, slots=True)
class Repair(_Event):
    """A reply was mended, or sent back to the model to correct."""

    text: str
    type: Literal["repair"] = "repair"


@dataclass(frozen=True, slots=True)
class CallStarted(_Event):
    tool: str
    arguments: dict[str, Any]
    worker: bool = False
    type: Literal["call_started"] = "call_started"


@dataclass(frozen=True, slots=True)
class CallFinished(_Event):
    call: "Call"
    type: Literal["call_finished"] = "call_finished"


@dataclass(frozen=True, slots=True)
class TaskState(_Event):
    """A remote worker's task is submitted, working, completed, and so on."""

    worker: str
    state: str
    text: str = ""
    task_id: str = ""
    type: Literal["task_state"] = "task_state"


@dataclass(frozen=True, slots=True)
class Notice(_Event):
    """Something the user should know, such as an unreachable worker. Also kept in `Result.notices`."""

    text: str
    type: Literal["notice"] = "notice"


Event: TypeAlias = (
    Draft
    | Discard
    | Reasoning
    | ModelStarted
    | ModelFinished
    | Repair
    | CallStarted
    | CallFinished
    | TaskState
    | Notice
)
