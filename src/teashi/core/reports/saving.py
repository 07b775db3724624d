"""Writing an answer to a file, in the form that the file's name asks for."""

import os
from pathlib import Path

from teashi.core.reports.contents import Answered
from teashi.errors import DataError
from teashi.text.language import is_japanese

REPORT_SUFFIXES = (".html", ".htm", ".xlsx", ".json")


def save(result: Answered, path: str | os.PathLike[str]) -> None:
    path = Path(path).expanduser()
    if path.suffix.lower() not in REPORT_SUFFIXES:
        raise DataError(f"Cannot tell how to save {path}. End its name in .html, .xlsx or .json.")
    data = report_bytes(result, path.suffix.lower(), is_japanese(result.state.words))
    try:
        path.write_bytes(data)
    except OSError as error:
        raise DataError(f"Cannot save {path}: {error.strerror}.") from None


def report_bytes(result: Answered, suffix: str, japanese: bool) -> bytes:
    from teashi.core.reports.page import to_html
    from teashi.core.reports.workbook import to_workbook

    if suffix == ".json":
        return result.to_json().encode()
    return to_workbook(result, japanese) if suffix == ".xlsx" else to_html(result, japanese)
