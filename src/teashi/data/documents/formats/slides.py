"""PowerPoint decks: each slide's text, tables, charts' data and speaker's notes."""

import io
from collections.abc import Iterator
from typing import Any

from pptx import Presentation

from teashi.data.documents.formats.extracted import Box, Extracted, Grid
from teashi.data.documents.sections import Section
from teashi.data.frame.cells import cell_text, to_cell


def read_slides(data: bytes) -> Extracted:
    found = Extracted()
    for number, slide in enumerate(Presentation(io.BytesIO(data)).slides, 1):
        lines = ["(This slide is hidden.)"] if slide.element.get("show") in ("0", "false") else []
        # Unmarked, 1,200 with footnote 3 would read as 1,2003.
        for raised in slide.element.xpath(".//a:r[a:rPr/@baseline > 0]/a:t"):
            raised.text = f"^{raised.text or ''}"
        for shape in _in_reading_order(slide.shapes, slide.shapes.title):
            if shape.has_text_frame:
                lines += _lines(shape.text_frame)
            elif getattr(shape, "has_table", False):
                lines += found.add_grid(_table(shape.table), f"slide {number}", lines)
            elif getattr(shape, "has_chart", False):
                for grid in _charted(shape.chart):
                    lines += found.add_grid(grid, f"slide {number}", lines)
        if slide.has_notes_slide and (notes := _lines(slide.notes_slide.notes_text_frame)):
            lines += ["Speaker's notes:", *notes]
        found.sections.append(Section("slide", str(number), "\n".join(lines)))
    return found


def _in_reading_order(shapes: Any, title: Any = None) -> Iterator[Any]:
    for shape in sorted(shapes, key=lambda shape: (shape != title, shape.top or 0, shape.left or 0)):
        yield from _in_reading_order(shape.shapes) if hasattr(shape, "shapes") else [shape]


def _lines(frame: Any) -> list[str]:
    return [line.strip() for line in (frame.text if frame else "").splitlines() if line.strip()]


def _table(table: Any) -> Grid:
    boxes = [
        Box(i, j, "\n".join(_lines(cell.text_frame)), cell.span_height, cell.span_width)
        for i, row in enumerate(table.rows)
        for j, cell in enumerate(row.cells)
        if not cell.is_spanned
    ]
    return Grid.of(boxes)


def _charted(chart: Any) -> Iterator[Grid]:
    """A chart keeps the numbers that it draws. A scatter chart has no categories, and is left out."""
    try:
        plots = [(plot.categories.flattened_labels, list(plot.series)) for plot in chart.plots]
    except (ValueError, NotImplementedError):  # a kind of chart that the library does not know
        return
    for labels, series in plots:
        columns = [
            [" ".join(each.name.split()), *(cell_text(to_cell(value)) for value in each.values)] for each in series
        ]
        columns.insert(0, ["category", *(" ".join(map(str, label)) for label in labels)])
        if labels and all(len(column) == len(labels) + 1 for column in columns):
            yield Grid([list(row) for row in zip(*columns, strict=True)], notes=["These are the data of a chart."])
