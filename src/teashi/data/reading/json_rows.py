"""JSON records and JSON Lines."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any

from teashi.data.frame.cells import cell_text, to_cell
from teashi.data.reading.headers import is_data
from teashi.data.reading.layout import MAX_CELLS, Layout, check_width
from teashi.data.reading.rows import HEAD, column_kinds
from teashi.data.reading.sheet import Sheet
from teashi.errors import DataError
from teashi.text.labels import clean, names_identifier, quote, some, unique_names

_MAX_DEPTH = 8
_BETWEEN = re.compile(r"(?:[\s,\x1e]+|(?:```|~~~)\w*)*")


def looks_like_json(head: str) -> bool:
    return re.match(r'\s*(?:```\w*\s*)?(?:\{\s*["}]|\[\s*[\[{\]]|\[\s*"[^\n]*\]\s*\n\s*\[)', head) is not None


def json_sheet(text: str, header: int | None) -> Sheet:
    values = list(_values(text))
    if not values:
        raise DataError("It is empty: there are no records.")
    if len(values) > 1:
        records, lines = [value for _, value in values], [line for line, _ in values]
    else:
        records, lines = _find_records(values[0][1]), []
    arrays = isinstance(values[0][1], list) and bool(records) and isinstance(records[0], list)
    headless = arrays and (_starts_with_data(records) if header is None else header == 0)
    return record_sheet(records, lines, headless=headless)


def _starts_with_data(records: list[Any]) -> bool:
    """Whether the first of several arrays has numbers or dates where the others do, and so is no header."""
    rows = [list(map(_text, record)) for record in records[:HEAD] if isinstance(record, list)]
    return len(rows) > 1 and is_data(rows[0], column_kinds(rows[1:]), alone=True)


def _values(text: str) -> Iterator[tuple[int, Any]]:
    """Each top-level value and its line."""
    decoder = json.JSONDecoder(parse_float=Decimal, object_pairs_hook=_object, strict=False)
    line, counted, end = 1, 0, 0
    while (start := _BETWEEN.match(text, end).end()) < len(text):  # type: ignore[union-attr]
        line, counted = line + text.count("\n", counted, start), start
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            where = f"Line {error.lineno}, column {error.colno}"
            begun = f" in the value that starts on line {line}" if error.lineno != line else ""
            raise DataError(f"{where} is not valid JSON: {error.msg}{begun}.") from None
        except RecursionError:
            raise DataError(f"Line {line}: the JSON is nested too deeply.") from None
        except (ValueError, ArithmeticError) as error:
            raise DataError(f"Line {line}: {error}") from None
        yield line, value


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        for key, value in pairs:
            if found[key] != value:
                raise ValueError(f"an object has the key {quote(key)} twice, with different values.")
    return found


def _find_records(data: Any) -> list[Any]:
    """The records in one JSON value, which may wrap them, key them by id, or hold one list for each column."""
    if isinstance(data, list):
        return data
    if not isinstance(data, dict):
        raise DataError("It holds one JSON value, not a list of records.")
    rows = data.get("rows", data.get("data"))
    if isinstance(data.get("columns"), list) and isinstance(rows, list) and all(isinstance(r, list) for r in rows):
        return [data["columns"], *rows]
    lists = dict(_record_lists(data, "", 0))
    if len(lists) > 1:
        raise DataError(f"It holds several lists of records: {some(map(quote, lists))}. Save one of them on its own.")
    if lists:
        return next(iter(lists.values()))
    values = list(data.values())
    if values and all(isinstance(value, list) for value in values) and len(set(map(len, values))) == 1:
        return [list(data), *map(list, zip(*values, strict=True))]
    if values and all(isinstance(value, dict) for value in values):
        if all(key.isdecimal() and not isinstance(cell, dict) for value in values for key, cell in value.items()):
            return _transposed(data)
        return [_keyed(key, value) for key, value in data.items()]
    return [data]


def _transposed(columns: dict[str, dict[str, Any]]) -> list[Any]:
    """pandas writes {column: {index: cell}}. An index other than 0, 1, 2 and so on is data, such as a year."""
    index = list(dict.fromkeys(key for cells in columns.values() for key in cells))
    records = [{name: cells.get(key) for name, cells in columns.items()} for key in index]
    return records if set(index) == set(map(str, range(len(index)))) else list(map(_keyed, index, records))


def _keyed(key: str, record: dict[str, Any]) -> dict[str, Any]:
    return {"_key" if "key" in record else "key": key, **record}


def _record_lists(data: dict[str, Any], path: str, depth: int) -> Iterator[tuple[str, list[Any]]]:
    for key, value in data.items():
        if isinstance(value, list) and value and isinstance(value[0], dict):
            yield f"{path}/{key}", value
        elif isinstance(value, dict) and depth < _MAX_DEPTH:
            yield from _record_lists(value, f"{path}/{key}", depth + 1)


def record_sheet(records: Sequence[Any], lines: Sequence[int] = (), *, headless: bool = False) -> Sheet:
    """Records are objects, or else arrays. The first array is the header, unless they are `headless`."""
    unit, numbers = ("line", lines) if lines else ("record", range(1, len(records) + 1))
    arrays = bool(records) and isinstance(records[0], list)
    for number, record in zip(numbers, records, strict=True):
        if not isinstance(record, list if arrays else Mapping):
            raise DataError(
                f"{unit.capitalize()} {number} is {quote(_text(record))}, not a record of names and values."
            )
    if headless:
        names, rows = [""] * len(records[0]), records
    elif arrays:
        names, rows, numbers = [_text(name) for name in records[0]], records[1:], numbers[1:]
    else:
        flat = list(map(_flat_record, records))
        names = list({key: None for record in flat for key in record})
        if len(names) * len(flat) > MAX_CELLS:
            raise DataError(f"Its records make more than {MAX_CELLS:,} cells. Save it as CSV or Parquet.")
        parents = {name.rpartition(".")[0] for name in names}  # null in one record, an object in another
        names = [name for name in names if name not in parents or any(r.get(name) is not None for r in flat)]
        rows = [[record.get(name) for name in names] for record in flat]
    check_width(len(names))
    notes = (
        ["There is no header, so the columns are numbered. If the first array is one, pass header=1."]
        if headless
        else []
    )
    layout = Layout(unique_names(map(clean, names)), notes=notes, unit=unit)
    codes = [
        name
        for i, name in enumerate(layout.names)
        if names_identifier(name) and all(isinstance(cell, str | None) for row in rows for cell in row[i : i + 1])
    ]
    texts = [(number, [_text(cell) for cell in row]) for number, row in zip(numbers, rows, strict=True)]
    numeric = {i for row in rows for i, cell in enumerate(row) if isinstance(cell, float | Decimal)}
    return Sheet(lambda: texts, layout, codes=frozenset(codes), numbers=frozenset(numeric))


def _flat_record(record: Mapping[Any, Any]) -> dict[str, Any]:
    """Keys that flatten to the same name, as "a.b" and {"a": {"b": ...}} do, are numbered so that both are kept."""
    pairs = list(_flattened(record, "", 0))
    if len(flat := dict(pairs)) == len(pairs):
        return flat
    return dict(zip(unique_names(name for name, _ in pairs), (value for _, value in pairs), strict=True))


def _flattened(record: Mapping[Any, Any], prefix: str, depth: int) -> Iterator[tuple[str, Any]]:
    for key, value in record.items():
        name = prefix + clean(str(key))
        if isinstance(value, Mapping) and value and depth < _MAX_DEPTH:
            yield from _flattened(value, f"{name}.", depth + 1)
        else:
            yield name, value


def _text(value: Any) -> str:
    return value if isinstance(value, str) else cell_text(to_cell(value))
