"""Finds in a question what it says of one table: columns, values, dates, comparisons and cues."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Any

from teashi.answer.mentions import BLANK, blank
from teashi.data.render.markdown import is_quantity
from teashi.data.render.profile import ColumnProfile, profile
from teashi.data.table import Table
from teashi.models.guided import wording
from teashi.models.guided.narrowing import json_number
from teashi.models.guided.tables import vocabulary
from teashi.text import labels

_LONGEST_QUESTION = 1000
_MOST_LABELS = 20_000
_FEW = 5
_WORD = re.compile(r"[a-z]+|[ァ-ヺー]+|[一-鿿]+")


@dataclass(frozen=True)
class TableMention:
    """Words that name a column. Several columns may fit, or none that code can tell."""

    start: int
    end: int
    text: str
    columns: tuple[ColumnProfile, ...]
    whole: bool
    """The column's full name, and not only a word of it."""
    per: bool
    """Marked as what to group by: 商品別, "per product"."""


@dataclass(frozen=True)
class Comparison:
    start: int
    op: str
    value: Any


@dataclass
class Links:
    text: str
    columns: tuple[ColumnProfile, ...]
    rows: int
    mentions: list[TableMention] = field(default_factory=list)
    values: dict[tuple[str, bool], list[str]] = field(default_factory=dict)
    """By column, and by whether they are to be left out."""
    dates: list[Comparison] = field(default_factory=list)
    numbers: list[Comparison] = field(default_factory=list)
    cues: dict[str, int] = field(default_factory=dict)
    """Where each was found."""
    period: str | None = None
    limit: int | None = None

    @property
    def quantities(self) -> list[ColumnProfile]:
        return [column for column in self.columns if is_quantity(column.name, column.type)]

    @property
    def calendar(self) -> list[ColumnProfile]:
        return [column for column in self.columns if column.type in ("date", "datetime")]

    @property
    def strength(self) -> int:
        """How much of the table the question names."""
        return len(self.values) + sum(bool(mention.columns) for mention in self.mentions)


def link(question: str, table: Table, today: date) -> Links:
    facts = profile(table)
    links = Links(labels.fold(question[:_LONGEST_QUESTION]), facts.columns, facts.rows)
    reader = _Reader(links)
    reader.names(table)
    reader.dates(today)
    reader.numbers()
    reader.cues()
    reader.other_words()
    links.mentions.sort(key=lambda mention: mention.start)
    return links


def is_negated(text: str, start: int, end: int) -> bool:
    return bool(vocabulary.NOT_AFTER.match(text, end) or vocabulary.NOT_BEFORE.search(text, 0, start))


