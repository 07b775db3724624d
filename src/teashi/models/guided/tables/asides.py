"""Finds the mentions that a statement need not use, because they stand in a remark beside the question."""

import re
from collections.abc import Iterator
from datetime import date

from teashi.models.guided import wording
from teashi.models.guided.tables.links import WORD, Links, NumberLink, PeriodLink
from teashi.models.guided.tables.schema import TableLayout

_CLAUSE = re.compile(r".+?(?:[。!?]|\.(?!\d)|(?:ので|んで|けど|から)、|, so | - |$)")
_REQUEST = re.compile(
    r"\?$|[何誰]|いく[らつ]|[をは]$|教え|出[しせ]|見[せた]|[知ほ欲].?[たし]い|ください|ちょうだい|願|頼|集計|合計|一覧"
    r"|\b(?:how|wh(?:at|ich|o)|show|give|tell|list|need|want|please|total|count|only|just)\b"
)


def in_asides(
    links: Links, weekdays: list[tuple[int, str]], layout: TableLayout
) -> Iterator[NumberLink | PeriodLink | str]:
    """The model is still told of them. A limit, or a month that the data has, is never taken for small talk."""
    clauses = list(_CLAUSE.finditer(links.text))
    remarks = [range(*each.span()) for each in clauses if clauses[1:] and _is_remark(each, links)]
    ends = [str(each.high)[:10] for each in layout.fields if isinstance(each.high, date)]
    found: list[tuple[int, NumberLink | PeriodLink | str]] = [*weekdays]
    found += ((each.start, each) for each in links.numbers if not each.op and each is not links.top)
    found += (
        (each.start, each)
        for each in links.periods
        if (each.first == each.last and not re.search(r"\d", each.words)) or (ends and str(each.first) > max(ends))
    )
    return (each for start, each in found if any(start in remark for remark in remarks))


def _is_remark(clause: re.Match[str], links: Links) -> bool:
    """It asks nothing, names nothing in the tables, and says more than "today's takings"."""
    start, end = clause.span()
    is_about_data = any(start <= each.start < end for each in links.values) or any(
        name in clause[0] for name in links.columns
    )
    words = [word for word in WORD.findall(links.rest, start, end) if word not in wording.VAGUE]
    return not (_REQUEST.search(clause[0]) or is_about_data) and len(words) + clause[0].endswith("、") > 1
