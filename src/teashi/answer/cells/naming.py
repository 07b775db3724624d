"""Finds where a text names a ledger's rows and columns, in full, in part or as a date."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from teashi.answer.cells.ledger import LabelAxis, Ledger
from teashi.answer.cells.terms import Period, agree, lowered, spaced, terms_in

COLUMNS = -1
"""Stands for the axis along which a ledger's measures lie. Other axes are indices into `Ledger.axes`."""

_PIECES = re.compile(r"[a-zà-ÿ\d]+(?:[-'&][a-z\d]+)*|[ァ-ー]+|[一-鿿々]+")
_KIND_OF_PLACE = re.compile(
    r"(?<=..)(?:[都府県市区町村店部課社]|[本支][店社]|営業所|事業部|工場|地[方区]|エリア|センター)\Z"
)
_SMALL_WORDS = frozenset(["the", "and", "for", "with", "inc", "ltd", "other", "others", "new", "株式会社"])


class Name(NamedTuple):
    start: int
    end: int
    members: dict[int, frozenset[int]]
    """For each axis, the rows or measures that the words may mean. Empty for words that single out nothing."""
    doubtful: bool = False
    """The words may mean something else, so they can confirm a number but never get it flagged."""
    is_period: bool = False


class _Alias(NamedTuple):
    axis: int
    rows: frozenset[int]
    label: str
    whole: bool
    doubtful: bool = False


class Namer:
    def __init__(self, ledger: Ledger, text: str) -> None:
        """`text` is all that will be searched, so that labels which are nowhere in it cost nothing more."""
        self._ledger = ledger
        self._terms: dict[str, frozenset[int]] = {}
        for at, measure in enumerate(ledger.measures):
            for term in measure.terms:
                self._terms[term] = self._terms.get(term, frozenset()) | {at}
        self._axis_terms = {term.key for axis in ledger.axes for term in terms_in(spaced(axis.heading))}
        self._aliases: dict[str, list[_Alias]] = {}
        text = lowered(text)
        for at, axis in enumerate(ledger.axes):
            for spelling, alias in _aliases(at, axis):
                if spelling in text:
                    # Japanese has no spaces, so 事業 may also mean 賃貸事業, in which it is no separate word.
                    if not alias.whole and not spelling.isascii():
                        side = str.endswith if lowered(alias.label).endswith(spelling) else str.startswith
                        sharing = (rows for label, rows in axis.labels.items() if side(lowered(label), spelling))
                        alias = alias._replace(rows=alias.rows.union(*sharing))
                    self._aliases.setdefault(spelling, []).append(alias)

    def names_in(self, text: str, periods: list[tuple[int, int, list[Period]]]) -> list[Name]:
        """In order and apart. Words that touch, as in 関東11月売上, make one name."""
        low = lowered(text)
        rows = list(self._labels(text, low))
        columns = [
            Name(term.start, term.end, {COLUMNS: self._terms[term.key]} if term.key in self._terms else {})
            for term in terms_in(low.replace("_", " "))
            if term.key in self._terms or (term.key in self._axis_terms and term.key[0] != "@")
        ]
        # A department called Sales beside a column called sales: only its capital letter says which is meant.
        for at, row in enumerate(rows):
            if any(c.members and c.start <= row.start and row.end <= c.end for c in columns):
                rows[at] = row._replace(doubtful=not (row.start > 2 and text[row.start].isupper()))
        dated = [self._dated(*period) for period in periods]
        sure = [row for row in rows if not row.doubtful]
        others = [n for n in (*columns, *dated) if not any(r.start <= n.start and n.end <= r.end for r in sure)]
        return _joined(sorted([*rows, *others], key=lambda name: name[:2]), low)

    def resembles(self, text: str, axis: int, row: int) -> bool:
        """Whether some words that name nothing could be short for the row's label."""
        label = lowered(unicodedata.normalize("NFKC", self._ledger.axes[axis].label_of(row)))
        words = re.findall("[a-z]+", label)
        pieces = [word[:4] for word in words if len(word) > 2] + re.findall(r"(?=([^\0-\x7f]{2}))", label)
        initials = "".join(word[0] for word in words)
        labels = self._ledger.axes[axis].labels
        pieces = [
            piece
            for piece in pieces
            if piece in text and sum(piece in each.lower() for each in labels) * 2 <= max(len(labels), 2)
        ]
        return bool(pieces) or (len(words) > 1 and initials in re.findall("[a-z]+", text))

    def _labels(self, text: str, low: str) -> Iterator[Name]:
        found = []
        for spelling, aliases in self._aliases.items():
            for match in re.finditer(_pattern(spelling), low) if spelling in low else ():
                fitting = [alias for alias in aliases if _fits(alias, spelling, text, match.start())]
                fitting = [alias for alias in fitting if alias.whole] or fitting
                members: dict[int, frozenset[int]] = {}
                for alias in fitting:
                    members[alias.axis] = members.get(alias.axis, frozenset()) | alias.rows
                members = {axis: rows for axis, rows in members.items() if len(rows) < max(len(self._ledger.rows), 2)}
                if fitting:  # on two axes, as a route's two ends are, a label does not say which it is
                    found.append(
                        Name(*match.span(), members, len(members) > 1 or all(alias.doubtful for alias in fitting))
                    )
        end = 0
        for name in sorted(found, key=lambda name: (name.start, -name.end)):
            if name.start >= end:
                end = name.end
                yield name

    def _dated(self, start: int, end: int, readings: list[Period]) -> Name:
        members: dict[int, frozenset[int]] = {}
        for at, axis in enumerate(self._ledger.axes):
            labels = [label for label, period in axis.periods.items() if any(agree(r, period) for r in readings)]
            if labels:
                members[at] = frozenset(row for label in labels for row in axis.labels[label])
        keys = [f"{key.replace('fiscal', 'year')}={part}" for key, part in readings[0].items()]
        if columns := [self._terms[key] for key in keys if key in self._terms]:
            members[COLUMNS] = frozenset.intersection(*columns) or frozenset.union(*columns)
        return Name(start, end, members, is_period=True)


