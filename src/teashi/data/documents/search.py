"""Ranked search over a tree, where a word found at a node also counts for everything under it."""

from array import array
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Any, overload

from teashi.data.documents.browsing import trail
from teashi.data.documents.excerpts import brief, clip, count
from teashi.data.documents.pointers import CONTAINERS, Key, display_name, entries, escape, shown_path
from teashi.data.documents.reports import lacking_words, passage, report
from teashi.text.ranking import SEPARATOR, Corpus, SearchWords, fold
from teashi.text.scores import Scores, zeros

_WIDE = 64  # a container with more entries is a collection, whose plain values are hits of their own
_IDENTITY = 1.2  # the quality of a match with a node's own key, name or id; a whole field is 1
_IDENTIFYING = 5000  # a word found in more nodes than this is too common to be an id
_INHERITED = 0.95  # a word found in an ancestor counts a little less than one in the node itself


@dataclass(frozen=True, slots=True)
class SearchStep:
    """One node on the way to a hit."""

    key: str | int
    name: str
    """Its display name, or empty."""
    words: tuple[str, ...]
    """The words of the query that are matched in full along the path, and at least partly in this node."""


@dataclass(frozen=True, slots=True)
class Hit:
    path: str
    node: Any
    score: float
    """Comparable only within one search."""
    trail: tuple[SearchStep, ...]


class Hits(Sequence[Hit]):
    """What `find` found, best first. `str()` gives the best few as text for a model."""

    def __init__(self, size: int, hit: Callable[[int], Hit], text: Callable[[], str], lacking: list[str]) -> None:
        self._size, self._hit, self._text = size, hit, text
        self.lacking = lacking
        """Words of the query that the best hit does not hold in full."""

    def __len__(self) -> int:
        return self._size

    @overload
    def __getitem__(self, index: int) -> Hit: ...
    @overload
    def __getitem__(self, index: slice) -> list[Hit]: ...
    def __getitem__(self, index: int | slice) -> Hit | list[Hit]:
        chosen = range(self._size)[index]
        return self._hit(chosen) if isinstance(chosen, int) else [self._hit(at) for at in chosen]

    def __contains__(self, item: object) -> bool:
        return item in str(self) if isinstance(item, str) else super().__contains__(item)

    def __str__(self) -> str:
        return self._text()

    def __repr__(self) -> str:
        return f"<{count(self._size, 'hit')}>"


