"""Where a PDF page's lines and letters are, in points from the top left of the page as it is shown.

PDFium's C functions are called directly: a page has thousands of objects, and wrapping each triples the time.
"""

from collections.abc import Iterator
from ctypes import c_float, c_int
from itertools import pairwise
from typing import Any, NamedTuple

from pypdfium2 import PdfMatrix, raw

THIN = 3  # points: a filled shape no thicker than this is a line
_MOST_NESTED = 8


class Rule(NamedTuple):
    """A horizontal or vertical line, or the rectangle of a cell."""

    left: float
    top: float
    right: float
    bottom: float


class Letter(NamedTuple):
    text: str
    left: float
    right: float
    middle: float
    height: float
    spaced: bool
    """Whether the file has a space before it."""
    order: int


def page_rules(page: Any) -> list[Rule]:
    rules: list[Rule] = []
    filled, stroked = c_int(), c_int()
    for path, matrix in _objects(page.raw, raw.FPDF_PAGEOBJ_PATH, _upright(page)):
        raw.FPDFPath_GetDrawMode(path, filled, stroked)
        for points in _subpaths(path, matrix):
            # Shading is not a rule: Word shades each line of a cell apart, and stripes skip every other row.
            for shape in pairwise(points) if stroked.value else [points]:
                xs, ys = zip(*shape, strict=True)
                left, top, right, bottom = min(xs), min(ys), max(xs), max(ys)
                if bottom - top <= THIN and right - left > bottom - top:
                    rules.append(Rule(left, (top + bottom) / 2, right, (top + bottom) / 2))
                elif right - left <= THIN and bottom - top > right - left:
                    rules.append(Rule((left + right) / 2, top, (left + right) / 2, bottom))
    return rules


def page_letters(page: Any, text_page: Any) -> list[Letter]:
    a, b, c, d, e, f = _upright(page).get()
    letters, box, spaced, handle = [], raw.FS_RECTF(), False, text_page.raw
    for index in range(text_page.count_chars()):
        code = raw.FPDFText_GetUnicode(handle, index)
        text = "-" if code == 2 else chr(code) if 0 < code < 0x110000 else "\ufffd"  # 2 is a hyphen at a line's end
        if text.isspace():
            spaced = text not in "\r\n"
            continue
        raw.FPDFText_GetLooseCharBox(handle, index, box)
        x0, y0, x1, y1 = box.left, box.top, box.right, box.bottom
        left, right, top, bottom = a * x0 + c * y0 + e, a * x1 + c * y1 + e, b * x0 + d * y0 + f, b * x1 + d * y1 + f
        left, right = (left, right) if left < right else (right, left)
        letters.append(Letter(text, left, right, (top + bottom) / 2, abs(bottom - top), spaced, index))
        spaced = False
    return letters


def picture_share(page: Any) -> float:
    """How much of the page its pictures cover."""
    width, height = page.get_size()
    area = sum(abs(m.a * m.d - m.b * m.c) for _, m in _objects(page.raw, raw.FPDF_PAGEOBJ_IMAGE, PdfMatrix()))
    return float(area / max(width * height, 1))


def _upright(page: Any) -> Any:
    """The matrix that turns the page upright, with y growing downwards. The origin does not matter."""
    turns = {0: (1, 0, 0, -1), 90: (0, 1, 1, 0), 180: (-1, 0, 0, 1), 270: (0, -1, -1, 0)}
    return PdfMatrix(*turns[page.get_rotation()])


def _objects(parent: Any, kind: int, outer: Any, depth: int = 0) -> Iterator[tuple[Any, Any]]:
    """The objects of one kind, each with the matrix from its own coordinates to the page's."""
    count = raw.FPDFFormObj_CountObjects if depth else raw.FPDFPage_CountObjects
    get = raw.FPDFFormObj_GetObject if depth else raw.FPDFPage_GetObject
    own = raw.FS_MATRIX()
    for index in range(count(parent)):
        item = get(parent, index)
        found = raw.FPDFPageObj_GetType(item)
        if found in (kind, raw.FPDF_PAGEOBJ_FORM) and raw.FPDFPageObj_GetMatrix(item, own):
            matrix = PdfMatrix.from_raw(own).multiply(outer)
            if found == kind:
                yield item, matrix
            elif depth < _MOST_NESTED:
                yield from _objects(item, kind, matrix, depth + 1)


def _subpaths(path: Any, matrix: Any) -> list[list[tuple[float, float]]]:
    """Runs of straight segments. A curve ends a run."""
    runs: list[list[tuple[float, float]]] = [[]]
    x, y = c_float(), c_float()
    for index in range(raw.FPDFPath_CountSegments(path)):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        if raw.FPDFPathSegment_GetType(segment) != raw.FPDF_SEGMENT_LINETO:
            runs.append([])
        runs[-1].append(matrix.on_point(x.value, y.value))
    return [run for run in runs if len(run) > 1]
