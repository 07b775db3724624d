"""The names that one SELECT can see."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from sqlglot import exp

from teashi.data.engine.statement.flow import FlowSlot, slot_of
from teashi.data.engine.statement.messages import Flow
from teashi.errors import DataError
from teashi.text.labels import find_column, nearest, quote, some


@dataclass(eq=False)
class Visible:
    """A column, and an expression for it that cannot be taken for another."""

    slot: FlowSlot
    expression: exp.Expr | None = None
    """None for a plain column of `table`."""
    table: str = ""
    groups: bool = False
    """It is the alias of an aggregate."""
    unnamed: bool = False
    """It is a result column whose heading is only its formula."""

    @property
    def node(self) -> exp.Expr:
        if self.expression is None:
            self.expression = exp.column(self.slot.key, self.table or None, quoted=True)
            self.expression.meta["slot"] = self.slot
        return self.expression

    def use(self) -> exp.Expr:
        node = self.node.copy()
        if not isinstance(node, exp.Column) or slot_of(node) is not self.slot:
            node = exp.Paren(this=node)
        node.meta["slot"] = self.slot
        return node


@dataclass(eq=False)
class NameScope:
    outer: "NameScope | None" = None
    tables: dict[str, list[Visible]] = field(default_factory=dict)
    columns: list[Visible] = field(default_factory=list)
    """In the order of `*`. The two columns that USING joins are one here."""
    aliases: list[Visible] = field(default_factory=list)
    rows: Flow = field(default_factory=Flow)

    def add(self, alias: str, slots: Sequence[FlowSlot]) -> list[Visible]:
        added = [Visible(slot, None, alias) for slot in slots]
        self.tables[alias.lower()] = added
        self.columns += added
        return added

    def find(self, table: str, name: str, *, aggregated: bool) -> Visible | None:
        """Look a name up as DuckDB would. If that fails, ignore width, spaces and a unit in brackets."""
        for loosely in (False, True):
            scope: NameScope | None = self
            while scope:
                aliases = scope.aliases if scope is self and not table else []
                # In `SELECT sum(x) AS x ... HAVING x > 1`, the column x could not be meant.
                first = [] if aggregated else [alias for alias in aliases if alias.groups]
                for among in (first, scope.tables.get(table.lower(), []) if table else scope.columns, aliases):
                    if found := matching(among, name, loosely=loosely):
                        return _only(found if among is scope.columns else found[:1], name)
                scope = scope.outer
        return None

    def unknown(self, table: str, name: str) -> DataError:
        if table and table.lower() not in self.tables:
            return DataError(f"There is no table {quote(table)} in this FROM, which has: {some(self.tables, 10)}.")
        among = self.tables[table.lower()] if table else [*self.columns, *self.aliases]
        names = dict.fromkeys(column.slot.name for column in among if not (column.slot.hidden or column.unnamed))
        near = ", ".join(map(quote, nearest(name, names, 8))) or "none"
        elsewhere = [column.table for column in matching(self.columns, name, loosely=True)]
        hint = f" It is in {elsewhere[0]}." if elsewhere else ""
        return DataError(f"There is no column {quote(name)}{table and f' in {table}'}.{hint} The nearest are: {near}.")

    def star(self, node: exp.Expr) -> list[tuple[exp.Expr, str]]:
        """The expressions and names that `*`, `t.*` or `COLUMNS('pattern')` stands for."""
        columns = [column for column in self.columns if not column.slot.hidden]
        if isinstance(node, exp.Literal):
            try:
                columns = [column for column in columns if re.search(node.name, column.slot.name)]
            except re.error as error:
                raise DataError(f"COLUMNS takes a regular expression: {error}.") from None
        elif isinstance(node, exp.Array):
            columns = [self._named(columns, item.name) for item in node.expressions]
        elif isinstance(node, exp.Column) and node.is_star:
            if node.table.lower() not in self.tables:
                raise self.unknown(node.table, "*")
            columns, node = [c for c in self.tables[node.table.lower()] if not c.slot.hidden], node.this
        elif not isinstance(node, exp.Star):
            raise DataError("COLUMNS takes *, a pattern or a list of names.")
        left_out = {c for item in node.args.get("except_") or () for c in self._all_named(columns, item)}
        replaced = {self._named(columns, item.alias): item.this for item in node.args.get("replace") or ()}
        renamed = {self._named(columns, item.this.name): item.alias for item in node.args.get("rename") or ()}
        return [(replaced.get(c) or c.use(), renamed.get(c, c.slot.name)) for c in columns if c not in left_out]

    def _all_named(self, columns: list[Visible], item: exp.Expr) -> list[Visible]:
        table = item.text("table").lower()
        among = [column for column in columns if not table or column.table.lower() == table]
        return matching(among, item.name) or [self._named(among, item.name)]

    def _named(self, columns: list[Visible], name: str) -> Visible:
        if found := matching(columns, name) or matching(columns, name, loosely=True):
            return found[0]
        raise self.unknown("", name)


def matching(columns: Sequence[Visible], name: str, *, loosely: bool = False) -> list[Visible]:
    """At most one column of each table, since a table may have both `a` and `A`."""
    if loosely:
        names = list(dict.fromkeys(column.slot.name for column in columns))
        # A preview cuts a long heading short.
        starting = [i for i, each in enumerate(names) if name.endswith("…") and each.startswith(name[:-1])]
        if (index := starting[0] if len(starting) == 1 else find_column(names, name)) is None:
            return []
        name = names[index]
    lower = name.lower()
    alike = [column for column in columns if lower in (column.slot.name.lower(), column.slot.key.lower())]
    exact = {column.table for column in alike if column.slot.name == name}
    found = [column for column in alike if column.slot.name == name or column.table not in exact]
    return list({column.table: column for column in reversed(found)}.values())[::-1]


def _only(found: list[Visible], name: str) -> Visible:
    if len(found) > 1:
        choices = " or ".join(f"{column.table}.{quote(column.slot.name)}" for column in found[:4])
        raise DataError(f"More than one table has a column {quote(name)}. Write {choices}.")
    return found[0]


def keyed(slots: Iterable[FlowSlot]) -> list[FlowSlot]:
    """Give each a key that differs from the others' by more than case."""
    slots, taken = list(slots), {"current_date", "current_timestamp", "localtimestamp"}  # DuckDB reads these as names
    for slot in slots:
        slot.key, repeats = slot.name.replace("\0", " ") or "_", 0
        while slot.key.lower() in taken:
            repeats += 1
            slot.key = f"{slot.name}_{repeats}"
        taken.add(slot.key.lower())
    return slots
