"""Mends the slips that a small model makes again and again, where only one thing can have been meant."""

import re

from sqlglot import exp

from teashi.models.guided.tables import intent
from teashi.models.guided.tables.conditions import mend_conditions
from teashi.models.guided.tables.doubts import Doubt
from teashi.models.guided.tables.links import Links
from teashi.models.guided.tables.parsing import COMPARISONS, conditions, field_of, groups_of, own, tables_of
from teashi.models.guided.tables.schema import AMOUNT, PERSON, QUANTITY, TableLayout, singular
from teashi.models.guided.tables.shaping import names
from teashi.text import labels

_MONTHLY = re.compile(r"月別|月ごと|月毎|毎月|月次|\b(?:monthly|(?:per|each|by|which|every) month)\b")
_DAILY = re.compile(r"日(?:別|ごと|毎|次|数)|[何毎のた]日|\b(?:days?|daily|dates?)\b")
_PERCENT = re.compile(r"%|(?<!倍)率|(?<![a-z])(?:pct|percent)")
_ENDS = {
    exp.Min: re.compile(r"最初|初め|最古|\b(?:first|earliest)\b"),
    exp.Max: re.compile(r"最後|最終|最新|直近|\b(?:last|latest|recent(?:ly)?)\b"),
}


def mend(select: exp.Select, links: Links, layout: TableLayout) -> exp.Select:
    if group := select.args.get("group"):
        group.set("expressions", list(dict.fromkeys(group.expressions)))
    mend_conditions(select, links, layout)
    for ratio in own(select, exp.Div):
        _mend_share(ratio, select, layout)
    _group_by_month(select, links, layout)
    _go_by_days(select, links, layout)
    _drop_false_zeros(select)
    _keep_to_groups(select, links, layout)
    _scale_percentages(select, layout)
    _take_the_end_asked_for(select, links, layout)
    _rank_totals(select, links, layout)
    _count_what_is_named(select, links, layout)
    _complete_listing(select, links, layout)
    return _counted(select) if intent.asks_only_how_many(links) else select


def _mend_share(ratio: exp.Expr, select: exp.Select, layout: TableLayout) -> None:
    part, whole = ratio.this.find(exp.Sum, exp.Count), ratio.expression.unnest()
    if part is None or ratio.this.find(exp.Sub, exp.Add):
        return
    is_percentage = any(each.name in ("100", "100.0") for each in (ratio.parent or ratio).find_all(exp.Literal))
    is_upside_down = isinstance(whole, exp.Sum | exp.Count) and isinstance(whole.this, exp.Case)
    if is_percentage and is_upside_down and not part.find(exp.Case):
        part, whole = part.replace(whole.copy()), whole.replace(part.copy())
    if isinstance(case := part.this, exp.Case) and is_percentage and isinstance(whole, exp.Sum | exp.Count):
        # The part's own condition in WHERE as well would make it all of the whole.
        kept = [each for each in conditions(select, "where") if each != case.args["ifs"][0].this]
        select.set("where", exp.Where(this=exp.and_(*kept)) if kept else None)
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


def _group_by_month(select: exp.Select, links: Links, layout: TableLayout) -> None:
    """A figure for each month is not one for each day, nor one for all the Januaries together."""
    groups = groups_of(select)
    if _MONTHLY.search(links.text):
        days = [each.copy() for each in groups if (column := field_of(each, layout)) and column.is_calendar]
        _coarsen(select, days, "%Y-%m")
    formats = [each for each in own(select, exp.TimeToStr) if not each.find_ancestor(exp.Predicate)]
    if all(each.text("format") == "%m" for each in formats):
        for each in formats:
            each.set("format", exp.Literal.string("%Y-%m"))


def _go_by_days(select: exp.Select, links: Links, layout: TableLayout) -> None:
    """The busiest day is not the busiest moment, and nine o'clock on the day that something is due is not late."""
    kinds = {node: each.kind for node in own(select, exp.Column) if (each := field_of(node, layout))}
    keys = [*groups_of(select), *(each for found in own(select, exp.Distinct) for each in found.expressions)]
    moments = [each.copy() for each in keys if kinds.get(each) == "datetime"] if _DAILY.search(links.text) else []
    _coarsen(select, moments, "%Y-%m-%d")
    for test in own(select, *COMPARISONS):
        if {kinds.get(test.this), kinds.get(test.expression)} == {"date", "datetime"}:
            for side in (test.this, test.expression):
                side.replace(exp.TimeToStr(this=side.copy(), format=exp.Literal.string("%Y-%m-%d")))


def _coarsen(select: exp.Select, keys: list[exp.Expr], form: str) -> None:
    """Cuts these dates down to `form` wherever they are shown, grouped, sorted or told apart."""
    for node in own(select, exp.Column):
        if node in keys and isinstance(node.parent, exp.Select | exp.Group | exp.Ordered | exp.Distinct):
            node.replace(exp.TimeToStr(this=node.copy(), format=exp.Literal.string(form)))


def _drop_false_zeros(select: exp.Select) -> None:
    """The rows that a CASE passes over are no zeros of an average, unless it is a rate."""
    for case in own(select, exp.Case):
        is_of_column = case.args["ifs"][0].args["true"].find(exp.Column)
        if is_of_column and isinstance(case.parent, exp.Avg | exp.Min | exp.Median) and case.text("default") == "0":
            case.set("default", None)


