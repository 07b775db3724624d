"""Checks that a statement computes the kind of thing that was asked: an average, a share, a figure for each group.

The model reads the question. These few words only catch its slips, so one that is missing here costs no answer.
"""

import re
from collections.abc import Iterator

from sqlglot import exp

from teashi.models.guided.tables.doubts import Doubt
from teashi.models.guided.tables.links import EACH, MOST, Links
from teashi.models.guided.tables.parsing import field_of, own, tables_of
from teashi.models.guided.tables.schema import AMOUNT, COST, SchemaField, TableLayout, singular
from teashi.models.guided.tables.shaping import stated_groups
from teashi.text import labels

# Words, what the model is told to use, and the nodes of which one must then occur.
_OPERATIONS: list[tuple[str, str, tuple[type[exp.Expr], ...]]] = [
    (r"平均|\b(?:averag\w+|avg)\b", "AVG", (exp.Avg, exp.Div)),
    (r"(?<!一)番目|\b(?:second|third)[ -](?:\w+est|most|best)\b", "LIMIT 1 and OFFSET", (exp.Offset,)),
    (r"中央値|\bmedian\b", "MEDIAN", (exp.Median,)),
    (
        r"割合|比率|構成比|何(?:%|パーセント|割)|\b(?:percent(?:age)?|proportion|ratio)\b",
        "a division",
        (exp.Div, exp.Avg),
    ),
    (MOST, "ORDER BY and LIMIT", (exp.Order, exp.Max, exp.Min)),
]
_WHICH = re.compile(r"誰|だれ|どれ(?![くぐだ])|どこ|いつ|\b(?:which|who)\b|^(?:when|where)\b")
_ROWS = re.compile(
    r"一覧|リスト|明細|見せ|表示|抽出|並べ|順|どの|どんな|\b(?:list|show|any|all|every|find|display|sort\w*|what are)\b"
)
_HOW_MANY = re.compile(r"何[件人名回社]|[件人回]数|\b(?:how many|(?:^|the |total )number of)\b")
_IN_ALL = re.compile(r"合計|累計|総額|合わせて|トータル|\b(?:total|in all|altogether|combined|overall)\b")
_GROUP_WORD = re.compile(r"([一-鿿ァ-ヺーa-z]{2,}?)(?:別|ごと|毎)|\b(?:each|per|which) ([a-z]{3,})")
_COUNTERS = "個台本冊枚点杯"
_PIECES = re.compile(rf"何[{_COUNTERS}]|[{_COUNTERS}]数|数が[出売]|売れ|\b(?:units|pieces|sold|sell\w*)\b")
_NUMBER_SOLD = re.compile(rf"数量|[{_COUNTERS}売]数$|\b(?:qty|quantity|units)\b")
_OCCASIONS = re.compile(r"件|回|人|種類|\b(?:orders?|times|often|transactions|sales|customers|different)\b")
_TIMES = re.compile(
    r"×|(?<=[a-z] )(?<!many )(?:x|times)(?= (?:the )?(?:price|rate|qty|quantity|hours))|(?<=price )(?:x|times)\b"
)
_MONEY = re.compile(r"売り?上げ?(?![一-鿿]?数)|\b(?:revenue|turnover|spen[dt])\b")
_PROFIT = re.compile(r"粗利|利益|儲け|もうけ|\b(?:profit|margin)s?\b")
_GAIN = re.compile(r"引|差|利幅|\b(?:ma[kd]e|minus|less|net|gross|markup|difference)\b")


def asks_only_how_many(links: Links) -> bool:
    is_asked = re.search(r"何[人名社]|いくつ|^how many\b", links.rest)
    return bool(is_asked) and not (EACH.search(links.rest) or re.search(r"\b(?:per|by|which)\b|誰|どの", links.rest))


def intent_doubts(tree: exp.Query, links: Links, layout: TableLayout) -> Iterator[Doubt]:
    words = links.rest  # a heading such as 平均点 asks for nothing
    headings = " ".join(labels.words(each.heading) for each in layout.fields)
    used = [each for column in tree.find_all(exp.Column) if (each := field_of(column, layout))]
    for pattern, advice, kinds in _OPERATIONS:
        if (match := re.search(pattern, words)) and match[0] not in headings and not tree.find(*kinds):
            yield Doubt("unused", match[0], advice)
    is_crossed = any(group.expressions[1:] for group in tree.find_all(exp.Group))  # 店×月
    times = _TIMES.search(links.text)
    if times and not (is_crossed or tree.find(exp.Mul) or any(each.factors for each in used)):
        yield Doubt("unused", times[0], "a multiplication")
    if links.has_alternatives and not tree.find(exp.Or, exp.Union, exp.In):
        yield Doubt("unused", "or", "OR")
    if (profit := _PROFIT.search(words)) and not tree.find(exp.Sub) and not _PROFIT.search(headings):
        yield Doubt("unused", profit[0], "a subtraction")
    bought = [
        each for total in layout.fields if total.factors and total.is_named(COST) for each in (total, total.factors[0])
    ]
    costs = [each for each in used if each in bought]
    if costs and not any(pattern.search(links.text) for pattern in (_PROFIT, _GAIN, COST)):
        yield Doubt("dismissed", costs[0].name, faint=True)
    amounts = [each for each in layout.fields if each.is_named(AMOUNT)]
    if (money := _MONEY.search(words)) and len(amounts) == 1 and not (tree.is_star or any(f.is_quantity for f in used)):
        yield Doubt("unused", money[0], f"SUM({amounts[0].name})")
    yield from _piece_doubts(tree, links, layout)
    if not isinstance(tree, exp.Select):
        return
    if tree.args.get("group"):
        yield from _group_doubts(tree, links, layout)
        return
    if (
        (total := _IN_ALL.search(words))
        and any(link.op for link in links.numbers)
        and not (tree.find(exp.AggFunc) or _shows_rows(tree, layout))
    ):
        yield Doubt("unused", total[0], "GROUP BY and HAVING SUM")
    if own(tree, exp.AggFunc):
        match = EACH.search(words) or (None if tree.find(exp.Div, exp.Avg) else re.search(r"\bper\b", words))
        if match and not tree.expressions[1:]:
            yield Doubt("unused", match[0], "GROUP BY")
        extremes = [field_of(each.this, layout) for each in own(tree, exp.Max, exp.Min)]
        if (match := _WHICH.search(words)) and any(each and each.is_quantity for each in extremes):
            yield Doubt("unused", match[0], "ORDER BY and LIMIT")
    elif not (tree.args.get("limit") or _is_lookup(tree, layout) or _ROWS.search(words) or _WHICH.search(words)):
        # Asked for a figure, a small model often lists the rows that it is made of.
        shown = [each for item in tree.expressions if (each := field_of(item, layout)) and each.is_quantity]
        is_compared = any(each.is_quantity for each in used if each not in shown) or any(n.op for n in links.numbers)
        if match := _HOW_MANY.search(words):
            yield Doubt("unused", match[0], "COUNT or SUM", faint=bool(shown) or is_compared)
        elif (shown or money) and not is_compared and not tree.find(exp.Subquery):
            yield Doubt("rows", faint=True)


