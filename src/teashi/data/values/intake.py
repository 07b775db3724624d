"""Decides what kind of value a file or a long text is, and parses it once."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from teashi.data.documents.document import Document, check_size
from teashi.data.frame.files import File
from teashi.data.read import read_found, read_table
from teashi.data.render.markdown import find_tables
from teashi.data.table import PACKED_AS_JSON, Table, packed
from teashi.data.values.blobs import Blob
from teashi.data.values.formats import RECORD_SUFFIXES, TABLE_SUFFIXES, format_of, suffix_of, why_closed
from teashi.data.values.opening import open_file
from teashi.data.values.parts import Opened
from teashi.data.values.pasted import split_pasted
from teashi.data.values.value import Kind, Value
from teashi.errors import DataError
from teashi.plumbing.decode import decode_noting

_BINARY = ("image/", "audio/", "video/", "application/pdf", "application/zip")
_SAMPLE = 20_000


def from_file(file: File, language: str | None = None) -> Value:
    """A file that cannot be read as what it claims to be is still kept, with the reason as its `problem`.

    `language` is the user's. Later notices about a workbook's sheets are written in it.
    """
    blob, suffix, format = Blob(file.data), suffix_of(file), format_of(file)
    known: dict[str, str] = {"format": format} if format else {}
    if language and format == "workbook":
        known["language"] = language

    def value(kind: Kind, opened: Opened | None, problem: str | None = None) -> Value:
        details: dict[str, Any] = {} if problem and kind != "binary" else dict(known)
        if opened and opened.warnings:
            details["warnings"] = list(opened.warnings)
        return Value(kind, blob, opened, label=file.name, media_type=file.media_type, problem=problem, details=details)

    if reason := why_closed(file):
        return value("binary", None, f"Cannot read {file.name}. {reason}")
    problem = None
    if format or suffix in TABLE_SUFFIXES:
        try:
            opened = open_file(file, blob, known)
            return value("table" if isinstance(opened.content, Table) else "text", opened)
        except DataError as error:
            problem = str(error)
        if format and format != "html":
            return value("binary", None, problem)
    # Almost any bytes decode in some encoding, so binary data is told by its zero bytes. Of text, only UTF-16 has any.
    zeros = file.data.count(0, 0, _SAMPLE) > 1 and not file.data.startswith((b"\xff\xfe", b"\xfe\xff"))
    if file.media_type.startswith(_BINARY) or (zeros and not suffix and "text/" not in file.media_type):
        return value("binary", None)
    try:
        check_size(file.data)
        text, guess = decode_noting(file.data)
        document = Document.parse(text)
    except DataError as error:
        return value("binary", None, problem or (str(error) if suffix or "text/" in file.media_type else None))
    if problem is None and (_is_flat_records(document) or (_kind(document) == "text" and _is_table(text))):
        with suppress(DataError):
            return value("table", open_file(file, blob, known))
    if suffix in RECORD_SUFFIXES and _kind(document) == "text":
        problem = f"{file.name} is not valid JSON, so it is kept as text."
    return value(_kind(document), Opened(document, warnings=(f"{file.name}: {guess}",) if guess else ()), problem)


def from_text(text: str | bytes) -> Value:
    """A result too long to show: JSON, a delimited table, or lines of text."""
    data = text.encode(errors="replace") if isinstance(text, str) else text
    document = Document.parse(text)
    if isinstance(text, str) and _kind(document) == "text" and _is_table(text):
        with suppress(DataError):
            return from_table(read_table(data, name="result.csv"))
    return Value(_kind(document), data, document)


def from_paste(text: str) -> Value:
    """A table that stood among other text, as Markdown or delimited."""
    if markdown := find_tables(text):
        return from_table(read_found(markdown[0]))
    return from_file(File("pasted.csv", text.encode(errors="replace")))


def from_table(table: Table, *, label: str = "", details: Mapping[str, Any] | None = None) -> Value:
    """A large table is encoded now, in the caller's thread. Left until a store asks, it would block the event loop."""
    data = None
    if len(table) * len(table.columns) > PACKED_AS_JSON:
        with suppress(DataError):  # it matters only if the table is stored, which will then say so
            data = packed(table)
    return Value("table", data, table, label=label, details=details)


def _kind(document: Document) -> Kind:
    return "text" if document.is_text else "json"


def _is_flat_records(document: Document) -> bool:
    records = document.data
    return (
        isinstance(records, list)
        and bool(records)
        and all(isinstance(r, dict) and not any(isinstance(v, dict | list) for v in r.values()) for r in records)
    )


def _is_table(text: str) -> bool:
    words, tables = split_pasted(text if len(text) <= _SAMPLE else text[:_SAMPLE].rpartition("\n")[0])
    return len(tables) == 1 and not words.strip()
