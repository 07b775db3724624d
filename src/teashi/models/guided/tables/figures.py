"""Checks that a statement's figures come from the columns that the question names, in units that agree."""

import re
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal

from sqlglot import exp

from teashi.answer.cells.units import NO_UNIT, split_heading, unit_named
from teashi.models.guided.tables.doubts import Doubt
from teashi.models.guided.tables.links import Links
from teashi.models.guided.tables.parsing import field_of, own, tables_of
from teashi.models.guided.tables.schema import QUANTITY, SchemaField, TableLayout, singular
from teashi.text import labels

_HOURS = re.compile(r"何時間|何分|時間数|\b(?:hours|hrs|minutes|mins)\b")
_UNIT_COLUMN = re.compile(r"(?P<money>(?:currency|ccy|通貨) ?(?:code|コード)?)|unit|uom|単位")
_PER_PIECE = re.compile(r"\bper (?:unit|item|piece)\b|^unit |^単位|[個本台枚](?:あたり|当たり)")


def column_doubts(tree: exp.Query, links: Links, layout: TableLayout) -> Iterator[Doubt]:
    yield from _named(tree, links, layout)
    yield from _arithmetic(tree, links, layout)
    yield from _mixed_units(tree, layout)
    yield from _absences(tree, layout)
    yield from _limits(tree, layout)
    yield from _tables(tree, links, layout)
    for part in tree.find_all(exp.TimeToStr):
        if part.text("format") == "%H" and (column := field_of(part.this, layout)) and column.kind == "date":
            yield Doubt("no time", column.heading)
    # DATEDIFF counts midnights, so 24 times it is no number of hours.
    if tree.find(exp.DateDiff) and (_HOURS.search(links.text) or any(each.seconds for each in links.numbers)):
        for days in tree.find_all(exp.DateDiff):
            if (column := field_of(days.this, layout)) and column.kind == "datetime":
                yield Doubt("only days")


def _named(tree: exp.Query, links: Links, layout: TableLayout) -> Iterator[Doubt]:
    columns = list(tree.find_all(exp.Column))
    used = {column.name for column in columns}
    used |= {factor.name for each in layout.fields if each.name in used for factor in each.factors}
    if not (isinstance(tree, exp.Select) and tree.is_star):
        for words, fields in links.columns.items():
            if all(each.is_quantity and not each.factors and each.name not in used for each in fields):
                yield Doubt("unused", words, fields[0].name, faint=True)
        for words, term in links.terms.items():
            if term.name not in used:
                yield Doubt("unused", words, " and ".join(_term_names(links, layout)), faint=True)
    # "Orders without discount" may still be picked by that column.
    computed = {column.name for column in columns if not column.find_ancestor(exp.Predicate)}
    for dismissed in links.dismissed.values():
        if dismissed.name in computed:
            yield Doubt("dismissed", dismissed.name)


def _arithmetic(tree: exp.Query, links: Links, layout: TableLayout) -> Iterator[Doubt]:
    for node in tree.find_all(exp.Add, exp.Sub):
        ends = [each for side in (node.this, node.expression) if (each := field_of(side, layout))]
        if len({_unit(each) for each in ends} - {""}) > 1:  # 単価(円) less 返品(kg)
            yield Doubt("units", ends[0].name, ends[1].name)
    if any(isinstance(each.this, exp.Add | exp.Sub | exp.Mul) for each in tree.find_all(exp.Count)):
        yield Doubt("counted")  # COUNT(adults + children) is the number of bookings
    # A price, or any other figure for one piece, is added up only as its product with the number of pieces.
    counts = [each for each in layout.fields if each.is_named(QUANTITY)]
    rates = {each: counts[0] for each in layout.fields if len(counts) == 1 and each.is_named(_PER_PIECE)}
    rates |= {each.factors[0]: each.factors[-1] for each in layout.fields if each.factors}
    named = {each for fields in links.columns.values() for each in fields}
    for total in tree.find_all(exp.Sum, exp.Avg):
        if not total.find(exp.Column, exp.Star) and total.this.name != "1":
            yield Doubt("unanswerable")
        # Each row's rate, added up, is no rate.
        is_rate = isinstance(total.this.unnest(), exp.Div) and total.this.unnest().expression.find(exp.Column)
        if is_rate and isinstance(total, exp.Sum) and isinstance(total.parent, exp.Mul):
            yield Doubt("rates")
        summed = {each for column in total.find_all(exp.Column) if (each := field_of(column, layout))}
        if (
            isinstance(total, exp.Sum)
            and len(summed) == 1
            and not summed & named
            and (count := rates.get(summed.pop()))
        ):
            yield Doubt("unused", count.heading, count.name)


