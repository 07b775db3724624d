"""What a person is told about an attachment."""

from collections.abc import Collection, Mapping
from typing import Any

from teashi.data.values.parts import Opened
from teashi.text.labels import quote, some


def unread_notice(label: str, opened: Opened, read: Collection[str], details: Mapping[str, Any]) -> str | None:
    """Sheets, and tables stacked in one file, often continue each other. Those of a database or document do not."""
    others = [name for name, part in opened.parts.items() if part.holds_data and name not in read]
    if not others or details.get("format", "workbook") != "workbook":
        return None
    used, unused = some(map(quote, dict.fromkeys(read)), 12), some(map(quote, others), 12)
    sheets = any(part.options.get("sheet") for part in opened.parts.values())
    if details.get("language") == "ja":
        return f"{label} の{'シート' if sheets else '表'} {used} を使いました。{unused} にもデータがあります。"
    noun = ("sheet" if sheets else "table") + "s" * (len(set(read)) > 1)
    return f"Used the {noun} {used} of {label}. There is also data in {unused}."
