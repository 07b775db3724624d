"""A query, from its arguments to its result."""

import re
from collections.abc import Sequence

from teashi.data.engine.filters import condition, explain_no_match
from teashi.data.engine.groups import Output, aggregate, group, measure
from teashi.data.engine.query import Query
from teashi.data.engine.source import Source
from teashi.data.frame.duck import DuckRows, Held, sql
from teashi.data.frame.frame import Body, Frame, Origin, amended, assemble, store_of, with_traits
from teashi.errors import DataError
from teashi.text.labels import column_index, find_column, quote, some, unique_names

_DIRECTION = re.compile(r"(.+?)[ :]+(asc|desc|ascending|descending|昇順|降順)", re.IGNORECASE | re.DOTALL)


def run_query(table: Frame, query: Query) -> Frame:
    if not table.columns:
        raise DataError("The table has no columns to query.")
    source = Source(table, store_of(table))
    # Reading text as numbers or dates comes first, so that every filter sees the column as the measures do.
    for text in query.group_by:
        group(source, text)
    for asked in query.measures:
        measure(source, asked, "false")
    grouped = query.group_by or query.measures
    order = [] if grouped else [_direction(text, table.columns) for text in query.order_by]
    for name, _ in order:
        source.prefer_typed(source.index(name))
    where = _where(source, query)
    if grouped:
        result, matched = _grouped(source, query, where)
    else:
        result, matched = _listed(source, query, where, order)
    if not matched:
        for test in query.where:
            explain_no_match(source, test)
    notes = [*(total.note for total in result.totals), *source.notes]
    return amended(result, notes=tuple(dict.fromkeys(notes)), origin=Origin(rows_read=len(table), rows_matched=matched))


def _where(source: Source, query: Query) -> str:
    fields = source.store.fields
    where = " AND ".join([condition(source, test) for test in query.where]) or "true"
    # A later filter may have read as dates a column that an earlier one took as text.
    return where if source.store.fields == fields else _where(source, query)


def _direction(text: str, names: Sequence[str]) -> tuple[str, bool]:
    """A name, and whether its order is descending."""
    if text in names:
        return text, False
    if match := _DIRECTION.fullmatch(text.strip()[-500:]):
        return match[1], match[2].lower().startswith(("desc", "降"))
    return text.lstrip("+-"), text.startswith("-")


def _listed(source: Source, query: Query, where: str, order: list[tuple[str, bool]]) -> tuple[Frame, int]:
    table, store = source.table, source.store
    everything = not query.select or (query.select == ["*"] and "*" not in table.columns)
    chosen = list(range(len(table.columns)) if everything else dict.fromkeys(map(source.index, query.select)))
    sorts = [f"{source.sort_key(source.index(name))} {'DESC' if down else 'ASC'} NULLS LAST" for name, down in order]
    keys = ", ".join([*sorts, "n"])
    limit = "" if query.limit is None else f" LIMIT {min(query.limit, store.count):d}"
    rows = f"(FROM {store.rows} WHERE {where} ORDER BY {keys}{limit})"
    held = Held(f"SELECT {', '.join(f'c{i}' for i in chosen)} FROM {rows}", source.bound)
    result = DuckRows.over(held, (store.fields[i] for i in chosen), (f"c{i}" for i in chosen))
    matched = sql(f"SELECT count(*) FROM {store.rows} WHERE {where}", source.bound)[0][0] if limit else held.count
    names, types = [table.columns[i] for i in chosen], [field.type for field in result.fields]
    listed = assemble(names, types, Body(store=result), totals=source.totals_among(rows))
    return with_traits(listed, table, {name: name for name in names}), matched


def _grouped(source: Source, query: Query, where: str) -> tuple[Frame, int]:
    groups = [group(source, text) for text in query.group_by]
    # Groups share the rows that matched. Without groups, the rows that matched are a share of the table.
    whole = where if groups else "true"
    measures = [measure(source, asked, whole) for asked in query.measures]
    rows, matched = aggregate(source, groups, measures, where)
    outputs = [*groups, *measures]
    names = unique_names(output.name for output in outputs)

    def position(name: str) -> int:
        return _position(name, names, outputs, source)

    for name, down in reversed([_direction(text, names) for text in query.order_by]):
        i = position(name)
        key = source.cell_order(outputs[i].column if outputs[i].alike else None)
        present = sorted((row for row in rows if row[i] is not None), key=lambda row: key(row[i]), reverse=down)
        rows = present + [row for row in rows if row[i] is None]
    # Naming only the groups in `select` is a habit from SQL, not a wish to lose the measures.
    chosen = list(dict.fromkeys(position(name) for name in query.select if name != "*"))
    chosen = chosen if any(i >= len(groups) for i in chosen) else list(range(len(outputs)))
    body = Body(tuple(tuple(row[i] for i in chosen) for row in rows[: query.limit]))
    shared = any(asked.fn == "share" for asked in query.measures)
    totals = source.totals_among(f"{source.store.rows} WHERE {whole if shared else where}")
    result = assemble([names[i] for i in chosen], [outputs[i].type for i in chosen], body, totals=totals)
    alike = {names[i]: source.table.columns[outputs[i].column or 0] for i in chosen if outputs[i].alike}
    return with_traits(result, source.table, alike), matched


def _position(name: str, names: Sequence[str], outputs: Sequence[Output], source: Source) -> int:
    if name in names:
        return names.index(name)
    meant = [
        i for i, output in enumerate(outputs) if any(find_column([a], name) == 0 for a in (names[i], *output.aliases))
    ]
    if len(meant) == 1:
        return meant[0]
    if meant or find_column(source.table.columns, name) is not None:
        raise DataError(
            f"select and order_by take one of the result's columns, {some(map(quote, names), 12)}, not {quote(name)}. "
            "For the row with the largest value, leave out measures and use order_by with limit."
        )
    return column_index(names, name)
