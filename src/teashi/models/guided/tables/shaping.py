"""Settles what a small model leaves loose: which table's rows are counted, and what stands for each group."""

import re

from sqlglot import exp

from teashi.models.guided.tables.doubts import Doubt
from teashi.models.guided.tables.parsing import conditions, field_of, groups_of, own, tables_of
from teashi.models.guided.tables.schema import Relation, SchemaField, TableLayout
from teashi.text import labels

_PER_USE = re.compile(
    r"単価|価|値段|料|費|日当|時間|分|重|距離|回数|単位|席"
    r"|price|cost|fee|fare|rate|min(?:ute)?s?\b|hours|duration|weight|distance|credits|points|seats"
)
"""Headings of a master table whose number applies anew to each row that refers to it, unlike a budget or a salary."""
_ALLOWANCE = re.compile(r"予算|予定|上限|目標|budget|limit|target|planned")


def shape(tree: exp.Query, layout: TableLayout, words: str) -> None:
    """`words` are the question's, folded."""
    for select in reversed(list(tree.find_all(exp.Select))):
        if not select.args.get("from_"):
            raise Doubt("unreadable")
        root = _choose_root(select, layout, words) if isinstance(select.args["from_"].this, exp.Table) else None
        if root:
            _count_masters_once(select, root, layout)
            _complete_groups(select, layout)
        # What two counts have in common is not the count of what two lists have in common.
        is_total = own(select, exp.AggFunc) and not select.args.get("group")
        if is_total and isinstance(select.parent, exp.Intersect | exp.Except):
            raise Doubt("unreadable")
    if isinstance(tree, exp.Select):
        _show_the_evidence(tree, layout)


def stated_groups(select: exp.Select) -> list[exp.Expr]:
    """What is grouped by, less the columns that were added only because each group has one value of them."""
    groups = groups_of(select)
    return [each for each in groups if not each.meta.get("implied")]


def _choose_root(select: exp.Select, layout: TableLayout, words: str) -> Relation | None:
    """The one table whose view has every column. None where the model's own joins are kept."""
    tables = tables_of(select, layout)
    joins = select.args.get("joins") or []
    ons = {id(column) for join in joins for column in join.find_all(exp.Column)}
    used = {column.name for column in own(select, exp.Column) if id(column) not in ons}
    holders = [each for each in layout.relations if used <= {column.name for column in layout.view(each)}]
    holders.sort(key=lambda each: len(layout.view(each)))
    if joins:
        holders = [each for each in holders if set(tables) <= layout.paths(each).keys()]
        if any(join.side or join.find(exp.Literal) for join in joins) or len(set(tables)) < len(tables):
            raise Doubt("unreadable")
        if not holders:
            if not (layout.needs_joins and all(join.args.get("on") for join in joins)):
                raise Doubt("unreadable")
            return None
        select.set("joins", None)
        tables = holders
    root = tables[0]
    counts_rows = any(isinstance(each.this, exp.Star) for each in own(select, exp.Count))
    if root not in holders:
        below = [each for each in holders if root in layout.paths(each)] or holders
        if not below or (counts_rows and not select.args.get("group")):
            raise Doubt("apart", ", ".join(sorted(used)))
        root = below[0]
    elif used and (master := holders[0]) is not root and _is_about(master, root, select, layout, words):
        root = master
    select.args["from_"].set("this", exp.table_(root.name))
    return root


def _is_about(master: Relation, root: Relation, select: exp.Select, layout: TableLayout, words: str) -> bool:
    """Whether a statement that uses only a master's columns means its rows, and not the rows that refer to them."""
    if select.parent or names(words, root) or master not in layout.paths(root):
        return False
    if not own(select, exp.AggFunc):
        return not select.is_star or names(words, master)
    grouped = [field_of(each, layout) for each in own(select, exp.Column) if each.find_ancestor(exp.Group)]
    if any(each and _identifies(each, master) for each in grouped):
        return False
    summed = [field_of(column, layout) for total in own(select, exp.Sum) for column in total.find_all(exp.Column)]
    if any(each and _is_per_use(each) for each in summed):
        return False
    return names(words, master) or not own(select, exp.Count)


def _is_per_use(column: SchemaField) -> bool:
    heading = labels.words(column.heading)
    return bool(_PER_USE.search(heading)) and not _ALLOWANCE.search(heading)


def names(words: str, relation: Relation) -> bool:
    return relation.subject in words


def _identifies(column: SchemaField, relation: Relation) -> bool:
    return any(each.unique and each.name == column.name for each in relation.fields)


