"""Keeps the prompt inside the model's context.

The transcript itself is never changed. The prompt is a view of it that only grows, so that providers' caches hit,
until it no longer fits; then it is cut well below the limit in one go.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from teashi.core.budget import tokens
from teashi.core.messages import Message
from teashi.data.values.value import Values

_KEPT_CHARS = 160
_IMAGE_TOKENS = 1_000


class Window:
    def __init__(self, messages: list[Message], values: Values, shrunk: int = 0, dropped: int = 0) -> None:
        self._messages = messages
        self._values = values
        self.shrunk = shrunk
        """Long results and arguments before this index are shown by name, or by their beginning."""
        self.dropped = dropped
        """Messages before this index are left out, except the request that those after it answer."""
        self._seen = 0
        self._view: list[Message] = []
        self.size = 0

    def view(self, room: int) -> list[Message]:
        """The messages to send, compacted if they take more than `room` tokens."""
        if not self._seen:
            self._rebuild()
        for message in self._messages[self._seen :]:
            self._view.append(message)
            self.size += message_tokens(message)
        self._seen = len(self._messages)
        if self.size > room:
            self.compact(room * 3 // 5, room)
        return self._view[:]

    def compact(self, goal: int, room: int) -> bool:
        """Aim for `goal` tokens, touching the newest step only to get within `room`. Returns whether any were saved."""
        messages, before = self._messages, self.size
        starts = [index for index, message in enumerate(messages) if message.role != "tool"]
        newest, request = starts[-1], latest_request(messages)
        self._shrink(goal, newest)
        for start in starts:
            # Cutting only at these keeps a call with its results, and a user's message first.
            opens = messages[start].role == ("user" if start <= request else "assistant")
            if start > self.dropped and opens and self.size > goal:
                self.size -= sum(message_tokens(self._shown(i)) for i in range(self.dropped, start) if i != request)
                self.dropped = start
        self._shrink(room, len(messages))
        self._rebuild()
        return self.size < before

    def _shrink(self, goal: int, end: int) -> None:
        self.shrunk = max(self.shrunk, self.dropped)
        while self.size > goal and self.shrunk < end:
            self.size -= message_tokens(self._messages[self.shrunk]) - message_tokens(
                _shrunken(self._messages[self.shrunk])
            )
            self.shrunk += 1

    def _shown(self, index: int) -> Message:
        return _shrunken(self._messages[index]) if index < self.shrunk else self._messages[index]

    def _rebuild(self) -> None:
        view = [self._shown(index) for index in range(self.dropped, len(self._messages))]
        if self.dropped:
            if view[0].role != "user":
                view.insert(0, self._messages[latest_request(self._messages[: self.dropped])])
            note = f"[Earlier steps are left out to save room. {self._values.listing() if self._values else ''}".strip()
            view[0] = replace(view[0], text=f"{view[0].text}\n\n{note}]")
        self._view, self._seen, self.size = view, len(self._messages), sum(map(message_tokens, view))


def latest_request(messages: Sequence[Message]) -> int:
    return max(index for index, message in enumerate(messages) if message.role == "user" and not message.correction)


def _shrunken(message: Message) -> Message:
    if message.role == "assistant" and message.calls:
        calls = (replace(c, arguments={k: _brief(v) for k, v in c.arguments.items()}) for c in message.calls)
        return replace(message, calls=tuple(calls))
    if message.role != "tool" or len(message.text) <= 2 * _KEPT_CHARS:
        return message
    if message.values:
        return replace(message, text=f"[Left out to save room; still there as {', '.join(message.values)}.]")
    return replace(message, text=_brief(message.text))


def _brief(item: Any) -> Any:
    if len(text := str(item)) <= 2 * _KEPT_CHARS:
        return item
    # Never within a number, so that half of one is not read as the whole.
    return f"{text[:_KEPT_CHARS].rstrip('0123456789.,')} [... the rest is left out to save room]"


def message_tokens(message: Message) -> int:
    size = tokens(message.text) + 4
    if message.role == "assistant":
        size += tokens(message.reasoning)
        for call in message.calls:
            size += tokens(f"{call.name}{call.arguments}") + 8
    elif message.role == "user":
        size += _IMAGE_TOKENS * len(message.images)
    return size
