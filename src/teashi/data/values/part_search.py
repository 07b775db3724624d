"""`find` over all the tables of a workbook or a database."""

from teashi.data.documents.excerpts import bounded
from teashi.data.values.parts import Part
from teashi.data.values.previews import part_ref
from teashi.data.values.row_pages import best_row_score, find_rows
from teashi.data.values.value import Value
from teashi.errors import DataError
from teashi.text.labels import some
from teashi.text.ranking import SEPARATOR, rank

_MOST_CELLS = 2_000_000
_MOST_TABLES = 200
_SHOWN = 3


def find_in_parts(value: Value, text: str, room: int) -> str:
    """List the parts whose name, title or columns match, and then show rows from the three that match best."""
    known, parts = value.opened.parts, value.parts
    names = list(known)
    named = [names[at] for at in rank(text, [_described(name, part) for name, part in known.items()])]
    scores, skipped, cells = {}, [], _MOST_CELLS
    for position, name in enumerate(dict.fromkeys([value.part, *named, *names])):
        size = known[name].rows * len(known[name].columns)
        try:
            if position and (size > cells or position >= _MOST_TABLES):
                skipped.append(name)
            elif size:
                scores[name], cells = best_row_score(parts[name].table(), text), cells - size
        except DataError:
            skipped.append(name)
    best = sorted((name for name in scores if scores[name]), key=lambda name: -scores[name])

    def listed(title: str, names: list[str]) -> list[str]:
        return [f"{title}: {some((part_ref(value.name, name) for name in names), 8)}."] if names else []

    lines = listed("Tables with such a name, title or column", named)
    lines += listed("Rows also match in", best[_SHOWN:]) + listed("Not searched; use find on each", skipped)
    each = (room - sum(map(len, lines))) // max(1, len(best[:_SHOWN]))
    for name in best[:_SHOWN]:
        head = f"In {part_ref(value.name, name)}:\n"
        lines.append(head + find_rows(parts[name].table(), text, max(200, each - len(head) - 2)))
    return bounded("\n".join(lines), room) if lines else find_rows(value.table(), text, room)


def _described(name: str, part: Part) -> str:
    return SEPARATOR.join([name, part.about, *part.columns])
