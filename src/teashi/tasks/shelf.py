"""One conversation's blobs and chains. Big ones move a piece at a time, so that other callers' turns come between."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

import sqlalchemy as sa

from teashi.errors import DataError
from teashi.plumbing.threads import in_thread
from teashi.tasks.database import TaskDatabase
from teashi.tasks.packing import Chain, Packed, Parcel, blob_of
from teashi.tasks.schema import blobs, links

T = TypeVar("T")

PIECE_BYTES = 1 << 20
"""A longer blob goes on in the rows `DIGEST.1`, `DIGEST.2` and so on. Format 1 stored it whole."""
_PIECES_AT_ONCE = 4
_KEYS_AT_ONCE = 500
_SMALL_BYTES = 32 * 1024
_MISSING = "Part of this conversation is no longer stored. Start a new one."


def _here(table: sa.Table) -> tuple[sa.ColumnElement[bool], ...]:
    return table.c.owner == sa.bindparam("owner"), table.c.context_id == sa.bindparam("context_id")


_KEYS = sa.bindparam("keys", expanding=True, type_=blobs.c.digest.type)
_BLOBS_PRESENT = sa.select(blobs.c.digest).where(*_here(blobs), blobs.c.digest.in_(_KEYS))
_LINKS_PRESENT = sa.select(links.c.digest).where(*_here(links), links.c.digest.in_(_KEYS))
_BLOBS = sa.select(blobs.c.digest, blobs.c.data).where(*_here(blobs), blobs.c.digest.in_(_KEYS))
_LINK = sa.select(links.c.digest, links.c.parent, links.c.lines).where(*_here(links))
_TIPS = _LINK.where(links.c.digest.in_(_KEYS)).cte(recursive=True)
_LINKS = sa.select(_TIPS.union_all(_LINK.where(links.c.digest == _TIPS.c.parent)))


async def sized(size: int, work: Callable[[], T]) -> T:
    """Do work on `size` bytes: directly if they are few, and otherwise in a thread."""
    return work() if size <= _SMALL_BYTES else await in_thread(work)


@dataclass(frozen=True, slots=True)
class Shelf:
    db: TaskDatabase
    owner: str
    context_id: str
    patience: float = 10

    async def stage(self, parcel: Parcel, allowed: Callable[[sa.Connection], object]) -> None:
        """Store a big parcel's blobs ahead of `save`, a piece to a transaction. Stops once `allowed` returns false."""
        if sum(map(len, parcel.blobs.values())) <= PIECE_BYTES:
            return

        def put(key: str, piece: memoryview, connection: sa.Connection) -> object:
            if wanted := allowed(connection):
                self._put(connection, key, piece)
            return wanted

        for key, piece in await self._run(partial(self._missing, parcel)):
            if not await self._run(partial(put, key, piece)):
                return

    def save(self, connection: sa.Connection, parcel: Parcel) -> None:
        """Store whatever the parcel has that the conversation does not."""
        for key, piece in self._missing(parcel, connection) if parcel.blobs else ():
            self._put(connection, key, piece)
        for chain in parcel.chains:
            self._extend(connection, chain)

    async def unpack(self, column: bytes, shape: type[T], *, without: str = "") -> T:
        """`without` names the one field that holds values, for a reader that needs none of them."""
        packed = Packed.of((await self.expand([column]))[0])
        if without:
            return await sized(len(packed.data), partial(packed.unpack_without, shape, without))
        digests = packed.blobs
        if isinstance(digests, str):  # There were so many that their list is stored as a chain.
            digests = [digest.decode() for digest in (await self.chains([digests]))[digests]]
        chains, found = await self.chains(digest for _, digest in packed.lists), await self._blobs(digests)
        size = len(packed.data) + sum(map(len, found.values())) + sum(sum(map(len, c)) for c in chains.values())
        return await sized(size, partial(packed.unpack, shape, found, chains))

    async def expand(self, columns: Sequence[bytes]) -> list[bytes]:
        """The columns, with each long one in the place of its digest."""
        found = await self._blobs(list({digest for column in columns if (digest := blob_of(column))}))
        return [found.get(blob_of(column) or "", column) for column in columns]

    async def chains(self, digests: Iterable[str]) -> dict[str, list[bytes]]:
        chains = {}
        for digest in digests:
            rows = await self._run(partial(self._rows, _LINKS, [digest]))
            by_digest, backwards, link = {row.digest: row for row in rows}, [], digest
            while link:
                if link not in by_digest:
                    raise DataError(_MISSING)
                backwards.append(by_digest[link].lines)
                link = by_digest[link].parent
            chains[digest] = await self.expand([item for lines in backwards[::-1] for item in lines.split(b"\n")])
        return chains

    async def clear(self, *conditions: sa.ColumnElement[bool]) -> bool:
        """Delete the blobs and chains, for as long as the conditions hold. Returns whether there were any."""

        def delete(table: sa.Table, keys: Sequence[str], connection: sa.Connection) -> None:
            connection.execute(
                table.delete().where(*_here(table), table.c.digest.in_(_KEYS), *conditions), self._with(keys)
            )

        any_found = False
        for table, at_once in ((links, _KEYS_AT_ONCE), (blobs, _PIECES_AT_ONCE)):
            rows = await self._run(partial(self._rows, sa.select(table.c.digest).where(*_here(table)), []))
            for keys in _batches([row.digest for row in rows], at_once):
                await self._run(partial(delete, table, keys))
                any_found = True
        return any_found

    async def _blobs(self, digests: list[str]) -> dict[str, bytes]:
        found: dict[str, bytes] = {}
        for keys in _batches(digests, _PIECES_AT_ONCE):
            found |= {row.digest: row.data for row in await self._run(partial(self._rows, _BLOBS, keys))}
        for digest in digests:
            if digest not in found:
                raise DataError(_MISSING)
            pieces = [found[digest]]
            while len(pieces[-1]) == PIECE_BYTES:
                rows = await self._run(partial(self._rows, _BLOBS, [f"{digest}.{len(pieces)}"]))
                pieces.append(rows[0].data if rows else b"")
            if len(pieces) > 1:
                found[digest] = await in_thread(partial(_joined, digest, pieces))
        return found

    def _missing(self, parcel: Parcel, connection: sa.Connection) -> list[tuple[str, memoryview]]:
        pieces = {
            f"{digest}.{start // PIECE_BYTES}" if start else digest: memoryview(data)[start : start + PIECE_BYTES]
            for digest, data in parcel.blobs.items()
            for start in range(0, len(data) or 1, PIECE_BYTES)
        }
        batches = _batches(list(pieces), _KEYS_AT_ONCE)
        present = {row.digest for keys in batches for row in self._rows(_BLOBS_PRESENT, keys, connection)}
        return [(key, piece) for key, piece in pieces.items() if key not in present]

    def _put(self, connection: sa.Connection, key: str, piece: memoryview) -> None:
        row = {"owner": self.owner, "context_id": self.context_id, "digest": key, "data": bytes(piece)}
        connection.execute(self.db.upsert(blobs), row)

    def _extend(self, connection: sa.Connection, chain: Chain) -> None:
        stored = 0
        for keys in _batches(chain.digests[::-1], _KEYS_AT_ONCE // 10):
            if present := self._rows(_LINKS_PRESENT, keys, connection):
                stored = 1 + max(chain.digests.index(row.digest) for row in present)
                break
        if stored < len(chain.items):
            row = {"owner": self.owner, "context_id": self.context_id, "digest": chain.digests[-1]}
            parent, lines = chain.digests[stored - 1] if stored else "", b"\n".join(chain.items[stored:])
            connection.execute(self.db.upsert(links), {**row, "parent": parent, "lines": lines})

    def _rows(self, query: sa.Executable, keys: Sequence[str], connection: sa.Connection) -> Sequence[sa.Row]:  # type: ignore[type-arg]
        return connection.execute(query, self._with(keys)).all()

    def _with(self, keys: Sequence[str]) -> dict[str, object]:
        return {"owner": self.owner, "context_id": self.context_id, "keys": keys}

    async def _run(self, work: Callable[[sa.Connection], T]) -> T:
        return await self.db.run(work, patience=self.patience)


def _batches(keys: list[str], size: int) -> Iterator[list[str]]:
    return (keys[start : start + size] for start in range(0, len(keys), size))


def _joined(digest: str, pieces: list[bytes]) -> bytes:
    data = b"".join(pieces)
    if hashlib.sha256(data).hexdigest() != digest:
        raise DataError(_MISSING)
    return data
