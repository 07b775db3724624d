"""Reads the model's statement into one plain form: real names, no aliases, and dates as half-open ranges."""

import re
from datetime import date, timedelta

import sqlglot
from sqlglot import exp
from sqlglot.errors import SqlglotError

from teashi.models.guided.tables.doubts import Doubt
from teashi.models.guided.tables.grammar import UNANSWERABLE
from teashi.models.guided.tables.schema import SAMPLES, Relation, SchemaField, TableLayout, literal, same_name
from teashi.text import labels

COMPARISONS: dict[type[exp.Expr], str] = {
    exp.EQ: "=",
    exp.NEQ: "!=",
    exp.LT: "<",
    exp.LTE: "<=",
    exp.GT: ">",
    exp.GTE: ">=",
}
_FORMATS = {exp.Year: "%Y", exp.Month: "%m"}
_PERIOD_FORMATS = ("%Y", "%Y-%m", "%Y-%m-%d")
# What the grammar can write, for servers that enforce none.
_KNOWN = (
    *(*COMPARISONS, exp.And, exp.Or, exp.Not, exp.In, exp.Between, exp.Like, exp.Is, exp.Case, exp.If),
    *(exp.Select, exp.Union, exp.Intersect, exp.Except, exp.Subquery, exp.From, exp.Join, exp.Table, exp.Distinct),
    *(exp.Where, exp.Group, exp.Having, exp.Order, exp.Ordered, exp.Limit, exp.Offset, exp.Window, exp.Star, exp.Paren),
    *(exp.Column, exp.Identifier, exp.Literal, exp.Boolean, exp.Null, exp.Add, exp.Sub, exp.Mul, exp.Div, exp.Neg),
    *(
        exp.Count,
        exp.Sum,
        exp.Avg,
        exp.Min,
        exp.Max,
        exp.Median,
        exp.Round,
        exp.Abs,
        exp.TimeToStr,
        exp.DateDiff,
        exp.Var,
    ),
)


def parse(reply: str, layout: TableLayout) -> exp.Query:
    text = re.sub(r"(?m)^\s*(?:--|```).*", "", reply.rpartition("</think>")[2]).strip()
    text = re.sub(r"^SELECT(?! )", "SELECT ", text)
    if text.startswith(UNANSWERABLE):
        raise Doubt("unanswerable")
    try:
        tree = sqlglot.parse(re.sub(r"\n\n.*", "", text, flags=re.DOTALL), read="sqlite")[0]
    except (SqlglotError, RecursionError):
        raise Doubt("unreadable") from None
    if not isinstance(tree, exp.Select | exp.SetOperation):
        raise Doubt("unreadable")
    for node in reversed(list(tree.walk())):
        node.comments = None
        if (plain := _respelled(node)) is not node:
            node.replace(plain)
    for select in list(tree.find_all(exp.Select)):
        _expand_aliases(select, layout)
    _resolve_names(tree, layout)
    for predicate in list(tree.find_all(*COMPARISONS, exp.Between, exp.In, exp.Like)):
        _resolve_literals(predicate, layout)
    if not all(isinstance(node, _KNOWN) for node in tree.walk()):
        raise Doubt("unreadable")
    return tree


def own(select: exp.Select, *kinds: type[exp.Expr]) -> list[exp.Expr]:
    """The nodes of these kinds in `select`, less those of its subqueries."""
    return [node for node in select.find_all(*kinds, bfs=False) if node.parent_select is select]


def tables_of(select: exp.Select, layout: TableLayout) -> list[Relation]:
    named = (layout.relation(table.name) for table in own(select, exp.Table))
    return [each for each in named if each]


def groups_of(select: exp.Select) -> list[exp.Expr]:
    return list(select.args["group"].expressions) if select.args.get("group") else []


def conditions(select: exp.Select, clause: str) -> list[exp.Expr]:
    """Those of WHERE or HAVING that must all hold. A range of dates, which is in brackets, counts as one."""
    if not (found := select.args.get(clause)):
        return []
    return list(found.this.flatten(unnest=False)) if isinstance(found.this, exp.And) else [found.this]


