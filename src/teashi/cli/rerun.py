"""`teashi rerun RESULT.json --file F...`: the same analysis on new files."""

import argparse
import json
import os
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from teashi.cli.request import add_output_options
from teashi.cli.terminal import print_json
from teashi.errors import ConfigError, DataError

if TYPE_CHECKING:
    from teashi.core.result import Result
    from teashi.data.values.value import Value


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("result", metavar="RESULT.json", help="what `--out RESULT.json` or a chat's /save wrote")
    parser.add_argument(
        "-f",
        "--file",
        action="extend",
        nargs="+",
        default=[],
        metavar="F",
        help="a new file; v2=F says which attachment it replaces. With none, the saved figures are checked",
    )
    add_output_options(parser)


def run(args: argparse.Namespace) -> int:
    import asyncio
    from dataclasses import replace

    from teashi.cli import output
    from teashi.cli.progress import say
    from teashi.cli.request import keep
    from teashi.cli.saving import check_destination
    from teashi.data.frame.files import File
    from teashi.data.values.intake import from_file
    from teashi.run.rerun import attachments, rerun
    from teashi.text.language import is_japanese

    given = list(map(_split, args.file))
    if args.out:
        check_destination(args.out, [args.result, *(path for _, path in given)])
    saved = _load(File.load(args.result).data, args.result)
    language, earlier = "ja" if is_japanese(saved.state.words) else None, attachments(saved)
    files = _match(earlier, [(name, from_file(File.load(path), language)) for name, path in given])
    for value in earlier:
        if value.name in files:
            say(f"{value.name}: {files[value.name].label} replaces {value.label or 'the pasted table'}.", "dim")
    result = asyncio.run(rerun(saved, files))

    # What could be repeated is still shown and saved, with a note of what could not.
    made = replace(result, status="completed", error=None)
    (output.warn if args.json else output.show)(made)
    kept = keep(replace(made, notices=[*made.notices, *filter(None, [result.error])]), args.out)
    if result.error:
        say(f"teashi: {result.error}", "red")
    result = kept if kept.error else result
    if args.json:
        print_json(output.to_json(result))
    return output.EXIT_CODES[result.status]


def _split(given: str) -> tuple[str, str]:
    """The attachment's name, if one is given, and the path."""
    named = None if os.path.exists(given) else re.fullmatch(r"(v\d+)=(.+)", given)
    return (named[1], named[2]) if named else ("", given)


def _load(data: bytes, path: str) -> "Result[Any]":
    from teashi.core.result import Result

    try:
        match json.loads(data):
            case {"result": str(session)}:
                return Result.from_json(session)
            case {"state": dict()}:
                return Result.from_json(data)
    except (ValueError, RecursionError) as error:
        raise DataError(f"Cannot read {path}. {error}") from None
    raise DataError(f"{path} is not a saved Result. Save one with `--out RESULT.json`; what --json prints is not one.")


def _match(earlier: Sequence["Value"], given: Sequence[tuple[str, "Value"]]) -> dict[str, "Value"]:
    """Which attachment each file replaces: the one named, or the one with its name, its columns or its place."""
    listing = ", ".join(f"{value.name} ({value.label or 'a pasted table'})" for value in earlier) or "none"
    matched = {name: value for name, value in given if name}
    old, new = [value for value in earlier if value.name not in matched], [value for name, value in given if not name]
    if len(old) + len(given) - len(new) != len(earlier) or len(new) > len(old):
        raise ConfigError(f"Each file must replace one attachment of the conversation. Those are: {listing}.")
    names = [value.label for value in old]
    if len({value.label for value in new if names.count(value.label) == 1}) == len(new):
        return matched | {old[names.index(value.label)].name: value for value in new}

    def take(olds: list["Value"], news: list["Value"]) -> None:
        """Pair them in order, unless that crosses names, as for July and August followed by August and September."""
        pairs = list(zip(olds, news, strict=False))
        crossed = any(a.label != b.label and b.label in [other.label for other in olds] for a, b in pairs)
        if len(olds) == len(news) and not crossed:
            matched.update((a.name, b) for a, b in pairs)

    for shape in dict.fromkeys(map(_shape, new)):
        take([value for value in old if _shape(value) == shape], [value for value in new if _shape(value) == shape])
    left = [value for value in new if not any(value is taken for taken in matched.values())]
    take([value for value in old if value.name not in matched], left)
    if len(matched) < len(given):
        raise ConfigError(
            f"Cannot tell which attachment {left[0].label} replaces. Say so, as in --file v1={left[0].label}. "
            f"The attachments are: {listing}."
        )
    return matched


def _shape(value: "Value") -> frozenset[str] | str:
    return frozenset(value.table().columns) if value.kind == "table" and not value.problem else value.kind
