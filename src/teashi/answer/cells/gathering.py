"""Makes ledgers of a conversation's tables and JSON records, from the values and not from their previews."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import TYPE_CHECKING, Any

from teashi.answer.cells.ledger import LONGEST_LABEL, Ledger, LedgerRow
from teashi.answer.evidence import Evidence
from teashi.answer.shown import RECORDS, is_source, words_and_previews
from teashi.core.messages import ToolCall, ToolMessage

if TYPE_CHECKING:
    from teashi.data.values.value import Value

_MOST_TABLES = 20
_MOST_RESULTS = 50
_WHOLE_ROWS = 200
_HEAD_ROWS = 20
_MOST_COLUMNS = 200
_MOST_PAGES = 5
_MOST_FIELDS = 5_000
_LISTED_ROW = re.compile(r"(?m)^(?:row )?(\d{1,12})(?: \(offset=\d+\))?: (.*)")


@dataclass
class Holdings:
    ledgers: list[Ledger] = field(default_factory=list)
    """The newest first."""
    besides: dict[str, list[str]] = field(default_factory=dict)
    """For each source that showed cells, its text without them. A number found there need not fit any cell."""


def gather(evidence: Evidence, calls: Mapping[str, ToolCall], draft: str) -> Holdings:
    """Of a large table, only its head and the listed rows that hold the draft's numbers are read."""
    holdings, digits = Holdings(), set(re.findall(r"\d[\d.]*\d|\d", draft.replace(",", "")))
    found: list[tuple[Ledger, ToolCall | None]] = []
    covered: set[str] = set()
    names = [name for name, value in evidence.values.items() if value.kind in ("table", "json")][-_MOST_TABLES:]
    results = [message for message in evidence.messages if message.role == "tool"]
    makers = {name: message.call_id for message in results for name in message.values}
    lineages = {name: message.lineage for message in results if message.lineage for name in message.values}
    parts = {name for m in results if m.lineage for name in m.lineage.read if "." in name and not m.values}
    for name in [*sorted(parts), *names]:
        if (value := evidence.values.get(name)) is None or value.problem:
            continue
        source = makers.get(name, "user")
        if value.kind == "table":
            ledgers = [_of_table(value, source, _listed_rows(results, name, digits))]
            if (lineage := lineages.get(name)) and lineage.maker == "reader":
                from teashi.answer.cells.statements import Statements

                ledgers = [Statements(evidence.values, lineages, draft).explained(ledgers[0], name)]
            cells = (cell for row in ledgers[0].rows for cell in row.cells)
            rest = [ledgers[0].notes, *(cell for cell in cells if isinstance(cell, str) and len(cell) > LONGEST_LABEL)]
        elif value.blob.size < 50 * _MOST_FIELDS and (
            walk := _Walk.over(getattr(value.content, "data", None), source, name)
        ):
            ledgers, rest = walk.ledgers(), walk.rest
        else:
            continue
        covered.add(name)
        holdings.besides.setdefault(source, []).extend(rest)
        found += ((ledger, calls.get(source)) for ledger in ledgers)
    recent = {message.call_id for message in results[-_MOST_RESULTS:]}
    for message in filter(is_source, evidence.messages):
        words, previews = words_and_previews(message.text)
        source = message.call_id if isinstance(message, ToolMessage) else "user"
        if isinstance(message, ToolMessage) and message.lineage and message.lineage.maker == "reader":
            if message.values or (message.lineage.read and covered.issuperset(message.lineage.read)):
                words = ""
        elif source in recent and (inline := _inline(words, source)):
            words = "\n".join(inline.rest)
            found += ((ledger, calls.get(source)) for ledger in inline.ledgers())
        others = [
            block for block in re.split(r"\n\n(?=\[v\d+: )", previews) if block[1:].partition(":")[0] not in covered
        ]
        left = "\n".join([words, *others]).strip()
        if left != message.text.strip() or source == "user":
            holdings.besides.setdefault(source, []).append(left)
    order = {message.call_id: position for position, message in enumerate(results)}
    found.sort(key=lambda pair: order.get(pair[1].id if pair[1] else "", -1))
    holdings.ledgers = [ledger for ledger in reversed(_merged(found)) if ledger.rows]
    return holdings