def _aliases(at: int, axis: LabelAxis) -> Iterator[tuple[str, _Alias]]:
    labels = {
        label: lowered(unicodedata.normalize("NFKC", label)) for label in axis.labels if label not in axis.periods
    }
    endings = Counter(low[-size:] for low in labels.values() for size in range(1, min(len(low), 6)))
    for label, low in labels.items():
        rows = frozenset(axis.labels[label])
        words = re.sub(r"[ _-]+", " ", low)
        whole = {lowered(label), low, words, words.replace(" ", ""), words.replace(" ", "-")}
        yield from ((spelling, _Alias(at, rows, label, True)) for spelling in whole if spelling)
        pieces = {*_PIECES.findall(low.replace("_", " ")), re.sub(r" ?\(.*", "", low), _KIND_OF_PLACE.sub("", low)}
        pieces |= {*low.split("-"), re.sub(r"^[一-鿿]{2,}(?=\d)", "", low)}
        sizes = range(1, min(len(low), 6)) if not low[-1].isascii() else ()
        pieces |= {low[:-size] for size in sizes if endings[low[-size:]] > 1}
        pieces |= {low[:-1]} if re.search("[a-z]{3}s\\Z", low) else set()
        if len(initials := "".join(re.findall(r"\b[A-Z]", label))) > 1:
            yield initials.lower(), _Alias(at, rows, initials, False)
        if re.match("[一-鿿]{4}", low) and low[:2] not in pieces:
            yield low[:2], _Alias(at, rows, label, False, doubtful=True)
        for piece in pieces - whole - _SMALL_WORDS:
            if (
                len(piece) > 1 + (piece.isascii() and piece not in re.findall("[a-z]+", label.swapcase()))
                and not piece.isdigit()
            ):
                yield piece, _Alias(at, rows, label, False)


def _pattern(spelling: str) -> str:
    """A label is not found inside a longer word or number."""
    edges = []
    for character in (spelling[0], spelling[-1]):
        if character.isascii() and character.isalnum():
            edges.append(r"a-z\d")
        else:
            edges.append(
                "ァ-ー" if "ァ" <= character <= "ー" and len(spelling) < 3 else "一-鿿" if len(spelling) == 1 else "\0"
            )
    plural = "(?:e?s)?" if spelling[-1].isalpha() and spelling.isascii() and len(spelling) > 2 else ""
    if spelling.isdigit():
        return rf"(?<![\d.,$¥€£]){spelling}(?![\d%円件個人]|[.,]\d)"
    return rf"(?<![{edges[0]}]){re.escape(spelling)}{plural}(?![{edges[1]}])"


def _fits(alias: _Alias, spelling: str, text: str, start: int) -> bool:
    """Short Latin labels, and words from the front of a label, count only with their capitals: A, IT, New."""
    if not spelling.isascii() or spelling.isdigit():
        return len(spelling) > 1 or not spelling.isdigit()
    written = unicodedata.normalize("NFKC", text[start : start + len(spelling)])
    if spelling == "a" and re.match(r"A [a-z\d]", text[start:]) and not text[:start].strip():
        return False
    if len(spelling) > 2 and (
        alias.whole or (not alias.label.isupper() and lowered(alias.label).rstrip("s").endswith(spelling.rstrip("s")))
    ):
        return True
    return written in unicodedata.normalize("NFKC", alias.label) or (len(spelling) > 1 and written.isupper())


def _joined(names: list[Name], text: str) -> list[Name]:
    joined: list[Name] = []
    for name in names:
        last = joined[-1] if joined else None
        both = (
            [last.members[axis] & rows for axis, rows in name.members.items() if axis in last.members] if last else []
        )
        words = (text[last.start : last.end], text[name.start : name.end]) if last else ("", "")
        if (
            last
            and text[last.end : name.start] == " "
            and both == [frozenset()]
            and COLUMNS in name.members
            and words[0].endswith("ed") != words[1].endswith("ed")
        ):
            # "Abandoned calls" are not the column of calls.
            joined[-1] = (last if words[0].endswith("ed") else name)._replace(start=last.start, end=name.end)
        elif last and (name.start <= last.end or (text[last.end : name.start] in (" ", "_") and both and all(both))):
            members = dict(last.members)
            for axis, rows in name.members.items():
                members[axis] = (members.get(axis, rows) & rows) or members[axis] | rows
            joined[-1] = Name(
                last.start,
                max(last.end, name.end),
                members,
                last.doubtful or name.doubtful,
                last.is_period or name.is_period,
            )
        else:
            joined.append(name)
    return joined
