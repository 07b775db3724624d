"""A SQLite or Postgres database: transactions off the event loop, retried while the database is away."""

import asyncio
import logging
import math
import os
import time
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, asynccontextmanager, contextmanager
from functools import cache
from pathlib import Path
from typing import Any, Literal, TypeAlias, TypeVar

import filelock
import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from teashi.errors import ConfigError, TeashiError
from teashi.plumbing.redact import conceal, mask
from teashi.tasks import schema

T = TypeVar("T")
Role: TypeAlias = Literal["alone", "replica", "reader"]

FOLDER = Path(".teashi")
_POSTGRES_THREADS = 4
_SERVING_LOCK = 0x7465617368690001
_MIGRATION_LOCK = 0x7465617368690002

logger = logging.getLogger("teashi.tasks")


class Unavailable(TeashiError):
    """The database did not answer in time."""


def parse_location(location: str | os.PathLike[str]) -> sa.URL:
    """Read a database URL, the path of a SQLite file, or "memory"."""
    text = os.fspath(location)
    if text in ("memory", ":memory:"):
        return sa.URL.create("sqlite")
    if "://" not in text:
        return sa.URL.create("sqlite", database=os.path.abspath(os.path.expanduser(text)))
    try:
        url = sa.make_url(text)
    except (sa.exc.ArgumentError, ValueError):
        url = sa.URL.create("")
    conceal(url.password)
    match url.get_backend_name():
        case "sqlite":
            return parse_location(url.database or "memory")
        case "postgresql" | "postgres":
            return url.set(drivername="postgresql+psycopg")
    raise ConfigError("The database must be a file path, sqlite:///PATH, postgresql://USER@HOST/NAME or memory.")


