"""Valid SQL that would give a wrong answer: each kind is put right, refused, or pointed out in a note."""

import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from sqlglot import exp

from teashi.data.engine.literals import plain_number
from teashi.data.engine.statement import spelling
from teashi.data.engine.statement.allowed import DATE_FUNCTIONS, MATHEMATICS, STATISTICS
from teashi.data.engine.statement.flow import copies_of, flow_of, slot_of, value_parts
from teashi.data.engine.statement.kinds import Kind, written
from teashi.data.engine.statement.messages import Flow
from teashi.data.engine.statement.parsing import sql_of
from teashi.data.engine.statement.texts import Texts
from teashi.data.engine.statement.times import match_periods
from teashi.data.engine.statement.trees import (
    COMPARISONS,
    arguments,
    call_name,
    compared,
    is_aggregate,
    literal,
    operands,
)
from teashi.data.engine.statement.workspace import StoredColumn, Workspace
from teashi.errors import DataError
from teashi.text.labels import quote

_ARITHMETIC = (exp.Add, exp.Sub, exp.Mul, exp.Div, exp.IntDiv, exp.Mod, exp.Pow, exp.Neg)
_ORDERINGS = (exp.GT, exp.GTE, exp.LT, exp.LTE, exp.Between)
_SUMMING = {"sum", "avg", "mean", "median", *STATISTICS}
_ORDERED_ARGUMENTS = {
    **dict.fromkeys(["min", "max", "quantile", "quantile_disc"], slice(0, 1)),
    **dict.fromkeys(["arg_min", "arg_max", "argmin", "argmax", "min_by", "max_by"], slice(1, 2)),
    **dict.fromkeys(["greatest", "least"], slice(None)),
}


