"""A table's rows as texts to search. DuckDB writes those of a large table, as Python would take seconds."""

from typing import TYPE_CHECKING

from teashi.data.frame.cells import Cell
from teashi.data.frame.frame import Frame, scan
from teashi.text.ranking import BREAK, SEPARATOR, Corpus

if TYPE_CHECKING:
    from teashi.data.frame.duck import Field

_BLOCK = 100_000  # rows
_LABEL = 40  # characters


def row_corpus(table: Frame) -> Corpus:
    store = table.body.store
    cells = [_written(field, f"c{i}") for i, field in enumerate(store.fields)] if store else []
    if store is None or len(table) < _BLOCK // 10 or not all(cells):
        return Corpus(SEPARATOR.join(map(_spellings, row)) for row in scan(table))
    from teashi.data.frame.duck import sql

    corpus, text = Corpus(()), f"replace(concat_ws($separator, {', '.join(cells)}), $break, ' ')"
    for start in range(0, len(table), _BLOCK):
        block = f"SELECT {text} AS text FROM {store.rows} WHERE n >= {start:d} AND n < {start + _BLOCK:d} ORDER BY n"
        corpus.extend(BREAK.join([row[0] for row in sql(block, {"separator": SEPARATOR, "break": BREAK})]))
    return corpus


def _spellings(cell: Cell) -> str:
    """Printed Japanese tables space out their labels, and 高　知 must be found as 高知."""
    text = "" if cell is None else str(cell)
    if len(text) > _LABEL or text.isascii() or len(words := text.split()) < 2:
        return text
    return text + SEPARATOR + "".join(words)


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
