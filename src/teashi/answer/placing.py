"""Puts real values where the model named or retyped them."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple

from teashi.answer.added import head_note, is_multiple, source_note
from teashi.answer.code import Code, find_code, without_programs
from teashi.answer.evidence import Evidence
from teashi.answer.judging import Judge
from teashi.answer.matching import Facts
from teashi.answer.mentions import Number, blank
from teashi.answer.scanning import claims_in, facts_in
from teashi.core.spans import Sourced
from teashi.errors import DataError
from teashi.plumbing.redact import mask

if TYPE_CHECKING:
    from teashi.data.table import Table
    from teashi.data.values.value import Value

MAX_ROWS = 50
MAX_CHARACTERS = 8000
_MAX_APPENDED_ROWS = 20
_MAX_CANDIDATES = 20
_SLOT = r"\{\{ *+([^{}\n]{1,40}?) *\}\}"


class Piece(NamedTuple):
    """The model's own text, or with a `name` what code wrote for that value."""

    text: str
    name: str = ""
    notes: str = ""
    inline: bool = False


def place(draft: str, evidence: Evidence, judge: Judge) -> tuple[list[Piece], list[str]]:
    """The answer's pieces, and the names in the draft that no value has."""
    values, japanese = evidence.values, evidence.japanese
    code = find_code(draft)
    outside = blank(draft, [(block.start, block.end) for block in code])
    slots = [(*match.span(), match[1]) for match in re.finditer(_SLOT, outside)]
    restated: set[str] = set()
    copies = list(_copies(draft, code, evidence, judge, restated))
    pieces: list[Piece] = []
    unknown: list[str] = []
    placed: dict[str, Value] = {}
    at = 0
    for start, end, written in sorted([*slots, *copies]):
        if start < at:
            continue
        pieces.append(Piece(draft[at:start]))
        at = end
        value = _named(values, written)
        inline = bool(draft[end : end + 40].split("\n")[0].strip(" \r.。"))
        if value is None:
            is_name = re.match(r"[vV]\d+\b", written)
            unknown += [written] if is_name or values else []
            missing = f"（{written}という値はありません）" if japanese else f"(there is no value {written})"
            pieces.append(Piece(missing if is_name else draft[start:end]))
        elif inline and (short := _lone_cell(value, draft[end : end + 40])):
            pieces.append(Piece(short, value.name, inline=True))
        elif any(_same(value, other) for other in placed.values()):
            inline = inline or bool(draft[max(0, start - 40) : start].rpartition("\n")[2].strip(" -*:："))
            pieces.append(Piece(("上記" if japanese else "the above") if inline else ""))
        else:
            placed[value.name] = value
            pieces.append(_block(value, japanese))
    pieces.append(Piece(draft[at:]))
    shown = any(value.kind == "table" for value in placed.values())
    table = None if shown else _appended(evidence, "".join(piece.text for piece in pieces))
    added = [values[name] for name in evidence.fresh if name not in placed and _chart_line(values[name], japanese)]
    if added := [*added, *([table] if table and table.name not in restated else [])]:
        if code and code[-1].language is not None and code[-1].end == len(draft):
            fence = re.search(r"`+|~+", draft[code[-1].start :])
            pieces += [Piece(f"\n{fence[0]}")] if fence and draft.endswith(code[-1].body) and at < len(draft) else []
        pieces += (_block(value, japanese) for value in added)
    return _spaced(pieces), list(dict.fromkeys(unknown))


def _named(values: Mapping[str, "Value"], written: str) -> "Value | None":
    """A sheet that cannot be read as a table is no value to place."""
    try:
        value = values.get(written.lower())
        if value and value.kind == "table":
            value.table()
    except DataError:
        return None
    return value


def _appended(evidence: Evidence, text: str) -> "Value | None":
    """The turn's last table. SQL is often used only to look at the data, so its result counts only if it is quoted."""
    tables = [value for name in evidence.fresh if (value := evidence.values[name]).kind == "table"]
    for value in reversed(tables):
        origin = value.table().origin
        if origin and origin.tool == "read":  # an input, opened another way
            continue
        if not (origin and origin.statement):
            return value if value is tables[-1] else None
        if len(value.table()) <= _MAX_APPENDED_ROWS and _uses(text, value.table()):
            return value
    return None


def _uses(text: str, table: "Table") -> bool:
    from teashi.data.render.markdown import is_quantity

    quantities = [n for n, column in enumerate(table.columns) if is_quantity(column, table.types[n])]
    headed = (f"{table.columns[n]} ({table.units.get(table.columns[n], '')}) ; " for n in quantities)
    cells = [" ; ".join(f"{row[n]}" for row in table.rows) for n in quantities]
    facts = Facts(
        m
        for heading, column in zip(headed, cells, strict=True)
        for m in facts_in(heading + column)
        if m.start >= len(heading)
    )
    return any(
        facts.find(claim, any_sign=True)
        for claim in claims_in(without_programs(text))
        if isinstance(claim.readings[0], Number)
    )


