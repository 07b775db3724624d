"""A list of models, of which the first that works answers."""

import time
from collections.abc import Sequence
from dataclasses import replace

from teashi.core.model import Model, OnDelta, Reply, Request
from teashi.errors import ConfigError, ContextTooLong, ModelError

# A model that failed goes to the back for this long, so that each step of a run does not wait out its retries.
_REST_SECONDS = 60


class Fallback:
    def __init__(self, models: Sequence[Model]) -> None:
        if not models:
            raise ConfigError("The list of models is empty. Name at least one, or leave model out.")
        self.models = tuple(models)
        self._resting_until = [0.0] * len(models)

    @property
    def name(self) -> str:
        return ", ".join(model.name for model in self.models)

    @property
    def context_tokens(self) -> int:
        return min(model.context_tokens for model in self.models)

    async def complete(self, request: Request, on_delta: OnDelta | None = None) -> Reply:
        failures: list[tuple[str, ModelError]] = []
        now = time.monotonic()
        for index in sorted(range(len(self.models)), key=lambda index: self._resting_until[index] > now):
            model = self.models[index]
            try:
                reply = await model.complete(request, on_delta)
            except ModelError as error:
                failures.append((model.name, error))
                if not isinstance(error, ContextTooLong):
                    self._resting_until[index] = time.monotonic() + _REST_SECONDS
                if on_delta:
                    on_delta("discard", "")
                continue
            self._resting_until[index] = 0.0
            notes = [f"{model.name} answered in place of {name}: {error}" for name, error in failures]
            return replace(reply, notices=(*notes, *reply.notices)) if notes else reply
        # A shorter prompt helps if any one model refused only the length.
        kind = ContextTooLong if any(isinstance(error, ContextTooLong) for _, error in failures) else ModelError
        text = "Every model failed. " + " ".join(f"[{name}] {error}" for name, error in failures)
        first = next(error for _, error in failures if isinstance(error, kind))
        raise kind(text, kind=first.kind, status=first.status)
