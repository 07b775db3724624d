"""The words that teashi adds to an answer, and their removal where they would be shown twice."""

import json
import re
from typing import TYPE_CHECKING

from teashi.plumbing.redact import mask

if TYPE_CHECKING:
    from teashi.data.table import Table

MARKS = (" (unverified)", "（※未検証）")
"""Indexed by whether the user writes Japanese."""

_ARGUMENTS = 400
_NAMES = 200
_NOTES = 400
_NOTE = (
    r"(?m)(?:\r?\n){0,2}^\*(?:(?:Source|出典): `[^\r\n]*"
    r"|First [\d,]+ of [\d,]+ (?:rows|characters)\.|全[\d,]+(?:行|文字)のうち先頭[\d,]+(?:行|文字))\*[ \t]*(?=\r?$)"
)


def strip_added(text: str) -> str:
    """A teashi agent's answer without its notes under tables and its marks on numbers."""
    return strip_notes(text).replace(MARKS[0], "").replace(MARKS[1], "")


def strip_notes(text: str) -> str:
    return re.sub(_NOTE, "", text) if "*" in text else text


def head_note(shown: int, total: int, japanese: bool, *, rows: bool) -> str:
    if japanese:
        unit = "行" if rows else "文字"
        return f"*全{total:,}{unit}のうち先頭{shown:,}{unit}*"
    return f"*First {shown:,} of {total:,} {'rows' if rows else 'characters'}.*"


def source_note(table: "Table", label: str, japanese: bool) -> str:
    """One line that says how the table was made: the statement or call, what it read, and what it left out."""
    from teashi.data.frame.frame import Origin
    from teashi.data.render.markdown import escape
    from teashi.text.advice import for_person
    from teashi.text.labels import quote, shorten

    origin = table.origin or Origin()
    made = label
    if origin.statement:
        made = mask(" ".join(origin.statement.split()))
        if len(made) > _ARGUMENTS:  # the end of a long statement says what it gives, or which rows it kept
            made = f"{made[: _ARGUMENTS // 2]} … {made[-_ARGUMENTS // 2 :]}"
    elif origin.tool:
        given = {name: value for name, value in origin.arguments.items() if value not in (None, "", [])}
        shown = ", ".join(f"{k}={json.dumps(v, ensure_ascii=False, default=str)}" for k, v in given.items())
        made = f"{origin.tool}({shorten(mask(shown), _ARGUMENTS)})"
    code = "".join(c if c.isprintable() else " " for c in made).replace("`", "'")
    facts = [f"`{code}`"]
    if origin.agent:
        facts[0] += f"（{escape(origin.agent)}）" if japanese else f" in {escape(origin.agent)}"
    if origin.sources:
        names = escape(shorten(mask(("、" if japanese else ", ").join(origin.sources)), _NAMES))
        facts.append(f"{names}より" if japanese else f"from {names}")
    read, matched = origin.rows_read, origin.rows_matched
    if read is not None and matched is not None:
        facts.append(f"{read:,}行中{matched:,}行が該当" if japanese else f"{_rows(read)} read, {matched:,} matched")
    elif read is not None:
        facts.append(f"{read:,}行を読込" if japanese else f"{_rows(read)} read")
    elif not origin.sources:
        facts.append(f"{len(table):,}行" if japanese else _rows(len(table)))
    if left := origin.totals_left_out:
        facts.append(f"合計行{left:,}行を除く" if japanese else f"{_rows(left).replace(' ', ' total ')} left out")
    # A heading such as 合計 does not show that its numbers are in 千円.
    scaled = {name: unit for name, unit in table.units.items() if unit not in name and is_multiple(unit)}
    for unit in dict.fromkeys(scaled.values()):
        headings = escape(shorten(mask(", ".join(quote(name) for name in scaled if scaled[name] == unit)), _NAMES))
        facts.append(f"{headings}の単位は{escape(unit)}" if japanese else f"{headings} in {escape(unit)}")
    line = f"出典: {'、'.join(facts)}。" if japanese else f"Source: {'; '.join(facts)}."
    notes = escape(shorten(mask(for_person(" ".join(table.notes))), _NOTES))
    return f"*{f'{line} {notes}'.rstrip()}*"


def is_multiple(unit: str) -> bool:
    """Whether the unit has a scale in it, as 千円 and "thousands" do."""
    if not unit:
        return False
    from teashi.answer.cells.units import unit_named

    return unit_named(unit.lower()).power > 0


def _rows(count: int) -> str:
    return "1 row" if count == 1 else f"{count:,} rows"
