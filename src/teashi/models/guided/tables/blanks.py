"""Makes a statement treat empty cells as a person does, where SQL would silently drop their rows."""

from typing import Literal, TypeAlias

from sqlglot import exp

from teashi.models.guided.tables.links import Links
from teashi.models.guided.tables.parsing import COMPARISONS, field_of, tables_of
from teashi.models.guided.tables.schema import SchemaField, TableLayout

Treatment: TypeAlias = tuple[Literal["blank kept", "blank dropped", "blank zero"], SchemaField]


def allow_for_blanks(tree: exp.Query, links: Links, layout: TableLayout) -> list[Treatment]:
    """Changes `tree`, and returns what the answer should say about it."""
    uses = [(node, column) for node in tree.find_all(exp.Column) if (column := field_of(node, layout))]
    subjects = {column for node, column in uses if not _exclusion(node)}.union(*links.columns.values())
    named = {each.name for each in tree.find_all(exp.Literal)}
    found: list[Treatment] = []
    for node, column in uses:
        if column.factors or (has_blanks := _has_blanks(node, column, layout)) is False:
            continue
        if column.kind == "text" and (test := _exclusion(node)):
            # "Leave out the cancelled" keeps the rows with no status. "Complaints other than noise" are complaints.
            keeps = column not in subjects or (column.is_listed and named.issuperset(column.values))
            if keeps:
                test.replace(exp.paren(exp.or_(test.copy(), node.copy().is_(exp.null()))))
            if has_blanks:
                found.append(("blank kept" if keeps else "blank dropped", column))
        elif column.is_quantity and (term := _term(node)):
            # In a total, no discount is a discount of 0. Elsewhere, as in an average of marks, it may be unknown.
            is_base = isinstance(term.parent, exp.Sub) and term.arg_key == "this"
            if isinstance(term.find_ancestor(exp.Sum, exp.Predicate), exp.Sum) and not is_base:
                node.replace(exp.Coalesce(this=node.copy(), expressions=[exp.Literal.number(0)]))
                found.append(("blank zero", column))
            elif has_blanks and not term.find_ancestor(exp.Case, exp.Or):
                found.append(("blank dropped", column))
    return list(dict.fromkeys(found))


def _has_blanks(node: exp.Column, column: SchemaField, layout: TableLayout) -> bool | None:
    """A master's column is empty, too, for a row that refers to nobody."""
    roots = tables_of(node.parent_select, layout) if node.parent_select else []
    keys = [key for root in roots for key in layout.paths(root).get(layout.owner(column), ())]
    return any(own.has_blanks for key in keys for own, _ in key.pairs) or column.has_blanks


def _exclusion(column: exp.Column) -> exp.Expr | None:
    """The condition in which the column is said not to be some labels."""
    test = column.parent
    if test is None or not all(each is column or each.is_string for each in test.iter_expressions()):
        return None
    if isinstance(test, exp.EQ | exp.In | exp.Like) and isinstance(test.parent, exp.Not):
        return test.parent
    return test if isinstance(test, exp.NEQ) else None


def _term(column: exp.Column) -> exp.Expr | None:
    """The column with its factors, if that is added, subtracted, or compared with another column."""
    node: exp.Expr = column
    while isinstance(node.parent, exp.Mul | exp.Div | exp.Paren):
        node = node.parent
    operation = node.parent
    is_compared = type(operation) in COMPARISONS and operation and isinstance(operation.expression, exp.Column)
    return node if is_compared or isinstance(operation, exp.Add | exp.Sub) else None
