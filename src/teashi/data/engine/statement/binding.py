"""Gives every name in a statement its column.

The tree is changed so that nothing is left to guess: stars are spelled out, every column is qualified, an alias is
replaced by its expression, and USING becomes ON. So what is known here of a column is true of the one that DuckDB uses.
"""

import itertools
from collections.abc import Sequence
from dataclasses import replace

from sqlglot import exp

from teashi.data.engine.statement.flow import FlowSlot, all_copies, copies_of, flow_of, merged, slot_of
from teashi.data.engine.statement.messages import Flow
from teashi.data.engine.statement.scope import NameScope, Visible, keyed, matching
from teashi.data.engine.statement.trees import call_name, cte_of, is_aggregate
from teashi.errors import DataError
from teashi.text.labels import quote

Relation = tuple[list[FlowSlot], Flow]
"""The columns of a table or a query, and what decides how many rows it has."""

_QUERIES = (exp.Select, exp.SetOperation, exp.Subquery)


class Binder:
    """A subclass says what the tables hold, and may change each expression once its names are bound."""

    def __init__(self) -> None:
        self.serial = itertools.count(1)
        self.ctes: list[exp.CTE] = []

    def source(self, node: exp.Expr, scope: NameScope) -> Relation:
        """Bind an item of FROM that is no query."""
        raise NotImplementedError

    def names(self, node: exp.Expr) -> list[str]:
        """What an item of FROM can be called without an alias, the usual name last."""
        return [part.name for part in node.parts if part.name] if isinstance(node, exp.Table) else []

    def unknown(self, column: exp.Column, scope: NameScope) -> exp.Expr:
        raise scope.unknown(column.table, column.name)

    def refine(self, node: exp.Expr) -> exp.Expr:
        return node

    def kind(self, node: exp.Expr) -> object:
        return None

    def heading(self, node: exp.Expr) -> str:
        return node.output_name

    def first_part(self, node: exp.SetOperation, slots: list[FlowSlot]) -> list[FlowSlot]:
        """Called with the columns of a UNION's first side, before the second can read them."""
        return slots

    def united(self, node: exp.SetOperation, slots: list[FlowSlot], sides: Sequence[list[FlowSlot | None]]) -> None:
        """Called with the columns of a UNION, and for each of its two sides the columns that go into them."""

    def selected(self, select: exp.Select, scope: NameScope) -> None:
        """Called when a SELECT has been bound."""

    def query(self, node: exp.Expr, outer: NameScope | None = None) -> Relation:
        for cte in node.args["with_"].expressions if node.args.get("with_") else ():
            cte.meta["name"], cte.meta["key"] = cte.alias, f"cte {next(self.serial)}"
            self.cte(cte, outer)
            cte.set("alias", _table_alias(cte.meta["key"], cte.meta["relation"][0]))
            self.ctes.append(cte)
        if isinstance(node, exp.Select):
            return self._select(node, outer)
        if isinstance(node, exp.SetOperation):
            slots, rows = self._union(node, outer)
        elif isinstance(node, exp.Subquery):
            slots, rows = self.query(node.this, outer)
        else:
            return self.source(node, NameScope(outer))
        self._order_by_position(node, slots, outer)
        return slots, rows

    def cte(self, cte: exp.CTE, outer: NameScope | None) -> None:
        slots, rows = self.query(cte.this, outer)
        cte.meta["relation"] = _renamed(slots, cte.alias_column_names), rows

    def _union(self, node: exp.SetOperation, outer: NameScope | None) -> Relation:
        left, rows = self.query(node.this, outer)
        left = self.first_part(node, left)
        if isinstance(cte := node.parent, exp.CTE):  # a recursive query reads its own first part
            cte.meta.setdefault("relation", (_renamed(left, cte.alias_column_names), rows))
        right, more = self.query(node.expression, outer)
        if node.args.get("by_name"):
            by_key = [{slot.key.lower(): slot for slot in side} for side in (left, right)]
            sides = [[side.get(key) for key in by_key[0] | by_key[1]] for side in by_key]
        elif len(left) == len(right):
            sides = [list(left), list(right)]
        else:
            raise DataError(f"The two sides of {node.key.upper()} have {len(left)} and {len(right)} columns.")
        pairs = [list(filter(None, pair)) for pair in zip(*sides, strict=True)]
        slots = keyed(FlowSlot(p[0].name, merged(s.flow for s in p), all_copies(s.copies for s in p)) for p in pairs)
        self.united(node, slots, sides)
        return slots, merged([rows, more])

    def _select(self, select: exp.Select, outer: NameScope | None) -> Relation:
        scope = NameScope(outer)
        if source := select.args.get("from_"):
            if isinstance(source.this, exp.Table | exp.Subquery) and (joins := source.this.args.pop("joins", None)):
                select.set("joins", [*joins, *(select.args.get("joins") or ())])  # where `FROM a JOIN b` alone has them
            self.add_table(source.this, scope)
        self._add_joins(select, scope, 0)
        slots = self._project(select, scope)
        group, distinct = select.args.get("group"), select.args.get("distinct")
        for key in list(group.expressions) if group else ():
            self._bind_key(key, select, scope, aliases_first=False)
        for key in list(distinct.args["on"].expressions) if distinct and distinct.args.get("on") else ():
            self._bind_key(key, select, scope, aliases_first=True)
        for ordered in select.args["order"].expressions if select.args.get("order") else ():
            self._bind_key(ordered.this, select, scope, aliases_first=True)
            self.refine(ordered)
        for name in ("where", "having", "qualify", "limit", "offset"):
            if clause := select.args.get(name):
                self.refine(self.bind(clause, scope))
        for window in select.args.get("windows") or ():
            self.refine(self.bind(window, scope))
        self.selected(select, scope)
        return slots, scope.rows

    def _project(self, select: exp.Select, scope: NameScope) -> list[FlowSlot]:
        select.meta["star"] = any(item.is_star for item in select.expressions)
        items = [pair for item in select.expressions for pair in self._spelled_out(item, scope)]
        select.set("expressions", [exp.Alias(this=node) for node, _ in items])
        slots = []
        for item, (node, name) in zip(select.expressions, items, strict=True):
            item.meta["named"] = bool(name) and name != item.this.name
            groups = any(map(is_aggregate, item.walk(prune=lambda node: isinstance(node, _QUERIES))))
            self.bind(item, scope)
            own = slot_of(item.this) if isinstance(item.this, exp.Column | exp.Paren) else None
            slot = FlowSlot(name or (own.name if own else "?"), flow_of(item.this, scope.rows), copies_of(item.this))
            slot.kind = self.kind(self.refine(item).this)
            slots.append(slot)
            scope.aliases.append(Visible(slot, item.this, groups=groups, unnamed=bool(node.meta.get("unnamed"))))
        for item, slot in zip(select.expressions, keyed(slots), strict=True):
            item.set("alias", exp.to_identifier(slot.key, quoted=True))
        return slots

    def _spelled_out(self, item: exp.Expr, scope: NameScope) -> list[tuple[exp.Expr, str]]:
        """The expressions and headings that one item of a SELECT stands for.

        A plain column's heading is left empty, so that it gets the table's spelling and not the statement's.
        """
        if isinstance(item, exp.Star) or (isinstance(item, exp.Column) and item.is_star):
            return scope.star(item)
        node = item.this if isinstance(item, exp.Alias) else item
        if not (many := _column_lists(node)) or not many[0].expressions:
            named = item.alias if isinstance(item, exp.Alias) else ""
            node.meta["unnamed"] = not named
            return [(node, named or ("" if isinstance(node, exp.Column) else self.heading(node)))]
        found = []
        for column, name in scope.star(many[0].expressions[0]):
            holder = exp.Paren(this=node.copy())
            for place in _column_lists(holder):
                place.replace(column.copy())
            found.append((holder.this, item.alias.replace("\\0", name) if isinstance(item, exp.Alias) else name))
        return found

    def _bind_key(self, key: exp.Expr, select: exp.Select, scope: NameScope, *, aliases_first: bool) -> None:
        """A key of GROUP BY or ORDER BY may be a result column's name or position."""
        found = None
        if key.is_int and 0 < int(key.name or 0) <= len(scope.aliases):
            found = scope.aliases[int(key.name) - 1]
        elif isinstance(key, exp.Column) and not key.table and not slot_of(key):
            named = matching(scope.aliases, key.name)
            found = named[0] if named and (aliases_first or not matching(scope.columns, key.name)) else None
        if found is None:
            self.refine(self.bind(key, scope))
        elif isinstance(found.node, exp.Column):
            self.refine(key.replace(found.node.copy()))
        else:
            key.replace(exp.Literal.number(scope.aliases.index(found) + 1)).meta["slot"] = found.slot

    def _order_by_position(self, node: exp.Expr, slots: list[FlowSlot], outer: NameScope | None) -> None:
        """ORDER BY after a UNION or brackets sees only the result's columns."""
        scope = NameScope(outer)
        scope.add("", slots)
        for name in ("order", "limit", "offset"):
            if clause := node.args.get(name):
                self.bind(clause, scope)

    def bind(self, node: exp.Expr, scope: NameScope, *, aggregated: bool = False) -> exp.Expr:
        if slot_of(node) or isinstance(node, exp.Star | exp.DataType):
            return node
        if isinstance(node, _QUERIES):
            slots, rows = self.query(node, scope)
            flow = rows if isinstance(node.parent, exp.Exists) else slots[0].flow if slots else rows
            node.meta["slot"] = replace(slots[0], flow=flow) if slots else FlowSlot("", flow)
        elif isinstance(node, exp.Column) and not node.is_star:
            return self._column(node, scope, aggregated=aggregated)
        else:
            inside = aggregated or is_aggregate(node) or (isinstance(node, exp.Filter) and is_aggregate(node.this))
            for part in list(node.iter_expressions()):
                self.bind(part, scope, aggregated=inside)
        return node

    def _column(self, column: exp.Column, scope: NameScope, *, aggregated: bool) -> exp.Expr:
        if found := scope.find(column.table, column.name, aggregated=aggregated):
            return column.replace(found.use())
        if column.table and (struct := scope.find(column.db, column.table, aggregated=aggregated)):
            return column.replace(exp.Dot(this=struct.use(), expression=column.this))
        return self.unknown(column, scope)

    def add_table(self, node: exp.Expr, scope: NameScope) -> list[Visible]:
        """Bind an item of FROM, and give the columns that it adds."""
        before = len(scope.columns)
        if isinstance(node, exp.Subquery) and isinstance(node.this, exp.Table) and not node.alias:  # (a JOIN b)
            self.add_table(node.this, scope)
        else:
            self._add_relation(node, scope)
        self._add_joins(node, scope, before)
        return scope.columns[before:]

    def _add_relation(self, node: exp.Expr, scope: NameScope) -> None:
        names = self.names(node)
        alias = node.alias or (names[-1] if names and names[-1].lower() not in scope.tables else "")
        alias = alias or f"table {next(self.serial)}"
        if "relation" in node.meta:
            slots, rows = node.meta["relation"]
        elif isinstance(node, exp.Table) and (cte := cte_of(node)):
            if "relation" not in cte.meta:
                raise DataError(f"{quote(node.name)} reads itself, so it must be a first SELECT, UNION, and the rest.")
            slots, rows = cte.meta["relation"]
            node.set("this", exp.to_identifier(cte.meta["key"], quoted=True))
        elif isinstance(node, exp.Subquery | exp.Lateral) and isinstance(node.this, _QUERIES):
            slots, rows = self.query(node.this, replace(scope, aliases=[]))
        else:
            slots, rows = self.source(node, scope)
        given = node.alias_column_names
        slots = _renamed(slots, given)
        node.set("alias", _table_alias(alias, slots if given or call_name(node.this) or not names else []))
        node.meta["relation"] = slots, rows
        added = scope.add(alias, slots)
        for name in names[:-1]:  # v1.x, from v1."予算"
            scope.tables.setdefault(name.lower(), added)
        scope.rows = merged([scope.rows, rows])

    def _add_joins(self, node: exp.Expr, scope: NameScope, start: int) -> None:
        """The columns before `start` are on the other side of a comma or a bracket, where USING does not look."""
        for join in node.args.get("joins") or ():
            if not any(join.args.get(name) for name in ("on", "using", "kind", "side", "method")):
                start = len(scope.columns)
            left = scope.columns[start:]
            right = self.add_table(join.this, scope)
            join.meta["right"] = {column.table for column in right}
            names = [name.name for name in join.args.get("using") or ()]
            if join.method == "NATURAL":
                names = [c.slot.name for c in right if not c.slot.hidden and matching(left, c.slot.name)]
                join.set("method", None)
                if not names:
                    raise DataError("The tables of a NATURAL JOIN have no column in common. Write JOIN ... ON.")
            if names:
                self._using(join, names, left, right, scope)
            if on := join.args.get("on"):
                self.refine(self.bind(on, scope))
            if join.kind in ("SEMI", "ANTI"):
                scope.columns = [column for column in scope.columns if column not in right]

    def _using(
        self, join: exp.Join, names: list[str], left: list[Visible], right: list[Visible], scope: NameScope
    ) -> None:
        tests: list[exp.Expr] = []
        for name in names:
            a, b = (NameScope(columns=side).find("", name, aggregated=False) for side in (left, right))
            if a is None or b is None:
                raise NameScope(columns=right if a else left).unknown("", name)
            last = join.method == "ASOF" and name == names[-1]
            tests.append((exp.GTE if last else exp.EQ)(this=a.use(), expression=b.use()))
            both = b if join.side == "RIGHT" else a
            if join.side == "FULL":
                either = self.refine(exp.Paren(this=exp.Anonymous(this="coalesce", expressions=[a.use(), b.use()])))
                flow, copies = merged([a.slot.flow, b.slot.flow]), all_copies([a.slot.copies, b.slot.copies])
                both = Visible(FlowSlot(a.slot.name, flow, copies, kind=self.kind(either)), either, a.table)
            scope.columns = [both if column is a else column for column in scope.columns if column is not b]
        join.set("using", None)
        join.set("on", exp.and_(*tests, copy=False))


def _column_lists(node: exp.Expr) -> list[exp.Expr]:
    inside = node.walk(prune=lambda part: isinstance(part, _QUERIES))
    return [part for part in inside if call_name(part) == "columns"]


def _renamed(slots: list[FlowSlot], names: Sequence[str]) -> list[FlowSlot]:
    if not names:
        return slots
    return keyed(replace(slot, name=names[i] if i < len(names) else slot.name) for i, slot in enumerate(slots))


def _table_alias(name: str, slots: list[FlowSlot]) -> exp.TableAlias:
    columns = [exp.to_identifier(slot.key, quoted=True) for slot in slots]
    return exp.TableAlias(this=exp.to_identifier(name, quoted=True), columns=columns)
