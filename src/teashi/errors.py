"""Errors, named for whose fault they are."""

__all__ = ["ConfigError", "ContextTooLong", "DataError", "ModelError", "TeashiError", "ToolError"]


class TeashiError(Exception):
    """Base of every error that teashi raises. The message says what happened, where, and what to do."""


class ConfigError(TeashiError):
    """The agent, a tool or a model is set up wrongly."""


class DataError(TeashiError, ValueError):
    """A file, value or query cannot be used as given."""


class ModelError(TeashiError):
    """The model could not be reached, or refused the request."""


class ContextTooLong(ModelError):
    """The prompt does not fit the model's context."""


class ToolError(TeashiError):
    """Raised by a tool to fail with a message meant for the model and the user."""