class _Reader:
    """Each pass blanks the words that it has explained, so that none is read twice."""

    def __init__(self, links: Links) -> None:
        self._links = links
        self._text = links.text
        self._rest = links.text

    def names(self, table: Table) -> None:
        """Longest first, so that 東京都 is not taken for 京都."""
        known: list[tuple[str, ColumnProfile, str | None]] = []
        for column in self._links.columns:
            known += ((form, column, None) for form in {labels.fold(column.name), labels.words(column.name)})
            known += ((form, column, label) for label in _labels(table, column) for form in _forms(label))
        known = [entry for entry in known if entry[0] and entry[0][:-1] in self._text]
        # A value that two columns hold belongs to the one that the question names.
        known.sort(key=lambda e: (-len(e[0]), e[2] is not None, labels.words(e[1].name) not in self._text, e[0]))
        found = []
        for form, column, label in known:
            for match in _whole(form, self._rest):
                if label is None:
                    self._mention(match, (column,), whole=True)
                else:
                    found.append((match.start(), match.end(), column.name, label))
                self._take(*match.span())
        negated = False
        found.sort()
        for index, (start, end, name, label) in enumerate(found):
            # One "except" covers a list: "except A and B", AとB以外.
            listed = index and found[index - 1][2] == name and start - found[index - 1][1] <= len(" and ")
            last = max(e for s, e, n, _ in found if n == name and (s == start or 0 <= s - end <= 1))
            negated = bool(listed and negated) or is_negated(self._text, start, last)
            self._links.values.setdefault((name, negated), []).append(label)

    def dates(self, today: date) -> None:
        if not self._links.calendar:
            return
        newest = self._links.calendar[0].max
        year = newest.year if isinstance(newest, date) else today.year
        # Month names are read in their capitalised form only, and "may" is too often a verb.
        titled = re.sub(r"\b(?!may\b(?! \d))[a-z]+|(?<=in )may", lambda match: match[0].title(), self._rest)
        spans = wording.periods(titled, today, year)
        self._rest = blank(self._rest, [(span.start, span.end) for span in spans])
        if len(spans) == 2 and vocabulary.RANGE.fullmatch(self._text, spans[0].end, spans[1].start):
            compared = [(spans[0]._replace(end=spans[1].end, last=spans[1].last), "=")]
        else:
            compared = [(span, self._comparison(span.start, span.end)) for span in spans]
        if picked := [span for span, op in compared if op == "="]:
            negated = is_negated(self._text, picked[0].start, picked[-1].end)
            if (negated or len(picked) > 1) and self._links.calendar[0].type == "date":
                days = [
                    str(span.first + timedelta(n)) for span in picked for n in range((span.last - span.first).days + 1)
                ]
                self._links.dates.append(Comparison(picked[0].start, "not in" if negated else "in", days))
                return
            if negated or len(picked) > 1:  # times cannot be listed, so each day is shown apart
                self._links.period = "day"
                return
        for span, op in compared:
            # Bounds are half open, so that a day covers all its times.
            first, after = span.first.isoformat(), (span.last + timedelta(1)).isoformat()
            bounds = {">=": [(">=", first)], ">": [(">=", after)], "<": [("<", first)], "<=": [("<", after)]}
            self._links.dates += (Comparison(span.start, *b) for b in bounds.get(op, [(">=", first), ("<", after)]))

    def numbers(self) -> None:
        found = wording.amounts(self._rest)
        while found:
            amount = found.pop(0)
            start, end, value = amount.start, amount.end, json_number(amount.values[0])
            joint = found and vocabulary.RANGE.fullmatch(self._text, end, found[0].start)
            if joint and (joint[0] != " and " or "between" in self._text):
                upper = found.pop(0)
                self._links.numbers.append(Comparison(start, "between", [value, json_number(upper.values[0])]))
                end = upper.end
            elif self._text.startswith(("代", "歳代"), end) and value % 10 == 0:
                self._links.numbers.append(Comparison(start, "between", [value, value + 9]))
            elif (op := self._comparison(start, end)) != "=":
                self._links.numbers.append(Comparison(start, op, value))
            elif vocabulary.LIMIT_BEFORE.search(self._text, 0, start) or vocabulary.LIMIT_AFTER.match(self._text, end):
                per_one = vocabulary.PER_AFTER.match(self._text, end + 1)  # 1件あたり
                self._links.limit = None if per_one else abs(int(value))
            elif self._text[start].isdigit() and self._text[start - 1 : start] != "番":
                self._links.numbers.append(Comparison(start, "=", value))
            self._take(start, end)

    def cues(self) -> None:
        if self._links.numbers:  # "10 or more units" asks for no total
            self._rest = re.sub(r"(?<=\0) (?:units|pieces)", lambda match: BLANK * len(match[0]), self._rest)
        for period, pattern in vocabulary.PERIODS.items():
            if self._links.calendar and not self._links.period and (match := pattern.search(self._rest)):
                self._links.period = period
                self._take(*match.span())
        for cue, pattern in (vocabulary.CUES | {"missing": vocabulary.MISSING}).items():
            for match in pattern.finditer(self._rest):
                self._links.cues.setdefault(cue, match.start())
                self._take(*match.span())

    def other_words(self) -> None:
        rest = re.sub("別|毎|各|単位|以外", lambda match: BLANK * len(match[0]), self._rest)
        for match in _WORD.finditer(rest):
            if vocabulary.FILLER.fullmatch(match[0]):
                continue
            columns = columns_like(match[0], self._links.columns)
            if columns or not self._part_of_value(match):
                self._mention(match, columns, whole=False)

    def _part_of_value(self, match: re.Match[str]) -> bool:
        """ペン for ボールペン or "canceled" for "cancelled", where that singles out a few values of one column."""
        within = [
            (column, label)
            for column in self._links.columns
            for label, _ in column.common
            if isinstance(label, str)
            and (any(_whole(match[0], labels.fold(label))) or _is_respelled(match[0], labels.fold(label)))
        ]
        if len({column.name for column, _ in within}) != 1 or len(within) >= min(_FEW, within[0][0].distinct):
            return False
        key = (within[0][0].name, is_negated(self._text, *match.span()))
        self._links.values.setdefault(key, []).extend(label for _, label in within)
        return True

    def _mention(self, match: re.Match[str], columns: tuple[ColumnProfile, ...], *, whole: bool) -> None:
        start, end = match.span()
        per = vocabulary.PER_AFTER.match(self._text, end) or vocabulary.PER_BEFORE.search(self._text, 0, start)
        self._links.mentions.append(TableMention(start, end, match[0], columns, whole, bool(per)))

    def _comparison(self, start: int, end: int) -> str:
        for op, pattern in vocabulary.COMPARED_AFTER.items():
            if match := pattern.match(self._text, end):
                self._take(*match.span())
                return op
        for op, pattern in vocabulary.COMPARED_BEFORE.items():
            if match := pattern.search(self._text, 0, start):
                self._take(*match.span())
                return op
        return "="

    def _take(self, start: int, end: int) -> None:
        self._rest = blank(self._rest, [(start, end)])


