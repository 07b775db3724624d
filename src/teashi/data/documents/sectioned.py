"""A document that knows its pages, slides or headings, which `browse` and `find` then give."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from teashi.data.documents.browsing import browse_string, check_offset, more
from teashi.data.documents.document import Document
from teashi.data.documents.excerpts import PAGE, bounded, clip, count, paged
from teashi.data.documents.reports import lacking_words, passage, report
from teashi.data.documents.search import Hit, Hits, SearchStep
from teashi.data.documents.sections import Section
from teashi.errors import DataError
from teashi.text.ranking import SEPARATOR, Corpus, SearchWords, fold, rank

_NUMBERED = re.compile(r"(?:pages?|slides?|p\.?)?[ /]*([0-9]{1,9})", re.IGNORECASE)
# Japanese has no spaces, so a line of a PDF may end in the middle of a word.
_WRAPPED = re.compile(r"(?<=[^\x00-\x7f\d])\n(?=[^\x00-\x7f\d])(?![^\n]* \| )")
# A passage ends with the first sentence that ends a line after _SHORT characters, or else with any line after _LONG.
_SHORT, _LONG = 200, 600


class _Passage(NamedTuple):
    section: int
    line: int
    """Among the document's lines."""
    start: int
    end: int


class SectionedDocument(Document):
    """The path /3 is the third section, and an offset in it counts characters."""

    def __init__(self, sections: Sequence[Section]) -> None:
        super().__init__(None)
        self.sections = tuple(sections)
        self.data, self.is_text = [line for section in sections for line in section.text.split("\n")], True
        self._searched: tuple[list[_Passage], Corpus] | None = None

    def browse(self, path: str = "", offset: int = 0, *, size: int = PAGE) -> str:
        if path.strip("/ "):
            return bounded(self._read(self._section_at(path), offset, size), size)
        if not offset and sum(len(self._title(i)) + len(s.text) + 4 for i, s in enumerate(self.sections)) < size - 40:
            return self._read(0, 0, size)
        check_offset(offset, len(self.sections), "section")
        unit = self.sections[0].unit
        head = f"{count(len(self.sections), 'section' if unit == 'heading' else unit)}. Read one with its path:"
        lines = (self._entry(index, size) for index in range(offset, len(self.sections)))
        return bounded(paged(head, lines, offset, len(self.sections), size, more), size)

    def find(self, text: str, *, size: int = PAGE) -> Hits:
        if self._searched is None:
            cut = list(self._passages())
            self._searched = cut, Corpus(f"{self._heading(each)}{SEPARATOR}{self._text(each)}" for each in cut)
        passages, corpus = self._searched
        query = SearchWords(text, corpus)
        scores = query.scores()
        order = scores.best_first()

        def hit(at: int) -> Hit:
            found = passages[order[at]]
            step = SearchStep(found.line, self.sections[found.section].place, ())
            return Hit(f"/{found.section + 1}", self._text(found), scores[order[at]], (step,))

        def described(found: _Passage) -> str:
            shown = passage(self._text(found), query, min(_LONG, size // 4), "").replace("\n", "\n  ")
            place = clip(self.sections[found.section].place, 80)
            return f"{place} (path=/{found.section + 1} offset={found.start}):\n  {shown}".lstrip()

        def render() -> str:
            return report(text, query, order[:1], (described(passages[at]) for at in order), len(order), size)

        return Hits(len(order), hit, render, lacking_words(query, order[:1]))

    def _section_at(self, path: str) -> int:
        wanted = path.strip("/ ")
        number = _NUMBERED.fullmatch(wanted)
        if number and 0 < int(number[1]) <= len(self.sections):
            return int(number[1]) - 1
        names = [section.name for section in self.sections]
        if fold(wanted) in (folded := list(map(fold, names))):
            return folded.index(fold(wanted))
        near = "" if number else ", ".join(self._title(index) for index in rank(wanted, names)[:5])
        advice = f" Nearest: {near}" if near else ""
        raise DataError(f"There is no {clip(path, 100)}. Use /1 to /{len(self.sections)}.{advice}")

    def _title(self, index: int) -> str:
        return f"/{index + 1} {clip(self.sections[index].place, 80)}".rstrip()

    def _entry(self, index: int, room: int) -> str:
        section = self.sections[index]
        start = " ".join(section.text[:300].removeprefix(section.name if section.unit == "heading" else "").split())
        return f"{self._title(index)}: {clip(start, max(30, min(200, room // len(self.sections) - 30)))}"

    def _read(self, index: int, offset: int, room: int) -> str:
        """The rest of a section, and the sections after it that fit whole."""
        text, title = self.sections[index].text, f"[{self._title(index)}]"
        check_offset(offset, len(text), "character")
        room -= 40
        if len(title) + len(text) - offset >= room:
            return browse_string(text, title, offset, room)
        shown = f"{title}\n{text[offset:]}"
        for following in range(index + 1, len(self.sections)):
            whole = f"\n\n[{self._title(following)}]\n{self.sections[following].text}"
            if len(shown) + len(whole) > room:
                return f"{shown}\nMore: browse with path=/{following + 1}"
            shown += whole
        return shown

    def _passages(self) -> Iterator[_Passage]:
        number = 0
        for index, section in enumerate(self.sections):
            start, end, first = 0, 0, number
            for line in section.text.split("\n"):
                end, number = end + len(line) + 1, number + 1
                if end - start > (_SHORT if line.endswith((".", "。")) else _LONG) or end > len(section.text):
                    yield _Passage(index, first, start, end - 1)
                    start, first = end, number

    def _text(self, found: _Passage) -> str:
        section = self.sections[found.section]
        text = section.text[found.start : found.end]
        return _WRAPPED.sub("", text) if section.unit == "page" else text

    def _heading(self, found: _Passage) -> str:
        section = self.sections[found.section]
        return section.name[:200] if section.unit == "heading" else ""
