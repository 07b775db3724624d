"""The tables and views of a database that a model may see. The others are treated as if they did not exist."""

import warnings
from collections.abc import Sequence
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

import sqlalchemy as sa
from sqlalchemy.engine import ObjectKind

from teashi.errors import ToolError
from teashi.text.labels import nearest, quote
from teashi.tools.database.link import Link

# A column of a type that SQLAlchemy does not know, such as PostGIS's, is only shown without its type.
warnings.filterwarnings("ignore", "Did not recognize type", sa.exc.SAWarning, __name__)


class Place(NamedTuple):
    schema: str | None
    table: str


class Tables:
    def __init__(self, link: Link, allowed: Sequence[str] | None) -> None:
        self._link = link
        self._inspector = sa.inspect(link.connection)
        self._default = self._inspector.default_schema_name
        self.views: set[Place] = set()
        self.places = [
            place
            for schema in self._schemas(allowed)
            for table in self._names(schema)
            if self._is_allowed(place := Place(schema, table), allowed)
        ]
        if not self.places:
            matching = f" that match {', '.join(allowed)}" if allowed else ""
            raise ToolError(f"The database {link.name} has no tables{matching}. Tell the user so.")

    def name_of(self, place: Place) -> str:
        return place.table if place.schema in (None, self._default) else f"{place.schema}.{place.table}"

    def find(self, schema: str, table: str) -> Place | None:
        """By its exact name, or else the only one that differs just in case or in a schema that was left out."""
        if (exact := Place(schema or self._default, table)) in self.places:
            return exact
        alike = [
            place
            for place in self.places
            if place.table.lower() == table.lower() and schema.lower() in ("", (place.schema or "").lower())
        ]
        alike = [place for place in alike if place.schema == self._default] or alike
        return alike[0] if len(alike) == 1 else None

    def require(self, schema: str, table: str) -> Place:
        if place := self.find(schema, table):
            return place
        name = f"{schema}.{table}".lstrip(".")
        if table[:1] == "v" and table[1:].isdigit():
            raise ToolError(f"{name} is not in the database. Select the rows that you need, then join the two values.")
        near = ", ".join(map(quote, nearest(name, map(self.name_of, self.places))))
        raise ToolError(f"There is no table {quote(name)}. The nearest are: {near}.")

    def reflect(self, what: str, places: Sequence[Place]) -> dict[Place, Any]:
        """SQLAlchemy's "columns", "pk_constraint", "foreign_keys" or "table_comment" of each, where it has them."""
        found: dict[Place, Any] = {}
        for schema in dict.fromkeys(place.schema for place in places):
            names = [place.table for place in places if place.schema == schema]
            ask = getattr(self._inspector, f"get_multi_{what}")
            try:
                answers = ask(self._argument(schema), filter_names=names, kind=ObjectKind.ANY)
            except NotImplementedError:
                continue
            except sa.exc.OperationalError:
                if self._link.dialect != "sqlite":
                    raise
                # One view of a table that has been dropped must not hide all the others.
                for place in places if len(places) > 1 else ():
                    found |= self.reflect(what, [place])
                continue
            found |= {Place(schema, table): answer for (_, table), answer in answers.items()}
        return found

    def _argument(self, schema: str | None) -> str | None:
        return None if schema == self._default else schema

    def _schemas(self, allowed: Sequence[str] | None) -> list[str | None]:
        """MySQL's schemas are the server's other databases, so only Postgres's are offered unasked."""
        named = [pattern.lower().partition(".")[0] for pattern in allowed or () if "." in pattern]
        if not named and (allowed or self._link.dialect != "postgres"):
            if self._default is None and self._link.dialect == "mysql":
                raise ToolError(f"The URL of {self._link.name} names no database. Tell the user so.")
            return [self._default]
        others = [
            schema
            for schema in self._inspector.get_schema_names()
            if schema not in (self._default, "information_schema")
            and (allowed is None or any(fnmatchcase(schema.lower(), pattern) for pattern in named))
        ]
        return [self._default, *others] if self._default else [*others]

    def _names(self, schema: str | None) -> list[str]:
        inspector, argument = self._inspector, self._argument(schema)
        views = inspector.get_view_names(argument)
        self.views.update(Place(schema, view) for view in views)
        names = inspector.get_table_names(argument) + views
        if self._link.dialect == "postgres":
            names += inspector.get_materialized_view_names(argument)
            names += inspector.get_foreign_table_names(argument)  # type: ignore[attr-defined]
        return sorted(names)

    def _is_allowed(self, place: Place, allowed: Sequence[str] | None) -> bool:
        """A pattern with no schema is for the default one."""
        return allowed is None or any(
            fnmatchcase(f"{place.schema}.{place.table}", pattern if "." in pattern else f"{self._default}.{pattern}")
            or (self._link.dialect == "sqlite" and fnmatchcase(place.table.lower(), pattern.lower()))
            for pattern in allowed
        )
