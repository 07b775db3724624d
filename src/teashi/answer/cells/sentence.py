"""Which of the rows and columns that a sentence names each of its numbers belongs to.

Wherever the words leave a doubt, the number may belong to any of the candidates, or has no owner at all.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from teashi.answer.cells import outline as grammar
from teashi.answer.cells.naming import COLUMNS, Name
from teashi.answer.cells.terms import lowered

_RANKED = re.compile(r"最|[首下上]位|トップ|次|続|est\b|\b(?:top|most|least|second|third|followed)\b")
_COUNTED = re.compile(r" ?O|[つ倍]|連続| (?:of|out of|times|straight|consecutive|in a row|running)\b")
_PER = re.compile(r"\b(?:per|each|apiece)\b|[あ当]たり")


class Owner(NamedTuple):
    """The rows or columns that a sentence says a number belongs to: Boston's, in "Boston sold 500"."""

    members: frozenset[int]
    plain: bool
    """Nothing but filler stands between the name and the number."""
    carried: bool = False
    """The name was given for an earlier number, or in an earlier sentence."""
    doubtful: bool = False


class Sentence:
    def __init__(self, text: str, names: Sequence[Name], numbers: Sequence[tuple[int, int]]) -> None:
        """`numbers` are spans with their units. A name within one, as in "5 orders", is only a unit."""
        low = lowered(text)
        self.places: dict[int, int] = {}
        """Where each number is in the outline, by its start in the text."""
        self.outline, at = "", 0
        self._names: dict[int, Name] = {}
        spans = [*((*span, None) for span in numbers), *((name.start, name.end, name) for name in names)]
        for start, end, name in sorted(spans, key=lambda span: span[:2]):
            if name and end <= at:
                continue
            self.outline += _words(text, low, at, start)
            if name:
                self._names[len(self.outline)] = name
            else:
                self.places[start] = len(self.outline)
            self.outline += "O" if name else "N"
            at = max(at, end)
        self.outline += _words(text, low, at, len(text))
        quarters = (name for name in names if re.search(r"q\d|\dq|quarter|四半期", low[name.start : name.end]))
        self.has_stray_quarter = any(not name.members for name in quarters) or bool(re.search("[上下]半?期", low))
        """It speaks of part of a year, and the table does not say which rows those are."""
        self._along: dict[int, tuple[str, dict[int, Name]]] = {}

    def along(self, axis: int) -> tuple[str, dict[int, Name]]:
        """The outline for one axis, and the name at each L."""
        if axis not in self._along:
            names = {at: name for at, name in self._names.items() if axis in name.members}
            self._along[axis] = "".join("L" if at in names else c for at, c in enumerate(self.outline)), names
        return self._along[axis]

    def clause(self, place: int) -> str:
        return "N".join(grammar.clause(self.outline, place))

    def rows_named(self, start: int, end: int) -> int:
        """How many different rows a stretch of the outline names, on the axis where that is most."""
        names = [name for at, name in self._names.items() if start <= at < end]
        counts = [0]
        for axis in {axis for name in names for axis in name.members} - {COLUMNS}:
            named = {name.members[axis] for name in names if axis in name.members}
            counts.append(sum(not any(other < rows for other in named) for rows in named))
        return max(counts)

    def topic(self, axis: int) -> Owner | None:
        """The rows or columns that this sentence or heading is about, which later sentences may inherit."""
        outline, names = self.along(axis)
        if not names or any(grammar.is_compared(outline, at) or name.doubtful for at, name in names.items()):
            return None
        shared = frozenset.intersection(*(name.members[axis] for name in names.values()))
        if not shared and axis == COLUMNS:
            shared = frozenset.union(*(name.members[axis] for name in names.values()))
        return Owner(shared, plain=True, carried=True) if shared else None

    def keeps_subject(self, place: int, *, strictly: bool) -> bool:
        """Whether the number is still about what was named earlier, with no "the others" or "last year" before it."""
        before = self.outline[:place]
        since = before.rpartition("N")[2]
        if grammar.OTHER_ROW.search(since) or grammar.OTHER_TIME.search(self.clause(place)) or _RANKED.search(since):
            return False
        return not grammar.is_yardstick(self.outline, place) and (not strictly or grammar.is_filler(before, "N"))

    def is_bare(self) -> bool:
        """Whether it has no words of its own that could say what its numbers measure."""
        return grammar.is_filler(self.outline, "N")

    def counts_rows(self, place: int) -> bool:
        """Whether the words after a number make it a count of rows or a multiple: 2地域, "3 of them", 2倍."""
        return _COUNTED.match(self.along(COLUMNS)[0], place + 1) is not None

    def row_owner(self, place: int, axis: int, timely: bool) -> Owner | None:
        """`timely` says that the axis is one of dates or periods."""
        outline, names = self.along(axis)
        if not names:
            return None

        def owner(places: Sequence[int], plain: bool, carried: bool = False) -> Owner:
            members = [names[at].members[axis] for at in places]
            # "July" and "the 3rd" narrow each other down. Two regions are two candidates.
            shared = frozenset.intersection(*members) if timely else None
            return Owner(shared or frozenset.union(*members), plain, carried, any(names[at].doubtful for at in places))

        if paired := grammar.paired(outline, place):
            return owner(paired, len(paired) == 1)
        before, subject = grammar.preceding(outline, place, timely)
        gap = outline[before[0] + 1 : place] if before else ""
        plain = bool(before) and grammar.is_filler(re.sub(r"\A [a-z]+ed\b", "", gap))
        if following := grammar.following(outline, place):
            # "Boston sold 50% of Austin's total"
            rivals = (plain and subject == before[0]) or " of " in outline[place : following[0]]
            return owner([*following, *(before if rivals else ())], True)
        if (at := grammar.announced(outline, place)) and ("N" not in outline[at:] or not before):
            return owner([at, *before], False)
        if not before:
            return None
        if not grammar.is_attached(outline, before[0], place):
            since = gap.rpartition("N")[2]
            if (
                (subject is None and grammar.is_compared(outline, before[0]))
                or grammar.OTHER_ROW.search(since)
                or grammar.is_yardstick(outline, place, timely)
                or (timely and grammar.OTHER_TIME.search(since + grammar.clause(outline, place)[1]))
                or ("N" in gap and not self.keeps_subject(place, strictly=False))
            ):
                return None
        return owner(before, plain and len(before) == 1, "N" in gap or grammar.is_taken(outline, before[0]))

    def column_owner(self, place: int) -> Owner | None:
        """Headings are named in many words, which narrow each other down: 11月の関東の売上."""
        outline, names = self.along(COLUMNS)
        paired = grammar.paired(outline, place)
        if len(paired) > 1 or not (chain := _chain(outline, names, place, paired)):
            return None
        first, is_yardstick = chain[0], grammar.is_yardstick(outline, place)
        # In 11月売上は400円から500円に, the first number is not November's.
        began = outline[place - 1] in "はが" and outline.startswith("から", place + 1)
        attached = (first > place or grammar.is_attached(outline, first, place)) and not began
        if not attached and (is_yardstick or grammar.OTHER_TIME.search(self.clause(place))):
            return None
        members = names[first].members[COLUMNS]
        for at in () if is_yardstick else chain[1:]:
            if not members & names[at].members[COLUMNS]:
                break
            members &= names[at].members[COLUMNS]
        plain = first > place or names[first].is_period or grammar.has_no_noun(outline, place)
        return Owner(members, plain, not paired and "N" in outline[first:place], names[first].doubtful)

    def is_rate(self, place: int) -> bool:
        return _PER.search(self.clause(place)) is not None

    def base_of_change(self) -> Owner | None:
        """The columns that a lone change is measured against: 前月と比べると, "compared with last year"."""
        outline, names = self.along(COLUMNS)
        bases = [name.members[COLUMNS] for at, name in names.items() if grammar.is_compared(outline, at)]
        return Owner(bases[0], plain=True) if len(bases) == outline.count("N") == 1 else None

    def columns_near(self, place: int) -> list[frozenset[int]]:
        """The columns that are named, other than for comparison or for another number, around this one."""
        outline, names = self.along(COLUMNS)
        if len(grammar.paired(outline, place)) == 1:
            return []
        start, end = outline.rfind("N", 0, place), place + len(grammar.clause(outline, place)[1])
        return [
            name.members[COLUMNS]
            for at, name in names.items()
            if (start < at < place or (place < at <= end and not grammar.leads_to_number(outline, at)))
            and not (grammar.is_compared(outline, at) or grammar.is_taken(outline, at, place))
        ]


