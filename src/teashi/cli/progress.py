"""Shows on standard error what a run is doing: plain lines, and on a terminal the answer as it is drafted."""

import asyncio
import sys
import threading
from typing import TYPE_CHECKING

from teashi.cli.terminal import as_json, printable
from teashi.events import Event
from teashi.models.direct import Direct
from teashi.plumbing.redact import mask

if TYPE_CHECKING:
    from rich.console import Console, ConsoleOptions, RenderResult
    from rich.live import Live

    from teashi.models.local import LocalModel

_WIDTH = 200
_DRAFT_TAIL = 3000
_SILENT_SECONDS = 15.0
"""Without a terminal there is no spinner, so a line this often shows that a slow step is still running."""


def say(text: str, style: str = "") -> None:
    """One message for the person, in colour if they are at a terminal."""
    text = printable(mask(text))
    if style and sys.stderr.isatty():
        from rich.console import Console

        Console(stderr=True).print(text, style=style, markup=False, emoji=False, highlight=False, soft_wrap=True)
    else:
        print(text, file=sys.stderr, flush=True)


async def load(model: "LocalModel", *, quiet: bool) -> tuple[str, str]:
    """The model's endpoint. Its download and conversion have progress bars, but only on a terminal."""
    loading = asyncio.ensure_future(model.endpoint())
    try:
        while not (await asyncio.wait([loading], timeout=_SILENT_SECONDS))[0]:
            if not (quiet or sys.stderr.isatty()):
                say(f"· {model.name} is being prepared", "dim")
        return loading.result()
    finally:
        loading.cancel()


class ProgressDisplay:
    def __init__(self, *, quiet: bool = False) -> None:
        self.quiet = quiet
        self._live: Live | None = None
        self._models: set[str] = set()
        self._workers: set[str] = set()
        self._doing = ""
        self._draft = ""
        self._reminder: threading.Event | None = None

    def show(self, event: Event) -> None:
        if self.quiet:
            return
        indent = "  " * event.key.count("/")
        match event.type:
            case "model_started" if event.model != Direct.name:
                self._doing, self._draft = f"{event.agent} is thinking", ""
                if event.model not in self._models:
                    self._models.add(event.model)
                    self._line(f"{indent}· {event.agent} on {event.model}", "dim")
            case "draft":
                self._draft = (self._draft + event.text)[-_DRAFT_TAIL:]
            case "discard":
                self._draft = ""
            case "repair":
                self._line(f"{indent}· {event.text}", "dim")
            case "call_started":
                if event.worker:
                    self._workers.add(event.tool)
                self._doing, self._draft = f"{event.tool} is working", ""
                self._line(f"{indent}→ {event.tool} {as_json(event.arguments)}", "cyan")
            case "task_state":
                self._line(f"{indent}  {event.worker}: {event.state}{f' ({event.text})' if event.text else ''}", "dim")
            case "call_finished" if event.call.status in ("failed", "denied"):
                self._line(f"{indent}← {event.call.tool} {event.call.status}: {event.call.result}", "red")
            # A worker's answer is about to be shown, or has been summed up in its task's state.
            case "call_finished" if event.call.status == "completed" and event.call.tool not in self._workers:
                made = event.call.value or event.call.result
                self._line(f"{indent}← {event.call.tool} {made if isinstance(made, str) else as_json(made)}", "dim")
        self._animate()

    def stop(self) -> None:
        if self._live:
            self._live.stop()
            self._live = None
        if self._reminder:
            self._reminder.set()
            self._reminder = None

    def _line(self, text: str, style: str) -> None:
        text = mask(text).replace("\n", " ")
        room = _WIDTH * 5 if style == "red" else _WIDTH
        text = text if len(text) <= room else f"{text[:room]}…"
        if self._live:
            self._live.console.print(printable(text), style=style, soft_wrap=True)
        else:
            say(text, style)

    def _remind(self, stopped: threading.Event) -> None:
        while not stopped.wait(_SILENT_SECONDS):
            if self._doing:
                self._line(f"· {self._doing}", "dim")

    def _animate(self) -> None:
        if self._reminder is None and not sys.stderr.isatty():
            self._reminder = threading.Event()
            threading.Thread(target=self._remind, args=(self._reminder,), daemon=True).start()
        if self._live is None and sys.stderr.isatty():
            from rich.console import Console
            from rich.live import Live
            from rich.spinner import Spinner

            self._spinner = Spinner("dots", style="cyan")
            console = Console(stderr=True, markup=False, emoji=False, highlight=False)
            self._live = Live(self, console=console, transient=True, refresh_per_second=8)
            self._live.start()

    def __rich_console__(self, console: "Console", options: "ConsoleOptions") -> "RenderResult":
        from rich.text import Text

        # The draft is unchecked, so it is dim, and it is erased when the answer arrives.
        lines = Text(printable(self._draft.strip()), style="dim").wrap(console, options.max_width)
        if self._draft.strip():
            yield from lines[-max(min(console.height - 4, 20), 1) :]
        self._spinner.update(text=Text(printable(self._doing), style="dim"))
        yield self._spinner
