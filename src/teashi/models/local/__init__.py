"""The embedded model."""

import asyncio
import os

from teashi.core.model import Model, OnDelta, Reply, Request
from teashi.models.local import server
from teashi.models.local.default import DEFAULT


class LocalModel:
    """A small model that runs in this process on llama.cpp, in guided mode. It is fetched and loaded at first use.

    Args:
        source: A GGUF file, a SmolLM checkpoint folder, or OWNER/REPO or OWNER/REPO/FILE.gguf on Hugging Face.
            By default SmolLM3-3B.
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

    @property
    def tables_adapter(self) -> int | None:
        """What `OpenAIChat` takes under this name, to use the server of `endpoint()` as this model does."""
        return 0 if self._source == DEFAULT else None

    def __repr__(self) -> str:
        return f"LocalModel({self._source!r})"

    async def endpoint(self) -> tuple[str, str]:
        """The base URL and API key of the model's Chat Completions server, for other processes on this machine."""
        return await asyncio.wrap_future(server.start(self._source))

    async def complete(self, request: Request, on_delta: OnDelta | None = None) -> Reply:
        if self._chat is None:
            from teashi.models.chat.model import OpenAIChat
            from teashi.models.guided import Guided
            from teashi.models.local.warming import Warmed

            url, key = await self.endpoint()
            chat = OpenAIChat(
                self.name,
                base_url=url,
                api_key=key,
                context_tokens=self.context_tokens,
                temperature=0,
                tables_adapter=self.tables_adapter,
            )
            reads_examples = self.tables_adapter is None
            self._chat = Guided(Warmed(chat, self._source, url, key)) if reads_examples else chat.in_mode("guided")
        return await self._chat.complete(request, on_delta)
