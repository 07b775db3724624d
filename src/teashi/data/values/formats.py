"""Which format a file has. Its content decides where it can, since names and media types are often wrong."""

import io
from pathlib import PurePath
from typing import Literal, TypeAlias

from teashi.data.frame.files import File, suffix_for

Format: TypeAlias = Literal["workbook", "sqlite", "duckdb", "pdf", "word", "slides", "html"]

DOCUMENTS = ("pdf", "word", "slides", "html")
DATABASES = ("sqlite", "duckdb")
WORKBOOK_SUFFIXES = {".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"}
TABLE_SUFFIXES = {".csv", ".tsv", ".parquet", *WORKBOOK_SUFFIXES}
RECORD_SUFFIXES = {".json", ".jsonl", ".ndjson"}

_ZIP, _COMPOUND = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_FOLDERS: dict[str, Format] = {"word": "word", "ppt": "slides", "xl": "workbook"}
_OFFICE: dict[str, Format] = {".docx": "word", ".pptx": "slides"}


def suffix_of(file: File) -> str:
    """The ending of a table or JSON file's name, or the one that its media type stands for."""
    suffix = PurePath(file.name).suffix.lower()
    return suffix if suffix in TABLE_SUFFIXES | RECORD_SUFFIXES else suffix_for(file.media_type)


def format_of(file: File) -> Format | None:
    """None for text, JSON, delimited tables, Parquet and everything that is kept as bytes."""
    start, suffix = file.data[:1024], PurePath(file.name).suffix.lower()
    if start.startswith(b"SQLite format 3\0"):
        return "sqlite"
    if start[8:12] == b"DUCK" and b"\0" in start[12:20]:
        return "duckdb"
    if start.startswith(b"%PDF-") or (suffix == ".pdf" and b"%PDF-" in start):
        return "pdf"
    if start.startswith((_ZIP, _COMPOUND)):
        return _office_format(file.data) or _OFFICE.get(suffix) or ("workbook" if suffix_of(file) else None)
    # Many business systems export a web page and name it .xls.
    page = suffix in WORKBOOK_SUFFIXES and any(tag in start.lower() for tag in (b"<html", b"<table"))
    return "html" if page or file.media_type.startswith(("text/html", "application/xhtml")) else None


def why_closed(file: File) -> str | None:
    """Why an Office file cannot be opened at all. Encrypted files use the same container as .doc and .ppt."""
    if not file.data.startswith(_COMPOUND):
        return None
    if "EncryptedPackage".encode("utf-16-le") in file.data:
        return "It is encrypted. Save a copy without the password."
    if (suffix := PurePath(file.name).suffix.lower()) in (".doc", ".ppt"):
        return f"It has Office's old format. Save it as {suffix}x or PDF."
    return None


def _office_format(data: bytes) -> Format | None:
    import zipfile

    try:
        with zipfile.ZipFile(io.BytesIO(data if data.startswith(_ZIP) else b"")) as archive:
            names = archive.namelist()
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        return None
    folders = {name.partition("/")[0] for name in names} if "[Content_Types].xml" in names else ()
    return next((known for folder, known in _FOLDERS.items() if folder in folders), None)
