"""Calling a function in another process, which can be killed and is given none of this one's secrets.

Native parsers and query engines can hang, crash or take all memory on hostile input. Here that fails one call.
The process is a fresh interpreter, never a fork, so it works the same on Windows and inherits no memory.
"""

import atexit
import io
import os
import pickle
import queue
import subprocess
import sys
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from teashi.errors import DataError
from teashi.plumbing.child_main import IDLE_SECONDS, receive, send

T = TypeVar("T")

_POLL_SECONDS = 0.02
_KEPT_MEMORY = 512 << 20
_MOST_AT_ONCE = max(2, min(os.cpu_count() or 1, 8))
# What an interpreter needs in order to start, on one system or another.
_INHERITED = ("SYSTEMROOT", "TEMP", "TMP", "TMPDIR", "TZ", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH")
_START = "import sys; sys.path[:] = sys.argv[1:]; from teashi.plumbing.child_main import serve; serve()"
_PLAIN = {("decimal", "Decimal"), *(("datetime", n) for n in ("date", "datetime", "time", "timedelta", "timezone"))}

_cancelled: ContextVar[threading.Event | None] = ContextVar("cancelled", default=None)


@dataclass(frozen=True, slots=True)
class Limits:
    seconds: float = 30
    memory: int = 2 << 30
    """Bytes of resident memory."""


class ChildFailed(DataError):
    """The function gave no result. The message completes a sentence such as "The query ..."."""

    def __init__(self, reason: Literal["time", "memory", "crash", "error", "cancel"], message: str) -> None:
        super().__init__(message)
        self.reason = reason


class Child:
    """One process, which runs the functions of one module, a call at a time."""

    def __init__(self, module: str) -> None:
        self.module = module
        self.last_used = time.monotonic()
        self.peak = 0
        self._replies: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        # On Windows a virtual environment's python.exe only launches the real one, whose memory is what counts.
        python = getattr(sys, "_base_executable", sys.executable) if os.name == "nt" else sys.executable
        package = os.path.dirname(os.path.dirname(os.path.dirname(__file__)))
        try:
            self._process = subprocess.Popen(
                [python, "-I", "-c", _START, *map(os.path.abspath, sys.path), package],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env={name: os.environ[name] for name in _INHERITED if name in os.environ},
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as error:
            raise ChildFailed("crash", f"needs a process of its own, which could not be started ({error}).") from None
        self.pid = self._process.pid
        threading.Thread(target=self._listen, daemon=True).start()
        self._send(module)

    def call(self, function: str, *arguments: Any, limits: Limits, returns: Collection[type] = ()) -> Any:
        """The result may hold built-in values, Decimals, dates and times, and instances of the classes in `returns`."""
        try:
            self._send((function, arguments, limits.seconds))
            status, result = _PlainUnpickler(self._wait(limits), returns).load()
        except BaseException:
            self.kill()
            raise
        if status == "refused":
            raise DataError(result)
        if status == "memory":
            self.kill()
            raise _out_of_memory(limits)
        if status == "error":
            raise ChildFailed("error", f"failed ({result}).")
        return result

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    @property
    def is_usable(self) -> bool:
        """An idle process ends itself, so one that is about to is not used."""
        return self._process.poll() is None and time.monotonic() - self.last_used < IDLE_SECONDS - 30

    def resident(self) -> int:
        import psutil

        with suppress(psutil.Error):
            return psutil.Process(self.pid).memory_info().rss
        return 0

    def _send(self, message: Any) -> None:
        assert self._process.stdin
        with suppress(OSError, ValueError):  # it has ended, which the wait for its reply reports
            send(self._process.stdin, message)

    def _listen(self) -> None:
        """Windows cannot wait on a pipe with a timeout, so a thread reads it."""
        with suppress(OSError, MemoryError), self._process as process:
            assert process.stdout
            while (reply := receive(process.stdout)) is not None:
                self._replies.put(reply)
        self._replies.put(None)

    def _wait(self, limits: Limits) -> bytes:
        deadline = time.monotonic() + limits.seconds
        while True:
            with suppress(queue.Empty):
                if (reply := self._replies.get(timeout=_POLL_SECONDS)) is not None:
                    return reply
                if time.monotonic() < deadline:
                    raise ChildFailed("crash", f"crashed its process (exit code {self._process.wait()}).")
            _check_cancelled()
            if time.monotonic() > deadline:
                raise ChildFailed("time", f"was stopped at the limit of {limits.seconds:g} seconds.")
            self.peak = max(self.peak, resident := self.resident())
            if resident > limits.memory:
                raise _out_of_memory(limits)


def _out_of_memory(limits: Limits) -> ChildFailed:
    return ChildFailed("memory", f"was stopped at the limit of {limits.memory >> 20:,} MiB of memory.")


def _check_cancelled() -> None:
    if (event := _cancelled.get()) and event.is_set():
        raise ChildFailed("cancel", "was cancelled.")


class _PlainUnpickler(pickle.Unpickler):
    """A process that hostile input has taken over must not be able to run code in this one."""

    def __init__(self, data: bytes, classes: Collection[type]) -> None:
        super().__init__(io.BytesIO(data))
        self._allowed = _PLAIN | {(kind.__module__, kind.__qualname__) for kind in classes}

    def find_class(self, module: str, name: str) -> Any:
        if (module, name) not in self._allowed:
            raise ChildFailed("error", f"returned a {module}.{name}, which is not plain data.")
        return super().find_class(module, name)


class _Pool:
    def __init__(self) -> None:
        self.idle: list[Child] = []
        self.lock = threading.Lock()
        # By module, since a caller that holds one process may need another kind to prepare its call.
        self.places: defaultdict[str, threading.Semaphore] = defaultdict(lambda: threading.Semaphore(_MOST_AT_ONCE))

    def take(self, module: str) -> Child:
        with self.lock:
            self.idle = [child for child in self.idle if child.is_usable]
            if found := next((child for child in reversed(self.idle) if child.module == module), None):
                self.idle.remove(found)
        return found or Child(module)

    def put(self, child: Child) -> None:
        child.last_used = time.monotonic()
        if child.peak > _KEPT_MEMORY:  # an allocator may never give it back, and the next call would be charged for it
            child.kill()
        with self.lock:
            self.idle.append(child)


_pools: dict[int, _Pool] = {}  # by process: after a fork, the pipes are the parent's


@contextmanager
def borrowed(module: str) -> Iterator[Child]:
    """A process for some calls in a row. A new one imports `module` while the caller goes on preparing them.

    Only a few are lent at once, which bounds their memory. Other callers wait.
    """
    pool = _pools.get(os.getpid()) or _pools.setdefault(os.getpid(), _Pool())
    with pool.lock:
        places = pool.places[module]
    while not places.acquire(timeout=_POLL_SECONDS):
        _check_cancelled()
    try:
        child = pool.take(module)
        try:
            yield child
        finally:
            pool.put(child)
    finally:
        places.release()


def confined(target: str, *arguments: Any, limits: Limits | None = None, returns: Collection[type] = ()) -> Any:
    """Call "package.module:function" in a child process, and wait. A DataError from it is raised here as it is."""
    module, _, function = target.partition(":")
    with borrowed(module) as child:
        return child.call(function, *arguments, limits=limits or Limits(), returns=returns)


async def cancellable(work: Callable[[], T]) -> T:
    """Like `in_thread`, but cancelling this kills any child process that `work` is waiting for."""
    from asyncio import CancelledError

    from teashi.plumbing.threads import in_thread

    event = threading.Event()
    token = _cancelled.set(event)
    try:
        return await in_thread(work)
    except CancelledError:
        event.set()
        raise
    finally:
        _cancelled.reset(token)


@atexit.register
def end_idle() -> None:
    if pool := _pools.get(os.getpid()):
        with pool.lock:
            children, pool.idle = pool.idle, []
        for child in children:
            child.kill()
