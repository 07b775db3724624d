"""What `ask`, `run` and `demo` share: the prompt and its files going in, and one answer coming out."""

import argparse
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from teashi.cli.options import add_model_options, add_verbose_option, show_wire
from teashi.cli.terminal import print_json, stdout_aside
from teashi.errors import DataError, TeashiError

if TYPE_CHECKING:
    from teashi.agent import Agent
    from teashi.core.result import Result
    from teashi.data.frame.files import File


def add_run_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-f", "--file", action="append", default=[], metavar="F", help="attach a file (repeatable)")
    add_model_options(parser)
    add_verbose_option(parser)
    parser.add_argument("-q", "--quiet", action="store_true", help="show no progress")


def add_output_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object in place of the answer")
    parser.add_argument(
        "-o",
        "--out",
        metavar="PATH",
        help="save a report (.html), a workbook (.xlsx), the last table (.csv, .tsv), the last chart (.png, .svg), "
        "the Result (.json), or everything in FOLDER/",
    )


def begin(args: argparse.Namespace) -> list["File"]:
    """Apply the options, and read the attachments before anything slow starts."""
    from teashi.cli.conversation import stop_on_termination
    from teashi.cli.saving import check_destination
    from teashi.data.frame.files import File

    stop_on_termination()
    if args.verbose:
        show_wire()
    if getattr(args, "out", None):
        check_destination(args.out, args.file)
    return [File.load(path) for path in args.file]


def read_prompt(prompt: str) -> str:
    if prompt == "-":
        prompt = _read_standard_input()
    if not prompt.strip():
        raise DataError("The prompt is empty. Say what the agent should do.")
    try:
        prompt.encode()
    except UnicodeEncodeError:
        raise DataError("The prompt is not in this terminal's encoding. Pipe it in, with - as the prompt.") from None
    return prompt


def _read_standard_input() -> str:
    from teashi.cli.progress import say
    from teashi.plumbing.decode import decode

    if sys.stdin is None:
        return ""
    if sys.stdin.isatty():
        say(f"Type the request, then press {'Ctrl-Z and Enter' if sys.platform == 'win32' else 'Ctrl-D'}.", "dim")
        return sys.stdin.read().strip()
    text = decode(sys.stdin.buffer.read()).replace("\r\n", "\n").lstrip("\ufeff").strip("\n")
    if text.isascii() and "?????" in text:
        say(
            "Note: the input has runs of '?', which is what Windows PowerShell makes of Japanese in a pipe. "
            "Run `$OutputEncoding = [Text.Encoding]::UTF8` first.",
            "yellow",
        )
    return text


def answer_once(args: argparse.Namespace, make_agent: Callable[[], "Agent"], *, remote: bool = False) -> int:
    from teashi.cli.conversation import Conversation

    files, prompt = begin(args), read_prompt(args.prompt)
    with stdout_aside():
        agent = make_agent()
    with Conversation(agent, quiet=args.quiet, remote=remote) as conversation:
        result = conversation.send(prompt, files)
    return deliver(args, result)


def deliver(args: argparse.Namespace, result: "Result[Any]") -> int:
    from teashi.cli import output

    (output.warn if args.json else output.show)(result)
    result = keep(result, args.out)
    if args.json:
        print_json(output.to_json(result))
    return output.EXIT_CODES[result.status]


def keep(result: "Result[Any]", out: str | None) -> "Result[Any]":
    """Save what `--out` asks for. If that fails, so has the command, but the answer is not lost."""
    from dataclasses import replace

    from teashi.cli.progress import say
    from teashi.cli.saving import keep_files, save

    if out and result.status == "completed":
        try:
            save(result, out)
        except TeashiError as error:
            say(f"teashi: {error}", "red")
            return replace(result, status="failed", error=str(error))
    elif not out:
        keep_files(result, "--out")
    return result