class Checks:
    def __init__(self, space: Workspace, texts: Texts, notes: list[str], headings: set[str]) -> None:
        self._kind, self._texts, self._notes, self._headings = space.kind, texts, notes, headings
        self._space = space
        self._skipped: set[StoredColumn] = set()

    def before(self, node: exp.Expr) -> None:
        """The checks that need the expression as it was written."""
        name = call_name(node)
        if isinstance(node, _ARITHMETIC) or name in _SUMMING or name in ("min", "max") or isinstance(node, exp.Alias):
            self._check_numeric_headings(node)
        if isinstance(node, (exp.Add, exp.Sub, exp.Div, *COMPARISONS)):
            self._check_units(node)
        if isinstance(node, exp.Pow) and isinstance(node.this, exp.Neg):
            self._notes.append("In SQL, -x^2 means (-x)^2. To negate the power, write -(x^2).")
        if name in _SUMMING:
            for column in dict.fromkeys(column for part in arguments(node) for column in _unguarded(part)):
                if column not in self._skipped and (count := column.missing()):
                    self._skipped.add(column)
                    where = f"{count:,} of the rows of {column.table.reference}"
                    self._notes.append(f"Column {column} has no value in {where}, which {name}() skips.")

    def after(self, node: exp.Expr) -> exp.Expr:
        """The checks that need the types of its parts. Gives the node, or one to put in its place."""
        name, require = call_name(node), self._texts.require
        if isinstance(node, COMPARISONS) or (isinstance(node, exp.Case) and node.this):
            self._compare(node)
        elif isinstance(node, exp.Like | exp.ILike) and node.expression.is_string:
            if columns := self._texts.columns_of(node.this):
                spelling.check_pattern(node, columns, self._notes)
        elif isinstance(node, exp.Add | exp.Sub):
            for part in operands(node):
                require(part, None)  # a date can be added to as well
            for part in operands(node):
                require(part, "number")
        elif isinstance(node, _ARITHMETIC) or name in _SUMMING or name in MATHEMATICS:
            for part in arguments(node) if name in ("sum", "avg") else ():
                self._texts.read_clock(part)
            for part in arguments(node):
                require(part, "number")
        elif name in DATE_FUNCTIONS:
            for part in arguments(node):
                require(part, "date")
            if name == "strftime" and (pattern := next((part for part in arguments(node) if part.is_string), None)):
                node.meta["kind"] = Kind("VARCHAR", pattern=pattern.name)
        elif isinstance(node, exp.Ordered) or name in _ORDERED_ARGUMENTS:
            for part in arguments(node)[_ORDERED_ARGUMENTS.get(name, slice(0, 1))]:
                require(part, None)
        elif isinstance(node, exp.Distinct):
            self.grouping(node.expressions)
        elif isinstance(node, exp.Window):
            self.grouping(node.args.get("partition_by") or ())
        elif isinstance(node, exp.Cast):
            self._cast(node)
        elif name == "number" and len(node.expressions) == 1:
            return self._texts.number(node.expressions[0])
        return node

    def grouping(self, keys: Sequence[exp.Expr]) -> None:
        for key in keys:
            if columns := self._texts.columns_of(key):
                spelling.merge(columns, self._notes)

    def _cast(self, node: exp.Cast) -> None:
        if self._kind(node.this).type != "VARCHAR":
            return
        lenient, stored = isinstance(node, exp.TryCast), self._texts.columns_of(node.this)
        if node.to.is_type(*exp.DataType.NUMERIC_TYPES):
            if stored and not lenient:
                self._texts.require(node.this, "number")
            elif lenient or not node.to.is_type(*exp.DataType.INTEGER_TYPES):
                node.set("this", self._texts.number(node.this, strict=not lenient))
        elif stored and node.to.is_type("date", "timestamp", "datetime", "timestampntz"):
            try:
                self._texts.require(node.this, "date")
            except DataError:
                if not lenient:
                    raise
                failing = "SELECT count(cell) - count(TRY_CAST(cell AS DATE)) FROM cells"
                if count := sum(column.ask(failing)[0][0] for column in stored):
                    self._notes.append(f"TRY_CAST reads no date in {count:,} of the cells of column {stored[0]}.")

    def _compare(self, node: exp.Expr) -> None:
        match_periods(compared(node), self._space, self._notes)
        if query := node.args.get("query"):
            self._compare_with_query(node, query)
        parts = compared(node)
        strings = [part for part in parts if part.is_string]
        first = parts[-1] if isinstance(node, exp.EQ | exp.NEQ) and parts[0].is_string else parts[0]
        needed, columns = self._needed(parts), self._texts.columns_of(first)
        if needed or isinstance(node, _ORDERINGS):
            for part in parts:
                self._texts.require(part, needed or _needed_for_codes(columns, strings))
            self._check_last_day(node)
        elif columns and strings:
            spelling.match_literals(node, columns, strings, self._notes)
        elif columns and (others := self._texts.columns_of(node.args.get("query") or parts[-1])):
            spelling.match_keys(columns, others, self._notes)
        # DuckDB would cast '1.5' to the other side's type, and find it equal to 2.
        for part in strings if strings and self._needed(compared(node)) == "number" else ():
            part.replace(exp.Literal.number(format(_number(part.name), "f")))
        if isinstance(node, exp.NEQ) or (isinstance(node, exp.In) and isinstance(node.parent, exp.Not)):
            self._check_missing(node, first)

    def _compare_with_query(self, node: exp.Expr, query: exp.Expr) -> None:
        if not (needed := self._needed([node.this, query])):
            return
        self._texts.require(node.this, needed)
        if (slot := slot_of(query)) and self._texts.columns_of(query):
            cell = exp.Paren(this=exp.Var(this="cell"))
            cell.this.meta["slot"] = slot
            self._texts.require(cell.this, needed)
            text = f"(SELECT {sql_of(cell)} FROM {sql_of(query)} AS cells(cell))"
            query.replace(written(text, self._kind(cell))).meta["slot"] = replace(slot, kind=self._kind(cell))

    def _needed(self, parts: list[exp.Expr]) -> str | None:
        """What text must be read as, to be compared with these."""
        kinds = [self._kind(part) for part in parts if not isinstance(part, exp.Null | exp.Tuple)]
        if any(kind.is_number for kind in kinds):
            return "number"
        return "date" if any(kind.type in ("DATE", "TIMESTAMP") for kind in kinds) else None

    def _check_missing(self, node: exp.Expr, first: exp.Expr) -> None:
        """`status <> 'x'` is not true where there is no status."""
        clause = node.find_ancestor(exp.Where, exp.Select, exp.Or)
        if not isinstance(clause, exp.Where):
            return
        tested = [test.this for test in clause.find_all(exp.Is)]
        for column in copies_of(first) if first not in tested else ():
            if count := column.missing():
                where = f"{count:,} of the rows of {column.table.reference}"
                self._notes.append(f"Column {column} has no value in {where}. <> and NOT IN leave those out too.")
        query = node.args.get("query")
        for column in copies_of(query) if query and not query.find(exp.Is) else ():
            if column.missing():
                self._notes.append(f"Column {column} has empty cells, and NOT IN with one of them is never true.")

    def _check_last_day(self, node: exp.Expr) -> None:
        """`at <= '2026-01-31'` ends as that day begins."""
        end = node.args.get("high") or (node.expression if isinstance(node, exp.LTE | exp.EQ) else None)
        end = end.this if isinstance(end, exp.Cast) else end
        if end is None or not end.is_string or not re.fullmatch(r"\d{4}-\d\d-\d\d", end.name):
            return
        day = f"TRY_CAST({literal(end.name)} AS DATE)"
        for column in copies_of(node.this):
            later = f"SELECT count(*) FROM cells WHERE cell::DATE = {day} AND cell > {day}"
            if column.about.type == "datetime" and (count := column.ask(later)[0][0]):
                self._notes.append(
                    f"Column {column} has times, so the rows later on {end.name} ({count:,}) are left out. "
                    f"{column}::DATE compares whole days."
                )

    def _check_units(self, node: exp.Expr) -> None:
        units = list(dict.fromkeys(filter(None, (flow_of(part, Flow()).unit for part in operands(node)))))
        # Dividing 円 by 個 is a price. Dividing 千円 by 円, two units that end alike, is a mistake of scale.
        if len(units) > 1 and (not isinstance(node, exp.Div) or units[0][-1] == units[1][-1]):
            self._notes.append(f"This combines numbers in {units[0]} with numbers in {units[1]}, and converts neither.")

    def _check_numeric_headings(self, node: exp.Expr) -> None:
        """`sum(2025)` adds up the number 2025, though a column with that heading was probably meant."""
        for part in arguments(node)[: 1 if call_name(node) else None]:
            year = len(part.name) >= 4 or (is_aggregate(node) and part.name != "1")
            if part.is_int and part.name in self._headings and year and not node.meta.get("named"):
                raise DataError(f'For the column {part.name}, write "{part.name}". For the number, {part.name}.0.')


def _unguarded(node: exp.Expr) -> list[StoredColumn]:
    """The columns whose empty cells leave the expression empty."""
    if slot := slot_of(node):
        return list(slot.copies)
    if isinstance(node, (*_ARITHMETIC, exp.Cast, exp.Paren)) or call_name(node) in MATHEMATICS:
        return [column for part in value_parts(node) for column in _unguarded(part)]
    return []


def _needed_for_codes(columns: Sequence[StoredColumn], strings: list[exp.Expr]) -> str | None:
    """Codes of digits are not read as numbers, but code 5 is below code 47 if they are not padded to one length."""
    uneven = "SELECT bool_and(regexp_full_match(cell, '[0-9]+')) AND min(length(cell)) < max(length(cell)) FROM cells"
    numeric = columns and strings and all(part.name.isdecimal() for part in strings)
    return "number" if numeric and all(column.ask(uneven)[0][0] for column in columns) else None


def _number(text: str) -> Decimal:
    if (number := plain_number(text)) is None:
        raise DataError(f"{quote(text)} is compared with numbers, and is not one. An empty cell IS NULL.")
    return number
