"""What the child process does with an attached workbook, database or document. `opening` calls these by name."""

from typing import Any

from teashi.data.documents.formats.extracted import Extracted, check_amount
from teashi.data.frame.cells import Row
from teashi.data.frame.frame import Body, Frame, amended
from teashi.data.reading import read_frame, read_parts
from teashi.data.reading.options import Options
from teashi.errors import DataError

_NEEDS_EXTRA = 'Documents need an extra that is not installed: run `pip install ".[documents]"` in the checkout.'


def workbook_parts(data: bytes, name: str, options: Options) -> list[Any]:
    return [
        part._replace(frame=None if part.frame is None else _portable(part.frame))
        for part in read_parts(data, name, options)
    ]


def workbook_table(data: bytes, name: str, options: Options) -> Frame:
    return _portable(read_frame(data, name, options))


def database_outline(path: str, format: str) -> list[tuple[str, int, tuple[str, ...]]]:
    from teashi.data.values.databases import outline

    return outline(path, format)


def database_table(path: str, format: str, name: str) -> Frame:
    from teashi.data.values.databases import load_table

    return load_table(path, format, name)


def database_rows(path: str, format: str, name: str) -> list[Row]:
    from teashi.data.values.databases import stored_rows

    return stored_rows(path, format, name)


def document(source: bytes | str, format: str) -> Extracted:
    try:
        found = _extract(source, format)
    except ImportError:
        raise DataError(_NEEDS_EXTRA) from None
    check_amount(0, sum(len(section.text) for section in found.sections))
    return found


def _extract(source: bytes | str, format: str) -> Extracted:
    if isinstance(source, str):
        from teashi.data.documents.formats.html import read_html

        return read_html(source)
    if format == "pdf":
        from teashi.data.documents.formats.pdf import read_pdf

        return read_pdf(source)
    if format == "slides":
        from teashi.data.documents.formats.slides import read_slides

        return read_slides(source)
    from teashi.data.documents.formats.word import read_word

    return read_word(source)


def _portable(frame: Frame) -> Frame:
    """Rows that this process's DuckDB holds cannot be sent."""
    return amended(frame, body=Body(frame.rows))
