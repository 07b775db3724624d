"""The records at a path of a JSON document, as a table."""

from collections import Counter, deque
from itertools import islice
from typing import Any

from teashi.data.documents.excerpts import clip, count
from teashi.data.documents.pointers import (
    CONTAINERS,
    display_name,
    entries,
    escape,
    name_key,
    resolve,
    segment,
    split,
    step,
)
from teashi.data.frame.frame import with_notes
from teashi.data.reading.columns import CellFault, Rules
from teashi.data.reading.json_rows import record_sheet
from teashi.data.reading.sheet import read_sheet
from teashi.data.table import Table, table_of
from teashi.errors import DataError
from teashi.text.labels import quote

MAX_COLUMNS = 500


def records_at(data: Any, path: str) -> Table:
    """An array of records, an object of records by id, or whatever a path with `*` segments reaches."""
    segments = split(path)
    notes: list[str] = []
    if "*" in segments:
        here, nodes = resolve(data, "".join(f"/{text}" for text in segments[: segments.index("*")]))
        found = _expand(here, nodes[-1], segments[segments.index("*") :])
        if not found:
            raise DataError(f"Nothing is at {clip(path, 200)}. {_suggestions(data, '')}")
        records = _labelled("path", found)
    else:
        asked, nodes = resolve(data, path)
        here, node = _unwrap(asked, nodes[-1])
        if here != asked:
            notes.append(f"These are the records at {clip(here, 200)}.")
        if not isinstance(node, CONTAINERS):
            raise DataError(f"{here or 'This'} is a single value, not records. {_suggestions(data, '')}")
        records = _records(node, here, notes)
    if not records:
        raise DataError(f"{here or 'The document'} is empty, so there are no records to query.")
    _check_width(records, nodes[-1], here)
    return _read(records, notes)


def query_records(records: Table, arguments: dict[str, Any]) -> Table:
    """The records were never previewed, so the result gets the notes on reading the columns that the query uses."""
    result = records.query(**arguments)
    asked = repr(arguments)
    used = [quote(name) for name in records.columns if name in result.columns or name in asked]
    names, totals = list(map(quote, records.columns)), {total.note for total in records.totals}
    notes = [
        note
        for note in records.notes
        if note not in totals and (any(name in note for name in used) or not any(name in note for name in names))
    ]
    return with_notes(result, notes)


def _read(records: list[dict[Any, Any]], notes: list[str]) -> Table:
    """A field that cannot be typed stays text, with a note: nobody can correct an API's reply, or pass options."""
    sheet = record_sheet(records)
    try:
        table = read_sheet(sheet, Rules())
    except DataError:
        rules, rows = sheet.rules(Rules()), [row for _, row in sheet.body()]
        faulty = {}
        for at, name in enumerate(sheet.layout.names):
            try:
                sheet.read(at, Counter(row[at] for row in rows), rules)
            except CellFault as fault:
                faulty[name] = f"{sheet.explain(at, fault)} The column was read as text."
        table = read_sheet(sheet, Rules(types=dict.fromkeys(faulty, "text")))
        notes = [*notes, *faulty.values()]
    return table_of(with_notes(table, notes))


def _unwrap(path: str, node: Any) -> tuple[str, Any]:
    """Go inside an envelope such as {"count": 2, "items": [...]}, when only one thing in it can be meant."""
    while isinstance(node, dict) and len(node) <= 20:
        inner = [(key, value) for key, value in node.items() if isinstance(value, CONTAINERS)]
        lists = [(key, value) for key, value in inner if _is_record_list(value)]
        if len(lists) == 1 and not any(map(_holds_records, (value for _, value in inner))):
            [(key, node)] = lists
        elif len(inner) == 1 and _holds_records(inner[0][1]):
            [(key, node)] = inner
        else:
            break
        path += f"/{escape(key)}"
    return path, node


def _is_record_list(node: Any) -> bool:
    return isinstance(node, list | tuple) and bool(node) and isinstance(node[0], dict)


def _holds_records(node: Any) -> bool:
    """Whether an object is a collection of records, or has one directly in it."""
    if not isinstance(node, dict) or not node:
        return False
    values = list(islice(node.values(), 50))
    return any(map(_is_record_list, values)) or all(isinstance(value, dict) for value in values)


