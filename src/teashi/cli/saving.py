"""Saves an answer's last table in a file, or all its tables and files in a folder."""

import os
import re
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Any

from teashi.cli.progress import say
from teashi.core.result import Result
from teashi.errors import ConfigError, DataError, TeashiError

_FORMATS = (".csv", ".tsv", ".xlsx")
# A worker chooses the name. It must suit Windows too, and must not be a hidden file such as .env, which is obeyed.
_UNSAFE = re.compile(r'^\.|[<>:"|?*]|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))', re.IGNORECASE)


def check_destination(path: str, inputs: Sequence[str] = ()) -> None:
    """Refuse before the run, which may take minutes, what could not be saved after it."""
    target = Path(path).expanduser()
    if not _is_folder(path) and target.suffix.lower() not in _FORMATS:
        raise ConfigError(f"Cannot save a table as {path}. Name a {', '.join(_FORMATS)} file, or a folder ending in /.")
    if not target.parent.is_dir():
        raise ConfigError(f"Cannot save {path}: the folder {target.parent} does not exist.")
    if target.exists() and any(_same(target, Path(given).expanduser()) for given in inputs):
        raise ConfigError(f"{path} is also an input. Save the table under another name.")


def save(result: Result[Any], path: str) -> None:
    try:
        (_save_all if _is_folder(path) else _save_last)(result, Path(path).expanduser())
    except OSError as error:
        raise DataError(f"Cannot write {path}: {error.strerror}.") from None


def _save_last(result: Result[Any], path: Path) -> None:
    if not (tables := result.tables):
        advice = " Name a folder to save its files." if result.files else ""
        raise TeashiError(f"The answer has no table, so {path} was not written.{advice}")
    tables[-1].save(path)
    which = f" It is the last of {len(tables)} tables; name a folder to save them all." if len(tables) > 1 else ""
    say(f"Saved {len(tables[-1]):,} rows to {path}.{which}", "green")


def _save_all(result: Result[Any], folder: Path) -> None:
    tables, files = result.tables, result.files
    if not tables and not files:
        raise TeashiError(f"The answer has no table or file, so nothing was saved in {folder}.")
    folder.mkdir(exist_ok=True)
    for file in files:
        (path := _unused(folder / _UNSAFE.sub("_", file.name))).write_bytes(file.data)
        say(f"Saved {path}.", "green")
    for table in tables:
        table.save(path := _unused(folder / "table.csv"))
        say(f"Saved {path}.", "green")


def _unused(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}-{number}") if number > 1 else path for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _is_folder(path: str) -> bool:
    return path.endswith(("/", os.sep)) or Path(path).expanduser().is_dir()


def _same(one: Path, other: Path) -> bool:
    return other.exists() and one.samefile(other)
