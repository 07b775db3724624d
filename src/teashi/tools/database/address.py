"""A database's URL: the driver that it gets, and the secrets in it."""

import os
from pathlib import Path
from urllib.parse import quote

import sqlalchemy as sa

from teashi.errors import ConfigError
from teashi.plumbing.redact import conceal
from teashi.plumbing.variables import conceal_settings

_DRIVERS = {
    "postgres": "postgresql+psycopg",
    "postgresql": "postgresql+psycopg",
    "mysql": "mysql+pymysql",
    "mariadb": "mysql+pymysql",
}
_EXTRAS = {"psycopg": "teashi[postgres]", "pymysql": "teashi[mysql]"}


def parse_address(given: object, folder: str | Path = "") -> sa.URL:
    """No error repeats the address, since a password in one that does not parse cannot be masked."""
    if isinstance(given, os.PathLike) or (isinstance(given, str) and given.strip() and _is_path(given)):
        given = sa.URL.create("sqlite", database=os.fspath(given))
    try:
        url = sa.make_url(given.strip() if isinstance(given, str) else given)  # type: ignore[arg-type]
    except (sa.exc.ArgumentError, ValueError):
        raise ConfigError(
            "A database is a SQLite file, or a URL such as postgresql://USER:PASSWORD@HOST/NAME."
        ) from None
    if "@" in f"{url.host}{url.database}" and url.password:
        raise ConfigError("The database's URL has an @ in its password. Write it as %40.")
    url = url.set(drivername=_DRIVERS.get(url.drivername, url.drivername))
    try:
        dialect = url.get_dialect()
        dialect.import_dbapi()
    except sa.exc.NoSuchModuleError:
        raise ConfigError(
            f"SQLAlchemy has no dialect {url.drivername}. Check the URL, or install its package."
        ) from None
    except ImportError as error:
        package = _EXTRAS.get(url.get_driver_name(), error.name)
        raise ConfigError(f'The driver for {url.drivername} is missing. Run: pip install "{package}"') from None
    if dialect.is_async:
        raise ConfigError(f"{url.drivername} is an async driver. Start the URL with {url.get_backend_name()}://.")
    if url.get_backend_name() != "sqlite":
        return url
    path = (url.database or "").removeprefix("file:" if url.query.get("uri") else "")
    if path in ("", ":memory:"):
        raise ConfigError("A SQLite database in memory would be empty. Name a file, as in sqlite:///shop.db.")
    return sa.URL.create("sqlite", database=str((folder / Path(path).expanduser()).absolute()))


def _is_path(text: str) -> bool:
    return "://" not in text and "@" not in text and "=" not in text


def conceal_password(url: sa.URL) -> sa.URL:
    for spelling in _passwords(url):
        conceal(spelling)
    conceal_settings(url.query)
    return url


def scrub(text: str, url: sa.URL) -> str:
    """For a driver's message. A password made for one call is not concealed for good, which would keep it in memory."""
    for spelling in _passwords(url):
        text = text.replace(spelling, "***")
    return text


def _passwords(url: sa.URL) -> list[str]:
    found = [url.password, *(value for name, value in url.query.items() if name in ("password", "passwd", "pwd"))]
    return [spelling for each in found if each for spelling in (str(each), quote(str(each), safe=""))]
