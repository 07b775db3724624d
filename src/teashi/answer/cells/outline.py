"""The grammar of a sentence's outline, such as "LのOはNで、LはN" or "L had N, ahead of L's N".

N is a number with its unit, L a name on the axis in question, O any other name, and X a capitalised word that names
nothing. The rest is the sentence's own text, in lower case. `place` is the index of an N, and `at` that of an L.
"""

import re

AND = r"(?: ?[,、・/&と] ?(?:and )?| and | or |および|及び|や)"
_PLAIN_WORDS = (
    "the|an?|its|their|his|her|he|she|they|it|this|that|these|which|was|were|is|are|be|been|has|have|had|s"
    "|of|in|on|at|to|for|with|by|as|and|while|whereas|but|also|still|then|just|only|each|all|respectively"
    "|about|around|roughly|approximately|nearly|almost|some|totals?|totall?ed|figures?|came|comes|stood|stands"
    "|reache[ds]|reaching|hit|recorded|posted|reported|logged|saw|amounted|brought|generated|made|showed|shows"
    "|followed|led|leads|rose|fell|grew|climbed|dropped|increased|decreased|up|down"
    "|count|number|level|value|amount|rate|currently|now|already|actually"
    "|highest|lowest|largest|smallest|top|most|best|peaked"
)
# What may stand between a name and its number without bringing in anything else that the number could be about.
_FILLER = (
    rf"(?>(?!うち|ほか|より|から|まで|[あ当]たり)[ぁ-ん\W_O]|\b(?:{_PLAIN_WORDS})\b"
    r"|合計|総額|実績|時点|現在|一方|[次続]い|最[も多高大少低小]|首位|トップ|記録|対し|[約計高額数量値総同多低少店順])"
)
_ONLY_FILLER = re.compile(f"{_FILLER}*+")
_OWN_NUMBER = re.compile(r"(?:'s|の|は|が|:| ?\(|,? at|,? with| of)? ?(?:約|about )?N")
_POSSESSIVE = r"(?:'s|の| ?\() ?(?:O(?: of |は)?)?(?:約|about )?"
_NO_NOUN = re.compile(
    r"[LN増減ぁ-ん]|[一-鿿](?![一-鿿])|\Z"
    r"|(?:against|versus|vs|compared|from|over|under|above|below|after|before|during|across|so|though|although|yet)\b"
)
_COMPARED_AFTER = re.compile(
    rf"(?>(?:{AND}L)*)(?: ?\([^()]*\)|のN)?(?>(?:の?O)*)(?:とは?[違異比並同]|との|より|に[次続比及迫対]|を[上下]回"
    r"|を[抑抜超除]"
    r"|以[外降来前後]|ではなく|の次|から(?!は)|まで|比| ?[~–] ?L)"
)
_COMPARED_BEFORE = re.compile(
    r"(?:\b(?:than|unlike|like|behind|ahead of|after|before|since|until|through|versus|vs\.?|against|relative to"
    r"|compared? (?:with|to)|except|excluding|not|over|above|below|under|between|per|next to|second to"
    r"|without|leaving out|omitting|beat\w*|out\w+|trail\w+|exceed\w+|surpass\w+|topp\w+)|L ?[~–])"
    r" ?(?:the |that of |in |on |an? (?:\w+ )?)?(?:O(?:'s)? )?\Z"
)
_RANGE_START = re.compile(r"(?:Lから|(?:from|between) L (?:to|and) |L ?- ?)\Z")
OTHER_TIME = re.compile(
    r"[翌前昨先去来今当][日週月年期々]|直[前後近]|その[後前]|以[前降]|当初|[期月年週][初末]|初[日月]|最[終新初]|ピーク"
    r"|[日週月年][前後]|\b(?:next|following|previous(?:ly)?|prior|last|earlier|later|ago|before|after(?:wards?)?|then"
    r"|latest|now|peak|start(?:ed|ing)?|end(?:ed|ing)?|recover\w+|rebound\w+|yesterday|today|tomorrow)\b"
)
"""Words that point to a period without naming it."""
OTHER_ROW = re.compile(
    r"他|ほか|残[りる]|[前後]者|次点|X|(?<=[a-z])'s"
    r"|\b(?:others?|another|rest|remaining|former|latter|runner|leader|rival|elsewhere|nearest)\b"
    # A new clause with a subject of its own: 、最下位の地域は or ", the weakest product earned"
    r"|[、,;][^、]*(?:最|位|トップ)[^、]*は"
    r"|[、,;(].*?(?:(?<![LO一-鿿ァ-ー])(?<!Oの)[一-鿿ァ-ー]++[ので]?[はがも](?!っ)|の[はが])"
    r"|(?:[,;]|\b(?:while|whereas|but|and)) the (?:\w+est|most|least|top|worst)\b[^,]*\Z"
    r"|(?:[,;]|\b(?:while|whereas|but|and|than)) (?:the|an?) [a-z -]*?\b(?:was|were|is|had|has|came|stood|at|with)\b"
)
"""Words that point to a row without naming it."""
_FOLLOWS = re.compile(
    r"(?:(?:[増減]?の|だった|となった|であった|を記録した)(?:の[はが])?|を(?=L[にへ])| (?=L)|(?P<bracket> ?\()"
    r"|(?: O)??(?: [a-z]+)?? (?P<word>of|in|into|across|for|at|on|from|by|during)(?: the)? )"
    r"(?:O(?:の|'s | |, |、|・)|O (?:in|for|on|at) )*(?P<name>L)"
)
_CHANGED = re.compile(r"\b(?:up|down|rose|fell|grew|increase|decrease|rise|drop|higher|lower)\b")
_ANNOUNCES = re.compile(r"(?:のは、?|のが|(?<=N)が|\b(?:was|is|by|to)(?: the)? )L|L(?=で[すし]|だ|となり|。|\Z)")
_NUMBERS = re.compile(rf"N(?:[増減]?{AND}(?:約|about )?N)+")
_NAMES = re.compile(rf"L(?:(?:の?O|'s O)?{AND}(?:the |in |on |for )?L)+")


