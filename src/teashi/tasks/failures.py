"""What a caller may be told of a failure. Only an error in their own data is theirs to read in full."""

from teashi.core.result import Result
from teashi.errors import ConfigError, ContextTooLong, DataError, ModelError, Refused
from teashi.plumbing.redact import mask
from teashi.run.stopping import CANCELED, describe_model_failure
from teashi.tasks.types import Snapshot, TaskFailure

MAX_ATTEMPTS = 4
"""How often a turn may start without finishing a step."""
CRASHED = TaskFailure(
    "crashed", f"The server crashed {MAX_ATTEMPTS} times at the same step of this task, so it was not tried again."
)
_IN_THE_LOG = "The server's log has the details."


def failure_of(error: BaseException, agent: str) -> TaskFailure:
    match error:
        case DataError():
            return TaskFailure("data", mask(str(error)))
        case Refused():
            return TaskFailure("refused", mask(str(error)))
        case ContextTooLong():
            advice = "Shorten it, or start a new conversation."
            return TaskFailure("context", f"The request does not fit the context of the agent's model. {advice}")
        case ModelError():
            reason = f"{describe_model_failure(agent, error)} {_IN_THE_LOG}"
            return TaskFailure(error.kind or "model", reason, error.status or 0)
        case ConfigError():
            return TaskFailure("configuration", f"The agent is not configured correctly. {_IN_THE_LOG}")
    return TaskFailure("internal", f"The agent failed with an internal error. {_IN_THE_LOG}")


def why_stopped(snapshot: Snapshot) -> str:
    """Why the task failed or was canceled, and what had already run."""
    run, result = snapshot.run, snapshot.result or Result("failed")
    reason = CANCELED if run.state == "canceled" else result.error or run.summary
    return mask("\n\n".join([reason, *(notice for notice in result.notices if notice not in reason)]))
