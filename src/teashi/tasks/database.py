"""A SQLite or Postgres database: transactions off the event loop, retried while the database is away."""

import asyncio
import logging
import math
import os
import shutil
import time
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Literal, TypeAlias, TypeVar

import filelock
import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from teashi.errors import ConfigError
from teashi.plumbing.redact import mask
from teashi.tasks import schema
from teashi.tasks.engines import parse_location, postgres_engine, sqlite_engine
from teashi.tasks.lease import Excluded, Lease
from teashi.tasks.migrations import add_format_1_views
from teashi.tasks.types import Unavailable

T = TypeVar("T")
Role: TypeAlias = Literal["alone", "replica", "reader"]

FOLDER = Path(".teashi")
_POSTGRES_THREADS = 4
_MIGRATION_LOCK = 0x7465617368690002
# A database that has finished no transaction for this long, while one waits, is taken to be frozen.
_SILENT_SECONDS = 3
_FIRST_PAUSE = 0.05
# After a write fails on a full disk, the server reports itself as not ready for this long.
_FULL_SECONDS = 30
_LEAST_FREE_BYTES = 1 << 20
_NOT_ANSWERING = "The task store is not answering. Try again shortly."

logger = logging.getLogger("teashi.tasks")


class TaskDatabase:
    def __init__(self, location: str | os.PathLike[str]) -> None:
        self.url = parse_location(location)
        self.postgres = self.url.get_backend_name() == "postgresql"
        self.name = self.url.database or "memory"
        if self.postgres:
            self.name = self.url.set(drivername="postgresql", query={}).render_as_string()
        self.id = ""
        """The same in every server of this database."""
        self.process = os.urandom(8).hex()
        self.lease: Lease | None = None
        """A server on Postgres has one."""
        self._answered = self._probed = self._full = -math.inf
        self._is_format_1 = False
        self._idle: sa.Connection | None = None
        """SQLite's one thread keeps its connection here between transactions, since going to the pool costs CPU."""

    @asynccontextmanager
    async def opened(self, role: Role, agent: str = "") -> AsyncIterator[None]:
        """Connect, keep out servers that may not share the database with this one, and migrate."""
        self.role, self.agent = role, agent
        with ExitStack() as stack:
            if not self.postgres and self.url.database:
                stack.enter_context(self._file())
            self.engine = postgres_engine(self.url) if self.postgres else sqlite_engine(self.url)
            stack.callback(self._disconnect)
            if self.postgres and role != "reader":
                self.lease = Lease(self.engine, self.process, shared=role == "replica")
                stack.callback(self.lease.release)
            # One thread for SQLite: it has one writer anyway, and writes then keep their order.
            threads = ThreadPoolExecutor(_POSTGRES_THREADS if self.postgres else 1, "teashi-db")
            self._threads = stack.enter_context(threads)
            try:
                await asyncio.get_running_loop().run_in_executor(threads, self._prepare)
            except sa.exc.DBAPIError as error:
                raise ConfigError(f"Cannot open the database {self.name}: {_cause(error)}") from None
            except Excluded:
                raise self._taken() from None
            yield

    async def run(self, work: Callable[[sa.Connection], T], *, patience: float = 10) -> T:
        """Run `work` as a transaction, trying for `patience` seconds.

        A commit whose reply was lost is tried again too, so `work` must be safe to repeat. One that was given up
        may still commit. Every caller shares the database's threads, so `work` must be short whatever their data.
        """
        deadline, pause = time.monotonic() + patience, _FIRST_PAUSE
        while True:
            try:
                return await self._attempt(work, max(patience, _SILENT_SECONDS))
            except Excluded:
                if patience < math.inf:
                    raise
            except sa.exc.DBAPIError as error:
                if not (error.connection_invalidated or isinstance(error, sa.exc.OperationalError)):
                    raise
                if _is_full(error):
                    self._full = time.monotonic()
                if pause == _FIRST_PAUSE:
                    logger.warning("The database %s did not answer: %s", self.name, _cause(error))
                if time.monotonic() + pause > deadline:
                    raise Unavailable(_NOT_ANSWERING) from None
            await asyncio.sleep(pause)
            pause = min(pause * 2, 1)

    async def insist(self, work: Callable[[sa.Connection], T]) -> T:
        """Like `run`, but wait for as long as the database is away."""
        return await self.run(work, patience=math.inf)

    async def writable(self) -> bool:
        """Whether a task could be stored now."""

        def probe(connection: sa.Connection) -> bool:
            # `/readyz` needs no credentials, so it may cause at most one write a second.
            if time.monotonic() - self._probed < 1:
                return bool(connection.scalar(sa.select(1)))
            if not self.postgres and self.url.database and shutil.disk_usage(self.name).free < _LEAST_FREE_BYTES:
                return False
            connection.execute(self.upsert(schema.leases, "renewed"), {"process": "", "renewed": time.time()})
            connection.commit()
            self._probed = time.monotonic()
            return True

        with suppress(Unavailable, OSError, sa.exc.DBAPIError):
            # On a full disk, the probe's small write may still fit where a task's did not.
            return await self.run(probe, patience=0) and time.monotonic() - self._full > _FULL_SECONDS
        return False

    def upsert(self, table: sa.Table, *changing: str) -> sa.Executable:
        """An INSERT that, where the row exists, sets only the columns named."""
        return _upsert(self.postgres, table, changing)

    async def _attempt(self, work: Callable[[sa.Connection], T], silence: float) -> T:
        """Try once. A frozen Postgres raises no error, so this gives up after `silence` seconds without a reply."""
        transaction = asyncio.get_running_loop().run_in_executor(self._threads, self._transact, work)
        if silence == math.inf or not self.postgres:
            return await transaction
        try:
            while not (await asyncio.wait([transaction], timeout=silence))[0]:
                if time.monotonic() - self._answered > silence:
                    logger.warning("The database %s has not answered for %g s", self.name, silence)
                    raise Unavailable(_NOT_ANSWERING)
            return transaction.result()
        finally:
            transaction.cancel()

    def _transact(self, work: Callable[[sa.Connection], T]) -> T:
        connection, self._idle = self._idle or self.engine.connect(), None
        try:
            if self.lease:
                self.lease.check(connection)
            if self._is_format_1 and "format_1_views" not in connection.info:
                add_format_1_views(connection)
                connection.info["format_1_views"] = True
            outcome = work(connection)
            connection.commit()
            self._answered = time.monotonic()
            if not self.postgres:
                self._idle = connection
            return outcome
        finally:
            if connection is not self._idle:
                connection.close()  # This rolls back whatever was not committed.

    def _disconnect(self) -> None:
        if self._idle:
            self._idle.close()
            self._idle = None
        self.engine.dispose()

    def _prepare(self) -> None:
        with self.engine.connect() as connection:
            if self.role == "reader":
                # A reader migrates nothing: an older server may still be running on these tables.
                if not (version := schema.stored_version(connection)):
                    raise ConfigError(f"{self.name} holds no teashi runs.")
                self._is_format_1 = version == 1
                if 1 < version < schema.latest_version():
                    raise ConfigError(f"{self.name} is from an older teashi. Serving it once upgrades it.")
                return
            if self.lease:
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
                self.lease.lock()
            else:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            outdated = 0 < schema.stored_version(connection) < schema.latest_version()
            if outdated and self.lease and not self.lease.alone():
                raise ConfigError(f"Replicas of an older teashi are using {self.name}. Stop them all, to upgrade it.")
            schema.migrate(connection)
            self.id, served = connection.execute(sa.select(schema.about.c.id, schema.about.c.agent)).one()
            if served != self.agent:
                if served and self.lease and not self.lease.alone():
                    raise ConfigError(
                        f"Replicas of the agent {served!r} are using {self.name}. Give {self.agent!r} its own database."
                    )
                connection.execute(schema.about.update().values(agent=self.agent))
            connection.commit()
            if self.lease:
                self.lease.renew()
            elif outdated:
                # Format 1 left deleted text in the file's free pages, where erasing a conversation would miss it.
                with suppress(sa.exc.OperationalError):
                    connection.exec_driver_sql("VACUUM")

    @contextmanager
    def _file(self) -> Iterator[None]:
        path = Path(self.name).resolve()
        if self.role == "reader":
            if not path.is_file():
                raise ConfigError(f"There is no database at {path}.")
            yield
            return
        lock = filelock.FileLock(f"{path}.lock", thread_local=False)
        try:
            if path.parent.name == FOLDER.name and not path.parent.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                (path.parent / ".gitignore").write_text("*\n")
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.is_dir():
                raise ConfigError(f"{path} is a folder. Name a file for the database, such as {path / 'tasks.db'}.")
            lock.acquire(blocking=False)
            path.touch(mode=0o600)
        except filelock.Timeout:
            raise self._taken() from None
        except OSError as error:
            raise ConfigError(f"Cannot open the database {path}: {error.strerror}.") from None
        try:
            yield
        finally:
            lock.release()

    def _taken(self) -> ConfigError:
        return ConfigError(
            f"Another teashi server is using the database {self.name}. Stop it, or give this one its own with --db. "
            "To run several as replicas, start each with --db postgresql://... --temporal ADDRESS."
        )


@cache
def _upsert(postgres: bool, table: sa.Table, changing: tuple[str, ...]) -> sa.Executable:
    insert = postgresql.insert(table) if postgres else sqlite.insert(table)
    if not changing:
        return insert.on_conflict_do_nothing()
    changes = {name: insert.excluded[name] for name in changing}
    return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=changes)


def _cause(error: sa.exc.DBAPIError) -> str:
    return mask(str(error.orig).strip().partition("\n")[0])


def _is_full(error: sa.exc.DBAPIError) -> bool:
    return (
        getattr(error.orig, "sqlite_errorname", "") == "SQLITE_FULL" or getattr(error.orig, "sqlstate", "") == "53100"
    )
