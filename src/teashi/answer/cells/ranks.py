"""Whether a column bears out the "highest" or "2位" that a sentence says of one of its cells."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple

from teashi.answer.cells.figures import LedgerCell
from teashi.answer.cells.ledger import Ledger, Quantity
from teashi.answer.cells.naming import COLUMNS
from teashi.answer.cells.sentence import Sentence

_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_NTH = "|".join(_ORDINALS[1:])
_PLACED = r"(?:ranks?|ranked|came|comes|placed|finished)(?: in)?"
# Each group's name says which end is meant. "best" and "worst" leave it to the column which end is good.
_RANK = re.compile(
    r"(?:最も|もっとも|一番|いちばん|(?P<nth>[2-9])番目に)(?:O[のが])?"
    r"(?:(?P<high>[多高大長暑])|(?P<low>[少低小安短寒])|(?P<best>売れ|伸び|好調|良)|(?P<worst>不調|低調|悪))?"
    r"|(?P<high2>最[多高大長])(?!限|でも)|(?P<low2>最[少低小短安])(?!限|でも)"
    r"|(?P<best2>首位|トップ(?![N\d])|最上位|ピーク|(?<![\d上下])(?P<nth2>[1-9])位)"
    r"|(?P<worst2>最下位|ワースト(?![N\d]))"
    rf"|\b(?:(?P<nth3>{_NTH}|[2-9](?:nd|rd|th))[ -])?(?:"
    r"(?P<high3>highest|largest|biggest|greatest|longest|hottest|warmest|wettest|most expensive|priciest"
    r"|(?<!at )most(?= O)|(?<=the )most(?![ -](?![a-z]+[^us]s\b)[a-z]{5}))"
    r"|(?P<low3>lowest|smallest|fewest|shortest|cheapest|coldest|least expensive|(?<!at )least)"
    r"|(?P<best3>best|busiest|strongest)|(?P<worst3>worst|weakest|quietest)|fastest|slowest|steepest)\b"
    r"|\b(?P<best4>(?:led|leads)(?! to)|top(?![ -](?:[N\d]|two|three|four|five|ten))|topped the|peak(?:ed)?"
    rf"|{_PLACED} first|(?P<nth5>first|{_NTH}) place|(?:{_PLACED}|was|is) (?P<nth4>{_NTH})(?![ -][a-z]+st))\b"
    rf"|\b(?P<worst4>{_PLACED} last)\b"
)
_QUALIFIED = re.compile(
    r"除[くきい]|以外|残[りる]|過去|史上|以[来降]|では(?:な|あり)|[次続]い?[でぐい]|(?<!最)[上下]位|クラス|級"
    r"|水準|一つ|ひとつ"
    r"|下から|[前後]半|[上中下]旬|平日|週末|とって|として|に[迫及届]"
    r"|\b(?:except|excluding|apart|aside|other|remaining|rest|not|one of|among the \w+st|after|behind|since|next|ever"
    r"|record|so far|until|outside|half|week(?:day|end)s?|its|their|below|than|short of|near)\b|n't|X"
)
_SCOPE = re.compile(
    r"(?<![NO全一-鿿ァ-ー])(?!全|期間|年間|今回|データ|表|結果)[一-鿿ァ-ー]+(?:の中|のうち|内)?では?、?(?:Oが)?\Z"
)
_NARROWED = re.compile(r"\b(?:among|of|in) (?:the )?(?:X|(?!all|the|any|[NO]|\d)\w+ (?:O|\w{3,}s)\b)")
_SIZE_OF_FIELD = re.compile(
    r"\b(?:of|among|across) (?:the |all )*N(?= O| [a-z]{3,}s\b)|NO?(?:の中|のうち|中|の[ァ-ー]+で)"
)
_BREAK = re.compile(r"[、,;]| and | while | whereas | but ")
_COUNTS = {"@quantity", "@orders", "@people"}
_MORE_IS_BETTER = {*_COUNTS, "@sales", "@profit", "@score", "@change", "@yoy", "@mom"}
_LESS_IS_BETTER = {"@cost", "@returns", "@price", "@rate"}


class Rank(NamedTuple):
    place: int
    """From 1."""
    end: str
    """Which end it is counted from: "high", "low", "best", "worst", or nothing if the words do not say."""
    at: int
    """Where the words are in the sentence's outline."""
    words: str

    def ways(self, measure: Quantity) -> tuple[int, ...]:
        """1 for counting from the highest, and -1 from the lowest."""
        way = {"high": 1, "best": 1, "low": -1, "worst": -1}.get(self.end)
        is_clear = self.end in ("high", "low") or (_is_gain(measure) and not measure.terms & _LESS_IS_BETTER)
        # A column may count defects, so "best" may mean its lowest number. "Top" still means its highest.
        if not measure.terms & (_MORE_IS_BETTER - _COUNTS) and re.search(
            "best|worst|良|悪|ワースト|最下位|last", self.words
        ):
            is_clear = False
        return (way,) if way and is_clear else (1, -1)


