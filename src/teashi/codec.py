"""Results and journalled steps as JSON."""

from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar, cast

if TYPE_CHECKING:
    from pydantic import TypeAdapter

    from teashi.data.stored import Blobs

T = TypeVar("T")


def encode(shape: type[T], item: T, blobs: "Blobs | None" = None) -> bytes:
    """With `blobs`, the bytes of big values go there, and the JSON holds their digests."""
    return _adapter(cast(Any, shape)).dump_json(item, context={"blobs": blobs})


def decode(shape: type[T], data: bytes | str, blobs: "Blobs | None" = None) -> T:
    return cast(T, _adapter(cast(Any, shape)).validate_json(data, context={"blobs": blobs}))


@cache
def _adapter(shape: Any) -> "TypeAdapter[Any]":
    from pydantic import TypeAdapter

    return TypeAdapter(shape)
