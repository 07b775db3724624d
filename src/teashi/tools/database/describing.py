"""The schema tool: the tables that best match a search, as many as fit on a page."""

import re
from collections import Counter
from dataclasses import replace
from typing import Any

import sqlalchemy as sa

from teashi.core.catalog import Catalog, CatalogColumn, CatalogTable, catalog_text
from teashi.text.labels import shorten
from teashi.text.ranking import rank
from teashi.tools.database.link import Link
from teashi.tools.database.tables import Place, Tables

_CANDIDATES = 40
_SAMPLED_ROWS = 200
_MOST_LABELS = 8
_DATE = re.compile(r"\d{4}[-/年]\d")
_HINT = "Search by name or topic to see more."


def describe(link: Link, allowed: tuple[str, ...] | None, search: str, room: int) -> str:
    tables = Tables(link, allowed)
    columns, comments = (tables.reflect(what, tables.places) for what in ("columns", "table_comment"))
    remarks = {place: comments.get(place, {}).get("text") or "" for place in columns}
    places = list(columns)
    titles = [f"{tables.name_of(place)} {remarks[place]}" for place in places]
    contents = [" ".join(f"{c['name']} {c.get('comment') or ''}" for c in columns[place]) for place in places]
    named = [
        place for word in re.split(r"[\s,、]+", search[:400]) if (place := tables.find(*word.rpartition(".")[::2]))
    ]
    ranked = [places[index] for texts in (titles, contents) for index in rank(search[:400], texts)[:_CANDIDATES]]
    best = [place for place in dict.fromkeys([*named, *ranked]) if place in columns]
    keys = tables.reflect("foreign_keys", best[:3])
    neighbours = [_referred(tables, key) for place in best[:3] for key in keys.get(place, ())]
    order = [p for p in dict.fromkeys([*named, *best[:3], *neighbours, *best, *places]) if p and p in columns]

    def text_of(shown: list[CatalogTable]) -> str:
        return catalog_text(Catalog(link.dialect, tuple(shown), len(places)))

    shown: list[CatalogTable] = []
    # A part of the page is kept for the names of the tables that do not fit.
    limit = room - room // 6 * (len(places) > 1)
    for place in order[:_CANDIDATES]:
        table = _definition(link, tables, place, columns[place], remarks[place])
        if len(text_of([*shown, table])) > (room if place is order[-1] else limit):
            if not shown:
                shown.append(_narrowed(table, search, limit - len(text_of([]))))
            break
        shown.append(table)
    text = text_of(shown)
    if others := [tables.name_of(place) for place in order[len(shown) :]]:
        text += f"\n-- {_HINT} Other tables: "
        text += shorten(", ".join(others), room - len(text))
    return text[:room]


def _referred(tables: Tables, key: dict[str, Any]) -> Place | None:
    return tables.find(key["referred_schema"] or "", key["referred_table"])


def _definition(link: Link, tables: Tables, place: Place, columns: list[dict[str, Any]], remark: str) -> CatalogTable:
    primary = tables.reflect("pk_constraint", [place]).get(place, {}).get("constrained_columns") or ()
    references = {
        own: f"{tables.name_of(other)}.{theirs}"
        for key in tables.reflect("foreign_keys", [place]).get(place, ())
        if (other := _referred(tables, key))
        for own, theirs in zip(key["constrained_columns"], key["referred_columns"], strict=False)
    }
    # Even the first rows of a view may take minutes.
    values = {} if place in tables.views else _samples(link, place, columns)
    made = tuple(
        CatalogColumn(
            column["name"],
            _type_name(link, column["type"]),
            shorten(column.get("comment") or "", 120),
            column["name"] in primary,
            references.get(column["name"], ""),
            tuple(getattr(column["type"], "enums", ()))[:_MOST_LABELS] or values.get(column["name"], ()),
        )
        for column in columns
    )
    return CatalogTable(tables.name_of(place), made, shorten(remark, 200))


def _type_name(link: Link, kind: Any) -> str:
    if isinstance(kind, sa.Enum):
        return "ENUM"
    try:
        return str(kind.compile(link.connection.dialect)).partition(" CHARACTER SET")[0].partition(" COLLATE")[0]
    except sa.exc.CompileError:
        return ""


def _samples(link: Link, place: Place, columns: list[dict[str, Any]]) -> dict[str, tuple[str, ...]]:
    """The labels that a condition needs, and one example of dates kept as text. Other text may be private."""
    names = [column["name"] for column in columns if link.dialect == "sqlite" or isinstance(column["type"], sa.String)]
    if not names or link.dialect not in ("sqlite", "postgres", "mysql"):
        return {}
    beginnings = [sa.func.substr(sa.cast(sa.column(name), sa.Text), 1, 41) for name in names]
    query = sa.select(*beginnings).select_from(sa.table(place.table, schema=place.schema)).limit(_SAMPLED_ROWS)
    try:
        with link.savepoint():
            rows = link.connection.execute(query).all()
    except sa.exc.DBAPIError:  # the role may be allowed only some of the columns
        return {}
    numeric = {column["name"] for column in columns if isinstance(column["type"], sa.Integer | sa.Numeric | sa.Float)}
    found: dict[str, tuple[str, ...]] = {}
    for name, cells in zip(names, zip(*rows, strict=True), strict=False):
        counts = Counter(cell for cell in cells if isinstance(cell, str) and cell and name not in numeric)
        labels = [label for label, _ in counts.most_common() if len(label) <= 40 and label.isprintable()]
        if labels and _DATE.match(labels[0]):
            found[name] = (labels[0],)
        elif len(counts) <= min(_MOST_LABELS, counts.total() * 2 // 3):
            found[name] = tuple(label for label in labels if "*/" not in label and "@" not in label)
    return found


def _narrowed(table: CatalogTable, search: str, room: int) -> CatalogTable:
    """A table that is wider than a page keeps its keys, and the columns that match the search."""
    matching = [table.columns[i] for i in rank(search[:400], [f"{c.name} {c.comment}" for c in table.columns])]
    keys = [column for column in table.columns if column.key or column.references]
    remark = f"{shorten(table.comment, 60)} Some of its {len(table.columns)} columns; search for others.".strip()
    kept: list[CatalogColumn] = []
    for column in dict.fromkeys([*keys[:4], *matching, *table.columns]):
        trial = replace(table, columns=(*kept, column), comment=remark)
        if kept and len(catalog_text(Catalog("", (trial,), 0))) > room:
            break
        kept.append(column)
    return replace(table, columns=tuple(kept), comment=remark)
