"""A summary of a column in DuckDB that is small enough for the rules in `columns` to read in Python.

Plain cells, such as 1800 or 2026-08-01 09:00, are grouped by length and shape, and the least and greatest stand for
their group. Every other distinct cell is listed.
"""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime

from teashi.data.frame.duck import Bound, DuckRows, Field, sql
from teashi.data.reading.columns import CellFault, Column, Rules, read_column, read_text
from teashi.data.reading.ordered import with_order
from teashi.data.reading.sheet import Sheet
from teashi.data.reading.totals import HINT
from teashi.text.labels import SPACES

_NUMBER = r"0|-?[1-9]\d{0,40}|-?(0|[1-9]\d{0,40})\.\d{1,40}"
_MOMENT = r"[12]\d{3}(-\d\d?-|/\d\d?/)\d\d?[ T]([01]?\d|2[0-3]):\d\d(:\d\d(\.\d{1,6})?(Z|[+-]\d\d:\d\d)?)?"
_UNUSUAL_TEXT = f"^[={SPACES}]|[{SPACES}]$|^.?.?$|{HINT}"


@dataclass(frozen=True)
class Survey:
    counts: dict[str, int]
    examples: list[str] = field(default_factory=list)  # plain cells that stand for others like them
    complete: bool = True  # False for text with too many values for labels: only its unusual cells are counted


def survey(raw: DuckRows, i: int, name: str, head: list[str], rules: Rules) -> Survey:
    """Summarise column i. Its first cells, `head`, only pick the cheapest query. The type is decided later."""
    guess, c, bound = None, f"c{i}", Bound()
    if rules.types.get(name) == "time":
        return Survey(raw.counts(i))
    with suppress(CellFault):
        first = read_column(name, dict.fromkeys(head, 1), rules)
        guess = first.type if any(value is not None for value in first.values.values()) else None
    repeats = 2 * len(set(head)) < len(head)
    if guess in ("integer", "decimal"):
        # Prices repeat, but too seldom to show it in the first rows.
        repeats = repeats or sql(f"SELECT 2 * count(DISTINCT {c}) < count(*) FROM {raw.rows} WHERE n < 50000")[0][0]
        plain, shape = f"regexp_full_match(v, {bound(_NUMBER)})", "strpos(v, '.'), suffix(v, '.0')"
    elif guess == "datetime":
        plain = f"regexp_full_match(v, {bound(_MOMENT)}) AND try_cast(v AS TIMESTAMP) IS NOT NULL"
        shape = "suffix(v, 'Z'), CASE WHEN v[-6] IN ('+', '-') THEN v[-6:] END"
    elif (labels := raw.labels(i, many_likely=not repeats)) is not None:
        return Survey(labels)
    elif guess == "text":
        unusual = raw.counts(i, f"(regexp_matches({c}, {bound(_UNUSUAL_TEXT)}) OR nfc_normalize({c}) <> {c})", bound)
        return Survey({next(filter(None, head)): 1} | unusual, complete=False)
    else:
        return Survey(raw.counts(i))
    cells = f"SELECT {c} AS v, {'count(*) AS k, min(n)' if repeats else '1 AS k, n'} AS pos FROM {raw.rows}"
    groups = sql(
        f"SELECT min(v), max(v), sum(k) FROM ({cells}{' GROUP BY 1' * repeats}) WHERE v IS NOT NULL "
        f"GROUP BY CASE WHEN {plain} THEN NULL ELSE v END, strlen(v), {shape} ORDER BY min(pos)",
        bound,
    )
    found = Survey({})
    for low, high, count in groups:
        found.counts.update({low: count} if low == high else {low: count // 2, high: count - count // 2})
        found.examples.extend([] if low == high else [low, high])
    return found


def read_surveyed(sheet: Sheet, raw: DuckRows, i: int, found: Survey, rules: Rules) -> Column:
    """Read column i from its survey, or from all its distinct cells where the examples are not enough."""
    if not found.complete:
        name = sheet.layout.names[i]
        column = read_text(name, found.counts, merge=False)
        ordered = with_order(name, column, found.counts, strict=rules.strict) is not column
        return sheet.read(i, raw.counts(i), rules) if ordered else column
    column = sheet.read(i, found.counts, rules)
    kept = Field.of(column.type, column.values.values())
    if all(_is_as_written(cell, column, kept) for cell in found.examples):
        return column
    # As codes, day numbers or with a decimal comma, plain cells do not mean what DuckDB would make of them.
    return sheet.read(i, raw.counts(i), rules)


def _is_as_written(cell: str, column: Column, kept: Field) -> bool:
    value = column.values[cell]
    if isinstance(value, datetime):
        return re.fullmatch(_MOMENT, cell) is not None and kept.text(value) == str(value.replace(tzinfo=None))
    return column.type in ("integer", "decimal") and kept.text(value) == cell
