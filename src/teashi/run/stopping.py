"""How a turn that is cut short stays in its conversation, with its files and the calls that it finished."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

from teashi.core.budget import Budget
from teashi.core.journal import Diverged, Journal
from teashi.core.result import Result
from teashi.errors import ContextTooLong, DataError, ModelError
from teashi.plumbing.redact import mask
from teashi.run.current import CurrentRun
from teashi.run.settings import Settings
from teashi.run.starting import take_message
from teashi.run.transcript import Transcript
from teashi.run.turn import Turn
from teashi.tools.agents import TooDeep

UNANSWERED = "could not be reached, or refused the request."
CANCELED = "The request was cancelled."
_CAUSES = {
    "authentication": "Its credentials were refused",
    "quota": "Its quota or credit is used up",
    "rate_limit": "Its rate limit was reached",
    "timeout": "It timed out",
    "unreachable": "No connection could be made or kept",
    "context": "The request does not fit its context",
    "server": "Its server failed",
    "request": "Its server refused the request",
}
_logger = logging.getLogger("teashi")


def stopped_by(error: BaseException, run: CurrentRun) -> Result[Any] | None:
    """The Result that this error ends the run with, or None if it must be raised on."""
    transcript, is_worker = run.transcript, bool(run.turn.prefix)
    if isinstance(error, ModelError):
        problem = describe_model_failure(run.settings.name, error)
        if is_worker:
            # Its planner goes on, as with a remote worker that is down. The details are for the log alone.
            _logger.warning("The model of %s failed: %s", run.settings.name, mask(str(error)))
            transcript.tell([problem])
            return transcript.failed(problem, _kind(error))
        result = error.result = transcript.failed(problem, _kind(error))
    elif isinstance(error, TooDeep) and run.turn.depth <= 1:
        # Deeper runs pass the error up. It stops here, so that the outermost model gets a failed call and can go on.
        return transcript.failed(str(error), "cycle")
    elif isinstance(error, Diverged) and not is_worker:
        return transcript.failed(str(error), "cycle" if isinstance(error, TooDeep) else "internal")
    elif not run.turn.on_stop or not transcript.started:
        return None
    elif isinstance(error, asyncio.CancelledError | KeyboardInterrupt):
        result = transcript.failed(CANCELED, "canceled")
    else:
        result = transcript.failed("The agent failed with an internal error.", "internal")
    if run.turn.on_stop:
        run.turn.on_stop(result)
    return None


def describe_model_failure(agent: str, error: ModelError) -> str:
    """The kind of failure and its status, with nothing that the provider wrote, so that any caller may read it."""
    cause = _CAUSES.get(_kind(error), "")
    status = f" (HTTP {error.status})" if error.status else ""
    return f"The model of {agent} {UNANSWERED}" + (f" {cause}{status}." if cause else "")


async def abandon(settings: Settings, turn: Turn, reason: str = CANCELED, failure: str = "canceled") -> Result[Any]:
    """The Result of a turn that will never run: its message and files are kept, and calls that wait are given up."""
    transcript = Transcript(settings.name, turn, None)
    with suppress(DataError):  # a message that cannot be read leaves the conversation as it was
        await take_message(
            CurrentRun(settings, turn, transcript, Budget(settings.model.context_tokens), Journal(), None)
        )
    return transcript.failed(reason, failure)


def _kind(error: ModelError) -> str:
    return "context" if isinstance(error, ContextTooLong) else error.kind or "model"
