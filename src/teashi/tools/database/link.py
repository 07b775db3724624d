"""One call's connection: read-only, timed, and stopped on the server when the call is cancelled."""

import asyncio
import sqlite3
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path
from typing import Any, TypeVar

import sqlalchemy as sa

from teashi.errors import ToolError
from teashi.plumbing.threads import in_thread
from teashi.tools.database.address import scrub
from teashi.tools.database.sqlite_math import SqliteArithmetic

T = TypeVar("T")

MAX_BYTES = 256 << 20
"""Of text in one result."""

_DIALECTS = {"postgresql": "postgres", "mariadb": "mysql", "mssql": "tsql", "awsathena": "athena"}
_CONNECT_SECONDS = 10


class DatabaseDown(ToolError):
    """The database did not accept a connection."""


class Link:
    """Nothing is pooled, so no setting, lock or role can pass from one call, or one person, to the next."""

    def __init__(self, url: sa.URL, name: str, timeout: float) -> None:
        self.name, self._url, self._timeout = name, url, timeout
        self.dialect = _DIALECTS.get(url.get_backend_name(), url.get_backend_name())
        """As sqlglot names it."""
        self.arithmetic = SqliteArithmetic()
        self._stopped = False
        self._interrupt: Callable[[], object] | None = None
        self._lock = threading.Lock()

    async def run(self, work: Callable[["Link"], T]) -> T:
        try:
            async with asyncio.timeout(self._timeout):
                return await in_thread(lambda: self._work(work))
        except (TimeoutError, asyncio.CancelledError) as error:
            self._stopped = True
            # Awaited, so that a program which exits now leaves no statement running.
            with suppress(TimeoutError):
                await asyncio.wait_for(in_thread(self._stop), 2)
            if isinstance(error, asyncio.CancelledError):
                raise
            raise ToolError(
                f"The database {self.name} was stopped after {self._timeout:g} seconds. "
                "Read fewer rows, and check each join's condition."
            ) from None

    def execute(self, statement: str, *, stream: bool = False) -> sa.CursorResult[Any]:
        if self._stopped:
            raise ToolError("The call was stopped.")
        options = {"no_parameters": True, "stream_results": stream}
        return self.connection.exec_driver_sql(statement, execution_options=options)

    def savepoint(self) -> AbstractContextManager[object]:
        """Around a statement that may fail harmlessly, which in Postgres would end the whole transaction."""
        return self.connection.begin_nested() if self.dialect == "postgres" else nullcontext()

    def explain(self, error: Exception) -> str:
        """The database's own words, without the statement, which is not the one that the model wrote."""
        cause = getattr(error, "orig", None) or error
        text = str(cause.args[-1] if self.dialect == "mysql" and cause.args else cause)
        lines = [line.strip() for line in text.splitlines() if not line.lstrip().startswith(("LINE ", "^"))]
        return self.arithmetic.fault or scrub(" ".join(lines), self._url)

    def _work(self, work: Callable[["Link"], T]) -> T:
        try:
            self.connection = self._engine().connect()
        except Exception as error:  # drivers raise their own kinds for a bad option
            raise DatabaseDown(f"Cannot connect to the database {self.name}: {self.explain(error)}") from None
        try:
            self._confine()
            return work(self)
        except sa.exc.SQLAlchemyError as error:
            raise ToolError(f"The database {self.name} says: {self.explain(error)}") from None
        finally:
            with self._lock, suppress(sa.exc.SQLAlchemyError):
                self._interrupt = None
                self.connection.close()  # which rolls back

    def _engine(self) -> sa.Engine:
        options: dict[str, Any] = {}
        if self.dialect == "sqlite":
            options["creator"] = self._open_file
        elif self._url.get_driver_name() in ("psycopg", "psycopg2", "pymysql", "mysqldb"):
            options["connect_args"] = {
                "connect_timeout": int(str(self._url.query.get("connect_timeout", _CONNECT_SECONDS)))
            }
        return sa.create_engine(self._url, poolclass=sa.NullPool, **options)

    def _open_file(self) -> sqlite3.Connection:
        path = Path(self._url.database or "")
        if not path.is_file():
            raise FileNotFoundError(f"there is no file {path.name}.")
        return sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)

    def _confine(self) -> None:
        """The server's own timeout is a second longer than ours. It ends a statement if this process dies."""
        driver: Any = self.connection.connection.dbapi_connection
        seconds = self._timeout + 1
        if self.dialect == "sqlite":
            self.arithmetic.register(driver)
            driver.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_BYTES // 4)
            driver.set_progress_handler(lambda: self._stopped, 100_000)
            self.execute("PRAGMA query_only = ON")
        elif self.dialect == "postgres":
            self._interrupt = getattr(driver, "cancel_safe", None) or getattr(driver, "cancel", None)
            if self._url.get_driver_name() == "psycopg":
                from psycopg.types.string import TextLoader

                # As Python objects, a month would be 30 days, and a number in JSON a float.
                for kind in ("interval", "json", "jsonb"):
                    driver.adapters.register_loader(kind, TextLoader)
            # With the other string setting, the server would end a string where the parser does not.
            for setting in (
                "TRANSACTION READ ONLY",
                f"LOCAL statement_timeout = {int(seconds * 1000)}",
                "LOCAL standard_conforming_strings = on",
                "LOCAL cursor_tuple_fraction = 1",
            ):
                self.execute(f"SET {setting}")
        elif self.dialect == "mysql":
            number = self.execute("SELECT CONNECTION_ID()").scalar_one()
            self._interrupt = lambda: self._kill(number)
            is_mariadb = getattr(self.connection.dialect, "is_mariadb", False)
            limit = f"max_statement_time = {seconds}" if is_mariadb else f"max_execution_time = {int(seconds * 1000)}"
            # The mode is set whole, since ANSI_QUOTES or NO_BACKSLASH_ESCAPES would read strings unlike the parser.
            self.execute(
                f"SET SESSION {limit}, sql_mode = 'ONLY_FULL_GROUP_BY,NO_UNSIGNED_SUBTRACTION', "
                f"div_precision_increment = 30, group_concat_max_len = {1 << 20}"
            )
            self.execute("SET SESSION TRANSACTION READ ONLY")
            self.execute("START TRANSACTION READ ONLY")

    def _kill(self, number: int) -> None:
        with self._engine().connect() as other:
            other.exec_driver_sql(f"KILL QUERY {int(number)}")

    def _stop(self) -> None:
        with self._lock, suppress(Exception):  # the server's own timeout remains
            if self._interrupt:
                self._interrupt()
