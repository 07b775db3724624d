"""Where the result of a statement that runs elsewhere, such as in a database, comes from."""

from collections.abc import Mapping, Sequence

from sqlglot import exp

from teashi.data.engine.statement.binding import Binder, Relation
from teashi.data.engine.statement.flow import FlowSlot, flow_of, merged
from teashi.data.engine.statement.messages import Flow, Trace
from teashi.data.engine.statement.scope import NameScope, keyed
from teashi.errors import DataError

_DATA = Flow(reads_data=True)


def trace(tree: exp.Expr, schema: Mapping[str, Sequence[str]]) -> Trace:
    """`schema` has the columns of each table, by its bare name. A name that is not in it is taken to be data.

    If the statement cannot be followed, the trace has one column, which holds all of its literals.
    """
    try:
        columns = tuple(slot.flow for slot in _Tracer(schema).query(tree.copy())[0])
    except (DataError, RecursionError):
        columns = ()
    everything = merged([Flow(True, computed=True), *(flow_of(node, _DATA) for node in tree.find_all(exp.Literal))])
    return Trace(columns or (everything,), aliases_in(tree))


def aliases_in(tree: exp.Expr) -> tuple[str, ...]:
    """The headings that the statement's author chose."""
    names = [node.alias for node in tree.find_all(exp.Alias)]
    names += [column.name for node in tree.find_all(exp.TableAlias) for column in node.columns]
    return tuple(dict.fromkeys(filter(None, names)))


class _Tracer(Binder):
    def __init__(self, schema: Mapping[str, Sequence[str]]) -> None:
        super().__init__()
        self._schema = {name.lower(): columns for name, columns in schema.items()}

    def source(self, node: exp.Expr, scope: NameScope) -> Relation:
        if isinstance(node, exp.Table) and isinstance(node.this, exp.Identifier):
            return keyed(FlowSlot(name, _DATA) for name in self._schema.get(node.name.lower(), ())), _DATA
        parts = [part for part in node.iter_expressions() if not isinstance(part, exp.TableAlias | exp.Join)]
        flow = merged(flow_of(self.bind(part, scope), scope.rows) for part in parts)
        return keyed(FlowSlot(name, flow) for name in node.alias_column_names or [node.alias]), flow

    def unknown(self, column: exp.Column, scope: NameScope) -> exp.Expr:
        column.meta["slot"] = FlowSlot(column.name, scope.rows)
        return column
