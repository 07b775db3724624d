"""The seam for durability: every model call, tool call and tool discovery is a keyed step."""

import os
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from teashi.errors import TeashiError

T = TypeVar("T")


class JournalError(TeashiError):
    """The journal cannot go on. Unlike a tool's own failure, this ends the run however deep it is raised."""


class Interrupted(JournalError):
    """A step that is unsafe to repeat had started, and not finished, when its process died."""


class Diverged(JournalError):
    """A replayed step is not the one that was stored, so the agent has changed since."""


class Journal:
    """Runs each step and remembers nothing. A durable journal overrides `step`; resuming is then replaying the run."""

    suspended = False
    """Set before cancelling a run that will be resumed, so that its delegations are left running."""

    def __init__(self, run_id: str | None = None) -> None:
        self.run_id = run_id or os.urandom(16).hex()

    async def step(
        self, key: str, fn: Callable[[], Awaitable[T]], shape: type[T], *, about: Any = None, once: bool = False
    ) -> T:
        """Return what `fn` gives, or what it gave when this run last reached `key`.

        Args:
            key: A path such as `m0` or `m0.2/send`, so that concurrent and nested steps replay in any order.
            fn: The work. If it raises, nothing is stored.
            shape: The type of the result, for `codec`.
            about: JSON that identifies the work. Raises Diverged if it differs from the stored step's.
            once: The work is unsafe to repeat. Raises Interrupted if it was begun before and did not finish.
        """
        return await fn()
