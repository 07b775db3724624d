"""Puts a request and its values into the parts that a worker's card says it accepts."""

from collections.abc import Sequence
from fnmatch import fnmatchcase

from a2a.types import a2a_pb2 as pb

from teashi.a2a.parts import TABLE, file_part, table_part
from teashi.data.documents.document import Document, written
from teashi.data.frame.files import File
from teashi.data.values.value import Value

_WORKBOOKS = (b"PK\x03\x04", b"PAR1", b"\xd0\xcf\x11\xe0")


def request_parts(request: str, values: Sequence[Value], modes: Sequence[str]) -> tuple[list[pb.Part], list[Value]]:
    """The parts, and the values that the worker cannot take in any form."""
    attached, inline, left = [], [], []
    for value in values:
        if value.kind == "table" and not value.media_type and TABLE in modes:
            attached.append(table_part(value.table()))
            continue
        file = value.file or _as_file(value)
        if value.kind == "table" and file.data.startswith(_WORKBOOKS) and not _accepts(modes, file):
            file = _as_file(value)
        if value.kind == "text" and not _accepts(modes, file):  # the bytes of a PDF are not its text
            file = _as_file(value)
        if _accepts(modes, file):
            attached.append(file_part(file))
        elif value.kind == "binary":
            left.append(value)
        elif file.text.strip() not in request:
            inline.append(
                f"{value.label if value.media_type else file.name}:\n\n{file.text}" if len(values) > 1 else file.text
            )
    return [pb.Part(text="\n\n".join([request, *inline])), *attached], left


def _accepts(modes: Sequence[str], file: File) -> bool:
    # text/plain and application/json on a card promise text and data parts, not files.
    return any(
        mode == "file" or (mode not in ("text/plain", "application/json") and fnmatchcase(file.media_type, mode))
        for mode in modes
    )


def _as_file(value: Value) -> File:
    if value.kind == "text" and isinstance(document := value.content, Document):
        return File(f"{value.name}.txt", written(document).encode(errors="replace"))
    if value.kind != "table":
        return File(f"{value.name}.json", value.blob.read())
    import csv
    import io

    from teashi.data.frame.cells import cell_text
    from teashi.data.frame.frame import scan

    # A program reads this, so cells go as they are, without the guards that a spreadsheet needs.
    table, out = value.table(), io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(table.columns)
    writer.writerows(map(cell_text, row) for row in scan(table))
    return File(f"{value.name}.csv", out.getvalue().encode())
