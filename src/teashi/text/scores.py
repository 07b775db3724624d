"""Scores for some of many texts, in arrays: where most texts match, dicts would outweigh the data."""

from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, compress

_WEAKEST = 0.3  # of the best score; anything lower is noise


def zeros(count: int) -> "array[float]":
    return array("d", [0]) * count


class Scores:
    def __init__(self, dense: Sequence[float] = ()) -> None:
        self.indexes = array("I", compress(range(len(dense)), dense))
        """In rising order."""
        self.values = array("d", filter(None, dense))

    def __len__(self) -> int:
        return len(self.indexes)

    def __iter__(self) -> Iterator[tuple[int, float]]:
        return zip(self.indexes, self.values, strict=True)

    def __getitem__(self, index: int) -> float:
        """Zero for a text that has no score."""
        at = bisect_left(self.indexes, index)
        return self.values[at] if at < len(self.indexes) and self.indexes[at] == index else 0

    def best(self) -> int:
        return self.indexes[self.values.index(max(self.values))]

    def best_first(self) -> Sequence[int]:
        """Indexes by falling score and then in their own order, without those far below the best."""
        floor = _WEAKEST * max(self.values, default=0)
        equal: dict[float, array[int]] = defaultdict(lambda: array("I"))
        for index, score in self:
            if score >= floor:
                equal[score].append(index)
        return array("I", chain.from_iterable(equal[score] for score in sorted(equal, reverse=True)))
