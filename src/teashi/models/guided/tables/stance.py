"""Whether the words around a mention ask for it, rule it out, or only say that it counts too."""

import re

from teashi.answer.mentions import BLANK

# What may stand between a Japanese mention and the verb that is about it: 却下(されたもの)は除いて.
_NOUN = r"[」\"']?[一-鿿]?[みし]?(?:[ぁ-ゖ]{0,6}?(?:もの|やつ|分|の)|[ぁ-ゖ]{0,5}[たるの][一-鿿]{1,3})?\s*"
_NOT_AFTER = re.compile(
    rf"(?:[とや]{BLANK}+)?{_NOUN}(?:以外|[をはも]?(?:除|抜|外[しす]|(?:数え|入れ|含[めま])(?:な[いく]|ず)))"
    r"|[」\"']?[一-鿿]?み?(?:で[はも]?な[いく]|じゃな[いく]|(?:し|され)てい?ない)"
    r"|(?: \w+)? (?:excluded|(?<!set )aside|left out|do(?:es)?(?: not|n't) count)\b"
)
_LEAVING_OUT = (
    r"\b(?:except(?: for)?|exclud\w+|other than|apart from|without|ignor\w+|skip\w*|omit\w*|leav\w+ out)"
    r"|(?:\bnot|n't) (?:count|includ)\w*"
)
LEFT_OUT = re.compile(rf"(?:{_LEAVING_OUT}) \w+|[一-鿿ァ-ー]+[をは]?(?:除[いくき外]|抜[きい](?!出)|以外)")
_NOT_BEFORE = re.compile(rf"[未非]\Z|(?:{_LEAVING_OUT}|\b(?:not|outside|non)|n't)[ -](?:\w{{1,4}} |anything )?\Z")
_TOO_AFTER = re.compile(
    rf"{_NOUN}(?:も(?:込|含|[数入]|合わせ|あわせ)|を?含[めむ]|込み)|(?: \w+){{0,2}} (?:included|too|as well|or not)\b"
)
_TOO_BEFORE = re.compile(r"\b(?:incl(?:\.|ud\w+)?|even|counting) (?:\w{1,5} ){0,2}\Z")
_DISMISSED_AFTER = re.compile(
    r"き?前|[な無]しで|は別[でに]|[ぁ-ゖ]?[はを]?(?:無視|[一-鿿]{1,2}[ぁ-ゖ]?(?:なくて|ないで|ず(?!つ)))"
)
_DISMISSED_BEFORE = re.compile(
    rf"(?:\b(?:before|no|ex|leav\w+)|n't (?:deduct|subtract|add)|{_LEAVING_OUT}) (?:the |any )?\Z"
)


def is_negated(text: str, start: int, end: int) -> bool:
    return bool(_NOT_AFTER.match(text, end) or _NOT_BEFORE.search(text, 0, start))


def is_included(text: str, start: int, end: int) -> bool:
    return bool(_TOO_AFTER.match(text, end) or _TOO_BEFORE.search(text, 0, start))


def is_dismissed(text: str, start: int, end: int) -> bool:
    """Of a numeric column: "before discount"."""
    return bool(_DISMISSED_AFTER.match(text, end) or _DISMISSED_BEFORE.search(text, 0, start))