def is_filler(words: str, also: str = "") -> bool:
    """`also` are marks that may stand among the words."""
    return _ONLY_FILLER.fullmatch(re.sub(f"[{also}]", " ", words) if also else words) is not None


def is_one_clause(words: str) -> bool:
    """Whether the words only go on about what came before them: verbs, and no new noun that could be the subject."""
    japanese = re.sub(r"[一-鿿]{1,3}(?=[しすさいくっりれえきびんめ])|一番", "", words)
    if not words.isascii():
        return is_filler(japanese, "L") and "、" not in re.sub("[はが]、", "", words)
    opens = re.match(rf"'s| (?:(?:{_PLAIN_WORDS}|from)\b|[a-z]+ed\b|[OL])", words)
    closes = re.search(r"\b(?:was|were|is|are|to|at|reached|totall?ed)(?: about| around| only| just)? \Z", words)
    return bool(opens and closes) and not re.search(
        r"[,;:NX]|\b(?:and|but|while|with|where|which|despite|because|as|on)\b", words
    )


def describes_row(outline: str, at: int, place: int) -> bool:
    """Whether a column's name is only in a relative clause: 不良が少ない北九州は, "those who enrolled paid"."""
    japanese = re.match(r"[^、N]*?[一-鿿ぁ-ん][いただるな]O(?!の\Z)", outline[at + 1 : place])
    return bool(japanese or re.search(r"\b(?:who|that|those) (?:\w+ )?\Z", outline[:at]))


def is_attached(outline: str, at: int, place: int) -> bool:
    """Whether the name stands directly before the number: "LはN", "L's N", "L (N"."""
    return _OWN_NUMBER.fullmatch(outline, at + 1, place + 1) is not None


