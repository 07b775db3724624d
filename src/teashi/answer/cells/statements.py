"""Adds to a ledger what only the call that made its table shows.

After `WHERE region = '関東'`, every cell is 関東's though no column says so. After `sales / 1000`, it is in thousands.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from typing import TYPE_CHECKING, NamedTuple

from teashi.answer.cells.ledger import LONGEST_LABEL, Ledger, LedgerRow
from teashi.answer.cells.naming import Namer
from teashi.answer.cells.terms import agree, lowered, periods_in
from teashi.answer.cells.units import unit_named
from teashi.core.lineage import Lineage
from teashi.data.frame.frame import Frame, page
from teashi.errors import DataError
from teashi.text.labels import fold, words

if TYPE_CHECKING:
    from teashi.data.values.value import Value

_LABEL_ROWS = 2_000
_MOST_ROWS = 1_000
_MOST_STEPS = 3
_TEXT = r"'((?:[^']|'')*)'"
_COLUMN = r'(?:\w+\.)?("[^"]+"|\w+)'
_DAY = r"(?:date )?'(\d{4}-\d\d-\d\d)'"
_EQUAL = re.compile(rf"(?:(?:strftime|substr\w*|left) ?\()?{_COLUMN}(?:(?:, ?(?:'[^']*'|\d+))+\))? ?= ?{_TEXT}")
_RANGE = re.compile(rf"{_COLUMN} (?:between {_DAY} and|>= ?{_DAY} and (?:\w+\.)?\1 ?(<=?)) ?{_DAY}")
_CLAUSE = re.compile(r"\bwhere (.*?)(?: (?:group by|order by|having|qualify|limit) |;|\Z)")
# With any of these, a condition may hold for only some of what the result is computed from.
_BRANCHES = re.compile(r"\b(?:or|not(?! null)|union|except|intersect|filter|with|case)\b|\( ?(?:select|from)\b")


class _Pin(NamedTuple):
    """A label that every row of a result has, since a condition asked for it."""

    column: str
    label: str
    source: Frame


class Statements:
    def __init__(self, values: Mapping[str, "Value"], lineages: Mapping[str, Lineage], text: str) -> None:
        """`lineages` are by the name of the value that the call made. `text` is the answer."""
        self._values, self._lineages, self._text = values, lineages, text

    def explained(self, ledger: Ledger, name: str) -> Ledger:
        table, lineage = self._values[name].table(), self._lineages[name]
        if not table.origin:
            return ledger
        if statement := fold(table.origin.statement):
            sources = list(self._read_by(name).values())
            aliases = set(table.columns).difference(*(source.columns for source in sources))
            ledger = replace(ledger, aliases=aliases, divided=_divided(statement, lineage, sources))
        for pin in self._pins(name, _MOST_STEPS):
            ledger = self._beside(ledger, pin, re.sub(_DAY, "", statement))
        return ledger

    def _read_by(self, name: str) -> dict[str, Frame]:
        read, tables = self._lineages[name].read if name in self._lineages else (), dict[str, Frame]()
        for each in read:
            if not any(other.startswith(f"{each}.") for other in read):
                with suppress(DataError, KeyError):
                    tables[each] = self._values[each].table()
        return tables

    def _pins(self, name: str, steps: int) -> Iterator[_Pin]:
        origin, sources = self._values[name].table().origin, self._read_by(name)
        if not origin or not steps:
            return
        if origin.statement:
            statement = fold(origin.statement)
            bare = re.sub(_TEXT, "''", statement)
            named = re.findall(r"(?:from|join|,) ?(v\d+\b(?:\.[^ ,]+)?)", bare)
            if _BRANCHES.search(bare) or len(named) != len(set(named)):  # a table that is joined to itself
                return
            conditions = _conditions(statement)
        else:
            where = origin.arguments.get("where")
            tests = [test for test in where if isinstance(test, dict)] if isinstance(where, list) else []
            conditions = [(fold(str(t.get("column"))), str(t.get("value"))) for t in tests if t.get("op") == "="]
        for column, label in conditions:
            for source in sources.values():
                yield from (_Pin(heading, label, source) for heading in source.columns if fold(heading) == column)
        if len(sources) == 1:
            yield from self._pins(next(iter(sources)), steps - 1)

    def _beside(self, ledger: Ledger, pin: _Pin, statement: str) -> Ledger:
        """Adds an empty row for each other label that the text names, so that a number given to it is misplaced."""
        label, others = self._labels(pin)
        present = {fold(each) for axis in ledger.axes for each in axis.labels}
        others = [other for other in others if fold(other) not in present and fold(other) not in statement]
        if not others or len(ledger.rows) * len(others) > _MOST_ROWS:
            return ledger
        if periods_in(label) and any(axis.periods and len(axis.labels) > 1 for axis in ledger.axes):
            return ledger
        shown = (at for at in range(len(ledger.headings)) if all(row.cells[at] == label for row in ledger.rows))
        if (at := next(shown, None)) is None:
            rows = [row._replace(cells=[*row.cells[: len(ledger.headings)], label]) for row in ledger.rows]
            at, ledger = len(ledger.headings), replace(ledger, headings=[*ledger.headings, f"{pin.column} "], rows=rows)
        measured = {measure.heading for measure in ledger.measures}

        def empty(row: LedgerRow, other: str) -> LedgerRow:
            cells = [None if name in measured else cell for name, cell in zip(ledger.headings, row.cells, strict=False)]
            return row._replace(cells=[*cells[:at], other, *cells[at + 1 :]], position=None)

        added = [empty(row, other) for other in others for row in ledger.rows]
        return replace(ledger, rows=[*ledger.rows, *added], unasked=ledger.unasked + len(added))

    def _labels(self, pin: _Pin) -> tuple[str, list[str]]:
        """The pin's label as the data spells it, and the others of its column that the text names."""
        if month := re.fullmatch(r"(\d{4})[-/](\d\d)", pin.label):
            own = {"year": int(month[1]), "month": int(month[2])}
            said = [readings[0] for *_, readings in periods_in(self._text) if len(readings) == 1]
            months = [own | period for period in said if "month" in period and period.keys() <= own.keys()]
            return pin.label, sorted({f"{m['year']}-{m['month']:02}" for m in months if not agree(m, own)})
        at = pin.source.columns.index(pin.column)
        cells = (str(row[at]) for row in page(pin.source, 0, _LABEL_ROWS) if row[at] is not None)
        labels = list({fold(cell): cell for cell in cells if len(cell) <= LONGEST_LABEL}.values())
        label = next((each for each in labels if fold(each) == fold(pin.label)), None)
        if label is None:
            return pin.label, []
        namer = Namer(Ledger(["label"], [LedgerRow([each], "", None, None) for each in labels]), self._text)
        names = [name for name in namer.names_in(self._text, periods_in(self._text)) if not name.doubtful]
        named = [[labels[row] for row in name.members.get(0, ())] for name in names]
        return label, sorted({other for meant in named if label not in meant for other in meant})