def _count_masters_once(select: exp.Select, root: Relation, layout: TableLayout) -> None:
    """Summed over its expenses, a department's budget would be counted once for each of them."""
    for total in own(select, exp.Sum):
        if isinstance(terms := total.this, exp.Add | exp.Sub):  # SUM(budget - spent)
            sides = [field_of(each, layout) for each in (terms.this, terms.expression)]
            if any(each and each not in root.fields for each in sides):
                apart = type(terms)(this=exp.Sum(this=terms.this), expression=exp.Sum(this=terms.expression))
                total.replace(exp.paren(apart) if isinstance(total.parent, exp.Binary) else apart)
    for total in own(select, exp.Sum):
        column = field_of(total.this, layout)
        if not column or column in root.fields or _is_per_use(column):
            continue
        if not _is_fixed(column, select, layout):
            raise Doubt("repeated", column.name)
        total.replace(total.this)


def _is_fixed(column: SchemaField, select: exp.Select, layout: TableLayout) -> bool:
    """Whether the column has one value in each group, or in all the rows that are left."""
    fixed = {each.name for each in groups_of(select)}
    equal = [each for each in conditions(select, "where") if isinstance(each, exp.EQ)]
    fixed |= {each.this.name for each in equal if isinstance(each.expression, exp.Literal)}
    known = [relation for relation in layout.relations if any(f.unique and f.name in fixed for f in relation.fields)]
    known += (key.one for key in layout.keys if all(other.name in fixed for _, other in key.pairs))
    return column.name in fixed or any(each.name == column.name for table in known for each in layout.view(table))


def _complete_groups(select: exp.Select, layout: TableLayout) -> None:
    """SQLite lets a column stand outside GROUP BY, and picks any of its values."""
    aggregates = [each for each in own(select, exp.AggFunc) if not isinstance(each.parent, exp.Window)]
    groups = groups_of(select)
    if not aggregates and not groups:
        return
    loose = [item for item in select.expressions if not item.find(exp.AggFunc) and item not in groups]
    extreme = aggregates[0] if len(aggregates) == 1 and aggregates[0].parent is select else None
    if loose and not groups and isinstance(extreme, exp.Min | exp.Max):  # the row that has that value
        measure = extreme.replace(extreme.this)
        select.order_by(exp.Ordered(this=measure.copy(), desc=isinstance(extreme, exp.Max)), append=False, copy=False)
        select.limit(1, copy=False)
        return
    if select.is_star:
        raise Doubt("ungrouped", "*")
    if not groups:
        groups = [item for item in loose if not ((each := field_of(item, layout)) and each.is_quantity)]
        select.group_by(*(each.copy() for each in groups), copy=False)
    for column in own(select, exp.Column):
        enclosing = column.find_ancestor(exp.AggFunc, exp.Where, exp.Group, exp.Select)
        is_key = any(node in groups for node in (column, column.parent, column.find_ancestor(exp.Case)))
        if (enclosing is not select and not isinstance(enclosing and enclosing.parent, exp.Window)) or is_key:
            continue
        if not ((each := field_of(column, layout)) and _is_fixed(each, select, layout)):
            raise Doubt("ungrouped", column.name)
        groups.append(implied := column.copy())
        implied.meta["implied"] = True
        select.group_by(implied, copy=False)


def _show_the_evidence(select: exp.Select, layout: TableLayout) -> None:
    """A figure is shown beside its group, a winner beside its figure, and an identifier beside its name."""
    shown = list(select.expressions)
    if select.is_star:
        # The star is the table's own columns, so what the rows were chosen by may be missing.
        stored = [each for table in tables_of(select, layout) for each in table.fields if not each.factors]
        keys = [name.name for each in stored if (name := _name_for(each, layout))]
        extra = dict.fromkeys([*keys, *(column.name for column in own(select, exp.Column))])
        if stored:
            select.set(
                "expressions",
                [*shown, *(exp.column(n) for n in extra if all(n != each.name for each in (*stored, *shown)))],
            )
        return
    groups = stated_groups(select)
    # A name may stand for the identifier that is grouped by.
    named = [
        each
        for each in groups
        if each in shown or not (key := _name_for(field_of(each, layout), layout)) or exp.column(key.name) not in shown
    ]
    shown = [*(each.copy() for each in named if each not in shown), *shown]
    measures = [each.this for each in select.args["order"].expressions] if select.args.get("order") else []
    if having := select.args.get("having"):
        measures += (each for each in having.find_all(exp.AggFunc) if each.parent_select is select)
    for measure in measures:
        shown += [measure.copy()] * (measure not in shown)
    for item in list(shown):
        if (name := _name_for(field_of(item, layout), layout)) and (column := exp.column(name.name)) not in shown:
            shown.insert(shown.index(item) + 1, column)
            if select.args.get("group"):
                select.group_by(column.copy(), copy=False)
    select.set("expressions", list(dict.fromkeys(shown)))


def _name_for(column: SchemaField | None, layout: TableLayout) -> SchemaField | None:
    masters = (key.one for key in layout.keys if column and [other.name for _, other in key.pairs] == [column.name])
    found = (
        each
        for one in masters
        for each in one.fields
        if re.search(r"(?:name|title|名|名前|名称)$", labels.words(each.heading))
    )
    return next(found, None) if column and labels.names_identifier(column.heading) else None
