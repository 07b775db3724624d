"""Where a database is, and how to connect to it."""

import os
from typing import Any

import sqlalchemy as sa

from teashi.errors import ConfigError
from teashi.plumbing.redact import conceal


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


def sqlite_engine(url: sa.URL) -> sa.Engine:
    engine = sa.create_engine(
        url, poolclass=sa.StaticPool, connect_args={"check_same_thread": False}, hide_parameters=True
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        # With secure_delete, what is deleted is overwritten, so that an erased conversation leaves the file.
        for setting in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {setting}")

    return engine


def postgres_engine(url: sa.URL) -> sa.Engine:
    # Without these, a connection to a host that has vanished hangs for many minutes.
    timeouts = {"connect_timeout": "5", "keepalives_idle": "10", "keepalives_interval": "3", "keepalives_count": "3"}
    try:
        engine = sa.create_engine(url.set(query={**timeouts, **url.query}), pool_size=8, hide_parameters=True)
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
