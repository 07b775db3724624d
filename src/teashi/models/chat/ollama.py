"""What Ollama does differently behind its Chat Completions address."""

from collections.abc import Mapping

import aiohttp
from yarl import URL

from teashi.models.presets import PRESETS
from teashi.plumbing import net

FINGERPRINT = "fp_ollama"
TEMPERATURE = 0.3
"""When none is sent, Ollama uses 1.0 in place of the model's own setting, which is too loose for calling tools."""


def is_ollama(url: URL) -> bool:
    """Known before the first reply only by its address."""
    return url.port == 11434 or url.origin() == URL(PRESETS["ollama"].url).origin()


async def loaded_context(url: URL, headers: Mapping[str, str], model: str) -> int | None:
    """The context with which the model is loaded. It depends on the server's memory and settings, not on the model."""
    address = url.parent.parent.parent / "api" / "ps"
    timeout = aiohttp.ClientTimeout(total=5)
    try:
        async with net.session().get(address, headers=headers, timeout=timeout, allow_redirects=False) as reply:
            loaded = (await reply.json(content_type=None))["models"]
        names = (model.lower(), f"{model.lower()}:latest")
        return next(int(entry["context_length"]) for entry in loaded if entry["name"].lower() in names) or None
    except (aiohttp.ClientError, OSError, ValueError, LookupError, TypeError, AttributeError, StopIteration):
        return None
