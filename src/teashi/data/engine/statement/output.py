"""A result's cells as text, with the digits that mean something."""

from dataclasses import replace

from teashi.data.engine.statement.flow import FlowSlot
from teashi.data.engine.statement.functions import OVERFLOW
from teashi.data.engine.statement.kinds import shown, trimmed
from teashi.data.engine.statement.messages import InputColumn
from teashi.data.engine.statement.workspace import StoredColumn, Workspace
from teashi.text.labels import quote

SIGNIFICANT_DIGITS = 12


def spelled(space: Workspace, slot: FlowSlot, sql_type: str, cell: str) -> tuple[InputColumn, str]:
    """What a column of the table `result` holds, and SQL for the text of its cells."""
    kind, column = replace(slot.kind, type=sql_type), InputColumn(slot.name, "text")
    sources: tuple[StoredColumn, ...] = slot.copies

    def always(condition: str) -> bool:
        return not space.rows(f"SELECT 1 FROM result WHERE NOT ({condition}) LIMIT 1")

    if kind.is_number:
        whole = kind.size and not kind.scale and not any(source.about.type == "decimal" for source in sources)
        text = shown(cell, kind) if kind.size else _significant(f"{cell}::DOUBLE", kind.rounded)
        return replace(column, type="integer" if whole else "decimal", unit=slot.flow.unit), text
    if sql_type.startswith("TIMESTAMP"):
        # date_trunc and adding a month make a timestamp of a date.
        if not sources and always(f"{cell} = {cell}::DATE"):
            return replace(column, type="date"), f"{cell}::DATE::TEXT"
        zones = {source.about.zone for source in sources}
        zone = zones.pop() if len(zones) == 1 else None
        return replace(column, type="datetime", zone=zone), f"{cell}::TIMESTAMP::TEXT"
    if sql_type == "TIME" or (sql_type == "INTERVAL" and always(f"year({cell}) = 0 AND month({cell}) = 0")):
        text = f"(to_microseconds(epoch_us({cell}))::TEXT)"
        if not any(source.ask("FROM cells WHERE cell LIKE '0_:%' LIMIT 1") for source in sources if source.about.clock):
            text = f"regexp_replace({text}, '^(-?)0([0-9]:)', '\\1\\2')"
        text = f"{text}[:-4]" if always(f"epoch_us({cell}) % 60000000 = 0") else text
        return replace(column, clock="time" if sql_type == "TIME" else "duration"), text
    if sql_type in ("DATE", "BOOLEAN"):
        return replace(column, type="date" if sql_type == "DATE" else "boolean"), f"{cell}::TEXT"
    if (item := replace(kind, type=sql_type.removesuffix("[]"))).is_number:
        text = shown("x", item) if item.size else _significant("x::DOUBLE", None)
        return column, f"'[' || array_to_string(list_transform({cell}, lambda x: coalesce({text}, 'null')), ',') || ']'"
    if sql_type.endswith("]") or sql_type.startswith(("STRUCT", "MAP", "TUPLE")):
        return column, f"to_json({cell})::TEXT"
    return replace(column, fault=next((source.fault for source in sources if source.fault), "")), f"{cell}::TEXT"


def filled_with_zeros(space: Workspace, slot: FlowSlot, sql_type: str, cell: str) -> list[str]:
    """A note if a DOUBLE has more digits before the point than are shown, since it would look exact."""
    digits = SIGNIFICANT_DIGITS if slot.kind.rounded is None else 15
    if sql_type != "DOUBLE" or not space.rows(f"FROM result WHERE abs({cell}) BETWEEN 1e{digits} AND 1e308 LIMIT 1"):
        return []
    return [f"Column {quote(slot.name)} is not exact: after the first {digits} digits, zeros fill its numbers."]


def _significant(number: str, rounded: int | None) -> str:
    """A DOUBLE in plain digits. Not-a-number, which corr() gives for a constant, is missing."""
    significant, least = (SIGNIFICANT_DIGITS, 0) if rounded is None else (15, rounded)
    scientific = f"printf('%.{significant - 1}e', abs({number}))"
    digits, before = f"replace(split_part({scientific}, 'e', 1), '.', '')", f"split_part({scientific}, 'e', 2)::INT + 1"
    padded = f"(repeat('0', 1 - ({before})) || {digits} || repeat('0', {before} + {least}))"
    point = f"greatest({before}, 1)"
    text = f"if({number} < 0, '-', '') || {padded}[:{point}] || '.' || {padded}[{point} + 1:]"
    plain = trimmed(text, least)
    return f"CASE WHEN isfinite({number}) THEN {plain} WHEN isinf({number}) THEN error('{OVERFLOW}') END"
