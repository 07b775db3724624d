"""The demo's workers, each a process of its own. Run as a module, this is one of them.

A worker reads its model's settings from standard input, prints its URL, and ends when standard input does. So it
cannot outlive the demo, however that ends.
"""

import asyncio
import json
import os
import subprocess
import sys
import threading
from collections.abc import Iterator, Mapping
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from typing import Any

from teashi.errors import TeashiError

TARGETS = {
    "clock": "teashi.examples.clock",
    "knowledge": "teashi.examples.knowledge",
    "distance": "teashi.examples.distance",
    "sales": "teashi.examples.sales",
    "weather": "teashi.examples.weather.worker",
}
# The embedded model writes about 8 tokens a second, and does not know when to stop.
_EMBEDDED_TOKENS = 120


@contextmanager
def started(verbose: bool) -> Iterator[dict[str, "subprocess.Popen[bytes]"]]:
    children: dict[str, subprocess.Popen[bytes]] = {}
    try:
        for name in TARGETS:
            children[name] = subprocess.Popen(
                # -P: a file in the user's folder must not stand in for a module.
                [sys.executable, "-P", "-m", __name__, name, *(["-v"] if verbose else [])],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                bufsize=0,
                # Ctrl-C is for the demo alone, which still has remote tasks to cancel.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        yield children
    finally:
        for child in children.values():
            assert child.stdin and child.stdout
            child.stdin.close()
            child.stdout.close()
        for child in children.values():
            with suppress(subprocess.TimeoutExpired):
                child.wait(2)
            child.kill()
            child.wait()


def addresses(children: Mapping[str, "subprocess.Popen[bytes]"], model: Mapping[str, Any]) -> dict[str, str]:
    """Tell the workers which model to use, and wait until each is listening."""
    urls = {}
    for child in children.values():
        assert child.stdin
        with suppress(OSError):  # It has died, as the next loop will say.
            child.stdin.write(json.dumps(model).encode() + b"\n")
    for name, child in children.items():
        assert child.stdout
        urls[name] = child.stdout.readline().decode().strip()
        if not urls[name]:
            raise TeashiError(f"The {name} worker did not start. Its own error is above.")
    return urls


def _work(name: str, verbose: bool) -> None:
    settings: Future[dict[str, Any]] = Future()
    threading.Thread(target=_watch_parent, args=[settings], daemon=True).start()

    from teashi.cli.options import show_wire
    from teashi.cli.target import load_target
    from teashi.core import tracing
    from teashi.server.app import create_app
    from teashi.server.hosting import listening

    tracing.setup()
    if verbose:
        show_wire()
    load_target(TARGETS[name])  # The imports are done while the demo loads the model.
    app = create_app(load_target(TARGETS[name], _model(settings.result())), db="memory")

    async def serve() -> None:
        async with listening(app) as url:
            print(url, flush=True)
            sys.stdout = sys.stderr
            await asyncio.Event().wait()

    asyncio.run(serve())


def _watch_parent(settings: "Future[dict[str, Any]]") -> None:
    # Unbuffered, because a thread that holds sys.stdin's lock would abort the interpreter's exit.
    with open(0, "rb", buffering=0) as source:
        if line := source.readline():
            settings.set_result(json.loads(line))
            source.read()
    # A worker has nothing to save but its spans.
    with suppress(Exception):
        sys.modules["opentelemetry.trace"].get_tracer_provider().force_flush(1000)
    os._exit(0)


def _model(settings: dict[str, Any]) -> Any:
    from teashi.models import OpenAIChat
    from teashi.models.resolve import resolve_model

    if "embedded" in settings:
        return OpenAIChat(**settings["embedded"], mode="guided", temperature=0, max_tokens=_EMBEDDED_TOKENS)
    return resolve_model(settings["model"], settings["base_url"])


if __name__ == "__main__":
    _work(sys.argv[1], "-v" in sys.argv)
