"""UNION, EXCEPT and INTERSECT pair columns by position, whatever their headings and units are."""

from collections.abc import Sequence

from sqlglot import exp

from teashi.data.engine.statement.flow import FlowSlot
from teashi.errors import DataError
from teashi.text.labels import find_column, quote, some


def check_pairs(node: exp.SetOperation, sides: Sequence[Sequence[FlowSlot | None]]) -> list[str]:
    """Notes on the columns that are paired. Raises DataError if `*` has put a heading under another."""
    pairs = [(a, b) for a, b in zip(*sides, strict=True) if a and b]
    notes = [
        f"Column {quote(a.name)} combines numbers in {x} with numbers in {y}, and converts neither."
        for a, b in pairs
        if (x := a.flow.unit) and (y := b.flow.unit) and x != y
        # A list of totals may put 円 above 個 on purpose. Units that end alike, as 千円 and 円 do, always get the note.
        if x[-1] == y[-1] or a.name == b.name or not (a.flow.computed and b.flow.computed)
    ]
    word = node.key.upper()
    if lone := [slot.name for a, b in zip(*sides, strict=True) if not (a and b) and (slot := a or b)]:
        notes.append(f"Only one side of the {word} has {some(map(quote, lone))}. The other side's cells are empty.")
    names = [a.name for a, _ in pairs]
    found = [(i, find_column(names, b.name)) for i, (_, b) in enumerate(pairs) if b.name != names[i]]
    moved = [pairs[i] for i, at in found if at not in (None, i)]
    starred = _has_star(node.this) or _has_star(node.expression)
    renamed = [pairs[i] for i, at in found if at is None and _has_star(node.this) and _has_star(node.expression)]
    # `SELECT home, away ... UNION ALL SELECT away, home` swaps one table's columns on purpose.
    moved = [(a, b) for a, b in moved if _tables(a) != _tables(b) or (not a.copies and _has_star(node.expression))]
    told = some(f"{quote(b.name)} under {quote(a.name)}" for a, b in moved or renamed)
    problem = f"{word} pairs columns by position, which puts {told}."
    if moved:
        way = "Write UNION ALL BY NAME, or list" if isinstance(node, exp.Union) else "List"
        problem += f" {way} the columns in the same order on both sides."
        if starred:
            raise DataError(problem)
    return [*notes, problem] if moved or renamed else notes


def _has_star(query: exp.Expr) -> bool:
    """Whether the headings of this side come from a `*`."""
    while isinstance(query, exp.SetOperation | exp.Subquery):
        query = query.this
    return bool(query.meta.get("star"))


def _tables(slot: FlowSlot) -> set[object]:
    return {column.table for column in slot.copies}
