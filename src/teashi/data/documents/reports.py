"""What a model is told about a search, whether of JSON, text or rows."""

from collections.abc import Iterator, Sequence
from itertools import islice

from teashi.data.documents.excerpts import bounded, paged, scalar
from teashi.text.ranking import SearchWords, fold

_SHOWN = 6


def passage(text: str, query: SearchWords, room: int, path: str) -> str:
    """The part of a long text around its weightiest match, and how to read on from there."""
    if len(text) <= room:
        return scalar(text, room) if path else text
    start = max(0, _first_match(text, query) - room // 3)
    while start and text[start - 1 : start + 1].isdigit() and room > 20:  # so as not to begin inside a number
        start, room = start - 1, room - 1
    shown = scalar(("…" if start else "") + text[start : start + room + 1], room)
    return f"{shown} (path={path} offset={start})" if path else shown


def _first_match(text: str, query: SearchWords) -> int:
    folded = fold(text)
    pieces = sorted(query.terms, key=lambda piece: -query.terms[piece].weight)
    target = next((at for piece in pieces if (at := folded.find(piece)) >= 0), 0)
    # Folding changes lengths (ｶﾞ, ㈱), so the same place is found in the original, in ever smaller steps.
    at = 0
    for stride in (4096, 64, 1):
        while at < len(text) and (width := len(fold(text[at : at + stride]))) <= target:
            at, target = at + stride, target - width
    return min(at, len(text))


def lacking_words(query: SearchWords, best: Sequence[int]) -> list[str]:
    return [word.text for word in query.lacking(best) if len(word.text) > 1] if best else []


def report(text: str, query: SearchWords, best: Sequence[int], hits: Iterator[str], total: int, room: int) -> str:
    """The model's view of a search. It names the words that the best hit lacks, to expose a near miss."""
    if not text.strip():
        return "There is nothing to find. Give a few words, such as a name or an id."
    if not total:
        return bounded(f"Nothing matches {scalar(text, 80)}. Try other or fewer words, or browse.", room)
    lacking = lacking_words(query, best)
    head = "Best matches first." + (f" Not matched in full: {', '.join(lacking)}." if lacking else "")
    shown = islice(hits, _SHOWN)
    return bounded(paged(head, shown, 0, total, room, lambda _: "There are more. Add words to narrow them."), room)
