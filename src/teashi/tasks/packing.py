"""Objects as rows. Their big values are stored once for each conversation, under their digests."""

from dataclasses import dataclass
from typing import Any, TypeVar

import sqlalchemy as sa

from teashi.plumbing import codec
from teashi.tasks.database import Database
from teashi.tasks.schema import blobs

T = TypeVar("T")

_IN_CONVERSATION = (
    blobs.c.owner == sa.bindparam("owner"),
    blobs.c.context_id == sa.bindparam("context_id"),
    blobs.c.digest.in_(sa.bindparam("digests", expanding=True)),
)
_PRESENT = sa.select(blobs.c.digest).where(*_IN_CONVERSATION)
_LOAD = sa.select(blobs.c.digest, blobs.c.data).where(*_IN_CONVERSATION)


@dataclass(frozen=True, slots=True)
class Packed:
    data: bytes
    blobs: dict[str, bytes]

    @classmethod
    def of(cls, shape: Any, value: object) -> "Packed":
        found: dict[str, bytes] = {}
        return cls(codec.encode(shape, value, found), found)

    def unpack(self, shape: type[T]) -> T:
        return codec.decode(shape, self.data, self.blobs)


def save(db: Database, connection: sa.Connection, owner: str, context_id: str, packed: Packed) -> bytes:
    """Store the blobs, and return the column's content: a line of their digests, then the rest."""
    if packed.blobs:
        place = {"owner": owner, "context_id": context_id}
        present = set(connection.scalars(_PRESENT, {**place, "digests": list(packed.blobs)}))
        for digest in packed.blobs.keys() - present:
            connection.execute(db.upsert(blobs), {**place, "digest": digest, "data": packed.blobs[digest]})
    return " ".join(packed.blobs).encode() + b"\n" + packed.data


def load(connection: sa.Connection, owner: str, context_id: str, column: bytes) -> Packed:
    digests, _, data = column.partition(b"\n")
    if not digests:
        return Packed(data, {})
    rows = connection.execute(_LOAD, {"owner": owner, "context_id": context_id, "digests": digests.decode().split()})
    return Packed(data, {row.digest: row.data for row in rows})
