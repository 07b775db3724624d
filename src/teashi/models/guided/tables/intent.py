"""Checks that a statement computes the kind of thing that was asked: an average, a share, a figure for each group.

These words only ever refuse a statement. None of them builds one, so a word that is missing here costs no answer.
"""

import re
from collections.abc import Iterator

from sqlglot import exp

from teashi.models.guided.tables.doubts import Doubt
from teashi.models.guided.tables.linking import Links
from teashi.models.guided.tables.parsing import field_of, own
from teashi.models.guided.tables.schema import AMOUNT, Layout

# Words, what the model is told to use, and the nodes of which one must then occur.
_OPERATIONS: list[tuple[str, str, tuple[type[exp.Expr], ...]]] = [
    (r"平均|\b(?:average|avg)\b", "AVG", (exp.Avg, exp.Div)),
    (r"中央値|\bmedian\b", "MEDIAN", (exp.Median,)),
    (
        r"割合|比率|構成比|何(?:%|パーセント|割)|\b(?:percent(?:age)?|proportion|ratio)\b",
        "a division",
        (exp.Div, exp.Avg),
    ),
    (r"一番|いちばん|最も|もっとも|(?<!at )\b(?:most|fewest)\b", "ORDER BY and LIMIT", (exp.Order, exp.Max, exp.Min)),
]
_EACH = re.compile(r"(?<![特区個性種差])別(?![の途々])|ごと|それぞれ|\b(?:each|respectively)\b")
_WHICH = re.compile(r"誰|だれ|どれ(?![くぐだ])|どこ|いつ|\b(?:which|who)\b|^(?:when|where)\b")
_ROWS = re.compile(
    r"一覧|リスト|明細|見せ|表示|抽出|並べ|順|どの|どんな|\b(?:list|show|any|all|every|find|display|sort\w*|what are)\b"
)
_HOW_MANY = re.compile(r"何[件人名回社]|[件人回]数|\b(?:how many|number of)\b")
_MONEY = re.compile(r"売り?上げ?(?![一-鿿]?数)|\b(?:revenue|turnover|spen[dt])\b")


def intent_doubts(tree: exp.Query, links: Links, layout: Layout) -> Iterator[Doubt]:
    words = links.rest  # a heading such as 平均点 asks for nothing
    used = [each for column in tree.find_all(exp.Column) if (each := field_of(column, layout))]
    for pattern, advice, kinds in _OPERATIONS:
        if (match := re.search(pattern, words)) and not tree.find(*kinds) and not _is_lookup(tree, layout):
            yield Doubt("unused", match[0], advice)
    if links.has_alternatives and not tree.find(exp.Or, exp.Union):
        yield Doubt("unused", "or", "OR")
    amounts = [each for each in layout.fields if each.is_named(AMOUNT)]
    if (money := _MONEY.search(words)) and len(amounts) == 1 and not (tree.is_star or any(f.is_quantity for f in used)):
        yield Doubt("unused", money[0], f"SUM({amounts[0].name})")
    if not isinstance(tree, exp.Select) or tree.args.get("group"):
        return
    if own(tree, exp.AggFunc):
        if (match := _EACH.search(words)) and not tree.expressions[1:]:
            yield Doubt("unused", match[0], "GROUP BY")
        if (match := _WHICH.search(words)) and own(tree, exp.Max, exp.Min):
            yield Doubt("unused", match[0], "ORDER BY and LIMIT")
    elif not (tree.args.get("limit") or _is_lookup(tree, layout) or _ROWS.search(words) or _WHICH.search(words)):
        # Asked for a figure, a small model often lists the rows that it is made of.
        shown = [each for item in tree.expressions if (each := field_of(item, layout)) and each.is_quantity]
        is_compared = any(each.is_quantity for each in used if each not in shown) or any(n.op for n in links.numbers)
        if match := _HOW_MANY.search(words):
            yield Doubt("unused", match[0], "COUNT or SUM")
        elif (shown or money) and not is_compared and not tree.find(exp.Subquery):
            yield Doubt("rows")


def _is_lookup(tree: exp.Query, layout: Layout) -> bool:
    """Whether it picks one row by a column that has a different value in each."""
    conditions = [each for each in tree.find_all(exp.EQ, exp.In) if not each.find(exp.Subquery)]
    table = tree.find(exp.Table)
    relation = layout.relation(table.name) if table else None
    unique = {each.name for each in relation.fields if each.unique and not each.is_quantity} if relation else set()
    return not tree.find(exp.AggFunc) and any(each.this.name in unique for each in conditions)
