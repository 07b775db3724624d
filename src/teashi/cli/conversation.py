"""Runs an agent for a person at the command line, putting its approvals and questions to them."""

import asyncio
import os
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import aclosing
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Self, TypeAlias

from teashi.cli.output import show_notices
from teashi.cli.progress import ProgressDisplay, load, say
from teashi.cli.terminal import as_json, stdout_aside
from teashi.core.result import Pending, Result
from teashi.models.local import LocalModel
from teashi.run.streaming import stream_turn
from teashi.run.turn import Turn

if TYPE_CHECKING:
    from teashi.agent import Agent
    from teashi.data.frame.files import File

Ask: TypeAlias = Callable[[str], str | None]
"""Shows a prompt and gives the line that the person typed, or None if nobody can be asked."""

_YES = ("y", "yes", "approve", "ｙ", "はい", "承認")
_NO = ("", "n", "no", "deny", "ｎ", "いいえ", "拒否")

terminated = threading.Event()
"""Set when a KeyboardInterrupt stands for a signal to end, and not for Ctrl-C."""


def ask_terminal(prompt: str) -> str | None:
    """The terminal can be asked even when standard input was the prompt's pipe."""
    if not sys.stdin or not (sys.stdin.isatty() or sys.stderr.isatty()):
        return None
    try:
        if sys.stdin.isatty():
            print(prompt, end="", file=sys.stderr, flush=True)
            return sys.stdin.readline() or None
        with open("CONIN$" if os.name == "nt" else "/dev/tty", errors="replace") as terminal:
            print(prompt, end="", file=sys.stderr, flush=True)
            return terminal.readline() or None
    except OSError:
        return None


class Conversation:
    """Keeps one event loop for all its turns. The person is asked between them, when nothing is running."""

    def __init__(self, agent: "Agent", *, quiet: bool = False, ask: Ask = ask_terminal, remote: bool = False) -> None:
        self.agent = agent
        self.last: Result[Any] | None = None
        self._ask, self._remote = ask, remote
        self._progress = ProgressDisplay(quiet=quiet)
        self._runner = asyncio.Runner()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._runner.close()

    def send(self, prompt: str, files: Sequence["File"] = ()) -> Result[Any]:
        """An empty prompt tries a failed request again."""
        self._take(Turn(prompt, files))
        return self.settle()

    def forget(self) -> None:
        self.last = None

    def settle(self) -> Result[Any]:
        """Go on until nothing is pending that can be answered here."""
        assert self.last
        unattended = False
        while self.last.pending and not unattended:
            answers: dict[str, bool | str] = {}
            show_notices(self.last)  # The person should know what has gone wrong before they answer.
            # On a server, a call that has approvers is theirs to decide.
            for pending in (item for item in self.last.pending if not (self._remote and item.approvers)):
                answer = self._approve(pending) if pending.kind == "approval" else self._question(pending)
                if answer is None and pending.kind == "approval":
                    say("Denied, since there is no terminal at which to ask.", "yellow")
                    answer, unattended = False, True
                if answer is not None:
                    answers[pending.id] = answer
            if not answers:
                break
            self._take(Turn(answers=answers, unattended=unattended))
        return self.last

    def _take(self, turn: Turn) -> None:
        with stdout_aside():
            try:
                self._runner.run(self._follow(replace(turn, after=self.last, on_stop=self._keep)))
            finally:
                self._progress.stop()

    def _keep(self, stopped: Result[Any]) -> None:
        self.last = stopped
        show_notices(stopped)

    async def _follow(self, turn: Turn) -> None:
        if isinstance(model := self.agent.resolved_model, LocalModel):
            await load(
                model, quiet=self._progress.quiet
            )  # first, since the live display would garble its progress bars
        async with aclosing(stream_turn(self.agent.settings, turn)) as events:
            async for event in events:
                if isinstance(event, Result):
                    self.last = event
                else:
                    self._progress.show(event)

    def _approve(self, pending: Pending) -> bool | None:
        # Never shortened: the person approves exactly what they see.
        say(f"Approval needed: {self._chain(pending)} > {' '.join(pending.tool.split())}", "bold yellow")
        for name, value in pending.arguments.items():
            say(f"  {as_json(name)[1:-1]}: {as_json(value)}")
        if pending.text:
            say(pending.text, "yellow")
        while (reply := self._ask("Approve? [y/N] ")) is not None:
            if (reply := reply.strip().lower()) in _YES + _NO:
                return reply in _YES
            say("Answer y or n.", "yellow")
        return None

    def _question(self, pending: Pending) -> str | None:
        say(f"{self._chain(pending)} asks: {pending.text}", "bold yellow")
        while (reply := self._ask("Answer: ")) is not None:
            if reply.strip():
                return reply.strip()
        return None

    def _chain(self, pending: Pending) -> str:
        # For a URL, the first agent is only our stand-in for the second.
        return " ".join(" > ".join(pending.agents[1:] if self._remote else pending.agents).split())


def stop_on_termination() -> None:
    """Have `kill` and a closed terminal do what Ctrl-C does, so that remote tasks are cancelled and children ended."""

    def interrupt(number: int, frame: Any) -> None:
        terminated.set()
        handler = signal.getsignal(signal.SIGINT)
        (handler if callable(handler) else signal.default_int_handler)(signal.SIGINT, frame)

    for name in ("SIGTERM", "SIGHUP"):
        # A signal that is already ignored, as SIGHUP is under nohup, stays ignored.
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), interrupt)
