"""The tool with which a model runs SQL over the conversation's tables."""

import re
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from teashi.core.lineage import Lineage
from teashi.data.documents.document import Document
from teashi.data.table import Table, table_of
from teashi.data.values.value import Value
from teashi.errors import DataError
from teashi.tools.builtin.defining import data_tool, table_for_model
from teashi.tools.context import Context, Scope

if TYPE_CHECKING:
    from teashi.data.engine.statement.messages import Reference, Trace


@data_tool("sql")
async def sql(ctx: Context, query: str) -> Table:
    """Run one exact DuckDB SELECT over tables such as v1. Makes a new table.
    Also: records('v1','/path'), number(text), rowid, normal_cdf, t_cdf, chi2_cdf, f_cdf
    """
    from teashi.plumbing.child import cancellable

    return await cancellable(partial(_run, ctx.scope, query))


def _run(scope: Scope, query: str) -> Table:
    from teashi.data.engine.statement.calling import Named, run_statement

    read: list[Value] = []

    def resolve(named: "Reference") -> Named:
        value = scope.values.pick(".".join(filter(None, [named.name, named.part])) or '""', ("table", "json"))
        read.append(value)
        if value.kind == "json":
            assert isinstance(value.content, Document)
            table = value.content.query(named.path or "")
        elif named.path:
            raise DataError(f"{value.name} is a table already. Write FROM {value.name}.")
        else:
            table = table_for_model(value)
        return Named(table, _sources(value, table), unseen=value.kind == "json")

    named = [value for name in set(re.findall(r"\bv\d+\b(?!\.)", query)) if (value := scope.values.get(name))]
    likely = [value.table() for value in named if value.kind == "table" and not value.problem]
    result, trace = run_statement(query, resolve, likely)
    scope.lineage = lineage_of(trace, result.columns)
    scope.notices += scope.values.unread_notices(read)
    return table_of(result)


def _sources(value: Value, table: Table) -> tuple[str, ...]:
    """A table that a statement made stands for what that statement read."""
    if value.label:
        return (f"{value.label} ({value.part})" if value.part else value.label,)
    origin = table.origin
    return (origin and origin.sources) or ((origin and origin.tool) or value.name,)


def lineage_of(trace: "Trace", columns: Sequence[str]) -> Lineage:
    """If the trace does not have the result's columns, each is taken to depend on all that any does."""
    flows = trace.columns
    operands = tuple(dict.fromkeys(operand for flow in flows for operand in flow.operands))
    if len(flows) == len(columns):
        by_column = {name: flow.operands for name, flow in zip(columns, flows, strict=True) if flow.operands}
        dataless = tuple(name for name, flow in zip(columns, flows, strict=True) if not flow.reads_data)
    else:
        by_column = dict.fromkeys(columns, operands) if operands else {}
        dataless = () if any(flow.reads_data for flow in flows) else tuple(columns)
    supplied = dict.fromkeys([*operands, *(text for flow in flows for text in flow.texts), *trace.aliases])
    return Lineage(
        "reader",
        supplied=tuple(supplied),
        aggregated=any(flow.computed for flow in flows),
        operands=by_column,
        dataless=dataless,
    )
