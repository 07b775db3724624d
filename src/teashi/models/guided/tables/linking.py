"""Links words of a question to real values, numbers and dates: 取り消し to 取消, 1万円 to 10000, 3月 to 2026-03."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, timedelta
from decimal import Decimal
from difflib import SequenceMatcher
from itertools import pairwise

from teashi.answer.mentions import BLANK, blank
from teashi.models.guided import wording
from teashi.models.guided.tables.schema import AMOUNT, Field, Layout, literal
from teashi.text import labels

_FEW = 3
_WORD = re.compile(r"[a-z]{3,}|[ァ-ヺー]{2,}|[一-鿿々]{2,}")
_NOT_AFTER = re.compile(
    r"[」\"']?[一-鿿]?\s*(?:以外|[をは]?(?:除|抜)|で[はも]?な[いく]|じゃな[いく]|(?:し|され)てい?ない)"
)
_NOT_BEFORE = re.compile(
    r"[未非]\Z|(?:\b(?:not|except|exclud\w+|other than|without|outside|non|ignor\w+)|n't)[ -](?:\w{1,4} )?\Z"
)
_UNIT = r"\s*(?:[一-鿿ァ-ー%℃つ]|[a-z]){0,6}?"
_COMPARISONS = [
    (op, re.compile(rf"(?<![a-z])(?:{before}) ?[$¥€£]?\Z"), re.compile(rf"{_UNIT}(?:{after})"))
    for op, before, after in [
        (
            ">=",
            "at least|no less than|since|>=",
            r"以上|以降|以後|\+| or (?:more|above|higher|over|older|later)| onward",
        ),
        (
            "<=",
            "at most|no more than|up to|until|<=",
            "以下|以内|以前|まで| or (?:less|fewer|below|lower|under|earlier)",
        ),
        (
            ">",
            "over|above|exceed(?:s|ed|ing)?|after|(?:more|greater|higher|longer) than|>",
            "[をが]?(?:[超越]|上回)|より後",
        ),
        ("<", "under|below|before|(?:less|fewer|lower|shorter) than|<", "未満|を?下回|を切|より前"),
    ]
]
_OR = re.compile(r"\bor\b(?! not\b)|または|もしくは|あるいは|(?<=[一-鿿ァ-ーたるい])か(?![らっな])")
_OR_MORE = re.compile(
    r"\w+(?: \w+)? or (?:more|less|fewer|above|below|over|under|higher|lower|older)\b(?! than| \W?\d)"
)
_ASKING = re.compile("何|いく[らつ]|どれ|どう|誰")
"""Before か, these make it the end of a question."""
_RANGE = re.compile(r"[一-鿿ァ-ー%]{0,3}(?:から|[~〜])| ?[-–] ?| (?:to|through) [$¥€£]?")


@dataclass(frozen=True)
class ValueLink:
    start: int
    words: str
    value: str
    fields: tuple[Field, ...]
    """The columns that hold it."""
    negated: bool
    certain: bool
    """False for part of a value, and for a word that also names a table or a column."""


@dataclass(frozen=True)
class NumberLink:
    start: int
    words: str
    values: tuple[Decimal, ...]
    """Its readings: 20% is 20 or 0.2."""
    op: str
    """How the question compares with it, if it says."""
    percent: bool = False
    certain: bool = True
    """False for one that may be part of an expression, as in 一番 and "which one"."""


@dataclass(frozen=True)
class PeriodLink:
    words: str
    first: date
    last: date
    op: str

    @property
    def hint(self) -> str:
        first, last = _shortest(self.first, self.last)
        if first == last or self.op not in ("=", "!="):
            return f"date {self.op} '{last if self.op in ('>', '<=') else first}'"
        return f"date {'NOT ' * (self.op == '!=')}BETWEEN '{first}' AND '{last}'"


@dataclass
class Links:
    text: str
    """The question, folded."""
    columns: dict[str, list[Field]] = field(default_factory=dict)
    """Headings that the question spells out, each with the columns that have it."""
    values: list[ValueLink] = field(default_factory=list)
    numbers: list[NumberLink] = field(default_factory=list)
    periods: list[PeriodLink] = field(default_factory=list)
    rest: str = ""
    """The text with all of those blanked."""

    def hints(self) -> str:
        """The links as pieces of SQL, for the model to copy."""
        grouped: dict[tuple[str, bool], list[str]] = {}
        for link in self.values:
            grouped.setdefault((link.fields[0].name, link.negated), []).append(literal(link.value))
        found = [
            f"{name} {'NOT ' * negated}IN ({', '.join(values)})"
            if values[1:]
            else f"{name} {'!' * negated}= {values[0]}"
            for (name, negated), values in grouped.items()
        ]
        found += (period.hint for period in self.periods)
        for number in self.numbers:
            if number.op:
                found.append(f"{number.op} {number.values[0]:f}")
            elif number.certain and not number.words.isdigit():
                found.append(f"{number.words} = {min(number.values) if number.percent else number.values[0]:f}")
        return "; ".join(dict.fromkeys([*found, *["OR"] * self.has_alternatives]))

    @property
    def has_alternatives(self) -> bool:
        """Whether "or" stands between conditions on two different columns."""
        marks: list[tuple[int, object]] = [(link.start, link.fields) for link in self.values]
        marks += ((link.start, link.start) for link in self.numbers if link.op)
        marks.sort(key=lambda mark: mark[0])
        text = blank(self.text, [match.span() for match in _OR_MORE.finditer(self.text)])
        return any(
            left != right and _OR.search(text, start, end) and not _ASKING.search(text, start, end)
            for (start, left), (end, right) in pairwise(marks)
        )

    @property
    def unexplained(self) -> list[str]:
        return [word for word in _WORD.findall(self.rest) if word not in wording.VAGUE]

    def __bool__(self) -> bool:
        return bool(self.columns or self.values)


def link(question: str, layout: Layout, today: date) -> Links:
    """Each pass blanks the words that it has explained, so that none is read twice."""
    links = Links(text := labels.fold(question), rest=text)
    _link_names(links, layout)
    _link_periods(links, layout, today)
    _link_numbers(links, layout)
    _link_parts_of_values(links, layout)
    return links


def _link_names(links: Links, layout: Layout) -> None:
    """Longest first, so that 東京都 is not taken for 京都."""
    letters = set(links.text)
    known: dict[tuple[str, str | None], list[Field]] = {}
    for column in layout.fields:
        for form in {labels.fold(column.heading), labels.words(column.heading)} - {""}:
            known.setdefault((form, None), []).append(column)
        for value in column.values:
            for form in _forms(value):
                if letters.issuperset(form[:-1]):
                    known.setdefault((form, value), []).append(column)
    names = wording.stems(" ".join([*(r.title for r in layout.relations), *(c.heading for c in layout.fields)]))
    found = []
    for form, label in sorted(known, key=lambda key: (-len(key[0]), key[1] is not None, key[0])):
        for match in _occurrences(form, links.rest):
            if label is None:
                links.columns[form] = known[form, label]
            elif not AMOUNT.fullmatch(form) or re.search(r"\b(?:in|the|from) \Z", links.text[: match.start()]):
                # A department may be called Sales, but "sales by month" is about money.
                found.append((*match.span(), label, known[form, label], not wording.stems(form) <= names))
            links.rest = blank(links.rest, [match.span()])
    found.sort(key=lambda each: each[0])
    negated = False
    for index, (start, end, label, fields, certain) in enumerate(found):
        # One "except" covers a list: "except A and B", AとB以外.
        listed = index and found[index - 1][3] == fields and start - found[index - 1][1] <= len(" and ")
        last = max(each[1] for each in found if each[3] == fields and (each[0] == start or 0 <= each[0] - end <= 1))
        negated = bool(listed and negated) or _is_negated(links.text, start, last)
        # A value that two columns hold belongs to the one that the question names.
        holders = tuple(sorted(fields, key=lambda each: labels.words(each.heading) not in links.columns))
        links.values.append(ValueLink(start, links.text[start:end], label, holders, negated, certain))


def _link_periods(links: Links, layout: Layout, today: date) -> None:
    calendar = [column for column in layout.fields if column.is_calendar]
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
        if spans and _is_range(links.text, start, end, spans[0].start):
            _, end, _, last = spans.pop(0)
            if first > last:  # "March to May 2019"
                first = date(last.year - (first.month > last.month), first.month, 1) + timedelta(first.day - 1)
            op = ""
        else:
            is_start = re.match(r"から(?!の[一-鿿]*[月年])| on\b", links.text[end:])
            op = ">=" if is_start else _comparison(links.text, start, end)
        op = op or ("!=" if _is_negated(links.text, start, end) else "=")
        links.periods.append(PeriodLink(links.text[start:end], first, last, op))


def _link_numbers(links: Links, layout: Layout) -> None:
    found = wording.numbers(links.rest)
    found = sorted([*found, *(wording.Amount(*m.span(), (Decimal(2),)) for m in re.finditer(r"\btwice\b", links.rest))])
    ops = [_comparison(links.text, amount.start, amount.end) for amount in found]
    for index, (start, end, values, percent, _) in enumerate(found):
        words = links.text[start:end]
        if found[index + 1 :] and _is_range(links.text, start, end, found[index + 1].start):
            ops[index : index + 2] = ">=", "<="
        if re.match(r"歳?代|s\b", links.text[end:]) and values[0] % 10 == 0:  # 30代, "in their 30s"
            links.numbers += NumberLink(start, words, values, ">="), NumberLink(start, words, (values[0] + 9,), "<=")
            continue
        if percent:
            rates = [column for column in layout.fields if column.is_quantity and column.high is not None]
            is_fraction = any(0 < column.high < 1 for column in rates)
            values = (values[0] / 100, values[0]) if is_fraction else (values[0], values[0] / 100)
        certain = values[0] != 1 or ops[index] not in ("", ">=")
        links.numbers.append(NumberLink(start, words, values, ops[index] * certain, percent, certain))
        links.rest = blank(links.rest, [(start, end)])


def _link_parts_of_values(links: Links, layout: Layout) -> None:
    """ペン for ボールペン or "canceled" for "cancelled", where that singles out a few values of one column."""
    names = " ".join(labels.words(name) for r in layout.relations for name in (r.title, *(c.heading for c in r.fields)))
    for match in list(_WORD.finditer(links.rest))[:40]:
        word = match[0]
        if word.removesuffix("s") in names or word in wording.VAGUE:
            continue
        within = [
            (column, value)
            for column in layout.fields
            for value in column.values
            if word[:2] in (folded := labels.fold(value))
            and (any(_occurrences(word, folded)) or _is_respelled(word, folded))
        ]
        values = dict.fromkeys(value for _, value in within)
        if 0 < len(values) <= _FEW and len(values) < len(within[0][0].values):
            negated = _is_negated(links.text, *match.span())
            for value in values:
                holders = tuple(column for column, each in within if each == value)
                links.values.append(ValueLink(match.start(), word, value, holders, negated, certain=False))
            links.rest = links.rest.replace(word, BLANK * len(word), 1)


def _forms(value: str) -> Iterator[str]:
    folded = labels.fold(value)
    if folded and not (folded.isascii() and (folded.isdigit() or len(folded) < 2 or folded in wording.VAGUE)):
        yield folded.replace("_", " ")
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


def _is_respelled(word: str, value: str) -> bool:
    return word[:2] == value[:2] and SequenceMatcher(a=word, b=value[:50]).ratio() > 0.85


def _is_negated(text: str, start: int, end: int) -> bool:
    return bool(_NOT_AFTER.match(text, end) or _NOT_BEFORE.search(text, 0, start))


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
                else _is_negated(text, *match.span())
            )
            return "" if is_denied else op
    return ""


def _shortest(first: date, last: date) -> tuple[str, str]:
    """Whole years and months are written without their days."""
    after = last + timedelta(1)
    length = 10 if first.day > 1 or after.day > 1 else 7 if first.month > 1 or after.month > 1 else 4
    return first.isoformat()[:length], last.isoformat()[:length]
