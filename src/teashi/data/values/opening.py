"""Parses a file that holds tables, the same way when it is attached and when its conversation is reopened."""

import io
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from teashi.data.frame.files import File
from teashi.data.read import read_table
from teashi.data.values.parts import Opened, Part
from teashi.errors import DataError


def open_tables(file: File, details: Mapping[str, Any]) -> Opened:
    table = read_table(file)
    if not file.data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        return Opened(table)
    from python_calamine import CalamineWorkbook

    parts = {}
    for name in CalamineWorkbook.from_filelike(io.BytesIO(file.data)).sheet_names:
        with suppress(DataError):
            parts[name] = Part.of(read_table(file, sheet=name))
    return Opened(table, parts, next((name for name, part in parts.items() if part.load() == table), ""))
