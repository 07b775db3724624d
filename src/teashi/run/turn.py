"""What a run is given."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeAlias

from teashi.core.result import Result
from teashi.data.frame.files import File
from teashi.data.values.value import Value

if TYPE_CHECKING:
    from teashi.data.table import Table

Attachment: TypeAlias = "str | os.PathLike[str] | File | Table | Value"

MAX_FILES = 100


@dataclass(slots=True, eq=False, repr=False)
class Turn:
    prompt: str = ""
    files: Sequence[Attachment] = ()
    after: Result[Any] | None = None
    answers: Mapping[str, bool | str] = field(default_factory=dict)
    deps: Any = None
    caller: str | None = None
    depth: int = 0
    prefix: str = ""
    """The key of the call that started this run, when that call's journal is shared."""
    user: str | None = None
    """The person who asked, if not `caller`."""
    served: bool = False
    """It came through a server. Only a call's approvers may then decide on it, as `decided_by`."""
    decided_by: str | None = None
    unattended: bool = False
    """Nobody can be asked, so every approval is denied and the model goes on without that call."""
    on_stop: Callable[[Result[Any]], None] | None = None
    """Gets the conversation so far if the run ends by an exception or is cancelled, once its message was taken."""
