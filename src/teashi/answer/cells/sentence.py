"""Which of the rows and columns that a sentence names each of its numbers belongs to.

The sentence is first reduced to an outline, such as "LのOはNで、LはN". N is a number with its unit, L a name on the
axis in question, O any other name, and X a capitalised word that names nothing. Wherever the outline leaves a doubt,
the number may belong to any of the candidates.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from teashi.answer.cells.naming import COLUMNS, Name
from teashi.answer.cells.terms import lowered

_AND = r"(?: ?[,、・/&と] ?(?:and )?| and | or |および|及び|や)"
_PLAIN_WORDS = (
    "the an? its their his her he she they it this that these which was were is are be been has have had of in"
    " on at to for with by as and "
    "while whereas but also still then just only about around roughly approximately nearly almost some total totall?ed "
    "totals came comes stood stands reached reaches reaching hit recorded posted reported logged saw amounted brought "
    "generated made showed shows followed led leads rose fell grew climbed dropped increased decreased up down"
    " figures? "
    "highest lowest largest smallest top most best peaked respectively each all s"
)
# What may stand between a name and its number without bringing in anything else that the number could be about.
_FILLER = (
    rf"(?:(?!うち|ほか|より|から|まで|[あ当]たり)[ぁ-ん\W_O]|\b(?:{_PLAIN_WORDS.replace(' ', '|')})\b"
    r"|合計|総額|実績|時点|現在|一方|[次続]い|最[も多高大少低小]|首位|トップ|[約計高額数量値総同多低少店]|記録|対し)"
)
_NO_NOUN = re.compile(
    rf"{_FILLER}|[LN増減ぁ-ん]|[一-鿿](?![一-鿿])|\Z"
    r"|(?:against|versus|vs|compared|from|over|under|above|below|after|before|during|across|so|though|although|yet)\b"
)
_COMPARED_AFTER = (
    r"(?:の?O)*(?:とは?[違異比並同]|との|より|に[次続比及迫対]|を[上下]回|を[抑抜超除]|以[外降来前後]|ではなく|の次"
    r"|から(?!は)|まで|比| ?[~–] ?L)"
)
_COMPARED_BEFORE = (
    r"(?:\b(?:than|unlike|like|behind|ahead of|after|before|since|until|through|versus|vs\.?|against"
    r"|compared? (?:with|to)"
    r"|relative to|except|excluding|not|over|above|below|under|from|between|per|beat\w*|out\w+|trail\w+|exceed\w+"
    r"|surpass\w+"
    r"|topp\w+|next to|second to)|L ?[~–]) ?(?:the |that of |in |on |an? (?:\w+ )?)?(?:O(?:'s)? )?\Z"
)
_OTHER_TIME = re.compile(
    r"[翌前昨先去来今当][日週月年期々]|直[前後近]|その[後前]|以[前降]|当初|[期月年週][初末]|初[日月]|最[終新初]"
    r"|ピーク|[日週月年][前後]"
    r"|\b(?:next|following|previous(?:ly)?|prior|last|earlier|later|ago|before|after(?:wards?)?|then|latest|now|peak"
    r"|start(?:ed|ing)?|end(?:ed|ing)?|recover\w+|rebound\w+|yesterday|today|tomorrow)\b"
)
_OTHER_ROW = re.compile(
    r"他|ほか|残[りる]|[前後]者|次点|\b(?:others?|another|rest|remaining|former|latter|runner|leader|rival"
    r"|elsewhere|nearest)\b|X"
    r"|[、,;][^、]*(?:最|位|トップ)[^、]*は|(?:[,;]|\b(?:while|whereas|but|and)) the (?:\w+est|most|least|top"
    r"|worst)\b[^,]*\Z"
    r"|(?<=[a-z])'s|[、,;(].*?(?:(?<![LO一-鿿ァ-ー])(?<!Oの)[一-鿿ァ-ー]+(?:の|で)?[はがも](?!っ)|の[はが])"
    r"|(?:[,;]|\b(?:while|whereas|but|and|than)) (?:the|an?) [a-z -]*?\b(?:was|were|is|had|has|came|stood|at|with)\b"
)
_OWN_NUMBER = r"(?:'s|の|は|が|:| ?\(|,? at|,? with| of)? ?(?:約|about )?[*_]*N"
_FOLLOWS = re.compile(
    r"(?:[*_]*(?:[増減]?の|だった|となった|であった|を記録した)(?:の[はが])?"
    r"|[*_]*(?: O| [a-z]+)?? (?:in|for|at|on|from|by|during)(?: the)? "
    r"| (?=L)|(?P<bracket> ?\())[*_]*(?:O(?:の|'s | |, |、|・)|O (?:in|for|on|at) )*(?P<name>L)"
)
_NAMES_IT = re.compile(
    rf"(?:[^、,;NL]*(?=の[はが])|{_FILLER}*?)(?:(?:のは、?|のが|\b(?:was|is|by|to)(?: the)? )[*_]*(L)"
    r"|(L)[*_]*(?:で[すし]|だ|となり|。|\Z))"
)


class Owner(NamedTuple):
    members: frozenset[int]
    plain: bool
    """Nothing but filler stands between the name and the number."""
    carried: bool = False
    """The name was given for an earlier number, or in an earlier sentence."""
    doubtful: bool = False


class Sentence:
    def __init__(self, text: str, names: Sequence[Name], numbers: Sequence[tuple[int, int]]) -> None:
        """`numbers` are spans with their units. A name that overlaps one gives way to it, and still follows it."""
        low = lowered(text)
        self._marks: list[tuple[int, Name | None]] = []
        self.places: dict[int, int] = {}
        """Where each number is in the outline, by its start."""
        pieces, at, length = [], 0, 0
        for start, end, name in sorted(
            [*((*span, None) for span in numbers), *((*n[:2], n) for n in names)], key=lambda t: t[:2]
        ):
            if end <= at and name:
                continue
            gap = _gap(text, low, at, start)
            pieces += [gap, "O" if name else "N"]
            length += len(gap) + 1
            self._marks.append((length - 1, name))
            if name is None:
                self.places[start] = length - 1
            at = max(at, end)
        self.outline = "".join([*pieces, _gap(text, low, at, len(text))])
        quarters = (name for name in names if re.search(r"q\d|\dq|quarter|四半期", low[name.start : name.end]))
        self.has_stray_quarter = any(not name.members for name in quarters) or bool(re.search("[上下]半?期", low))
        """It speaks of part of a year, and the table does not say which rows those are."""
        self._along: dict[int, tuple[str, dict[int, Name]]] = {}

    def along(self, axis: int) -> tuple[str, dict[int, Name]]:
        """The outline for one axis, and the name at each L."""
        if axis not in self._along:
            names = {at: name for at, name in self._marks if name and axis in name.members}
            self._along[axis] = "".join("L" if at in names else c for at, c in enumerate(self.outline)), names
        return self._along[axis]

    def rows_named(self, start: int, end: int) -> int:
        """How many different rows a stretch of the outline names, on the axis where that is most."""
        named: dict[int, set[frozenset[int]]] = {}
        for at, name in self._marks:
            for axis, rows in name.members.items() if name and start <= at < end else ():
                named.setdefault(axis, set()).add(rows)
        apart = (
            [rows for rows in sets if not any(other < rows for other in sets)]
            for axis, sets in named.items()
            if axis != COLUMNS
        )
        return max(map(len, apart), default=0)

    def topic(self, axis: int) -> Owner | None:
        """What the sentence, or a heading, is about, for the benefit of those that follow it."""
        outline, names = self.along(axis)
        if not names or any(_is_compared(outline, at) or name.doubtful for at, name in names.items()):
            return None
        shared = frozenset.intersection(*(name.members[axis] for name in names.values()))
        return Owner(shared, plain=True, carried=True) if shared else None

    def opens_plainly(self, place: int, is_item: bool) -> bool:
        """Whether the words before a number leave it to an earlier sentence or a heading to say what it is about."""
        before = self.outline[:place]
        since = before.rpartition("N")[2]
        if _OTHER_ROW.search(since) or _OTHER_TIME.search(self.clause(place)) or _is_yardstick(self.outline, place):
            return False
        unranked = not re.search(
            r"最|[首下上]位|トップ|次|続|est\b|\b(?:top|most|least|second|third|followed)\b", since
        )
        return unranked and (is_item or re.fullmatch(rf"(?:{_FILLER}|N)*+", before) is not None)

    def counts_rows(self, place: int) -> bool:
        """Whether the words after a number make it a count of rows or a multiple: 2地域, "3 of them", 2倍."""
        return (
            re.match(
                r" ?O|[つ倍]|連続| (?:of|out of|times|straight|consecutive|in a row|running)\b",
                self.along(COLUMNS)[0][place + 1 :],
            )
            is not None
        )

    def clause(self, place: int) -> str:
        return (
            re.split("[、,;N]", self.outline[:place])[-1]
            + "N"
            + re.split("[、,;N]| and | but ", self.outline[place + 1 :])[0]
        )

    def row_owner(self, place: int, axis: int, timely: bool) -> Owner | None:
        outline, names = self.along(axis)
        if not names:
            return None

        def owner(places: Sequence[int], plain: bool, carried: bool = False) -> Owner:
            members = [names[at].members[axis] for at in places]
            # "July" and "the 3rd" narrow each other down. Two regions are two candidates.
            shared = frozenset.intersection(*members) if timely else None
            return Owner(shared or frozenset.union(*members), plain, carried, any(names[at].doubtful for at in places))

        if paired := _paired(outline, place):
            return owner(paired, len(paired) == 1)
        following = _following(outline, place)
        before, subject = _preceding(outline, place, timely)
        gap = outline[before[0] + 1 : place] if before else ""
        plain = bool(before) and re.fullmatch(f"(?: [a-z]+ed)?{_FILLER}*+", gap) is not None
        if following:
            rival = plain and subject == before[0]
            return owner([*following, *(before if rival else ())], True)
        if (at := _announced(outline, place)) and ("N" not in outline[at:] or not before):
            return owner([at, *before], False)
        attached = bool(before) and re.fullmatch(_OWN_NUMBER, gap + "N") is not None
        if not before or (subject is None and not attached and _is_compared(outline, before[0])):
            return None
        since = gap.rpartition("N")[2]
        if not attached and (_OTHER_ROW.search(since) or _is_yardstick(outline, place, timely)):
            return None
        if timely and not attached and _OTHER_TIME.search(since + self.clause(place).partition("N")[2]):
            return None
        # "関東は23、22の2位" and "22 came next" may go on to a row that they do not name.
        if "N" in gap and not self.opens_plainly(place, True):
            return None
        return owner(before, plain and len(before) == 1, "N" in gap or _is_taken(outline, before[0]))

    def column_owner(self, place: int) -> Owner | None:
        outline, names = self.along(COLUMNS)
        if len(paired := _paired(outline, place)) > 1:
            return None
        direct = re.compile(r"[*_]* ?(?:of |の)?(L)").match(outline, place + 1)
        following = _following(outline, place)[:1] or ([direct.start(1)] if direct else [])
        if (
            following
            and re.compile(rf"{_FILLER}*?{_OWN_NUMBER}").match(outline, following[0] + 1)
            and outline[place + 1] != " "
            and not outline.startswith(("し", "され"), following[0] + 1)
        ):
            following = []
        following = [at for at in following if not _is_compared(outline, at)]
        chain, edge = paired or following, place
        for at in sorted((at for at in names if at < place and at not in chain), reverse=True):
            if not re.fullmatch(rf"(?:{_FILLER}|[NL])*+", outline[at + 1 : edge]):
                break
            edge = at
            if _is_taken(outline, at) or (paired and at > paired[0]):
                continue
            if _is_compared(outline, at) and not re.fullmatch(_OWN_NUMBER, outline[at + 1 : place + 1]):
                break
            if not chain and re.search(rf"L{_AND}\Z", outline[:at]):
                return None
            chain = [*chain, at]
        if not chain:
            return None
        attached = chain[0] > place or bool(re.fullmatch(_OWN_NUMBER, outline[chain[0] + 1 : place + 1]))
        attached = attached and not (outline[place - 1] in "はが" and outline.startswith("から", place + 1))
        if not attached and (_is_yardstick(outline, place) or _OTHER_TIME.search(self.clause(place))):
            return None
        members = names[chain[0]].members[COLUMNS]
        for at in chain[1:] if not _is_yardstick(outline, place) else ():
            if not members & names[at].members[COLUMNS]:
                break
            members &= names[at].members[COLUMNS]
        # In "243 sold" and "12店舗", a word that is not understood says what the number is.
        plain: object = chain[0] > place or _NO_NOUN.match(outline[place + 1 :].lstrip(" *_"))
        plain = None if re.search(r"\b(?:per|each|apiece)\b|[あ当]たり", self.clause(place)) else plain
        return Owner(members, bool(plain), not paired and "N" in outline[chain[0] : place], names[chain[0]].doubtful)

    def near(self, place: int) -> list[frozenset[int]]:
        """The columns that are named, other than for comparison, between the numbers on either side."""
        outline, names = self.along(COLUMNS)
        if len(_paired(outline, place)) == 1:
            return []
        start, end = outline.rfind("N", 0, place), place + len(self.clause(place).partition("N")[2])
        found = (
            at
            for at in names
            if start < at <= end and not _is_compared(outline, at) and not _is_taken(outline, at, place)
        )
        later = re.compile(rf"{_FILLER}*?N")
        return [names[at].members[COLUMNS] for at in found if at < place or not later.match(outline, at + 1)]


def _gap(text: str, low: str, start: int, end: int) -> str:
    pieces = []
    for word in re.compile(r"(?<=[\w,;] )[A-Z][a-z]{2,}").finditer(text, start, end):
        pieces += [low[start : word.start()], "X"]
        start = word.end()
    return re.sub(r"[*`]", "", "".join([*pieces, low[start:end]]))


def _is_compared(outline: str, at: int) -> bool:
    """Whether the name or number is there for comparison, or as one end of a range."""
    after = re.compile(rf"(?:{_AND}L)*(?: ?\([^()]*\)|のN)?{_COMPARED_AFTER}").match(outline, at + 1)
    before = re.sub(rf"(?:L{_AND})+\Z", "", outline[max(0, at - 40) : at])
    return bool(
        after
        or re.search(_COMPARED_BEFORE, before)
        or re.search(r"(?:Lから|(?:from|between) L (?:to|and) |L ?- ?)\Z", outline[:at])
    )


def _is_yardstick(outline: str, place: int, timely: bool = True) -> bool:
    """Whether the number is what something else is compared with, or where a change began."""
    before, after = outline[max(0, place - 30) : place], outline[place + 1 :]
    compared = re.search(
        r"\b(?:than|versus|vs\.?|against|compared (?:with|to)|short of|behind|out of) (?:the |an? )?\Z", before
    )
    began = timely and (before.endswith("from ") or after.startswith(("から", "→", " →", " ->")))
    return bool(compared or began or re.match("を[上下]回|より|[にと]比|に[及届次迫]|との差|のうち|中", after))


def _paired(outline: str, place: int) -> list[int]:
    """The name that goes with a number in "A and B had 1 and 2". All names, if "respectively" cannot be followed."""
    run = next(
        (m for m in re.finditer(rf"N(?:[増減]?{_AND}(?:約|about )?N)+", outline) if m.start() <= place < m.end()), None
    )
    lists = list(re.finditer(rf"L(?:(?:の?O|'s O)?{_AND}(?:the |in |on |for )?L)+", outline))
    if run and not outline[: run.start()].endswith("between "):
        earlier = [m for m in lists if m.end() <= run.start() and outline.count("L", m.end(), run.start()) < 2]
        later = [
            m for m in lists if m.start() >= run.end() and not re.search("[NL、,]", outline[run.end() : m.start()])
        ]
        for names in (*earlier[-1:], *later[:1]):
            if names[0].count("L") == run[0].count("N"):
                return [
                    [at for at in range(*names.span()) if outline[at] == "L"][outline.count("N", run.start(), place)]
                ]
    if lists and re.search("それぞれ|順に|respectively", outline) and not re.search(rf"L{_OWN_NUMBER}", outline):
        return [at for at, mark in enumerate(outline) if mark == "L"]
    return []


def _following(outline: str, place: int) -> list[int]:
    """The names in "500 in Boston", "500 (Boston)" and "500円の関東"."""
    found = _FOLLOWS.match(outline, place + 1)
    if not found or (
        re.compile(r"(?:'s|の| ?\(|:) ?(?:O(?: of |は)?)?N").match(outline, found.end()) and found[0][0] in " ("
    ):
        return []
    if found["bracket"] and not re.compile(r"[^N()]{0,6}[),、]").match(outline, found.end()):
        return []
    if re.search(
        r"\b(?:up|down|rose|fell|grew|increase|decrease|rise|drop|higher|lower)\b",
        outline[max(0, place - 12) : found.end()],
    ) and re.search(r" (?:from|on) ", found[0]):
        return []
    listed = re.compile(rf"L(?:{_AND}L(?!{_FILLER}*?N))*").match(outline, found.start("name"))
    return [at for at in range(*listed.span()) if outline[at] == "L"] if listed else []


def _announced(outline: str, place: int) -> int | None:
    """The name that comes later, in "23円を売ったのは関東です" and "At 23, Boston leads"."""
    found = _NAMES_IT.match(outline, place + 1) or re.match(r"(?:at|with) [^N]*N[^,N]*, (?:the )?(L)", outline)
    at = found.start(found.lastindex or 1) if found else -1
    is_free = at > place and "N" not in outline[place + 1 : at] and not re.compile(_OWN_NUMBER).match(outline, at + 1)
    return at if is_free and not _is_compared(outline, at) else None


def _is_taken(outline: str, at: int, besides: int = -1) -> bool:
    """Whether the name follows an earlier number, and is that number's."""
    number = outline.rfind("N", 0, at)
    return number not in (-1, besides) and (at in _following(outline, number) or outline[number:at] in ("N ", "N"))