def _keep_to_groups(select: exp.Select, links: Links, layout: TableLayout) -> None:
    """The model writes a group's total as a window, and adds a column of the rows to the groups that pass a test."""
    groups = groups_of(select)
    for window in own(select, exp.Window) if groups else ():
        if window.args.get("partition_by") == groups and not window.this.this.find(exp.AggFunc):
            window.replace(window.this)
    texts = [each for table in tables_of(select, layout) for each in table.fields if each.kind == "text"]
    is_by_row = any(each.unique and exp.column(each.name) in groups for each in texts)
    if groups and select.args.get("having") and not is_by_row:
        stray = set(texts) - {each for found in links.columns.values() for each in found}
        kept = [item for item in select.expressions if item in groups or field_of(item, layout) not in stray]
        select.set("expressions", kept or select.expressions)


def _scale_percentages(select: exp.Select, layout: TableLayout) -> None:
    """A fee of 10 in a column of percentages is a tenth. Smaller numbers may be fractions or multipliers."""
    if any(each.name in ("100", "100.0", "0.01") for each in select.find_all(exp.Literal)):
        return
    for node in own(select, exp.Column):
        column = field_of(node, layout)
        is_percent = column and column.is_quantity and _PERCENT.search(labels.fold(column.heading))
        if column and is_percent and (column.high or 0) > 2 and node.find_ancestor(exp.Mul):
            node.replace(exp.paren(exp.Div(this=node.copy(), expression=exp.Literal.number(100))))


def _take_the_end_asked_for(select: exp.Select, links: Links, layout: TableLayout) -> None:
    dates = [each for each in own(select, exp.Min, exp.Max) if (f := field_of(each.this, layout)) and f.is_calendar]
    meant = [kind for kind, words in _ENDS.items() if words.search(links.rest)]
    if len(dates) == len(meant) == 1:
        dates[0].replace(meant[0](this=dates[0].this))
    shown = field_of(select.expressions[0], layout) if len(select.expressions) == len(meant) == 1 else None
    if (
        shown
        and shown.is_calendar
        and not select.find(exp.AggFunc, exp.Group, exp.Order, exp.Limit)
        and not links.numbers
    ):
        select.set("expressions", [meant[0](this=select.expressions[0])])


def _rank_totals(select: exp.Select, links: Links, layout: TableLayout) -> None:
    """The top three customers are not the customers of the three largest orders."""
    tables, order = tables_of(select, layout), select.args.get("order")
    if not (links.top and order and len(tables) == 1) or select.find(exp.AggFunc):
        return
    measure = order.expressions[0].this
    figures = [each for column in measure.find_all(exp.Column) if (each := field_of(column, layout))]
    summable = [each for each in figures if each.is_named(AMOUNT) or each.is_named(QUANTITY)]
    keys = [item for item in select.expressions if item != measure]
    if not (summable and len(keys) == 1 and (key := field_of(keys[0], layout)) and key.kind == "text"):
        return
    rows = layout.owner(summable[0])
    is_named = any(key in found for found in links.columns.values())
    is_of_master = key not in rows.fields and not names(links.text, rows)
    if is_of_master or (is_named and key in rows.fields and not key.unique):
        total = exp.Sum(this=measure.copy())
        select.set("expressions", [keys[0], total])
        select.set("group", exp.Group(expressions=[keys[0].copy()]))
        order.expressions[0].set("this", total.copy())


def _count_what_is_named(select: exp.Select, links: Links, layout: TableLayout) -> None:
    """Asked how many customers, the model counts their orders."""
    tables, noun = tables_of(select, layout), re.search(r"\bhow many (?:different |distinct )?(\w+s)\b", links.text)
    if len(tables) != 1 or select.args.get("having") or "延べ" in links.text:
        return
    repeating = [each for each in tables[0].fields if not (each.unique or each.is_quantity or each.is_calendar)]
    # The rows in which "complaint" is not empty are themselves the complaints.
    filled = {test.this.name for test in own(select, exp.Is)}
    repeating = [each for each in repeating if each.name not in filled or labels.names_identifier(each.heading)]
    if noun and singular(noun[1]) not in labels.words(tables[0].title).replace("ies", "y"):
        found = [
            each
            for each in repeating
            if re.fullmatch(rf"{singular(noun[1])}(?: (?:id|name))?", labels.words(each.name))
        ]
    elif re.search("何[人名社]", links.rest) and not PERSON.search(tables[0].title):
        found = [each for each in repeating if PERSON.search(each.heading)]
    else:
        return
    grouped = groups_of(select)
    if len(found) == 1 and (column := exp.column(found[0].name)) not in grouped:
        for count in (each for each in own(select, exp.Count) if each.this.is_star and each.parent is select):
            count.set("this", exp.Distinct(expressions=[column.copy()]))


def _complete_listing(select: exp.Select, links: Links, layout: TableLayout) -> None:
    """A list of rows has all their columns unless some were asked for, and a list of names has each name once."""
    fields, tables = [field_of(item, layout) for item in select.expressions], tables_of(select, layout)
    if select.find(exp.AggFunc, exp.Group, exp.Distinct, exp.Limit) or len(tables) != 1 or not all(fields):
        return
    named = [each for found in links.columns.values() for each in found]
    identity = next((each for each in tables[0].fields if each.unique), None) if tables[0] in layout.masters else None
    is_vague = all(each.is_listed and not each.unique and each not in named for each in filter(None, fields))
    if identity and is_vague and any(each.args.get("query") for each in select.find_all(exp.In)):
        # Which cars were never serviced is not answered by their makes.
        select.set("expressions", [exp.column(identity.name), *select.expressions])
    elif fields[2:] and not any(each in named and each.is_quantity for each in filter(None, fields)):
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
