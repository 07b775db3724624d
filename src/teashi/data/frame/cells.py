"""What a table's cell can hold, and its one exact spelling as text."""

import json
import re
from collections.abc import Callable, Sequence
from datetime import date, datetime
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from typing import Any, Literal, TypeAlias

from teashi.errors import DataError
from teashi.text.decimals import EXACT, MAX_DIGITS, places

Cell: TypeAlias = str | int | Decimal | date | datetime | bool | None
Row: TypeAlias = tuple[Cell, ...]
ColumnType: TypeAlias = Literal["text", "integer", "decimal", "date", "datetime", "boolean"]

NUMERIC = ("integer", "decimal")
WIDEST_DECIMAL = 38  # digits, in DuckDB and in Parquet

_TOO_BIG = 10**MAX_DIGITS
_TYPES: dict[type, ColumnType] = {
    str: "text",
    int: "integer",
    Decimal: "decimal",
    date: "date",
    datetime: "datetime",
    bool: "boolean",
}


def to_cell(value: Any) -> Cell:
    """The cell for any Python value. NaN is missing; what has no cell type becomes text."""
    kind = type(value)
    if value is None or kind in (str, bool, date, datetime):
        return value  # type: ignore[no-any-return]
    if isinstance(value, Enum):
        return to_cell(value.value)
    if isinstance(value, int):
        if abs(value) >= _TOO_BIG:
            raise DataError(f"A number in a table can have at most {MAX_DIGITS:,} digits.")
        return int(value)
    if isinstance(value, float | Decimal):
        return _decimal(Decimal(str(value)))
    if kind.__name__ in ("NAType", "NaTType"):  # pandas
        return None
    if isinstance(value, datetime):
        return datetime.combine(value.date(), value.timetz())
    if kind.__module__ == "numpy":
        if value.ndim == 0 and value.dtype.kind == "f":  # as a Python float, float32's 0.1 is 0.10000000149
            return _decimal(Decimal(str(value)))
        return to_cell((value.astype("datetime64[us]") if value.dtype.kind == "M" else value).tolist())
    if isinstance(value, dict | list | tuple):
        return json.dumps(value, ensure_ascii=False, default=str)
    return str(value)


def _decimal(number: Decimal) -> Cell:
    if not number.is_finite():
        return None if number.is_nan() else str(number)
    if number.adjusted() >= MAX_DIGITS or places(number) > MAX_DIGITS:
        raise DataError(f"A number in a table can have at most {MAX_DIGITS:,} digits on either side of the point.")
    return number


def unify(values: Sequence[Any]) -> tuple[ColumnType, Sequence[Cell]]:
    """A column's type, and its values as cells of that one type."""
    cells = [to_cell(value) for value in values]
    kinds = set(map(type, cells)) - {type(None)}
    if len(kinds) <= 1:
        return _TYPES[kinds.pop()] if kinds else "text", cells
    if kinds == {int, Decimal}:
        return "decimal", [Decimal(cell) if isinstance(cell, int) else cell for cell in cells]
    if kinds == {date, datetime}:
        return "datetime", [midnight(cell) if isinstance(cell, date) else cell for cell in cells]
    return "text", [None if cell is None else cell_text(cell) for cell in cells]


def midnight(day: date) -> datetime:
    return day if isinstance(day, datetime) else datetime(day.year, day.month, day.day)


def clock_seconds(text: str) -> Decimal | None:
    """The seconds in a time of day or a duration, as a column of `Frame.clocks` spells one."""
    match = re.fullmatch(r"(-?)([0-9]{1,9}):([0-5][0-9])(?::([0-5][0-9](?:\.[0-9]{1,6})?))?", text)
    if match is None:
        return None
    seconds = int(match[2]) * 3600 + int(match[3]) * 60 + Decimal(match[4] or 0)
    return -seconds if match[1] else seconds


def cell_text(cell: Cell) -> str:
    if isinstance(cell, str):
        return cell
    if isinstance(cell, bool):
        return "true" if cell else "false"
    if isinstance(cell, Decimal):
        return format(cell, "f")
    return "" if cell is None else str(cell)


FROM_TEXT: dict[str, Callable[[str], Cell]] = {
    "text": str,
    "integer": int,
    "decimal": Decimal,
    "date": date.fromisoformat,
    "datetime": datetime.fromisoformat,
    "boolean": {"true": True, "false": False}.__getitem__,
}


def to_decimal(value: Fraction, rounded_places: int, significant: int = 0) -> Decimal:
    """The exact decimal if there is one. Otherwise rounded, to more places if `significant` digits need them."""
    bound = value.denominator.bit_length()
    if pow(10, bound, value.denominator) == 0:
        return unscale(value.numerator * 10**bound // value.denominator, bound, 0)
    return round_to(value, rounded_places, significant)


def round_to(value: Fraction, digits: int, significant: int = 0) -> Decimal:
    """Round half away from zero, as spreadsheets and invoices do."""
    while value and significant and abs(value) * Fraction(10) ** digits < 10 ** (significant - 1):
        digits += 1
    whole = int(abs(value) * Fraction(10) ** digits + Fraction(1, 2))
    whole = -whole if value < 0 else whole
    return unscale(whole, digits, digits) if digits >= 0 else Decimal(whole * 10**-digits)


def unscale(scaled: int, scale: int, least: int) -> Decimal:
    """scaled / 10**scale, without trailing zeros beyond `least` places."""
    while scale > least and scaled % 10 == 0:
        scaled, scale = scaled // 10, scale - 1
    return Decimal(scaled).scaleb(-scale, EXACT)