def _piece_doubts(tree: exp.Query, links: Links, layout: TableLayout) -> Iterator[Doubt]:
    """Asked how many bottles, the model counts the sales. A column of 本数 is no answer to 何枚."""
    counts_rows = any(each.this.is_star for each in tree.find_all(exp.Count)) and not tree.find(exp.Sum, exp.Avg)
    if not (counts_rows and (pieces := _PIECES.search(links.rest))) or _OCCASIONS.search(links.text):
        return
    counters = set(pieces[0]) & set(_COUNTERS)
    others = set(_COUNTERS) - counters - {"個"} if counters else set()
    counts = [each for each in layout.fields if each.is_named(_NUMBER_SOLD) and not others & set(each.heading[-2:])]
    counted = [table for select in tree.find_all(exp.Select) for table in tables_of(select, layout)]
    counts = [each for each in counts if layout.owner(each) in counted] or counts
    if len(counts) == 1:
        yield Doubt("unused", pieces[0], f"SUM({counts[0].name})")


def _group_doubts(select: exp.Select, links: Links, layout: TableLayout) -> Iterator[Doubt]:
    """What is named with "each" or 別 is among the columns of the result, if any column has such a name."""
    rows = [each for table in tables_of(select, layout)[:1] for each in table.fields if _names_a_row(each, layout)]
    if any(each.this.is_star for each in own(select, exp.Count)):
        for group in stated_groups(select):
            if (
                (column := field_of(group, layout))
                and column in rows
                and column.kind == "text"
                and (not select.args.get("having") or layout.owner(column) in layout.masters)
            ):
                yield Doubt("single rows", group.name)
    for distinct in own(select, exp.Distinct):
        if distinct.expressions and distinct.expressions[0] in stated_groups(select):
            yield Doubt("single rows", distinct.expressions[0].sql())
    shown = {column.name for column in own(select, exp.Column) if not column.find_ancestor(exp.Where)}
    for match in _GROUP_WORD.finditer(links.text):
        word = singular(match[1] or match[2])
        named = [
            each
            for each in layout.fields
            if not each.is_quantity and not each.is_calendar and word in labels.words(each.name)
        ]
        named += (
            each for table in layout.relations if word == singular(labels.words(table.title)) for each in table.fields
        )
        if named and not any(each.name in shown for each in named) and not select.find(exp.Div, exp.Avg, exp.TimeToStr):
            yield Doubt("unused", word, f"GROUP BY {named[0].name}")


def _names_a_row(column: SchemaField, layout: TableLayout) -> bool:
    """A database seldom declares that the names in a master table are all different."""
    table = layout.owner(column)
    is_name = labels.words(column.heading) in ("name", f"{singular(labels.words(table.title))} name")
    return column.unique or (is_name and table in layout.masters)


def _shows_rows(select: exp.Select, layout: TableLayout) -> bool:
    """Whether the result tells the rows of its table apart, and not only whom or what they refer to."""
    own_fields = [each for table in tables_of(select, layout) for each in table.fields]
    shown = {item.name for item in select.expressions}
    return select.is_star or any(each.name in shown and each.unique and not each.is_quantity for each in own_fields)


def _is_lookup(tree: exp.Query, layout: TableLayout) -> bool:
    """Whether it picks one row by a column that has a different value in each."""
    conditions = [each for each in tree.find_all(exp.EQ, exp.In) if not each.find(exp.Subquery)]
    table = tree.find(exp.Table)
    relation = layout.relation(table.name) if table else None
    fields = relation.fields if relation else []
    # A database lists the labels of a column only where they are few.
    unique = {f.name for f in fields if (f.unique and not f.is_quantity) or (f.kind == "text" and not f.values)}
    return not tree.find(exp.AggFunc) and any(each.this.name in unique for each in conditions)
