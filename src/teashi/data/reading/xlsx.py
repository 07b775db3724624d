"""What calamine does not tell about an xlsx file: how much memory a sheet will take, its formats, and lost cells."""

import io
import posixpath
import re
import zipfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property
from xml.etree import ElementTree

from teashi.data.reading.layout import MAX_CELLS
from teashi.data.reading.options import column_letters, column_number
from teashi.data.reading.units import Shown, shown_by
from teashi.errors import DataError

MAX_UNPACKED = 1 << 30
MAX_TEXT = 256 << 20  # a shared string counts for each cell that uses it
MAX_EMPTY_CELLS = 5_000_000  # and 20 for each filled one

_DIMENSION = re.compile(rb'<dimension ref="[A-Z]+\d+:([A-Z]{1,2})(\d{1,7})"')
_CELL = re.compile(rb"<(?:\w+:)?c\b")
_CELL_END = re.compile(rb"</(?:\w+:)?c\s*>")
_ROW = re.compile(rb"<(?:\w+:)?row\b")
_ROW_NUMBER = re.compile(rb"""\sr\s*=\s*["'](\d{1,10})""")
_PLACE = re.compile(rb"""\sr\s*=\s*["']([A-Za-z]{1,7})(\d{1,10})["'][^>]*+(?<!/)>""")
_STRING = re.compile(rb"<(?:\w+:)?si[\s/>]")
_USE = re.compile(rb"""\st\s*=\s*["']s["'][^>]*+>\s*+<[^>]*+>\s*+(\d{1,10})""")
# Errors and formulas that were never calculated, which calamine reads as empty, and long integers, which it rounds.
_LOSSY = re.compile(
    rb'<c r="([A-Z]+)(\d+)"([^>/]*)>(?:<f\b[^>]*?(?:/>|>([^<]*)</f>))?'
    rb"(?:<v>(#[^<]*|-?\d{16,99})</v>|<v ?/>|<v></v>)?</c>"
)
_SIGN_OF_LOSS = re.compile(rb"<v>(?:[#<]|-?\d{16})")
_SHORTEST_USE = len('<c t="s"><v>0</v></c>')
_BUILT_IN_FORMATS = {"9": "0%", "10": "0.00%"}


class Package:
    """An xlsx file's parts. Any other workbook has none, so every sheet's XML is empty."""

    def __init__(self, data: bytes) -> None:
        self._archive = zipfile.ZipFile(io.BytesIO(data)) if data.startswith(b"PK") else None
        self._paths: dict[str, str] = {}
        self._text = 0
        members = self._archive.infolist() if self._archive else []
        if sum(member.file_size for member in members) > MAX_UNPACKED:
            raise DataError("It unpacks to more than 1 GiB, the limit for a workbook. Save the sheet as CSV.")
        # calamine finds a part whatever the case of its name.
        self._members = {member.filename.lower(): member for member in members}
        if self._read("xl/workbook.xml"):
            links = ElementTree.fromstring(self._read("xl/_rels/workbook.xml.rels"))
            paths = {link.get("Id"): posixpath.join("/xl", link.get("Target", ""))[1:] for link in links}
            for sheet in ElementTree.fromstring(self._read("xl/workbook.xml")).iterfind(".//{*}sheet"):
                link = next((value for key, value in sheet.attrib.items() if key.endswith("}id")), None)
                self._paths[sheet.attrib["name"]] = paths.get(link, "").replace("xl/xl/", "xl/")
        # calamine would unpack a member that is larger than it declares, but zipfile refuses it. So each is read once
        # here, except the sheets, which `sheet_xml` reads.
        for path in self._members.keys() - {path.lower() for path in self._paths.values()}:
            self._read(path)

    def _read(self, path: str) -> bytes:
        member = self._members.get(path.lower())
        if not (self._archive and member):
            return b""
        with self._archive.open(member) as stream:
            return stream.read(member.file_size + 1)

    def sheet_xml(self, name: str) -> bytes:
        """Raises DataError if the sheet is beyond a limit."""
        xml = self._read(self._paths.get(name, ""))
        _check_sheet(xml)
        # Counting each use is slow, and needless if the longest string in every cell would be within the limit.
        if max(self._string_sizes, default=0) * len(xml) // _SHORTEST_USE > MAX_TEXT // max(1, len(self._paths)):
            uses = Counter(_USE.findall(xml))
            self._text += sum(count * sum(self._string_sizes[int(i) : int(i) + 1]) for i, count in uses.items())
        if self._text > MAX_TEXT:
            self._text = 0
            raise DataError(f"Its cells hold more than {MAX_TEXT >> 20} MiB of text, the limit. Split it.")
        return xml

    @cached_property
    def _string_sizes(self) -> list[int]:
        return list(map(len, _STRING.split(self._read("xl/sharedStrings.xml"))[1:]))

    @cached_property
    def _styles(self) -> dict[bytes, Shown]:
        """The cell styles whose number format shows a unit, by their number."""
        styles = ElementTree.fromstring(self._read("xl/styles.xml") or b"<none/>")
        codes = _BUILT_IN_FORMATS | {f.get("numFmtId"): f.get("formatCode") for f in styles.iterfind("{*}numFmts/*")}
        shown = (shown_by(codes.get(style.get("numFmtId", "")) or "") for style in styles.iterfind("{*}cellXfs/*"))
        return {b"%d" % i: found for i, found in enumerate(shown) if found}

    def formats(self, xml: bytes) -> dict[int, dict[Shown, list[int]]]:
        """By column from 0, the rows that have each such format."""
        found: dict[int, dict[Shown, list[int]]] = {}
        if xml and self._styles:
            cells = defaultdict(list)
            pattern = rb'<c r="([A-Z]{1,3})(\d{1,10})"(?: t="n")? s="(%b)"' % b"|".join(self._styles)
            for letters, row, style in re.findall(pattern, xml):
                cells[letters, style].append(row)
            for (letters, style), rows in cells.items():
                column = found.setdefault(column_number(letters.decode()) - 1, {})
                column.setdefault(self._styles[style], []).extend(map(int, rows))
        return found


