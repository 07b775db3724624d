"""Labels that a statement spells otherwise than its tables do. SQL would match no row, and say nothing."""

import re
from collections.abc import Callable, Collection, Sequence

from sqlglot import exp

from teashi.data.engine.literals import half_width
from teashi.data.engine.statement.trees import conjuncts, literal
from teashi.data.engine.statement.workspace import StoredColumn
from teashi.errors import DataError
from teashi.text.labels import fold, holds_identifiers, merge_labels, nearest, quote, some


def merge(columns: Sequence[StoredColumn], notes: list[str]) -> None:
    """Give each label one spelling, as reading a file does. A tool's table has not been through that."""
    counts = _labels(columns) or {}
    key = ("merged", *((column.table.rows, column.stored, len(column.spellings)) for column in columns))
    merged, told = columns[0].table.space.fact(key, lambda: merge_labels(columns[0].about.name, counts))
    notes += told
    for column in columns if merged else ():
        column.respell(merged)


def match_keys(left: Sequence[StoredColumn], right: Sequence[StoredColumn], notes: list[str]) -> None:
    """Spell the labels of one side of `a = b` as the other does."""
    if {(c.table.input.path, c.stored) for c in left} == {(c.table.input.path, c.stored) for c in right}:
        return
    merge(left, notes)
    ours, theirs = _labels(left), _labels(right)
    if not ours or not theirs or not (strangers := theirs.keys() - ours.keys()):
        return
    same = _sameness(left[0], ours) if _sameness(right[0], theirs) is fold else half_width
    known = {same(label): label for label in sorted(ours)}
    if found := {label: known[same(label)] for label in sorted(strangers) if same(label) in known}:
        pairs = some(f"{quote(old)} with {quote(new)}" for old, new in found.items())
        notes.append(f"Column {right[0]}: matched {pairs}.")
        for column in right:
            column.respell(found)


def match_literals(
    test: exp.Expr, columns: Sequence[StoredColumn], literals: Sequence[exp.Expr], notes: list[str]
) -> None:
    """Respell the strings of `=`, `<>` or IN. One that matches no cell is probably misspelt, and is reported."""
    merge(columns, notes)
    labels, wanted = _labels(columns), [node.name for node in literals]
    cells = _among_many(columns, wanted) if labels is None else labels
    if all(text in cells for text in wanted):
        return
    same = half_width if labels is None else _sameness(columns[0], labels)
    known = {same(label): label for label in sorted(cells)}
    unknown = []
    for node in literals:
        text = node.name
        if text not in cells and (found := known.get(same(text)) or columns[0].spellings.get(text)):
            notes.append(f"Column {columns[0]}: took {quote(text)} to mean {quote(found)}.")
            node.set("this", found)
        elif text not in cells:
            unknown.append(text)
    if unknown and (cells or labels is None):
        _explain(test, columns, unknown, {node.name for node in literals} & set(cells), notes)


def check_pattern(test: exp.Expr, columns: Sequence[StoredColumn], notes: list[str]) -> None:
    pattern, operator = test.expression.name, "ILIKE" if isinstance(test, exp.ILike) else "LIKE"
    if not any(c.ask(f"SELECT 1 FROM cells WHERE cell {operator} {literal(pattern)} LIMIT 1") for c in columns):
        near = some(map(quote, _nearest(columns, pattern.strip("%_")))) or "none"
        notes.append(f"No value in column {columns[0]} is like {quote(pattern)}. The nearest are: {near}.")


def _explain(
    test: exp.Expr, columns: Sequence[StoredColumn], unknown: list[str], found: set[str], notes: list[str]
) -> None:
    column, clause = columns[0], test.find_ancestor(exp.Where, exp.Select)
    if unknown == [""]:
        if column.missing():
            notes.append(f"The empty cells of column {column} are NULL, which IS NULL finds and '' does not.")
        return
    # A test that the result depends on, unlike one in a CASE or beside an OR.
    required = (
        isinstance(clause, exp.Where) and isinstance(clause.parent, exp.Select) and test in conjuncts(clause.this)
    )
    excludes = isinstance(test, exp.NEQ | exp.NullSafeNEQ) or isinstance(test.parent, exp.Not)
    is_total = f"SELECT 1 FROM {column.table.file} WHERE {column.stored} = {literal(unknown[0])} LIMIT 1"
    if column.table.input.totals and column.table.space.rows(is_total):
        if excludes:
            return
        problem = f"{quote(unknown[0])} is in a total row, and those are left out."
        problem += f" with_totals({column.table.reference}) has them."
        slip = False
    else:
        near = _nearest(columns, unknown[0])
        problem = f"No row has {some(map(quote, unknown))} in column {column}."
        problem += f" The nearest values are: {some(map(quote, near), 8) or 'none'}."
        # A label with other digits is no misspelling: Store 12 does not mean Store 11.
        rivals = [label for label in near if label not in found and _digits(label) == _digits(unknown[0])]
        slip = not holds_identifiers(column.about.name, near) and bool(nearest(unknown[0], rivals, 1, 0.75))
    if slip or (required and not found and not excludes):
        raise DataError(problem)
    notes.append(problem)


def _labels(columns: Sequence[StoredColumn]) -> dict[str, int] | None:
    together: dict[str, int] = {}
    for column in columns:
        if (labels := column.labels()) is None:
            return None
        for label, count in labels.items():
            together[label] = together.get(label, 0) + count
    return together


def _among_many(columns: Sequence[StoredColumn], texts: Sequence[str]) -> set[str]:
    forms = ", ".join(map(literal, [*texts, *map(half_width, texts)]))
    return {cell for c in columns for (cell,) in c.ask(f"SELECT DISTINCT cell FROM cells WHERE cell IN ({forms})")}


def _nearest(columns: Sequence[StoredColumn], text: str) -> list[str]:
    cells: Collection[str] | None = _labels(columns)
    if cells is None:
        likeness = f"jaro_winkler_similarity(lower(cell), {literal(fold(text)[:100])})"
        closest = columns[0].ask(f"SELECT cell FROM cells WHERE cell IS NOT NULL ORDER BY {likeness} DESC LIMIT 200")
        cells = {cell for (cell,) in closest}
    return nearest(text, sorted(cells), 8)


def _sameness(column: StoredColumn, labels: Collection[str]) -> Callable[[str], str]:
    """How to compare the column's labels: ignoring case and width, or only width if they are identifiers."""
    return half_width if holds_identifiers(column.about.name, labels) else fold


def _digits(text: str) -> list[int]:
    return [int(digits[:100]) for digits in re.findall(r"\d+", text)]