def leads_to_number(outline: str, at: int) -> bool:
    """Whether only filler stands between the name and a later number."""
    place = outline.find("N", at)
    return place >= 0 and is_filler(outline[at + 1 : place])


def has_no_noun(outline: str, place: int) -> bool:
    """Whether no unknown word follows the number. In "243 sold" and "12拠点" one does, and says what it counts."""
    after = outline[place + 1 :].lstrip(" _")
    filler = _ONLY_FILLER.match(after)
    return bool((filler and filler[0]) or _NO_NOUN.match(after))


def clause(outline: str, place: int) -> tuple[str, str]:
    """The words before and after a number, as far as a comma or another number."""
    return re.split("[、,;N]", outline[:place])[-1], re.split("[、,;N]| and | but ", outline[place + 1 :])[0]


def is_compared(outline: str, at: int) -> bool:
    """Whether the name is there for comparison, or as one end of a range."""
    before = outline[max(0, at - 40) : at]
    return bool(
        _COMPARED_AFTER.match(outline, at + 1)
        or _COMPARED_BEFORE.search(before if _opens_clause(outline, at) else re.sub(rf"(?:L{AND})+\Z", "", before))
        or _RANGE_START.search(before)
        or (
            re.search(r"\bfrom (?:the )?\Z", before)
            and (_CHANGED.search(outline) or re.search(" to |apart|aside", outline))
        )
    )


def is_yardstick(outline: str, place: int, timely: bool = True) -> bool:
    """Whether the number is what something else is compared with or, if `timely`, where a change began."""
    before, after = outline[max(0, place - 30) : place], outline[place + 1 :]
    # "Up from 500" and "from 500 to 600" say where it began, but "it took 9, from 500 customers" does not.
    began = before.endswith("from ") and (" to " in after or not before.endswith(", from ") or _CHANGED.search(outline))
    if timely and (began or after.startswith(("から", "→", " →", " ->"))):
        return True
    english = r"\b(?:than|versus|vs\.?|against|compared (?:with|to)|short of|behind|out of) (?:the |an? )?\Z"
    return bool(re.search(english, before) or re.match("を[上下]回|より|[にと]比|に[及届次迫]|との差|のうち|中", after))


def paired(outline: str, place: int) -> list[int]:
    """The name that goes with a number in "A and B had 1 and 2". All names, if "respectively" cannot be followed."""
    run = next((found for found in _NUMBERS.finditer(outline) if found.start() <= place < found.end()), None)
    lists = list(_NAMES.finditer(outline))
    if run and not outline.endswith("between ", 0, run.start()):
        earlier = [m for m in lists if m.end() <= run.start() and outline.count("L", m.end(), run.start()) < 2]
        later = [m for m in lists if m.start() >= run.end() and not {*"NL、,"} & {*outline[run.end() : m.start()]}]
        for names in (*earlier[-1:], *later[:1]):
            if names[0].count("L") == run[0].count("N"):
                return [_names_within(outline, *names.span())[outline.count("N", run.start(), place)]]
    names_at = _names_within(outline, 0, len(outline))
    if lists and re.search("それぞれ|順に|respectively", outline):
        return [] if any(_OWN_NUMBER.match(outline, at + 1) for at in names_at) else names_at
    return []


def following(outline: str, place: int) -> list[int]:
    """The names in "500 in Boston", "500 (Boston)" and "500円の関東"."""
    if not (found := _FOLLOWS.match(outline, place + 1)):
        # Whatever word links the first number to the first name links the others too: "5 to A and 7 to B".
        link = re.match(r"[^L]*?N( [a-z]+ (?:the )?)L", outline)
        repeats = link and outline.count(f"N{link[1]}L") > 1 and outline.startswith(f"{link[1]}L", place + 1)
        return [place + 1 + len(link[1])] if link and repeats else []
    rest = outline[found.end() :]
    if found[0][0] in " (" and re.match(rf"(?:{_POSSESSIVE}|: ?)N", rest):
        return []  # "to 500 from October's 400"
    if found["bracket"] and not re.match(r"[^N()]{0,6}[),、]", rest):
        return []
    if found["word"] in ("from", "on") and _CHANGED.search(outline, max(0, place - 12), found.end()):
        return []  # "up 5% from October"
    names = [found.start("name")]
    while (more := re.compile(f"{AND}L").match(outline, names[-1] + 1)) and not leads_to_number(
        outline, more.end() - 1
    ):
        names.append(more.end() - 1)
    return names