class Database:
    def __init__(self, location: str | os.PathLike[str]) -> None:
        self.url = parse_location(location)
        self.postgres = self.url.get_backend_name() == "postgresql"
        self.name = self.url.database or "memory"
        if self.postgres:
            self.name = self.url.set(drivername="postgresql", query={}).render_as_string()
        self.id = ""
        """The same in every server of this database."""
        self.process = os.urandom(8).hex()
        self._held: sa.Connection | None = None

    @asynccontextmanager
    async def opened(self, role: Role, agent: str = "") -> AsyncIterator[None]:
        """Connect, keep out servers that may not share the database with this one, and migrate."""
        self.role, self.agent = role, agent
        with ExitStack() as stack:
            if not self.postgres and self.url.database:
                stack.enter_context(self._file())
            self.engine = _postgres_engine(self.url) if self.postgres else _sqlite_engine(self.url)
            stack.callback(self.engine.dispose)
            stack.callback(self._release)
            # One thread for SQLite: it has one writer anyway, and writes then keep their order.
            threads = ThreadPoolExecutor(_POSTGRES_THREADS if self.postgres else 1, "teashi-db")
            self._threads = stack.enter_context(threads)
            try:
                await asyncio.get_running_loop().run_in_executor(threads, self._prepare)
            except sa.exc.DBAPIError as error:
                raise ConfigError(f"Cannot open the database {self.name}: {_cause(error)}") from None
            yield

    async def run(self, work: Callable[[sa.Connection], T], *, patience: float = 10) -> T:
        """Run `work` as a transaction, trying for `patience` seconds.

        A commit whose reply was lost is tried again too, so `work` must be safe to repeat. The transaction begins
        at its first statement, and `work` may commit early: slow encoding belongs outside those two points.
        """
        deadline, pause = time.monotonic() + patience, 0.05
        while True:
            try:
                return await asyncio.get_running_loop().run_in_executor(self._threads, self._transact, work)
            except sa.exc.DBAPIError as error:
                if not (error.connection_invalidated or isinstance(error, sa.exc.OperationalError)):
                    raise
                if pause == 0.05:
                    logger.warning("The database %s did not answer: %s", self.name, _cause(error))
                if time.monotonic() + pause > deadline:
                    raise Unavailable("The task store is not answering. Try again shortly.") from None
            await asyncio.sleep(pause)
            pause = min(pause * 2, 1)

    async def insist(self, work: Callable[[sa.Connection], T]) -> T:
        """Like `run`, but wait for as long as the database is away."""
        return await self.run(work, patience=math.inf)

    def upsert(self, table: sa.Table, *changing: str) -> sa.Executable:
        """An INSERT that, where the row exists, sets only the columns named."""
        return _upsert(self.postgres, table, changing)

    async def keep_lock(self) -> None:
        """Take the lock again if a Postgres restart dropped it."""

        def check() -> None:
            try:
                if self._held is None:
                    self._lock()
                else:
                    self._held.execute(sa.select(1))
            except sa.exc.DBAPIError:
                self._release()

        if self.postgres:
            await asyncio.get_running_loop().run_in_executor(self._threads, check)

    def _transact(self, work: Callable[[sa.Connection], T]) -> T:
        with self.engine.connect() as connection:
            outcome = work(connection)
            connection.commit()
            return outcome

    def _prepare(self) -> None:
        with self.engine.connect() as connection:
            if self.role == "reader":
                # A reader migrates nothing: an older server may still be running on these tables.
                if not (version := schema.stored_version(connection)):
                    raise ConfigError(f"{self.name} holds no teashi runs.")
                if version < schema.latest_version():
                    raise ConfigError(f"{self.name} is from an older teashi. Serving it once upgrades it.")
                return
            if self.postgres:
                self._lock()
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            else:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            schema.migrate(connection)
            self.id, served = connection.execute(sa.select(schema.about.c.id, schema.about.c.agent)).one()
            if served != self.agent:
                if served and self.role == "replica" and not self._only_replica():
                    raise ConfigError(
                        f"Replicas of the agent {served!r} are using {self.name}. Give {self.agent!r} its own database."
                    )
                connection.execute(schema.about.update().values(agent=self.agent))
            connection.commit()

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

    def _lock(self) -> None:
        """Replicas share an advisory lock, which a lone server takes for itself."""
        take = sa.func.pg_try_advisory_lock_shared if self.role == "replica" else sa.func.pg_try_advisory_lock
        self._held = self.engine.connect().execution_options(isolation_level="AUTOCOMMIT")
        if not self._held.scalar(sa.select(take(_SERVING_LOCK))):
            self._release()
            raise self._taken()

    def _only_replica(self) -> bool:
        assert self._held is not None
        return bool(self._held.scalar(sa.select(sa.func.pg_try_advisory_xact_lock(_SERVING_LOCK))))

    def _release(self) -> None:
        if self._held is not None:
            # Back in the pool, the connection would keep its lock.
            self._held.invalidate()
            self._held.close()
            self._held = None

    def _taken(self) -> ConfigError:
        return ConfigError(
            f"Another teashi server is using the database {self.name}. Stop it, or give this one its own with --db. "
            "To run several as replicas, start each with --db postgresql://... --temporal ADDRESS."
        )


def _sqlite_engine(url: sa.URL) -> sa.Engine:
    engine = sa.create_engine(
        url, poolclass=sa.StaticPool, connect_args={"check_same_thread": False}, hide_parameters=True
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        for setting in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {setting}")

    return engine


def _postgres_engine(url: sa.URL) -> sa.Engine:
    # Without these, a connection to a host that has vanished hangs for many minutes.
    patient = {"connect_timeout": "5", "keepalives_idle": "10", "keepalives_interval": "3", "keepalives_count": "3"}
    try:
        engine = sa.create_engine(url.set(query={**patient, **url.query}), pool_size=8, hide_parameters=True)
    except ImportError:
        raise ConfigError('Postgres needs the cluster extra: run `pip install ".[cluster]"` in the checkout.') from None

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        # A replica frozen inside a transaction would otherwise hold its task's row against the one taking over.
        connection.execute("SET idle_in_transaction_session_timeout = '5s'")
        # And a server whose machine lost power would hold its lock for hours.
        for name, value in {"idle": 10, "interval": 3, "count": 3}.items():
            connection.execute(f"SET tcp_keepalives_{name} = {value}")
        connection.commit()

    return engine


@cache
def _upsert(postgres: bool, table: sa.Table, changing: tuple[str, ...]) -> sa.Executable:
    insert = postgresql.insert(table) if postgres else sqlite.insert(table)
    if not changing:
        return insert.on_conflict_do_nothing()
    changes = {name: insert.excluded[name] for name in changing}
    return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=changes)


def _cause(error: sa.exc.DBAPIError) -> str:
    return mask(str(error.orig).strip().partition("\n")[0])