def _conditions(statement: str) -> list[tuple[str, str]]:
    """Each column that a plain statement holds to one label or to one month, with that label."""
    clause = found[1] if (found := _CLAUSE.search(statement)) else ""
    equal = (_EQUAL.fullmatch(condition.strip()) for condition in clause.split(" and "))
    conditions = [(each[1].strip('"'), each[2].replace("''", "'")) for each in equal if each]
    for each in _RANGE.finditer(clause):
        with suppress(ValueError, OverflowError):
            first, last = each[2] or each[3], date.fromisoformat(each[5]) - timedelta(each[4] == "<")
            conditions += [(each[1].strip('"'), first[:7])] if first[:7] == last.isoformat()[:7] else []
    return conditions


def _divided(statement: str, lineage: Lineage, sources: Sequence[Frame]) -> dict[str, set[int]]:
    """For each column that was divided by 1,000 or more, the powers of ten that it may now be a multiple of."""
    units = {unit for source in sources for name, unit in source.units.items() if words(name).strip() in statement}
    scales = {unit_named(lowered(unit)).power for unit in units} or {0}
    found: dict[str, set[int]] = {}
    for column, operands in lineage.operands.items():
        for operand in operands:
            divisor = re.fullmatch(r"1(?:(0{3,12})(?:\.0*)?|e([3-9]))", operand.lower().replace("_", ""))
            if divisor and re.search(rf"/ ?{re.escape(operand.lower())}(?!\d)", statement):
                power = len(divisor[1]) if divisor[1] else int(divisor[2])
                found.setdefault(column, set()).update(power + scale for scale in scales)
    return found