def _copies(
    draft: str, code: list[Code], evidence: Evidence, judge: Judge, restated: set[str]
) -> Iterator[tuple[int, int, str]]:
    """The tables in the draft to replace. `restated` gains the values that a sound table of its own shows in full."""
    tables = [value for value in evidence.values.values() if value.kind == "table"][-_MAX_CANDIDATES:]
    if not tables or not ("\n" in draft or "<table" in draft):
        return
    from teashi.answer.copies import TypedGrid, adds_to, likeness, typed_tables

    real: dict[str, TypedGrid] = {}
    taken: set[str] = set()
    for typed in typed_tables(draft, code):
        real = real or {value.name: TypedGrid.of(value.table()) for value in tables}
        grid = TypedGrid(typed.rows, len(typed.rows) - 1)
        start = draft.rfind("\n", 0, len(draft[: typed.start].rstrip())) + 1  # the line above may give the unit
        verdicts = [v for v in judge.prose(draft[start : typed.end]) if start + v.start >= typed.start]
        standing = [(draft[start + v.start : start + v.end], isinstance(v.found, Sourced)) for v in verdicts]
        # A few rows of an attachment or an earlier table were chosen on purpose, so the whole must not replace them.
        scores = [
            (
                likeness(grid, other, lambda cell: all(isinstance(v.found, Sourced) for v in judge.prose(cell))),
                name not in taken,
                position,
                name,
            )
            for position, (name, other) in enumerate(real.items())
            if name in evidence.fresh or grid.length >= 0.6 * other.length
        ]
        if scores and (best := max(scores))[0] and not adds_to(grid, real[best[3]], standing):
            taken.add(best[3])
            yield typed.start, typed.end, best[3]
        else:
            rows = {(v.found.value, v.found.row) for v in verdicts if isinstance(v.found, Sourced) and v.found.value}
            restated |= {
                name
                for name, count in Counter(name for name, _ in rows).items()
                if name in real and count == real[name].length
            }


def _same(value: "Value", other: "Value") -> bool:
    both_tables = value.kind == other.kind == "table"
    return value.name == other.name or (
        both_tables and len(value.table()) <= MAX_ROWS and value.table() == other.table()
    )


def _lone_cell(value: "Value", following: str) -> str:
    """The text of a table of one cell, which can stand in a sentence. The table still follows, with its source."""
    from teashi.data.render.markdown import escape

    if value.kind != "table" or len(table := value.table()) != 1 or len(table.columns) != 1:
        return ""
    cell = mask(table.to_markdown().rpartition("\n")[2][2:-2])
    # Without its scale, a cell of 2,000 千円 would make "{{v2}}円" a thousand times too small.
    unit = table.units.get(table.columns[0], "")
    if not (cell and is_multiple(unit)) or following.lstrip(" *(（").startswith(unit.removesuffix("s")):
        return cell
    if following.startswith("円") and unit.endswith("円") and unit[:-1].isalpha():
        return cell + escape(unit[:-1])
    return f"{cell} ({escape(unit)})"


def _chart_line(value: "Value", japanese: bool) -> str:
    if not value.media_type.startswith("image/"):
        return ""
    from teashi.data.charts.embedding import chart_of

    if (chart := chart_of(value)) is None:
        return ""
    caption = chart.caption(japanese)
    return f"グラフ: {caption}（{value.label}）" if japanese else f"Chart: {caption} ({value.label})"


def _block(value: "Value", japanese: bool) -> Piece:
    from teashi.core.reports.contents import is_file
    from teashi.data.documents.document import Document, written
    from teashi.data.render.markdown import escape, render

    if value.kind == "table":
        table = value.table()
        rows = min(len(table), MAX_ROWS)
        while len(text := render(table, rows)) > MAX_CHARACTERS * 2 and rows > 1:
            rows //= 2
        notes = [head_note(rows, len(table), japanese, rows=True)] if rows < len(table) else []
        notes.append(
            source_note(table, f"{value.label} ({value.part})" if value.part else value.label or value.name, japanese)
        )
        return Piece(mask(text), value.name, "".join(f"\n\n{note}" for note in notes))
    if line := _chart_line(value, japanese):
        return Piece(escape(mask(line)), value.name)
    if is_file(value) or not isinstance(document := value.content, Document):
        return Piece(escape(f"{value.label or value.name} ({value.media_type}, {value.blob.size:,} bytes)"), value.name)
    text = mask(written(document))
    head = text[:MAX_CHARACTERS]
    if head != text:  # never cut a number in two
        head = head.rstrip("0123456789,.")
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", head)), default=0))
    note = "" if head == text else "\n\n" + head_note(len(head), len(text), japanese, rows=False)
    return Piece(f"{fence}{value.kind}\n{head}\n{fence}", value.name, note)


def _spaced(pieces: list[Piece]) -> list[Piece]:
    """What code wrote for a value needs a blank line on either side."""
    spaced: list[Piece] = []
    run: list[Piece] = []

    def flush() -> None:
        texts = [piece for piece in run if piece.text.strip()]
        if texts:
            kept = run[run.index(texts[0]) : len(run) - run[::-1].index(texts[-1])]
            kept[0] = kept[0]._replace(text=kept[0].text.lstrip(" \r\n"))
            kept[-1] = kept[-1]._replace(text=kept[-1].text.rstrip())
            if not (spaced and len(kept) == 1 and kept[0].text in (".", "。")):
                spaced.extend([Piece("\n\n"), *kept] if spaced else kept)
        run.clear()

    for piece in pieces:
        if piece.name and not piece.inline:
            flush()
            spaced.extend([Piece("\n\n"), piece] if spaced else [piece])
        elif run and not piece.name and not run[-1].name:
            run[-1] = Piece(run[-1].text + piece.text)
        else:
            run.append(piece)
    flush()
    return spaced
