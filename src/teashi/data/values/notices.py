"""What a person is told about an attachment."""

from collections.abc import Collection, Mapping
from typing import Any

from teashi.data.values.parts import Opened, Part
from teashi.text.labels import quote, some


def unread_notice(
    label: str, opened: Opened, read: Collection[str], details: Mapping[str, Any], *, only_alike: bool
) -> str | None:
    """Say which of a file's tables were used and which were not, since one sheet often continues another.

    The tables of a database or a document seldom do, so they get no notice.
    """
    if details.get("format", "workbook") != "workbook":
        return None
    others = [name for name, part in opened.parts.items() if part.holds_data and name not in read]
    if only_alike:
        others = [name for name in others if any(_are_alike(opened.parts[name], opened.parts[own]) for own in read)]
    if not others:
        return None
    used, unused = some(map(quote, dict.fromkeys(read)), 12), some(map(quote, others), 12)
    sheets = any(part.options.get("sheet") for part in opened.parts.values())
    if details.get("language") == "ja":
        return f"{label} の{'シート' if sheets else '表'} {used} を使いました。{unused} にもデータがあります。"
    noun = ("sheet" if sheets else "table") + "s" * (len(set(read)) > 1)
    return f"Used the {noun} {used} of {label}. There is also data in {unused}."


def _are_alike(one: Part, other: Part) -> bool:
    """Most columns have the same names, or all have the same types, as when months head the columns."""
    if one.problem or other.problem:
        return True
    shared = 2 * len(set(one.columns) & set(other.columns)) > min(len(one.columns), len(other.columns))
    return shared or (len(one.columns) > 3 and one.load().types == other.load().types)
