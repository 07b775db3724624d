"""Decides what kind of value a file or a long text is, and parses it once."""

from contextlib import suppress
from pathlib import PurePath

from teashi.data.documents.document import Document
from teashi.data.frame.files import File, suffix_for
from teashi.data.read import read_found, read_table
from teashi.data.render.markdown import find_tables
from teashi.data.table import Table
from teashi.data.values.opening import open_tables
from teashi.data.values.parts import Content, Opened
from teashi.data.values.pasted import split_pasted
from teashi.data.values.value import Kind, Value
from teashi.errors import DataError

_TABLES = {".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".parquet"}
_RECORDS = {".json", ".jsonl", ".ndjson"}
_BINARY = ("image/", "audio/", "video/", "application/pdf", "application/zip")
_SAMPLE = 20_000


def from_file(file: File) -> Value:
    """A file that cannot be read as what it claims to be is still kept, with the reason as its `problem`."""
    suffix = PurePath(file.name).suffix.lower()
    if suffix not in _TABLES | _RECORDS:
        suffix = suffix_for(file.media_type)

    def value(kind: Kind, content: "Content | Opened | None", problem: str | None = None) -> Value:
        return Value(kind, file.data, content, label=file.name, media_type=file.media_type, problem=problem)

    problem = None
    if suffix in _TABLES:
        try:
            return value("table", open_tables(file, {}))
        except DataError as error:
            problem = str(error)
    # UTF-16 is the only text with zero bytes, and some encoding reads almost any bytes.
    zeros = file.data.count(0, 0, _SAMPLE) > 1 and not file.data.startswith((b"\xff\xfe", b"\xfe\xff"))
    if file.media_type.startswith(_BINARY) or (zeros and not suffix and "text/" not in file.media_type):
        return value("binary", None)
    try:
        document = Document.parse(file.data)
    except DataError as error:
        return value("binary", None, problem or (str(error) if suffix or "text/" in file.media_type else None))
    if problem is None and (_is_flat_records(document) or (_kind(document) == "text" and _is_table(file.text))):
        with suppress(DataError):
            return value("table", open_tables(file, {}))
    if suffix in _RECORDS and _kind(document) == "text":
        problem = f"{file.name} is not valid JSON, so it is kept as text."
    return value(_kind(document), document, problem)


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


def from_table(table: Table) -> Value:
    return Value("table", content=table)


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
