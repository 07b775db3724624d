"""What a person is told about an attachment."""

from collections.abc import Collection, Mapping
from typing import Any

from teashi.data.values.parts import Opened
from teashi.text.labels import quote, some


def unread_notice(label: str, opened: Opened, read: Collection[str], details: Mapping[str, Any]) -> str | None:
    """Only a workbook gets one: its sheets often continue each other, which a database's tables do not."""
    others = [name for name, part in opened.parts.items() if part.holds_data and name not in read]
    if not others or details.get("format", "workbook") != "workbook":
        return None
    used, unused = some(map(quote, dict.fromkeys(read)), 12), some(map(quote, others), 12)
    if details.get("language") == "ja":
        return f"{label} のシート {used} を使いました。{unused} にもデータがあります。"
    return f"Used the sheet{'s' * (len(set(read)) > 1)} {used} of {label}. There is also data in {unused}."
