"""Word files, by way of HTML.

Word does not store the numbers of articles and lists, and rules are cited by them. So they are counted here, and
written into the paragraphs before the conversion.
"""

import io
import re
import zipfile
from string import ascii_lowercase, ascii_uppercase
from typing import Any

import mammoth
from lxml import etree

from teashi.data.documents.formats.extracted import Extracted
from teashi.data.documents.formats.html import read_html

_W = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_BODY, _NUMBERING, _STYLES = "word/document.xml", "word/numbering.xml", "word/styles.xml"
_MOST_STYLES = 20  # in a chain of styles based on each other, which a file can make circular
_TENS = ["", "十", *(f"{digit}十" for digit in "二三四五六七八九")]
_KANJI = [ten + one for ten in _TENS for one in ["", *"一二三四五六七八九"]][1:]
_ROMAN_ONES = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_ROMAN = ["X" * ten + one for ten in range(4) for one in _ROMAN_ONES][1:]
_SEQUENCES = {
    "upperLetter": list(ascii_uppercase),
    "lowerLetter": list(ascii_lowercase),
    "upperRoman": _ROMAN,
    "lowerRoman": [numeral.lower() for numeral in _ROMAN],
    "decimalEnclosedCircle": list("①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳"),
    "japaneseCounting": _KANJI,
    "aiueoFullWidth": list("アイウエオカキクケコサシスセソタチツテト"),
    "irohaFullWidth": list("イロハニホヘトチリヌルヲワカヨタレソツネ"),
}


def read_word(data: bytes) -> Extracted:
    converted = mammoth.convert_to_html(
        _numbered(data),
        style_map="p[style-name='Title'] => h1:fresh",
        include_embedded_style_map=False,
        convert_image=mammoth.images.img_element(lambda image: {}),
    )
    return read_html(converted.value)


def _numbered(data: bytes) -> io.BytesIO:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if not {_BODY, _NUMBERING, _STYLES} <= set(archive.namelist()):
            return io.BytesIO(data)
        parser = etree.XMLParser(resolve_entities=False)
        body, numbering, styles = (etree.fromstring(archive.read(n), parser) for n in (_BODY, _NUMBERING, _STYLES))
        counter = _Counter(numbering, styles)
        # A text box is stored twice, and a deleted paragraph has no number.
        for paragraph in _all(body, "//w:p[w:pPr][not(ancestor::*[local-name()='Choice'] or w:pPr/w:rPr/w:del)]"):
            if label := counter.next_label(paragraph):
                run = etree.Element(f"{{{_W}}}r")
                etree.SubElement(run, f"{{{_W}}}t").text = f"{label} "
                paragraph.insert(1, run)
        with zipfile.ZipFile(out := io.BytesIO(), "w") as copy:
            for name in archive.namelist():
                is_picture = name.startswith("word/media/")
                copy.writestr(
                    name, etree.tostring(body) if name == _BODY else b"" if is_picture else archive.read(name)
                )
    return out


class _Counter:
    def __init__(self, numbering: Any, styles: Any) -> None:
        self._styles = {_one(style, "@w:styleId"): style for style in _all(styles, "w:style")}
        self._lists = {_one(each, "@w:numId"): each for each in _all(numbering, "w:num")}
        self._kinds = {_one(each, "@w:abstractNumId"): each for each in _all(numbering, "w:abstractNum")}
        self._counts: dict[str, dict[int, int]] = {}  # by kind, as lists of one kind share a counter
        self._begun: set[tuple[str, int]] = set()

    def next_label(self, paragraph: Any) -> str:
        name, depth = self._setting(paragraph, "numId"), int(self._setting(paragraph, "ilvl") or 0)
        if name not in self._lists or (level := self._level(name, depth)) is None:
            return ""
        counts = self._counts.setdefault(_one(self._lists[name], "w:abstractNumId/@w:val"), {})
        restart = _one(self._lists[name], f"w:lvlOverride[@w:ilvl={depth:d}]/w:startOverride/@w:val")
        if restart and (name, depth) not in self._begun:
            counts[depth] = int(restart)
        else:
            counts[depth] = counts[depth] + 1 if depth in counts else int(_one(level, "w:start/@w:val") or 0)
        self._begun.add((name, depth))
        for deeper in [each for each in counts if each > depth]:
            if _one(self._level(name, deeper), "w:lvlRestart/@w:val") != "0":
                del counts[deeper]
        if _one(level, "w:numFmt/@w:val") == "bullet":
            return ""
        pattern = _one(level, "w:lvlText/@w:val")
        return re.sub(r"%([1-9])", lambda slot: self._written(name, int(slot[1]) - 1, counts), pattern)

    def _written(self, name: str, depth: int, counts: dict[int, int]) -> str:
        """A style of number that is not known here is written in digits."""
        level = self._level(name, depth)
        number = counts.get(depth, int(_one(level, "w:start/@w:val") or 0))
        sequence = _SEQUENCES.get(_one(level, "w:numFmt/@w:val"), [])
        return sequence[number - 1] if 0 < number <= len(sequence) else str(number)

    def _level(self, name: str, depth: int) -> Any:
        kind = self._kinds.get(_one(self._lists[name], "w:abstractNumId/@w:val"))
        wanted = f"w:lvl[@w:ilvl={depth:d}]"
        return next(iter(_all(self._lists[name], f"w:lvlOverride/{wanted}") + _all(kind, wanted)), None)

    def _setting(self, paragraph: Any, name: str) -> str:
        """The paragraph's own, or else that of its style or of one that the style is based on."""
        holder = paragraph
        for _ in range(_MOST_STYLES):
            if (found := _one(holder, f"w:pPr/w:numPr/w:{name}/@w:val")) or holder is None:
                return found
            holder = self._styles.get(_one(holder, "w:pPr/w:pStyle/@w:val | w:basedOn/@w:val"))
        return ""


def _all(element: Any, path: str) -> list[Any]:
    return [] if element is None else list(element.xpath(path, namespaces={"w": _W}))


def _one(element: Any, path: str) -> str:
    return str(next(iter(_all(element, path)), ""))