def _mixed_units(tree: exp.Query, layout: TableLayout) -> Iterator[Doubt]:
    """Dollars are not added to yen, nor grams to kilograms, where a column says which each row is in."""
    for total in tree.find_all(exp.Sum, exp.Avg, exp.Median):
        summed = [each for column in total.find_all(exp.Column) if (each := field_of(column, layout))]
        figures, select = [each for each in summed if each.is_quantity], total.parent_select
        # Two columns may be an amount and its exchange rate.
        if len(figures) != 1 or not select or split_heading(labels.fold(figures[0].heading))[1] != NO_UNIT:
            continue
        used = {column.name for column in own(select, exp.Column)}
        is_count = figures[0].is_named(QUANTITY)
        for each in layout.owner(figures[0]).fields:
            if not (heading := _UNIT_COLUMN.fullmatch(labels.words(each.heading))) or each.name in used:
                continue
            units = {unit_named(labels.fold(value)) for value in each.values}
            kinds = Counter(unit.kind for unit in units if unit.kind not in ("", "count"))
            is_mixed = each.values[1:] and not is_count if heading["money"] else is_count and kinds.total() > len(kinds)
            if is_mixed:
                yield Doubt("mixed units", figures[0].name, each.name)


def _absences(tree: exp.Query, layout: TableLayout) -> Iterator[Doubt]:
    """What has no rows in a table is not found there as an empty cell, or as a group of none."""
    for test in tree.find_all(exp.Is):
        if (column := field_of(test.this, layout)) and column.unique and not isinstance(test.parent, exp.Not):
            yield Doubt("never empty")
    for equal in tree.find_all(exp.EQ):
        if equal.sql() == "COUNT(*) = 0":
            yield Doubt("never empty")


def _tables(tree: exp.Query, links: Links, layout: TableLayout) -> Iterator[Doubt]:
    """ "Students who have a pet" cannot be found among the students alone."""
    roots = [each for select in tree.find_all(exp.Select) for each in tables_of(select, layout)]
    reached = {each for root in roots for each in layout.paths(root)}
    said = " ".join(labels.words(each.heading) for root in roots for each in layout.view(root))
    for table in layout.relations:
        name = singular(labels.words(table.title))
        is_named = re.search(rf"(?<![a-z]){re.escape(name)}(?:e?s)?(?![a-z])", links.rest)
        if is_named and table not in reached and name not in said and set(roots) <= layout.masters:
            yield Doubt("unused", name, f"FROM {table.name}", faint=True)


def _limits(tree: exp.Query, layout: TableLayout) -> Iterator[Doubt]:
    for test in tree.find_all(exp.GT, exp.GTE, exp.LT, exp.LTE, exp.Between):
        column, select = field_of(test.this, layout), test.parent_select
        bound = test.expression or test.args["low"]
        if not (column and select and isinstance(bound, exp.Literal)):
            continue
        # As text, '9:00' is after '18:00'.
        if column.kind == "text" and any(re.match(r"\d:\d\d", each) for each in (*column.values, bound.name)):
            yield Doubt("mismatch", column.name, bound.sql())
        # A limit that is beyond every row was most likely meant for the totals of the groups.
        is_lower = isinstance(test, exp.GT | exp.GTE) and bound.is_number and isinstance(column.high, int | Decimal)
        is_grouped = select.args.get("group") and not own(select, exp.AggFunc)
        if is_lower and is_grouped and (Decimal(bound.name), isinstance(test, exp.GT)) > (column.high, False):
            yield Doubt("beyond", column.name)


def _term_names(links: Links, layout: TableLayout) -> list[str]:
    """Beside a sum of money, "labour" is the hours' price and not the hours."""
    terms = list(links.terms.values())
    products = {factor: each for each in reversed(layout.fields) for factor in each.factors[1:] if terms[1:]}
    return [products.get(each, each).name for each in terms]


def _unit(column: SchemaField) -> str:
    """円 of 原価(外注込・円)."""
    return re.split("[・,] ?", labels.fold(column.heading).partition("(")[2])[-1]
