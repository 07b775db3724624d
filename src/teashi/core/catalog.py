"""A database's tables as the schema tool shows them. Guided mode reads the same text back."""

import re
from dataclasses import dataclass

_TITLES = {"sqlite": "SQLite", "postgres": "PostgreSQL", "mysql": "MySQL"}
_HEADING = re.compile(r"-- (\w+); \d+ of (\d+) tables")
_NAME = r"""(?:"(?:[^"\n]|"")*"|`(?:[^`\n]|``)*`)"""
_PATH = rf"{_NAME}(?:\.{_NAME})?"
_TABLE = re.compile(rf"^CREATE TABLE ({_PATH}) \((?: -- (.*))?\n((?:  .*\n)*)\);", re.MULTILINE)
_COLUMN = re.compile(
    rf"^  ({_NAME}) ?(.*?)(?: ?REFERENCES ({_PATH})\(({_NAME})\))?,?(?: /\* e\.g\. (.*?) \*/)?(?: -- (.*))?$", re.M
)
_KEY = re.compile(r"^  PRIMARY KEY \((.*)\)$", re.MULTILINE)


@dataclass(frozen=True)
class CatalogColumn:
    name: str
    type: str
    comment: str = ""
    key: bool = False
    """Whether it is the primary key, or a part of it."""
    references: str = ""
    """As "table.column"."""
    values: tuple[str, ...] = ()
    """Some that occur in it."""


@dataclass(frozen=True)
class CatalogTable:
    name: str
    """"table", or "schema.table" outside the default schema."""
    columns: tuple[CatalogColumn, ...]
    comment: str = ""


@dataclass(frozen=True)
class Catalog:
    dialect: str
    """As sqlglot names it."""
    tables: tuple[CatalogTable, ...]
    total: int
    """How many tables there are, shown or not."""


def catalog_text(catalog: Catalog) -> str:
    heading = f"-- {_TITLES.get(catalog.dialect, catalog.dialect)}; {len(catalog.tables)} of {catalog.total} tables"
    mark = "`" if catalog.dialect in ("mysql", "bigquery") else '"'
    return "\n".join([heading, *(_table_text(table, mark) for table in catalog.tables)])


def _table_text(table: CatalogTable, mark: str) -> str:
    def quoted(*names: str) -> str:
        return ".".join(mark + name.replace(mark, mark * 2) + mark for name in names)

    def remark(comment: str) -> str:
        return f" -- {' '.join(comment.split())}" if comment.strip() else ""

    keys = ", ".join(quoted(column.name) for column in table.columns if column.key)
    lines = [f"CREATE TABLE {quoted(*table.name.split('.', 1))} ({remark(table.comment)}"]
    for column in table.columns:
        line = f"  {quoted(column.name)} {column.type}".rstrip()
        if column.references:
            other, _, name = column.references.rpartition(".")
            line += f" REFERENCES {quoted(*other.split('.', 1))}({quoted(name)})"
        line += "," if keys or column is not table.columns[-1] else ""
        values = ", ".join("'" + value.replace("'", "''") + "'" for value in column.values)
        lines.append(line + (f" /* e.g. {values} */" if values else "") + remark(column.comment))
    return "\n".join([*lines, *([f"  PRIMARY KEY ({keys})"] if keys else []), ");"])


def parse_catalog(text: str) -> Catalog | None:
    """The inverse of `catalog_text`. None for any other text, such as an error."""
    if (heading := _HEADING.match(text)) is None:
        return None
    tables = []
    for path, comment, body in _TABLE.findall(text):
        keys = _names(" ".join(_KEY.findall(body)))
        columns = tuple(
            CatalogColumn(
                _names(name)[0],
                kind,
                remark,
                _names(name)[0] in keys,
                ".".join(_names(f"{other}.{target}")),
                tuple(value.replace("''", "'") for value in re.findall(r"'((?:[^']|'')*)'", values)),
            )
            for name, kind, other, target, values, remark in _COLUMN.findall(body)
        )
        tables.append(CatalogTable(".".join(_names(path)), columns, comment))
    dialect = next((name for name, title in _TITLES.items() if title == heading[1]), heading[1])
    return Catalog(dialect, tuple(tables), int(heading[2]))


def _names(text: str) -> list[str]:
    return [name[1:-1].replace(name[0] * 2, name[0]) for name in re.findall(_NAME, text)]