def rank_said(sentence: Sentence, place: int) -> Rank | None:
    """The rank that the sentence gives the number at `place`, unless it narrows the field in a way that code cannot."""
    outline = sentence.outline
    for found in _RANK.finditer(outline):
        if _number_for(sentence, found) != place:
            continue
        start = outline.rfind("N", 0, min(found.start(), place)) + 1
        end = _BREAK.search(outline, max(found.end(), place))
        words = outline[start : end.start() if end else None]
        if _QUALIFIED.search(words) or _NARROWED.search(words) or _SCOPE.search(outline[: found.start()]):
            return None
        groups = {name.rstrip("2345"): part for name, part in found.groupdict().items() if part}
        nth = groups.pop("nth", "1")
        position = _ORDINALS.index(nth) + 1 if nth in _ORDINALS else int(nth[0])
        return Rank(position, next(iter(groups), ""), found.start(), found[0])
    return None


def outranked_by(
    cell: LedgerCell, rank: Rank, sentence: Sentence, place: int, named: Mapping[int, frozenset[int]]
) -> int | None:
    """The row that has the rank, or -1 if that is not at hand. None if the cell may have it."""
    ledger, row, measure = cell.ledger, cell.row, cell.measure
    columns = _ranked_columns(ledger, sentence, place, rank, cell.column)
    if row in ledger.totals or cell.column not in columns or sentence.has_stray_quarter:
        return None
    fields = [field - ledger.totals for field in _fields(ledger, sentence, rank, row, named)]
    for other in (ledger.measures[at] for at in columns if row in ledger.measures[at].numbers):
        known = (ledger.extremes or {}).get(other.heading, ()) if rank.place == 1 else ()
        for field in fields:
            rivals = [other.numbers[each] for each in field if each in other.numbers]
            rivals += [Decimal(each) for each in known if isinstance(each, int | Decimal) and field is fields[0]]
            if _holds(other.numbers[row], rivals, rank.place, rank.ways(other), whole=ledger.extremes is None):
                return None
    # The rank may be along the row instead: if the columns are months, or in "1組は数学が最も高い".
    peers = [m for m in ledger.measures if m.unit == measure.unit and row in m.numbers]
    periods = [m for m in peers if any("=" in term for term in m.terms)]
    across = len(periods) > 2 or re.search(r"[月期年日]|\b(?:month|quarter|year)\b", sentence.outline)
    if not re.search(r"O(?:で?は、?Lが|'s )\Z", sentence.along(COLUMNS)[0][: rank.at]) or periods:
        peers = periods if across else []
    is_subject = sentence.rows_named(0, rank.at) or re.search(r"(?:for|at|in) O", sentence.outline[rank.at :])
    own = [peer.numbers[row] for peer in peers if is_subject or not named]
    if len(own) > 1 and measure in peers and _holds(measure.numbers[row], own, rank.place, rank.ways(measure), True):
        return None
    ways = rank.ways(measure)
    order = sorted(fields[-1] & measure.numbers.keys(), key=lambda each: -ways[0] * measure.numbers[each])
    return order[rank.place - 1] if ledger.extremes is None and len(ways) == 1 and rank.place <= len(order) else -1


def _is_gain(measure: Quantity) -> bool:
    return bool(measure.terms & _MORE_IS_BETTER)


