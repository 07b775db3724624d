"""Errors, named for whose fault they are."""

from typing import Any

__all__ = ["ConfigError", "ContextTooLong", "DataError", "ModelError", "Refused", "TeashiError", "ToolError"]


class TeashiError(Exception):
    """Base of every error that teashi raises. The message says what happened, where, and what to do."""


class ConfigError(TeashiError):
    """The agent, a tool or a model is set up wrongly."""


class DataError(TeashiError, ValueError):
    """A file, value or query cannot be used as given."""


class ModelError(TeashiError):
    """The model could not be reached, or refused the request.

    Attributes:
        kind: "authentication", "quota", "rate_limit", "timeout", "unreachable", "context", "server" or "request".
            It is empty when the cause is not known.
        status: The HTTP status, if there was one.
        result: The Result of the run that this ended. Pass it as `after=` to go on without repeating its calls.
    """

    kind: str = ""
    status: int | None = None
    result: Any = None

    def __init__(self, *args: object, kind: str = "", status: int | None = None) -> None:
        super().__init__(*args)
        self.kind, self.status = kind, status


class ContextTooLong(ModelError):
    """The prompt does not fit the model's context."""


class ToolError(TeashiError):
    """Raised by a tool to fail with a message meant for the model and the user."""


class Refused(TeashiError):
    """Raised by `before_run` or `after_run` to fail the run, with a reason meant for the user."""
