"""Tools with which a model reads a SQL database, where the data lives."""

import os
from collections.abc import Awaitable, Callable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from teashi.core.lineage import Lineage
from teashi.errors import ConfigError, ToolError
from teashi.plumbing.threads import call_any
from teashi.text.names import wire_name
from teashi.tools.context import Context
from teashi.tools.tool import Tool

if TYPE_CHECKING:
    from sqlalchemy import URL

    from teashi.data.table import Table
    from teashi.tools.database.link import Link

__all__ = ["Database"]

T = TypeVar("T")
Address: TypeAlias = "str | os.PathLike[str] | URL"

_READER = Lineage("reader")
_GRACE = 15  # seconds for a call to report its own timeout, before the agent gives it up


class Database:
    """A source of two tools, `NAME_schema` and `NAME_sql`. They only read, and each call has a connection of its own.

    Args:
        url: A SQLAlchemy URL or the path of a SQLite file. A function of the Context, which may be async, is asked on
            every call, so that each person can connect as themselves.
        tables: The only tables and views that may be seen and read: names, `schema.name`, or patterns like `sales_*`.
        description: What the database holds, for the model.
        functions: SQL functions to allow, besides the built-in ones that only compute.
        timeout: Seconds for one call.
        max_rows: A longer result is cut, and says so.
    """

    def __init__(
        self,
        url: "Address | Callable[[Context[Any]], Address | Awaitable[Address]]",
        name: str = "db",
        tables: str | Iterable[str] | None = None,
        *,
        description: str = "",
        functions: str | Iterable[str] = (),
        timeout: float = 30,
        max_rows: int = 100_000,
    ) -> None:
        from teashi.tools.database.address import conceal_password, parse_address

        if not isinstance(name, str) or wire_name(f"{name}_schema") != f"{name}_schema":
            raise ConfigError("A database's name starts its tools' names, so it takes ASCII letters, digits and _.")
        if not (isinstance(timeout, int | float) and 0 < timeout <= 86_400):
            raise ConfigError(f"The timeout of {name} must be a number of seconds above 0, and a day at most.")
        if not (isinstance(max_rows, int) and max_rows > 0):
            raise ConfigError(f"max_rows of {name} must be a whole number, 1 or more.")
        self.name, self._description = name, description
        self._tables = None if tables is None else _listed(tables)
        if self._tables == ():
            raise ConfigError(f"tables of {name} is empty. Name some, or leave it out to allow all.")
        self._functions = frozenset(function.lower() for function in _listed(functions))
        self._timeout, self._max_rows = timeout, max_rows
        self._url = url if callable(url) else conceal_password(parse_address(url))

    def __repr__(self) -> str:
        return f"<Database {self.name}>"

    async def discover(self) -> None:
        """The tools are the same for every database, so nothing is contacted until one is called."""

    def bind(self, found: Any) -> Sequence[Tool]:
        name, about = self.name, f" {self._description}".rstrip()
        make = partial(Tool, timeout=self._timeout + _GRACE, lineage=_READER)
        return [
            make(
                f"{name}_schema",
                f"Show the SQL dialect of the database {name}, and its tables with columns, keys and comments.{about}",
                _takes("search", "A few words on the tables or columns that you need", required=False),
                self._describe,
                kind="db_schema",
            ),
            make(
                f"{name}_sql",
                f"Run one SELECT in the database {name}, after reading {name}_schema. Makes a new table. It cannot see "
                "values such as v1. In SQLite, PostgreSQL and MySQL, `/` keeps the fraction even of integers.",
                _takes("query", "In the database's own dialect", required=True),
                self._select,
                kind="db_sql",
            ),
        ]

    async def _describe(self, arguments: dict[str, Any], context: Context[Any]) -> str:
        def work(link: "Link") -> str:
            from teashi.tools.database.describing import describe

            # Guided mode reads this text in code and shows its model less, so it asks for more than a page.
            room = 5000 if arguments.get("whole") is True else context.scope.page
            return describe(link, self._tables, arguments.get("search") or "", room)

        return await self._connected(context, work)

    async def _select(self, arguments: dict[str, Any], context: Context[Any]) -> "Table":
        def work(link: "Link") -> tuple["Table", Lineage]:
            from teashi.tools.database.selecting import select

            return select(link, arguments["query"], self._tables, self._functions, self._max_rows)

        table, context.scope.lineage = await self._connected(context, work)
        return table

    async def _connected(self, context: Context[Any], work: Callable[["Link"], T]) -> T:
        from teashi.tools.database.address import parse_address
        from teashi.tools.database.link import DatabaseDown, Link

        url: Any = self._url
        if callable(url):
            url = await call_any(url, context)
            if url is None:
                raise ToolError(f"This user has no access to the database {self.name}.")
            url = parse_address(url)
        try:
            return await Link(url, self.name, self._timeout).run(work)
        except DatabaseDown:
            context.scope.notices.append(f"The database {self.name} could not be reached.")
            raise


def _takes(name: str, description: str, *, required: bool) -> dict[str, Any]:
    schema = {"type": "object", "properties": {name: {"type": "string", "description": description}}}
    return schema | {"required": [name]} if required else schema


def _listed(given: str | Iterable[str]) -> tuple[str, ...]:
    return (given,) if isinstance(given, str) else tuple(map(str, given))
