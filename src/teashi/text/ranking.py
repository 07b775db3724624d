"""Ranked matching of a few words against many texts, in Japanese without spaces as well as in English.

There is no dictionary. A query is cut into the longest pieces that the texts themselves contain.
"""

import math
import re
import unicodedata
from array import array
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from teashi.text.scores import Scores, zeros

SEPARATOR = "\x1f"
"""Stands between the fields of one text: a whole field is a better match than a part of one."""
BREAK = "\x1e"
"""Stands between the texts given to `Corpus.extend`."""

_KANJI = "\u3005-\u3007\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_HIRAGANA = "\u3041-\u309f"
_KATAKANA = "\u30a1-\u30fa\u30fc"
_LETTER = f"[^\\W_{_KANJI}{_HIRAGANA}{_KATAKANA}]"
_RUN = re.compile(
    f"(?P<kanji>[{_KANJI}]+)|(?P<hiragana>[{_HIRAGANA}][{_HIRAGANA}ー]*)|(?P<katakana>[{_KATAKANA}]+)"
    f"|(?P<letters>{_LETTER}+(?:[-_.:/@]{_LETTER}+)*)"
)
_CAMEL = re.compile("(?<=[a-z])(?=[A-Z])")
_ENDING = re.compile("(?<=[a-z]{4})(?:ies|ing|es|ed|s)$")
_OTHER_KANA = {c: c + 0x60 for c in range(0x3041, 0x3097)} | {c + 0x60: c for c in range(0x3041, 0x3097)}
_FILLER = re.compile("an?|are|at|can|do|for|how|i|in|is|it|me|my|of|on|please|s|the|to|what|you")
_CHUNK = 1 << 16
_WHOLE_WORD = 0.5


def fold(text: str) -> str:
    """The form in which widths and letter case no longer differ."""
    return unicodedata.normalize("NFKC", text).casefold()