def field_of(node: exp.Expr, layout: TableLayout) -> SchemaField | None:
    """Of the two ends of a key, which share a name, the one in the table that is selected from."""
    found = [each for each in layout.fields if isinstance(node, exp.Column) and each.name == node.name]
    if found[1:] and node.parent_select:
        tables = tables_of(node.parent_select, layout)
        found.sort(key=lambda each: layout.owner(each) not in tables)
    return found[0] if found else None


def _respelled(node: exp.Expr) -> exp.Expr:
    """SQLite's ways, which the model knows best, in the terms that all dialects share."""
    if isinstance(node, exp.Date) and isinstance(
        node.parent, exp.Select | exp.Alias | exp.Group | exp.Distinct | exp.Ordered
    ):
        return exp.TimeToStr(this=node.this, format=exp.Literal.string("%Y-%m-%d"))
    if isinstance(node, exp.TsOrDsToTimestamp | exp.TsOrDsToDate | exp.Date | exp.Cast | exp.Nullif):
        inner: exp.Expr = node.this
        return inner
    if isinstance(node, exp.Year | exp.Month):
        return exp.TimeToStr(this=node.this, format=exp.Literal.string(_FORMATS[type(node)]))
    if isinstance(node, exp.EQ | exp.NEQ) and node.expression.sql() == "''":  # an empty cell is read as NULL
        is_empty = exp.Is(this=node.this, expression=exp.Null())
        return is_empty if isinstance(node, exp.EQ) else exp.Not(this=is_empty)
    if isinstance(node, exp.Div):
        return exp.Div(this=node.this, expression=node.expression)
    if isinstance(node, exp.DateDiff) and not node.unit:
        return exp.DateDiff(this=node.this, expression=node.expression, unit=exp.var("DAY"))
    if isinstance(node, exp.Like) and node.args.get("negate"):
        return exp.Not(this=exp.Like(this=node.this, expression=node.expression))
    if isinstance(node, exp.Sub):
        ends = [each for each in (node.this, node.expression) if isinstance(each, exp.Anonymous) and each.expressions]
        if [each.name.lower() for each in ends] == ["julianday"] * 2:
            return exp.DateDiff(this=ends[0].expressions[0], expression=ends[1].expressions[0], unit=exp.var("DAY"))
    return node


def _expand_aliases(select: exp.Select, layout: TableLayout) -> None:
    """Code names the result's columns, since the model's name for one may claim what it does not compute."""
    aliases = {item.alias.casefold(): item.this for item in select.expressions if isinstance(item, exp.Alias)}
    select.set("expressions", [item.unalias() for item in select.expressions])
    for clause in filter(None, map(select.args.get, ("group", "having", "order"))):
        for node in list(clause.find_all(exp.Column, exp.Literal)):
            if isinstance(node, exp.Literal) and node.is_int and isinstance(node.parent, exp.Group | exp.Ordered):
                if not 0 < int(node.name) <= len(select.expressions) or select.is_star:
                    raise Doubt("unreadable")
                node.replace(select.expressions[int(node.name) - 1].copy())
            elif (meant := aliases.get(node.name.casefold())) and isinstance(node, exp.Column):
                if node.find_ancestor(exp.AggFunc) and field_of(node, layout):
                    continue
                is_operand = isinstance(meant, exp.Binary) and isinstance(node.parent, exp.Mul | exp.Div | exp.Sub)
                node.replace(exp.paren(meant) if is_operand else meant.copy())


def _resolve_names(tree: exp.Query, layout: TableLayout) -> None:
    tables: dict[str, Relation] = {}
    for table in tree.find_all(exp.Table):
        if (relation := layout.relation(table.name)) is None:
            raise Doubt("no column", table.name)
        tables[table.alias_or_name.casefold()] = relation
        table.replace(exp.table_(relation.name))
    for alias in list(tree.find_all(exp.TableAlias)):
        alias.pop()
    for column in list(tree.find_all(exp.Column)):
        if column.is_star:
            column.replace(exp.Star())
            continue
        owners = [tables[column.table.casefold()]] if column.table.casefold() in tables else []
        owners = owners or (tables_of(column.parent_select, layout) if column.parent_select else [])
        headed = {each.name for owner in owners for each in owner.fields if same_name(column.name, each.heading)}
        named = {each.name for each in layout.fields if same_name(column.name, each.name)}
        found = (headed or named) if column.table else (named or headed)
        if len(found) != 1:
            raise Doubt("no column", column.name)
        column.replace(exp.column(found.pop()))
    for difference in list(tree.find_all(exp.Sub)):
        ends = [field_of(each, layout) for each in (difference.this, difference.expression)]
        if all(each and each.is_calendar for each in ends):
            difference.replace(
                exp.DateDiff(this=difference.this, expression=difference.expression, unit=exp.var("DAY"))
            )