def announced(outline: str, place: int) -> int | None:
    """The name that comes later, in "500円を売ったのは関東です" and "At 500, Boston leads"."""
    at = outline.find("L", place)
    if at < 0 or "N" in outline[place + 1 : at] or _OWN_NUMBER.match(outline, at + 1) or is_compared(outline, at):
        return None
    if re.fullmatch(r"(?:at|with) [^N]*N[^,N]*, (?:the )?", outline[:at]):
        return at
    found = _ANNOUNCES.search(outline, place + 1)
    between = outline[place + 1 : found.start()] if found and found.end() == at + 1 else "N"
    return at if is_filler(between) or (found and found[0][0] == "の" and not {*"、,;N"} & {*between}) else None


def is_taken(outline: str, at: int, besides: int = -1) -> bool:
    """Whether the name belongs to an earlier number, as Boston does in "500 in Boston and then 400"."""
    number = outline.rfind("N", 0, at)
    return number not in (-1, besides) and (at in following(outline, number) or outline[number:at] in ("N ", "N"))


def preceding(outline: str, place: int, timely: bool) -> tuple[list[int], int | None]:
    """The names before a number that it may belong to, the nearest first, and which of them is the subject."""
    found: list[int] = []
    subject = None
    for at in reversed(_names_within(outline, 0, place)):
        if subject is not None:
            if not _goes_with(outline, at, found[-1], subject):
                break
            found.append(at)
            continue
        between, compared = outline[at + 1 : place], is_compared(outline, at)
        if re.fullmatch(_POSSESSIVE, between):  # "than Boston (500)" is Boston's, but not "than Boston (500 vs 400)"
            compared = compared and bool(re.match(r"N ?(?:vs|versus|to |against|対|[と、,/] ?N)", outline[place:]))
        elif compared and re.match(r".*N|とは?[違異]|より|を[上下]回|を[抑抜]|に[次続比]|と比", between):
            continue
        found.append(at)
        in_brackets = re.search(r"\([^()]*\Z", outline[:at]) and ")" in between
        has_own = re.match(r"(?:'s|の| ?\() ?N", between)
        is_object = re.match(rf"(?!{AND}L)(?:[をと]{'' if timely else '|に(?![はおつ])'})", between)
        if not (compared or in_brackets or has_own or is_object or is_taken(outline, at)):
            subject = at
    return found, subject


def _goes_with(outline: str, at: int, later: int, subject: int) -> bool:
    """Whether an earlier name may own the number too: it is listed with the subject, or a verb may compare them."""
    link = outline[at + 1 : later]
    if re.fullmatch(rf"(?:の?O)?{AND}(?:the )?", link) and not (is_taken(outline, at) or _opens_clause(outline, later)):
        return True
    apart = re.search(r"[N、,;(]|\b(?:while|whereas|but|followed)\b", link)
    return not (apart or re.match(r"[はがもの:]|'s| ?\(", outline[subject + 1 :]) or is_compared(outline, at))


def _opens_clause(outline: str, at: int) -> bool:
    """Whether the name starts a clause, as Q1 does in "Compared to Q4, Q1 fell". A list would go on with "and"."""
    return outline.endswith("L, ", 0, at) and not re.compile(AND).match(outline, at + 1)


def _names_within(outline: str, start: int, end: int) -> list[int]:
    return [at for at in range(start, end) if outline[at] == "L"]
