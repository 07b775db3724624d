"""Checks a statement against its question: all that was mentioned is used, and all that is used was mentioned."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from decimal import Decimal

from sqlglot import exp

from teashi.models.guided.tables import stance
from teashi.models.guided.tables.bounds import bounds, readings
from teashi.models.guided.tables.doubts import Doubt
from teashi.models.guided.tables.figures import column_doubts
from teashi.models.guided.tables.intent import intent_doubts
from teashi.models.guided.tables.links import Links, NumberLink, PeriodLink
from teashi.models.guided.tables.parsing import COMPARISONS, field_of
from teashi.models.guided.tables.schema import TableLayout, literal
from teashi.text import labels

_OPPOSITES = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "=": "!=", "!=": "="}
_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_HOUR = re.compile(r"(\d\d):00(?::00)?")
_DENIAL = re.compile(r"(?:し|され|っ|い)てい?ない|(?:\bnot|n't)(?: yet| been)? \w+ed\b")
_KANA = re.compile(r"[一-鿿][ぁ-ゖ]{2}")
_IMPLIED = {r"半|倍|\b(?:half|double)\b": ("2", "0.5"), r"\ba week\b": ("7",)}
"""Numbers that are mentioned without a numeral."""
_UNITS = (7, 12, 24, 60, 100, 365, 1000, 3600)
"""Factors that convert a unit or make a percentage, which no question spells out."""


def check(tree: exp.Query, links: Links, earlier: list[Links], layout: TableLayout, *, is_sure: bool = False) -> None:
    """`earlier` are the questions before, whose conditions a follow-up may keep. `is_sure` overrules faint doubts."""
    said = [links, *earlier]
    for doubt in (
        *_values(tree, links, said, layout),
        *_periods(tree, links, said, layout),
        *_numbers(tree, links, said, layout),
        *column_doubts(tree, links, layout),
        *intent_doubts(tree, links, layout),
    ):
        if not (is_sure and doubt.is_faint):
            raise doubt


def _compared(tree: exp.Query) -> Iterator[tuple[exp.Expr, str, exp.Literal]]:
    """Each literal in a condition, with what it is compared to and how."""
    for node in tree.find_all(exp.Literal):
        predicate = node.parent.parent if isinstance(node.parent, exp.Neg) else node.parent
        if predicate is None or not isinstance(predicate, (*COMPARISONS, exp.In, exp.Between, exp.Like)):
            continue
        op = COMPARISONS.get(type(predicate), "=")
        if isinstance(predicate, exp.Between):
            op = ">=" if predicate.args["low"].find(exp.Literal) is node else "<="
        is_denied = isinstance(predicate.find_ancestor(exp.Not, exp.Select), exp.Not)
        yield predicate.this, _OPPOSITES[op] if is_denied else op, node
        if _is_subtracted(predicate):  # "not in 2026" and "none in 2026" may both be written so
            yield predicate.this, op if is_denied else _OPPOSITES[op], node


def _is_subtracted(node: exp.Expr) -> bool:
    """Whether it stands in the subquery of NOT IN, or after EXCEPT."""
    select = node.parent_select
    is_second = select and isinstance(select.parent, exp.Except) and select.arg_key == "expression"
    return bool(select and (is_second or select.find_ancestor(exp.Not)))


def _values(tree: exp.Query, links: Links, said: list[Links], layout: TableLayout) -> Iterator[Doubt]:
    used = [
        (column, op, node)
        for subject, op, node in _compared(tree)
        if (column := field_of(subject, layout)) and column.kind == "text"
    ]
    written = {column.name for column in tree.find_all(exp.Column)}
    headings = " ".join(labels.words(each.heading) for each in layout.fields if each.name in written)
    for link in links.values:
        names = {each.name for each in link.fields}
        ops = {op for _, op, node in used if node.name == link.value or _is_like(node, link.value)}
        # "Not cancelled" may be written as the other values of its column.
        others = {node.name for column, op, node in used if column.name in names and op == "="}
        if link.negated and others == set(link.fields[0].values) - {link.value}:
            continue
        # A result for each value of a column needs no condition when the question names them all.
        named = {each.value for each in links.values if each.fields == link.fields and not each.negated}
        is_whole = link.fields[0].yes or named == set(link.fields[0].values)
        is_shown = is_whole and names & written
        if (link.certain and not ops and not is_shown) or (ops and link.negated and "!=" not in ops):
            condition = f"{link.fields[0].name} {'!' * link.negated}= {literal(link.value)}"
            # The word may be about a column that is used: セメント is a material, and is in セメント量 too.
            yield Doubt("unused", link.words, condition, faint=not link.negated and link.words in headings)
    for link in links.open_ended:
        column, listed = link.fields[0], {node.name for each, _, node in used if each in link.fields}
        is_all = not listed and len(column.values) == 2
        if not (is_all or (link.value in listed and (listed - {link.value} or tree.find(exp.Or)))):
            yield Doubt("unused", link.words, f"{column.name} IN ({literal(link.value)}, ...)")
    # What is left out may be named in other words than the table's. Then some condition must stand for it.
    unsaid = [(column, node.name) for column, _, node in used if all(link.value != node.name for link in links.values)]
    is_unsaid = any(len({*column.values} - {name for _, name in unsaid}) <= 1 for column, _ in unsaid)
    is_left_out = is_unsaid or links.dismissed or _negates(links) or tree.find(exp.Not, exp.NEQ, exp.Sub, exp.Is)
    if (left_out := stance.LEFT_OUT.search(links.rest)) and not is_left_out:
        yield Doubt("left out", left_out[0], faint=True)
    # The model may take a word of the question for a value, as キャンセル for 取消.
    has_other_words = any(each.unexplained or _KANA.search(each.rest) for each in said)
    for column, _, node in used:
        is_linked = any(link.value == node.name for each in said for link in (*each.values, *each.open_ended))
        if (
            is_linked
            or _HOUR.fullmatch(node.name)
            or any(labels.fold(node.name.strip("%")) in each.text for each in said)
        ):
            continue
        is_named = any(column in link.fields and link.certain for link in links.values)
        is_sole = isinstance(node.parent, exp.EQ) and not tree.find(exp.Case)
        # "Not finished" is all the other values, and not the one that sounds most like it.
        is_denied = tree.find(exp.Not, exp.NEQ, exp.In, exp.Is, exp.Except)
        if is_sole and _DENIAL.search(links.rest) and column.values[2:] and not is_denied:
            yield Doubt("denied", column.name, faint=True)
        is_guess = node.name in column.values and has_other_words and not labels.names_identifier(column.heading)
        if not is_guess or (is_named and is_sole and not _negates(links)):
            yield Doubt("unasked", literal(node.name), column.name)


def _negates(links: Links) -> bool:
    return any(link.negated for link in links.values)


def _is_like(node: exp.Literal, value: str) -> bool:
    return isinstance(node.parent, exp.Like) and node.name.strip("%") in value


def _bounds(link: PeriodLink) -> set[tuple[str, date]]:
    after = link.last + timedelta(1)
    return {
        "=": {(">=", link.first), ("<", after)},
        "!=": {("<", link.first), (">=", after)},
        "<": {("<", link.first)},
        "<=": {("<", after)},
        ">": {(">=", after)},
        ">=": {(">=", link.first)},
    }[link.op]


def _periods(tree: exp.Query, links: Links, said: list[Links], layout: TableLayout) -> Iterator[Doubt]:
    compared = list(_compared(tree))
    used = {
        (op, date.fromisoformat(node.name)): column.name
        for subject, op, node in compared
        if (column := field_of(subject.find(exp.Column) or subject, layout))
        and column.is_calendar
        and _DAY.fullmatch(node.name)
    }
    plain = {node.name.lstrip("0") for subject, _, node in compared if subject.find(exp.Column)}
    edges = {(op, day) for link in links.periods for op, day in _bounds(link)}
    calendar = [each for each in layout.fields if each.name in used.values()]
    has_weekday = any(each.text("format") == "%w" for each in tree.find_all(exp.TimeToStr))
    if not has_weekday and any(day not in links.asides for day in links.weekdays):
        yield Doubt("weekday")
    for link in links.periods:
        # Two months in a row may be one range, and a year or a month may have a column of its own.
        open_ends = {(op, day) for op, day in _bounds(link) - used.keys() if (_OPPOSITES[op], day) not in edges}
        if all(
            isinstance(each.high, date) and each.high.isoformat()[:10] <= link.last.isoformat() for each in calendar
        ):
            open_ends = {(op, day) for op, day in open_ends if op != "<" or link.op != "="}  # no row is later
        days = (link.last - link.first).days + 1
        part = link.first.month if 28 <= days <= 31 else link.first.year if days in (365, 366) else None
        if open_ends and str(part) not in plain and link not in links.asides:
            yield Doubt("unused", link.words, link.hint)
    mentioned = {day for each in said for link in each.periods for day in (link.first, link.last + timedelta(1))}
    years = {int(value) for each in said for link in each.numbers for value in link.values}
    mentioned |= {day for op, day in used if (_OPPOSITES[op], day) in used and links.periods}  # between two compared
    for bound in sorted(used):
        day = bound[1]
        if day not in mentioned and not (day.timetuple()[1:3] == (1, 1) and years & {day.year, day.year - 1}):
            yield Doubt("unasked", literal(day.isoformat()), used[bound])


def _numbers(tree: exp.Query, links: Links, said: list[Links], layout: TableLayout) -> Iterator[Doubt]:
    written = [(abs(Decimal(node.name)), node) for node in tree.find_all(exp.Literal) if node.is_number]
    written += ((Decimal(hour[1]), node) for _, _, node in _compared(tree) if (hour := _HOUR.fullmatch(node.name)))
    compared: dict[int, list[tuple[exp.Expr, str]]] = {}
    for tested, how, bound in _compared(tree):
        compared.setdefault(id(bound), []).append((tested, how))
    texts = " ".join(node.name for node in tree.find_all(exp.Literal) if node.is_string)
    for link in (each for each in links.numbers if each not in links.asides):
        uses = [(value, *use) for value, node in written for use in compared.get(id(node), ())]
        nodes = [node for value, node in written if value in readings(link)]
        if link.op:  # "over 30% of the price" compares with a product
            fits = any(_is_same_bound(op, value, link, subject, layout) for value, subject, op in uses) or any(
                isinstance(node.parent, exp.Mul) and node.find_ancestor(exp.Predicate) for node in nodes
            )
        else:
            fits = bool(nodes) or not link.certain or any(v in bounds(link, subject, layout) for v, subject, _ in uses)
            fits = fits or _is_about_columns(link, tree, layout)
        if not fits and not tree.find(exp.Offset) and not (f"{link.values[0]:f}" in texts and not link.op):
            yield Doubt("unused", link.words, f"{link.op} {link.values[0]:f}".strip())
    for item in tree.selects:
        factors = [each.name for each in item.find_all(exp.Literal) if isinstance(each.parent, exp.Mul)]
        if factors.count("100") + factors.count("100.0") > 1 and not item.find(exp.Sub, exp.Add):
            yield Doubt("no part")
    known = {value for each in said for link in each.numbers for value in readings(link)}
    known |= {
        Decimal(value)
        for words in _IMPLIED
        for value in _IMPLIED[words]
        if any(re.search(words, each.text) for each in said)
    }
    known |= {
        Decimal(part)
        for each in said
        for link in each.periods
        for part in (*link.first.timetuple()[:3], link.last.month)
    }
    for value, node in written:
        subject, op = compared[id(node)][0] if id(node) in compared else (None, "")
        column = subject and field_of(subject, layout)
        is_year = any(link.first.year == value for link in links.periods)
        if (
            column
            and is_year
            and isinstance(column.high, int | Decimal)
            and not 1000 < column.low <= column.high < 3000
        ):
            yield Doubt("mismatch", column.name, node.name)
        is_bound = subject and any(
            value in bounds(link, subject, layout) or _is_same_bound(op, value, link, subject, layout)
            for each in said
            for link in each.numbers
        )
        is_factor = isinstance(node.parent, exp.Mul | exp.Div) and value in _UNITS
        if not (
            value in (0, 1)
            or value in known
            or is_bound
            or is_factor
            or isinstance(node.parent, exp.Round | exp.If | exp.Offset)
        ):
            about = (subject or node.parent or node).find(exp.Column)
            written_as = node.sql() if subject is None else f"{subject.sql()} {op} {node.sql()}"
            yield Doubt("unasked", written_as, about.name if about else "COUNT" if subject else "LIMIT")


def _is_about_columns(link: NumberLink, tree: exp.Query, layout: TableLayout) -> bool:
    """The 3 of "the total of the 3 rounds" counts columns, and that of "round 3" is in a heading."""
    used = {each for column in tree.find_all(exp.Column) if (each := field_of(column, layout)) and each.is_quantity}
    digits = {found for each in used for found in re.findall(r"\d+", labels.fold(each.heading))}
    return str(link.values[0]) in digits or (link.values[0] == len(used) > 2 and not tree.find(exp.Mul))


def _is_same_bound(op: str, value: Decimal, link: NumberLink, subject: exp.Expr, layout: TableLayout) -> bool:
    """Of whole numbers, `< 40` is `<= 39`."""
    step = {("<", "<="): -1, (">", ">="): 1, ("<=", "<"): 1, (">=", ">"): -1}.get((op, link.op))
    meant = bounds(link, subject, layout)
    return (op == link.op and value in meant) or bool(step and value + step in meant)