def _resolve_literals(predicate: exp.Expr, layout: TableLayout) -> None:
    subject = predicate.this
    given = [each for each in predicate.iter_expressions() if each is not subject]
    if not given or not all(isinstance(each, exp.Literal) for each in given):
        return
    if isinstance(subject, exp.TimeToStr):
        if subject.text("format") not in _PERIOD_FORMATS:
            for each in given:
                if not each.name.isdigit():  # such as 'Saturday', which no row would match
                    raise Doubt("mismatch", subject.sql(), literal(each.name))
                each.replace(exp.Literal.string(each.name.zfill(1 if subject.text("format") == "%w" else 2)))
            return
        subject = subject.this
    column = field_of(subject.this if isinstance(subject, exp.Min | exp.Max) else subject, layout)
    if column and column.is_calendar:
        periods = [_period(each.name.rstrip("%-"), column) for each in given]
        ranged = _within(predicate, subject, periods)
        predicate.replace(exp.paren(ranged) if isinstance(ranged, exp.Connector) else ranged)
    elif column and column.kind == "text":
        for each in given if isinstance(predicate, exp.EQ | exp.NEQ | exp.In) else ():
            each.replace(exp.Literal.string(_label(each.name, column, layout)))
    elif not (column and column.kind == "boolean") and not isinstance(predicate, exp.Like):
        for each in given:
            if not re.fullmatch(r"-?\d+(?:\.\d+)?", each.name):
                raise Doubt("mismatch", subject.sql(), literal(each.name))
            each.replace(exp.Literal.number(each.name))


def _label(written: str, column: SchemaField, layout: TableLayout) -> str:
    """The value as the column spells it. A condition that no row can meet would give a confident zero."""
    known = [value for each in layout.fields if each.name == column.name for value in each.values]
    if written in known:
        return written
    alike = {value for value in known if labels.fold(value).replace(" ", "") == labels.fold(written).replace(" ", "")}
    if not alike and known[SAMPLES:]:  # the model was not shown them, so it writes Smith for John Smith
        alike = {value for value in known if value.endswith(f" {written.title()}") and value[:3] not in ("No ", "Not")}
    if len(alike) == 1:
        return alike.pop()
    if column.is_listed:
        raise Doubt("no value", column.name, literal(written))
    return written


def _period(written: str, column: SchemaField) -> tuple[date, date]:
    """The first day of a year, month or day, and the first day after it."""
    match = re.fullmatch(r"(\d{4})(?:-(\d\d?)(?:-(\d\d?))?)?", written)
    try:
        if match:
            first = date(*(int(part or 1) for part in match.groups()))
            after = first + timedelta(1 if match[3] else 31 if match[2] else 366)
            return first, after if match[3] else after.replace(day=1)
    except (ValueError, OverflowError):
        pass
    raise Doubt("mismatch", column.name, literal(written))


def _within(predicate: exp.Expr, subject: exp.Expr, periods: list[tuple[date, date]]) -> exp.Expr:
    """`= '2026-03'` is all of March, and `<= '2026-03-05'` takes in every time of that day."""

    def since(day: date) -> exp.Expr:
        return exp.GTE(this=subject.copy(), expression=exp.Literal.string(day))

    def before(day: date) -> exp.Expr:
        return exp.LT(this=subject.copy(), expression=exp.Literal.string(day))

    first, after = periods[0][0], periods[-1][1]
    match COMPARISONS.get(type(predicate)):
        case "<" | "<=" as op:
            return before(first if op == "<" else after)
        case ">" | ">=" as op:
            return since(after if op == ">" else first)
        case "!=":
            return exp.or_(before(first), since(after))
    spans = periods if isinstance(predicate, exp.In) else [(first, after)]
    return exp.or_(*(exp.and_(since(start), before(end)) for start, end in spans))
