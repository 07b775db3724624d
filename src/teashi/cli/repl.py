"""The loop of `teashi chat`: messages, slash commands and the session file."""

import json
import os
import re
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from teashi.cli import output, saving
from teashi.cli.conversation import Ask, Conversation, ask_terminal, terminated
from teashi.cli.progress import say
from teashi.core.result import Result, WorkerContext
from teashi.data.frame.files import File
from teashi.errors import DataError, TeashiError

HELP = """\
/file PATH   attach a file to the next message
/out PATH    save the last answer as a report (.html), a workbook (.xlsx), a table (.csv), a Result (.json) or FOLDER/
/save PATH   keep the conversation in a file from now on; resume it with --session PATH
/retry       go on with a request that failed or was stopped, without repeating its calls
/new         start another conversation
/exit        leave (or Ctrl-D)
Alt-Enter starts a new line. Ctrl-C stops the answer under way."""

_COMMAND = re.compile(r"/([a-z]+)(?:[ \u3000]+(.*))?")
_SESSION_VERSION = 1


class ChatPrompt:
    def __init__(self, conversation: Conversation, files: list[File], session: str | None) -> None:
        self._conversation, self._files = conversation, files
        self._session = Path(session).expanduser() if session else None
        self._code = 0

    def run(self, read: Ask) -> int:
        if self._session:
            self._resume(self._session)
        if sys.stdin.isatty():
            say(f"Talking to {self._conversation.agent.name}. /help lists the commands; Ctrl-D leaves.", "dim")
        if self._conversation.last and self._conversation.last.pending:
            self._attempt(lambda: self._answer(self._conversation.settle))
        while (line := read("> ")) is not None and (line := line.strip()) not in ("/exit", "/quit"):
            if line:
                self._attempt(partial(self._handle, line))
        return 0 if sys.stdin.isatty() else self._code

    def _attempt(self, action: Callable[[], None]) -> None:
        """Nothing that goes wrong in one turn loses the conversation."""
        try:
            action()
        except TeashiError as error:
            self._code = 1
            say(f"teashi: {error}", "red")
        except KeyboardInterrupt:
            if not sys.stdin.isatty() or terminated.is_set():
                raise
            say("\nStopped.", "dim")

    def _handle(self, line: str) -> None:
        command = _COMMAND.fullmatch(line)
        last = self._conversation.last
        if command is None:
            # Ctrl-C at an approval leaves it open. It is asked again first, or this message would count as its answer.
            if last and any(pending.kind == "approval" for pending in last.pending):
                self._answer(self._conversation.settle)
            before = self._conversation.last
            try:
                self._answer(lambda: self._conversation.send(line, self._files))
            finally:
                if self._conversation.last is not before:  # a turn that was stopped keeps its files too
                    self._files = []
            return
        # A path that was dragged into the terminal comes quoted.
        path = (command[2] or "").strip("'\" ")
        match command[1]:
            case "file" if path:
                self._files.append(File.load(path))
                say(f"{self._files[-1].name} goes with your next message.", "dim")
            case "out" if path:
                saving.check_destination(path)
                saving.save(last or Result("completed"), path)
            case "save" if path:
                self._keep_in(Path(path).expanduser())
            case "retry":
                if not last or last.status != "failed":
                    raise DataError("The last request did not fail, so there is nothing to try again.")
                self._answer(lambda: self._conversation.send(""))
            case "new":
                self._conversation.forget()
                kept = f" The last one stays in {self._session}; this one is not being saved." if self._session else ""
                self._files, self._session = [], None
                say(f"New conversation.{kept}", "dim")
            case _:
                say(HELP)

    def _answer(self, turn: Callable[[], Result[Any]]) -> None:
        try:
            result = turn()
            output.show(result)
            saving.keep_files(result, "/out")
            self._code = output.EXIT_CODES[result.status] or self._code
        finally:
            if self._session:
                self._save(self._session)

    def _keep_in(self, path: Path) -> None:
        if path.exists() and path != self._session:
            raise DataError(f"{path} exists already. Choose another name.")
        self._save(path)
        self._session = path
        say(f"The conversation is kept in {path}.", "dim")

    def _save(self, path: Path) -> None:
        last = self._conversation.last
        saved = {"version": _SESSION_VERSION, "context_id": "", "result": last and last.to_json()}
        try:
            # Replaced in one step, so that a crash leaves the earlier turns. Only its owner may read it.
            with tempfile.NamedTemporaryFile("w", encoding="utf-8", dir=path.parent, delete=False) as file:
                json.dump(saved, file, ensure_ascii=False)
            os.replace(file.name, path)
        except OSError as error:
            raise DataError(f"Cannot write {path}: {error.strerror}.") from None

    def _resume(self, path: Path) -> None:
        if not path.exists():
            self._save(path)
            return
        try:
            saved = json.loads(File.load(path).data)
            if saved["version"] > _SESSION_VERSION:
                raise DataError("it is from a newer teashi")
            last = Result.from_json(saved["result"]) if saved["result"] else None
            context_id = str(saved["context_id"])
        except (ValueError, KeyError, TypeError) as error:
            raise DataError(f"{path} is not a chat session that can be resumed ({error}).") from None
        if last and context_id:  # a remote agent's context, from before a Result held it
            workers = {self._conversation.agent.name: WorkerContext(context_id)}
            last = replace(last, state=replace(last.state, workers=workers))
        self._conversation.last = last
        if last:
            say(f"Resumed from {path}. The last answer was:\n{last.text[:500]}" if last.text else "Resumed.", "dim")
            if last.status == "failed":
                output.show_notices(last)


def line_reader() -> tuple[Ask, Ask]:
    """How to read a message, and how to read the reply to an approval or a question."""
    if not sys.stdin.isatty():
        lines = _piped_lines()
        return (lambda _: next(lines, None),) * 2
    if not sys.stderr.isatty():
        return ask_terminal, ask_terminal
    return _editor(), ask_terminal


def _piped_lines() -> Iterator[str]:
    from teashi.plumbing.decode import decode

    source = sys.stdin.buffer
    # A file is decoded whole. A pipe is read line by line, as its writer may be waiting for the answer.
    for piece in [source.read()] if source.seekable() else source:
        yield from decode(piece).splitlines()


def _editor() -> Ask:
    from prompt_toolkit import PromptSession
    from prompt_toolkit.completion import NestedCompleter, PathCompleter
    from prompt_toolkit.key_binding import KeyBindings
    from prompt_toolkit.output import create_output

    keys = KeyBindings()
    keys.add("escape", "enter")(lambda event: event.current_buffer.insert_text("\n"))
    paths = PathCompleter(expanduser=True)
    commands = {"/file": paths, "/out": paths, "/save": paths, **dict.fromkeys(["/retry", "/new", "/help", "/exit"])}
    session: PromptSession[str] = PromptSession(
        key_bindings=keys,
        completer=NestedCompleter(dict(commands)),
        complete_while_typing=False,
        reserve_space_for_menu=0,
        output=create_output(sys.stderr),
        interrupt_exception=_Cleared,
    )

    def read(prompt: str) -> str | None:
        try:
            return session.prompt(prompt)
        except _Cleared:
            return ""
        except EOFError:
            return None

    return read


class _Cleared(Exception):
    """Ctrl-C at the prompt only clears the line, unlike a signal to stop."""