def _of_table(value: "Value", source: str, listed: list[int]) -> Ledger:
    from teashi.data.frame.frame import page

    table = value.table()
    whole = len(table) <= _WHOLE_ROWS
    rows = dict(enumerate(page(table, 0, _WHOLE_ROWS if whole else _HEAD_ROWS)))
    for index in listed[:_MOST_PAGES]:
        if index not in rows:  # its neighbours come too, since a slip often takes the next line's number
            rows |= dict(enumerate(page(table, max(0, index - _HEAD_ROWS), 2 * _HEAD_ROWS), max(0, index - _HEAD_ROWS)))
    profile = table.body.profile
    return Ledger(
        list(table.columns[:_MOST_COLUMNS]),
        [LedgerRow(row, source, value.name, index) for index, row in rows.items()],
        table.units,
        " ".join(table.notes),
        str(table.origin.arguments) if table.origin else "",
        None if whole else {column.name: (column.min, column.max) for column in profile.columns} if profile else {},
        sizes=(len(table), *((table.origin.rows_read, table.origin.rows_matched) if table.origin else ())),
    )


def _listed_rows(results: list[ToolMessage], name: str, digits: set[str]) -> list[int]:
    pages = (m.text for m in reversed(results) if m.lineage and name in m.lineage.read and not m.values)
    lines = (line for text in pages for line in _LISTED_ROW.finditer(text))
    return [int(line[1]) - 1 for line in lines if any(number in line[2] for number in digits)]


def _inline(text: str, source: str) -> "_Walk | None":
    """The JSON in a result that was small enough to be shown whole."""
    if not (opening := RECORDS.search(text)):
        return None
    with suppress(ValueError, RecursionError, ArithmeticError):
        data, end = json.JSONDecoder(parse_float=Decimal).raw_decode(text, opening.start())
        named = re.search(r"(?m)^\[(r\d+): .*", text)
        if walk := _Walk.over(data, source, named and named[1]):
            around = f"{text[: opening.start()]}\n{text[end:]}"
            walk.rest.append(around.replace(named[0], "") if named else around)
            return walk
    return None


class _Walk:
    """Collects the objects in some JSON by their place in it. Each inherits the labels of those around it."""

    def __init__(self, source: str, value: str | None) -> None:
        self._source, self._value = source, value
        self._records: dict[str, list[tuple[dict[str, Any], int | None, dict[str, str]]]] = {}
        self._fields = 0
        self.rest: list[str] = []

    @classmethod
    def over(cls, data: Any, source: str, value: str | None) -> "_Walk | None":
        """None if there is too much of it."""
        walk = cls(source, value)
        walk._visit(data, "", "", {}, None)
        return walk if walk._fields <= _MOST_FIELDS else None

    def ledgers(self) -> list[Ledger]:
        found = []
        for records in self._records.values():
            keys = list(dict.fromkeys(key for record, *_ in records for key in record))[:_MOST_COLUMNS]
            rows = [
                LedgerRow([r.get(key) for key in keys], self._source, self._value, at, paths)
                for r, at, paths in records
            ]
            found.append(Ledger(keys, rows))
        return found

    def _visit(self, node: Any, path: str, shape: str, labels: dict[str, Any], index: int | None) -> None:
        self._fields += 1
        if self._fields > _MOST_FIELDS:
            return
        if isinstance(node, list):
            for at, item in enumerate(node):
                self._visit(item, f"{path}/{at}", f"{shape}/*", labels, at)
        elif not isinstance(node, dict):
            self.rest.append(f"{node} ;")
        elif _is_keyed(node):
            for at, (key, item) in enumerate(node.items()):
                self._visit(item, f"{path}/{_step(key)}", f"{shape}/*", labels | {f"{shape} key": key}, at)
        elif _is_columns(node):
            for at, cells in enumerate(zip(*node.values(), strict=True)):
                paths = {key: f"{path}/{_step(key)}/{at}" for key in node}
                self._add(shape, labels | dict(zip(node, cells, strict=True)), at, paths)
        else:
            fields = list(_fields(node, "", path))
            record = {key: item for key, _, item in fields if not isinstance(item, list | dict)}
            self._add(shape, labels | record, index, {key: at for key, at, _ in fields})
            labels = labels | {
                key: item for key, item in record.items() if isinstance(item, str) and not item[:1].isdigit()
            }
            for key, pointer, item in fields:
                if isinstance(item, list | dict):
                    self._visit(item, pointer, f"{shape}/{key}", labels, None)

    def _add(self, shape: str, record: dict[str, Any], index: int | None, paths: dict[str, str]) -> None:
        self._fields += len(record)
        self._records.setdefault(shape, []).append((record, index, paths))
        # A number among words is no cell.
        self.rest += (f"{v} ;" for v in record.values() if isinstance(v, str) and re.search(r"[^\W\d]{2}", v))


