"""The SQL tool: from a model's statement to a Table."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from datetime import date, datetime
from decimal import Decimal
from typing import Any

import sqlalchemy as sa
from sqlglot import exp

from teashi.core.lineage import Lineage
from teashi.data.engine.statement.lineage import trace
from teashi.data.frame.frame import Origin, with_origin
from teashi.data.table import Table
from teashi.errors import ToolError
from teashi.text.decimals import places
from teashi.text.labels import nearest, quote, shorten
from teashi.tools.builtin.sql import lineage_of
from teashi.tools.database.checking import parse, resolve, write
from teashi.tools.database.exact import as_decimal, make_exact, shown_decimal, shown_float, trimmed
from teashi.tools.database.link import MAX_BYTES, Link
from teashi.tools.database.tables import Place, Tables

_ISO_TIME = re.compile(r"\d{4}-\d\d-\d\d([ T]\d\d:\d\d:\d\d(\.\d{1,6})?)?")
_DIVISION_BY_ZERO = 1365
_MOST_LABELS = 1_000


def select(
    link: Link, query: str, allowed: Sequence[str] | None, functions: Collection[str], max_rows: int
) -> tuple[Table, Lineage]:
    dialect = link.dialect
    try:
        tree = parse(query, dialect, functions)
        _name_results(tree, dialect)
        tables = Tables(link, allowed)
        read = resolve(tree, tables, dialect)
        columns = tables.reflect("columns", list(dict.fromkeys(place for _, place in read)))
        checked = tree.copy()
        widened = _read_floats_as_decimals(tree, read, columns, dialect)
        widened = widened or checked.find(exp.Div, exp.Avg, exp.Cast) is not None or dialect == "mysql"
        _limit(tree, max_rows + 1)
        make_exact(tree, dialect)
        statement = write(tree, dialect)
    except RecursionError:
        raise ToolError("The statement is nested too deeply. Split it into several.") from None
    try:
        names, rows = _fetch(link, statement, max_rows + 1)
    except sa.exc.DBAPIError as error:
        said = link.explain(error)
        raise ToolError(f"The database {link.name} says: {said}{_near_columns(checked, columns, said)}") from None
    notes = []
    if len(rows) > max_rows:
        del rows[max_rows:]
        notes.append(f"Cut at {max_rows:,} rows; the database has more. Totals of this table would be too low.")
    if len(rows) <= 1 and not any(cell for row in rows for cell in row):
        notes += _near_labels(link, checked, columns)
    cells = [_cells(link, [row[i] for row in rows], widened) for i in range(len(names))]
    if floats := [n for i, n in enumerate(names) if dialect != "sqlite" and any(type(r[i]) is float for r in rows)]:
        notes.append(f"Computed in floating point, so good to 15 digits at most: {', '.join(map(quote, floats))}.")
    sources = tuple(f"{link.name} ({tables.name_of(place)})" for place in columns)
    table = with_origin(Table(names, zip(*cells, strict=True), notes=notes), Origin(statement=query, sources=sources))
    schema = {place.table: [column["name"] for column in each] for place, each in columns.items()}
    return table, lineage_of(trace(checked, schema), table.columns)


def _name_results(tree: Any, dialect: str) -> None:
    """SQLite and MySQL head a column with its expression, which must be the model's and not the rewritten one."""
    if dialect in ("sqlite", "mysql"):
        for each in tree.find_all(exp.Select):
            for column in each.expressions:
                if not isinstance(column, exp.Alias | exp.Column | exp.Star):
                    name = exp.to_identifier(shorten(write(column, dialect), 60).strip(), quoted=True)
                    column.replace(exp.Alias(this=column.copy(), alias=name))


def _read_floats_as_decimals(tree: Any, read: list[tuple[Any, Place]], columns: dict[Place, Any], dialect: str) -> bool:
    """Put a query in the place of each table whose float columns are used. The database folds it back in."""
    if dialect not in ("postgres", "mysql"):
        return False
    used = {name.name.lower() for name in tree.find_all(exp.Identifier)}
    star = any(not isinstance(star.parent, exp.Count) for star in tree.find_all(exp.Star))
    star = star or any(join.method == "NATURAL" for join in tree.find_all(exp.Join))
    changed = False
    for node, place in read:
        listed: list[Any] = []
        needed = False
        for column in columns.get(place, ()):
            name = exp.to_identifier(column["name"], quoted=True)
            money = type(column["type"]).__name__ == "MONEY"
            wanted = star or column["name"].lower() in used or bool(node.alias_column_names)
            if wanted and (money or isinstance(column["type"], sa.Float)):
                needed = True
                listed.append(
                    exp.Alias(this=as_decimal(exp.Column(this=name.copy()), dialect, money=money), alias=name)
                )
            elif wanted:
                listed.append(exp.Column(this=name))
        if needed:
            inner = exp.select(*listed).from_(exp.Table(this=node.this, db=node.args["db"]))
            node.replace(exp.Subquery(this=inner, alias=node.args["alias"], joins=node.args.get("joins")))
            changed = True
    return changed


