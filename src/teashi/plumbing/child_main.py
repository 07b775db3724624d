"""What runs in a child process, and the messages that it and its parent exchange."""

import faulthandler
import gc
import os
import pickle
import signal
from contextlib import suppress
from importlib import import_module
from typing import IO, Any

from teashi.errors import DataError

IDLE_SECONDS = 600


def send(stream: IO[bytes], message: Any) -> None:
    data = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
    stream.write(len(data).to_bytes(8))
    stream.write(data)
    stream.flush()


def receive(stream: IO[bytes]) -> bytes | None:
    """The next message, still pickled, or None if the other side has gone."""
    size = int.from_bytes(stream.read(8))
    data = stream.read(size)
    return data if size and len(data) == size else None


def serve() -> None:
    """Import the module that the first message names, and then call its functions until the parent goes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole terminal, but the parent decides
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for standard in (0, 1):  # so that a library's printing cannot corrupt a reply
        os.dup2(os.open(os.devnull, os.O_RDWR), standard)
    name = pickle.loads(receive(requests) or b"")
    gc.disable()  # an import makes many objects and no garbage
    with suppress(Exception):  # the first call tries again, and reports it
        import_module(name)
    gc.freeze()
    gc.enable()
    while _next_call(name, requests, replies):
        pass
    os._exit(0)


def _next_call(module: str, requests: IO[bytes], replies: IO[bytes]) -> bool:
    # faulthandler's timer works while native code holds the GIL, so this process ends even if its parent was killed.
    faulthandler.dump_traceback_later(IDLE_SECONDS, exit=True)
    if (request := receive(requests)) is None:
        return False
    try:
        function, arguments, seconds = pickle.loads(request)
        del request
        faulthandler.dump_traceback_later(min(seconds, 86_400) + 5, exit=True)
        send(replies, ("ok", getattr(import_module(module), function)(*arguments)))
    except DataError as error:
        send(replies, ("refused", str(error)))
    except MemoryError:
        send(replies, ("memory", None))
    except BaseException as error:  # a panic in a Rust library is not an Exception
        send(replies, ("error", f"{type(error).__name__}: {error}"[:500]))
    return True
