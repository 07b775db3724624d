"""`browse` and `find` for a table: a page of rows, and a search of its cells."""

import weakref
from collections.abc import Iterator

from teashi.data.documents.browsing import browse_json, check_offset, more
from teashi.data.documents.excerpts import bounded, clip, count, paged
from teashi.data.documents.pointers import split
from teashi.data.documents.reports import passage, report
from teashi.data.frame.cells import Row, cell_text
from teashi.data.frame.frame import page
from teashi.data.table import Table
from teashi.data.values.row_corpus import row_corpus
from teashi.errors import DataError
from teashi.text.ranking import Corpus, SearchWords, fold, rank

_CELL = 80
_corpora: dict[int, Corpus] = {}  # by identity, as comparing two tables would read all their rows


def browse_rows(table: Table, path: str, offset: int, room: int) -> str:
    """Rows from `offset`. The path /7 is the whole of the row at offset 7, and /7/COLUMN one long cell."""
    if path.strip("/"):
        first = split(path)[0]
        if not (first.isascii() and first.isdigit() and len(first) < 13 and int(first) < len(table)):
            raise DataError(f"A table has no {clip(path, 100)}. Page it with offset.")
        [row] = page(table, int(first), 1)
        return bounded(browse_json({first: dict(zip(table.columns, row, strict=True))}, path, offset, room), room)
    check_offset(offset, len(table), "row")
    columns, width = _heading(table, room)
    rows = enumerate(page(table, offset, room // 8), offset)
    lines = (f"{index + 1}: {_line(row, index, width, room // 2)}" for index, row in rows)
    return bounded(paged(f"{count(len(table), 'row')} of {columns}", lines, offset, len(table), room, more), room)


def best_row_score(table: Table, text: str) -> float:
    """How much of `text` the best row holds. Unlike a score of `find`, it can be compared between tables."""
    query = SearchWords(text, _corpus(table))
    if not (scores := query.scores()):
        return 0
    return len(query.spelled_out([scores.best()])) + max(scores.values) / (1 + max(scores.values))


def _corpus(table: Table) -> Corpus:
    if id(table.body) not in _corpora:
        _corpora[id(table.body)] = row_corpus(table)
        weakref.finalize(table.body, _corpora.pop, id(table.body), None)
    return _corpora[id(table.body)]


def find_rows(table: Table, text: str, room: int) -> str:
    query = SearchWords(text, _corpus(table))
    order = query.scores().best_first()
    columns, width = _heading(table, room)

    def hits() -> Iterator[str]:
        for index in order:
            [row] = page(table, index, 1)
            line = _line(row, index, width, room // 4)
            unseen = [piece for piece in query.terms if piece not in fold(line)]
            hidden = (
                f"\n  {clip(name, 40)}: {passage(cell, query, room // 6, f'/{index}/~#{position}')}"
                for position, (name, cell) in enumerate(zip(table.columns, map(cell_text, row), strict=True))
                if any(piece in fold(cell) for piece in unseen)
            )
            yield f"row {index + 1} (offset={index}): {line}{next(hidden, '')}"

    named = ", ".join(clip(table.columns[at], 40) for at in rank(text, table.columns)[:5])
    about = (f"Columns named like it: {named}.\n" if named else "") + (f"Rows of {columns}\n" if order else "")
    return bounded(about + report(text, query, order[:1], hits(), len(order), room - len(about)), room)


def _heading(table: Table, room: int) -> tuple[str, int]:
    """The names of the columns that fit, and how many those are."""
    names: list[str] = []
    room = room // 3 - 50
    for name in table.columns:
        room -= min(len(name), 40) + 3
        if room < 0 and names:
            return f"{' | '.join(names)} | … {len(table.columns) - len(names)} more", len(names)
        names.append(clip(name, 40))
    return " | ".join(names), len(names)


def _line(row: Row, index: int, width: int, room: int) -> str:
    cells = [cell_text(cell).replace("|", "\\|").replace("\r", "").replace("\n", "\\n") for cell in row[:width]]
    line = clip(" | ".join(clip(cell, _CELL) for cell in cells), room)
    return line if width == len(row) and line == " | ".join(cells) else f"{line} (whole row at path /{index})"
