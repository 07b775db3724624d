"""What the store holds, and the ways in which it refuses a message."""

import time
from dataclasses import dataclass, field
from typing import Literal

from teashi.core.result import Result
from teashi.data.frame.files import File
from teashi.data.table import Table
from teashi.data.values.value import Value
from teashi.errors import TeashiError
from teashi.tasks.states import ACTIVE, ENDED, State


class WrongState(TeashiError):
    """The task is not in a state that allows this."""


class Busy(TeashiError):
    """The caller has too many unfinished tasks."""


def now() -> int:
    """Microseconds since 1970, the unit of every stored time."""
    return time.time_ns() // 1000


@dataclass(frozen=True, slots=True)
class TaskRecord:
    """A task's row. A task has one turn for each message sent to it, numbered from 0."""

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

    @property
    def active(self) -> bool:
        return self.state in ACTIVE

    @property
    def ended(self) -> bool:
        return self.state in ENDED

    @property
    def stage(self) -> tuple[int, int]:
        """Orders reports of one task: it never falls."""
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

    def attachments(self) -> list[File | Table]:
        return [value.file or value.table() for value in self.files]


def storable(attachment: File | Table) -> Value:
    """An attachment, unread, in the form that shares its stored bytes with the value that the run makes of it."""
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
    """The message in its protocol's own form, kept for the task's history."""
    submission: Submission
    webhooks: dict[str, bytes] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class TurnRecord:
    turn: int
    submission: Submission
    result: Result | None
    """None while the turn runs, and if it was canceled or ended by an internal error."""
    created: int
    finished: int | None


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
