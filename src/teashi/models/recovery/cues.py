"""What the words around a call say about it, in English and Japanese: is the model making it, or showing it?"""

import re

LOOK = 200
"""How many characters on either side are read."""

EXAMPLE = re.compile(
    r"(?i)\b(?:example|e\.g\.|for instance|sample|format|syntax|like (?:this|so)|looks? like|would|you (?:can|could)"
    r"|such as|says?|said|contains?|writes|written|shows|do not run)\b"
    r"|例|たとえば|形式|書式|構文|のように|のような|サンプル|と書"
)
SURELY_EXAMPLE = re.compile(
    r"(?i)\b(?:example(?!\.\w)|is the (?:format|syntax)|says|contains)\b|例(?:です|を示|えば)|形式です|と書"
)
_INTENT = re.compile(
    r"(?i)\b(?:let me|let's|I'll|I will|I(?:'d| would) like to|I need to) (?:now |first )?"
    r"(?:check|look (?:\w+ )?up|fetch|get|find|search|call|query|retrieve)\b"
    r"|(?:調べ|(?:確認|検索|取得|実行)(?:いた)?し)ます"
)
_ACTING = re.compile(
    r"(?i)\b(?:let me|let's|I'll|I will|I'm|I am|I need|sure|okay|moment|wait(?:ing)?|(?:check|look|call|fetch)ing)\b"
    r"|お待ち|承知|はい、|てみます|呼び出します"
)
GOES_ON = re.compile(r" [a-z]| ?(?!はい|とても|では、)[はがをのとで、,」\"')）]| ?(?:タグ|トークン)")
SENTENCE_ENDS = (".", "!", "?", "。", "！", "？")


def announces(lead: str) -> bool:
    """Whether the words before a call say that the model is about to act."""
    return bool(_INTENT.search(lead)) and not SURELY_EXAMPLE.search(lead)


def framed(before: str, after: str) -> bool:
    """A model stops at a call that it makes. One with words on both sides, and none of acting, may be on show."""
    around = f"{before[-LOOK:]}\n{after[:LOOK]}"
    return bool(before.strip() and after.strip()) and not (_INTENT.search(around) or _ACTING.search(around))