def _check_sheet(xml: bytes) -> None:
    filled = xml.count(b"c>")
    if _is_as_declared(xml, min(MAX_CELLS, MAX_EMPTY_CELLS + 20 * filled)):
        return
    places = _PLACE.findall(xml)
    width = max((column_number(letters.decode()) for letters in {letters for letters, _ in places}), default=0)
    height = max((int(row) for _, row in places), default=0)
    if len(places) < len(_CELL_END.findall(xml)):  # a cell or row that gives no place follows the one before it
        rows, numbered = _ROW.split(xml), list(map(int, _ROW_NUMBER.findall(xml)))
        width += max(len(_CELL.findall(row)) for row in rows)
        height = max(height, *numbered, 0) + len(rows) - len(numbered)
    check_extent(height, width, filled)


def _is_as_declared(xml: bytes, limit: int) -> bool:
    """Whether the sheet declares a size within the limit and no cell lies outside it, which is quick to tell."""
    declared = _DIMENSION.search(xml, 0, 2000)
    if not declared or column_number(declared[1].decode()) * 10 ** len(declared[2]) > limit:
        return False
    columns = "|".join(map(column_letters, range(1, column_number(declared[1].decode()) + 1)))
    outside = rf'<c(?! r="(?:{columns})\d{{1,{len(declared[2])}}}"|[A-Za-z])'
    return not re.search(outside.encode(), xml) and not re.search(rb":c\b", xml)


def check_extent(height: int, width: int, filled: int) -> None:
    """calamine allocates the whole rectangle, so one far cell in a tiny file could exhaust memory."""
    if width * height > MAX_CELLS:
        limit = f"the limit is {MAX_CELLS:,} cells"
    elif width * height > MAX_EMPTY_CELLS + 20 * filled:
        limit = f"with only {filled:,} cells filled, that is over the limit"
    else:
        return
    corner = f"{column_letters(width)}{height}"
    raise DataError(f"It spans the cells A1:{corner}, and {limit}. Delete stray cells, or save it as CSV.")


def lost_cells(xml: bytes) -> Iterator[tuple[int, int, str]]:
    """The row, column and text of each cell whose content calamine loses."""
    if b"f></c>" not in xml and b"/></c>" not in xml and not _SIGN_OF_LOSS.search(xml):
        return
    for match in _LOSSY.finditer(xml):
        letters, row, attributes, formula, value = match.groups()
        if b't="s' not in attributes and (value or formula):
            text = value or b"=" + formula + b" (not calculated)"
            yield int(row) - 1, column_number(letters.decode()) - 1, text.decode(errors="replace")
