"""From the model's statement to the one that DuckDB runs."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from sqlglot import exp

from teashi.data.engine.statement.arithmetic import Arithmetic
from teashi.data.engine.statement.binding import Binder, Relation
from teashi.data.engine.statement.checks import Checks
from teashi.data.engine.statement.flow import FlowSlot, flow_of, merged, slot_of
from teashi.data.engine.statement.functions import SIGNATURES, NumberReader
from teashi.data.engine.statement.joins import JoinCheck, join_checks, mark_conditions
from teashi.data.engine.statement.kinds import Kind, combined, written
from teashi.data.engine.statement.messages import Flow, Input, InputColumn, Reference
from teashi.data.engine.statement.operations import Room
from teashi.data.engine.statement.parsing import reference, sql_of
from teashi.data.engine.statement.precision import Losses
from teashi.data.engine.statement.reshaping import MAX_PIVOT_COLUMNS, pivoted, unpivoted
from teashi.data.engine.statement.scope import NameScope, Visible, keyed
from teashi.data.engine.statement.second_check import checked
from teashi.data.engine.statement.texts import Texts
from teashi.data.engine.statement.times import timed
from teashi.data.engine.statement.trees import call_name, identifier, swap
from teashi.data.engine.statement.unions import check_pairs
from teashi.data.engine.statement.workspace import NotInFile, StoredColumn, StoredTable, Workspace
from teashi.data.frame.cells import WIDEST_DECIMAL
from teashi.errors import DataError
from teashi.text.labels import quote, shorten

_GROUPINGS = (exp.Rollup, exp.Cube, exp.GroupingSets, exp.Tuple)


class Compiler(Binder):
    def __init__(
        self,
        space: Workspace,
        inputs: Mapping[Reference, Input],
        room: Room,
        numbers: dict[str, NumberReader],
        losses: Losses,
    ) -> None:
        super().__init__()
        self.notes: list[str] = []
        self.joins: list[JoinCheck] = []
        self.used: dict[StoredColumn, None] = {}
        self.texts = Texts(space, self.notes, numbers)
        self.arithmetic = Arithmetic(space.kind, room, losses, space.need_function)
        headings = {column.name for table in inputs.values() for column in table.columns}
        self._checks = Checks(space, self.texts, self.notes, headings)
        self._space, self._room = space, room
        self._tables = {
            named: self._table(named, table, f"view {i}") for i, (named, table) in enumerate(inputs.items())
        }

    def _table(self, named: Reference, given: Input, view: str) -> tuple[str, list[FlowSlot]]:
        table = StoredTable(self._space, named, given, view)
        table.columns = [
            StoredColumn(table, f"c{i}", about, i in given.in_file) for i, about in enumerate(given.columns)
        ]
        if not any(about.name.lower() == "rowid" for about in given.columns):
            table.columns.append(StoredColumn(table, "n", InputColumn("rowid", "integer")))
        slots = keyed(
            FlowSlot(c.about.name, Flow(True, unit=c.about.unit), (c,), hidden=c.stored == "n", kind=c.kind)
            for c in table.columns
        )
        for column, slot in zip(table.columns, slots, strict=True):
            column.key = slot.key
        table.define()
        return view, slots

    def alone(self, select: str) -> str:
        """A SELECT over parts of the statement, with the WITH queries that those may read."""
        ctes = ", ".join(map(sql_of, self.ctes))
        return f"WITH RECURSIVE {ctes} {select}" if ctes else select

    def kind(self, node: exp.Expr) -> Kind:
        return self._space.kind(node)

    def heading(self, node: exp.Expr) -> str:
        return shorten(sql_of(node, quoted=False), 80)

    def names(self, node: exp.Expr) -> list[str]:
        named = reference(node) if isinstance(node, exp.Table) and "relation" not in node.meta else None
        return list(filter(None, [named.name, named.part])) if named else super().names(node)

    def unknown(self, column: exp.Column, scope: NameScope) -> exp.Expr:
        error = scope.unknown(column.table, column.name)
        if isinstance(column.parent, exp.Predicate) and column.arg_key != "this":
            raise DataError(f"{error} Text goes in single quotes.")
        raise error

    def refine(self, node: exp.Expr) -> exp.Expr:
        if slot := slot_of(node):
            if not all(column.in_file for column in slot.copies):
                raise NotInFile
            self.used.update(dict.fromkeys(slot.copies))
        if slot or node.meta.get("refined") or isinstance(node, exp.DataType | exp.Identifier | exp.Var):
            return node
        if isinstance(node, exp.Where) or isinstance(node.parent, exp.Join):
            mark_conditions(node.this if isinstance(node, exp.Where) else node)
        if (name := call_name(node)) == "columns":
            raise DataError("COLUMNS can stand only in the SELECT list here.")
        if name in SIGNATURES:
            self._space.need_function(name)
        self._checks.before(node)
        for part in list(node.iter_expressions()):
            self.refine(part)
        node = swap(node, self._checks.after(node))
        node = swap(node, timed(node, self._space.kind, self.notes))
        node = swap(node, self.arithmetic.exact(node))
        node.meta["refined"] = True
        return node

    def selected(self, select: exp.Select, scope: NameScope) -> None:
        group = select.args.get("group")
        if select.args.get("distinct") or (group and group.args.get("all")):
            self._checks.grouping([alias.node for alias in scope.aliases if not alias.groups])
        if group:
            keys = group.walk(prune=lambda node: node is not group and not isinstance(node, _GROUPINGS))
            self._checks.grouping([key for key in keys if slot_of(key)])
        self.joins += join_checks(select)

    def add_table(self, node: exp.Expr, scope: NameScope) -> list[Visible]:
        if pivots := node.args.get("pivots"):
            pivot = pivots[-1].pop()
            joins = [join.pop() for join in list(node.args.get("joins") or ())]
            alias = pivot.args.get("alias")
            whole = node.replace(exp.Subquery(this=pivot, alias=alias and alias.pop(), joins=joins))
            pivot.set("this", node)
            node = whole
        return super().add_table(node, scope)

    def source(self, node: exp.Expr, scope: NameScope) -> Relation:
        if isinstance(node, exp.Subquery):
            return self.query(node.this, scope)
        if isinstance(node, exp.Pivot):
            return self._reshape(node, scope)
        if isinstance(node, exp.Table) and (named := reference(node)):
            view, slots = self._tables[named]
            for name in ("db", "catalog"):
                node.set(name, None)
            node.set("this", exp.to_identifier(view, quoted=True))
            return slots, Flow(reads_data=True)
        if isinstance(node, exp.Values):
            return self._values(node, scope)
        return self._generated(node, scope)

    def _values(self, node: exp.Values, scope: NameScope) -> Relation:
        if len({len(row.expressions) for row in node.expressions}) > 1:
            raise DataError("The rows of VALUES differ in length.")
        slots = []
        for i in range(len(node.expressions[0].expressions)):
            flow = merged(flow_of(self.bind(row.expressions[i], scope), Flow()) for row in node.expressions)
            self.arithmetic.unify([self.refine(row.expressions[i]) for row in node.expressions])
            kinds = [self.kind(row.expressions[i]) for row in node.expressions if row.expressions[i] != exp.Null()]
            slots.append(FlowSlot(f"col{i}", flow, kind=self._shared(kinds)))
        return keyed(slots), Flow()

    def _generated(self, node: exp.Expr, scope: NameScope) -> Relation:
        """range(), generate_series() or unnest()."""
        call = node if isinstance(node, exp.Unnest) else node.this
        if not isinstance(call, exp.Unnest | exp.Anonymous) or not call.expressions or call.args.get("offset"):
            raise DataError(f"{quote(sql_of(node, quoted=False))} cannot stand in FROM here.")
        flow = merged(flow_of(self.bind(part, scope), scope.rows) for part in list(call.expressions))
        parts = [self.refine(part).copy() for part in list(call.expressions)]
        name = "unnest" if isinstance(call, exp.Unnest) else call_name(call)
        items = parts[0] if name == "unnest" else exp.Anonymous(this=name, expressions=parts)
        kind = self.kind(exp.Anonymous(this="unnest", expressions=[items]))
        return keyed([FlowSlot(name, replace(flow, computed=True), kind=kind)]), flow

    def _reshape(self, pivot: exp.Pivot, scope: NameScope) -> Relation:
        inner = NameScope(scope)
        self.add_table(pivot.this, inner)
        source = pivot.this
        if source.args.get("joins") or "relation" not in source.meta:
            raise DataError("PIVOT and UNPIVOT take one table or subquery here.")

        def values(text: exp.Expr) -> Sequence[str | None]:
            key = sql_of(self.refine(self.bind(exp.paren(text), inner)).this.this)
            distinct = f"SELECT DISTINCT {key} AS value FROM {sql_of(source)}"
            self._checks.grouping([self.bind(exp.paren(text.this), inner).this])
            select = f"SELECT value::TEXT FROM ({distinct}) AS t ORDER BY t.value LIMIT {MAX_PIVOT_COLUMNS + 1}"
            return [value for (value,) in self._space.rows(checked(self._space, self.alone(select)))]

        if pivot.args.get("unpivot"):
            reading, select = unpivoted(pivot, inner)
        else:
            reading = select = pivoted(pivot, inner, values, self.heading)
        reading.set("from_", exp.From(this=source))
        pivot.replace(select)
        return self.query(select, scope)

    def united(self, node: exp.SetOperation, slots: list[FlowSlot], sides: Sequence[list[FlowSlot | None]]) -> None:
        self.notes += check_pairs(node, sides)
        casts: dict[FlowSlot, str] = {}
        for slot, *pair in zip(slots, *sides, strict=True):
            kinds = [side.kind for side in pair if side]
            if common := self.arithmetic.common(kinds):
                casts |= {side: common for side in pair if side and side.kind.size}
            slot.kind = replace(combined(kinds), type=common) if common else self._shared(kinds)
            if slot.kind.type == "VARCHAR" and any(kind.type != "VARCHAR" for kind in kinds):
                slot.copies = ()
            # A bare NULL has the type of a number too.
            numbers = [s for s in pair if s and s.kind.is_number and (s.flow.reads_data or s.flow.operands)]
            if slot.kind.type == "VARCHAR" and (numbers or any(kind.mixed for kind in kinds)):
                slot.kind = replace(slot.kind, mixed=True)
        for key, side in zip(("this", "expression"), sides, strict=True):
            if any(slot in casts for slot in side if slot):
                _cast_columns(node, key, [slot for slot in side if slot], casts)

    def _shared(self, kinds: Sequence[Kind]) -> Kind:
        types = list(dict.fromkeys(kind.type for kind in kinds))
        select = " UNION ALL ".join(f"SELECT NULL::{each}" for each in types)
        return combined(list(kinds), types[0] if len(types) == 1 else self._space.kind.type_of(select))

    def cte(self, cte: exp.CTE, outer: NameScope | None) -> None:
        """A recursive query's columns have the types of its first part, to which DuckDB would round the later rows."""
        body, name = cte.this, cte.alias.lower()
        later = body.expression.find_all(exp.Table) if isinstance(body, exp.Union) else ()
        if cte.parent and cte.parent.args.get("recursive") and any(table.name.lower() == name for table in later):
            original, known = body.copy(), (len(self.joins), len(self.ctes))
            super().cte(cte, outer)
            first, wide = body.meta["first"], f"DECIMAL({WIDEST_DECIMAL},{self._room.places})"
            pairs = zip(first, cte.meta.pop("relation")[0], strict=False)
            grown = [a.kind.size and (b.kind.scale > a.kind.scale or b.kind.type == "DOUBLE") for a, b in pairs]
            del self.joins[known[0] :], self.ctes[known[1] :]
            original.meta["widen"] = [
                wide if more else _roomier(slot.kind) for slot, more in zip(first, grown, strict=False)
            ]
            cte.set("this", original)
        super().cte(cte, outer)

    def first_part(self, node: exp.SetOperation, slots: list[FlowSlot]) -> list[FlowSlot]:
        node.meta["first"] = slots
        casts = {slot: wide for slot, wide in zip(slots, node.meta.get("widen", ()), strict=False) if wide}
        if casts:
            _cast_columns(node, "this", slots, casts)
        kinds = {
            slot: replace(slot.kind, type=wide, inexact=slot.kind.inexact or Kind(wide).scale > slot.kind.scale)
            for slot, wide in casts.items()
        }
        return [replace(slot, kind=kinds.get(slot, slot.kind)) for slot in slots]


def _roomier(kind: Kind) -> str:
    return f"DECIMAL({WIDEST_DECIMAL},{kind.scale})" if "DECIMAL" in kind.type else ""


def _cast_columns(union: exp.SetOperation, key: str, slots: Sequence[FlowSlot], casts: Mapping[FlowSlot, str]) -> None:
    names = [identifier(slot.key) for slot in slots]
    columns = [
        f"{name}::{casts[slot]} AS {name}" if slot in casts else name for slot, name in zip(slots, names, strict=True)
    ]
    union.set(key, written(f"SELECT {', '.join(columns)} FROM ({sql_of(union.args[key])})", Kind()))
