"""Keeps on disk the model's reading of the examples for table questions, which takes a minute or more on two cores."""

import hashlib
import os
import sys
from contextlib import suppress
from importlib.metadata import version
from typing import Any

import aiohttp

from teashi.core.model import Model, OnDelta, Reply, Request
from teashi.models.local.weights import cache_folder, locate
from teashi.plumbing import net


class Warmed:
    """The embedded server's model. Before the first table question, it restores that reading or makes it."""

    def __init__(self, inner: Model, source: str, url: str, key: str) -> None:
        self._inner = inner
        self._source = source
        self._url = url.removesuffix("/v1")
        self._key = key

    @property
    def name(self) -> str:
        return self._inner.name

    @property
    def context_tokens(self) -> int:
        return self._inner.context_tokens

    async def complete(self, request: Request, on_delta: OnDelta | None = None) -> Reply:
        if request.grammar and self._url not in _warm:
            _warm.add(self._url)
            with suppress(aiohttp.ClientError, OSError):  # then the examples are read with the question
                await self._warm_up()
        return await self._inner.complete(request, on_delta)

    async def _warm_up(self) -> None:
        from teashi.models.guided.tables.prompt import EXAMPLES, INSTRUCTIONS

        weights = locate(self._source)
        made_from = (INSTRUCTIONS, EXAMPLES, weights.stat().st_size, weights.stat().st_mtime_ns, version("xllamacpp"))
        owner = _digest(weights)
        kept = cache_folder() / "prompts" / f"{owner}-{_digest(made_from)}.bin"
        with suppress(aiohttp.ClientResponseError):  # missing or damaged
            await self._post("/slots/0?action=restore", {"filename": kept.name})
            return
        print("The model is reading its examples of table questions (once only).", file=sys.stderr, flush=True)
        turns = [("system", INSTRUCTIONS)]
        turns += (turn for asked, answer in EXAMPLES for turn in (("user", asked), ("assistant", answer)))
        messages = [{"role": role, "content": text} for role, text in (*turns, ("user", "CREATE TABLE"))]
        read = await self._post("/v1/chat/completions", {"messages": messages, "max_tokens": 1})
        staging = kept.with_suffix(f".{os.getpid()}")
        try:
            saved = await self._post("/slots/0?action=save", {"filename": staging.name})
            # Had another request come in between, the file would hold someone's question.
            if saved.get("n_saved") == read["usage"]["prompt_tokens"]:
                for outdated in kept.parent.glob(f"{owner}-*.bin"):
                    outdated.unlink()
                staging.replace(kept)
        finally:
            staging.unlink(missing_ok=True)

    async def _post(self, path: str, body: dict[str, Any]) -> Any:
        headers, patient = {"authorization": f"Bearer {self._key}"}, aiohttp.ClientTimeout(total=None)
        async with net.session().post(self._url + path, json=body, headers=headers, timeout=patient) as response:
            response.raise_for_status()
            return await response.json()


_warm: set[str] = set()
"""The servers that this process has warmed."""


def _digest(thing: object) -> str:
    return hashlib.sha256(repr(thing).encode()).hexdigest()[:12]
