"""Models. Each is imported when first named, so that none costs start-up time until it is used."""

from typing import TYPE_CHECKING

from teashi.core.model import Model, Reply, Request, ToolSpec
from teashi.plumbing.lazy import lazy_names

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

__getattr__ = lazy_names(
    __name__,
    {
        "anthropic": ["Anthropic"],
        "chat.model": ["OpenAIChat"],
        "gemini": ["Gemini"],
        "local": ["LocalModel"],
        "responses": ["OpenAIResponses"],
    },
)
