"""In a turn that read a document, what an answer puts in quotation marks must be in a source."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from teashi.answer import reasons
from teashi.answer.added import MARKS
from teashi.answer.code import find_code
from teashi.answer.mentions import blank
from teashi.answer.reasons import Reason
from teashi.answer.shown import is_source
from teashi.answer.sources import Sources
from teashi.core.spans import Sourced

if TYPE_CHECKING:
    from teashi.data.documents.sections import Section
    from teashi.data.values.value import Value

_QUOTED = re.compile(
    r"「((?>(?:[^「」\n]++|「[^「」\n]*+」)+))」|“([^“”\n]++)”"
    r'|(?<![\w"])"([^"\n]++)"(?![A-Za-z\d])|(?m:^ *> *(?![「“"\[])(.*\S))'
)
_GAP = re.compile(r"\.{3,}|…+|‥|・{3}|[(（\[](?:中略|略)[)）\]]|\[[^\[\]]{1,30}\]")
_FEWEST_WORDS = 5
_FEWEST_CHARACTERS = 12
_LONGEST_GAP = 600


class Quotations:
    def __init__(self, sources: Sources) -> None:
        self._sources, self._evidence = sources, sources.evidence
        self._searched: dict[str, tuple[str, list[tuple[int, Section]]]] = {}

    def verdicts(self, text: str) -> Iterator[tuple[int, int, Sourced | Reason, str]]:
        """Each quotation's span, its source or its fault, and the citation to write after it."""
        if not (self._read or self._doubted):
            return
        for found in _QUOTED.finditer(blank(text, [(code.start, code.end) for code in find_code(text)])):
            group = found.lastindex or 1
            words = text[found.start(group) : found.end(group)]
            if not _is_long(words) or not (pieces := [_bare(piece) for piece in _GAP.split(words) if _bare(piece)]):
                continue
            verdict, citation = self._weigh(pieces, _bare(words))
            if verdict:
                cited = citation.strip(" ()（）") in text[found.end() : found.end() + 200].partition("\n")[0]
                yield *found.span(group), verdict, "" if cited else citation

    def _weigh(self, pieces: list[str], whole: str) -> tuple[Sourced | Reason | None, str]:
        for value in self._documents:
            text, sections = self._text_of(value)
            if (at := _position(pieces, text)) >= 0 and not self._is_written(pieces, value):
                section = next((section for start, section in reversed(sections) if start <= at), None)
                page = _place(section, self._evidence.japanese) if section else ""
                source = self._read.get(value.name, "user")
                return Sourced("", 0, 0, source, value.name, page=page or None), self._citation(value, page)
        if any(whole in doubted for doubted in self._doubted):
            return reasons.DOUBTED, ""
        if not self._read:
            return None, ""
        written = any(_position(pieces, text) >= 0 for text in self._arguments)
        for source, text in self._shown:
            if _position(pieces, text) >= 0 and (source in ("user", "instructions") or not written):
                return Sourced("", 0, 0, source), ""
        return reasons.MISQUOTED, ""

    def _is_written(self, pieces: list[str], value: "Value") -> bool:
        """Whether the model put the words into the file itself, through a tool."""
        maker = next((m.call_id for m in self._sources.results.values() if value.name in m.values), None)
        return maker in self._sources.calls and _position(pieces, _bare(str(self._sources.calls[maker].arguments))) >= 0

    def _citation(self, value: "Value", page: str) -> str:
        from teashi.data.render.markdown import escape

        parts = [escape(part) for part in (value.label, page) if part]
        return "" if not parts else f"（{'、'.join(parts)}）" if self._evidence.japanese else f" ({', '.join(parts)})"

    def _text_of(self, value: "Value") -> tuple[str, list[tuple[int, "Section"]]]:
        """The document's bare text, and where each of its sections starts in that."""
        from teashi.data.documents.document import Document, written

        if value.name not in self._searched:
            document, texts, starts, length = value.content, [], [], 0
            assert isinstance(document, Document)
            for section in getattr(document, "sections", ()):
                starts.append((length, section))
                texts.append(_bare(f"{section.name if section.unit == 'heading' else ''} {section.text}"))
                length += len(texts[-1])
            self._searched[value.name] = "".join(texts) or _bare(written(document)), starts
        return self._searched[value.name]

    @cached_property
    def _documents(self) -> list["Value"]:
        texts = [value for value in self._evidence.values.values() if value.kind == "text"]
        return sorted(texts, key=lambda value: value.name in self._read)[::-1]

    @cached_property
    def _read(self) -> dict[str, str]:
        """The documents that this turn showed to the model, each with the last source that did."""
        files = {name for name, value in self._evidence.values.items() if value.kind == "text" and value.media_type}
        read: dict[str, str] = {}
        for message in reversed(self._evidence.messages) if files else ():
            if message.role == "tool":
                names = [
                    *message.values,
                    *(message.lineage.read if message.lineage and message.lineage.maker == "reader" else ()),
                ]
                read = dict.fromkeys(files.intersection(names), message.call_id) | read
            elif message.role == "user" and not message.correction:
                return dict.fromkeys(files.intersection(re.findall(r"(?m)^\[(v\d+): ", message.text)), "user") | read
        return read

    @cached_property
    def _doubted(self) -> list[str]:
        return [_bare(text) for message in self._sources.results.values() for text in message.doubted if _is_long(text)]

    @cached_property
    def _arguments(self) -> list[str]:
        return [_bare(str(call.arguments)) for call in self._sources.calls.values()]

    @cached_property
    def _shown(self) -> list[tuple[str, str]]:
        messages = filter(is_source, reversed(self._evidence.messages))
        shown = [(m.call_id if m.role == "tool" else "user", _bare(m.text)) for m in messages]
        return [*shown, ("instructions", _bare(self._evidence.instructions))]


def _is_long(words: str) -> bool:
    """Whether it is a quotation, and not a term or a title. In Japanese, a quotation also has some hiragana."""
    if words.isascii() or not re.search("[ぁ-ヶ一-鿿]", words):
        return len(words.split()) >= _FEWEST_WORDS
    return len(_bare(words)) >= _FEWEST_CHARACTERS and re.search("[ぁ-ん]", words) is not None


def _bare(text: str) -> str:
    """Letters and digits alone, since a PDF breaks lines anywhere. A decimal point and a minus sign are kept."""
    text = unicodedata.normalize("NFKC", text.replace(MARKS[0], "").replace(MARKS[1], "")).casefold()
    return re.sub(r"(?!(?<=\d)\.\d|(?<![\w-])[-▲△]\d)[\W_]", "", text)


def _position(pieces: list[str], text: str) -> int:
    """Where the pieces stand in order and near each other, or -1. A number is not found inside a longer one."""
    edges = ((r"(?<![\d.])" * piece[0].isdigit(), r"(?!\.?\d)" * piece[-1].isdigit()) for piece in pieces)
    patterns = [
        re.compile(f"{before}{re.escape(piece)}{after}") for piece, (before, after) in zip(pieces, edges, strict=True)
    ]
    for first in patterns[0].finditer(text) if all(piece in text for piece in pieces) else ():
        end: int | None = first.end()
        for piece, pattern in zip(pieces[1:], patterns[1:], strict=True):
            found = pattern.search(text, end, end + _LONGEST_GAP + len(piece)) if end is not None else None
            end = found.end() if found else None
        if end is not None:
            return first.start()
    return -1


def _place(section: "Section", japanese: bool) -> str:
    if section.unit == "heading":
        return section.name[:60]
    return f"p. {section.name}" if section.unit == "page" else f"{'スライド' if japanese else 'slide '}{section.name}"
