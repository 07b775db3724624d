"""Records a model's replies in a file, and gives them back without the model."""

import json
import os
from collections import Counter
from functools import partial
from pathlib import Path
from typing import Any, Literal

from teashi.core.budget import Budget
from teashi.core.model import Model, OnDelta, Reply, Request
from teashi.errors import ConfigError, ContextTooLong, ModelError
from teashi.models.recording.keys import Keys
from teashi.models.resolve import resolve_model
from teashi.plumbing import codec
from teashi.plumbing.redact import mask
from teashi.plumbing.threads import in_thread

_FORMAT = "teashi-recording"
_VERSION = 1
_KEYS = 2
"""How a line's keys were made. Lines from teashi 0.1 do not say, and one file may have both kinds."""


class Recorded:
    """A Model that replays the replies in a JSON Lines file, and records those of `model` there.

    Args:
        mode: "replay" never calls the model, "record" always does and starts the file afresh, and "auto" calls it
            only for a request that the file lacks. Without a `model`, "auto" only replays.
        ignore_results: Replay even if tools return something else than they did, as a clock does.
    """

    def __init__(
        self,
        path: str | os.PathLike[str],
        model: Model | str | None = None,
        *,
        mode: Literal["auto", "record", "replay"] = "auto",
        ignore_results: bool = False,
    ) -> None:
        if mode not in ("auto", "record", "replay"):
            raise ConfigError(f'mode must be "auto", "record" or "replay", not {mode!r}.')
        self._path = Path(path)
        self._mode = "replay" if mode == "auto" and model is None else mode
        self._model = None if self._mode == "replay" else resolve_model(model)
        self._field = "loose" if ignore_results else "key"
        self._replayed: Counter[str] = Counter()
        self._calls: dict[str, list[dict[str, Any]]] = {}
        # Read even to record, so that a file which is no recording is never overwritten.
        header, calls = _read(self._path) if self._path.exists() or self._model is None else ({}, [])
        self._started = bool(header) and mode != "record"
        if self._model is not None and not self._started:
            header, calls = {"model": self._model.name, "context_tokens": self._model.context_tokens}, []
        self._header = header
        self._keys = Keys()
        self._first = [call for call in calls if "keys" not in call]
        for call in calls:
            self._calls.setdefault(call[self._field], []).append(call)

    @property
    def name(self) -> str:
        return str(self._header["model"])

    @property
    def context_tokens(self) -> int:
        """As recorded, since it decides how much of a result a request holds."""
        return int(self._header["context_tokens"])

    @property
    def requests_stand_alone(self) -> bool:
        """Whether this worker must start afresh for each request, as it did when teashi 0.1 recorded it."""
        return bool(self._first)

    async def complete(self, request: Request, on_delta: OnDelta | None = None) -> Reply:
        keys = await in_thread(partial(self._keys.of, request)) if request.values else self._keys.of(request)
        call: dict[str, Any] = {**keys, "keys": _KEYS, "after": _latest(request)}
        key, loose = keys[self._field], {keys["loose"]}
        known = self._calls.get(key)
        if not known and self._first:
            known = await in_thread(partial(self._find_first, request, loose))
        if self._mode != "record" and known:
            self._replayed[key] += 1
            return _replay(known[(self._replayed[key] - 1) % len(known)], on_delta)
        if self._model is None:
            only_results = any(c["loose"] in loose for calls in self._calls.values() for c in calls)
            cause = (
                "A tool returned something else than it did then. Make it repeatable, ignore results, or record again."
                if only_results
                else "The prompt, files, instructions or tools have changed, or it was never recorded. Record again."
            )
            raise ModelError(f"{self._path} has no reply to the request that ends in {call['after']!r}. {cause}")
        try:
            reply = await self._model.complete(request, on_delta)
        except ContextTooLong as error:  # the loop reacts to it, so it is part of the run
            self._keep(call | {"too_long": str(error)})
            raise
        self._keep(call | {"reply": json.loads(codec.encode(Reply, reply))})
        return reply

    def _find_first(self, request: Request, loose: set[str]) -> list[dict[str, Any]]:
        """The lines that teashi 0.1 wrote for this request. Adds the loose keys that it tried to `loose`."""
        from teashi.models.recording.first_keys import first_keys

        last = request.messages[-1]
        plain = last.role == "tool" and not (last.failed or last.values or last.display)
        users_result = plain and any(
            t.kind == "function" and t.name == getattr(last, "name", "") for t in request.tools
        )
        for keys in first_keys(request, Budget(self.context_tokens), [str(call.get("after")) for call in self._first]):
            loose.add(keys.loose)
            alike = [call for call in self._first if call["loose"] == keys.loose]
            if self._field == "key":
                same = [call for call in alike if call["key"] == keys.key]
                if users_result:
                    alike = [call for call in alike if call.get("after") == _latest(request)]
                alike = same if same or keys.exact else alike
            if alike:
                return alike
        return []

    def _keep(self, call: dict[str, Any]) -> None:
        lines = [call] if self._started else [{"format": _FORMAT, "version": _VERSION, **self._header}, call]
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open(
                "a" if self._started else "w", encoding="utf-8", errors="replace", newline="\n"
            ) as file:
                file.writelines(mask(json.dumps(line, ensure_ascii=False)) + "\n" for line in lines)
        except OSError as error:
            raise ConfigError(f"Cannot write the recording {self._path}: {error.strerror}.") from None
        self._started = True
        self._calls.setdefault(call[self._field], []).append(call)


def _read(path: Path) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    try:
        lines = path.read_bytes().splitlines()
    except OSError as error:
        raise ConfigError(f"Cannot read the recording {path}: {error.strerror}. Record it first.") from None
    header: dict[str, Any] = {}
    calls = []
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            entry = json.loads(line)
            if not header and entry["format"] == _FORMAT and entry["version"] > _VERSION:
                raise ConfigError(f"{path} has format {entry['version']}, from a newer teashi. Upgrade teashi.")
            if not header:
                header = {"model": entry["model"], "context_tokens": int(entry["context_tokens"])}
            else:
                calls.append(entry | {"key": str(entry["key"]), "loose": str(entry["loose"])})
                if "too_long" not in entry:
                    codec.decode(Reply, json.dumps(entry["reply"]))
        except (ValueError, KeyError, TypeError):
            raise ConfigError(f"{path}:{number}: this is not a line of a recording. Name another file.") from None
    if not header:
        raise ConfigError(f"{path} is empty. Delete it, and record again.")
    return header, calls


def _replay(call: dict[str, Any], on_delta: OnDelta | None) -> Reply:
    if "too_long" in call:
        raise ContextTooLong(call["too_long"])
    reply = codec.decode(Reply, json.dumps(call["reply"]))
    if on_delta and reply.message.reasoning:
        on_delta("reasoning", reply.message.reasoning)
    if on_delta and reply.message.text:
        on_delta("text", reply.message.text)
    return reply


def _latest(request: Request) -> str:
    """For a person who reads the file or the error."""
    return mask(request.messages[-1].text)[:100] if request.messages else ""
