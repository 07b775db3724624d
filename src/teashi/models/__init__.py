"""Models. Each is imported when first named, so that none costs start-up time until it is used."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from teashi.models.base import Model, Reply, Request, ToolSpec

if TYPE_CHECKING:
    from teashi.models.anthropic import Anthropic
    from teashi.models.chat.model import OpenAIChat
    from teashi.models.gemini import Gemini
    from teashi.models.local import LocalModel
    from teashi.models.responses import OpenAIResponses

__all__ = [
    "Anthropic",
    "Gemini",
    "LocalModel",
    "Model",
    "OpenAIChat",
    "OpenAIResponses",
    "Reply",
    "Request",
    "ToolSpec",
]

_MODULES = {
    "Anthropic": "anthropic",
    "Gemini": "gemini",
    "LocalModel": "local",
    "OpenAIChat": "chat.model",
    "OpenAIResponses": "responses",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
