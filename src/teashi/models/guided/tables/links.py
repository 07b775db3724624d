"""What a question says of the data, as hints for the model and as the measure for its statement."""

import re
from dataclasses import dataclass, field
from datetime import date, timedelta
from decimal import Decimal
from itertools import pairwise

from teashi.answer.cells.units import NO_UNIT, Unit
from teashi.answer.mentions import blank
from teashi.models.guided import wording
from teashi.models.guided.tables.schema import SchemaField, literal

WORD = re.compile(r"[a-z]{3,}|[ァ-ヺー]{2,}|[一-鿿々]{2,}")
_OR = re.compile(r"\bor\b(?! not\b)|または|もしくは|あるいは|(?<=[一-鿿ァ-ーたるい])か(?![らっな])")
_OR_MORE = re.compile(
    r"\w+(?: \w+)? or (?:more|less|fewer|above|below|over|under|higher|lower|older)\b(?! than| \W?\d)"
)
_ASKING = re.compile("何|いく[らつ]|どれ|どう|誰")
"""Before か, these make it the end of a question."""
MOST = r"一番|いちばん|最も|もっとも|(?<!at )\b(?:most|fewest)\b"
_SUPERLATIVE = re.compile(
    rf"{MOST}|最[大小高低多少安長短]|トップ|ベスト|ワースト|[上下]位"
    r"|(?<!at )\b(?:least|top|best|worst|(?:high|low|bigg|larg|small|long|short|cheap|busi|prici)est)\b"
)
EACH = re.compile(r"(?<![特区個性種差は])別(?![の途々])|ごと|それぞれ|\b(?:each(?! *[?.,]|$)|respectively)\b")
_LENGTH_OF_TIME = re.compile(r" (?:day|week|month|year)s|[かヶカ]?[日週月年]")


@dataclass(frozen=True)
class ValueLink:
    start: int
    words: str
    value: str
    fields: tuple[SchemaField, ...]
    """The columns that hold it."""
    certain: bool
    """False for part of a value, and for a word that also names a table or a column."""
    negated: bool = False

    @property
    def end(self) -> int:
        return self.start + len(self.words)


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
    unit: Unit = NO_UNIT
    seconds: Decimal | None = None
    """Set for a length of time, which may be in two units: 2時間30分."""


@dataclass(frozen=True)
class PeriodLink:
    start: int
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
    columns: dict[str, list[SchemaField]] = field(default_factory=dict)
    """Headings that the question spells out, each with the columns that have it."""
    values: list[ValueLink] = field(default_factory=list)
    numbers: list[NumberLink] = field(default_factory=list)
    periods: list[PeriodLink] = field(default_factory=list)
    included: list[ValueLink] = field(default_factory=list)
    """Values that are named only to say that they count too: キャンセルも込みで."""
    terms: dict[str, SchemaField] = field(default_factory=dict)
    """Numeric columns that the question names by a part of their heading."""
    dismissed: dict[str, SchemaField] = field(default_factory=dict)
    """Numeric columns that are to be left out of the sum: "before discount"."""
    weekdays: list[str] = field(default_factory=list)
    """Days of the week, as strftime's %w writes them."""
    asides: list[NumberLink | PeriodLink | str] = field(default_factory=list)
    """Numbers, days and weekdays that may be about something else than the tables: "I need it for Monday's meeting"."""
    open_ended: list[ValueLink] = field(default_factory=list)
    """Values that "or" joins to a word which is no value: "cancelled or sent back"."""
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
        if self.weekdays:
            found.append(f"strftime('%w', date) IN ({', '.join(map(literal, self.weekdays))})")
        for number in self.numbers:
            if number.op:
                found.append(f"{number.op} {number.values[0]:f}")
            elif number.certain and not (number.words.isdigit() or number.seconds) and number is not self.top:
                found.append(f"{number.words} = {min(number.values) if number.percent else number.values[0]:f}")
        found += ["OR"] * self.has_alternatives
        if self.ranks:
            found.append(f"ORDER BY LIMIT {self.top.values[0]:f}" if self.top else "ORDER BY")
        return "; ".join(dict.fromkeys(found))

    @property
    def ranks(self) -> bool:
        """Whether it asks for one winner or a few, and not for an extreme of each group or for both extremes."""
        found = _SUPERLATIVE.findall(self.rest)
        return bool(self.top) or (len(found) == 1 and not EACH.search(self.rest))

    @property
    def top(self) -> NumberLink | None:
        """The 3 of "top 3"."""
        bare = [each for each in self.numbers if each.certain and not (each.op or each.percent)]
        if len(bare) != 1 or not _SUPERLATIVE.search(self.rest) or bare[0].values[0] not in range(2, 101):
            return None
        follows = self.text[bare[0].start + len(bare[0].words) :]
        return None if _LENGTH_OF_TIME.match(follows) or re.match("番|位|nd|rd|th|-", follows) else bare[0]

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
        return [word for word in WORD.findall(self.rest) if word not in wording.VAGUE]

    def __bool__(self) -> bool:
        return bool(self.columns or self.values)


def _shortest(first: date, last: date) -> tuple[str, str]:
    """Whole years and months are written without their days."""
    after = last + timedelta(1)
    length = 10 if first.day > 1 or after.day > 1 else 7 if first.month > 1 or after.month > 1 else 4
    return first.isoformat()[:length], last.isoformat()[:length]