def _preceding(outline: str, place: int, timely: bool) -> tuple[list[int], int | None]:
    """The names before a number that it may belong to, the nearest first, and which of them is the subject."""
    found: list[int] = []
    subject = None
    for at in (at for at in range(place - 1, -1, -1) if outline[at] == "L"):
        between = outline[at + 1 : place]
        if subject is not None:
            link = outline[at + 1 : found[-1]]
            # Only a list, or a verb that may be one of comparing, ties an earlier name to the subject.
            loose = "N" not in link and not re.search("[、,;(]|\\b(?:while|whereas|but|followed)\\b", link)
            loose = (
                loose
                and not re.match("[はがも]|の|'s| ?\\(|:", outline[subject + 1 :])
                and not _is_compared(outline, at)
            )
            if not ((re.fullmatch(rf"(?:の?O)?{_AND}(?:the )?", link) and not _is_taken(outline, at)) or loose):
                break
            found.append(at)
            continue
        compared = _is_compared(outline, at)
        if re.fullmatch(r"(?:'s|の| ?\() ?(?:O(?: of |は)?)?(?:約|about )?", between):
            compared = (
                compared and re.match(r"N ?(?:vs|versus|to |against|対|[と、,/] ?N)", outline[place:]) is not None
            )
        elif compared and (
            "N" in between or re.match(r"とは?[違異]|より|を[上下]回|を[抑抜]|に[次続比]|と比", between)
        ):
            continue
        closed = re.search(r"\([^()]*\Z", outline[:at]) and ")" in between
        has_own = "N" in between and re.match(r"(?:'s|の| ?\() ?N", between)
        is_object = re.match("を|と|に(?![はおつ])" if not timely else "を|と", between) and not re.match(
            rf"{_AND}L", between
        )
        found.append(at)
        if not (compared or closed or has_own or is_object or _is_taken(outline, at)):
            subject = at
    return found, subject
