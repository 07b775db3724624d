"""Links words of a question to real values, numbers and dates: 取り消し to 取消, 1万円 to 10000, 3月 to 2026-03."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal
from difflib import SequenceMatcher

from teashi.answer.cells.units import NO_UNIT, unit_around, unit_named
from teashi.answer.mentions import BLANK, blank
from teashi.models.guided import wording
from teashi.models.guided.tables.asides import in_asides
from teashi.models.guided.tables.links import WORD, Links, NumberLink, PeriodLink, ValueLink
from teashi.models.guided.tables.schema import AMOUNT, SchemaField, TableLayout
from teashi.models.guided.tables.stance import is_dismissed, is_included, is_negated
from teashi.text import labels

_FEW = 3
_LISTING = re.compile(r"[、,と・やか/]?|も|,? (?:(?:and|n?or) )?")
_NEGATIVE = re.compile(r"[未非不]|un|non|not ")
_ABSENT = re.compile(r"[がのは]?(?:[ぁ-ゖ一-鿿]{1,3}[てで]い?)?[な無][いくし]")
"""After the heading of a column of yes and no: 領収書がない, 警報器がついてない."""
_ENDING = re.compile(r"(?:l?ations?|als?|l?ings?|l?ed|ies|e?s|[ye])$")
_OR_AFTER, _OR_BEFORE = (
    re.compile(r" or [a-z]{3}|[かや][一-鿿ァ-ーa-z]"),
    re.compile(r"(?:[a-z] or |[一-鿿ァ-ーa-z][かや])\Z"),
)
_ANY_FIGURE = (
    "cost",
    "amount",
    "total",
    "value",
    "number",
    "count",
    "unit",
    "rate",
    "month",
    "year",
    "day",
    "金額",
    "list",
)
_DAY_NAMES = ("sun", "mon", "tues", "wednes", "thurs", "fri", "satur")
_WEEKDAYS = {r"土日|週末|\bweekends?\b": "06", r"平日|\bon weekdays\b": "12345"}
_WEEKDAYS |= {rf"{'日月火水木金土'[at]}曜日?|\b{name}days?\b": str(at) for at, name in enumerate(_DAY_NAMES)}
_FORMULA = re.compile(r"[×÷*+]|引い|掛け|足し|\b(?:x|times|plus|minus|incl(?:uding)?|net of)\b")
_FIRST_DAY = re.compile(r"\b(\d\d?)(?:st|nd|rd|th)? ?(?:to|and|[-–]) ?\Z")  # of "1 to 15 April"
_PLACES = re.compile(r"小数点?(?:以下)?第?\d[位桁](?:まで)?|\w+ (?:decimal|dp\b)")
_UNIT = r"\s*(?:[一-鿿ァ-ー%℃つ]|[a-z]){0,6}?"
_COMPARISONS = [
    (op, re.compile(rf"(?<![a-z])(?:{before}) ?[$¥€£]?\Z"), re.compile(rf"{_UNIT}(?:{after})"))
    for op, before, after in [
        (
            ">=",
            "at least|no less than|since(?: the (?:start|beginning) of)?|>=",
            r"以上|以降|以後|\+| (?:or|and) (?:more|above|higher|over|older|later|longer|up)\b(?! than| \W?\d)| onward",
        ),
        (
            "<=",
            "at most|no more than|up to|until|<=",
            r"以下|以内|以前|まで| or (?:less|fewer|below|lower|under|earlier)(?! than| \W?\d)",
        ),
        (
            ">",
            "over|above|exceed(?:s|ed|ing)?|after|(?:more|greater|higher|longer) than|>",
            "[をが]?(?:[超越]|上回)|よりも?[後多大長高重]",
        ),
        (
            "<",
            "under|below|before|(?:less|fewer|lower|shorter) than|<",
            "未満|を?下回|を切|よりも?[前少小短安低軽]|に(?:満た|届か)[なず]",
        ),
    ]
]
_RANGE = re.compile(r"[一-鿿ァ-ー%]{0,3}(?:から|[~〜])| ?[-–] ?| (?:to|through) [$¥€£]?")


def link(question: str, layout: TableLayout, today: date, dated: Sequence[SchemaField] = ()) -> Links:
    """Each pass blanks the words that it has explained, so that none is read twice.

    `dated` are the columns that a month without a year is looked for in. By default they are all those of dates.
    """
    links = Links(text := labels.fold(question), rest=text)
    _link_names(links, layout)
    weekdays = _link_weekdays(links, layout)
    _link_periods(links, dated or [each for each in layout.fields if each.is_calendar], today)
    _link_numbers(links, layout)
    _link_parts_of_headings(links, layout)
    _link_parts_of_values(links, layout)
    _take_stances(links)
    links.asides += in_asides(links, weekdays, layout)
    return links


def _link_names(links: Links, layout: TableLayout) -> None:
    """Longest first, so that 東京都 is not taken for 京都."""
    letters = set(links.text)
    known: dict[tuple[str, str | None], list[SchemaField]] = {}
    for column in layout.fields:
        for form in {labels.fold(column.heading), labels.words(column.heading)} - {""}:
            known.setdefault((form, None), []).append(column)
        for value in () if column.yes else column.values:  # なし and "no" are seldom about this column
            for form in set(_forms(value)):
                if letters.issuperset(form[:-1]):
                    known.setdefault((form, value), []).append(column)
    names = wording.stems(" ".join([*(r.title for r in layout.relations), *(c.heading for c in layout.fields)]))
    for form, label in sorted(known, key=lambda key: (-len(key[0]), key[1] is not None, key[0])):
        for match in _occurrences(form, links.rest):
            holders = known[form, label]
            if label is None:
                if holders[0].is_quantity and is_dismissed(links.text, *match.span()) | is_negated(
                    links.text, *match.span()
                ):
                    links.dismissed[form] = holders[0]
                else:
                    links.columns[form] = holders
                if yes := holders[0].yes:  # "billable hours"
                    links.values.append(ValueLink(match.start(), match[0], yes, tuple(holders), certain=True))
            elif any(form == each.subject for each in layout.masters) and not is_negated(links.text, *match.span()):
                continue  # 会員 is more likely the people of 会員名簿 than a value of some other table
            elif not AMOUNT.fullmatch(form) or re.search(r"\b(?:in|the|from) \Z", links.text[: match.start()]):
                # A department may be called Sales, but "sales by month" is about money.
                # One kanji with kana after it may be any adjective or verb: 高い順.
                is_stem = len(form) == 1 and re.match("[いきくさん]", links.text[match.end() :])
                certain = not (is_stem or wording.stems(form) <= names)
                links.values.append(ValueLink(match.start(), match[0], label, tuple(holders), certain))
            links.rest = blank(links.rest, [match.span()])


def _take_stances(links: Links) -> None:
    """One "except" or "including" covers a list of one column's values: "except A and B", AとB以外."""
    lists: list[list[ValueLink]] = []
    for each in sorted(links.values, key=lambda each: each.start):
        last = lists[-1][-1] if lists else None
        is_next = last and (last.start == each.start or _LISTING.fullmatch(links.text, last.end, each.start))
        if last and is_next and last.fields == each.fields:
            lists[-1].append(each)
        else:
            lists.append([each])
    links.values, is_alone = [], len(lists) == 1
    for listed in lists:
        span = listed[0].start, listed[-1].end
        negated = is_negated(links.rest, *span) or bool(listed[0].fields[0].yes and _ABSENT.match(links.rest, span[1]))
        for each in listed:
            # A value that two columns hold belongs to the one that the question names.
            holders = tuple(sorted(each.fields, key=lambda column: labels.words(column.heading) not in links.columns))
            is_too = not negated and is_included(links.rest, *span)
            is_open = not negated and _is_open_ended(links, *span)
            kept = links.included if is_too else links.open_ended if is_open and is_alone else links.values
            kept.append(replace(each, fields=holders, negated=negated))


