"""A table's rows as texts to search. DuckDB writes those of a large table, as Python would take seconds."""

from typing import TYPE_CHECKING

from teashi.data.frame.frame import Frame, scan
from teashi.text.ranking import BREAK, SEPARATOR, Corpus

if TYPE_CHECKING:
    from teashi.data.frame.duck import Field

_BLOCK = 100_000  # rows


def row_corpus(table: Frame) -> Corpus:
    store = table.body.store
    cells = [_written(field, f"c{i}") for i, field in enumerate(store.fields)] if store else []
    if store is None or len(table) < _BLOCK // 10 or not all(cells):
        return Corpus(SEPARATOR.join(["" if cell is None else str(cell) for cell in row]) for row in scan(table))
    from teashi.data.frame.duck import sql

    corpus, text = Corpus(()), f"replace(concat_ws($separator, {', '.join(cells)}), $break, ' ')"
    for start in range(0, len(table), _BLOCK):
        block = f"SELECT {text} AS text FROM {store.rows} WHERE n >= {start:d} AND n < {start + _BLOCK:d} ORDER BY n"
        corpus.extend(BREAK.join([row[0] for row in sql(block, {"separator": SEPARATOR, "break": BREAK})]))
    return corpus


def _written(field: "Field", column: str) -> str:
    """SQL for a cell as the model sees it, or nothing where only Python can write it."""
    if field.zone or field.sql_type == "BIGNUM":
        return ""
    if not field.scale:
        return f"{column}::VARCHAR"
    text = f"({column}::DECIMAL(18, 0) * 0.{'1'.zfill(field.scale)})::VARCHAR"
    if field.least == field.scale:
        return text
    trimmed = f"regexp_replace({text}, '0{{1,{field.scale - field.least:d}}}$', '')"
    return f"rtrim({trimmed}, '.')"