def _fields(node: dict[str, Any], name: str, path: str) -> Iterator[tuple[str, str, Any]]:
    for key, item in node.items():
        if isinstance(item, dict) and not _is_keyed(item) and not _is_columns(item):
            yield from _fields(item, f"{name}{key}.", f"{path}/{_step(key)}")
        else:
            yield f"{name}{key}", f"{path}/{_step(key)}", item


def _is_keyed(node: dict[str, Any]) -> bool:
    """Whether the keys name records: {"Tokyo": {...}, "Osaka": {...}}."""
    first = next(iter(node.values()), None)
    alike = (
        (isinstance(item, dict) and item.keys() == first.keys() for item in node.values())
        if isinstance(first, dict)
        else [False]
    )
    return len(node) > 1 and all(alike)


def _is_columns(node: dict[str, Any]) -> bool:
    """Whether it is a list for each column: {"date": [...], "sales": [...]}."""
    lists = [item for item in node.values() if isinstance(item, list) and item and not isinstance(item[0], list | dict)]
    return len(lists) == len(node) > 1 and len(set(map(len, lists))) == 1 and len(lists[0]) <= _MOST_FIELDS


def _step(key: str) -> str:
    return str(key).replace("~", "~0").replace("/", "~1")


def _merged(found: list[tuple[Ledger, ToolCall | None]]) -> list[Ledger]:
    """Results of one tool become one ledger, whose rows are also known by the arguments that differ."""
    groups: dict[Any, list[tuple[Ledger, Mapping[str, Any]]]] = {}
    for ledger, call in found:
        arguments = call.arguments if call else {}
        ledger.made_by += str(arguments)
        plain = arguments and all(isinstance(v, str | int) and len(str(v)) <= LONGEST_LABEL for v in arguments.values())
        alike = call and plain and ledger.extremes is None and not {"query", "request", "ref"} & arguments.keys()
        key = (call.name, *ledger.headings, ledger.notes, str(ledger.units)) if call and alike else id(ledger)
        groups.setdefault(key, []).append((ledger, arguments))
    merged: list[Ledger] = []
    for group in groups.values():
        first = group[0][0]
        names = [name for name in group[0][1] if len({str(given.get(name)) for _, given in group}) > 1]
        if not names:
            merged += (ledger for ledger, _ in group)
            continue
        rows = [
            row._replace(cells=[*(given.get(name) for name in names), *row.cells])
            for ledger, given in group
            for row in ledger.rows
        ]
        headings = [f"{name} " if name in first.headings else name for name in names]
        merged.append(replace(first, headings=[*headings, *first.headings], rows=rows, arguments=len(names)))
    return merged