def _is_open_ended(links: Links, start: int, end: int) -> bool:
    is_joined = _OR_AFTER.match(links.rest, end) or _OR_BEFORE.search(links.rest, 0, start)
    return bool(is_joined) and not any(0 < number.start - end < 20 for number in links.numbers)


def _link_weekdays(links: Links, layout: TableLayout) -> list[tuple[int, str]]:
    """Each day, with where it is named."""
    found: list[tuple[int, str]] = []
    for pattern, days in _WEEKDAYS.items() if any(each.is_calendar for each in layout.fields) else ():
        spans = [match.span() for match in re.finditer(pattern, links.rest)]
        found += ((start, day) for start, _ in spans[:1] for day in days)
        links.rest = blank(links.rest, spans)
    links.weekdays += (day for _, day in found)
    return found


def _link_periods(links: Links, calendar: Sequence[SchemaField], today: date) -> None:
    if not calendar:
        return
    titled = links.rest.title()  # month names are read in their capitalised form only
    newest = max((date(*c.high.timetuple()[:3]) for c in calendar if isinstance(c.high, date)), default=today)
    spans = wording.periods(titled, today, newest.year)
    if spans and spans[0].first > newest:
        spans = wording.periods(titled, today, newest.year - 1)  # a month without a year is the latest in the data
    spans = [
        span for span, before in zip(spans, [None, *spans], strict=False) if not before or span.start >= before.end
    ]
    links.rest = blank(links.rest, [(span.start, span.end) for span in spans])
    while spans:
        start, end, first, last = spans.pop(0)
        if first == last and (day := _FIRST_DAY.search(links.rest, 0, start)) and 0 < int(day[1]) < first.day:
            start, first = day.start(), first.replace(day=int(day[1]))
            links.rest = blank(links.rest, [day.span()])
        if spans and spans[0].start - end < 6 and first <= spans[0].first <= spans[0].last <= last:  # 2026年の1〜3月
            continue
        if spans and _is_range(links.text, start, end, spans[0].start):
            _, end, _, last = spans.pop(0)
            if first > last:  # "March to May 2019"
                first = date(last.year - (first.month > last.month), first.month, 1) + timedelta(first.day - 1)
            op = ""
        else:
            is_start = re.match(r"から(?!の[一-鿿]*[月年])| on\b", links.text[end:])
            op = ">=" if is_start else _comparison(links.text, start, end)
        op = "<=" if first == last and links.text.endswith(" by ", 0, start) else op
        op = op or ("!=" if is_negated(links.text, start, end) else "=")
        links.periods.append(PeriodLink(start, links.text[start:end], first, last, op))


