"""Which data, and which of the statement's own numbers, an expression's values come from."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Self

from sqlglot import exp

from teashi.data.engine.statement.messages import Flow
from teashi.data.engine.statement.trees import arguments, call_name, called

# The other arguments of these choose or format a value, and are no part of it.
_FIRST_ONLY = """
    round trunc nullif quantile quantile_cont quantile_disc percentile_cont percentile_disc nth_value arg_min arg_max
    argmin argmax min_by max_by min max substr substring left right split_part regexp_extract regexp_extract_all
    list_extract list_slice list_filter json_extract json_extract_string json_extract_scalar strpos instr str_position
    trim ltrim rtrim strptime try_strptime to_char time_to_str
"""
_VALUE_ARGUMENTS = {
    **dict.fromkeys(_FIRST_ONLY.split(), (0,)),
    **dict.fromkeys(["lag", "lead", "replace", "regexp_replace", "translate", "lpad", "rpad"], (0, 2)),
    "time_bucket": (1,),
}
_FORMAT = re.compile(r"%[-+ #,.0-9]*[a-zA-Z]|\{[^{}]*\}|\\[0-9]")
_COUNTING = {"count", "count_if", "countif", "row_number", "rank", "dense_rank", "percent_rank", "cume_dist", "ntile"}
# These return one of their argument's values unchanged.
_CHOOSING = {
    "min", "max", "first", "last", "any_value", "mode", "lag", "lead", "first_value", "last_value", "nth_value",
    "arg_min", "arg_max", "argmin", "argmax", "min_by", "max_by", "nullif", "quantile", "quantile_disc",
}  # fmt: skip
_SAME_UNIT = {"sum", "avg", "mean", "median", "quantile_cont", "percentile_cont", "stddev", "stddev_samp", "stddev_pop"}
_SAME_UNIT |= {"abs", "round", "floor", "ceil", "ceiling", "trunc", "coalesce", "ifnull", "greatest", "least", "number"}


@dataclass(eq=False)
class FlowSlot:
    """A column of a table or of a subquery."""

    name: str
    flow: Flow
    copies: tuple[Any, ...] = ()
    """The tables' columns whose cells it repeats unchanged, if that is all it holds."""
    key: str = ""
    """Its name for DuckDB, to which `a` and `A` are the same."""
    hidden: bool = False
    """`*` leaves it out, as it does rowid."""
    kind: Any = None
    """Its type, if the statement is to be run."""

    def __deepcopy__(self, memo: Any) -> Self:
        return self  # the copies of a tree mean the same column


def slot_of(node: exp.Expr) -> FlowSlot | None:
    """What a name or a subquery stands for, once it has been bound."""
    slot: FlowSlot | None = node.meta.get("slot")
    return slot


def is_condition(node: exp.Expr) -> bool:
    return isinstance(node, exp.Predicate | exp.Connector | exp.Not)


def value_parts(node: exp.Expr) -> list[exp.Expr]:
    """The parts of an expression whose values go into its own, unlike conditions, positions and orders."""
    if isinstance(node, exp.Case):
        return [*(branch.args["true"] for branch in node.args["ifs"]), *filter(None, [node.args.get("default")])]
    if isinstance(node, exp.If):
        return list(filter(None, [node.args["true"], node.args.get("false")]))
    if isinstance(node, exp.WithinGroup) and call_name(node.this).startswith(("percentile", "mode")):
        return [ordered.this for ordered in node.expression.expressions]
    if called(node) is not node or isinstance(node, exp.Cast | exp.Bracket | exp.Alias | exp.Interval | exp.Collate):
        return [node.this] if node.this else []
    if is_condition(node) or call_name(node) in _COUNTING:
        return []
    if name := call_name(node):
        given = arguments(node)
        return [given[i] for i in _VALUE_ARGUMENTS.get(name, range(len(given))) if i < len(given)]
    return [part for part in node.iter_expressions() if not isinstance(part, exp.Identifier)]


def flow_of(node: exp.Expr, rows: Flow) -> Flow:
    """`rows` is what decides how many rows the expression's query has."""
    if slot := slot_of(node):
        return slot.flow
    if isinstance(node, exp.Literal | exp.RawString):
        formats = call_name(node.parent) in ("printf", "format", "regexp_replace")
        number = any(map(str.isdigit, _FORMAT.sub("", node.name) if formats else node.name))  # a string can be cast
        return Flow(operands=(node.name,) * number, texts=(node.name,) * (not node.is_number))
    name, parts = call_name(node), value_parts(node)
    flows = [flow_of(part, rows) for part in parts]
    flow = merged(flows)
    if not flow.reads_data and (is_condition(node) or isinstance(node, exp.Case | exp.If)):
        slots = filter(None, map(slot_of, node.walk(prune=lambda inner: slot_of(inner) is not None)))
        counts = any(call_name(inner) in _COUNTING for inner in node.walk())
        flow = replace(flow, reads_data=any(slot.flow.reads_data for slot in slots) or (counts and rows.reads_data))
    if name in _COUNTING or (name == "sum" and not flow.reads_data):
        flow = merged([flow, rows])
    keeps_unit = name in _SAME_UNIT or isinstance(node, exp.Add | exp.Sub | exp.Neg | exp.Case | exp.If | exp.Cast)
    if _is_choice(node):
        return flow
    return replace(flow, computed=True, unit=flow.unit if keeps_unit else "")


def merged(flows: Iterable[Flow]) -> Flow:
    flows = list(flows)
    units = {flow.unit for flow in flows if flow.reads_data}
    return Flow(
        any(flow.reads_data for flow in flows),
        tuple(dict.fromkeys(operand for flow in flows for operand in flow.operands)),
        tuple(dict.fromkeys(text for flow in flows for text in flow.texts)),
        any(flow.computed for flow in flows),
        units.pop() if len(units) == 1 else "",
    )


def copies_of(node: exp.Expr) -> tuple[Any, ...]:
    if slot := slot_of(node):
        return slot.copies
    return all_copies(map(copies_of, value_parts(node))) if _is_choice(node) else ()


def all_copies(each: Iterable[tuple[Any, ...]]) -> tuple[Any, ...]:
    each = list(each)
    return tuple(dict.fromkeys(column for copies in each for column in copies)) if all(each) else ()


def _is_choice(node: exp.Expr) -> bool:
    """Whether it returns one of its argument's values unchanged, as min() does."""
    return isinstance(node, exp.Paren | exp.Alias) or called(node) is not node or call_name(node) in _CHOOSING
