"""Passes streamed text on while it is plainly prose. From the first sign of markup it waits for the whole reply."""

import re
from typing import Literal

from teashi.core.model import OnDelta, Reply, Request
from teashi.models.recovery.reply import called_earlier
from teashi.models.recovery.tags import THOUGHTS

_MARKUP = r"<(?:[^\s\d=b-]| [|｜])|◁|\[(?:/?T[OH][OI]|Calling)|assistant(?:final|comm|anal)|to=functions|functools\["
_JSON = r"|(?:\[\s{0,8})?\{(?:\s{0,8}[\"']|\s{8})"
_LINE_STARTS = (
    "analysis",
    "commentary",
    "assistant",
    "to=",
    "call:",
    ">>>",
    "✿",
    "functools",
    "Action:",
    "```json",
    "```tool",
    "```xml",
    "print(",
    "functions.",
    "default_api.",
)
_LINE_HEAD = 160
_UNDECIDED = re.compile(r"[<\[{][^<]{0,10}\Z")


class Drafts:
    """An OnDelta in front of another."""

    def __init__(self, on_delta: OnDelta, request: Request) -> None:
        self._on_delta = on_delta
        self._request = request
        self._shown: list[str] = []
        self._restart()

    def __call__(self, kind: Literal["text", "reasoning", "discard"], text: str) -> None:
        if kind == "discard":
            self._withdraw()
            self._restart()
        elif kind == "reasoning":
            self._reason(text)
        elif not self._holding:
            self._pending += text
            if self._past_thought():
                self._release()

    def settle(self, reply: Reply) -> None:
        """Make the text shown equal to the reply's, now that recovery has read all of it."""
        message, shown = reply.message, "".join(self._shown)
        if not self._reasoned:
            self._reason(message.reasoning)
        if reply.retry or not message.text.startswith(shown.rstrip() if message.calls else shown):
            self._withdraw()
            shown = ""
        if not (reply.retry or message.calls):
            self._show(message.text[len(shown) :])

    def _restart(self) -> None:
        self._pending = self._closer = ""
        self._holding = self._reasoned = self._thought = False
        self._starts: tuple[str, ...] = ()
        self._fresh_line = True

    def _past_thought(self) -> bool:
        """Reports a leading reasoning block as reasoning. True once the answer proper has begun."""
        while not self._shown:
            if self._closer:
                thought, closed, rest = self._pending.partition(self._closer)
                if not closed:
                    self._reason(thought[: -len(self._closer)])
                    self._pending = thought[-len(self._closer) :]
                    return False
                self._reason(thought)
                self._pending, self._closer, self._thought = rest, "", True
            start = self._pending.lstrip()
            if self._thought:
                self._pending = start
            if not (opener := next((tag for tag in THOUGHTS if start.startswith(tag)), None)):
                return len(self._pending) > _LINE_HEAD or not any(tag.startswith(start) for tag in THOUGHTS)
            self._pending, self._closer = start[len(opener) :], THOUGHTS[opener]
        return True

    def _release(self) -> None:
        text, request = self._pending, self._request
        structured = request.output_schema is not None and not request.tools
        sign = re.search(_MARKUP if structured else _MARKUP + _JSON, text)
        undecided = sign or _UNDECIDED.search(text, max(0, len(text) - 12))
        end, self._holding = undecided.start() if undecided else len(text), bool(sign)
        line = 0 if self._fresh_line else text.find("\n") + 1 or len(text)
        while line < len(text) and line <= end:
            head = text[line : line + _LINE_HEAD].lstrip(" [")
            if head.startswith(self._line_starts()):
                end, self._holding = line, True
            elif len(text) - line < _LINE_HEAD and any(start.startswith(head) for start in self._line_starts()):
                end = line
            line = text.find("\n", line) + 1 or len(text)
        if end:
            self._fresh_line = text[end - 1] == "\n"
        self._show(text[:end])
        self._pending = text[end:]

    def _line_starts(self) -> tuple[str, ...]:
        if not self._starts:
            names = {tool.name for tool in self._request.tools} or called_earlier(self._request).keys()
            self._starts = (*_LINE_STARTS, *(name + end for name in names for end in (*"({[\n", " {")))
        return self._starts

    def _show(self, text: str) -> None:
        if text:
            self._shown.append(text)
            self._on_delta("text", text)

    def _reason(self, text: str) -> None:
        if text:
            self._reasoned = True
            self._on_delta("reasoning", text)

    def _withdraw(self) -> None:
        if self._shown:
            self._shown = []
            self._on_delta("discard", "")