def _link_numbers(links: Links, layout: TableLayout) -> None:
    links.rest = blank(links.rest, [match.span() for match in _PLACES.finditer(links.rest)])
    found = wording.amounts(links.rest)
    found = sorted([*found, *(wording.Amount(*m.span(), (Decimal(2),)) for m in re.finditer(r"\btwice\b", links.rest))])
    ops = [_comparison(links.text, amount.start, amount.end) for amount in found]
    for index, (start, end, values, percent, seconds) in enumerate(found):
        words = links.text[start:end]
        if found[index + 1 :] and _is_range(links.text, start, end, found[index + 1].start):
            ops[index : index + 2] = ">=", "<="
        if (re.match("歳?代", links.text[end:]) or words.endswith("0s")) and values[0] % 10 == 0:  # 30代, "their 30s"
            links.numbers += NumberLink(start, words, values, ">="), NumberLink(start, words, (values[0] + 9,), "<=")
            continue
        if re.match(r" ?pm\b", links.text[end:]) and values[0] < 12:
            values = (values[0] + 12,)
        if percent:
            rates = [column for column in layout.fields if column.is_quantity and column.high is not None]
            is_fraction = any(0 < column.high < 1 for column in rates)
            values = (values[0] / 100, values[0]) if is_fraction else (values[0], values[0] / 100)
        certain = values[0] != 1 or ops[index] not in ("", ">=")
        unit = unit_around(links.text, start, end)[0]
        links.numbers.append(NumberLink(start, words, values, ops[index] * certain, percent, certain, unit, seconds))
        links.rest = blank(links.rest, [(start, end)])


def _link_parts_of_headings(links: Links, layout: TableLayout) -> None:
    """人数 for 受講人数, where only one numeric column has that word."""
    quantities = [each for each in layout.fields if each.is_quantity and not each.factors]
    others = [*(each.title for each in layout.relations), *(f.heading for f in layout.fields if not f.is_quantity)]
    is_formula = _FORMULA.search(links.text)
    for match in WORD.finditer(links.rest):
        word = match[0].removesuffix("s").removesuffix("前")
        found = [each for each in quantities if _is_word_of(word, each) and word not in wording.VAGUE]
        if len(found) != 1 or word in _ANY_FIGURE or unit_named(word) != NO_UNIT:
            continue
        if is_dismissed(links.text, match.start(), match.start() + len(word)):
            links.dismissed[word] = found[0]
        elif is_formula or not any(word in labels.words(name) for name in others):
            links.terms[word] = found[0]