def _encode(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass")


class Corpus:
    """Folded texts in one buffer, which is smaller than their JSON and is scanned at C speed."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._buffer = buffer = bytearray(b"\x1f")
        self._starts = array("I")
        for text in texts:
            self._starts.append(len(buffer))
            if len(text) <= _CHUNK:
                buffer += text.encode().lower() if text.isascii() else _encode(fold(text))
            else:
                for at in range(0, len(text), _CHUNK):  # so that a giant text is not copied three times over
                    buffer += _encode(fold(text[at : at + _CHUNK]))
            buffer.append(0x1F)

    def extend(self, joined: str) -> None:
        """Add many short texts with `BREAK` between them, which is far quicker than one by one."""
        folded = _encode(fold(joined))
        lengths = [len(text) + 1 for text in folded.split(BREAK.encode())]
        self._starts.extend(accumulate(lengths[:-1], initial=len(self._buffer)))
        self._buffer += folded.replace(BREAK.encode(), b"\x1f") + b"\x1f"

    def __len__(self) -> int:
        return len(self._starts)

    def __contains__(self, piece: str) -> bool:
        return _encode(piece) in self._buffer

    def has_field(self, text: str) -> bool:
        return SEPARATOR + text + SEPARATOR in self

    @property
    def longest_query(self) -> int:
        """How many characters of a query are used. Each may cost a scan, so a larger corpus allows fewer."""
        return max(80, min(2000, 10**9 // len(self._buffer)))

    def locate(self, piece: str) -> Scores:
        """How well each text matches: 1 for a whole field, over 0.5 for a word in one, less inside another word."""
        buffer, starts, needle = self._buffer, self._starts, _encode(piece)
        alone = _standing_alone(needle)
        # One or two letters or digits inside a longer word mean nothing.
        strict = alone is not None and len(needle) < 3
        found = Scores()
        indexes, qualities = found.indexes, found.values
        end = 0
        while True:
            if strict and alone:
                at = match.start() if (match := alone.search(buffer, end)) else -1
            else:
                at = buffer.find(needle, end)
            if at < 0:
                return found
            start, end = buffer.rfind(0x1F, 0, at) + 1, buffer.find(0x1F, at)
            quality = _WHOLE_WORD + 0.5 * len(needle) / (end - start)
            if quality < 1 and alone and not strict and not alone.search(buffer, at, end):
                quality *= 0.5
            index = bisect_right(starts, at) - 1
            if indexes and indexes[-1] == index:
                qualities[-1] = max(qualities[-1], quality)
            else:
                indexes.append(index)
                qualities.append(quality)


def _standing_alone(needle: bytes) -> re.Pattern[bytes] | None:
    """Matches `needle` where no letter continues its letters and no digit its digits; None for unspaced scripts."""
    before, after = (b"[a-z]" if c.isalpha() else b"[0-9]" if c.isdigit() else b"" for c in (needle[:1], needle[-1:]))
    if not before and not after:
        return None
    # The literal comes first because that is what lets `re` skip ahead quickly.
    literal = re.escape(needle)
    return re.compile(
        literal + (b"(?<!%b%b)" % (before, literal) if before else b"") + (b"(?!%b)" % after if after else b"")
    )


@dataclass(slots=True)
class Word:
    """A word of the query, and the pieces that it falls into."""

    text: str
    pieces: list[str]
    kanji: bool = False

    def parts(self) -> list[list[str]]:
        """The pieces, with single kanji that are side by side in one group: 気 and 温 must match in the same text."""
        parts: list[list[str]] = []
        for piece in self.pieces:
            if self.kanji and len(piece) == 1 and parts and len(parts[-1][-1]) == 1:
                parts[-1].append(piece)
            else:
                parts.append([piece])
        return parts


@dataclass(slots=True)
class Term:
    weight: float
    found: Scores = field(repr=False)


class SearchWords:
    """The words of a query, and where in a corpus each of their pieces is."""

    def __init__(self, text: str, corpus: Corpus) -> None:
        self._corpus = corpus
        self._tried: set[str] = set()
        self.terms: dict[str, Term] = {}
        tokens = unicodedata.normalize("NFKC", text[: corpus.longest_query]).split()
        words = [word for token in tokens for word in _words(token, corpus)]
        self.words = [word for word in words if not _FILLER.fullmatch(word.text)] or words
        for word in self.words:
            if (
                word.kanji
                and len(word.text) > 2
                and not corpus.has_field(word.text)
                and corpus.has_field(word.text[:-1])
            ):
                self._add(word.text[:-1], 1.5)  # 高知駅 is the station whose name is 高知
            for piece, weight in _weighted(word):
                self._add(piece, weight)
        if len(tokens) > 1:
            self._add(fold(" ".join(tokens)), 1)

    def loosen(self, best: Sequence[int]) -> bool:
        """Also search for the single kanji of each word that the best match lacks. Returns whether that adds terms."""
        known = len(self.terms)
        for word in self.lacking(best):
            if word.kanji:
                for piece, weight in _weighted(Word(word.text, list(word.text), kanji=True)):
                    self._add(piece, weight)
        return len(self.terms) > known

    def lacking(self, chain: Sequence[int]) -> list[Word]:
        found = self.spelled_out(chain)
        return [word for word in self.words if word.text not in found]

    def _add(self, piece: str, weight: float) -> None:
        if piece in self._tried:
            return
        self._tried.add(piece)
        if found := self._corpus.locate(piece):
            # A rare word says more than a common one. A rare stray character is only a coincidence.
            rarity = 1 - math.log(len(found)) / math.log(len(self._corpus) + 1) if len(piece) > 1 else 0.5
            self.terms[piece] = Term(weight * (0.5 + rarity), found)

    def scores(self) -> Scores:
        scores = zeros(len(self._corpus))
        for term in self.terms.values():
            for index, quality in term.found:
                scores[index] += term.weight * quality
        return Scores(scores)

    def spelled_out(self, chain: Sequence[int]) -> dict[str, set[int]]:
        """The words whose pieces are all found among the texts in `chain`, each with the texts that hold a piece."""
        words = {}
        for word in self.words:
            holders = [{index for index in chain if self._holds(index, part)} for part in word.parts()]
            if all(holders):
                words[word.text] = set().union(*holders)
        return words

    def _holds(self, index: int, part: list[str]) -> bool:
        quality = min(self.terms[piece].found[index] if piece in self.terms else 0 for piece in part)
        lone = len(part) == 1 and len(part[0]) == 1 and not part[0].isascii()
        return quality >= 1 if lone else quality > _WHOLE_WORD


def _weighted(word: Word) -> Iterator[tuple[str, float]]:
    for position, piece in enumerate(word.pieces, 1):
        if word.kanji and len(piece) == 1:
            # The last kanji of a compound carries its meaning: 気温 is nearer to 温度 than to 気圧.
            yield piece, 0.6 if position == len(word.pieces) else 0.25
            continue
        yield piece, 1
        if word.kanji and len(piece) > 2:
            yield from ((piece[at : at + 2], 0.6 / (len(piece) - 1)) for at in range(len(piece) - 1))
        elif (stem := _ENDING.sub("", piece)) != piece:
            yield stem, 0.8


def _words(token: str, corpus: Corpus) -> Iterator[Word]:
    """Cut a token where the script changes, unless the corpus has it whole. Particles and endings fall away."""
    bare = fold(token).strip("\"'`,.;:!?()[]{}、。「」『』") or fold(token)
    for spelling in dict.fromkeys((bare, bare.translate(_OTHER_KANA))):
        if spelling in corpus:
            run = _RUN.fullmatch(spelling)
            yield Word(spelling, [spelling], kanji=bool(run and run["kanji"]))
            return
    at = 0
    while run := _RUN.search(token, at):
        name = _name_at(token, run.start(), run.end(), corpus)
        at = run.start() + len(name) if name else run.end()
        if name:
            yield Word(fold(name), [fold(name)])
        elif run["letters"]:
            yield from _spaced_words(run[0], corpus)
        elif run["hiragana"]:
            at = run.start() + 1  # a name may begin inside the run: 今日のいの町
        else:
            yield Word(run[0], _pieces(run[0], corpus, 1 if run["kanji"] else 3), kanji=bool(run["kanji"]))
    if not at:
        yield Word(bare, [bare])


def _name_at(token: str, start: int, run_end: int, corpus: Corpus) -> str:
    """A field of the corpus that begins here and that cutting by script would break: いの町, 第3農場, はこだて."""
    kana = "\u3041" <= token[start] <= "\u309f"
    shortest = end = start + 2 if kana else run_end + 1
    while end <= len(token) and SEPARATOR + fold(token[start:end]) in corpus:
        end += 1
    for stop in range(end - 1, shortest - 1, -1):
        if corpus.has_field(fold(token[start:stop])):
            return token[start:stop]
    stop = min(end - 1, run_end)
    return token[start:stop] if kana and stop - start >= 3 else ""


def _spaced_words(run: str, corpus: Corpus) -> Iterator[Word]:
    if fold(run) in corpus:
        yield Word(fold(run), [fold(run)])
    elif any(map(str.isdigit, run)) and not any(map(str.isalpha, run)):
        yield Word(run, [run])  # not split, as a piece of a date or a number would match a different one
    else:
        for word in re.split("[-_.:/@ ]", fold(_CAMEL.sub(" ", run))):
            cuts = range(len(word), max(4, len(word) - 4), -1) if word.isalpha() else ()
            stem = next((word[:cut] for cut in cuts if word[:cut] in corpus), word)
            yield Word(word, list(dict.fromkeys((word, stem))))


def _pieces(run: str, corpus: Corpus, shortest: int) -> list[str]:
    """`run` cut from the left into the longest pieces that the corpus has.

    Where it has no piece of `shortest` characters, the rest of the run is one piece, and cutting goes on one further.
    """
    if run in corpus:
        return [run]
    pieces = []
    at = 0
    while at < len(run):
        end = at + shortest
        while end < len(run) and run[at : end + 1] in corpus:
            end += 1
        if shortest > 1 and (end > len(run) or run[at:end] not in corpus):
            pieces.append(run[at:])
            at += 1
        else:
            pieces.append(run[at:end])
            at = end
    return pieces


def rank(query: str, texts: Sequence[str]) -> list[int]:
    """Indexes of the texts that match `query`, best first."""
    # Both spellings, so that getWeather is found by "weather" as a word and by "getweather".
    spaced = (text + SEPARATOR + _CAMEL.sub(" ", text) if _CAMEL.search(text) else text for text in texts)
    return list(SearchWords(query, Corpus(spaced)).scores().best_first())
