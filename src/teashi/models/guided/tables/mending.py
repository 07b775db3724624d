"""Mends the slips that a small model makes again and again, where only one thing can have been meant."""

import re

from sqlglot import exp

from teashi.models.guided.tables import intent
from teashi.models.guided.tables.doubts import Doubt
from teashi.models.guided.tables.links import Links
from teashi.models.guided.tables.parsing import conditions, field_of, own, tables_of
from teashi.models.guided.tables.schema import TableLayout, singular
from teashi.text import labels

_PERSON = re.compile(r"(?:客|会員|社員|従業員|生徒|学生|者|取引先|得意先)(?:ID|コード|番号|名|名簿|マスタ)?$|氏名")


def mend(select: exp.Select, links: Links, layout: TableLayout) -> exp.Select:
    if group := select.args.get("group"):
        group.set("expressions", list(dict.fromkeys(group.expressions)))
    _filter_rows_first(select)
    if links.has_alternatives and len(both := conditions(select, "where")) == 2 and not select.find(exp.Or, exp.In):
        select.set("where", exp.Where(this=exp.or_(*both)))
    for ratio in own(select, exp.Div):
        _mend_share(ratio, select, layout)
    _keep_years_apart(select)
    _count_what_is_named(select, links, layout)
    _complete_listing(select, links, layout)
    return _counted(select) if intent.asks_only_how_many(links) else select


def _filter_rows_first(select: exp.Select) -> None:
    """HAVING with no aggregate is a condition on rows."""
    found = conditions(select, "having")
    if on_rows := [each for each in found if not each.find(exp.AggFunc)]:
        on_groups = [each for each in found if each not in on_rows]
        select.set("having", exp.Having(this=exp.and_(*on_groups)) if on_groups else None)
        select.where(*on_rows, copy=False)


def _mend_share(ratio: exp.Expr, select: exp.Select, layout: TableLayout) -> None:
    part, whole = ratio.this.find(exp.Sum, exp.Count), ratio.expression.unnest()
    if part is None or ratio.this.find(exp.Sub, exp.Add):
        return
    is_percentage = any(each.name in ("100", "100.0") for each in (ratio.parent or ratio).find_all(exp.Literal))
    if isinstance(case := part.this, exp.Case) and is_percentage and isinstance(whole, exp.Sum | exp.Count):
        # Rows are a share of rows, and an amount of that same amount.
        counted = case.args["ifs"][0].args["true"]
        if counted.name == "1" and isinstance(whole, exp.Sum) and field_of(whole.this, layout):
            whole.replace(exp.Count(this=exp.Star()))
        elif isinstance(counted, exp.Column) and isinstance(part, exp.Sum) and whole.this.is_star:
            whole.replace(exp.Sum(this=counted.copy()))
        return
    # WHERE filters both sides of a division, so a part divided by its whole would always be all of it.
    filters, group = conditions(select, "where"), select.args.get("group")
    is_one_group = not group or all(
        any(f.this == g for f in filters if isinstance(f, exp.EQ)) for g in group.expressions
    )
    if whole == part or (is_one_group and isinstance(whole, exp.Window) and whole.this.this == part):
        if len(filters) != 1 or isinstance(part.this, exp.Distinct) or (group and is_one_group):
            raise Doubt("no part")
        value = exp.Literal.number(1) if isinstance(part, exp.Count) else part.this.copy()
        whole.replace(part.copy())
        part.replace(exp.Sum(this=exp.case().when(filters[0], value).else_(exp.Literal.number(0))))
        select.set("where", None)


def _keep_years_apart(select: exp.Select) -> None:
    """A figure for each month is not one for all the Januaries together."""
    formats = [each for each in own(select, exp.TimeToStr) if not each.find_ancestor(exp.Predicate)]
    if all(each.text("format") == "%m" for each in formats):
        for each in formats:
            each.set("format", exp.Literal.string("%Y-%m"))


def _count_what_is_named(select: exp.Select, links: Links, layout: TableLayout) -> None:
    """Asked how many customers, the model counts their orders."""
    tables, noun = tables_of(select, layout), re.search(r"\bhow many (?:different |distinct )?(\w+)", links.text)
    if len(tables) != 1 or select.args.get("having") or "延べ" in links.text:
        return
    repeating = [each for each in tables[0].fields if not (each.unique or each.is_quantity or each.is_calendar)]
    if noun and singular(noun[1]) not in labels.words(tables[0].title).replace("ies", "y"):
        found = [
            each
            for each in repeating
            if re.fullmatch(rf"{singular(noun[1])}(?: (?:id|name))?", labels.words(each.name))
        ]
    elif re.search("何[人名社]", links.rest) and not _PERSON.search(tables[0].title):
        found = [each for each in repeating if _PERSON.search(each.heading)]
    else:
        return
    grouped = select.args["group"].expressions if select.args.get("group") else []
    if len(found) == 1 and (column := exp.column(found[0].name)) not in grouped:
        for count in (each for each in own(select, exp.Count) if each.this.is_star and each.parent is select):
            count.set("this", exp.Distinct(expressions=[column.copy()]))


def _complete_listing(select: exp.Select, links: Links, layout: TableLayout) -> None:
    """A list of rows has all their columns unless some were asked for, and a list of names has each name once."""
    fields, tables = [field_of(item, layout) for item in select.expressions], tables_of(select, layout)
    if select.find(exp.AggFunc, exp.Group, exp.Distinct, exp.Limit) or len(tables) != 1 or not all(fields):
        return
    named = [each for found in links.columns.values() for each in found]
    if fields[2:] and not any(each in named and each.is_quantity for each in filter(None, fields)):
        select.set(
            "expressions",
            [exp.Star(), *(exp.column(f.name) for f in filter(None, fields) if f not in tables[0].fields)],
        )
    elif all(each.kind == "text" and not (each.unique and each in tables[0].fields) for each in filter(None, fields)):
        is_known = all(each.is_listed or each not in tables[0].fields for each in filter(None, fields))
        select.set("distinct", exp.Distinct() if is_known and not select.args.get("order") else None)


def _counted(select: exp.Select) -> exp.Select:
    """Asked how many, the model lists them."""
    if select.args.get("limit"):
        return select
    if select.args.get("having"):
        select.set("order", None)
        return exp.select(exp.Count(this=exp.Star())).from_(select.subquery())
    if select.args.get("distinct") and not select.expressions[1:] and isinstance(select.expressions[0], exp.Column):
        select.set("expressions", [exp.Count(this=exp.Distinct(expressions=select.expressions))])
        select.set("distinct", None)
        select.set("order", None)
    return select