def _records(node: Any, path: str, notes: list[str]) -> list[dict[Any, Any]]:
    if not isinstance(node, dict):
        return [_record(item) for item in node]
    keyed = [(key, value) for key, value in node.items() if isinstance(value, dict)]
    lists = [value for value in node.values() if isinstance(value, list | tuple)]
    if any(map(_is_record_list, lists)) or (len(keyed) <= 50 and keyed and _unlike([value for _, value in keyed])):
        raise DataError(f"{path or 'The top'} holds several kinds of thing. {_suggestions(node, path)}")
    if keyed:
        others = [key for key, value in node.items() if not isinstance(value, dict) and key != name_key(node)]
        if others:
            listed = clip(", ".join(map(str, others[:10])), 200)
            notes.append(f"Left out {count(len(others), 'entry')} that held no record: {listed}.")
        return _labelled("key", keyed)
    if len(lists) == len(node) and len({len(column) for column in lists}) == 1 and 1 < len(node) <= len(lists[0]):
        return [dict(zip(node, row, strict=True)) for row in zip(*lists, strict=True)]  # one array per column
    return [{"key": key, "value": value} for key, value in node.items()]


def _unlike(objects: list[dict[Any, Any]]) -> bool:
    """Whether these are collections of their own, such as {"users": {...}, "orders": {...}}, and not like records."""
    return all(each and all(isinstance(value, dict) for value in each.values()) for each in objects) and not (
        set(objects[0]).intersection(*objects[1:])
    )


def _record(item: Any) -> dict[Any, Any]:
    if isinstance(item, CONTAINERS):
        return item if isinstance(item, dict) else {str(position): cell for position, cell in enumerate(item)}
    return {"value": item}


def _labelled(column: str, items: list[tuple[Any, Any]]) -> list[dict[Any, Any]]:
    records = [_record(item) for _, item in items]
    while any(column in record for record in records):
        column = f"_{column}"
    return [{column: str(label), **record} for (label, _), record in zip(items, records, strict=True)]


def _expand(path: str, node: Any, segments: list[str]) -> list[tuple[str, Any]]:
    found = [(path, node)]
    for text in segments:
        if text == "*":
            inside = [(at, entries(each)) for at, each in found if isinstance(each, CONTAINERS)]
            found = [(f"{at}/{escape(key)}", child) for at, children in inside for key, child in children]
        elif text:
            found = [(f"{at}/{text}", entry[1]) for at, each in found if (entry := step(each, text))]
    if segments[-1] != "*" and found and all(isinstance(each, list | tuple) for _, each in found):
        return [pair for at, each in found for pair in _expand(at, each, ["*"])]
    # If any match is a record, the plain values are dropped: they are fields of the parent, such as its name.
    return [pair for pair in found if isinstance(pair[1], dict)] or found


def _check_width(records: list[dict[Any, Any]], node: Any, path: str) -> None:
    """Refuse too many columns before flattening. A tree mistaken for records would get one for every leaf."""
    columns: set[tuple[Any, ...]] = set()
    pending: list[tuple[tuple[Any, ...], dict[Any, Any]]] = [((), record) for record in records]
    while pending:
        prefix, record = pending.pop()
        for key, value in record.items():
            if isinstance(value, dict):
                pending.append(((*prefix, key), value))
            else:
                columns.add((*prefix, key))
        if len(columns) > MAX_COLUMNS:
            raise DataError(
                f"As records, {path or 'the top'} would have over {MAX_COLUMNS} columns. {_suggestions(node, path)}"
            )


def _suggestions(node: Any, path: str) -> str:
    """Advice on where the records are: the shallowest collections among the first 2,000 nodes."""
    found: list[str] = []
    queue = deque([(path, node)] if isinstance(node, CONTAINERS) else [])
    for _ in range(2000):
        if not queue or len(found) == 6:
            break
        at, each = queue.popleft()
        children = [entry for entry in enumerate(islice(entries(each), 50)) if isinstance(entry[1][1], CONTAINERS)]
        records = [child for _, (_, child) in children if isinstance(child, dict)]
        shared = set(records[0]).intersection(*records[1:]) if len(records) > 1 else set()
        if at != path and (_is_record_list(each) or shared - {name_key(records[0]) if records else None}):
            found.append(f"{at} {clip(display_name(each), 40)}".rstrip())
        else:
            queue += [(at + segment(key, position), child) for position, (key, child) in children]
    advice = f"Records are at: {', '.join(found)}." if found else "Browse to find an array or object of records."
    return f"{advice} In a path, * stands for every key."