def _limit(tree: Any, most: int) -> None:
    """So that the database stops, and does not send rows to be thrown away."""
    given = tree.args.get("limit")
    if isinstance(tree, exp.Subquery):
        return
    if given is None or (isinstance(given, exp.Limit) and given.expression.is_int and given.expression.to_py() > most):
        tree.limit(most, copy=False)


def _fetch(link: Link, statement: str, most: int) -> tuple[list[str], list[Any]]:
    rows: list[Any] = []
    size = 0
    with link.execute(statement, stream=True) as result:
        names = list(result.keys())
        # Batches start small, so that huge cells are noticed before many have arrived.
        while len(rows) < most and (batch := result.fetchmany(min(3 * len(rows) + 1, 5_000, most - len(rows)))):
            rows += batch
            size += sum(len(cell) for row in batch for cell in row if isinstance(cell, str | bytes))
            if size > MAX_BYTES:
                raise ToolError(f"The result has over {MAX_BYTES >> 20} MB of text. Select fewer rows or columns.")
    if link.dialect == "mysql":
        # MySQL only warns when it reads '1,200' as 1, or cuts a number or a list short.
        for warning in link.execute("SHOW WARNINGS"):
            if warning.Level != "Note" and warning.Code != _DIVISION_BY_ZERO:
                raise ToolError(f"The result would be wrong, since the database warns: {warning.Message}.")
    return names, rows


def _cells(link: Link, values: list[Any], widened: bool) -> list[Any]:
    def cell(value: Any) -> Any:
        if type(value) is float:
            if link.dialect != "sqlite":
                return shown_float(value)
            value = link.arithmetic.exact(value)
            return trimmed(shown_decimal(value)) if widened and places(value) > 60 else trimmed(value)
        if isinstance(value, Decimal):
            return shown_decimal(value) if widened else value
        return f"<{len(value):,} bytes>" if isinstance(value, bytes | memoryview) else value

    cells = list(map(cell, values))
    present = [each for each in cells if each is not None]
    if all(isinstance(each, int | Decimal) and _is_whole(each) for each in present):
        return [int(each) if isinstance(each, Decimal) else each for each in cells]
    if link.dialect == "sqlite" and all(type(each) is str and _ISO_TIME.fullmatch(each) for each in present):
        with suppress(ValueError):  # SQLite keeps dates as text
            return [each and (datetime if len(each) > 10 else date).fromisoformat(each) for each in cells]
    return cells


def _is_whole(number: int | Decimal) -> bool:
    return isinstance(number, int) or (number.is_finite() and not places(number))


def _near_columns(tree: Any, columns: dict[Place, Any], said: str) -> str:
    real = list(dict.fromkeys(column["name"] for each in columns.values() for column in each))
    defined = {alias.alias for alias in tree.find_all(exp.Alias)}
    for column in tree.find_all(exp.Column):
        if real and column.name not in (*real, *defined, "*") and column.name.lower() in said.lower():
            near = ", ".join(map(quote, nearest(column.name, real)))
            return f". The nearest columns to {quote(column.name)} are: {near}. Strings take single quotes."
    return ""


def _near_labels(link: Link, tree: Any, columns: dict[Place, Any]) -> list[str]:
    """For an empty result: each label in a condition that occurs nowhere in its column, with the nearest that do."""
    notes = []
    for literal in [each for each in tree.find_all(exp.Literal) if each.is_string][:5]:
        column = literal.parent.this if isinstance(literal.parent, exp.EQ | exp.In) else None
        if not isinstance(column, exp.Column) or link.dialect not in ("sqlite", "postgres", "mysql"):
            continue
        owners = [
            (place, each) for place in columns for each in columns[place] if each["name"].lower() == column.name.lower()
        ]
        if len(owners) != 1 or not isinstance(owners[0][1]["type"], sa.String):
            continue
        [(place, field)] = owners
        labels: Any = sa.select(sa.column(field["name"])).select_from(sa.table(place.table, schema=place.schema))
        # Of a huge table only the first rows are read, so the note speaks of no more than those.
        first = labels.limit(100 * _MOST_LABELS).subquery()
        with suppress(sa.exc.DBAPIError), link.savepoint():
            found = link.connection.scalars(sa.select(*first.c).distinct().limit(_MOST_LABELS)).all()
            if found and len(found) < _MOST_LABELS and literal.name not in found:
                near = ", ".join(map(quote, nearest(literal.name, (str(each) for each in found if each))))
                notes.append(f"{quote(literal.name)} was not seen in column {quote(column.name)}. It has: {near}.")
    return notes
