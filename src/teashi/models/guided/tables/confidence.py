"""Whether the model was guessing, judged by how unlikely it found its own statement."""

import math
import re
from collections.abc import Iterator, Sequence

from teashi.core.model import Token
from teashi.models.guided.tables.grammar import KEYWORDS
from teashi.models.guided.tables.schema import TableLayout

_MOST_SURPRISE = 6.0
"""In nats, over the whole statement. Above this the model was guessing, or the grammar forced its hand."""
_MOST_SURPRISE_IF_TAUGHT = 1.5
"""With the adapter the odds mean more: most of the statements above this are wrong."""
_MOST_FOR_ONE_TOKEN = 3.0
_FORCED = (b" FROM", b" strftime", b" ", b"")
"""Where the model would have written an alias or another function for dates, which says nothing of its reading."""
_WORD = re.compile(rb"[\w\x80-\xff]+")
_CLOSED = re.compile(rb"'[^']*'|\[[^]]*]")


def is_hesitant(tokens: Sequence[Token], layout: TableLayout, is_taught: bool) -> bool:
    if is_taught:
        return math.fsum(_surprises(tokens, layout)) > _MOST_SURPRISE_IF_TAUGHT
    # The comment does not count, since it has many right wordings.
    start = next((at for at, each in enumerate(tokens) if bytes(each.utf8).strip() == b"SELECT"), len(tokens))
    telling = (each.odds for each in tokens[start + 1 :] if bytes(each.utf8) not in _FORCED)
    return math.fsum(min(-odds, _MOST_FOR_ONE_TOKEN) for odds in telling) > _MOST_SURPRISE


def _surprises(tokens: Sequence[Token], layout: TableLayout) -> Iterator[float]:
    """The server's odds are from before the grammar. A name that no column has is not another reading."""
    names = (*KEYWORDS, *(each.name for each in layout.fields), *(each.name for each in layout.relations))
    words, written = {name.encode() for name in names}, b""
    for token in tokens:
        text, odds, rivals = bytes(token.utf8), token.odds, [(bytes(each), odds) for each, odds in token.rivals]
        # A character that takes two tokens is reported once, with the odds of the second.
        last = next((each for each, its_odds in rivals if its_odds == odds and text.endswith(each)), None)
        before = written + text.removesuffix(last or b"")
        void = (its_odds for each, its_odds in rivals if last and each != last and _is_void(before, each, words))
        yield max(math.log(max(1 - math.fsum(map(math.exp, void)), 1e-9)) - odds, 0)
        written += text


def _is_void(before: bytes, rival: bytes, words: set[bytes]) -> bool:
    text = _CLOSED.sub(b" ", before) + rival
    if b"'" in text or b"[" in text:
        return False
    unknown = [each for each in _WORD.finditer(text) if not (each[0].isdigit() or each[0] in words)]
    return any(each.end() < len(text) or not any(word.startswith(each[0]) for word in words) for each in unknown)
