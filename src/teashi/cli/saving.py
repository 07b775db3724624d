"""Saves an answer as a report, its last table or chart as a file, or all its tables and files in a folder."""

import os
import re
import tempfile
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Any

from teashi.cli.progress import say
from teashi.core.result import Result
from teashi.data.charts.embedding import PNG, SVG, chart_of
from teashi.data.frame.files import File
from teashi.errors import ConfigError, DataError, TeashiError
from teashi.text.language import is_japanese

_FORMATS = (".html", ".xlsx", ".json", ".csv", ".tsv", ".png", ".svg")
# A worker chooses the name. It must suit Windows too, and must not be a hidden file such as .env, which is loaded.
_UNSAFE = re.compile(r'^\.|[<>:"|?*]|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))', re.IGNORECASE)


def check_destination(path: str, inputs: Sequence[str] = ()) -> None:
    """Refuse before the run, which may take minutes, what could not be saved after it."""
    target = Path(path).expanduser()
    if not _is_folder(path) and target.suffix.lower() not in _FORMATS:
        raise ConfigError(
            f"Cannot save the answer as {path}. Name a {', '.join(_FORMATS)} file, or a folder ending in /."
        )
    if not target.parent.is_dir():
        raise ConfigError(f"Cannot save {path}: the folder {target.parent} does not exist.")
    if target.exists() and any(_same(target, Path(given).expanduser()) for given in inputs):
        raise ConfigError(f"{path} is also an input. Save the answer under another name.")


def save(result: Result[Any], path: str) -> None:
    target = Path(path).expanduser()
    try:
        match "/" if _is_folder(path) else target.suffix.lower():
            case "/":
                _save_all(result, target)
            case ".csv" | ".tsv":
                _save_last(result, target)
                _save_charts(result, target.parent)
            case ".png" | ".svg":
                _save_picture(result, target)
            case _:
                _save_report(result, target)
    except OSError as error:
        raise DataError(f"Cannot write {path}: {error.strerror}.") from None


def keep_files(result: Result[Any], option: str) -> None:
    """A terminal cannot show a chart, so it is saved unasked. Other files wait for `option`."""
    try:
        _save_charts(result, Path())
    except OSError:
        _save_charts(result, Path(tempfile.mkdtemp(prefix="teashi-charts-")))
    charts = _pictures(result)
    if others := [file.name for file in result.files if file not in charts]:
        say(f"The answer came with {', '.join(others)}. {option} FOLDER/ saves files.", "yellow")


def _pictures(result: Result[Any]) -> list[File]:
    return [file for file in result.files if chart_of(file)]


def _save_charts(result: Result[Any], folder: Path) -> None:
    for file in _pictures(result):
        # The name may be a worker's choice, and nobody asked for this file, so it is saved only as a picture.
        name = Path(_UNSAFE.sub("_", file.name)).with_suffix(".png" if file.media_type == PNG else ".svg")
        (path := _unused(folder / name)).write_bytes(file.data)
        say(f"Saved the chart to {path.absolute()}.", "green")


def _save_picture(result: Result[Any], path: Path) -> None:
    from teashi.data.charts.drawing import picture

    if not (charts := [chart for file in result.files if (chart := chart_of(file))]):
        raise TeashiError(f"The answer has no chart, so {path} was not written.")
    media_type = PNG if path.suffix.lower() == ".png" else SVG
    path.write_bytes(picture(charts[-1], is_japanese(result.state.words), media_type).data)
    which = f" It is the last of {len(charts)} charts; name a folder to save them all." if len(charts) > 1 else ""
    say(f"Saved the chart to {path}.{which}", "green")


def _save_report(result: Result[Any], path: Path) -> None:
    suffix, tables = path.suffix.lower(), result.tables
    if suffix == ".xlsx" and not tables and not _pictures(result):
        raise _no_table(result, path)
    result.save(path)
    if suffix == ".xlsx" and tables:
        say(f"Saved {len(tables[-1]):,} rows to {path}. Its other sheets have the rest of the report.", "green")
    else:
        say(f"Saved the {'Result' if suffix == '.json' else 'report'} to {path}.", "green")


def _no_table(result: Result[Any], path: Path) -> TeashiError:
    advice = " Name a folder to save its files." if result.files else ""
    return TeashiError(f"The answer has no table, so {path} was not written.{advice}")


def _save_last(result: Result[Any], path: Path) -> None:
    if not (tables := result.tables):
        raise _no_table(result, path)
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
