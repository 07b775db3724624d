"""Results and journalled steps as JSON."""

from functools import cache
from typing import TYPE_CHECKING, Any, Protocol, TypeVar, cast

if TYPE_CHECKING:
    from pydantic import TypeAdapter

T = TypeVar("T")


class Blobs(Protocol):
    """Bytes by their SHA-256. A dict will do."""

    def __getitem__(self, digest: str, /) -> bytes: ...

    def __setitem__(self, digest: str, data: bytes, /) -> None: ...


def encode(shape: type[T], item: T, blobs: Blobs | None = None) -> bytes:
    """With `blobs`, the bytes of big values go there, and the JSON holds their digests."""
    return _adapter(cast(Any, shape)).dump_json(item, context={"blobs": blobs})


def decode(shape: type[T], data: bytes | str, blobs: Blobs | None = None) -> T:
    return cast(T, _adapter(cast(Any, shape)).validate_json(data, context={"blobs": blobs}))


@cache
def _adapter(shape: Any) -> "TypeAdapter[Any]":
    from pydantic import TypeAdapter

    return TypeAdapter(shape)
