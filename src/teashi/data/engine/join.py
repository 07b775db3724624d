"""Two tables side by side, matched on key columns."""

from collections.abc import Mapping, Sequence

from teashi.data.engine.source import DATED, Source
from teashi.data.frame.cells import NUMERIC, cell_text
from teashi.data.frame.duck import DuckRows, Field, Held, sql
from teashi.data.frame.frame import Body, Frame, Origin, assemble, store_of, with_traits
from teashi.errors import DataError
from teashi.text.labels import find_column, fold, holds_identifiers, quote, some, unique_names

MAX_ROWS = 10_000_000  # for a join that has more rows than its tables


def run_join(table: Frame, other: Frame, on: str | Sequence[str] | Mapping[str, str] | None, how: str) -> Frame:
    if how not in ("left", "inner"):
        raise DataError(f'how takes "left" or "inner", not {how!r}.')
    left, right = Source(table, store_of(table)), Source(other, store_of(other))
    pairs = [(left.index(a), right.index(b)) for a, b in _key_names(table, other, on)]
    keys = [_comparable(left, i, right, j) for i, j in pairs]
    a, b = f"{left.store.rows} a", f"{right.store.rows} b"
    same = " AND ".join(f"{x} = k{n}" for n, (x, _) in enumerate(keys))
    counted = (
        f"SELECT {', '.join(f'{y} AS k{n}' for n, (_, y) in enumerate(keys))}, count(*) AS k FROM {b} GROUP BY ALL"
    )
    first, field = pairs[0][0], left.store.fields[pairs[0][0]]
    [(made, matched, repeated, example)] = sql(
        f"SELECT coalesce(sum(k), 0), count(k), count(*) FILTER (k > 1), arg_min(a.c{first}, a.n) FILTER (k IS NULL) "
        f"FROM {a} LEFT JOIN ({counted}) ON {same}"
    )
    if made > max(MAX_ROWS, len(table), len(other)):
        raise DataError(
            f"This join would make {made:,} rows, because keys repeat on both sides. Group one table first."
        )
    notes = [*left.notes, *right.notes]
    if not on and len(pairs) > 1:
        notes.append(f"Joined on every column that both tables have: {some(left.name(i) for i, _ in pairs)}.")
    if matched < len(table):
        fate = "have empty cells for the second" if how == "left" else "were left out"
        such = "" if example is None else f", such as {quote(cell_text(field.cell(example)))},"
        notes.append(f"{len(table) - matched:,} rows of the first table{such} found no match and {fate}.")
    if repeated:
        notes.append(f"{repeated:,} rows of the first table matched several rows, so their values now repeat.")

    added = [j for j in range(len(other.columns)) if j not in {j for _, j in pairs}]
    select = [*(f"a.c{i}" for i in range(len(table.columns))), *(f"b.c{j}" for j in added)]
    held = Held(
        f"SELECT {', '.join(f'{column} AS c{i}' for i, column in enumerate(select))} "
        f"FROM {a} {how} JOIN {b} ON {' AND '.join(f'{x} = {y}' for x, y in keys)} ORDER BY a.n, b.n"
    )
    fields = [*left.store.fields, *(right.store.fields[j] for j in added)]
    store = DuckRows.over(held, fields, (f"c{i}" for i in range(len(fields))))
    names = unique_names([*table.columns, *(other.columns[j] for j in added)])
    renamed = {other.columns[j]: names[i] for i, j in (*pairs, *enumerate(added, len(table.columns)))}
    theirs = [t._replace(cells={renamed[n]: v for n, v in t.cells.items() if n in renamed}) for t in other.totals]
    joined = assemble(names, [field.type for field in fields], Body(store=store), totals=[*table.totals, *theirs])
    totals = Source(joined, store).totals_among(store.rows)
    origin = Origin(rows_read=len(table), rows_matched=matched)
    joined = assemble(names, joined.types, joined.body, [*(total.note for total in totals), *notes], totals, origin)
    joined = with_traits(joined, table, {name: name for name in table.columns})
    return with_traits(joined, other, {renamed[other.columns[j]]: other.columns[j] for j in added})


def _key_names(table: Frame, other: Frame, on: str | Sequence[str] | Mapping[str, str] | None) -> list[tuple[str, str]]:
    if on:
        return list(on.items()) if isinstance(on, Mapping) else [(n, n) for n in ([on] if isinstance(on, str) else on)]
    shared = [name for name in table.columns if find_column(other.columns, name) is not None]
    if not shared:
        first, second = (some(map(quote, side.columns), 12) for side in (table, other))
        raise DataError(f"Name the columns to join on. The first table has {first}; the second has {second}.")
    return [(name, name) for name in shared]


def _comparable(left: Source, i: int, right: Source, j: int) -> tuple[str, str]:
    """SQL for each side's key, in a form that is equal exactly when the keys are."""
    for side, k, facing in ((left, i, right.store.fields[j]), (right, j, left.store.fields[i])):
        if facing.type in (*DATED, "decimal"):
            side.require(k, "date" if facing.type in DATED else "number", "This join")
    x, y, a, b = left.store.fields[i], right.store.fields[j], f"a.c{i}", f"b.c{j}"
    if x.type == y.type == "text":
        _respell(left, i, right, j)
    elif x.type in NUMERIC and y.type in NUMERIC and (x.scale, x.sql_type) != (y.scale, y.sql_type):
        scale = max(x.scale, y.scale)
        a, b = (f"({c}::VARCHAR || repeat('0', {scale - f.scale}))::BIGNUM" for c, f in ((a, x), (b, y)))
    elif x.zone and y.zone:
        a, b = (f"{c} - to_seconds({f.zone.utcoffset(None).total_seconds()})" for c, f in ((a, x), (b, y)))  # type: ignore[union-attr]
    elif {x.type, y.type} & {"text", "boolean"}:
        a, b = f"{a}::VARCHAR", f"{b}::VARCHAR"
    return a, b


def _respell(left: Source, i: int, right: Source, j: int) -> None:
    """Spell the second table's labels as the first does."""
    sides = [(side.table.columns[k], side.store.labels(k)) for side, k in ((left, i), (right, j))]
    if any(labels is None or holds_identifiers(name, labels) for name, labels in sides):
        return
    left.merge(i)
    ours = {fold(label): label for label in left.store.labels(i) or ()}
    mapping = {label: ours.get(fold(label), label) for label in sides[1][1] or ()}
    right.store = right.store.recoded({j: (Field("text"), mapping)})