def _chain(outline: str, names: dict[int, Name], place: int, paired: list[int]) -> list[int]:
    """The names of columns that lead to a number through nothing but filler, the closest first."""
    direct = re.compile(r"(?: ?(?:of |の)?|(?: of (?:the )?O)? (?:are|were|is|was) )(L)").match(outline, place + 1)
    direct = None if outline.endswith(("N of the ", "N of "), 0, place) else direct
    after = grammar.following(outline, place)[:1] or ([direct.start(1)] if direct else [])
    if after and outline[place + 1] != " " and not outline.startswith(("し", "され"), after[0] + 1):
        after = [] if grammar.leads_to_number(outline, after[0]) else after
    chain, edge = paired or [at for at in after if not grammar.is_compared(outline, at)], place
    for at in (at for at in range(place - 1, -1, -1) if outline[at] == "L" and at not in chain):
        # One unknown word before the number is a verb: "vacancy sits at 5%".
        gap = outline[at + 1 : edge]
        plain = grammar.is_filler(re.sub(r" [a-z]+(?: at| to)? N", " ", gap + outline[edge]), "NL")
        # A period says when, whatever is measured, so any words of the same clause may follow it.
        timely = (
            names[at].is_period
            and not re.search("[N,;]|[^はが]、| and | but ", gap)
            and not grammar.OTHER_TIME.search(gap)
        )
        if not (plain or timely or (not chain and grammar.is_one_clause(gap))):
            break
        if not timely and grammar.describes_row(outline, at, place):
            break
        edge = at
        if grammar.is_taken(outline, at) or (paired and at > paired[0]):
            continue
        if grammar.is_compared(outline, at) and not grammar.is_attached(outline, at, place):
            break
        if not chain and re.search(rf"L{grammar.AND}\Z", outline[:at]):
            return []
        chain = [*chain, at]
    return chain


def _words(text: str, low: str, start: int, end: int) -> str:
    """A stretch of the text as it stands in an outline."""
    pieces = []
    for word in re.compile(r"(?<=[\w,;] )[A-Z][a-z]{2,}|(?:(?<= in )|(?<= at ))[A-Z]{2,}\b").finditer(text, start, end):
        pieces += [low[start : word.start()], "X"]
        start = word.end()
    return re.sub(r"[*`]", "", "".join([*pieces, low[start:end]]))
