"""A server's standing on Postgres: the lock that keeps others out, and a replica's proof that it is alive."""

import math
import threading
import time
from contextlib import suppress

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql

from teashi.tasks.schema import leases
from teashi.tasks.types import Unavailable

RENEW_SECONDS = 1
_LEASE_SECONDS = 5
_STEADY_SECONDS = 3
_SERVING_LOCK = 0x7465617368690001

_CLOCK = sa.cast(sa.extract("epoch", sa.func.clock_timestamp()), sa.Double)
_RENEW = postgresql.insert(leases).values(renewed=_CLOCK)
LIVING = sa.select(leases.c.process).where(leases.c.process != "", leases.c.renewed > _CLOCK - _LEASE_SECONDS)
"""The replicas whose turns may not be taken from them."""


class Excluded(Unavailable):
    """Another server has the database to itself."""

    def __init__(self) -> None:
        super().__init__("Another server has taken over the task store.")


class Lease:
    """Replicas share an advisory lock, which a lone server takes for itself. Every method blocks."""

    def __init__(self, engine: sa.Engine, process: str, *, shared: bool) -> None:
        self._engine, self._process, self._shared = engine, process, shared
        self._held: sa.Connection | None = None
        self._using = threading.RLock()
        self._since = self._renewed = -math.inf
        self._released = False

    @property
    def steady(self) -> bool:
        """Whether this replica has been in touch for long enough to judge that another has not.

        After its own freeze, or an outage of the database, every lease looks expired until it is next renewed.
        """
        clock = time.monotonic()
        return clock - self._renewed < _STEADY_SECONDS < clock - self._since

    def lock(self) -> None:
        """Hold the lock, taking it again if a restart of Postgres dropped it. Raises Excluded."""
        with self._using:
            if self._held is not None:
                with suppress(sa.exc.DBAPIError):
                    self._held.execute(sa.select(1))
                    return
                self._drop(self._held)
            if self._released:
                raise Excluded
            take = sa.func.pg_try_advisory_lock_shared if self._shared else sa.func.pg_try_advisory_lock
            connection = self._engine.connect().execution_options(isolation_level="AUTOCOMMIT")
            try:
                if not connection.scalar(sa.select(take(_SERVING_LOCK))):
                    raise Excluded
            except BaseException:
                self._drop(connection)
                raise
            self._held = connection

    def check(self, connection: sa.Connection) -> None:
        """Raises Excluded unless this connection may be used.

        A restart of Postgres drops the lock, and another server may then take it. The restart also ends every
        connection, so checking the lock once for each new connection keeps the two from both writing.
        """
        if self._held is None or "checked" not in connection.info:
            self.lock()
            connection.info["checked"] = True

    def renew(self) -> None:
        with self._using:
            self.lock()
            if self._shared and self._held is not None:
                renewal = _RENEW.values(process=self._process)
                self._held.execute(renewal.on_conflict_do_update(index_elements=["process"], set_={"renewed": _CLOCK}))
                clock = time.monotonic()
                if clock - self._renewed > _STEADY_SECONDS:
                    self._since = clock
                    self._held.execute(leases.delete().where(leases.c.renewed < _CLOCK - 86_400))
                self._renewed = clock

    def alone(self) -> bool:
        """Whether no other server holds the lock."""
        assert self._held is not None
        return bool(self._held.scalar(sa.select(sa.func.pg_try_advisory_xact_lock(_SERVING_LOCK))))

    def release(self) -> None:
        self._released = True
        # A renewal may be stuck on a frozen database. The lock then goes with the process.
        if self._using.acquire(timeout=1):
            if self._held is not None:
                self._drop(self._held)
            self._using.release()

    def _drop(self, connection: sa.Connection) -> None:
        self._held = None
        # Back in the pool, the connection would keep its lock.
        connection.invalidate()
        connection.close()
