"""The embedded model."""

import asyncio
import os

from teashi.core.model import Model, OnDelta, Reply, Request
from teashi.models.local import server
from teashi.models.local.default import DEFAULT


class LocalModel:
    """A small model that runs in this process on llama.cpp, in guided mode. It is fetched and loaded at first use.

    Args:
        source: A GGUF file, a SmolLM2 checkpoint folder, or OWNER/REPO or OWNER/REPO/FILE.gguf on Hugging Face.
            By default SmolLM2-1.7B-Instruct.
    """

    def __init__(self, source: str | os.PathLike[str] | None = None) -> None:
        self._source = os.fspath(source or DEFAULT)
        self._chat: Model | None = None

    @property
    def name(self) -> str:
        return os.path.basename(self._source.rstrip("/\\"))

    @property
    def context_tokens(self) -> int:
        return server.CONTEXT_TOKENS

    def __repr__(self) -> str:
        return f"LocalModel({self._source!r})"

    async def endpoint(self) -> tuple[str, str]:
        """The base URL and API key of the model's Chat Completions server, for other processes on this machine."""
        return await asyncio.wrap_future(server.start(self._source))

    async def complete(self, request: Request, on_delta: OnDelta | None = None) -> Reply:
        if self._chat is None:
            from teashi.models.chat.model import OpenAIChat

            url, key = await self.endpoint()
            self._chat = OpenAIChat(
                self.name, base_url=url, api_key=key, context_tokens=self.context_tokens, temperature=0, mode="guided"
            )
        return await self._chat.complete(request, on_delta)
