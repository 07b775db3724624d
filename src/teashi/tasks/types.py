"""What the store holds, and the ways in which it refuses a message."""

import time
from dataclasses import dataclass, field
from typing import Literal

from teashi.core.result import Pending, Result
from teashi.data.frame.files import File
from teashi.data.table import Table
from teashi.data.values.value import Value
from teashi.errors import TeashiError
from teashi.tasks.states import ACTIVE, ENDED, State

DAY = 86_400 * 10**6


class WrongState(TeashiError):
    """The task is not in a state that allows this."""


class Busy(TeashiError):
    """The caller has too many unfinished tasks, or has used the day's tokens."""

    def __init__(self, message: str, retry_after: int = 1) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class NotAllowed(TeashiError):
    """This is not the sender's to decide."""


class Unavailable(TeashiError):
    """The database did not answer in time."""


def now() -> int:
    """Microseconds since 1970, the unit of every stored time."""
    return time.time_ns() // 1000


@dataclass(frozen=True, slots=True)
class TaskRecord:
    """A task's row, also called a run. A task has one turn for each message sent to it, numbered from 0."""

    id: str
    owner: str
    context_id: str
    agent: str
    state: State
    turn: int
    title: str
    """The start of the first message."""
    summary: str
    """The start of the answer, or why the task failed."""
    created: int
    updated: int
    caller: str = ""
    """Whose credentials came with the first message."""
    requester: str = ""
    """The person who asked: the caller, or whom a trusted caller acted for."""
    failure: str = ""
    """The kind of failure, for a program to read."""
    failure_status: int = 0
    """The HTTP status with which the model refused, if it did."""
    owed: int = 0
    """1 while the latest turn has no Result, as for a moment after it is canceled."""

    @property
    def active(self) -> bool:
        return self.state in ACTIVE

    @property
    def ended(self) -> bool:
        return self.state in ENDED

    @property
    def stage(self) -> tuple[int, int]:
        """Only ever rises, so of two reports of a task, the one with the higher stage is the newer."""
        return self.turn, 0 if self.active else 2 if self.ended else 1


@dataclass(frozen=True, slots=True)
class Submission:
    """What a caller sent to start a turn."""

    prompt: str
    files: tuple[Value, ...] = ()
    """Made by `storable`."""
    answers: dict[str, bool | str] = field(default_factory=dict)
    depth: int = 0
    trace: dict[str, str] = field(default_factory=dict)
    retry: bool = False
    """Go on with the conversation's latest request, which failed or was canceled, from where it stopped."""
    after: tuple[str, int] | None = None
    """The task and turn to go on from, in the place of the conversation's latest. `("", 0)` starts afresh."""
    history: tuple[tuple[Literal["user", "assistant"], str], ...] = ()
    """Messages that the caller says came after that turn. The model reads them, but they are no source of numbers."""
    briefing: str = ""
    """A front end's system prompt. It is no source of numbers either."""
    unattended: bool = False
    """Nobody can be asked, so every approval is denied."""

    def attachments(self) -> list[File | Table]:
        return [value.file or value.table() for value in self.files]


def storable(attachment: File | Table) -> Value:
    """An attachment as a Value, without parsing it. The run's own Value has the same bytes, so they are stored once."""
    if isinstance(attachment, File):
        return Value("binary", attachment.data, label=attachment.name, media_type=attachment.media_type)
    return Value("table", content=attachment)


@dataclass(frozen=True, slots=True)
class Arrival:
    """A submission, and where it belongs."""

    owner: str
    task_id: str
    context_id: str
    turn: int
    digest: str
    envelope: bytes
    """The message in A2A's form, kept for the task's history. If it is empty, the history shows the submission."""
    submission: Submission
    webhooks: dict[str, bytes] = field(default_factory=dict)
    caller: str = ""
    """Whose credentials came with it, if not the owner's."""
    user: str = ""
    """The person who sent it, if not the owner."""
    by_approver: bool = False
    """The task is someone else's, so it may only decide approvals that name its sender."""

    @property
    def sender(self) -> str:
        return self.user or self.owner


@dataclass(frozen=True, slots=True)
class TurnRecord:
    turn: int
    submission: Submission
    result: Result | None
    """None while the turn runs, and for one that an earlier teashi canceled or failed."""
    created: int
    finished: int | None
    sender: str = ""
    """Who sent it, and so who gave its answers, at the time `created`."""
    envelope: bytes = b""


@dataclass(frozen=True, slots=True)
class Approval:
    pending: Pending
    approved: bool | None = None
    """None until it is decided."""
    decided: int | None = None


@dataclass(frozen=True, slots=True)
class Referral:
    """All that an approver may see of someone else's task."""

    task_id: str
    state: State
    updated: int
    requester: str
    request: str
    approvals: tuple[Approval, ...]
    """Those that wait for this approver, and those that this approver has decided."""

    @property
    def pending(self) -> list[Pending]:
        return [approval.pending for approval in self.approvals if approval.approved is None]


@dataclass(frozen=True, slots=True)
class TaskFailure:
    """Why a turn failed, as its caller may be told."""

    kind: str
    reason: str
    status: int = 0


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A task, with the Result of its latest turn if it has one."""

    run: TaskRecord
    result: Result | None = None


@dataclass(frozen=True, slots=True)
class TaskProgress:
    """News of a running turn, which is not stored."""

    kind: Literal["note", "draft", "discard"]
    text: str = ""