def columns_like(word: str, columns: Sequence[ColumnProfile]) -> tuple[ColumnProfile, ...]:
    kinds = [kind for kind in vocabulary.SYNONYMS if kind.search(word)]
    return tuple(column for column in columns if resembles(word, column.name)) or tuple(
        column for column in columns if any(kind.search(labels.words(column.name)) for kind in kinds)
    )


def resembles(word: str, name: str) -> bool:
    """Whether they share an English word's stem, or two Japanese characters in a row."""
    name = labels.words(name)
    if word.isascii():
        return bool(
            {stem for stem in wording.stems(word) & wording.stems(name) if not vocabulary.FILLER.fullmatch(stem)}
        )
    size = 2 if re.match("[一-鿿]", word) else 3
    return any(word[at : at + size] in name for at in range(len(word) - size + 1))


def _is_respelled(word: str, label: str) -> bool:
    stem = max(5, min(len(word), len(label)) - 3)
    return word.isascii() and len(word) >= stem and word[:stem] == label[:stem]


def _labels(table: Table, column: ColumnProfile) -> Iterable[str]:
    if column.type != "text":
        return ()
    if len(column.common) < column.distinct <= _MOST_LABELS:
        return [
            row[0] for row in table.query(group_by=[column.name], measures=["count"]).rows if isinstance(row[0], str)
        ]
    return [label for label, _ in column.common if isinstance(label, str)]


def _forms(label: str) -> Iterator[str]:
    folded = labels.fold(label)
    if vocabulary.CUES["sum"].fullmatch(folded) or vocabulary.CUES["avg"].fullmatch(folded):
        return  # the label of a total row; in a question the word asks for a total
    if not (folded.isascii() and (folded.isdigit() or vocabulary.FILLER.fullmatch(folded))):
        yield folded
    if len(folded) > 2 and folded[-1] in "都府県市区町村部課店社":  # 東京 for 東京都
        yield folded[:-1]
    if folded.endswith("s") and len(folded) > 4:
        yield folded[:-1]


def _whole(form: str, text: str) -> Iterator[re.Match[str]]:
    """Where `form` stands as a word, or its plural does. A lone kanji inside a compound is no word."""
    edge = "[一-鿿](?<![別毎各])" if len(form) == 1 and not form.isascii() else "[a-z0-9]"
    before = f"(?<!{edge})" if form[0].isascii() or len(form) == 1 else ""
    after = f"(?!{edge})" if form[-1].isascii() or len(form) == 1 else ""
    body = re.escape(form[:-1]) + "(?:y|ies)" if form.endswith("y") else re.escape(form) + "(?:e?s)?"
    return re.finditer(before + body + after, text)
