"""Dates, times of day and durations, where DuckDB wants a cast whose meaning is plain."""

import re

from sqlglot import exp

from teashi.data.engine.statement.flow import value_parts
from teashi.data.engine.statement.kinds import Kind, Kinds, written
from teashi.data.engine.statement.parsing import sql_of
from teashi.data.engine.statement.trees import (
    COMPARISONS,
    arguments,
    call_name,
    called,
    literal,
    operands,
    recalled,
    whole_call,
)
from teashi.data.engine.statement.workspace import Workspace
from teashi.data.frame.cells import WIDEST_DECIMAL
from teashi.text.labels import quote

_PERIODS = {r"\d{4}": "%Y", r"\d{4}-\d\d?": "%Y-%m", r"\d{4}/\d\d?": "%Y/%m", r"\d{4}年\d\d?月": "%Y年%m月"}
_DURATION = Kind("INTERVAL")


def timed(node: exp.Expr, kind: Kinds, notes: list[str]) -> exp.Expr:
    """The node, or one to put in its place. A column of 7:30 and 8:15 is read as times of day, but may be durations."""
    name = call_name(called(node)) if whole_call(node) is node else ""
    if isinstance(node, (exp.Add, exp.Sub, exp.Mul, exp.Div, *COMPARISONS)):
        _operation(node, kind, notes)
    elif isinstance(node, exp.Cast) and "INTERVAL" in sql_of(node.to) and kind(node.this).type == "TIME":
        return _duration(node.this)
    elif name in ("sum", "epoch") and (given := arguments(called(node))):
        if kind(given[0]).type not in ("TIME", "INTERVAL"):
            return node
        micros = f"epoch_us({sql_of(given[0])})"
        if name == "epoch":
            return written(f"({micros}::DECIMAL(30,0) * 0.000001)", Kind(f"DECIMAL({WIDEST_DECIMAL},6)"))
        total = recalled(node, "sum", written(micros, Kind("BIGINT")))
        return written(f"to_microseconds(({sql_of(total)})::BIGINT)", _DURATION)
    return node


def _operation(node: exp.Expr, kind: Kinds, notes: list[str]) -> None:
    parts = [part for part in operands(node) if not isinstance(part, exp.Literal | exp.Tuple)]
    types = [kind(part).type for part in parts]
    if isinstance(node, exp.Add | exp.Sub) and "DATE" in types:
        for part in parts:
            if kind(part).size and not kind(part).scale:
                part.replace(written(f"({sql_of(part)})::INTEGER", Kind("INTEGER")))
    if isinstance(node, exp.Div) and len(types) == 2 and set(types) <= {"TIME", "INTERVAL"}:
        for part in parts:
            part.replace(written(f"epoch_us({sql_of(part)})", Kind("BIGINT")))
        return
    if isinstance(node, exp.Add | exp.Sub):
        lengths = types == ["TIME", "TIME"] or (isinstance(node, exp.Sub) and types == ["INTERVAL", "TIME"])
        if not lengths and set(types) == {"TIME", "INTERVAL"} and not (lengths := _is_summed(node)):
            notes.append("A time plus or minus a duration wraps at midnight. If it is a duration, write x::INTERVAL.")
    else:
        lengths = isinstance(node, exp.Mul | exp.Div) or "INTERVAL" in types
    for part, each in zip(parts, types, strict=True):
        if lengths and each == "TIME":
            part.replace(_duration(part))


def _is_summed(node: exp.Expr) -> bool:
    """Whether its value goes into a sum, where 7:30 less 8 hours cannot mean 23:30."""
    while (parent := node.parent) is not None and any(part is node for part in value_parts(parent)):
        if call_name(parent) == "sum":
            return True
        node = parent.parent if isinstance(parent.parent, exp.Case) and parent.arg_key == "ifs" else parent
    return False


def match_periods(parts: list[exp.Expr], space: Workspace, notes: list[str]) -> None:
    """A date is compared with '2026-03' by its month, and strftime's text with '2026-3' as if that had its zero."""
    strings, others = ([part for part in parts if part.is_string == wanted] for wanted in (True, False))
    if not strings or len(others) != 1:
        return
    kind = space.kind(others[0])
    pattern = kind.pattern
    for shape, period in _PERIODS.items() if kind.type in ("DATE", "TIMESTAMP") else ():
        if all(re.fullmatch(shape, part.name) for part in strings):
            pattern = period
            others[0].replace(written(f"strftime({sql_of(others[0])}, '{period}')", Kind("VARCHAR")))
    if not re.fullmatch(r"(?:%[YmdHM]|[^%])+", pattern):
        return
    leap = "" if "%Y" in pattern else "2000 "  # without a year, 02-29 would be no date
    reading = literal("%Y " * bool(leap) + pattern)
    for part in strings:
        select = f"SELECT strftime(try_strptime({literal(leap + part.name)}, {reading}), {literal(pattern)})"
        [(spelled,)] = space.rows(select)
        if spelled is None:
            notes.append(f"No date is written {quote(part.name)} in the format {quote(pattern)}.")
        elif spelled != part.name:
            notes.append(f"Took {quote(part.name)} to mean {quote(spelled)}.")
            part.set("this", spelled)


def _duration(time: exp.Expr) -> exp.Expr:
    return written(f"to_microseconds(epoch_us({sql_of(time)}))", _DURATION)