def _link_parts_of_values(links: Links, layout: TableLayout) -> None:
    """ペン for ボールペン or "cancellations" for "cancelled", where that singles out a few values of one column."""
    names = " ".join(labels.words(name) for r in layout.relations for name in (r.title, *(c.heading for c in r.fields)))
    known = [(column, value, labels.fold(value)) for column in layout.fields for value in column.values]
    for match in list(WORD.finditer(links.rest))[:40]:
        word = match[0]
        # "Warranty repairs" may be those with a yes under "Under Warranty".
        flags = [each for each in layout.fields if word.isascii() and word[3:] and _is_word_of(word, each) and each.yes]
        if len(flags) == 1 and (yes := flags[0].yes):
            links.values.append(ValueLink(match.start(), word, yes, tuple(flags), certain=False))
        is_in_compound = not word.isascii() and links.rest[match.end() : match.end() + 1] == BLANK
        if word.removesuffix("s") in names or word in wording.VAGUE or is_in_compound:
            continue
        within = [
            (column, value)
            for column, value, folded in known
            if (word[:-1] in folded and _is_part(word, folded)) or _is_respelled(word, folded)
        ]
        # 納品 is in both 納品済 and 未納品, and means the second only as 納品していない.
        within = [each for each in within if not _NEGATIVE.match(labels.fold(each[1]))] or within
        values = dict.fromkeys(value for _, value in within)
        if 0 < len(values) <= _FEW and len(values) < len(within[0][0].values):
            for value in values:
                holders = tuple(column for column, each in within if each == value)
                links.values.append(ValueLink(match.start(), word, value, holders, certain=False))
            links.rest = blank(links.rest, [match.span()])


def _is_word_of(word: str, column: SchemaField) -> bool:
    heading = re.sub(r"\bper .*", "", labels.words(column.heading))
    return bool(_occurrences(word, heading)) if word.isascii() else word in heading


def _forms(value: str) -> Iterator[str]:
    folded = labels.fold(value)
    if folded and not (folded.isascii() and (folded.isdigit() or len(folded) < 2 or folded in wording.VAGUE)):
        yield folded.replace("_", " ")
        yield folded.replace(" ", "-")
        yield folded
    if len(folded) > 2 and folded[-1] in "都府県市区町村部課店社科":  # 東京 for 東京都
        yield folded[:-1]
    if folded.endswith("s") and len(folded) > 4:
        yield folded[:-1]


def _occurrences(form: str, text: str) -> list[re.Match[str]]:
    """Where `form` stands as a word, in the plural, or with kana after its kanji. A kanji in a compound is no word."""
    edge = "[一-鿿](?<![別毎各])" if len(form) == 1 and not form.isascii() else "[a-z0-9]"
    before = f"(?<!{edge})" if form[0].isascii() or len(form) == 1 else ""
    after = f"(?!{edge})" if form[-1].isascii() or len(form) == 1 else ""
    if re.fullmatch("[一-鿿]{2,4}", form):
        body = "[いきけしちみめりれえ]?".join(form)
    else:
        body = re.escape(form[:-1]) + "(?:y|ies)" if form.endswith("y") else re.escape(form) + "(?:e?s)?"
    return list(re.finditer(before + body + after, text))


def _is_part(word: str, value: str) -> bool:
    """The last word of an English name is often an everyday one, as in "Cedar Point", so it is left to the model.

    A short beginning of a word in katakana only qualifies it: a ガスホース is no ガス.
    """
    found = _occurrences(word, value)
    if (run := re.match("[ァ-ヺー]+", value)) and value.startswith(word) and 2 * len(word) < len(run[0]):
        return False
    return bool(found) and (found[0].start() == 0 or (value.endswith(word) and not word.isascii()))


def _is_respelled(word: str, value: str) -> bool:
    if word[:2] != value[:2] or (word.isascii() and len(word) < 4):
        return False
    is_inflected = len(stem := _ENDING.sub("", word).rstrip("l")) > 3 and stem == _ENDING.sub("", value).rstrip("l")
    return is_inflected or (abs(len(word) - len(value)) < 3 and SequenceMatcher(a=word, b=value).ratio() > 0.85)


def _is_range(text: str, start: int, end: int, following: int) -> bool:
    between = text[:start].rstrip("$¥€£").endswith("between ") and re.fullmatch(r" and \W?", text[end:following])
    return bool(between or _RANGE.fullmatch(text, end, following))


def _comparison(text: str, start: int, end: int) -> str:
    for op, before, after in _COMPARISONS:
        if match := after.match(text, end) or before.search(text, 0, start):
            # "Not over" is left to the model, which the check then does not hold to an operator.
            is_denied = (
                re.match("[一-鿿ぁ-ゖ]{0,4}な[いかく]", text[match.end() :])
                if match.start() >= end
                else is_negated(text, *match.span())
            )
            return "" if is_denied else op
    return ""