def _ranked_columns(ledger: Ledger, sentence: Sentence, place: int, rank: Rank, column: int) -> set[int]:
    """The columns by which the row may be ranked. `column` is the number's own."""
    outline, names = sentence.along(COLUMNS)
    measures = dict(enumerate(ledger.measures))
    start = max((found.end() for found in _BREAK.finditer(outline, 0, rank.at)), default=0)
    end = found.start() if (found := _BREAK.search(outline, rank.at)) else len(outline)
    nearby = [at for at in names if start <= at < end] or [
        at for at in names if outline.rfind("N", 0, start) < at < start
    ]
    nearest = min(nearby, key=lambda at: abs(at - rank.at - len(rank.words) / 2), default=None)
    named = names[nearest].members[COLUMNS] if nearest is not None else frozenset()
    if re.search("hot|warm|cold|[暑寒]", rank.words):
        return {at for at, measure in measures.items() if "@temperature" in measure.terms}
    if measures[column].terms & {"@max", "@min"} and named != {column}:
        return set()  # "the highest temperature on Monday" only names the column
    if re.search("cheap|expensive|pric|安", rank.words):
        return {at for at, measure in measures.items() if measure.terms & {"@price", "@cost"}} or {column}
    if re.search("long|short|slow|fast|[長短速遅]", rank.words) and measures[column].unit.kind in (
        "time",
        "clock",
        "length",
    ):
        return {column} if not named or column in named else set()
    if named:
        return {column} & named
    if re.search("[多高大少低小]|highest|lowest|largest|biggest|greatest|smallest|most|fewest", rank.words):
        return {column} if start <= place < end or not names else set(measures)
    # "The top product, at $25" is not top for its price.
    return {column, *(at for at, measure in measures.items() if _is_gain(measure) or not rank.end.endswith("st"))}


def _fields(
    ledger: Ledger, sentence: Sentence, rank: Rank, row: int, named: Mapping[int, frozenset[int]]
) -> list[set[int]]:
    """The sets of rows among which the row may be ranked. The first is all of them."""
    fields = [set(range(len(ledger.rows)))]
    for at, axis in enumerate(ledger.axes):
        outline, names = sentence.along(at)
        fellows = axis.labels.get(axis.label_of(row), set())
        # In "5月に最も売れたのは新宿" and "Tom sold most in May", one name is the answer and the other sets the field.
        is_answer = re.search(r"Lが(?:[NO]で)?\Z", outline[: rank.at]) or re.search("のは、?L", outline[rank.at :])
        is_answer = is_answer or re.search(
            r"(?<!in )(?<!for )L (?:had|has|sold|led|was|is) [^LN]*\Z", outline[: rank.at + 1]
        )
        sets_field = re.search(r"L(?:の中|のうち|内)?(?:では?|の|'s )、?(?:Oが)?\Z", outline[: rank.at])
        if at in named and (sets_field or (not is_answer and (len(named) > 1 or len(named[at]) > 1))):
            fields.append(set(named[at]))
        elif at not in named and len(fellows) > 1 and (axis.periods or at < ledger.arguments):
            fields.append(fellows)
        wider = (name.members[at] for name in names.values() if axis.periods and row in name.members[at])
        fields += (set(rows) for rows in wider if len(rows) > len(fellows))  # "the best day in July"
    return fields


def _holds(number: Decimal, rivals: list[Decimal], place: int, ways: tuple[int, ...], whole: bool) -> bool:
    tries = [(rivals, way) for way in ways]
    if number < 0:  # the largest fall is the lowest number, and the smallest is the highest of those below zero
        tries += [(rivals, -1), *([([rival for rival in rivals if rival < 0], 1)] if -1 in ways else [])]
    elif -1 in ways:
        tries.append(([rival for rival in rivals if rival >= 0], -1))
    for field, way in tries:
        ahead = sum(way * rival > way * number for rival in field)
        if ahead < place and (not whole or place <= ahead + field.count(number)):
            return True
    return False


def _number_for(sentence: Sentence, found: re.Match[str]) -> int | None:
    """The number that the words rank: in their clause, or in the next or the last if that is about the same row."""
    outline = _SIZE_OF_FIELD.sub(lambda size: size[0].replace("N", "n"), sentence.outline)
    if re.match(r"(?:at|with) [^N,]*N[^N,]*, [^N]*\Z", outline) and sentence.rows_named(0, len(outline)) == 1:
        return outline.index("N")
    breaks = [0, *(match.end() for match in _BREAK.finditer(outline)), len(outline) + 1]
    at = max(n for n, start in enumerate(breaks) if start <= found.start())
    start, end = breaks[at], breaks[at + 1]
    if own := [place for place in range(start, min(end, len(outline))) if outline[place] == "N"]:
        place = min(own, key=lambda place: min(abs(place - found.start()), abs(place - found.end() + 1)))
        return place if sentence.rows_named(start, end) <= 1 else None
    if (place := outline.find("N", end - 1)) >= 0 and sentence.rows_named(start, place + 1) <= 1:
        leads_on = sentence.rows_named(start, end) == 1 and not sentence.rows_named(end, place + 1)
        if leads_on or re.search("(?:は|が)、\\Z", outline[:end]):
            return place
    if (place := outline.rfind("N", 0, start)) >= 0 and not sentence.rows_named(place, end):
        return place if outline.count("N", 0, start) == 1 or not _BREAK.search(outline, place, start - 2) else None
    return None
