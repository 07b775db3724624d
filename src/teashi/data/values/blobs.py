"""The bytes behind values. Big ones spill to disk, named by content, for as long as something refers to them."""

import hashlib
import tempfile
import threading
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, cached_property
from pathlib import Path

SPILL_BYTES = 256 * 1024


class Blob:
    def __init__(self, data: bytes) -> None:
        self.size = len(data)
        self._data = data
        self._spilled = None
        if self.size > SPILL_BYTES:
            self._spilled = _spill(self.digest, data)
            self._data = b""

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self._data).hexdigest()

    def read(self) -> bytes:
        return self._spilled.path.read_bytes() if self._spilled else self._data

    @contextmanager
    def on_disk(self) -> Iterator[Path]:
        """For a reader that takes only a path."""
        spilled = self._spilled or _spill(self.digest, self._data)
        yield spilled.path


class _Spilled:
    def __init__(self, digest: str, data: bytes) -> None:
        # The random ending keeps a new copy apart from one that the garbage collector is about to remove.
        with tempfile.NamedTemporaryFile(dir=_folder().name, prefix=f"{digest}.", delete=False) as file:
            file.write(data)
        self.path = Path(file.name)
        weakref.finalize(self, self.path.unlink, missing_ok=True)


_on_disk: weakref.WeakValueDictionary[str, _Spilled] = weakref.WeakValueDictionary()
_lock = threading.Lock()


def _spill(digest: str, data: bytes) -> _Spilled:
    with _lock:
        spilled = _on_disk.get(digest)
        if spilled is None:
            spilled = _on_disk[digest] = _Spilled(digest, data)
        return spilled


@cache
def _folder() -> tempfile.TemporaryDirectory[str]:
    """Readable by this user alone, and removed at exit."""
    return tempfile.TemporaryDirectory(prefix="teashi-")