class TreeIndex:
    """Every node in document order, so that a subtree is a range. A node's text is its key and its plain fields."""

    def __init__(self, data: Any) -> None:
        self._data = data
        self._keys: list[Key | None] = []  # None in an array: a million int objects would outweigh the data
        self._positions, self._parents, self._ends = array("I"), array("i"), array("I")
        self._corpus = Corpus(self._texts())

    def _texts(self) -> Iterator[str]:
        keys, positions, parents, ends = self._keys, self._positions, self._parents, self._ends
        stack: list[tuple[int, bool, Iterator[tuple[Any, Any]]]] = [(-1, False, iter([(0, self._data)]))]
        while stack:
            parent, keyed, children = stack[-1]
            for key, node in children:
                index = len(keys)
                keys.append(key if keyed else None)
                positions.append(0 if keyed else key)
                parents.append(parent)
                ends.append(index + 1)
                fields, below = _fields(node)
                yield f"{key}{SEPARATOR}{fields}" if keyed else fields
                if below:
                    stack.append((index, isinstance(node, dict), iter(below)))
                    break
            else:
                stack.pop()
                if parent >= 0:
                    ends[parent] = len(keys)

    def find(self, text: str, room: int, *, lines: bool = False) -> Hits:
        query = SearchWords(text, self._corpus)
        self._favour_identities(query)
        scores = self._score(query)
        if scores and query.loosen(self._way(scores.best())[0]):
            scores = self._score(query)
        order = scores.best_first()
        best = self._way(order[0])[0] if order else []

        def hit(at: int) -> Hit:
            chain, keys, nodes = self._way(order[at])
            words = query.spelled_out(chain)
            steps = (
                SearchStep(key, display_name(node), tuple(word for word in words if index in words[word]))
                for index, key, node in zip(chain[1:], keys, nodes[1:], strict=True)
            )
            return Hit("".join(f"/{escape(key)}" for key in keys), nodes[-1], scores[order[at]], tuple(steps))

        def render() -> str:
            describe = self._describe_line if lines else self._describe
            shown = (describe(index, query, min(400, room // 3)) for index in order)
            return report(text, query, best, shown, len(order), room)

        return Hits(len(order), hit, render, lacking_words(query, best))

    def _favour_identities(self, query: SearchWords) -> None:
        """The node that has a word as its key, name or id comes before those that only refer to it."""
        for piece, term in query.terms.items():
            qualities = term.found.values
            for at, (index, quality) in enumerate(term.found if qualities.count(1) <= _IDENTIFYING else ()):
                if quality != 1:
                    continue
                node = self._way(index)[2][-1]
                record = node if isinstance(node, dict) else {}
                own = [self._keys[index], display_name(record), record.get("id"), record.get("code")]
                if any(isinstance(label, str | int) and fold(str(label)) == piece for label in own):
                    qualities[at] = _IDENTITY

    def _score(self, query: SearchWords) -> Scores:
        scores = query.scores()
        candidates, ends = scores.indexes, self._ends
        for term in query.terms.values():
            inherited = zeros(len(candidates))
            for index, quality in term.found:
                if ends[index] > index + 1 and quality > inherited[at := bisect_left(candidates, index)]:
                    end = bisect_left(candidates, ends[index], at)
                    inherited[at + 1 : end] = array("d", [quality]) * (end - at - 1)
            for at in compress(range(len(inherited)), inherited):
                scores.values[at] += _INHERITED * term.weight * max(0, inherited[at] - term.found[candidates[at]])
        return scores

    def _way(self, index: int) -> tuple[list[int], list[Key], list[Any]]:
        """The indexes, keys and nodes from the root down to a node. The root has no key."""
        chain = [index]
        while chain[-1] > 0:
            chain.append(self._parents[chain[-1]])
        chain.reverse()
        keys = [self._positions[at] if (key := self._keys[at]) is None else key for at in chain[1:]]
        nodes = [self._data]
        for key in keys:
            nodes.append(nodes[-1][key])
        return chain, keys, nodes

    def _describe(self, index: int, query: SearchWords, room: int) -> str:
        _, keys, nodes = self._way(index)
        node, path = nodes[-1], shown_path(self._data, keys)
        lines = [f"{path or 'Top'} {trail(nodes)}".rstrip()]
        if isinstance(node, str) and len(node) > room:
            lines.append(passage(node, query, room, path))
        else:
            lines.append(brief(node, room))
        if isinstance(node, CONTAINERS) and len(node) <= _WIDE:
            lines += _hidden_matches(node, lines[1], query, room // 2, path)
        # A node with no name, such as an address, is shown with its parent's fields, which say whose it is.
        around = nodes[-2] if len(nodes) > 1 and not display_name(node) else None
        if isinstance(around, dict) and len(around) <= _WIDE:
            plain = {key: value for key, value in around.items() if not isinstance(value, CONTAINERS)}
            lines += [f"in {brief(plain, room // 2)}"] if plain else []
        return "\n  ".join(lines)

    def _describe_line(self, index: int, query: SearchWords, room: int) -> str:
        number = self._positions[index]
        line = self._data[number]
        shown = line if len(line) <= room else passage(line, query, room, f"/{number}")
        return f"line {number + 1} (offset={number}): {shown}"


def _fields(node: Any) -> tuple[str, Iterable[tuple[Any, Any]]]:
    """The text of a node, and its entries that are nodes of their own."""
    if not isinstance(node, CONTAINERS):
        return "" if node is None else str(node), ()
    if len(node) > _WIDE:
        return display_name(node), entries(node)
    if not isinstance(node, dict):
        return "", enumerate(node)
    fields: list[Any] = []
    below = []
    for key, value in node.items():
        if not isinstance(value, CONTAINERS):
            fields += (key, "" if value is None else value)
        elif isinstance(value, dict) or len(value) > _WIDE or any(isinstance(item, CONTAINERS) for item in value):
            below.append((key, value))
        else:
            fields += (key, *value)
    return SEPARATOR.join(map(str, fields)), below


def _hidden_matches(node: Any, shown: str, query: SearchWords, room: int, path: str) -> list[str]:
    """Fields that matched but did not fit in the brief form of their node."""
    unseen = [piece for piece in query.terms if piece not in fold(shown)]
    lines = []
    for key, value in entries(node) if unseen else ():
        if isinstance(value, dict) or (isinstance(value, CONTAINERS) and _fields({key: value})[1]):
            continue
        text = value if isinstance(value, str) else brief(value, 10_000)
        if any(piece in folded for folded in (fold(str(key)), fold(text)) for piece in unseen):
            where = path + shown_path(node, [key]) if isinstance(value, str) else ""
            lines.append(f"{clip(str(key), 40)}: {passage(text, query, room, where)}")
    return lines[:3]
