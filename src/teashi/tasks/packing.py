"""Objects as columns, with what is big or repeated set apart so that a conversation stores it once. No I/O.

A column is a header line and then JSON. The header names the blobs that hold the bytes of big values, and the lists
that were taken out of the JSON to be stored as chains. Format 1's header is only the blobs' digests, between spaces.
Any column that is long is itself a blob, and is replaced by a NUL and its digest.
"""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from pydantic_core import from_json, to_json

from teashi.plumbing import codec

T = TypeVar("T")
JsonPath = list[str | int]

SHORT_LIST = 8
"""A list of up to this many items is not worth a chain."""
_SHORT_COLUMN, _LONG_COLUMN = 2 * 1024, 64 * 1024
_LIGHT_BYTES = 32 * 1024
_SCALARS = frozenset({type(None), bool, int, float})
# Each turn's Result repeats these from the turn before, and adds to their end.
_GROWING = ("messages", "values")


@dataclass(frozen=True, slots=True)
class Chain:
    """A list that grows. `digests[n]` covers items 0 to n, so only the items after a stored prefix are written."""

    items: list[bytes]
    digests: list[str]


@dataclass(slots=True)
class Parcel:
    """Makes columns, and collects the blobs and chains that must be stored with them."""

    blobs: dict[str, bytes] = field(default_factory=dict)
    chains: list[Chain] = field(default_factory=list)

    def column(self, data: bytes) -> bytes:
        if len(data) <= _LONG_COLUMN:
            return data
        digest = hashlib.sha256(data).hexdigest()
        self.blobs[digest] = data
        return b"\0" + digest.encode()

    def chain(self, items: Sequence[bytes]) -> str:
        """The digest under which these lines will be found."""
        chain, running = Chain([self.column(item) for item in items], []), hashlib.sha256()
        for item in chain.items:
            running.update(item + b"\n")
            chain.digests.append(running.hexdigest()[:32])
        self.chains.append(chain)
        return chain.digests[-1]

    def pack(self, shape: Any, value: object) -> bytes:
        blobs: dict[str, bytes] = {}
        data = codec.encode(shape, value, blobs)
        self.blobs |= blobs
        header: dict[str, Any] = {"blobs": list(blobs), "lists": []}
        if len(blobs) > SHORT_LIST:
            header["blobs"] = self.chain([digest.encode() for digest in blobs])
        if len(data) > _SHORT_COLUMN and b'"messages":[' in data:
            plain = from_json(data)
            for path, items in list(_growing(plain, [])):
                header["lists"].append([path, self.chain([to_json(item) for item in items])])
                items.clear()
            data = to_json(plain) if header["lists"] else data
        return self.column(to_json(header) + b"\n" + data)


@dataclass(frozen=True, slots=True)
class Packed:
    """A column that has been read, without what it refers to."""

    data: bytes
    blobs: list[str] | str
    """Their digests, or the digest of a chain of them."""
    lists: list[tuple[JsonPath, str]]

    @classmethod
    def of(cls, column: bytes) -> "Packed":
        header, _, data = column.partition(b"\n")
        return cls(data, **from_json(header)) if header.startswith(b"{") else cls(data, header.decode().split(), [])

    def unpack(self, shape: type[T], blobs: dict[str, bytes], chains: Mapping[str, list[bytes]]) -> T:
        if not self.lists:
            return codec.decode(shape, self.data, blobs)
        plain = from_json(self.data)
        for path, digest in self.lists:
            items = plain
            for step in path:
                items = items[step]
            items += map(from_json, chains[digest])
        return codec.decode(shape, to_json(plain), blobs)

    def unpack_without(self, shape: type[T], name: str) -> T:
        """Unpack with the field `name` left at its default. It must be the only one that refers to blobs or chains."""
        plain = from_json(self.data)
        plain.pop(name, None)
        return codec.decode(shape, to_json(plain), {})


def is_light(*objects: Any) -> bool:
    """Whether these are surely so small that encoding them costs less than starting a thread to do it."""
    unseen, room = list(objects), _LIGHT_BYTES
    while unseen and room > 0:
        item, room = unseen.pop(), room - 100
        if (kind := type(item)) in _SCALARS:
            continue
        if kind is str:
            room -= len(item)
        elif kind in (list, tuple, dict) and len(item) * 100 < room:
            unseen += [*item, *item.values()] if kind is dict else item
        elif names := getattr(kind, "__dataclass_fields__", None):
            unseen += [getattr(item, name) for name in names]
        else:
            return False
    return room > 0


def blob_of(column: bytes) -> str | None:
    """The digest of the blob that holds a long column."""
    return column[1:].decode() if column.startswith(b"\0") else None


def _growing(node: Any, path: JsonPath) -> Iterator[tuple[JsonPath, list[Any]]]:
    for key, child in node.items() if isinstance(node, dict) else enumerate(node):
        if key in _GROWING and isinstance(child, list) and len(child) > SHORT_LIST:
            yield [*path, key], child
        elif isinstance(child, dict | list):
            yield from _growing(child, [*path, key])
